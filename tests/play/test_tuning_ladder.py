"""What the tuner may change, and how that is written back."""

import shutil
from dataclasses import replace
from random import Random

import pytest
import yaml

from game.content.encounter.loading import load_encounter
from game.content.paths import MAPS
from game.content.problems import FileError
from game.play.codec import Codec
from game.play.tuning.changes import changes_in_words
from game.play.tuning.ladder import EASIER, HARDER, Ladders
from game.play.tuning.lineup import distance, lineup_of, recast
from game.play.tuning.source import Source

LEVERS = [["rank", "badge", "boss", "number"]]
SPECIES = ["Zubat", "Onix", "Eevee", "Gastly"]


@pytest.fixture
def read(tmp_path):
    def read(text, name="fight.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text if isinstance(text, str) else yaml.safe_dump(text), "utf-8")
        return Source.read(path)

    return read


def whole(battle):
    return Codec(None).dump_battle(battle)


def rungs(source, way, levers=LEVERS):
    ladders = Ladders(source, source.load())
    return [ladders.written, *(rung.lineup for rung in ladders.climb(ladders.written, way, levers, ()))]


def top(source, way, levers=LEVERS):
    return recast(source, rungs(source, way, levers)[-1]).load()


def foe(random):
    species, badge = random.choice(SPECIES), random.randint(1, 5)
    return random.choice(
        [
            species,
            f"{species}({badge})",
            {"Species": f"{species}({badge})", "RANK": random.choice(["Starter", "Amateur", "Pro"])},
            {"sheet": "grunt"},
            {"species": species, "name": "No", "badge": badge, "skills": {"brawl": 2}, "rank": "Beginner"},
        ]
    )


@pytest.mark.parametrize("way", [HARDER, EASIER])
@pytest.mark.parametrize("seed", range(3))
def test_every_rung_loads_as_described_with_the_same_party_and_no_new_note(read, seed, way):
    random = Random(seed)
    source = read(
        {
            "mode": "star",
            "sheets": {"grunt": {"species": "Rattata(2)", "rank": "Beginner", "moves": ["Quick Attack"]}},
            "trainers": [{"team": [{"species": "Zubat", "rank": "Amateur"}, "Eevee"]}],
            "Lanes": [{"Enemies": [foe(random) for _ in range(3)]}, {"enemies": foe(random)}, {}],
            "waves": [{"every": 2, "lane": 1, "enemies": [foe(random), foe(random)]}],
            "boss": "Onix",
        }
    )
    original, ladder = source.load(), rungs(source, way)
    assert len(ladder) > 5
    for lineup in ladder[::3] + ladder[-1:]:
        tuned = recast(source, lineup)
        encounter = tuned.load()
        loaded = lineup_of(tuned, encounter.battle)
        assert [(one.name, one.badge, one.rank) for one in loaded] == [
            (one.name, one.badge, one.rank) for one in lineup
        ]
        assert {note.message for note in encounter.notes} <= {note.message for note in original.notes}
        for key in original.battle.party:
            assert encounter.battle.fighters[key].sheet == original.battle.fighters[key].sheet


def test_the_hardest_rung_keeps_to_the_advice_for_badge_wearers(read):
    battle = top(read("mode: star\ntrainers: [{team: Eevee}]\nlanes: [{enemies: [Zubat(1), Ekans(2)]}]"), HARDER).battle
    enemies = [battle.fighters[key] for key in battle.lanes[0].enemies]
    assert len(enemies) == 8
    assert {one.sheet.rank.name for one in enemies} == {"Beginner"}
    assert {one.badge for one in enemies} == {3, 4}


@pytest.mark.parametrize("way", [HARDER, EASIER])
def test_the_enemy_to_defeat_stays_the_same_one_and_stays_last(read, way):
    lanes = "[{enemies: [Zubat(1), Zubat(2)]}, {enemies: [Zubat(1), {species: Zubat, gender: none}]}]"
    source = read(f"mode: star\ntrainers: [{{team: Eevee}}]\nlanes: {lanes}\nvictory: {{defeat: zubat-4}}")
    battle = top(source, way).battle
    assert len(battle.lanes[0].enemies) != 2
    assert battle.fighters[battle.victory.defeat].sheet.gender == "none"
    assert battle.lanes[1].enemies[-1] == battle.victory.defeat


def test_enough_enemies_are_left_for_the_count_to_win(read):
    lanes = "[{enemies: [Zubat(1), Ekans(2), Zubat(3), Ekans(1), Zubat(2)]}]"
    source = read(f"mode: star\ntrainers: [{{team: Eevee}}]\nlanes: {lanes}\nvictory: {{defeat_count: 3}}")
    assert len(top(source, EASIER).battle.lanes[0].enemies) == 3


def test_a_rank_that_would_change_nothing_in_a_hand_made_build_is_left(read):
    built = "{species: Zubat, attributes: {}, skills: {brawl: 1}, moves: [Absorb]}"
    source = read(f"mode: star\ntrainers: [{{team: Eevee}}]\nlanes: [{{enemies: [{built}, Ekans(2)]}}]")
    ladder = rungs(source, HARDER, [["rank"]])
    assert list(map(str, changes_in_words(ladder[0], ladder[-1]))) == ["Lane 1: Ekans(2): rank Starter to Beginner"]


def test_a_match_changes_only_its_rivals_and_keeps_each_trainers_pokemon(read):
    right = "{name: Rivals, team: [Machop, {species: Gastly, trainer: Tom}]}"
    source = read(
        f"mode: unite\nmap: twin-coves\nteams: {{left: {{team: Eevee}}, right: {right}}}\nwild: {{reef: Onix(2)}}"
    )
    ladder = rungs(source, EASIER)
    assert list(map(str, changes_in_words(ladder[0], ladder[-1]))) == [
        "Rivals: Gastly: rank Beginner to Starter",
        "Rivals: Machop: removed",
    ]
    assert distance(ladder[0], ladder[-1]) == 2
    battle = top(source, HARDER).battle
    assert [one.sheet.rank.name for one in battle.team("right")] == ["Ace"] * 3
    assert battle.fighters["onix"].badge == 2


def test_paths_and_odd_text_survive_a_move_to_another_folder(read, tmp_path):
    for folder in ("art", "elsewhere/deep"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "art/a b.png").write_bytes(b"one")
    (tmp_path / "art/party.yaml").write_text("sheets: {hero: {species: Eevee, sprite: a b.png}}")
    shutil.copytree(MAPS, tmp_path / "maps")
    shutil.copytree(MAPS.parent / "assets", tmp_path / "assets")
    source = read(
        r"""
mode: unite
description: "a: b #1, [c] 'd' *e"
Include: ../art/party.yaml
map: ../maps/twin-coves.tmx
sheets: {sprite: Zubat}
teams:
  left: {name: "null", team: [{sheet: hero, name: No}, {species: Eevee, name: "007", item: null}]}
  right: {name: "<<", team: {species: Onix, name: ピカ, Sprite: ..\art\a b.png}}
wild: {reef: {species: Zubat, sprite: ../art/a b.png}}
waves:
""",
        "fights/match.yaml",
    )
    moved = tmp_path / "elsewhere/deep/copy.yaml"
    moved.write_text(source.text(moved.parent), "utf-8")
    assert "../../maps/twin-coves.tmx" in moved.read_text("utf-8")
    original, copy = load_encounter(source.path), load_encounter(moved)
    assert whole(copy.battle) == whole(original.battle) == whole(source.load().battle)
    assert (copy.description, copy.art.pictures) == (original.description, original.art.pictures)


def test_changes_from_the_setup_screen_are_written_in(read):
    source = read("mode: star\nweather: sun\ntrainers: [{team: [Eevee, Onix]}]\nlanes: [{enemies: Zubat}]")
    battle = source.load().battle
    battle.weather, battle.rules = "", replace(battle.rules, hit_limit=1, swaps_per_round=0)
    battle.lanes[0].player, battle.fighters["onix"].lane, battle.fighters["eevee"].lane = "onix", 0, None
    assert whole(source.set_up_as(battle).load().battle) == whole(battle)

    source = read("mode: unite\nmap: twin-coves\nteams: {left: {team: Eevee}, right: {team: Onix}}")
    with pytest.raises(FileError, match="has changed since it was opened"):
        source.set_up_as(battle)
    match = source.load().battle
    match.rounds, match.fog = 3, True
    assert whole(source.set_up_as(match).load().battle) == whole(match)
