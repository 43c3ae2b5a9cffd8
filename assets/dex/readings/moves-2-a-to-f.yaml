# How the engine plays the Pokerole 2.0 moves of the types Bug to Flying, beyond their plain numbers.
# docs/vocabulary.md explains the words.
moves:
# Bug
  Attack Order: {keywords: [high_critical, ranged]}
  Bug Buzz: {keywords: [sound], effects: [{do: change, what: special_defense, amount: -1, chance: 1}]}
  Defend Order: {effects: [{do: change, what: [defense, special_defense], amount: 1}]}
  Fell Stinger: {effects: [{do: change, what: strength, amount: 2, to: user, when: not target_hp}]}
  First Impression: {priority: 2, requires: just_out}
  Heal Order: {will_cost: 1, effects: [{do: heal, amount: 3}]}
  Infestation: {effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 2, rounds: 4}]}
  Lunge: {effects: [{do: change, what: strength, amount: -1}]}
  Megahorn: {reduced_accuracy: 2, keywords: [lethal]}
  Pin Missile: {hits: 5, keywords: [ranged]}
  Pollen Puff:
    keywords: [either_side]
    variants: [{when: target_is_ally, category: support, target: ally, effects: [{do: heal, amount: 1}]}]
  Powder: {effects: [{do: mark, what: powdered}]}
  Quiver Dance: {effects: [{do: change, what: [dexterity, special, special_defense], amount: 1}]}
  Rage Powder: {priority: 2, effects: [{do: mark, what: provoking, rounds: 1}]}
  Silver Wind:
    effects:
      - {do: change, what: [strength, dexterity, special, defense, special_defense], amount: 1, chance: 1, to: user}
  Spider Web: {effects: [{do: inflict, what: blocked, to: foes}]}
  Steamroller: {effects: [{do: inflict, what: flinch, chance: 3}]}
  Sticky Web: {effects: [{do: hazard, what: web}]}
  Struggle Bug: {effects: [{do: change, what: special, amount: -1}]}
  Tail Glow: {effects: [{do: change, what: special, amount: 3}]}
  Twineedle: {hits: 2, keywords: [ranged], effects: [{do: inflict, what: poison, chance: 2}]}
  X-Scissor: {}

# Dark
  Baddy Bad: {requires: unevolved, effects: [{do: screen, what: reflect, to: allies}]}
  Brutal Swing: {keywords: [lethal]}
  Dark Void: {reduced_accuracy: 3, effects: [{do: inflict, what: sleep}]}
  Darkest Lariat: {keywords: [ignores_raises]}
  Fake Tears: {effects: [{do: change, what: special_defense, amount: -2}]}
  False Surrender: {keywords: [never_fail]}
  Flatter: {effects: [{do: change, what: special, amount: 1}, {do: inflict, what: confused}]}
  Hyperspace Fury:
    keywords: [never_fail, pierces_shields]
    effects: [{do: change, what: defense, amount: -1, to: user}]
  Jaw Lock: {effects: [{do: inflict, what: blocked}, {do: inflict, what: blocked, to: user, when: target_hp}]}
  Memento:
    keywords: [sacrifice]
    effects: [{do: change, what: [strength, dexterity, special, defense, special_defense], amount: -2}]
    by_hand: If the foe leaves and comes back, lower these stats again.
  Nasty Plot: {effects: [{do: change, what: special, amount: 2}]}
  Night Daze: {effects: [{do: change, what: accuracy, amount: -1, chance: 4}]}
  Night Slash: {keywords: [high_critical, lethal]}
  Obstruct: {priority: 4, keywords: [shield], effects: [{do: mark, what: obstructing, rounds: 1}]}
  Parting Shot:
    keywords: [switcher]
    effects: [{do: change, what: [strength, special], amount: -1}, {do: switch_out, to: user}]
  Power Trip: {bonuses: [{per: raises, most: 7}]}
  Punishment: {bonuses: [{per: target_raises, most: 7}]}
  Quash: {effects: [{do: mark, what: quashed, stays: true}, {do: unmark, what: hastened}]}
  Snarl: {keywords: [sound], effects: [{do: change, what: special, amount: -1}]}
  Snatch: {effects: [{do: steal_changes}]}
  Switcheroo: {effects: [{do: swap_items}]}
  Thief:
    effects: [{do: steal_item}]
    by_hand: The user's hands were full. If it may steal anyway, take the foe's item away.
    by_hand_when: has_item and target_has_item
  Throat Chop: {effects: [{do: mark, what: silenced, stays: true}]}
  Topsy-Turvy: {effects: [{do: invert_changes}]}

