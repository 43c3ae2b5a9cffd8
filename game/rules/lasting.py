"""The marks, screens and field effects that are written as traits, by their keys."""

from game.rules.marks import FIELDS, MARKS, SCREENS
from game.rules.moves import Effect
from game.rules.traits import Clause, Trait, modifier, trigger


def _state(name: str) -> list[Clause]:
    return [modifier("state", what=name)]


def _ends(mark: str, at: str, when: str = "") -> Clause:
    return trigger(at, Effect("unmark", mark), when=when)


def _answer(mark: str, to_what: str, effect: Effect) -> list[Clause]:
    """What the attacker suffers. A chain's later hits find the mark used up."""
    return [trigger("hit", effect, when=f"{to_what}, marked {mark}", to="other")]


def _no_weakness(to: str) -> list[Clause]:
    return [modifier("matchup_taken", -1, when=f"move_type {to}", per="super_effective")]


_LEAPS = "Bounce/Floaty Fall/Fly/Flying Press/High Jump Kick/Jump Kick/Sky Attack/Sky Drop/Splash"
_MEND = [trigger("round_end", Effect("heal", amount=1))]
_MODIFIERS = {
    "all_seeing": [
        modifier("stat_ward", what="accuracy", when="lowering, foe"),
        modifier("keyword", what="ignores_evasion"),
    ],
    "electrified": [modifier("move_type", what="Electric", when="attack")],
    "embargoed": _state("no_item"),
    "energised": [modifier("move_type", what="Electric", when="move_type Normal")],
    "hastened": _state("first"),
    "lifted": _state("no_evade"),
    "powdered": [modifier("damage_dice_against", 3, when="move_type Fire")],
    "provoking": [modifier("draw", when="attack", scope="foes")],
    "quashed": _state("last"),
    "reflecting": [modifier("bounce", when="category support, marked reflecting, not does hazard")],
    "roosting": _state("grounded"),
    "silenced": [modifier("bar", when="keyword sound")],
    "spotlit": [modifier("draw", scope="foes")],
    "suppressed": _state("no_ability"),
    # It does not stack with another move's rise.
    "tailwind": [
        modifier("stat", 2, "dexterity", when="not raised dexterity/1"),
        modifier("stat", 1, "dexterity", when="raised dexterity/1, not raised dexterity/2"),
    ],
    "tarred": [
        modifier("matchup_taken", 1, when="move_type Fire, not super_effective"),
        modifier("matchup_taken", 1, when="move_type Fire", per="resisted"),
    ],
    "gravity": _state("grounded"),
    "heal_block": _state("no_healing"),
    "ion_deluge": [modifier("move_type", what="Electric", when="move_type Normal, attack")],
    "magic_room": _state("no_item"),
    "rainbow": [modifier("chance_dice", 2)],
    "trick_room": _state("reversed"),
    "uproar": [modifier("ward", what="sleep")],
    "entranced": _state("no_evade"),
    "goading": [modifier("draw", when="attack, not type Grass", scope="foes")],
    "hampered": [modifier("stat", -1, "evasion")],
    "heal_blocked": _state("no_healing"),
    "imprisoning": [modifier("bar", when="owner_knows", scope="foes")],
    "needled": [modifier("bar", when="category support, not keyword maneuver")],
    "seething": _state("no_evade") + _state("no_clash"),
    "sheltered": [modifier("accuracy_against", -1, when="foe")],
    "tucked": [modifier("stat", 1, "defense", when="not raised defense/1")],
    "unerring": [modifier("keen"), modifier("keyword", what="never_fail")],
    "victorious": [modifier("damage_dice", 1, when="melee")],
    "warped": [modifier("accuracy", -5)],
    "sanctuary": [modifier("ward", what="any_status", when="not other state passes_safeguard")],
    "doused": _no_weakness("Fire"),
    "heavy_air": [*_state("grounded"), modifier("accuracy", -2, when=f"move {_LEAPS}")],
    "muddied": _no_weakness("Electric"),
}
_TRIGGERS = {
    "bedewed": _MEND,
    "biding": [trigger("hurt", Effect("bide"))],
    "bonded": [trigger("fainting", Effect("faint"), what="attack/clash", when="another", to="other")],
    "bunkered": _answer("bunkered", "category physical", Effect("inflict", "poison")),
    "concentrating": [trigger("hit", Effect("inflict", "flinch"), when="attack, marked concentrating")],
    "electrified": [_ends("electrified", "used", "attack")],
    "haunted": [
        trigger("round_start", Effect("harm", amount=1), when="ailing sleep"),
        _ends("haunted", "any_time", "not ailing sleep"),
    ],
    "obstructing": _answer("obstructing", "melee", Effect("change", "defense", -2)),
    "perishing": [trigger("expiring", Effect("faint"))],
    "powdered": [_ends("powdered", "hit", "move_type Fire, attack")],
    "regal": _answer("regal", "category physical", Effect("change", "strength", -2)),
    "regenerating": _MEND,
    "rooted": _MEND,
    "searing": _answer("searing", "melee", Effect("inflict", "burn2")),
    "spiky": _answer("spiky", "melee", Effect("roll_damage", amount=2)),
    "wishing": [trigger("round_start", Effect("heal", amount=3), Effect("unmark", "wishing"))],
    "blaze": [trigger("round_end", Effect("roll_typed", "Fire", 1))],
    "barricaded": _answer("barricaded", "melee", Effect("change", "defense", -2)),
    "crowned": _answer("crowned", "melee", Effect("change", "strength", -2)),
    "dusted": [
        trigger("used", Effect("roll_damage", amount=1), when="move_type Fire", per="power"),
        _ends("dusted", "used", "move_type Fire"),
    ],
    "engulfed": [trigger("round_end", Effect("roll_typed", "Fire", 3))],
    "hagridden": [
        trigger("sleeping_on", Effect("harm", amount=1)),
        _ends("hagridden", "any_time", "not ailing sleep"),
    ],
    "scorching": _answer("scorching", "melee", Effect("inflict", "burn1")),
    "seething": [trigger("hit", Effect("repay"), when="attack", to="other")],
    "silken": _answer("silken", "melee", Effect("change", "dexterity", -2)),
    "venomous": _answer("venomous", "melee", Effect("inflict", "poison")),
    "embers": [trigger("round_end", Effect("roll_typed", "Fire", 2), when="grounded")],
}

LASTING: dict[str, Trait] = {
    key: Trait(label, modifiers=tuple(_MODIFIERS.get(key, ())), triggers=tuple(_TRIGGERS.get(key, ())))
    for key, label in (MARKS | SCREENS | FIELDS).items()
    if key in _MODIFIERS or key in _TRIGGERS
} | {"sealed": Trait("Disable", modifiers=(modifier("bar", when="listed, ailing disabled"),))}
