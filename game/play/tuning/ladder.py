"""The changes that B5 allows, one after another: each rung is the one below with one more change."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Literal, NamedTuple

from game.content.builds import USUAL_BADGES, rank_beside
from game.content.encounter.loading import Encounter
from game.content.problems import FileError
from game.modes.star.state import StarBattle
from game.modes.unite.state import MOST_IN_TEAM, TEAMS
from game.play.tuning.lineup import Foe, Group, Lineup, by_group, lineup_of, recast
from game.play.tuning.source import Data, Source, get
from game.rules.sheet import Rank

Lever = Literal["rank", "badge", "boss", "number"]
HARDER, EASIER = 1, -1
Step = tuple[Lever, int | Group]  # what is changed, of which foe or group

_MOST_ADDED_TO_A_LANE = 6
_MOST_ADDED_TO_A_WAVE = 2
_RANKS_APART = 2  # how far from the party a boss or a rival may go; neither wears a badge, so B5 is silent


class Rung(NamedTuple):
    step: Step
    lineup: Lineup


class Ladders:
    def __init__(self, source: Source, encounter: Encounter) -> None:
        battle = encounter.battle
        self.source = source
        self.written = lineup_of(source, battle)
        party = (one.sheet.rank for one in battle.fighters.values() if one.side == battle.sides[0])
        self._party_rank = max(party, key=lambda rank: rank.level)
        self._to_defeat = battle.victory.defeat_count if isinstance(battle, StarBattle) else 0
        self._notes = {note.message for note in encounter.notes}
        self._suits: dict[tuple[str, str, Rank], bool] = {}
        self._may_match: dict[int, bool] = {}  # whether so many may all wear one level

    def climb(self, lineup: Lineup, way: int, tiers: Sequence[Sequence[Lever]], barred: Container[Step]) -> list[Rung]:
        """A tier's levers take turns, so that no one of them goes to its extreme first. Then the next tier's do."""
        rungs: list[Rung] = []
        for levers in tiers:
            height = -1
            while height < len(rungs):
                height = len(rungs)
                for lever in levers:
                    rungs += self.sweep(rungs[-1].lineup if rungs else lineup, way, lever, barred)
        return rungs

    def sweep(self, lineup: Lineup, way: int, lever: Lever, barred: Container[Step] = ()) -> Iterator[Rung]:
        """One step of this lever for each foe, or for each group."""
        groups = by_group(lineup)
        if lever == "number":
            for group in sorted(groups, key=lambda group: way * len(groups[group])):
                resize = self._add if way == HARDER else self._remove
                if (lever, group) not in barred and (changed := resize(lineup, group)) and self._is_mixed(changed):
                    lineup = changed
                    yield Rung((lever, group), lineup)
            return
        places = {foe.number: place for place, foe in enumerate(lineup)}
        row_by_row = [foe for row in zip_longest(*groups.values()) for foe in row if foe]
        for foe in sorted(row_by_row, key=lambda foe: way * (foe.badge if lever == "badge" else foe.rank.level)):
            if (foe.group.kind == "boss") != (lever == "boss") or (lever, foe.number) in barred:
                continue
            if moved := _rebadge(foe, way) if lever == "badge" else self._rerank(foe, way):
                place = places[foe.number]
                changed = (*lineup[:place], moved, *lineup[place + 1 :])
                if lever != "badge" or self._is_mixed(changed):
                    lineup = changed
                    yield Rung((lever, foe.number), lineup)

    def repeat(self, lineup: Lineup, way: int, step: Step, times: int) -> Lineup:
        """That step and no other, as often as it can be taken up to `times`."""
        others = {(step[0], subject) for foe in lineup for subject in (foe.number, foe.group)} - {step}
        for _ in range(times):
            lineup = next((rung.lineup for rung in self.sweep(lineup, way, step[0], others)), lineup)
        return lineup

    def _rerank(self, foe: Foe, way: int) -> Foe | None:
        wearer = foe.group.kind == "wearer"
        highest = rank_beside(self._party_rank, 0 if wearer else _RANKS_APART)
        rank = min(rank_beside(foe.rank, way), highest, key=lambda rank: rank.level)
        if way * (rank.level - foe.rank.level) <= 0:
            return None
        if not wearer and way == EASIER and rank.level < self._party_rank.level - _RANKS_APART:
            return None
        moved = replace(foe, rank=rank)
        return moved if not foe.hand_made or self._build_suits(moved) else None

    def _build_suits(self, foe: Foe) -> bool:
        """Whether a hand-made build is legal at its new rank, and fights any differently there."""
        key = (repr(foe.written), foe.group.kind, foe.rank)
        if key not in self._suits:
            alone = replace(foe, badge=foe.first.badge)
            lineup = tuple(alone if other.number == foe.number else other for other in self.written)
            if tried := self._checked(lineup):
                sheet = lineup_of(recast(self.source, lineup), tried.battle)[foe.number].first.sheet
                was = foe.first.sheet
                self._suits[key] = sheet.rank.bonus != was.rank.bonus or replace(sheet, rank=was.rank) != was
            else:
                self._suits[key] = False
        return self._suits[key]

    def _is_mixed(self, lineup: Lineup) -> bool:
        if len({foe.badge for foe in lineup if foe.badge}) != 1:
            return True
        if len(lineup) not in self._may_match:
            self._may_match[len(lineup)] = self._checked(lineup) is not None
        return self._may_match[len(lineup)]

    def _checked(self, lineup: Lineup) -> Encounter | None:
        """The encounter with this lineup, unless `royale check` would find anything new to say of it."""
        try:
            encounter = recast(self.source, lineup).load()
        except FileError:
            return None
        return encounter if {note.message for note in encounter.notes} <= self._notes else None

    def _add(self, lineup: Lineup, group: Group) -> Lineup | None:
        """Another of a kind that is there already, at the back; or just before the one that must be defeated."""
        foes = by_group(lineup)[group]
        most = {
            "boss": 0,
            "rival": min(MOST_IN_TEAM, group.size + 1),
            "wearer": group.size + (_MOST_ADDED_TO_A_LANE if group.keys[0] == "lanes" else _MOST_ADDED_TO_A_WAVE),
        }
        if len(foes) >= most[group.kind]:
            return None
        models = [foe for foe in foes if not (foe.added or foe.quarry)] or foes
        model = models[(len(foes) - group.size) % len(models)]
        rank = model.rank if not model.badge else min(model.rank, self._party_rank, key=lambda rank: rank.level)
        number = max(len(self.written), *(foe.number + 1 for foe in lineup))
        added = Foe(number, group, _likeness(model), model.first, min(model.badge, USUAL_BADGES[-1]), rank, added=True)
        place = next((lineup.index(foe) for foe in foes if foe.quarry), lineup.index(foes[-1]) + 1)
        return (*lineup[:place], added, *lineup[place:])

    def _remove(self, lineup: Lineup, group: Group) -> Lineup | None:
        """The last that has no name of its own, if there is one. A group keeps at least one, and victory its count."""
        foes = by_group(lineup)[group]
        fewest = {"boss": group.size, "rival": max(1, group.size - 1), "wearer": 1}[group.kind]
        endless = any(foe.group.endless for foe in lineup)
        if len(foes) <= fewest or (not endless and sum(bool(foe.badge) for foe in lineup) <= self._to_defeat > 0):
            return None
        # A rival with a trainer of its own is somebody's seat.
        spare = [foe for foe in foes if not foe.quarry and (foe.badge or foe.first.seat == TEAMS[1])]
        gone = max(reversed(spare), key=lambda foe: foe.name == foe.first.sheet.species, default=None)
        return tuple(foe for foe in lineup if foe is not gone) if gone else None


def _rebadge(foe: Foe, way: int) -> Foe | None:
    badge = min(foe.badge + way, USUAL_BADGES[-1])
    return replace(foe, badge=badge) if foe.badge and badge in USUAL_BADGES and way * (badge - foe.badge) > 0 else None


def _likeness(model: Foe) -> str | Data:
    """A newcomer's build is generated, so it follows B5 whatever its model does."""
    sheet, written = model.first.sheet, model.written
    if isinstance(written, str):
        return sheet.species
    entry = {"species": sheet.species}
    if get(written, "rank") or get(written, "sheet"):
        entry["rank"] = sheet.rank.name
    if sprite := get(written, "sprite"):
        entry["sprite"] = sprite
    return entry
