# The Pokerole 3.0 moves of the types Poison to Water that are new, and the keys in which the others differ from 2.0.
# docs/vocabulary.md explains the words.
moves:
# Poison
  Baneful Bunker: {effects: [{do: mark, what: venomous, rounds: 1}]}
  Barb Barrage: {bonuses: [{per: target_ailing, dice: 2}], effects: [{do: inflict, what: poison, chance: 3}]}
  Belch: {accuracy: "missing_beauty + ", keywords: [sound], requires: ate_this_round}
  Corrosive Gas: {effects: [{do: remove_item}]}
  Cross Poison: {keywords: [cutter, high_critical]}
  Gastro Acid: {effects: [{do: mark, what: suppressed}]}
  Dire Claw:
    keywords: [high_critical]
    effects:
      - {do: inflict, what: poison, chance: 2}
      - {do: inflict, what: paralysis, chance: 2}
      - {do: inflict, what: sleep, chance: 2}
  Malignant Chain:
    keywords: [unique]
    effects: [{do: inflict, what: bad_poison, chance: 5}]
    by_hand: "If this poisoned the foe, it rolls Loyalty as the round ends; under 3 successes, it changes sides until it
      is cured."
    by_hand_when: target_has bad_poison
  Mortal Spin:
    effects:
      - {do: inflict, what: poison}
      - {do: clear_hazards, to: user}
      - {do: end_terrain, to: user}
      - {do: unmark, what: [trapped, engulfed], to: allies}
    by_hand: The encounter's own terrain is still there. End it, unless it is the ground itself.
    by_hand_when: terrain electric_terrain/grassy_terrain/misty_terrain/psychic_terrain
  Noxious Torque: {keywords: [lethal, ranged], effects: [{do: inflict, what: poison, chance: 3}]}
  Purify:
    effects: [{do: cure, what: [burn1, frozen, paralysis, poison, sleep]}]
    by_hand: "If that cured anything, the user may spend 1 Will to regain 2 HP."
  Shell Side Arm:
    accuracy: special + channel
    damage: special
    effects: [{do: inflict, what: poison, chance: 2}]
    variants: [{when: strength_over_special, category: physical, accuracy: strength + brawl, damage: strength}]

# Psychic
  Ally Switch:
    priority: 3
    keywords: [switcher]
    by_hand: "Give back the action that this cost, and let the newcomer use a Reaction as it comes in."
  Eerie Spell:
    keywords: [sound]
    effects:
      - {do: lose_will, amount: 3, when: not target_marked spellbound}
      - {do: mark, what: spellbound, when: not target_marked spellbound}
  Esper Wing: {keywords: [high_critical], effects: [{do: change, what: dexterity, amount: 1, to: user}]}
  Expanding Force:
    keywords: [lethal]
    bonuses: [{per: terrain psychic_terrain, dice: 2}]
    by_hand: On Psychic Terrain the user may name a second target; roll damage against it too.
    by_hand_when: terrain psychic_terrain and bystanders
  Freezing Glare: {effects: [{do: inflict, what: frozen, chance: 1}]}
  Future Sight: {keywords: [at_round_start, ignores_cover, ignores_screens, ignores_substitute, pierces_shields]}
  Gravity: {effects: [{do: field, what: heavy_air, rounds: 4}]}
  Heal Block: {effects: [{do: mark, what: heal_blocked, rounds: 4}]}
  Healing Wish:
    effects: [{do: faint}]
    by_hand: "One ally regains all its HP and loses its ailments; if it was not fighting, it comes in ready, with the
      user's actions."
  Hyperspace Hole: {keywords: [ignores_defense, ignores_screens, never_fail, pierces_shields, unique]}
  Instruct:
    keywords: [copies_move]
    requires: target_has_moved
    by_hand: "The copy was aimed at the foe that it came from. If the user wanted another target, move the result
      there."
    by_hand_when: bystanders
  Lumina Crash: {effects: [{do: change, what: special_defense, amount: -2}]}
  Lunar Blessing:
    will_cost: 1
    keywords: [self_too, unique]
    effects: [{do: heal, amount: 5}, {do: cure_all}]
    by_hand: The user names one foe; lower its accuracy by 1.
  Lunar Dance:
    keywords: [unique]
    effects: [{do: roll_damage, amount: 1, per: hp}]
    by_hand: "One ally, fainted or not, regains all its HP and loses its ailments; if it was not fighting, it comes in
      ready."
  Luster Purge: {keywords: [unique]}
  Magic Coat: {target: user}
  Magic Powder: {keywords: [powder]}
  Miracle Eye: {effects: [{do: mark, what: [all_seeing, unerring]}]}
  Mist Ball: {keywords: [projectile, unique]}
  Mystical Power: {effects: [{do: raise_lowest, amount: 2}]}
  Photon Geyser: {category: physical, damage: strength, keywords: [lethal, unique]}
  Prismatic Laser: {keywords: [lethal, recharge, unique]}
  Psyblade: {keywords: [cutter, lethal], bonuses: [{per: terrain electric_terrain, dice: 2}]}
  Psychic Fangs: {keywords: [bite, ignores_screens]}
  Psychic Noise: {effects: [{do: mark, what: heal_blocked, rounds: 2}]}
  Psycho Boost: {keywords: [lethal, unique]}
  Psycho Cut: {keywords: [cutter, high_critical, ranged]}
  Psyshield Bash: {effects: [{do: change, what: [defense, special_defense], amount: 1, chance: 3, to: user}]}
  Psystrike: {keywords: [hits_defense, lethal, unique]}
  Psywave: {damage: "", bonuses: [{per: rank_dice}]}
  Skill Swap: {effects: [{do: swap_abilities, stays: true}]}
  Take Heart: {effects: [{do: cure_all}, {do: change, what: [special, special_defense], amount: 1}]}
  Twin Beam: {hits: 2}
  Wonder Room: {effects: [{do: field, what: swapped_room, rounds: 4}]}

