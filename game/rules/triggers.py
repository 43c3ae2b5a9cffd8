"""Playing out the triggers that have been lined up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from game.rules.attack import attack
from game.rules.battle import Battle, Cue
from game.rules.conditions import Scene, holds
from game.rules.dice import draw_lot, roll_plain, roll_pool
from game.rules.effects import Hit, apply_effects
from game.rules.events import ByHand, Event, Note
from game.rules.fighter import Fighter
from game.rules.interplay import chance_dice
from game.rules.legality import action_refusal, candidates, targets
from game.rules.modifiers import cue, in_force, title, touch, use_up, uses_left
from game.rules.moves import Effect, Move
from game.rules.questions import Question
from game.rules.stat_changes import rises
from game.rules.table import Table
from game.rules.traits import Clause
from game.rules.type_chart import TYPELESS
from game.rules.wiring import refresh, review

REPEAT = "use_move"  # an echo that is no effect word
_AFTER_FAINTING = frozenset({"fainting", "hit", "hurt"})
_MOST_PASSES = 50  # homebrew triggers may set each other off for ever


@dataclass(slots=True)
class _Headed:
    """A table that is told whose trigger this is only if anything comes of it."""

    table: Table
    heading: Note | None

    def ask(self, question: Question) -> int | None:
        self._head()
        return self.table.ask(question)

    def emit(self, event: Event) -> None:
        self._head()
        self.table.emit(event)

    def _head(self) -> None:
        if self.heading:
            self.table.emit(self.heading)
            self.heading = None


def resolve(battle: Battle, table: Table) -> None:
    """Bring what stands on everyone up to date, and let each trigger act, until nothing more follows."""
    for _ in range(_MOST_PASSES):
        if battle.stale:
            battle.stale, battle.touched = False, ()
            refresh(battle, table, battle.active())
            arrivals, battle.arrivals = battle.arrivals, ()
            for key in arrivals:
                if (fighter := battle.fighters[key]).hooks and fighter.entered:
                    cue(battle, fighter, "entering")
                    cue(battle, fighter, "arriving")
        elif battle.touched:
            touched, battle.touched = battle.touched, ()
            for key in touched:
                if (fighter := battle.fighters[key]).hp and fighter.entered:
                    review(battle, table, fighter)
        elif battle.cues:
            cues, battle.cues = battle.cues, ()
            for one in cues:
                _act(battle, table, one)
        else:
            return
    battle.cues = battle.touched = ()


def happen(battle: Battle, table: Table, fighters: list[Fighter], moment: str, move: Move | None = None) -> None:
    """A moment whose triggers act at once."""
    for fighter in fighters:
        if moment in fighter.hooks and fighter.hp:
            cue(battle, fighter, moment, None, move)
    if battle.cues:
        resolve(battle, table)


def _act(battle: Battle, table: Table, due: Cue) -> None:
    bearer = battle.fighters[due.bearer]
    scene = Scene(battle, bearer, due.rule, battle.fighters.get(due.other), due.move)
    clause, trait, owner = due.rule.clause, due.rule.trait, scene.owner
    if (clause.times and uses_left(scene) <= 0) or not (owner.hp or clause.hook in _AFTER_FAINTING) or not due.times:
        return
    if clause.hook == "any_time" and not (due.rule in bearer.hooks.get("any_time", ()) and holds(scene)):
        return
    subjects = _subjects(table, scene)
    if not any(subject.hp for subject in subjects) and not any(effect.on_user for effect in clause.effects):
        return
    as_move = _as_move(trait.name)
    if not (subjects and _comes_off(table, scene, subjects[0], due.move if clause.hook == "hitting" else as_move)):
        return
    use_up(scene)
    heading = Note(bearer.id, f"{title(scene)} takes effect.")
    if clause.by_hand:
        table.emit(ByHand(owner.id, trait.name, trait.text))
    elif clause.chance or clause.unless_loyal or clause.hook == "declared":
        table.emit(heading)
    else:
        table = _Headed(table, heading)
    if clause.echo == REPEAT:
        _repeat(table, scene)
        return
    as_move = _as_move(trait.name, _effects(table, scene, due))
    user = battle.to_change(due.source or owner.id)
    for subject in subjects:
        hit = Hit(battle, table, user, subject, as_move, 0, cause=due.move)
        apply_effects(hit, on_user=False)
        touch(battle, subject)
    apply_effects(hit, on_user=True)
    touch(battle, user)


@cache
def _as_move(name: str, effects: tuple[Effect, ...] = ()) -> Move:
    """Effect words read the name of what they come from off a move."""
    return Move(name, TYPELESS, "support", effects=effects)


def _comes_off(table: Table, scene: Scene, subject: Fighter, move: Move | None) -> bool:
    battle, clause, name, owner = scene.battle, scene.rule.clause, scene.rule.trait.name, scene.owner
    if needed := clause.unless_loyal:
        return roll_pool(battle, table, owner, "loyalty", owner.sheet.loyalty, name, needed) < needed
    if clause.chance and move:
        dice = chance_dice(battle, table, owner, subject, move, clause.chance)
        return bool(dice and roll_plain(battle, table, owner, "chance", dice, name))
    return True


def _subjects(table: Table, scene: Scene) -> list[Fighter]:
    battle, bearer = scene.battle, scene.bearer
    match scene.rule.clause.to:
        case "other":
            return [scene.other] if scene.other else []
        case "owner":
            return [scene.owner]
        case "foes":
            return battle.foes(bearer)
        case "allies":
            return battle.allies(bearer)
        case "near":
            return battle.in_reach(bearer)
        case "field":
            return battle.company(bearer)
        case "random_foe":
            foes = battle.foes(bearer)
            return foes and [foes[draw_lot(table, bearer, tuple(foe.id for foe in foes))]]
        case "most_hurt_ally":
            return _foremost(battle.allies(bearer), lambda ally: ally.sheet.max_hp - ally.hp)
        case "most_raised_ally":
            return _foremost(battle.allies(bearer), lambda ally: sum(rises(ally).values()))
    return [bearer]


def _foremost(among: list[Fighter], measure: Callable[[Fighter], int]) -> list[Fighter]:
    return sorted(filter(measure, among), key=measure, reverse=True)[:1]


def _effects(table: Table, scene: Scene, due: Cue) -> tuple[Effect, ...]:
    clause, name = scene.rule.clause, scene.rule.trait.name
    effects = clause.effects + ((Effect(clause.echo, due.what, clause.amount),) if clause.echo else ())
    if clause.by_lot:
        # A stat that the trait has already changed is not drawn again.
        taken = {gain.stat for gain in scene.bearer.gains if gain.trait == name}
        effects = tuple(effect for effect in effects if effect.what not in taken) or effects
        effects = (effects[draw_lot(table, scene.owner, tuple(effect.what for effect in effects))],)
    return tuple(replace(effect, amount=effect.amount * due.times) for effect in effects) if clause.per else effects


def _repeat(table: Table, scene: Scene) -> None:
    """The owner uses the move that it has just seen: a free action that needs no accuracy roll."""
    battle, owner = scene.battle, scene.owner
    if scene.move is None or not owner.ailments.keys().isdisjoint(("sleep", "frozen")):
        return
    move = replace(scene.move, accuracy_attributes=(), keywords=scene.move.keywords | {"never_fail"})
    if possible := candidates(battle, owner, move):
        attack(battle, table, owner, move, targets(owner, move, possible, scene.bearer.id), 1, False)


def declarable(battle: Battle, fighter: Fighter) -> list[tuple[str, Clause]]:
    """The traits that it may declare now, as a free action."""
    if "declared" not in fighter.hooks or battle.resting or not fighter.entered or action_refusal(fighter):
        return []
    return [(scene.rule.trait.name, scene.rule.clause) for scene in in_force(battle, fighter, "declared")]


def declare(battle: Battle, table: Table, fighter: Fighter, trait: str, choice: str) -> None:
    for scene in in_force(battle, fighter, "declared", what=choice):
        if scene.rule.trait.name == trait:
            battle.cues += (Cue(fighter.id, scene.rule, what=choice),)
    resolve(battle, table)
