"""The effects on a place or a side: weather, screens and hazards."""

from dataclasses import dataclass, replace

from game.rules.ailments import (
    POISONS,
    end_lapsed,
    inflict,
)
from game.rules.battle import Battle
from game.rules.dice import roll_plain
from game.rules.events import Note
from game.rules.fighter import Condition, Fighter
from game.rules.health import hurt
from game.rules.hit import Hit, Word
from game.rules.marks import BARRIERS, FIELDS, HELD_BY_WEATHER, SCREENS
from game.rules.moves import Effect
from game.rules.stat_changes import change_stat
from game.rules.table import Table
from game.rules.type_chart import TYPELESS, matchup
from game.rules.weather import MOVE_MADE_ROUNDS, WEATHERS, effects_around, is_grounded, is_screened, weather_at


@dataclass(frozen=True, slots=True)
class Hazard:
    """What it does to a foe that enters, besides the HP that the move names."""

    on_the_ground: bool = False
    slows: int = 0
    poisons: bool = False
    blocks: bool = False
    type: str = TYPELESS  # of its damage
    spares_own_side: bool = True


HAZARDS = {
    "rocks": Hazard(),
    "spikes": Hazard(on_the_ground=True),
    "web": Hazard(on_the_ground=True, slows=1),
    "toxic_spikes": Hazard(poisons=True),
    "barbs": Hazard(on_the_ground=True, poisons=True),
    "mire": Hazard(on_the_ground=True, slows=1, spares_own_side=False),
    "shards": Hazard(type="Rock"),
    "snare": Hazard(blocks=True),
}
_OF_A_SIDE = (*SCREENS, "tailwind")


def _weather(hit: Hit, subject: Fighter, effect: Effect) -> None:
    new, old = WEATHERS[effect.what], weather_at(hit.battle, subject)
    if "stills_weather" in subject.states and not new.terrain:
        hit.say(subject, "No weather can start here.")
        return
    if old.overpowering and new.mild:
        hit.say(subject, f"The {old.label} does not give way.")
        return
    layer = "terrain" if new.terrain else "weather"
    if (held := hit.here().get(layer)) and held.detail == effect.what and hit.runs_on(held):
        return
    hit.here()[layer] = Condition(MOVE_MADE_ROUNDS, 0, hit.user.id, effect.what)
    hit.say(subject, f"{new.label} sets in for {MOVE_MADE_ROUNDS} rounds.")
    hit.battle.stale = True
    for fighter in hit.battle.active():
        end_lapsed(hit.battle, hit.table, fighter)


