"""The Pokémon that the party faces, as the tuner sees them, and their way back into the file."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.content.names import key_of
from game.modes.contest import Contest
from game.modes.star.state import ENEMIES, StarBattle
from game.modes.unite.state import TEAMS, UniteBattle
from game.play.tuning.source import Data, Source, get, listed, put
from game.rules.fighter import Recruit
from game.rules.sheet import Rank

# With one of these, a build is the Storyteller's own, and need not suit another rank.
_HAND_MADE = frozenset({"sheet", "attributes", "skills", "moves", "hp", "will"})


@dataclass(frozen=True, slots=True)
class Group:
    """One list in the file: a lane's queue, a wave, the bosses or the rival team."""

    kind: Literal["wearer", "boss", "rival"]
    keys: tuple[str | int, ...]  # that lead to it
    name: str
    size: int  # as written
    endless: bool = False


@dataclass(frozen=True, slots=True)
class Foe:
    number: int  # stays its own through every change
    group: Group
    written: str | Data
    first: Recruit  # as the file had it; for an added one, its model
    badge: int
    rank: Rank
    added: bool = False
    quarry: bool = False  # its defeat wins the battle

    @property
    def hand_made(self) -> bool:
        return isinstance(self.written, dict) and not _HAND_MADE.isdisjoint(map(key_of, self.written))

    @property
    def name(self) -> str:
        return self.first.sheet.species if self.added else self.first.name


Lineup = tuple[Foe, ...]


def lineup_of(source: Source, battle: Contest) -> Lineup:
    quarry = battle.victory.defeat if isinstance(battle, StarBattle) else ""
    foes: list[Foe] = []
    for group, recruits in _groups(source, battle):
        for written, one in zip(_entries(source, group.keys), recruits, strict=True):
            foes.append(Foe(len(foes), group, written, one, one.badge, one.sheet.rank, quarry=one.id == quarry))
    return tuple(foes)


def by_group(lineup: Lineup) -> dict[Group, list[Foe]]:
    groups: dict[Group, list[Foe]] = {}
    for foe in lineup:
        groups.setdefault(foe.group, []).append(foe)
    return groups


def distance(before: Lineup, after: Lineup) -> int:
    """In steps: a badge level, a rank, or one Pokémon more or fewer."""
    kept = [foe for foe in after if not foe.added]
    moves = sum(abs(foe.badge - foe.first.badge) + abs(foe.rank.level - foe.first.sheet.rank.level) for foe in kept)
    return moves + len(before) + len(after) - 2 * len(kept)


def recast(source: Source, lineup: Lineup) -> Source:
    source = source.copy()
    for group, foes in by_group(lineup).items():
        put(_holder(source, group.keys), str(group.keys[-1]), [_entry(foe) for foe in foes])
    return source


def _groups(source: Source, battle: Contest) -> Iterator[tuple[Group, list[Recruit]]]:
    side = ENEMIES if isinstance(battle, StarBattle) else TEAMS[1]
    # Fighters are listed as they were written, those that arrive fainted included.
    cast = [
        Recruit(one.id, one.name, one.sheet, one.badge, one.seat)
        for one in battle.fighters.values()
        if one.side == side
    ]
    if isinstance(battle, UniteBattle):
        yield Group("rival", ("teams", side, "team"), battle.team_name(side), len(cast)), cast
        return
    assert isinstance(battle, StarBattle)
    for lane in range(len(battle.lanes)):
        keys = ("lanes", lane, "enemies")
        size = len(_entries(source, keys))
        yield Group("wearer", keys, f"Lane {lane + 1}", size), cast[:size]
        del cast[:size]
    for index, wave in enumerate(battle.waves):
        name = f"Lane {wave.lane + 1}, {'waves from' if wave.every else 'wave of'} round {wave.round}"
        keys = ("waves", index, "enemies")
        yield Group("wearer", keys, name, len(wave.recruits), bool(wave.every)), list(wave.recruits)
    yield Group("boss", ("boss",), "Boss", len(battle.boss)), list(battle.boss)


def _holder(source: Source, keys: tuple[str | int, ...]) -> Data:
    data = source.data
    for key in keys[:-1]:
        data = data[key] if isinstance(key, int) else get(data, key)  # type: ignore[index]
    return data


def _entries(source: Source, keys: tuple[str | int, ...]) -> list[str | Data]:
    return listed(get(_holder(source, keys), str(keys[-1])))


def _entry(foe: Foe) -> str | Data:
    """As it was written, with only what has changed added, and in the short form where that says it all."""
    entry = dict(foe.written) if isinstance(foe.written, dict) else {"species": foe.written}
    if foe.rank != foe.first.sheet.rank:
        put(entry, "rank", foe.rank.name)
    if foe.quarry and not get(entry, "id"):
        put(entry, "id", foe.first.id)  # a generated id would pass to another as the queues change
    if entry in (foe.written, {"species": foe.written}) and foe.badge == foe.first.badge and not foe.added:
        return foe.written
    if get(entry, "species"):
        species = foe.first.sheet.species
        if len(entry) == 1:
            return f"{species}({foe.badge})" if foe.badge else species
        put(entry, "species", species)  # it may have been written with its level, as Zubat(2)
    if foe.badge:
        put(entry, "badge", foe.badge)
    return entry
