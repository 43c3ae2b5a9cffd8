"""Reading the clauses that lie on a Pokémon. Callers look in `fighter.hooks` first, which is far quicker."""

from collections.abc import Iterable
from functools import cache

from game.rules.battle import Battle, Cue
from game.rules.conditions import CONDITIONS, Scene, holds, multiplier
from game.rules.events import Note
from game.rules.fighter import Fighter
from game.rules.hooks import MODIFIERS, STATES
from game.rules.moves import Move
from game.rules.table import Table
from game.rules.traits import FICKLE, Rule

_ON_THE_SHEET = ("ability", "item")
# A move that ignores abilities passes these.
_PREVENTING = frozenset({"immune", "no_damage", "untargetable", "draw", "bounce", "bar"})


def in_force(
    battle: Battle,
    bearer: Fighter,
    hook: str,
    other: Fighter | None = None,
    move: Move | None = None,
    what: str = "",
    amount: int = 0,
) -> list[Scene]:
    """Each clause on this hook that holds now. Given a `what`, those that list others are left out."""
    if hook not in bearer.hooks:
        return []
    found = []
    passing = hook in _PREVENTING and move is not None and "ignores_abilities" in move.keywords
    for rule in bearer.hooks[hook]:
        clause = rule.clause
        if what and clause.what and what not in clause.what:
            continue
        if passing and _is_passed(rule, other):
            continue
        scene = Scene(battle, bearer, rule, other, move, amount)
        if (not clause.times or uses_left(scene)) and (not clause.when or holds(scene)):
            found.append(scene)
    return found


def _is_passed(rule: Rule, other: Fighter | None) -> bool:
    """By a move that ignores abilities. A user that `passes_wards` gets past items and marks as well."""
    if rule.clause.hook in ("bar", "draw"):
        return rule.origin == "ability" and bool(rule.owner)
    return rule.origin == "ability" or (other is not None and "passes_wards" in other.states)


def uses_left(scene: Scene) -> int:
    return scene.rule.clause.times - scene.owner.fired.count(scene.rule.key)


def size(scene: Scene) -> int:
    clause = scene.rule.clause
    return clause.amount * multiplier(scene) if clause.per else clause.amount


def total(
    battle: Battle,
    bearer: Fighter,
    hook: str,
    other: Fighter | None = None,
    move: Move | None = None,
    what: str = "",
    amount: int = 0,
) -> int:
    return sum(map(size, in_force(battle, bearer, hook, other, move, what, amount)))


def fickle_facts(battle: Battle, bearer: Fighter, other: Fighter) -> tuple[int, ...]:
    """What its modifiers read that may have changed since the last move, for whoever remembers their results."""
    facts: tuple[int, ...] = ()
    for rule in bearer.hooks.get("fickle", ()):
        scene = Scene(battle, bearer, rule, other)
        facts += (multiplier(scene), rule.clause.times and uses_left(scene))
        for test in rule.clause.when:
            if test.word in FICKLE:
                facts += (CONDITIONS[test.word](scene, other if test.of_other else bearer, test.what),)
        if rule.clause.per == "repeats":
            facts += (len(bearer.streak), *[move.name in bearer.streak for move in bearer.moves])
    return facts


def title(scene: Scene) -> str:
    """`Ann's Guts`, `Bob's Intimidate on Ann`, `Tailwind on Ann`."""
    rule, bearer = scene.rule, scene.bearer
    if rule.origin not in _ON_THE_SHEET:
        return f"{rule.trait.name} on {bearer.name}"
    owner = scene.owner
    return f"{owner.name}'s {rule.trait.name}" + ("" if owner is bearer else f" on {bearer.name}")


def wording(scene: Scene, amount: int) -> str:
    clause = scene.rule.clause
    return f"{title(scene)}: {_phrase(clause.hook, clause.what, amount)}."


@cache
def _phrase(hook: str, what: tuple[str, ...], amount: int) -> str:
    named = ("”, “" if hook == "keyword" else " and ").join(
        STATES[word] if hook == "state" else word.replace("_", " ") for word in what
    )
    return MODIFIERS[hook].format(amount=amount, what=named)


def reason_for(fighter: Fighter, state: str) -> str:
    """The line that told the table of this state."""
    return next((line for line in fighter.standing if STATES[state] in line), "")


def use_up(scene: Scene) -> None:
    if scene.rule.clause.times:
        owner = scene.owner
        owner.fired += (scene.rule.key,)
        touch(scene.battle, owner)


def tell(table: Table, scenes: Iterable[Scene]) -> bool:
    """These clauses have just changed something: name them in the log, count their uses, and say if there were any."""
    told = None
    for scene in scenes:
        if (amount := size(scene)) or not scene.rule.clause.amount:
            if scene is not told:
                table.emit(Note(scene.bearer.id, wording(scene, amount)))
            use_up(scene)
            told = scene
    return told is not None


def cue(
    battle: Battle,
    bearer: Fighter,
    moment: str,
    other: Fighter | None = None,
    move: Move | None = None,
    what: str = "",
    amount: int = 0,
) -> None:
    """Line up the triggers of this moment. They act when the action is over."""
    if moment not in bearer.hooks:
        return
    what = what or (move.type if move else "")
    for scene in in_force(battle, bearer, moment, other, move, what, amount):
        if moment == "expiring" and scene.lasting.rounds != 1:
            continue
        source = "" if scene.rule.origin in _ON_THE_SHEET else scene.lasting.source
        battle.cues += (
            Cue(bearer.id, scene.rule, other.id if other else source, move, what, multiplier(scene), source),
        )


def touch(battle: Battle, fighter: Fighter) -> None:
    """Have what stands on it worked out again when the action is over."""
    if fighter.id not in battle.touched:
        battle.touched += (fighter.id,)
