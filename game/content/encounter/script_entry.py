"""How a script's steps are written."""

from typing import Annotated, Self, get_args

from pydantic import Field, model_validator

from game.content.encounter.pokemon_entry import Ailments, PokemonEntry
from game.content.schema import ONE_OR_MORE, Count, Model, Name, one_of, without_repeats
from game.rules.questions import RollKind
from game.rules.will import WillUse

# Each kind of step: the keys that it must have, and those that it may.
_KINDS: dict[str, tuple[set[str], set[str]]] = {
    "use": ({"by"}, {"target", "react", "times", "hold_back", "replace"}),
    "cure": ({"by"}, set()),
    "move": ({"by"}, set()),
    "score": ({"by"}, set()),
    "pass": ({"by"}, set()),
    "spend_will": ({"by"}, set()),
    "let_go": ({"by"}, set()),
    "declare": ({"by"}, {"choice"}),
    "treat": ({"item"}, {"units"}),
    "initiative": (set(), set()),
    "send": ({"lane"}, set()),
    "add": ({"lane"}, set()),
    "swap": (set(), set()),
    "spawn": ({"zone"}, set()),
    "restore": (set(), set()),
    "next_round": (set(), set()),
    "set": (set(), {"hp", "will", "points", "zone", "actions", "hits", "ailments"}),
    "call": (set(), set()),
    "play_on": (set(), set()),
    "undo": (set(), set()),
    "redo": (set(), set()),
}
Pair = Field(min_length=2, max_length=2)


class ReactionEntry(Model):
    evade: bool = False
    clash: Name | None = None
    shield: Name | None = None
    use: Name | None = None
    late: Name | None = None
    by: Name | None = None

    @classmethod
    def from_text(cls, text: str) -> object:
        return {"evade": text.lower() == "evade"}

    @model_validator(mode="after")
    def _one_reaction(self) -> Self:
        if sum(map(bool, (self.evade, self.clash, self.shield, self.use, self.late))) != 1:
            raise ValueError("this is not a reaction; write evade, {clash: MOVE}, {shield: MOVE} or {use: MOVE}")
        return self


class StepEntry(Model):
    by: Name | None = None
    use: Name | None = None
    target: Name | None = None
    react: Annotated[list[ReactionEntry], Field(max_length=20), ONE_OR_MORE] | None = None
    times: int = 1
    hold_back: bool = False
    replace: Name | None = None
    cure: Name | None = None
    move: Annotated[list[Name], ONE_OR_MORE] | None = None
    score: bool = False
    pass_: bool = Field(False, alias="pass")
    spend_will: Annotated[WillUse, one_of(get_args(WillUse), "use of Will")] | None = None
    let_go: bool = False
    declare: Name | None = None
    choice: Name | None = None
    treat: Name | None = None
    item: Name | None = None
    units: int | None = None
    initiative: Annotated[dict[Name, int], without_repeats()] | None = None
    send: Name | None = None
    add: PokemonEntry | None = None
    lane: int = 0
    swap: Annotated[list[Annotated[list[int], Pair]], Pair] | None = None
    spawn: PokemonEntry | None = None
    zone: Name | None = None
    restore: bool = False
    next_round: bool = False
    set_: Name | None = Field(None, alias="set")
    hp: int | None = None
    will: int | None = None
    points: int | None = None
    actions: int | None = None
    hits: int | None = None
    ailments: Ailments | None = None
    call: Name | None = None
    play_on: bool = False
    undo: bool = False
    redo: bool = False
    rolls: Annotated[
        dict[Annotated[str, one_of(get_args(RollKind), "roll")], Annotated[list[Count], ONE_OR_MORE]], without_repeats()
    ] = {}

    def _given(self) -> set[str]:
        return {name.rstrip("_") for name in self.model_fields_set if getattr(self, name) is not False} - {"rolls"}

    @property
    def kind(self) -> str:
        return next(kind for kind in _KINDS if kind in self._given())

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        given = self._given()
        kinds = [kind for kind in _KINDS if kind in given]
        if len(kinds) > 1:
            raise ValueError(f"a step does one thing; put {' and '.join(kinds)} in steps of their own")
        if not kinds:
            raise ValueError(f"this step does nothing; give it one of: {', '.join(_KINDS)}")
        required, optional = _KINDS[kinds[0]]
        if missing := required - given:
            raise ValueError(f"a {kinds[0]} step needs {' and '.join(sorted(missing))}; add it")
        if stray := given - required - optional - set(kinds):
            raise ValueError(f"a {kinds[0]} step takes no {' or '.join(sorted(stray))}; remove it")
        return self
