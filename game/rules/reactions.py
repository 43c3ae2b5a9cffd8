"""Evade, Clash and Shield: what a defender may do about a hit."""

from dataclasses import replace
from functools import cache

from game.rules.accuracy import accuracy_roll
from game.rules.badge import requirement
from game.rules.battle import Answer, Battle
from game.rules.commitments import break_off
from game.rules.damage import effectiveness, spared_by
from game.rules.dice import prepare, throw
from game.rules.effects import Hit, apply_effects
from game.rules.events import Note, Outcome
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.guards import is_vulnerable
from game.rules.health import fail_action, hurt, spend_will
from game.rules.legality import (
    action_refusal,
    candidates,
    commitment,
    move_refusal,
    must_lose_action,
    requirement_refusal,
    targets,
)
from game.rules.modifiers import tell
from game.rules.move_forms import as_used
from game.rules.moves import AGAINST_FOES, Move
from game.rules.next_action import begin_action
from game.rules.questions import EVADE, NO_REACTION, Reaction, ReactionChoice, Roll
from game.rules.reaction_moves import EVADE_SPEED, answer_refusal, react_early, too_slow, ways_to_react
from game.rules.sheet import MISSING_POINTS, SOCIAL_ATTRIBUTES
from game.rules.stats import attribute, attribute_against, change, find_move, pool
from game.rules.weather import stands_on
from game.rules.wiring import review

_SOCIAL = frozenset({*SOCIAL_ATTRIBUTES, *MISSING_POINTS})


def reaction_refusal(battle: Battle, defender: Fighter, attacker: Fighter, move: Move, wish: Reaction) -> str | None:
    if reason := _cannot_react(battle, defender, attacker, move):
        return reason
    if wish.kind == "evade":
        return _evade_refusal(battle, defender, attacker, move)
    own = find_move(defender, wish.move)
    if own is None:
        return f"{defender.name} does not know {wish.move}."
    if wish.kind == "clash":
        return _clash_refusal(battle, defender, move) or _clash_move_refusal(battle, defender, attacker, move, own)
    if wish.kind != "shield":
        return answer_refusal(battle, defender, attacker, move, own, wish.kind == "late")
    return _shield_refusal(battle, defender, own)


def reaction_options(battle: Battle, defender: Fighter, attacker: Fighter, move: Move) -> tuple[Reaction, ...]:
    options = [NO_REACTION]
    if not _cannot_react(battle, defender, attacker, move):
        if not _evade_refusal(battle, defender, attacker, move):
            options.append(EVADE)
        may_clash = not _clash_refusal(battle, defender, move)
        for own in defender.moves:
            if "shield" in own.keywords:
                if not _shield_refusal(battle, defender, own):
                    options.append(Reaction("shield", own.name))
            elif may_clash and not _clash_move_refusal(battle, defender, attacker, move, own):
                options.append(_clash_with(own.name))
        if battle.rule_set.reaction_moves:
            options += [
                way
                for own in defender.moves
                if "shield" not in own.keywords
                for way in ways_to_react(battle, defender, attacker, own)
                if not answer_refusal(battle, defender, attacker, move, own, way.kind == "late")
            ]
    return tuple(options)


@cache
def _clash_with(move: str) -> Reaction:
    return Reaction("clash", move)


def _cannot_react(battle: Battle, defender: Fighter, attacker: Fighter, move: Move) -> str | None:
    if move.target not in AGAINST_FOES or defender is attacker:
        return f"Nobody can react to {move.name}."
    if defender.badge:
        return f"{defender.name} wears a Royale Badge, and never Evades or Clashes."
    if reason := action_refusal(defender):
        return reason
    if "sleep" in defender.ailments:
        return f"{defender.name} is asleep."
    if must_lose_action(defender):
        return f"{defender.name} cannot react until it has lost its next action."
    if defender.marks and is_vulnerable(defender, move):
        return f"{defender.name} is vulnerable to {move.name}, and cannot react."
    if (committed := commitment(defender)) and not battle.rule_set.loose_commitments:
        return f"{defender.name} is in the middle of {committed}."
    return turn_limit_refusal(battle, defender)


