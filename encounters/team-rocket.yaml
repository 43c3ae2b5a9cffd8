title: Team Rocket ambush
description: The homebrew's own example. Three trainers, three lanes, seven grunts' Pokémon.
mode: star
trainers:
  - {name: Ash, team: [Pikachu]}
  - {name: Serena, team: [Fennekin]}
  - {name: Brock, team: [Onix]}
lanes:
  - enemies: [Zubat(1), Rattata(3)]
  - enemies: [Zubat(2), Zubat(2), Zubat(2)]
  - enemies: [Rattata(1), Grimer(3)]
