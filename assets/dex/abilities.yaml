# The starter species' abilities. docs/abilities.md explains each word.
abilities:
  Adaptability:
    text: Its attacks of its own type roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: own_type}
  Aftermath:
    text: Whoever knocks it out with a melee Physical hit loses 2 HP.
    triggers:
      - {at: hurt, when: [melee, hp_percent 0], to: other, effects: {do: harm, amount: 2}}
  Anger Point:
    text: A foe's critical on it raises its Strength by 3.
    triggers:
      - {at: critically_hit, when: foe, times: 1, each: outing, effects: {do: boost, what: strength, amount: 3}}
  Blaze:
    text: At half HP or lower, its Fire attacks roll one more damage die, and pain takes nothing from them.
    modifiers:
      - {of: damage_dice, amount: 1, when: [half_hp, move_type Fire]}
      - {of: painless, when: [half_hp, move_type Fire]}
  Chlorophyll:
    text: It has 2 more Dexterity in the sun.
    modifiers:
      - {of: stat, what: dexterity, amount: 2, when: weather sun/harsh_sun}
  Cloud Nine:
    text: No weather helps or harms it, other than Harsh Sun, Typhoon and Strong Winds.
    modifiers:
      - {of: state, what: no_weather, when: not weather harsh_sun/typhoon/strong_winds}
  Competitive:
    text: Once a battle, it answers a stat lowered by a foe with 2 more Special.
    triggers:
      - {at: lowered, when: foe, times: 1, effects: {do: boost, what: special, amount: 2}}
  Cursed Body:
    text: A move that hurts it may be disabled, on top of any before (3 chance dice).
    triggers:
      - {at: hurt, to: other, chance: 3, effects: disable_too}
  Cute Charm:
    text: A foe that lands a melee Physical hit on it may fall In Love (3 chance dice).
    triggers:
      - {at: hit, when: [melee, foe], to: other, chance: 3, effects: {do: inflict, what: love}}
  Damp:
    text: Nobody near it, on either side, can use Self Destruct or Explosion.
    modifiers:
      - {of: bar, when: move Explosion/Self Destruct, scope: near}
  Defiant:
    text: Once a battle, it answers a lowered stat with 2 more Strength.
    triggers:
      - {at: lowered, times: 1, effects: {do: boost, what: strength, amount: 2}}
  Drought:
    text: The sun shines where it stands; against a rival weather ability, the higher Will wins.
    triggers:
      - {at: arriving, effects: {do: hold_weather, what: sun}}
  Early Bird:
    text: It wakes after 2 successes rather than 5, unless it sleeps through Rest.
    modifiers:
      - {of: waking, amount: -3}
  Flash Fire:
    text: Fire does it no damage, and after the first such hit its own Fire attacks roll one more damage die.
    modifiers:
      - {of: no_damage, when: move_type Fire}
      - {of: damage_dice, amount: 1, when: [move_type Fire, fired]}
    triggers:
      - {at: hit, what: Fire, times: 1}
  Forewarn:
    text: Its player learns the most powerful move of the first foe that it meets.
    triggers:
      - {at: meeting, to: other, times: 1, each: outing, effects: {do: reveal, what: strongest_move}}
  Guts:
    text: It has 2 more Strength while it has an ailment.
    modifiers:
      - {of: stat, what: strength, amount: 2, when: ailing any_status}
  Huge Power:
    text: Its Strength counts as 1 higher.
    modifiers:
      - {of: stat, what: strength, amount: 1}
  Ice Body:
    text: Hail does it no harm, and heals it by 1 as each round ends.
    modifiers:
      - {of: harmless, what: weather, when: weather hail}
    triggers:
      - {at: round_end, when: [weather hail, not full_hp], effects: {do: heal, amount: 1}}
  Immunity:
    text: Poison of either degree costs it no HP.
    modifiers:
      - {of: harmless, what: any_poison}
  Inner Focus:
    text: It never flinches, and Intimidate passes it by.
    modifiers:
      - {of: ward, what: flinch}
      - {of: ignores, what: Intimidate}
  Insomnia:
    text: It never falls asleep.
    modifiers:
      - {of: ward, what: sleep}
  Intimidate:
    text: Every foe in its reach has 1 less Strength.
    modifiers:
      - {of: stat, what: strength, amount: -1, scope: foes}
  Keen Eye:
    text: No move, item or ability lowers its accuracy; pain still does.
    modifiers:
      - {of: keen}
  Levitate:
    text: Ground moves and whatever lies on the ground pass it by, except while a move holds it down.
    modifiers:
      - {of: state, what: airborne}
      - {of: immune, when: [move_type Ground, not grounded]}
  Lightning Rod:
    text: It draws each Electric move with one target and takes no damage; the first gives it 1 more Special.
    modifiers:
      - {of: draw, when: move_type Electric, scope: others}
      - {of: no_damage, when: move_type Electric}
    triggers:
      - {at: hit, what: Electric, times: 1, effects: {do: boost, what: special, amount: 1}}
  Limber:
    text: It is never paralysed.
    modifiers:
      - {of: ward, what: paralysis}
  Magnet Pull:
    text: Every Steel type in its reach is Blocked.
    modifiers:
      - {of: state, what: blocked, when: type Steel, scope: others}
  Neutralizing Gas:
    text: The abilities of foes in its reach do nothing.
    modifiers:
      - {of: state, what: no_ability, when: not ability Neutralizing Gas, scope: foes}
  No Guard:
    text: Declared before it acts in a round, it gives up Evading, and its moves lose their reduced accuracy.
    triggers:
      - {at: declared, when: not acted, times: 1, each: round}
    modifiers:
      - {of: state, what: no_evade, when: fired}
      - {of: no_reduced_accuracy, when: fired}
  Oblivious:
    text: It never falls in love, and shrugs off moves that play on its emotions, like Captivate, Charm and Taunt.
    modifiers:
      - {of: ward, what: love}
      - {of: immune, when: move Taunt/Charm/Captivate/Attract/Torment/Encore/Swagger/Flatter/Fake Tears/Tearful
          Look/Baby-Doll Eyes/Play Nice/Sweet Kiss/Lovely Kiss/Scary Face}
  Overgrow:
    text: At half HP or lower, its Grass attacks roll one more damage die, and pain takes nothing from them.
    modifiers:
      - {of: damage_dice, amount: 1, when: [half_hp, move_type Grass]}
      - {of: painless, when: [half_hp, move_type Grass]}
  Pickup:
    text: After a battle in which it was out, it brings its trainer a find of the Storyteller's choice.
    no_battle_effect: true
  Poison Point:
    text: A melee Physical hit on it may poison the attacker (3 chance dice).
    triggers:
      - {at: hit, when: melee, to: other, chance: 3, effects: {do: inflict, what: poison}}
  Rivalry:
    text: It has 1 more Strength while it faces its own gender, and 1 less while it faces the other.
    modifiers:
      - {of: stat, what: strength, amount: 1, when: faces_own_gender}
      - {of: stat, what: strength, amount: -1, when: faces_other_gender}
  Rock Head:
    text: Recoil costs it nothing.
    modifiers:
      - {of: harmless, what: recoil}
  Run Away:
    text: It is never Blocked.
    modifiers:
      - {of: ward, what: blocked}
  Sand Veil:
    text: A sandstorm does it no harm, and gives it one more die to Evade.
    modifiers:
      - {of: stat, what: evasion, amount: 1, when: weather sandstorm}
      - {of: harmless, what: weather, when: weather sandstorm}
  Shadow Tag:
    text: Foes in its reach are Blocked, except Ghost types and those with Shadow Tag.
    modifiers:
      - {of: state, what: blocked, when: [not type Ghost, not ability Shadow Tag], scope: foes}
  Shed Skin:
    text: As each round ends, it may lose its ailments (3 chance dice).
    triggers:
      - {at: round_end, when: ailing any_status, chance: 3, effects: cure_all}
  Shell Armor:
    text: A critical on it adds no damage dice.
    modifiers:
      - {of: no_critical_dice}
  Shield Dust:
    text: An attack's chance dice do nothing to it.
    modifiers:
      - {of: no_chance_against, when: attack}
  Snow Cloak:
    text: Hail does it no harm, and gives it one more die to Evade.
    modifiers:
      - {of: stat, what: evasion, amount: 1, when: weather hail}
      - {of: harmless, what: weather, when: weather hail}
  Static:
    text: A melee Physical hit on it may paralyse the attacker (3 chance dice).
    triggers:
      - {at: hit, when: melee, to: other, chance: 3, effects: {do: inflict, what: paralysis}}
  Steadfast:
    text: Its first flinch raises its Dexterity by 1.
    triggers:
      - {at: afflicted, what: flinch, times: 1, effects: {do: boost, what: dexterity, amount: 1}}
  Stench:
    text: A melee Physical hit on it may make the attacker flinch (1 chance die).
    triggers:
      - {at: hit, when: melee, to: other, chance: 1, effects: {do: inflict, what: flinch}}
  Sticky Hold:
    text: No move or ability parts it from its held item.
    modifiers:
      - {of: state, what: sticky}
  Sturdy:
    text: Once a battle, an attack that would take its last HP leaves it 1.
    modifiers:
      - {of: endure, what: [attack, clash], times: 1}
  Super Luck:
    text: Its attacks are criticals with one success fewer, on top of High Critical.
    modifiers:
      - {of: critical_margin, amount: -1}
  Swarm:
    text: At half HP or lower, its Bug attacks roll one more damage die, and pain takes nothing from them.
    modifiers:
      - {of: damage_dice, amount: 1, when: [half_hp, move_type Bug]}
      - {of: painless, when: [half_hp, move_type Bug]}
  Synchronize:
    text: A foe that gives it an ailment gets the same one, immunities allowing.
    triggers:
      - {at: afflicted, what: any_status, when: foe, to: other, echo: inflict}
  Tangled Feet:
    text: While it is confused, foes' moves against it lose 2 accuracy successes.
    modifiers:
      - {of: accuracy_against, amount: -2, when: [foe, ailing confused]}
  Technician:
    text: Its attacks of Power 2 or lower roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: power_up_to 2}
  Thick Fat:
    text: Fire and Ice hits do it 1 less damage.
    modifiers:
      - {of: damage_taken, amount: -1, when: move_type Fire/Ice}
  Torrent:
    text: At half HP or lower, its Water attacks roll one more damage die, and pain takes nothing from them.
    modifiers:
      - {of: damage_dice, amount: 1, when: [half_hp, move_type Water]}
      - {of: painless, when: [half_hp, move_type Water]}
  Trace:
    text: It takes the ability of a foe drawn by lot until it leaves, unless that one cannot be copied.
    triggers:
      - {at: meeting, to: random_foe, times: 1, each: outing, effects: copy_ability}
  Vital Spirit:
    text: It never falls asleep.
    modifiers:
      - {of: ward, what: sleep}
  Water Absorb:
    text: Water moves do it no damage, and each heals it by 1.
    modifiers:
      - {of: no_damage, when: move_type Water}
    triggers:
      - {at: hit, what: Water, effects: {do: heal, amount: 1}}
  White Smoke:
    text: No foe lowers its stats.
    modifiers:
      - {of: stat_ward, when: [lowering, foe]}
