"""The dice of the last action, with their sum in words; and the last lines of the log."""

from pygame import FRect

from game.modes.contest import Contest
from game.play.dice_cup import counts
from game.play.narration import roll_sum, roll_title
from game.rules.events import Rolled
from game.rules.questions import FACE_ROLLS
from game.ui.art import shapes
from game.ui.canvas import Action, Canvas
from game.ui.style import ACTIVE, FELT, FELT_EDGE, MUTED, SIDE_COLOURS, SIDE_SHAPES, SMALL, TEXT
from game.ui.table.stage import Stage
from game.ui.widgets import halo, rows

_TITLE = "#c4ecec"
_EMPTY = "The dice land here. A 4, 5 or 6 is a success."
_TUMBLING = 0.6  # of the roll's time; the successes light after it


def _shown_rolls(stage: Stage) -> list[tuple[Rolled, Contest]]:
    """The accuracy roll, and the one that best tells what came of it."""
    first, *rest = stage.rolls
    telling = [pair for pair in rest if pair[0].roll.kind != "chance" or pair[0].successes] or rest
    return [first, *telling[-1:]]


def _settledness(canvas: Canvas, stage: Stage, event: Rolled, still: bool) -> float:
    return (
        stage.beat.progress(canvas.now) if stage.beat and stage.beat.event is event and event.faces and not still else 1
    )


def _draw_dice(canvas: Canvas, rect: FRect, event: Rolled, progress: float) -> None:
    faces = (
        sorted(event.faces, reverse=True) or [event.successes if event.roll.kind in FACE_ROLLS else 0] * event.roll.dice
    )
    pitch = min(rect.height, rect.width / len(faces))
    size = max(pitch * 1.06, min(rect.height, 30))
    for index, face in enumerate(faces):
        lit = counts(event.roll, face) if face else index < event.successes
        angle, lift = (index * 7 + face * 5) % 13 - 6, 0.0
        if progress < _TUMBLING:
            spin = int(progress * 14) + index * 3
            face, lit, angle, lift = 1 + spin * 5 % 6, False, spin * 30 % 90, abs(spin % 4 - 2) * size * 0.06
        at = (rect.x + pitch * (index + 0.5), rect.centery - lift)
        canvas.image(shapes.die(face, canvas.px(size), lit or event.roll.kind in FACE_ROLLS, angle), at)


def draw_wide_tray(canvas: Canvas, rect: FRect, stage: Stage, still: bool) -> None:
    canvas.panel(rect, FELT, FELT_EDGE, outlined=True)
    if not stage.rolls:
        canvas.text(_EMPTY, rect.center, 24, _TITLE, "centre", rect.width - 20)
        return
    shown = _shown_rolls(stage)
    inner = rect.inflate(-20, -8)
    dice_width = min(inner.width * 0.36, max(pair[0].roll.dice for pair in shown) * (64 if len(shown) == 1 else 42))
    for (event, battle), row in zip(shown, rows(inner, len(shown), 0), strict=True):
        progress = _settledness(canvas, stage, event, still)
        height = min(64, row.height)
        _draw_dice(canvas, FRect(row.x, row.centery - height / 2, dice_width, height), event, progress)
        x, words = row.x + dice_width + 14, roll_sum(event) if progress >= _TUMBLING else ""
        if len(shown) == 1:
            canvas.text(roll_title(event, battle), (x, row.centery - 19), SMALL, _TITLE, room=row.right - x)
            canvas.text(words, (x, row.centery + 16), 30, ACTIVE, room=row.right - x, display=True)
        else:
            x += canvas.text(f"{event.roll.kind.title()}:", (x, row.centery), SMALL, _TITLE) + 8
            canvas.text(words, (x, row.centery), 26, ACTIVE, room=row.right - x, display=True)


def draw_tall_tray(canvas: Canvas, rect: FRect, stage: Stage, still: bool) -> None:
    canvas.panel(rect, FELT, FELT_EDGE, outlined=True)
    inner = rect.inflate(-16, -12)
    if not stage.rolls:
        canvas.paragraph(_EMPTY, inner.inflate(-16, 0).move(0, inner.height / 2 - 44), colour=_TITLE, align="centre")
        return
    (event, battle), *rest = _shown_rolls(stage)[: 2 if inner.height > 200 else 1]
    progress = _settledness(canvas, stage, event, still)
    canvas.text(battle.fighters[event.who].name, (inner.centerx, inner.y + 14), SMALL, _TITLE, "centre", inner.width)
    width = min(inner.width, 46 * event.roll.dice)
    _draw_dice(canvas, FRect(inner.centerx - width / 2, inner.y + 30, width, 46), event, progress)
    words = FRect(inner.x, inner.y + 78, inner.width, inner.height - 78 - 62 * bool(rest))
    if progress >= _TUMBLING:
        canvas.paragraph(roll_sum(event), words, colour=ACTIVE, align="centre")
    for after, _ in rest:
        progress = _settledness(canvas, stage, after, still)
        width = min(inner.width, 34 * after.roll.dice)
        _draw_dice(canvas, FRect(inner.centerx - width / 2, inner.bottom - 62, width, 34), after, progress)
        if progress >= _TUMBLING:
            sum_ = f"{after.roll.kind.title()}: {after.roll.net(after.successes)}"
            sum_ += f" of {after.roll.needed}" if after.roll.needed else ""
            canvas.text(sum_, (inner.centerx, inner.bottom - 13), SMALL, TEXT, "centre", inner.width)


def draw_log(canvas: Canvas, rect: FRect, stage: Stage, lines: int, open_log: Action) -> None:
    canvas.panel(rect, outlined=True)
    if canvas.hotspot(rect, "Log", open_log, ("l",), "The whole log (L)"):
        halo(canvas, rect)
    recent = list(stage.log)[-lines:]
    for index, ((side, words), row) in enumerate(zip(recent, rows(rect.inflate(-24, -8), lines, 0), strict=False)):
        if side:
            canvas.icon(SIDE_SHAPES[side], (row.x + 9, row.centery), 20, SIDE_COLOURS[side][0])
        canvas.text(
            words,
            (row.x + 28, row.centery),
            SMALL,
            TEXT if index == len(recent) - 1 else MUTED,
            room=row.width - 28,
            may_be_cut=True,
        )
