"""Unite Battles."""

import pytest

from game.rules.weather import weather_at
from tests.support.scripts import duel, mon, unite


def points(game, *keys):
    return [game[key].points for key in keys]


def with_rat(rat="rat", left=("ann",), right=("bob",), **more):
    return unite(left, right, {"center": [rat]}, at="center", **more)


def test_u1_the_island_and_the_starting_zones():
    game = unite()
    zone_map = game.battle.zone_map
    assert (len(zone_map.zones), len(zone_map.links), len(game.line()["goals"])) == (21, 34, 10)
    assert [(game[key].zone, game[key].badge) for key in ("ann", "bob")] == [("left-base", 0), ("right-base", 0)]


def test_u2_carried_points_count_for_nothing_and_equal_scores_draw():
    game = unite(rounds=2).set("ann", points=5).next_round()
    assert (game.battle.winner, game.end_round().battle.winner) == (None, "draw")


def test_u2_the_higher_score_wins():
    assert (
        unite(rounds=1, at="right-base").set("ann", points=1).step(by="ann", score=True).end_round().battle.winner
        == "left"
    )


def test_u3_initiative_ties_go_to_the_quicker_then_to_the_first_listed():
    game = unite(["ann", "amy"], [mon("bob", dexterity=4), "cat"]).step(initiative={"ann": 2, "amy": 2, "cat": 6})
    assert game.battle.order == ("cat", "bob", "ann", "amy")
    assert "once" in game.refused(initiative={"ann": 6})


def test_u3_one_action_and_one_movement_in_either_order():
    game = duel().use("ann", "Jab")
    game.refused(by="ann", use="Kick")
    game.walk("ann", "left-gate").walk("bob", "left-gate").refused(by="bob", move=["center"])
    assert (game.use("bob", "Jab").needed, game.turn) == (1, "ann")


@pytest.mark.parametrize(
    ("move_range", "ailments", "steps"), [(2, [], 2), (3, [], 3), (3, ["paralysis"], 1), (1, ["paralysis"], 1)]
)
def test_u3_move_range(move_range, ailments, steps):
    path = ["left-top-inner", "left-top-outer", "top-nest", "right-top-outer"]
    game = unite(rules={"move_range": move_range}).set("ann", ailments=ailments)
    game.refused(by="ann", move=path[: steps + 1])
    assert game.walk("ann", *path[:steps])["ann"].zone == path[steps - 1]


def test_u3_movement_follows_links():
    assert "No link" in unite().refused(by="ann", move=["center"])


@pytest.mark.parametrize("ailment", ["blocked", "sleep", "frozen"])
def test_u3_some_ailments_stop_movement(ailment):
    assert "cannot move" in duel().set("ann", ailments=[ailment]).refused(by="ann", move=["left-gate"])


def test_u3_a_flinch_spends_the_action_leaves_the_movement_and_stirs_no_wild():
    game = with_rat().set("bob", ailments=["flinch"]).passes("ann")
    assert (game.turn, game["bob"].actions) == ("bob", 1)
    game.refused(by="bob", use="Jab", target="ann")
    assert game.walk("bob", "left-gate").turn == "ann"


def test_u4_a_turn_with_movement_is_no_pass():
    game = unite().passes("ann").walk("bob", "right-top-inner").passes("bob", "ann")
    assert (game.turn, game.passes("bob").battle.phase) == ("bob", "between")


@pytest.mark.parametrize(("rules", "rotations"), [({}, 5), ({"turns_per_round": 2}, 2)])
def test_u4_turns_per_round(rules, rotations):
    game, phases = unite(rules=rules), []
    for _ in range(rotations):
        phases.append(game.walk("ann", "left-top-inner", "left-base").passes("ann", "bob").battle.phase)
    assert phases == ["turn"] * (rotations - 1) + ["between"]


def test_u4_five_actions_spent_still_leave_a_turn_to_move():
    assert unite().set("bob", actions=5).passes("ann").walk("bob", "right-top-inner")["bob"].zone == "right-top-inner"


def test_u5_fights_and_help_stay_in_the_zone():
    game = unite([mon("ann", "Heal Pulse"), "amy"]).set("ann", zone="center").set("bob", zone="left-gate")
    assert "No foe" in game.refused(by="ann", use="Jab", target="bob")
    assert "No ally" in game.refused(by="ann", use="Heal Pulse", target="amy")


