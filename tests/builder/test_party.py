"""The party in the builder: its edition, ranks, bags and wounds."""

import json

import pytest

from game.content.encounter.loading import load_encounter
from game.play.drafting.party import kept_parties, parties_folder
from tests.support.exports import foundry
from tests.support.player import written


def star(*trainers, **more):
    return written({"mode": "star", "trainers": trainers, "lanes": [{"enemies": ["Zubat"]}], **more})


def ranks(user):
    return [member.sheet.rank.name for member in user.bench.cast.party]


def test_typing_into_an_empty_party_adds_players(user):
    user.build().pick("pikachu", "squirtle").press("return")
    assert [member.name for member in user.bench.cast.party] == ["Pikachu", "Squirtle"]
    user.pick("zubat").type("rat")
    assert (user.bench.hand, user.app.scene.shelf.search.text) == (None, "rat")


def test_a_new_battle_is_in_the_start_screens_edition_even_when_cleared(user):
    user.app.change_setting("edition", 3)
    assert user.with_party("pikachu").click("Clear").says("Pokerole 3.0")


def test_edit_keeps_the_edition_that_was_chosen_at_setup(user):
    user.app.open_file(star({"team": [{"species": "Pikachu", "rank": "Ace"}]}))
    user.tick()
    assert user.click("Edition: 3.0", "Edit").says("Pokerole 3.0")
    assert (ranks(user), user.bench.draft.is_changed) == (["Advanced"], False)
    assert user.click("Play").app.scene.battle.edition == 3


def test_a_kept_party_keeps_its_edition_and_ranks_through_a_battle_of_the_other(user):
    user.build(star({"team": [{"species": "Pikachu", "rank": "Ace"}]}, edition=3))
    user.click("Load or keep", "Keep this party as…", "Done")
    before = kept_parties()[0].read_text()
    assert before.startswith("edition: 3\n")
    assert ranks(user.build().press("return", "1")) == ["Pro"]
    user.click("Load or keep", "Keep its changes")
    assert kept_parties()[0].read_text() == before


def test_each_of_a_mixed_party_steps_a_rank(user):
    team = [{"species": "Pikachu", "rank": "Ace"}, {"species": "Eevee", "rank": "Beginner"}]
    assert all(map(user.build(star({"team": team})).says, ("Mixed ranks", "Ace", "Beginner")))
    assert ranks(user.click("Party's rank -")) == ["Amateur", "Starter"]
    assert ranks(user.click("Party's rank +", "Party's rank +")) == ["Pro", "Amateur"]


def test_bags_come_through_a_change_of_mode_and_losses_are_told(user):
    mira = {"name": "Mira", "bag": {"Potion": 2}, "medicine": 4, "team": [{"species": "Pikachu"}]}
    other = {"bag": {"Revive": 1}, "team": [{"species": "Eevee"}, {"species": "Onix"}]}
    bare = {"team": [{"species": "Squirtle"}]}
    user.build(star(mira, other, bare, boss=["Gyarados"])).click("Mode: Unite Battle")
    assert user.says("Set aside: the enemies, the boss. Undo brings")
    user.click("Add to Orange").pick("zubat").press("return")
    carried = load_encounter(user.bench.draft.save(as_copy=True)).battle.trainers.values()
    assert max(len(trainer.bag) for trainer in carried) == 2
    assert user.click("Mode: Star Battle").data["trainers"] == [mira, other | {"name": "Trainer 2"}, bare]


@pytest.mark.parametrize(
    "sheets", [{"zip": {"species": "Pikachu", "hp": 1}}, {"zip": {"sheet": "a"}, "a": {"species": "Pikachu", "hp": 1}}]
)
def test_healing_fixes_no_hp(user, sheets):
    user.build(star({"team": [{"sheet": "zip", "will": 1}]}, sheets=sheets)).click("Load or keep", "Heal everyone")
    assert not user.bench.cast.party[0].entry.keys() & {"hp", "will"}


def test_a_party_file_is_not_healed_unasked(user):
    parties_folder().mkdir(parents=True)
    (path := parties_folder() / "ours.yaml").write_text(text := "sheets: {zip: {species: Pikachu, hp: 1}}")
    user.build().press("return", "1").click("Load or keep", "Heal everyone").press("escape")
    assert path.read_text() == text


def test_an_imports_notes_name_no_yaml_key(user, tmp_path):
    actor = foundry()
    actor["system"]["hp"]["value"], actor["system"]["rank"], actor["items"] = 0, "wizard", []
    (tmp_path / "zip.json").write_text(json.dumps(actor))
    user.build().drop(tmp_path / "zip.json")
    assert all(map(user.says, ("Heal everyone", "to change its rank", "to choose its moves")))
    assert not any(map(user.says, ("hp:", "rank:", "moves:")))
