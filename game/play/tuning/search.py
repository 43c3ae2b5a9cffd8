"""The search for the fewest changes that bring the win rate to its target."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from game.content.encounter.loading import Encounter
from game.modes.contest import Contest
from game.modes.recruiting import promised_ids
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.play.narration import plural
from game.play.simulation import Tally
from game.play.tuning.changes import changes_in_words
from game.play.tuning.ladder import EASIER, HARDER, Ladders, Lever, Rung, Step
from game.play.tuning.lineup import Lineup, distance, recast
from game.play.tuning.proposal import Outcome, Proposal, Tuned, retitled
from game.play.tuning.source import Source
from game.play.tuning.targets import Target
from game.play.tuning.trials import Play, Trials

Report = Callable[[str, float], object]  # what is being done, and roughly how much is done

TOLERANCE = 0.05  # of the confirmed rate
_AIM = 0.02  # of the search, which leaves the rest to chance
_MOST_LADDERS = 7
_MOST_FOES = 300
_STALEMATES = 0.05  # more of them than this is a duller fight, not a harder one
_NO_EFFECT = 0.02


@dataclass(slots=True, eq=False)
class _Candidate:
    lineup: Lineup
    tally: Tally


def refusal(battle: Contest) -> str | None:
    """Why this battle has no win rate to tune."""
    if not isinstance(battle, StarBattle):
        return None
    victory = battle.victory
    wearers = (battle.fighters.keys() - battle.party) | promised_ids(battle.waves)
    endless = any(wave.every for wave in battle.waves)
    countable = victory.defeat_count and (endless or victory.defeat_count <= len(wearers))
    if len(wearers) > _MOST_FOES:
        return f"over {_MOST_FOES} enemies are too many to tune; use shorter queues and repeating waves"
    if victory.defeat and victory.defeat not in wearers:
        return "the enemy to defeat comes only in the script; put it in a lane or a wave"
    if not (victory.clear_lanes or victory.survive_rounds or victory.defeat or countable):
        return (
            "only the Storyteller can bring this battle to a victory, so it has no win rate to tune; "
            "add survive_rounds, or a defeat_count that its enemies can reach, under victory:"
        )
    return None if wearers or battle.boss else "there are no enemies to tune; add enemies: to a lane"


class Search:
    def __init__(self, source: Source, target: Target, seed: int, play: Play, report: Report) -> None:
        self.source, self.target, self.report = source, target, report
        self.encounter: Encounter = source.load()
        self.ladders = Ladders(source, self.encounter)
        self.trials = Trials(play, seed, target.rate)
        self.tried: list[_Candidate] = []  # the first is the encounter as it is
        self._levers: list[list[Lever]] = []

    def run(self) -> Proposal:
        self.report("Playing the encounter as it is", 0)
        self.tried.append(_Candidate(self.ladders.written, self.trials.baseline(self.encounter.battle)))
        best = None
        # A confirmation that misses is evidence too, so the search gets one more go with it.
        for _ in range(2):
            exhausted = self._miss(self.tried[0]) > _AIM and self._search()
            if self._best() is best:
                break
            best = self._best()
            proposal = self._confirm(best, exhausted)
            if proposal.outcome != "missed":
                break
            best.tally += proposal.after
        return proposal

    def _confirm(self, best: _Candidate, exhausted: bool) -> Proposal:
        self.report("Confirming on fresh seeds", 0.8)
        source = retitled(recast(self.source, best.lineup), self.target)
        tuned = Tuned(**vars(source.load()), source=source)
        after = self.trials.confirm(tuned.battle, best.tally)
        reached = round(abs(after.win_rate - self.target.rate), 6) <= TOLERANCE or self.trials.may_be_on_target(after)
        outcome: Outcome = "reached" if reached else "out_of_reach" if exhausted else "missed"
        changes = changes_in_words(self.ladders.written, best.lineup)
        before = self.tried[0].tally if changes else after
        return Proposal(self.target, outcome, changes, before, after, self.trials.fresh_seed, tuned)

    def _search(self) -> bool:
        """Say whether every allowed change together still fell short."""
        start = self.tried[0]
        barred: set[Step] = set()
        for _ in range(_MOST_LADDERS):
            way = HARDER if start.tally.win_rate > self.target.rate else EASIER
            self._levers = self._levers or self._tiers(start, way)
            rungs = self.ladders.climb(start.lineup, way, self._levers, barred)
            short, above = self._bisect(start, rungs, way)
            if above == len(rungs):
                return not barred
            best = self._best()
            if self._miss(best) <= _AIM or self.trials.may_be_on_target(best.tally) or self.trials.is_spent:
                break
            # One step jumped over the target. Take that one first, and see how few of the others it then needs.
            jump = rungs[above].step
            barred.add(jump)
            times = sum(rung.step == jump for rung in rungs[: above + 1])
            alone = self._try(self.ladders.repeat(start.lineup, way, jump, times))
            if self._stalls(alone.tally) or alone is start:
                start = short
            else:
                start = alone if self._falls_short(alone, way) else min(short, alone, key=self._miss)
        return False

    def _tiers(self, start: _Candidate, way: int) -> list[list[Lever]]:
        """The levers that do most for one change go first, and those that seem to do nothing wait until last."""
        if isinstance(self.encounter.battle, UniteBattle):
            return [["rank"], ["number"]]
        self.report("Finding which changes matter", 0.1)
        effects: dict[Lever, float] = {}
        for lever in get_args(Lever):
            if rungs := list(self.ladders.sweep(start.lineup, way, lever)):
                tally = self.trials.glance(self._battle(rungs[-1].lineup))
                effect = way * (_pressure(tally) - _pressure(start.tally))
                if effect > _NO_EFFECT and not self._stalls(tally):
                    effects[lever] = effect / len(rungs)
        strong = sorted(effects, key=lambda lever: -effects[lever])
        return [strong, strong + [lever for lever in get_args(Lever) if lever not in strong]]

    def _bisect(self, start: _Candidate, rungs: list[Rung], way: int) -> tuple[_Candidate, int]:
        """The last that falls short of the target, and the place of the rung above it."""
        short, low, high = start, -1, len(rungs)
        while high - low > 1:
            # The far end of a long ladder is slow to play and seldom wanted, so the first looks are low down.
            middle = (low + high) // 2 if high < len(rungs) else min((low + high) // 2, 2 * low + 9)
            candidate = self._try(rungs[middle].lineup)
            if self._falls_short(candidate, way):
                short, low = candidate, middle
            else:
                high = middle
        return short, high

    def _falls_short(self, candidate: _Candidate, way: int) -> bool:
        too_dull = way == HARDER and self._stalls(candidate.tally)
        return way * (candidate.tally.win_rate - self.target.rate) > _AIM / 2 and not too_dull

    def _try(self, lineup: Lineup) -> _Candidate:
        if known := next((one for one in self.tried if one.lineup == lineup), None):
            return known
        self.report(f"Trying {plural(distance(self.ladders.written, lineup), 'change')}", self._share())
        battle = self._battle(lineup)
        self.tried.append(_Candidate(lineup, self.trials.settle(battle, self.trials.glance(battle))))
        return self.tried[-1]

    def _best(self) -> _Candidate:
        """Of those that are about as near as any, the least changed."""
        lively = [one for one in self.tried if not self._stalls(one.tally)]
        near = max(_AIM, min(map(self._miss, lively)) + 0.005)
        finalists = (one for one in lively if self._miss(one) <= near)
        return min(finalists, key=lambda one: distance(self.ladders.written, one.lineup))

    def _miss(self, candidate: _Candidate) -> float:
        return abs(candidate.tally.win_rate - self.target.rate)

    def _stalls(self, tally: Tally) -> bool:
        first = self.tried[0].tally
        return tally.capped / tally.battles > first.capped / first.battles + _STALEMATES

    def _share(self) -> float:
        return 0.8 - 0.6 * 0.8 ** (len(self.tried) - 1)

    def _battle(self, lineup: Lineup) -> Contest:
        return recast(self.source, lineup).load().battle


def _pressure(tally: Tally) -> float:
    """How hard the party has it. Faints tell two fights apart even when both are always won."""
    return 1 - tally.win_rate + tally.faints.total() / (tally.battles * len(tally.party))
