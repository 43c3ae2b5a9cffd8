"""A Pokémon's condition at a glance: HP, actions, hit marks and ailments."""

from pygame import FRect

from game.modes.contest import Contest
from game.rules.ailments import AILMENTS
from game.rules.badge import requirement
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.marks import LABELS
from game.rules.stats import CHANGEABLE, change, is_changed, pain
from game.ui.canvas import Canvas, Point
from game.ui.glossary import AILMENT_RULES, explain
from game.ui.style import (
    ACTIONS,
    AILMENT_COLOURS,
    EDGE,
    HEALTH,
    LOW_HEALTH,
    MUTED,
    OUTLINE,
    SIDE_COLOURS,
    SIDE_SHAPES,
    SMALL,
    TEXT,
)
from game.ui.table.viewpoint import Viewpoint
from game.ui.widgets import chip, columns, numbered

_MOST_HP_PIPS = 9
_MOST_HIT_MARKS = 5
_MARK = 21
_HALTING = ("sleep", "frozen", "flinch")  # shown first, since there may be room for only one
_SHORT_STATS = {"special_defense": "Sp.Def", "special": "Spec"}


def draw_health(canvas: Canvas, rect: FRect, fighter: Fighter, view: Viewpoint, *, of_max: bool = True) -> None:
    most = fighter.sheet.max_hp
    colour = LOW_HEALTH if fighter.hp <= most // 2 else HEALTH
    if view.conceals(fighter):
        words = "Unhurt" if fighter.hp == most else "Hurt" if colour == HEALTH else "Badly hurt"
        canvas.text(words, rect.midleft, SMALL, colour, room=rect.width)
        return
    figure = f"{fighter.hp}/{most}" if of_max else str(fighter.hp)
    canvas.text(figure, rect.midright, SMALL, TEXT, "right")
    meter = FRect(
        rect.x, rect.centery - 10, rect.width - canvas.measure(f"{most}/{most}" if of_max else str(most)) - 8, 20
    )
    if most <= _MOST_HP_PIPS and meter.width >= 9 * most:
        meter.width = min(meter.width, 21 * most)
        for index, pip in enumerate(columns(meter, most, 3)):
            canvas.panel(pip, colour if index < fighter.hp else OUTLINE, "" if index < fighter.hp else EDGE, 4)
    else:
        canvas.panel(meter, OUTLINE, EDGE, 6)
        if fighter.hp:
            canvas.panel(FRect(meter.x, meter.y, max(8, meter.width * fighter.hp / most), meter.height), colour, "", 6)


def draw_actions(canvas: Canvas, left: Point, fighter: Fighter, pitch: float = 17) -> float:
    for index in range(MAX_ACTIONS):
        spare = fighter.ready and index < MAX_ACTIONS - fighter.actions
        canvas.icon(
            "next",
            (left[0] + pitch * (index + 0.5), left[1]),
            pitch + 3,
            ACTIONS if spare else "",
            "" if spare else EDGE,
            10,
        )
    return pitch * MAX_ACTIONS


def draw_actions_in_brief(canvas: Canvas, left: Point, fighter: Fighter) -> float:
    canvas.icon("next", (left[0] + 7, left[1]), 17, ACTIONS, "")
    spare = MAX_ACTIONS - fighter.actions if fighter.ready else 0
    return 16 + canvas.text(str(spare), (left[0] + 16, left[1]), SMALL, ACTIONS)


def next_need(battle: Contest, fighter: Fighter) -> str:
    """What its next attack needs: its rung of the ladder, or the badge of the foe in front of it."""
    if not fighter.ready:
        return "waits"
    if fighter.actions >= MAX_ACTIONS:
        return "spent"
    needs = [requirement(fighter, foe, fighter.actions + 1) for foe in battle.foes(fighter)]
    return f"needs {needs[0] if len(set(needs)) == 1 else fighter.actions + 1}"


def draw_hit_marks(canvas: Canvas, right: Point, battle: Contest, fighter: Fighter) -> float:
    """One mark for each hit that it can take, and a skull for the one that it cannot."""
    limit = battle.rules.hit_limit
    canvas.icon("skull", (right[0] - _MARK / 2, right[1]), _MARK, LOW_HEALTH if fighter.hits > limit else MUTED)
    if limit >= _MOST_HIT_MARKS:
        return _MARK + 4 + canvas.text(f"{fighter.hits}/{limit + 1}", (right[0] - _MARK - 4, right[1]), align="right")
    for index in range(limit):
        at = (right[0] - _MARK * (limit - index + 0.5), right[1])
        if index < fighter.hits:
            canvas.icon("struck", at, _MARK - 1, LOW_HEALTH)
        else:
            canvas.icon("circle", at, _MARK - 1, OUTLINE, MUTED, 9)
    return _MARK * (limit + 1)


def draw_emblem(canvas: Canvas, centre: Point, fighter: Fighter, size: float = 38) -> None:
    if fighter.badge:
        numbered(canvas, "hexagon", centre, fighter.badge, SIDE_COLOURS[fighter.side][0], size)
    else:
        canvas.icon(SIDE_SHAPES[fighter.side], centre, size * 0.72, SIDE_COLOURS[fighter.side][0])


def statuses(fighter: Fighter) -> list[tuple[str, str]]:
    """Its ailments, marks and stat changes, each with a colour."""
    labels = AILMENTS | {"bad_poison": "Bad poison"}
    held = sorted((name for name in labels if name in fighter.ailments), key=lambda name: name not in _HALTING)
    found = [(labels[name], AILMENT_COLOURS.get(name, MUTED)) for name in held]
    found += [(LABELS[name], ACTIONS) for name in fighter.marks if name in LABELS]
    for stat in CHANGEABLE if is_changed(fighter) else ():
        if amount := change(fighter, stat):
            found.append(
                (f"{_SHORT_STATS.get(stat, stat[:3].title())} {amount:+}", HEALTH if amount > 0 else LOW_HEALTH)
            )
    return found


def draw_statuses(canvas: Canvas, right: Point, room: float, fighter: Fighter) -> None:
    """As many as fit, from the right; the rest are counted."""
    found, x = statuses(fighter), right[0]
    for index, (label, colour) in enumerate(found):
        more = 56 if index < len(found) - 1 else 0
        if right[0] - x + canvas.measure(label) + 20 + more > room:
            chip(canvas, f"+{len(found) - index}", (x, right[1]), colour, anchor=1)
            return
        x = chip(canvas, label, (x, right[1]), colour, anchor=1).left - 4


def fighter_tip(fighter: Fighter) -> str:
    species = "" if fighter.name == fighter.sheet.species else f"{fighter.sheet.species}, "
    lines = [
        f"{fighter.name}: {species}{' and '.join(fighter.types)}, {fighter.sheet.rank.name}. Pick it for its sheet."
    ]
    edition = fighter.sheet.rank.edition
    lines += [f"{AILMENTS[name]}: {rule}" for name, rule in AILMENT_RULES[edition].items() if name in fighter.ailments]
    if others := [label for label, _ in statuses(fighter)[len(fighter.ailments) :]]:
        lines.append(", ".join(others))
    terms = ("Badge", "Hit marks") if fighter.badge else ("Ladder",)
    return "\n".join([*lines, explain(edition, *terms, *(["Pain"] if fighter.hp and pain(fighter) else []))])
