# The Pokerole 3.0 moves of the types Ghost to Normal that are new, and the keys in which the others differ from 2.0.
# docs/vocabulary.md explains the words.
moves:
# Ghost
  Astral Barrage: {keywords: [lethal, unique]}
  Bitter Malice: {bonuses: [{per: target_ailing, dice: 2}], effects: [{do: inflict, what: frozen, chance: 3}]}
  Curse (Non-Ghost):
    effects: [{do: change, what: [strength, defense], amount: 1}, {do: change, what: dexterity, amount: -1}]
    requires: not type Ghost
  Destiny Bond: {requires: not used_last_round Destiny Bond}
  Grudge:
    effects: [{do: drain_will}, {do: lose_will, amount: 1}]
    by_hand: "At each round's end the foe rolls Loyalty, needing 1 success, then 2, and so on; it faints when it fails."
  Infernal Parade: {bonuses: [{per: target_ailing, dice: 2}], effects: [{do: inflict, what: burn2, chance: 2}]}
  Last Respects: {accuracy: insight, bonuses: [{per: fallen_allies, dice: 2, most: 8}]}
  Moongeist Beam:
    keywords: [ignores_abilities, ignores_immunity, ignores_screens, lethal, pierces_shields, unclashable, unique]
  Nightmare: {effects: [{do: mark, what: hagridden}]}
  Ominous Wind: {keywords: [wind]}
  Phantom Force: {keywords: [charge, ignores_cover, ignores_screens, lethal, pierces_shields, vanishes], effects: []}
  Rage Fist: {keywords: [fist], bonuses: [{per: times_hurt, dice: 2, most: 8}]}
  Shadow Claw: {keywords: [high_critical, lethal]}
  Shadow Force:
    keywords: [charge, ignores_defense, ignores_screens, lethal, pierces_shields, unique, vanishes]
    effects: [{do: scar}]
  Spectral Thief: {keywords: [ignores_raises, unique]}

# Grass
  Bullet Seed: {keywords: [projectile, ranged]}
  Chloroblast: {keywords: [recoil]}
  Energy Ball: {keywords: [projectile]}
  Flower Trick: {keywords: [always_critical, never_fail]}
  Grass Pledge: {effects: [{do: change, what: dexterity, amount: -1}, {do: hazard, what: mire, to: user}]}
  Grassy Glide: {variants: [{when: terrain grassy_terrain, priority: 1}]}
  Ingrain: {will_cost: 1}
  Ivy Cudgel: {keywords: [own_type, prefers_second]}
  Jungle Healing:
    will_cost: 1
    effects: [{do: cure, what: [burn1, frozen, paralysis, poison, sleep]}, {do: heal, amount: 1}]
  Leaf Blade: {keywords: [cutter, high_critical, lethal]}
  Matcha Gotcha:
    reduced_accuracy: 1
    keywords: [drain, projectile, thaws]
    effects: [{do: inflict, what: burn1, chance: 2}]
  Petal Blizzard: {keywords: [ranged, wind]}
  Sappy Seed: {will_cost: 1, keywords: [ranged], effects: [{do: mark, what: seeded, amount: 2, rounds: 1}]}
  Seed Flare: {keywords: [lethal, unique]}
  Snap Trap: {effects: [{do: inflict, what: blocked}]}
  Solar Blade: {keywords: [charge, cutter, solar]}
  Spicy Extract: {effects: [{do: change, what: strength, amount: 2}, {do: change, what: defense, amount: -2}]}
  Spore: {keywords: [powder]}
  Strength Sap: {will_cost: 1, effects: [{do: change, what: strength, amount: -1}, {do: heal, amount: 1, to: user}]}
  Syrup Bomb: {reduced_accuracy: 1, keywords: [projectile], effects: [{do: deepen, what: dexterity, amount: -1}]}
  Trailblaze: {effects: [{do: change, what: dexterity, amount: 1, to: user}]}

# Ground
  Headlong Rush: {effects: [{do: change, what: [defense, special_defense], amount: -1, to: user}]}
  High Horsepower: {reduced_accuracy: 1}
  Land's Wrath: {keywords: [lethal, ranged, unique]}
  Precipice Blades: {keywords: [finds_target, ignores_abilities, ignores_immunity, lethal, ranged, unique]}
  Sandsear Storm: {reduced_accuracy: 2, keywords: [lethal, wind], effects: [{do: inflict, what: burn2, chance: 3}]}
  Scorching Sands: {effects: [{do: inflict, what: burn1, chance: 3}]}
  Thousand Arrows:
    keywords: [ignores_abilities, ignores_immunity, lethal, ranged, unique]
    effects: [{do: mark, what: grounded}]
  Thousand Waves: {keywords: [ranged, unique]}

