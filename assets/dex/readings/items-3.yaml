# Our readings of the community's Pokerole 3.0 items: the new ones, and the keys that differ from 2.0's.
items:
  Air Balloon:
    modifiers:
      - {of: state, what: airborne}
      - {of: immune, when: [move_type Ground, attack, not grounded, not keyword ignores_immunity]}
    triggers: {at: damaged, effects: spend_item}
  Baked Goods: {no_battle_effect: true}
  Bright Powder: {modifiers: {of: accuracy_against, amount: -1, when: another}}
  Chocolate: {no_battle_effect: true}
  Choice Band:
    modifiers:
      - {of: power, amount: 3, when: listed_first physical}
      - {of: power, amount: -3, when: [attack, not listed_first physical, not keyword maneuver]}
  Choice Scarf:
    modifiers:
      - {of: stat, what: initiative, amount: 3}
      - {of: reaction, amount: 5, when: listed_first}
      - {of: power, amount: -3, when: [attack, not listed_first, not keyword maneuver]}
  Choice Specs:
    modifiers:
      - {of: power, amount: 3, when: listed_first special}
      - {of: power, amount: -3, when: [attack, not listed_first special, not keyword maneuver]}
  Clear Amulet: {modifiers: {of: stat_ward, when: [lowering, another]}}
  Destiny Knot: {triggers: {at: afflicted, what: love, when: foe, to: other, echo: inflict}}
  Dry Food: {no_battle_effect: true}
  Dusk Ball: {by_hand: The Storyteller rules on its use.}
  Eject Button: {triggers: {at: hurt, times: 1, each: round, effects: switcher}}
  Fast Ball: {by_hand: The Storyteller rules on its use.}
  Flame Orb: {triggers: {at: entering, effects: {do: inflict, what: burn1}}}
  Gourmet Food: {no_battle_effect: true}
  Hang Glider: {no_battle_effect: true}
  Heavy Ball: {by_hand: The Storyteller rules on its use.}
  Heavy-Duty Boots: {modifiers: {of: state, what: no_hazards}}
  High-Performance Food: {no_battle_effect: true}
  Honey: {no_battle_effect: true}
  Ice Cream: {no_battle_effect: true}
  Ice Stone: {no_battle_effect: true}
  Iron Ball: {modifiers: [{of: stat, what: dexterity, amount: -1}, {of: state, what: grounded}]}
  Leek: {modifiers: {of: keyword, what: high_critical, when: [attack, species Farfetch'd]}}
  Light Ball: {modifiers: {of: stat, what: [strength, special], amount: 1, when: species Pikachu}}
  Loaded Dice: {modifiers: {of: chance_dice, amount: 2, when: has_chance}}
  Lucky Punch:
    modifiers:
      - {of: stat, what: strength, amount: 2, when: species Chansey}
      - {of: keyword, what: high_critical, when: [category physical, species Chansey]}
  Luxury Ball: {by_hand: The Storyteller rules on its use.}
  Max Honey: {no_battle_effect: true}
  Meal Rations: {no_battle_effect: true}
  Metronome: {modifiers: {of: damage_dice, amount: 1, when: multi_hit}}
  Old Pokeball: {by_hand: The Storyteller rules on its use.}
  Pecha Berry: {remedy: {cures: poison}, triggers: {at: any_time, when: ailing poison, effects: eat_berry}}
  PokeDoll: {by_hand: The Storyteller rules on its use.}
  Pokémon Repel: {no_battle_effect: true}
  Power Herb:
    modifiers: {of: state, what: no_charging}
    triggers:
      - {at: used, when: [keyword charge, not keyword solar/instant_in_rain], effects: spend_item}
      - {at: used, when: [keyword solar, not weather sun/harsh_sun], effects: spend_item}
      - {at: used, when: [keyword instant_in_rain, not weather rain/typhoon], effects: spend_item}
  Power Increasers:
    modifiers: {of: stat, what: dexterity, amount: -1}
    triggers:
      - {at: declared, what: [strength, vitality, special, insight, defense, special_defense, accuracy], echo: boost,
          amount: 2, times: 1, each: outing}
  Protective Pads: {modifiers: {of: state, what: no_contact}}
  Quick Ball: {by_hand: The Storyteller rules on its use.}
  Razor Fang:
    triggers: {at: hitting, when: category physical, to: other, chance: 1, effects: {do: inflict, what: flinch}}
  Red Card: {triggers: {at: hurt, when: foe, to: other, times: 1, each: round, effects: switcher}}
  Remedy: {remedy: {heals: 4, rationed: true}}
  Ring Target: {modifiers: {of: state, what: no_immunity}}
  Safety Goggles:
    modifiers:
      - {of: immune, when: [named Spore/Powder/Pollen, category support]}
      - {of: no_chance_against, when: named Spore/Powder/Pollen}
      - {of: ignores, what: Goading}
  Soda Pop: {no_battle_effect: true}
  Sticky Barb:
    triggers:
      - {at: round_end, effects: {do: harm, amount: 1}}
      - {at: hit, when: melee, to: other, effects: give_item}
  TM - Basic: {no_battle_effect: true}
  TM - High Power: {no_battle_effect: true}
  TM - Support: {no_battle_effect: true}
  TR - Basic: {no_battle_effect: true}
  TR - High Power: {no_battle_effect: true}
  TR - Support: {no_battle_effect: true}
  Throat Spray:
    triggers: {at: used, when: keyword sound, times: 1, each: outing, effects: {do: boost, what: special, amount: 1}}
  Toxic Orb: {triggers: {at: entering, effects: {do: inflict, what: poison}}}
  Umbrella: {modifiers: {of: state, what: no_weather, when: weather sun/rain/hail}}
  Weakness Policy:
    triggers:
      - {at: hit, when: super_effective, times: 1, each: outing,
          effects: {do: boost, what: [strength, special], amount: 1}}
  White Herb: {triggers: {at: any_time, when: has_falls, effects: [reset_falls, spend_item]}}
  Zoom Lens: {modifiers: {of: reduced_accuracy, amount: -2, when: reduced_accuracy}}
