title: The bottomless nest
description: The swarm never stops coming. Knock out fifteen of them before they wear you down.
mode: star
backdrop: nest
trainers:
  - {name: Mira, team: [Torchic]}
  - {name: Tom, team: [Mareep]}
  - {name: Juno, team: [Snorunt]}
lanes:
  - enemies: [Caterpie(1), Oddish(2)]
  - enemies: [Pidgey(1), Zubat(2)]
  - enemies: [Zubat(1), Caterpie(2)]
# A wave with `every` comes back for ever.
waves:
  - {round: 2, every: 1, lane: 1, enemies: [Rattata(2)]}
  - {round: 2, every: 1, lane: 2, enemies: [Zubat(2)]}
  - {round: 2, every: 1, lane: 3, enemies: [Pidgey(2)]}
  - {round: 3, every: 3, lane: 1, enemies: [Scyther(3)]}
victory: {defeat_count: 15}
