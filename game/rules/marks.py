"""The lasting effects that moves leave on a Pokémon or a side. The rule for each sits where it takes effect."""

# Those that a move's data may ask for, with the words that the table sees.
MARKS = {
    "charged": "Charged up",  # extra dice for its next Electric attack
    "cursed": "Cursed",  # 1 success off every roll
    "drowsy": "Drowsy",  # asleep when the next round starts
    "enduring": "Enduring",  # moves leave it 1 HP
    "exposed": "Exposed",  # cannot Evade the source, whose moves pass Ghost and Normal immunity
    "floating": "Floating",  # immune to Ground
    "focused": "Focused",  # High Critical
    "grounded": "Grounded",  # not immune to Ground
    "helped": "Helped",  # extra dice for its next accuracy and damage rolls
    "imprisoned": "Imprisoned",  # cannot use the source's moves
    "locked_on": "Locked on",  # sure successes for its next accuracy roll
    "lucky": "Lucky",  # rerolls a die; takes no criticals
    "lured": "Lured",  # cannot Evade the source
    "nimble": "Nimble",  # five Evades a round
    "protected": "Protected",  # the next move against it: −3 damage, no set damage, no Support effect
    "quick_guard": "Guarding",  # Priority attacks lose 3 dice; no Support effects
    "raging": "Raging",  # Strength rises with each blow
    "seeded": "Seeded",  # round-end damage that heals the source
    "soaked": "Soaked",  # Water type
    "stockpile": "Stockpiled",
    "substitute": "Substitute",  # a decoy with HP of its own
    "sure_critical": "Taking aim",
    "taunted": "Taunted",  # no Support moves, no Clash
    "tormented": "Tormented",  # none of last round's moves
    "trapped": "Trapped",  # round-end damage dice
}
SCREENS = {
    "light_screen": "Light Screen",
    "reflect": "Reflect",
    "mist": "Mist",
    "safeguard": "Safeguard",
}
# Those that the engine sets itself, and that the table should see.
STATES = {
    "aided": "Helped",
    "charging": "Charging",
    "covered": "Covered",
    "drenched": "Drenched",
    "determined": "Rerolling",
    "rampage": "Rampaging",
    "recharging": "Recharging",
}
LABELS = MARKS | SCREENS | STATES
