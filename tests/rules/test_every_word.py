"""Every word in which moves are written is played in a test with fixed dice."""

import ast
from pathlib import Path
from typing import get_args

from game.content.dex.move_entries import MoveEntry
from game.content.dex.numbers import NUMBER_KEYS
from game.content.dex.pokedex import starter_pokedex
from game.content.dex.shipped import reading_of, readings
from game.rules.effects import VOCABULARY
from game.rules.effects.field import HAZARDS
from game.rules.lasting import LASTING
from game.rules.maneuvers import MANEUVERS
from game.rules.marks import FIELDS, MARKS, SCREENS
from game.rules.measures import MEASURES, TOPICS
from game.rules.moves import Group, Keyword, Moment
from game.rules.trait_effects import TRAIT_WORDS
from tests.support.scripts import attack

_TESTS = {2: ("move_*", "vocabulary", "keywords", "weather", "reactions"), 3: ("third_moves", "move_limits")}


def words_in(move):
    """Its keywords and effects, and the measures that they ask for."""
    effects = [*move.effects, *(effect for variant in move.variants for effect in variant.effects or ())]
    phrases = [move.requires, move.by_hand_when, move.set_damage_plus, *(bonus.per for bonus in move.bonuses)]
    phrases += [variant.when for variant in move.variants]
    for effect in effects:
        phrases += [effect.do, effect.what, effect.when, effect.per, effect.group or "", effect.at]
    return {*move.keywords, *" ".join(phrases).split()}


def quoted_in(patterns):
    return {
        node.value
        for pattern in patterns
        for path in Path(__file__).parent.glob(f"test_{pattern}.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def moves_of(edition):
    names = {key: entry.name for one in range(2, edition + 1) for key, entry in readings("moves", one).items()}
    read = {name: reading_of("moves", key, edition, NUMBER_KEYS).data for key, name in names.items()}
    moves = [MoveEntry.model_validate(attack() | data).move(name) for name, data in read.items()]
    return [*MANEUVERS, *starter_pokedex(edition).moves.values(), *moves]


def test_every_word_is_named_in_a_test_or_is_in_a_move_that_is():
    tested, moves = set(), []
    for edition, patterns in _TESTS.items():
        quoted, own = quoted_in(patterns), moves_of(edition)
        tested |= {word for text in quoted for word in text.split()}
        tested |= {word for move in own if move.name in quoted for word in words_in(move)}
        moves += own
    for clause in [one for key in tested & LASTING.keys() for one in LASTING[key].modifiers + LASTING[key].triggers]:
        tested |= {*clause.what, *(effect.do for effect in clause.effects)}
    used = {word for move in moves for word in words_in(move)}
    effects = VOCABULARY.keys() - (TRAIT_WORDS.keys() - used)
    literals = [word for kind in (Keyword, Group, Moment) for word in get_args(kind)]
    assert {*effects, *literals, *MARKS, *SCREENS, *FIELDS, *HAZARDS, *MEASURES, *TOPICS} - tested == set()
