"""The lasting effects that moves leave on a Pokémon, a side or a place.

Their rules are in lasting.py and guards.py, or sit where they take effect.
"""

# Those that a move's data may ask for, with the words that the table sees.
MARKS = {
    "all_seeing": "All-seeing",  # its Psychic moves hit Dark types
    "bedewed": "Life Dew",
    "bided": "Ready to repay",
    "biding": "Biding",
    "bonded": "Destiny Bond",
    "braced": "Braced",
    "bunkered": "Bunkered",
    "charged": "Charged up",  # extra dice for its next Electric attack
    "concentrating": "Concentrating",
    "cursed": "Cursed",  # 1 success off every roll
    "drowsy": "Drowsy",  # asleep when the next round starts
    "electrified": "Electrified",
    "embargoed": "Embargoed",
    "enduring": "Enduring",  # moves leave it 1 HP
    "energised": "Energised",
    "exposed": "Exposed",  # cannot Evade the source, whose moves pass Ghost and Normal immunity
    "floating": "Floating",  # immune to Ground
    "focused": "Focused",  # High Critical
    "grounded": "Grounded",  # not immune to Ground
    "halted": "Halted",  # no actions
    "hangry": "Hangry",
    "hastened": "Going first",
    "haunted": "Haunted",
    "helped": "Helped",  # extra dice for its next accuracy and damage rolls
    "imprisoned": "Imprisoned",  # cannot use the source's moves
    "lifted": "Lifted",
    "locked_on": "Locked on",  # sure successes for its next accuracy roll
    "lucky": "Lucky",  # rerolls a die; takes no criticals
    "lured": "Lured",  # cannot Evade the source
    "nimble": "Nimble",  # five Evades a round
    "obstructing": "Obstructing",
    "perishing": "Perishing",
    "powdered": "Powdered",
    "protected": "Protected",  # the next move against it: −3 damage, no set damage, no Support effect
    "provoking": "Provoking",
    "quashed": "Going last",
    "quick_guard": "Guarding",  # Priority attacks lose 3 dice; no Support effects
    "raging": "Raging",  # Strength rises with each blow
    "reflecting": "Magic Coat",
    "regal": "King's Shield",
    "regenerating": "Regenerating",
    "roosting": "Roosting",
    "rooted": "Rooted",
    "searing": "Searing",
    "seeded": "Seeded",  # round-end damage that heals the source
    "silenced": "Silenced",
    "spiky": "Spiky",
    "spotlit": "In the spotlight",
    "stockpile": "Stockpiled",
    "substitute": "Substitute",  # a decoy with HP of its own
    "suppressed": "Suppressed",
    "sure_critical": "Taking aim",
    "tailwind": "Tailwind",
    "tarred": "Tarred",
    "taunted": "Taunted",  # no Support moves, no Clash
    "tormented": "Tormented",  # none of last round's moves
    "trapped": "Trapped",  # round-end damage dice
    "walled": "Walled",
    "warded": "Warded",
    "wishing": "Wishing",
}
SCREENS = {
    "light_screen": "Light Screen",
    "reflect": "Reflect",
    "mist": "Mist",
    "safeguard": "Safeguard",
    "aurora_veil": "Aurora Veil",
}
BARRIERS = ("light_screen", "reflect", "aurora_veil")  # the screens that lessen damage
HELD_BY_WEATHER = {"aurora_veil": "hail"}  # these last as long as it does
FIELDS = {
    "blaze": "Sea of Fire",
    "gravity": "Gravity",
    "heal_block": "Heal Block",
    "ion_deluge": "Ion Deluge",
    "magic_room": "Magic Room",
    "rainbow": "Rainbow",
    "trick_room": "Trick Room",
    "uproar": "Uproar",
    "wonder_room": "Wonder Room",
}
# Those that the engine sets itself, and that the table should see.
STATES = {
    "aided": "Helped",
    "charging": "Charging",
    "covered": "Covered",
    "drenched": "Drenched",
    "determined": "Rerolling",
    "echoing": "Echoing",
    "pained": "Pained",
    "rampage": "Rampaging",
    "recharging": "Recharging",
    "transformed": "Transformed",
}
LABELS = MARKS | SCREENS | STATES
