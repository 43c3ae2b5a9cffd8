# Common held items and medicine. docs/abilities.md explains each word.
items:
  Silk Scarf:
    text: Its holder's Normal attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Normal}
  Charcoal:
    text: Its holder's Fire attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Fire}
  Mystic Water:
    text: Its holder's Water attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Water}
  Magnet:
    text: Its holder's Electric attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Electric}
  Miracle Seed:
    text: Its holder's Grass attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Grass}
  Never-Melt Ice:
    text: Its holder's Ice attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Ice}
  Black Belt:
    text: Its holder's Fighting attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Fighting}
  Poison Barb:
    text: Its holder's Poison attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Poison}
  Soft Sand:
    text: Its holder's Ground attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Ground}
  Sharp Beak:
    text: Its holder's Flying attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Flying}
  Twisted Spoon:
    text: Its holder's Psychic attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Psychic}
  Silver Powder:
    text: Its holder's Bug attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Bug}
  Hard Stone:
    text: Its holder's Rock attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Rock}
  Spell Tag:
    text: Its holder's Ghost attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Ghost}
  Dragon Fang:
    text: Its holder's Dragon attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Dragon}
  Black Glasses:
    text: Its holder's Dark attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Dark}
  Metal Coat:
    text: Its holder's Steel attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Steel}
  Eviolite:
    text: A holder that can still evolve has 1 more of both defenses.
    modifiers:
      - {of: stat, what: [defense, special_defense], amount: 1, when: unevolved}
  Expert Belt:
    text: Its holder's super-effective attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: super_effective}
  King's Rock:
    text: Its holder's attacks may make the target flinch (1 chance die).
    triggers:
      - {at: hitting, when: attack, to: other, chance: 1, effects: {do: inflict, what: flinch}}
  Life Orb:
    text: Its holder's attacks roll one more damage die, and have Recoil.
    modifiers:
      - {of: damage_dice, amount: 1}
      - {of: keyword, what: recoil, when: attack}
  Quick Claw:
    text: Its holder has 2 more initiative.
    modifiers:
      - {of: stat, what: initiative, amount: 2}
  Razor Claw:
    text: Its holder's attacks have High Critical.
    modifiers:
      - {of: keyword, what: high_critical, when: attack}
  Rocky Helmet:
    text: Whoever lands a melee Physical hit on its holder takes one damage die.
    triggers:
      - {at: hit, when: melee, to: other, effects: {do: roll_damage, amount: 1}}
  Wide Lens:
    text: Its holder rolls one more accuracy die.
    modifiers:
      - {of: accuracy_dice, amount: 1}
  Oran Berry:
    text: Eaten at half HP, for 1 HP.
    remedy: {heals: 1}
    triggers:
      - {at: any_time, when: [half_hp, can_heal], effects: eat_berry}
  Sitrus Berry:
    text: Eaten at half HP, for 3 HP.
    remedy: {heals: 3}
    triggers:
      - {at: any_time, when: [half_hp, can_heal], effects: eat_berry}
  Lum Berry:
    text: Eaten on any ailment, to end them all.
    remedy: {cures: any_status}
    triggers:
      - {at: any_time, when: ailing any_status, effects: eat_berry}
  Potion:
    text: Two units of 1 HP.
    remedy: {heals: 2, rationed: true}
  Super Potion:
    text: Four units of 1 HP.
    remedy: {heals: 4, rationed: true}
  Hyper Potion:
    text: Fourteen units of 1 HP.
    remedy: {heals: 14, rationed: true}
  Max Potion:
    text: Restores all HP, after which nothing more heals the patient.
    remedy: {heals: 99, uncapped: true, last_heal: true}
  Full Restore:
    text: Restores all HP and ends every ailment, after which nothing more heals the patient.
    remedy: {heals: 99, cures: any_status, uncapped: true, last_heal: true}
  Full Heal:
    text: Ends every ailment.
    remedy: {cures: any_status}
  Antidote:
    text: Ends poison of either degree.
    remedy: {cures: any_poison}
  Awakening:
    text: Ends sleep.
    remedy: {cures: sleep}
  Burn Heal:
    text: Ends a burn of any degree.
    remedy: {cures: any_burn}
  Ice Heal:
    text: Melts the ice.
    remedy: {cures: frozen}
  Paralyze Heal:
    text: Ends paralysis.
    remedy: {cures: paralysis}
  Revive:
    text: Brings a fainted Pokémon round with 1 HP.
    remedy: {heals: 1, revives: true}
