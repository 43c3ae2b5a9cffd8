"""The effects that leave marks, take them off, and make a Pokémon leave."""

from game.rules.ailments import inflict, is_held_by
from game.rules.battle import Exit
from game.rules.dice import roll_plain, roll_pool
from game.rules.events import Note
from game.rules.fighter import BLANK, Condition, Fighter
from game.rules.guards import GUARDS
from game.rules.hit import Hit, Word
from game.rules.marks import MARKS
from game.rules.measures.recent import hits_landed
from game.rules.moves import Effect
from game.rules.stats import attribute, pool
from game.rules.table import Table

MOST_HELP = 6


def _mark(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if hit.runs_on(subject.marks.get(effect.what)):
        return
    again = " afresh" if effect.what in subject.marks else ""
    subject.marks[effect.what] = Condition(effect.rounds, effect.amount, hit.user.id, hit.move.name)
    hit.say(subject, f"{subject.name}: {MARKS[effect.what].lower()}{again}.")


def _unmark(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if subject.marks.pop(effect.what, None):
        hit.say(subject, f"{subject.name} is no longer {MARKS[effect.what].lower()}.")


def _break_shields(hit: Hit, subject: Fighter, _: Effect) -> None:
    for name in (*GUARDS, "enduring"):
        _unmark(hit, subject, Effect("unmark", name))


def _switch_out(hit: Hit, subject: Fighter, _: Effect) -> None:
    _leave(hit, subject, forced=subject is not hit.user, hands_over=False)


def _hand_over(hit: Hit, subject: Fighter, _: Effect) -> None:
    _leave(hit, subject, forced=False, hands_over=True)


def _leave(hit: Hit, subject: Fighter, *, forced: bool, hands_over: bool) -> None:
    if subject.zone is not None:
        hit.say(subject, f"{subject.name} stays: nobody can take its place.")
        return
    switcher = "switcher" in hit.move.keywords
    hit.battle.exits += (Exit(subject.id, forced=forced, switcher=switcher, hands_over=hands_over),)


def _count_hit(hit: Hit, subject: Fighter, _: Effect) -> None:
    earlier = hits_landed(subject) if "nth_hit" in subject.marks else 0
    subject.marks["hits_landed"] = Condition(rounds=1, count=earlier + 1, detail=hit.move.name)


def hand_over(table: Table, giver: Fighter, taker: Fighter, raises: dict[str, int]) -> None:
    """The battle type calls this once the taker has come in."""
    taker.raises.update(raises)
    giver.stunted_by = taker.id
    table.emit(Note(taker.id, f"{taker.name} takes over {giver.name}'s raised stats."))


def _avenge(hit: Hit, subject: Fighter, _: Effect) -> None:
    hit.battle.last_fall.pop(subject.side, None)


def _grapple(hit: Hit, subject: Fighter, _: Effect) -> None:
    dice = max(attribute(subject, "strength"), attribute(subject, "dexterity"))
    if roll_pool(hit.battle, hit.table, subject, "resist", dice, hit.move.name, hit.net) >= hit.net:
        hit.say(subject, f"{subject.name} breaks free.")
    else:
        inflict(hit.battle, hit.table, subject, "blocked", hit.user)
        if hit.battle.rule_set.grapple_ties_user and is_held_by(subject, hit.user):
            hit.user.marks["grappling"] = Condition(source=subject.id)


def _help(hit: Hit, subject: Fighter, _: Effect) -> None:
    dice = max(pool(hit.user, "dexterity", "brawl"), pool(hit.user, "dexterity", "channel"))
    if roll_plain(hit.battle, hit.table, hit.user, "chance", dice, hit.move.name):
        given = subject.marks.get("aided", BLANK).count
        subject.marks["aided"] = Condition(count=min(MOST_HELP, given + 1))
        hit.say(subject, f"{subject.name} gains a die for its next accuracy roll.")


def _cover(hit: Hit, subject: Fighter, _: Effect) -> None:
    amount = 2 if hit.user.weight >= 2 * subject.weight else 1
    subject.marks["covered"] = Condition(rounds=1, count=amount)
    hit.say(subject, f"{subject.name} has +{amount} defenses against ranged attacks this round.")


def _sole_mark(hit: Hit, subject: Fighter, effect: Effect) -> None:
    """The user keeps this mark on one Pokémon at a time."""
    for other in list(hit.battle.fighters.values()):
        if other is not subject and other.marks.get(effect.what, BLANK).source == hit.user.id:
            _unmark(hit, hit.battle.to_change(other.id), effect)
    _mark(hit, subject, effect)
    hit.battle.stale = True


WORDS: dict[str, Word] = {
    "mark": _mark,
    "unmark": _unmark,
    "break_shields": _break_shields,
    "switch_out": _switch_out,
    "hand_over": _hand_over,
    "count_hit": _count_hit,
    "avenge": _avenge,
    "grapple": _grapple,
    "help": _help,
    "cover": _cover,
    "sole_mark": _sole_mark,
}
