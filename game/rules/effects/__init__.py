"""The vocabulary of what a move does besides damage."""

from dataclasses import replace

from game.rules.ailments import BURNS
from game.rules.dice import roll_plain
from game.rules.effects import afflicting, changes, field, identity, marking, wounds
from game.rules.effects.field import spring_hazards
from game.rules.fighter import Fighter
from game.rules.hit import Hit, Word
from game.rules.interplay import chance_dice
from game.rules.measures import MEASURES
from game.rules.modifiers import in_force, tell
from game.rules.moves import Effect, Moment
from game.rules.reshaping import reshape_for_good
from game.rules.trait_effects import TRAIT_WORDS
from game.rules.weather import weather_rules

__all__ = ["VOCABULARY", "Hit", "apply_effects", "spring_hazards"]

VOCABULARY: dict[str, Word] = {
    **afflicting.WORDS,
    **changes.WORDS,
    **field.WORDS,
    **identity.WORDS,
    **marking.WORDS,
    **wounds.WORDS,
    **TRAIT_WORDS,
}


def apply_effects(hit: Hit, *, on_user: bool, at: Moment = "land") -> None:
    subject = hit.user if on_user else hit.target
    lucky = False
    for effect in hit.move.effects:
        if effect.on_user != on_user or effect.at != at or not subject.hp:
            continue
        if effect.when and not effect.group and not MEASURES[effect.when].of(hit.battle, hit.user, hit.target):
            continue
        if effect.chance and not (lucky := lucky if effect.shares_roll else _comes_up(hit, subject, effect)):
            continue
        if not effect.group:
            _apply(hit, subject, effect)
            continue
        for member in hit.group(effect.group):
            if _touches(hit, member, effect):
                _apply(replace(hit, target=member), member, effect)
        hit.battle.stale = True


def _touches(hit: Hit, member: Fighter, effect: Effect) -> bool:
    if not member.hp or (effect.when and not MEASURES[effect.when].of(hit.battle, hit.user, member)):
        return False
    # Immunity to an attack is no bar to what it does for the attacker's own side.
    if member is hit.user or (hit.move.damaging and member.side == hit.user.side):
        return True
    return not tell(hit.table, in_force(hit.battle, member, "immune", hit.user, hit.move))


def _comes_up(hit: Hit, subject: Fighter, effect: Effect) -> bool:
    battle, table, user = hit.battle, hit.table, hit.user
    weather = weather_rules(battle, subject)
    dice = effect.chance + weather.burn_dice * (effect.what in BURNS) + weather.freeze_dice * (effect.what == "frozen")
    dice = chance_dice(battle, table, user, subject, hit.move, dice)
    return dice > 0 and roll_plain(battle, table, user, "chance", dice, hit.move.name) > 0


def _apply(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if effect.per:
        effect = replace(effect, amount=effect.amount * MEASURES[effect.per].of(hit.battle, hit.user, hit.target))
    (_apply_to_stay if effect.stays else VOCABULARY[effect.do])(hit, subject, effect)


def _apply_to_stay(hit: Hit, subject: Fighter, effect: Effect) -> None:
    """A mark, a lowered stat, or a new type, ability or weight, which leaving the field does not undo."""
    sheets = {fighter: fighter.sheet for fighter in (hit.user, subject)}
    VOCABULARY[effect.do](hit, subject, effect)
    if (effect.what in subject.marks or effect.what in subject.falls) and effect.what not in subject.kept:
        subject.kept += (effect.what,)
    for fighter, old in sheets.items():
        for part in ("types", "ability", "weight"):
            if (new := getattr(fighter.sheet, part)) != getattr(old, part):
                reshape_for_good(hit.battle, fighter, **{part: new})
