# The keys in which the starter Pokédex's species differ in Pokerole 3.0.
species:
  Arbok:
    rank: Advanced
    moves:
      Starter: [Wrap, Leer]
      Rookie: [Poison Sting, Bite, Glare]
      Standard: [Screech, Acid, Ice Fang, Thunder Fang, Fire Fang]
  Azumarill:
    hp: 6
    weight: 28
    rank: Advanced
    abilities: [Huge Power]
    moves:
      Starter: [Tackle, Water Gun]
      Rookie: [Tail Whip, Water Sport]
      Standard: [Bubble, Defense Curl, Rollout, Bubble Beam]
  Bulbasaur:
    weight: 7
    rank: Rookie
    abilities: [Overgrow, Chlorophyll]
    moves:
      Starter: [Tackle, Growl]
      Rookie: [Growth, Vine Whip, Leech Seed]
      Standard: [Razor Leaf, Poison Powder, Sleep Powder, Seed Bomb, Take Down, Sweet Scent]
  Caterpie:
    weight: 3
    abilities: [Shield Dust, Run Away]
    moves:
      Starter: [Tackle, String Shot]
      Rookie: [Bug Bite]
      Standard: [Electroweb]
  Charizard:
    weight: 125
    rank: Expert
    moves:
      Starter: [Scratch, Growl]
      Rookie: [Ember, Smokescreen]
      Standard: [Dragon Breath, Flame Burst, Fire Fang, Dragon Rage]
  Charmander:
    weight: 8
    rank: Rookie
    moves:
      Starter: [Scratch, Growl]
      Rookie: [Ember, Smokescreen]
      Standard: [Dragon Breath, Flame Burst, Fire Fang, Dragon Rage, Metal Claw, Bite]
  Chikorita:
    weight: 6
    rank: Rookie
    moves:
      Starter: [Tackle, Growl]
      Rookie: [Razor Leaf, Sweet Scent, Poison Powder]
      Standard: [Reflect, Synthesis, Natural Gift, Magical Leaf, Nature Power, Body Slam]
  Cubone:
    weight: 6
    rank: Standard
    moves:
      Starter: [Mud Slap, Tail Whip, Growl]
      Rookie: [Focus Energy, Bone Club]
      Standard: [Headbutt, Leer, Rage, Bonemerang, Endeavor, False Swipe]
  Cyndaquil:
    weight: 8
    rank: Rookie
    abilities: [Blaze, Flash Fire]
    moves:
      Starter: [Tackle, Leer]
      Rookie: [Smokescreen, Ember, Quick Attack]
      Standard: [Flame Wheel, Defense Curl, Flame Charge, Swift, Lava Plume, Rollout]
  Dratini:
    weight: 3
    rank: Rookie
    moves:
      Starter: [Wrap, Leer]
      Rookie: [Thunder Wave, Twister]
      Standard: [Dragon Rage, Slam, Agility, Dragon Tail, Aqua Tail]
  Drowzee:
    weight: 32
    rank: Standard
    moves:
      Starter: [Pound, Disable]
      Rookie: [Hypnosis, Poison Gas, Confusion]
      Standard: [Psybeam, Meditate, Psych Up, Headbutt, Zen Headbutt, Synchronoise]
  Eevee:
    weight: 6
    rank: Rookie
    moves:
      Starter: [Tackle, Growl]
      Rookie: [Tail Whip, Sand Attack, Quick Attack]
      Standard: [Baby-Doll Eyes, Helping Hand, Swift, Bite, Covet, Copycat]
  Ekans:
    rank: Rookie
    abilities: [Unnerve, Shed Skin]
    moves:
      Starter: [Wrap, Leer]
      Rookie: [Poison Sting, Bite, Glare, Screech]
      Standard: [Acid, Stockpile, Spit Up, Swallow, Acid Spray, Mud Bomb]
  Fennekin:
    weight: 9
    rank: Rookie
    moves:
      Starter: [Scratch, Tail Whip]
      Rookie: [Ember, Howl]
      Standard: [Flame Charge, Psybeam, Fire Spin, Lucky Chant, Light Screen, Psyshock]
  Froakie:
    rank: Rookie
    moves:
      Starter: [Pound, Growl]
      Rookie: [Bubble, Quick Attack]
      Standard: [Lick, Water Pulse, Smokescreen, Round, Fling, Smack Down]
  Gastly:
    hp: 3
    rank: Standard
    moves:
      Starter: [Confuse Ray, Lick]
      Rookie: [Night Shade, Mean Look, Curse]
      Standard: [Hypnosis, Spite, Sucker Punch, Payback, Shadow Ball]
  Gengar:
    weight: 40
    rank: Expert
    abilities: [Levitate, Cursed Body]
    moves:
      Starter: [Confuse Ray, Lick]
      Rookie: [Night Shade, Mean Look]
      Standard: [Curse, Hypnosis, Spite, Sucker Punch]
  Geodude:
    rank: Standard
    moves:
      Starter: [Tackle, Defense Curl]
      Rookie: [Mud Sport, Rock Polish, Rollout]
      Standard: [Sandstorm, Rock Throw, Magnitude, Smack Down, Rock Blast, Bulldoze]
  Gible:
    weight: 20
    rank: Standard
    moves:
      Starter: [Tackle, Sand Attack]
      Rookie: [Dragon Rage, Sand Tomb]
      Standard: [Bulldoze, Dragon Breath, Bite, Take Down, Dragon Claw, Dig]
  Golbat:
    hp: 5
    rank: Standard
    moves:
      Starter: [Absorb, Supersonic]
      Rookie: [Astonish, Bite]
      Standard: [Wing Attack, Screech, Air Cutter, Confuse Ray]
  Grimer:
    rank: Standard
    moves:
      Starter: [Pound, Poison Gas]
      Rookie: [Harden, Mud Slap, Disable]
      Standard: [Sludge, Smog, Minimize, Fling, Mud Bomb, Sludge Bomb]
  Growlithe:
    rank: Rookie
    moves:
      Starter: [Roar, Ember, Leer]
      Rookie: [Bite, Odor Sleuth, Helping Hand]
      Standard: [Flame Wheel, Reversal, Fire Fang, Take Down, Howl, Agility]
  Gyarados:
    rank: Expert
    moves:
      Starter: [Dragon Rage, Leer]
      Rookie: [Twister, Whirlpool]
      Standard: [Scary Face, Ice Fang, Brine, Bite]
  Houndour:
    weight: 11
    rank: Rookie
    moves:
      Starter: [Ember, Leer]
      Rookie: [Howl, Smog, Bite]
      Standard: [Roar, Odor Sleuth, Taunt, Beat Up, Fire Fang, Payback, Feint Attack]
  Jigglypuff:
    hp: 6
    weight: 5
    rank: Rookie
    moves:
      Starter: [Disarming Voice, Sweet Kiss]
      Rookie: [Defense Curl, Sing, Disable, Pound]
      Standard: [Covet, Rollout, Stockpile, Charm, Round, Echoed Voice]
  Koffing:
    rank: Standard
    moves:
      Starter: [Poison Gas, Tackle]
      Rookie: [Smog, Smokescreen, Clear Smog]
      Standard: [Assurance, Sludge, Self Destruct, Haze, Gyro Ball, Sludge Bomb]
  Lapras:
    hp: 7
    weight: 132
    rank: Advanced
    abilities: [Shell Armor, Water Absorb]
    moves:
      Starter: [Sing, Growl]
      Rookie: [Water Gun, Mist]
      Standard: [Life Dew, Ice Shard, Confuse Ray, Body Slam]
  Lucario:
    hp: 5
    rank: Expert
    abilities: [Steadfast]
    moves:
      Starter: [Quick Attack, Foresight]
      Rookie: [Endure, Laser Focus]
      Standard: [Counter, Feint, Metal Claw, Bite, Rock Smash, Bulk Up]
  Machop:
    weight: 20
    rank: Rookie
    moves:
      Starter: [Low Kick, Leer]
      Rookie: [Focus Energy, Karate Chop, Foresight]
      Standard: [Low Sweep, Knock Off, Seismic Toss, Revenge, Vital Throw, Strength]
  Magnemite:
    rank: Rookie
    moves:
      Starter: [Tackle, Supersonic]
      Rookie: [Thunder Shock, Sonic Boom]
      Standard: [Light Screen, Thunder Wave, Magnet Bomb, Spark, Mirror Shot, Metal Sound]
  Mankey:
    rank: Rookie
    abilities: [Vital Spirit, Defiant]
    moves:
      Starter: [Scratch, Leer, Focus Energy, Covet]
      Rookie: [Fury Swipes, Low Kick]
      Standard: [Rage, Karate Chop, Pursuit, Mud Slap, Seismic Toss, Swagger]
  Mareep:
    weight: 8
    rank: Starter
    moves:
      Starter: [Tackle, Growl]
      Rookie: [Thunder Wave, Thunder Shock]
      Standard: [Cotton Spore, Charge, Take Down, Electro Ball, Confuse Ray, Power Gem, Signal Beam]
  Meowth:
    weight: 4
    rank: Starter
    moves:
      Starter: [Scratch, Growl, Fake Out]
      Rookie: [Feint, Pay Day]
      Standard: [Bite, Taunt, Feint Attack, Fury Swipes, Captivate, Assurance]
  Mudkip:
    weight: 8
    rank: Rookie
    moves:
      Starter: [Tackle, Growl]
      Rookie: [Mud Slap, Water Gun, Bide]
      Standard: [Rock Smash, Mud Sport, Take Down, Rock Throw, Supersonic]
  Muk:
    weight: 60
    rank: Expert
    abilities: [Stench]
    moves:
      Starter: [Pound, Poison Gas]
      Rookie: [Harden, Mud Slap]
      Standard: [Venom Drench, Disable, Sludge, Minimize]
  Murkrow:
    base: [2, 2, 1, 2, 1]
    limits: [5, 5, 3, 5, 3]
    weight: 2
    rank: Rookie
    moves:
      Starter: [Peck, Astonish]
      Rookie: [Pursuit, Gust]
      Standard: [Haze, Wing Attack, Assurance, Night Shade, Feint Attack, Taunt]
  Nidoking:
    rank: Advanced
    abilities: [Poison Point]
    moves:
      Starter: [Poison Sting, Leer]
      Rookie: [Peck, Focus Energy]
      Standard: [Fury Attack, Toxic Spikes, Double Kick, Horn Attack]
  Oddish:
    weight: 5
    rank: Rookie
    abilities: [Chlorophyll, Run Away]
    moves:
      Starter: [Absorb, Growth]
      Rookie: [Sweet Scent, Acid]
      Standard: [Poison Powder, Stun Spore, Sleep Powder, Mega Drain, Lucky Chant, Natural Gift]
  Onix:
    weight: 420
    rank: Expert
    abilities: [Rock Head]
    moves:
      Starter: [Tackle, Harden, Mud Sport]
      Rookie: [Bind, Curse (Non-Ghost User)]
      Standard: [Rock Throw, Rock Tomb, Rage, Stealth Rock, Rock Polish]
  Pawniard:
    weight: 10
    rank: Standard
    moves:
      Starter: [Scratch, Leer]
      Rookie: [Fury Cutter, Metal Claw]
      Standard: [Feint Attack, Torment, Scary Face, Assurance, Embargo, Metal Sound]
  Persian:
    rank: Advanced
    moves:
      Starter: [Scratch, Growl]
      Rookie: [Fake Out, Feint]
      Standard: [Pay Day, Bite, Taunt, Feint Attack]
  Pidgey:
    weight: 2
    rank: Starter
    moves:
      Starter: [Tackle, Sand Attack]
      Rookie: [Gust, Quick Attack]
      Standard: [Whirlwind, Twister, Feather Dance, Agility, Wing Attack, Mirror Move]
  Pikachu:
    rank: Rookie
    abilities: [Static, Lightning Rod]
    moves:
      Starter: [Thunder Shock, Tail Whip]
      Rookie: [Growl, Play Nice, Thunder Wave, Quick Attack]
      Standard: [Double Team, Electro Ball, Nuzzle, Spark, Feint, Slam, Agility, Light Screen]
  Piplup:
    weight: 5
    rank: Rookie
    abilities: [Torrent, Defiant]
    moves:
      Starter: [Pound, Growl]
      Rookie: [Water Gun, Water Sport, Peck]
      Standard: [Bubble, Charm, Bide, Swagger, Fury Attack, Mist]
  Psyduck:
    weight: 20
    rank: Rookie
    abilities: [Cloud Nine, Damp]
    moves:
      Starter: [Water Sport, Scratch, Tail Whip]
      Rookie: [Water Gun, Disable, Confusion]
      Standard: [Water Pulse, Fury Swipes, Screech, Zen Headbutt, Aqua Tail, Soak]
  Ralts:
    weight: 6
    rank: Rookie
    moves:
      Starter: [Growl, Disarming Voice]
      Rookie: [Double Team, Confusion, Hypnosis]
      Standard: [Lucky Chant, Draining Kiss, Teleport, Psybeam, Life Dew, Charm, Calm Mind]
  Raticate:
    weight: 18
    rank: Standard
    abilities: [Guts]
    moves:
      Starter: [Tackle]
      Rookie: [Tail Whip, Quick Attack]
      Standard: [Focus Energy, Bite, Laser Focus, Pursuit]
  Rattata:
    weight: 3
    moves:
      Starter: [Tackle, Tail Whip]
      Rookie: [Quick Attack, Focus Energy, Bite]
      Standard: [Pursuit, Hyper Fang, Assurance, Sucker Punch, Crunch]
  Rhyhorn:
    rank: Standard
    abilities: [Rock Head]
    moves:
      Starter: [Horn Attack, Tail Whip]
      Rookie: [Stomp, Fury Attack, Smack Down]
      Standard: [Scary Face, Rock Blast, Bulldoze, Chip Away, Take Down, Drill Run]
  Riolu:
    weight: 20
    rank: Rookie
    abilities: [Inner Focus]
    moves:
      Starter: [Quick Attack, Foresight]
      Rookie: [Endure, Counter, Feint, Metal Claw]
      Standard: [Bite, Power-Up Punch, Work Up, Screech, Nasty Plot, Copycat]
  Rowlet:
    weight: 1
    rank: Rookie
    moves:
      Starter: [Tackle, Growl]
      Rookie: [Leafage, Astonish, Peck]
      Standard: [Shadow Sneak, Foresight, Razor Leaf, Synthesis, Pluck, Fury Attack]
  Sandshrew:
    rank: Rookie
    moves:
      Starter: [Scratch, Defense Curl]
      Rookie: [Sand Attack, Poison Sting, Rollout]
      Standard: [Rapid Spin, Bulldoze, Fury Cutter, Magnitude, Fury Swipes, Sand Tomb, Dig]
  Scyther:
    hp: 5
    rank: Advanced
    moves:
      Starter: [Quick Attack, Leer]
      Rookie: [Vacuum Wave, Focus Energy]
      Standard: [False Swipe, Pursuit, Feint, Wing Attack, Fury Cutter]
  Skuntank:
    hp: 6
    base: [3, 2, 2, 2, 2]
    limits: [6, 5, 4, 5, 4]
    rank: Advanced
    abilities: [Aftermath, Stench]
    moves:
      Starter: [Scratch, Feint]
      Rookie: [Poison Gas, Smokescreen]
      Standard: [Acid Spray, Fury Swipes, Focus Energy, Bite]
  Sneasel:
    rank: Standard
    moves:
      Starter: [Leer, Scratch, Taunt]
      Rookie: [Quick Attack, Feint Attack]
      Standard: [Icy Wind, Fury Swipes, Agility, Metal Claw, Hone Claws, Beat Up, Screech]
  Snorlax:
    rank: Expert
    moves:
      Starter: [Tackle, Defense Curl]
      Rookie: [Block, Lick]
      Standard: [Yawn, Bite, Amnesia, Chip Away]
  Snorunt:
    weight: 17
    rank: Rookie
    abilities: [Ice Body, Inner Focus]
    moves:
      Starter: [Astonish, Leer]
      Rookie: [Powder Snow, Ice Shard]
      Standard: [Double Team, Protect, Icy Wind, Frost Breath, Bite]
  Squirtle:
    rank: Rookie
    moves:
      Starter: [Tackle, Tail Whip]
      Rookie: [Water Gun, Withdraw, Rapid Spin]
      Standard: [Bite, Bubble, Protect, Water Pulse, Rain Dance, Aqua Tail]
  Stunky:
    limits: [4, 5, 4, 3, 3]
    weight: 19
    rank: Rookie
    abilities: [Aftermath, Stench]
    moves:
      Starter: [Scratch, Feint]
      Rookie: [Poison Gas, Smokescreen]
      Standard: [Acid Spray, Fury Swipes, Focus Energy, Bite, Venoshock, Screech]
  Swinub:
    weight: 6
    rank: Starter
    moves:
      Starter: [Tackle, Odor Sleuth, Mud Sport]
      Rookie: [Powder Snow, Mud Slap, Take Down]
      Standard: [Mud Bomb, Icy Wind, Ice Shard, Endure, Mist]
  Torchic:
    weight: 2
    rank: Rookie
    moves:
      Starter: [Scratch, Growl]
      Rookie: [Focus Energy, Ember, Sand Attack]
      Standard: [Peck, Quick Attack, Flame Charge, Aerial Ace, Slash]
  Torkoal:
    hp: 5
    weight: 80
    rank: Advanced
    moves:
      Starter: [Ember, Smog]
      Rookie: [Withdraw, Rapid Spin, Smokescreen]
      Standard: [Clear Smog, Flame Wheel, Curse (Non-Ghost User), Amnesia, Protect, Fire Spin, Body Slam]
  Totodile:
    weight: 9
    rank: Rookie
    moves:
      Starter: [Scratch, Tail Whip]
      Rookie: [Water Gun, Mud Slap, Bite]
      Standard: [Rage, Ice Fang, Scary Face, Crunch, Flail, Slash]
  Vulpix:
    weight: 10
    rank: Rookie
    abilities: [Flash Fire, Drought]
    moves:
      Starter: [Ember, Tail Whip]
      Rookie: [Roar, Baby-Doll Eyes, Quick Attack]
      Standard: [Fire Spin, Confuse Ray, Imprison, Feint Attack, Flame Burst, Will-O-Wisp]
  Weezing:
    weight: 9
    rank: Advanced
    moves:
      Starter: [Poison Gas, Tackle]
      Rookie: [Smog, Smokescreen]
      Standard: [Clear Smog, Assurance, Sludge, Haze]
  Wobbuffet:
    weight: 28
    rank: Expert
    moves:
      Starter: [Counter, Mirror Coat]
      Rookie: [Encore]
      Standard: [Safeguard]
  Zubat:
    weight: 7
    rank: Starter
    moves:
      Starter: [Absorb, Supersonic]
      Rookie: [Astonish, Bite]
      Standard: [Wing Attack, Confuse Ray, Air Cutter, Poison Fang, Swift, Quick Guard]
