"""The bar along the top: the round, the turn order, and the score or the objective."""

from pygame import FRect

from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.state import TEAMS, UniteBattle
from game.play.summary import aims, mode_name
from game.rules.fighter import Fighter
from game.ui.art.sprites import token
from game.ui.canvas import Canvas
from game.ui.style import ACTIVE, EDGE, GAP, MUTED, OUTLINE, SIDE_COLOURS, SIDE_SHAPES, SMALL, TEXT
from game.ui.table.sitting import Sitting

BAR_HEIGHT = 74
_ROUND_WIDTH = 246
_MOST_PIPS = 14


def draw_top_bar(canvas: Canvas, rect: FRect, sitting: Sitting, battle: Contest) -> None:
    left = FRect(rect.x, rect.y, _ROUND_WIDTH, rect.height)
    right = FRect(rect.right - rect.width * 0.32, rect.y, rect.width * 0.32, rect.height)
    middle = FRect(left.right + GAP, rect.y, right.x - left.right - 2 * GAP, rect.height)
    for part in (left, middle, right):
        canvas.panel(part, outlined=True)
    number = f"Round {max(1, battle.round)}" + (f"/{battle.rounds}" if isinstance(battle, UniteBattle) else "")
    canvas.text(
        f"{mode_name(battle).upper()} · {battle.edition}.0",
        (left.centerx, left.y + 21),
        SMALL,
        MUTED,
        "centre",
        left.width - 12,
    )
    canvas.text(number, (left.centerx, left.y + 51), 30, TEXT, "centre", left.width - 16, display=True)
    _draw_turn_order(canvas, middle, sitting, battle)
    if isinstance(battle, UniteBattle):
        _draw_score(canvas, right, battle)
    elif isinstance(battle, StarBattle):
        _draw_objective(canvas, right, battle)


def _turn_order(battle: Contest) -> tuple[list[Fighter], str | None]:
    if isinstance(battle, StarBattle):
        return [battle.fighters[key] for key in battle.rotation() if key], battle.turn
    assert isinstance(battle, UniteBattle)
    holder = battle.turn if battle.turn in battle.order else battle.order[battle.cursor] if battle.order else None
    listed = [battle.fighters[key] for key in battle.order or battle.competitors]
    return [fighter for fighter in listed if not fighter.removed], None if battle.phase != "turn" else holder


def _draw_turn_order(canvas: Canvas, rect: FRect, sitting: Sitting, battle: Contest) -> None:
    order, holder = _turn_order(battle)
    current = next((fighter for fighter in order if fighter.id == holder), None)
    x = rect.x + 14
    if len(order) <= 10:
        canvas.text("Turn", (x + 2, rect.centery - 13), SMALL, MUTED)
        x += canvas.text("order", (x + 2, rect.centery + 13), SMALL, MUTED) + 16
    name_room = min(170, canvas.measure(current.name, 26, True) + 1) if current else 0
    pitch = min(62, (rect.right - 10 - x - name_room - 30) / max(1, len(order)))
    size, gone = min(54, pitch + 4), current is not None
    for fighter in order:
        width = pitch
        if fighter is current:
            gone, width = False, pitch + name_room + 30
            canvas.panel(FRect(x - 1, rect.centery - 30, width - 4, 60), ACTIVE, OUTLINE, 30)
            canvas.text(fighter.name, (x + pitch + 6, rect.centery), 26, OUTLINE, room=name_room, display=True)
        picture = token(sitting.look(fighter), fighter.side, canvas.px(size), "")
        canvas.image(picture, (x + pitch / 2, rect.centery), 0.25 if fighter.fainted else 0.55 if gone else 1)
        x += width


def _draw_score(canvas: Canvas, rect: FRect, battle: UniteBattle) -> None:
    canvas.text("vs", rect.center, 24, MUTED, "centre", display=True)
    half = rect.width / 2 - 32
    for team, way in zip(TEAMS, (1, -1), strict=True):
        light, dark = SIDE_COLOURS[team]
        outer = rect.centerx - way * (rect.width / 2 - 6)
        canvas.panel(FRect(min(outer, outer + way * half), rect.y + 6, half, rect.height - 12), dark, "", 10)
        canvas.icon(SIDE_SHAPES[team], (outer + way * 26, rect.centery), 34, light)
        score, inner = str(battle.score[team]), outer + way * (half - 12)
        width = canvas.text(score, (inner, rect.centery), 48, TEXT, "right" if way > 0 else "left", 90, display=True)
        at, room = (outer + way * 50, rect.centery), half - 70 - width
        canvas.text(battle.team_name(team), at, 26, TEXT, "left" if way > 0 else "right", room, display=True)


def _draw_objective(canvas: Canvas, rect: FRect, battle: StarBattle) -> None:
    ways = aims(battle)
    aim = next((way for way in ways if way.total), ways[0])
    lines = [f"To win: {way.words}" + (f" ({way.done}/{way.total})" if way.total else "") for way in ways]
    lines.append(
        "To lose: every player Pokémon faints" + ", or an enemy attacks into an empty lane" * battle.empty_lane_loses
    )
    canvas.hotspot(rect, "Objective", tip="\n".join(lines))
    canvas.icon("star", (rect.x + 36, rect.centery), 52, ACTIVE)
    right = rect.right - 16
    if aim.total:
        right -= canvas.text(f"{aim.done}/{aim.total}", (right, rect.centery), 34, ACTIVE, "right", display=True) + 12
    words = " or ".join(way.words for way in ways)
    if 1 < aim.total <= _MOST_PIPS and canvas.measure(words, 28, True) + -(-aim.total // 2) * 24 + 80 < right - rect.x:
        across = -(-aim.total // 2)
        right -= across * 24
        for index in range(aim.total):
            at = (right + 12 + index % across * 24, rect.centery - 12 + index // across * 24)
            done = index < aim.done
            canvas.icon("hexagon", at, 24, SIDE_COLOURS["enemies"][0] if done else OUTLINE, OUTLINE if done else EDGE)
    canvas.text("OBJECTIVE", (rect.x + 70, rect.y + 21), SMALL, MUTED)
    canvas.text(words, (rect.x + 70, rect.y + 51), 28, TEXT, room=right - rect.x - 76, display=True)
