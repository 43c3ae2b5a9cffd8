"""Our readings of the dataset's moves: that they cover it, and that every move can be played."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.content.dex.move_entries import MoveEntry
from game.content.dex.shipped import readings, starter_entries
from game.content.problems import FileError
from game.modes.commands import NextRound, UseMove
from game.modes.engine import refusal, step
from game.modes.options import turn_commands
from game.rules.events import Used
from game.rules.questions import Roll
from game.rules.reshaping import reshape_for_good
from tests.support.full_dex import full_pokedex, needs_dataset
from tests.support.scripts import attack, star, unite

DOCS = Path(__file__).parents[2] / "docs"
_STEPS = 12


class Lucky:
    """A table at which every accuracy die succeeds, and all else is drawn."""

    def __init__(self, random):
        self.random, self.used = random, set()

    def ask(self, question):
        if not isinstance(question, Roll):
            return self.random.randrange(len(question.options))
        return question.dice if question.kind == "accuracy" else self.random.choice(question.answers)

    def emit(self, event):
        if isinstance(event, Used):
            self.used.add(event.move)


def play(battle, move, table):
    """Everyone knows the move, and uses it when it can; then the rounds run out, so that what it left falls due."""
    for fighter in battle.fighters.values():
        reshape_for_good(battle, fighter, moves=(fighter.sheet.moves[0], move))
    for turn in range(_STEPS * 10):
        if battle.winner or battle.round > 4:
            return
        if battle.resting:
            command = NextRound()
        else:
            commands = turn_commands(battle)
            uses = [one for one in commands if isinstance(one, UseMove) and one.move in (move.name, "Jab")]
            command = uses[-1] if uses and turn < _STEPS else commands[-1]
        assert refusal(battle, command) is None
        step(battle, command, table)
        assert all(0 <= one.hp <= one.sheet.max_hp for one in battle.fighters.values())


@needs_dataset
@pytest.mark.parametrize("mode", ["lanes", "zones"])
@pytest.mark.parametrize("edition", [2, 3])
def test_every_move_can_be_used(mode, edition):
    game = (
        star(["ann", "amy", "sub"], ["foe", "next"], ["other"], edition=edition)
        if mode == "lanes"
        else unite(["ann", "amy"], at="center", edition=edition)
    )
    for move in full_pokedex(edition).moves.values():
        table = Lucky(Random(move.name))
        play(game.battle.copy(), replace(move, requires=""), table)
        assert move.name in table.used or move.keywords & {"copies_move", "copies_attack", "draws_move"}, move.name


def test_no_move_is_read_twice():
    assert not readings("moves", 2).keys() & starter_entries("moves").keys()


@needs_dataset
@pytest.mark.parametrize(("edition", "page"), [(2, "moves.md"), (3, "moves-3.md")])
def test_the_manual_gives_the_coverage_and_names_every_move_that_is_assisted(edition, page):
    dex, manual = full_pokedex(edition), (DOCS / page).read_text(encoding="utf-8")
    # A Z-Move or a Max Move takes its numbers from another move.
    counted = [key for key, row in dex.dataset.rows["moves"].items() if "SameAsBaseMove" not in str(row.content)]
    moves = [dex.moves[key] for key in counted]
    assisted = {move.name for move in moves if move.by_hand}
    automatic = sum(not (move.by_hand or move.no_battle_effect) for move in moves)
    assert f"{automatic} of the {len(moves)} moves ({automatic / len(moves):.1%}) are automatic" in manual
    rows = manual.split("## Assisted moves")[1].split("\n#")[0].splitlines()
    cells = [row.split("|")[1].strip() for row in rows if row.startswith("|")][2:]
    assert {name for cell in cells for name in cell.split(", ")} == assisted
    assert automatic >= 0.9 * len(moves)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"requires": "not hurts"}, "no measure called hurts"),
        ({"requires": "hurt and"}, "no measure called hurt and"),
        ({"requires": "weather"}, "needs a name"),
        ({"requires": "weather rain/snoww"}, "cannot be snoww"),
        ({"effects": [{"do": "change", "what": ["strength", "luck"], "amount": 1}]}, "cannot be luck"),
        ({"effects": [{"do": "heal", "per": "hp"}]}, "needs an amount"),
        ({"variants": [{"type": "Fire"}]}, "when is missing"),
        ({"set_damage_plus": "hp"}, "needs a set_damage"),
    ],
)
def test_a_badly_written_move_is_refused_with_its_cause(keys, fault):
    with pytest.raises(FileError, match=fault):
        star(["ann"], ["foe"], moves={"Trick": attack(**keys)})


def test_a_measure_may_be_spelt_loosely():
    move = MoveEntry.model_validate(attack(requires="NOT Target Asleep OR Weather Harsh Sun / rain")).move("Trick")
    assert move.requires == "not target_asleep or weather harsh_sun/rain"
