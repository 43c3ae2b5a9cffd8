# The Pokerole 3.0 moves of the types Bug to Flying that are new, and the keys in which the others differ from 2.0.
# docs/vocabulary.md explains the words.
moves:
# Bug
  Infestation:
    effects:
      - {do: inflict, what: blocked, rounds: 4}
      - {do: mark, what: trapped, amount: 2, rounds: 4}
      - {do: mark, what: hampered, rounds: 4}
  Fell Stinger:
    by_hand: If it was meant for a fainted foe instead, undo the hit and raise the user's Strength by 2.
    by_hand_when: fallen_foes
  Pin Missile: {reduced_accuracy: 1}
  Pollen Puff:
    target: foe
    keywords: [either_side, projectile]
    variants:
      - {when: target_is_ally, category: support, target: ally, effects: [{do: heal, amount: 2}, {do: lose_will, amount: 1, to: user}]}
    requires: not target_is_ally or will
  Pounce: {effects: [{do: change, what: dexterity, amount: -1}]}
  Powder: {keywords: [powder], effects: [{do: mark, what: dusted}]}
  Rage Powder: {keywords: [powder], effects: [{do: mark, what: goading, rounds: 1}]}
  Silk Trap: {priority: 4, keywords: [shield], effects: [{do: mark, what: silken, rounds: 1}]}
  Skitter Smack: {effects: [{do: change, what: special, amount: -1}]}
  Spider Web: {effects: [{do: hazard, what: snare}]}
  X-Scissor: {keywords: [cutter]}

# Dark
  Baddy Bad: {target: foe}
  Ceaseless Edge:
    reduced_accuracy: 2
    keywords: [cutter, high_critical]
    effects: [{do: mark, what: trapped, amount: 2, rounds: 4}]
  Comeuppance: {damage: "", bonuses: [{per: last_blow}], requires: last_blow}
  Darkest Lariat: {keywords: [ignores_defense]}
  Fiery Wrath: {effects: [{do: inflict, what: flinch, chance: 2}]}
  Hyperspace Fury: {keywords: [ignores_screens, never_fail, pierces_shields]}
  Jaw Lock: {keywords: [bite]}
  Kowtow Cleave: {keywords: [cutter, lethal, never_fail]}
  Lash Out: {bonuses: [{per: lowered, dice: 3}]}
  Memento:
    effects: [{do: change, what: [strength, dexterity, special, defense, special_defense], amount: -2, stays: true}]
    by_hand: ""
  Night Slash: {keywords: [cutter, high_critical, lethal]}
  Obstruct: {effects: [{do: mark, what: barricaded, rounds: 1}]}
  Quash: {effects: [{do: sole_mark, what: quashed, stays: true}, {do: unmark, what: hastened}]}
  Ruination:
    damage: ""
    keywords: [ignores_defense, lethal, unique]
    bonuses: [{per: target_max_hp}]
    effects: [{do: mark, what: ruined, stays: true}]
    requires: not target_marked ruined
  Snatch:
    priority: 6
    by_hand: "Also move the foe's shields, its healing effects and whatever guards its side over to the user."
  Thief: {by_hand: "", by_hand_when: ""}
  Wicked Blow: {keywords: [always_critical, fist, lethal]}
  Wicked Torque: {keywords: [lethal, ranged], effects: [{do: inflict, what: sleep, chance: 1}]}

# Dragon
  Clangorous Soul:
    effects:
      - {do: roll_damage, amount: 1, per: half_max_hp}
      - {do: change, what: [strength, dexterity, special, defense, special_defense], amount: 1}
  Core Enforcer:
    effects: [{do: mark, what: suppressed, when: hurt_by_target and not target_ability_unique, stays: true}]
  Dragon Cheer:
    keywords: [others_only]
    effects: [{do: mark, what: focused}, {do: change, what: [strength, special], amount: 1, when: target_type Dragon}]
  Dragon Energy: {keywords: [lethal], bonuses: [{per: missing_hp, dice: -1, most: 5}]}
  Fickle Beam: {power: 0, keywords: [rolled_power]}
  Glaive Rush: {keywords: [lethal], effects: [{do: mark, what: unguarded, to: user}]}
  Order Up:
    keywords: [unique]
    by_hand: "If the user is covering a Tatsugiri, it gains 1 Strength (orange), Defense (red) or Dexterity (yellow)."
    by_hand_when: allies_in_reach
  Roar Of Time:
    keywords: [lethal, recharge, unique]
    effects: []
    by_hand: "This round, each action that the foe attempts costs it 1 Will."
    by_hand_when: target_hp
  Scale Shot:
    reduced_accuracy: 1
    hits: 5
    keywords: [ranged]
    effects:
      - {do: change, what: dexterity, amount: 1, to: user, when: nth_hit 5 and unbroken}
      - {do: change, what: defense, amount: -1, to: user, when: nth_hit 5 and unbroken}
      - {do: count_hit, to: user}
  Spacial Rend: {keywords: [high_critical, lethal, unique], effects: [{do: mark, what: warped}]}

