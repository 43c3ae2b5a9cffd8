"""Using a move as an action: the keywords that decide when, how often and at whom it strikes."""

from dataclasses import replace

from game.rules.ailments import resist_for_the_move
from game.rules.attack import attack, roll_accuracy
from game.rules.badge import requirement
from game.rules.battle import Battle, Delayed
from game.rules.commitments import drop_charge_marks, end_rampage
from game.rules.dice import draw_lot
from game.rules.effects import Hit, apply_effects
from game.rules.events import ByHand, Note
from game.rules.fighter import BLANK, MAX_ACTIONS, Condition, Fighter
from game.rules.health import fail_action
from game.rules.legality import candidates, cost_refusal, is_hidden, targets
from game.rules.modifiers import cue, touch
from game.rules.move_forms import as_used
from game.rules.moves import Move
from game.rules.next_action import begin_action
from game.rules.stats import find_move
from game.rules.table import Table
from game.rules.triggers import happen
from game.rules.weather import RAINY, SUNNY, weather_at

RAMPAGE_USES = 3
_UNCOPYABLE = frozenset({"copies_move", "copies_attack", "draws_move", "charge", "rampage", "maneuver"})
_NOT_FOR_OTHERS = _UNCOPYABLE | {"unique"}


def charges_left(battle: Battle, user: Fighter, move: Move) -> int:
    """How many more actions the move must charge for."""
    if "charge" not in move.keywords or "no_charging" in user.states:
        return 0
    needed = 0 if "instant_in_rain" in move.keywords and weather_at(battle, user) in RAINY else 1
    if "solar" in move.keywords:
        weather = weather_at(battle, user)
        needed = 0 if weather in SUNNY else 1 if weather.sun_heal is None else 2
    return max(0, needed - user.marks.get("charging", BLANK).count)


def take_action(
    battle: Battle, table: Table, user: Fighter, move: Move, first: str | None, times: int = 1, hold_back: bool = False
) -> None:
    """Use a move, with the checks and traits that come before and after it."""
    if "using" in user.hooks or "love" in user.ailments:
        before_using(battle, table, user, move)
    if "balking" in user.marks:
        del user.marks["balking"]
        user.actions += 1
    else:
        _use_move(battle, table, user, move, first, times, hold_back)
        if "counting" in user.hooks and "maneuver" not in move.keywords:
            user.streak = (*user.streak, move.name) if move.name in user.streak else (move.name,)
        if "used" in user.hooks and "charging" not in user.marks:
            cue(battle, user, "used", None, move)
    if "resists_love" in user.marks and user.marks["resists_love"].detail == "turn":
        del user.marks["resists_love"]


def before_using(battle: Battle, table: Table, user: Fighter, move: Move) -> None:
    if "using" in user.hooks:
        happen(battle, table, [user], "using", move)
    if "love" in user.ailments and not charges_left(battle, user, move):
        resist_for_the_move(battle, table, user, move)


def _use_move(
    battle: Battle, table: Table, user: Fighter, move: Move, first: str | None, times: int, hold_back: bool
) -> None:
    user.actions += 1
    if user.marks:
        begin_action(battle, user, move.name)
        if "rampage" in user.marks and user.marks["rampage"].detail != move.name:
            end_rampage(battle, table, user)
    if "charge" in move.keywords and charges_left(battle, user, move):
        done = user.marks.get("charging", BLANK).count
        if not done and battle.rule_set.keeps_charge_roll and not _take_aim(battle, table, user, move, first):
            return
        user.marks["charging"] = Condition(count=done + 1, detail=move.name)
        table.emit(Note(user.id, f"{user.name} charges {move.name}."))
        apply_effects(Hit(battle, table, user, user, move, 0), on_user=True, at="charge")
        touch(battle, user)
        return
    if user.marks:
        user.marks.pop("charging", None)
    user.used += (move.name,)
    user.last_move = move.name
    if move.name not in user.performed:
        user.performed += (move.name,)
    if "shield" in move.keywords:
        user.shielded = True

    chosen = _aim(battle, table, user, move, first)
    if move.variants and as_used(battle, user, chosen[0], move).target == "user":
        chosen = [user]
    if move.delay:
        battle.delayed += (
            Delayed(user.id, move.name, chosen[0].id, user.actions, hold_back, battle.round + move.delay),
        )
        when = f"round {battle.round + move.delay} {'starts' if 'at_round_start' in move.keywords else 'ends'}"
        table.emit(Note(user.id, f"{user.name}'s {move.name} will strike as {when}."))
    elif move.priority < 0 and not battle.rule_set.reaction_moves:
        battle.delayed += (Delayed(user.id, move.name, chosen[0].id, user.actions, hold_back),)
        table.emit(Note(user.id, f"{user.name} readies {move.name} for the end of the round."))
    elif "copies_move" in move.keywords or "copies_attack" in move.keywords:
        _use_copy(battle, table, user, move, chosen[0], hold_back)
        if move.by_hand:
            table.emit(ByHand(user.id, move.name, move.by_hand))
    elif "draws_move" in move.keywords:
        _use_drawn(battle, table, user, move, hold_back)
    elif times == 1:
        _strike(battle, table, user, move, chosen, user.actions, hold_back)
    else:
        _chain(battle, table, user, move, chosen, times, hold_back)
    if "rampage" in move.keywords and user.hp and user.id not in battle.reacted:
        uses = user.marks.get("rampage", BLANK).count + 1
        user.marks["rampage"] = Condition(count=uses, detail=move.name)
        if uses == RAMPAGE_USES:
            end_rampage(battle, table, user)