def test_u5_a_moves_weather_stays_in_its_zone_and_the_encounters_covers_the_map():
    game = unite([mon("ann", "Rain Dance")], weather="sun").use("ann", "Rain Dance", accuracy=1)
    assert [weather_at(game.battle, game[key]).label for key in ("ann", "bob")] == ["Rain", "Sun"]
    assert weather_at(game.walk("ann", "left-top-inner").battle, game["ann"]).label == "Sun"


def test_u6_wilds_answer_in_order_of_arrival_before_the_competitor_moves_on():
    game = unite(wild={"center": ["rat", "bat"]}, at="center").use("ann", "Jab", "bob")
    game.refused(by="ann", move=["left-gate"])
    assert "never leaves" in game.refused(by="rat", move=["left-gate"])
    game.use("rat", "Jab", accuracy=1).use("bat", "Jab", "bob", accuracy=1)
    assert (game["ann"].hp, game["bob"].hp, game.turn) == (11, 11, "ann")


def test_u6_score_is_answered_but_movement_a_pass_and_a_reaction_are_not():
    game = unite(wild={"right-base": ["rat"]}).set("ann", zone="right-top-inner", points=1)
    assert game.walk("ann", "right-base").turn == "ann"
    assert game.step(by="ann", score=True).use("rat", "Jab", accuracy=1, react="evade", evade=1).turn == "bob"
    assert game.passes("bob").turn == "ann"


def test_u6_a_chain_is_answered_once_on_the_wilds_own_ladder():
    game = with_rat(left=[mon("ann", "Double Kick")]).use("ann", "Double Kick", "rat", times=2, accuracy=[1, 1])
    assert (game.use("rat", "Jab").needed, game.turn) == (1, "ann")
    assert game.passes("ann").use("bob", "Jab", "ann").use("rat", "Kick").needed == 2
    assert (game.next_round()["rat"].hp, game["rat"].hits, game["rat"].actions) == (10, 2, 0)


@pytest.mark.parametrize(("state", "actions"), [({"ailments": ["flinch"]}, 1), ({"actions": 5}, 5)])
def test_u6_a_wild_that_cannot_act_is_skipped(state, actions):
    game = with_rat().set("rat", **state).use("ann", "Jab", "bob")
    assert (game.turn, game["rat"].actions) == ("ann", actions)


def test_u6_a_wild_with_no_one_to_attack_is_skipped():
    game = unite([mon("ann", hp=1, ailments=["confused"])], wild={"left-base": ["rat"]})
    assert game.use("ann", "Jab").turn == "bob"


def test_u7_the_last_hit_takes_the_badge_in_points():
    game = with_rat(mon("rat", badge=3)).use("ann", "Smash", "rat", accuracy=3, damage=11).passes("rat", "ann")
    assert points(game.use("bob", "Jab", "rat", accuracy=3), "ann", "bob") == [0, 3]


def test_u7_a_clash_counts():
    game = with_rat(mon("rat", hp=1)).use("ann", "Jab", "bob")
    assert points(game.use("rat", "Jab", "bob", accuracy=3, react={"clash": "Jab"}, clash=3), "ann", "bob") == [0, 1]


@pytest.mark.parametrize(("bob", "gains"), [({"zone": "top-nest"}, [0, 1]), ({"hp": 0}, [1, 0])])
def test_u7_an_ailment_pays_whoever_first_inflicted_it_if_conscious(bob, gains):
    game = with_rat(mon("rat", hp=1), [mon("ann", "Toxic")], [mon("bob", "Poison Powder")]).passes("ann")
    game.use("bob", "Poison Powder", "rat", accuracy=3).until("ann").use("ann", "Toxic", "rat", accuracy=2)
    assert points(game.set("bob", **bob).end_round(), "ann", "bob") == gains


def test_u7_otherwise_the_points_lie_for_either_team():
    game = unite(wild={"left-top-inner": [mon("rat", hp=1, badge=2)]}, weather="hail").next_round()
    assert game.line()["dropped"] == {"left-top-inner": 2}
    assert points(game.walk("ann", "left-top-inner"), "ann") == [2]


def test_u7_one_that_falls_with_its_prey_takes_the_points_and_drops_them():
    game = unite([mon("ann", "Self Destruct")], wild={"left-base": [mon("rat", hp=1)]})
    game.use("ann", "Self Destruct", accuracy=1).next_round()
    assert (points(game, "ann"), game.line()["dropped"]) == ([0], {"left-base": 1})


