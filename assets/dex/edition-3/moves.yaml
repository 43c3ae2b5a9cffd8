# The keys in which the starter Pokédex's moves differ in Pokerole 3.0, and the moves that only its species of 3.0 learn.
moves:
# Bug
  Bug Bite: {accuracy: strength + brawl, keywords: [bite]}
  Fury Cutter:
    keywords: [cutter]
    variants: [{when: dexterity_over_strength, damage: dexterity}]
    text: "Strikes up to five times, an action each, with the better of Strength and Dexterity."
  Leech Life: {accuracy: vitality + brawl}
  String Shot: {accuracy: dexterity + channel}

# Dark
  Assurance:
    accuracy: insight + brawl
    bonuses: [{per: hurt_target, dice: 2}]
    text: Gains 2 dice against a foe that the user has already hurt this round.
  Beat Up: {accuracy: strength + brawl}
  Bite: {accuracy: strength + brawl, keywords: [bite]}
  Crunch: {accuracy: strength + brawl, keywords: [bite, lethal]}
  Embargo:
    effects: [{do: remove_item}, {do: mark, what: embargoed}]
    text: "Takes the foe's item away, and cuts it off from the bag."
  Feint Attack: {accuracy: dexterity + stealth}
  Fling: {accuracy: dexterity + channel}
  Foul Play:
    accuracy: dexterity + stealth
    variants: [{when: target_special_over_strength, damage: special}]
    text: "Rolls damage with the foe's own Strength or Special, whichever is higher."
  Hone Claws: {accuracy: insight + intimidate}
  Knock Off:
    accuracy: strength + brawl
    bonuses: [{per: target_has_item, dice: 2}]
    text: "Gains 2 dice against a foe with an item, and knocks the item away."
  Nasty Plot: {type: Dark, category: support, target: user, accuracy: clever + alert, text: The user gains 2 Special.}
  Pursuit:
    accuracy: dexterity + athletic/stealth
    by_hand: "If this foe is later recalled, switches by a move or tries to flee, deal it 2 damage as it goes."
    by_hand_when: target_hp
    text: Hurts the foe again if it leaves.
  Sucker Punch:
    accuracy: clever + stealth
    priority: 6
    also_late: 1
    requires: answers_attack
    text: "Strikes just before or just after a foe's attack, and at no other time."
  Taunt:
    accuracy: tough/cute + intimidate
    effects: [{do: mark, what: needled, rounds: 4}]
    text: For 4 rounds the foe may use no Support move.
  Torment: {accuracy: tough/clever + intimidate}

# Dragon
  Dragon Breath: {accuracy: special + channel}
  Dragon Tail: {accuracy: strength + brawl, priority: -6, text: "May answer a foe's action, and drives the foe out."}
  Twister: {target: all_foes, keywords: [wind], text: May make each foe flinch (2 chance dice).}

# Electric
  Charge: {accuracy: insight + alert}
  Electric Terrain: {accuracy: special + nature}
  Electro Ball: {keywords: [projectile]}
  Magnet Rise:
    accuracy: insight + athletic
    effects: [{do: mark, what: floating}]
    text: Ground moves cannot touch the user.
  Nuzzle: {accuracy: dexterity + allure}
  Spark: {accuracy: dexterity + athletic}
  Thunder: {keywords: [lethal, sure_in_rain], variants: [{when: weather sun/harsh_sun, reduced_accuracy: 4}]}
  Thunder Fang: {accuracy: strength + brawl, reduced_accuracy: 1, keywords: [bite]}
  Thunder Wave: {accuracy: insight + channel, reduced_accuracy: 0}

# Fairy
  Charm: {accuracy: beauty/cute + allure}
  Disarming Voice: {accuracy: insight + allure/perform}
  Draining Kiss: {accuracy: vitality + allure}
  Misty Terrain: {text: "For 4 rounds, ailments end and cannot start, and Dragon moves have no Power."}
  Moonlight: {variants: [{when: weather snow, effects: [{do: heal, amount: 3}]}]}
  Play Rough: {accuracy: strength + brawl}
  Sweet Kiss: {type: Fairy, category: support, accuracy: cute + allure, text: Confuses the foe.}

