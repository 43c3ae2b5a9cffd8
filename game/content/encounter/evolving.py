"""U14: the sheets that a Pokémon takes as it evolves during a match."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.dex.pokedex import Pokedex
from game.content.encounter.casting import make_sheet
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.names import match
from game.rules.sheet import ATTRIBUTES, Sheet, Species

MOST_STAGES = 5


def lines_from(dex: Pokedex, species: Species, most: int = MOST_STAGES) -> Iterator[tuple[Species, ...]]:
    """Each way that it can grow to the end, as far as the Pokédex has the stages. The usual way comes first."""
    stages = [stage for name in species.evolves_to if (stage := dex.species.find(name))] if most else []
    if not stages:
        yield ()
    for stage in stages:
        yield from ((stage, *rest) for rest in lines_from(dex, stage, most - 1))


def with_stages(dex: Pokedex, sheet: Sheet, line: tuple[Species, ...], pictures: dict[str, bytes]) -> Sheet:
    """It keeps its trained points, skills, moves and item."""
    species = dex.species.find(sheet.species)
    if not (line and species):
        return sheet
    stage = line[0]
    grown = {name: max(1, sheet.attributes[name] - species.base[name] + stage.base[name]) for name in ATTRIBUTES}
    entry = PokemonEntry.model_construct(
        attributes=sheet.attributes | grown,
        skills=sheet.skills,
        ability=_next_ability(sheet, species, stage),
        item=sheet.item and sheet.item.name,
        gender=sheet.gender,
        loyalty=sheet.loyalty,
        happiness=sheet.happiness,
    )
    evolved = make_sheet(dex, stage, sheet.rank, False, entry, list(sheet.moves), dex.add_picture(stage.name, pictures))
    return replace(sheet, next_stage=with_stages(dex, evolved, line[1:], pictures))


def _next_ability(sheet: Sheet, species: Species, stage: Species) -> str:
    """The one in the same place in its list, unless the new stage can keep the old, or the sheet has its own."""
    if sheet.ability is None:
        return "none"
    listed = match(sheet.ability.name, species.abilities)
    if listed is None or match(listed, stage.abilities) or not stage.abilities:
        return sheet.ability.name
    return stage.abilities[min(species.abilities.index(listed), len(stage.abilities) - 1)]
