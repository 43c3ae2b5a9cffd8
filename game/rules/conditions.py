"""The conditions under which a trait's clause holds. Each is a number, so that it can also multiply an amount."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.battle import Battle
from game.rules.fighter import BASIC_HEAL, BLANK, Condition, Fighter
from game.rules.moves import Move
from game.rules.sheet import ATTRIBUTES
from game.rules.traits import Rule
from game.rules.type_chart import matchup
from game.rules.weather import WEATHERS, effects_around, is_grounded, terrain_at, weather_at

Words = tuple[str, ...]
_BEING_HIT = ("hit", "critically_hit", "hurt")


@dataclass(slots=True)
class Scene:
    battle: Battle
    bearer: Fighter
    rule: Rule
    other: Fighter | None = None  # the other party to the move or the change
    move: Move | None = None
    amount: int = 0  # the HP lost, the stat change, or a move's weaknesses less resistances

    @property
    def owner(self) -> Fighter:
        return self.battle.fighters.get(self.rule.owner, self.bearer)

    @property
    def lasting(self) -> Condition:
        """The mark, screen or field effect that carries the clause."""
        battle, owner, key = self.battle, self.owner, self.rule.origin
        held = owner.marks.get(key) or battle.screens(owner).get(key) or effects_around(battle, owner).get(key)
        return held or BLANK


def _has_word(name: str, words: Words) -> bool:
    own = name.lower().replace("-", " ").replace("’", "'").split()
    return any(word.lower() in own for word in words)


def _fired(scene: Scene, _: Fighter, what: Words) -> int:
    """How many limited uses the trait has made: in one span, or at least a number."""
    name = f":{scene.rule.trait.name}:"
    used = [key for key in scene.owner.fired if name in key]
    if not what:
        return len(used)
    return len(used) >= int(what[0]) if what[0].isdigit() else sum(key.startswith(what) for key in used)


def _fainted_allies(scene: Scene, one: Fighter, _: Words) -> int:
    return sum(not (mate.hp or mate.removed) for mate in scene.battle.fighters.values() if mate.side == one.side)


def _faces(scene: Scene, one: Fighter, same: bool) -> bool:
    own = one.sheet.gender
    genders = {foe.sheet.gender for foe in scene.battle.foes(one)} - {"none"}
    return own != "none" and (own in genders if same else bool(genders - {own}))


def _in_weather(scene: Scene, one: Fighter, what: Words) -> bool:
    here = weather_at(scene.battle, one), terrain_at(scene.battle, one)
    for name in what:  # noqa: SIM110 - `any` takes three times as long
        if (wanted := WEATHERS.get(name)) is here[0] or wanted is here[1]:
            return True
    return False


def _has_type(_: Scene, one: Fighter, what: Words) -> bool:
    for own in one.cast_types or one.sheet.types:  # noqa: SIM110
        if own in what:
            return True
    return False


def _ailing(_: Scene, one: Fighter, what: Words) -> bool:
    return not one.ailments.keys().isdisjoint(what) or ("dozing" in one.states and "sleep" in what)


def _has_ability(one: Fighter, names: Words) -> bool:
    return one.sheet.ability is not None and one.sheet.ability.name in names


def _goes_later(scene: Scene, one: Fighter, _: Words) -> bool:
    order, other = scene.battle.turn_order(), scene.other
    return other is not None and other.id in order and (one.id not in order or one.id in order[order.index(other.id) :])


def _highest_limit(_: Scene, one: Fighter, what: Words) -> bool:
    return max(ATTRIBUTES, key=(one.sheet.limits or one.sheet.attributes).__getitem__) in what


def _genders(scene: Scene, one: Fighter) -> int:
    """How many genders it and the other party have between them; 0 if either has none."""
    genders = {one.sheet.gender, scene.other.sheet.gender if scene.other else "none"}
    return 0 if "none" in genders else len(genders)


def _melee(scene: Scene, _: Fighter, __: Words) -> bool:
    move, other = scene.move, scene.other
    if move is None or move.category != "physical" or move.ranged:
        return False
    return not (other and "no_contact" in other.states and scene.rule.clause.hook in _BEING_HIT)


def _listed_first(scene: Scene, one: Fighter, what: Words) -> bool:
    first = next((own for own in one.sheet.moves if not what or own.category in what), None)
    return first is not None and scene.move is not None and scene.move.name == first.name


def _resists(scene: Scene, one: Fighter, _: Words) -> bool:
    return scene.move is not None and any((matchup(scene.move.type, (own,)) or 0) < 0 for own in one.types)


def _self_inflicted(_: Scene, one: Fighter, what: Words) -> bool:
    return any(held.source == one.id for name, held in one.ailments.items() if name in what)


def _of_move(test: Callable[[Move, Words], int]) -> Callable[[Scene, Fighter, Words], int]:
    return lambda scene, _, what: scene.move is not None and test(scene.move, what)


CONDITIONS: dict[str, Callable[[Scene, Fighter, Words], int]] = {
    # The Pokémon
    "half_hp": lambda _, one, __: one.hp <= one.sheet.max_hp // 2,
    "full_hp": lambda _, one, __: one.hp == one.sheet.max_hp,
    "hp_percent": lambda _, one, what: 100 * one.hp <= int(what[0]) * one.sheet.max_hp,
    "fell_to_half": lambda scene, one, _: one.hp <= one.sheet.max_hp // 2 < one.hp + scene.amount,
    "can_heal": lambda _, one, __: one.can_be_healed and one.healed < BASIC_HEAL,
    "stronger": lambda _, one, __: one.sheet.attributes["strength"] > one.sheet.attributes["special"],
    "ailing": _ailing,
    "self_inflicted": _self_inflicted,
    "state": lambda _, one, what: not set(what).isdisjoint(one.states),
    "has_will": lambda _, one, __: one.will,
    "has_falls": lambda _, one, __: bool(one.falls) or any(gain.amount < 0 for gain in one.gains),
    "missed": lambda _, one, __: one.missed,
    "rank_from": lambda _, one, what: one.sheet.rank.level >= int(what[0]),
    "highest": lambda _, one, what: max(ATTRIBUTES, key=one.sheet.attributes.__getitem__) in what,
    "type": _has_type,
    "species": lambda _, one, what: _has_word(one.sheet.species, what),
    "unevolved": lambda _, one, __: one.sheet.unevolved,
    "highest_limit": _highest_limit,
    "ability": lambda _, one, what: _has_ability(one, what),
    "holding": lambda _, one, what: one.sheet.item is not None and (not what or _has_word(one.sheet.item.name, what)),
    "marked": lambda _, one, what: not one.marks.keys().isdisjoint(what),
    "raised": lambda _, one, what: one.raises.get(what[0], 0) >= int(what[1]),
    "grounded": lambda _, one, __: is_grounded(one),
    "acted": lambda _, one, __: one.actions,
    "out_for": lambda _, one, what: one.rounds_out >= int(what[0]),
    "mourning": lambda scene, one, _: one.rounds_out <= _fainted_allies(scene, one, ()),
    "stood_in": lambda _, one, __: one.stood_in,
    "goes_later": _goes_later,
    # Those around it
    "weather": _in_weather,
    "fainted_allies": _fainted_allies,
    "faces_own_gender": lambda scene, one, _: _faces(scene, one, same=True),
    "faces_other_gender": lambda scene, one, _: _faces(scene, one, same=False),
    "beside": lambda scene, one, what: any(_has_ability(ally, what) for ally in scene.battle.allies(one)),
    "foe": lambda scene, one, _: scene.other is not None and scene.other.side != one.side,
    "ally": lambda scene, one, _: scene.other is not None and scene.other is not one and scene.other.side == one.side,
    "another": lambda scene, one, _: scene.other is not None and scene.other is not one,
    "oneself": lambda scene, one, _: scene.other is one,
    "by_owner": lambda scene, _, __: scene.other is scene.owner,
    "same_gender": lambda scene, one, _: _genders(scene, one) == 1,
    "opposite_gender": lambda scene, one, _: _genders(scene, one) == 2,
    # The move
    "move": lambda scene, _, what: scene.move is not None and scene.move.name in what,
    "named": _of_move(lambda move, what: _has_word(move.name, what)),
    "move_type": lambda scene, _, what: scene.move is not None and scene.move.type in what,
    "category": _of_move(lambda move, what: move.category in what),
    "attack": _of_move(lambda move, _: move.damaging),
    "melee": _melee,
    "strikes_with": _of_move(lambda move, what: move.damage_attribute in what),
    "aims_with": _of_move(lambda move, what: not set(what).isdisjoint(move.accuracy_attributes[:1])),
    "listed_first": _listed_first,
    "resists": _resists,
    "keyword": _of_move(lambda move, what: not move.keywords.isdisjoint(what)),
    "does": _of_move(lambda move, what: any(effect.do in what for effect in move.effects)),
    "power": _of_move(lambda move, _: move.power),
    "power_up_to": _of_move(lambda move, what: move.power <= int(what[0])),
    "reduced_accuracy": _of_move(lambda move, _: move.reduced_accuracy),
    "has_chance": _of_move(lambda move, _: any(effect.chance for effect in move.effects)),
    "multi_hit": _of_move(lambda move, _: move.hits > 1),
    "successive": _of_move(lambda move, _: move.hits > 2),
    "priority": _of_move(lambda move, _: move.priority > 0),
    "owner_knows": lambda scene, _, __: any(scene.move and own.name == scene.move.name for own in scene.owner.moves),
    "own_type": lambda scene, one, _: scene.move is not None and scene.move.type in one.types,
    "repeats": lambda scene, one, _: len(one.streak) if scene.move and scene.move.name in one.streak else 0,
    "changes_move": lambda scene, one, _: bool(one.streak and scene.move and scene.move.name not in one.streak),
    "listed": lambda scene, _, __: scene.move is not None and scene.move.name in scene.lasting.detail.split("/"),
    # The moment, and the trait itself
    "super_effective": lambda scene, _, __: max(0, scene.amount),
    "resisted": lambda scene, _, __: max(0, -scene.amount),
    "lowering": lambda scene, _, __: scene.amount < 0,
    "amount": lambda scene, _, __: scene.amount,
    "count": lambda scene, _, __: scene.lasting.count,
    "by_source": lambda scene, _, __: scene.other is not None and scene.other.id == scene.lasting.source,
    "fired": _fired,
}


def holds(scene: Scene) -> bool:
    for test in scene.rule.clause.when:
        one = scene.other if test.of_other else scene.bearer
        if (one is None or not CONDITIONS[test.word](scene, one, test.what)) != test.negated:
            return False
    return True


def multiplier(scene: Scene) -> int:
    clause = scene.rule.clause
    return min(clause.most, CONDITIONS[clause.per](scene, scene.bearer, ()) // clause.share) if clause.per else 1