# Fighting
  Aura Sphere: {keywords: [never_fail, projectile]}
  Bulk Up:
    type: Fighting
    category: support
    target: user
    accuracy: vitality + athletic
    text: The user gains 1 Strength and 1 Defense.
  Counter:
    priority: -5
    bonuses: [{per: last_blow}]
    requires: last_blow_was physical
    text: "Answers a Physical blow with its own pool and 2 more dice, past Defense."
  Detect:
    effects: [{do: mark, what: impervious, rounds: 1}]
    text: "The next move on the user deals 3 less, and has no other effect."
  Force Palm: {accuracy: vitality + brawl}
  Low Kick: {accuracy: vitality + brawl}
  Power-Up Punch: {keywords: [fist]}
  Quick Guard:
    effects: [{do: mark, what: vigilant, rounds: 1}]
    text: "This round, Reaction moves on the user's side deal 3 less, and have no other effect."
  Revenge: {accuracy: dexterity + intimidate}
  Reversal: {accuracy: vitality + brawl}
  Rock Smash:
    type: Fighting
    category: physical
    power: 2
    accuracy: strength + brawl/athletic
    damage: strength
    text: May cost the foe 1 Defense (5 chance dice).
  Seismic Toss: {bonuses: [{per: rank_dice}], text: "Rolls 1 to 10 dice, by the user's rank, past defenses."}
  Submission: {accuracy: strength + brawl}
  Vacuum Wave: {accuracy: insight + channel}
  Vital Throw: {accuracy: vitality + brawl, text: "May answer a foe's action, and cannot be Evaded."}

# Fire
  Fire Fang: {accuracy: strength + brawl, keywords: [bite]}
  Fire Spin:
    accuracy: special + channel
    effects:
      - {do: inflict, what: blocked, rounds: 4}
      - {do: mark, what: trapped, amount: 2, rounds: 4}
      - {do: mark, what: hampered, rounds: 4}
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends and a die off its Evades."
  Flame Burst:
    effects: [{do: splash, what: Fire, amount: 1, to: user}]
    text: Also rolls 1 Fire damage die against each of two other foes.
  Flame Charge: {accuracy: dexterity + brawl/athletic}
  Will-O-Wisp: {accuracy: special + channel}

# Flying
  Aerial Ace:
    type: Flying
    category: physical
    power: 2
    accuracy: dexterity + brawl
    damage: strength
    keywords: [cutter, never_fail]
    text: Cannot be Evaded.
  Air Cutter: {keywords: [cutter, high_critical, wind]}
  Air Slash: {keywords: [cutter]}
  Fly:
    power: 4
    accuracy: dexterity + athletic
    keywords: [charge, vulnerable]
    hidden_but_from: [Gust, Hurricane, Sky Uppercut, Smack Down, Thunder, Twister]
  Gust: {keywords: [wind]}
  Hurricane:
    keywords: [lethal, sure_in_rain, wind]
    variants: [{when: weather sun/harsh_sun, reduced_accuracy: 4}]
    text: "May confuse the foe (3 chance dice); fully accurate in rain, and less so in sun."
  Mirror Move:
    accuracy: insight + perform
    keywords: [copies_move]
    by_hand: A Charge or Rampage move, or a maneuver, is not copied, and only one hit of a chain is. Play the rest. If
      the user wanted another target, move the result there.
    text: Becomes whatever move the foe used last.
  Peck: {accuracy: strength + brawl}
  Pluck:
    accuracy: strength + brawl
    bonuses: [{per: target_has_berry}]
    text: "Gains a die against a foe with a berry, and eats the berry."

# Ghost
  Astonish: {accuracy: dexterity + stealth}
  Confuse Ray: {accuracy: clever + allure/intimidate}
  Curse: {accuracy: will + stealth/intimidate}
  Curse (Non-Ghost User): {accuracy: vitality + clash, requires: not type Ghost}
  Hex: {accuracy: insight + channel}
  Lick: {accuracy: insight + allure}
  Night Shade:
    accuracy: insight/special + intimidate
    bonuses: [{per: rank_dice}]
    text: "Rolls 1 to 10 dice, by the user's rank, past defenses."
  Shadow Ball: {keywords: [projectile]}
  Shadow Punch: {accuracy: strength + brawl/stealth, keywords: [fist, never_fail]}
  Shadow Sneak:
    type: Ghost
    category: physical
    power: 2
    accuracy: dexterity/strength + stealth
    damage: strength
    text: May strike out of turn.

