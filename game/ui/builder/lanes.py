"""A Star Battle's lanes, with the front of each queue at the bottom, as in the battle."""

from functools import partial

from pygame import FRect

from game.modes.star.state import MOST_LANES, StarBattle
from game.play.drafting import edits
from game.play.drafting.cast import Member
from game.play.drafting.crowds import Crowd, Slot
from game.ui.art.sprites import standing
from game.ui.builder.crowd_overlay import crowd_opener
from game.ui.builder.tiles import add_tile, member_tile, target
from game.ui.builder.workbench import Held, Workbench
from game.ui.canvas import Canvas
from game.ui.style import OUTLINE, REACHABLE
from game.ui.table.backgrounds import draw_lanes
from game.ui.widgets import Button, button, columns, halo, icon_button

_PITCH = 66
_WIDEST = 290
_FOOT = 42
_STARTER = 104
_MORE_LANES = 52


def draw_star_backdrop(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    stage = FRect(rect.x, rect.y, rect.width - _MORE_LANES, rect.height)
    draw_lanes(canvas, bench.data.get("backdrop", "hideout"), stage, len(bench.data["lanes"]))


def draw_star_lanes(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    count = len(bench.data["lanes"])
    for number, column in enumerate(columns(FRect(rect.x, rect.y, rect.width - _MORE_LANES, rect.height), count, 0)):
        _draw_lane(canvas, bench, column.inflate(-max(8, column.width - _WIDEST), 0), number)
    refusal = f"A battle has {MOST_LANES} lanes at most." if count >= MOST_LANES else None
    more = Button("Add a lane", partial(bench.edit, edits.add_lane), tip="Add a lane.", refusal=refusal)
    icon_button(canvas, FRect(rect.right - 44, rect.bottom - _FOOT, 44, _FOOT), "plus", more)


def _draw_lane(canvas: Canvas, bench: Workbench, rect: FRect, number: int) -> None:
    crowd, title = Crowd("lane", number), f"Lane {number + 1}"
    if target(canvas, bench, rect, crowd, f"Queue of {title}", None):
        canvas.panel(rect, REACHABLE + "22" if bench.hand or canvas.lit == rect else "", "", 14)
    canvas.hotspots[-1].mouse_only = True
    if bench.hand:
        canvas.shortcut(f"Place in {title}", partial(bench.place, crowd, None, bench.hand), str(number + 1))

    foot = FRect(rect.x, rect.bottom - _FOOT, rect.width, _FOOT)
    tip = "Who starts here, the whole queue, or remove the lane."
    button(canvas, foot.inflate(-max(0, foot.width - 150), 0), Button(title, crowd_opener(bench, crowd), tip=tip), 24)
    _draw_starter(canvas, bench, FRect(rect.x, foot.y - _STARTER - 6, rect.width, _STARTER), number)

    members, bottom = bench.cast.of(crowd), foot.y - _STARTER - 10
    room = max(2, int((bottom - rect.y) / _PITCH))
    cells = [FRect(rect.x, bottom - (row + 1) * _PITCH + 6, rect.width, _PITCH - 6) for row in range(room)]
    shown = members if len(members) < room else members[: room - 2]
    for member, cell in zip(shown, cells, strict=False):
        member_tile(canvas, bench, cell, member)
    if hidden := len(members) - len(shown):
        button(canvas, cells[len(shown)], Button(f"+{hidden}", crowd_opener(bench, crowd), tip="See the whole queue."))
    add_tile(canvas, bench, cells[len(shown) + bool(hidden)], crowd, "Add")


def _draw_starter(canvas: Canvas, bench: Workbench, rect: FRect, lane: int) -> None:
    def take(held: Held) -> None:
        if isinstance(held, Slot) and held.crowd.is_party and held in bench.cast.members:
            bench.edit(edits.set_starter, bench.cast, lane, held)
            bench.hold(None)
        else:
            bench.place(Crowd("lane", lane), 0, held)

    starter = _starter(bench, lane)
    action = partial(take, bench.hand) if bench.hand else crowd_opener(bench, Crowd("lane", lane))
    tip = f"{starter.name if starter else 'Nobody'} starts here. Drag one of the party here to change that."
    lit = canvas.hotspot(rect, f"Start of lane {lane + 1}", action, tip=tip)
    canvas.hotspots[-1].takes, canvas.hotspots[-1].mouse_only = take, True
    canvas.glow((rect.centerx, rect.bottom - 14), (120, 36), OUTLINE, 0.8)
    if starter:
        canvas.image(standing(bench.look(starter), canvas.px(min(rect.size)), False), rect.center)
    if lit:
        halo(canvas, rect.inflate(-8, -8))


def _starter(bench: Workbench, lane: int) -> Member | None:
    """Until the loader can say, each trainer's first stands in its own lane."""
    encounter = bench.review.encounter
    if encounter is None:
        return bench.cast.members.get(Slot(Crowd("trainer", lane), 0))
    assert isinstance(encounter.battle, StarBattle)
    return next((one for one in bench.cast.party if one.recruit.id == encounter.battle.lanes[lane].player), None)
