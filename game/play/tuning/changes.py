"""What differs between two lineups, in words."""

from collections import Counter
from typing import NamedTuple

from game.play.tuning.lineup import Foe, Lineup, by_group
from game.rules.sheet import Sheet


class Change(NamedTuple):
    where: str
    who: str
    what: str
    sheet: Sheet  # for its picture

    def __str__(self) -> str:
        return f"{self.where}: {self.who}: {self.what}"


def changes_in_words(before: Lineup, after: Lineup) -> list[Change]:
    """Those of one name and group that change alike are told once."""
    kept, now = {foe.number for foe in after}, by_group(after)
    changes = []
    for group, foes in by_group(before).items():
        told = [(foe, _difference(foe)) for foe in now[group]]
        told += [(foe, "removed") for foe in foes if foe.number not in kept]
        sheets = {_as_it_comes(foe): foe.first.sheet for foe, _ in told}
        for (name, what), count in Counter((_as_it_comes(foe), what) for foe, what in told if what).items():
            changes.append(Change(group.name, f"{count} × " * (count > 1) + name, what, sheets[name]))
    return changes


def _as_it_comes(foe: Foe) -> str:
    """With its badge level, which tells it from others of its name."""
    badge = foe.badge if foe.added else foe.first.badge
    return f"{foe.name}({badge})" if badge else foe.name


def _difference(foe: Foe) -> str:
    if foe.added:
        return f"added, at {foe.rank.name} rank"
    badge, rank = foe.first.badge, foe.first.sheet.rank
    parts = [f"badge {badge} to {foe.badge}"] * (foe.badge != badge)
    return ", ".join(parts + [f"rank {rank.name} to {foe.rank.name}"] * (foe.rank != rank))