@pytest.mark.parametrize(("zone", "carried"), [("right-top-outer", 0), ("left-top-outer", 3), ("center", 3)])
def test_u8_score_needs_points_and_an_opposing_goal(zone, carried):
    assert unite().set("ann", zone=zone, points=carried).refused(by="ann", score=True)


def test_u8_score_climbs_the_ladder_without_a_roll_and_can_be_repeated():
    game = unite(at="right-base")
    for carried in (2, 3):
        assert game.until("ann").set("ann", points=carried).step(by="ann", score=True).rolls() == []
        game.passes("ann")
    assert game.until("ann").use("ann", "Jab").needed == 3
    assert game.set("ann", hp=0).line()["score"] == {"left": 5, "right": 0}


def test_u8_goals_in_order():
    def scores(zone):
        game.next_round().set("ann", zone=f"right-{zone}", points=10)
        return game.attempt({"by": "ann", "score": True}) is None

    game = unite(rules={"goals_in_order": True})
    tries = ["top-inner", "top-outer", "bottom-inner", "base", "top-inner", "base"]
    assert [scores(zone) for zone in tries] == [False, True, False, False, True, True]


@pytest.mark.parametrize(("more", "limit"), [({}, 10), ({"goal_limit": 3}, 3)])
def test_u9_goal_limit_leaves_the_rest_carried_and_spares_the_base(more, limit):
    game = unite(**more).set("ann", zone="right-top-inner", points=30).step(by="ann", score=True)
    assert points(game, "ann") == [30 - limit]
    assert "full" in game.passes("ann", "bob").refused(by="ann", score=True)
    assert game.walk("ann", "right-base").step(by="ann", score=True).line()["score"]["left"] == 30


@pytest.mark.parametrize(("rules", "gained"), [({}, 4), ({"knockout_points": 2}, 6)])
def test_u10_the_victor_takes_what_is_dropped_and_any_knockout_points(rules, gained):
    game = unite(["ann", "amy"], at="center", rules=rules).set("bob", hp=1, points=4).passes("ann")
    assert points(game.use("amy", "Jab", accuracy=1), "ann", "amy", "bob") == [0, gained, 0]


def test_u10_with_no_victor_the_opponent_highest_in_initiative_takes_them():
    game = unite(["ann", mon("amy", dexterity=5)], at="center").set("bob", hp=1, points=4, ailments=["poison"])
    assert points(game.end_round(), "ann", "amy") == [0, 4]


def test_u10_dropped_points_wait_for_an_opponent_even_in_passing():
    game = unite(["ann", "amy"]).set("ann", zone="left-top-inner", points=3).set("ann", hp=0)
    assert game.walk("amy", "left-top-inner").line()["dropped"] == {"left-top-inner": 3}
    game.set("amy", zone="center").set("bob", zone="left-top-inner").set("bob", zone="left-base").passes("amy")
    assert points(game, "amy", "bob") == [0, 0]
    assert points(game.walk("bob", "left-top-inner", "left-top-outer"), "bob") == [3]


def test_u10_returning_to_base_picks_up():
    game = unite().set("bob", hp=0).set("ann", zone="right-base", points=3).set("ann", hp=0)
    assert points(game.next_round(), "ann", "bob") == [0, 3]


def test_u11_the_fallen_return_whole_with_their_initiative_and_will():
    game = duel(bob=mon("bob", "Charm")).passes("ann").use("bob", "Charm", accuracy=1)
    game.set("ann", will=2, ailments=["burn2"]).set("ann", hp=0).end_round()
    assert game["ann"].fainted
    ann = game.next_round()["ann"]
    assert (ann.zone, ann.hp, ann.will, ann.ailments, ann.falls, game.turn) == ("left-base", 12, 2, {}, {}, "ann")


def test_u12_wilds_are_placed_and_restored_between_rounds_only():
    game = with_rat().use("ann", "Smash", "rat", accuracy=1, damage=12)
    for step in ({"restore": True}, {"spawn": mon("late"), "zone": "top-nest"}):
        assert "between rounds" in game.refused(**step)
    game.end_round().step(restore=True).step(spawn=mon("late"), zone="top-nest")
    assert [(game[key].zone, game[key].hp, game[key].hits) for key in ("rat", "late")] == [
        ("center", 12, 0),
        ("top-nest", 12, 0),
    ]
