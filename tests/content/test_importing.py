import json
from pathlib import Path

import pytest

from game.cli import main
from game.content.encounter.loading import load_encounter
from game.content.importing import import_sheets, is_sheet_file
from game.play.simulation import Simulation
from tests.support.exports import foundry, foundry_item, poke_e_role

FIGHT = "mode: star\ninclude: party.yaml\ntrainers: [{team: [{sheet: %s, id: it}]}]\nlanes: [{enemies: Zubat}]\n"
SAMPLES = sorted((Path(__file__).parents[3] / "shared/samples/foundry").glob("*.json"))
ZAP = {"type": "electric", "category": "special", "power": 3, "effect": "<p>It hums &amp; glows.</p>", "learned": True}


@pytest.fixture
def bring(tmp_path):
    def bring(*exports, encoding="utf-8"):
        paths = [tmp_path / f"{number}.json" for number in range(len(exports))]
        for path, export in zip(paths, exports, strict=True):
            path.write_text(export if isinstance(export, str) else json.dumps(export, ensure_ascii=False), encoding)
        return import_sheets(paths)

    return bring


@pytest.fixture
def field(tmp_path):
    """The battle with the first imported sheet in it."""

    def field(imported):
        (tmp_path / "party.yaml").write_text(imported.text(), "utf-8")
        name = json.dumps(next(iter(imported.data["sheets"])), ensure_ascii=False)
        (tmp_path / "fight.yaml").write_text(FIGHT % name, "utf-8")
        return load_encounter(tmp_path / "fight.yaml").battle

    return field