def turn_limit_refusal(battle: Battle, fighter: Fighter) -> str | None:
    if fighter.id in battle.reacted:
        return f"{fighter.name} has already reacted in this turn."
    if "groggy" in fighter.marks:
        return f"{fighter.name} has just woken, and does nothing until its next turn."
    return None


def _is_social(move: Move) -> bool:
    return not _SOCIAL.isdisjoint(move.accuracy_attributes)


def _evade_refusal(battle: Battle, defender: Fighter, attacker: Fighter, move: Move) -> str | None:
    marks = defender.marks
    if "never_fail" in move.keywords or _is_social(move):
        return f"{move.name} cannot be Evaded."
    if battle.reaction_speed and (reason := too_slow(battle, EVADE_SPEED, "Evade")):
        return reason
    if "inescapable" in attacker.states and attacker.side != defender.side:
        return f"No foe can Evade {attacker.name}."
    if "no_evade" in defender.states:
        return f"{defender.name} cannot Evade now."
    nimble = "nimble" in marks or "nimble" in defender.states
    nimble = nimble and move.keywords.isdisjoint(("ignores_changes", "ignores_evasion"))
    if defender.evades >= (MAX_ACTIONS if nimble else 1):
        return f"{defender.name} has already Evaded this round."
    if marks and any(name in marks and marks[name].source == attacker.id for name in ("exposed", "lured")):
        return f"{defender.name} can no longer Evade {attacker.name}."
    return None


def _clash_refusal(battle: Battle, defender: Fighter, move: Move) -> str | None:
    keywords = move.keywords
    if (
        not move.damaging
        or move.set_damage
        or "ignores_defense" in keywords
        or "maneuver" in keywords
        or "unclashable" in keywords
        or _is_social(move)
    ):
        return f"{move.name} cannot be Clashed."
    if battle.reaction_speed and (reason := too_slow(battle, EVADE_SPEED, "A Clash")):
        return reason
    if "no_clash" in defender.states:
        return f"{defender.name} cannot Clash now."
    if defender.clashed:
        return f"{defender.name} has already Clashed this round."
    if "taunted" in defender.marks:
        return f"{defender.name} is taunted, and cannot Clash."
    return None


def _clash_move_refusal(battle: Battle, defender: Fighter, attacker: Fighter, move: Move, own: Move) -> str | None:
    if not own.damaging or "maneuver" in own.keywords:
        return "A Clash needs a damaging move that is not a maneuver."
    if battle.rule_set.strict_clash:
        if own.set_damage or own.set_damage_plus or "ignores_defense" in own.keywords:
            return "A move that has set damage or ignores defenses cannot be used to Clash."
        if move.target == "area" and own.target != "area":
            return "Only an Area move can Clash with an Area move."
    return move_refusal(battle, defender, own) or requirement_refusal(battle, defender, own, attacker)


def _shield_refusal(battle: Battle, defender: Fighter, own: Move) -> str | None:
    if "shield" not in own.keywords:
        return f"{own.name} is not a Shield move."
    if reason := too_slow(battle, own.priority, own.name):
        return reason
    if own.priority > 0 and stands_on(battle, defender, "psychic_terrain"):
        return f"Psychic Terrain bars {battle.rule_set.quick_moves}."
    return move_refusal(battle, defender, own) or requirement_refusal(battle, defender, own, defender)


def reaction_roll(
    battle: Battle, defender: Fighter, reaction: Reaction, attack_net: int, action: int, attacker: Fighter | None = None
) -> Roll:
    """The roll for a reaction that is the defender's `action`th action."""
    own = find_move(defender, reaction.move) if reaction.move else None
    if own and reaction.kind != "clash":
        if not own.accuracy_attributes:
            return Roll("accuracy", defender.id, 0, own.name, 0)
        aimed = [attacker] if attacker and own.target in AGAINST_FOES else []
        return accuracy_roll(battle, defender, own, requirement(defender, (*aimed, defender)[0], action), aimed)
    name = "dexterity" if own is None else "strength" if own.category == "physical" else "special"
    dice = pool(defender, name, "clash" if own else "evasion")
    if attacker and "unaware" in attacker.hooks:
        dice += attribute_against(defender, name, True) - attribute(defender, name)
    if own:
        return prepare(defender, "clash", dice, own.name, attack_net, action=True)
    return prepare(defender, "evade", max(0, dice + change(defender, "evasion")), "Evade", attack_net, action=True)


