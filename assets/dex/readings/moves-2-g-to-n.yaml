# How the engine plays the Pokerole 2.0 moves of the types Ghost to Normal, beyond their plain numbers.
# docs/vocabulary.md explains the words.
moves:
# Ghost
  Destiny Bond: {effects: [{do: mark, what: bonded, rounds: 1}]}
  Grudge:
    keywords: [sacrifice]
    effects: [{do: drain_will}]
    by_hand: "At each round's end the foe rolls Loyalty, needing 1 success, then 2, and so on; take it out when it fails."
  Moongeist Beam:
    keywords: [ignores_abilities, ignores_immunity, ignores_screens, lethal, pierces_shields, unclashable]
  Nightmare: {requires: target_asleep, effects: [{do: lose_hp, amount: 1}, {do: mark, what: haunted}]}
  Ominous Wind:
    effects:
      - {do: change, what: [strength, dexterity, special, defense, special_defense], amount: 1, chance: 1, to: user}
  Phantom Force: {keywords: [charge, pierces_shields, vanishes], effects: [{do: break_shields}]}
  Poltergeist: {requires: target_has_item or target_side_used_item}
  Shadow Bone: {effects: [{do: change, what: defense, amount: -1, chance: 2}]}
  Shadow Claw: {keywords: [high_critical]}
  Shadow Force: {keywords: [charge, lethal, pierces_shields, vanishes], effects: [{do: break_shields}, {do: scar}]}
  Shadow Sneak: {priority: 1}
  Spectral Thief:
    keywords: [ignores_raises]
    bonuses: [{per: strength_to_steal}]
    effects: [{do: steal_raises, to: user}]
  Spirit Shackle: {effects: [{do: inflict, what: blocked}]}
  Trick-Or-Treat: {effects: [{do: add_type, what: Ghost}]}

# Grass
  Apple Acid: {effects: [{do: change, what: special_defense, amount: -1}]}
  Aromatherapy: {effects: [{do: cure, what: [burn1, frozen, paralysis, poison, sleep]}]}
  Branch Poke: {}
  Bullet Seed: {hits: 5, keywords: [ranged]}
  Cotton Guard: {target: user, effects: [{do: change, what: defense, amount: 3}]}
  Drum Beating: {effects: [{do: change, what: dexterity, amount: -1}]}
  Energy Ball: {effects: [{do: change, what: special_defense, amount: -1, chance: 1}]}
  Forest's Curse: {effects: [{do: add_type, what: Grass}]}
  Frenzy Plant: {reduced_accuracy: 1, keywords: [recharge]}
  Giga Drain: {keywords: [drain]}
  Grass Knot: {bonuses: [{per: target_weight, most: 4}]}
  Grass Pledge: {target: area, effects: [{do: change, what: dexterity, amount: -1}]}
  Grass Whistle: {reduced_accuracy: 3, keywords: [sound], effects: [{do: inflict, what: sleep}]}
  Grav Apple: {keywords: [ranged], effects: [{do: change, what: defense, amount: -1}]}
  Horn Leech: {keywords: [drain]}
  Ingrain: {effects: [{do: mark, what: rooted}, {do: inflict, what: blocked}]}
  Leaf Blade: {keywords: [high_critical, lethal]}
  Leaf Storm: {reduced_accuracy: 1, effects: [{do: change, what: special, amount: -2, to: user}]}
  Leaf Tornado: {reduced_accuracy: 1, effects: [{do: change, what: accuracy, amount: -1, chance: 5}]}
  Needle Arm: {effects: [{do: inflict, what: flinch, chance: 3}]}
  Petal Blizzard: {}
  Petal Dance: {keywords: [rampage]}
  Power Whip: {reduced_accuracy: 2}
  Sappy Seed: {reduced_accuracy: 1, requires: unevolved, effects: [{do: mark, what: seeded, amount: 1, rounds: 1}]}
  Seed Bomb: {keywords: [ranged]}
  Seed Flare: {keywords: [lethal], effects: [{do: change, what: special_defense, amount: -2, chance: 4}]}
  Snap Trap: {effects: [{do: inflict, what: blocked, rounds: 4}]}
  Solar Blade: {keywords: [charge, solar]}
  Spiky Shield: {priority: 3, keywords: [shield], effects: [{do: mark, what: spiky, rounds: 1}]}
  Spore: {effects: [{do: inflict, what: sleep}]}
  Strength Sap:
    effects: [{do: change, what: strength, amount: -1}, {do: heal, amount: 1, per: target_strength, to: user}]
  Trop Kick: {effects: [{do: change, what: strength, amount: -1}]}
  Wood Hammer: {keywords: [recoil]}
  Worry Seed: {effects: [{do: set_ability, what: Insomnia, stays: true}]}

