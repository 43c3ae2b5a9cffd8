# Our readings of the community's Pokerole 2.0 abilities. docs/abilities.md explains each word.
abilities:
  Aerilate:
    modifiers:
      - {of: move_type, what: Flying, when: [attack, move_type Normal]}
      - {of: damage_dice, amount: 1, when: move_type Flying}
  Air Lock: {modifiers: {of: state, what: [no_weather, stills_weather], scope: field}}
  Analytic: {modifiers: {of: damage_dice, amount: 1, when: goes_later}}
  Ancient Presence: {modifiers: [{of: move_type, what: Typeless}, {of: keyword, what: ignores_abilities}]}
  Anticipation: {triggers: {at: meeting, to: other, effects: {do: reveal, what: threats}}}
  Arena Trap: {modifiers: {of: state, what: blocked, when: grounded, scope: foes}}
  Aroma Veil:
    modifiers:
      - {of: immune, when: move Taunt/Torment/Attract/Disable/Encore, scope: side}
      - {of: ignores, what: Heal Block, scope: side}
  Athenian: {modifiers: {of: stat, what: special, amount: 1}}
  Aura Break:
    modifiers:
      - {of: damage_dice, amount: -4, when: [ability Dark Aura, move_type Dark], scope: field}
      - {of: damage_dice, amount: -4, when: [ability Fairy Aura, move_type Fairy], scope: field}
  Bad Dreams: {triggers: {at: round_end, when: ailing sleep, scope: near, effects: {do: harm, amount: 1}}}
  Ball Fetch: {no_battle_effect: true}
  Battery:
    modifiers:
      - {of: stat, what: special, amount: 1, scope: allies}
      - {of: damage_dice, amount: 1, when: category special, scope: allies}
  Battle Armor: {modifiers: {of: no_critical_dice}}
  Battle Bond: {triggers: {at: knockout, when: foe, by_hand: true, times: 1}, unique: true}
  Beast Boost:
    triggers:
      - {at: knockout, when: [foe, highest_limit strength], times: 3, each: outing, effects: {do: boost,
          what: strength, amount: 1}}
      - {at: knockout, when: [foe, highest_limit dexterity], times: 3, each: outing, effects: {do: boost,
          what: dexterity, amount: 1}}
      - {at: knockout, when: [foe, highest_limit vitality], times: 3, each: outing, effects: {do: boost,
          what: vitality, amount: 1}}
      - {at: knockout, when: [foe, highest_limit special], times: 3, each: outing, effects: {do: boost,
          what: special, amount: 1}}
      - {at: knockout, when: [foe, highest_limit insight], times: 3, each: outing, effects: {do: boost,
          what: insight, amount: 1}}
    unique: true
  Berserk: {modifiers: {of: stat, what: special, amount: 1, when: half_hp}}
  Big Pecks: {modifiers: {of: stat_ward, what: defense, when: lowering}}
  Blaze Boost:
    triggers:
      - {at: using, what: Fire, times: 3, each: outing, effects: {do: boost, what: [special, special_defense,
          dexterity], amount: 1}}
      - {at: hit, when: [melee, fired], to: other, chance: 1, effects: {do: inflict, what: burn1}}
  Bulletproof: {modifiers: {of: damage_taken, amount: -1, when: not melee}}
  Cheek Pouch: {triggers: {at: ate, what: other, effects: {do: heal, amount: 2}}}
  Chlorofury:
    modifiers:
      - {of: stat, what: dexterity, amount: 1, when: not out_for 2}
      - {of: stat, what: special, amount: 1, when: not out_for 2, per: fainted_allies}
  Clear Body: {modifiers: {of: stat_ward, when: another}}
  Color Change: {triggers: {at: hurt, echo: become_type}}
  Comatose: {modifiers: [{of: state, what: dozing}, {of: ward, what: any_status}]}
  Compound Eyes: {modifiers: {of: accuracy_dice, amount: 2, when: reduced_accuracy}}
  Contrary: {modifiers: {of: stat_inverted}}
  Corrosion:
    modifiers:
      - {of: keyword, what: ignores_immunity, when: move_type Poison}
      - {of: inflicts_anyway, what: any_poison}
  Cotton Down: {triggers: {at: hit, when: melee, to: near, effects: {do: change, what: dexterity, amount: -1}}}
  Curious Medicine: {triggers: {at: arriving, to: allies, effects: reset_changes}}
  Dancer: {triggers: {at: used, when: named Dance, scope: others, echo: use_move}}
  Dark Aura:
    modifiers:
      - {of: damage_dice, amount: 2, when: move_type Dark, scope: field}
    by_hand: Nobody on the field works together, trainers included. Its extra dice are automatic.
  Dauntless Shield: {triggers: {at: entering, effects: {do: boost, what: defense, amount: 2}}}
  Dazzling: {modifiers: {of: untargetable, when: [foe, priority]}}
  Defeatist:
    triggers:
      - {at: using, when: half_hp, unless_loyal: 1, times: 1, each: round}
      - {at: used, when: fired, effects: renew}
    modifiers:
      - {of: stat, what: [strength, special], amount: -2, when: fired}
  Delta Stream: {triggers: {at: arriving, effects: {do: hold_weather, what: strong_winds}}}
  Desolate Land: {triggers: {at: arriving, effects: {do: hold_weather, what: harsh_sun}}}
  Disguise: {modifiers: {of: harmless, what: [attack, clash, recoil, lingering, ability, item], times: 1}}
  Download:
    triggers:
      - {at: meeting, to: other, effects: {do: reveal, what: defenses}}
      - {at: entering, when: stronger, effects: {do: boost, what: strength, amount: 1}}
      - {at: entering, when: not stronger, effects: {do: boost, what: special, amount: 1}}
  Drizzle: {triggers: {at: arriving, effects: {do: hold_weather, what: rain}}}
  Dry Skin:
    triggers:
      - {at: round_end, when: weather sun/harsh_sun, effects: {do: harm, amount: 1}}
      - {at: hit, what: Water, when: attack, effects: {do: heal, amount: 1}}
    modifiers:
      - {of: damage_taken, amount: 1, when: move_type Fire}
      - {of: no_damage, when: move_type Water}
  Effect Spore:
    triggers:
      - {at: hit, when: melee, to: other, chance: 3, by_lot: true, effects: {do: inflict, what: [poison,
          paralysis, sleep]}}
  Electric Surge: {triggers: {at: arriving, effects: {do: hold_weather, what: electric_terrain, rounds: 4}}}
  Emergency Exit: {triggers: {at: damaged, when: fell_to_half, effects: retreat}}
  Ethereal Shroud: {modifiers: {of: resists_as, what: Ghost}}
  Fairy Aura:
    modifiers:
      - {of: damage_dice, amount: 2, when: move_type Fairy, scope: field}
    by_hand: Nobody on the field attacks its owner, trainers included. Its extra dice are automatic.
  Filter: {modifiers: {of: damage_taken, amount: -1, when: super_effective}}
  Flame Body: {triggers: {at: hit, when: melee, to: other, chance: 3, effects: {do: inflict, what: burn1}}}
  Flare Boost: {modifiers: {of: stat, what: special, amount: 2, when: ailing any_burn}}
  Flower Gift:
    modifiers:
      - {of: stat, what: [strength, special_defense], amount: 2, when: weather sun/harsh_sun, scope: side}
    unique: true
  Flower Veil: {modifiers: [{of: stat_ward, when: lowering, scope: side}, {of: ward, what: any_status, scope: side}]}
  Fluffy:
    modifiers:
      - {of: damage_taken, amount: -2, when: category physical}
      - {of: damage_taken, amount: 2, when: move_type Fire}
  Forecast:
    modifiers:
      - {of: types, what: Fire, when: weather sun/harsh_sun}
      - {of: types, what: Water, when: weather rain/typhoon}
      - {of: types, what: Ice, when: weather hail}
      - {of: types, what: Rock, when: weather sandstorm}
  Foundry:
    modifiers:
      - {of: move_type, what: Fire, when: [attack, move_type Rock]}
      - {of: damage_dice, amount: 1, when: move_type Fire}
  Friend Guard: {modifiers: {of: damage_taken, amount: -2, when: ally}}
  Frisk: {triggers: {at: meeting, to: other, times: 1, each: outing, effects: {do: reveal, what: item}}}
  Full Metal Body: {modifiers: {of: stat_ward, when: [lowering, another]}}
  Fur Coat: {modifiers: {of: damage_taken, amount: -2, when: category physical}}
  Gale Wings: {modifiers: {of: priority, amount: 1, when: move_type Flying}}
  Galvanize:
    modifiers:
      - {of: move_type, what: Electric, when: [attack, move_type Normal]}
      - {of: damage_dice, amount: 1, when: move_type Electric}
  Gluttony: {triggers: {at: declared, when: holding Berry, effects: eat_berry}}
  Gooey:
    triggers:
      - {at: hit, when: [melee, foe], to: other, times: 1, effects: {do: boost, what: dexterity, amount: -1}}
  Gorilla Tactics:
    modifiers:
      - {of: stat, what: strength, amount: 1}
      - {of: bar, when: [changes_move, not keyword maneuver]}
  Grass Pelt: {modifiers: {of: stat, what: defense, amount: 2, when: weather grassy_terrain}}
  Grassy Surge: {triggers: {at: arriving, effects: {do: hold_weather, what: grassy_terrain, rounds: 4}}}
  Gulp Missile:
    triggers:
      - {at: dealing, when: move Surf/Dive, times: 1, each: outing}
      - {at: hurt, when: [foe, fired], to: other, by_hand: true, effects: [{do: roll_damage, amount: 2},
          {do: renew, to: user}]}
    unique: true
  Harvest: {no_battle_effect: true}
  Healer: {triggers: {at: round_end, when: ailing any_status, scope: allies, chance: 3, effects: cure_all}}
  Heatproof: {modifiers: [{of: harmless, what: burn1}, {of: damage_taken, amount: -2, when: move_type Fire}]}
  Heavy Metal: {modifiers: {of: stat, what: weight, amount: 100}}
  Heliophobia:
    triggers:
      - {at: round_end, when: weather sun/harsh_sun, effects: {do: harm, amount: 1}}
      - {at: round_end, when: [weather new_moon, not full_hp], effects: {do: heal, amount: 1}}
  Honey Gather: {no_battle_effect: true}
  Hubris: {triggers: {at: knockout, when: foe, times: 3, each: outing, effects: {do: boost, what: special, amount: 1}}}
  Hunger Switch:
    triggers:
      - {at: round_end, when: not marked hangry, effects: {do: mark, what: hangry}}
      - {at: round_end, when: marked hangry, effects: {do: unmark, what: hangry}}
    unique: true
  Hustle:
    modifiers:
      - {of: accuracy, amount: -1, when: category physical}
      - {of: damage_dice, amount: 2, when: category physical}
  Hydration: {triggers: {at: round_end, when: [weather rain/typhoon, ailing any_status], effects: cure_all}}
  Hyper Cutter: {modifiers: {of: stat_ward, what: strength, when: lowering}}
  Ice Cleats: {modifiers: {of: stat, what: dexterity, amount: 1, when: weather hail}}
  Ice Face:
    modifiers:
      - {of: buffer, times: 2}
    triggers:
      - {at: round_start, when: [weather hail, fired 2], times: 1, each: round}
      - {at: round_end, when: [weather hail, fired round], effects: renew}
  Ice Scales: {modifiers: {of: damage_taken, amount: -2, when: category special}}
  Illuminate: {modifiers: {of: sees_in_fog, scope: side}}
  Illusion:
    triggers:
      - {at: entering, by_hand: true}
      - {at: damaged, by_hand: true, times: 1, each: outing}
    unique: true
  Imposter: {triggers: {at: meeting, to: other, times: 1, each: outing, effects: transform}, unique: true}
  Infiltrator:
    modifiers:
      - {of: keyword, what: [pierces_shields, ignores_screens, ignores_substitute]}
      - {of: state, what: passes_safeguard}
  Innards Out: {triggers: {at: hurt, when: hp_percent 0, per: amount, to: other, effects: {do: harm, amount: 1}}}
  Intoxicate:
    modifiers:
      - {of: move_type, what: Poison, when: [attack, move_type Normal]}
      - {of: damage_dice, amount: 1, when: move_type Poison}
  Intrepid Sword: {triggers: {at: entering, effects: {do: boost, what: strength, amount: 2}}}
  Iron Barbs: {triggers: {at: hit, when: melee, to: other, effects: {do: roll_damage, amount: 1}}}
  Iron Fist:
    modifiers:
      - {of: damage_dice, amount: 1, when: [named Punch/Fists/Uppercut, not move Sucker Punch]}
      - {of: damage_dice, amount: 1, when: move Hammer Arm/Ice Hammer/Meteor Mash/Double Iron Bash}
  Irrelephant: {modifiers: {of: keyword, what: ignores_immunity}}
  Justified:
    triggers:
      - {at: hit, what: Dark, when: [attack, not fired], times: 1, effects: {do: boost, what: strength,
          amount: 1}}
      - {at: declared, when: not fired, times: 1, effects: {do: boost, what: strength, amount: 1}}
  Klutz: {modifiers: {of: state, what: no_item}}
  Leaf Guard: {modifiers: {of: ward, what: any_status, when: weather sun/harsh_sun}}
  Lernean:
    triggers:
      - {at: any_time, when: hp_percent 80, times: 1}
      - {at: any_time, when: hp_percent 60, times: 1}
      - {at: any_time, when: hp_percent 40, times: 1}
      - {at: any_time, when: hp_percent 20, times: 1}
    modifiers:
      - {of: damage_dice, amount: 1, per: fired}
  Libero: {triggers: {at: using, when: not keyword maneuver, echo: become_type}}
  Light Metal: {modifiers: {of: stat, what: weight, amount: -50}}
  Liquid Ooze: {modifiers: {of: ooze}}
  Liquid Voice: {modifiers: {of: move_type, what: Water, when: keyword sound}}
  Long Reach: {modifiers: {of: keyword, what: ranged, when: category physical}}
  Magic Bounce: {modifiers: {of: bounce, when: [category support, foe]}}
  Magic Guard: {modifiers: {of: harmless, what: [any_burn, any_poison, confused, recoil, item, weather]}}
  Magician: {triggers: {at: hitting, when: [foe, other holding, not holding], to: other, effects: steal_item}}
  Magma Armor: {modifiers: {of: ward, what: frozen}}
  Marvel Scale: {modifiers: {of: stat, what: defense, amount: 2, when: ailing any_status}}
  Mega Launcher:
    modifiers:
      - {of: damage_dice, amount: 2, when: named Pulse/Aura}
    triggers:
      - {at: hitting, when: [named Pulse/Aura, does heal], to: other, effects: {do: roll_heal, amount: 2}}
  Merciless: {modifiers: {of: critical, when: other ailing any_poison}}
  Mimicry:
    modifiers:
      - {of: main_type, what: Electric, when: weather electric_terrain}
      - {of: main_type, what: Grass, when: weather grassy_terrain}
      - {of: main_type, what: Fairy, when: weather misty_terrain}
      - {of: main_type, what: Psychic, when: weather psychic_terrain}
  Minus: {modifiers: {of: stat, what: special, amount: 2, when: beside Plus}}
  Mirror Armor: {modifiers: {of: stat_mirror, when: foe}}
  Misty Surge: {triggers: {at: arriving, effects: {do: hold_weather, what: misty_terrain, rounds: 4}}}
  Mold Breaker: {modifiers: {of: keyword, what: [ignores_abilities, ignores_immunity]}}
  Moody:
    triggers:
      - {at: round_end, effects: unboost}
      - {at: round_end, by_lot: true, effects: {do: boost, what: [strength, dexterity, vitality, special,
          insight], amount: -1}}
      - {at: round_end, by_lot: true, effects: {do: boost, what: [strength, dexterity, vitality, special,
          insight], amount: 1}}
  Motor Drive:
    modifiers:
      - {of: no_damage, when: move_type Electric}
    triggers:
      - {at: hit, what: Electric, times: 1, effects: {do: boost, what: dexterity, amount: 1}}
  Moxie: {triggers: {at: knockout, when: foe, times: 3, each: outing, effects: {do: boost, what: strength, amount: 1}}}
  Multiscale: {modifiers: {of: damage_taken, amount: -1, when: full_hp}}
  Multitype:
    triggers:
      - {at: declared, what: [Normal, Fire, Water, Electric, Grass, Ice, Fighting, Poison, Ground, Flying,
          Psychic, Bug, Rock, Ghost, Dragon, Dark, Steel, Fairy], echo: become_type}
    unique: true
    permanent: true
  Mummy:
    triggers:
      - {at: hit, when: [melee, foe, not other ability Mummy], to: other, effects: give_ability}
      - {at: hitting, when: [melee, foe, not other ability Mummy], to: other, effects: give_ability}
  Natural Cure: {triggers: {at: round_end, when: ailing any_status, chance: 3, effects: cure_all}}
  Neuroforce: {modifiers: {of: damage, amount: 1, when: super_effective}}
  Normalize:
    modifiers:
      - {of: move_type, what: Normal, when: [not keyword maneuver, not move_type Normal]}
      - {of: damage_dice, amount: 1, when: move_type Normal}
  Omnitype:
    modifiers:
      - {of: defends_as, what: [Normal, Fire, Water, Electric, Grass, Ice, Fighting, Poison, Ground, Flying,
          Psychic, Bug, Rock, Ghost, Dragon, Dark, Steel, Fairy]}
  Overcoat: {modifiers: {of: harmless, what: weather}}
  Own Tempo: {modifiers: {of: ward, what: confused}}
  Parental Bond: {modifiers: {of: rolls_twice}}
  Pastel Veil: {modifiers: {of: ward, what: any_poison, scope: side}}
  Pendulum: {modifiers: {of: damage_dice, amount: 1, per: repeats, most: 3}}
  Periodic Orbit: {triggers: {at: used, when: move Future Sight/Doom Desire/Wish, by_hand: true}}
  Perish Body:
    triggers:
      - {at: hit, when: [melee, not other marked perishing], to: other, effects: {do: mark, what: perishing,
          rounds: 3}}
  Phototroph:
    triggers:
      - {at: round_end, when: [weather sun/harsh_sun, not full_hp], effects: {do: heal, amount: 1}}
      - {at: round_end, when: [not weather sun/harsh_sun/rain/typhoon/new_moon, not full_hp], times: 5,
          effects: {do: heal, amount: 1}}
  Pickpocket: {triggers: {at: hitting, when: [melee, foe, other holding, not holding], to: other, effects: steal_item}}
  Pixilate:
    modifiers:
      - {of: move_type, what: Fairy, when: [attack, move_type Normal]}
      - {of: damage_dice, amount: 1, when: move_type Fairy}
  Plus: {modifiers: {of: stat, what: special, amount: 2, when: beside Minus}}
  Poison Heal:
    modifiers:
      - {of: harmless, what: any_poison}
    triggers:
      - {at: afflicted, what: any_poison, effects: renew}
      - {at: round_end, when: ailing any_poison, times: 3, effects: {do: heal, amount: 1}}
      - {at: round_end, when: [ailing any_poison, fired 2], effects: [{do: cure, what: poison}, renew]}
  Poison Touch:
    triggers:
      - {at: hitting, when: [melee, foe], to: other, chance: 2, effects: {do: inflict, what: poison}}
  Power Construct: {triggers: {at: round_end, when: half_hp, by_hand: true}, unique: true, permanent: true}
  Power Spot: {modifiers: {of: damage_dice, amount: 1, scope: first_ally}}
  Power of Alchemy: {triggers: {at: fainting, scope: foes, effects: {do: inherit_ability, to: user}}}
  Prankster: {modifiers: {of: priority, amount: 1, when: [category support, not keyword maneuver]}}
  Pressure: {modifiers: {of: state, what: half_will, scope: foes}}
  Primordial Sea: {triggers: {at: arriving, effects: {do: hold_weather, what: typhoon}}}
  Prism Armor: {modifiers: {of: matchup_taken, amount: -1, per: super_effective}}
  Prism Guard: {triggers: {at: hit, when: [attack, not melee], to: other, effects: {do: roll_damage, amount: 1}}}
  Propeller Tail: {modifiers: {of: keyword, what: undrawn}}
  Protean: {triggers: {at: using, when: not keyword maneuver, echo: become_type}}
  Protean Maxima:
    triggers:
      - {at: using, what: [Water, Electric, Fire, Psychic, Dark, Grass, Ice, Fairy, Normal], by_hand: true}
    unique: true
  Psychic Surge: {triggers: {at: arriving, effects: {do: hold_weather, what: psychic_terrain, rounds: 4}}}
  Psycho Call:
    modifiers:
      - {of: damage_dice, amount: 1, when: [half_hp, move_type Psychic]}
      - {of: painless, when: [half_hp, move_type Psychic]}
  Punk Rock:
    modifiers:
      - {of: damage_dice, amount: 1, when: keyword sound}
      - {of: damage_taken, amount: -2, when: keyword sound}
  Pure Power: {modifiers: {of: stat, what: strength, amount: 1}}
  Queenly Majesty: {modifiers: {of: untargetable, when: [foe, priority]}}
  Quick Draw:
    triggers:
      - {at: round_start, chance: 1, times: 1, each: round}
    modifiers:
      - {of: state, what: first, when: fired}
  Quick Feet:
    modifiers:
      - {of: stat, what: dexterity, amount: 2, when: ailing any_status}
      - {of: state, what: unhindered, when: ailing paralysis}
  RKS System:
    modifiers:
      - {of: types, what: Normal, when: [holding Normal, holding Disc/Memory]}
      - {of: types, what: Fire, when: [holding Fire, holding Disc/Memory]}
      - {of: types, what: Water, when: [holding Water, holding Disc/Memory]}
      - {of: types, what: Electric, when: [holding Electric, holding Disc/Memory]}
      - {of: types, what: Grass, when: [holding Grass, holding Disc/Memory]}
      - {of: types, what: Ice, when: [holding Ice, holding Disc/Memory]}
      - {of: types, what: Fighting, when: [holding Fighting, holding Disc/Memory]}
      - {of: types, what: Poison, when: [holding Poison, holding Disc/Memory]}
      - {of: types, what: Ground, when: [holding Ground, holding Disc/Memory]}
      - {of: types, what: Flying, when: [holding Flying, holding Disc/Memory]}
      - {of: types, what: Psychic, when: [holding Psychic, holding Disc/Memory]}
      - {of: types, what: Bug, when: [holding Bug, holding Disc/Memory]}
      - {of: types, what: Rock, when: [holding Rock, holding Disc/Memory]}
      - {of: types, what: Ghost, when: [holding Ghost, holding Disc/Memory]}
      - {of: types, what: Dragon, when: [holding Dragon, holding Disc/Memory]}
      - {of: types, what: Dark, when: [holding Dark, holding Disc/Memory]}
      - {of: types, what: Steel, when: [holding Steel, holding Disc/Memory]}
      - {of: types, what: Fairy, when: [holding Fairy, holding Disc/Memory]}
  Rain Dish: {triggers: {at: round_end, when: [weather rain/typhoon, not full_hp], effects: {do: heal, amount: 1}}}
  Rattled:
    triggers:
      - {at: hit, what: [Bug, Dark, Ghost], when: attack, times: 1, effects: {do: boost, what: dexterity,
          amount: 1}}
  Receiver: {triggers: {at: fainting, scope: allies, effects: {do: inherit_ability, to: user}}}
  Reckless: {modifiers: {of: damage_dice, amount: 2, when: keyword recoil}}
  Refrigerate:
    modifiers:
      - {of: move_type, what: Ice, when: [attack, move_type Normal]}
      - {of: damage_dice, amount: 1, when: move_type Ice}
  Regenerator: {no_battle_effect: true}
  Regurgitation: {triggers: {at: hitting, when: [attack, other marked trapped], by_hand: true}}
  Ripen:
    modifiers:
      - {of: damage_dice, amount: 2, when: [move Natural Gift/Fling, holding Berry]}
      - {of: damage_dice, amount: 2, when: move Belch}
      - {of: damage_dice, amount: 2, when: [move Bug Bite/Pluck, other holding Berry]}
      - {of: berry_healing, amount: 100}
  Rough Skin: {triggers: {at: hit, when: melee, to: other, effects: {do: roll_damage, amount: 1}}}
  Sand Force:
    modifiers:
      - {of: damage_dice, amount: 1, when: [weather sandstorm, move_type Ground/Steel/Rock]}
      - {of: harmless, what: weather, when: weather sandstorm}
  Sand Rush:
    modifiers:
      - {of: stat, what: dexterity, amount: 1, when: weather sandstorm}
      - {of: harmless, what: weather, when: weather sandstorm}
  Sand Spit: {triggers: {at: hit, when: melee, effects: {do: weather, what: sandstorm}}}
  Sand Stream: {triggers: {at: arriving, effects: {do: hold_weather, what: sandstorm}}}
  Sap Sipper:
    modifiers:
      - {of: no_damage, when: move_type Grass}
    triggers:
      - {at: hit, what: Grass, when: attack, times: 1, effects: {do: boost, what: strength, amount: 1}}
  Schooling: {triggers: {at: damaged, when: fell_to_half, by_hand: true, times: 1}, unique: true}
  Scrappy: {modifiers: {of: keyword, what: ignores_immunity, when: move_type Normal/Fighting}}
  Screen Cleaner: {triggers: {at: arriving, to: field, effects: clear_screens}}
  Serene Grace: {modifiers: {of: chance_dice, amount: 2}}
  Shadow Call:
    modifiers:
      - {of: damage_dice, amount: 1, when: [half_hp, move_type Dark]}
      - {of: painless, when: [half_hp, move_type Dark]}
  Shadow Dance: {modifiers: {of: stat, what: dexterity, amount: 1, when: weather new_moon}}
  Shadow Shield: {modifiers: {of: damage_taken, amount: -2, when: full_hp}, permanent: true}
  Sheer Force:
    modifiers:
      - {of: no_chance, when: [attack, has_chance, not fired]}
      - {of: damage_dice, amount: 2, when: [has_chance, not fired]}
    triggers:
      - {at: declared, times: 1, each: round}
      - {at: used, when: fired, effects: renew}
  Shields Down: {triggers: {at: damaged, when: fell_to_half, by_hand: true, times: 1}, unique: true}
  Simple: {modifiers: {of: stat_amplified, amount: 1}}
  Skill Link: {modifiers: {of: accuracy_dice, amount: 2, when: successive}}
  Sleet: {modifiers: {of: harm, what: weather, amount: 1, when: weather hail, scope: field}}
  Slow Start:
    modifiers:
      - {of: state, what: last, when: not out_for 5}
      - {of: state, what: first, when: out_for 5}
      - {of: stat, what: [strength, dexterity], amount: 2, when: out_for 5}
  Slush Rush:
    modifiers:
      - {of: stat, what: dexterity, amount: 1, when: weather hail}
      - {of: harmless, what: weather, when: weather hail}
  Sniper: {modifiers: {of: critical_dice, amount: 1}}
  Snow Warning: {triggers: {at: arriving, effects: {do: hold_weather, what: hail}}}
  Solar Power:
    modifiers:
      - {of: stat, what: special, amount: 2, when: weather sun/harsh_sun}
    triggers:
      - {at: round_end, when: weather sun/harsh_sun, effects: {do: harm, amount: 1}}
  Solid Rock: {modifiers: {of: damage_taken, amount: -1, when: super_effective}}
  Soul Heart:
    triggers:
      - {at: knockout, when: foe, times: 3, each: outing, effects: {do: boost, what: special, amount: 1}}
  Soundproof: {modifiers: {of: immune, when: keyword sound}}
  Spectral Jaws:
    modifiers:
      - {of: damage_dice, amount: 1, when: named Fang/Fangs/Bite/Crunch}
      - {of: category, what: special, when: [named Fang/Fangs/Bite/Crunch, attack]}
  Speed Boost: {triggers: {at: round_end, times: 3, each: outing, effects: {do: boost, what: dexterity, amount: 1}}}
  Speed Swap: {modifiers: {of: state, what: reversed, scope: field}}
  Spirit Call:
    modifiers:
      - {of: damage_dice, amount: 1, when: [half_hp, move_type Ghost]}
      - {of: painless, when: [half_hp, move_type Ghost]}
  Stakeout:
    modifiers:
      - {of: damage, amount: 1, when: [other stood_in, foe], times: 1}
    triggers:
      - {at: entering, when: stood_in, scope: foes, effects: {do: renew, to: user}}
  Stall: {modifiers: {of: state, what: last}}
  Stalwart: {modifiers: {of: keyword, what: undrawn}}
  Stamina: {triggers: {at: damaged, times: 1, effects: {do: boost, what: [defense, special_defense], amount: 1}}}
  Stance Change: {triggers: {at: round_start, by_hand: true}, unique: true}
  Steam Engine: {triggers: {at: hit, what: [Fire, Water], times: 1, effects: {do: boost, what: dexterity, amount: 3}}}
  Steelworker: {modifiers: {of: damage_dice, amount: 1, when: move_type Steel}}
  Steely Spirit: {modifiers: {of: damage_dice, amount: 1, when: move_type Steel, scope: side}}
  Storm Drain:
    modifiers:
      - {of: draw, when: move_type Water, scope: others}
      - {of: no_damage, when: move_type Water}
    triggers:
      - {at: hit, what: Water, times: 1, effects: {do: boost, what: special, amount: 1}}
  Strong Jaw: {modifiers: {of: damage_dice, amount: 1, when: named Fang/Fangs/Bite/Crunch}}
  Suction Cups: {modifiers: {of: state, what: anchored}}
  Supercell: {triggers: {at: round_start, when: weather new_moon/rain/typhoon, by_hand: true, times: 1, each: outing}}
  Surge Surfer: {modifiers: {of: stat, what: dexterity, amount: 2, when: weather electric_terrain}}
  Sweet Veil: {modifiers: {of: ward, what: sleep, scope: side}}
  Swift Swim: {modifiers: {of: stat, what: dexterity, amount: 2, when: weather rain/typhoon}}
  Symbiosis: {triggers: {at: item_lost, scope: allies, effects: give_item}}
  Tangling Hair:
    triggers:
      - {at: hit, when: [melee, foe], to: other, times: 1, effects: {do: boost, what: dexterity, amount: -1}}
  Telepathy: {modifiers: {of: no_damage, when: ally}}
  Teravolt:
    modifiers:
      - {of: keyword, what: [ignores_abilities, pierces_shields, ignores_substitute, finds_target, undrawn]}
      - {of: state, what: [passes_wards, passes_safeguard]}
  Tinted Lens: {modifiers: {of: matchup, amount: 1, when: resisted}}
  Tough Claws: {modifiers: {of: damage_dice, amount: 1, when: melee}}
  Toxic Boost: {modifiers: {of: stat, what: strength, amount: 2, when: ailing any_poison}}
  Triage:
    modifiers:
      - {of: priority, amount: 1, when: [category support, does heal/sun_heal/restore/rest/cure/cure_all,
          not keyword maneuver]}
      - {of: priority, amount: 1, when: move Wish/Aqua Ring/Ingrain/Life Dew/Lunar Dance/Psycho Shift/Leech
          Seed/Grassy Terrain}
  Truant:
    triggers:
      - {at: using, when: not fired, times: 1, each: outing}
      - {at: using, when: fired, unless_loyal: 2, effects: balk}
      - {at: using, when: fired, effects: renew}
  Turboblaze:
    modifiers:
      - {of: keyword, what: [ignores_abilities, pierces_shields, ignores_substitute, finds_target, undrawn]}
      - {of: state, what: [passes_wards, passes_safeguard]}
  Unaware: {modifiers: {of: unaware}}
  Unburden: {triggers: {at: item_lost, times: 1, effects: {do: boost, what: dexterity, amount: 2}}}
  Unleafed:
    modifiers:
      - {of: stat, what: [strength, defense, special, special_defense, dexterity], amount: 1, when: mourning}
  Unnerve: {modifiers: {of: state, what: no_berries, scope: foes}}
  Vampiric: {triggers: {at: dealing, when: melee, per: amount, share: 4, effects: {do: heal, amount: 1}}}
  Vaporization:
    modifiers:
      - {of: bar, when: move_type Water, scope: near}
    triggers:
      - {at: round_end, when: type Water, scope: near, effects: {do: harm, amount: 1}}
  Venomous: {modifiers: {of: worsens, what: poison}}
  Victory Star: {modifiers: {of: keyword, what: never_fail, when: attack, scope: side}, unique: true}
  Volt Absorb:
    modifiers:
      - {of: no_damage, when: move_type Electric}
    triggers:
      - {at: hit, what: Electric, effects: {do: heal, amount: 1}}
  Wandering Spirit: {triggers: {at: hitting, when: [melee, foe], to: other, effects: swap_abilities}}
  Water Bubble:
    modifiers:
      - {of: damage_taken, amount: -1, when: move_type Fire}
      - {of: ward, what: [burn1, burn2]}
      - {of: damage_dice, amount: 2, when: move_type Water}
  Water Compaction:
    modifiers:
      - {of: no_damage, when: move_type Water}
    triggers:
      - {at: hit, what: Water, times: 1, effects: {do: boost, what: defense, amount: 2}}
  Water Veil: {modifiers: {of: ward, what: any_burn}}
  Weak Armor:
    triggers:
      - {at: hit, when: category physical, times: 1, effects: [{do: boost, what: dexterity, amount: 1},
          {do: boost, what: defense, amount: -1}]}
  Wimp Out: {triggers: {at: damaged, when: fell_to_half, effects: retreat}}
  Wind Force:
    triggers:
      - {at: hit, what: Flying, times: 1}
    modifiers:
      - {of: damage_dice, amount: 1, when: [move_type Fire, fired]}
  Wonder Guard:
    modifiers:
      - {of: no_damage, when: not super_effective}
      - {of: harmless, what: [recoil, weather, hazard, lingering, ability, item]}
    unique: true
  Wonder Skin: {modifiers: {of: chance_against, amount: -2, when: foe}}
  Zen Mode: {triggers: {at: round_end, when: half_hp, by_hand: true, times: 1}, unique: true}
