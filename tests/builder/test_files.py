"""Nothing is lost: not a key, not a comment, not unsaved work."""

import json

import pytest

from game.content.catalogue import own_encounters_folder
from game.content.encounter.loading import load_encounter, shipped_encounters
from game.content.paths import user_folder
from game.content.problems import FileError
from game.play.drafting import edits
from game.play.drafting.cast import Cast
from game.play.drafting.crowds import Crowd, Slot
from game.play.drafting.draft import Draft
from game.play.drafting.files import file_stem
from game.play.drafting.party import kept_parties, parties_folder
from tests.content.test_documented_encounters import EXAMPLES, PARTY
from tests.support.exports import foundry

HAND_WRITTEN = """\
# Session four
Title: No
Mode: Star
seed: 007
include: friends.yaml
species:
  Puddle: {types: [Water], hp: 3, base: [1, 2, 1, 2, 1], limits: [3, 4, 3, 4, 3], moves: {Starter: [Drip]}}
moves:
  Drip: {type: Water, category: special, power: 1, accuracy: dexterity + channel, damage: special}
trainers:
  - {Name: Mira, Team: [{sheet: sprout, hp: 3, ailments: paralysis}, {species: Eevee, name: "null", ability: null}]}
lanes:
  - {player: eevee, enemies: [Puddle (2), Zubat, Zubat(3)]}
victory: {defeat: zubat-2}
seats: {mira: {dice: real}}
script: [{by: eevee, pass: true}]
"""
FRIENDS = "sheets:\n  sprout: {species: Bulbasaur, name: Sprout, rank: Amateur}\n"


@pytest.fixture
def hand_written(tmp_path):
    (tmp_path / "friends.yaml").write_text(FRIENDS)
    (tmp_path / "four.yaml").write_text(HAND_WRITTEN)
    return tmp_path / "four.yaml"


def essence(path):
    encounter = load_encounter(path)
    return repr(encounter.battle), encounter.seats, encounter.description, encounter.seed, encounter.script


@pytest.mark.parametrize("name", shipped_encounters())
def test_a_shipped_encounter_is_saved_as_an_equal_copy(name):
    path = shipped_encounters()[name]
    text, draft = path.read_bytes(), Draft(path)
    assert not draft.would_lose_handwriting
    assert draft.save().parent == own_encounters_folder()
    assert essence(draft.path) == essence(path)
    assert path.read_bytes() == text


def test_a_copy_in_another_folder_keeps_every_key(hand_written):
    copy = Draft(hand_written).save(as_copy=True)
    assert essence(copy) == essence(hand_written)
    assert not Draft(copy).would_lose_handwriting


def test_every_documented_example_is_saved_as_an_equal_copy(tmp_path):
    (tmp_path / "party.yaml").write_text(PARTY, "utf-8")
    for example in (one for one in EXAMPLES if one is not PARTY):
        (path := tmp_path / "fight.yaml").write_text(example, "utf-8")
        assert essence(Draft(path).save(as_copy=True)) == essence(path)


def test_comments_are_not_lost_without_asking(user, hand_written):
    user.build(hand_written).click("Add a lane", "Save").press("return")
    assert hand_written.read_text() == HAND_WRITTEN
    assert len(load_encounter(own_encounters_folder() / "no.yaml").battle.lanes) == 2
    user.build(hand_written).click("Add a lane", "Save", "Replace it", "Add a lane", "Save")
    assert len(load_encounter(hand_written).battle.lanes) == 3


def test_a_change_from_an_editor_is_not_lost_without_asking(user):
    user.with_party("pikachu").pick("zubat").press("1").control("s")
    path = user.bench.draft.path
    path.write_text(path.read_text() + "seed: 4\n")
    user.click("Add a lane", "Play")
    assert user.says("Replace the file?")


def test_a_waiting_draft_does_not_hide_a_later_change_to_its_file(hand_written):
    path = Draft(hand_written).save()
    Draft(path).edit(edits.add_lane)
    assert not Draft(path).would_lose_handwriting
    path.write_text(path.read_text().replace("seed: 7", "seed: 8"))
    assert Draft(path).would_lose_handwriting


def test_a_hand_written_party_is_not_replaced_without_asking(user):
    parties_folder().mkdir()
    (parties_folder() / "ours.yaml").write_text(f"# ours\n{FRIENDS}")
    user.build().press("return", "1").click("Party's rank +", "Keep changes", "Keep its changes").press("return")
    assert [path.name for path in kept_parties()] == ["ours-2.yaml", "ours.yaml"]
    assert kept_parties()[1].read_text() == f"# ours\n{FRIENDS}"