# Ground
  Fissure: {reduced_accuracy: 5, set_damage: 1, set_damage_plus: target_hp, keywords: [ranged]}
  High Horsepower: {}
  Land's Wrath: {keywords: [lethal, ranged]}
  Mud Shot: {effects: [{do: change, what: dexterity, amount: -1}]}
  Precipice Blades: {reduced_accuracy: 2, keywords: [lethal, ranged]}
  Rototiller: {effects: [{do: change, what: [strength, special], amount: 1, to: everyone, when: target_type Grass}]}
  Shore Up:
    will_cost: 1
    effects: [{do: heal, amount: 3}]
    variants: [{when: weather sandstorm, effects: [{do: heal, amount: 5}]}]
  Spikes: {effects: [{do: hazard, what: spikes, amount: 1}]}
  Stomping Tantrum: {bonuses: [{per: missed, dice: 2}]}
  Thousand Arrows:
    keywords: [ignores_abilities, ignores_immunity, lethal, ranged]
    effects: [{do: mark, what: grounded, stays: true}]
  Thousand Waves: {keywords: [ranged], effects: [{do: inflict, what: blocked}]}

# Ice
  Aurora Beam: {effects: [{do: change, what: strength, amount: -1, chance: 1}]}
  Aurora Veil: {requires: weather hail, effects: [{do: screen, what: aurora_veil}]}
  Avalanche:
    priority: -4
    bonuses: [{per: hurt_by_target, dice: 2}]
    by_hand: A Clash was fought this round. If these two hurt each other in it, that counts as damage for this move.
    by_hand_when: either_clashed
  Blizzard:
    reduced_accuracy: 2
    effects: [{do: inflict, what: frozen, chance: 1}]
    variants:
      - {when: weather hail, reduced_accuracy: 0, keywords: [never_fail]}
      - {when: weather sun/harsh_sun, reduced_accuracy: 3}
  Freeze Dry: {harder_on: Water}
  Freeze Shock:
    reduced_accuracy: 1
    keywords: [charge, lethal, ranged]
    effects: [{do: inflict, what: paralysis, chance: 3}]
  Freezy Frost: {reduced_accuracy: 1, requires: unevolved, effects: [{do: reset_changes}]}
  Glaciate: {keywords: [lethal], effects: [{do: change, what: dexterity, amount: -1}]}
  Ice Ball: {reduced_accuracy: 1, hits: 5, bonuses: [{per: last_hit}, {per: curled_up}]}
  Ice Burn: {reduced_accuracy: 1, keywords: [charge, lethal, ranged], effects: [{do: inflict, what: burn1, chance: 3}]}
  Ice Hammer: {reduced_accuracy: 1, effects: [{do: change, what: dexterity, amount: -1, to: user}]}
  Ice Punch: {effects: [{do: inflict, what: frozen, chance: 1}]}
  Icicle Crash: {reduced_accuracy: 1, effects: [{do: inflict, what: flinch, chance: 3}]}
  Icicle Spear: {hits: 5, keywords: [ranged]}
  Sheer Cold: {reduced_accuracy: 5, set_damage: 1, set_damage_plus: target_hp}

