"""What an attack is likely to do, from numbers alone, so that one answer serves every Pokémon with those numbers."""

from dataclasses import dataclass

from game.ai.odds import nets
from game.ai.smart.memory import remembered
from game.rules.questions import Roll

EVADE_HABIT = 0.8  # how often a defender that may Evade is taken to try
_WEAR_SHARE = 0.6  # how much of a knock-out wearing the target down counts for


@dataclass(frozen=True, slots=True, eq=False)
class Spread:
    """Each amount of damage, and its chance. Compared by identity, which makes it a cheap key."""

    chances: tuple[tuple[int, float], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Dice:
    """The nets of a roll."""

    nets: tuple[tuple[int, float], ...]

    def chance(self, needed: int) -> float:
        return sum([chance for net, chance in self.nets if net >= needed])


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    accuracy: Dice
    critical_margin: int
    plain: Spread
    critical: Spread


@dataclass(slots=True)
class Forecast:
    reaches: float  # the accuracy roll succeeds
    lands: float  # and is not Evaded
    knockout: float
    wear: float  # the share of the target's life that the other hits take
    gain: float  # those two in one figure


NO_CRITICAL = 99  # a margin that no roll reaches
CERTAIN = Dice(((99, 1.0),))
shape_of = remembered(Shape)
spread_of = remembered(Spread)


def roll_numbers(roll: Roll) -> tuple[int, int, int, int]:
    lost = sum([amount for _, amount in roll.penalties]) if roll.penalties else 0
    return roll.dice, lost - roll.kept, roll.sure, roll.rerolls


def dice_of(roll: Roll) -> Dice:
    return _dice(*roll_numbers(roll))


@remembered
def _dice(count: int, penalty: int, sure: int, rerolls: int) -> Dice:
    return Dice(tuple(nets(Roll("accuracy", "", count, "", None, (("", penalty),), sure, rerolls)).items()))


@remembered
def toll(damage: Spread, hp: int, hits_left: int, floor: int = 0) -> tuple[float, float]:
    """A landed hit's chance to knock out, and its wear. `hits_left` is 0 without a badge."""
    knockout = wear = 0.0
    for amount, chance in damage.chances:
        lost = min(amount, hp - floor)
        if lost <= 0:
            continue
        if lost == hp or hits_left == 1:
            knockout += chance
        else:
            wear += chance * max(lost / hp, 1 / hits_left if hits_left else 0)
    return knockout, wear


@remembered
def landing(accuracy: Dice, needed: int, critical_margin: int, evade: Dice | None) -> tuple[float, float, float]:
    """The chances that a roll reaches, that it lands plainly, and that it lands as a critical."""
    reaches, lands = 0.0, [0.0, 0.0]
    for net, chance in accuracy.nets:
        if net >= needed:
            reaches += chance
            lands[net - needed >= critical_margin] += chance * (1 - EVADE_HABIT * evade.chance(net) if evade else 1)
    return reaches, lands[0], lands[1]


@remembered
def forecast(shape: Shape, needed: int, hp: int, hits_left: int, floor: int, evade: Dice | None) -> Forecast:
    reaches, plain, critical = landing(shape.accuracy, needed, shape.critical_margin, evade)
    knockout, wear = toll(shape.plain, hp, hits_left, floor)
    critical_knockout, critical_wear = toll(shape.critical, hp, hits_left, floor)
    knockout, wear = plain * knockout + critical * critical_knockout, plain * wear + critical * critical_wear
    return Forecast(reaches, plain + critical, knockout, wear, knockout + _WEAR_SHARE * wear)
