title: Team Star's fire camp
description: One trainer sends three Pokémon through the grunts, then faces the boss with the wounds they took.
mode: star
backdrop: hideout
trainers:
  - name: Juno
    team: [Psyduck, Pikachu, Squirtle]
lanes:
  - enemies: [Houndour(1), Vulpix(2)]
  - enemies: [Murkrow(1), Growlithe(2)]
  - enemies: [Torchic(1), Houndour(2)]
# Clearing the lanes leads into an ordinary battle, with no badges and no lanes.
boss:
  - {species: Torkoal, name: Old Smokey, rank: Amateur}
