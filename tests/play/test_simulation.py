import gc
import pickle
from collections import Counter
from random import Random

import pytest

from game.ai.at_random import AtRandom
from game.ai.levels import LEVELS
from game.ai.odds import successes
from game.modes.commands import Pass, UseMove, Walk
from game.modes.engine import refusal, step
from game.play.simulation import ROUND_CAP, STORYTELLER, UNFINISHED, Spread, Tally, play_out, play_series, playout
from game.play.simulation.quick_dice import quick_throw
from game.rules.questions import Roll
from tests.support.scripts import encounter_from, mon, star_data, unite_data

RANDOM = dict.fromkeys(("players", "enemies", "left", "right", "wild", STORYTELLER), "random")


class Idler(AtRandom):
    def turn(self, battle, fighter, random):
        return Pass(fighter.id)

    def react(self, battle, question, random):
        return 0

    def between_rounds(self, battle, side, random):
        return None


class Smasher(Idler):
    def turn(self, battle, fighter, random):
        smash = UseMove(fighter.id, "Smash")
        return Pass(fighter.id) if refusal(battle, smash) else smash


@pytest.fixture
def seat(monkeypatch):
    """The levels that put these policies on these sides, and an idler everywhere else."""

    def seat(**policies):
        monkeypatch.setitem(LEVELS, "smart", Idler())
        for side, policy in policies.items():
            monkeypatch.setitem(LEVELS, side, policy)
        return {side: side for side in policies}

    return seat


def star(*queue, **more):
    return encounter_from(star_data(["ann", "bea"], [mon(key, badge=1) for key in queue or ["foe"]], **more)).battle


def unite(**more):
    wild = {"left-gate": [mon("wild", badge=1)]}
    return encounter_from(unite_data(["ann"], ["bob"], wild, **{"rounds": 2} | more)).battle


def test_a_battle_is_played_in_place_and_counted(seat):
    battle = star()
    tally = play_out(battle, seat(enemies=Smasher()), seed=1)
    assert battle.winner is None  # Ann falls, and nobody sends Bea in.
    assert (tally.battles, tally.faints["ann"], tally.party) == (1, 1, {"ann": "Ann", "bea": "Bea"})


def test_an_endless_battle_stops_at_the_cap(seat):
    tally = play_out(star(), seat(), seed=1)
    assert (tally.wins, tally.capped, tally.rounds, tally.turns) == ({UNFINISHED: 1}, 1, {ROUND_CAP: 1}, 0)
    assert tally.win_rate == 0


def test_a_battle_with_a_last_round_reaches_it_beyond_the_cap(seat):
    last = ROUND_CAP + 3
    assert play_out(star(victory={"survive_rounds": last}), seat(), seed=1).wins == {"players": 1}
    assert play_out(unite(rounds=last), seat(), seed=1).wins == {"draw": 1}


def test_a_boss_fight_is_played_and_its_rounds_are_added(seat):
    tally = play_out(star(boss=[mon("boss")], victory={"survive_rounds": 2}), seat(players=Smasher()), seed=1)
    assert tally.wins == {"players": 1}
    assert tally.rounds.mean >= 3


def test_a_walk_and_an_action_are_one_turn_and_a_pass_is_none(seat):
    class Pacer(Idler):
        def turn(self, battle, fighter, random):
            if fighter.id != "ann":
                return Pass(fighter.id)
            if not battle.moved:
                return Walk(fighter.id, (battle.zone_map.neighbours[fighter.zone][0],))
            harden = UseMove(fighter.id, "Harden")
            return Pass(fighter.id) if refusal(battle, harden) else harden

    battle = encounter_from(unite_data([mon("ann", "Harden")], ["bob"], rounds=2)).battle
    tally = play_out(battle, seat(left=Pacer()), seed=1)
    assert battle.fighters["ann"].last_move == "Harden"
    assert tally.turns == 2 * battle.rules.turns_per_round
    assert (tally.scores, tally.margins) == (({0: 1}, {0: 1}), {0: 1})


def test_effects_played_by_hand_are_named(seat):
    data = star_data([{"species": "Pikachu", "ability": "Hunch"}], [mon("foe", badge=1)])
    battle = encounter_from(data | {"abilities": {"Hunch": "It knows what is coming."}}).battle
    assert play_out(battle, seat(), seed=1).by_hand == {"Hunch"}