# Electric
  Bolt Beak: {bonuses: [{per: not acted or opened_with Bolt Beak, dice: 2}]}
  Bolt Strike: {keywords: [lethal, unique]}
  Double Shock: {keywords: [lethal], effects: [{do: burn_out, what: Electric, to: user}]}
  Electrify: {priority: 1}
  Electro Drift: {keywords: [lethal, unique], bonuses: [{per: target_weak_to Electric, dice: 4}]}
  Electro Shot:
    keywords: [charge, instant_in_rain, lethal]
    effects: [{do: change, what: special, amount: 1, to: user}]
  Fusion Bolt: {keywords: [lethal, unique]}
  Magnetic Flux:
    effects: [{do: change, what: [defense, special_defense], amount: 1, when: target_type Electric/Steel}]
  Plasma Fists: {keywords: [fist], effects: [{do: mark, what: energised, to: user}]}
  Rising Voltage: {keywords: [lethal], bonuses: [{per: terrain electric_terrain, dice: 3}]}
  Supercell Slam: {reduced_accuracy: 1, effects: [{do: roll_damage, amount: 4, at: miss}]}
  Thunder Cage:
    effects:
      - {do: inflict, what: blocked, rounds: 4}
      - {do: mark, what: trapped, amount: 2, rounds: 4}
      - {do: mark, what: hampered, rounds: 4}
  Thunder Punch: {keywords: [fist]}
  Thunderclap: {priority: 6, also_late: 1, requires: answers_attack}
  Volt Switch: {keywords: [switcher]}
  Volt Tackle: {effects: [{do: inflict, what: paralysis, chance: 3}]}
  Wild Charge: {effects: [{do: inflict, what: paralysis, chance: 1}]}
  Wildbolt Storm: {reduced_accuracy: 2, keywords: [lethal, wind], effects: [{do: inflict, what: paralysis, chance: 3}]}
  Zap Cannon: {reduced_accuracy: 4, keywords: [lethal, projectile]}

# Fairy
  Alluring Voice: {keywords: [sound], effects: [{do: inflict, what: confused}]}
  Crafty Shield: {effects: [{do: mark, what: unswayed, rounds: 1}]}
  Fairy Wind: {keywords: [wind]}
  Fleur Cannon: {keywords: [lethal, unique]}
  Geomancy: {keywords: [charge, unique]}
  Light Of Ruin: {keywords: [lethal, recoil, unique]}
  Magical Torque: {keywords: [lethal, ranged], effects: [{do: inflict, what: confused, chance: 3}]}
  Misty Explosion: {keywords: [lethal, sacrifice], bonuses: [{per: terrain misty_terrain, dice: 4}]}
  Nature's Madness: {damage: ""}
  Sparkly Swirl: {target: foe}
  Circle Throw: {by_hand: "", by_hand_when: ""}
  Springtide Storm:
    reduced_accuracy: 2
    keywords: [lethal]
    by_hand: "Roll 3 chance dice, either for +1 to the user's Strength, Dexterity, Special and defenses, or for -2 to
      the targets' defenses."

