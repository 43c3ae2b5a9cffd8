# The starter Pokédex's moves, by type. docs/vocabulary.md explains the keys.
moves:
  # Bug
  Bug Bite: {type: Bug, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: eat_berry}], text: Eats the foe's berry.}
  Fury Cutter: {type: Bug, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength, hits: 5,
    text: "Strikes up to five times, an action each."}
  Leech Life: {type: Bug, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    keywords: [drain], text: Heals the user by half of what the foe loses.}
  Signal Beam: {type: Bug, category: special, power: 3, accuracy: special + channel, damage: special,
    effects: [{do: inflict, what: confused, chance: 1}], text: May confuse the foe (1 chance die).}
  String Shot: {type: Bug, category: support, target: all_foes, accuracy: insight + nature,
    effects: [{do: change, what: dexterity, amount: -1}], text: Each foe loses 1 Dexterity.}
  U-Turn: {type: Bug, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    keywords: [switcher], effects: [{do: switch_out, to: user}],
    text: "The user then leaves, and its replacement can act at once."}

  # Dark
  Assurance: {type: Dark, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: hurt_by_target, dice: 2}],
    text: "Gains 2 dice if this foe's move cost the user HP earlier in the round.",
    by_hand: "A Clash was fought this round. If these two hurt each other in it, that counts as damage for this move.",
    by_hand_when: either_clashed}
  Beat Up: {type: Dark, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    text: "Allies may join in for extra dice.",
    by_hand: "Allies may join in, three at most, at one action each: roll 2 more damage dice for each.",
    by_hand_when: allies_in_reach}
  Bite: {type: Dark, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: flinch, chance: 3}], text: May make the foe flinch (3 chance dice).}
  Crunch: {type: Dark, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength, keywords: [lethal],
    effects: [{do: change, what: defense, amount: -1, chance: 1}], text: May cost the foe 1 Defense (1 chance die).}
  Dark Pulse: {type: Dark, category: special, target: random_foe, power: 3, accuracy: insight + channel,
    damage: special, effects: [{do: inflict, what: flinch, chance: 2}],
    text: "Hits a foe drawn by lot, and may make it flinch (2 chance dice)."}
  Embargo: {type: Dark, category: support, accuracy: tough + intimidate,
    effects: [{do: mark, what: embargoed}], text: Cuts the foe off from items.}
  Feint Attack: {type: Dark, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    keywords: [never_fail], text: Cannot be Evaded.}
  Fling: {type: Dark, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength, keywords: [ranged],
    text: "Throws the user's item for extra dice.",
    by_hand: "The user loses its held item; roll 0 to 4 more damage dice for it, as you judge its heft.",
    by_hand_when: has_item}
  Foul Play: {type: Dark, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    keywords: [foe_attribute], text: Rolls damage with the foe's own Strength.}
  Hone Claws: {type: Dark, category: support, target: user, accuracy: insight + nature,
    effects: [{do: change, what: strength, amount: 1}, {do: change, what: accuracy, amount: 1}],
    text: The user gains 1 Strength and 1 accuracy.}
  Knock Off: {type: Dark, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: remove_item}], text: Knocks the foe's item away.}
  Payback: {type: Dark, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: hurt_by_target, dice: 2}],
    text: "Gains 2 dice if this foe's move cost the user HP earlier in the round.",
    by_hand: "A Clash was fought this round. If these two hurt each other in it, that counts as damage for this move.",
    by_hand_when: either_clashed}
  Pursuit: {type: Dark, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    text: "Catches a foe as it leaves.",
    by_hand: "If the foe was about to leave, this strikes out of turn, before it goes; roll 2 more damage dice.",
    by_hand_when: can_pursue}
  Sucker Punch: {type: Dark, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength, priority: 1,
    requires: target_attacked, text: "Strikes out of turn, but only in answer to an attack."}
  Taunt: {type: Dark, category: support, accuracy: tough + intimidate, effects: [{do: mark, what: taunted, rounds: 4}],
    text: For 4 rounds the foe may only attack or Evade.}
  Torment: {type: Dark, category: support, accuracy: tough + intimidate,
    effects: [{do: mark, what: tormented, rounds: 4}],
    text: For 4 rounds the foe may not repeat a move from the round before.}

  # Dragon
  Dragon Breath: {type: Dragon, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: paralysis, chance: 3}], text: May paralyse the foe (3 chance dice).}
  Dragon Claw: {type: Dragon, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength}
  Dragon Dance: {type: Dragon, category: support, target: user, accuracy: tough + perform,
    effects: [{do: change, what: strength, amount: 1}, {do: change, what: dexterity, amount: 1}],
    text: The user gains 1 Strength and 1 Dexterity.}
  Dragon Rage: {type: Dragon, category: special, accuracy: dexterity + channel, set_damage: 2,
    text: Deals a flat 2 damage.}
  Dragon Rush: {type: Dragon, category: physical, power: 4, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 2, effects: [{do: inflict, what: flinch, chance: 2}],
    text: May make the foe flinch (2 chance dice).}
  Dragon Tail: {type: Dragon, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, priority: -1, keywords: [switcher], effects: [{do: switch_out}],
    text: "Strikes as the round ends, and drives the foe out.",
    by_hand: "Nobody can take its place here. If the target is driven off, move it or remove it.",
    by_hand_when: on_map}
  Dual Chop: {type: Dragon, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, hits: 2, text: "Strikes once or twice, an action each."}
  Twister: {type: Dragon, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: flinch, chance: 2}], text: May make the foe flinch (2 chance dice).}

  # Electric
  Charge: {type: Electric, category: support, target: user, accuracy: insight + nature,
    effects: [{do: mark, what: charged, amount: 2}], text: The user's next Electric attack gains 2 damage dice.}
  Electric Terrain: {type: Electric, category: support, target: battlefield, accuracy: insight + nature,
    effects: [{do: weather, what: electric_terrain}],
    text: "For 4 rounds, Electric moves gain a die and nobody on the ground sleeps."}
  Electro Ball: {type: Electric, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    bonuses: [{per: dexterity_lead, most: 4}],
    text: "Gains a die for each point of Dexterity over the foe's, 4 at most."}
  Electroweb: {type: Electric, category: special, target: all_foes, power: 2, accuracy: dexterity + channel,
    damage: special, effects: [{do: change, what: dexterity, amount: -1}], text: Each foe loses 1 Dexterity.}
  Magnet Rise: {type: Electric, category: support, target: user, accuracy: insight + nature,
    effects: [{do: mark, what: floating, rounds: 4}], text: Ground moves cannot touch the user for 4 rounds.}
  Nuzzle: {type: Electric, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: paralysis}], text: Paralyses the foe.}
  Spark: {type: Electric, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: paralysis, chance: 3}], text: May paralyse the foe (3 chance dice).}
  Thunder: {type: Electric, category: special, power: 5, accuracy: special + channel, damage: special,
    reduced_accuracy: 2, keywords: [lethal, sure_in_rain, worse_in_sun],
    effects: [{do: inflict, what: paralysis, chance: 3}],
    text: "May paralyse the foe (3 chance dice); fully accurate in rain, and less so in sun."}
  Thunder Fang: {type: Electric, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: flinch, chance: 2}, {do: inflict, what: paralysis, chance: 2}],
    text: "May make the foe flinch, and may paralyse it (2 chance dice each)."}
  Thunder Shock: {type: Electric, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: paralysis, chance: 1}], text: May paralyse the foe (1 chance die).}
  Thunder Wave: {type: Electric, category: support, accuracy: insight + nature, reduced_accuracy: 1,
    effects: [{do: inflict, what: paralysis}], text: Paralyses the foe.}
  Thunderbolt: {type: Electric, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: paralysis, chance: 1}], text: May paralyse the foe (1 chance die).}

  # Fairy
  Baby-Doll Eyes: {type: Fairy, category: support, accuracy: cute + allure, priority: 1,
    effects: [{do: change, what: strength, amount: -1}], text: "May act out of turn, and costs the foe 1 Strength."}
  Charm: {type: Fairy, category: support, accuracy: cute + allure, effects: [{do: change, what: strength, amount: -2}],
    text: The foe loses 2 Strength.}
  Disarming Voice: {type: Fairy, category: special, target: all_foes, power: 2, accuracy: insight + perform,
    damage: special, keywords: [never_fail, sound], text: Cannot be Evaded.}
  Draining Kiss: {type: Fairy, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    keywords: [drain], text: Heals the user by half of what the foe loses.}
  Misty Terrain: {type: Fairy, category: support, target: battlefield, accuracy: insight + nature,
    effects: [{do: weather, what: misty_terrain}],
    text: "For 4 rounds, the grounded catch no ailments and Dragon moves have no Power."}
  Moonlight: {type: Fairy, category: support, target: user, accuracy: insight + nature, will_cost: 1,
    effects: [{do: sun_heal}], text: "Heals the user by 3 HP: 5 in sun, 1 in rain, sand or hail.",
    by_hand: "If it is night, this heals 5 HP."}
  Play Rough: {type: Fairy, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, effects: [{do: change, what: strength, amount: -1, chance: 1}],
    text: May cost the foe 1 Strength (1 chance die).}

  # Fighting
  Aura Sphere: {type: Fighting, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    keywords: [never_fail], text: Cannot be Evaded.}
  Counter: {type: Fighting, category: physical, accuracy: insight + brawl, keywords: [ignores_defense],
    requires: physical_blow, bonuses: [{per: physical_blow}],
    text: "Returns a Physical blow from this round with 2 more dice, past Defense."}
  Detect: {type: Fighting, category: support, target: user, accuracy: insight + alert, priority: 5, keywords: [shield],
    effects: [{do: mark, what: protected, rounds: 1}],
    text: "The next move on the user deals 3 less, with no set damage or Support effect."}
  Double Kick: {type: Fighting, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength, hits: 2,
    text: "Strikes once or twice, an action each."}
  Force Palm: {type: Fighting, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: paralysis, chance: 3}], text: May paralyse the foe (3 chance dice).}
  Karate Chop: {type: Fighting, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    keywords: [high_critical], text: A critical takes one success fewer.}
  Low Kick: {type: Fighting, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: target_weight, most: 4}], text: "Gains a die for each 50 kg that the foe weighs, 4 at most."}
  Low Sweep: {type: Fighting, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: change, what: dexterity, amount: -2}], text: The foe loses 2 Dexterity.}
  Power-Up Punch: {type: Fighting, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: change, what: strength, amount: 1, to: user}], text: The user gains 1 Strength.}
  Quick Guard: {type: Fighting, category: support, target: allies, accuracy: dexterity + athletic, priority: 3,
    keywords: [shield], effects: [{do: mark, what: quick_guard, rounds: 1}],
    text: "This round, Priority attacks on the user's side lose 3 dice and foes' Support moves fail."}
  Revenge: {type: Fighting, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: times_hurt, dice: 2, most: 2}], text: Gains 2 dice once the user has lost HP this round.}
  Reversal: {type: Fighting, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: missing_hp, most: 5}], text: "Gains a die for each HP that the user has lost, 5 at most."}
  Seismic Toss: {type: Fighting, category: physical, accuracy: strength + athletic, keywords: [ignores_defense],
    bonuses: [{per: rank, most: 5}], text: "Rolls a die for each rank of the user's, 5 at most, past defenses."}
  Submission: {type: Fighting, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 2, keywords: [recoil], text: The user risks recoil.}
  Vacuum Wave: {type: Fighting, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    priority: 1, text: May strike out of turn.}
  Vital Throw: {type: Fighting, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    priority: -1, keywords: [never_fail], text: "Strikes as the round ends, and cannot be Evaded."}
  Wake-Up Slap: {type: Fighting, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: target_asleep, dice: 2}], effects: [{do: cure, what: sleep}],
    text: "Gains 2 dice against a sleeper, and wakes it."}

  # Fire
  Ember: {type: Fire, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: burn1, chance: 1}], text: May burn the foe (1 chance die).}
  Fire Fang: {type: Fire, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, effects: [{do: inflict, what: flinch, chance: 2}, {do: inflict, what: burn1, chance: 2}],
    text: "May make the foe flinch, and may burn it (2 chance dice each)."}
  Fire Spin: {type: Fire, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    reduced_accuracy: 2,
    effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 2, rounds: 4}],
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends."}
  Flame Burst: {type: Fire, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: splash, amount: 1, to: user}], text: Also rolls 1 damage die against each of two other foes.}
  Flame Charge: {type: Fire, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: change, what: dexterity, amount: 1, to: user}], text: The user gains 1 Dexterity.}
  Flame Wheel: {type: Fire, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: burn1, chance: 1}], text: May burn the foe (1 chance die).}
  Flamethrower: {type: Fire, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: burn2, chance: 1}], text: May give the foe Burn 2 (1 chance die).}
  Lava Plume: {type: Fire, category: special, target: area, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: burn1, chance: 3}], text: May burn everyone it hits (3 chance dice).}
  Sunny Day: {type: Fire, category: support, target: battlefield, accuracy: special + nature,
    effects: [{do: weather, what: sun}], text: Brings out the sun for 4 rounds.}
  Will-O-Wisp: {type: Fire, category: support, accuracy: dexterity + channel, reduced_accuracy: 2,
    effects: [{do: inflict, what: burn1}], text: Burns the foe.}

  # Flying
  Air Cutter: {type: Flying, category: special, target: all_foes, power: 2, accuracy: dexterity + channel,
    damage: special, keywords: [high_critical], text: A critical takes one success fewer.}
  Air Slash: {type: Flying, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: flinch, chance: 3}], text: May make the foe flinch (3 chance dice).}
  Feather Dance: {type: Flying, category: support, accuracy: beauty + perform,
    effects: [{do: change, what: strength, amount: -2}], text: The foe loses 2 Strength.}
  Fly: {type: Flying, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength, keywords: [charge],
    hidden_but_from: [Hurricane, Thunder],
    text: "Spends an action in the sky, where few moves reach it, then strikes."}
  Gust: {type: Flying, category: special, power: 2, accuracy: dexterity + channel, damage: special}
  Hurricane: {type: Flying, category: special, power: 5, accuracy: special + channel, damage: special,
    reduced_accuracy: 2, keywords: [lethal, sure_in_rain], effects: [{do: inflict, what: confused, chance: 3}],
    text: "May confuse the foe (3 chance dice), and is fully accurate in rain."}
  Mirror Move: {type: Flying, category: support, accuracy: will + channel, keywords: [copies_attack],
    requires: target_has_moved, text: "Becomes the foe's last move, if that was an attack.",
    by_hand: "A Charge or Rampage move, or a maneuver, is not copied, and only one hit of a chain is. Play the rest. If
      the foe's last move was no attack, copy its latest attack."}
  Peck: {type: Flying, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength}
  Pluck: {type: Flying, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: eat_berry}], text: Eats the foe's berry.}
  Wing Attack: {type: Flying, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength}

  # Ghost
  Astonish: {type: Ghost, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: flinch, chance: 3}], text: May make the foe flinch (3 chance dice).}
  Confuse Ray: {type: Ghost, category: support, accuracy: insight + nature, effects: [{do: inflict, what: confused}],
    text: Confuses the foe.}
  Curse: {type: Ghost, category: support, accuracy: will + channel,
    effects: [{do: risk_half_hp, to: user}, {do: mark, what: cursed, stays: true}],
    text: "The user rolls half its HP against itself, and the foe's rolls lose a success."}
  Curse (Non-Ghost User): {type: Ghost, category: support, target: user, accuracy: will + channel,
    effects: [{do: change, what: strength, amount: 1}, {do: change, what: defense, amount: 1},
      {do: change, what: dexterity, amount: -1}], text: The user trades 1 Dexterity for 1 Strength and 1 Defense.}
  Hex: {type: Ghost, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    bonuses: [{per: target_ailing, dice: 2}], text: Gains 2 dice against a foe with an ailment.}
  Lick: {type: Ghost, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: paralysis, chance: 3}], text: May paralyse the foe (3 chance dice).}
  Night Shade: {type: Ghost, category: special, accuracy: insight + channel, keywords: [ignores_defense],
    bonuses: [{per: rank, most: 5}], text: "Rolls a die for each rank of the user's, 5 at most, past defenses."}
  Shadow Ball: {type: Ghost, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: special_defense, amount: -1, chance: 1}],
    text: May cost the foe 1 Special Defense (1 chance die).}
  Shadow Punch: {type: Ghost, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    keywords: [never_fail], text: Cannot be Evaded.}
  Spite: {type: Ghost, category: support, accuracy: will + intimidate, effects: [{do: drain_will}],
    text: "The foe drops to 1 Will, and loses what its Will had bought."}

  # Grass
  Absorb: {type: Grass, category: special, power: 1, accuracy: dexterity + channel, damage: special, keywords: [drain],
    text: Heals the user by half of what the foe loses.}
  Cotton Spore: {type: Grass, category: support, accuracy: insight + channel,
    effects: [{do: change, what: dexterity, amount: -2}], text: The foe loses 2 Dexterity.}
  Grassy Terrain: {type: Grass, category: support, target: battlefield, accuracy: special + nature, will_cost: 1,
    effects: [{do: weather, what: grassy_terrain}],
    text: "For 4 rounds, Grass moves gain a die and the user's grounded side heals 1 a round."}
  Leafage: {type: Grass, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    keywords: [ranged]}
  Leech Seed: {type: Grass, category: support, accuracy: special + nature, reduced_accuracy: 1, will_cost: 1,
    requires: target_not_grass, effects: [{do: mark, what: seeded, amount: 1}],
    text: "Each round, a damage die saps the foe to heal the user; Grass types are safe."}
  Magical Leaf: {type: Grass, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    keywords: [never_fail], text: Cannot be Evaded.}
  Mega Drain: {type: Grass, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    keywords: [drain], text: Heals the user by half of what the foe loses.}
  Razor Leaf: {type: Grass, category: physical, target: all_foes, power: 2, accuracy: dexterity + brawl,
    damage: strength, keywords: [high_critical, ranged], text: A critical takes one success fewer.}
  Sleep Powder: {type: Grass, category: support, accuracy: special + nature, reduced_accuracy: 2,
    effects: [{do: inflict, what: sleep}], text: The foe falls asleep.}
  Solar Beam: {type: Grass, category: special, power: 5, accuracy: special + channel, damage: special,
    keywords: [charge, solar], text: "Charges for one action: none in sun, two in rain, sand or hail."}
  Stun Spore: {type: Grass, category: support, accuracy: special + nature, reduced_accuracy: 2,
    effects: [{do: inflict, what: paralysis}], text: Paralyses the foe.}
  Synthesis: {type: Grass, category: support, target: user, accuracy: special + nature, will_cost: 1,
    effects: [{do: sun_heal}], text: "Heals the user by 3 HP: 5 in sun, 1 in rain, sand or hail."}
  Vine Whip: {type: Grass, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength}

  # Ground
  Bone Club: {type: Ground, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 2, effects: [{do: inflict, what: flinch, chance: 2}],
    text: May make the foe flinch (2 chance dice).}
  Bone Rush: {type: Ground, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, hits: 5, text: "Strikes up to five times, an action each."}
  Bonemerang: {type: Ground, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, hits: 2, keywords: [ranged], text: "Strikes once or twice, an action each."}
  Bulldoze: {type: Ground, category: physical, target: area, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: change, what: dexterity, amount: -1}], text: Everyone it hits loses 1 Dexterity.}
  Dig: {type: Ground, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength, keywords: [charge],
    hidden_but_from: [Earthquake, Magnitude, Bulldoze],
    text: "Spends an action underground, where few moves reach it, then strikes."}
  Drill Run: {type: Ground, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    keywords: [high_critical], text: A critical takes one success fewer.}
  Earth Power: {type: Ground, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: special_defense, amount: -1, chance: 1}],
    text: May cost the foe 1 Special Defense (1 chance die).}
  Earthquake: {type: Ground, category: physical, target: area, power: 4, accuracy: dexterity + brawl, damage: strength,
    keywords: [ranged], text: "Hits everyone in reach, allies too."}
  Magnitude: {type: Ground, category: physical, target: area, accuracy: dexterity + brawl, damage: strength,
    keywords: [ranged, rolled_power], text: "Hits allies too, with the face of one die as its Power."}
  Mud Bomb: {type: Ground, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    reduced_accuracy: 2, effects: [{do: change, what: accuracy, amount: -1, chance: 3}],
    text: May cost the foe 1 accuracy (3 chance dice).}
  Mud Slap: {type: Ground, category: special, power: 1, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: accuracy, amount: -1}], text: The foe loses 1 accuracy.}
  Mud Sport: {type: Ground, category: support, target: battlefield, accuracy: special + nature,
    effects: [{do: sap, what: Electric}], text: Electric moves have no Power for 4 rounds.}
  Sand Attack: {type: Ground, category: support, accuracy: dexterity + channel,
    effects: [{do: change, what: accuracy, amount: -1}], text: The foe loses 1 accuracy.}
  Sand Tomb: {type: Ground, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 2, keywords: [ranged],
    effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 2, rounds: 4}],
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends."}

  # Ice
  Frost Breath: {type: Ice, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    reduced_accuracy: 1, keywords: [always_critical], text: Every hit is a critical.}
  Hail: {type: Ice, category: support, target: battlefield, accuracy: special + nature,
    effects: [{do: weather, what: hail}], text: Brings hail for 4 rounds.}
  Haze: {type: Ice, category: support, target: battlefield, accuracy: special + nature, effects: [{do: reset_changes}],
    text: Wipes everyone's stat changes.}
  Ice Beam: {type: Ice, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: frozen, chance: 1}], text: May freeze the foe (1 chance die).}
  Ice Fang: {type: Ice, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, effects: [{do: inflict, what: flinch, chance: 2}, {do: inflict, what: frozen, chance: 2}],
    text: "May make the foe flinch, and may freeze it (2 chance dice each)."}
  Ice Shard: {type: Ice, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength, priority: 1,
    keywords: [ranged], text: May strike out of turn.}
  Icy Wind: {type: Ice, category: special, target: all_foes, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: dexterity, amount: -1}], text: Each foe loses 1 Dexterity.}
  Mist: {type: Ice, category: support, target: allies, accuracy: special + nature, effects: [{do: screen, what: mist}],
    text: "For 4 rounds, no stat falls on the user's side."}
  Powder Snow: {type: Ice, category: special, target: all_foes, power: 2, accuracy: dexterity + channel,
    damage: special, effects: [{do: inflict, what: frozen, chance: 1}], text: May freeze each foe (1 chance die).}

  # Normal
  Attract: {type: Normal, category: support, accuracy: beauty + allure, effects: [{do: inflict, what: love}],
    text: A foe of the other gender falls in love with the user.}
  Bide: {type: Normal, category: physical, accuracy: dexterity + brawl, damage: strength,
    requires: not marked biding, bonuses: [{per: bided, dice: 2}], effects: [{do: unmark, what: bided, to: user}],
    variants: [{when: not bided, category: support, target: user, effects: [{do: mark, what: biding}]}],
    text: "Waits out two hits; used again, it pays them back double."}
  Bind: {type: Normal, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 2,
    effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 2, rounds: 4}],
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends."}
  Block: {type: Normal, category: support, accuracy: dexterity + brawl, effects: [{do: inflict, what: blocked}],
    text: The foe cannot leave while the user stays in reach.}
  Body Slam: {type: Normal, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: paralysis, chance: 3}], text: May paralyse the foe (3 chance dice).}
  Captivate: {type: Normal, category: support, target: all_foes, accuracy: beauty + allure,
    effects: [{do: change, what: special, amount: -2, when: opposite_gender}],
    text: Each foe of the other gender loses 2 Special.}
  Chip Away: {type: Normal, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    keywords: [ignores_changes], text: "Takes no notice of changes to Defense, or of extra Evades."}
  Copycat: {type: Normal, category: support, keywords: [copies_move], requires: target_has_moved,
    text: "Becomes whatever move the foe used last.",
    by_hand: "A Charge or Rampage move, or a maneuver, is not copied, and only one hit of a chain is. Play the rest."}
  Covet: {type: Normal, category: physical, power: 2, accuracy: clever + stealth, damage: strength,
    effects: [{do: steal_item}], text: An empty-handed user takes the foe's item.}
  Defense Curl: {type: Normal, category: support, target: user, accuracy: vitality + brawl,
    effects: [{do: change, what: defense, amount: 1}], text: The user gains 1 Defense.}
  Disable: {type: Normal, category: support, accuracy: insight + channel, requires: target_has_moved,
    effects: [{do: inflict, what: disabled, rounds: 4}], text: Bars the foe's latest move for 4 rounds.}
  Double Hit: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, hits: 2, text: "Strikes once or twice, an action each."}
  Double Slap: {type: Normal, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 2, hits: 5, text: "Strikes up to five times, an action each."}
  Double Team: {type: Normal, category: support, target: user, accuracy: dexterity + evasion,
    effects: [{do: mark, what: nimble}], text: Lets the user Evade five times a round.}
  Endeavor: {type: Normal, category: physical, accuracy: will + channel, keywords: [ignores_defense, spares_at_own_hp],
    bonuses: [{per: missing_hp, most: 10}],
    text: "Rolls a die for each HP lost (10 at most) past Defense, but only down to the user's own HP."}
  Endure: {type: Normal, category: support, target: user, accuracy: will + channel, priority: 5, keywords: [shield],
    effects: [{do: mark, what: enduring, rounds: 1}], text: Attacks leave the user at least 1 HP until the round ends.}
  Fake Out: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength, priority: 1,
    requires: just_out, effects: [{do: inflict, what: flinch}],
    text: "Strikes out of turn for a sure flinch, but only in the user's first round."}
  False Swipe: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    keywords: [spares], text: Always leaves the foe at least 1 HP.}
  Feint: {type: Normal, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength, priority: 2,
    keywords: [pierces_shields], text: "May strike out of turn, and goes through Shields."}
  Flail: {type: Normal, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: missing_hp, most: 5}], text: "Gains a die for each HP that the user has lost, 5 at most."}
  Focus Energy: {type: Normal, category: support, target: user, accuracy: insight + channel,
    effects: [{do: mark, what: focused}], text: The user's criticals take one success fewer while it stays out.}
  Foresight: {type: Normal, category: support, accuracy: insight + alert, effects: [{do: mark, what: exposed}],
    text: The user's moves get past this foe's Evades and its Ghost or Normal immunity.}
  Fury Attack: {type: Normal, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, hits: 5, text: "Strikes up to five times, an action each."}
  Fury Swipes: {type: Normal, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, hits: 5, text: "Strikes up to five times, an action each."}
  Glare: {type: Normal, category: support, accuracy: tough + intimidate, reduced_accuracy: 1,
    effects: [{do: inflict, what: paralysis}], text: Paralyses the foe.}
  Growl: {type: Normal, category: support, target: all_foes, accuracy: tough/cute + perform, keywords: [sound],
    effects: [{do: change, what: strength, amount: -1}], text: Each foe loses 1 Strength.}
  Growth: {type: Normal, category: support, target: user, accuracy: special + nature,
    effects: [{do: change, what: strength, amount: 1}, {do: change, what: special, amount: 1}],
    text: The user gains 1 Strength and 1 Special.}
  Harden: {type: Normal, category: support, target: user, accuracy: vitality + nature,
    effects: [{do: change, what: defense, amount: 1}], text: The user gains 1 Defense.}
  Headbutt: {type: Normal, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: flinch, chance: 3}], text: May make the foe flinch (3 chance dice).}
  Helping Hand: {type: Normal, category: support, target: ally, accuracy: dexterity + perform, priority: 5,
    effects: [{do: mark, what: [spurred, cheered], amount: 2}],
    text: "An ally's next accuracy roll gains 2 dice, and so does its next damage roll."}
  Horn Attack: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength}
  Howl: {type: Normal, category: support, target: user, accuracy: cool + intimidate,
    effects: [{do: change, what: strength, amount: 1}], text: The user gains 1 Strength.}
  Hyper Beam: {type: Normal, category: special, power: 6, accuracy: special + channel, damage: special,
    reduced_accuracy: 1, keywords: [lethal, recharge],
    text: "After a hit, the user's first action next round is lost."}
  Hyper Fang: {type: Normal, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: flinch, chance: 1}], text: May make the foe flinch (1 chance die).}
  Laser Focus: {type: Normal, category: support, target: user, accuracy: insight + alert,
    effects: [{do: mark, what: sure_critical}], text: The user's next hit is a critical.}
  Leer: {type: Normal, category: support, target: all_foes, accuracy: tough + intimidate,
    effects: [{do: change, what: defense, amount: -1}], text: Each foe loses 1 Defense.}
  Lock-On: {type: Normal, category: support, target: user, accuracy: insight + alert,
    effects: [{do: mark, what: locked_on, amount: 2}],
    text: The user's next attack starts with 2 sure accuracy successes.}
  Lucky Chant: {type: Normal, category: support, target: allies, accuracy: special + perform,
    effects: [{do: mark, what: lucky, stays: true}],
    text: "The user's side rerolls one failed die a roll, and takes no criticals."}
  Me First: {type: Normal, category: support, accuracy: dexterity + brawl, priority: 1,
    text: "Steals the attack that the foe is about to make.",
    by_hand: "Ask which move the foe means to use next; if it is an attack, play it as the user's."}
  Mean Look: {type: Normal, category: support, accuracy: tough + intimidate, effects: [{do: inflict, what: blocked}],
    text: The foe cannot leave while the user stays in reach.}
  Minimize: {type: Normal, category: support, target: user, accuracy: special + channel,
    effects: [{do: mark, what: nimble}], text: Lets the user Evade five times a round.}
  Natural Gift: {type: Normal, category: physical, power: 3, accuracy: dexterity + channel, damage: strength,
    keywords: [ranged], requires: has_berry, text: "Spends the user's berry on an attack.",
    by_hand: The user gives up its berry; the rulebook says what each berry makes of the move.}
  Odor Sleuth: {type: Normal, category: support, accuracy: insight + alert, effects: [{do: mark, what: exposed}],
    text: The user's moves get past this foe's Evades and its Ghost or Normal immunity.}
  Pay Day: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    keywords: [ranged]}
  Play Nice: {type: Normal, category: support, accuracy: cute + allure,
    effects: [{do: change, what: strength, amount: -1}], text: The foe loses 1 Strength.}
  Pound: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength}
  Protect: {type: Normal, category: support, target: user, accuracy: will + channel, priority: 5, keywords: [shield],
    effects: [{do: mark, what: protected, rounds: 1}],
    text: "The next move on the user deals 3 less, with no set damage or Support effect."}
  Psych Up: {type: Normal, category: support, accuracy: insight + channel, effects: [{do: copy_changes}],
    text: "The user takes on the foe's stat changes.",
    by_hand: "If the user leaves and comes back, give it these changes again."}
  Quick Attack: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    priority: 1, text: May strike out of turn.}
  Rage: {type: Normal, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: mark, what: raging, to: user}],
    text: "From now on, each blow taken gives the user 1 Strength, up to 3."}
  Rapid Spin: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: clear_hazards, to: user}, {do: change, what: dexterity, amount: 1, to: user}],
    text: "The user's side sheds hazards and Leech Seed, and the user gains 1 Dexterity."}
  Razor Wind: {type: Normal, category: special, target: all_foes, power: 3, accuracy: dexterity + channel,
    damage: special, keywords: [charge, high_critical],
    text: Charges for an action; a critical takes one success fewer.}
  Recover: {type: Normal, category: support, target: user, accuracy: special + nature, will_cost: 1,
    effects: [{do: heal, amount: 3}], text: Heals the user by 3 HP.}
  Refresh: {type: Normal, category: support, target: user, accuracy: will + channel,
    effects: [{do: cure, what: poison}, {do: cure, what: burn1}, {do: cure, what: paralysis}],
    text: "Rids the user of poison, burns and paralysis."}
  Retaliate: {type: Normal, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: ally_fell, dice: 3}], effects: [{do: avenge, to: user}],
    text: "Gains 3 dice, once, for an ally that fainted this round or last.",
    by_hand: "Each ally that fainted gives the dice once, and the user's own faint gives none. Add or take back dice
      if several fainted, or the user did.", by_hand_when: fallen_allies or on_map}
  Roar: {type: Normal, category: support, accuracy: tough + intimidate, priority: -6, keywords: [switcher],
    effects: [{do: switch_out}], text: "Drives the foe out as the round ends, if another can take its place.",
    by_hand: "Nobody can take its place here. If the target is driven off, move it or remove it.",
    by_hand_when: on_map}
  Round: {type: Normal, category: special, power: 2, accuracy: special + perform, damage: special,
    text: "Grows louder when an ally sings along.",
    by_hand: "An ally may use its own Round at the same moment; if so, roll 3 more damage dice for each.",
    by_hand_when: allies_know_round}
  Safeguard: {type: Normal, category: support, target: allies, accuracy: special + channel,
    effects: [{do: screen, what: safeguard}], text: "For 4 rounds, wards the user's side against new ailments."}
  Scary Face: {type: Normal, category: support, accuracy: tough + intimidate,
    effects: [{do: change, what: dexterity, amount: -2}], text: The foe loses 2 Dexterity.}
  Scratch: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength}
  Screech: {type: Normal, category: support, accuracy: tough + perform, keywords: [sound],
    effects: [{do: change, what: defense, amount: -2}], text: The foe loses 2 Defense.}
  Self Destruct: {type: Normal, category: physical, target: area, power: 8, accuracy: strength + brawl,
    damage: strength, keywords: [sacrifice], text: "Strikes at everyone in reach; hit or miss, the user faints."}
  Sing: {type: Normal, category: support, accuracy: cute + perform, reduced_accuracy: 3, keywords: [sound],
    effects: [{do: inflict, what: sleep}], text: The foe falls asleep.}
  Slam: {type: Normal, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 2}
  Slash: {type: Normal, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    keywords: [high_critical, lethal], text: A critical takes one success fewer.}
  Sleep Talk: {type: Normal, category: support, target: user, requires: asleep,
    keywords: [draws_move], text: "Uses another move, drawn by lot, in the user's sleep."}
  Smokescreen: {type: Normal, category: support, accuracy: special + channel,
    effects: [{do: change, what: accuracy, amount: -1}], text: The foe loses 1 accuracy.}
  Snore: {type: Normal, category: special, power: 2, accuracy: special + perform, damage: special, keywords: [sound],
    requires: asleep, effects: [{do: inflict, what: flinch, chance: 3}],
    text: "Works only in the user's sleep, and may make the foe flinch (3 chance dice)."}
  Sonic Boom: {type: Normal, category: special, accuracy: dexterity + channel, set_damage: 1,
    text: Deals a flat 1 damage.}
  Spit Up: {type: Normal, category: special, power: 4, accuracy: dexterity + channel, damage: special,
    requires: stockpiled, effects: [{do: spend_stockpile, to: user}], text: "Needs a Stockpile, and spends it."}
  Stockpile: {type: Normal, category: support, target: user, accuracy: insight + nature,
    effects: [{do: change, what: defense, amount: 1}, {do: change, what: special_defense, amount: 1},
      {do: mark, what: stockpile}], text: "Gives 1 to both defenses, and readies Spit Up or Swallow."}
  Stomp: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: flinch, chance: 3}], text: May make the foe flinch (3 chance dice).}
  Substitute: {type: Normal, category: support, target: user, accuracy: dexterity + stealth,
    requires: no_substitute, effects: [{do: lose_hp, amount: 2}, {do: mark, what: substitute, amount: 2}],
    text: Trades 2 HP for a decoy that soaks up 2 damage and stops Support moves.}
  Supersonic: {type: Normal, category: support, accuracy: tough + channel, reduced_accuracy: 3,
    effects: [{do: inflict, what: confused}], text: Confuses the foe.}
  Swagger: {type: Normal, category: support, accuracy: tough + intimidate,
    effects: [{do: change, what: strength, amount: 2}, {do: inflict, what: confused}],
    text: "The foe gains 2 Strength, and is confused."}
  Swallow: {type: Normal, category: support, target: user, accuracy: vitality + nature, will_cost: 1,
    uses: 1, requires: stockpiled, effects: [{do: heal, amount: 2}, {do: spend_stockpile}],
    text: "Spends a Stockpile to heal 2 HP, once a battle."}
  Sweet Scent: {type: Normal, category: support, target: all_foes, accuracy: special + nature,
    effects: [{do: mark, what: lured}], text: The foes can no longer Evade the user.}
  Swift: {type: Normal, category: special, target: all_foes, power: 2, accuracy: dexterity + channel, damage: special,
    keywords: [never_fail], text: Cannot be Evaded.}
  Swords Dance: {type: Normal, category: support, target: user, accuracy: dexterity + perform,
    effects: [{do: change, what: strength, amount: 2}], text: The user gains 2 Strength.}
  Tackle: {type: Normal, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength}
  Tail Whip: {type: Normal, category: support, target: all_foes, accuracy: cute + perform,
    effects: [{do: change, what: defense, amount: -1}], text: Each foe loses 1 Defense.}
  Take Down: {type: Normal, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 2, keywords: [recoil], text: The user risks recoil.}
  Thrash: {type: Normal, category: physical, target: random_foe, power: 5, accuracy: strength + brawl,
    damage: strength, keywords: [rampage],
    text: "Strikes a foe drawn by lot up to three turns running, then confuses the user."}
  Whirlwind: {type: Normal, category: support, accuracy: dexterity + nature, priority: -6, keywords: [switcher],
    effects: [{do: switch_out}], text: "Drives the foe out as the round ends, if another can take its place.",
    by_hand: "Nobody can take its place here. If the target is driven off, move it or remove it.",
    by_hand_when: on_map}
  Work Up: {type: Normal, category: support, target: user, accuracy: strength + athletic,
    effects: [{do: change, what: strength, amount: 1}, {do: change, what: special, amount: 1}],
    text: The user gains 1 Strength and 1 Special.}
  Wrap: {type: Normal, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1,
    effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 2, rounds: 4}],
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends."}
  Yawn: {type: Normal, category: support, accuracy: special + channel, effects: [{do: mark, what: drowsy}],
    text: "The foe falls asleep when the next round begins, unless it has left."}

  # Poison
  Acid: {type: Poison, category: special, target: all_foes, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: special_defense, amount: -1, chance: 1}],
    text: May cost each foe 1 Special Defense (1 chance die).}
  Acid Spray: {type: Poison, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: special, amount: -2}], text: The foe loses 2 Special.}
  Clear Smog: {type: Poison, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    keywords: [never_fail], effects: [{do: reset_changes}],
    text: "Cannot be Evaded, and wipes the foe's stat changes."}
  Poison Fang: {type: Poison, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    effects: [{do: inflict, what: bad_poison, chance: 5}], text: May leave the foe badly poisoned (5 chance dice).}
  Poison Gas: {type: Poison, category: support, target: all_foes, accuracy: special + channel, reduced_accuracy: 1,
    effects: [{do: inflict, what: poison}], text: Poisons each foe.}
  Poison Powder: {type: Poison, category: support, accuracy: special + channel, reduced_accuracy: 2,
    effects: [{do: inflict, what: poison}], text: Poisons the foe.}
  Poison Sting: {type: Poison, category: physical, power: 1, accuracy: dexterity + channel, damage: strength,
    keywords: [ranged], effects: [{do: inflict, what: poison, chance: 3}], text: May poison the foe (3 chance dice).}
  Sludge: {type: Poison, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: poison, chance: 3}], text: May poison the foe (3 chance dice).}
  Sludge Bomb: {type: Poison, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: poison, chance: 3}], text: May poison the foe (3 chance dice).}
  Smog: {type: Poison, category: special, power: 1, accuracy: dexterity + channel, damage: special,
    reduced_accuracy: 2, effects: [{do: inflict, what: poison, chance: 4}], text: May poison the foe (4 chance dice).}
  Toxic: {type: Poison, category: support, accuracy: special + channel, reduced_accuracy: 1,
    effects: [{do: inflict, what: bad_poison}], text: Leaves the foe badly poisoned.}
  Venom Drench: {type: Poison, category: support, target: all_foes, accuracy: special + channel,
    effects: [{do: drench}],
    text: "A foe that is poisoned now, or later this round, loses 1 Strength, 1 Special and 1 Dexterity."}

  # Psychic
  Agility: {type: Psychic, category: support, target: user, accuracy: dexterity + athletic,
    effects: [{do: change, what: dexterity, amount: 2}], text: The user gains 2 Dexterity.}
  Amnesia: {type: Psychic, category: support, target: user, accuracy: insight + alert,
    effects: [{do: change, what: special_defense, amount: 2}], text: The user gains 2 Special Defense.}
  Calm Mind: {type: Psychic, category: support, target: user, accuracy: insight + channel,
    effects: [{do: change, what: special, amount: 1}, {do: change, what: special_defense, amount: 1}],
    text: The user gains 1 Special and 1 Special Defense.}
  Confusion: {type: Psychic, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: confused, chance: 1}], text: May confuse the foe (1 chance die).}
  Extrasensory: {type: Psychic, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: flinch, chance: 1}], text: May make the foe flinch (1 chance die).}
  Heal Pulse: {type: Psychic, category: support, target: ally, accuracy: will + channel, will_cost: 1,
    effects: [{do: heal, amount: 3}], text: Heals an ally by 3 HP.}
  Hypnosis: {type: Psychic, category: support, accuracy: insight + allure, reduced_accuracy: 4,
    effects: [{do: inflict, what: sleep}], text: The foe falls asleep.}
  Imprison: {type: Psychic, category: support, accuracy: clever + channel, effects: [{do: mark, what: imprisoned}],
    text: Bars the foe from the user's own moves while the user is in reach.}
  Light Screen: {type: Psychic, category: support, target: allies, accuracy: special + channel,
    effects: [{do: screen, what: light_screen}], text: "For 4 rounds, Special hits on the user's side deal 1 less."}
  Meditate: {type: Psychic, category: support, target: user, accuracy: will + channel,
    effects: [{do: change, what: strength, amount: 1}], text: The user gains 1 Strength.}
  Mirror Coat: {type: Psychic, category: special, accuracy: dexterity + channel, keywords: [ignores_defense],
    requires: special_blow, bonuses: [{per: special_blow}],
    text: "Returns a Special blow from this round with 2 more dice, past defenses."}
  Psybeam: {type: Psychic, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: confused, chance: 1}], text: May confuse the foe (1 chance die).}
  Psychic: {type: Psychic, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: special_defense, amount: -1, chance: 1}],
    text: May cost the foe 1 Special Defense (1 chance die).}
  Psychic Terrain: {type: Psychic, category: support, target: battlefield, accuracy: special + channel,
    effects: [{do: weather, what: psychic_terrain}],
    text: "For 4 rounds, Psychic moves gain a die and the grounded lose Priority."}
  Psyshock: {type: Psychic, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    keywords: [hits_defense], text: "Meets the foe's Defense, though it is Special."}
  Reflect: {type: Psychic, category: support, target: allies, accuracy: special + channel,
    effects: [{do: screen, what: reflect}], text: "For 4 rounds, Physical hits on the user's side deal 1 less."}
  Rest: {type: Psychic, category: support, target: user, accuracy: vitality + nature, will_cost: 1,
    effects: [{do: heal, amount: 5}, {do: rest}],
    text: "Heals 5 HP, and the user sleeps until the next round is over."}
  Synchronoise: {type: Psychic, category: special, target: area, power: 5, accuracy: special + perform,
    damage: special, keywords: [sound], text: "Hurts only the Pokémon of one type.",
    by_hand: The user names a type; give back the damage to everyone who is not of it.,
    by_hand_when: bystanders}
  Teleport: {type: Psychic, category: support, target: user, accuracy: special + channel, effects: [{do: switch_out}],
    text: "The user leaves, if another can take its place.",
    by_hand: "Nobody can take its place here. Move it to another zone, if you allow that.", by_hand_when: on_map}
  Zen Headbutt: {type: Psychic, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, effects: [{do: inflict, what: flinch, chance: 3}],
    text: May make the foe flinch (3 chance dice).}

  # Rock
  Power Gem: {type: Rock, category: special, power: 3, accuracy: dexterity + channel, damage: special}
  Rock Blast: {type: Rock, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, hits: 5, keywords: [ranged], text: "Strikes up to five times, an action each."}
  Rock Polish: {type: Rock, category: support, target: user, accuracy: dexterity + channel,
    effects: [{do: change, what: dexterity, amount: 2}], text: The user gains 2 Dexterity.}
  Rock Slide: {type: Rock, category: physical, target: all_foes, power: 3, accuracy: dexterity + brawl,
    damage: strength, reduced_accuracy: 1, keywords: [ranged], effects: [{do: inflict, what: flinch, chance: 3}],
    text: May make each foe flinch (3 chance dice).}
  Rock Throw: {type: Rock, category: physical, power: 2, accuracy: dexterity + channel, damage: strength,
    reduced_accuracy: 1, keywords: [ranged]}
  Rock Tomb: {type: Rock, category: physical, power: 2, accuracy: dexterity + channel, damage: strength,
    reduced_accuracy: 1, keywords: [ranged], effects: [{do: change, what: dexterity, amount: -1}],
    text: The foe loses 1 Dexterity.}
  Rollout: {type: Rock, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, hits: 5, bonuses: [{per: last_hit}, {per: curled_up}],
    text: "Strikes up to five times, with a die more on the last, and on each after Defense Curl."}
  Sandstorm: {type: Rock, category: support, target: battlefield, accuracy: special + nature,
    effects: [{do: weather, what: sandstorm}], text: Raises a sandstorm for 4 rounds.}
  Smack Down: {type: Rock, category: physical, power: 2, accuracy: dexterity + channel, damage: strength,
    keywords: [ranged], effects: [{do: mark, what: grounded}],
    text: "Brings the foe to earth, where Ground moves can hit it."}
  Stealth Rock: {type: Rock, category: support, target: battlefield, accuracy: dexterity + stealth,
    effects: [{do: hazard, amount: 1}], text: Costs each foe 1 HP as it comes in.}

  # Steel
  Flash Cannon: {type: Steel, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: special_defense, amount: -1, chance: 1}],
    text: May cost the foe 1 Special Defense (1 chance die).}
  Gyro Ball: {type: Steel, category: physical, power: 1, accuracy: dexterity + brawl, damage: strength,
    bonuses: [{per: dexterity_lag, most: 5}],
    text: "Gains a die for each point of Dexterity under the foe's, 5 at most."}
  Iron Defense: {type: Steel, category: support, target: user, accuracy: vitality + channel,
    effects: [{do: change, what: defense, amount: 2}], text: The user gains 2 Defense.}
  Magnet Bomb: {type: Steel, category: physical, power: 2, accuracy: dexterity + channel, damage: strength,
    keywords: [never_fail, ranged], text: Cannot be Evaded.}
  Metal Claw: {type: Steel, category: physical, power: 2, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, effects: [{do: change, what: strength, amount: 1, chance: 1, to: user}],
    text: May give the user 1 Strength (1 chance die).}
  Metal Sound: {type: Steel, category: support, accuracy: tough + perform, keywords: [sound],
    effects: [{do: change, what: special_defense, amount: -2}], text: The foe loses 2 Special Defense.}
  Mirror Shot: {type: Steel, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    reduced_accuracy: 2, effects: [{do: inflict, what: confused, chance: 3}],
    text: May confuse the foe (3 chance dice).}

  # Water
  Aqua Tail: {type: Water, category: physical, power: 3, accuracy: dexterity + brawl, damage: strength,
    reduced_accuracy: 1, effects: [{do: inflict, what: flinch, chance: 3}],
    text: May make the foe flinch (3 chance dice).}
  Brine: {type: Water, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    bonuses: [{per: target_half_hp, dice: 3}], text: Gains 3 dice against a foe that is down to half its HP.}
  Bubble: {type: Water, category: special, target: all_foes, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: dexterity, amount: -1, chance: 1}],
    text: May cost each foe 1 Dexterity (1 chance die).}
  Bubble Beam: {type: Water, category: special, power: 3, accuracy: dexterity + channel, damage: special,
    effects: [{do: change, what: dexterity, amount: -1, chance: 1}],
    text: May cost the foe 1 Dexterity (1 chance die).}
  Rain Dance: {type: Water, category: support, target: battlefield, accuracy: special + nature,
    effects: [{do: weather, what: rain}], text: Brings rain for 4 rounds.}
  Soak: {type: Water, category: support, accuracy: special + channel, effects: [{do: become_type, what: Water}],
    text: The foe becomes a pure Water type.}
  Surf: {type: Water, category: special, target: area, power: 3, accuracy: dexterity + channel, damage: special,
    text: "Hits everyone in reach, allies too."}
  Water Gun: {type: Water, category: special, power: 2, accuracy: dexterity + channel, damage: special}
  Water Pulse: {type: Water, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    effects: [{do: inflict, what: confused, chance: 3}], text: May confuse the foe (3 chance dice).}
  Water Sport: {type: Water, category: support, target: battlefield, accuracy: special + channel,
    effects: [{do: sap, what: Fire}], text: Fire moves have no Power for 4 rounds.}
  Whirlpool: {type: Water, category: special, power: 2, accuracy: dexterity + channel, damage: special,
    reduced_accuracy: 2,
    effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 2, rounds: 4}],
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends."}
  Withdraw: {type: Water, category: support, target: user, accuracy: vitality + brawl,
    effects: [{do: change, what: defense, amount: 1}], text: The user gains 1 Defense.}
