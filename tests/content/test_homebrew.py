"""The user's own entries, effects switched off, bags and evolution, as encounter files give them."""

import re
from pathlib import Path

import pytest

from game.content.dex.coverage import coverage
from game.content.dex.homebrew import homebrew_folder, pokedex_in_use
from game.content.encounter.loading import load_encounter
from game.content.problems import FileError
from game.content.reinforcements import reinforcement, species_on_offer
from tests.support.made_up_dex import as_folder, dataset, install_from, png, species

MANUAL = (Path(__file__).parents[2] / "docs" / "full-pokedex.md").read_text(encoding="utf-8")
HOUSE_RULE, LAGOON = re.findall(r"```yaml\n(.*?)```", MANUAL, flags=re.DOTALL)
NUMBERS = "types: Bug, hp: {0}, base: [{0}, 1, {0}, 1, 1], limits: [9, 9, 9, 9, 9]"
GRUBS = f"""
species:
  Grub: {{{NUMBERS.format(1)}, abilities: [Shy, Sticky], evolves_to: [Pupa, Husk]}}
  Pupa: {{{NUMBERS.format(2)}, abilities: [Hard, Dry], evolves_to: Moth}}
  Husk: {{{NUMBERS.format(3)}, evolves_to: Wisp}}
  Moth: {{{NUMBERS.format(4)}, abilities: [Dusty]}}
  Wisp: {{{NUMBERS.format(5)}}}
"""


def star(pokemon, trainer=""):
    return f"mode: star\ntrainers: [{{{trainer} team: [{pokemon}]}}]\nlanes: [{{enemies: [Zubat]}}]\n"


def unite(pokemon, rules="evolve_at: [4, 10]", team=""):
    teams = f"teams: {{left: {{{team} team: [{pokemon}]}}, right: {{team: [Onix]}}}}"
    return f"mode: unite\nrules: {{{rules}}}\n{teams}\n{GRUBS}"


def brew(**files):
    as_folder({f"{name}.yaml": text.encode() for name, text in files.items()}, homebrew_folder())


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "fight.yaml").write_text(text, "utf-8")
        return load_encounter(tmp_path / "fight.yaml")

    return loaded


def first_sheet(encounter):
    return next(iter(encounter.battle.fighters.values())).sheet


def stages(sheet):
    return [sheet.species, *stages(sheet.next_stage)] if sheet else []


def test_the_homebrew_folder_serves_every_encounter(load):
    brew(lagoon=LAGOON)
    encounter = load(star("{species: Puddle, item: sponge}"))
    sheet = first_sheet(encounter)
    assert {move.name for move in sheet.moves} == {"Drip", "Slosh"}
    assert (sheet.ability.text, sheet.item.name) == ("Fires near it go out.", "Sponge")
    assert species_on_offer(pokedex_in_use(), encounter.battle, "pudd") == [("Puddle", ("Water",))]
    found = coverage(pokedex_in_use())
    assert "Drip" in found["moves"]["automatic"] and "Slosh" in found["moves"]["assisted"]
    assert "Soggy" in found["abilities"]["assisted"] and "Sponge" in found["items"]["assisted"]


def test_homebrew_replaces_the_dataset_and_an_encounter_replaces_both(load, tmp_path):
    install_from(as_folder(dataset(), tmp_path / "data"))
    assert first_sheet(load(star("Puddle"))).moves[0].power == 2
    brew(lagoon=LAGOON)
    assert first_sheet(load(star("Puddle"))).moves[0].power == 1
    encounter = load(star("Puddle") + "moves: {Drip: {type: Ice, category: special, power: 7}}")
    assert first_sheet(encounter).moves[0].power == 7
    assert encounter.art.pictures[first_sheet(encounter).picture] == png(8)


def test_faults_in_the_homebrew_folder_have_their_places(load):
    brew(a=LAGOON.replace("[Drip,", "[Drop,"), b="items: {Sponge: Another.}", c="moves:\n  Odd: {type: Wet}")
    with pytest.raises(FileError) as caught:
        load(star("Pikachu"))
    places = {(Path(problem.file).name, problem.line) for problem in caught.value.problems}
    assert places == {("a.yaml", 4), ("b.yaml", 1), ("c.yaml", 2)}


