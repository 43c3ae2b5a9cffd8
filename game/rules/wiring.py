"""Which clauses lie on which Pokémon: its own, those of its marks and its place, and those that others cast on it."""

from game.rules.battle import Battle
from game.rules.conditions import Scene, holds
from game.rules.events import Note
from game.rules.fighter import Fighter
from game.rules.lasting import LASTING
from game.rules.modifiers import cue
from game.rules.standing import alter_moves, restate
from game.rules.table import Table
from game.rules.traits import Rule, Scope, by_hook, rules_of
from game.rules.weather import WEATHERS, effects_around, is_screened

_LAYERS = ("weather", "terrain")


def carried_keys(battle: Battle, fighter: Fighter) -> tuple[str, ...]:
    """The lasting effects on it that are written as traits, and its weather, which conditions may read."""
    keys = [key for key in fighter.marks if key in LASTING] if fighter.marks else []
    if battle.places:
        for key, held in effects_around(battle, fighter).items():
            if key in _LAYERS:
                keys.append(held.detail)
            elif key in LASTING:
                keys.append(key)
        for key in battle.screens(fighter):
            if key in LASTING and key not in keys and is_screened(battle, fighter, key):
                keys.append(key)
    if battle.weather in LASTING:
        layer = _LAYERS[WEATHERS[battle.weather].terrain]
        keys += [] if layer in effects_around(battle, fighter) else [battle.weather]
    return tuple(keys)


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
    around = battle.places or battle.weather in LASTING
    for fighter in group:
        casts = fighter.sheet.hooks.get("casts", ())
        if around or fighter.marks or fighter.carries:
            fighter.carries = carried_keys(battle, fighter)
            for key in fighter.carries:
                for rule in rules_of(LASTING.get(key), key):
                    extra.setdefault(fighter, []).append(rule)
                    casts += (rule,) if rule.clause.scope != "self" else ()
        for rule in casts:
            for bearer in _reached(battle, fighter, rule.clause.scope):
                if rule.clause.hook == "stat" and rule.clause.amount < 0 and "stat_mirror" in bearer.sheet.hooks:
                    extra.setdefault(fighter, []).append(Rule(*rule[:4], bearer.id))
                else:
                    extra.setdefault(bearer, []).append(Rule(*rule[:4], fighter.id))
    return extra


def _has_state(battle: Battle, fighter: Fighter, rules: list[Rule], state: str) -> bool:
    for rule in rules:
        clause = rule.clause
        borne = clause.hook == "state" and state in clause.what and (rule.owner or clause.scope == "self")
        if borne and holds(Scene(battle, fighter, rule)):
            return True
    return False


def _without_negated(battle: Battle, rules: dict[Fighter, list[Rule]]) -> None:
    """Abilities go first, since one of them may be what negates an item."""
    for state, origin in (("no_ability", "ability"), ("no_item", "item"), ("no_berries", "item")):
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


def _once_each(rules: list[Rule]) -> list[Rule]:
    """Two of the same ability apply once, and one that the Pokémon `ignores` not at all."""
    ignored = {name for rule in rules if rule.clause.hook == "ignores" for name in rule.clause.what}
    kept: dict[tuple[str, str], Rule] = {}
    for rule in rules:
        if rule.trait.name not in ignored:
            # A drawn move has to know everyone who draws it.
            kept.setdefault((rule.key, rule.owner if rule.clause.hook == "draw" else rule.owner and "cast"), rule)
    return list(kept.values())


def rewire(battle: Battle, group: list[Fighter]) -> list[Fighter]:
    """Set the hooks and moves of a group that nobody outside it reaches, and return those that have to be restated."""
    extra = _extra_rules(battle, group)
    rules = {}
    for fighter in group:
        if fighter in extra or "state" in fighter.sheet.hooks:
            rules[fighter] = [*fighter.sheet.rules, *extra.get(fighter, ())]
    if rules:
        _without_negated(battle, rules)
    changed = []
    for fighter in group:
        old, sheet = fighter.hooks, fighter.sheet
        laid = rules.get(fighter)
        if laid is None or laid == sheet.rules:
            fighter.hooks = sheet.hooks
        elif old is sheet.hooks or old.get("all") != tuple(laid):
            fighter.hooks = by_hook(_once_each(laid)) | {"all": tuple(laid)}
        if fighter.hooks is not old or "standing" in old:
            changed.append(fighter)
        if fighter.hooks is not old or (fighter.moves is sheet.moves and "standing" in old):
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
        if fighter.hooks and fighter.hp:
            if "any_time" in fighter.hooks:
                cue(battle, fighter, "any_time")
            for foe in battle.foes(fighter) if "meeting" in fighter.hooks and fighter.entered else ():
                if foe.id not in fighter.met:
                    fighter.met += (foe.id,)
                    cue(battle, fighter, "meeting", foe)


def _end_unheld_weather(battle: Battle, table: Table) -> None:
    """An ability's weather has no duration, and lasts while its maker stays."""
    for place, effects in battle.places.items():
        if (held := effects.get("weather")) and not held.rounds:
            maker = battle.fighters[held.source]
            if maker not in battle.active() or battle.place(maker) != place or "no_ability" in maker.states:
                del effects["weather"]
                table.emit(Note("", f"{WEATHERS[held.detail].label} ends.", place))


def review(battle: Battle, table: Table, fighter: Fighter) -> None:
    """After something has befallen it."""
    if (fighter.marks or battle.places or fighter.carries) and carried_keys(battle, fighter) != fighter.carries:
        refresh(battle, table, battle.company(fighter))
    elif "watchful" in fighter.hooks:
        restate(battle, table, fighter)
        alter_moves(battle, fighter)
        cue(battle, fighter, "any_time")
