title: Aeos Island
description: Five against five for ten rounds. Beat wilds for points, then carry them to the other team's goals.
mode: unite
rounds: 10
teams:
  left:
    name: Players
    team: [Pikachu, Squirtle, Bulbasaur, Charmander, Eevee]
  right:
    name: Rivals
    team: [Machop, Gastly, Growlithe, Froakie, Rowlet]
wild:
  left-top-grove: [Caterpie(1)]
  left-bottom-grove: [Rattata(1)]
  right-top-grove: [Caterpie(1)]
  right-bottom-grove: [Rattata(1)]
  left-gate: [Oddish(2)]
  right-gate: [Oddish(2)]
  top-nest: [Pidgey(2)]
  bottom-nest: [Zubat(2)]
  center: [Grimer(3)]
waves:
  - {round: 3, every: 4, zone: top-plaza, wild: [Mareep(2)]}
  - {round: 3, every: 4, zone: bottom-plaza, wild: [Psyduck(2)]}
  - {round: 4, every: 4, zone: top-nest, wild: [Scyther(3)]}
  - {round: 5, every: 4, zone: bottom-nest, wild: [Rhyhorn(3)]}
  - {round: 6, zone: center, wild: [Snorlax(4)]}
  - {round: 9, zone: center, wild: [Gyarados(4)]}
