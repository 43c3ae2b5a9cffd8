"""The strip along the bottom: whose decision it is, its cards, and the buttons."""

from functools import partial

from pygame import FRect

from game.ai.odds import raw_needed
from game.play.narration import plural
from game.rules.questions import FACE_ROLLS, Roll
from game.ui.art.sprites import token
from game.ui.canvas import Canvas
from game.ui.style import ACTIVE, EDGE, FELT, FELT_EDGE, GAP, MUTED, OUTLINE, PANEL, RAISED, SMALL, TEXT
from game.ui.table.cards import draw_cards
from game.ui.table.prompts import Prompt
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button, button, columns, halo, rows

DOCK_HEIGHT = 136
_WHO_WIDTH = 290
_BUTTONS_WIDTH = 312


def dock_parts(rect: FRect) -> tuple[FRect, FRect, FRect]:
    who = FRect(rect.x, rect.y, _WHO_WIDTH, rect.height)
    buttons = FRect(rect.right - _BUTTONS_WIDTH, rect.y, _BUTTONS_WIDTH, rect.height)
    return who, FRect(who.right + GAP, rect.y, buttons.x - who.right - 2 * GAP, rect.height), buttons


def draw_dock(canvas: Canvas, rect: FRect, sitting: Sitting, prompt: Prompt, always: list[Button]) -> None:
    """The prompt's own buttons take the first column, and those that are always there the second."""
    who, middle, side = dock_parts(rect)
    _draw_who(canvas, who, sitting, prompt)
    first, second = columns(side, 2, 10)
    first.width += 14
    second.x, second.width = second.x + 14, second.width - 14
    own = [*[*prompt.buttons, None, None][:2], prompt.more] if prompt.more else prompt.buttons
    for column, specs in ((first, own), (second, always)):
        for cell, spec in zip(rows(column, 3, 10), specs, strict=False):
            if spec:
                button(canvas, cell, spec, 24)
    if prompt.roll:
        _draw_roll_entry(canvas, middle, sitting, prompt.roll)
    elif prompt.cards:
        draw_cards(canvas, middle, prompt.cards)
    else:
        canvas.panel(middle, PANEL + "e6", outlined=True)
        room = middle.width - 60
        if prompt.primary:
            button(canvas, FRect(middle.right - 350, middle.centery - 36, 326, 72), prompt.primary, 32)
            room -= 350
        lines = min(3, len(canvas.lines(prompt.message, room, 26)))
        canvas.paragraph(
            prompt.message, FRect(middle.x + 30, middle.centery - lines * 16.9, room, 102), 26, MUTED, "centre"
        )


def _draw_who(canvas: Canvas, rect: FRect, sitting: Sitting, prompt: Prompt) -> None:
    deciding = bool(prompt.cards or prompt.roll or prompt.walks or prompt.primary)
    canvas.panel(rect, PANEL, ACTIVE if deciding else EDGE, line=4 if deciding else 2, outlined=True)
    room = rect.width - 24
    if prompt.actor is None:
        canvas.text(
            prompt.heading,
            (rect.centerx, rect.centery - 16 * bool(prompt.subline)),
            32,
            ACTIVE,
            "centre",
            room,
            display=True,
        )
        canvas.text(prompt.subline, (rect.centerx, rect.centery + 24), SMALL, MUTED, "centre", room)
        return
    canvas.text(prompt.heading, (rect.centerx, rect.y + 24), 24, ACTIVE, "centre", room, display=True)
    name_width = min(room - 64, canvas.measure(prompt.actor.name, 32, True))
    left = rect.centerx - (name_width + 64) / 2
    canvas.image(token(sitting.look(prompt.actor), prompt.actor.side, canvas.px(56), ""), (left + 28, rect.centery))
    canvas.text(prompt.actor.name, (left + 64, rect.centery), 32, TEXT, room=name_width + 1, display=True)
    canvas.text(prompt.subline, (rect.centerx, rect.bottom - 23), SMALL, MUTED, "centre", room)


def roll_instruction(roll: Roll) -> str:
    if roll.kind in FACE_ROLLS:
        return f"Roll 1 die for {roll.about}. What does it show?"
    dice = plural(roll.dice, "die", "dice")
    if roll.kind == "chance":
        return f"Chance: {dice}. How many sixes?"
    need = "" if roll.needed is None else f", need {raw_needed(roll)}"
    again = f" Reroll {plural(roll.rerolls, 'failure')}." if roll.rerolls else ""
    return f"{roll.kind.title()}: {dice}{need}.{again} How many show 4, 5 or 6?"


def _draw_roll_entry(canvas: Canvas, rect: FRect, sitting: Sitting, roll: Roll) -> None:
    canvas.panel(rect, FELT, FELT_EDGE, outlined=True)
    canvas.text(
        roll_instruction(roll), (rect.centerx, rect.y + 32), 32, ACTIVE, "centre", rect.width - 30, display=True
    )
    for digit in range(10):
        if digit not in roll.answers:
            why = (
                f"A die cannot show {digit}."
                if roll.kind in FACE_ROLLS
                else f"Only {roll.dice} can be rolled, not {digit}."
            )
            canvas.shortcut(str(digit), partial(sitting.answer, digit), str(digit), refusal=why)
    width = min(rect.width - 24, 76 * len(roll.answers))
    strip = FRect(rect.centerx - width / 2, rect.y + 62, width, rect.height - 74)
    for value, cell in zip(
        roll.answers, columns(strip, len(roll.answers), 8 if len(roll.answers) < 20 else 3), strict=True
    ):
        keys = (str(value),) if value < 10 else (f"shift+{value - 10}",) if value < 20 else ()
        tip = f"Shift+{value - 10}" if 10 <= value < 20 else ""
        lit = canvas.hotspot(cell, str(value), partial(sitting.answer, value), keys, tip)
        enough = roll.needed is not None and roll.net(value) >= roll.needed
        canvas.panel(cell, ACTIVE if enough else RAISED, OUTLINE if enough else EDGE, 12, 3)
        canvas.text(
            str(value), cell.center, 36, OUTLINE if enough else TEXT, "centre", max(30, cell.width - 4), display=True
        )
        if lit:
            halo(canvas, cell, 12)
