title: Picnic raiders
description: Your first battle, in five minutes. Two friends, two lanes, and two pests after the sandwiches.
mode: star
backdrop: nest
trainers:
  - {name: Mira, team: [Charmander]}
  - {name: Tom, team: [Squirtle]}
lanes:
  # The number is the badge level: the successes that it takes to hit that enemy.
  - enemies: [Oddish(2)]
  - enemies: [Geodude(1)]
