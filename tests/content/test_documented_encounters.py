"""The examples in the docs run, and the docs name every key."""

import re
from pathlib import Path

import pytest

from game.content.encounter import entries
from game.content.encounter.loading import load_encounter
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.encounter.script_entry import StepEntry
from game.content.schema import Model
from game.play.script import open_script, play_script

DOCS = Path(__file__).parents[2] / "docs"
TEXT = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("encounters.md", "scripts.md"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", TEXT, re.DOTALL)
PARTY = next(example for example in EXAMPLES if example.startswith("# party.yaml"))


@pytest.mark.parametrize("example", [one for one in EXAMPLES if one is not PARTY], ids=lambda text: str(len(text)))
def test_an_example_loads_without_notes_and_no_step_is_refused(tmp_path, example):
    (tmp_path / "party.yaml").write_text(PARTY, encoding="utf-8")
    (tmp_path / "fight.yaml").write_text(example, encoding="utf-8")
    encounter = load_encounter(tmp_path / "fight.yaml")
    assert encounter.notes == []
    assert [refused for _, refused in play_script(open_script(encounter), encounter) if refused] == []


def test_every_key_is_documented():
    models = [one for one in vars(entries).values() if isinstance(one, type) and issubclass(one, Model)]
    keys = {name.rstrip("_") for model in (*models, PokemonEntry, StepEntry) for name in model.model_fields}
    assert keys - set(re.findall(r"`\{?(\w+)", TEXT)) == set()
