"""The lanes of a Star Battle, with the dice and the log beneath them."""

from dataclasses import dataclass

from pygame import FRect

from game.modes.star.boss import BossBattle
from game.modes.star.state import StarBattle
from game.rules.battle import EVERYWHERE
from game.rules.fighter import Fighter
from game.ui.art import shapes
from game.ui.art.sprites import resized, standing, token
from game.ui.canvas import Point
from game.ui.style import ACTIONS, ACTIVE, EDGE, GAP, MUTED, OUTLINE, PANEL, REACHABLE, SIDE_COLOURS, SMALL, TEXT
from game.ui.table.backgrounds import draw_lanes
from game.ui.table.board import Board
from game.ui.table.dice_tray import draw_log, draw_wide_tray
from game.ui.table.motion import Spot
from game.ui.table.plates import (
    draw_actions,
    draw_actions_in_brief,
    draw_emblem,
    draw_health,
    draw_hit_marks,
    draw_statuses,
    next_need,
)
from game.ui.widgets import Button, button, centred, chip, columns, halo, numbered

ROWS_SHOWN = 3
_STRIP_HEIGHT = 92
_PLATE_HEIGHT = 108
_QUEUE_PLATE_HEIGHT = 68
_SIDE_BY_SIDE = 400  # a narrower lane stacks its plates and figures
_HEXAGON = "M28 10H72L95 50L72 90H28L5 50Z"
_RING = "M50 8A42 42 0 1 0 50 92A42 42 0 1 0 50 8Z"


@dataclass(frozen=True, slots=True)
class Stand:
    """One place in a lane: the figure, and its plate if there is room for one."""

    figure: Spot
    plate: FRect | None


def lane_stands(column: FRect) -> tuple[Stand, list[Stand]]:
    """The player's place, and those of the queue from its front."""
    width = min(column.width * 0.95, 700)
    left, right, height = column.centerx - width / 2, column.centerx + width / 2, column.height
    floor = column.y + height * 0.95 - 10

    def figure(x: float, feet: float, size: float) -> Spot:
        return Spot((x, feet - size / 2), round(size))

    if width < _SIDE_BY_SIDE:
        size = min(width * 0.8, (height * 0.95 - 2 * _PLATE_HEIGHT - 112) / 2)
        plate = FRect(left + 2, floor - _PLATE_HEIGHT, width - 4, _PLATE_HEIGHT)
        front_plate = plate.move_to(top=max(column.y + 98, plate.y - 2 * size - _PLATE_HEIGHT - 60))
        front = Stand(figure(column.centerx + width * 0.1, front_plate.bottom + size, size), front_plate)
        queue = [Stand(Spot((column.centerx + 62 * index, front_plate.y - 64), 56), None) for index in (-1, 0)]
        return Stand(figure(column.centerx - width * 0.1, plate.y - 4, size), plate), [front, *queue]

    size, plate_width = min(height * 0.33, width * 0.42), min(300, width * 0.56)
    player = Stand(
        figure(left + width * 0.22, floor - 6, size),
        FRect(right - plate_width - 6, floor - _PLATE_HEIGHT, plate_width, _PLATE_HEIGHT),
    )
    stands: list[Stand] = []
    for x, feet, share, inset, top in (
        (0.79, 0.66, 0.94, 0.03, 0.415),
        (0.75, 0.365, 0.56, 0.11, 0.225),
        (0.73, 0.18, 0.46, 0.15, 0.055),
    ):
        plate = FRect(left + width * inset, column.y + height * top, plate_width, _PLATE_HEIGHT)
        if stands:
            plate.size = (min(plate_width - 40, width * 0.47), _QUEUE_PLATE_HEIGHT)
        stands.append(Stand(figure(left + width * x, column.y + height * feet, size * share), plate))
    return player, stands


def _boss_stands(field: FRect, battle: StarBattle, index: int) -> tuple[Stand, list[Stand]]:
    """The party stands in a row, and the bosses loom over the middle of it."""
    places = len(battle.player_lanes())
    player = lane_stands(columns(field, places, 0)[min(index, places - 1)])[0]
    bosses = [at for at, lane in enumerate(battle.lanes) if lane.enemies]
    if index not in bosses:
        return player, [player]
    stage = field.inflate(min(0, 680 * len(bosses) - field.width), 0)
    column = columns(stage, len(bosses), 0)[bosses.index(index)]
    if column.width < 520:
        return player, lane_stands(column.move_to(width=min(column.width, _SIDE_BY_SIDE)).move(0, -70))[1]
    size = round(min(field.height * 0.48, column.width - 320))
    figure = Spot((column.centerx + 155, field.y + field.height * 0.52 - size / 2), size)
    return player, [
        Stand(figure, FRect(figure.centre[0] - size / 2 - 305, field.y + field.height * 0.16, 300, _PLATE_HEIGHT))
    ]