def test_a_team_sees_only_its_own_view_and_the_wilds_side_sees_all(seat):
    views = set()

    class Spy(Idler):
        def turn(self, battle, fighter, random):
            views.add((fighter.side, "wild" in battle.fighters, battle.fighters["bob"].zone))
            return Pass(fighter.id)

        def between_rounds(self, battle, side, random):
            views.add((side, "wild" in battle.fighters, battle.fighters["bob"].zone))

    play_out(unite(fog=True), seat(left=Spy(), **{STORYTELLER: Spy()}), seed=1)
    assert views == {("left", False, None), ("wild", True, "right-base")}


def test_a_policy_that_draws_more_numbers_does_not_change_the_dice(seat):
    class Fidget(Smasher):
        def turn(self, battle, fighter, random):
            random.getrandbits(99)
            return super().turn(battle, fighter, random)

    one, other = (play_series(star("a", "b"), seat(players=kind()), 1, range(5)) for kind in (Smasher, Fidget))
    assert one == other


@pytest.mark.parametrize("level", ["random", "greedy", "smart"])
def test_every_command_of_a_playout_is_legal(level, monkeypatch):
    refusals = []

    def checked(battle, command, *rest):
        refusals.append(refusal(battle, command))
        return step(battle, command, *rest)

    monkeypatch.setattr(playout, "step", checked)
    for battle in (star("a", "b", boss=[mon("boss")], victory={"survive_rounds": 3}), unite(fog=True)):
        play_series(battle, dict.fromkeys(RANDOM, level), 1, range(2))
    assert set(refusals) == {None}


def test_tallies_add_up_in_any_order_and_survive_pickling():
    battle = unite()
    first, second = (play_series(battle, RANDOM, 7, numbers) for numbers in (range(2), range(2, 6)))
    whole = play_series(battle, RANDOM, 7, range(6))
    assert first + second == pickle.loads(pickle.dumps(second)) + first == whole
    assert (first.battles, battle.round) == (2, 0)
    assert whole != play_series(battle, RANDOM, 8, range(6))


@pytest.mark.parametrize(
    ("wins", "battles", "interval"),
    [(0, 0, (0, 1)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))],
)
def test_the_interval_is_wilsons(wins, battles, interval):
    tally = Tally(("left", "right"), {}, battles, wins=Counter(left=wins))
    assert tally.interval == pytest.approx(interval, abs=1e-4)


def test_a_spread_and_the_table_time():
    rounds = Spread({1: 1, 2: 8, 13: 1})
    assert (rounds.mean, *map(rounds.percentile, (10, 50, 90, 100))) == (3, 1, 2, 2, 13)
    assert Tally(("left", "right"), {}, battles=10, turns=300, rounds=rounds).table_minutes == 11.5


@pytest.mark.parametrize(
    ("roll", "chances"),
    [
        (Roll("accuracy", "", 4), dict(enumerate(successes(4)))),
        (Roll("damage", "", 3, rerolls=2), dict(enumerate(successes(3, 2)))),
        (Roll("chance", "", 2), {0: 25 / 36, 1: 10 / 36, 2: 1 / 36}),
        (Roll("initiative", "", 1), dict.fromkeys(range(1, 7), 1 / 6)),
    ],
)
def test_quick_dice_have_the_chances_of_real_ones(roll, chances):
    random, throws = Random(1), 10_000
    seen = Counter(quick_throw(roll, random) for _ in range(throws))
    assert {answer: count / throws for answer, count in seen.items()} == pytest.approx(chances, abs=0.015)


def test_the_garbage_collector_is_left_on():
    play_out(encounter_from(star_data(["ann"], ["bob"])).battle, RANDOM, 0)
    assert gc.isenabled()


def test_a_match_played_in_place_always_knows_who_stands_where(monkeypatch):
    def checked_step(battle, *arguments):
        step(battle, *arguments)
        for zone in battle.zone_map.zones:
            assert battle.standing_in(zone) == [one for one in battle.active() if one.zone == zone]
        return battle

    monkeypatch.setattr(playout, "step", checked_step)
    frail = [[mon(f"{side}{number}", hp=1) for number in range(4)] for side in "ab"]
    assert play_out(encounter_from(unite_data(*frail, rounds=6)).battle, RANDOM, 0).faints
