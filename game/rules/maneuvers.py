"""The typeless moves that every Pokémon knows."""

from dataclasses import replace

from game.rules.moves import Effect, Move
from game.rules.type_chart import TYPELESS

_MANEUVER = Move("", TYPELESS, "support", keywords=frozenset({"maneuver"}))

STRUGGLE = replace(
    _MANEUVER,
    name="Struggle",
    category="physical",
    accuracy_attributes=("dexterity",),
    accuracy_skills=("brawl",),
    damage_attribute="strength",
    text="A plain attack with no type and no Power.",
)
SPECIAL_STRUGGLE = replace(STRUGGLE, category="special", accuracy_skills=("channel",), damage_attribute="special")
GRAPPLE = replace(
    _MANEUVER,
    name="Grapple",
    accuracy_attributes=("strength",),
    accuracy_skills=("brawl",),
    effects=(Effect("grapple"),),
    text="Blocks the foe, unless it matches the roll with Strength or Dexterity.",
)
HELP_ANOTHER = replace(
    _MANEUVER,
    name="Help Another",
    target="ally",
    effects=(Effect("help"),),
    text="On any 6, the ally's next accuracy roll gains a die.",
)
COVER_AN_ALLY = replace(
    _MANEUVER,
    name="Cover an Ally",
    target="ally",
    effects=(Effect("cover"),),
    text="This round the ally has +1 defenses against ranged attacks, or +2 behind a Pokémon twice its weight.",
)
MANEUVERS = (STRUGGLE, GRAPPLE, HELP_ANOTHER, COVER_AN_ALLY)
REACTING_MANEUVERS = (STRUGGLE, GRAPPLE, replace(HELP_ANOTHER, priority=1), replace(COVER_AN_ALLY, priority=1))