# Grass
  Absorb: {accuracy: vitality + channel/nature}
  Cotton Spore: {accuracy: clever + nature, keywords: [powder], text: The foe loses 2 Dexterity; Grass types are safe.}
  Grassy Terrain:
    accuracy: insight + nature
    text: "For 4 rounds, Grass moves gain a die and the user's side heals 1 a round."
  Leafage: {accuracy: dexterity + channel}
  Leech Seed:
    effects: [{do: mark, what: seeded, amount: 2}]
    text: "Each round, 2 damage dice sap the foe to heal the user; Grass types are safe."
  Magical Leaf: {accuracy: dexterity + channel/nature}
  Mega Drain: {accuracy: vitality + nature/channel}
  Razor Leaf: {accuracy: dexterity + channel/nature, keywords: [cutter, high_critical, ranged]}
  Seed Bomb:
    type: Grass
    category: physical
    power: 3
    accuracy: dexterity + channel/nature
    damage: strength
    keywords: [projectile, ranged]
  Sleep Powder:
    accuracy: clever + nature
    reduced_accuracy: 3
    keywords: [powder]
    text: The foe falls asleep; Grass types are safe.
  Solar Beam: {power: 6}
  Stun Spore:
    accuracy: clever + nature
    reduced_accuracy: 3
    keywords: [powder]
    text: Paralyses the foe; Grass types are safe.
  Synthesis:
    accuracy: vitality/insight + nature
    text: "Heals the user by 3 HP: 5 in sun, 1 in rain, sand, hail or snow."

# Ground
  Bone Club: {accuracy: strength + brawl, reduced_accuracy: 1}
  Bonemerang: {accuracy: strength + channel}
  Bulldoze: {accuracy: strength + nature}
  Dig:
    accuracy: dexterity + stealth
    keywords: [charge, vulnerable]
    hidden_but_from: [Earth Power, Earthquake, Fissure, Magnitude, Stomping Tantrum]
  Drill Run: {accuracy: dexterity + athletic/brawl, keywords: [high_critical, lethal]}
  Earth Power: {accuracy: special + nature}
  Earthquake: {accuracy: strength + nature}
  Magnitude: {accuracy: strength + nature}
  Mud Bomb: {accuracy: special + channel, keywords: [projectile]}
  Mud Sport:
    effects: [{do: sap, what: Electric}, {do: field, what: muddied, rounds: 4}]
    text: "For 4 rounds, Electric moves have no Power and find no weakness."
  Sand Attack: {accuracy: dexterity + stealth}
  Sand Tomb:
    accuracy: strength + nature
    effects:
      - {do: inflict, what: blocked, rounds: 4}
      - {do: mark, what: trapped, amount: 2, rounds: 4}
      - {do: mark, what: hampered, rounds: 4}
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends and a die off its Evades."

# Ice
  Frost Breath: {accuracy: insight + channel}
  Ice Fang: {accuracy: strength + brawl, keywords: [bite]}
  Ice Shard: {accuracy: dexterity + channel}
  Icy Wind: {accuracy: special + nature, keywords: [wind]}
  Mist: {accuracy: special + nature/stealth}

