"""Everything that is decided without asking a person: program dice, the computer's seats, and standing orders."""

from random import Random

from game.ai.levels import LEVELS
from game.ai.odds import reaction_chance
from game.ai.policy import Policy
from game.modes.commands import Command, Send
from game.modes.contest import Contest
from game.modes.seats import Seat, seat_key
from game.modes.star.state import PLAYERS, StarBattle
from game.modes.unite.fog import team_view
from game.play import dice_cup
from game.rules.fighter import Fighter
from game.rules.questions import EVADE, Lot, Question, ReactionChoice, ReplacementChoice, Roll

GOOD_ODDS = 0.5


def view_of(battle: Contest, side: str) -> Contest:
    return team_view(battle, None if side == battle.badged_side else side)


def whim(seed: int, battle: Contest, purpose: str = "turn") -> Random:
    """The computer's own randomness, which tells it nothing of the dice."""
    return dice_cup.source(seed, battle.step, purpose)


def computer_turn(seed: int, battle: Contest, seat: Seat, fighter: Fighter) -> Command:
    view = view_of(battle, fighter.side)
    return LEVELS[seat.level].turn(view, view.fighters[fighter.id], whim(seed, battle))


def computer_between_rounds(seed: int, battle: Contest, seats: dict[str, Seat]) -> Command | None:
    """The next thing that the computer does in the pause, for a whole side or for its own trainers in a party."""
    for side in dict.fromkeys(seat.side for seat in seats.values() if seat.computer):
        own = [seat for seat in seats.values() if seat.side == side]
        policy = LEVELS[next(seat.level for seat in own if seat.computer)]
        command = None
        if all(seat.computer for seat in own):
            command = policy.between_rounds(view_of(battle, side), side, whim(seed, battle, side))
        elif isinstance(battle, StarBattle) and side == PLAYERS:
            command = _beside_people(policy, battle, seats, whim(seed, battle, side))
        if command:
            return command
    return None


def _beside_people(policy: Policy, battle: StarBattle, seats: dict[str, Seat], random: Random) -> Command | None:
    """It is shown a party of its own Pokémon, and never moves a person's."""
    view = battle.shallow_copy()
    view.party = tuple(key for key in battle.party if seats[seat_key(seats, battle.fighters[key])].computer)
    command = policy.between_rounds(view, PLAYERS, random) if view.party else None
    return command if isinstance(command, Send) and battle.lanes[command.lane].player in (None, *view.party) else None


def respond(
    seed: int, step: int, seats: dict[str, Seat], battle: Contest, question: Question, throws: int
) -> tuple[int, tuple[int, ...]] | None:
    """The answer and the faces that show, or None where a person must give it."""
    fighter = battle.fighters[question.by]
    seat = seats[seat_key(seats, fighter)]
    if isinstance(question, Roll) and seat.real_dice and not seat.computer:
        return None
    if isinstance(question, Roll | Lot):
        return dice_cup.throw(question, dice_cup.source(seed, step, throws))
    if seat.computer:
        policy, view, random = LEVELS[seat.level], view_of(battle, fighter.side), whim(seed, battle, f"choice {throws}")
        if isinstance(question, ReplacementChoice):
            return policy.replace(view, question, random), ()
        return policy.react(view, question, random), ()
    choice = _standing_reaction(battle, seat, question) if isinstance(question, ReactionChoice) else None
    return None if choice is None else (choice, ())


def _standing_reaction(battle: Contest, seat: Seat, question: ReactionChoice) -> int | None:
    """What the seat's standing order says; and no question is put whose every reaction must fail."""
    chances = {option: reaction_chance(battle, question, option) for option in question.options[1:]}
    if seat.reactions == "good_odds" and chances.get(EVADE, 0) >= GOOD_ODDS:
        return question.options.index(EVADE)
    return 0 if seat.reactions != "ask" or not any(chances.values()) else None
