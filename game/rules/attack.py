"""One attack, from the accuracy roll to its last effect."""

from dataclasses import replace

from game.rules.accuracy import explained_accuracy, is_critical
from game.rules.badge import requirement
from game.rules.battle import Battle
from game.rules.conditions import Scene
from game.rules.dice import roll_face, throw
from game.rules.effects import Hit, apply_effects
from game.rules.events import ByHand, Note, Outcome, Used
from game.rules.fighter import Condition, Fighter
from game.rules.health import fail_action, hurt, spend_will
from game.rules.interplay import drawn_by
from game.rules.landing import is_stopped, land, land_together, may_be_changed
from game.rules.legality import fails_in_weather
from game.rules.measures import MEASURES
from game.rules.modifiers import tell, touch
from game.rules.move_forms import as_used
from game.rules.moves import AGAINST_FOES, Move
from game.rules.questions import Roll
from game.rules.reaction_moves import is_cut_short
from game.rules.standing import alteration
from game.rules.table import Table
from game.rules.volley import Volley
from game.rules.weather import WEATHERS, weather_at


def attack(
    battle: Battle, table: Table, user: Fighter, move: Move, targets: list[Fighter], action: int, hold_back: bool
) -> bool:
    """Make the attack that is the user's `action`th action, and say whether its accuracy reached anyone."""
    reasons = None
    if user.moves is not user.sheet.moves or ("draw" in user.hooks and move.target in AGAINST_FOES):
        move, targets, reasons = under_traits(battle, user, move, targets)
    written = move
    if move.variants or move.set_damage_plus or "own_type" in move.keywords:
        move = as_used(battle, user, targets[0], move)
    names: tuple[str, ...] = ()
    needs: dict[Fighter, int] = {}
    least = 0
    for target in targets:
        names += (target.id,)
        needs[target] = needed = requirement(user, target, action)
        if needed < least or not least:
            least = needed
    table.emit(
        Used(user.id, move.name, move.type, names, move.category == "physical" and "ranged" not in move.keywords)
    )
    if reasons:
        tell(table, reasons)
    if (battle.places or battle.weather) and fails_in_weather(battle, user, move):
        table.emit(Note(user.id, f"{move.name} fails in the {weather_at(battle, user).label}."))
        return False

    rolled = move.accuracy_attributes
    net = roll_accuracy(battle, table, user, move, least, targets) if rolled else max(needs.values())
    if "aimed" in user.marks:
        del user.marks["aimed"]
    reached = net >= least
    if reached and move.will_cost:
        spend_will(battle, table, user, move.will_cost)
    if reached and "rolled_power" in move.keywords:
        move = replace(move, power=roll_face(table, user, "power", move.name))

    volley = Volley(table) if len(needs) > 1 and battle.rule_set.shared_damage_dice else None
    landed, waiting = [], []
    for target, needed in needs.items():
        if net < needed:
            table.emit(Outcome(target.id, "miss"))
        elif target.hp:
            # One move may be an attack on one target, and something else on the next.
            form = as_used(battle, user, target, written) if written.variants and target is not targets[0] else move
            hit = Hit(battle, table, user, target, form, net, volley)
            critical = form.category != "support" and is_critical(battle, user, target, form, net - needed)
            if (critical or not target.badge) and is_stopped(hit, critical):
                if battle.reacted and is_cut_short(user):
                    break
            elif volley:
                waiting.append((hit, critical))
            elif land(hit, critical, hold_back):
                landed.append(hit)
        if "unguarded" in target.marks and move.damaging and not (waiting and waiting[-1][0].target is target):
            target.marks.pop("unguarded", None)
    if battle.reacted and is_cut_short(user):
        del user.marks["cut_short"]
        return False
    if volley:
        landed = land_together(waiting, hold_back)
        if volley.clashes:
            damage, by = max(volley.clashes, key=lambda clash: clash[0])
            hurt(battle, table, user, damage, "the Clash", by, kind="clash")
    if user.marks:
        use_up_marks(user, move, bool(landed))
    if landed:
        _after_landing(landed)
    elif not reached:
        fail_action(battle, table, user)
    if "sacrifice" in move.keywords:
        hurt(battle, table, user, user.hp, move.name)
    if user.carries or (landed and move.effects and may_be_changed(battle, user, move)):
        touch(battle, user)
    return reached


def under_traits(
    battle: Battle, user: Fighter, move: Move, targets: list[Fighter]
) -> tuple[Move, list[Fighter], list[Scene]]:
    """The move and its targets as traits leave them, and the clauses that have changed either."""
    reasons: list[Scene] = []
    if user.moves is not user.sheet.moves:
        move, reasons = alteration(battle, user, move)
    if "draw" in user.hooks and (drawn := drawn_by(battle, user, targets[0], move)):
        return move, [drawn.owner], [*reasons, drawn]
    return move, targets, reasons


def roll_accuracy(battle: Battle, table: Table, user: Fighter, move: Move, needed: int, targets: list[Fighter]) -> int:
    reasons: list[Scene] = []

    def make_roll() -> Roll:
        nonlocal reasons
        roll, reasons = explained_accuracy(battle, user, move, needed, targets)
        return roll

    net = throw(battle, table, make_roll)
    if reasons:
        tell(table, reasons)
    return net


def use_up_marks(user: Fighter, move: Move, landed: bool) -> None:
    """Drop the marks that were good for one roll, before the move's own effects can set them anew."""
    marks = user.marks
    if move.accuracy_attributes:
        for name in ("helped", "aided", "spurred", "sighted"):
            marks.pop(name, None)
    if move.damaging:
        marks.pop("locked_on", None)
        if move.type == "Electric":
            marks.pop("charged", None)
        if landed:
            marks.pop("sure_critical", None)
            marks.pop("cheered", None)


def _after_landing(landed: list[Hit]) -> None:
    hit = landed[-1]
    user, move = hit.user, hit.move
    if move.effects:
        apply_effects(hit, on_user=True)
    if "recharge" in move.keywords and weather_at(hit.battle, user) is not WEATHERS["electric_poles"]:
        # Two round ends, so that it falls due in the next round.
        user.marks["recharging"] = Condition(rounds=2)
    if move.name not in user.landed:
        user.landed += (move.name,)
    if move.uses:
        user.used_up += (move.name,)
    if move.by_hand and any(map(_calls_for_storyteller, landed)):
        hit.table.emit(ByHand(user.id, move.name, move.by_hand))


def _calls_for_storyteller(hit: Hit) -> bool:
    when = hit.move.by_hand_when
    return not when or bool(MEASURES[when].of(hit.battle, hit.user, hit.target))
