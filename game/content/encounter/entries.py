"""How an encounter is written."""

from collections import Counter
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from game.content.backdrops import BACKDROPS
from game.content.dex.entries import DexFile
from game.content.encounter.evolving import MOST_STAGES
from game.content.encounter.pokemon_entry import Crowd, PokemonEntry
from game.content.encounter.script_entry import StepEntry
from game.content.schema import ONE_OR_MORE, Count, Model, Name, Positive, Text, one_of, without_repeats
from game.modes.seats import Level
from game.modes.star.state import MOST_LANES
from game.modes.unite.state import MOST_IN_TEAM
from game.rules.editions import EDITIONS, USUAL_EDITION
from game.rules.house_rules import HouseRules
from game.rules.weather import WEATHERS

MODES = ("star", "unite")
_NOT_HERE = dict.fromkeys(("bag", "medicine"), "belongs to a trainer, or to a Unite team; move it there")


def _only_in(mode: str, *keys: str) -> dict[str, str]:
    return dict.fromkeys(keys, f"belongs to a {mode.title()} Battle; remove it, or write mode: {mode}")


def _edition(value: object) -> int:
    for number in EDITIONS:
        if value in (f"{number}", f"{number}.0"):
            return number
    raise ValueError("there is no such edition; write edition: 2 or edition: 3")


def _pain(successes: int) -> int:
    if abs(successes) not in (2, 3):
        raise ValueError("the book gives 2 or 3 successes lost at 1 HP; write one of those")
    return abs(successes)


def _rising(figures: list[int]) -> list[int]:
    if figures != sorted(set(figures)):
        raise ValueError("each figure is the points gathered so far, and must be above the last; write such as [4, 10]")
    return figures


def _counted(bag: object) -> object:
    """`[Potion, Potion]` is two."""
    if isinstance(bag, dict):
        return bag
    names = bag if isinstance(bag, list) else [bag]
    if not all(isinstance(name, str) and "," not in name for name in names):
        raise ValueError("a bag is a list of names, or names with counts; write [Potion, Revive] or {Potion: 2}")
    return Counter(names)


class RulesEntry(Model):
    hit_limit: Annotated[int, Field(ge=0, le=99)] = 3
    special_defense: Annotated[Literal["vitality", "insight"], one_of(("vitality", "insight"), "attribute")] = (
        "vitality"
    )
    pain_at_one_hp: Annotated[int, AfterValidator(_pain)] = 2
    by_hand: Annotated[list[Name], Field(max_length=2000), ONE_OR_MORE] = []

    def house_rules(self) -> HouseRules:
        values: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in self}
        return HouseRules(**values)


class StarRulesEntry(RulesEntry):
    refused: ClassVar[dict[str, str]] = _only_in(
        "unite", "move_range", "turns_per_round", "goals_in_order", "knockout_points", "evolve_at"
    )
    reach: Annotated[Literal["lane", "adjacent", "any"], one_of(("lane", "adjacent", "any"), "reach")] = "lane"
    first: Annotated[Literal["players", "enemies"], one_of(("players", "enemies"), "side")] = "players"
    swaps_per_round: Count | None = None


class UniteRulesEntry(RulesEntry):
    refused: ClassVar[dict[str, str]] = _only_in("star", "reach", "first", "swaps_per_round")
    move_range: Annotated[int, Field(ge=1, le=99)] = 2
    turns_per_round: Annotated[int, Field(ge=1, le=99)] = 5
    goals_in_order: bool = False
    knockout_points: Annotated[int, Field(ge=0, le=99)] = 0
    evolve_at: Annotated[list[Positive], Field(max_length=MOST_STAGES), ONE_OR_MORE, AfterValidator(_rising)] = []


class SeatEntry(Model):
    player: Annotated[str, one_of(("person", "computer"), "kind of player", {"human": "person"})] | None = None
    level: Annotated[Level, one_of(get_args(Level), "level")] | None = None
    dice: Annotated[str, one_of(("program", "real"), "kind of dice")] | None = None

    @classmethod
    def from_text(cls, text: str) -> object:
        return {"level": text} if text.lower() in get_args(Level) else {"player": text}


