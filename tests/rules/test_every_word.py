"""Every word in which moves are written is played in a test with fixed dice."""

import ast
from pathlib import Path
from typing import get_args

from game.content.dex.move_entries import MoveEntry
from game.content.dex.pokedex import starter_pokedex
from game.content.dex.shipped import readings
from game.rules.effects import VOCABULARY
from game.rules.effects.field import HAZARDS
from game.rules.lasting import LASTING
from game.rules.maneuvers import MANEUVERS
from game.rules.marks import FIELDS, MARKS, SCREENS
from game.rules.measures import MEASURES, TOPICS
from game.rules.moves import Group, Keyword, Moment
from game.rules.trait_effects import TRAIT_WORDS
from tests.support.scripts import attack

_TESTS = ("move_*", "vocabulary", "keywords", "weather", "reactions")


def words_in(move):
    """Its keywords and effects, and the measures that they ask for."""
    effects = [*move.effects, *(effect for variant in move.variants for effect in variant.effects or ())]
    phrases = [move.requires, move.by_hand_when, move.set_damage_plus, *(bonus.per for bonus in move.bonuses)]
    phrases += [variant.when for variant in move.variants]
    for effect in effects:
        phrases += [effect.do, effect.what, effect.when, effect.per, effect.group or "", effect.at]
    return {*move.keywords, *" ".join(phrases).split()}


def test_every_word_is_named_in_a_test_or_is_in_a_move_that_is():
    quoted = {
        node.value
        for pattern in _TESTS
        for path in Path(__file__).parent.glob(f"test_{pattern}.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    moves = [*MANEUVERS, *starter_pokedex().moves.values()]
    moves += [MoveEntry.model_validate(attack() | one.data).move(one.name) for one in readings("moves", 2).values()]
    tested = {word for text in quoted for word in text.split()}
    tested |= {word for move in moves if move.name in quoted for word in words_in(move)}
    for clause in [one for key in tested & LASTING.keys() for one in LASTING[key].modifiers + LASTING[key].triggers]:
        tested |= {*clause.what, *(effect.do for effect in clause.effects)}
    used = {word for move in moves for word in words_in(move)}
    effects = VOCABULARY.keys() - (TRAIT_WORDS.keys() - used)
    literals = [word for kind in (Keyword, Group, Moment) for word in get_args(kind)]
    assert {*effects, *literals, *MARKS, *SCREENS, *FIELDS, *HAZARDS, *MEASURES, *TOPICS} - tested == set()
