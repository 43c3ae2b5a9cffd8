"""A Unite Battle: the map between the two rosters, with a close-up of the zone and of each attack."""

from functools import partial

from pygame import FRect

from game.modes.unite.state import TEAMS, WILD, UniteBattle
from game.rules.events import Used
from game.rules.fighter import Fighter
from game.ui.art.sprites import standing, token
from game.ui.style import (
    ACTIONS,
    ACTIVE,
    EDGE,
    GAP,
    MUTED,
    OUTLINE,
    PANEL,
    REACHABLE,
    SIDE_COLOURS,
    SMALL,
    TEXT,
    TYPE_COLOURS,
)
from game.ui.table.backgrounds import Projection, draw_map
from game.ui.table.board import Board
from game.ui.table.dice_tray import draw_log, draw_tall_tray
from game.ui.table.hud import BAR_HEIGHT
from game.ui.table.motion import Spot
from game.ui.table.plates import draw_actions, draw_emblem, draw_health, draw_hit_marks, next_need, statuses
from game.ui.table.zones import draw_zones
from game.ui.widgets import centred, chip, columns, halo, numbered, rows

_COLUMN = 246
_CORNER_HEIGHT = 236
_TICKER = 36
_MOST_IN_DUEL = 4


def draw_unite_board(board: Board, rect: FRect, battle: UniteBattle) -> tuple[FRect, FRect]:
    """Draw everything between the top bar and the dock. Return the field, and the strip where a notice may go."""
    canvas, scenery = board.canvas, board.sitting.session.art.scenery
    assert scenery is not None
    field = FRect(rect.x + _COLUMN + GAP, rect.y, rect.width - 2 * (_COLUMN + GAP), rect.height - _TICKER - 4)
    project = Projection(battle.zone_map, field.inflate(-50, -8))
    draw_map(canvas, battle.zone_map, scenery, project, battle.weather, board.view.team is not None)
    lit = draw_zones(board, battle, project, field)
    draw_log(
        canvas,
        centred((field.centerx, rect.bottom - _TICKER / 2), field.width * 0.72, _TICKER),
        board.stage,
        1,
        board.open_log,
    )

    corners = []
    corner = min(_CORNER_HEIGHT, rect.height - 60 * max(len(battle.team(team)) for team in TEAMS) - 4)
    for team, x in zip(TEAMS, (rect.x, rect.right - _COLUMN), strict=True):
        corners.append(FRect(x, rect.bottom - corner, _COLUMN, corner))
        members, room = battle.team(team), rect.height - corner - 10
        gap = 9 if len(members) <= 6 else 6
        roster = FRect(x, rect.y, _COLUMN, min(room, len(members) * (104 + gap) - gap))
        for fighter, cell in zip(members, rows(roster, len(members), gap), strict=True):
            _draw_roster_card(board, cell, battle, fighter)
    canvas.live(lambda: draw_tall_tray(canvas, corners[0], board.stage, board.motion.still))
    actor = battle.fighters.get(board.actor or "")
    _draw_close_up(board, corners[1], battle, lit or (actor.zone if actor else None))
    if board.stage.attack:
        _draw_duel(board, field, battle, board.stage.attack)
    return field, FRect(rect.x, rect.y - GAP - BAR_HEIGHT, rect.width * 0.68 - GAP, BAR_HEIGHT)


def _draw_roster_card(board: Board, rect: FRect, battle: UniteBattle, fighter: Fighter) -> None:
    canvas, unseen = board.canvas, board.view.cannot_see(fighter)
    edge = (
        ACTIVE
        if fighter.id == board.actor
        else REACHABLE
        if board.is_offered(fighter)
        else SIDE_COLOURS[fighter.side][0]
    )
    canvas.panel(rect, PANEL, edge, line=4 if edge in (ACTIVE, REACHABLE) else 2, outlined=True)
    if not unseen and board.press_fighter(rect, fighter):
        halo(canvas, rect)
    roomy = rect.height >= 84
    size = min(64, rect.height - 8)
    picture = token(board.sitting.look(fighter), fighter.side, canvas.px(size), "")
    canvas.image(picture, (rect.x + 6 + size / 2, rect.centery), 0.4 if unseen or fighter.fainted else 1)
    lines = rows(FRect(rect.x + size + 12, rect.y + 4, rect.width - size - 22, rect.height - 8), 3 if roomy else 2, 0)
    canvas.text(fighter.name, lines[0].midleft, 24, TEXT, room=lines[0].width + 4, display=True)
    if fighter.points:
        numbered(canvas, "circle", (rect.x + size - 14, rect.bottom - 19), fighter.points, ACTIVE, 32)
    if unseen or fighter.fainted:
        canvas.text("Unseen" if unseen else "Fainted", lines[1].midleft, SMALL, MUTED)
        if roomy and not unseen:
            canvas.text("for this round", lines[2].midleft, SMALL, MUTED, room=lines[2].width + 8)
        return
    found = statuses(fighter)
    if found:
        canvas.icon("burst", (rect.x + 16, rect.y + 16), 26, found[0][1])
    if not roomy:
        pips = draw_actions(canvas, (lines[1].right - 60, lines[1].centery), fighter, 12) + 6
        draw_health(canvas, lines[1].move_to(width=lines[1].width - pips), fighter, board.view, of_max=False)
        return
    draw_health(canvas, lines[1], fighter, board.view, of_max=False)
    words, colour = found[0] if found else (next_need(battle, fighter), ACTIONS)
    if canvas.measure(words) > lines[2].width - 56:
        canvas.text(words, lines[2].midleft, SMALL, colour, room=lines[2].width)
    else:
        width = canvas.text(words, lines[2].midright, SMALL, colour, "right")
        draw_actions(canvas, lines[2].midleft, fighter, min(16, (lines[2].width - width - 4) / 5))


