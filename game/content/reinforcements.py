"""Pokémon for the Storyteller to bring into a battle that is under way."""

from game.content.builds import rank_beside
from game.content.dex.pokedex import Pokedex
from game.content.dex.search import Named, search_species
from game.content.dex.switching_off import switched_off
from game.content.encounter.casting import make_sheet
from game.content.encounter.evolving import lines_from, with_stages
from game.modes.contest import Contest
from game.rules.fighter import Recruit
from game.rules.sheet import Rank, Sheet


def players_rank(battle: Contest) -> Rank:
    ranks = (fighter.sheet.rank for fighter in battle.fighters.values() if fighter.side == battle.sides[0])
    return min(ranks, key=lambda rank: rank.level)


def known_sheets(battle: Contest) -> dict[str, Sheet]:
    """The badge wearers that this battle already has, so that more of a kind match those that came before."""
    return {fighter.sheet.species: fighter.sheet for fighter in battle.fighters.values() if fighter.badge}


def species_on_offer(dex: Pokedex, battle: Contest, search: str) -> list[Named]:
    """Names and types that match the search: the battle's own kinds first, then the Pokédex from A to Z."""
    own = {name: sheet.types for name, sheet in known_sheets(battle).items()}
    return search_species([*own.items(), *(one for one in dex.listing if one[0] not in own)], search)


def reinforcement(
    dex: Pokedex,
    battle: Contest,
    pictures: dict[str, bytes],
    name: str,
    badge: int,
    rank: Rank | None = None,
    seat: str = "",
) -> Recruit:
    """With no rank given, a wearer is one below the players (B5), and anyone else their equal.

    Its picture is added to the battle's `pictures`.
    """
    dex = switched_off(dex, battle.rules.by_hand)
    sheet, species = known_sheets(battle).get(name), dex.species.find(name)
    if species and (sheet is None or not badge or rank not in (None, sheet.rank)):
        usual = rank_beside(players_rank(battle), -1 if badge else 0)
        sheet = make_sheet(dex, species, rank or usual, frail=badge > 0, picture=dex.add_picture(name, pictures))
        if not badge:
            sheet = with_stages(dex, sheet, next(lines_from(dex, species, len(battle.rules.evolve_at))), pictures)
    assert sheet is not None
    return Recruit("", name, sheet, badge, seat)
