# How the engine plays the Pokerole 2.0 moves of the types Poison to Water, beyond their plain numbers.
# docs/vocabulary.md explains the words.
moves:
# Poison
  Acid Armor: {effects: [{do: change, what: defense, amount: 2}]}
  Baneful Bunker: {priority: 4, keywords: [shield], effects: [{do: mark, what: bunkered, rounds: 1}]}
  Belch: {reduced_accuracy: 1, requires: has_eaten}
  Coil: {effects: [{do: change, what: [strength, defense, accuracy], amount: 1}]}
  Cross Poison: {keywords: [high_critical], effects: [{do: inflict, what: poison, chance: 1}]}
  Gastro Acid: {effects: [{do: mark, what: suppressed, stays: true}]}
  Gunk Shot: {reduced_accuracy: 2, keywords: [ranged], effects: [{do: inflict, what: poison, chance: 3}]}
  Poison Jab: {effects: [{do: inflict, what: poison, chance: 3}]}
  Poison Tail: {keywords: [high_critical], effects: [{do: inflict, what: poison, chance: 1}]}
  Purify:
    keywords: [either_side]
    requires: target_ailing
    effects: [{do: cure_all}, {do: heal, amount: 1, to: user}]
    variants: [{when: target_is_ally, target: ally}]
  Sludge Wave: {effects: [{do: inflict, what: poison, chance: 1}]}
  Toxic Spikes: {effects: [{do: hazard, what: toxic_spikes}]}
  Toxic Thread: {effects: [{do: change, what: dexterity, amount: -1}, {do: inflict, what: poison}]}
  Venoshock: {bonuses: [{per: target_has poison/bad_poison, dice: 2}]}

# Psychic
  Ally Switch: {target: user, effects: [{do: switch_out}]}
  Barrier: {target: user, effects: [{do: change, what: defense, amount: 2}]}
  Cosmic Power: {effects: [{do: change, what: [defense, special_defense], amount: 1}]}
  Dream Eater: {keywords: [drain], requires: target_asleep}
  Future Sight: {delay: 1, keywords: [ignores_cover, pierces_shields]}
  Glitzy Glow: {requires: unevolved, effects: [{do: screen, what: light_screen, to: allies}]}
  Gravity: {effects: [{do: field, what: gravity, rounds: 4}]}
  Guard Split: {effects: [{do: average_stats, what: [defense, special_defense]}]}
  Guard Swap: {effects: [{do: swap_stats, what: [defense, special_defense]}]}
  Heal Block: {target: battlefield, effects: [{do: field, what: heal_block, rounds: 4}]}
  Healing Wish: {effects: [{do: restore}, {do: cure_all}, {do: faint, to: user}]}
  Heart Stamp: {effects: [{do: inflict, what: flinch, chance: 3}]}
  Heart Swap: {effects: [{do: swap_changes}]}
  Hyperspace Hole: {keywords: [ignores_defense, never_fail, pierces_shields]}
  Instruct:
    requires: target_acted
    by_hand: "The target repeats the last move that it landed this round, with this roll's successes as its accuracy."
  Kinesis: {effects: [{do: change, what: accuracy, amount: -1}]}
  Lunar Dance:
    target: user
    effects: [{do: faint}]
    by_hand: "Bring back one fainted ally with all its HP and no ailments; if it was not fighting, it comes in ready."
  Luster Purge: {effects: [{do: deepen, what: special_defense, amount: -1, chance: 5}]}
  Magic Coat: {target: user, priority: 4, effects: [{do: mark, what: reflecting, rounds: 1}]}
  Magic Powder: {effects: [{do: become_type, what: Psychic}]}
  Magic Room: {effects: [{do: field, what: magic_room, rounds: 4}]}
  Miracle Eye: {effects: [{do: mark, what: all_seeing}]}
  Mist Ball: {effects: [{do: deepen, what: special, amount: -1, chance: 5}]}
  Photon Geyser (Physical): {variants: [{when: special_is_better, category: special, damage: special}]}
  Photon Geyser (Special):
    category: physical
    damage: strength
    variants: [{when: special_is_better, category: special, damage: special}]
  Photon Geyser:
    category: physical
    damage: strength
    variants: [{when: special_is_better, category: special, damage: special}]
  Power Split: {effects: [{do: average_stats, what: [strength, special]}]}
  Power Swap: {effects: [{do: swap_stats, what: [strength, special]}]}
  Power Trick: {effects: [{do: flip_stats}]}
  Prismatic Laser: {keywords: [lethal, recharge]}
  Psychic Fangs: {keywords: [ignores_screens], effects: [{do: break_screens, to: user}]}
  Psycho Boost: {reduced_accuracy: 1, keywords: [lethal], effects: [{do: change, what: special, amount: -2, to: user}]}
  Psycho Cut: {keywords: [high_critical]}
  Psycho Shift: {effects: [{do: pass_ailments}]}
  Psystrike: {keywords: [hits_defense]}
  Psywave: {keywords: [ignores_defense], bonuses: [{per: rank, most: 5}]}
  Role Play: {effects: [{do: copy_ability}]}
  Skill Swap: {effects: [{do: swap_abilities}]}
  Speed Swap: {effects: [{do: swap_stats, what: dexterity}]}
  Stored Power: {bonuses: [{per: raises, most: 7}]}
  Telekinesis: {effects: [{do: mark, what: [lifted, floating], rounds: 2}]}
  Trick Room: {effects: [{do: field, what: trick_room, rounds: 4}]}
  Trick: {effects: [{do: swap_items}]}
  Wonder Room: {effects: [{do: field, what: wonder_room, rounds: 4}]}

