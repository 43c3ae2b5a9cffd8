"""Under the board: those that come later, in waves or as bosses."""

from functools import partial

from pygame import FRect

from game.play.drafting.crowds import BOSS, Crowd, crowds, newcomers
from game.play.narration import plural
from game.ui.builder.crowd_overlay import crowd_opener, wave_words
from game.ui.builder.pickers import SpeciesPicker
from game.ui.builder.tiles import add_tile, carry, draw_face, target
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Canvas
from game.ui.form import Row
from game.ui.overlays.menu import Menu
from game.ui.style import EDGE, GAP, MUTED, PANEL, REACHABLE, SMALL, TEXT
from game.ui.widgets import Button, button, halo

_CHIP = 262
_ADD = 120


def draw_strip(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    right = rect.right
    if bench.is_star:
        width = _CHIP - 40 if bench.cast.of(BOSS) else _ADD
        cell = FRect(right - width, rect.y, width, rect.height)
        if bench.cast.of(BOSS):
            _draw_chip(canvas, bench, cell, BOSS)
        else:
            add_tile(canvas, bench, cell, BOSS, "Boss")
        right = cell.x - GAP
    later, x = _later(bench), rect.x
    fits = int((right - x - _ADD) / (_CHIP + 8))
    shown = later if len(later) <= fits else later[: max(0, int((right - x - 2 * _ADD - 8) / (_CHIP + 8)))]
    for crowd in shown:
        _draw_chip(canvas, bench, FRect(x, rect.y, _CHIP, rect.height), crowd)
        x += _CHIP + 8
    if len(shown) < len(later):
        menu = Menu(bench.shell, "Waves", lambda: [_rows(bench)])
        button(
            canvas,
            FRect(x + 2, rect.y + 2, _ADD - 4, rect.height - 4),
            Button(f"All {len(later)}", partial(bench.shell.open, menu)),
        )
        x += _ADD + 8
    wave = newcomers(bench.data, "wave")
    add_tile(canvas, bench, FRect(x, rect.y, _ADD, rect.height), wave, "Wave", partial(_new_wave, bench, wave))


def _new_wave(bench: Workbench, wave: Crowd) -> None:
    """Once it has somebody, its own page asks when and where it comes."""
    bench.shell.open(
        SpeciesPicker(bench.shell, bench.cast.dex, "Who comes in the wave?", partial(_begin_wave, bench, wave))
    )


def _begin_wave(bench: Workbench, wave: Crowd, species: str) -> None:
    bench.place(wave, None, species)
    crowd_opener(bench, wave)()


def _later(bench: Workbench) -> list[Crowd]:
    """The waves; and any wilds whose zone the map lacks, which could not be reached otherwise."""
    on_map = set(map(bench.review.zone_crowd, board[0].zones)) if (board := bench.review.board) else set()
    return [
        crowd for crowd in crowds(bench.data) if crowd.kind == "wave" or (crowd.kind == "zone" and crowd not in on_map)
    ]


def _words(bench: Workbench, crowd: Crowd) -> tuple[str, str]:
    members = bench.cast.of(crowd)
    who = members[0].name if len(members) == 1 else plural(len(members), "Pokémon", "Pokémon")
    return wave_words(bench, crowd.key) if crowd.kind == "wave" else (bench.review.title_of(crowd), who)


def _rows(bench: Workbench) -> list[Row]:
    return [Button(": ".join(_words(bench, crowd)), crowd_opener(bench, crowd)) for crowd in _later(bench)]


def _draw_chip(canvas: Canvas, bench: Workbench, rect: FRect, crowd: Crowd) -> None:
    members, (first, second) = bench.cast.of(crowd), _words(bench, crowd)
    tip = f"{first}, {second}: {', '.join(one.name for one in members[:8])}."
    lit = target(canvas, bench, rect, crowd, bench.review.title_of(crowd), crowd_opener(bench, crowd), tip)
    canvas.panel(rect, PANEL, REACHABLE if bench.hand else EDGE, 11)
    if members:
        carry(canvas, bench, members[-1])
        draw_face(canvas, bench, (rect.x + 32, rect.centery), 52, members[-1])
    second += f" · ×{len(members)}" * (crowd.kind == "wave" and len(members) > 1)
    room = rect.width - 68
    canvas.text(first, (rect.x + 62, rect.centery - 14), SMALL, TEXT, room=room, display=True, may_be_cut=True)
    canvas.text(second, (rect.x + 62, rect.centery + 14), SMALL, MUTED, room=room, may_be_cut=True)
    if lit:
        halo(canvas, rect, 11)
