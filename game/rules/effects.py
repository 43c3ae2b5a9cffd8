"""The vocabulary of what a move does besides damage."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.ailments import BURNS, POISONS, RESTING, cure, degree_held, end_lapsed, impose, inflict
from game.rules.battle import Battle, Exit
from game.rules.dice import roll_plain, roll_pool
from game.rules.events import Afflicted, Note, StatChanged
from game.rules.fighter import Condition, Fighter
from game.rules.health import BASIC_HEAL, heal, hurt
from game.rules.marks import MARKS, SCREENS
from game.rules.measures import MEASURES
from game.rules.moves import Effect, Move
from game.rules.stats import MAX_CHANGE, attribute, pool
from game.rules.table import Table
from game.rules.weather import MOVE_MADE_ROUNDS, WEATHERS, effects_around, is_screened, weather_at

MOST_HELP = 6


@dataclass(slots=True)
class Hit:
    """A move that has landed."""

    battle: Battle
    table: Table
    user: Fighter
    target: Fighter
    move: Move
    net: int

    def say(self, about: Fighter, text: str) -> None:
        self.table.emit(Note(about.id, text))

    def here(self) -> dict[str, Condition]:
        return self.battle.places.setdefault(self.battle.place(self.user), {})

    def blown_away(self) -> bool:
        if blown := weather_at(self.battle, self.user).scatters:
            self.say(self.user, f"The strong winds scatter {self.move.name}.")
        return blown


def apply_effects(hit: Hit, *, on_user: bool) -> None:
    subject = hit.user if on_user else hit.target
    for effect in hit.move.effects:
        if effect.on_user != on_user or not subject.hp:
            continue
        if effect.when and not MEASURES[effect.when].of(hit.battle, hit.user, hit.target):
            continue
        if effect.chance:
            dice = effect.chance + (weather_at(hit.battle, subject).burn_dice if effect.what in BURNS else 0)
            if not roll_plain(hit.battle, hit.table, hit.user, "chance", dice, hit.move.name):
                continue
        VOCABULARY[effect.do](hit, subject, effect)


def shift_stat(table: Table, fighter: Fighter, stat: str, amount: int) -> None:
    """Changes do not stack: only the largest rise and the largest fall count."""
    held = fighter.raises if amount > 0 else fighter.falls
    size = min(abs(amount), MAX_CHANGE)
    if size > held.get(stat, 0):
        held[stat] = size
        table.emit(StatChanged(fighter.id, stat, amount))
    else:
        table.emit(Note(fighter.id, f"{fighter.name}'s {stat.replace('_', ' ')} is already changed that far."))


def _inflict(hit: Hit, subject: Fighter, effect: Effect) -> None:
    inflict(hit.battle, hit.table, subject, effect.what, hit.user, effect.rounds)
    _wither_if_drenched(hit, subject)


def _drench(hit: Hit, subject: Fighter, _: Effect) -> None:
    subject.marks["drenched"] = Condition(rounds=1)
    hit.say(subject, f"{subject.name} is drenched: this round, poison weakens it.")
    _wither_if_drenched(hit, subject)


def _wither_if_drenched(hit: Hit, subject: Fighter) -> None:
    if "drenched" in subject.marks and degree_held(subject, POISONS):
        del subject.marks["drenched"]
        for stat in ("strength", "special", "dexterity"):
            _change(hit, subject, Effect("change", stat, -1))


def _cure(hit: Hit, subject: Fighter, effect: Effect) -> None:
    for ailment in {"burn1": BURNS, "poison": POISONS}.get(effect.what, (effect.what,)):
        cure(hit.table, subject, ailment)


def _change(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if effect.amount < 0 and is_screened(hit.battle, subject, "mist"):
        hit.say(subject, f"The mist keeps {subject.name}'s stats from falling.")
    else:
        shift_stat(hit.table, subject, effect.what, effect.amount)


def _reset_changes(hit: Hit, subject: Fighter, _: Effect) -> None:
    everyone = [subject, *hit.battle.allies(subject), *hit.battle.foes(subject)]
    for fighter in everyone if hit.move.target == "battlefield" else [subject]:
        if fighter.raises or fighter.falls:
            fighter.raises.clear()
            fighter.falls.clear()
            hit.say(fighter, f"{fighter.name}'s stat changes are gone.")


def _copy_changes(hit: Hit, subject: Fighter, _: Effect) -> None:
    hit.user.raises, hit.user.falls = subject.raises.copy(), subject.falls.copy()
    hit.say(hit.user, f"{hit.user.name} copies {subject.name}'s stat changes.")


def _mark(hit: Hit, subject: Fighter, effect: Effect) -> None:
    again = " afresh" if effect.what in subject.marks else ""
    subject.marks[effect.what] = Condition(effect.rounds, effect.amount, hit.user.id, hit.move.name)
    hit.say(subject, f"{subject.name}: {MARKS[effect.what].lower()}{again}.")


def _unmark(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if subject.marks.pop(effect.what, None):
        hit.say(subject, f"{subject.name} is no longer {MARKS[effect.what].lower()}.")


def _screen(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if not hit.blown_away():
        hit.battle.put_up_screen(subject, effect.what, Condition(MOVE_MADE_ROUNDS))
        hit.say(subject, f"{SCREENS[effect.what]} guards {subject.name}.")


def _heal(hit: Hit, subject: Fighter, effect: Effect) -> None:
    heal(hit.table, subject, effect.amount)


def _sun_heal(hit: Hit, subject: Fighter, _: Effect) -> None:
    amount = weather_at(hit.battle, subject).sun_heal
    heal(hit.table, subject, BASIC_HEAL if amount is None else amount)


def _rest(hit: Hit, subject: Fighter, _: Effect) -> None:
    # It sleeps out this round and the whole of the next.
    if impose(subject, "sleep", rounds=2, detail=RESTING):
        hit.table.emit(Afflicted(subject.id, "sleep"))


def _lose_hp(hit: Hit, subject: Fighter, effect: Effect) -> None:
    hurt(hit.battle, hit.table, subject, effect.amount, hit.move.name, hit.user.id)


def _faint(hit: Hit, subject: Fighter, _: Effect) -> None:
    hurt(hit.battle, hit.table, subject, subject.hp, hit.move.name, hit.user.id)


def _risk_half_hp(hit: Hit, subject: Fighter, _: Effect) -> None:
    if damage := roll_plain(hit.battle, hit.table, subject, "recoil", subject.hp // 2, hit.move.name):
        hurt(hit.battle, hit.table, subject, damage, hit.move.name)


def _drain_will(hit: Hit, subject: Fighter, _: Effect) -> None:
    subject.will, subject.pain_ignored = min(subject.will, 1), 0
    subject.marks.pop("determined", None)
    hit.say(subject, f"{subject.name} is down to {subject.will} Will, and loses what its Will had bought.")


def _weather(hit: Hit, subject: Fighter, effect: Effect) -> None:
    new, old = WEATHERS[effect.what], weather_at(hit.battle, subject)
    if old.overpowering and new.mild:
        hit.say(subject, f"The {old.label} does not give way.")
        return
    hit.here()["terrain" if new.terrain else "weather"] = Condition(MOVE_MADE_ROUNDS, 0, hit.user.id, effect.what)
    hit.say(subject, f"{new.label} sets in for {MOVE_MADE_ROUNDS} rounds.")
    for fighter in hit.battle.active():
        end_lapsed(hit.battle, hit.table, fighter)


def _sap(hit: Hit, subject: Fighter, effect: Effect) -> None:
    hit.here()[f"sapped {effect.what}"] = Condition(MOVE_MADE_ROUNDS, detail=hit.move.name)
    hit.say(subject, f"{effect.what} moves lose their Power for {MOVE_MADE_ROUNDS} rounds.")


def _hazard(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if not hit.blown_away():
        hit.here()[f"hazard {subject.side}"] = Condition(0, effect.amount, subject.id, hit.move.name)
        hit.say(subject, f"{hit.move.name} lies in wait for foes that enter.")


def _clear_hazards(hit: Hit, subject: Fighter, _: Effect) -> None:
    for key, hazard in hazards_against(hit.battle, subject):
        del hit.here()[key]
        hit.say(subject, f"{hazard.detail} is swept away.")
    for fighter in (subject, *hit.battle.allies(subject)):
        _unmark(hit, fighter, Effect("unmark", "seeded"))


def hazards_against(battle: Battle, fighter: Fighter) -> list[tuple[str, Condition]]:
    here = battle.places.get(battle.place(fighter), {})
    return [(key, held) for key, held in here.items() if key.startswith("hazard ") and key != f"hazard {fighter.side}"]


def spring_hazards(battle: Battle, table: Table, fighter: Fighter) -> None:
    if effects_around(battle, fighter) and not weather_at(battle, fighter).scatters:
        for _, hazard in hazards_against(battle, fighter):
            hurt(battle, table, fighter, hazard.count, hazard.detail, hazard.source)


def _switch_out(hit: Hit, subject: Fighter, _: Effect) -> None:
    hit.battle.exits += (Exit(subject.id, forced=subject is not hit.user, switcher="switcher" in hit.move.keywords),)


def _avenge(hit: Hit, subject: Fighter, _: Effect) -> None:
    hit.battle.last_fall.pop(subject.side, None)


def _spend_stockpile(hit: Hit, subject: Fighter, _: Effect) -> None:
    subject.marks.pop("stockpile", None)
    for stat in ("defense", "special_defense"):
        if subject.raises.get(stat) == 1:
            del subject.raises[stat]
    hit.say(subject, f"{subject.name}'s stockpile is used up.")


def _grapple(hit: Hit, subject: Fighter, _: Effect) -> None:
    dice = max(attribute(subject, "strength"), attribute(subject, "dexterity"))
    if roll_pool(hit.battle, hit.table, subject, "resist", dice, hit.move.name, hit.net) >= hit.net:
        hit.say(subject, f"{subject.name} breaks free.")
    else:
        inflict(hit.battle, hit.table, subject, "blocked", hit.user)


def _help(hit: Hit, subject: Fighter, _: Effect) -> None:
    dice = max(pool(hit.user, "dexterity", "brawl"), pool(hit.user, "dexterity", "channel"))
    if roll_plain(hit.battle, hit.table, hit.user, "chance", dice, hit.move.name):
        given = subject.marks.get("aided", Condition()).count
        subject.marks["aided"] = Condition(count=min(MOST_HELP, given + 1))
        hit.say(subject, f"{subject.name} gains a die for its next accuracy roll.")


def _cover(hit: Hit, subject: Fighter, _: Effect) -> None:
    amount = 2 if hit.user.sheet.weight >= 2 * subject.sheet.weight else 1
    subject.marks["covered"] = Condition(rounds=1, count=amount)
    hit.say(subject, f"{subject.name} has +{amount} defenses against ranged attacks this round.")


VOCABULARY: dict[str, Callable[[Hit, Fighter, Effect], None]] = {
    "inflict": _inflict,
    "cure": _cure,
    "drench": _drench,
    "change": _change,
    "reset_changes": _reset_changes,
    "copy_changes": _copy_changes,
    "mark": _mark,
    "unmark": _unmark,
    "screen": _screen,
    "heal": _heal,
    "sun_heal": _sun_heal,
    "rest": _rest,
    "lose_hp": _lose_hp,
    "faint": _faint,
    "risk_half_hp": _risk_half_hp,
    "drain_will": _drain_will,
    "weather": _weather,
    "sap": _sap,
    "hazard": _hazard,
    "clear_hazards": _clear_hazards,
    "switch_out": _switch_out,
    "avenge": _avenge,
    "spend_stockpile": _spend_stockpile,
    "grapple": _grapple,
    "help": _help,
    "cover": _cover,
}
