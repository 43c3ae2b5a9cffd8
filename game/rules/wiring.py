"""Which clauses lie on which Pokémon: its own, those of its marks and its place, and those that others cast on it."""

from game.rules.battle import EVERYWHERE, Battle
from game.rules.conditions import Scene, holds
from game.rules.events import Note
from game.rules.fighter import Fighter
from game.rules.lasting import LASTING
from game.rules.modifiers import cue, touch
from game.rules.standing import alter_moves, restate
from game.rules.table import Table
from game.rules.traits import NEGATIONS, Hooks, Rule, Scope, by_hook, rules_of
from game.rules.weather import WEATHERS, effects_around, is_screened

_LAYERS = ("weather", "terrain")
_COMPILED: dict[tuple[tuple[int, str, str], ...], Hooks] = {}
_CAST: dict[tuple[int, str, str, str], Rule] = {}
_MOST_COMPILED = 2000
_LASTING_KEYS = frozenset(LASTING)
_LASTING_RULES = {key: rules_of(trait, key) for key, trait in LASTING.items()}


def carried_keys(battle: Battle, fighter: Fighter) -> tuple[str, ...]:
    """The lasting effects on it that are written as traits, and its weather, which conditions may read."""
    keys: tuple[str, ...] = ()
    for key in fighter.marks:
        if key in LASTING:
            keys += (key,)
    if battle.places:
        for key, held in effects_around(battle, fighter).items():
            if key in _LAYERS:
                keys += (held.detail,)
            elif key in LASTING:
                keys += (key,)
        for key in battle.screens(fighter):
            if key in LASTING and key not in keys and is_screened(battle, fighter, key):
                keys += (key,)
    if battle.weather in LASTING and _LAYERS[WEATHERS[battle.weather].terrain] not in effects_around(battle, fighter):
        keys += (battle.weather,)
    return keys


def _reached(battle: Battle, caster: Fighter, scope: Scope) -> list[Fighter]:
    match scope:
        case "allies":
            return battle.allies(caster)
        case "first_ally":
            return battle.allies(caster)[:1]
        case "side":
            return [caster, *battle.allies(caster)]
        case "foes":
            return battle.foes(caster)
        case "others":
            return battle.in_reach(caster)
        case "near":
            return [caster, *battle.in_reach(caster)]
    return battle.company(caster)


def _extra_rules(battle: Battle, group: list[Fighter]) -> dict[Fighter, list[Rule]]:
    """What lies on each besides its sheet's clauses. Most have nothing, and are left out."""
    extra: dict[Fighter, list[Rule]] = {}
    places, everywhere = battle.places, battle.weather in LASTING
    for fighter in group:
        hooks = fighter.sheet.hooks
        around = everywhere or (places and ((fighter.zone or EVERYWHERE) in places or fighter.side in places))
        if around or fighter.carries or (fighter.marks and not _LASTING_KEYS.isdisjoint(fighter.marks)):
            fighter.carries = carried_keys(battle, fighter)
            for key in fighter.carries:
                for rule in _LASTING_RULES.get(key, ()):
                    extra.setdefault(fighter, []).append(rule)
                    if rule.clause.scope != "self":
                        _cast(battle, fighter, rule, extra)
        if "casts" in hooks:
            for rule in hooks["casts"]:
                _cast(battle, fighter, rule, extra)
        if "negating" in hooks:
            extra.setdefault(fighter, [])
    return extra


def _cast(battle: Battle, caster: Fighter, rule: Rule, extra: dict[Fighter, list[Rule]]) -> None:
    clause, cast = rule.clause, _as_cast(rule, caster.id)
    for bearer in _reached(battle, caster, clause.scope):
        mirrors = bearer.sheet.hooks.get("stat_mirror") if clause.amount < 0 else None
        if mirrors and bearer.side != caster.side and clause.hook == "stat":
            extra.setdefault(caster, []).append(Rule(mirrors[0].trait, clause, mirrors[0].origin, rule.key, bearer.id))
        elif bearer in extra:
            extra[bearer].append(cast)
        else:
            extra[bearer] = [cast]


def _as_cast(rule: Rule, owner: str) -> Rule:
    """The same object each time, which makes it quick to see that nothing has changed."""
    key = id(rule.clause), rule.origin, rule.key, owner
    if key not in _CAST:
        if len(_CAST) >= _MOST_COMPILED:
            _CAST.clear()
        _CAST[key] = rule._replace(owner=owner)
    return _CAST[key]


def _has_state(battle: Battle, fighter: Fighter, rules: list[Rule], state: str) -> bool:
    for rule in rules:
        clause = rule.clause
        borne = clause.hook == "state" and state in clause.what and (rule.owner or clause.scope == "self")
        if borne and holds(Scene(battle, fighter, rule)):
            return True
    return False


def _any_negates(rules: dict[Fighter, list[Rule]]) -> bool:
    for own in rules.values():
        for rule in own:
            if rule.clause.hook == "state" and not NEGATIONS.keys().isdisjoint(rule.clause.what):
                return True
    return False


