"""Random battles always end, and keep their books, whatever is decided in them."""

from contextlib import closing
from dataclasses import fields, is_dataclass
from random import Random

import pytest

from game.content.encounter.loading import Art
from game.modes.commands import Call, PlayOn
from game.modes.engine import refusal
from game.modes.options import turn_commands
from game.modes.star.boss import BossBattle
from game.modes.star.state import StarBattle
from game.modes.unite.fog import is_fogged, is_seen
from game.modes.unite.state import TEAMS, WILD
from game.play.position import position
from game.play.save_file import SaveFile
from game.play.session import Session
from game.rules.events import Fainted
from game.rules.fighter import MAX_ACTIONS, Fighter
from tests.support.random_play import decide, random_session

MOST_DECISIONS = 5000
# A boss that the party cannot hurt, and that cannot hurt it, is the Storyteller's to call.
STALEMATE_ROUND = 12
MODES = ("star", "unite")


def state(value):
    """Plain data that compares by value. What is frozen already does."""
    if is_dataclass(value) and not value.__dataclass_params__.frozen:
        return [state(getattr(value, field.name)) for field in fields(value) if field.compare]
    if isinstance(value, dict):
        return [(key, state(one)) for key, one in value.items()]
    return [state(one) for one in value] if isinstance(value, list) else value


def mutable_parts(value):
    if isinstance(value, Fighter) and value.is_retired:
        return set()
    if is_dataclass(value) and not value.__dataclass_params__.frozen:
        parts = [getattr(value, field.name) for field in fields(value) if field.name != "hooks"]  # never changed
    elif isinstance(value, dict | list | set):
        parts = value.values() if isinstance(value, dict) else value
    else:
        return set()
    return {id(value)}.union(*map(mutable_parts, parts))


def aeos_points(battle):
    carried = sum(fighter.points for fighter in battle.fighters.values())
    return carried + sum(pile.points for pile in battle.piles) + sum(battle.score.values())


def check_position(session):
    battle = session.battle
    position(battle, battle.turn, session.news, None)
    if session.question:
        assert session.decider and not battle.winner
        return
    assert not battle.falls
    for fighter in battle.fighters.values():
        assert 0 <= fighter.hp <= fighter.sheet.max_hp and 0 <= fighter.actions <= MAX_ACTIONS and fighter.will >= 0
        assert not (fighter.badge and fighter.hp and fighter.hits > battle.rules.hit_limit)
    assert all(fighter.hp and not fighter.removed for fighter in battle.active())
    if isinstance(battle, StarBattle):
        placed = [(key, at) for at, lane in enumerate(battle.lanes) for key in (lane.player, *lane.enemies) if key]
        assert sorted(placed) == sorted((key, one.lane) for key, one in battle.fighters.items() if one.lane is not None)
    if battle.phase == "turn":
        assert battle.fighters[battle.turn] in battle.active()
        assert [reason for command in turn_commands(battle) if (reason := refusal(battle, command))] == []


def check_fog(session):
    battle = session.battle
    for team in TEAMS:
        line = position(battle, battle.turn, session.news, team)
        unseen = {key for key, fighter in battle.fighters.items() if not is_seen(battle, team, fighter)}
        assert not unseen & {*line["pokemon"], *(roll["by"] for roll in line["rolls"])}
        assert not (line["turn"] in unseen and battle.fighters[line["turn"]].side == WILD)


def play_out(session, random, rulings=0.0):
    """Yield after each decision, up to the result."""
    for _ in range(MOST_DECISIONS):
        session.news.clear()
        if session.battle.winner:
            if not rulings or random.random() < 0.7 or session.refusal(PlayOn()):
                return
            session.do(PlayOn())
        elif session.battle.round > STALEMATE_ROUND and (rulings or isinstance(session.battle, BossBattle)):
            session.do(Call("draw"))
        else:
            decide(session, random, rulings)
        check_position(session)
        yield
    pytest.fail("the battle did not end")


@pytest.mark.parametrize("size", range(1, 9))
@pytest.mark.parametrize("mode", MODES)
def test_a_battle_ends_and_offers_only_what_it_accepts(mode, size, seed=0):
    random = Random(f"{mode} {size} {seed}")
    session = random_session(random, mode, size)
    for _ in play_out(session, random):
        if is_fogged(session.battle):
            check_fog(session)
    assert session.battle.winner in (*session.battle.sides, "draw")


@pytest.mark.parametrize("seed", range(8))
def test_aeos_points_come_only_from_fallen_wilds_and_knock_outs(seed):
    random = Random(seed)
    session = random_session(random, "unite", 1 + seed % 4)
    expected = aeos_points(session.battle)
    for _ in play_out(session, random):
        battle = session.battle
        fallen = [battle.fighters[entry.event.who] for entry in session.news if isinstance(entry.event, Fainted)]
        expected += sum(fighter.badge for fighter in fallen)
        most_bonus = sum(not fighter.badge for fighter in fallen) * battle.rules.knockout_points
        assert aeos_points(battle) - expected in range(0, most_bonus + 1, battle.rules.knockout_points or 1)
        assert sum(battle.goals.values()) == sum(battle.score.values())
        expected = aeos_points(battle)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("mode", MODES)
def test_a_battle_survives_any_rulings(mode, seed):
    random = Random(seed)
    session = random_session(random, mode, 1 + seed % 3)
    assert list(play_out(session, random, rulings=0.25))
    assert session.battle.winner


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("mode", MODES)
def test_a_copy_is_equal_and_shares_nothing_that_can_change(mode, seed):
    random = Random(seed)
    session = random_session(random, mode, 2)
    for _ in play_out(session, random):
        twin = session.battle.copy()
        assert state(twin) == state(session.battle)
        assert not mutable_parts(twin) & mutable_parts(session.battle)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("mode", MODES)
def test_the_retired_that_copies_share_never_change(mode, seed):
    random = Random(f"retired {seed}")
    session = random_session(random, mode, 3)
    retired = {}
    for _ in play_out(session, random, rulings=0.2):
        for fighter in session.battle.fighters.values():
            if fighter.is_retired and fighter not in retired:
                retired[fighter] = state(fighter)
    assert {fighter: state(fighter) for fighter in retired} == retired


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mode", MODES)
def test_every_decision_survives_undo_redo_and_a_save(mode, seed, tmp_path):
    random = Random(seed)
    session = random_session(random, mode, 2)
    path = tmp_path / "battle.royale"

    def look(one):
        return state(one.battle), one.question

    with closing(SaveFile.create(path, Art())) as save:
        session.save_to(save)
        seen = [look(session)]
        for _ in play_out(session, random, rulings=0.1 * (seed % 2)):
            seen.append(look(session))
            session.undo()
            assert look(session) == seen[session.history.cursor]
            while session.is_rewound:
                session.redo()
            assert look(session) == seen[-1]
            with closing(SaveFile.open(path)) as stored:
                assert look(Session.resume(stored)) == seen[-1]
