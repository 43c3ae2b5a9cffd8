"""The effects on HP and Will."""

from dataclasses import replace

from game.rules.dice import roll_plain
from game.rules.fighter import BLANK, Fighter
from game.rules.health import BASIC_HEAL, drain, heal, heal_within, hurt, spend_will
from game.rules.hit import Hit, Word
from game.rules.moves import Effect
from game.rules.type_chart import matchup
from game.rules.weather import weather_at

_MOST_SPLASHED = 2


def _heal(hit: Hit, subject: Fighter, effect: Effect) -> None:
    # However much is measured out, it is no Complete Heal.
    (heal_within if effect.per else heal)(hit.table, subject, effect.amount)


def _restore(hit: Hit, subject: Fighter, _: Effect) -> None:
    missing = subject.sheet.max_hp - subject.hp
    heal_within(hit.table, subject, missing, subject.healed + missing)


def _sun_heal(hit: Hit, subject: Fighter, _: Effect) -> None:
    amount = weather_at(hit.battle, subject).sun_heal
    heal(hit.table, subject, BASIC_HEAL if amount is None else amount)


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


def _roll_typed(hit: Hit, subject: Fighter, effect: Effect) -> None:
    edge, name = matchup(effect.what, subject.types), hit.move.name
    if edge is not None and (rolled := roll_plain(hit.battle, hit.table, subject, "damage", effect.amount, name)):
        hurt(hit.battle, hit.table, subject, max(0, rolled + edge), name, hit.user.id, edge, kind="lingering")


def _splash(hit: Hit, _: Fighter, effect: Effect) -> None:
    battle, table, name = hit.battle, hit.table, hit.move.name
    for foe in [foe for foe in battle.foes(hit.user) if foe.hp and foe is not hit.target][:_MOST_SPLASHED]:
        edge = matchup(effect.what, foe.types)
        if edge is not None and (damage := roll_plain(battle, table, hit.user, "damage", effect.amount, name)):
            hurt(battle, table, foe, max(0, damage + edge), name, hit.user.id, edge, "attack")


def _scar(hit: Hit, subject: Fighter, _: Effect) -> None:
    if lost := _last_wound(hit, subject):
        subject.scars += lost
        hit.say(subject, f"{lost} of {subject.name}'s damage cannot be healed.")


def _last_wound(hit: Hit, subject: Fighter) -> int:
    return sum(blow.lost for blow in subject.blows[-1:] if (blow.by, blow.move) == (hit.user.id, hit.move.name))


def _bide(hit: Hit, subject: Fighter, _: Effect) -> None:
    """Its mark calls this for each blow: the first is noted, and the second ends the wait."""
    waiting = subject.marks.pop("biding", BLANK)
    stored = waiting.count + sum(blow.lost for blow in subject.blows[-1:])
    subject.marks["bided" if waiting.count else "biding"] = replace(waiting, count=stored)
    hit.say(subject, f"{subject.name} has {stored} damage to pay back.")


def _repay(hit: Hit, attacker: Fighter, _: Effect) -> None:
    """Its mark calls this for each hit: the first move's damage is noted, and the second's ends the wait."""
    user, waiting = hit.user, hit.user.marks.get("seething")
    attack = f"{hit.battle.round} {attacker.id} {attacker.last_move}"
    if waiting is None or waiting.detail == attack:
        return
    lost = waiting.count + sum(
        blow.lost for blow in user.blows if (blow.by, blow.move) == (attacker.id, attacker.last_move)
    )
    if waiting.detail[:1].isdigit():
        del user.marks["seething"]
        if user.hp:
            _roll_typed(hit, attacker, Effect("roll_typed", "Normal", 2 * lost))
    else:
        user.marks["seething"] = replace(waiting, count=lost, detail=attack)
        hit.say(user, f"{user.name} has {lost} damage to pay back.")


def _siphon(hit: Hit, subject: Fighter, effect: Effect) -> None:
    lost = hurt(hit.battle, hit.table, subject, min(effect.amount, subject.hp - 1), hit.move.name, hit.user.id)
    drain(hit.battle, hit.table, hit.user, subject, lost)


def _lose_will(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if lost := min(effect.amount, subject.will):
        hit.say(subject, f"{subject.name} loses {lost} Will.")
        spend_will(hit.battle, hit.table, subject, lost)


WORDS: dict[str, Word] = {
    "heal": _heal,
    "restore": _restore,
    "sun_heal": _sun_heal,
    "lose_hp": _lose_hp,
    "faint": _faint,
    "risk_half_hp": _risk_half_hp,
    "drain_will": _drain_will,
    "roll_typed": _roll_typed,
    "splash": _splash,
    "scar": _scar,
    "bide": _bide,
    "repay": _repay,
    "siphon": _siphon,
    "lose_will": _lose_will,
}
