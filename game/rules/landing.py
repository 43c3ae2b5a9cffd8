"""A hit on one target: its reaction, the damage, and the effects."""

from dataclasses import replace

from game.rules.ailments import ICE_BREAKERS, cure
from game.rules.battle import Battle
from game.rules.damage import (
    base_damage,
    damage_reasons,
    damage_roll,
    effectiveness,
    final_damage,
    hits_substitute,
    hp_floor,
    is_disarmed_by_love,
    rolls_twice,
    spared_by,
)
from game.rules.dice import roll_plain, throw
from game.rules.effects import Hit, apply_effects
from game.rules.events import Note, Outcome
from game.rules.fighter import Blow, Fighter
from game.rules.guards import guards_against, lower_guards
from game.rules.health import drain, hurt
from game.rules.lasting import LASTING
from game.rules.modifiers import cue, in_force, tell, touch
from game.rules.moves import AGAINST_FOES, Move
from game.rules.questions import Roll
from game.rules.reactions import offer_reaction
from game.rules.stat_changes import change_stat
from game.rules.stats import MAX_CHANGE
from game.rules.table import Table


def is_stopped(hit: Hit, critical: bool) -> bool:
    """Announce a hit, and let its target react."""
    battle, table, target, move = hit.battle, hit.table, hit.target, hit.move
    if critical:
        table.emit(Outcome(target.id, "critical"))
        for hook in ("critical", "critical_margin"):
            if hook in hit.user.hooks:
                tell(table, in_force(battle, hit.user, hook, target, move))
    return move.target in AGAINST_FOES and not target.badge and offer_reaction(hit, critical)


def land_together(hits: list[tuple[Hit, bool]], hold_back: bool) -> list[Hit]:
    """The smallest damage pool first, so that each target after it only adds dice."""

    def pool(one: tuple[Hit, bool]) -> int:
        hit, critical = one
        return damage_roll(hit.battle, hit.user, hit.target, hit.move, critical).dice if hit.move.damaging else 0

    landed = []
    for hit, critical in sorted(hits, key=pool):
        if land(hit, critical, hold_back):
            landed.append(hit)
        if hit.move.damaging:
            hit.target.marks.pop("unguarded", None)
    return landed


def land(hit: Hit, critical: bool, hold_back: bool) -> bool:
    """Resolve a hit on one target, and say whether it took effect."""
    battle, table, target, move = hit.battle, hit.table, hit.target, hit.move
    hostile = move.target in AGAINST_FOES
    if target.hp == 0:
        return False

    if (
        "powder" in move.keywords
        and "Grass" in target.types
        and target is not hit.user
        and "ignores_immunity" not in move.keywords
    ):
        table.emit(Outcome(target.id, "immune"))
        return False
    if ("immune" in target.hooks or "bounce" in target.hooks) and _is_turned_away(hit):
        return False
    if move.target == "battlefield" and battle.sociable:
        _bounce_hazard(hit)
    decoyed = hostile and "substitute" in target.marks and hits_substitute(target, move)
    protected = guards_against(target, move) if hostile and target.marks else None
    edge = None
    if move.category != "support":
        edge = effectiveness(battle, hit.user, target, move)
        if edge is None:
            tell(table, damage_reasons(battle, hit.user, target, move, critical))
            table.emit(Outcome(target.id, "immune"))
            # One whose trait feeds on the move is hit by it, though its type would have spared it anyway.
            if spared_by(battle, hit.user, target, move, 1):
                cue(battle, target, "hit", hit.user, move)
            return False
        if protected:
            table.emit(Outcome(target.id, "shielded"))
        if not ("no_damage" in target.hooks and tell(table, spared_by(battle, hit.user, target, move, edge))):
            _deal_damage(hit, edge, critical, hold_back)
    elif protected or decoyed:
        table.emit(Outcome(target.id, "shielded"))
        lower_guards(target, move)
        return False
    disarmed = hostile and hit.user.ailments and is_disarmed_by_love(battle, hit.user, target)
    if (
        move.effects
        and not (decoyed or disarmed)
        and not (protected and any(one.stops_effects for one in protected.values()))
    ):
        apply_effects(hit, on_user=False)
    if target.carries or (move.effects and may_be_changed(battle, target, move)):
        touch(battle, target)
    if not decoyed and target is not hit.user:
        if "hit" in target.hooks:
            cue(battle, target, "hit", hit.user, move, amount=edge or 0)
        if critical and "critically_hit" in target.hooks:
            cue(battle, target, "critically_hit", hit.user, move)
        if "hitting" in hit.user.hooks:
            cue(battle, hit.user, "hitting", target, move)
    if protected:
        lower_guards(target, move)
    return True


