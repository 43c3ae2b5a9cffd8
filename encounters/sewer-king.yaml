title: The sewer king
description: Four trainers, and attacks that reach the next lane. Only the Muk at the back has to fall.
mode: star
backdrop: dungeon
weather: rain
rules: {reach: adjacent}
sheets:
  guard: {species: Koffing, name: Royal guard, badge: 2}
trainers:
  - {name: Mira, team: [Cubone]}
  - {name: Tom, team: [Psyduck]}
  - {name: Juno, team: [Ralts]}
  - {name: Odile, team: [Magnemite]}
lanes:
  - enemies: [Rattata(1), Ekans(2), Raticate(3)]
  - enemies: [Grimer(2), {sheet: guard}, {species: Muk, id: king, name: Sewer King, badge: 3}]
  - enemies: [Stunky(2), {sheet: guard}, Arbok(3)]
  - enemies: [Zubat(1), Rattata(2), Golbat(3)]
victory: {defeat: king}
