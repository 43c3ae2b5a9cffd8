"""The battle's settings: its place, how it is won, the house rules and the seats."""

from dataclasses import asdict
from functools import partial
from pathlib import Path

from game.content.backdrops import BACKDROPS
from game.content.names import match
from game.content.paths import MAPS
from game.modes.seats import Seat
from game.play.drafting import edits
from game.play.drafting.crowds import Slot
from game.play.drafting.review import USUAL_MAP, map_called
from game.play.tuning.source import put_edition
from game.rules.house_rules import HouseRules
from game.ui.builder.workbench import Workbench
from game.ui.form import OFF_ON, Heading, Row, Stepper, Switch
from game.ui.overlays.menu import Menu
from game.ui.overlays.text_entry import TextEntry
from game.ui.rule_rows import edition_row, house_rule_rows, seat_row, weather_row
from game.ui.widgets import Button

_LONGEST_TEXT = 500


def use_map(bench: Workbench, name: str) -> None:
    bench.edit(edits.set_map, name, map_called(name)[0])


def _or_off(number: int) -> str:
    return str(number or "Off")


class RulesMenu(Menu):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.shell, "Rules", self._groups)
        self.bench = bench
        self.maps = tuple(dict.fromkeys([*(path.stem for path in sorted(MAPS.glob("*.tmx"))), self._map]))

    @property
    def _map(self) -> str:
        return str(self.bench.data.get("map", USUAL_MAP))

    def _groups(self) -> list[list[Row]]:
        bench, data = self.bench, self.bench.data
        bare = bench.review.bare_battle
        story = self._text("Description", data.get("description", ""), partial(bench.set, ("description",), ""))
        edition = edition_row(bench.cast.edition.number, partial(bench.edit, put_edition), "Ranks become their equals.")
        battle: list[Row] = [
            Heading("The battle"),
            story,
            edition,
            weather_row(bare, partial(bench.set, ("weather",), "")),
        ]
        return [
            [*battle, *(self._star_rows() if bench.is_star else self._unite_rows())],
            [Heading("House rules"), *house_rule_rows(bare, self._set_rules)],
            [Heading("Who sits where"), *self._seat_rows()],
        ]

    def _text(self, title: str, text: str, accept: "partial[None]") -> Button:
        entry = TextEntry(self.shell, title, text, accept, _LONGEST_TEXT, may_be_empty=True)
        return Button(
            f"{'Change the' if text else 'Write the'} {title.lower()}…", partial(self.shell.open, entry), tip=text
        )

    def _set_rules(self, rules: HouseRules) -> None:
        before, usual = asdict(self.bench.review.bare_battle.rules), asdict(HouseRules())
        for name, value in asdict(rules).items():
            if value != before[name]:
                self.bench.set(
                    ("rules", name), *(list(one) if isinstance(one, tuple) else one for one in (usual[name], value))
                )

    def _star_rows(self) -> list[Row]:
        bench, data = self.bench, self.bench.data
        victory, backdrop = edits.victory_of(data), data.get("backdrop", BACKDROPS[0])

        def way(name: str) -> "partial[None]":
            return partial(bench.edit, edits.set_victory, name)

        foes = {slot: one for slot, one in bench.cast.members.items() if slot.crowd.wears_badges}
        quarry = next((slot for slot, one in foes.items() if match(victory.get("defeat", ""), [one.recruit.id])), None)

        def named(slot: Slot | None) -> str:
            return f"{foes[slot].name}, {bench.review.title_of(slot.crowd).lower()}" if slot else "Off"

        loses = data.get("defeat", {}).get("empty_lane", False)
        return [
            Stepper("Backdrop", backdrop, BACKDROPS, partial(bench.set, ("backdrop",), BACKDROPS[0]), str.title),
            Heading("Any of these wins"),
            Switch(
                "Clear every lane",
                victory.get("clear_lanes", False),
                OFF_ON,
                way("clear_lanes"),
                "On, until there is another way.",
            ),
            Stepper("Defeat so many", victory.get("defeat_count", 0), range(10000), way("defeat_count"), _or_off),
            Stepper("Survive rounds", victory.get("survive_rounds", 0), range(10000), way("survive_rounds"), _or_off),
            Stepper("Defeat one", quarry, (None, *foes), partial(bench.edit, edits.set_quarry, bench.cast), named),
            self._text("Objective", victory.get("objective", ""), way("objective")),
            Heading("Besides a wipe-out, this loses"),
            Switch("A hit on an empty lane", loses, OFF_ON, partial(bench.set, ("defeat", "empty_lane"), False)),
        ]

    def _unite_rows(self) -> list[Row]:
        bench, data = self.bench, self.bench.data
        tip = "For a map of your own, drop its .tmx file on this window."
        return [
            Stepper(
                "Map",
                self._map,
                self.maps,
                partial(use_map, bench),
                lambda name: Path(name).stem.replace("-", " ").title(),
                tip,
            ),
            Stepper("Rounds", data.get("rounds", 10), range(1, 10000), partial(bench.set, ("rounds",), 10)),
            Stepper(
                "Points a goal takes",
                data.get("goal_limit", 10),
                range(1, 10000),
                partial(bench.set, ("goal_limit",), 10),
            ),
            Switch("Fog of war", data.get("fog", False), OFF_ON, partial(bench.set, ("fog",), False)),
        ]

    def _seat_rows(self) -> list[Row]:
        encounter = self.bench.review.encounter
        if encounter is None:
            return [Button("Not yet", self.shell.close, refusal="The seats are listed once the battle can be played.")]
        return [seat_row(seat, partial(self._reseat, key)) for key, seat in encounter.seats.items()]

    def _reseat(self, key: str, seat: Seat, _news: str) -> None:
        wish = (
            {"level": seat.level}
            if seat.computer
            else {"player": "person"} | ({"dice": "real"} if seat.real_dice else {})
        )
        self.bench.edit(edits.set_seat, key if key == seat.side else seat.name, wish)