# Dragon
  Breaking Swipe: {effects: [{do: change, what: strength, amount: -1}]}
  Clanging Scales: {keywords: [sound], effects: [{do: change, what: defense, amount: -1, to: user}]}
  Clangorous Soul:
    effects:
      - {do: lose_hp, amount: 1, per: half_max_hp}
      - {do: change, what: [strength, dexterity, special, defense, special_defense], amount: 1}
  Core Enforcer:
    effects:
      - do: mark
        what: suppressed
        stays: true
        when: target_dealt_damage and not target_ability
          Battle Bond/Comatose/Disguise/Multitype/Power Construct/RKS System/Schooling/Stance Change/Shields Down
    by_hand: A Clash was fought this round. If these two hurt each other in it, that counts as damage for this move.
    by_hand_when: either_clashed
  Draco Meteor: {reduced_accuracy: 1, keywords: [lethal], effects: [{do: change, what: special, amount: -2, to: user}]}
  Dragon Darts: {hits: 2, keywords: [ranged]}
  Dragon Hammer: {}
  Dragon Pulse: {}
  Dynamax Cannon: {}
  Eternabeam: {reduced_accuracy: 1, keywords: [lethal, recharge]}
  Outrage: {keywords: [rampage]}
  Roar Of Time: {reduced_accuracy: 1, keywords: [lethal], effects: [{do: mark, what: halted, rounds: 1}]}
  Spacial Rend: {keywords: [high_critical, lethal]}

# Electric
  Aura Wheel:
    effects: [{do: change, what: dexterity, amount: 1, to: user}]
    variants: [{when: marked hangry, type: Dark}]
  Bolt Beak: {bonuses: [{per: not target_had_turn, dice: 2}]}
  Bolt Strike: {reduced_accuracy: 2, effects: [{do: inflict, what: paralysis, chance: 2}]}
  Buzzy Buzz: {requires: unevolved, effects: [{do: inflict, what: paralysis}]}
  Charge Beam: {reduced_accuracy: 1, effects: [{do: change, what: special, amount: 1, chance: 5, to: user}]}
  Discharge: {effects: [{do: inflict, what: paralysis, chance: 3}]}
  Eerie Impulse: {effects: [{do: change, what: special, amount: -2}]}
  Electrify: {effects: [{do: mark, what: electrified}]}
  Fusion Bolt: {keywords: [lethal], bonuses: [{per: anyone_used Fusion Flare, dice: 4}]}
  Ion Deluge: {effects: [{do: field, what: ion_deluge}]}
  Magnetic Flux:
    effects:
      - {do: change, what: [defense, special_defense], amount: 1, when: target_is_user or target_type Electric/Steel}
  Overdrive: {keywords: [sound]}
  Parabolic Charge: {effects: [{do: heal, amount: 1, per: half_worst_wound, to: user}]}
  Pika Papow: {requires: unevolved, bonuses: [{per: happiness, most: 5}]}
  Plasma Fists: {effects: [{do: mark, what: energised, to: user, stays: true}]}
  Shock Wave: {keywords: [never_fail]}
  Thunder Punch: {effects: [{do: inflict, what: paralysis, chance: 1}]}
  Volt Switch: {effects: [{do: switch_out, to: user}]}
  Volt Tackle: {keywords: [recoil], effects: [{do: inflict, what: paralysis, chance: 1}]}
  Wild Charge: {keywords: [recoil]}
  Zap Cannon: {reduced_accuracy: 3, keywords: [lethal], effects: [{do: inflict, what: paralysis}]}
  Zing Zap: {effects: [{do: inflict, what: flinch, chance: 3}]}
  Zippy Zap: {priority: 2, keywords: [always_critical], requires: unevolved}

