"""The smart player's choice, with a one-line reason for a person.

Each line is "What to do: why." Only the part after the colon draws on the other side's sheets.
"""

from random import Random

from game.ai.odds import attack_odds, reaction_chance
from game.ai.percent import percent
from game.ai.smart.choice import Choice
from game.ai.smart.player import Smart, choose
from game.modes.commands import Command, Cure, LetGo, Score, Send, SpendWill, UseMove, Walk
from game.modes.contest import Contest
from game.modes.unite.goals import points_that_fit
from game.modes.unite.state import UniteBattle
from game.rules.ailments import AILMENTS
from game.rules.fighter import Fighter
from game.rules.moves import AGAINST_FOES, Effect, Move
from game.rules.questions import ReactionChoice
from game.rules.stats import find_move

_LIKELY_KNOCKOUT = 0.25


def advise(battle: Contest, fighter: Fighter, random: Random) -> tuple[Command, str]:
    choice = choose(battle, fighter, random)
    return choice.command, _explain(battle, fighter, choice) + "."


def advise_reaction(battle: Contest, question: ReactionChoice) -> tuple[int, str]:
    answer = Smart().react(battle, question, Random(0))
    chances = [reaction_chance(battle, question, option) for option in question.options[1:]]
    if not answer:
        if not any(chances):
            return 0, "Take the hit: no reaction can work."
        return 0, f"Take the hit: the action is worth more than a reaction with {percent(max(chances))} to work."
    reaction, chance = question.options[answer], percent(chances[answer - 1])
    if reaction.kind == "evade":
        return answer, f"Evade: {chance} to dodge {question.move} is worth an action."
    if reaction.kind == "clash":
        return answer, f"Clash with {reaction.move}: {chance} to blunt {question.move} and hit back."
    if reaction.kind != "shield":
        return (
            answer,
            f"Answer with {reaction.move}: {chance} to hit {'first' if reaction.kind == 'early' else 'back'}.",
        )
    return answer, f"Shield with {reaction.move}: {chance} to hold off {question.move}."


def _points(count: int) -> str:
    return f"{count} point{'s' * (count != 1)}"


def _explain(battle: Contest, fighter: Fighter, choice: Choice) -> str:
    command = choice.command
    match command:
        case UseMove():
            return _explain_move(battle, fighter, command, choice)
        case Walk():
            assert isinstance(battle, UniteBattle)
            return f"Walk to {battle.zone_map.zones[command.path[-1]].label}: {_why_walk(battle, fighter, choice)}"
        case Score():
            assert isinstance(battle, UniteBattle)
            points = points_that_fit(battle, choice.about, fighter.points)
            return f"Score {_points(points)}: what is banked cannot be stolen"
        case Cure() if command.ailment == "sleep":
            return "Try to wake up: it can do little else asleep"
        case Cure():
            return "Put out the burn: it hurts at the end of every round"
        case SpendWill() if command.use == "pain":
            return "Spend 1 Will on the pain: it takes a success from every roll"
        case SpendWill():
            return "Spend 1 Will on rerolls: they help with every roll this round"
        case LetGo():
            return "Let go: it can do nothing else while it grapples"
        case Send():
            return f"Send {battle.fighters[command.by].name} into lane {command.lane + 1}: nobody is holding it"
    if choice.motive == "reserve":
        return f"Pass: keep the last action for {'scoring' if fighter.points else 'a reaction'}"
    if isinstance(battle, UniteBattle) and (battle.acted or battle.moved):
        return "End the turn: there is nothing more to gain from it"
    return "Pass: nothing is worth an action now"


def _explain_move(battle: Contest, fighter: Fighter, command: UseMove, choice: Choice) -> str:
    move, target = find_move(fighter, command.move), battle.fighters.get(choice.about)
    assert move is not None
    deed = f"Use {move.name}" + f" {command.times} times" * (command.times > 1)
    if target and target is not fighter:
        deed += f" on {target.name}"
    if choice.motive == "breakthrough":
        return f"{deed}: an attack down the empty lane wins the battle"
    if choice.motive == "forced" or target is None:
        return f"{deed}: it has to act, and has nothing better"
    if choice.motive == "favour":
        return f"{deed}: with no foe in reach, the action is free"
    if choice.motive == "support":
        return f"{deed}: {_what_it_does(move, target)}"
    odds = attack_odds(battle, fighter, move, target, times=command.times)
    if odds.knockout >= _LIKELY_KNOCKOUT:
        prize = (target.badge or target.points) if isinstance(battle, UniteBattle) and not fighter.badge else 0
        return f"{deed}: {percent(odds.knockout)} to knock it out" + f" and take {_points(prize)}" * bool(prize)
    hit = percent(attack_odds(battle, fighter, move, target).hit)
    if choice.motive == "ladder":
        return f"{deed}: {hit} to hit now, and a better move can still land when more successes are needed"
    return f"{deed}: {hit} to hit, for {odds.damage:.1f} damage on average"


def _what_it_does(move: Move, subject: Fighter) -> str:
    name = subject.name
    effect: Effect = next((one for one in move.effects if not one.on_user), move.effects[0])
    match effect.do:
        case "heal" | "sun_heal":
            return f"{name} is down to {subject.hp} HP, and healing beats attacking"
        case "change":
            way = "raising" if effect.amount > 0 else "lowering"
            return f"{way} {name}'s {effect.what.replace('_', ' ').title()} pays off in the rolls to come"
        case "inflict":
            return f"it can leave {name} with the ailment {AILMENTS[effect.what]}, which is worth more than a hit"
        case "cure":
            return f"it rids {name} of an ailment"
    if move.target in AGAINST_FOES:
        return f"it weakens {name} for the rest of the fight"
    return "it tilts the fight more than an attack would"


def _why_walk(battle: UniteBattle, fighter: Fighter, choice: Choice) -> str:
    if choice.motive in ("hunt", "defend"):
        quarry = battle.fighters[choice.about]
        if choice.motive == "defend":
            return f"guard the goal that {quarry.name} is making for with {_points(quarry.points)}"
        if quarry.badge:
            return f"the wild {quarry.name} is worth {_points(quarry.badge)}"
        if quarry.points:
            return f"catch {quarry.name} before it scores its {_points(quarry.points)}"
        return f"with no points on offer, knock {quarry.name} out of the round"
    place = battle.zone_map.zones[choice.about].label
    match choice.motive:
        case "bank":
            return f"bank the {_points(fighter.points)} at {place} before being caught"
        case "last_call":
            return f"time is short, and the {_points(fighter.points)} must be scored at {place} to count"
        case "collect":
            return f"there are points lying at {place}"
        case "explore":
            return "nothing in sight is worth chasing, so scout the fog"
    return "nothing is worth chasing, and new wilds turn up in midfield"
