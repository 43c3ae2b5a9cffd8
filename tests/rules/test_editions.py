"""Each row of the differences between the editions, played in both. A pair is (2.0, 3.0)."""

import pytest

from game.ai.odds import attack_odds
from game.modes.commands import UseMove
from game.rules.editions import EDITIONS
from game.rules.questions import Roll
from game.rules.stats import defense, find_move, pool
from tests.support.scripts import attack, duel, mon, star, support, unite

BOTH = pytest.mark.parametrize("edition", [2, 3])


def pick(edition, second, third):
    return second if edition == 2 else third


def inflicts(ailment, **more):
    return attack(effects=[{"do": "inflict", "what": ailment} | more])


def tricky(edition, trick, ann=None, bob=None, **more):
    """A duel in which both know Trick and its twin, Again."""
    ann, bob = (mon(key, "Trick", "Again", **(own or {})) for key, own in (("ann", ann), ("bob", bob)))
    return duel(ann, bob, edition=edition, moves={"Trick": trick, "Again": trick}, **more)


def test_the_third_rank_table():
    rows = [
        (one.name, one.attribute_points, one.social_points, one.skill_points, one.skill_limit, one.most_targets)
        for one in EDITIONS[3].ranks.values()
    ]
    assert rows == [
        ("Starter", 0, 0, 5, 1, 1),
        ("Rookie", 2, 2, 10, 2, 2),
        ("Standard", 4, 4, 14, 3, 3),
        ("Advanced", 6, 6, 17, 4, 4),
        ("Expert", 8, 8, 19, 5, 5),
        ("Ace", 10, 10, 20, 5, 6),
        ("Master", 10, 10, 22, 5, 8),
        ("Champion", 14, 14, 25, 5, 10),
    ]


@BOTH
def test_the_sheet(edition):
    game = duel(mon("ann", rank="Master"), edition=edition)
    ann, bob = game["ann"], game["bob"]
    assert bob.will == pick(edition, 5, 6)
    numbers = ann.hp, ann.will, ann.initiative, defense(game.battle, ann, "defense")
    assert numbers == pick(edition, (14, 7, 9, 5), (15, 9, 10, 6))
    assert pool(ann, "dexterity", "evasion") == game.use("ann", "Jab").dice("accuracy")[0] == 8


@BOTH
def test_the_least_damage_pool(edition):
    game = duel(bob=mon("bob", vitality=9), edition=edition).use("ann", "Jab", accuracy=1)
    assert game.dice("damage") == pick(edition, [], [1])


@BOTH
def test_several_targets_share_their_damage_dice(edition):
    right = [mon("bob", vitality=1), mon("cal", vitality=3)]
    game = unite(["ann"], right, at="center", edition=edition).use("ann", "Sweep", accuracy=1, damage=[2, 1])
    assert game.dice("damage") == pick(edition, [4, 2], [2, 2])
    assert (game["bob"].hp, game["cal"].hp) == pick(edition, (8, 11), (7, 10))


@pytest.mark.parametrize(("rules", "lands"), [({}, True), ({"pain_at_one_hp": 3}, False)])
def test_pain_at_one_hp(rules, lands):
    game = duel(mon("ann", hp=1), edition=3, rules=rules).use("ann", "Jab", accuracy=3)
    assert (game["bob"].hp < 12) == lands


@BOTH
def test_only_an_area_move_clashes_with_one(edition):
    step = {"by": "ann", "use": "Trick", "rolls": {"accuracy": 1, "clash": 1}}
    assert (tricky(edition, attack(target="area")).attempt(step | {"react": {"clash": "Jab"}}) is None) == (
        edition == 2
    )
    assert tricky(edition, attack(target="area")).attempt(step | {"react": {"clash": "Trick"}}) is None


@BOTH
@pytest.mark.parametrize("trick", [attack(set_damage=2, power=0, damage=""), attack(keywords=["ignores_defense"])])
def test_moves_that_cannot_clash(edition, trick):
    reason = tricky(edition, trick).attempt({"by": "ann", "use": "Jab", "react": {"clash": "Trick"}})
    assert (reason is None) == (edition == 2)