# Normal
  Bide:
    category: support
    target: user
    accuracy: vitality + brawl
    damage: ""
    bonuses: []
    effects: [{do: mark, what: seething}]
    variants: []
    requires: not marked seething
    text: "Stands still for two attacks, then rolls twice their damage back."
  Bind:
    accuracy: strength + brawl
    reduced_accuracy: 1
    effects:
      - {do: inflict, what: blocked, rounds: 4}
      - {do: mark, what: trapped, amount: 2, rounds: 4}
      - {do: mark, what: hampered, rounds: 4}
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends and a die off its Evades."
  Block: {accuracy: strength/dexterity + brawl}
  Body Slam: {accuracy: strength + brawl}
  Captivate: {effects: [{do: change, what: special, amount: -2}], text: Each foe loses 2 Special.}
  Chip Away:
    power: 2
    accuracy: insight + stealth
    keywords: [ignores_cover, ignores_defense, ignores_evasion, ignores_substitute]
    effects: [{do: unmark, what: nimble}, {do: mark, what: suppressed, when: target_ability Sand Veil/Snow Cloak}]
    text: "Passes defenses and decoys, and ends the foe's extra Evades."
  Copycat:
    by_hand: A Charge or Rampage move, or a maneuver, is not copied, and only one hit of a chain is. Play the rest. If
      the user wanted another target, move the result there.
  Covet: {accuracy: dexterity + stealth}
  Disable: {effects: [{do: inflict, what: disabled}], text: Bars the foe's latest move.}
  Double Slap: {reduced_accuracy: 1}
  Echoed Voice:
    type: Normal
    category: special
    power: 2
    accuracy: dexterity + perform
    damage: special
    text: "May be repeated, with a die more each time, 8 at most."
  Encore:
    type: Normal
    category: support
    accuracy: cool + allure/etiquette
    requires: target_acted_last_round and not used_last_round Encore
    by_hand: "This round, hold the foe to the actions that it took last round, in the same order."
    text: Makes the foe go through last round's actions again.
  Endeavor:
    bonuses: [{per: hp_gap, most: 10}]
    text: "Rolls a die for each point from the user's HP up to the foe's maximum (10 at most), but only down to the
      user's own HP."
  Endure:
    by_hand: "Once this has saved the user, let a later hit make it faint, until its own next turn."
    text: The user survives an attack with 1 HP.
  False Swipe: {accuracy: strength + perform, keywords: [cutter, spares]}
  Feint:
    accuracy: clever + stealth
    priority: 6
    also_late: 1
    effects: [{do: break_shields}]
    text: "May strike before or after a foe's action, and breaks Shields."
  Flail: {accuracy: vitality + brawl}
  Fury Attack: {accuracy: dexterity + intimidate}
  Fury Swipes: {accuracy: dexterity + brawl/intimidate}
  Growl: {accuracy: tough/cute + intimidate}
  Growth:
    variants: [{when: weather sun/harsh_sun, effects: [{do: change, what: [strength, special], amount: 2}]}]
    text: "The user gains 1 Strength and 1 Special, or 2 of each in sun."
  Headbutt: {accuracy: strength + brawl}
  Helping Hand: {accuracy: cool + alert}
  Horn Attack: {accuracy: strength + brawl}
  Howl: {target: allies, keywords: [sound], text: The user's side gains 1 Strength.}
  Hyper Fang: {accuracy: strength + brawl, keywords: [bite]}
  Laser Focus:
    effects: []
    by_hand: "If the user's next attack has 5 successes to spare, roll its damage with no defense taken off."
    text: A very accurate next attack passes defenses.
  Lock-On:
    effects: [{do: mark, what: sighted, amount: 2, to: user}]
    text: The user's next move starts with 2 sure accuracy successes.
  Lucky Chant: {keywords: [unique], effects: [{do: mark, what: lucky}]}
  Me First:
    accuracy: insight + athletic
    by_hand: "If the move that this answers is an attack and not Unique, play it as the user's with 1 more Power, at any
      target."
  Minimize:
    effects: [{do: mark, what: [nimble, minimized]}, {do: lighten}]
    text: "Lets the user Evade five times a round, but lightens it and lays it open to Stomp."
  Natural Gift:
    accuracy: insight + nature
    by_hand: "The user gives up its berry. Find the berry's type in the rulebook, and correct the damage for it."
  Nature Power:
    type: Normal
    category: special
    power: 3
    accuracy: special + nature
    damage: special
    text: Takes its type from the surroundings.
  Pay Day: {accuracy: dexterity + channel}
  Play Nice: {accuracy: cool/cute + etiquette}
  Pound: {accuracy: strength + brawl}
  Protect:
    accuracy: will + alert
    effects: [{do: mark, what: impervious, rounds: 1}]
    text: "The next move on the user deals 3 less, and has no other effect."
  Psych Up: {by_hand: ""}
  Quick Attack:
    variants: [{when: dexterity_over_strength, damage: dexterity}]
    text: "May strike out of turn, with the better of Strength and Dexterity."
  Rage:
    accuracy: insight + brawl/intimidate
    effects: [{do: mark, what: raging, rounds: 1, to: user}]
    text: "This round, each blow taken gives the user 1 Strength, up to 3."
  Rapid Spin:
    effects:
      - {do: change, what: dexterity, amount: 1, to: user}
      - {do: clear_hazards, to: user}
      - {do: end_terrain, to: user}
      - {do: unmark, what: [trapped, engulfed], to: allies}
    text: The user's side sheds hazards, terrain and lingering damage, and the user gains 1 Dexterity.
    by_hand: The encounter's own terrain is still there. End it, unless it is the ground itself.
    by_hand_when: terrain electric_terrain/grassy_terrain/misty_terrain/psychic_terrain
  Razor Wind: {keywords: [charge, cutter, high_critical]}
  Refresh:
    accuracy: special + channel/athletic
    effects: [{do: cure, what: [burn1, frozen, paralysis, poison]}]
    text: "Rids the user of poison, burns, paralysis and ice."
  Retaliate:
    accuracy: strength + brawl
    bonuses: [{per: vengeance, most: 5}]
    text: "Gains the user's Loyalty in dice, once, for an ally that fainted this round or last."
  Roar:
    accuracy: strength + intimidate
    text: "May answer a foe's action, and drives it out if another can take its place."
  Round: {keywords: [sound]}
  Safeguard: {target: battlefield, effects: [{do: screen, what: sanctuary, to: allies}]}
  Self Destruct: {accuracy: strength + channel, keywords: [lethal, ranged, sacrifice]}
  Sing: {accuracy: cute/beauty + perform}
  Slam: {accuracy: strength + brawl, reduced_accuracy: 1}
  Slash: {keywords: [cutter, high_critical, lethal]}
  Sleep Talk: {keywords: [draws_move, repeatable]}
  Smokescreen: {accuracy: special + stealth}
  Snore: {accuracy: insight + channel}
  Spit Up:
    effects: [{do: change, what: [defense, special_defense], amount: -1, to: user}]
    text: "Needs a Stockpile, and costs the user 1 of both defenses."
  Stomp:
    accuracy: strength + brawl
    keywords: [tramples]
    text: "May make the foe flinch (3 chance dice), and flattens one that has used Minimize."
  Strength: {type: Normal, category: physical, power: 3, accuracy: strength + brawl, damage: strength}
  Substitute: {accuracy: vitality + stealth}
  Supersonic: {keywords: [sound]}
  Swagger: {accuracy: tough/cool + intimidate}
  Swallow:
    uses: 0
    effects: [{do: heal, amount: 5}, {do: change, what: [defense, special_defense], amount: -1}]
    text: "Needs a Stockpile; heals 5 HP, and costs the user 1 of both defenses."
  Sweet Scent: {effects: [{do: mark, what: entranced}], text: The foes can no longer Evade.}
  Swords Dance: {accuracy: tough + perform}
  Tackle: {accuracy: dexterity/strength + athletic}
  Take Down: {accuracy: strength + brawl}
  Whirlwind:
    accuracy: dexterity/special + nature
    keywords: [switcher, wind]
    text: "May answer a foe's action, and drives it out if another can take its place."
  Wrap:
    effects:
      - {do: inflict, what: blocked, rounds: 4}
      - {do: mark, what: trapped, amount: 2, rounds: 4}
      - {do: mark, what: hampered, rounds: 4}
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends and a die off its Evades."

# Poison
  Acid Spray:
    keywords: [projectile]
    effects: [{do: change, what: special_defense, amount: -2}]
    text: The foe loses 2 Special Defense.
  Clear Smog: {accuracy: insight + channel}
  Poison Fang: {accuracy: strength + brawl, keywords: [bite]}
  Poison Powder:
    accuracy: clever + nature
    reduced_accuracy: 3
    keywords: [powder]
    text: Poisons the foe; Grass types are safe.
  Poison Sting: {accuracy: strength + channel}
  Sludge Bomb: {keywords: [projectile]}
  Smog: {accuracy: special + channel}
  Toxic: {reduced_accuracy: 2}
  Toxic Spikes:
    type: Poison
    category: support
    target: battlefield
    accuracy: dexterity + stealth
    effects: [{do: hazard, what: barbs}]
    text: Poisons each grounded foe as it comes in.
  Venoshock:
    type: Poison
    category: special
    power: 2
    accuracy: insight + channel
    damage: special
    text: Gains 2 dice against a poisoned foe.

# Psychic
  Amnesia: {accuracy: clever + alert}
  Confusion: {accuracy: insight + channel}
  Extrasensory: {accuracy: insight + channel}
  Hypnosis: {accuracy: clever + channel, reduced_accuracy: 3}
  Imprison:
    target: user
    effects: [{do: mark, what: imprisoning}]
    text: Bars the foes in reach from the user's own moves.
  Light Screen: {target: battlefield, effects: [{do: screen, what: light_screen, to: allies}]}
  Meditate:
    accuracy: insight + channel
    effects: [{do: change, what: [special, special_defense], amount: 1}]
    text: The user gains 1 Special and 1 Special Defense.
  Mirror Coat:
    accuracy: insight + channel
    priority: -5
    bonuses: [{per: last_blow}]
    requires: last_blow_was special
    text: "Answers a Special blow with its own pool and 2 more dice, past defenses."
  Psybeam: {accuracy: insight + channel}
  Psychic: {accuracy: insight + channel}
  Psychic Terrain:
    accuracy: special + nature
    text: "For 4 rounds, Psychic moves gain a die and the grounded cannot use Reaction moves."
  Reflect: {target: battlefield, effects: [{do: screen, what: reflect, to: allies}]}
  Rest: {effects: [{do: heal, amount: 5}, {do: inflict, what: sleep}], text: "Heals 5 HP, and the user falls asleep."}
  Synchronoise: {accuracy: special + channel/perform}
  Teleport: {keywords: [switcher], by_hand: "", by_hand_when: ""}
  Zen Headbutt: {accuracy: insight + brawl}

# Rock
  Power Gem: {accuracy: insight + channel}
  Rock Blast: {accuracy: dexterity + channel, keywords: [projectile, ranged]}
  Rock Polish: {accuracy: strength + athletic}
  Rock Slide: {accuracy: strength + channel}
  Rock Throw: {accuracy: dexterity/strength + channel}
  Rock Tomb: {accuracy: strength + channel}
  Rollout:
    accuracy: dexterity + athletic/brawl
    bonuses: [{per: nth_hit 5 and unbroken}, {per: curled_up}]
    text: Strikes up to five times, with a die more on the fifth, and on each after Defense Curl.
    effects: [{do: count_hit, to: user}]
  Sandstorm: {keywords: [wind]}
  Smack Down: {accuracy: strength + channel}
  Stealth Rock:
    accuracy: insight + stealth
    effects: [{do: hazard, what: shards, amount: 1}]
    text: Deals 1 Rock damage to each foe as it comes in.

# Steel
  Gyro Ball: {accuracy: strength + athletic, keywords: [projectile]}
  Magnet Bomb: {accuracy: special + channel, keywords: [never_fail, projectile, ranged]}

# Typeless
  Sonic Boom:
    type: Typeless
    accuracy: special + stealth
    keywords: [finds_target, ignores_abilities, ignores_screens, pierces_shields]
    text: "Deals a flat 1 damage, which nothing keeps out."

# Water
  Aqua Tail: {accuracy: dexterity/strength + brawl}
  Brine: {accuracy: dexterity + channel/nature}
  Life Dew:
    type: Water
    category: support
    target: allies
    accuracy: special + nature
    text: "For 4 rounds, the user's side heals 1 a round."
  Rain Dance: {accuracy: special + perform/nature}
  Soak:
    accuracy: will + channel
    effects: [{do: become_type, what: Water, stays: true}]
    text: "The foe becomes a pure Water type, even if it leaves."
  Surf: {power: 4}
  Water Gun: {accuracy: dexterity/special + channel}
  Water Sport:
    accuracy: special + nature
    effects: [{do: sap, what: Fire}, {do: field, what: doused, rounds: 4}]
    text: "For 4 rounds, Fire moves have no Power and find no weakness."
  Whirlpool:
    accuracy: special + channel
    effects:
      - {do: inflict, what: blocked, rounds: 4}
      - {do: mark, what: trapped, amount: 2, rounds: 4}
      - {do: mark, what: hampered, rounds: 4}
    text: "Holds the foe for 4 rounds, with 2 damage dice as each one ends and a die off its Evades."
  Withdraw: {accuracy: vitality + stealth}