def said(imported):
    return " | ".join(note.message for note in imported.notes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_foundry_actor(bring, encoding):
    imported = bring(foundry(), encoding=encoding)
    assert (imported.notes, imported.problems) == ([], [])
    assert imported.data["sheets"]["Zip"] == {
        "species": "Pikachu",
        "name": "Zip",
        "rank": "Amateur",
        "attributes": {"strength": 2, "dexterity": 4, "vitality": 2, "special": 3, "insight": 2, "cute": 3},
        "skills": {"channel": 3, "allure": 1},
        "moves": ["Thunder Shock"],
        "ability": "Static",
        "hp": 3,
        "will": 1,
    }


def test_a_poke_e_role_character(bring):
    imported = bring(poke_e_role())
    assert imported.data["sheets"]["Zip"] == bring(foundry()).data["sheets"]["Zip"] | {
        "attributes": {"strength": 2, "dexterity": 4, "vitality": 2, "special": 3, "insight": 1, "cute": 3},
        "ability": "Lightning Rod",
        "item": "Light Ball",
    }
    assert "not carried over: the item Potion" in said(imported)


def test_the_active_ability_and_item(bring):
    items = [foundry_item("item", "Potion"), foundry_item("item", "Magnet")]
    imported = bring(foundry(items=items, activeAbility="lightning rod [hidden ability]", activeItem="magnet"))
    sheet = imported.data["sheets"]["Zip"]
    assert (sheet["ability"], sheet["item"]) == ("Lightning Rod", "Magnet")
    assert "the item Potion" in said(imported)


@pytest.mark.parametrize(
    ("export", "rank"),
    [
        (foundry("0.5.0", rank="ace"), "Ace"),
        (foundry("0.5.1", rank="ace"), "Pro"),
        (foundry("0.10.0", rank="advanced"), "Ace"),
        (foundry(rank="none"), "Starter"),
        (foundry(rank="none", skills={}, recommendedRank="amateur"), "Amateur"),
        (poke_e_role(rank="Ace"), "Pro"),
        (poke_e_role(rank=None, brawl_base=3), "Beginner"),
    ],
)
def test_ranks_of_both_editions(bring, export, rank):
    assert bring(export).data["sheets"]["Zip"]["rank"] == rank


def test_condition_arrives_in_the_battle(bring, field):
    statuses = [{"name": "2nd Degree Burn"}, {"name": "In Love"}, {"name": "Custom...", "customName": "Soggy"}]
    imported = bring(poke_e_role(status_list=statuses, will_curr=4, lore_base=2, str_buff=1))
    fighter = field(imported).fighters["it"]
    assert (fighter.hp, fighter.will, [*fighter.ailments]) == (3, 3, ["burn2"])
    for words in ("Will of 4 became 3", "ailment In Love", "ailment Soggy", "skill lore 2", "stat changes"):
        assert words in said(imported)


@pytest.mark.parametrize(
    ("pool", "hp"), [({"value": 0, "max": 6}, 0), ({"value": 0, "max": 0}, None), ({"max": 6}, None)]
)
def test_hp_that_was_never_filled_in_is_not_a_faint(bring, pool, hp):
    assert bring(foundry(hp=pool)).data["sheets"]["Zip"].get("hp") == hp


def test_what_the_pokedex_lacks_comes_from_the_file(bring, field):
    zap = foundry_item("move", "Zap", **ZAP, accAttr1="cute", accSkill1="charm", dmgMod1="special", target="All Foes")
    odd = foundry_item("move", "Mood", **ZAP, accMod1="happiness")
    imported = bring(foundry(species="Fuzzle", type1="fairy", type2="none", baseHp=5, items=[zap, odd]))
    battle = field(imported)
    sheet = battle.fighters["it"].sheet
    move = sheet.moves[1]
    assert (sheet.species, sheet.types, sheet.max_hp, len(sheet.moves)) == ("Fuzzle", ("Fairy",), 7, 2)
    assert (move.power, move.target, move.accuracy_skills) == (3, "all_foes", ("allure",))
    assert move.by_hand == "It hums & glows."
    assert "no move called Mood" in said(imported)
    assert "royale dex install" in said(imported)
    assert Simulation(battle, 2, 1, jobs=1).wait().battles == 2


@pytest.mark.parametrize("name", ["No", "007", "null", "a: #b", "ピカ", "👩\u200d🔬", "*x", "../x"])
def test_a_nickname_stays_as_it_is(bring, field, name):
    assert field(bring(poke_e_role(nickname=name))).fighters["it"].name == name


@pytest.mark.parametrize(
    ("export", "words"),
    [
        (foundry() | {"type": "trainer"}, "is a trainer"),
        (poke_e_role(mode="Trainer (Special)"), "is a trainer"),
        (poke_e_role(species=""), "no species"),
        (poke_e_role(species="Pikachuu"), "did you mean Pikachu?"),
        (poke_e_role(dex_rank="many"), "dex-rank cannot be read"),
        (poke_e_role(moves_data="[{"), "moves-data cannot be read"),
        ({"identity": {}, "stats": {}}, "export it again"),
        ([], "not one Pokémon"),
        ('{"a":\n', "json:2: this is not valid JSON"),
    ],
    ids=lambda one: one if isinstance(one, str) else "",
)
def test_a_bad_file_does_not_stop_the_others(bring, export, words):
    imported = bring(foundry(), export, foundry())
    assert [*imported.data["sheets"]] == ["Zip", "Zip 2"]
    (problem,) = imported.problems
    assert words in str(problem)


@pytest.mark.parametrize(
    ("text", "is_one"),
    [(json.dumps(poke_e_role()), True), ("{", True), ('{"mode": "star"}', False), ('{"tilewidth": 8}', False)],
    ids=["export", "broken", "encounter", "map"],
)
def test_telling_a_sheet_from_other_json(tmp_path, text, is_one):
    (tmp_path / "it.json").write_text(text)
    assert is_sheet_file(tmp_path / "it.json") == is_one


def test_the_command_prints_or_writes_a_new_file(bring, tmp_path, capsys):
    text, out = bring(poke_e_role()).text(), tmp_path / "party.yaml"
    command = ["import", str(tmp_path / "0.json")]
    assert main(command) == 0
    printed = capsys.readouterr()
    assert printed.out == text
    assert "0.json:1: note: Zip: " in printed.err
    assert main([*command, "-o", str(out)]) == 0
    assert out.read_text("utf-8") == text
    out.write_text("# mine")
    assert main([*command, "-o", str(out)]) == 1
    assert out.read_text() == "# mine"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_real_actors_play(field, sample):
    battle = field(import_sheets([sample]))
    assert battle.fighters["it"].hp == json.loads(sample.read_bytes())["system"]["hp"]["value"]
    assert battle.fighters["it"].sheet.moves
