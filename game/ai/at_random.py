"""A player that picks any legal option."""

from math import floor
from random import Random

from game.ai.smart.memory import Memory
from game.modes.commands import Command, LetGo, Pass, RestoreWilds, Score, Send, Swap, UseMove
from game.modes.contest import Contest
from game.modes.engine import refusal
from game.modes.options import cures, lane_changes, move_option, walk_to, zones_in_range
from game.modes.star.refusals import send_refusal
from game.modes.star.state import PLAYERS, StarBattle
from game.modes.unite.refusals import score_refusal
from game.modes.unite.state import UniteBattle
from game.rules.fighter import Fighter
from game.rules.legality import action_refusal, spent_moves
from game.rules.maneuvers import MANEUVERS
from game.rules.moves import Move
from game.rules.questions import ReactionChoice, ReplacementChoice

# One way of using a move, a zone to walk to, a Pokémon to send in, or a command that is known to be legal.
Ticket = Move | str | Fighter | Command
_Page = tuple[str, list[Ticket]]  # a move's tickets, under its name if it can be spent
# By the id of a Pokémon's moves, which are held so that it stays their own.
_books: Memory[tuple[tuple[Move, ...], list[Ticket], list[_Page]]] = Memory()


def _move_tickets(battle: Contest, fighter: Fighter) -> list[Ticket]:
    """For each move, at least as many tickets as it has legal uses."""
    foes, allies = battle.headcount(fighter)
    if battle.strikes_unopposed(fighter):
        foes, allies = foes or 1, allies or 1
    spent = spent_moves(fighter) if fighter.marks and fighter.used else fighter.used
    key = id(fighter.moves), foes, allies
    _, whole, pages = _books.get(key) or _books.keep(key, _book(fighter.moves, foes, allies))
    if not spent or "tireless" in fighter.states:
        return whole.copy()
    tickets: list[Ticket] = []
    for name, own in pages:
        if name not in spent:
            tickets += own
    return tickets


def _book(moves: tuple[Move, ...], foes: int, allies: int) -> tuple[tuple[Move, ...], list[Ticket], list[_Page]]:
    pages: list[_Page] = []
    # Either Struggle is legal when the other is, and a command gives only the name.
    for move in moves + MANEUVERS:
        target = move.target
        if target == "foe" or target == "all_foes":
            uses = foes + allies if "either_side" in move.keywords else foes
        elif target == "ally":
            uses = allies
        else:
            uses = allies + 1 if target == "allies" else 1
        if uses:
            pages.append(("" if "repeatable" in move.keywords else move.name, [move] * (uses * move.hits)))
    return moves, [ticket for _, own in pages for ticket in own], pages


def _tickets(battle: Contest, fighter: Fighter) -> list[Ticket]:
    """One for each legal command but Pass, and some blanks."""
    tickets = [] if battle.action_refusal(fighter) or action_refusal(fighter) else _move_tickets(battle, fighter)
    if fighter.ailments:
        tickets += cures(battle, fighter)
    if "grappling" in fighter.marks:
        tickets.append(LetGo(fighter.id))
    if fighter.side == battle.badged_side:
        return tickets
    if isinstance(battle, UniteBattle):
        tickets += zones_in_range(battle, fighter)
        if fighter.points and not score_refusal(battle, fighter):
            tickets.append(Score(fighter.id))
    elif isinstance(battle, StarBattle):
        tickets += battle.bench()
        tickets += lane_changes(battle, fighter)
    return tickets


class AtRandom:
    """It reads only what is legal, which fog does not change, so it decides the same with or without a team's view."""

    def turn(self, battle: Contest, fighter: Fighter, random: Random) -> Command:
        """Each of `turn_commands` is as likely as the next, but only the tickets drawn are put to the rules."""
        tickets = _tickets(battle, fighter)
        # U6: a wild always acts if it can.
        passes = 0 if fighter.home and fighter.badge else 1
        while (count := len(tickets)) and (drawn := floor(random.random() * (count + passes))) < count:
            ticket = tickets[drawn]
            if isinstance(ticket, Move):
                option = move_option(battle, fighter, ticket)
                first = drawn
                while first and tickets[first - 1] is ticket:
                    first -= 1
                if drawn - first < len(option.aims) * option.most_times:
                    aim, extra_times = divmod(drawn - first, option.most_times)
                    return UseMove(fighter.id, ticket.name, option.aims[aim], extra_times + 1)
            elif isinstance(ticket, str):
                assert isinstance(battle, UniteBattle)
                return walk_to(battle, fighter, ticket)
            elif isinstance(ticket, Fighter):
                assert isinstance(battle, StarBattle) and fighter.lane is not None
                if not send_refusal(battle, ticket, fighter.lane):
                    return Send(ticket.id, fighter.lane)
            else:
                return ticket
            # A move's blanks follow its legal uses, so taking one out leaves those where they were.
            del tickets[drawn]
        return Pass(fighter.id)

    def react(self, battle: Contest, question: ReactionChoice, random: Random) -> int:
        return random.randrange(len(question.options))

    def replace(self, battle: Contest, question: ReplacementChoice, random: Random) -> int:
        return random.randrange(len(question.options))

    def between_rounds(self, battle: Contest, side: str, random: Random) -> Command | None:
        """One try at a switch, a swap or restocking. It stops at least every other time, so the pause ends."""
        if random.getrandbits(1):
            return None
        wish: Command
        if isinstance(battle, StarBattle):
            lane = random.randrange(len(battle.lanes))
            if side == PLAYERS:
                wish = Send(random.choice(battle.party), lane)
            else:
                row = random.randrange(len(battle.lanes[lane].enemies) or 1)
                wish = Swap((lane, row), random.choice([(lane - 1, row), (lane + 1, row), (lane, row + 1)]))
        elif side == battle.badged_side:
            wish = RestoreWilds()
        else:
            return None
        return None if refusal(battle, wish) else wish