def _without_negated(battle: Battle, rules: dict[Fighter, list[Rule]]) -> None:
    """Abilities go first, since one of them may be what negates an item."""
    for state, origin in NEGATIONS.items():
        if negated := {one.id for one, own in rules.items() if _has_state(battle, one, own, state)}:
            for one, own in rules.items():
                rules[one] = [
                    rule
                    for rule in own
                    if rule.origin != origin
                    or (rule.owner or one.id) not in negated
                    or rule.trait.permanent
                    or (state == "no_berries" and not rule.trait.is_berry)
                ]


def _once_each(rules: tuple[Rule, ...]) -> list[Rule]:
    """Two of the same ability apply once, and one that the Pokémon `ignores` not at all."""
    ignored = {name for rule in rules if rule.clause.hook == "ignores" for name in rule.clause.what}
    kept: dict[tuple[str, str], Rule] = {}
    for rule in rules:
        if rule.trait.name not in ignored:
            # A drawn move has to know everyone who draws it.
            kept.setdefault((rule.key, rule.owner if rule.clause.hook == "draw" else rule.owner and "cast"), rule)
    return list(kept.values())


def _compiled(laid: tuple[Rule, ...]) -> Hooks:
    """The same few sets of rules come up again and again. Each is held, so that its clauses' ids stay their own."""
    key = tuple([(id(rule.clause), rule.origin, rule.owner) for rule in laid])
    if key not in _COMPILED:
        if len(_COMPILED) >= _MOST_COMPILED:
            _COMPILED.clear()
        _COMPILED[key] = by_hook(_once_each(laid)) | {"all": laid}
    return _COMPILED[key]


def rewire(battle: Battle, group: list[Fighter]) -> list[Fighter]:
    """Set the hooks and moves of a group that nobody outside it reaches, and return those that have to be restated."""
    rules = _extra_rules(battle, group)
    for fighter, extra in rules.items():
        extra[:0] = fighter.sheet.rules
    if rules and _any_negates(rules):
        _without_negated(battle, rules)
    changed = []
    for fighter in group:
        old, sheet = fighter.hooks, fighter.sheet
        if old is sheet.hooks and fighter not in rules and "standing" not in old and "social" not in old:
            continue
        if fighter not in rules:
            fighter.hooks = sheet.hooks
        elif old.get("all") != (laid := tuple(rules[fighter])):
            fighter.hooks = _compiled(laid)
        if fighter.hooks is not old:
            changed.append(fighter)
            alter_moves(battle, fighter)
        elif "standing" in old:
            if "restless" in old or not fighter.standing:
                changed.append(fighter)
            if "altering" in old and (fighter.moves is sheet.moves or "restless" in old):
                alter_moves(battle, fighter)
        if "social" in fighter.hooks and fighter.id not in battle.sociable:
            battle.sociable += (fighter.id,)
    return changed


def refresh(battle: Battle, table: Table, group: list[Fighter]) -> None:
    """After a coming or going, or a change of weather, marks or sheets."""
    if battle.places:
        _end_unheld_weather(battle, table)
    for fighter in rewire(battle, group):
        restate(battle, table, fighter)
    for fighter in group:
        if "any_time" in fighter.hooks and fighter.hp:
            cue(battle, fighter, "any_time")
        if "meeting" in fighter.hooks and fighter.entered:
            for foe in battle.foes(fighter):
                if foe.id not in fighter.met:
                    fighter.met += (foe.id,)
                    cue(battle, fighter, "meeting", foe)


def _end_unheld_weather(battle: Battle, table: Table) -> None:
    """An ability's weather has no duration, and lasts while its maker stays."""
    for place, effects in list(battle.places.items()):
        if (held := effects.get("weather")) and not held.rounds:
            maker = battle.fighters[held.source]
            if battle.place(maker) != place or maker not in battle.active() or "no_ability" in maker.states:
                del effects["weather"]
                table.emit(Note("", f"{WEATHERS[held.detail].label} ends.", place))
                if not effects:
                    del battle.places[place]


def review(battle: Battle, table: Table, fighter: Fighter) -> None:
    """After something has befallen it."""
    if (fighter.marks or battle.places or fighter.carries) and carried_keys(battle, fighter) != fighter.carries:
        refresh(battle, table, battle.company(fighter))
    elif "watchful" in fighter.hooks:
        restate(battle, table, fighter)
        if "altering" in fighter.hooks:
            alter_moves(battle, fighter)
        if "any_time" in fighter.hooks:
            cue(battle, fighter, "any_time")


def touch_all(battle: Battle, group: list[Fighter]) -> None:
    """After the turn of the round, which may have changed anyone's HP, ailments and marks, but nobody's place."""
    for fighter in group:
        if fighter.carries or "watchful" in fighter.hooks:
            touch(battle, fighter)