# Ice
  Aurora Veil:
    target: battlefield
    effects: [{do: screen, what: aurora_veil, rounds: 4, to: allies}]
    requires: weather hail/snow
  Avalanche: {bonuses: [{per: answers_blow, dice: 2}, {per: weather snow, dice: 2}], by_hand: "", by_hand_when: ""}
  Blizzard:
    keywords: [lethal, wind]
    variants:
      - {when: weather hail/snow, reduced_accuracy: 0, keywords: [never_fail]}
      - {when: weather sun/harsh_sun, reduced_accuracy: 4}
  Chilly Reception:
    accuracy: "missing_cool + "
    keywords: [switcher]
    effects: [{do: weather, what: snow}, {do: switch_out, to: user}]
  Freeze Shock: {keywords: [charge, lethal, ranged, unique]}
  Glacial Lance: {keywords: [lethal, unique]}
  Glaciate:
    keywords: [lethal, unique]
    effects: [{do: change, what: dexterity, amount: -1}, {do: inflict, what: frozen, chance: 3}]
  Ice Ball:
    keywords: [projectile]
    bonuses: [{per: nth_hit 5 and unbroken}, {per: curled_up}]
    effects: [{do: count_hit, to: user}]
  Ice Burn: {keywords: [charge, lethal, unique]}
  Ice Hammer: {keywords: [fist]}
  Ice Punch: {keywords: [fist]}
  Ice Spinner:
    effects: [{do: end_terrain, to: user}]
    by_hand: The encounter's own terrain is still there. End it, unless it is the ground itself.
    by_hand_when: terrain electric_terrain/grassy_terrain/misty_terrain/psychic_terrain
  Icicle Crash: {keywords: [lethal]}
  Mountain Gale: {keywords: [ranged], effects: [{do: inflict, what: flinch, chance: 3}]}
  Sheer Cold: {keywords: [ranged]}
  Snowscape: {effects: [{do: weather, what: snow}]}
  Triple Axel:
    hits: 3
    bonuses: [{per: nth_hit 2}, {per: nth_hit 3, dice: 2}]
    variants: [{when: nth_hit 2, reduced_accuracy: 1}, {when: nth_hit 3, reduced_accuracy: 2}]

