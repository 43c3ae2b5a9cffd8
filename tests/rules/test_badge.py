"""The Royale Badge."""

from tests.support.scripts import attack, encounter_from, mon, star, star_data, unite


def test_b1_a_wearer_neither_evades_nor_clashes_nor_shields():
    game = star(["ann"], [mon("foe", "Protect")])
    for reaction in ("evade", {"clash": "Jab"}, {"shield": "Protect"}):
        assert "Royale Badge" in game.refused(by="ann", use="Jab", react=reaction)


def test_b1_priority_gives_a_wearer_no_use_out_of_turn():
    game = star(["ann"], [mon("foe", "Quick Attack")])
    assert "Ann's turn" in game.refused(by="foe", use="Quick Attack")
    assert game.passes("ann").use("foe", "Quick Attack")["foe"].actions == 1


def test_b2_the_badge_replaces_the_action_number_and_the_action_still_counts():
    game = star(["ann"], [mon("foe", badge=3)])
    assert (game.use("ann", "Jab", accuracy=2).needed, game["foe"].hp) == (3, 12)
    game.set("ann", actions=4).until("ann").use("ann", "Kick", accuracy=3)
    assert (game.needed, game["foe"].hp, game["ann"].actions) == (3, 11, 5)


def test_b2_holds_for_support_moves_but_not_for_moves_on_oneself():
    game = star([mon("ann", "Charm", "Harden")], [mon("foe", badge=4)])
    assert game.use("ann", "Charm").needed == 4
    assert game.until("ann").use("ann", "Harden").needed == 2


def test_b2_penalties_apply_and_a_critical_counts_from_the_badge():
    game = star([mon("ann", hp=6)], [mon("foe", badge=2)])
    assert game.use("ann", "Jab", accuracy=5).dice("damage") == [2]
    assert game.until("ann").use("ann", "Kick", accuracy=6).dice("damage") == [4]


def test_b2_one_roll_meets_each_targets_own_requirement():
    game = unite(wild={"center": [mon("rat", badge=3)]}, at="center").use("ann", "Sweep", accuracy=2)
    assert (game.needed, game["bob"].hp, game["rat"].hp) == (1, 11, 12)


def test_b3_the_fourth_hit_faints_whatever_hp_is_left():
    game = star(["ann"], ["foe", "next"])
    for move in ("Jab", "Kick", "Ray"):
        game.use("ann", move, accuracy=1).passes("foe")
    assert (game["foe"].hp, game["foe"].hits) == (9, 3)
    assert game.use("ann", "Sweep", accuracy=1)["foe"].hp == 0


def test_b3_a_wearer_also_faints_at_no_hp():
    assert star(["ann"], ["foe"]).use("ann", "Smash", accuracy=1, damage=12)["foe"].fainted


def test_b3_a_hit_for_nothing_does_not_count():
    game = star([mon("ann", "Tackle")], [mon("foe", types="Rock")]).use("ann", "Tackle", accuracy=1)
    assert game["foe"].hits == 0


def test_b3_a_clash_recoil_confusion_and_each_round_end_source_count():
    foe = mon("foe", "Crash", ailments=["confused", "burn1", "poison"])
    game = star(["ann"], [foe], weather="hail", rules={"hit_limit": 9}, moves={"Crash": attack(keywords=["recoil"])})
    game.until("foe").use("foe", "Jab", accuracy=2, react={"clash": "Jab"}, clash=1)
    assert game["foe"].hits == 1
    assert game.until("foe").use("foe", "Crash", accuracy=3, damage=1, recoil=1)["foe"].hits == 2
    assert game.until("foe").use("foe", "Kick")["foe"].hits == 3
    assert game.end_round()["foe"].hits == 6


def test_b3_each_hit_of_a_chain_counts_and_healing_takes_none_back():
    game = star([mon("ann", "Double Kick")], [mon("foe", "Recover")])
    game.use("ann", "Double Kick", times=2, accuracy=[1, 1]).use("foe", "Recover", accuracy=1)
    assert (game["foe"].hp, game["foe"].hits) == (12, 2)


def test_b3_hit_limit():
    assert star(["ann"], ["foe"], rules={"hit_limit": 0}).use("ann", "Jab", accuracy=1)["foe"].fainted


def test_b4_a_wearer_climbs_the_ladder_except_against_another_wearer():
    game = star(["ann"], [mon("foe", "Heal Pulse", badge=3)], [mon("pal", badge=4)])
    assert game.until("foe").use("foe", "Jab").needed == 1
    assert game.until("foe").use("foe", "Kick").needed == 2
    assert game.until("foe").use("foe", "Heal Pulse").needed == 4


def test_b5_a_generated_wearer_is_frail_and_below_the_players_rank():
    game = star([mon("ann", rank="Amateur")], [{"id": "foe", "species": "Ekans"}])
    assert game["foe"].sheet.rank.name == "Beginner"
    assert game["foe"].sheet.max_hp <= 6


def test_b5_a_wearer_above_the_players_rank_gets_a_note_and_plays():
    def notes(rank):
        party = [{"species": "Machop", "rank": "Beginner"}]
        return encounter_from(star_data(party, [{"species": "Ekans", "rank": rank}])).notes

    assert len(notes("Pro")) > len(notes("Starter"))