def _take_aim(battle: Battle, table: Table, user: Fighter, move: Move, first: str | None) -> bool:
    """Roll a charge's accuracy, to be kept for its release. One that could hit nobody is a miss."""
    possible = candidates(battle, user, move)
    if not (move.accuracy_attributes and possible):
        return True
    if first:
        possible = targets(user, move, possible, first)
    needed = min(requirement(user, target, user.actions) for target in possible)
    net = roll_accuracy(battle, table, user, move, needed, possible)
    if net >= needed:
        user.marks["aimed"] = Condition(count=net, detail=move.name)
        user.marks["aimed_as"] = Condition(count=user.actions)
        return True
    user.used += (move.name,)
    user.last_move, user.missed = move.name, True
    table.emit(Note(user.id, f"{user.name} fails to charge {move.name}."))
    fail_action(battle, table, user)
    return False


def _strike(
    battle: Battle, table: Table, user: Fighter, move: Move, chosen: list[Fighter], action: int, hold_back: bool
) -> bool:
    """An attack, and what follows from its having been made."""
    reached = attack(battle, table, user, move, chosen, action, hold_back)
    user.missed = not reached
    if move.effects and not reached:
        apply_effects(Hit(battle, table, user, user, move, 0), on_user=True, at="miss")
    if move.keywords:
        if "charge" in move.keywords:
            drop_charge_marks(user, move)
        if "repeatable" in move.keywords:
            user.marks["echoing"] = Condition(count=user.marks.get("echoing", BLANK).count + 1, detail=move.name)
    if battle.delayed and move.category == "physical" and not move.ranged and "no_contact" not in user.states:
        _spring_traps(battle, table, user, move)
    return reached


def _spring_traps(battle: Battle, table: Table, attacker: Fighter, move: Move) -> None:
    for waiting in battle.delayed:
        owner = battle.fighters[waiting.by]
        trap = find_move(owner, waiting.move)
        struck = any((blow.by, blow.move) == (attacker.id, move.name) for blow in owner.blows[-1:])
        if struck and trap and "awaits_contact" in trap.keywords and owner.hp and attacker.hp:
            battle.delayed = tuple(other for other in battle.delayed if other is not waiting)
            _strike(battle, table, owner, trap, [attacker], waiting.action, waiting.hold_back)


def _aim(battle: Battle, table: Table, user: Fighter, move: Move, first: str | None) -> list[Fighter]:
    # A command's own target is known to be legal, unless something has happened since it was given.
    undisturbed = not (move.requires or battle.reacting_to or "using" in user.hooks or "love" in user.ailments)
    if first and undisturbed and move.target in ("foe", "ally"):
        return [battle.fighters[first]]
    possible = candidates(battle, user, move)
    if len(possible) == 1:
        return possible
    if move.target == "random_foe":
        return [possible[draw_lot(table, user, tuple(other.id for other in possible))]]
    return targets(user, move, possible, first or battle.default_target(user))


def _chain(
    battle: Battle, table: Table, user: Fighter, move: Move, chosen: list[Fighter], times: int, hold_back: bool
) -> None:
    """Make up to `times` attacks, each an action. A miss or a faint ends the chain."""
    for left in reversed(range(times)):
        announce_more_hits(user, left > 0, times - left)
        reached = _strike(battle, table, user, move, chosen, user.actions, hold_back)
        announce_more_hits(user, False)
        if not (left and reached and user.hp and user.actions < MAX_ACTIONS and all(other.hp for other in chosen)):
            break
        user.actions += 1


def announce_more_hits(user: Fighter, more: bool, number: int = 1) -> None:
    """A move may change with the `number` of the attack in its chain, or with the last."""
    if number > 1:
        user.marks["nth_hit"] = Condition(count=number)
    elif user.marks:
        user.marks.pop("nth_hit", None)
    if more:
        user.marks["more_hits"] = BLANK
    elif user.marks:
        user.marks.pop("more_hits", None)