# Rock
  Accelerock: {priority: 1}
  Ancient Power:
    effects:
      - {do: change, what: [strength, dexterity, special, defense, special_defense], amount: 1, chance: 1, to: user}
  Diamond Storm: {keywords: [ranged], effects: [{do: change, what: defense, amount: 2, chance: 5, to: user}]}
  Head Smash: {reduced_accuracy: 2, keywords: [recoil]}
  Rock Wrecker: {reduced_accuracy: 1, keywords: [lethal, ranged, recharge]}
  Stone Edge: {reduced_accuracy: 2, keywords: [high_critical, lethal, ranged]}
  Tar Shot: {effects: [{do: change, what: dexterity, amount: -1}, {do: mark, what: tarred, stays: true}]}
  Wide Guard: {priority: 3, keywords: [shield], effects: [{do: mark, what: walled, rounds: 1}]}

# Steel
  Anchor Shot: {keywords: [ranged], effects: [{do: inflict, what: blocked}]}
  Autotomize: {effects: [{do: change, what: dexterity, amount: 2}, {do: lighten, stays: true}]}
  Behemoth Bash: {}
  Behemoth Blade: {}
  Bullet Punch: {priority: 1}
  Doom Desire: {delay: 2, keywords: [ignores_cover, pierces_shields], by_hand: Add any further effect that you see fit.}
  Double Iron Bash: {effects: [{do: inflict, what: flinch, chance: 3}]}
  Gear Grind: {reduced_accuracy: 1, hits: 2}
  Gear Up: {requires: target_type Steel/Electric, effects: [{do: change, what: [strength, special], amount: 1}]}
  Heavy Slam: {bonuses: [{per: weight_lead, most: 4}]}
  Iron Head: {effects: [{do: inflict, what: flinch, chance: 3}]}
  Iron Tail: {reduced_accuracy: 3, effects: [{do: change, what: defense, amount: -1, chance: 3}]}
  King's Shield: {priority: 3, keywords: [shield], effects: [{do: mark, what: regal, rounds: 1}]}
  Metal Burst: {requires: target_attacked, bonuses: [{per: target_attack_pool}, {per: target_attacked, dice: 2}]}
  Meteor Mash: {reduced_accuracy: 1, effects: [{do: change, what: strength, amount: 1, chance: 2, to: user}]}
  Shift Gear: {effects: [{do: change, what: strength, amount: 1}, {do: change, what: dexterity, amount: 2}]}
  Smart Strike: {keywords: [lethal, never_fail]}
  Steel Beam: {keywords: [recoil]}
  Steel Wing: {reduced_accuracy: 1, effects: [{do: change, what: defense, amount: 1, chance: 1, to: user}]}
  Sunsteel Strike:
    keywords: [ignores_abilities, ignores_immunity, ignores_screens, lethal, pierces_shields, unclashable]

# Typeless
  Any Move:
    type: Typeless
    category: support
    target: user
    by_hand: "Pick a move from the whole Pokédex, and play it."
  Run Away:
    requires: not has blocked
    by_hand: "Each foe may roll Dexterity + Athletic to match this roll. If none does, take the user out, or call the battle."
  Stabilize An Ally: {accuracy: clever, no_battle_effect: true}
  Struggle (Physical): {keywords: [maneuver]}
  Struggle (Special): {keywords: [maneuver]}

# Water
  Aqua Jet: {priority: 1}
  Aqua Ring: {will_cost: 1, effects: [{do: mark, what: regenerating, rounds: 4}]}
  Bouncy Bubble: {keywords: [drain], requires: unevolved}
  Clamp:
    reduced_accuracy: 1
    effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 2, rounds: 4}]
  Crabhammer: {reduced_accuracy: 1, keywords: [high_critical]}
  Dive: {keywords: [charge, vanishes]}
  Fishious Rend: {bonuses: [{per: not target_had_turn, dice: 2}]}
  Hydro Cannon: {reduced_accuracy: 1, keywords: [recharge]}
  Hydro Pump: {reduced_accuracy: 1}
  Life Dew: {will_cost: 1, effects: [{do: mark, what: bedewed, rounds: 4}]}
  Liquidation: {keywords: [lethal], effects: [{do: change, what: defense, amount: -1, chance: 2}]}
  Muddy Water: {reduced_accuracy: 2, effects: [{do: change, what: accuracy, amount: -1, chance: 3}]}
  Octazooka: {reduced_accuracy: 2, effects: [{do: change, what: accuracy, amount: -1, chance: 5}]}
  Origin Pulse: {reduced_accuracy: 2, keywords: [lethal]}
  Razor Shell: {effects: [{do: change, what: defense, amount: -1, chance: 1}]}
  Scald: {effects: [{do: inflict, what: burn1, chance: 3}]}
  Snipe Shot: {keywords: [finds_target, high_critical, undrawn]}
  Sparkling Aria:
    keywords: [sound]
    variants: [{when: target_has burn1/burn2/burn3, category: support, effects: [{do: cure, what: burn1}]}]
  Splishy Splash: {requires: unevolved, effects: [{do: inflict, what: paralysis, chance: 3}]}
  Steam Eruption: {reduced_accuracy: 1, keywords: [lethal], effects: [{do: inflict, what: burn2, chance: 3}]}
  Water Pledge: {target: area, effects: [{do: field, what: rainbow, rounds: 4, to: user}]}
  Water Shuriken: {priority: 1, hits: 5, keywords: [ranged]}
  Water Spout: {bonuses: [{per: missing_hp, dice: -1, most: 5}]}
  Waterfall: {effects: [{do: inflict, what: flinch, chance: 3}]}