@BOTH
def test_of_several_clashes_the_attacker_takes_the_largest(edition):
    moves = {"Chop": attack(type="Fighting")}
    game = unite(["ann"], ["bob", mon("cal", "Chop")], at="center", edition=edition, moves=moves)
    game.use("ann", "Sweep", accuracy=1, clash=[1, 1], react=[{"clash": "Jab"}, {"by": "cal", "clash": "Chop"}])
    assert [game[key].hp for key in ("ann", "bob", "cal")] == [pick(edition, 9, 10), 11, 11]


@BOTH
def test_a_switch_is_made_on_its_own_turn(edition):
    game = star(["ann", "bea", "cat"], ["foe"], ["fry"], edition=edition)
    assert (game.attempt({"send": "cat", "lane": 2}) is None) == (edition == 2)
    assert star(["ann", "bea"], ["foe"], edition=edition).step(send="bea", lane=1).lanes[0][0] == "bea"
    game = star(["ann", "bea"], ["foe"], edition=edition).use("ann", "Jab").set("ann", hp=0)
    assert game.step(send="bea", lane=1).lanes[0][0] == "bea"


@BOTH
def test_a_switchers_newcomer(edition):
    moves = {"Turn": attack(keywords=["switcher"], effects=[{"do": "switch_out", "to": "user"}])}
    game = star([mon("ann", "Turn"), "bea"], ["foe"], edition=edition, moves=moves, boss=[mon("big")])
    game.set("foe", hp=0).step(initiative={"ann": 6}).use("ann", "Turn", accuracy=1, replace="bea")
    assert (game["bea"].actions, game["bea"].initiative) == pick(edition, (0, 7), (1, 12))


@BOTH
def test_one_hit_of_a_chain_can_be_answered(edition):
    game = tricky(edition, attack(hits=3))

    def eager(battle, question, throws):
        """Every die succeeds, and the first reaction on offer is taken."""
        return question.dice if isinstance(question, Roll) else 1, ()

    game.session.do(UseMove("ann", "Trick", times=2), responder=eager)
    assert game["bob"].actions == pick(edition, 2, 1)


@BOTH
def test_a_charge_rolls_first_and_is_defended_against_at_its_release(edition):
    game = tricky(edition, attack(keywords=["charge"])).use("ann", "Trick", accuracy=3)
    assert game.dice("accuracy") == pick(edition, [], [6])
    game.passes("ann", "bob").use("ann", "Trick", accuracy=2, react="evade", evade=2)
    assert game.dice("accuracy") == pick(edition, [6], [])
    assert game["bob"].hp == pick(edition, 12, 11)


@BOTH
@pytest.mark.parametrize("react", ["evade", {"clash": "Trick"}])
def test_a_charger_may_react_and_lose_the_charge(edition, react):
    game = tricky(edition, attack(keywords=["charge"])).use("ann", "Trick", accuracy=3).passes("ann")
    game.refused(by="bob", use="Jab", react={"clash": "Jab"})
    game.attempt({"by": "bob", "use": "Jab", "react": react, "rolls": {"accuracy": 1}})
    assert ("charging" in game["ann"].marks) == (edition == 2)


@BOTH
@pytest.mark.parametrize("way", ["another move", "an Evade"])
def test_a_rampage_may_be_broken_off(edition, way):
    game = tricky(edition, attack(keywords=["rampage"])).use("ann", "Trick", accuracy=1).passes("ann")
    if way == "an Evade":
        game.attempt({"by": "bob", "use": "Jab", "react": "evade", "rolls": {"accuracy": 1}})
    else:
        game.passes("bob").attempt({"by": "ann", "use": "Jab", "rolls": {"accuracy": 6}})
    assert game.ailments("ann") == pick(edition, [], ["confused"])


def test_a_loose_rampage_still_repeats():
    game = tricky(3, attack(keywords=["rampage"]))
    for action in (1, 2, 3):
        game.until("ann").use("ann", "Trick", accuracy=action).passes("ann")
    assert (game["bob"].hp, game.ailments("ann")) == (9, ["confused"])


def test_a_minor_heal():
    game = tricky(3, support({"do": "heal", "amount": 1}, target="user"), ann={"hp": 9})
    assert game.use("ann", "Trick", accuracy=1)["ann"].hp == 10


@BOTH
@pytest.mark.parametrize("effect", [{"do": "weather", "what": "rain"}, {"do": "screen", "what": "reflect"}])
def test_recasting_never_refreshes(edition, effect):
    game = tricky(edition, support(effect, target="user")).use("ann", "Trick", accuracy=1).next_round()
    game.use("ann", "Again", accuracy=1)
    [held] = [*game.battle.places.get("center", {}).values(), *game["ann"].marks.values()]
    assert held.rounds == pick(edition, 4, 3)


