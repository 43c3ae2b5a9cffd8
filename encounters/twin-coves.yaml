title: Twin Coves sprint
description: A quick three against three on a small map. Three rounds, so score early.
mode: unite
map: twin-coves
rounds: 3
goal_limit: 5
teams:
  left:
    name: Players
    team: [Piplup, Cyndaquil, Chikorita]
  right:
    name: Beachcombers
    team: [Totodile, Torchic, Rowlet]
wild:
  left-wood: [Caterpie(1)]
  right-wood: [Caterpie(1)]
  beacon: [Pidgey(2)]
  reef: [Psyduck(2)]
waves:
  - {round: 2, zone: causeway, wild: [Lapras(3)]}
