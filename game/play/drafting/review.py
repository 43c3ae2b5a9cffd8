"""What the loader makes of a draft: a battle or its faults, and advice."""

from dataclasses import dataclass
from typing import Literal

from game.content.encounter.entries import StarRulesEntry, UniteRulesEntry
from game.content.encounter.unite_setup import read_named_map
from game.content.names import match
from game.content.problems import FileError
from game.content.scenery import Scenery
from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.modes.zone_map import ZoneMap
from game.play.drafting.cast import Cast
from game.play.drafting.crowds import RIGHT, Crowd, Slot, entries, is_star, title_of
from game.play.drafting.forms import as_written, parsed, source_of
from game.play.tuning.proposal import Tuned
from game.play.tuning.source import Data

USUAL_MAP = "aeos-island"
Board = tuple[ZoneMap, Scenery]


@dataclass(frozen=True, slots=True)
class Remark:
    kind: Literal["step", "fault", "advice"]
    words: str
    slot: Slot | None = None  # whom it is about


class Review:
    def __init__(self, data: Data, earlier: "Review | None" = None) -> None:
        self.data, self.source = data, source_of(as_written(data))
        self.cast = Cast(data)
        same_map = earlier and _map_name(earlier.data) == _map_name(data)
        self.board: Board | None = earlier.board if earlier and same_map else read_board(data)
        self.encounter: Tuned | None = None
        self.remarks = [Remark("step", step) for step in self._next_steps()]
        members = self.cast.members.values()
        self._remark([Remark("fault", f"{one.name}: {fault}", one.slot) for one in members for fault in one.faults])
        advice = [Remark("advice", note, one.slot) for one in members for note in one.notes]
        if not any(remark.kind == "step" for remark in self.remarks):
            advice += self._load()
        self._remark(advice)

    @property
    def obstacle(self) -> str | None:
        """Why it cannot be played yet."""
        return None if self.encounter else self.remarks[0].words

    @property
    def bare_battle(self) -> Contest:
        """Its kind, rules and weather alone, which a draft has before it can be played."""
        bare: Contest = StarBattle() if is_star(self.data) else UniteBattle(zone_map=ZoneMap({}, ()))
        rules = (StarRulesEntry if is_star(self.data) else UniteRulesEntry).model_construct(
            **self.data.get("rules", {})
        )
        bare.rules, bare.weather = rules.house_rules(), self.data.get("weather", "")
        return bare

    def title_of(self, crowd: Crowd) -> str:
        zones = self.board[0].zones if self.board and crowd.kind == "zone" else {}
        return zones[zone].label if zones and (zone := match(crowd.key, zones)) else title_of(self.data, crowd)

    def zone_crowd(self, zone: str) -> Crowd:
        """Under the spelling that the file has for it."""
        return Crowd("zone", match(zone, self.data.get("wild", ())) or zone)

    def _next_steps(self) -> list[str]:
        if not self.cast.party:
            return ["Add your players' Pokémon first, or load a party."]
        if not is_star(self.data):
            return [] if entries(self.data, RIGHT) else ["Now generate the rivals and wilds, or add your own."]
        enemies = any(slot.crowd.wears_badges for slot in self.cast.members)
        clears = self.data.get("victory", {}).get("clear_lanes", not self.data.get("victory"))
        return ["Now generate a horde, or drag enemies into the lanes."] if clears and not enemies else []

    def _load(self) -> list[Remark]:
        try:
            self.encounter = Tuned(**vars(self.source.load()), source=self.source)
        except FileError as error:
            return [Remark("fault", problem.message) for problem in error.problems]
        return [Remark("advice", note.message) for note in self.encounter.notes]

    def _remark(self, remarks: list[Remark]) -> None:
        """Faults come before advice, and nothing is said twice."""
        for remark in sorted(remarks, key=lambda remark: remark.kind == "advice"):
            words = f"{remark.words[0].upper()}{remark.words[1:]}."
            if not any(words[1:] in other.words for other in self.remarks):
                self.remarks.append(Remark(remark.kind, words, remark.slot))


def read_board(data: Data) -> Board | None:
    """None for a Star Battle, and for a map that the loader will report."""
    try:
        return None if is_star(data) else map_called(data.get("map", USUAL_MAP))
    except FileError:
        return None


def map_called(name: str) -> Board:
    return read_named_map(name, parsed(source_of({"map": name}))[1])


def _map_name(data: Data) -> str | None:
    return None if is_star(data) else str(data.get("map", USUAL_MAP))
