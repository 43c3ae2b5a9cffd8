"""Dice whose faces nobody sees."""

from random import Random

from game.rules.questions import FACE_ROLLS, Roll


def quick_throw(roll: Roll, random: Random) -> int:
    """An answer with the same chances as `dice_cup.throw` gives."""
    kind, dice = roll.kind, roll.dice
    if kind in FACE_ROLLS:
        return random.randrange(6) + 1
    successes = _sixes(dice, random) if kind == "chance" else random.getrandbits(dice).bit_count()
    if roll.rerolls:
        again = min(roll.rerolls, dice - successes)
        successes += _sixes(again, random) if kind == "chance" else random.getrandbits(again).bit_count()
    return successes


def _sixes(dice: int, random: Random) -> int:
    sixes = 0
    for _ in range(dice):
        if random.random() < 1 / 6:
            sixes += 1
    return sixes