class SheetFile(DexFile):
    """What a file may hold that an encounter includes."""

    edition: Annotated[int, BeforeValidator(_edition)] = USUAL_EDITION
    include: Annotated[list[Annotated[str, Field(min_length=1)]], ONE_OR_MORE] = []
    sheets: Annotated[dict[Name, PokemonEntry], without_repeats()] = {}


class EncounterEntry(SheetFile):
    mode: Annotated[str, one_of(MODES, "mode")]
    title: Name | None = None
    description: Text = ""
    weather: Annotated[str, one_of(WEATHERS, "weather", {"none": "", "clear": "", "sunny": "sun"})] = ""
    rules: RulesEntry = RulesEntry.model_construct()
    seats: Annotated[dict[Name, SeatEntry], Field(max_length=100), without_repeats()] = {}
    seed: int | None = None
    script: list[StepEntry] = []


class CarrierEntry(Model):
    """A trainer; or a Unite team, each of whose trainers carries such a bag."""

    name: Name | None = None
    bag: Annotated[dict[Name, Positive], Field(max_length=100), without_repeats(), BeforeValidator(_counted)] = {}
    medicine: Annotated[int, Field(ge=1, le=20)] = 2


class TrainerEntry(CarrierEntry):
    team: Annotated[Crowd, Field(min_length=1)]


class LaneEntry(Model):
    null_is_none: ClassVar[tuple[str, ...]] = ("player",)
    player: Name | None = None
    enemies: Crowd = []


class WaveEntry(Model):
    round: Positive | None = None
    every: Positive | None = None


class StarWaveEntry(WaveEntry):
    refused: ClassVar[dict[str, str]] = _only_in("unite", "zone", "wild")
    lane: Positive
    enemies: Annotated[Crowd, Field(min_length=1)]


class VictoryEntry(Model):
    clear_lanes: bool = False
    defeat_count: Positive = 0
    defeat: Name | None = None
    survive_rounds: Positive = 0
    objective: Text | None = None


class DefeatEntry(Model):
    empty_lane: bool = False


class StarEntry(EncounterEntry):
    refused: ClassVar[dict[str, str]] = _NOT_HERE | _only_in(
        "unite", "map", "rounds", "goal_limit", "fog", "teams", "wild"
    )
    rules: StarRulesEntry = StarRulesEntry.model_construct()
    trainers: Annotated[list[TrainerEntry], Field(min_length=1, max_length=20)]
    lanes: Annotated[list[LaneEntry], Field(min_length=1, max_length=MOST_LANES)]
    waves: Annotated[list[StarWaveEntry], Field(max_length=1000)] = []
    victory: VictoryEntry | None = None
    defeat: DefeatEntry = DefeatEntry.model_construct()
    boss: Annotated[Crowd, Field(max_length=MOST_LANES)] = []
    backdrop: Annotated[str, one_of(BACKDROPS, "backdrop")] = BACKDROPS[0]


class TeamEntry(CarrierEntry):
    team: Annotated[Crowd, Field(min_length=1, max_length=MOST_IN_TEAM)]


class TeamsEntry(Model):
    left: TeamEntry
    right: TeamEntry


class UniteWaveEntry(WaveEntry):
    refused: ClassVar[dict[str, str]] = _only_in("star", "lane", "enemies")
    zone: Name
    wild: Annotated[Crowd, Field(min_length=1)]


class UniteEntry(EncounterEntry):
    refused: ClassVar[dict[str, str]] = _NOT_HERE | _only_in(
        "star", "trainers", "lanes", "victory", "defeat", "boss", "backdrop"
    )
    rules: UniteRulesEntry = UniteRulesEntry.model_construct()
    map: Annotated[str, Field(min_length=1)] = "aeos-island"
    rounds: Positive = 10
    goal_limit: Positive = 10
    fog: bool = False
    teams: TeamsEntry
    wild: Annotated[dict[Name, Crowd], Field(max_length=1000), without_repeats()] = {}
    waves: Annotated[list[UniteWaveEntry], Field(max_length=1000)] = []
