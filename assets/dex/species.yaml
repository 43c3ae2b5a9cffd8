# `base` and `limits` are Strength, Dexterity, Vitality, Special, Insight. docs/pokedex.md explains the rest.
species:
  Arbok:
    types: [Poison]
    hp: 5
    base: [3, 2, 2, 2, 2]
    limits: [6, 5, 5, 4, 5]
    weight: 65
    rank: Amateur
    abilities: [Intimidate, Shed Skin]
    moves:
      Starter: [Leer, Wrap]
      Beginner: [Bite, Poison Sting, Glare]
      Amateur: [Screech, Acid, Ice Fang, Thunder Fang, Fire Fang, Crunch, Stockpile, Spit Up, Swallow, Acid Spray,
        Mud Bomb]
  Azumarill:
    types: [Water, Fairy]
    hp: 5
    base: [2, 2, 2, 2, 2]
    limits: [4, 4, 5, 4, 5]
    weight: 28.5
    rank: Amateur
    abilities: [Thick Fat, Huge Power]
    moves:
      Starter: [Tackle, Water Gun]
      Beginner: [Tail Whip, Water Sport, Bubble]
      Amateur: [Defense Curl, Rollout, Bubble Beam, Helping Hand, Aqua Tail, Rain Dance, Play Rough]
  Bulbasaur:
    types: [Grass, Poison]
    hp: 3
    base: [2, 2, 2, 2, 2]
    limits: [4, 4, 4, 4, 4]
    weight: 6.9
    rank: Beginner
    abilities: [Overgrow]
    evolves_to: [Ivysaur]
    moves:
      Starter: [Tackle, Growl]
      Beginner: [Leech Seed, Vine Whip]
      Amateur: [Poison Powder, Sleep Powder, Take Down, Razor Leaf, Sweet Scent, Growth]
  Caterpie:
    types: [Bug]
    hp: 3
    base: [1, 2, 1, 1, 1]
    limits: [3, 4, 3, 3, 3]
    weight: 2.9
    rank: Starter
    abilities: [Shield Dust]
    evolves_to: [Metapod]
    moves:
      Starter: [Tackle, String Shot]
      Beginner: [Bug Bite]
      Amateur: [Electroweb]
  Charizard:
    types: [Fire, Flying]
    hp: 5
    base: [2, 3, 2, 3, 2]
    limits: [5, 6, 5, 6, 5]
    weight: 90.5
    rank: Ace
    abilities: [Blaze]
    moves:
      Starter: [Scratch, Smokescreen]
      Beginner: [Ember, Growl]
      Amateur: [Fire Fang, Dragon Rage, Air Slash, Slash, Scary Face, Fire Spin, Flame Burst, Wing Attack]
  Charmander:
    types: [Fire]
    hp: 3
    base: [2, 2, 1, 2, 2]
    limits: [4, 4, 3, 4, 4]
    weight: 8.5
    rank: Beginner
    abilities: [Blaze]
    evolves_to: [Charmeleon]
    moves:
      Starter: [Scratch, Growl]
      Beginner: [Ember, Smokescreen]
      Amateur: [Dragon Rage, Scary Face, Fire Fang, Flame Burst, Slash, Fire Spin]
  Chikorita:
    types: [Grass]
    hp: 3
    base: [2, 2, 2, 2, 2]
    limits: [4, 4, 4, 4, 4]
    weight: 6.4
    rank: Starter
    abilities: [Overgrow]
    evolves_to: [Bayleef]
    moves:
      Starter: [Tackle, Growl]
      Beginner: [Razor Leaf, Poison Powder, Sweet Scent]
      Amateur: [Reflect, Synthesis, Natural Gift, Magical Leaf, Light Screen, Body Slam]
  Cubone:
    types: [Ground]
    hp: 3
    base: [2, 1, 3, 2, 2]
    limits: [4, 3, 6, 4, 4]
    weight: 6.5
    rank: Beginner
    abilities: [Rock Head, Lightning Rod]
    evolves_to: [Marowak, Marowak (Alolan Form)]
    moves:
      Starter: [Growl, Tail Whip]
      Beginner: [Bone Club, Focus Energy, Leer]
      Amateur: [Headbutt, Bonemerang, Rage, False Swipe, Endeavor, Fling]
  Cyndaquil:
    types: [Fire]
    hp: 3
    base: [2, 2, 1, 2, 2]
    limits: [4, 4, 3, 4, 4]
    weight: 7.9
    rank: Starter
    abilities: [Blaze]
    evolves_to: [Quilava]
    moves:
      Starter: [Tackle, Leer]
      Beginner: [Smokescreen, Ember, Quick Attack]
      Amateur: [Flame Wheel, Defense Curl, Flame Charge, Swift, Lava Plume, Flamethrower, Rollout]
  Dratini:
    types: [Dragon]
    hp: 3
    base: [2, 2, 2, 2, 2]
    limits: [4, 4, 4, 4, 4]
    weight: 3.3
    rank: Amateur
    abilities: [Shed Skin]
    evolves_to: [Dragonair]
    moves:
      Starter: [Wrap, Leer]
      Beginner: [Thunder Wave, Twister]
      Amateur: [Dragon Rage, Slam, Agility, Dragon Tail, Aqua Tail, Dragon Rush, Safeguard]
  Drowzee:
    types: [Psychic]
    hp: 3
    base: [2, 1, 2, 1, 2]
    limits: [4, 3, 4, 3, 5]
    weight: 32.4
    rank: Beginner
    abilities: [Insomnia, Forewarn]
    evolves_to: [Hypno]
    moves:
      Starter: [Pound, Hypnosis]
      Beginner: [Disable, Poison Gas, Meditate]
      Amateur: [Psybeam, Headbutt, Psych Up, Synchronoise, Zen Headbutt, Swagger]
  Eevee:
    types: [Normal]
    hp: 3
    base: [2, 2, 2, 2, 2]
    limits: [4, 4, 4, 4, 4]
    weight: 6.5
    rank: Beginner
    abilities: [Run Away, Adaptability]
    evolves_to: [Vaporeon, Jolteon, Flareon, Espeon, Umbreon, Leafeon, Glaceon, Sylveon]
    moves:
      Starter: [Helping Hand, Growl]
      Beginner: [Tackle, Tail Whip, Sand Attack]
      Amateur: [Baby-Doll Eyes, Swift, Quick Attack, Bite, Refresh, Covet, Take Down, Charm]
  Ekans:
    types: [Poison]
    hp: 3
    base: [2, 2, 1, 1, 2]
    limits: [4, 4, 3, 3, 4]
    weight: 6.9
    rank: Beginner
    abilities: [Intimidate, Shed Skin]
    evolves_to: [Arbok]
    moves:
      Starter: [Wrap, Leer]
      Beginner: [Poison Sting, Bite, Glare]
      Amateur: [Screech, Acid, Stockpile, Spit Up, Swallow, Acid Spray, Mud Bomb]
  Fennekin:
    types: [Fire]
    hp: 3
    base: [2, 2, 1, 2, 2]
    limits: [4, 4, 3, 4, 4]
    weight: 9.4
    rank: Starter
    abilities: [Blaze]
    evolves_to: [Braixen]
    moves:
      Starter: [Scratch, Tail Whip]
      Beginner: [Ember, Howl]
      Amateur: [Flame Charge, Psybeam, Fire Spin, Lucky Chant, Light Screen, Psyshock, Flamethrower, Will-O-Wisp]
  Froakie:
    types: [Water]
    hp: 3
    base: [2, 2, 1, 2, 1]
    limits: [4, 5, 3, 4, 3]
    weight: 7
    rank: Beginner
    abilities: [Torrent]
    evolves_to: [Frogadier]
    moves:
      Starter: [Pound, Growl]
      Beginner: [Bubble, Quick Attack, Lick]
      Amateur: [Water Pulse, Smokescreen, Round, Fling, Smack Down, Substitute]
  Gastly:
    types: [Ghost, Poison]
    hp: 4
    base: [1, 2, 1, 3, 1]
    limits: [3, 5, 3, 6, 3]
    weight: 0.1
    rank: Beginner
    abilities: [Levitate]
    evolves_to: [Haunter]
    moves:
      Starter: [Spite, Lick]
      Beginner: [Night Shade, Mean Look, Curse]
      Amateur: [Hypnosis, Confuse Ray, Sucker Punch, Payback, Shadow Ball, Dark Pulse]
  Gengar:
    types: [Ghost, Poison]
    hp: 5
    base: [2, 3, 2, 3, 2]
    limits: [4, 6, 4, 7, 5]
    weight: 40.5
    rank: Ace
    abilities: [Cursed Body]
    moves:
      Starter: [Spite, Lick]
      Beginner: [Curse, Mean Look, Night Shade]
      Amateur: [Hypnosis, Confuse Ray, Sucker Punch, Shadow Punch, Payback, Shadow Ball, Dark Pulse]
  Geodude:
    types: [Rock, Ground]
    hp: 3
    base: [2, 1, 3, 1, 1]
    limits: [5, 3, 6, 3, 3]
    weight: 20
    rank: Beginner
    abilities: [Rock Head, Sturdy]
    evolves_to: [Graveler]
    moves:
      Starter: [Tackle, Defense Curl]
      Beginner: [Mud Sport, Rock Polish, Rollout]
      Amateur: [Magnitude, Rock Throw, Rock Blast, Smack Down, Self Destruct, Bulldoze, Stealth Rock]
  Gible:
    types: [Dragon, Ground]
    hp: 3
    base: [2, 1, 2, 1, 2]
    limits: [5, 3, 4, 3, 4]
    weight: 20.5
    rank: Amateur
    abilities: [Sand Veil]
    evolves_to: [Gabite]
    moves:
      Starter: [Tackle]
      Beginner: [Sand Attack, Dragon Rage]
      Amateur: [Sandstorm, Take Down, Sand Tomb, Slash, Dragon Claw, Dig]
  Golbat:
    types: [Poison, Flying]
    hp: 4
    base: [2, 2, 2, 2, 2]
    limits: [5, 5, 5, 4, 5]
    weight: 55
    rank: Amateur
    abilities: [Inner Focus]
    evolves_to: [Crobat]
    moves:
      Starter: [Absorb]
      Beginner: [Wing Attack, Supersonic, Astonish]
      Amateur: [Bite, Screech, Confuse Ray, Air Cutter, Swift, Poison Fang, Mean Look, Leech Life]
  Grimer:
    types: [Poison]
    hp: 3
    base: [2, 1, 2, 1, 2]
    limits: [5, 3, 4, 3, 4]
    weight: 30
    rank: Beginner
    abilities: [Stench, Sticky Hold]
    evolves_to: [Muk]
    moves:
      Starter: [Pound, Poison Gas]
      Beginner: [Harden, Mud Slap, Disable]
      Amateur: [Sludge, Minimize, Mud Bomb, Sludge Bomb, Fling, Screech]
  Growlithe:
    types: [Fire]
    hp: 3
    base: [2, 2, 2, 2, 2]
    limits: [5, 5, 4, 5, 4]
    weight: 19
    rank: Beginner
    abilities: [Intimidate, Flash Fire]
    evolves_to: [Arcanine]
    moves:
      Starter: [Roar, Bite]
      Beginner: [Ember, Leer, Odor Sleuth, Helping Hand]
      Amateur: [Flame Wheel, Reversal, Fire Fang, Take Down, Flame Burst, Agility, Retaliate, Flamethrower]
  Gyarados:
    types: [Water, Flying]
    hp: 7
    base: [3, 2, 2, 2, 3]
    limits: [7, 5, 5, 4, 6]
    weight: 235
    rank: Ace
    abilities: [Intimidate]
    moves:
      Starter: [Dragon Rage, Leer]
      Beginner: [Twister, Ice Fang, Scary Face, Bite, Hurricane]
      Amateur: [Thrash, Aqua Tail, Rain Dance, Crunch, Dragon Dance]
  Houndour:
    types: [Dark, Fire]
    hp: 3
    base: [2, 2, 1, 2, 2]
    limits: [4, 4, 3, 5, 4]
    weight: 10.8
    rank: Beginner
    abilities: [Early Bird, Flash Fire]
    evolves_to: [Houndoom]
    moves:
      Starter: [Ember, Leer]
      Beginner: [Howl, Smog, Bite]
      Amateur: [Roar, Odor Sleuth, Beat Up, Fire Fang, Feint Attack, Embargo, Flamethrower]
  Jigglypuff:
    types: [Normal, Fairy]
    hp: 4
    base: [2, 1, 1, 2, 1]
    limits: [4, 3, 3, 4, 3]
    weight: 5.5
    rank: Beginner
    abilities: [Cute Charm, Competitive]
    evolves_to: [Wigglytuff]
    moves:
      Starter: [Sing, Pound]
      Beginner: [Defense Curl, Play Nice, Round]
      Amateur: [Disable, Rollout, Double Slap, Stockpile, Spit Up, Swallow, Disarming Voice, Body Slam]
  Koffing:
    types: [Poison]
    hp: 3
    base: [2, 1, 3, 2, 2]
    limits: [4, 3, 6, 4, 4]
    weight: 1
    rank: Beginner
    abilities: [Levitate, Neutralizing Gas]
    evolves_to: [Weezing, Weezing (Galarian Form)]
    moves:
      Starter: [Poison Gas, Tackle]
      Beginner: [Smog, Smokescreen, Clear Smog]
      Amateur: [Assurance, Sludge, Self Destruct, Haze, Gyro Ball, Sludge Bomb]
  Lapras:
    types: [Water, Ice]
    hp: 6
    base: [2, 2, 2, 2, 3]
    limits: [5, 4, 5, 5, 6]
    weight: 220
    rank: Amateur
    abilities: [Water Absorb, Shell Armor]
    moves:
      Starter: [Sing, Growl]
      Beginner: [Water Gun, Mist]
      Amateur: [Confuse Ray, Ice Shard, Water Pulse, Body Slam, Rain Dance, Brine, Ice Beam]
  Lucario:
    types: [Fighting, Steel]
    hp: 4
    base: [3, 2, 2, 3, 2]
    limits: [6, 5, 5, 6, 5]
    weight: 54
    rank: Ace
    abilities: [Steadfast, Inner Focus]
    moves:
      Starter: [Laser Focus, Quick Attack, Foresight]
      Beginner: [Metal Claw, Detect, Feint, Counter]
      Amateur: [Swords Dance, Power-Up Punch, Bone Rush, Metal Sound, Me First, Quick Guard, Work Up, Aura Sphere,
        Calm Mind]
  Machop:
    types: [Fighting]
    hp: 3
    base: [2, 1, 2, 1, 1]
    limits: [5, 3, 4, 3, 3]
    weight: 19.5
    rank: Beginner
    abilities: [Guts, No Guard]
    evolves_to: [Machoke]
    moves:
      Starter: [Low Kick, Leer]
      Beginner: [Focus Energy, Karate Chop, Foresight]
      Amateur: [Low Sweep, Knock Off, Seismic Toss, Revenge, Vital Throw, Dual Chop, Submission, Wake-Up Slap]
  Magnemite:
    types: [Electric, Steel]
    hp: 3
    base: [2, 2, 2, 2, 2]
    limits: [4, 5, 4, 4, 4]
    weight: 6
    rank: Beginner
    gender: none
    abilities: [Magnet Pull, Sturdy]
    evolves_to: [Magneton]
    moves:
      Starter: [Tackle, Supersonic]
      Beginner: [Thunder Shock, Sonic Boom]
      Amateur: [Light Screen, Thunder Wave, Magnet Bomb, Spark, Mirror Shot, Metal Sound, Electro Ball, Flash Cannon,
        Screech, Magnet Rise, Lock-On]
  Mankey:
    types: [Fighting]
    hp: 3
    base: [2, 2, 1, 1, 2]
    limits: [5, 5, 3, 3, 4]
    weight: 28
    rank: Beginner
    abilities: [Vital Spirit, Anger Point]
    evolves_to: [Primeape]
    moves:
      Starter: [Covet, Scratch]
      Beginner: [Low Kick, Leer, Focus Energy]
      Amateur: [Fury Swipes, Pursuit, Karate Chop, Seismic Toss, Screech, Assurance, Swagger]
  Mareep:
    types: [Electric]
    hp: 3
    base: [1, 1, 1, 2, 2]
    limits: [3, 3, 3, 4, 4]
    weight: 7.8
    rank: Beginner
    abilities: [Static]
    evolves_to: [Flaaffy]
    moves:
      Starter: [Tackle, Growl]
      Beginner: [Thunder Wave, Thunder Shock]
      Amateur: [Cotton Spore, Charge, Take Down, Electro Ball, Confuse Ray, Power Gem, Signal Beam]
  Meowth:
    types: [Normal]
    hp: 3
    base: [2, 2, 1, 1, 1]
    limits: [4, 5, 3, 3, 3]
    weight: 4.2
    rank: Beginner
    abilities: [Pickup, Technician]
    evolves_to: [Persian]
    moves:
      Starter: [Scratch, Growl]
      Beginner: [Bite, Fake Out, Fury Swipes]
      Amateur: [Screech, Feint Attack, Taunt, Pay Day, Slash, Captivate]
  Mudkip:
    types: [Water]
    hp: 3
    base: [2, 1, 2, 2, 2]
    limits: [5, 3, 4, 4, 4]
    weight: 7.6
    rank: Starter
    abilities: [Torrent]
    evolves_to: [Marshtomp]
    moves:
      Starter: [Growl, Tackle]
      Beginner: [Mud Slap, Water Gun]
      Amateur: [Bide, Foresight, Mud Sport, Take Down, Rock Throw, Whirlpool]
  Muk:
    types: [Poison]
    hp: 5
    base: [3, 2, 2, 2, 3]
    limits: [6, 4, 5, 4, 6]
    weight: 30
    rank: Amateur
    abilities: [Stench, Sticky Hold]
    moves:
      Starter: [Pound, Poison Gas]
      Beginner: [Harden, Mud Slap, Disable]
      Amateur: [Venom Drench, Sludge, Minimize, Mud Bomb, Sludge Bomb, Fling, Screech]
  Murkrow:
    types: [Dark, Flying]
    hp: 3
    base: [2, 1, 2, 2, 1]
    limits: [5, 3, 5, 5, 3]
    weight: 2.1
    rank: Beginner
    abilities: [Insomnia, Super Luck]
    evolves_to: [Honchkrow]
    moves:
      Starter: [Peck, Astonish]
      Beginner: [Pursuit, Haze]
      Amateur: [Wing Attack, Night Shade, Assurance, Taunt, Feint Attack, Mean Look, Foul Play]
  Nidoking:
    types: [Poison, Ground]
    hp: 5
    base: [3, 2, 2, 2, 2]
    limits: [6, 5, 5, 5, 5]
    weight: 62
    rank: Ace
    gender: male
    abilities: [Poison Point, Rivalry]
    moves:
      Starter: [Peck]
      Beginner: [Poison Sting, Focus Energy, Double Kick]
      Amateur: [Chip Away, Earth Power]
  Oddish:
    types: [Grass, Poison]
    hp: 3
    base: [2, 1, 2, 2, 2]
    limits: [4, 3, 4, 5, 4]
    weight: 5.4
    rank: Beginner
    abilities: [Chlorophyll]
    evolves_to: [Gloom]
    moves:
      Starter: [Growth, Absorb]
      Beginner: [Sweet Scent, Acid]
      Amateur: [Poison Powder, Stun Spore, Sleep Powder, Mega Drain, Lucky Chant, Natural Gift, Moonlight]
  Onix:
    types: [Rock, Ground]
    hp: 8
    base: [2, 2, 4, 1, 2]
    limits: [4, 5, 8, 3, 4]
    weight: 210
    rank: Amateur
    abilities: [Rock Head, Sturdy]
    evolves_to: [Steelix]
    moves:
      Starter: [Tackle, Harden, Mud Sport]
      Beginner: [Bind, Curse (Non-Ghost User), Rock Throw]
      Amateur: [Rock Tomb, Rage, Stealth Rock, Rock Polish, Smack Down, Dragon Breath, Slam, Screech, Rock Slide,
        Sand Tomb, Dig]
  Pawniard:
    types: [Dark, Steel]
    hp: 3
    base: [2, 2, 2, 1, 1]
    limits: [5, 4, 5, 3, 3]
    weight: 10.2
    rank: Amateur
    abilities: [Defiant, Inner Focus]
    evolves_to: [Bisharp]
    moves:
      Starter: [Scratch, Leer]
      Beginner: [Fury Cutter]
      Amateur: [Torment, Feint Attack, Scary Face, Metal Claw, Slash, Assurance, Metal Sound, Embargo, Iron Defense]
  Persian:
    types: [Normal]
    hp: 4
    base: [2, 3, 2, 2, 2]
    limits: [5, 6, 4, 4, 4]
    weight: 32
    rank: Amateur
    abilities: [Limber, Technician]
    moves:
      Starter: [Scratch, Growl]
      Beginner: [Bite, Fake Out, Fury Swipes]
      Amateur: [Captivate, Play Rough, Screech, Feint Attack, Taunt, Swift, Power Gem, Slash]
  Pidgey:
    types: [Normal, Flying]
    hp: 3
    base: [2, 2, 1, 1, 1]
    limits: [4, 4, 3, 3, 3]
    weight: 1.8
    rank: Beginner
    abilities: [Keen Eye, Tangled Feet]
    evolves_to: [Pidgeotto]
    moves:
      Starter: [Tackle, Sand Attack]
      Beginner: [Gust, Twister]
      Amateur: [Whirlwind, Quick Attack, Feather Dance, Agility, Wing Attack, Mirror Move]
  Pikachu:
    types: [Electric]
    hp: 4
    base: [2, 2, 1, 2, 2]
    limits: [4, 5, 3, 4, 4]
    weight: 6
    rank: Beginner
    abilities: [Static]
    evolves_to: [Raichu, Raichu (Alolan Form)]
    moves:
      Starter: [Thunder Shock, Tail Whip]
      Beginner: [Growl, Play Nice, Quick Attack, Thunder Wave]
      Amateur: [Electro Ball, Double Team, Nuzzle, Slam, Spark, Thunderbolt, Feint, Agility]
  Piplup:
    types: [Water]
    hp: 3
    base: [2, 1, 2, 2, 2]
    limits: [4, 3, 4, 4, 4]
    weight: 5.2
    rank: Beginner
    abilities: [Torrent]
    evolves_to: [Prinplup]
    moves:
      Starter: [Pound, Growl]
      Beginner: [Bubble, Water Sport]
      Amateur: [Peck, Bubble Beam, Bide, Fury Attack, Brine, Whirlpool]
  Psyduck:
    types: [Water]
    hp: 3
    base: [2, 2, 2, 2, 2]
    limits: [4, 4, 4, 4, 4]
    weight: 19.6
    rank: Beginner
    abilities: [Damp, Cloud Nine]
    evolves_to: [Golduck]
    moves:
      Starter: [Water Sport, Scratch]
      Beginner: [Tail Whip, Water Gun, Disable]
      Amateur: [Confusion, Water Pulse, Fury Swipes, Screech, Zen Headbutt, Aqua Tail, Soak, Amnesia]
  Ralts:
    types: [Psychic, Fairy]
    hp: 3
    base: [1, 1, 1, 2, 1]
    limits: [3, 3, 3, 4, 3]
    weight: 6.6
    rank: Beginner
    abilities: [Synchronize, Trace]
    evolves_to: [Kirlia]
    moves:
      Starter: [Growl, Double Team]
      Beginner: [Confusion, Disarming Voice, Teleport]
      Amateur: [Lucky Chant, Magical Leaf, Draining Kiss, Heal Pulse, Calm Mind, Psychic, Imprison, Charm]
  Raticate:
    types: [Normal]
    hp: 4
    base: [2, 3, 2, 2, 2]
    limits: [5, 6, 4, 4, 5]
    weight: 18.5
    rank: Amateur
    abilities: [Run Away, Guts]
    moves:
      Starter: [Tail Whip, Tackle]
      Beginner: [Focus Energy, Quick Attack, Bite]
      Amateur: [Pursuit, Flame Wheel, Hyper Fang, Sucker Punch, Scary Face, Assurance]
  Rattata:
    types: [Normal]
    hp: 3
    base: [2, 2, 1, 1, 1]
    limits: [4, 5, 3, 3, 3]
    weight: 3.5
    rank: Starter
    abilities: [Run Away, Guts]
    evolves_to: [Raticate]
    moves:
      Starter: [Tackle, Tail Whip]
      Beginner: [Quick Attack, Focus Energy, Bite]
      Amateur: [Pursuit, Hyper Fang, Sucker Punch, Assurance]
  Rhyhorn:
    types: [Ground, Rock]
    hp: 3
    base: [2, 1, 3, 1, 1]
    limits: [5, 3, 6, 3, 3]
    weight: 115
    rank: Beginner
    abilities: [Lightning Rod, Rock Head]
    evolves_to: [Rhydon]
    moves:
      Starter: [Horn Attack, Tail Whip]
      Beginner: [Stomp, Fury Attack, Smack Down]
      Amateur: [Scary Face, Rock Blast, Bulldoze, Chip Away, Take Down, Drill Run]
  Riolu:
    types: [Fighting]
    hp: 3
    base: [2, 2, 1, 1, 1]
    limits: [5, 4, 3, 3, 3]
    weight: 20.2
    rank: Amateur
    abilities: [Steadfast, Inner Focus]
    evolves_to: [Lucario]
    moves:
      Starter: [Foresight, Quick Attack, Endure]
      Beginner: [Counter, Feint]
      Amateur: [Force Palm, Copycat, Screech, Reversal]
  Rowlet:
    types: [Grass, Flying]
    hp: 3
    base: [2, 1, 2, 2, 2]
    limits: [4, 3, 4, 4, 4]
    weight: 1.5
    rank: Starter
    abilities: [Overgrow]
    evolves_to: [Dartrix]
    moves:
      Starter: [Tackle, Leafage]
      Beginner: [Growl, Peck, Astonish]
      Amateur: [Razor Leaf, Foresight, Pluck, Synthesis, Fury Attack, Sucker Punch]
  Sandshrew:
    types: [Ground]
    hp: 3
    base: [2, 1, 2, 1, 1]
    limits: [5, 3, 5, 3, 3]
    weight: 12
    rank: Beginner
    abilities: [Sand Veil]
    evolves_to: [Sandslash]
    moves:
      Starter: [Scratch, Defense Curl]
      Beginner: [Sand Attack, Poison Sting, Rollout]
      Amateur: [Rapid Spin, Swift, Fury Cutter, Magnitude, Fury Swipes, Sand Tomb, Dig]
  Scyther:
    types: [Bug, Flying]
    hp: 3
    base: [3, 3, 2, 2, 2]
    limits: [6, 6, 5, 4, 5]
    weight: 56
    rank: Amateur
    abilities: [Swarm, Technician]
    evolves_to: [Scizor]
    moves:
      Starter: [Quick Attack, Leer]
      Beginner: [Vacuum Wave, Focus Energy, False Swipe]
      Amateur: [Pursuit, Agility, Wing Attack, Fury Cutter, Slash, Razor Wind, Double Team, Double Hit]
  Skuntank:
    types: [Poison, Dark]
    hp: 5
    base: [2, 2, 2, 2, 2]
    limits: [5, 5, 4, 5, 4]
    weight: 38
    rank: Amateur
    abilities: [Stench, Aftermath]
    moves:
      Starter: [Scratch, Focus Energy]
      Beginner: [Poison Gas, Screech, Fury Swipes]
      Amateur: [Smokescreen, Feint, Bite, Slash, Toxic, Acid Spray, Flamethrower, Venom Drench]
  Sneasel:
    types: [Dark, Ice]
    hp: 3
    base: [3, 3, 2, 1, 2]
    limits: [6, 6, 4, 3, 5]
    weight: 28
    rank: Amateur
    abilities: [Inner Focus, Keen Eye]
    evolves_to: [Weavile]
    moves:
      Starter: [Leer, Scratch, Taunt]
      Beginner: [Quick Attack, Feint Attack]
      Amateur: [Icy Wind, Fury Swipes, Agility, Metal Claw, Hone Claws, Beat Up, Screech]
  Snorlax:
    types: [Normal]
    hp: 8
    base: [3, 1, 2, 2, 3]
    limits: [6, 3, 4, 4, 6]
    weight: 460
    rank: Amateur
    abilities: [Immunity, Thick Fat]
    moves:
      Starter: [Tackle, Defense Curl]
      Beginner: [Amnesia, Lick, Yawn]
      Amateur: [Chip Away, Body Slam, Rest, Snore, Sleep Talk, Rollout, Block, Crunch]
  Snorunt:
    types: [Ice]
    hp: 3
    base: [2, 2, 2, 2, 2]
    limits: [4, 4, 4, 4, 4]
    weight: 16.8
    rank: Beginner
    abilities: [Inner Focus, Ice Body]
    evolves_to: [Glalie, Froslass]
    moves:
      Starter: [Leer, Powder Snow]
      Beginner: [Double Team, Bite]
      Amateur: [Icy Wind, Headbutt, Protect, Ice Fang, Frost Breath]
  Squirtle:
    types: [Water]
    hp: 3
    base: [2, 1, 2, 2, 2]
    limits: [4, 3, 4, 4, 4]
    weight: 9
    rank: Beginner
    abilities: [Torrent]
    evolves_to: [Wartortle]
    moves:
      Starter: [Tackle, Tail Whip]
      Beginner: [Water Gun, Withdraw]
      Amateur: [Bubble, Bite, Rapid Spin, Protect, Water Pulse, Aqua Tail]
  Stunky:
    types: [Poison, Dark]
    hp: 3
    base: [2, 2, 2, 1, 1]
    limits: [4, 4, 4, 3, 3]
    weight: 19.2
    rank: Beginner
    abilities: [Stench, Aftermath]
    evolves_to: [Skuntank]
    moves:
      Starter: [Scratch, Focus Energy]
      Beginner: [Poison Gas, Screech, Fury Swipes]
      Amateur: [Smokescreen, Feint, Bite, Slash, Toxic, Acid Spray, Venom Drench]
  Swinub:
    types: [Ice, Ground]
    hp: 3
    base: [2, 2, 1, 1, 1]
    limits: [4, 4, 3, 3, 3]
    weight: 6.5
    rank: Beginner
    abilities: [Oblivious, Snow Cloak]
    evolves_to: [Piloswine]
    moves:
      Starter: [Odor Sleuth, Tackle, Mud Sport]
      Beginner: [Powder Snow, Mud Slap, Take Down]
      Amateur: [Mud Bomb, Icy Wind, Ice Shard, Endure, Mist]
  Torchic:
    types: [Fire]
    hp: 3
    base: [2, 2, 1, 2, 2]
    limits: [4, 4, 3, 5, 4]
    weight: 2.5
    rank: Starter
    abilities: [Blaze]
    evolves_to: [Combusken]
    moves:
      Starter: [Growl, Scratch]
      Beginner: [Focus Energy, Ember, Peck]
      Amateur: [Sand Attack, Fire Spin, Quick Attack, Flame Burst, Slash]
  Torkoal:
    types: [Fire]
    hp: 4
    base: [2, 1, 3, 2, 2]
    limits: [5, 3, 7, 5, 5]
    weight: 80.4
    rank: Amateur
    abilities: [White Smoke, Drought]
    moves:
      Starter: [Ember, Smog]
      Beginner: [Withdraw, Curse (Non-Ghost User)]
      Amateur: [Fire Spin, Smokescreen, Flame Wheel, Rapid Spin, Flamethrower, Body Slam, Protect, Lava Plume,
        Iron Defense, Amnesia]
  Totodile:
    types: [Water]
    hp: 3
    base: [2, 1, 2, 1, 2]
    limits: [4, 3, 4, 3, 4]
    weight: 9.5
    rank: Beginner
    abilities: [Torrent]
    evolves_to: [Croconaw]
    moves:
      Starter: [Scratch, Leer]
      Beginner: [Water Gun, Rage, Bite]
      Amateur: [Scary Face, Ice Fang, Flail, Crunch, Chip Away, Slash, Screech, Aqua Tail]
  Vulpix:
    types: [Fire]
    hp: 3
    base: [1, 2, 1, 2, 2]
    limits: [3, 4, 3, 4, 4]
    weight: 9.9
    rank: Beginner
    abilities: [Flash Fire]
    evolves_to: [Ninetales]
    moves:
      Starter: [Ember, Tail Whip]
      Beginner: [Roar, Baby-Doll Eyes, Quick Attack]
      Amateur: [Fire Spin, Confuse Ray, Imprison, Feint Attack, Flame Burst, Will-O-Wisp, Hex, Payback, Extrasensory]
  Weezing:
    types: [Poison]
    hp: 4
    base: [2, 2, 3, 2, 2]
    limits: [5, 4, 7, 5, 5]
    weight: 9.5
    rank: Amateur
    abilities: [Levitate, Neutralizing Gas]
    moves:
      Starter: [Poison Gas, Tackle]
      Beginner: [Smog, Smokescreen, Clear Smog]
      Amateur: [Assurance, Sludge, Self Destruct, Haze, Double Hit, Sludge Bomb]
  Wobbuffet:
    types: [Psychic]
    hp: 9
    base: [1, 1, 3, 1, 3]
    limits: [3, 3, 6, 3, 6]
    weight: 28.5
    rank: Amateur
    abilities: [Shadow Tag]
    moves:
      Beginner: [Counter]
      Amateur: [Safeguard, Mirror Coat]
  Zubat:
    types: [Poison, Flying]
    hp: 3
    base: [2, 2, 1, 1, 1]
    limits: [4, 4, 3, 3, 3]
    weight: 7.5
    rank: Beginner
    abilities: [Inner Focus]
    evolves_to: [Golbat]
    moves:
      Starter: [Absorb]
      Beginner: [Supersonic, Astonish]
      Amateur: [Bite, Wing Attack, Confuse Ray, Air Cutter, Swift, Poison Fang, Mean Look, Leech Life]