# Normal
  Acupressure: {effects: [{do: random_rise, amount: 1}]}
  After You: {effects: [{do: mark, what: hastened, stays: true}, {do: unmark, what: quashed}]}
  Assist:
    target: user
    by_hand: "Draw a party member by lot. The user picks one of its moves, which is played with this accuracy roll."
  Barrage: {reduced_accuracy: 1, hits: 5, keywords: [ranged]}
  Baton Pass: {keywords: [switcher], effects: [{do: hand_over}]}
  Belly Drum: {effects: [{do: lose_hp, amount: 1, per: half_max_hp}, {do: change, what: strength, amount: 3}]}
  Bestow: {effects: [{do: give_item, when: not target_has_item}]}
  Boomburst: {keywords: [sound]}
  Camouflage: {by_hand: 'Name the type that suits the ground here, and treat the user as that type.'}
  Comet Punch: {hits: 5}
  Confide: {effects: [{do: change, what: special, amount: -1}]}
  Constrict: {effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 2, rounds: 4}]}
  Conversion 2:
    by_hand: "The user names a type that resists the last attack to hurt it; treat it as that type from now on."
  Conversion: {effects: [{do: random_type}]}
  Court Change: {effects: [{do: swap_sides}]}
  Crush Claw: {keywords: [lethal], effects: [{do: change, what: defense, amount: -2, chance: 5}]}
  Crush Grip: {keywords: [lethal], bonuses: [{per: target_bulk, most: 9}]}
  Cut: {}
  Dizzy Punch: {effects: [{do: inflict, what: confused, chance: 2}]}
  Double-Edge: {keywords: [recoil]}
  Echoed Voice: {keywords: [repeatable, sound], bonuses: [{per: echoes, most: 8}]}
  Egg Bomb: {reduced_accuracy: 2, keywords: [ranged]}
  Encore:
    priority: 3
    requires: target_acted
    by_hand: "For 4 rounds, hold the foe to the actions that it took this round, in the same order."
  Entrainment: {effects: [{do: give_ability}]}
  Explosion: {keywords: [lethal, sacrifice]}
  Extreme Speed: {priority: 2}
  Facade: {bonuses: [{per: ailing, dice: 3}]}
  Flash: {effects: [{do: change, what: accuracy, amount: -1}]}
  Follow Me: {priority: 5, effects: [{do: mark, what: spotlit, rounds: 1}]}
  Frustration: {bonuses: [{per: missing_happiness, most: 5}]}
  Giga Impact: {reduced_accuracy: 1, keywords: [lethal, recharge]}
  Growl (Cute): {keywords: [sound], effects: [{do: change, what: strength, amount: -1}]}
  Growl (Tough): {keywords: [sound], effects: [{do: change, what: strength, amount: -1}]}
  Guillotine: {reduced_accuracy: 5, set_damage: 1, set_damage_plus: target_hp}
  Head Charge: {keywords: [recoil]}
  Heal Bell: {target: user, keywords: [sound], effects: [{do: cure_all, to: party}]}
  Hidden Power:
    accuracy: insight + channel
    damage: special
    by_hand: "This roll had no Power and was Normal. Choose this Pokémon's Power and type, and correct the damage."
  Horn Drill: {reduced_accuracy: 5, set_damage: 1, set_damage_plus: target_hp}
  Hyper Voice: {keywords: [sound]}
  Judgment:
    keywords: [ignores_abilities, ignores_defense, ignores_immunity, ignores_screens, pierces_shields, unclashable]
    by_hand: "This roll had no Power and was Normal. The user names the type; you set the Power and any added effect."
  Last Resort: {requires: used_the_rest}
  Lovely Kiss: {accuracy: missing_beauty + allure, effects: [{do: inflict, what: sleep}]}
  Mega Kick: {reduced_accuracy: 2}
  Mega Punch: {reduced_accuracy: 1}
  Metronome:
    keywords: [rolled_power]
    by_hand: "This roll was Normal. Choose the type, and correct the damage for it."
  Milk Drink: {will_cost: 1, effects: [{do: heal, amount: 3}]}
  Mimic: {requires: target_has_moved, effects: [{do: keep_move}]}
  Mind Reader: {by_hand: Give 2 successes to the user's next accuracy or Evade roll against this foe.}
  Morning Sun: {will_cost: 1, effects: [{do: sun_heal}], by_hand: 'At night, or under a roof, this heals only 1 HP.'}
  Multi-Attack: {keywords: [own_type]}
  Nature Power: {by_hand: 'This roll was Normal. Choose the type from the surroundings, and correct the damage for it.'}
  Noble Roar: {effects: [{do: change, what: [strength, special], amount: -1}]}
  Pain Split: {effects: [{do: pass_pain}]}
  Perish Song:
    keywords: [sound]
    effects:
      - {do: mark, what: perishing, rounds: 3, when: not target_marked perishing}
      - {do: mark, what: perishing, rounds: 3, to: user, when: not marked perishing}
  Present:
    category: support
    reduced_accuracy: 1
    by_hand: "Roll a die: on 1 to 3 the target takes 2 set damage, and on 4 to 6 it regains 2 HP."
  Recycle: {uses: 5, requires: can_recycle, effects: [{do: restore_item}]}
  Reflect Type: {target: foe, keywords: [never_fail, pierces_shields], effects: [{do: copy_types, stays: true}]}
  Relic Song:
    keywords: [sound]
    effects: [{do: inflict, what: sleep, chance: 1}]
    by_hand: "The user may take its other form."
    by_hand_when: species Meloetta
  Return: {bonuses: [{per: happiness, most: 5}]}
  Revelation Dance: {keywords: [own_type]}
  Rock Climb: {reduced_accuracy: 2, effects: [{do: inflict, what: confused, chance: 2}]}
  Secret Power: {by_hand: 'Choose the added effect from the surroundings, as the rulebook''s table has it.'}
  Sharpen: {effects: [{do: change, what: strength, amount: 1}]}
  Shell Smash:
    effects:
      - {do: change, what: [strength, special, dexterity], amount: 2}
      - {do: change, what: [defense, special_defense], amount: -2}
  Simple Beam: {accuracy: insight, effects: [{do: set_ability, what: Simple}]}
  Sketch: {requires: target_has_moved, effects: [{do: keep_move}]}
  Skull Bash: {keywords: [charge], effects: [{do: change, what: defense, amount: 1, at: charge}]}
  Slack Off: {will_cost: 1, effects: [{do: heal, amount: 3}]}
  Smelling Salts: {bonuses: [{per: target_has paralysis, dice: 2}], effects: [{do: cure, what: paralysis}]}
  Soft Boiled: {will_cost: 1, effects: [{do: heal, amount: 3}]}
  Spike Cannon: {hits: 5, keywords: [ranged]}
  Splash: {no_battle_effect: true}
  Spotlight: {priority: 3, effects: [{do: mark, what: spotlit, rounds: 1}]}
  Strength: {}
  Stuff Cheeks: {requires: has_berry, effects: [{do: eat_berry}, {do: change, what: defense, amount: 2}]}
  Super Fang:
    reduced_accuracy: 1
    keywords: [ignores_defense]
    requires: target_half_of_hp
    bonuses: [{per: target_half_of_hp, most: 10}]
  Tail Slap: {target: foe, reduced_accuracy: 1, hits: 5}
  Tearful Look: {effects: [{do: change, what: [strength, special], amount: -1}]}
  Teatime: {effects: [{do: spend_item, when: target_has_berry}]}
  Techno Blast:
    keywords: [lethal]
    variants:
      - {when: species Genesect and holding Burn Drive, type: Fire}
      - {when: species Genesect and holding Chill Drive, type: Ice}
      - {when: species Genesect and holding Douse Drive, type: Water}
      - {when: species Genesect and holding Shock Drive, type: Electric}
  Teeter Dance: {effects: [{do: inflict, what: confused}]}
  Tickle: {effects: [{do: change, what: [strength, defense], amount: -1}]}
  Transform: {target: foe, keywords: [never_fail, pierces_shields], effects: [{do: transform}]}
  Tri Attack:
    effects:
      - {do: inflict, what: paralysis, chance: 2}
      - {do: inflict, what: burn1, chance: 2}
      - {do: inflict, what: frozen, chance: 2}
  Trump Card: {bonuses: [{per: will_half_spent and will}, {per: not will, dice: 8}]}
  Uproar:
    keywords: [sound]
    effects: [{do: field, what: uproar, rounds: 1, to: user}, {do: cure, what: sleep, to: everyone}]
  Veevee Volley: {requires: unevolved, bonuses: [{per: happiness, most: 5}]}
  Vice Grip: {}
  Weather Ball:
    bonuses: [{per: weather sun/harsh_sun/rain/typhoon/hail/sandstorm/strong_winds, dice: 2}]
    variants:
      - {when: weather sun/harsh_sun, type: Fire}
      - {when: weather rain/typhoon, type: Water}
      - {when: weather hail, type: Ice}
      - {when: weather sandstorm, type: Rock}
      - {when: weather strong_winds, type: Flying}
  Wish: {will_cost: 1, effects: [{do: mark, what: wishing}]}
  Wring Out: {bonuses: [{per: target_missing_hp, dice: -1, most: 4}]}