def draw_star_board(board: Board, rect: FRect, battle: StarBattle) -> tuple[FRect, FRect]:
    """Draw everything between the top bar and the dock. Return the field, and the strip where a notice may go."""
    canvas = board.canvas
    strip = FRect(rect.x, rect.bottom - _STRIP_HEIGHT, rect.width, _STRIP_HEIGHT)
    field = FRect(rect.x, rect.y, rect.width, strip.y - rect.y - 8)
    made = battle.places.get(EVERYWHERE, {})
    weathers = tuple(made[layer].detail for layer in ("weather", "terrain") if layer in made) or (battle.weather,)
    boss = isinstance(battle, BossBattle)
    draw_lanes(canvas, battle.backdrop, field, 0 if boss else len(battle.lanes), weathers)

    placed: list[tuple[Fighter, Stand, int]] = []
    for index, (lane, column) in enumerate(zip(battle.lanes, columns(field, len(battle.lanes), 0), strict=True)):
        player, queue = lane_stands(column)
        if boss:
            player, queue = _boss_stands(field, battle, index)
        shown = [
            (battle.fighters[key], stand, row)
            for row, (key, stand) in enumerate(zip(lane.enemies, queue, strict=False))
        ]
        placed += reversed(shown)
        if lane.player:
            placed.append((battle.fighters[lane.player], player, 0))
        elif index in battle.player_lanes():
            _draw_vacancy(board, index, player)
        _draw_queue_ends(board, index, len(lane.enemies), queue)
        if not boss:
            _draw_lane_label(board, index, column, board.actor in (lane.player, *lane.enemies[:1]))

    for fighter, stand, _ in placed:
        board.motion.glide(canvas, fighter.id, stand.figure)
    for fighter, stand, row in placed:
        if not row:
            _draw_pedestal(board, fighter, stand.figure)
    for fighter, stand, row in sorted(placed, key=lambda one: one[0].id == board.actor):
        _draw_figure(board, fighter, stand, row)
    if board.actor and not board.stage.busy:
        for target in board.targets:
            board.motion.draw_arrow(canvas, board.actor, target)
    for fighter, stand, row in placed:
        if stand.plate:
            (_draw_queue_plate if row else _draw_plate)(board, stand.plate, battle, fighter)

    dice, log = columns(strip, 2, GAP)
    canvas.live(lambda: draw_wide_tray(canvas, dice, board.stage, board.motion.still))
    draw_log(canvas, log, board.stage, 3, board.open_log)
    return field, log


def _feet(spot: Spot) -> Point:
    return spot.centre[0], spot.centre[1] + spot.size * 0.44


def _draw_ring(board: Board, spot: Spot, outline: str, colour: str) -> None:
    canvas = board.canvas
    size = (canvas.px(spot.size * 1.15), canvas.px(spot.size * 0.36))
    paint = f'fill="{OUTLINE}" fill-opacity="0.4" stroke="{colour}" stroke-width="{560 / spot.size}"'
    canvas.image(shapes.drawing(f'<path d="{outline}" {paint}/>', (100, 100), size), _feet(spot))


def _draw_pedestal(board: Board, fighter: Fighter, spot: Spot) -> None:
    involved = fighter.id == board.actor or fighter.id in board.targets
    colour = ACTIVE if involved else SIDE_COLOURS[fighter.side][0]
    board.canvas.glow(_feet(spot), (spot.size * 1.4, spot.size * 0.55), colour, 0.4 if involved else 0.15)
    _draw_ring(board, spot, _HEXAGON if fighter.badge else _RING, colour)


def _draw_figure(board: Board, fighter: Fighter, stand: Stand, row: int) -> None:
    canvas, look, size = board.canvas, board.sitting.look(fighter), stand.figure.size

    def as_token(spot: Spot, opacity: float) -> None:
        ring = ACTIVE if fighter.id == board.selected else REACHABLE if board.is_offered(fighter) else ""
        canvas.image(token(look, fighter.side, canvas.px(size), ring), spot.centre, opacity)
        corner = (spot.centre[0] + 18, spot.centre[1] + 18)
        numbered(canvas, "hexagon", corner, fighter.badge, SIDE_COLOURS[fighter.side][0], 30)

    def in_full(spot: Spot, opacity: float) -> None:
        picture = standing(look, canvas.px(size), row > 0)
        if spot.size != size:
            picture = resized(picture, canvas.px(round(spot.size / 8) * 8))
        canvas.image(picture, spot.centre, opacity)

    if stand.plate is None:
        cell = centred(stand.figure.centre, size, size)
        if board.press_fighter(cell, fighter):
            halo(canvas, cell)
        board.motion.show(canvas, board.stage, fighter.id, as_token)
        return
    board.motion.show(canvas, board.stage, fighter.id, in_full)
    # The plate explains; the figure only takes the click, so that no note covers the board by accident.
    board.press_fighter(centred(stand.figure.centre, size * 0.7, size * 0.85), fighter)
    canvas.hotspots[-1].tip, canvas.hotspots[-1].keys, canvas.hotspots[-1].mouse_only = "", (), True


def _draw_frame(board: Board, rect: FRect, fighter: Fighter, usual: str) -> None:
    involved = fighter.id in (board.actor, board.selected, *board.targets)
    edge = ACTIVE if involved else REACHABLE if board.is_offered(fighter) else usual
    board.canvas.panel(rect, PANEL + "f2", edge, line=3 if edge == usual else 4, outlined=True)
    if board.press_fighter(rect, fighter):
        halo(board.canvas, rect)


