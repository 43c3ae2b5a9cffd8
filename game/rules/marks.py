"""The lasting effects that moves leave on a Pokémon, a side or a place.

Their rules are in lasting.py and guards.py, or sit where they take effect.
"""

# Those that a move's data may ask for, with the words that the table sees.
MARKS = {
    "all_seeing": "All-seeing",  # its Psychic moves hit Dark types
    "barricaded": "Barricaded",
    "bedewed": "Life Dew",
    "bided": "Ready to repay",
    "biding": "Biding",
    "bonded": "Destiny Bond",
    "braced": "Braced",
    "bunkered": "Bunkered",
    "charged": "Charged up",  # extra dice for its next Electric attack
    "cheered": "Cheered on",  # extra dice for its next damage roll
    "concentrating": "Concentrating",
    "crowned": "Royal guard",
    "cursed": "Cursed",  # 1 success off every roll
    "drowsy": "Drowsy",  # asleep when the next round starts
    "dusted": "Dusted",
    "electrified": "Electrified",
    "embargoed": "Embargoed",
    "enduring": "Enduring",  # moves leave it 1 HP
    "energised": "Energised",
    "engulfed": "Engulfed",
    "entranced": "Entranced",
    "exposed": "Exposed",  # cannot Evade the source, whose moves pass Ghost and Normal immunity
    "fenced": "Fenced in",
    "floating": "Floating",  # immune to Ground
    "focused": "Focused",  # High Critical
    "goading": "Goading",
    "grounded": "Grounded",  # not immune to Ground
    "hagridden": "Hagridden",
    "halted": "Halted",  # no actions
    "hampered": "Hampered",
    "hangry": "Hangry",
    "hastened": "Going first",
    "haunted": "Haunted",
    "heal_blocked": "Unable to heal",
    "helped": "Helped",  # extra dice for its next accuracy and damage rolls
    "impervious": "Impervious",
    "imprisoned": "Imprisoned",  # cannot use the source's moves
    "imprisoning": "Imprisoning",
    "lending": "Lending its rises",
    "lifted": "Lifted",
    "locked_on": "Locked on",  # sure successes for its next accuracy roll
    "lucky": "Lucky",  # rerolls a die; takes no criticals
    "lured": "Lured",  # cannot Evade the source
    "minimized": "Minimized",  # vulnerable to moves that trample
    "needled": "Needled",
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
    "ruined": "Ruined",
    "scorching": "Scorching",
    "searing": "Searing",
    "seeded": "Seeded",  # round-end damage that heals the source
    "seething": "Seething",
    "sheltered": "Sheltered",
    "sighted": "Sighted in",  # sure successes for its next accuracy roll, of any move
    "silenced": "Silenced",
    "silken": "Silk-wrapped",
    "spellbound": "Spellbound",
    "spiky": "Spiky",
    "spotlit": "In the spotlight",
    "spurred": "Spurred on",  # extra dice for its next accuracy roll
    "stockpile": "Stockpiled",
    "substitute": "Substitute",  # a decoy with HP of its own
    "suppressed": "Suppressed",
    "sure_critical": "Taking aim",
    "tailwind": "Tailwind",
    "tarred": "Tarred",
    "taunted": "Taunted",  # no Support moves, no Clash
    "tormented": "Tormented",  # none of last round's moves
    "trapped": "Trapped",  # round-end damage dice
    "tucked": "Tucked in",
    "unerring": "Unerring",
    "unguarded": "Wide open",  # vulnerable to the next attack
    "unswayed": "Unswayed",
    "venomous": "Venomous",
    "victorious": "Victorious",
    "vigilant": "Vigilant",
    "walled": "Walled",
    "warded": "Warded",
    "warped": "Warped",
    "wishing": "Wishing",
}
SCREENS = {
    "light_screen": "Light Screen",
    "reflect": "Reflect",
    "mist": "Mist",
    "safeguard": "Safeguard",
    "aurora_veil": "Aurora Veil",
    "sanctuary": "Sanctuary",
}
BARRIERS = ("light_screen", "reflect", "aurora_veil", "sanctuary")  # the screens that moves can break
HELD_BY_WEATHER = {"aurora_veil": "hail"}  # with no duration of their own, these last as long as it does
FIELDS = {
    "blaze": "Sea of Fire",
    "doused": "Damp air",
    "embers": "A bed of embers",
    "gravity": "Gravity",
    "heal_block": "Heal Block",
    "heavy_air": "Heavy air",
    "ion_deluge": "Ion Deluge",
    "magic_room": "Magic Room",
    "muddied": "Muddy ground",
    "rainbow": "Rainbow",
    "swapped_room": "Swapped Room",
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
    "grappling": "Grappling",
    "groggy": "Just awake",
    "resolute": "Sure of a success",
    "echoing": "Echoing",
    "pained": "Pained",
    "rampage": "Rampaging",
    "recharging": "Recharging",
    "transformed": "Transformed",
}
LABELS = MARKS | SCREENS | STATES