def _use_copy(battle: Battle, table: Table, user: Fighter, move: Move, model: Fighter, hold_back: bool) -> None:
    copied = find_move(model, model.last_move)
    if copied and not copied.keywords & _NOT_FOR_OTHERS and (copied.damaging or "copies_move" in move.keywords):
        if reason := cost_refusal(user, copied):
            table.emit(Note(user.id, reason))
            return
        if move.accuracy_attributes:
            copied = replace(copied, accuracy_attributes=move.accuracy_attributes, accuracy_skills=move.accuracy_skills)
        if possible := candidates(battle, user, copied):
            table.emit(Note(user.id, f"{user.name}'s {move.name} becomes {copied.name}."))
            _strike(battle, table, user, copied, targets(user, copied, possible, model.id), user.actions, hold_back)
            return
    table.emit(Note(user.id, f"{user.name}'s {move.name} finds nothing to copy."))


def _use_drawn(battle: Battle, table: Table, user: Fighter, move: Move, hold_back: bool) -> None:
    own = [one for one in user.moves if not (one.keywords & _UNCOPYABLE or cost_refusal(user, one))]
    if usable := [one for one in own if not one.delay and candidates(battle, user, one)]:
        drawn = usable[draw_lot(table, user, tuple(one.name for one in usable))]
        table.emit(Note(user.id, f"{user.name}'s {move.name} becomes {drawn.name}."))
        chosen = _aim(
            battle, table, user, replace(drawn, target="random_foe") if drawn.target == "foe" else drawn, None
        )
        _strike(battle, table, user, drawn, chosen, user.actions, hold_back)
    else:
        table.emit(Note(user.id, f"{user.name}'s {move.name} finds no move to use."))


def lose_action(table: Table, fighter: Fighter) -> None:
    """Spend the action that a flinch or a recharge costs."""
    fighter.actions += 1
    flinched = fighter.ailments.pop("flinch", None)
    if not flinched:
        del fighter.marks["recharging"]
    table.emit(Note(fighter.id, f"{fighter.name} {'flinches' if flinched else 'recharges'}, and loses an action."))


def resolve_delayed(battle: Battle, table: Table, delayed: Delayed) -> None:
    user = battle.fighters[delayed.by]
    move = find_move(user, delayed.move)
    if move and delayed.due:
        _fall_from_afar(battle, table, user, move, delayed)
    elif move and user in battle.active():
        _fall_late(battle, table, user, move, delayed)


def _fall_late(battle: Battle, table: Table, user: Fighter, move: Move, delayed: Delayed) -> None:
    """On its target, or on the foe that stands in for one that fainted."""
    possible = candidates(battle, user, move)
    aimed_at = battle.fighters[delayed.target]
    able = user.ailments.keys().isdisjoint(("sleep", "frozen")) and "awaits_contact" not in move.keywords
    if able and possible and (aimed_at.fainted or aimed_at in possible):
        chosen = targets(user, move, possible, aimed_at.id)
        _strike(battle, table, user, move, chosen, delayed.action, delayed.hold_back)
    else:
        drop_charge_marks(user, move)
        table.emit(Note(user.id, f"{user.name}'s {move.name} comes to nothing."))


def _fall_from_afar(battle: Battle, table: Table, user: Fighter, move: Move, delayed: Delayed) -> None:
    """On its target wherever that stands, or else on one of the target's side, in reach if there is one."""
    aimed_at, fighting = battle.fighters[delayed.target], battle.active()
    side = [one for one in (aimed_at, *battle.foes(user), *fighting) if one.side == aimed_at.side and one in fighting]
    if user.hp and side and not is_hidden(battle, user, side[0], move):
        attack(battle, table, user, move, side[:1], delayed.action, delayed.hold_back)
    else:
        table.emit(Note(user.id, f"{user.name}'s {move.name} comes to nothing."))


def take_next_delayed(battle: Battle, starting: bool = False) -> Delayed | None:
    """Remove and return the first of the moves that are due: the lower number, then the earlier declared."""

    def lateness(delayed: Delayed) -> int:
        move = find_move(battle.fighters[delayed.by], delayed.move)
        return -move.priority if move else 0

    def is_due(delayed: Delayed) -> bool:
        move = find_move(battle.fighters[delayed.by], delayed.move)
        return delayed.due <= battle.round and (not starting or bool(move and "at_round_start" in move.keywords))

    first = min(filter(is_due, battle.delayed), key=lateness, default=None)
    battle.delayed = tuple(one for one in battle.delayed if one is not first)
    return first
