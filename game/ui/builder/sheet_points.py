"""A sheet's attributes and skills, as rows of pips under their rank's budget."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.builds import budgets
from game.rules.editions import edition_of
from game.rules.sheet import ATTRIBUTES, SKILLS, SOCIAL_ATTRIBUTES, SOCIAL_LIMIT, Sheet, Species
from game.ui.canvas import Canvas
from game.ui.style import ACTIONS, ACTIVE, EDGE, HEALTH, LOW_HEALTH, MUTED, OUTLINE, SMALL, TEXT
from game.ui.widgets import Button, icon_button

SetScore = Callable[[str, int], object]
_LINES = len(SKILLS) + 1
_HIGHEST = 12  # that a file may hold


def draw_budget(canvas: Canvas, rect: FRect, title: str, spent: int, allowed: int, unit: str = " points") -> None:
    left = allowed - spent
    colour = LOW_HEALTH if left < 0 else ACTIONS if left else HEALTH
    words = f"{spent} of {allowed}{unit}" + (f", {left} left" if left > 0 else f", {-left} over" if left else "")
    canvas.text(title, rect.midleft, 26, ACTIVE, display=True)
    canvas.text(words, rect.midright, SMALL, colour, "right")


def draw_attributes(canvas: Canvas, rect: FRect, species: Species, sheet: Sheet, choose: SetScore) -> None:
    lines, values, rank = _lines(rect), sheet.attributes, sheet.rank
    points = budgets(species, sheet)
    draw_budget(canvas, lines[0], "Attributes", *points["attribute"])
    for name, line in zip(ATTRIBUTES, lines[1:], strict=False):
        _draw_score(
            canvas,
            line,
            name,
            values[name],
            range(species.base[name], species.limits[name] + rank.over_limit + 1),
            choose,
        )
    draw_budget(canvas, lines[7], "Social", *points["social"])
    for name, line in zip(SOCIAL_ATTRIBUTES, lines[8:], strict=True):
        _draw_score(canvas, line, name, values[name], range(1, SOCIAL_LIMIT + 1), choose)


def draw_skills(canvas: Canvas, rect: FRect, species: Species, sheet: Sheet, choose: SetScore) -> None:
    head, *lines = _lines(rect)
    draw_budget(canvas, head, "Skills", *budgets(species, sheet)["skill"])
    for name, line in zip(SKILLS, lines, strict=True):
        called = edition_of(sheet.rank).skill_name(name)
        _draw_score(canvas, line, name, sheet.skills[name], range(sheet.rank.skill_limit + 1), choose, called)


def _lines(rect: FRect) -> list[FRect]:
    pitch = rect.height / _LINES
    return [FRect(rect.x, rect.y + index * pitch, rect.width, min(44, pitch - 6)) for index in range(_LINES)]


def _draw_score(
    canvas: Canvas, rect: FRect, name: str, value: int, legal: range, choose: SetScore, called: str = ""
) -> None:
    """Pips that it was born with are pale, bought ones gold, and those past its limit red."""
    label, side = (called or name).title(), min(40, rect.height)
    canvas.text(label, rect.midleft, SMALL, MUTED)
    minus = FRect(rect.right - 2 * side - 34, rect.centery - side / 2, side, side)
    count = max(value, legal[-1])
    pitch = min(22, (minus.x - rect.x - 134) / count)
    for pip in range(1, count + 1):
        fill = OUTLINE if pip > value else LOW_HEALTH if pip > legal[-1] else ACTIVE if pip > legal[0] else MUTED
        canvas.icon(
            "circle",
            (rect.x + 130 + pitch * (pip - 0.5), rect.centery),
            min(19, pitch + 1),
            fill,
            EDGE if pip > value else OUTLINE,
        )
    canvas.text(str(value), (minus.right + 17, rect.centery), 24, TEXT, "centre", display=True)
    for icon, cell, step, at_end in (
        ("minus", minus, -1, value <= min(1, legal[0])),
        ("plus", minus.move_to(right=rect.right), 1, value >= _HIGHEST),
    ):
        refusal = f"{label} goes no {'higher' if step > 0 else 'lower'}." if at_end else None
        icon_button(
            canvas,
            cell,
            icon,
            Button(f"{label} {'+' if step > 0 else '-'}", partial(choose, name, value + step), refusal=refusal),
        )
