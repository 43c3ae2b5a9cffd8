"""The zones of a Unite map: pads, goal meters, and the tokens that stand on them."""

import math
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.modes.unite.goals import goal_limit, is_full, is_locked
from game.modes.unite.state import TEAMS, WILD, UniteBattle, opponent
from game.modes.zone_map import Zone
from game.rules.events import Entered
from game.rules.fighter import Fighter
from game.rules.weather import WEATHERS
from game.ui.art import shapes
from game.ui.art.sprites import token
from game.ui.canvas import Point
from game.ui.style import (
    ACTIONS,
    ACTIVE,
    EDGE,
    MUTED,
    OUTLINE,
    PANEL,
    RAISED,
    REACHABLE,
    SIDE_COLOURS,
    SIDE_SHAPES,
    SMALL,
    TEXT,
)
from game.ui.table.backgrounds import Projection
from game.ui.table.board import Board, Offer
from game.ui.table.motion import Spot, ease
from game.ui.widgets import centred, chip, columns, halo, keycap, numbered

_PAD = "#d9c49a"
_UNSEEN_PAD = "#4a4370"
_SMALLEST_WITH_COIN = 56  # on a smaller token it would hide the face; the roster still shows it
_SIDE_ORDER = (TEAMS[0], WILD, TEAMS[1])