def test_a_wounded_party_is_healed(user):
    parties_folder().mkdir()
    (parties_folder() / "ours.yaml").write_text(FRIENDS.replace("}", ", hp: 1, ailments: [poison]}"))
    assert user.build().press("return", "1").says("1/")
    user.click("Load or keep", "Heal everyone", "Heal them")
    assert (parties_folder() / "ours.yaml").read_text() == FRIENDS
    assert all(entry.keys() == {"sheet"} for trainer in user.data["trainers"] for entry in trainer["team"])
    assert not user.spots("Heal everyone")


def test_a_kept_party_takes_its_own_species_along(user, hand_written):
    user.build(hand_written).drag("Lane 1, 1: Puddle", "Add players")
    user.click("Load or keep", "Keep this party as…", "Done").build().press("return", "1")
    assert [(one.name, one.faults) for one in user.bench.cast.party] == [("Sprout", ()), ("null", ()), ("Puddle", ())]


def test_dropped_sheets_join_the_party_and_a_bad_one_is_explained(user, tmp_path):
    (tmp_path / "zip.json").write_text(json.dumps(foundry()))
    (tmp_path / "torn.json").write_text(json.dumps(foundry())[:-9])
    user.with_party("eevee").drop(tmp_path / "torn.json").drop(tmp_path / "zip.json")
    assert [(member.name, member.entry.get("hp")) for member in user.bench.cast.party] == [("Eevee", None), ("Zip", 3)]
    assert user.says("torn.json")


def test_unsaved_work_comes_back_with_no_goodbye(hand_written):
    for path in (None, hand_written):
        Draft(path).edit(edits.add_lane)
        again = Draft(path)
        lanes = len(again.data["lanes"])
        again.step(-1)
        assert len(again.data["lanes"]) == lanes - 1
    assert hand_written.read_text() == HAND_WRITTEN


def test_leaving_keeps_the_draft_and_saving_ends_it(user):
    user.with_party("pikachu").pick("zubat").press("1", "escape")
    assert user.scene == "StartScene"
    assert user.build().species_in(Crowd("lane", 0)) == ["Zubat"]
    assert user.control("s").build().bench.cast.party == []
    assert list((user_folder() / "drafts").iterdir()) == []


@pytest.mark.parametrize(
    "text", ["", "{", "[]", '{"data": {"mode": "star"}}', '{"data": {"mode": "star", "lanes": 3}}']
)
def test_a_damaged_draft_is_set_aside(user, text):
    (folder := user_folder() / "drafts").mkdir(parents=True)
    (folder / "new.json").write_text(text)
    user.build()
    assert (folder / "new.damaged").read_text() == text
    assert user.says("could not be read back")


def test_a_folder_that_cannot_be_written_is_reported(user):
    user_folder().mkdir(exist_ok=True)
    for name in ("drafts", "encounters"):
        (user_folder() / name).write_text("in the way")
    user.with_party("pikachu").pick("zubat").press("1")
    assert user.says("Not kept!")
    assert user.control("s").says("cannot write here")
    assert user.press("escape", "escape").says("Leave without saving?")


def test_a_fault_is_shown_in_place_and_can_be_mended(user, hand_written):
    hand_written.write_text(HAND_WRITTEN.replace("Zubat,", "Zubaat,").replace("zubat-2", "puddle"))
    user.build(hand_written)
    assert user.says("did you mean Zubat?")
    assert user.spots("Play")[0].refusal
    user.click("Lane 1, 2: Zubaat", "Change species…").pick("zubat").press("return")
    assert user.bench.review.encounter


def test_a_file_with_unreadable_keys_is_refused_with_its_line(hand_written):
    hand_written.write_text(HAND_WRITTEN.replace("victory", "victroy"))
    with pytest.raises(FileError, match=r"four\.yaml:14: victroy"):
        Draft(hand_written)


def test_the_enemy_to_defeat_stays_the_same_one(hand_written):
    draft, lane = Draft(hand_written), Crowd("lane", 0)
    draft.edit(edits.add, Cast(draft.data), {"species": "Zubat"}, lane, 0)
    draft.edit(edits.remove, Cast(draft.data), Slot(lane, 2))
    battle = load_encounter(draft.save()).battle
    assert battle.fighters[battle.victory.defeat].badge == 3
    draft.edit(edits.remove, Cast(draft.data), Slot(lane, 2))
    assert load_encounter(draft.save()).battle.victory.clear_lanes


@pytest.mark.parametrize(
    ("title", "stem"), [("../../etc", "etc"), ("CON", "con-file"), ("???", "untitled"), ("ピカ: 2", "ピカ-2")]
)
def test_a_title_gives_a_safe_name(title, stem):
    assert file_stem(title) == stem
