"""Reading an encounter file into a battle that is ready to begin."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.dex.pokedex import Pokedex, starter_pokedex
from game.content.document import Place, read_yaml
from game.content.encounter.casting import Casting, Written
from game.content.encounter.entries import MODES, EncounterEntry, SheetFile, StarEntry, UniteEntry
from game.content.encounter.roster import USUAL_RANK, Roster
from game.content.encounter.script_entry import StepEntry
from game.content.encounter.star_setup import set_out_star
from game.content.encounter.unite_setup import set_out_unite
from game.content.names import fold, match
from game.content.paths import ENCOUNTERS
from game.content.problems import FileError, Problem, suggestion
from game.content.scenery import Scenery
from game.content.schema import validate
from game.modes.contest import Contest
from game.modes.seats import Seat
from game.rules.fighter import Recruit
from game.rules.house_rules import HouseRules

MOST_INCLUDES = 100


@dataclass(frozen=True)
class Art:
    """The pictures that a battle needs, which travel with its save."""

    scenery: Scenery | None = None
    pictures: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Encounter:
    battle: Contest
    seats: dict[str, Seat]
    art: Art
    description: str
    seed: int | None
    script: list[tuple[StepEntry, Recruit | None]]
    notes: list[Problem]
    picture_places: dict[str, Place]


def shipped_encounters() -> dict[str, Path]:
    return {path.stem: path for path in sorted(ENCOUNTERS.glob("*.yaml"))}


def locate(name: str) -> Path:
    """A file, or else a shipped encounter."""
    path, shipped = Path(name), shipped_encounters()
    if path.is_file():
        return path
    if found := match(name, shipped):
        return shipped[found]
    fault = "this is a folder" if path.is_dir() else "there is no such file"
    remedy = suggestion(name, shipped, f"give a file's path, or a shipped encounter: {', '.join(shipped)}")
    raise FileError(Problem(name, 1, f"{fault}; {remedy}"))


def load_encounter(path: Path) -> Encounter:
    data, place = read_yaml(path)
    entry = validate(_model_for(data, place), data, place)
    roster = Roster(_casting(entry, place))
    battle: Contest
    scenery = None
    if isinstance(entry, StarEntry):
        battle, seats = set_out_star(entry, place, roster)
    else:
        battle, seats, scenery = set_out_unite(entry, place, roster)
    battle.title = entry.title or path.stem
    battle.rules = HouseRules(**entry.rules.model_dump())
    battle.weather = entry.weather
    _reseat(entry, place["seats"], seats, roster)
    script = [(step, _newcomer(step, place["script"][index], roster)) for index, step in enumerate(entry.script)]
    if roster.problems:
        raise FileError(*roster.problems)

    casting = roster.casting
    notes = sorted({*casting.notes, *_faults_in_spare_sheets(casting)}, key=lambda note: (note.line, note.message))
    art = Art(scenery, casting.pictures)
    return Encounter(battle, seats, art, entry.description, entry.seed, script, notes, casting.picture_places)


def _model_for(data: object, place: Place) -> type[StarEntry | UniteEntry]:
    if not isinstance(data, dict):
        raise FileError(place.problem("an encounter is made of `key: value` lines; start it with mode: star or unite"))
    written = data.get(match("mode", data))
    mode = match(written, MODES) if isinstance(written, str) else None
    if mode is None:
        fault = "mode is missing" if written is None else f"there is no mode called {written}"
        raise FileError(place["mode"].problem(f"{fault}; write mode: star or mode: unite"))
    return StarEntry if mode == "star" else UniteEntry


def _casting(entry: SheetFile, place: Place) -> Casting:
    dex = starter_pokedex()
    sheets: dict[str, Written] = {}
    files = _with_includes(entry, place, (place.file.resolve(),), set())
    problems = []
    for file, at in files:
        dex = dex.with_entries(file)
        for name, sheet in file.sheets.items():
            # The encounter's own sheet replaces an included one; between two included files, neither may win.
            if (earlier := match(name, sheets)) and file is not entry:
                other = sheets[earlier][1].file.name
                problems.append(at["sheets"][name].problem(f"{other} also has a sheet called {name}; rename one"))
            sheets.pop(earlier or "", None)
            sheets[name] = (sheet, at["sheets"][name])
    problems += [problem for file, at in files for problem in _unknown_learnt_moves(dex, file, at)]
    if problems:
        raise FileError(*problems)
    return Casting(dex, sheets)


def _with_includes(
    entry: SheetFile, place: Place, chain: tuple[Path, ...], read: set[Path]
) -> list[tuple[SheetFile, Place]]:
    files = []
    for index, written in enumerate(entry.include):
        path, at = place.path_to(written), place["include"][index]
        if not path.is_file():
            raise FileError(at.problem(f"there is no file {written}; give its path from this file's folder"))
        if path.resolve() in chain:
            raise FileError(at.problem(f"{written} includes this file in turn; remove one of the two includes"))
        if len(read) >= MOST_INCLUDES:
            raise FileError(at.problem(f"over {MOST_INCLUDES} files are included; merge some"))
        if path.resolve() not in read:
            read.add(path.resolve())
            data, inner = read_yaml(path)
            files += _with_includes(validate(SheetFile, data, inner), inner, (*chain, path.resolve()), read)
    return [*files, (entry, place)]


def _unknown_learnt_moves(dex: Pokedex, file: SheetFile, place: Place) -> list[Problem]:
    known = [move.name for move in dex.moves.values()]
    return [
        place["species"][name]["moves"][rank][index].problem(
            f"the Pokédex has no move called {move}; {suggestion(move, known, 'define it under moves:')}"
        )
        for name, species in file.species.items()
        for rank, moves in species.moves.items()
        for index, move in enumerate(moves)
        if fold(move) not in dex.moves
    ]


def _reseat(entry: EncounterEntry, place: Place, seats: dict[str, Seat], roster: Roster) -> None:
    """A side's name stands for all of its seats; a trainer's own line wins over it."""
    sides = dict.fromkeys(seat.side for seat in seats.values())
    for written, wish in sorted(entry.seats.items(), key=lambda pair: not match(pair[0], sides)):
        meant = [key for key, seat in seats.items() if match(written, (seat.name, seat.side))]
        if not meant:
            remedy = suggestion(written, [*sides, *(seat.name for seat in seats.values())])
            roster.problems.append(place[written].problem(f"there is no seat called {written}; {remedy}"))
        for key in meant:
            seat = seats[key]
            computer = wish.player == "computer" if wish.player else seat.computer
            seats[key] = replace(
                seat, computer=computer, real_dice=wish.dice == "real" if wish.dice else seat.real_dice
            )


def _newcomer(step: StepEntry, place: Place, roster: Roster) -> Recruit | None:
    written = step.add or step.spawn
    drafts = roster.drafts([written], place[step.kind], reserve_ids=False) if written else []
    return next(iter(roster.wearers(drafts, numbered=False)), None)


def _faults_in_spare_sheets(casting: Casting) -> list[Problem]:
    """A sheet that nobody uses cannot stop the battle, so its faults are only notes."""
    spare = Casting(casting.dex, casting.sheets)
    faults: list[Problem] = []
    for name, (sheet, place) in casting.sheets.items():
        if name not in casting.used_sheets:
            try:
                spare.recruit(spare.draft(sheet, place), USUAL_RANK, USUAL_RANK)
            except FileError as error:
                faults += error.problems
    return faults