def clash_damage(battle: Battle, user: Fighter, target: Fighter, move: Move) -> int:
    move = as_used(battle, user, target, move)
    edge = effectiveness(battle, user, target, move)
    return 0 if edge is None or spared_by(battle, user, target, move, edge) else max(0, 1 + edge)


def offer_reaction(hit: Hit, critical: bool) -> bool:
    """Let the target react, and say whether that stopped the hit."""
    battle, table, defender, attacker, move = hit.battle, hit.table, hit.target, hit.user, hit.move
    answer = None
    while answer is None:
        options = reaction_options(battle, defender, attacker, move)
        if len(options) == 1:
            return False
        answer = table.ask(ReactionChoice(defender.id, options, attacker.id, move.name, hit.net, critical))
    if not answer:
        return False
    reaction = options[answer]
    own = find_move(defender, reaction.move) if reaction.move else None
    if battle.rule_set.reaction_moves:
        battle.reacted += (defender.id,)
    if own and reaction.kind == "late":
        battle.late += (Answer(defender.id, own, attacker.id, move),)
        return False
    if own and reaction.kind == "early":
        before = find_move(attacker, move.name)
        stopped = react_early(battle, table, defender, attacker, move, own)
        if before and (after := find_move(attacker, move.name)) and after.type != before.type:
            hit.move = replace(move, type=after.type)
        return stopped
    stopped = _defend(hit, reaction, own)
    if defender.marks and defender.hp:
        break_off(battle, table, defender)
    return stopped


def _raise_shield(hit: Hit) -> None:
    user, move = hit.user, hit.move
    if move.will_cost:
        spend_will(hit.battle, hit.table, user, move.will_cost)
    if move.name not in user.landed:
        user.landed += (move.name,)
    guarded = targets(user, move, candidates(hit.battle, user, move), None) if move.target == "allies" else [user]
    for fighter in guarded:
        apply_effects(replace(hit, target=fighter), on_user=False)
    apply_effects(hit, on_user=True)
    # The shield has to stand before the hit that it answers lands.
    review(hit.battle, hit.table, user)


def _defend(hit: Hit, reaction: Reaction, own: Move | None) -> bool:
    battle, table, defender, attacker, move, net = hit.battle, hit.table, hit.target, hit.user, hit.move, hit.net
    defender.actions += 1
    action = defender.actions
    if defender.marks:
        begin_action(battle, defender)
    if own is None:
        defender.evades += 1
    else:
        defender.used += (own.name,)
        if own.name not in defender.performed:
            defender.performed += (own.name,)
        defender.clashed |= reaction.kind == "clash"
        defender.shielded |= reaction.kind == "shield"

    rolled = throw(battle, table, lambda: reaction_roll(battle, defender, reaction, net, action, attacker))
    if own and reaction.kind == "shield" and rolled >= action:
        _raise_shield(Hit(battle, table, defender, defender, own, rolled))
        return False
    if reaction.kind == "shield" or rolled < net:
        table.emit(Note(defender.id, f"{defender.name}'s {reaction.kind.title()} fails."))
        fail_action(battle, table, defender)
        return False
    table.emit(Outcome(defender.id, "clashed" if own else "evaded"))
    if own:
        for user, target, used in ((attacker, defender, move), (defender, attacker, own)):
            if "no_damage" in target.hooks:
                tell(table, spared_by(battle, user, target, used, effectiveness(battle, user, target, used) or 0))
            damage = clash_damage(battle, user, target, used)
            if hit.volley and target is attacker:
                hit.volley.clashes += ((damage, user.id),)
            else:
                hurt(battle, table, target, damage, "the Clash", user.id, kind="clash")
    return True
