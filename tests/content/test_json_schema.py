import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from game.cli import main
from game.content.encounter.loading import shipped_encounters
from game.content.json_schema import SHIPPED_SCHEMA

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = Draft7Validator(json.loads(SHIPPED_SCHEMA.read_bytes()))
STAR = "mode: star\ntrainers: [{team: Pikachu}]\nlanes: [{enemies: [Zubat (2)]}]\n"


def faults(text):
    return [fault.json_path for fault in SCHEMA.iter_errors(yaml.safe_load(text))]


def test_the_shipped_schema_is_fresh(tmp_path):
    assert main(["schema", "-o", str(tmp_path / "new.json")]) == 0
    fresh = json.loads((tmp_path / "new.json").read_bytes()) == SCHEMA.schema
    assert fresh, "remake it: royale schema -o assets/encounter.schema.json"


def test_it_accepts_the_shipped_and_documented_encounters():
    texts = [path.read_text("utf-8") for path in shipped_encounters().values()]
    for page in DOCS.glob("*.md"):
        examples = re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        texts += [text for text in examples if re.search(r"^(mode|sheets|species|moves):", text, re.MULTILINE)]
    assert len(texts) > len(shipped_encounters())
    assert {text: faults(text) for text in texts if faults(text)} == {}


@pytest.mark.parametrize(
    "added",
    [
        "boss: {species: Onix, name: No, id: 007, rank: amateur, hp: '3', moves: Tackle, item: null}",
        "waves:\nrules:\nweather: Harsh Sun\nedition: 2.0",
        "seats: {players: computer}",
    ],
)
def test_it_accepts_short_forms(added):
    assert faults(STAR + added) == []


@pytest.mark.parametrize(
    "added", ["wether: rain", "weather: rian", "fog: true", "boss: {species: Onix, badge: 0}", "boss: {skills: {x: 1}}"]
)
def test_it_rejects_mistakes(added):
    assert faults(STAR + added)