# Rock
  Accelerock: {damage: strength, variants: [{when: dexterity_over_strength, damage: dexterity}]}
  Meteor Beam: {keywords: [charge], effects: [{do: change, what: special, amount: 1, at: charge}]}
  Mighty Cleave: {keywords: [cutter, ignores_screens, pierces_shields]}
  Rock Wrecker: {keywords: [lethal, projectile, ranged, recharge]}
  Salt Cure:
    keywords: [ranged]
    effects: [{do: mark, what: trapped, amount: 2, rounds: 4}]
    by_hand: "Against Steel or Water this hit is super effective: correct its damage, and add 1 to the damage at each
      round's end."
    by_hand_when: target_type Steel/Water
  Stone Axe:
    reduced_accuracy: 2
    keywords: [cutter, high_critical]
    effects: [{do: mark, what: trapped, amount: 2, rounds: 4}]
  Stone Edge: {keywords: [cutter, high_critical, lethal, ranged]}
  Tar Shot: {effects: [{do: change, what: dexterity, amount: -1}, {do: mark, what: tarred}]}
  Wide Guard: {effects: [{do: mark, what: impervious, rounds: 1}]}
  Autotomize: {effects: [{do: change, what: dexterity, amount: 2}, {do: lighten}]}

# Steel
  Behemoth Bash: {keywords: [unique]}
  Behemoth Blade: {keywords: [cutter, unique]}
  Bullet Punch: {damage: strength, keywords: [fist], variants: [{when: dexterity_over_strength, damage: dexterity}]}
  Doom Desire:
    delay: 1
    keywords: [at_round_start, ignores_cover, ignores_screens, ignores_substitute, pierces_shields, unique]
  Double Iron Bash:
    hits: 2
    keywords: [fist, unique]
    effects: [{do: inflict, what: flinch, chance: 3, when: not target_has flinch}]
  Gigaton Hammer:
    keywords: [lethal]
    requires: not used_last_round Gigaton Hammer
    by_hand: "If you see fit, roll 2 more damage dice against a Steel type."
    by_hand_when: target_type Steel
  Hard Press: {bonuses: [{per: missing_hp, dice: -1, most: 5}]}
  King's Shield: {priority: 4, effects: [{do: mark, what: crowned, rounds: 1}]}
  Make It Rain: {effects: [{do: change, what: special, amount: -2, to: user}]}
  Metal Burst: {damage: "", priority: -5, keywords: [ignores_defense], bonuses: [{per: last_blow}], requires: last_blow}
  Meteor Mash: {keywords: [fist]}
  Shelter: {effects: [{do: change, what: [defense, special_defense], amount: 1}, {do: mark, what: sheltered}]}
  Spin Out: {keywords: [lethal], effects: [{do: change, what: dexterity, amount: -2, to: user}]}
  Steel Beam: {keywords: [lethal, recoil]}
  Steel Roller:
    keywords: [lethal]
    effects: [{do: end_terrain, to: user}]
    requires: terrain electric_terrain/grassy_terrain/misty_terrain/psychic_terrain
    by_hand: The encounter's own terrain is still there. End it, unless it is the ground itself.
    by_hand_when: terrain electric_terrain/grassy_terrain/misty_terrain/psychic_terrain
  Sunsteel Strike:
    target: foe
    keywords: [ignores_abilities, ignores_immunity, ignores_screens, lethal, pierces_shields, unclashable, unique]
  Tachyon Cutter: {hits: 2, keywords: [cutter, lethal, never_fail]}

