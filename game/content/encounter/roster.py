"""Everyone in an encounter: cast together, so that ids, ranks and errors are settled in one pass."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from game.content.builds import rank_beside
from game.content.document import Place
from game.content.encounter.casting import Casting, Draft
from game.content.encounter.entries import CarrierEntry, WaveEntry
from game.content.encounter.evolving import lines_from, with_stages
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.problems import MOST_PROBLEMS, FileError, Problem
from game.rules.fighter import Recruit
from game.rules.medicine import Supply, Trainer
from game.rules.sheet import Rank
from game.rules.traits import Trait

MOST_POKEMON = 5000


class Roster:
    def __init__(self, casting: Casting, problems: list[Problem]) -> None:
        self.casting = casting
        self.problems = problems
        self.players_rank = self.lowest_rank = casting.edition.usual_rank
        self.cast: dict[str, Draft] = {}  # by id
        self._ids: dict[str, Place] = {}
        self._numbered: Counter[str] = Counter()
        self._drafted = 0

    def drafts(self, entries: Iterable[PokemonEntry], place: Place, *, reserve_ids: bool = True) -> list[Draft]:
        """Draft everyone before casting anyone, so that no generated id takes one that is written later."""
        found = []
        for index, entry in enumerate(entries):
            self._drafted += 1
            if self._drafted > MOST_POKEMON:
                raise FileError(place.problem(f"this file holds over {MOST_POKEMON} Pokémon; use repeating waves"))
            try:
                draft = self.casting.draft(entry, place[index])
            except FileError as error:
                self._report(error)
                draft = Draft(entry, {}, place[index], faulty=True)
            found.append(draft)
            if reserve_ids and (own := draft.entry.id):
                if first := self._ids.get(own.casefold()):
                    message = f"the id {own} is already used on line {first.line}; give each Pokémon its own"
                    self.problems.append(place[index]["id"].problem(message))
                self._ids.setdefault(own.casefold(), place[index]["id"])
        return found

    def take_rank_from(self, players: list[Draft]) -> None:
        """Those that give no rank take the highest that a player Pokémon gives."""
        given = [rank for draft in players if (rank := self.casting.rank(draft))]
        given = given or [self.casting.edition.usual_rank]
        self.players_rank = max(given, key=lambda rank: rank.level)
        self.lowest_rank = min(given, key=lambda rank: rank.level)

    def ordinary(self, drafts: list[Draft], seat: str = "", ranks_up: int = 0) -> list[Recruit]:
        return self._cast(drafts, rank_beside(self.players_rank, ranks_up), None, seat, numbered=True)

    def wearers(self, drafts: list[Draft], *, numbered: bool = True) -> list[Recruit]:
        """B5: one rank below the players."""
        return self._cast(drafts, rank_beside(self.lowest_rank, -1), self.players_rank, "", numbered)

    def _cast(self, drafts: list[Draft], usual: Rank, limit: Rank | None, seat: str, numbered: bool) -> list[Recruit]:
        recruits = []
        for draft in drafts:
            try:
                recruit = None if draft.faulty else self.casting.recruit(draft, usual, limit, seat)
            except FileError as error:
                self._report(error)
                recruit = None
            recruit = recruit or self.casting.stand_in(draft, usual)
            if numbered and not recruit.id:
                recruit = replace(recruit, id=self._next_id(recruit.sheet.species.lower()))
                self._ids[recruit.id.casefold()] = draft.place
            self.cast[recruit.id] = draft
            recruits.append(recruit)
        return recruits

    def _next_id(self, species: str) -> str:
        """As `free_id`, but counting on from the last one, so that a long queue stays quick."""
        while True:
            self._numbered[species] += 1
            number = self._numbered[species]
            key = species if number == 1 else f"{species}-{number}"
            if key.casefold() not in self._ids:
                return key

    def _report(self, error: FileError) -> None:
        self.problems += error.problems
        if len(self.problems) > MOST_PROBLEMS:
            raise error

    def note_idle_trainers(self, drafts: Iterable[Draft]) -> None:
        message = "trainer: has no effect here; it is for the teams of a Unite Battle"
        # A party's sheets keep their trainers, and serve in both modes.
        idle = (draft for draft in drafts if draft.entry.trainer and not draft.entry.sheet)
        self.casting.notes += [draft.at("trainer").problem(message) for draft in idle]

    def trainer(self, name: str, entry: CarrierEntry, place: Place) -> Trainer:
        for item in entry.bag:
            self.problems += self.casting.vet("items", item, place["bag"][item])
        items = self.casting.dex.items
        bag = tuple(Supply(items.find(item) or Trait(item), count) for item, count in entry.bag.items())
        return Trainer(name, entry.medicine, bag)

    def evolving(self, recruit: Recruit, draft: Draft, stages: int) -> Recruit:
        """U14: with the sheets of its next stages."""
        dex, named = self.casting.dex, draft.entry.evolves_to
        if not stages or (species := dex.species.find(recruit.sheet.species)) is None:
            return recruit
        wanted = dex.species.find(named) if named else None
        line = next((line for line in lines_from(dex, species) if not named or wanted in line), None)
        if line is None:
            known = (stage.name for line in lines_from(dex, species) for stage in line)
            remedy = f"write one of {choices}" if (choices := ", ".join(dict.fromkeys(known))) else "remove this"
            fault = (
                f"{species.name} does not evolve into {named}; {remedy}" if wanted else dex.lack("species", named or "")
            )
            self.problems.append(draft.at("evolves_to").problem(fault))
            return recruit
        last = (species, *line)[-1]
        if len(line) < stages and last.evolves_to:
            note = f"{last.name} cannot evolve: {dex.lack('species', last.evolves_to[0])}"
            self.casting.notes.append(draft.place.problem(note))
        return replace(recruit, sheet=with_stages(dex, recruit.sheet, line[:stages], self.casting.pictures))

    def first_round(self, wave: WaveEntry, place: Place) -> int:
        if wave.round is None and wave.every is None:
            self.problems.append(place.problem("this wave has no round; add round: N, or every: N to repeat it"))
        return wave.round or 1 + (wave.every or 0)

    def advise_on_badges(self, wearers: list[Recruit], place: Place) -> None:
        if len(wearers) > 2 and len({recruit.badge for recruit in wearers}) == 1:
            self.casting.notes.append(place.problem("every badge has the same level; mixed levels make a better fight"))
