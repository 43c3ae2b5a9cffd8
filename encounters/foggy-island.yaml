title: Aeos in the fog
description: Five against five, and you see only the zones that you stand in. Scout, ambush, and slip through.
mode: unite
fog: true
rounds: 5
teams:
  left:
    name: Players
    team: [Pikachu, Mudkip, Growlithe, Machop, Snorunt]
  right:
    name: Night Shift
    team: [Gastly, Houndour, Sneasel, Murkrow, Ekans]
wild:
  left-top-grove: [Oddish(1)]
  left-bottom-grove: [Zubat(2)]
  right-top-grove: [Oddish(1)]
  right-bottom-grove: [Zubat(2)]
  top-nest: [Drowzee(2)]
  bottom-nest: [Stunky(2)]
  center: [Golbat(3)]
waves:
  - {round: 3, zone: top-plaza, wild: [Koffing(3)]}
  - {round: 3, zone: bottom-plaza, wild: [Meowth(3)]}
  - {round: 4, zone: center, wild: [Gengar(4)]}
