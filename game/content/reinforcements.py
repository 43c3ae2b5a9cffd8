"""Pokémon for the Storyteller to bring into a battle that is under way."""

from game.content.builds import rank_beside
from game.content.dex.pokedex import starter_pokedex
from game.content.encounter.casting import make_sheet
from game.content.names import fold
from game.modes.contest import Contest
from game.rules.fighter import Recruit
from game.rules.sheet import Rank, Sheet


def players_rank(battle: Contest) -> Rank:
    ranks = (fighter.sheet.rank for fighter in battle.fighters.values() if fighter.side == battle.sides[0])
    return min(ranks, key=lambda rank: rank.level)


def known_sheets(battle: Contest) -> dict[str, Sheet]:
    """The badge wearers that this battle already has, so that more of a kind match those that came before."""
    return {fighter.sheet.species: fighter.sheet for fighter in battle.fighters.values() if fighter.badge}


def species_on_offer(battle: Contest, search: str) -> list[tuple[str, tuple[str, ...]]]:
    """Names and types that match the search: the battle's own kinds first, then the Pokédex from A to Z."""
    own = {name: sheet.types for name, sheet in known_sheets(battle).items()}
    rest = dict(sorted((species.name, species.types) for species in starter_pokedex().species.values()))
    wanted = fold(search)
    found = [
        (name, types) for name, types in (own | rest).items() if wanted in fold(name) or wanted in map(fold, types)
    ]
    return sorted(found, key=lambda pair: not fold(pair[0]).startswith(wanted))


def reinforcement(battle: Contest, species: str, badge: int, rank: Rank | None = None, seat: str = "") -> Recruit:
    """With no rank given, a wearer is one below the players (B5), and anyone else their equal."""
    dex = starter_pokedex()
    sheet = known_sheets(battle).get(species)
    if sheet is None or (fold(species) in dex.species and (not badge or rank not in (None, sheet.rank))):
        usual = rank_beside(players_rank(battle), -1 if badge else 0)
        sheet = make_sheet(dex, dex.species[fold(species)], rank or usual, frail=badge > 0)
    return Recruit("", species, sheet, badge, seat)
