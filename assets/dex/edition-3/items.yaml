# The keys in which the common items differ in Pokerole 3.0, and a few that only it has.
items:
  Expert Belt:
    text: Its holder's super-effective attacks do 1 more damage.
    modifiers:
      - {of: damage, amount: 1, when: super_effective}
  Fairy Wings:
    text: Its holder's Fairy attacks roll one more damage die.
    modifiers:
      - {of: damage_dice, amount: 1, when: move_type Fairy}
  Focus Sash:
    text: Once a battle, an attack that would take its holder's last HP leaves it 1.
    modifiers:
      - {of: endure, what: [attack, clash], times: 1}
  King's Rock:
    text: Its holder's Special attacks may make the target flinch (1 chance die).
    triggers:
      - {at: hitting, when: category special, to: other, chance: 1, effects: {do: inflict, what: flinch}}
  Leftovers:
    text: Heals its holder by 1 as each round ends, and is gone after the third.
    triggers:
      - {at: round_end, when: [can_heal, not full_hp], times: 3, effects: {do: heal, amount: 1}}
      - {at: any_time, when: fired 3, effects: spend_item}
  Life Orb:
    text: Its holder's attacks roll two more damage dice, and have Recoil.
    modifiers:
      - {of: damage_dice, amount: 2}
      - {of: keyword, what: recoil, when: attack}
  Rocky Helmet:
    text: A foe that lands a melee Physical hit on its holder loses 1 HP.
    triggers:
      - {at: hit, when: [melee, foe], to: other, effects: {do: harm, amount: 1}}
  Wide Lens:
    text: Its holder rolls two more accuracy dice.
    modifiers:
      - {of: accuracy_dice, amount: 2}
