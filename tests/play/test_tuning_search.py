"""The search, against stand-ins for the simulator whose true win rates are known."""

from math import exp
from random import Random

import pytest

from game.content.encounter.loading import load_encounter
from game.content.problems import FileError
from game.play.simulation import UNFINISHED, Tally
from game.play.tuning.job import Tuning
from game.play.tuning.search import Search, refusal
from game.play.tuning.source import Source
from game.play.tuning.targets import Target
from tests.support.short_trials import shorten_trials

FIGHT = """\
title: "../Tom's: <fight>?"
mode: star
trainers: [{team: [Eevee, Onix]}]
lanes: [{enemies: [Zubat(1), Ekans(2), Zubat(2)]}, {enemies: [Grimer(2), Rattata(3)]}]
boss: Arbok
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "fight.yaml").write_text(FIGHT)
    return tmp_path / "fight.yaml"


def wearers(battle):
    return [one for one in battle.fighters.values() if one.badge]


def smooth(battle, boss_weight=1):
    """About 73% as written."""
    threat = sum(one.badge + one.sheet.rank.level for one in wearers(battle))
    return 1 / (1 + exp(0.25 * (threat - 19 + boss_weight * (battle.boss[0].sheet.rank.level - 3))))


def tune(path, percent, rate, seed=1, stalls=lambda battle: False, seeds=None):
    def play(battle, count, seed):
        tally, random, chance = Tally.of(battle), Random(seed), rate(battle)
        won = sum(random.random() < chance for _ in range(count))
        tally.battles, tally.turns = count, 30 * count
        tally.wins.update({"players": won, UNFINISHED if stalls(battle) else "enemies": count - won})
        if seeds is not None:
            seeds.append(seed)
        return tally

    return Search(Source.read(path), Target(percent), seed, play, lambda *_: None).run()


@pytest.mark.parametrize("percent", [20, 45, 90])
def test_the_proposal_has_the_wanted_rate_on_seeds_that_the_search_never_saw(path, percent):
    seeds = []
    proposal = tune(path, percent, smooth, seeds=seeds)
    assert proposal.outcome == "reached"
    assert smooth(proposal.encounter.battle) == pytest.approx(percent / 100, abs=0.06)
    assert proposal.seed == seeds[-1] not in seeds[:-1]
    assert proposal.encounter.notes == []


def test_an_encounter_that_is_on_target_is_left_alone(path):
    proposal = tune(path, 70, lambda battle: 0.7)
    assert (proposal.outcome, proposal.changes, proposal.verdict) == ("reached", [], "It is about 70% as it stands.")


def test_one_strong_change_is_preferred_to_many_weak_ones(path):
    proposal = tune(path, 27, lambda battle: smooth(battle, boss_weight=8))
    assert list(map(str, proposal.changes)) == ["Boss: Arbok: rank Amateur to Ace"]


def test_a_step_that_jumps_the_target_is_made_up_for_with_others(path):
    def rate(battle):
        return smooth(battle, boss_weight=16)

    proposal = tune(path, 45, rate)
    assert proposal.outcome == "reached"
    assert rate(proposal.encounter.battle) == pytest.approx(0.45, abs=0.06)


def test_a_target_out_of_reach_is_said_to_be_with_the_nearest_found(path):
    proposal = tune(path, 10, lambda battle: 0.5 + smooth(battle) / 2)
    assert proposal.outcome == "out_of_reach"
    assert "cannot be made about 10%" in proposal.verdict
    assert proposal.after.win_rate == pytest.approx(0.5, abs=0.12)


def test_changes_that_do_nothing_are_not_proposed(path):
    proposal = tune(path, 50, lambda battle: 1)
    assert (proposal.outcome, proposal.changes) == ("out_of_reach", [])


def test_a_fight_is_not_made_harder_by_making_it_endless(path):
    def stalls(battle):
        return any(one.badge == 4 for one in wearers(battle))

    proposal = tune(path, 20, smooth, stalls=stalls)
    assert proposal.changes
    assert not stalls(proposal.encounter.battle)


def test_saving_makes_a_plain_new_name_each_time_and_never_overwrites(path, tmp_path):
    proposal = tune(path, 45, smooth)
    first, second = (proposal.save_in(tmp_path / "own") for _ in range(2))
    assert (first, second.name) == (tmp_path / "own/toms-fight-45.yaml", "toms-fight-45-2.yaml")
    assert load_encounter(second).battle.title == "../Tom's: <fight>? (45%)"
    assert tune(second, 90, smooth).encounter.battle.title == "../Tom's: <fight>? (90%)"
    with pytest.raises(FileError, match="cannot write here"):
        proposal.write(path)
    assert path.read_text() == FIGHT


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("victory: {objective: Escape}\nwaves: [{every: 1, lane: 1, enemies: Zubat}]", "only the Storyteller"),
        ("victory: {defeat_count: 9}", "only the Storyteller"),
        ("victory: {defeat: late}\nscript: [{add: {species: Onix, id: late}, lane: 1}]", "only in the script"),
        (f"waves: [{{round: 2, lane: 1, enemies: [{'Zubat, ' * 300}]}}]", "too many"),
    ],
    ids=["objective", "count", "script", "crowd"],
)
def test_a_battle_that_cannot_be_tuned_says_why(path, rest, words):
    path.write_text(FIGHT + rest)
    assert words in refusal(load_encounter(path).battle)


def test_the_tuned_party_is_still_traced_to_its_own_file(path, monkeypatch):
    shorten_trials(monkeypatch)
    path.write_text(
        "mode: star\nsheets: {hero: Eevee}\ntrainers: [{team: {sheet: hero}}]\nlanes: [{enemies: Caterpie}]"
    )
    tuning = Tuning(load_encounter(path), path, Target(90), 1)
    tuning.start()
    tuning.wait()
    assert tuning.proposal.encounter.origins.sheets == {"eevee": [str(path), "hero"]}


def test_a_cancelled_tuning_ends_at_once_with_nothing(path):
    tuning = Tuning(load_encounter(path), path, Target(50), 1)
    tuning.start()
    tuning.cancel()
    assert (tuning.done, tuning.proposal, tuning.error) == (True, None, None)
