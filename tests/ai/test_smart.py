"""What the smart player does in a fight and on the map, each in a position where the greedy one does otherwise."""

from random import Random

from game.ai.advice import advise, advise_reaction
from game.ai.greedy import Greedy
from game.ai.smart.memory import forget
from game.modes.commands import Adjust, Cure, Pass, Score, SpendWill, UseMove, Walk
from game.modes.unite.fog import team_view
from game.play.deciders import computer_turn
from game.play.simulation.playout import play_out
from game.rules.questions import EVADE, NO_REACTION, Reaction, ReactionChoice
from tests.benchmarks.strength import mirror_match
from tests.support.scripts import attack, duel, mon, star, support, unite

MOVES = {
    "Wild Swing": attack(power=6, reduced_accuracy=2),
    "Sure Blow": attack(power=5),
    "Mend": support({"do": "heal", "amount": 5}, target="user"),
    "Weaken": support({"do": "change", "what": "strength", "amount": -3}),
}


def plain(key, *moves, **changes):
    """With only the moves named, and no Will to spare."""
    return mon(key, **{"moves": list(moves or ["Jab"]), "will": 1} | changes)


def smart(game, seed=0):
    """The command, and the reason given for it."""
    view = team_view(game.battle, game[game.turn].side)
    return advise(view, view.fighters[game.turn], Random(seed))


def greedy(game):
    return Greedy().turn(game.battle, game[game.turn], Random(0))


def test_it_climbs_the_ladder_with_the_shaky_move_first():
    ann = plain("ann", "Wild Swing", "Sure Blow", skills={"brawl": 5})
    game = duel(ann, plain("bob"), moves=MOVES).set("bob", actions=5)
    command, reason = smart(game)
    assert (command.move, greedy(game).move) == ("Wild Swing", "Sure Blow")
    assert "when more successes are needed" in reason


def test_it_keeps_its_last_action_for_an_evade():
    game = star([plain("ann", skills={"evasion": 8})], [plain("ox", "Smash", badge=4)]).set("ann", actions=4)
    assert smart(game) == (Pass("ann"), "Pass: keep the last action for a reaction.")
    assert isinstance(greedy(game), UseMove)
    assert isinstance(smart(game.set("ox", actions=5))[0], UseMove)


def test_it_heals():
    game = star([plain("ann", "Jab", "Mend")], [plain("ox", badge=3)], moves=MOVES).set("ann", hp=7)
    assert smart(game) == (UseMove("ann", "Mend"), "Use Mend: Ann is down to 7 HP, and healing beats attacking.")
    assert greedy(game).move == "Jab"


def test_it_lowers_only_a_stat_that_the_foe_uses():
    def choice(foes_move):
        ox = plain("ox", foes_move, badge=1, strength=6, special=6, vitality=6)
        return smart(star([plain("ann", "Jab", "Weaken")], [ox], moves=MOVES, rules={"hit_limit": 9}))[0].move

    assert (choice("Jab"), choice("Ray")) == ("Weaken", "Jab")


def test_it_spends_will_on_pain_but_never_the_last():
    game = star([plain("ann", will=2)], [plain("ox", badge=2)]).set("ann", hp=3)
    assert smart(game)[0] == SpendWill("ann", "pain")
    assert isinstance(smart(game.set("ann", will=1))[0], UseMove)


def test_it_fights_on_when_a_burn_is_beyond_curing():
    def choice(athletic):
        ann = plain("ann", ailments=["burn3"], dexterity=1, skills={"athletic": athletic})
        return smart(star([ann], [plain("ox", badge=1)]))[0]

    assert choice(9) == Cure("ann", "burn")
    assert isinstance(choice(0), UseMove)


def test_an_enemy_about_to_fall_leaves_the_ladder_to_the_next():
    def game(*behind):
        rat = plain("rat", badge=1, hp=1)
        return star([plain("ann")], [rat, *behind], rules={"first": "enemies"}).set("rat", actions=2)

    assert smart(game(plain("ox", "Smash", badge=1)))[0] == Pass("rat")
    assert isinstance(smart(game())[0], UseMove)


