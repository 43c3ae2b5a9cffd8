"""Labelled controls in rows, for the setup screen, the settings and the Storyteller's tools."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.style import ACTIVE, EDGE, MUTED, OUTLINE, RAISED, SMALL, TEXT
from game.ui.widgets import Button, button, centred, columns, halo, icon_button

ROW_HEIGHT = 48


@dataclass(slots=True)
class Heading:
    label: str


@dataclass(slots=True)
class Stepper:
    """One of an ordered run of values, with a step down and a step up."""

    label: str
    value: Any
    values: Sequence[Any]
    choose: Callable[[Any], object]
    words: Callable[[Any], str] = str
    tip: str = ""


@dataclass(slots=True)
class Switch:
    """One of a few values, all in sight."""

    label: str
    value: Any
    options: dict[Any, str]
    choose: Callable[[Any], object]
    tip: str = ""


Row = Heading | Stepper | Switch | Button
OFF_ON = {False: "Off", True: "On"}


def draw_rows(canvas: Canvas, rect: FRect, items: Sequence[Row], control_share: float = 0.52) -> None:
    pitch = min(ROW_HEIGHT, rect.height / max(1, len(items)))
    for index, item in enumerate(items):
        row = FRect(rect.x, rect.y + index * pitch, rect.width, pitch - 8)
        if isinstance(item, Heading):
            canvas.text(item.label, (row.x, row.centery + 3), 26, ACTIVE, room=row.width, display=True)
        elif isinstance(item, Button):
            button(canvas, row, item, 24)
        else:
            control = FRect(row.right - row.width * control_share, row.y, row.width * control_share, row.height)
            canvas.text(item.label, row.midleft, SMALL, MUTED, room=control.x - row.x - 8)
            if isinstance(item, Stepper):
                stepper(canvas, control, item)
            else:
                switch(canvas, control, item)


def stepper(canvas: Canvas, rect: FRect, item: Stepper) -> None:
    at = item.values.index(item.value) if item.value in item.values else 0
    counting = isinstance(item.values, range)
    canvas.panel(rect, OUTLINE, "", 9)
    canvas.text(item.words(item.value), rect.center, 24, TEXT, "centre", rect.width - 2 * rect.height - 8, display=True)
    for step, name, x in (
        (-1, "minus" if counting else "back", rect.x),
        (1, "plus" if counting else "next", rect.right),
    ):
        beyond = counting and not 0 <= at + step < len(item.values)
        spec = Button(
            f"{item.label} {'+' if step > 0 else '-'}",
            partial(item.choose, item.values[(at + step) % len(item.values)]),
            tip=item.tip,
            refusal=f"{item.label} goes no {'higher' if step > 0 else 'lower'}." if beyond else None,
        )
        icon_button(canvas, centred((x - step * rect.height / 2, rect.centery), rect.height, rect.height), name, spec)


def switch(canvas: Canvas, rect: FRect, item: Switch) -> None:
    for cell, (value, words) in zip(columns(rect, len(item.options), 4), item.options.items(), strict=True):
        toggle(canvas, cell, value == item.value, Button(words, partial(item.choose, value), tip=item.tip), item.label)


def toggle(canvas: Canvas, rect: FRect, chosen: bool, spec: Button, group: str = "") -> None:
    lit = canvas.hotspot(rect, f"{group}: {spec.label}" if group else spec.label, spec.action, spec.keys, spec.tip)
    canvas.panel(rect, ACTIVE if chosen else RAISED, OUTLINE if chosen else EDGE, 9)
    canvas.text(spec.label, rect.center, SMALL, OUTLINE if chosen else TEXT, "centre", rect.width - 8, display=chosen)
    if lit:
        halo(canvas, rect.inflate(-4, -4), 7)
