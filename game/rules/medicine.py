"""A trainer's bag, and what medicine and berries do."""

from dataclasses import dataclass, replace

from game.rules.ailments import cure
from game.rules.battle import Battle
from game.rules.dice import throw
from game.rules.events import Healed, Note
from game.rules.fighter import BASIC_HEAL, Fighter
from game.rules.health import heal, heal_within
from game.rules.questions import Roll
from game.rules.table import Table
from game.rules.traits import Remedy, Trait

MEDICINE_SUCCESSES = 1


@dataclass(frozen=True, slots=True)
class Supply:
    item: Trait
    count: int = 1
    poured: int = 0  # units gone from the one that is open

    @property
    def units(self) -> int:
        """The HP left in all of them, if it is rationed; else 0."""
        remedy = self.item.remedy
        return self.count * remedy.heals - self.poured if remedy and remedy.rationed else 0

    def after_use(self, units: int) -> "Supply":
        if not (self.item.remedy and self.units):
            return replace(self, count=self.count - 1)
        emptied, poured = divmod(self.poured + units, self.item.remedy.heals)
        return replace(self, count=self.count - emptied, poured=poured)


@dataclass(frozen=True, slots=True)
class Trainer:
    name: str
    dice: int = 2  # Clever + Medicine
    bag: tuple[Supply, ...] = ()

    def supply(self, name: str) -> Supply | None:
        return next((one for one in self.bag if one.item.name.lower() == name.lower() and one.count), None)


def room_to_heal(fighter: Fighter, remedy: Remedy) -> int:
    if not (remedy.heals and fighter.can_be_healed):
        return 0
    missing = fighter.sheet.max_hp - fighter.hp
    return missing if remedy.uncapped else max(0, min(missing, BASIC_HEAL - fighter.healed))


def most_units(fighter: Fighter, supply: Supply) -> int:
    """One action pours from one bottle."""
    remedy = supply.item.remedy
    return min(remedy.heals - supply.poured, room_to_heal(fighter, remedy)) if remedy and remedy.rationed else 0


def would_help(fighter: Fighter, remedy: Remedy) -> bool:
    if remedy.revives or not fighter.hp:
        return remedy.revives and not fighter.hp
    return bool(room_to_heal(fighter, remedy)) or not fighter.ailments.keys().isdisjoint(remedy.cures)


def apply_remedy(table: Table, fighter: Fighter, remedy: Remedy, heals: int) -> None:
    if remedy.revives and not fighter.hp:
        fighter.hp = min(heals, fighter.sheet.max_hp)
        table.emit(Healed(fighter.id, fighter.hp, fighter.hp))
    elif remedy.uncapped:
        heal_within(table, fighter, heals, fighter.healed + heals)
    elif heals:
        heal(table, fighter, heals)
    fighter.past_healing |= remedy.last_heal
    for ailment in remedy.cures:
        cure(table, fighter, ailment)


def treat(battle: Battle, table: Table, trainer: Trainer, patient: Fighter, supply: Supply, units: int) -> Trainer:
    """The trainer's action, and the trainer after it. A failed roll wastes the action, and nothing else."""
    remedy, about = supply.item.remedy, f"{trainer.name}'s {supply.item.name}"
    assert remedy is not None
    roll = Roll("cure", patient.id, trainer.dice, about, MEDICINE_SUCCESSES)
    if throw(battle, table, lambda: replace(roll)) < MEDICINE_SUCCESSES:
        table.emit(Note(patient.id, f"{trainer.name} fails to treat {patient.name}, and keeps the {supply.item.name}."))
        return trainer
    table.emit(Note(patient.id, f"{about} is used on {patient.name}, which sits out the next round."))
    apply_remedy(table, patient, remedy, units or remedy.heals)
    patient.treated = True
    return replace(trainer, bag=tuple(one.after_use(units) if one is supply else one for one in trainer.bag))