@BOTH
def test_only_the_earliest_ongoing_damage_counts(edition):
    game = tricky(edition, attack(effects=[{"do": "mark", "what": "trapped", "amount": 2, "rounds": 4}]))
    game.use("ann", "Trick", accuracy=1).next_round().use("ann", "Again", accuracy=1)
    assert game["bob"].marks["trapped"].detail == pick(edition, "Again", "Trick")


@BOTH
@pytest.mark.parametrize(("ailment", "worse"), [("burn1", "burn2"), ("poison", "bad_poison")])
def test_inflicting_again_raises_the_degree(edition, ailment, worse):
    game = tricky(edition, inflicts(ailment), bob={"ailments": [ailment]}).use("ann", "Trick", accuracy=1)
    assert game.ailments("bob") == [pick(edition, ailment, worse)]


@BOTH
@pytest.mark.parametrize(("ailment", "lost"), [("poison", (2, 4)), ("bad_poison", (2, 6)), ("burn3", (6, 8))])
def test_two_rounds_of_damage(edition, ailment, lost):
    game = duel(mon("ann", ailments=[ailment]), edition=edition).next_round().end_round()
    assert 12 - game["ann"].hp == pick(edition, *lost)


@BOTH
def test_one_that_wakes_waits_for_its_next_turn(edition):
    game = duel(mon("ann", insight=5, ailments=["sleep"]), edition=edition)
    game.step(by="ann", cure="sleep", rolls={"cure": 5}).passes("ann")
    assert (game.attempt({"by": "bob", "use": "Jab", "react": "evade"}) is None) == (edition == 2)
    assert game.until("ann").use("ann", "Jab", accuracy=2)["bob"].hp == 11


@BOTH
@pytest.mark.parametrize(("rank", "lost"), [("Standard", 1), ("Advanced", 2), ("Ace", 2), ("Master", 3)])
def test_confusion_goes_by_rank(edition, rank, lost):
    for rolled, lands in ((0, False), (1, True)):
        game = duel(mon("ann", rank=rank, ailments=["confused"]), edition=edition)
        assert (game.use("ann", "Jab", accuracy=pick(edition, 1, lost) + rolled)["bob"].hp < 12) == lands


@BOTH
def test_one_flinch_a_round(edition):
    game = tricky(edition, inflicts("flinch")).use("ann", "Trick", accuracy=1).passes("ann", "bob")
    assert game.use("ann", "Again", accuracy=2).ailments("bob") == pick(edition, ["flinch"], [])


@BOTH
def test_love_holds_back_effects_and_criticals(edition):
    game = tricky(edition, inflicts("poison"), ann={"ailments": ["love"]}).use("ann", "Trick", accuracy=4, cure=2)
    assert (game.dice("damage"), game.ailments("bob")) == pick(edition, ([4], ["poison"]), ([2], []))


def test_love_is_resisted_for_one_turn():
    game = duel(mon("ann", ailments=["love"]), edition=3).use("ann", "Jab", accuracy=1, damage=2, cure=3)
    assert game["bob"].hp == 10
    assert game.passes("ann", "bob").use("ann", "Kick", accuracy=2, damage=2)["bob"].hp == 9


@BOTH
def test_rain_prevents_bad_burns(edition):
    game = tricky(edition, inflicts("burn2"), weather="rain").use("ann", "Trick", accuracy=1)
    assert game.ailments("bob") == pick(edition, ["burn2"], [])


@BOTH
def test_hail(edition):
    game = tricky(edition, inflicts("frozen", chance=1), bob={"types": "Ice"}, weather="hail")
    game.use("ann", "Trick", accuracy=1)
    assert (game.dice("damage"), game.dice("chance")) == pick(edition, ([1], [1]), ([2], [2]))


def test_snow():
    trick = inflicts("frozen", chance=1) | {"type": "Ice"}
    game = tricky(3, trick, ann={"types": "Ice"}, weather="snow").use("ann", "Trick", accuracy=1, chance=1)
    assert (game.dice("damage"), game.dice("chance"), defense(game.battle, game["ann"], "defense")) == ([4], [2], 4)
    assert (game.end_round(damage=6).dice("damage"), game.ailments("bob")) == ([20], ["frozen"])


