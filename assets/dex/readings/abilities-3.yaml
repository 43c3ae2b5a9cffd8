# Our readings of the community's Pokerole 3.0 abilities: the new ones, and the keys that differ from 2.0's.
abilities:
  Air Lock: {unique: true}
  Anger Shell:
    modifiers:
      - {of: stat, what: [strength, special, dexterity], amount: 1, when: half_hp}
      - {of: stat, what: [defense, special_defense], amount: -1, when: half_hp}
  Armor Tail: {modifiers: {of: untargetable, when: [attack, priority], scope: side}}
  Aroma Veil:
    modifiers:
      - {of: immune, when: move Taunt/Torment/Spite/Attract/Disable/Encore/Heal Block, scope: side}
      - {of: ward, what: love, scope: side}
  As One: {triggers: {at: entering, by_hand: true}, unique: true}
  Aura Break: {unique: true}
  Bad Dreams: {unique: true}
  Beads of Ruin:
    modifiers:
      - {of: stat, what: special_defense, amount: -2, scope: field,
          when: not ability Beads of Ruin/Sword of Ruin/Tablets of Ruin/Vessel of Ruin}
    unique: true
  Beast Boost:
    triggers:
      - {at: knockout, when: [foe, highest strength], times: 3, each: outing,
          effects: {do: boost, what: strength, amount: 1}}
      - {at: knockout, when: [foe, highest dexterity], times: 3, each: outing,
          effects: {do: boost, what: dexterity, amount: 1}}
      - {at: knockout, when: [foe, highest vitality], times: 3, each: outing,
          effects: {do: boost, what: vitality, amount: 1}}
      - {at: knockout, when: [foe, highest special], times: 3, each: outing,
          effects: {do: boost, what: special, amount: 1}}
      - {at: knockout, when: [foe, highest insight], times: 3, each: outing,
          effects: {do: boost, what: insight, amount: 1}}
  Berserk: {modifiers: {of: stat, what: special, amount: 2, when: half_hp}}
  Bulletproof:
    modifiers:
      - {of: damage_taken, amount: -1, when: [category physical, not melee]}
      - {of: damage_taken, amount: -1, when: [category special,
          named Ball/Blast/Bomb/Cannon/Octazooka/Puff/Shot/Sphere/Wrecker/Aeroblast/Moonblast]}
  Chilling Neigh:
    triggers:
      - {at: knockout, when: foe, times: 3, each: outing, effects: {do: boost, what: strength, amount: 1}}
  Commander:
    triggers: {at: any_time, when: species Dondozo, scope: allies, times: 1, each: outing, by_hand: true}
    unique: true
  Costar: {triggers: {at: entering, to: most_raised_ally, effects: copy_rises}}
  Cud Chew: {triggers: {at: ate, times: 1, effects: restore_item}}
  Dancer:
    triggers:
      - {at: used, when: [named Dance, not missed], scope: others, times: 1, each: round, echo: use_move}
    by_hand: Once a round it repeats a Dance that did not miss. An Evade of the repeat, or its critical, is by hand.
  Dark Aura: {unique: true}
  Dauntless Shield: {unique: true}
  Dazzling: {modifiers: {of: untargetable, when: [foe, priority, not keyword maneuver]}}
  Defeatist:
    triggers:
      - {at: using, when: half_hp, unless_loyal: 2, times: 1, each: round}
      - {at: used, when: fired, effects: renew}
  Delta Stream: {unique: true}
  Desolate Land: {unique: true}
  Disguise:
    modifiers: {of: harmless, what: [attack, clash], when: not other ability Mold Breaker, times: 1}
    unique: true
  Download: {unique: true}
  Dragon Maw: {modifiers: {of: damage_dice, amount: 2, when: move_type Dragon}}
  Earth Eater:
    modifiers: {of: no_damage, when: move_type Ground}
    triggers: {at: hit, what: Ground, effects: {do: heal, amount: 1}}
  Electromorphosis: {triggers: {at: hurt, effects: {do: mark, what: charged, amount: 2}}}
  Embody Aspect:
    modifiers:
      - {of: stat, what: dexterity, amount: 2, when: species Teal/Wellspring}
      - {of: stat, what: strength, amount: 2, when: species Hearthflame/Cornerstone}
    unique: true
  Fairy Aura: {unique: true}
  Flame Body: {triggers: {at: hit, when: melee, to: other, chance: 3, effects: {do: inflict, what: burn2}}}
  Flower Gift: {unique: false}
  Flower Veil:
    modifiers:
      - {of: stat_ward, when: [lowering, not oneself], scope: side}
      - {of: ward, what: any_major, when: not oneself, scope: side}
  Forecast:
    modifiers:
      - {of: types, what: Fire, when: weather sun/harsh_sun}
      - {of: types, what: Water, when: weather rain/typhoon}
      - {of: types, what: Ice, when: weather hail/snow}
      - {of: types, what: Rock, when: weather sandstorm}
  Friend Guard: {modifiers: {of: no_damage, when: ally}}
  Full Metal Body: {unique: true}
  Gale Wings: {modifiers: {of: reaction, amount: 1, when: move_type Flying}}
  Gluttony: {triggers: [], by_hand: It may hold up to three different berries; give it the next as each is eaten.}
  Good As Gold:
    modifiers:
      - {of: untargetable, when: [category support, another, not keyword maneuver]}
      - {of: immune, when: [category support, another, not keyword maneuver]}
  Gorilla Tactics:
    modifiers:
      - {of: stat, what: strength, amount: 1}
      - {of: bar, when: [changes_move, not keyword maneuver]}
      - {of: state, what: tireless}
  Grim Neigh:
    triggers:
      - {at: knockout, when: foe, times: 3, each: outing, effects: {do: boost, what: special, amount: 1}}
  Guard Dog:
    modifiers:
      - {of: stat_replaced, what: strength, amount: 2, when: [lowering, foe]}
      - {of: state, what: anchored}
  Hadron Engine:
    modifiers: {of: stat, what: special, amount: 2, when: weather electric_terrain}
    triggers: {at: arriving, effects: {do: hold_weather, what: electric_terrain, rounds: 4}}
  Healer:
    triggers:
      - {at: round_end, when: ailing any_major, scope: allies, chance: 3,
          effects: {do: cure, what: [burn1, poison, paralysis, frozen, sleep]}}
  Heatproof: {modifiers: [{of: harmless, what: [burn1, burn2]}, {of: damage_taken, amount: -2, when: move_type Fire}]}
  Hospitality:
    triggers:
      - {at: declared, when: [not out_for 1, not acted, has_will], times: 1, each: outing, to: most_hurt_ally,
          effects: [{do: heal, amount: 3}, {do: spend_will, amount: 1, to: user}]}
  Hustle:
    modifiers:
      - {of: reduced_accuracy, amount: 1, when: category physical}
      - {of: damage_dice, amount: 2, when: category physical}
  Hyper Cutter: {modifiers: {of: stat_ward, what: strength, when: [lowering, another]}}
  Ice Face:
    triggers:
      - {at: round_start, when: [weather hail/snow, fired 2], times: 1, each: round}
      - {at: round_end, when: [weather hail/snow, fired round], effects: renew}
    unique: true
  Imposter: {unique: false}
  Infiltrator:
    modifiers:
      - {of: keyword, what: [pierces_shields, ignores_screens, ignores_substitute, ignores_cover]}
      - {of: state, what: passes_safeguard}
  Intrepid Sword: {unique: true}
  Iron Barbs:
    triggers:
      - {at: declared, times: 1, each: round}
      - {at: hit, when: [melee, not fired], to: other, effects: {do: harm, amount: 1}}
      - {at: hit, when: [melee, fired], to: other, effects: {do: roll_damage, amount: 2}}
  Iron Fist: {modifiers: {of: damage_dice, amount: 1, when: keyword fist}}
  Justified: {triggers: {at: hit, what: Dark, times: 3, each: outing, effects: {do: boost, what: strength, amount: 1}}}
  Lingering Aroma:
    triggers:
      - {at: hit, when: [melee, foe, not other ability Lingering Aroma], to: other, effects: give_ability}
      - {at: hitting, when: [melee, foe, not other ability Lingering Aroma], to: other, effects: give_ability}
  Magic Guard: {modifiers: {of: harmless, what: [any_burn, any_poison, ability, hazard, recoil, item, weather]}}
  Magician:
    triggers:
      - {at: declared, when: holding, times: 1, each: round}
      - {at: hitting, when: [attack, foe, other holding, not holding], to: other, effects: steal_item}
      - {at: hitting, when: [attack, foe, other holding, holding, fired], to: other, effects: swap_items}
  Marvel Scale: {modifiers: {of: stat, what: defense, amount: 2, when: ailing any_major}}
  Mega Launcher: {triggers: {at: hitting, when: [named Pulse, does heal], to: other, effects: {do: heal, amount: 5}}}
  Mind's Eye:
    modifiers:
      - {of: keyword, what: ignores_immunity, when: move_type Normal/Fighting}
      - {of: keyword, what: never_fail, when: fired}
    triggers: {at: declared, times: 1}
  Mold Breaker: {modifiers: {of: keyword, what: [ignores_abilities, ignores_immunity], when: attack}}
  Mycelium Might:
    modifiers:
      - {of: keyword, what: never_fail, when: [category support, not keyword maneuver]}
      - {of: reaction, amount: -1, when: [category support, not keyword maneuver]}
  Opportunist: {triggers: {at: risen, scope: foes, to: owner, echo: change, amount: 1, per: amount}}
  Orichalcum Pulse:
    modifiers: {of: stat, what: strength, amount: 2, when: weather sun/harsh_sun}
    triggers: {at: arriving, effects: {do: hold_weather, what: sun}}
  Overcoat:
    modifiers:
      - {of: harmless, what: weather, when: weather hail/sandstorm}
      - {of: immune, when: [keyword powder, category support]}
      - {of: no_chance_against, when: keyword powder}
      - {of: ignores, what: Goading}
  Poison Puppeteer:
    triggers: {at: afflicted, what: any_poison, when: by_owner, scope: others, effects: {do: inflict, what: confused}}
    unique: true
  Power Spot: {modifiers: {of: damage_dice, amount: 1, scope: allies}}
  Power of Alchemy: {triggers: {at: fainting, scope: allies, effects: {do: inherit_ability, to: user}}, unique: true}
  Prankster: {modifiers: {of: reaction, amount: 1, when: [category support, not keyword maneuver]}}
  Pressure: {modifiers: [], triggers: {at: arriving, to: foes, effects: halve_will}}
  Primordial Sea: {unique: true}
  Prism Armor: {modifiers: {of: damage_taken, amount: -2, when: super_effective}}
  Protean: {triggers: {at: using, when: [attack, not keyword maneuver], echo: become_type}}
  Protosynthesis:
    modifiers:
      - {of: stat, what: strength, amount: 1, when: [weather sun/harsh_sun, highest strength]}
      - {of: stat, what: dexterity, amount: 2, when: [weather sun/harsh_sun, highest dexterity]}
      - {of: stat, what: vitality, amount: 1, when: [weather sun/harsh_sun, highest vitality]}
      - {of: stat, what: special, amount: 1, when: [weather sun/harsh_sun, highest special]}
      - {of: stat, what: insight, amount: 1, when: [weather sun/harsh_sun, highest insight]}
    unique: true
  Pure Power:
    modifiers:
      - {of: stat, what: strength, amount: 1, when: not rank_from 5}
      - {of: stat, what: strength, amount: 2, when: rank_from 5}
  Purifying Salt: {modifiers: [{of: ward, what: any_major}, {of: damage_taken, amount: -3, when: move_type Ghost}]}
  Quark Drive:
    modifiers:
      - {of: stat, what: strength, amount: 1, when: [weather electric_terrain, highest strength]}
      - {of: stat, what: dexterity, amount: 2, when: [weather electric_terrain, highest dexterity]}
      - {of: stat, what: vitality, amount: 1, when: [weather electric_terrain, highest vitality]}
      - {of: stat, what: special, amount: 1, when: [weather electric_terrain, highest special]}
      - {of: stat, what: insight, amount: 1, when: [weather electric_terrain, highest insight]}
    unique: true
  Queenly Majesty: {modifiers: {of: untargetable, when: [foe, priority, not keyword maneuver]}}
  Quick Draw: {triggers: {at: round_start, chance: 3, times: 1, each: round}}
  Quick Feet:
    modifiers:
      - {of: stat, what: dexterity, amount: 2, when: ailing any_major}
      - {of: state, what: unhindered, when: ailing paralysis}
  RKS System: {unique: true}
  Rattled:
    triggers:
      - {at: hit, what: [Bug, Dark, Ghost], when: not fired, times: 1, effects: {do: boost, what: dexterity, amount: 1}}
      - {at: meeting, when: [other ability Intimidate, not fired], times: 1,
          effects: {do: boost, what: dexterity, amount: 1}}
  Receiver: {unique: true}
  Rocky Payload: {modifiers: {of: damage_dice, amount: 1, when: move_type Rock}}
  Rough Skin:
    triggers:
      - {at: declared, times: 1, each: round}
      - {at: hit, when: [melee, not fired], to: other, effects: {do: harm, amount: 1}}
      - {at: hit, when: [melee, fired], to: other, effects: {do: roll_damage, amount: 2}}
  Sand Spit: {triggers: {at: hit, when: [melee, not weather sandstorm], effects: {do: weather, what: sandstorm}}}
  Seed Sower:
    triggers: {at: hit, when: [attack, not weather grassy_terrain], effects: {do: weather, what: grassy_terrain}}
  Sharpness: {modifiers: {of: damage_dice, amount: 1, when: keyword cutter}}
  Sheer Force:
    by_hand: It trades chance dice for 2 damage dice. Trading any other added effect, or an item's, is by hand.
  Skill Link: {modifiers: {of: accuracy_dice, amount: 2, when: multi_hit}}
  Slow Start:
    modifiers:
      - {of: state, what: last, when: not out_for 3}
      - {of: state, what: first, when: out_for 3}
      - {of: stat, what: [strength, dexterity], amount: 2, when: out_for 3}
  Slush Rush:
    modifiers:
      - {of: stat, what: dexterity, amount: 2, when: weather hail/snow}
      - {of: harmless, what: weather, when: weather hail}
  Snow Warning:
    triggers:
      - {at: declared, times: 1, effects: {do: hold_weather, what: snow}}
      - {at: arriving, when: not fired, effects: {do: hold_weather, what: hail}}
      - {at: arriving, when: fired, effects: {do: hold_weather, what: snow}}
  Stamina:
    triggers:
      - {at: damaged, what: [attack, clash], times: 1,
          effects: {do: boost, what: [defense, special_defense], amount: 1}}
  Steam Engine: {triggers: {at: hurt, what: [Fire, Water], times: 1, effects: {do: boost, what: dexterity, amount: 3}}}
  Strong Jaw: {modifiers: {of: damage_dice, amount: 1, when: keyword bite}}
  Supersweet Syrup: {modifiers: {of: state, what: inescapable}}
  Supreme Overlord:
    triggers: {at: entering, per: fainted_allies, most: 3, effects: {do: boost, what: [strength, special], amount: 1}}
  Sword of Ruin:
    modifiers:
      - {of: stat, what: defense, amount: -2, scope: field,
          when: not ability Beads of Ruin/Sword of Ruin/Tablets of Ruin/Vessel of Ruin}
    unique: true
  Tablets of Ruin:
    modifiers:
      - {of: stat, what: strength, amount: -2, scope: field,
          when: not ability Beads of Ruin/Sword of Ruin/Tablets of Ruin/Vessel of Ruin}
    unique: true
  Tera Shell:
    modifiers:
      - {of: matchup_taken, amount: -1, when: full_hp, per: super_effective}
      - {of: matchup_taken, amount: -1, when: [full_hp, not resisted]}
    unique: true
  Tera Shift: {triggers: {at: round_start, by_hand: true}, unique: true}
  Teraform Zero:
    modifiers:
      - {of: state, what: [no_weather, stills_weather, no_terrain], scope: field}
      - {of: state, what: no_ability, when: not ability Teraform Zero, scope: field}
    triggers: {at: arriving, effects: clear_field}
    by_hand: Screens, hazards and rooms set up while it is out do nothing. The rest is automatic.
    unique: true
  Teravolt:
    modifiers:
      - {of: keyword, what: [ignores_abilities, ignores_immunity, pierces_shields, ignores_substitute, finds_target,
          undrawn]}
      - {of: state, what: [passes_wards, passes_safeguard]}
      - {of: inflicts_anyway, what: any_status}
    unique: true
  Thermal Exchange:
    modifiers: {of: ward, what: any_burn}
    triggers: {at: hit, what: Fire, times: 1, effects: {do: boost, what: strength, amount: 1}}
  Tinted Lens: {modifiers: {of: matchup, amount: 1, when: other resists}}
  Toxic Chain:
    triggers: {at: hitting, when: [melee, foe], to: other, chance: 3, effects: {do: inflict, what: bad_poison}}
  Toxic Debris: {triggers: {at: hit, when: melee, effects: {do: hazard, what: barbs}}}
  Transistor: {modifiers: {of: damage_dice, amount: 2, when: move_type Electric}}
  Triage:
    modifiers:
      - {of: reaction, amount: 1, when: [category support, does heal/sun_heal/restore/cure/cure_all,
          not keyword maneuver]}
  Turboblaze:
    modifiers:
      - {of: keyword, what: [ignores_abilities, ignores_immunity, pierces_shields, ignores_substitute, finds_target,
          undrawn]}
      - {of: state, what: [passes_wards, passes_safeguard]}
      - {of: inflicts_anyway, what: any_status}
    unique: true
  Unseen Fist:
    modifiers:
      - {of: keyword, what: [pierces_shields, ignores_screens, ignores_substitute, ignores_cover], when: melee}
      - {of: state, what: passes_safeguard, when: fired}
    triggers:
      - {at: using, when: melee, times: 1, each: round}
      - {at: used, when: fired, effects: renew}
    unique: true
  Vessel of Ruin:
    modifiers:
      - {of: stat, what: special, amount: -2, scope: field,
          when: not ability Beads of Ruin/Sword of Ruin/Tablets of Ruin/Vessel of Ruin}
    unique: true
  Water Bubble:
    modifiers:
      - {of: damage_taken, amount: -1, when: move_type Fire}
      - {of: harmless, what: [burn1, burn2]}
      - {of: damage_dice, amount: 2, when: move_type Water}
  Well-Baked Body:
    modifiers: {of: no_damage, when: move_type Fire}
    triggers: {at: hit, what: Fire, times: 1, effects: {do: boost, what: defense, amount: 2}}
  Wind Power: {triggers: {at: hurt, when: keyword wind, effects: {do: mark, what: charged, amount: 2}}}
  Wind Rider: {modifiers: {of: damage_dice, amount: 1, when: keyword wind}}
  Wonder Skin: {modifiers: {of: chance_against, amount: -2}}
  Zero to Hero:
    triggers:
      - {at: entering, when: fired, by_hand: true, times: 1}
      - {at: entering, times: 1}
    unique: true