# Fighting
  Axe Kick: {effects: [{do: inflict, what: confused, chance: 3}, {do: roll_damage, amount: 4, at: miss}]}
  Coaching: {keywords: [others_only], effects: [{do: change, what: [strength, defense], amount: 1}]}
  Collision Course: {keywords: [lethal, unique], bonuses: [{per: target_weak_to Fighting, dice: 4}]}
  Combat Torque: {keywords: [lethal, ranged], effects: [{do: inflict, what: paralysis, chance: 3}]}
  Drain Punch: {keywords: [drain, fist]}
  Dynamic Punch: {keywords: [fist]}
  Final Gambit: {damage: "", bonuses: [{per: target_hp}, {per: type Fighting}]}
  Focus Blast: {keywords: [projectile]}
  Focus Punch: {keywords: [charge, fist]}
  Hammer Arm: {keywords: [fist]}
  High Jump Kick: {reduced_accuracy: 2}
  Jump Kick: {reduced_accuracy: 1}
  Mach Punch: {keywords: [fist]}
  Mat Block: {priority: 1, effects: [{do: mark, what: fenced, rounds: 1}], requires: ""}
  Sacred Sword: {keywords: [cutter, ignores_defense]}
  Secret Sword: {keywords: [cutter, hits_defense]}
  Sky Uppercut: {keywords: [fist]}
  Thunderous Kick: {effects: [{do: change, what: defense, amount: -1}]}
  Triple Arrows:
    hits: 3
    keywords: [ranged]
    effects:
      - {do: change, what: defense, amount: -1}
      - {do: mark, what: focused, to: user, when: nth_hit 3 and unbroken}
      - {do: count_hit, to: user}
  Triple Kick: {hits: 3, bonuses: [{per: nth_hit 3}]}
  Upper Hand: {priority: 3, effects: [{do: inflict, what: flinch, when: answers_reaction}]}
  Victory Dance: {effects: [{do: change, what: [strength, defense], amount: 1}, {do: mark, what: victorious}]}

# Fire
  Armor Cannon: {effects: [{do: change, what: [defense, special_defense], amount: -1, to: user}]}
  Bitter Blade: {keywords: [cutter, drain]}
  Blazing Torque: {keywords: [lethal, ranged], effects: [{do: inflict, what: burn2, chance: 3}]}
  Blue Flare: {keywords: [lethal, unique]}
  Burning Bulwark: {priority: 4, keywords: [shield], effects: [{do: mark, what: scorching, rounds: 1}]}
  Burning Jealousy: {effects: [{do: inflict, what: burn1, when: target_raises}]}
  Fire Pledge: {effects: [{do: field, what: embers, rounds: 4, to: user}]}
  Fire Punch: {keywords: [fist]}
  Fusion Flare: {keywords: [lethal, unique]}
  Heat Wave: {keywords: [wind]}
  Incinerate: {target: all_foes, effects: [{do: remove_item}]}
  Magma Storm:
    keywords: [lethal]
    effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: engulfed, rounds: 4}]
  Pyro Ball: {keywords: [projectile, ranged]}
  Raging Fury: {keywords: [rampage, ranged]}
  Sacred Fire: {keywords: [lethal, unique]}
  Searing Shot: {keywords: [lethal, projectile]}
  Shell Trap: {keywords: [lethal], requires: answers_melee}
  Temper Flare: {bonuses: [{per: missed, dice: 2}]}
  Torch Song: {keywords: [sound], effects: [{do: change, what: special, amount: 1, to: user}]}
  V-Create: {keywords: [unique]}

# Flying
  Aeroblast: {keywords: [high_critical, lethal, unique, wind]}
  Beak Blast: {priority: 0, keywords: [charge, projectile, ranged]}
  Bleakwind Storm: {reduced_accuracy: 2, keywords: [lethal, wind], effects: [{do: inflict, what: frozen, chance: 3}]}
  Bounce:
    keywords: [charge, vulnerable]
    hidden_but_from: [Gust, Hurricane, Sky Uppercut, Smack Down, Thunder, Twister]
  Dragon Ascent: {keywords: [lethal, unique]}
  Drill Peck: {keywords: [lethal]}
  Dual Wingbeat: {reduced_accuracy: 1, hits: 2}
  Oblivion Wing: {keywords: [high_critical, lethal, unique]}
  Roost: {effects: [{do: heal, amount: 3}, {do: mark, what: grounded, rounds: 1, when: not marked grounded}]}
  Sky Drop:
    keywords: [charge, vulnerable]
    effects: [{do: inflict, what: flinch}]
    requires: not target_type Flying
    hidden_but_from: [Gust, Hurricane, Sky Uppercut, Smack Down, Thunder, Twister]
    by_hand: "If the foe is too heavy for the user's Strength, undo the move."
  Tailwind:
    target: battlefield
    keywords: [wind]
    by_hand: Whoever joins this side here within 4 rounds has the rise too.
