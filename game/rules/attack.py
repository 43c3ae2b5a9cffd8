"""One attack, from the accuracy roll to its last effect."""

from dataclasses import replace

from game.rules.accuracy import accuracy_roll, is_critical
from game.rules.ailments import ICE_BREAKERS, cure
from game.rules.badge import requirement
from game.rules.battle import Battle
from game.rules.damage import (
    base_damage,
    damage_roll,
    effectiveness,
    final_damage,
    hits_substitute,
    hp_floor,
    is_protected,
)
from game.rules.dice import roll_face, roll_plain, throw
from game.rules.effects import Hit, apply_effects, shift_stat
from game.rules.events import ByHand, Note, Outcome, Used
from game.rules.fighter import Blow, Condition, Fighter
from game.rules.health import fail_action, heal_within, hurt, spend_will
from game.rules.legality import fails_in_weather
from game.rules.measures import MEASURES
from game.rules.moves import AGAINST_FOES, Move
from game.rules.questions import Roll
from game.rules.reactions import offer_reaction
from game.rules.stats import MAX_CHANGE
from game.rules.table import Table
from game.rules.weather import WEATHERS, weather_at


def attack(
    battle: Battle, table: Table, user: Fighter, move: Move, targets: list[Fighter], action: int, hold_back: bool
) -> bool:
    """Make the attack that is the user's `action`th action, and say whether its accuracy reached anyone."""
    names: tuple[str, ...] = ()
    needs: dict[Fighter, int] = {}
    least = 0
    for target in targets:
        names += (target.id,)
        needs[target] = needed = requirement(user, target, action)
        if needed < least or not least:
            least = needed
    table.emit(Used(user.id, move.name, move.type, names, move.category == "physical" and not move.ranged))
    if fails_in_weather(battle, user, move):
        table.emit(Note(user.id, f"{move.name} fails in the {weather_at(battle, user).label}."))
        return False

    if move.accuracy_attributes:
        net = throw(battle, table, lambda: accuracy_roll(battle, user, move, least))
    else:
        net = max(needs.values())
    reached = net >= least
    if reached and move.will_cost:
        spend_will(battle, table, user, move.will_cost)
    if reached and "rolled_power" in move.keywords:
        move = replace(move, power=roll_face(table, user, "power", move.name))

    landed = []
    for target, needed in needs.items():
        if net < needed:
            table.emit(Outcome(target.id, "miss"))
        elif target.hp:
            hit = Hit(battle, table, user, target, move, net)
            if _land(hit, is_critical(user, target, move, net - needed), hold_back):
                landed.append(hit)
    if user.marks:
        use_up_marks(user, move, bool(landed))
    if landed:
        _after_landing(landed)
    elif not reached:
        fail_action(battle, table, user)
    if "sacrifice" in move.keywords:
        hurt(battle, table, user, user.hp, move.name)
    return reached


def _land(hit: Hit, critical: bool, hold_back: bool) -> bool:
    """Resolve a hit on one target, and say whether it took effect."""
    battle, table, target, move = hit.battle, hit.table, hit.target, hit.move
    hostile = move.target in AGAINST_FOES
    if critical:
        table.emit(Outcome(target.id, "critical"))
    if hostile and not target.badge and offer_reaction(battle, table, target, hit.user, move, hit.net, critical):
        return False
    if target.hp == 0:
        return False

    decoyed = hostile and hits_substitute(target, move)
    protected = hostile and is_protected(target, move)
    if move.damaging:
        edge = effectiveness(battle, hit.user, target, move)
        if edge is None:
            table.emit(Outcome(target.id, "immune"))
            return False
        if protected:
            table.emit(Outcome(target.id, "shielded"))
        _deal_damage(hit, edge, critical, hold_back)
    elif protected or decoyed or (hostile and "quick_guard" in target.marks):
        table.emit(Outcome(target.id, "shielded"))
        target.marks.pop("protected", None)
        return False
    if protected:
        target.marks.pop("protected", None)
    if move.effects and not decoyed:
        apply_effects(hit, on_user=False)
    return True


def _deal_damage(hit: Hit, edge: int, critical: bool, hold_back: bool) -> None:
    battle, table, user, target, move = hit.battle, hit.table, hit.user, hit.target, hit.move
    net = dice = 0
    if move.set_damage:
        damage, edge = move.set_damage, 0
    else:
        pools = []

        def make_roll() -> Roll:
            roll = damage_roll(battle, user, target, move, critical)
            pools.append(roll.dice)
            return roll

        net, dice = throw(battle, table, make_roll), pools[0]
        damage = base_damage(net, edge)
    damage = final_damage(battle, user, target, move, damage, hold_back)

    if hits_substitute(target, move):
        _hurt_substitute(table, target, damage)
    else:
        if floor := hp_floor(user, target, move):
            damage = max(0, min(damage, target.hp - floor))
        if lost := hurt(battle, table, target, damage, move.name, user.id, edge if net else 0):
            target.blows += (Blow(user.id, move.category, dice),)
            if "drain" in move.keywords:
                heal_within(table, user, lost // 2)
            if target.hp and "raging" in target.marks:
                shift_stat(table, target, "strength", min(MAX_CHANGE, target.raises.get("strength", 0) + 1))
        if target.ailments and target.hp and move.type in ICE_BREAKERS:
            cure(table, target, "frozen")
    if "recoil" in move.keywords and (recoil := roll_plain(battle, table, user, "recoil", net, move.name)):
        hurt(battle, table, user, recoil, "recoil")


def _hurt_substitute(table: Table, target: Fighter, damage: int) -> None:
    decoy = target.marks.pop("substitute")
    if damage < decoy.count:
        target.marks["substitute"] = replace(decoy, count=decoy.count - damage)
    fate = "takes the hit" if damage < decoy.count else "is destroyed"
    table.emit(Note(target.id, f"{target.name}'s substitute {fate}."))


def use_up_marks(user: Fighter, move: Move, landed: bool) -> None:
    """Drop the marks that were good for one roll, before the move's own effects can set them anew."""
    marks = user.marks
    if move.accuracy_attributes:
        marks.pop("helped", None)
        marks.pop("aided", None)
    if move.damaging:
        marks.pop("locked_on", None)
        if move.type == "Electric":
            marks.pop("charged", None)
        if landed:
            marks.pop("sure_critical", None)


def _after_landing(landed: list[Hit]) -> None:
    hit = landed[-1]
    user, move = hit.user, hit.move
    if move.effects:
        apply_effects(hit, on_user=True)
    if "recharge" in move.keywords and weather_at(hit.battle, user) is not WEATHERS["electric_poles"]:
        # Two round ends, so that it falls due in the next round.
        user.marks["recharging"] = Condition(rounds=2)
    if "once_a_battle" in move.keywords:
        user.used_up += (move.name,)
    if move.by_hand and any(map(_calls_for_storyteller, landed)):
        hit.table.emit(ByHand(user.id, move.name, move.by_hand))


def _calls_for_storyteller(hit: Hit) -> bool:
    when = hit.move.by_hand_when
    return not when or bool(MEASURES[when].of(hit.battle, hit.user, hit.target))
