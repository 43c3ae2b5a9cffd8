"""The balance overlay and its tuner, through real events."""

from dataclasses import replace

import pygame
import pytest

from game.ai.percent import percent
from game.content.catalogue import listings
from game.content.encounter.loading import load_encounter
from game.content.problems import FileError
from game.play.simulation import UNFINISHED, SimulationError, Spread, Tally
from game.play.tuning.changes import changes_in_words
from game.play.tuning.job import Tuning
from game.play.tuning.ladder import HARDER, Ladders
from game.play.tuning.proposal import Proposal
from game.play.tuning.source import Source
from game.ui.overlays import balance
from game.ui.plots import Bins
from tests.support.gallery import LONG, star, unite
from tests.support.player import written
from tests.support.short_trials import shorten_trials
from tests.ui.test_layout import faults

DUEL = {"mode": "star", "title": "Duel", "trainers": [{"team": "Pikachu"}], "lanes": [{"enemies": "Rattata"}]}


class Fed:
    """A simulation whose tally the test sets."""

    def __init__(self, battle, count, seed, levels):
        self.tally, self.count, self.done, self.error = Tally.of(battle), count, False, None

    def start(self):
        pass

    def poll(self):
        return self.tally

    def cancel(self):
        self.done = True


@pytest.fixture
def fed(monkeypatch):
    monkeypatch.setattr(balance, "Simulation", Fed)


def show(player, encounter):
    player.app.show_balance(written(encounter))
    player.press("z").settle()
    return player.app.overlays[-1][0]


def varied(battle):
    tally = replace(Tally.of(battle), battles=900, turns=400_000, rounds=Spread({3: 300, 9: 500, 50: 100}))
    tally.wins.update({battle.sides[0]: 600, battle.sides[1]: 100, "draw": 100, UNFINISHED: 100})
    tally.faints.update({key: 900 - 30 * place for place, key in enumerate(tally.party)})
    tally.by_hand = {f"Ability number {number}" for number in range(40)}
    if battle.sides[0] == "left":
        tally.scores, tally.margins = (Spread(range(100, 1000)), Spread({0: 900})), Spread(range(100, 1000))
    return tally


def party_of(size):
    return star(8) | {"title": LONG, "trainers": [{"team": [{"species": "Eevee", "name": LONG}] * size}]}


def layout_faults(player):
    found = []
    for scale, size in [(100, (1024, 768)), (100, (1920, 1080)), (100, (2560, 1080)), (110, (1280, 720))]:
        player.app.change_setting("interface_scale", scale)
        player.resize(size)
        canvas = player.settle().canvas()
        canvas.written = [line if line.layer else replace(line, may_be_cut=True) for line in canvas.written]
        found += [f"{size} {fault}" for fault in faults(canvas)]
    return found


@pytest.mark.parametrize("encounter", [party_of(24), unite(8)], ids=["party of 24", "8v8"])
def test_the_report_and_a_long_proposal_are_whole_at_every_size(player, fed, encounter):
    overlay = show(player, encounter)
    tally = overlay.simulation.tally = varied(overlay.encounter.battle)
    assert layout_faults(player) == []
    assert player.says("67%")

    player.press("t")
    source, tuner = Source.read(overlay.path), overlay.tuner
    ladders = Ladders(source, overlay.encounter)
    hardest = ladders.climb(ladders.written, HARDER, [["rank", "badge", "number"]], ())[-1].lineup
    tuning = tuner.tunings[tuner.target] = Tuning(overlay.encounter, overlay.path, tuner.target, 1)
    changes = changes_in_words(ladders.written, hardest)
    tuning.proposal = Proposal(tuner.target, "out_of_reach", changes, tally, tally, 1, overlay.encounter)
    tuning.cancel()
    assert layout_faults(player) == []
    assert player.says("cannot be made fair")


def test_it_redraws_only_for_news_and_can_be_stopped(player, fed):
    overlay = show(player, DUEL)
    assert not overlay.update()
    overlay.simulation.tally = varied(overlay.encounter.battle)
    assert [player.tick(1), player.tick(1)] == [True, False]
    assert player.click("Stop").says("Stopped at 900 of 1000 battles")
    assert player.click("All 40").says("Ability number 9")
    player.press("escape").click("Run again").settle()
    assert player.says("0 of 1000 battles")
    overlay.simulation.error, overlay.simulation.done = SimulationError(), True
    assert player.settle().says("The simulation failed")


def test_real_workers_fill_it_in_and_closing_stops_them(player):
    overlay = show(player, DUEL)
    while not overlay.simulation.wait(0.05).battles:
        pass
    assert player.settle().says("won")
    player.press("escape")
    assert overlay.simulation.done


def test_a_party_too_large_for_its_card_is_paged(player, fed):
    team = [{"species": "Eevee", "name": f"Member {number}"} for number in range(40)]
    show(player, DUEL | {"trainers": [{"team": team}]})
    assert not player.says("Member 39")
    assert player.click("Next").says("Member 39")


def test_tuning_by_mouse_then_saving_and_playing(player, fed, monkeypatch):
    shorten_trials(monkeypatch)
    overlay = show(player, DUEL)
    player.click("Tune to a target", "Hard · 45%", "Win rate -", "Find the changes")
    overlay.tuner.tuning.wait()
    player.settle().click("Save as a new encounter", "Save as a new encounter")
    (saved,) = (one for one in listings() if one.title.startswith("Duel"))
    player.click("Use it")
    assert (player.scene, player.app.overlays, saved.title) == ("SetupScene", [], "Duel (40%)")
    playing, file = player.app.scene.battle, load_encounter(saved.path).battle
    assert [(one.sheet, one.badge) for one in playing.fighters.values()] == [
        (one.sheet, one.badge) for one in file.fighters.values()
    ]

    again = player.press("s").app.overlays[-1][0]
    player.press("t", "1", "return")
    again.tuner.tuning.wait()
    assert again.tuner.tuning.proposal.encounter.battle.title == "Duel (easy)"


def test_a_gamepad_starts_a_search_and_going_back_ends_it(player, fed):
    overlay = show(player, DUEL)
    player.pad(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_A)
    tuning = overlay.tuner.tuning
    assert overlay.simulation.done
    player.pad(pygame.CONTROLLER_BUTTON_B)
    assert tuning.done
    assert player.says("Balance: Duel")


def test_a_battle_with_no_win_rate_refuses_to_be_tuned(player, fed):
    show(player, DUEL | {"victory": {"objective": "Escape"}})
    assert player.press("t").says("Only the Storyteller")


def test_a_damaged_sprite_is_a_fault_of_the_file(player, fed):
    written({}).with_name("broken.png").write_text("not a picture")
    with pytest.raises(FileError, match="not a picture"):
        show(player, DUEL | {"trainers": [{"team": {"species": "Eevee", "sprite": "broken.png"}}]})


def test_bins_lose_no_battle_and_fold_a_long_tail_into_the_last():
    spread = Spread({4: 500, 5: 499, 48: 1})
    bins = Bins.of([spread], 800)
    assert bins.open_ended
    assert bins.starts.stop < 12
    assert sum(bins.shares(spread)) == pytest.approx(1)


def test_only_never_and_always_are_0_and_100_percent():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "1%", "50%", "99%", "100%"]
