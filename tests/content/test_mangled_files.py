"""Whatever is done to a file, its reader gives a result or a clear error. ROYALE_MANGLINGS=20000 makes a long run."""

import json
import os
import random
import re
import shutil
from pathlib import Path

import pytest

from game.content.editing import CannotEdit, with_value
from game.content.encounter.loading import load_encounter, shipped_encounters
from game.content.importing import import_sheets
from game.content.problems import FileError
from game.content.tiled import survey_map
from game.play.session import Session
from tests.support.exports import foundry, foundry_item, poke_e_role

RUNS = int(os.environ.get("ROYALE_MANGLINGS", "60"))
NUMBERS = ["", "0", "-1", "1.5", "13", "99999", "4294967295", "nan", "1e99", "٣", "²", "9" * 5000]
WORDS = ["null", "true", "é", "?", "(2)", "none", "x" * 300, "..", "/", "\\", "a\0", "\u2028", "\x85", "\t", "\n", "\r"]
YAML = [*NUMBERS, *WORDS, "[]", "{}", "[[x]]", "{a: b}", "''", "#", "!", "*a", "&a ", "<<", ": ", "- ", '"\\0"', "|"]
JSON = [*NUMBERS, *WORDS, None, True, -1, 0, 13, 2.5, 1e99, [], {}, [1], [{}], {"value": "x"}, "[1]", "\ud800"]


def mangled(text, pattern, scraps, dice):
    parts = re.split(f"({pattern})", text)
    for _ in range(dice.randint(1, 3)):
        parts[dice.randrange(1, len(parts), 2)] = dice.choice(dice.choice([scraps, parts[1::2]]))
    return "".join(parts)


def assert_clear(problems):
    assert problems
    for problem in problems:
        assert re.fullmatch(r".+:[1-9]\d*: .+; .+", str(problem)), problem


def test_encounters(tmp_path):
    texts = [path.read_text("utf-8") for path in shipped_encounters().values()]
    # A map is slow to read, and has its own test.
    texts = [text for text in texts if "mode: star" in text] * 5 + texts
    for seed in range(RUNS):
        dice = random.Random(seed)
        text = mangled(dice.choice(texts), r"\w+|\[[^][]*\]|\{[^{}]*\}|[-:,]", YAML, dice)
        (tmp_path / "fight.yaml").write_bytes(text.encode(dice.choice(["utf-8", "utf-16"])))
        try:
            assert Session.begin(load_encounter(tmp_path / "fight.yaml"), seed).battle.fighters
        except FileError as error:
            assert_clear(error.problems)


def test_maps(tmp_path):
    shutil.copytree(Path(__file__).parent / "samples/river", tmp_path, dirs_exist_ok=True)
    files = {path: path.read_text("utf-8") for path in sorted(tmp_path.iterdir())}
    for seed in range(RUNS):
        dice = random.Random(seed)
        path = dice.choice([*files, *[tmp_path / "river.tmx"] * 8])
        pattern = dice.choice([r'(?<==")[^"]*', r"<[^<>]*/>|\w+", r'[\w.]+(?==")|[\d.]+'])
        path.write_text(mangled(files[path], pattern, NUMBERS + WORDS, dice), "utf-8")
        try:
            survey = survey_map(tmp_path / "river.tmx")
        except FileError as error:
            assert_clear(error.problems)
        else:
            assert_clear(survey.problems) if survey.problems else assert_playable(survey.board)
        path.write_text(files[path], "utf-8")


def assert_playable(board):
    assert set(board.bases) == {"left", "right"}
    assert set(board.routes[board.bases["left"]]) == set(board.zones)


def slots(data):
    for key in [*data] if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from slots(data[key])


@pytest.mark.parametrize("species", ["Pikachu", "Fuzzle"])
def test_sheets(tmp_path, species):
    move = {"type": "fire", "category": "special", "power": 2, "effect": "Hot.", "acc1": "dex", "accMod1": "dexterity"}
    items = [foundry_item("move", "Zap", learned=True, attributes={"accuracyReduction": 1, "priority": 0}, **move)]
    items.append(foundry_item("item", "Magnet"))
    exports = [
        foundry(species=species, type1="fire", baseHp=4, weight=3, ailments=[{"type": "sleep"}], items=items),
        poke_e_role(species=species, type1="Fire", hp_base=3, weight="3kg") | {"moves-data": [{"name": "Zap"} | move]},
    ]
    for seed in range(RUNS):
        dice, paths = random.Random(seed), [tmp_path / "one.json", tmp_path / "other.json"]
        for path in paths:
            data = json.loads(json.dumps(dice.choice(exports)))
            for holder, key in dice.sample([*slots(data)], dice.randint(0, 3)):
                holder[key] = dice.choice(JSON)
            path.write_text(json.dumps(data))
        imported = import_sheets(paths)
        assert len(imported.problems) + len(imported.data["sheets"]) == len(paths)
        if imported.problems:
            assert_clear(imported.problems)
        if team := [{"sheet": name} for name in imported.data["sheets"]]:
            (tmp_path / "party.yaml").write_text(imported.text(), "utf-8")
            fight = {"mode": "star", "include": "party.yaml", "trainers": [{"team": [*team, "Eevee"]}]}
            text = json.dumps(fight | {"lanes": [{"enemies": "Zubat"}]}, ensure_ascii=False)
            (tmp_path / "fight.yaml").write_text(text, "utf-8")
            assert len(Session.begin(load_encounter(tmp_path / "fight.yaml"), seed).battle.party) == len(team) + 1


def test_editing_a_sheet_keeps_every_comment():
    lines = ["hp: 1", "HP: '2' # one", "# two", "", "name: >\n      A b", "moves:\n    - A # three", "ailments:"]
    lines += ["ailments:\n      - sleep\n      - poison", "skills: {a: 1,\n      b: 2}", "rank: *r", "<<: {hp: 2}"]
    for seed in range(RUNS):
        dice = random.Random(seed)
        body = dice.sample(["species: Eevee", *dice.sample(lines, 3)], 4)
        text = "r: &r Ace\nsheets:\n  a:\n" + "".join(f"    {line}\n" for line in body) + "  b: Onix # four"
        key, value = dice.choice([("hp", 4), ("ailments", ["burn1"]), ("ailments", [])])
        try:
            edited = with_value(text.encode(), "a", key, value, needless=dice.random() < 0.5).decode()
        except CannotEdit:
            assert len(re.findall(r"(?im)^ +hp:", text)) > 1 or text.count("ailments") > 1, text
        else:
            assert re.findall("#.*", edited) == re.findall("#.*", text)
