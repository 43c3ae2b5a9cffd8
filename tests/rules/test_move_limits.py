"""How long a move's effects last, what breaks a chain, and where the Storyteller has to take over."""

import pytest

from game.content.dex.numbers import NUMBER_KEYS
from game.content.dex.shipped import reading_of
from game.content.names import key_of
from tests.support.readings import facing, then
from tests.support.scripts import attack, duel, mon, star, support, unite

HEAVY = {"types": ["Normal"], "hp": 9, "base": [1] * 5, "limits": [10] * 5, "weight": 100}


def read(name, edition, base, **numbers):
    """An edition's reading, on the cast's plain numbers."""
    data = reading_of("moves", key_of(name), edition, NUMBER_KEYS).data
    kept = {key: data[key] for key in data.keys() - {"type", "power", "accuracy", "reduced_accuracy"}}
    return {name: base | kept | numbers}


def shape(fighter):
    sheet = fighter.sheet
    return sorted(fighter.marks), sheet.types, sheet.ability, sheet.weight, [move.name for move in fighter.moves]


@pytest.mark.parametrize(
    ("name", "target", "bearer", "editions"),
    [
        ("After You", "ally", "amy", [2]),
        ("Autotomize", "user", "ann", [2]),
        ("Core Enforcer", "foe", "bob", [2, 3]),
        ("Curse", "foe", "bob", [2, 3]),
        ("Gastro Acid", "foe", "bob", [2]),
        ("Lucky Chant", "allies", "amy", [2]),
        ("Mimic", "foe", "ann", [2]),
        ("Plasma Fists", "foe", "ann", [2]),
        ("Quash", "foe", "bob", [2, 3]),
        ("Reflect Type", "foe", "ann", [2]),
        ("Tar Shot", "foe", "bob", [2]),
        ("Thousand Arrows", "foe", "bob", [2]),
        ("Throat Chop", "foe", "bob", [2, 3]),
        ("Worry Seed", "foe", "bob", [2, 3]),
    ],
)
@pytest.mark.parametrize("edition", [2, 3])
def test_what_lasts_the_scene_outlasts_leaving_in_these_editions(name, target, bearer, editions, edition):
    # Under another name, since one that is no Ghost learns the other Curse.
    moves = {"Spell": read(name, edition, support(target=target), priority=0)[name]}
    left, right = [mon("ann", "Spell"), "amy"], [mon("bob", "Ember", types="Fire", dexterity=5)]
    game = unite(left, right, at="center", moves=moves, species={"Dummy Normal": HEAVY})
    then(game, "bob", "Ember", "ann", damage=1, chance=0)
    before = shape(game[bearer])
    then(game, "ann", "Spell", "amy" if target == "ally" else None)
    changed = shape(game[bearer])
    assert changed != before
    assert shape(game.set(bearer, hp=0).next_round()[bearer]) == (changed if edition in editions else before)


@pytest.mark.parametrize("evaded", [False, True])
def test_a_stopped_hit_costs_the_reward_for_landing_them_all(evaded):
    game = facing(read("Triple Arrows", 3, attack()))
    reaction = {"react": "evade", "evade": 1} if evaded else {}
    game.use("ann", "Triple Arrows", times=3, accuracy=[1, 2, 3], damage=[0] * (3 - evaded), **reaction)
    assert game["ann"].actions == 3
    assert ("focused" in game["ann"].marks) != evaded


@pytest.mark.parametrize(("evaded", "dice"), [(False, [2, 2, 2, 2, 3]), (True, [2, 2, 2, 2])])
@pytest.mark.parametrize("name", ["Rollout", "Ice Ball"])
def test_the_fifth_hit_gains_its_die_only_after_four_have_landed(name, evaded, dice):
    game = facing(read(name, 3, attack()))
    reaction = {"react": "evade", "evade": 1} if evaded else {}
    game.use("ann", name, times=5, accuracy=[1, 2, 3, 4, 5], damage=[0] * len(dice), **reaction)
    assert game.dice("damage") == dice


def test_revenge_answers_any_loss_of_hp():
    game = duel(mon("ann", "Revenge"), mon("bob", types="Fire"))
    game.use("ann", "Jab", accuracy=1, react={"clash": "Kick"}, clash=1)
    assert then(game, "ann", "Revenge", damage=0).dice("damage") == [4]


