"""Bringing Pokémon into a battle, at its start or in waves."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import count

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


def free_id(species: str, *taken: Container[str]) -> str:
    """The species in lower case, numbered from the second on."""
    names = (species.lower() if number == 1 else f"{species.lower()}-{number}" for number in count(1))
    return next(name for name in names if not any(name in group for group in taken))


def promised_ids(waves: tuple[Wave, ...]) -> set[str]:
    return {recruit.id for wave in waves for recruit in wave.recruits}


def enlist(battle: Battle, recruit: Recruit, side: str, promised: Container[str] = ()) -> Fighter:
    """Add it to the battle's list. One with no id, or whose id is in use, takes the next that is free."""
    sheet = recruit.sheet
    own_id = recruit.id and recruit.id not in battle.fighters
    fighter = Fighter(
        id=recruit.id if own_id else free_id(sheet.species, battle.fighters, promised),
        name=recruit.name,
        sheet=sheet,
        side=side,
        seat=recruit.seat or side,
        hp=sheet.max_hp if recruit.hp is None else recruit.hp,
        will=sheet.max_will if recruit.will is None else recruit.will,
        badge=recruit.badge,
    )
    for ailment in recruit.ailments:
        impose(fighter, ailment)
    battle.fighters[fighter.id] = fighter
    return fighter
