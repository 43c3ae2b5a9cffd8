"""The engine keeps short lists so as not to scan a crowd. They must never change what happens."""

from contextlib import closing
from dataclasses import fields
from random import Random

import pytest

from game.content.encounter.loading import Art
from game.modes.commands import NextRound, Send
from game.modes.engine import step
from game.modes.unite.fog import team_view
from game.play.codec import Codec
from game.play.save_file import SaveFile
from game.play.session import Session
from game.play.simulation.quick_dice import quick_throw
from game.rules.fighter import Fighter, Recruit
from game.rules.questions import Roll
from tests.support.random_play import ZONES, decide, random_session
from tests.support.scripts import mon, star, unite


class QuietTable:
    def __init__(self):
        self.random = Random(0)

    def ask(self, question):
        return quick_throw(question, self.random) if isinstance(question, Roll) else 0

    def emit(self, event):
        pass


def positions(mode, seed):
    random = Random(seed)
    session = random_session(random, mode, 3)
    for _ in range(150):
        if session.battle.winner:
            return
        if not session.question:
            yield session.battle
        decide(session, random, rulings=0.1)


def everyone(battle):
    return [[getattr(fighter, field.name) for field in fields(Fighter)] for fighter in battle.fighters.values()]


def after_next_round(battle, off_field):
    twin = battle.copy()
    twin.off_field = off_field
    return everyone(step(twin, NextRound(), QuietTable()))


@pytest.mark.parametrize("mode", ["star", "unite"])
def test_a_new_round_does_what_a_scan_of_everyone_would(mode):
    pauses = [battle for seed in range(6) for battle in positions(mode, seed) if battle.resting]
    assert pauses
    for battle in pauses:
        assert after_next_round(battle, battle.off_field) == after_next_round(battle, None)


def test_one_sent_to_the_bench_forgets_its_moves_over_two_rounds():
    game = star(["ann", "bea"], [mon("foe", badge=1)]).use("ann", "Jab", accuracy=0).end_round()
    game.do(Send("bea", 0)).next_round()
    assert (game["ann"].actions, game["ann"].used_last_round) == (0, ("Jab",))
    game.next_round()
    assert (game["ann"].used_last_round, game.battle.off_field) == ((), ())


@pytest.mark.parametrize("seed", range(3))
def test_a_zone_holds_those_who_stand_in_it(seed):
    for battle in positions("unite", seed):
        for zone in ZONES:
            assert battle.standing_in(zone) == [one for one in battle.active() if one.zone == zone]


def test_newcomers_are_numbered_on_past_the_ids_in_use():
    battle = star(["ann"], [mon("foe", badge=1), mon("dummy normal-3", badge=1)]).battle.copy()
    nameless = Recruit("", "Grunt", battle.fighters["foe"].sheet, 1)
    before = battle.copy()
    assert [battle.enqueue(nameless, 0).id for _ in range(3)] == ["dummy normal", "dummy normal-2", "dummy normal-4"]
    assert before.enqueue(nameless, 0).id == "dummy normal"


def test_copies_share_a_fallen_enemy_until_one_changes_it():
    game = star([mon("ann", hp=1), "bea"], [mon("foe", "Poison Powder"), "next"])
    game.passes("ann").use("foe", "Poison Powder", accuracy=4)
    earlier = game.set("foe", hp=0).battle
    assert earlier.copy().fighters["foe"] is earlier.fighters["foe"]
    game.next_round()
    assert (game["foe"].damage_dealt, game["foe"].knockouts, game["foe"].actions) == (1, 1, 0)
    game.set("foe", hp=5)
    foe = earlier.fighters["foe"]
    assert (foe.damage_dealt, foe.knockouts, foe.actions, foe.hp) == (0, 0, 1, 0)


def test_a_save_holds_a_fallen_crowd_once_and_gives_it_back(tmp_path):
    game = star(["ann"], [mon(f"foe-{number}", badge=1, hp=0) for number in range(80)] + ["last"])
    path = tmp_path / "crowd.royale"
    with closing(SaveFile.create(path, Art())) as save:
        game.session.save_to(save)
        game.passes("ann").set("foe-40", hp=3).set("foe-40", hp=0)
    assert "foe-20" not in Codec(bytes).dump(game.session.history.now)
    with closing(SaveFile.open(path)) as stored:
        resumed = Session.resume(stored)
        for number in range(4):
            assert everyone(resumed.battle_at(number)) == everyone(game.session.battle_at(number))


def test_the_short_lists_give_nothing_away_in_fog():
    battle = unite(wild={"center": [mon("lurker", badge=1)]}, fog=True).set("lurker", hp=1).battle
    battle.add_wild(Recruit("", "Grunt", battle.fighters["lurker"].sheet, 1), "center")
    assert len(battle.wilds_in("center")) == 2
    view = team_view(battle, "left")
    assert (view.wilds_in("center"), view.numbered, view.off_field) == ((), {}, None)