def _is_turned_away(hit: Hit) -> bool:
    """Whether the target's traits stop a Support move, or send it back."""
    battle, table, user, target, move = hit.battle, hit.table, hit.user, hit.target, hit.move
    if move.damaging or target is user:
        return False
    if "immune" in target.hooks and tell(table, in_force(battle, target, "immune", user, move)):
        table.emit(Outcome(target.id, "immune"))
        return True
    if (
        "bounce" in target.hooks
        and target.side != user.side
        and tell(table, in_force(battle, target, "bounce", user, move))
    ):
        target.marks.pop("reflecting", None)
        apply_effects(replace(hit, user=target, target=user), on_user=False)
        touch(battle, user)
        touch(battle, target)
        return True
    return False


def _bounce_hazard(hit: Hit) -> None:
    """A hazard, or an effect on all foes, is aimed at a side, and one of that side may lay it the other way instead."""
    if any(effect.do == "hazard" or effect.group == "foes" for effect in hit.move.effects):
        for foe in hit.battle.foes(hit.user):
            if tell(hit.table, in_force(hit.battle, foe, "bounce", hit.user, hit.move)):
                hit.user = hit.target = foe
                return


def _deal_damage(hit: Hit, edge: int, critical: bool, hold_back: bool) -> None:
    battle, table, user, target, move = hit.battle, hit.table, hit.user, hit.target, hit.move
    net = dice = 0
    reasons = (user.hooks or target.hooks) and damage_reasons(battle, user, target, move, critical)
    if move.set_damage:
        damage, edge = move.set_damage, 0
    else:
        pools = []

        def make_roll() -> Roll:
            roll = damage_roll(battle, user, target, move, critical)
            pools.append(roll.dice)
            return roll

        net = hit.volley.add_dice(battle, make_roll) if hit.volley else throw(battle, table, make_roll)
        dice = pools[0]
        if "rolls_twice" in user.hooks and rolls_twice(battle, user, target, move):
            net = max(net, throw(battle, table, make_roll))
        damage = base_damage(net, edge)
    damage = final_damage(battle, user, target, move, damage, hold_back)
    if reasons:
        tell(table, reasons)

    if hits_substitute(target, move):
        _hurt_substitute(table, target, damage)
    else:
        if floor := hp_floor(user, target, move):
            damage = max(0, min(damage, target.hp - floor))
        if lost := hurt(battle, table, target, damage, move.name, user.id, edge if net else 0, "attack"):
            target.blows += (Blow(user.id, move.category, dice, lost, move.name),)
            if "drain" in move.keywords:
                drain(battle, table, user, target, lost // 2)
                touch(battle, user)
            if "hurt" in target.hooks:
                cue(battle, target, "hurt", user, move, amount=lost)
            if "dealing" in user.hooks:
                cue(battle, user, "dealing", target, move, amount=lost)
            if not target.hp and "knockout" in user.hooks:
                cue(battle, user, "knockout", target, move)
            if target.hp and "raging" in target.marks:
                rise = min(MAX_CHANGE, target.raises.get("strength", 0) + 1)
                change_stat(battle, table, target, "strength", rise, target)
        if target.ailments and target.hp and move.type in ICE_BREAKERS:
            cure(table, target, "frozen")
            touch(battle, target)
    if "recoil" in move.keywords and (recoil := roll_plain(battle, table, user, "recoil", net, move.name)):
        hurt(battle, table, user, recoil, "recoil", kind="recoil")


def _hurt_substitute(table: Table, target: Fighter, damage: int) -> None:
    decoy = target.marks.pop("substitute")
    if damage < decoy.count:
        target.marks["substitute"] = replace(decoy, count=decoy.count - damage)
    fate = "takes the hit" if damage < decoy.count else "is destroyed"
    table.emit(Note(target.id, f"{target.name}'s substitute {fate}."))


def may_be_changed(battle: Battle, fighter: Fighter, move: Move) -> bool:
    """Whether the move's effects can have changed what stands on it."""
    if "maneuver" in move.keywords:
        return False
    return bool(battle.places) or "watchful" in fighter.hooks or not LASTING.keys().isdisjoint(fighter.marks)
