# Abilities are played by hand: each sentence tells the Storyteller what to do.
abilities:
  Adaptability: Give one more damage die to each attack that shares a type with it.
  Aftermath: When a melee Physical hit knocks it out, take 2 HP from the attacker.
  Anger Point: Raise its Strength by 3 when it takes a critical from a foe.
  Blaze: At half HP or lower, give its Fire attacks one more damage die, and take no pain off their damage.
  Chlorophyll: Raise its Dexterity by 2 for as long as the sun is out.
  Cloud Nine: Let no weather help or harm it, other than Harsh Sun, Typhoon and Strong Winds.
  Competitive: Once a battle, when a foe lowers one of its attributes, raise its Special by 2.
  Cursed Body: Each time a move hurts it, roll 3 dice, and on any 6 disable that move, on top of any disabled before.
  Cute Charm: When a foe lands a melee Physical hit on it, roll 3 dice, and on any 6 that foe is In Love.
  Damp: Let nobody near it, on either side, use Self Destruct or Explosion.
  Defiant: Once a battle, when one of its attributes falls, raise its Strength by 2.
  Drought: Set the weather to Sun from when it enters until it leaves; against a rival weather ability, the higher
    Will wins.
  Early Bird: Wake it once it has gathered 2 successes rather than 5, unless it sleeps through Rest.
  Flash Fire: Cancel all damage that Fire moves do to it, and after the first such hit give its own Fire attacks one
    more damage die for the battle.
  Forewarn: Tell its player, in private, the most powerful move of one foe.
  Guts: Raise its Strength by 2 whenever it has an ailment.
  Huge Power: Count its Strength as 1 higher at all times.
  Ice Body: In hail, cancel the weather's damage to it, and heal it by 1 as each round ends.
  Immunity: Cancel the damage that poison of either degree does to it.
  Inner Focus: Remove any flinch from it at once, and let a foe's Intimidate pass it by.
  Insomnia: Never let it fall asleep.
  Intimidate: Lower by 1 the Strength of every foe in reach, from when it enters until it leaves.
  Keen Eye: Cancel every accuracy penalty that a move, an item or an ability puts on it; pain still counts.
  Levitate: Let Ground moves and whatever lies on the ground pass it by, except while a move holds it down.
  Lightning Rod: Turn every Electric move with one target onto it, cancel the damage, and raise its Special by 1 the
    first time.
  Limber: Never let it be paralysed.
  Magnet Pull: Treat every Steel type in the fight as Blocked while it is out.
  Neutralizing Gas: While it is out, play no ability of any foe in its reach.
  No Guard: If its player gives up Evading as a round begins, waive its moves' reduced accuracy for that round.
  Oblivious: Never let it fall in love, and cancel moves that play on its emotions, like Captivate, Charm and Taunt.
  Overgrow: At half HP or lower, give its Grass attacks one more damage die, and take no pain off their damage.
  Pickup: Do nothing in the battle; afterwards, if it was out, give its trainer a find of your choice.
  Poison Point: When a foe lands a melee Physical hit on it, roll 3 dice, and on any 6 poison that foe.
  Rivalry: Raise its Strength by 1 while it faces its own gender, and lower it by 1 while it faces the other.
  Rock Head: Cancel all its recoil.
  Run Away: Never let it be Blocked, and give it extra dice, as you see fit, when it tries to flee.
  Sand Veil: In a sandstorm, give it one more die to Evade, and cancel the weather's damage to it.
  Shadow Tag: Treat its foes as Blocked, except Ghost types and those with Shadow Tag.
  Shed Skin: As each round ends, roll 3 dice if it has an ailment, and on any 6 cure it.
  Shell Armor: Take away the 2 extra damage dice of any critical against it.
  Shield Dust: Cancel whatever an attack's chance dice would do to it.
  Snow Cloak: In hail, give it one more die to Evade, and cancel the weather's damage to it.
  Static: When a foe lands a melee Physical hit on it, roll 3 dice, and on any 6 paralyse that foe.
  Steadfast: Raise its Dexterity by 1 after its first flinch.
  Stench: When a foe lands a melee Physical hit on it, roll 1 die, and on a 6 that foe flinches.
  Sticky Hold: Let no move or ability part it from its held item.
  Sturdy: Once a battle, when an attack would knock it out, leave it 1 HP; other damage still knocks it out.
  Super Luck: Let each of its attacks be a critical with one success fewer, on top of High Critical.
  Swarm: At half HP or lower, give its Bug attacks one more damage die, and take no pain off their damage.
  Synchronize: When a foe gives it an ailment, give that foe the same one, immunities allowing.
  Tangled Feet: Take 2 more successes off the accuracy of every foe's move against it until its confusion ends.
  Technician: Give one more damage die to each of its attacks whose Power is at most 2.
  Thick Fat: Take 1 off the damage of every Fire or Ice hit on it.
  Torrent: At half HP or lower, give its Water attacks one more damage die, and take no pain off their damage.
  Trace: As it enters, draw a foe by lot and play that foe's ability as its own until it leaves, unless the ability is
    Wonder Guard or one that changes its owner's form or looks.
  Vital Spirit: Never let it fall asleep.
  Water Absorb: Cancel all damage that Water moves do to it, and heal it by 1 for each such hit.
  White Smoke: Cancel any fall in its attributes that a foe causes.
