"""Using a move as an action: the keywords that decide when, how often and at whom it strikes."""

from dataclasses import replace

from game.rules.ailments import inflict
from game.rules.attack import attack
from game.rules.battle import Battle, Delayed
from game.rules.events import Note
from game.rules.fighter import MAX_ACTIONS, Condition, Fighter
from game.rules.legality import candidates, cost_refusal, targets
from game.rules.moves import Move
from game.rules.questions import Lot
from game.rules.stats import find_move
from game.rules.table import Table
from game.rules.weather import SUNNY, weather_at

RAMPAGE_USES = 3
_UNCOPYABLE = frozenset({"copies_move", "copies_attack", "charge", "rampage", "maneuver"})


def charges_left(battle: Battle, user: Fighter, move: Move) -> int:
    """How many more actions the move must charge for."""
    if "charge" not in move.keywords:
        return 0
    needed = 1
    if "solar" in move.keywords:
        weather = weather_at(battle, user)
        needed = 0 if weather in SUNNY else 1 if weather.sun_heal is None else 2
    return max(0, needed - user.marks.get("charging", Condition()).count)


def use_move(
    battle: Battle, table: Table, user: Fighter, move: Move, first: str | None, times: int, hold_back: bool
) -> None:
    user.actions += 1
    if charges_left(battle, user, move):
        done = user.marks.get("charging", Condition()).count
        user.marks["charging"] = Condition(count=done + 1, detail=move.name)
        table.emit(Note(user.id, f"{user.name} charges {move.name}."))
        return
    if user.marks:
        user.marks.pop("charging", None)
    user.used += (move.name,)
    user.last_move = move.name
    user.shielded |= "shield" in move.keywords

    chosen = _aim(battle, table, user, move, first)
    if move.priority < 0:
        battle.delayed += (Delayed(user.id, move.name, chosen[0].id, user.actions, hold_back),)
        table.emit(Note(user.id, f"{user.name} readies {move.name} for the end of the round."))
    elif "copies_move" in move.keywords or "copies_attack" in move.keywords:
        _use_copy(battle, table, user, move, chosen[0], hold_back)
    elif times == 1:
        attack(battle, table, user, move, chosen, user.actions, hold_back)
    else:
        _chain(battle, table, user, move, chosen, times, hold_back)
    if "rampage" in move.keywords and user.hp:
        uses = user.marks.get("rampage", Condition()).count + 1
        user.marks["rampage"] = Condition(count=uses, detail=move.name)
        if uses == RAMPAGE_USES:
            end_rampage(battle, table, user)


def _aim(battle: Battle, table: Table, user: Fighter, move: Move, first: str | None) -> list[Fighter]:
    possible = candidates(battle, user, move)
    if len(possible) == 1:
        return possible
    if move.target == "random_foe":
        while (drawn := table.ask(Lot(user.id, tuple(other.id for other in possible)))) is None:
            pass
        return [possible[drawn]]
    return targets(user, move, possible, first or battle.default_target(user))


def _chain(
    battle: Battle, table: Table, user: Fighter, move: Move, chosen: list[Fighter], times: int, hold_back: bool
) -> None:
    """Make up to `times` attacks, each an action. A miss or a faint ends the chain."""
    for left in reversed(range(times)):
        announce_more_hits(user, left > 0)
        reached = attack(battle, table, user, move, chosen, user.actions, hold_back)
        announce_more_hits(user, False)
        if not (left and reached and user.hp and user.actions < MAX_ACTIONS and all(other.hp for other in chosen)):
            break
        user.actions += 1


def announce_more_hits(user: Fighter, more: bool) -> None:
    """A move may strike harder with the last attack of its chain."""
    if more:
        user.marks["more_hits"] = Condition()
    elif user.marks:
        user.marks.pop("more_hits", None)


def _use_copy(battle: Battle, table: Table, user: Fighter, move: Move, model: Fighter, hold_back: bool) -> None:
    copied = find_move(model, model.last_move)
    if copied and not copied.keywords & _UNCOPYABLE and (copied.damaging or "copies_move" in move.keywords):
        if reason := cost_refusal(user, copied):
            table.emit(Note(user.id, reason))
            return
        if move.accuracy_attributes:
            copied = replace(copied, accuracy_attributes=move.accuracy_attributes, accuracy_skills=move.accuracy_skills)
        if possible := candidates(battle, user, copied):
            table.emit(Note(user.id, f"{user.name}'s {move.name} becomes {copied.name}."))
            attack(battle, table, user, copied, targets(user, copied, possible, model.id), user.actions, hold_back)
            return
    table.emit(Note(user.id, f"{user.name}'s {move.name} finds nothing to copy."))


def end_rampage(battle: Battle, table: Table, fighter: Fighter) -> None:
    if fighter.marks.pop("rampage", None):
        inflict(battle, table, fighter, "confused")


def lose_action(table: Table, fighter: Fighter) -> None:
    """Spend the action that a flinch or a recharge costs."""
    fighter.actions += 1
    flinched = fighter.ailments.pop("flinch", None)
    if not flinched:
        del fighter.marks["recharging"]
    table.emit(Note(fighter.id, f"{fighter.name} {'flinches' if flinched else 'recharges'}, and loses an action."))


def resolve_delayed(battle: Battle, table: Table, delayed: Delayed) -> None:
    """A Low Priority move falls on its target, or on the foe that stands in for one that fainted."""
    user = battle.fighters[delayed.by]
    move = find_move(user, delayed.move)
    if move is None or user not in battle.active():
        return
    possible = candidates(battle, user, move)
    aimed_at = battle.fighters[delayed.target]
    if possible and (aimed_at.fainted or aimed_at in possible) and not user.ailments.keys() & {"sleep", "frozen"}:
        attack(battle, table, user, move, targets(user, move, possible, aimed_at.id), delayed.action, delayed.hold_back)
    else:
        table.emit(Note(user.id, f"{user.name}'s {move.name} comes to nothing."))


def take_next_delayed(battle: Battle) -> Delayed:
    """Remove and return the Low Priority move that comes first: the lower number, then the earlier declared."""

    def lateness(delayed: Delayed) -> int:
        move = find_move(battle.fighters[delayed.by], delayed.move)
        return -move.priority if move else 0

    first, *rest = sorted(battle.delayed, key=lateness)
    battle.delayed = tuple(rest)
    return first
