"""What a generated crowd is made of: a gang's Pokémon, one type, or a few chosen species."""

from dataclasses import dataclass
from random import Random

from game.content.builds import learnable
from game.content.dex.pokedex import Pokedex
from game.rules.editions import edition_of
from game.rules.sheet import Rank, Species

_FEWEST_KINDS = 3
_SAMPLE = 40


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    species: tuple[str, ...] = ()
    types: tuple[str, ...] = ()  # drawn on only where the Pokédex has too few of the species
    backdrop: str = "hideout"
    is_chosen: bool = False  # its species are used whatever their rank

    @classmethod
    def of_type(cls, name: str) -> "Theme":
        return cls(f"{name} types", types=(name,), backdrop="nest")

    @classmethod
    def of_species(cls, names: list[str]) -> "Theme":
        return cls(" and ".join(names[:2]) + " and more" * (len(names) > 2), tuple(names), (), "nest", is_chosen=True)

    def kinds(self, dex: Pokedex, rank: Rank, count: int, random: Random) -> list[Species]:
        """At most so many, by preference of those that are usually met at this rank or just below it."""
        own = list(filter(None, map(dex.species.find, self.species)))
        if self.is_chosen and own:
            return random.sample(own, len(own))

        def misfit(species: Species) -> float:
            gap = edition_of(rank).rank(species.usual_rank).level - rank.level
            harmless = not any(move.damaging and not move.by_hand for move in learnable(dex, species, rank))
            return max(2.5 * gap, -gap - 0.5, 0) + 10 * harmless + 1.6 * random.random()

        pool = own if len(own) >= _FEWEST_KINDS else own + self._of_its_types(dex, own, random)
        ranked = sorted((misfit(species), place) for place, species in enumerate(pool))
        return [pool[place] for score, place in ranked[:count] if score < ranked[0][0] + 2.5]

    def _of_its_types(self, dex: Pokedex, but: list[Species], random: Random) -> list[Species]:
        """A sample, because the full Pokédex is slow to look through. With no types, any will do."""
        taken = {species.name for species in but}
        common = [(name, types) for name, types in dex.listing if name not in taken and not dex.is_special(name)]
        names = [name for name, types in common if not set(self.types).isdisjoint(types)] or [one[0] for one in common]
        return list(filter(None, map(dex.species.find, random.sample(names, min(_SAMPLE, len(names))))))


def _gang(name: str, backdrop: str, types: str, species: str) -> Theme:
    return Theme(name, tuple(species.split()), tuple(types.split()), backdrop)


GANGS = (
    _gang(
        "Team Rocket", "hideout", "Poison",
        "Rattata Raticate Zubat Golbat Ekans Arbok Koffing Weezing Grimer Muk Meowth Persian Drowzee Murkrow Houndour",
    ),
    _gang(
        "Team Star", "hideout", "Dark Fire",
        "Murkrow Pawniard Stunky Skuntank Houndour Houndoom Growlithe Torkoal Toxel Skrelp Grimer Muk Jigglypuff "
        "Azumarill Mankey Primeape Riolu Lucario",
    ),
    _gang(
        "Team Aqua", "hideout", "Water",
        "Poochyena Mightyena Carvanha Sharpedo Zubat Golbat Grimer Muk Corphish Crawdaunt Wailmer",
    ),
    _gang(
        "Team Magma", "dungeon", "Fire Ground",
        "Poochyena Mightyena Numel Camerupt Koffing Weezing Slugma Magcargo Baltoy Claydol",
    ),
    _gang(
        "Team Galactic", "hideout", "Poison Psychic",
        "Glameow Purugly Stunky Skuntank Croagunk Toxicroak Zubat Golbat Bronzor Bronzong Wurmple Sneasel",
    ),
    _gang(
        "Team Skull", "hideout", "Poison Bug",
        "Salandit Salazzle Zubat Golbat Drowzee Yungoos Gumshoos Wimpod Golisopod Spinarak Ariados Gastly Haunter",
    ),
    _gang(
        "Forest swarm", "nest", "Bug",
        "Caterpie Butterfree Weedle Beedrill Paras Parasect Oddish Gloom Venonat Venomoth Pidgey Scyther Pinsir",
    ),
    _gang(
        "Cave dwellers", "dungeon", "Rock Ground",
        "Zubat Golbat Geodude Graveler Golem Onix Sandshrew Sandslash Diglett Cubone Machop Rhyhorn Aron Gible",
    ),
    _gang(
        "Haunted house", "dungeon", "Ghost",
        "Gastly Haunter Gengar Misdreavus Shuppet Banette Duskull Dusclops Litwick Murkrow Cubone Drowzee",
    ),
)  # fmt: skip