def crowd_layout(centre: Point, count: int, within: FRect) -> tuple[FRect, list[Spot]]:
    """A tray for so many tokens, and each one's place on it."""
    depth = 1 if count <= 3 else 2 if count <= 8 else max(3, round(math.sqrt(count / 2)))
    across = -(-count // depth)
    size = 68 if count == 1 else 62 if count <= 4 else 56 if count <= 8 else 48 if count <= 15 else 42
    tray = centred(centre, across * size + 12, depth * size + 12).clamp(within)
    spots = [
        Spot((tray.x + 6 + size * (index // depth + 0.5), tray.y + 6 + size * (index % depth + 0.5)), size)
        for index in range(count)
    ]
    return tray, spots


def draw_zones(board: Board, battle: UniteBattle, project: Projection, field: FRect) -> str | None:
    """Draw them all, and return the one that is lit."""
    canvas, lit = board.canvas, None
    crowds: dict[str, list[Fighter]] = {key: [] for key in battle.zone_map.zones}
    for fighter in sorted(battle.active(), key=lambda one: _SIDE_ORDER.index(one.side)):
        crowds[fighter.zone or ""].append(fighter)
    layouts = {}
    for key, zone in battle.zone_map.zones.items():
        centre = project(zone.centre)
        if board.view.team and any(fighter.side == board.view.team for fighter in crowds[key]):
            canvas.glow(centre, (250, 220), "#fff6d8", 0.5)
        if crowds[key]:
            layouts[key] = crowd_layout(centre, len(crowds[key]), field.inflate(0, 16))
        else:
            size = 94 if zone.goal else 64
            layouts[key] = (centred(centre, size, size if zone.goal else 58), [])
        board.motion.pin(f"zone {key}", Spot(centre, 100))

    # The fullest zones come last, so that a crowd lies over its neighbours and not under them.
    in_turn = sorted(battle.zone_map.zones.values(), key=lambda zone: len(crowds[zone.id]))
    trays = [rect for rect, spots in layouts.values() if len(spots) > 1]
    for zone in in_turn:
        if zone.goal:
            _draw_meter(board, battle, zone, layouts[zone.id][0], field, trays)
    for zone in in_turn:
        rect, spots = layouts[zone.id]
        if _draw_ground(board, battle, zone, rect, crowds[zone.id]):
            lit = zone.id
        for fighter, spot in zip(crowds[zone.id], spots, strict=True):
            if not _is_walking(board, fighter):
                board.motion.glide(canvas, fighter.id, spot)
                board.motion.show(canvas, board.stage, fighter.id, partial(_draw_token, board, fighter, spot.size))
                lit = zone.id if _press_token(board, fighter, spot) else lit
    for zone in in_turn:
        rect, spots = layouts[zone.id]
        tagged = rect if spots else _uncovered(rect, trays)
        _draw_tags(board, battle, zone, tagged.clip(field.inflate(400, 20).move(0, 16)) or tagged, bool(spots))
    for zone in in_turn:
        for fighter, spot in zip(crowds[zone.id], layouts[zone.id][1], strict=True):
            if _is_walking(board, fighter):
                canvas.raise_layer()
                canvas.live(partial(_draw_walker, board, battle, fighter, spot, project))
    return lit


def _uncovered(pad: FRect, trays: list[FRect]) -> FRect:
    """Where an empty zone's tags go when a neighbour's crowd spills over it."""
    for tray in trays:
        if tray.colliderect(pad):
            if abs(pad.centerx - tray.centerx) / tray.width > abs(pad.centery - tray.centery) / tray.height:
                return pad.move_to(right=tray.left - 14) if pad.centerx < tray.centerx else pad.move_to(left=tray.right)
            return pad.move_to(bottom=tray.top) if pad.centery < tray.centery else pad.move_to(top=tray.bottom + 14)
    return pad


def _is_walking(board: Board, fighter: Fighter) -> bool:
    beat = board.stage.beat
    return bool(beat and isinstance(beat.event, Entered) and beat.event.who == fighter.id and not board.motion.still)


def _draw_walker(board: Board, battle: UniteBattle, fighter: Fighter, goal: Spot, project: Projection) -> None:
    """Along the link's own path; one that comes out of the fog just appears."""
    assert board.stage.beat is not None
    who, origin = board.stage.departure
    links = [link for link in battle.zone_map.links if who == fighter.id and set(link.ends) == {origin, fighter.zone}]
    spot = goal
    if links:
        path = [Vector2(project(point)) for point in links[0].path[:: 1 if links[0].ends[0] == origin else -1]]
        path[-1] = Vector2(goal.centre)
        progress = board.stage.beat.progress(board.canvas.now)
        left = ease(progress) * sum(one.distance_to(other) for one, other in pairwise(path))
        for one, other in pairwise(path):
            here = one.move_towards(other, left)
            if (left := left - one.distance_to(other)) <= 0:
                break
        spot = Spot((here.x, here.y - 14 * abs(math.sin(progress * 2 * math.pi))), goal.size)
    board.motion.pin(fighter.id, spot)
    _draw_token(board, fighter, goal.size, spot, 1)


def _zone_tip(battle: UniteBattle, zone: Zone, offer: Offer | None) -> str:
    lines = [offer.tip if offer else zone.label]
    if zone.goal:
        state = (
            "It is full." if is_full(battle, zone.id) else "It is not open yet." if is_locked(battle, zone.id) else ""
        )
        lines.append(f"A goal in which {battle.team_name(opponent(zone.goal))} can score. {state}".strip())
    for pile in battle.piles:
        if pile.zone == zone.id:
            lines.append(
                f"{pile.points} dropped, for {battle.team_name(opponent(pile.barred)) if pile.barred else 'anyone'}."
            )
    return "\n".join(lines)


def _draw_ground(board: Board, battle: UniteBattle, zone: Zone, rect: FRect, crowd: list[Fighter]) -> bool:
    canvas, offer = board.canvas, board.zone_offers.get(zone.id)
    label, action, keys = (offer.label, offer.action, offer.keys) if offer else (zone.label, None, ())
    lit = canvas.hotspot(rect.inflate(8, 8), label, action, keys, _zone_tip(battle, zone, offer))
    canvas.hotspots[-1].mouse_only = offer is None
    marked = bool(offer and offer.marked)
    shut = bool(zone.goal) and (is_full(battle, zone.id) or is_locked(battle, zone.id))
    if marked:
        canvas.glow(rect.center, (rect.width + 70, rect.height + 70), REACHABLE, 0.85)
    if crowd or not zone.goal:
        if marked:
            canvas.panel(rect.inflate(22, 22), REACHABLE, OUTLINE, 33, 3)
        edge = SIDE_COLOURS[zone.goal][0] if zone.goal else TEXT
        canvas.panel(rect, PANEL if crowd else _UNSEEN_PAD if board.view.team else _PAD, edge, 22, 3, outlined=True)
    else:
        shape, (light, dark) = SIDE_SHAPES[zone.goal], (EDGE, RAISED) if shut else SIDE_COLOURS[zone.goal]
        size = rect.width * (1.12 if shape == "diamond" else 1)
        if marked:
            canvas.icon(shape, rect.center, size + 16, REACHABLE, line=3)
        canvas.icon(shape, rect.center, size, light, line=4)
        canvas.icon(shape, rect.center, size * 0.8, dark, line=4)
        if is_full(battle, zone.id):
            canvas.icon("cracks", rect.center, size * 0.74, MUTED, "")
        elif limit := goal_limit(battle, zone.id):
            _draw_fill(board, rect.center, shape, size * 0.72, battle.goals[zone.id] / limit, zone.goal)
        if is_locked(battle, zone.id) and not (marked or is_full(battle, zone.id)):
            canvas.icon("lock", rect.center, 34, TEXT, "")
    if not (crowd or marked or shut):
        if board.view.team:
            canvas.text("?", rect.center, 32, MUTED, "centre", display=True)
        else:
            canvas.icon("sparkle", rect.center, 30, SIDE_COLOURS[zone.goal][0] if zone.goal else TEXT, "")
    if lit:
        halo(canvas, rect.inflate(10, 10), 26)
    return lit


def _draw_fill(board: Board, centre: Point, shape: str, size: float, share: float, owner: str) -> None:
    """The scorers' colour rises in the goal."""
    if share:
        canvas = board.canvas
        canvas.image(shapes.filled(shape, canvas.px(size), SIDE_COLOURS[opponent(owner)][0], share), centre)


def _draw_token(board: Board, fighter: Fighter, size: float, spot: Spot, opacity: float) -> None:
    canvas, centre = board.canvas, spot.centre
    ring = (
        ACTIVE
        if fighter.id == board.actor
        else REACHABLE
        if board.is_offered(fighter) or fighter.id in board.targets
        else ""
    )
    canvas.image(token(board.sitting.look(fighter), fighter.side, canvas.px(size), ring), centre, opacity)
    corner = (centre[0] + size / 2 - 14, centre[1] + size / 2 - 13)
    if fighter.badge:
        numbered(canvas, "hexagon", corner, fighter.badge, SIDE_COLOURS[WILD][0], min(32, size * 0.58))
    elif fighter.points and size >= _SMALLEST_WITH_COIN:
        numbered(canvas, "circle", corner, fighter.points, ACTIVE, 32)
    if fighter.id == board.actor:
        canvas.icon("down", (centre[0], centre[1] - size * 0.5 - 10), 32, ACTIVE, line=11)


def _press_token(board: Board, fighter: Fighter, spot: Spot) -> bool:
    canvas, cell = board.canvas, centred(spot.centre, spot.size - 4, spot.size - 4)
    offer = board.zone_offers.get(fighter.zone or "")
    if offer and fighter.id not in board.fighter_offers:
        # On a zone that takes a click, the left button means the zone.
        sheet = partial(board.open_sheet, fighter.id)
        lit = canvas.hotspot(cell, offer.label, offer.action, tip=offer.tip, other_action=sheet)
        canvas.hotspots[-1].mouse_only = True
    else:
        lit = board.press_fighter(cell, fighter)
    if lit:
        halo(canvas, cell, spot.size / 2)
    return lit


def _draw_tags(board: Board, battle: UniteBattle, zone: Zone, rect: FRect, crowded: bool) -> None:
    """What hangs on a zone's edges: the steps to it and their key, dropped points, ghosts, and its weather."""
    canvas, offer = board.canvas, board.zone_offers.get(zone.id)
    if offer and offer.steps:
        numbered(canvas, "square", (rect.x + 2, rect.y + 4) if crowded else rect.center, offer.steps, REACHABLE, 36)
        if offer.keys:
            inset = 14 if zone.goal and not crowded else 0
            keycap(canvas, offer.keys[0], (rect.right - 14 - inset, rect.y + inset))
    if lying := sum(pile.points for pile in battle.piles if pile.zone == zone.id):
        for lift in (8, 4):
            canvas.icon("circle", (rect.x, rect.bottom - 6 + lift), 36, "#c9952a")
        numbered(canvas, "circle", (rect.x, rect.bottom - 6), lying, ACTIVE)
    sightings = battle.last_seen.get(board.view.team or "", {})
    ghosts = [
        battle.fighters[key]
        for key, where in sightings.items()
        if where == zone.id and board.view.cannot_see(battle.fighters[key])
    ]
    for index, ghost in enumerate(ghosts):
        at = (rect.centerx + 26 * (index - (len(ghosts) - 1) / 2), rect.bottom + 6)
        canvas.image(token(board.sitting.look(ghost), ghost.side, canvas.px(44), MUTED), at, 0.65)
        canvas.hotspot(centred(at, 26, 40), f"Ghost: {ghost.id}", tip=f"{ghost.name} was last seen here.")
    effects = [
        WEATHERS[one.detail].label if one.detail in WEATHERS else one.detail
        for one in battle.places.get(zone.id, {}).values()
    ]
    if effects:
        chip(canvas, effects[0] + " +" * (len(effects) > 1), (rect.centerx, rect.bottom + 14), ACTIONS, anchor=0.5)


def _draw_meter(board: Board, battle: UniteBattle, zone: Zone, pad: FRect, field: FRect, trays: list[FRect]) -> None:
    canvas, owner = board.canvas, zone.goal or ""
    limit, points = goal_limit(battle, zone.id), battle.goals[zone.id]
    words = (
        "Full"
        if is_full(battle, zone.id)
        else f"{points}/{limit}"
        if limit
        else f"{points} in"
        if points
        else "No limit"
    )
    rect = FRect(0, 0, max(100, canvas.measure(words, display=True) + 42), 46 if limit else 34)
    if pad.centery < field.centery - 60 and pad.top - rect.height > field.top - 4:
        rect.midbottom = (pad.centerx, pad.top - 6)
    else:
        rect.midtop = (pad.centerx, pad.bottom + 8)
    rect.clamp_ip(field.inflate(10, 16))
    for tray in trays:
        if tray is not pad and tray.inflate(12, 0).colliderect(rect):
            rect.x = tray.left - rect.width - 8 if rect.centerx < tray.centerx else tray.right + 8
    colour = SIDE_COLOURS[owner][0]
    canvas.panel(rect, OUTLINE, colour, 9)
    canvas.icon(SIDE_SHAPES[owner], (rect.x + 17, rect.y + 17), 18, colour, "")
    canvas.text(words, (rect.right - 10, rect.y + 17), SMALL, TEXT, "right", display=True)
    if limit:
        cells = min(limit, 10)
        for index, cell in enumerate(columns(FRect(rect.x + 7, rect.bottom - 15, rect.width - 14, 9), cells, 2)):
            canvas.panel(cell, colour if (index + 1) * limit <= points * cells else RAISED, "", 2)
