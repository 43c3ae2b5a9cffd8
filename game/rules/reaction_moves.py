"""Reactions and Late Reactions: moves that are made in another Pokémon's turn, before its action or after it."""

from game.rules.battle import Answer, Battle
from game.rules.events import Note
from game.rules.fighter import BLANK, Blow, Fighter
from game.rules.legality import candidates, is_hidden, move_refusal, must_lose_action, no_target_reason
from game.rules.move_forms import as_used
from game.rules.moves import AGAINST_FOES, Move
from game.rules.questions import Reaction
from game.rules.table import Table
from game.rules.wiring import review

EVADE_SPEED = 6  # and a Clash's
_STOPPING = ("flinch", "sleep", "frozen")


def speed_of(battle: Battle, user: Fighter, target: Fighter, move: Move) -> int:
    """Its Reaction number, which is negative for a Late Reaction."""
    return as_used(battle, user, target, move).priority if move.variants else move.priority


def lateness(move: Move) -> int:
    return move.also_late or max(0, -move.priority)


def too_slow(battle: Battle, speed: int, name: str) -> str | None:
    if battle.reaction_speed and speed <= battle.reaction_speed:
        return f"{name} is too slow to answer a Reaction {battle.reaction_speed}."
    return None


def ways_to_react(battle: Battle, defender: Fighter, attacker: Fighter, own: Move) -> list[Reaction]:
    early = [Reaction("early", own.name)] if speed_of(battle, defender, attacker, own) > 0 else []
    return [*early, Reaction("late", own.name)] if lateness(own) else early


def answer_refusal(
    battle: Battle, defender: Fighter, attacker: Fighter, attack: Move, own: Move, late: bool
) -> str | None:
    """Why the move cannot answer this attack. A Late Reaction is judged as if the attack had landed."""
    if not battle.rule_set.reaction_moves:
        return f"{battle.rule_set.label} has no Reaction moves."
    if Reaction("late" if late else "early", own.name) not in ways_to_react(battle, defender, attacker, own):
        return f"{own.name} is not a {'Late ' * late}Reaction."
    if own.target == "ally":
        return f"{own.name} is for an ally: use it before the attack is made."
    if not late and (reason := too_slow(battle, speed_of(battle, defender, attacker, own), own.name)):
        return reason
    blows, answered = defender.blows, battle.reacting_to
    defender.blows += (Blow(attacker.id, attack.category, 1, 1, attack.name),) if late and attack.damaging else ()
    battle.reacting_to = attack
    reason = move_refusal(battle, defender, own) or _aim_refusal(battle, defender, attacker, own)
    defender.blows, battle.reacting_to = blows, answered
    return reason


def _aim_refusal(battle: Battle, user: Fighter, attacker: Fighter, own: Move) -> str | None:
    possible = candidates(battle, user, own)
    if not possible:
        return no_target_reason(battle, user, own)
    if own.target in AGAINST_FOES and (attacker not in possible or attacker.side == user.side):
        return f"{own.name} cannot be aimed at {attacker.name}."
    return None


def react_early(battle: Battle, table: Table, defender: Fighter, attacker: Fighter, attack: Move, own: Move) -> bool:
    """Make the Reaction, and say whether the attack that it answers can no longer land."""
    could_act = _can_act(attacker)
    _play(battle, table, Answer(defender.id, own, attacker.id, attack), speed_of(battle, defender, attacker, own))
    # What it has left on either has to stand before the attack lands.
    for fighter in (defender, attacker):
        if fighter.hp:
            review(battle, table, fighter)
    if could_act and not _can_act(attacker):
        # The action that a flinch costs is this one.
        attacker.ailments.pop("flinch", None)
        attacker.marks["cut_short"] = BLANK
        table.emit(Note(attacker.id, f"{attacker.name}'s {attack.name} is cut short."))
        return True
    return is_hidden(battle, attacker, defender, attack)


def _can_act(fighter: Fighter) -> bool:
    return fighter.hp > 0 and fighter.ailments.keys().isdisjoint(_STOPPING)


def is_cut_short(user: Fighter) -> bool:
    return "cut_short" in user.marks


def react_late(battle: Battle, table: Table) -> None:
    """Make the Late Reactions that have been declared, the lowest first."""
    while battle.late:
        first = min(battle.late, key=lambda one: lateness(one.move))
        battle.late = tuple(one for one in battle.late if one is not first)
        user, attacker = battle.fighters[first.by], battle.fighters[first.attacker]
        battle.reacting_to = first.attack
        barred = must_lose_action(user) or move_refusal(battle, user, first.move)
        barred = barred or _aim_refusal(battle, user, attacker, first.move)
        battle.reacting_to = None
        if not barred:
            _play(battle, table, first, 0)
        elif user.hp:
            table.emit(Note(user.id, f"{user.name}'s {first.move.name} comes to nothing."))


def _play(battle: Battle, table: Table, answer: Answer, speed: int) -> None:
    from game.rules.actions import take_action  # an attack holds Reactions, which are attacks in turn

    user, outer = battle.fighters[answer.by], (battle.reacting_to, battle.reaction_speed)
    battle.reacting_to, battle.reaction_speed = answer.attack, speed
    table.emit(Note(user.id, f"{user.name} answers {answer.attack.name} with a {'Late ' * (not speed)}Reaction."))
    take_action(battle, table, user, answer.move, answer.attacker if answer.move.target in AGAINST_FOES else None)
    battle.reacting_to, battle.reaction_speed = outer
