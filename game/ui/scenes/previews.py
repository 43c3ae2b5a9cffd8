"""The backdrop of the scenes that have no board, and an encounter at a glance."""

from pygame import FRect

from game.content.encounter.loading import Encounter
from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.play.narration import plural
from game.play.summary import mode_name
from game.ui.art.sprites import look_of, standing
from game.ui.canvas import Canvas
from game.ui.style import SIDE_COLOURS
from game.ui.table.backgrounds import draw_lanes, thumbnail
from game.ui.widgets import chip


def draw_quiet_backdrop(canvas: Canvas, battle: Contest | None = None) -> None:
    area = canvas.area
    theme, lanes = (
        (battle.backdrop, 3) if isinstance(battle, StarBattle) else ("dungeon", 0) if battle else ("hideout", 3)
    )
    draw_lanes(canvas, theme, FRect(area.x, area.y + 86, area.width, area.height - 130), lanes, dimmed=True)


def draw_preview(canvas: Canvas, rect: FRect, encounter: Encounter) -> None:
    battle = encounter.battle
    canvas.image(thumbnail(canvas, rect, encounter), rect.center)
    party = [fighter for fighter in battle.fighters.values() if fighter.side == battle.sides[0]]
    wide = rect.width > 600
    party = party[: 5 if wide else 1]
    size = min(rect.height * 0.56, rect.width / (len(party) * 0.8 + 0.4))
    middle = rect.centerx if wide else rect.right - size / 2 - 4
    for index, fighter in enumerate(party):
        x = middle + (index - (len(party) - 1) / 2) * size * 0.8
        canvas.image(
            standing(look_of(fighter.sheet, encounter.art.pictures), canvas.px(size), False),
            (x, rect.bottom - size / 2 - 10),
        )
    chip(
        canvas,
        mode_name(battle),
        (rect.x + 12, rect.y + 27),
        SIDE_COLOURS["left" if isinstance(battle, StarBattle) else "right"][0],
        solid=True,
    )


def facts(encounter: Encounter) -> str:
    battle = encounter.battle
    if isinstance(battle, UniteBattle):
        sizes = "v".join(str(len(battle.team(side))) for side in battle.sides)
        return f"{sizes} · {plural(len(battle.zone_map.zones), 'zone')}" + " · fog of war" * battle.fog
    assert isinstance(battle, StarBattle)
    enemies = plural(len(battle.fighters) - len(battle.party), "enemy", "enemies")
    extra = " · boss" if battle.boss else " · waves" * bool(battle.waves)
    return f"{plural(len(battle.lanes), 'lane')} · {enemies}{extra}"
