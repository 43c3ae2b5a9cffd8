# The keys in which the starter abilities differ in Pokerole 3.0, and those that only the starter species of 3.0 have.
abilities:
  Blaze:
    text: Pain takes nothing from its Fire moves, and at half HP or lower they roll two more damage dice.
    modifiers:
      - {of: damage_dice, amount: 2, when: [half_hp, move_type Fire]}
      - {of: painless, when: move_type Fire}
      - {of: painless_aim, when: move_type Fire}
  Cloud Nine:
    text: No weather helps or harms it.
    modifiers:
      - {of: state, what: no_weather}
  Cursed Body:
    text: A move that hurts it may be disabled, up to three at once (3 chance dice).
    triggers:
      - {at: hurt, to: other, chance: 3, effects: {do: disable_too, amount: 3}}
  Damp:
    text: Nobody on the field can use a move that blows up or burns out its user, and Aftermath does nothing.
    modifiers:
      - {of: bar, when: move Explosion/Self Destruct/Misty Explosion/Mind Blown/Burn Up, scope: field}
      - {of: ignores, what: Aftermath, scope: field}
  Early Bird:
    modifiers:
      - {of: waking, amount: -3, when: not self_inflicted sleep}
  Guts:
    text: It has 2 more Strength while it is burnt, frozen, paralysed, poisoned or asleep.
    modifiers:
      - {of: stat, what: strength, amount: 2, when: ailing any_major}
  Huge Power:
    text: Its Strength counts as 1 higher, or 2 from the rank of Expert.
    modifiers:
      - {of: stat, what: strength, amount: 1, when: not rank_from 5}
      - {of: stat, what: strength, amount: 2, when: rank_from 5}
  Ice Body:
    text: Hail does it no harm, and hail or snow heals it by 1 as each round ends.
    triggers:
      - {at: round_end, when: [weather hail/snow, not full_hp], effects: {do: heal, amount: 1}}
  Insomnia:
    text: It never falls asleep, and cannot Rest.
    modifiers:
      - {of: ward, what: sleep}
      - {of: bar, when: move Rest}
  Levitate:
    text: Ground moves, terrain and whatever lies on the ground pass it by, except while a move holds it down.
    modifiers:
      - {of: state, what: airborne}
      - {of: state, what: no_terrain, when: not grounded}
      - {of: immune, when: [move_type Ground, not grounded]}
  No Guard:
    text: Declared before it acts in a round, it trades Evade, Clash and Shields for moves with no reduced accuracy.
    modifiers:
      - {of: state, what: [no_evade, no_clash], when: fired}
      - {of: bar, when: [fired, keyword shield]}
      - {of: no_reduced_accuracy, when: fired}
  Overgrow:
    text: Pain takes nothing from its Grass moves, and at half HP or lower they roll two more damage dice.
    modifiers:
      - {of: damage_dice, amount: 2, when: [half_hp, move_type Grass]}
      - {of: painless, when: move_type Grass}
      - {of: painless_aim, when: move_type Grass}
  Rivalry:
    text: Its moves use 1 more Strength against a foe of its own gender, and 1 less against one of the other.
    modifiers:
      - {of: damage_dice, amount: 1, when: [foe, same_gender, strikes_with strength]}
      - {of: damage_dice, amount: -1, when: [foe, opposite_gender, strikes_with strength]}
      - {of: accuracy_dice, amount: 1, when: [foe, same_gender, aims_with strength]}
      - {of: accuracy_dice, amount: -1, when: [foe, opposite_gender, aims_with strength]}
  Sand Veil:
    text: A sandstorm does it no harm, and lets it Evade five times a round.
    modifiers:
      - {of: state, what: nimble, when: weather sandstorm}
      - {of: harmless, what: weather, when: weather sandstorm}
  Shed Skin:
    text: As each round ends, it may lose one of its ailments, drawn by lot (3 chance dice).
    triggers:
      - {at: round_end, when: ailing any_status, chance: 3, effects: cure_one}
  Shield Dust:
    text: A foe's chance dice do nothing to it.
    modifiers:
      - {of: no_chance_against, when: foe}
  Snow Cloak:
    text: Hail does it no harm, and hail or snow lets it Evade five times a round.
    modifiers:
      - {of: state, what: nimble, when: weather hail/snow}
      - {of: harmless, what: weather, when: weather hail}
  Swarm:
    text: Pain takes nothing from its Bug moves, and at half HP or lower they roll two more damage dice.
    modifiers:
      - {of: damage_dice, amount: 2, when: [half_hp, move_type Bug]}
      - {of: painless, when: move_type Bug}
      - {of: painless_aim, when: move_type Bug}
  Tangled Feet:
    text: While it is confused, foes' moves against it lose 1 accuracy success.
    modifiers:
      - {of: accuracy_against, amount: -1, when: [foe, ailing confused]}
  Technician:
    text: Its attacks of Power 1 or 2 roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: [power, power_up_to 2]}
  Torrent:
    text: Pain takes nothing from its Water moves, and at half HP or lower they roll two more damage dice.
    modifiers:
      - {of: damage_dice, amount: 2, when: [half_hp, move_type Water]}
      - {of: painless, when: move_type Water}
      - {of: painless_aim, when: move_type Water}
  Unnerve: {text: Its foes cannot eat their berries.}
  Vital Spirit:
    text: It never falls asleep, and cannot Rest.
    modifiers:
      - {of: ward, what: sleep}
      - {of: bar, when: move Rest}
  White Smoke:
    text: Nobody else lowers its stats.
    modifiers:
      - {of: stat_ward, when: [lowering, another]}