def test_a_switch_that_cannot_happen_in_a_zone_is_said():
    game = facing(read("U-Turn", 2, attack())).use("ann", "U-Turn", accuracy=1)
    assert "Ann stays: nobody can take its place." in game.log


def test_driving_off_is_left_to_the_storyteller_only_in_zones():
    moves = read("Circle Throw", 2, attack(), priority=0)
    assert "By hand" in facing(moves).use("ann", "Circle Throw", accuracy=1).log
    lanes = star([mon("ann", "Circle Throw")], ["foe", "next"], moves=moves)
    assert "By hand" not in then(lanes, "ann", "Circle Throw").log
    assert lanes.lanes == [("ann", ["next", "foe"])]


@pytest.mark.parametrize(("weather", "shown"), [({}, False), ({"weather": "grassy_terrain"}, True)])
def test_the_encounters_own_terrain_is_left_to_the_storyteller(weather, shown):
    game = facing(read("Ice Spinner", 3, attack()), **weather).use("ann", "Ice Spinner", accuracy=1)
    assert ("By hand" in game.log) == shown


@pytest.mark.parametrize("hp", [0, 1])
def test_fell_stinger_offers_a_fainted_foe(hp):
    game = unite([mon("ann", "Fell Stinger")], ["bob", "ben"], at="center", moves=read("Fell Stinger", 3, attack()))
    assert ("By hand" in game.set("ben", hp=hp).use("ann", "Fell Stinger", "bob", accuracy=1).log) == (not hp)


@pytest.mark.parametrize("edition", [2, 3])
@pytest.mark.parametrize("name", ["Assurance", "Core Enforcer", "Payback"])
def test_damage_from_a_clash_is_left_to_the_storyteller(name, edition):
    game = facing(read(name, edition, attack()))
    assert "By hand" not in game.use("ann", name, accuracy=1).log
    game.next_round().use("ann", "Jab", accuracy=1, react={"clash": "Kick"}, clash=1)
    assert "By hand" in then(game, "ann", name).log


@pytest.mark.parametrize(("mark", "dice"), [(None, [4]), ("helped", [2])])
def test_helping_hands_damage_dice_wait_for_an_attack(mark, dice):
    moves = read("Helping Hand", 2, support()) | {"Stare": support()}
    if mark:
        moves["Helping Hand"]["effects"] = [{"do": "mark", "what": mark, "amount": 2}]
    game = unite([mon("ann", "Helping Hand"), mon("amy", "Stare")], at="center", moves=moves)
    game.use("ann", "Helping Hand", accuracy=1)
    assert then(game, "amy", "Stare").dice("accuracy") == [8]
    assert then(game, "amy", "Jab").dice("damage") == dice


@pytest.mark.parametrize("own", [{}, {"item": "Leftovers"}])
def test_theft_with_full_hands_is_left_to_the_storyteller(own):
    game = facing(read("Thief", 2, attack()), own, {"item": "Oran Berry"}).use("ann", "Thief", accuracy=1)
    assert ("By hand" in game.log) == bool(own)


def test_a_copying_move_says_what_it_leaves_to_the_storyteller():
    game = duel(mon("ann", "Recover"), mon("bob", "Copycat")).use("ann", "Recover").passes("ann")
    assert "is not copied" in game.use("bob", "Copycat", accuracy=1).log


def test_a_splash_is_an_attack_that_sturdy_withstands():
    foes = [mon("bob"), mon("ben", ability="Sturdy", hp=1)]
    game = unite([mon("ann", "Flame Burst")], foes)
    for key in ("bob", "ben"):
        game.set(key, zone=game["ann"].zone)
    assert game.use("ann", "Flame Burst", target="bob", accuracy=1, damage=[1, 1])["ben"].hp == 1


def test_u11_falls_that_stay_through_a_switch_end_with_a_faint():
    bob = duel(mon("ann"), mon("bob"))["bob"]
    bob.falls, bob.kept = {"strength": 2}, ("strength",)
    bob.leave_field()
    assert bob.falls == {"strength": 2}
    bob.hp = 0
    bob.leave_field()
    assert bob.falls == {}