# Fairy
  Aromatic Mist: {effects: [{do: change, what: [defense, special_defense], amount: 1}]}
  Crafty Shield: {priority: 3, keywords: [shield], effects: [{do: mark, what: warded, rounds: 1}]}
  Dazzling Gleam: {}
  Decorate: {effects: [{do: change, what: [strength, special], amount: 2}]}
  Fairy Lock: {effects: [{do: inflict, what: blocked, rounds: 1, to: everyone}]}
  Fairy Wind: {}
  Fleur Cannon: {reduced_accuracy: 1, keywords: [lethal], effects: [{do: change, what: special, amount: -2, to: user}]}
  Floral Healing:
    will_cost: 1
    effects: [{do: heal, amount: 3}]
    variants: [{when: terrain grassy_terrain, effects: [{do: heal, amount: 5}]}]
  Flower Shield: {effects: [{do: change, what: defense, amount: 1, to: everyone, when: target_type Grass}]}
  Geomancy: {keywords: [charge], effects: [{do: change, what: [dexterity, special, special_defense], amount: 2}]}
  Light Of Ruin: {reduced_accuracy: 1, keywords: [lethal, recoil]}
  Moonblast: {effects: [{do: change, what: special, amount: -1, chance: 3}]}
  Nature's Madness:
    reduced_accuracy: 1
    keywords: [ignores_defense]
    requires: target_half_of_hp
    bonuses: [{per: target_half_of_hp, most: 10}]
  Sparkly Swirl: {reduced_accuracy: 1, requires: unevolved, effects: [{do: cure_all, to: allies}]}
  Spirit Break: {effects: [{do: change, what: special, amount: -1}]}
  Strange Steam: {effects: [{do: inflict, what: confused, chance: 2}]}
  Sweet Kiss: {reduced_accuracy: 2, effects: [{do: inflict, what: confused}]}

# Fighting
  Arm Thrust: {hits: 5}
  Body Press: {}
  Brick Break:
    keywords: [ignores_screens]
    bonuses: [{per: target_screened, dice: 2}]
    effects: [{do: break_screens, to: user}]
  Bulk Up: {effects: [{do: change, what: [strength, defense], amount: 1}]}
  Circle Throw:
    reduced_accuracy: 1
    priority: -1
    keywords: [switcher]
    effects: [{do: switch_out}]
    by_hand: Nobody can take its place here. If the target is driven off, move it or remove it.
    by_hand_when: on_map
  Close Combat: {effects: [{do: change, what: [defense, special_defense], amount: -1, to: user}]}
  Cross Chop: {reduced_accuracy: 2, keywords: [high_critical]}
  Drain Punch: {keywords: [drain]}
  Dynamic Punch: {reduced_accuracy: 3, effects: [{do: inflict, what: confused}]}
  Final Gambit: {keywords: [ignores_defense], bonuses: [{per: hp}], effects: [{do: faint, to: user}]}
  Flying Press: {second_type: Flying}
  Focus Blast: {reduced_accuracy: 2, effects: [{do: change, what: special_defense, amount: -1, chance: 1}]}
  Focus Punch: {keywords: [charge], effects: [{do: mark, what: concentrating, at: charge}]}
  Hammer Arm: {reduced_accuracy: 1, effects: [{do: change, what: dexterity, amount: -1, to: user}]}
  High Jump Kick: {reduced_accuracy: 1, effects: [{do: roll_damage, amount: 5, at: miss}]}
  Jump Kick: {effects: [{do: roll_damage, amount: 4, at: miss}]}
  Mach Punch: {priority: 1}
  Mat Block: {keywords: [shield], requires: just_out, effects: [{do: mark, what: braced, rounds: 1}]}
  Meteor Assault: {reduced_accuracy: 1, keywords: [lethal, recharge]}
  No Retreat:
    effects:
      - {do: change, what: [strength, dexterity, special, defense, special_defense], amount: 1}
      - {do: inflict, what: blocked}
  Octolock: {effects: [{do: inflict, what: blocked}, {do: change, what: [defense, special_defense], amount: -1}]}
  Rock Smash: {effects: [{do: change, what: defense, amount: -1, chance: 5}]}
  Rolling Kick: {reduced_accuracy: 2, effects: [{do: inflict, what: flinch, chance: 3}]}
  Sacred Sword: {keywords: [ignores_raises]}
  Secret Sword: {keywords: [hits_defense]}
  Sky Uppercut: {reduced_accuracy: 1}
  Storm Throw: {keywords: [always_critical]}
  Superpower: {keywords: [lethal], effects: [{do: change, what: [strength, defense], amount: -1, to: user}]}
  Triple Kick: {reduced_accuracy: 1, hits: 5, bonuses: [{per: last_hit}]}

