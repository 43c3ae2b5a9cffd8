title: Hold the mine gate
description: Last four rounds while the miners escape. One attack into an empty lane, and the gate falls.
mode: star
backdrop: dungeon
trainers:
  - {name: Mira, team: [Squirtle, Machop]}
  - {name: Tom, team: [Growlithe]}
  - {name: Juno, team: [Meowth]}
lanes:
  - enemies: [Geodude(1), Magnemite(2)]
  - enemies: [Sandshrew(2), Rhyhorn(2)]
  - enemies: [Zubat(1), Geodude(2)]
waves:
  - {round: 2, lane: 1, enemies: [Gible(2)]}
  - {round: 3, lane: 2, enemies: [{species: Onix, badge: 3, rank: Beginner}]}
  - {round: 3, lane: 3, enemies: [{species: Golbat, badge: 3, rank: Beginner}]}
victory: {survive_rounds: 4}
# Machop waits on the bench, to fill the first gap.
defeat: {empty_lane: true}