def _draw_plate(board: Board, rect: FRect, battle: StarBattle, fighter: Fighter) -> None:
    canvas = board.canvas
    _draw_frame(board, rect, fighter, SIDE_COLOURS[fighter.side][0])
    inner = rect.inflate(-22, 0)
    top, middle, bottom = rect.y + 27, rect.y + 59, rect.y + 87
    draw_emblem(canvas, (inner.x + 16, top), fighter)
    need = next_need(battle, fighter)
    marks = draw_hit_marks(canvas, (inner.right, bottom), battle, fighter) if fighter.badge else 0
    spare = inner.width - marks - canvas.measure(need) - 12
    pips = draw_actions(canvas, (inner.x, bottom), fighter, min(22, spare / 5)) + 6 if spare >= 55 else 0
    room = inner.width - 40
    species = "" if fighter.name == fighter.sheet.species else fighter.sheet.species
    aside = board.sitting.session.seat_of(fighter).name if fighter.side == "players" else species
    if canvas.measure(fighter.name, 26, True) + canvas.measure(aside) + 10 < room:
        room -= canvas.text(aside, (inner.right, top), SMALL, SIDE_COLOURS[fighter.side][0], "right", display=True) + 8
    canvas.text(fighter.name, (inner.x + 40, top), 28, TEXT, room=room, display=True)
    if pips:
        label = canvas.text("HP", (inner.x, middle), SMALL, MUTED) + 8 if inner.width > 210 else 0
    else:
        label = draw_actions_in_brief(canvas, (inner.x, middle), fighter) + 8
    draw_health(canvas, FRect(inner.x + label, middle - 12, inner.width - label, 24), fighter, board.view)

    if marks:
        canvas.text(need, (inner.x + pips, bottom), SMALL, ACTIONS, room=inner.width - marks - pips)
    else:
        canvas.text(need, (inner.right, bottom), SMALL, ACTIONS, "right")

    tag = "Acting" if fighter.id == board.actor else "Target" if fighter.id in board.targets else ""
    taken = (
        chip(canvas, tag, (rect.x + 4, rect.y - 14), ACTIVE, solid=True).width + 8 if tag and rect.width > 235 else 0
    )
    draw_statuses(canvas, (rect.right - 2, rect.y - 14), rect.width - taken - 4, fighter)


def _draw_queue_plate(board: Board, rect: FRect, battle: StarBattle, fighter: Fighter) -> None:
    canvas = board.canvas
    _draw_frame(board, rect, fighter, EDGE)
    draw_emblem(canvas, (rect.x + 27, rect.centery), fighter)
    canvas.text(fighter.name, (rect.x + 52, rect.y + 21), 24, MUTED, room=rect.width - 60, display=True)
    marks = draw_hit_marks(canvas, (rect.right - 10, rect.y + 48), battle, fighter) + 8 if rect.width > 240 else 0
    draw_health(canvas, FRect(rect.x + 52, rect.y + 36, rect.width - 62 - marks, 24), fighter, board.view, of_max=False)


def _draw_vacancy(board: Board, lane: int, stand: Stand) -> None:
    assert stand.plate is not None
    _draw_ring(board, stand.figure, _RING, EDGE)
    if offer := board.vacancy_offers.get(lane):
        button(board.canvas, stand.plate.inflate(0, -56), Button(offer.label, offer.action, tip=offer.tip))
    else:
        chip(board.canvas, "Empty", stand.plate.center, MUTED, anchor=0.5)


def _draw_queue_ends(board: Board, lane: int, length: int, queue: list[Stand]) -> None:
    canvas = board.canvas
    for row, stand in enumerate(queue):
        if offer := board.place_offers.get((lane, row)):
            rect = stand.plate or centred(stand.figure.centre, 56, 56)
            canvas.panel(rect, PANEL + "b0", REACHABLE, line=6 if board.press(rect, offer) else 3)
            canvas.text("Move here" if stand.plate else "?", rect.center, 24, REACHABLE, "centre", display=True)
    if length > ROWS_SHOWN:
        last = queue[-1].figure
        rect = centred((last.centre[0] + last.size / 2 + 36, last.centre[1]), 62, 44)
        more = Button(f"+{length - ROWS_SHOWN}", lambda: board.open_queue(lane), tip="See the whole queue.")
        button(canvas, rect, more, 24)


def _draw_lane_label(board: Board, lane: int, column: FRect, current: bool) -> None:
    at = (column.centerx, column.y + column.height * 0.975)
    if offer := board.lane_offers.get(lane):
        spec = Button(offer.label, offer.action, offer.keys, offer.tip)
        button(board.canvas, centred(at, min(column.width - 16, 240), 38), spec, 24)
        return
    rect = centred(at, 108, 32)
    board.canvas.panel(rect, ACTIVE if current else PANEL, OUTLINE if current else EDGE, 10)
    board.canvas.text(f"Lane {lane + 1}", rect.center, SMALL, OUTLINE if current else TEXT, "centre", display=True)