def _draw_close_up(board: Board, rect: FRect, battle: UniteBattle, zone: str | None) -> None:
    """The wilds of one zone, for whose HP and hit marks a token has no room; with none, the legend."""
    canvas = board.canvas
    canvas.panel(rect, outlined=True)
    inner = rect.inflate(-22, -14)
    wilds = [fighter for fighter in battle.standing_in(zone) if fighter.side == WILD]
    if not wilds:
        _draw_legend(board, inner)
        return
    most = 3 if inner.height > 190 else 2
    more = f" +{len(wilds) - most}" if len(wilds) > most else ""
    title = battle.zone_map.zones[zone or ""].label + more
    canvas.text(title, (inner.centerx, inner.y + 15), SMALL, MUTED, "centre", inner.width)
    cells = rows(FRect(inner.x, inner.y + 32, inner.width, inner.height - 32), max(2, min(most, len(wilds))), 2)
    for wild, cell in zip(wilds, cells, strict=False):
        if board.press_fighter(cell, wild):
            halo(canvas, cell, 8)
        lines = rows(cell, 3 if cell.height > 80 else 2, 0)
        draw_emblem(canvas, (cell.x + 16, lines[0].centery), wild, 34)
        canvas.text(wild.name, (cell.x + 38, lines[0].centery), 24, TEXT, room=cell.width - 38, display=True)
        marks = draw_hit_marks(canvas, lines[1].midright, battle, wild) + 8
        draw_health(canvas, lines[1].move_to(width=cell.width - marks), wild, board.view, of_max=False)
        for line in lines[2:]:
            words, colour = next(iter(statuses(wild)), (next_need(battle, wild), ACTIONS))
            pips = draw_actions(canvas, line.midleft, wild)
            canvas.text(words, line.midright, SMALL, colour, "right", line.width - pips - 4)


def _draw_legend(board: Board, rect: FRect) -> None:
    canvas = board.canvas
    legend = (
        ("square", 2, REACHABLE, "Steps to reach"),
        ("circle", 5, ACTIVE, "Points carried"),
        ("hexagon", 3, SIDE_COLOURS[WILD][0], "Wild's badge"),
        ("next", 0, ACTIONS, "Actions left"),
    )
    for (shape, number, colour, words), row in zip(legend, rows(rect, len(legend), 0), strict=True):
        if number:
            numbered(canvas, shape, (row.x + 20, row.centery), number, colour)
        else:
            canvas.icon(shape, (row.x + 20, row.centery), 24, colour, "")
        canvas.text(words, (row.x + 48, row.centery), room=row.width - 48)


def _draw_duellist(board: Board, fighter: Fighter, spot: Spot, opacity: float) -> None:
    board.canvas.image(standing(board.sitting.look(fighter), board.canvas.px(spot.size), False), spot.centre, opacity)


def _draw_duel(board: Board, field: FRect, battle: UniteBattle, attack: Used) -> None:
    """The attack, large, on the half of the map that it is not happening in."""
    canvas = board.canvas
    cast = [battle.fighters[key] for key in dict.fromkeys((attack.who, *attack.targets)) if key in battle.fighters]
    cast, spot = cast[:_MOST_IN_DUEL], board.motion.spots.get(attack.who)
    if len(cast) < 2 or spot is None:
        return
    zone = board.motion.spots.get(f"zone {cast[0].zone or cast[1].zone}", spot)
    rect = FRect(0, 0, 330 + 230 * (len(cast) - 1) + 40, 316)
    rect.center = (field.centerx, field.bottom - 168 if zone.centre[1] <= field.centery else field.y + 178)
    canvas.raise_layer()
    canvas.panel(rect, PANEL + "f5", EDGE, 22, 3, outlined=True)
    chip(canvas, attack.move, rect.midtop, TYPE_COLOURS[attack.type], solid=True, anchor=0.5)
    cells = columns(rect.inflate(-40, -24), len(cast), 110 if len(cast) == 2 else 24)
    for fighter, cell in zip(cast, cells, strict=True):
        board.motion.close_ups[fighter.id] = Spot((cell.centerx, cell.y + 112), 190)
    for fighter, cell in zip(reversed(cast), reversed(cells), strict=True):
        canvas.glow((cell.centerx, cell.y + 196), (220, 60), SIDE_COLOURS[fighter.side][0], 0.35)
        if fighter.zone or not fighter.fainted:
            board.motion.show(canvas, board.stage, fighter.id, partial(_draw_duellist, board, fighter), close_up=True)
        draw_emblem(canvas, (cell.x + 16, cell.bottom - 54), fighter)
        canvas.text(
            fighter.name, (cell.x + 40, cell.bottom - 54), 28, TEXT, room=cell.width - 40, display=True, rim=OUTLINE
        )
        marks = draw_hit_marks(canvas, (cell.right, cell.bottom - 18), battle, fighter) + 8 if fighter.badge else 0
        draw_health(
            canvas, FRect(cell.x, cell.bottom - 30, cell.width - marks, 24), fighter, board.view, of_max=not marks
        )
    if len(cast) == 2 and not board.stage.busy and not board.stage.sparks:
        board.motion.draw_arrow(canvas, cast[0].id, cast[1].id)
