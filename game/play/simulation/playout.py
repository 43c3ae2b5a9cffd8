"""One battle from start to finish, in place, with the computer in every seat."""

import gc
from collections.abc import Iterable, Mapping
from random import Random

from game.ai.levels import LEVELS
from game.modes.commands import Begin, Command, Cure, NextRound, Score, UseMove, Walk
from game.modes.contest import Contest
from game.modes.engine import step
from game.modes.seats import Level
from game.modes.star.state import StarBattle
from game.modes.unite.fog import is_fogged, team_view
from game.modes.unite.state import UniteBattle
from game.play.simulation.quick_dice import quick_throw
from game.play.simulation.tally import UNFINISHED, Tally
from game.rules.events import ByHand, Event, Fainted, RoundStarted
from game.rules.questions import Lot, Question, ReactionChoice, Roll

ROUND_CAP = 50
STORYTELLER = "storyteller"
# By side, and under STORYTELLER for the badged side's play between rounds. Whoever is left out is smart.
Levels = Mapping[str, Level]

_ACTS_OR_MOVES = frozenset({UseMove, Cure, Score, Walk})
_TALLIED = frozenset({Fainted, ByHand, RoundStarted})


def round_cap(battle: Contest) -> int:
    """The rounds after which a battle is given up as endless. One with a last round of its own always reaches it."""
    if isinstance(battle, UniteBattle):
        return max(ROUND_CAP, battle.rounds)
    return ROUND_CAP + (battle.victory.survive_rounds if isinstance(battle, StarBattle) else 0)


def play_out(battle: Contest, levels: Levels, seed: int | str, tally: Tally | None = None) -> Tally:
    """Play the battle to its end, and count it in `tally`, or in a new one. One that has begun is played on."""
    tally = tally or Tally.of(battle)
    # Play leaves no cycles, so the collector would only walk the smart player's memories, again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        _Playout(battle, levels, seed, tally).play()
    finally:
        if collecting:
            gc.enable()
    return tally


def play_series(battle: Contest, levels: Levels, seed: int, numbers: Iterable[int]) -> Tally:
    """Play a copy for each number. A battle's luck follows from the seed and its number alone."""
    tally = Tally.of(battle)
    for number in numbers:
        play_out(battle.copy(), levels, f"{seed}/{number}", tally)
    return tally


class _Playout:
    """The engine's table: it always answers, and shows nothing."""

    def __init__(self, battle: Contest, levels: Levels, seed: int | str, tally: Tally) -> None:
        self.battle, self.tally = battle, tally
        self.dice, self.choices = Random(f"{seed}/dice"), Random(f"{seed}/choices")
        self.policies = {side: LEVELS[levels.get(side, "smart")] for side in (*battle.sides, battle.badged_side)}
        self.between_rounds = self.policies | {battle.badged_side: LEVELS[levels.get(STORYTELLER, "smart")]}
        # A view is costly to make, and could not change what a random seat decides.
        self.fogged_sides = [side for side in battle.sides if is_fogged(battle) and levels.get(side) != "random"]
        self.rounds = int(not battle.resting)

    def play(self) -> None:
        cap = round_cap(self.battle)
        if not self.battle.round:
            self._step(Begin())
        self._play_turns()
        while not self.battle.winner and self.rounds < cap:
            self._pause()
            self._play_turns()
        self._count()

    def _play_turns(self) -> None:
        """Up to the next pause between rounds, or the end."""
        battle, policies, choices, fogged_sides = self.battle, self.policies, self.choices, self.fogged_sides
        turns, counted, follow = 0, None, self._follow
        while key := battle.turn:
            fighter = battle.fighters[key]
            side = fighter.side
            if side in fogged_sides:
                view = team_view(battle, side)
                command = policies[side].turn(view, view.fighters[key], choices)
            else:
                command = policies[side].turn(battle, fighter, choices)
            if type(command) in _ACTS_OR_MOVES:
                # A competitor's movement and Action are two steps of one turn.
                if type(battle) is UniteBattle and side != battle.badged_side:
                    this_turn = (key, battle.rotations)
                    turns += this_turn != counted
                    counted = this_turn
                else:
                    turns += 1
            battle = self.battle = step(battle, command, self, follow)
        self.tally.turns += turns

    def _pause(self) -> None:
        for side, policy in self.between_rounds.items():
            while self.battle.phase == "between":
                command = policy.between_rounds(self._view(side), side, self.choices)
                if command is None:
                    break
                self._step(command)
        if self.battle.phase == "between":
            self._step(NextRound())

    def _step(self, command: Command) -> None:
        self.battle = step(self.battle, command, self, self._follow)

    def _follow(self, boss_fight: Contest) -> None:
        self.battle = boss_fight

    def _view(self, side: str) -> Contest:
        return team_view(self.battle, side) if side in self.fogged_sides else self.battle

    def _count(self) -> None:
        battle, tally = self.battle, self.tally
        tally.battles += 1
        tally.wins[battle.winner or UNFINISHED] += 1
        tally.rounds[self.rounds] += 1
        if isinstance(battle, UniteBattle):
            first, second = (battle.score[side] for side in battle.sides)
            tally.scores[0][first] += 1
            tally.scores[1][second] += 1
            tally.margins[first - second] += 1

    def ask(self, question: Question) -> int:
        if isinstance(question, Roll):
            return quick_throw(question, self.dice)
        if isinstance(question, Lot):
            return self.dice.randrange(len(question.options))
        side = self.battle.fighters[question.by].side
        if isinstance(question, ReactionChoice):
            return self.policies[side].react(self._view(side), question, self.choices)
        return self.policies[side].replace(self._view(side), question, self.choices)

    def emit(self, event: Event) -> None:
        if type(event) not in _TALLIED:
            return
        if isinstance(event, RoundStarted):
            self.rounds += 1
        elif isinstance(event, ByHand):
            self.tally.by_hand.add(event.source)
        elif event.who in self.tally.party:
            self.tally.faints[event.who] += 1
