"""A tally as a page of plots."""

from functools import partial

from pygame import FRect

from game.ai.percent import percent
from game.content.encounter.loading import Encounter
from game.modes.contest import Contest
from game.modes.unite.state import UniteBattle
from game.play.narration import plural
from game.play.report import side_title
from game.play.simulation import TABLE_TIME_ASSUMPTION, UNFINISHED, Spread, Tally, round_cap
from game.play.tuning.targets import named_targets
from game.ui.art.sprites import look_of, token
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import Pager
from game.ui.overlays.notice import Notice
from game.ui.plots import AXIS_HEIGHT, GAUGE_HEIGHT, Bins, axis, card, gauge, histogram, meter
from game.ui.shell import Shell
from game.ui.style import ACTIONS, ACTIVE, GAP, LOW_HEALTH, MUTED, SIDE_COLOURS, SIDE_SHAPES, SMALL, TEXT
from game.ui.widgets import Button, button, button_row, columns, rows

_TOP_HEIGHT = 232
_LEGEND_WIDTH = 250
_NOTES_HEIGHT = 76
_FAINT_PITCHES = (42, 136)
_MOST_FAINT_COLUMNS = 3
_NO_FIGURE = "…"
_USUALLY = "Usually means in 8 battles out of 10."


def win_rate_block(canvas: Canvas, rect: FRect, tally: Tally, marks: dict[str, int]) -> None:
    """The figure and its interval, beside their gauge."""
    colour = SIDE_COLOURS[tally.sides[0]][0]
    figure = percent(tally.win_rate) if tally.battles else _NO_FIGURE
    canvas.text(figure, (rect.x, rect.y + 36), 76, colour, display=True)
    if tally.battles:
        words = " to ".join(map(percent, tally.interval))
        canvas.text(words, (rect.x, rect.y + 88), SMALL, TEXT)
        tip = f"From {plural(tally.battles, 'battle')}: the true rate is in this range with 95% confidence."
        canvas.hotspot(FRect(rect.x, rect.y, 190, 104), "Interval", tip=tip)
    gauge(canvas, FRect(rect.x + 210, rect.y + 4, rect.width - 210, GAUGE_HEIGHT), tally, colour, marks)


def table_time(tally: Tally) -> str:
    minutes = max(1, round(tally.table_minutes))
    hours, rest = divmod(round(minutes, -1), 60)
    return f"{minutes} min" if minutes < 90 else f"{hours} h {rest} min" if rest else f"{hours} hours"