# Normal
  Acupressure: {effects: [{do: random_knack, amount: 1}]}
  After You: {priority: 1, effects: [{do: sole_mark, what: hastened}, {do: unmark, what: quashed}]}
  Assist:
    target: user
    by_hand: "The user picks a move that one of its party knows, but no Unique one; play it with this accuracy roll."
  Barrage: {keywords: [projectile, ranged]}
  Baton Pass: {effects: [{do: hand_over}, {do: mark, what: lending, stays: true}]}
  Belly Drum: {effects: [{do: risk_half_hp}, {do: change, what: strength, amount: 3}]}
  Bestow:
    by_hand: "The text bars this against an empty-handed target, and it was played the other way round. Undo it if you
      read it as written."
  Blood Moon: {requires: not used_last_round Blood Moon}
  Comet Punch: {keywords: [fist]}
  Constrict: {type: Typeless, effects: [{do: change, what: dexterity, amount: -1, chance: 1}]}
  Contrict: {type: Typeless, effects: [{do: change, what: dexterity, amount: -1, chance: 1}]}
  Conversion: {keywords: [unique], effects: [{do: random_main_type}]}
  Conversion 2:
    keywords: [unique]
    by_hand: "When an attack has hurt the user, it names a type that resists that attack; treat that as its first type
      from then on."
  Crush Claw: {keywords: []}
  Crush Grip: {keywords: [lethal, unique], bonuses: [{per: target_hp_over_four, most: 9}]}
  Cut: {keywords: [cutter, lethal]}
  Dizzy Punch: {keywords: [fist]}
  Doodle: {effects: [{do: copy_ability}]}
  Egg Bomb: {keywords: [projectile, ranged]}
  Entrainment: {effects: [{do: give_ability, when: not target_ability_unique, stays: true}]}
  Explosion: {keywords: [lethal, ranged, sacrifice]}
  Fillet Away: {effects: [{do: lose_hp, amount: 2}, {do: change, what: [strength, dexterity, special], amount: 2}]}
  Follow Me: {priority: 4}
  Heal Bell: {effects: [{do: cure_all}]}
  Hold Hands: {by_hand: "Unless the target matches this roll with its Will, you may end the battle."}
  Hyper Drill: {keywords: [lethal, pierces_shields]}
  Judgment:
    keywords:
      - ignores_abilities
      - ignores_defense
      - ignores_immunity
      - ignores_screens
      - pierces_shields
      - unclashable
      - unique
    by_hand: "This roll had no Power and was Normal. Choose the type, the Power and any added effect, and correct the
      result."
  Last Resort: {requires: landed_the_rest}
  Lovely Kiss: {accuracy: "missing_beauty + "}
  Mega Punch: {keywords: [fist]}
  Metronome:
    damage: ""
    keywords: []
    by_hand: "Roll a die for Physical or Special, and another for the Power; pick a move to match, and play it with this
      accuracy roll."
  Mimic: {effects: [{do: learn_move}]}
  Morning Sun: {by_hand: ""}
  Multi-Attack: {keywords: [own_type, unique]}
  Noble Roar: {keywords: [sound]}
  Pain Split: {will_cost: 1, effects: [{do: siphon, amount: 3}], requires: half_hp}
  Perish Song: {effects: [{do: mark, what: perishing, rounds: 3, when: not target_marked perishing}]}
  Population Bomb: {reduced_accuracy: 2, hits: 5, keywords: [unique]}
  Power Shift: {effects: [{do: flip_stats}]}
  Present: {category: support}
  Raging Bull: {keywords: [own_type, prefers_second]}
  Recycle:
    uses: 3
    effects: []
    requires: ""
    by_hand: "The user picks any item spent in this battle, by either side; give it that item's effect."
  Reflect Type: {target: foe, effects: [{do: copy_types}]}
  Relic Song: {keywords: [sound, unique]}
  Revival Blessing:
    target: user
    effects: [{do: lose_will, amount: 1, per: will}]
    requires: will and fallen_allies
    by_hand: "Bring back one fainted ally, with 2 HP."
  Secret Power:
    by_hand: "Choose an ailment from the surroundings, as the rulebook's table has it, and roll 3 chance dice for it."
  Sharpen: {effects: [{do: deepen, what: strength, amount: 1}]}
  Shed Tail:
    keywords: [switcher]
    effects: [{do: lose_hp, amount: 2}, {do: switch_out}]
    by_hand: The newcomer stands behind a substitute with 2 HP and the user's defenses.
  Simple Beam: {effects: [{do: set_ability, what: Simple, stays: true}]}
  Skull Bash: {effects: [{do: mark, what: tucked, at: charge}]}
  Spike Cannon: {keywords: [projectile, ranged]}
  Stuff Cheeks: {effects: [{do: eat_berry}, {do: restore_item}, {do: change, what: defense, amount: 2}]}
  Super Fang: {damage: "", keywords: [bite, ignores_defense], requires: ""}
  Teatime: {by_hand: Take the berries out of the bags of these Pokémon's trainers too.}
  Tera Blast:
    category: physical
    damage: strength
    variants: [{when: special_is_better, category: special, damage: special}]
  Tera Starstorm:
    category: physical
    damage: strength
    keywords: [unique]
    effects: [{do: random_type}]
    variants: [{when: special_is_better, category: special, damage: special}]
  Terrain Pulse:
    bonuses: [{per: terrain electric_terrain/grassy_terrain/misty_terrain/psychic_terrain, dice: 2}]
    variants:
      - {when: terrain electric_terrain, type: Electric}
      - {when: terrain grassy_terrain, type: Grass}
      - {when: terrain misty_terrain, type: Fairy}
      - {when: terrain psychic_terrain, type: Psychic}
  Tidy Up:
    effects:
      - {do: change, what: [strength, dexterity], amount: 1, to: user}
      - {do: sweep_hazards}
      - {do: unmark, what: substitute, to: everyone}
  Transform: {target: foe, keywords: [never_fail, pierces_shields, unique], effects: [{do: imitate}]}
  Tri Attack:
    effects:
      - {do: inflict, what: burn1, chance: 2}
      - {do: inflict, what: frozen, chance: 2}
      - {do: inflict, what: paralysis, chance: 2}
  Trump Card: {bonuses: [{per: will_half_spent and will, dice: 2}, {per: not will, dice: 8}]}
  Vice Grip: {keywords: [lethal]}
  Weather Ball:
    keywords: [projectile]
    bonuses: [{per: weather sun/harsh_sun/rain/typhoon/hail/snow/sandstorm/strong_winds, dice: 2}]
    variants:
      - {when: weather sun/harsh_sun, type: Fire}
      - {when: weather rain/typhoon, type: Water}
      - {when: weather hail/snow, type: Ice}
      - {when: weather sandstorm, type: Rock}
      - {when: weather strong_winds, type: Flying}
  Wish:
    keywords: [self_too]
    by_hand: "If the one wished for is switched out before the next round, heal its replacement by 3 instead."
  Wring Out: {keywords: [lethal]}
