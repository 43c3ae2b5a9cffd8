"""The right column: the simulated win rate, and the loader's faults and advice."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ai.percent import percent
from game.modes.contest import Contest
from game.play.drafting.review import Remark
from game.play.narration import plural
from game.play.simulation import Tally
from game.play.tuning.targets import named_targets
from game.ui.builder.sheet_editor import SheetEditor
from game.ui.builder.workbench import Workbench
from game.ui.canvas import LINE_HEIGHT, Canvas
from game.ui.overlays.balance_report import table_time
from game.ui.overlays.notice import Notice
from game.ui.overlays.tuning import as_sentence
from game.ui.style import ACTIONS, ACTIVE, HEALTH, LOW_HEALTH, MUTED, OUTLINE, RAISED, SMALL, TEXT
from game.ui.widgets import Button, button, centred, halo

WIN_RATE_HEIGHT = 236
_COLOURS = {"step": ACTIONS, "fault": LOW_HEALTH, "advice": TEXT}
_MARKS = {"step": ("next", ACTIONS), "fault": ("struck", LOW_HEALTH), "advice": ("burst", ACTIVE)}
_ALL_WELL = (
    "Every build is legal, and the badges follow the advice.\n\n"
    "To adjust it, drag Pokémon about, or press one to edit it. The win rate follows."
)
_BEYOND = 0.2  # below the hard target, a fight is brutal
_SURE = 0.98
_ENOUGH_TO_JUDGE = 60
_ENOUGH = 20  # battles, before a figure is worth showing


def judgement(battle: Contest, rate: float) -> tuple[str, str]:
    """The nearest of the tuner's names for this win rate, and its colour."""
    targets = {name: percents / 100 for name, percents in named_targets(battle).items()}
    if rate >= _SURE or rate < targets["hard"] - _BEYOND:
        return ("A walkover", ACTIONS) if rate >= _SURE else ("Brutal", LOW_HEALTH)
    name = min(targets, key=lambda name: abs(targets[name] - rate))
    return name.title(), {"easy": ACTIONS, "fair": HEALTH, "hard": "#ff9a3d"}[name]


def draw_win_rate(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    forecast, encounter = bench.forecast, bench.review.encounter
    canvas.text("The party wins", (rect.x, rect.y + 21), 30, ACTIVE, display=True)
    tally = forecast.tally if encounter else None
    shown = tally if tally and tally.battles >= _ENOUGH else None
    if encounter and forecast.refusal:
        canvas.paragraph("Only you can judge this victory, so it has no win rate.", rect.move(0, 50), SMALL, MUTED)
        canvas.hotspot(rect, "No win rate", tip=as_sentence(forecast.refusal))
        return
    word, colour = judgement(encounter.battle, shown.win_rate) if encounter and shown else ("", MUTED)
    canvas.text(percent(shown.win_rate) if shown else "?", (rect.x, rect.y + 84), 72, colour, display=True)
    word = word if shown and shown.battles >= _ENOUGH_TO_JUDGE else ""
    canvas.text(word, (rect.right, rect.y + 88), 36, colour, "right", rect.width - 190, display=True)
    track = FRect(rect.x, rect.y + 132, rect.width, 16)
    canvas.panel(track, OUTLINE, RAISED, 8)
    if shown:
        low, high = (track.x + track.width * end for end in shown.interval)
        canvas.panel(FRect(low, track.y + 2, max(6, high - low), 12), colour, "", 6)
        canvas.panel(centred((track.x + track.width * shown.win_rate, track.centery), 10, 26), TEXT, OUTLINE, 5)
    for index, words in enumerate(_footnotes(bench, shown) if encounter else ["Shown once it can be played."]):
        canvas.text(words, (rect.x, rect.y + 174 + 30 * index), SMALL, MUTED, room=rect.width)


def _footnotes(bench: Workbench, tally: Tally | None) -> list[str]:
    simulation = bench.forecast.simulation
    if simulation and simulation.error:
        return ["The simulation failed."]
    if tally is None:
        return ["Simulating…"]
    low, high = map(percent, tally.interval)
    return [f"{low} to {high}, {plural(tally.battles, 'battle')}", f"About {table_time(tally)} to play"]


def draw_remarks(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    remarks = bench.review.remarks
    heading = {"step": "Next", "fault": "To mend", "advice": "Advice"}[remarks[0].kind if remarks else "advice"]
    canvas.text(heading, (rect.x, rect.y + 18), 30, ACTIVE, display=True)
    y = rect.y + 46
    if not remarks:
        canvas.paragraph(_ALL_WELL, FRect(rect.x, y, rect.width, rect.bottom - y), SMALL, MUTED)
    for index, remark in enumerate(remarks):
        height = len(canvas.lines(remark.words, rect.width - 32)) * SMALL * LINE_HEIGHT
        if y + height > rect.bottom - 50 * (index < len(remarks) - 1):
            notice = Notice(bench.shell, heading, [(one.words, _COLOURS[one.kind]) for one in remarks])
            if index == 0:
                lines = canvas.lines(remark.words, rect.width - 32)[
                    : int((rect.bottom - 90 - y) / (SMALL * LINE_HEIGHT))
                ]
                start = replace(remark, words=" ".join(lines) + " …")
                _draw_remark(canvas, bench, FRect(rect.x, y, rect.width, rect.bottom - 50 - y), start)
            more = Button(
                f"Read all {len(remarks)}" if remarks[1:] else "Read it all", partial(bench.shell.open, notice)
            )
            button(canvas, FRect(rect.x, rect.bottom - 42, rect.width, 42), more, 24)
            break
        _draw_remark(canvas, bench, FRect(rect.x, y, rect.width, height), remark)
        y += height + 12


def _draw_remark(canvas: Canvas, bench: Workbench, rect: FRect, remark: Remark) -> None:
    shape, colour = _MARKS[remark.kind]
    canvas.icon(shape, (rect.x + 11, rect.y + 15), 22, colour)
    canvas.paragraph(
        remark.words, FRect(rect.x + 32, rect.y, rect.width - 32, rect.height), SMALL, _COLOURS[remark.kind]
    )
    if remark.slot and canvas.hotspot(rect, remark.words, partial(bench.shell.open, SheetEditor(bench, remark.slot))):
        halo(canvas, rect, 6)