def test_it_tries_a_long_shot_against_a_knockout_and_ignores_a_scratch():
    battle = duel(mon("ann"), mon("bob", vitality=6)).set("bob", hp=8).battle
    deadly = ReactionChoice("bob", (NO_REACTION, EVADE), "ann", "Smash", 5, True)
    scratch = ReactionChoice("bob", (NO_REACTION, Reaction("clash", "Smash")), "ann", "Jab", 2, False)
    assert advise_reaction(battle, deadly) == (1, "Evade: 11% to dodge Smash is worth an action.")
    assert advise_reaction(battle, scratch)[0] == 0
    assert [Greedy().react(battle, question, Random(0)) for question in (deadly, scratch)] == [0, 1]


def test_it_takes_the_last_hit():
    wilds = [plain("ox", badge=2, vitality=1), plain("rat", badge=2)]
    game = unite([plain("ann")], wild={"left-base": wilds}).set("rat", hits=3)
    command = UseMove("ann", "Struggle", "rat")
    assert smart(game) == (command, "Use Struggle on Rat: 89% to knock it out and take 2 points.")
    assert greedy(game).target == "ox"


def test_it_banks_before_it_is_caught():
    game = duel(plain("ann"), plain("bob", "Smash")).set("ann", points=4)
    command, reason = smart(game)
    assert isinstance(greedy(game), UseMove)
    assert "bank the 4 points" in reason
    assert smart(game.do(command))[0] == Score("ann")


def test_it_hunts_a_carrier_past_a_nearer_wild():
    game = unite([plain("ann", "Smash")], [plain("bob")], wild={"left-base": [plain("rat", badge=1)]})
    game.set("bob", zone="left-top-outer", points=5)
    command, reason = smart(game)
    assert command.path[-1] == "left-top-outer"
    assert reason.endswith("catch Bob before it scores its 5 points.")
    assert greedy(game).target == "rat"


def test_it_guards_the_goal_that_a_carrier_is_making_for():
    game = unite([plain("ann", "Smash")], [plain("bob")], wild={"top-nest": [plain("rat", badge=1)]})
    game.set("bob", zone="right-base", points=6).do(Adjust(goals={"left-top-outer": 10}))
    command, reason = smart(game)
    assert command.path[-1] == "left-bottom-outer"
    assert "guard the goal that Bob is making for" in reason
    assert greedy(game).path[-1] == "left-top-outer"


def test_it_drops_a_fight_to_score_when_time_is_short():
    def game(rounds):
        wild = {"center": [plain("rat", badge=3)]}
        made = unite([plain("ann", "Smash")], wild=wild, rounds=rounds, rules={"turns_per_round": 1})
        return made.set("ann", zone="center", points=1)

    assert smart(game(10))[0] == greedy(game(1)) == UseMove("ann", "Smash", "rat")
    command, reason = smart(game(1))
    assert isinstance(command, Walk) and "time is short" in reason


def test_a_team_splits_up_between_wilds():
    wild = {"top-nest": [plain("rat", badge=2)], "bottom-nest": [plain("bat", badge=2)]}
    game = unite([plain("ann", "Smash"), plain("amy", "Smash")], wild=wild)
    while game.turn != "bob":
        game.do(smart(game)[0])
    assert {game["ann"].zone, game["amy"].zone} == {"left-top-outer", "left-bottom-outer"}


def test_what_the_fog_hides_changes_neither_its_choice_nor_its_reason():
    def decisions(zone, points, fog):
        game = unite([plain("ann", "Smash")], wild={zone: [plain("rat", badge=2)]}, fog=fog)
        game.set("bob", zone=zone, points=points)
        seat = game.session.seat_of(game["ann"])
        return [(computer_turn(seed, game.battle, seat, game["ann"]), smart(game, seed)) for seed in range(4)]

    assert decisions("left-top-outer", 9, True) == decisions("left-bottom-grove", 0, True)
    assert decisions("left-top-outer", 9, False) != decisions("left-bottom-grove", 0, False)


def test_the_coming_dice_change_nothing():
    game = duel()
    seat = game.session.seat_of(game["ann"])
    assert {repr(computer_turn(seed, game.battle, seat, game["ann"])) for seed in range(20)} == {repr(smart(game)[0])}


def test_what_it_remembers_changes_nothing():
    battle = mirror_match(1)[0]
    battle.rounds = 3
    forget()
    first = play_out(battle.copy(), {}, 0)
    play_out(battle.copy(), {}, 1)
    assert play_out(battle.copy(), {}, 0) == first


def test_it_beats_greedy_from_either_end():
    battle = mirror_match(1)[0]
    assert play_out(battle.copy(), {"right": "greedy"}, 0).wins["left"] == 1
    assert play_out(battle.copy(), {"left": "greedy"}, 0).wins["right"] == 1