class BalanceReport:
    def __init__(self, shell: Shell, encounter: Encounter) -> None:
        self.shell, self.battle, self.pictures = shell, encounter.battle, encounter.art.pictures
        self.pager = Pager()

    def draw(self, canvas: Canvas, rect: FRect, tally: Tally) -> None:
        time = FRect(rect.right - 620, rect.y, 620, _TOP_HEIGHT)
        _draw_win_rate(canvas, FRect(rect.x, rect.y, time.x - GAP - rect.x, _TOP_HEIGHT), self.battle, tally)
        _draw_time(canvas, time, tally)
        notes = FRect(rect.x, rect.bottom - _NOTES_HEIGHT, rect.width, _NOTES_HEIGHT)
        middle = FRect(rect.x, time.bottom + GAP, rect.width, notes.y - time.bottom - GAP)
        spread = FRect(middle.x, middle.y, time.x - GAP - middle.x, middle.height)
        faints = FRect(time.x, middle.y, time.width, middle.height)
        if isinstance(self.battle, UniteBattle):
            _draw_scores(canvas, spread, self.battle, tally)
        else:
            if len(tally.party) > 16:  # three columns of names need the wider card
                spread.width, faints = faints.width, FRect(middle.x + faints.width + GAP, *spread[1:])
            _draw_rounds(canvas, spread, tally)
        self._draw_faints(canvas, faints, tally)
        self._draw_notes(canvas, notes, tally)

    def _draw_faints(self, canvas: Canvas, rect: FRect, tally: Tally) -> None:
        battle, unite = self.battle, isinstance(self.battle, UniteBattle)
        room = card(canvas, rect, "Faints", "times a match" if unite else "share of battles")
        deepest = max(1, int(room.height / _FAINT_PITCHES[0]))
        if unite:
            groups = [[key for key in tally.party if battle.fighters[key].side == side] for side in tally.sides]
        else:
            shown = list(tally.party)[self.pager.window(len(tally.party), deepest * _MOST_FAINT_COLUMNS)]
            depth = -(-len(shown) // -(-len(shown) // deepest))
            groups = [shown[first : first + depth] for first in range(0, len(shown), depth)]
            button_row(canvas, FRect(room.x + 110, rect.y + 12, 260, 38), self.pager.buttons())
            self.pager.listen(canvas)
        pitch = min(_FAINT_PITCHES[1], room.height / max(map(len, groups)))
        most = max(1, *map(tally.faints_a_battle, tally.party))
        for group, column in zip(groups, columns(room, len(groups), 28), strict=True):
            for index, key in enumerate(group):
                row, fighter = FRect(column.x, column.y + index * pitch, column.width, pitch), battle.fighters[key]
                size, mean = min(84 if len(groups) == 1 else 60, pitch - 4), tally.faints_a_battle(key)
                picture = token(look_of(fighter.sheet, self.pictures), fighter.side, canvas.px(size), "")
                canvas.image(picture, (row.x + size / 2, row.centery))
                left, y = row.x + size + 10, row.centery - 7
                figure = _NO_FIGURE if not tally.battles else f"{mean:.1f}" if unite else percent(mean)
                taken = canvas.text(figure, (row.right, y), SMALL, TEXT, "right", display=True)
                canvas.text(fighter.name, (left, y), SMALL, TEXT, room=row.right - taken - left - 8)
                bar = FRect(left, y + 15, row.right - left, 8 if pitch < 56 else 12)
                meter(canvas, bar, mean / most, SIDE_COLOURS[fighter.side][0] if unite else LOW_HEALTH)

    def _draw_notes(self, canvas: Canvas, rect: FRect, tally: Tally) -> None:
        first, second = rows(FRect(rect.x, rect.y + 8, rect.width, rect.height - 8), 2, 0)
        canvas.text(_cap(self.battle, tally), first.midleft, SMALL, ACTIVE if tally.capped else MUTED, room=first.width)
        if not tally.by_hand:
            return
        words = f"Left out, because the Storyteller plays them by hand: {', '.join(sorted(tally.by_hand))}."
        if canvas.measure(words) > second.width:
            second.width -= 140
            notice = Notice(self.shell, "Not simulated", words)
            spec = Button(f"All {len(tally.by_hand)}", partial(self.shell.open, notice))
            button(canvas, FRect(second.right + 20, second.y - 8, 120, second.height + 2), spec, SMALL)
        canvas.text(words, second.midleft, SMALL, MUTED, room=second.width, may_be_cut=True)


def _draw_win_rate(canvas: Canvas, rect: FRect, battle: Contest, tally: Tally) -> None:
    room = card(canvas, rect, f"Win rate of {side_title(battle, tally.sides[0])}", "with its 95% interval")
    win_rate_block(
        canvas, room.move(0, 10), tally, {name.title(): mark for name, mark in named_targets(battle).items()}
    )
    others = {"draw": "drawn", UNFINISHED: "unfinished"}
    outcomes = dict(zip(tally.sides, ("won", "lost"), strict=True)) | {k: v for k, v in others.items() if tally.wins[k]}
    if tally.battles:
        counts = " · ".join(f"{tally.wins[key]} {word}" for key, word in outcomes.items())
        canvas.text(counts, (room.x, room.bottom - 20), SMALL, MUTED, room=room.width)


def _draw_time(canvas: Canvas, rect: FRect, tally: Tally) -> None:
    turns = plural(round(tally.turns / (tally.battles or 1)), "turn")
    length = f"{turns} in {f'{tally.rounds.mean:.1f}'.removesuffix('.0')} rounds"
    room = card(canvas, rect, "Table time", length if tally.battles else "")
    figure = f"About {table_time(tally)}" if tally.battles else _NO_FIGURE
    canvas.text(figure, (room.x, room.y + 32), 56, ACTIONS, room=room.width, display=True)
    canvas.paragraph(TABLE_TIME_ASSUMPTION, FRect(room.x, room.bottom - 88, room.width, 88), colour=MUTED)


def _usual(spread: Spread) -> str:
    low, high = spread.percentile(10), spread.percentile(90)
    return "" if not spread else f"usually {low}" if low == high else f"usually {low} to {high}"


def _split_axis(room: FRect) -> tuple[FRect, FRect]:
    plot = FRect(room.x, room.y, room.width, room.height - AXIS_HEIGHT)
    return plot, FRect(room.x, plot.bottom, room.width, AXIS_HEIGHT)


def _draw_rounds(canvas: Canvas, rect: FRect, tally: Tally) -> None:
    plot, foot = _split_axis(card(canvas, rect, "Rounds", _usual(tally.rounds)))
    canvas.hotspot(FRect(rect.right - 260, rect.y + 14, 250, 40), "Rounds", tip=_USUALLY)
    if tally.battles:
        bins = Bins.of([tally.rounds], plot.width)
        histogram(canvas, plot, bins.shares(tally.rounds), ACTIONS)
        axis(canvas, foot, bins)


def _draw_scores(canvas: Canvas, rect: FRect, battle: Contest, tally: Tally) -> None:
    plot, foot = _split_axis(card(canvas, rect, "Final scores", _lead(tally.margins)))
    canvas.hotspot(FRect(rect.right - 260, rect.y + 14, 250, 40), "Scores", tip=_USUALLY)
    if not tally.battles:
        return
    plot.x, plot.width = foot.x, foot.width = plot.x + _LEGEND_WIDTH, plot.width - _LEGEND_WIDTH
    bins = Bins.of(tally.scores, plot.width)
    shares = [bins.shares(scores) for scores in tally.scores]
    for side, scores, own, half in zip(tally.sides, tally.scores, shares, rows(plot, 2, 6), strict=True):
        colour, x, y = SIDE_COLOURS[side][0], half.x - _LEGEND_WIDTH, half.bottom - 88
        canvas.icon(SIDE_SHAPES[side], (x + 12, y), 24, colour)
        canvas.text(
            side_title(battle, side), (x + 32, y), 26, colour, room=_LEGEND_WIDTH - 64, display=True, may_be_cut=True
        )
        canvas.text(f"{scores.mean:.1f} on average", (x, y + 38), SMALL, TEXT)
        canvas.text(_usual(scores), (x, y + 68), SMALL, MUTED)
        histogram(canvas, half, own, colour, max(map(max, shares)))
    axis(canvas, foot, bins)


def _lead(margins: Spread) -> str:
    gaps = Spread()
    for margin, count in margins.items():
        gaps[abs(margin)] += count
    return f"the gap between them is {_usual(gaps)}" if gaps else ""


def _cap(battle: Contest, tally: Tally) -> str:
    if isinstance(battle, UniteBattle):
        return "Every match is played to its last round. A draw is not a win."
    stopped = f"{tally.capped} of these got that far" if tally.capped else "None of these got that far"
    return f"A battle is stopped after {round_cap(battle)} rounds, and is then not a win. {stopped}."
