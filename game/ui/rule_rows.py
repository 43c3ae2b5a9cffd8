"""The rows that the setup screen and the Storyteller's tools share: seats and house rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from game.modes.contest import Contest
from game.modes.seats import Level, Seat
from game.modes.star.state import StarBattle
from game.rules.editions import EDITIONS
from game.rules.house_rules import HouseRules
from game.rules.weather import CLEAR, WEATHERS
from game.ui.form import Row, Stepper, Switch

_SEATINGS = {
    "person": "Person",
    "real dice": "Real dice",
    "smart": "Smart CPU",
    "greedy": "Greedy CPU",
    "random": "Random CPU",
}
_Rule = tuple[str, str, Sequence[Any], str]
_SHARED: tuple[_Rule, ...] = (
    ("hit_limit", "Hits a badge takes", range(100), "A badge wearer faints on the next one."),
    ("special_defense", "Sp. Defense from", ("vitality", "insight"), ""),
    ("pain_at_one_hp", "Pain at 1 HP", (2, 3), "The successes lost. The sources of Pokerole 3.0 give both figures."),
)
_STAR: tuple[_Rule, ...] = (
    ("reach", "Attacks reach", ("lane", "adjacent", "any"), "Its own lane, the lanes beside it too, or any lane."),
    ("first", "First to act", ("players", "enemies"), ""),
    ("swaps_per_round", "Swaps a round", (None, *range(10)), "How many times enemies may be swapped between rounds."),
)
_UNITE: tuple[_Rule, ...] = (
    ("move_range", "Steps a turn", range(1, 100), ""),
    (
        "turns_per_round",
        "Turns a round",
        range(1, 100),
        "After so many rotations the round ends, whoever has not passed.",
    ),
    ("goals_in_order", "Goals in order", (False, True), "An inner goal opens once the one outside it is full."),
    ("knockout_points", "Points for a KO", range(100), "Besides those that the fallen one drops."),
)


def _in_words(value: object) -> str:
    return {"None": "Any", "True": "Yes", "False": "No"}.get(str(value), str(value).title())


def house_rule_rows(battle: Contest, change: Callable[[HouseRules], object]) -> list[Row]:
    def choose(name: str, value: Any) -> None:
        change(replace(battle.rules, **{name: value}))

    return [
        Stepper(label, getattr(battle.rules, name), values, partial(choose, name), _in_words, tip)
        for name, label, values, tip in (_STAR if isinstance(battle, StarBattle) else _UNITE) + _SHARED
    ]


def weather_row(battle: Contest, change: Callable[[str], object]) -> Row:
    return Stepper("Weather", battle.weather, ("", *WEATHERS), change, lambda name: WEATHERS.get(name, CLEAR).label)


def seat_title(seat: Seat) -> str:
    return {"enemies": "Enemies", "wild": "Wilds"}.get(seat.side, seat.name)


def seat_row(seat: Seat, change: Callable[[Seat, str], object]) -> Row:
    def choose(seating: Any) -> None:
        if seating in get_args(Level):
            new = replace(seat, computer=True, level=seating)
        else:
            new = replace(seat, computer=False, real_dice=seating == "real dice")
        player = f"the computer ({seating})" if new.computer else "a person" + " with real dice" * new.real_dice
        change(new, f"{seat_title(seat)}: now played by {player}.")

    current = seat.level if seat.computer else "real dice" if seat.real_dice else "person"
    return Stepper(seat_title(seat), current, tuple(_SEATINGS), choose, _SEATINGS.__getitem__)


def edition_row(edition: int, change: Callable[[int], object], tip: str) -> Row:
    return Switch("Edition", edition, {number: f"{number}.0" for number in EDITIONS}, change, tip)
