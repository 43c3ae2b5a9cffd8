"""Bringing in a latecomer, an enemy or a wild at any moment."""

from functools import partial
from typing import Any

from game.modes.commands import Join
from game.modes.seats import Seat
from game.modes.star.state import MOST_LANES, PLAYERS, StarBattle
from game.modes.unite.state import UniteBattle
from game.ui.form import Heading, Row
from game.ui.overlays.more import closing
from game.ui.overlays.picker import Picker
from game.ui.overlays.text_entry import TextEntry
from game.ui.rule_rows import seat_title
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button


def _pick(sitting: Sitting, title: str, side: str, seat: str = "", **where: Any) -> None:
    badged = side == sitting.session.battle.badged_side
    picker = Picker(sitting, title, lambda recruit: Join(recruit, side, **where), badged=badged, seat=seat)
    sitting.shell.open(picker)


def _arrival(sitting: Sitting, label: str, side: str, seat: str = "", **where: Any) -> Button:
    return Button(label, closing(sitting, partial(_pick, sitting, label, side, seat, **where)))


def _free_lane(battle: StarBattle) -> int | None:
    """One that nobody holds, or else a new one, or else the bench."""
    lanes = battle.player_lanes()
    new = len(lanes) if len(lanes) < MOST_LANES else None
    return next((lane for lane in lanes if not battle.lanes[lane].player), new)


def _new_player(sitting: Sitting, side: str, label: str) -> Button:
    def seat_them(name: str) -> None:
        seat, battle = Seat(name.strip(), side), sitting.session.battle
        if seat.key not in sitting.session.seats:
            sitting.reseat(seat.key, seat, f"{seat.name} sits down at the table.")
        where = {"lane": _free_lane(battle)} if isinstance(battle, StarBattle) else {}
        _pick(sitting, f"For {seat.name}", side, seat.key, **where)

    entry = TextEntry(sitting.shell, "The new player's name", "", seat_them)
    tip = "They get a seat" + ", and a lane" * (side == PLAYERS) + " of their own."
    return Button(label, closing(sitting, partial(sitting.shell.open, entry)), tip=tip)


def arrival_rows(sitting: Sitting) -> list[list[Row]]:
    battle = sitting.session.battle
    badged = battle.badged_side
    late: list[Row] = [Heading("A latecomer")]
    late += [
        _arrival(sitting, f"For {seat_title(seat)}", seat.side, key)
        for key, seat in sitting.session.seats.items()
        if seat.side != badged
    ]
    if isinstance(battle, UniteBattle):
        late += [_new_player(sitting, team, f"A new player for {battle.team_name(team)}") for team in battle.sides]
        wilds = [_arrival(sitting, f"At {zone.label}", badged, zone=zone.id) for zone in battle.zone_map.zones.values()]
        return [late, [Heading("A wild"), *wilds]]
    assert isinstance(battle, StarBattle)
    enemies = [_arrival(sitting, f"In lane {lane + 1}", badged, lane=lane) for lane in range(len(battle.lanes))]
    return [[*late, _new_player(sitting, PLAYERS, "A new player")], [Heading("An enemy"), *enemies]]
