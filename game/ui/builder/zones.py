"""A Unite Battle's map, with the wilds that start on it."""

from pygame import FRect

from game.modes.zone_map import Zone
from game.ui.builder.crowd_overlay import crowd_opener
from game.ui.builder.tiles import carry, draw_face, opener, target
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Canvas, Point
from game.ui.scenes.previews import draw_quiet_backdrop
from game.ui.style import MUTED, OUTLINE, REACHABLE, SIDE_COLOURS, SIDE_SHAPES, SMALL, TEXT
from game.ui.table.backgrounds import Projection, draw_map
from game.ui.widgets import centred, halo, numbered

_PAD = 72


def _projection(bench: Workbench, rect: FRect) -> Projection:
    assert bench.review.board
    return Projection(bench.review.board[0], rect.inflate(-30, -24))


def draw_unite_backdrop(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    if board := bench.review.board:
        draw_map(canvas, *board, _projection(bench, rect), "", False)
    else:
        draw_quiet_backdrop(canvas)


def draw_unite_zones(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    if (board := bench.review.board) is None:
        canvas.text("The map cannot be read. Choose one under Rules.", rect.center, 28, TEXT, "centre", rim=OUTLINE)
        return
    project = _projection(bench, rect)
    for zone in board[0].zones.values():
        _draw_zone(canvas, bench, project(zone.centre), zone)


def _draw_zone(canvas: Canvas, bench: Workbench, centre: Point, zone: Zone) -> None:
    crowd = bench.review.zone_crowd(zone.id)
    wilds, pad = bench.cast.of(crowd), centred(centre, _PAD, _PAD)
    names = ", ".join(f"{one.name} ({one.recruit.badge})" for one in wilds[:8])
    action = crowd_opener(bench, crowd) if wilds else opener(bench, crowd)
    lit = target(canvas, bench, pad, crowd, zone.label, action, f"{zone.label}: {names or 'press to add a wild'}.")
    if wilds:
        carry(canvas, bench, wilds[-1])
        draw_face(canvas, bench, centre, _PAD, wilds[-1])
        numbered(
            canvas, "hexagon", (pad.right - 10, pad.bottom - 12), wilds[-1].recruit.badge, SIDE_COLOURS["wild"][0], 32
        )
        if wilds[1:]:
            canvas.text(
                f"+{len(wilds) - 1}", (pad.right - 8, pad.y + 8), SMALL, TEXT, "centre", display=True, rim=OUTLINE
            )
    else:
        owner = zone.goal or zone.start
        rim = REACHABLE if bench.hand else SIDE_COLOURS[owner][0] if owner else MUTED
        canvas.icon(SIDE_SHAPES[owner] if owner else "hexagon", centre, 52, OUTLINE + "c0", rim)
        canvas.icon("star" if owner else "plus", centre, 22, rim, "")
    if lit:
        halo(canvas, pad, 24)
