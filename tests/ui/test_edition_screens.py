"""Choosing an edition, and playing by it on screen."""

from game.play.settings import load_settings
from tests.support.gallery import hit, star
from tests.support.player import written


def test_the_start_screen_opens_a_shipped_encounter_in_the_chosen_edition(player):
    assert player.settle().says("Players win") or player.says("Win ")
    player.click("Edition: Pokerole 3.0").settle()
    assert load_settings()[0].edition == 3
    assert not (player.says("Players win") or player.says("Win "))
    assert player.press("1").says("Pokerole 3.0")
    assert player.press("return").settle().battle.edition == 3
    assert player.says("3.0")


def test_the_setup_screen_changes_it_unless_the_file_names_one(player):
    assert player.open("team-rocket").click("Edition: 3.0").app.scene.battle.edition == 3
    assert player.click("Edition: 2.0").app.scene.battle.edition == 2
    assert player.open(written(star(edition=2))).click("Edition: 3.0").app.scene.battle.edition == 2
    assert "says edition: 2" in player.app.message[0]


def test_a_reaction_is_a_card_beside_evade_and_clash(player):
    hit(player, edition=3)
    options = player.session.question.options
    assert {"evade", "clash", "early"} <= {option.kind for option in options}
    assert player.says("Hit first")
    assert "Quick Attack" in player.press("3").settle().battle.fighters["pikachu"].used


def test_the_third_will_button_and_charm(player):
    assert not player.start(star()).press("m").says("sure success")
    player.start(star(edition=3)).press("m").click("Will (7): one sure success")
    assert "resolute" in player.settle().battle.fighters["pikachu"].marks
    assert player.click("Sheet: pikachu").says("Charm")


def test_the_builder_begins_in_the_chosen_edition_and_changes_ranks_with_it(player):
    assert player.settle().click("Edition: Pokerole 3.0").press("n").app.scene.bench.cast.party_rank.name == "Rookie"
    player.open(written(star())).click("Edit", "Rules", "Edition: 3.0")
    bench = player.app.scene.bench
    assert (bench.data["trainers"][0]["team"][0]["rank"], bench.review.encounter.battle.edition) == ("Standard", 3)