def _sap(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if hit.runs_on(hit.here().get(f"sapped {effect.what}")):
        return
    hit.here()[f"sapped {effect.what}"] = Condition(MOVE_MADE_ROUNDS, detail=hit.move.name)
    hit.say(subject, f"{effect.what} moves lose their Power for {MOVE_MADE_ROUNDS} rounds.")


def _field(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if hit.runs_on(hit.here().get(effect.what)):
        return
    label = FIELDS[effect.what]
    hit.here()[effect.what] = Condition(effect.rounds, 0, hit.user.id, label)
    hit.battle.stale = True
    hit.say(subject, f"{label} takes hold of the field.")


def _screen(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if not (hit.blown_away() or hit.runs_on(hit.battle.screens(subject).get(effect.what))):
        rounds = effect.rounds or (0 if effect.what in HELD_BY_WEATHER else MOVE_MADE_ROUNDS)
        hit.battle.put_up_screen(subject, effect.what, Condition(rounds))
        hit.say(subject, f"{SCREENS[effect.what]} guards {subject.name}.")


def end_unheld_screens(battle: Battle, table: Table, fighter: Fighter) -> None:
    for name in HELD_BY_WEATHER:
        if name in battle.screens(fighter) and not is_screened(battle, fighter, name):
            del battle.screens(fighter)[name]
            table.emit(Note(fighter.id, f"{SCREENS[name]} ends."))


def _break_screens(hit: Hit, _: Fighter, __: Effect) -> None:
    for fighter in (hit.target, *hit.battle.allies(hit.target)):
        _take_down_screens(hit, fighter)


def _take_down_screens(hit: Hit, fighter: Fighter) -> None:
    for name in BARRIERS:
        if hit.battle.screens(fighter).pop(name, None):
            hit.say(fighter, f"{fighter.name}'s {SCREENS[name]} is gone.")
            hit.battle.stale = True


def _hazard(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if hit.blown_away():
        return
    mirrors = [one for one in hit.battle.company(subject) if one.side != subject.side and "reflecting" in one.marks]
    for mirror in mirrors[:1]:
        del mirror.marks["reflecting"]
        hit.say(mirror, f"{mirror.name} turns {hit.move.name} back.")
        subject = mirror
    hit.here()[f"hazard {subject.side} {effect.what}"] = Condition(0, effect.amount, subject.id, hit.move.name)
    hit.say(subject, f"{hit.move.name} lies in wait for foes that enter.")


def _clear_hazards(hit: Hit, subject: Fighter, _: Effect) -> None:
    for key in _hazards_against(hit.battle, subject):
        hit.say(subject, f"{hit.here().pop(key).detail} is swept away.")
    for fighter in (subject, *hit.battle.allies(subject)):
        if fighter.marks.pop("seeded", None):
            hit.say(fighter, f"{fighter.name} is no longer seeded.")


def _hazards_against(battle: Battle, fighter: Fighter) -> dict[str, Condition]:
    own = f"hazard {fighter.side} "
    return {
        key: held
        for key, held in effects_around(battle, fighter).items()
        if key.startswith("hazard ") and not (key.startswith(own) and HAZARDS[key.split()[-1]].spares_own_side)
    }


def spring_hazards(battle: Battle, table: Table, fighter: Fighter) -> None:
    if not effects_around(battle, fighter) or weather_at(battle, fighter).scatters or "no_hazards" in fighter.states:
        return
    for key, laid in _hazards_against(battle, fighter).items():
        hazard, layer = HAZARDS[key.split()[-1]], battle.fighters[laid.source]
        if not fighter.hp or (hazard.on_the_ground and not is_grounded(fighter)):
            continue
        if laid.count and (edge := matchup(hazard.type, fighter.types)) is not None:
            hurt(battle, table, fighter, max(0, laid.count + edge), laid.detail, laid.source, edge, "hazard")
        if hazard.blocks:
            inflict(battle, table, fighter, "blocked")
        if hazard.slows:
            change_stat(battle, table, fighter, "dexterity", -hazard.slows, layer)
        if hazard.poisons:
            badly = roll_plain(battle, table, fighter, "chance", 1, laid.detail)
            inflict(battle, table, fighter, POISONS[bool(badly)], layer)


def _clear_field(hit: Hit, subject: Fighter, _: Effect) -> None:
    for fighter in hit.battle.company(subject):
        _take_down_screens(hit, fighter)
    _sweep(hit, subject, "terrain", "hazard ")


def _end_terrain(hit: Hit, subject: Fighter, _: Effect) -> None:
    _sweep(hit, subject, "terrain")


def _sweep_hazards(hit: Hit, subject: Fighter, _: Effect) -> None:
    _sweep(hit, subject, "hazard ")


def _sweep(hit: Hit, subject: Fighter, *kinds: str) -> None:
    here = hit.here()
    for key in [key for key in here if key.startswith(kinds)]:
        gone = here.pop(key).detail
        hit.say(subject, f"{WEATHERS[gone].label if key == 'terrain' else gone} is swept away.")
    hit.battle.stale = True


def _swap_sides(hit: Hit, subject: Fighter, _: Effect) -> None:
    battle, present = hit.battle, hit.battle.company(subject)
    ours, theirs = ([one for one in present if (one.side == subject.side) == own] for own in (True, False))
    taken = [_take_side_effects(battle, side) for side in (ours, theirs)]
    for side, effects in zip((theirs, ours), taken, strict=True):
        for fighter in side:
            for name, held in effects.items():
                if name in SCREENS:
                    battle.put_up_screen(fighter, name, held)
                else:
                    fighter.marks[name] = held
    others = [*theirs, *battle.fighters.values()]
    if rival := next((one for one in others if one.side != subject.side), None):
        _swap_owners(hit, subject, rival)
    battle.stale = True
    hit.say(subject, "The two sides exchange what lies on their halves of the field.")


def _take_side_effects(battle: Battle, side: list[Fighter]) -> dict[str, Condition]:
    return {
        name: held
        for fighter in side
        for name in _OF_A_SIDE
        if (held := battle.screens(fighter).pop(name, None) or fighter.marks.pop(name, None))
    }


def _swap_owners(hit: Hit, one: Fighter, rival: Fighter) -> None:
    here = hit.here()
    owned = [(key, here.pop(key)) for key in list(here) if key == "terrain" or key.startswith("hazard ")]
    for key, held in owned:
        owner = rival if hit.battle.fighters[held.source].side == one.side else one
        here[key if key == "terrain" else f"hazard {owner.side} {key.split()[-1]}"] = replace(held, source=owner.id)


WORDS: dict[str, Word] = {
    "weather": _weather,
    "sap": _sap,
    "field": _field,
    "screen": _screen,
    "break_screens": _break_screens,
    "hazard": _hazard,
    "clear_hazards": _clear_hazards,
    "clear_field": _clear_field,
    "end_terrain": _end_terrain,
    "sweep_hazards": _sweep_hazards,
    "swap_sides": _swap_sides,
}
