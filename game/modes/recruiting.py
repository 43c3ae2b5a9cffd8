"""Bringing Pokémon into a battle, at its start or in waves."""

from collections.abc import Container
from dataclasses import dataclass

from game.rules.ailments import impose
from game.rules.battle import Battle
from game.rules.fighter import Fighter, Recruit


@dataclass(frozen=True, slots=True)
class Wave:
    round: int
    recruits: tuple[Recruit, ...]
    every: int = 0
    lane: int = 0
    zone: str = ""

    def joins_before(self, number: int) -> bool:
        since = number - self.round
        return since == 0 or (since > 0 and self.every > 0 and since % self.every == 0)


def free_id(species: str, *taken: Container[str], last_numbers: dict[str, int] | None = None) -> str:
    """The species in lower case, numbered from the second on. `last_numbers` saves counting from 1 each time."""
    stem, last_numbers = species.lower(), {} if last_numbers is None else last_numbers
    number = last_numbers.get(stem, 1)
    while True:
        name = stem if number == 1 else f"{stem}-{number}"
        if not any(name in group for group in taken):
            last_numbers[stem] = number
            return name
        number += 1


def promised_ids(waves: tuple[Wave, ...]) -> set[str]:
    return {recruit.id for wave in waves for recruit in wave.recruits}


def enlist(battle: Battle, recruit: Recruit, side: str, key: str) -> Fighter:
    """Add it to the battle's list, under an id that is free."""
    sheet = recruit.sheet
    fighter = Fighter(
        id=key,
        name=recruit.name,
        sheet=sheet,
        side=side,
        seat=recruit.seat or side,
        hp=sheet.max_hp if recruit.hp is None else recruit.hp,
        will=sheet.max_will if recruit.will is None else recruit.will,
        badge=recruit.badge,
        pain_at_one_hp=battle.rules.pain_at_one_hp,
    )
    for ailment in recruit.ailments:
        impose(fighter, ailment)
    battle.fighters[fighter.id] = fighter
    return fighter