# Fire
  Blast Burn: {reduced_accuracy: 1, keywords: [lethal, recharge]}
  Blaze Kick: {reduced_accuracy: 1, keywords: [high_critical], effects: [{do: inflict, what: burn2, chance: 2}]}
  Blue Flare: {reduced_accuracy: 2, effects: [{do: inflict, what: burn3, chance: 2}]}
  Burn Up: {keywords: [lethal], effects: [{do: burn_out, what: Fire, to: user}]}
  Eruption: {keywords: [lethal], bonuses: [{per: missing_hp, dice: -1, most: 5}]}
  Fiery Dance: {effects: [{do: change, what: special, amount: 1, chance: 5, to: user}]}
  Fire Blast: {reduced_accuracy: 2, keywords: [lethal], effects: [{do: inflict, what: burn3, chance: 3}]}
  Fire Lash: {effects: [{do: change, what: defense, amount: -1}]}
  Fire Pledge: {target: area, effects: [{do: field, what: blaze, to: user}]}
  Fire Punch: {effects: [{do: inflict, what: burn2, chance: 1}]}
  Flare Blitz: {keywords: [recoil], effects: [{do: inflict, what: burn3, chance: 1}]}
  Fusion Flare: {keywords: [lethal], bonuses: [{per: anyone_used Fusion Bolt, dice: 4}]}
  Heat Crash: {bonuses: [{per: weight_lead, most: 4}]}
  Heat Wave: {reduced_accuracy: 1, effects: [{do: inflict, what: burn1, chance: 1}]}
  Incinerate: {effects: [{do: remove_item, when: target_has_berry}]}
  Inferno: {reduced_accuracy: 3, keywords: [lethal], effects: [{do: inflict, what: burn3}]}
  Magma Storm:
    reduced_accuracy: 2
    effects: [{do: inflict, what: blocked, rounds: 4}, {do: mark, what: trapped, amount: 3, rounds: 4}]
  Mind Blown: {keywords: [recoil]}
  Mystical Fire: {effects: [{do: change, what: special, amount: -1}]}
  Overheat: {reduced_accuracy: 1, keywords: [lethal], effects: [{do: change, what: special, amount: -2, to: user}]}
  Pyro Ball: {reduced_accuracy: 1, effects: [{do: inflict, what: burn2, chance: 1}]}
  Sacred Fire: {keywords: [lethal], effects: [{do: inflict, what: burn3, chance: 5}]}
  Searing Shot: {keywords: [lethal], effects: [{do: inflict, what: burn2, chance: 3}]}
  Shell Trap: {priority: -3, keywords: [awaits_contact]}
  Sizzly Slide: {requires: unevolved, effects: [{do: inflict, what: burn1}]}
  V-Create: {effects: [{do: change, what: [dexterity, defense, special_defense], amount: -1, to: user}]}

# Flying
  Acrobatics: {bonuses: [{per: has_item, dice: -2}]}
  Aerial Ace: {keywords: [never_fail]}
  Aeroblast: {keywords: [high_critical, lethal]}
  Beak Blast: {priority: -3, keywords: [charge, ranged], effects: [{do: mark, what: searing, at: charge}]}
  Bounce: {keywords: [charge, vanishes], effects: [{do: inflict, what: paralysis, chance: 3}]}
  Brave Bird: {keywords: [recoil]}
  Chatter: {keywords: [sound], effects: [{do: inflict, what: confused, chance: 3}]}
  Defog:
    effects: [{do: clear_field}]
    by_hand: The encounter's own terrain is still there. End it, unless it is the ground itself.
    by_hand_when: terrain electric_terrain/grassy_terrain/misty_terrain/psychic_terrain
  Dragon Ascent: {keywords: [lethal], effects: [{do: change, what: [defense, special_defense], amount: -1, to: user}]}
  Drill Peck: {}
  Floaty Fall: {requires: unevolved, effects: [{do: inflict, what: flinch, chance: 3}]}
  Oblivion Wing: {keywords: [high_critical, lethal]}
  Roost: {will_cost: 1, effects: [{do: heal, amount: 3}, {do: mark, what: roosting}]}
  Sky Attack:
    reduced_accuracy: 1
    keywords: [charge, high_critical, lethal]
    effects: [{do: inflict, what: flinch, chance: 3}]
  Sky Drop:
    keywords: [charge]
    by_hand: "If the user could lift the foe, the foe flinched while it was carried. Give the damage back to a Flying type."
  Tailwind: {effects: [{do: mark, what: tailwind, rounds: 4, to: allies}]}
