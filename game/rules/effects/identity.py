"""The effects that change what a Pokémon is: its types, its moves, its weight."""

from dataclasses import replace

from game.rules.battle import Battle
from game.rules.dice import draw_lot
from game.rules.fighter import BLANK, Condition, Fighter
from game.rules.hit import Hit, Word
from game.rules.moves import Effect, Move
from game.rules.reshaping import reshape, reshape_for_good
from game.rules.sheet import ATTRIBUTES, Sheet
from game.rules.stats import find_move
from game.rules.traits import Trait, modifier
from game.rules.type_chart import TYPELESS, TYPES

GIVEN_ABILITIES = {
    "Insomnia": Trait("Insomnia", "It cannot fall asleep.", (modifier("ward", what="sleep"),)),
    "Simple": Trait("Simple", "Its stat changes are 1 greater.", (modifier("stat_amplified", 1),)),
}


def _set_ability(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if (own := subject.sheet.ability) and own.permanent:
        hit.say(subject, f"{subject.name}'s {own.name} cannot be replaced.")
    else:
        reshape(hit.battle, subject, ability=GIVEN_ABILITIES[effect.what])
        hit.say(subject, f"{subject.name} now has {effect.what}.")


def _add_type(hit: Hit, subject: Fighter, effect: Effect) -> None:
    earlier = subject.marks.get("added_type", BLANK).detail
    own = [name for name in subject.sheet.types if name != earlier]
    if effect.what not in own:
        subject.marks["added_type"] = Condition(detail=effect.what)
        _retype(hit, subject, (*own, effect.what))


def _random_type(hit: Hit, subject: Fighter, _: Effect) -> None:
    others = tuple(name for name in TYPES if (name,) != subject.types)
    _retype(hit, subject, (others[draw_lot(hit.table, subject, others)],))


def _copy_types(hit: Hit, subject: Fighter, _: Effect) -> None:
    _retype(hit, hit.user, subject.types)


def _retype(hit: Hit, fighter: Fighter, types: tuple[str, ...]) -> None:
    reshape(hit.battle, fighter, types=types)
    hit.say(fighter, f"{fighter.name} is now of the type {'/'.join(types)}.")


def _burn_out(hit: Hit, subject: Fighter, effect: Effect) -> None:
    sheet = subject.sheet
    types = tuple(name for name in sheet.types if name != effect.what) or (TYPELESS,)
    moves = tuple(replace(move, power=0) if move.type == effect.what else move for move in sheet.moves)
    _reshape_lastingly(hit.battle, subject, types=types, moves=moves)
    hit.say(subject, f"{subject.name} is no {effect.what} type now, and its {effect.what} moves have no Power.")


def _reshape_lastingly(battle: Battle, fighter: Fighter, **changes: object) -> None:
    """What befalls a borrowed shape goes with it."""
    (reshape if "transformed" in fighter.marks else reshape_for_good)(battle, fighter, **changes)


def _lighten(hit: Hit, subject: Fighter, _: Effect) -> None:
    reshape(hit.battle, subject, weight=subject.sheet.weight / 2)
    hit.say(subject, f"{subject.name} is half as heavy.")


def _learn_move(hit: Hit, subject: Fighter, _: Effect) -> None:
    if move := _move_to_learn(hit, subject):
        reshape(hit.battle, hit.user, moves=_in_place_of(hit.move, move, hit.user.sheet))


def _keep_move(hit: Hit, subject: Fighter, _: Effect) -> None:
    if move := _move_to_learn(hit, subject):
        _reshape_lastingly(hit.battle, hit.user, moves=_in_place_of(hit.move, move, hit.user.sheet))


def _move_to_learn(hit: Hit, model: Fighter) -> Move | None:
    user, move = hit.user, find_move(model, model.last_move)
    if move is None or find_move(user, move.name) or not find_move(user, hit.move.name):
        hit.say(user, f"{user.name} finds nothing new to learn.")
        return None
    hit.say(user, f"{user.name}'s {hit.move.name} becomes {move.name}.")
    return move


def _in_place_of(old: Move, new: Move, sheet: Sheet) -> tuple[Move, ...]:
    return tuple(new if move.name == old.name else move for move in sheet.moves)


def _transform(hit: Hit, subject: Fighter, _: Effect) -> None:
    user, model = hit.user, subject.sheet
    attributes = user.sheet.attributes | {name: model.attributes[name] for name in ATTRIBUTES}
    parts = {"types": model.types, "weight": model.weight, "moves": model.moves, "ability": model.ability}
    reshape(hit.battle, user, attributes=attributes, **parts)
    user.marks["transformed"] = BLANK
    user.raises, user.falls = subject.raises.copy(), subject.falls.copy()
    hit.say(user, f"{user.name} turns into a copy of {subject.name}.")


def _imitate(hit: Hit, subject: Fighter, effect: Effect) -> None:
    _transform(hit, subject, effect)
    if not find_move(hit.user, hit.move.name):
        reshape(hit.battle, hit.user, moves=(*hit.user.sheet.moves, hit.move))


def _random_main_type(hit: Hit, subject: Fighter, _: Effect) -> None:
    others = tuple(name for name in TYPES if name not in subject.types)
    _retype(hit, subject, (others[draw_lot(hit.table, subject, others)], *subject.types[1:]))


WORDS: dict[str, Word] = {
    "set_ability": _set_ability,
    "add_type": _add_type,
    "random_type": _random_type,
    "copy_types": _copy_types,
    "burn_out": _burn_out,
    "lighten": _lighten,
    "learn_move": _learn_move,
    "keep_move": _keep_move,
    "transform": _transform,
    "imitate": _imitate,
    "random_main_type": _random_main_type,
}