@BOTH
@pytest.mark.parametrize(("weather", "own"), [("harsh_sun", "Fire"), ("typhoon", "Water"), ("strong_winds", "Flying")])
def test_the_fierce_weathers(edition, weather, own):
    right = [mon("bob", types=own), mon("cal", vitality=5, dexterity=5)]
    game = unite(
        [mon("ann", "Trick")], right, at="center", edition=edition, weather=weather, moves={"Trick": attack(type=own)}
    )
    assert [game[key].sheet.max_hp - game[key].hp for key in ("ann", "bob", "cal")] == [pick(edition, 0, 2), 0, 0]
    assert game.next_round(cure=2)["ann"].hp == pick(edition, 12, 10)
    assert game.until("ann").use("ann", "Trick", "bob", accuracy=1).dice("damage") == pick(edition, [3], [4])


@BOTH
def test_misty_terrain_cures(edition):
    game = tricky(
        edition, support({"do": "weather", "what": "misty_terrain"}, target="user"), bob={"ailments": ["poison"]}
    )
    assert game.use("ann", "Trick", accuracy=1).ailments("bob") == pick(edition, ["poison"], [])


@BOTH
def test_psychic_terrain_bars_reaction_moves(edition):
    game = tricky(edition, attack(priority=1), weather="psychic_terrain")
    assert (game.attempt({"by": "ann", "use": "Trick"}) is None) == (edition == 2)


@BOTH
def test_will_buys_one_sure_success(edition):
    game = duel(edition=edition)
    game.attempt({"by": "ann", "spend_will": "success"})
    assert game.use("ann", "Jab")["bob"].hp == pick(edition, 12, 11)
    assert (game.attempt({"by": "ann", "spend_will": "reroll"}) is None) == (edition == 2)
    assert game.passes("ann", "bob").use("ann", "Kick", accuracy=1)["bob"].hp == pick(edition, 12, 11)


@BOTH
def test_when_the_last_will_is_paid_for(edition):
    game = duel(mon("ann", will=1), edition=edition, rounds=2).step(by="ann", spend_will="reroll")
    assert game.end_round()["ann"].fainted == (edition == 2)
    assert game.next_round().end_round()["ann"].fainted == (edition == 3)


@BOTH
@pytest.mark.parametrize("maneuver", ["Help Another", "Cover an Ally"])
def test_helping_and_covering_are_reactions(edition, maneuver):
    game = unite(["ann", "amy"], ["bob"], at="center", edition=edition)
    assert (game.attempt({"by": "amy", "use": maneuver}) is None) == (edition == 3)


@BOTH
def test_a_grappler_cannot_act(edition):
    game = duel(edition=edition).use("ann", "Grapple", accuracy=1).passes("ann", "bob")
    assert (game.attempt({"by": "ann", "use": "Jab"}) is None) == (edition == 2)
    if edition == 3:
        assert game.step(by="ann", let_go=True).use("ann", "Jab").ailments("bob") == []


@BOTH
def test_a_trainers_actions(edition):
    trainers = [{"name": "Red", "team": [mon("ann", hp=5)], "bag": {"Hyper Potion": 1}}]
    game = star(["ann"], ["foe"], edition=edition, trainers=trainers)
    treat = {"treat": "ann", "item": "Hyper Potion"}
    assert (game.attempt(treat) is None) == (edition == 3)
    game.passes("ann").refused(**treat)
    game.end_round()
    assert [game.attempt(treat) for _ in range(6)].count(None) == pick(edition, 1, 4)


def test_the_odds_follow_the_edition():
    def odds(game, name="Jab"):
        return attack_odds(game.battle, game["ann"], find_move(game["ann"], name), game["bob"])

    assert odds(duel(edition=3).step(by="ann", spend_will="success")).hit == 1
    charged = tricky(3, attack(keywords=["charge"])).use("ann", "Trick", accuracy=1)
    assert (odds(charged, "Trick").dice, odds(charged, "Trick").hit) == (0, 1)
    plain = odds(duel(edition=3)).damage
    smitten = odds(duel(mon("ann", ailments=["love"]), edition=3)).damage
    # Half of 2 dice, and never a critical, but for the 1 time in 8 that it resists.
    assert smitten == pytest.approx(plain / 8 + 7 / 8 * 63 / 64 / 4)