# Typeless
  Ambush:
    by_hand: "Only before the battle. Unless the target matches this roll with Insight + Alert, the user gets one free
      action that it cannot answer."
  Clash: {priority: 6, by_hand: "A Clash is offered after each hit that allows one; used as a move, it does nothing."}
  Evasion:
    priority: 6
    by_hand: "An Evade is offered after each hit that allows one; used as a move, it does nothing."
  Hidden Power:
    type: Normal
    by_hand: This roll was Normal. Correct it so that it is super effective; an Unown follows the rulebook.
  Stabilize An Ally: {accuracy: clever}
  Struggle (Physical): {damage: strength}
  Struggle (Special): {damage: special}
  Struggle Throw:
    category: physical
    accuracy: dexterity
    damage: strength
    keywords: [maneuver, ranged]
    variants: [{when: special_is_better, category: special, damage: special}]
    by_hand: "This roll had no Throw skill in it. Add the thrower's, if it has any."

# Water
  Aqua Cutter: {keywords: [cutter, high_critical, ranged]}
  Aqua Ring: {effects: [{do: mark, what: regenerating}]}
  Aqua Step: {effects: [{do: change, what: dexterity, amount: 1, to: user}]}
  Chilling Water: {effects: [{do: change, what: strength, amount: -1}]}
  Clamp:
    reduced_accuracy: 2
    effects:
      - {do: mark, what: trapped, amount: 2, rounds: 4}
      - {do: mark, what: hampered, rounds: 4}
      - {do: inflict, what: blocked, rounds: 4}
      - {do: inflict, what: blocked, rounds: 4, to: user, when: target_hp}
  Dive: {keywords: [charge, vulnerable], hidden_but_from: [Freeze Dry, Scald, Sheer Cold, Surf, Whirlpool]}
  Fishious Rend: {keywords: [bite], bonuses: [{per: not acted or opened_with Fishious Rend, dice: 2}]}
  Flip Turn: {keywords: [switcher], effects: [{do: switch_out, to: user}]}
  Hydro Pump: {reduced_accuracy: 2}
  Hydro Steam:
    keywords: [undampened]
    bonuses: [{per: weather sun/harsh_sun, dice: 2}]
    effects: [{do: inflict, what: burn1, chance: 3}]
  Jet Punch: {priority: 1, keywords: [fist]}
  Octazooka: {keywords: [projectile]}
  Origin Pulse: {keywords: [finds_target, ignores_abilities, lethal, unique]}
  Razor Shell: {keywords: [cutter]}
  Surging Strikes: {hits: 5, keywords: [always_critical, unique]}
  Triple Dive: {reduced_accuracy: 1, hits: 3}
  Water Shuriken: {keywords: []}
  Water Spout: {keywords: [lethal]}
  Wave Crash: {keywords: [recoil], effects: [{do: change, what: dexterity, amount: -1, to: user}]}
