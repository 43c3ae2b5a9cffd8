"""Reinforcements for a battle that is under way, sized by who still stands."""

from itertools import cycle
from random import Random

from game.content.dex.homebrew import pokedex_in_use
from game.content.reinforcements import players_rank, reinforcement
from game.modes.commands import Add, Command, Spawn
from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.play.generating.themes import Theme
from game.play.generating.wilds import wilds

_KINDS = 3
# How many come for each player Pokémon in a lane, and their badge levels in turn.
_SQUADS = {"easy": (0.5, (1, 1, 2)), "fair": (1, (2, 1, 3)), "hard": (2, (2, 3, 3, 4))}
_WILDS_A_COMPETITOR = 0.5


def more_of_the_same(battle: Contest) -> Theme | None:
    """The kinds that wear badges in this battle, if the Pokédex has them."""
    names = list(dict.fromkeys(fighter.sheet.species for fighter in battle.fighters.values() if fighter.badge))
    return Theme("More of the same", tuple(names), is_chosen=True) if names else None


def reinforcements(
    battle: Contest, pictures: dict[str, bytes], theme: Theme, difficulty: str, random: Random
) -> list[Command]:
    dex, rank = pokedex_in_use(battle.edition), players_rank(battle)
    kinds = theme.kinds(dex, rank, _KINDS, random)
    if isinstance(battle, UniteBattle):
        placed = list(wilds(kinds, battle.zone_map, difficulty).items())
        count = max(1, round(_WILDS_A_COMPETITOR * len(battle.competitors)))
        return [
            Spawn(reinforcement(dex, battle, pictures, wild.species, wild.badge), zone)
            for zone, wild in placed[-count:]
        ]
    assert isinstance(battle, StarBattle)
    share, badges = _SQUADS[difficulty]
    lengths = [len(lane.enemies) for lane in battle.lanes]
    commands: list[Command] = []
    for _, kind, badge in zip(range(max(1, int(share * len(battle.players())))), cycle(kinds), cycle(badges)):
        lane = min(range(len(lengths)), key=lambda at: (battle.lanes[at].player is None, lengths[at]))
        lengths[lane] += 1
        commands.append(Add(reinforcement(dex, battle, pictures, kind.name, badge), lane))
    return commands