def test_a_missing_species_says_how_to_get_it(load, tmp_path):
    with pytest.raises(FileError, match="no species called Tarn; run `royale dex install`"):
        load(star("Tarn"))
    install_from(as_folder(dataset(species("Tarn (Alolan Form)")), tmp_path / "data"))
    with pytest.raises(FileError, match=r"did you mean Tarn \(Alolan Form\)\? If not, define yours"):
        load(star("Tarn"))
    assert first_sheet(load(star("alolan tarn"))).species == "Tarn (Alolan Form)"


def test_an_unknown_ability_or_item_is_assisted_and_noted(load):
    encounter = load(star("{species: Pikachu, ability: Luck, item: Odd Hat}"))
    sheet = first_sheet(encounter)
    assert (sheet.ability.coverage, sheet.item.coverage) == ("assisted", "assisted")
    assert all(name in " ".join(map(str, encounter.notes)) for name in ("Luck", "Odd Hat"))


def test_curse_is_the_version_for_its_user(load):
    names = [first_sheet(load(star(f"{{species: {one}, moves: Curse}}"))).moves[0].name for one in ("Gastly", "Onix")]
    assert names == ["Curse", "Curse (Non-Ghost User)"]


def test_a_house_rule_hands_named_effects_to_the_storyteller(load):
    encounter = load(HOUSE_RULE.replace("[Pikachu]", "[{species: Pikachu, moves: [Thunder Shock, Growl]}]"))
    sheet, usual = first_sheet(encounter), pokedex_in_use().moves["thundershock"]
    shock, growl = sheet.moves
    assert (shock.power, shock.effects, shock.by_hand) == (usual.power, (), usual.text)
    assert usual.effects and growl.effects and sheet.ability.coverage == "assisted"
    late = reinforcement(pokedex_in_use(), encounter.battle, {}, "Pikachu", 0).sheet
    assert late.ability == sheet.ability
    with pytest.raises(FileError, match=r"fight.yaml:2: .* did you mean Static\?"):
        load(HOUSE_RULE.replace("Static", "Statik"))


@pytest.mark.parametrize("bag", ["{sponge: 2, Rope: 1}", "[sponge, Rope, sponge]"])
def test_a_bag_goes_to_each_of_its_trainers(load, bag):
    brew(lagoon=LAGOON)
    keys = f"bag: {bag}, medicine: 5,"
    for text, names in (
        (star("Pikachu", f"name: Mira, {keys}"), ["Mira"]),
        (unite("{species: Grub, trainer: Mira}, Grub", team=keys), ["Mira", "Violet"]),
    ):
        battle = load(text).battle
        carriers = [battle.trainers[one.seat] for one in battle.fighters.values() if one.side == battle.sides[0]]
        assert [trainer.name for trainer in carriers] == names
        for trainer in carriers:
            assert [(one.item.name, one.count) for one in trainer.bag] == [("Sponge", 2), ("Rope", 1)]
            assert trainer.dice == 5


def test_a_next_stage_keeps_what_was_trained(load):
    grub = first_sheet(load(unite("{species: Grub, attributes: {strength: 3}, moves: Bite, ability: Sticky}")))
    pupa, moth = grub.next_stage, grub.next_stage.next_stage
    assert [(one.attributes["strength"], one.max_hp) for one in (grub, pupa, moth)] == [(3, 2), (4, 4), (6, 8)]
    assert [(one.ability.name, one.unevolved) for one in (pupa, moth)] == [("Dry", True), ("Dusty", False)]
    assert (moth.moves, moth.skills, moth.gender) == (grub.moves, grub.skills, grub.gender)


@pytest.mark.parametrize(
    ("pokemon", "rules", "expected"),
    [
        ("Grub", "", ["Grub"]),
        ("Grub", "evolve_at: 4", ["Grub", "Pupa"]),
        ("Grub", "evolve_at: [1, 2, 3]", ["Grub", "Pupa", "Moth"]),
        ("{species: Grub, evolves_to: wisp}", "evolve_at: [1, 2]", ["Grub", "Husk", "Wisp"]),
        ("Rattata", "evolve_at: 4", ["Rattata", "Raticate"]),
    ],
)
def test_the_stages_follow_the_rule_and_the_choice(load, pokemon, rules, expected):
    assert stages(first_sheet(load(unite(pokemon, rules)))) == expected


def test_what_stops_an_evolution_is_said(load):
    assert any("Onix cannot evolve" in note.message for note in load(unite("Grub")).notes)
    with pytest.raises(FileError, match="does not evolve into Husk; write one of Moth"):
        load(unite("{species: Pupa, evolves_to: Husk}"))
    with pytest.raises(FileError, match="must be above the last"):
        load(unite("Grub", "evolve_at: [10, 4]"))
