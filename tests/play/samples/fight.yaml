mode: star
seed: 1
trainers: [{name: Mira, team: [Charmander]}]
lanes: [{enemies: [Rattata(1)]}]
waves: [{round: 2, lane: 1, enemies: [Zubat(2)]}]
script:
  - {by: charmander, use: Scratch, rolls: {accuracy: 2, damage: 1}}
