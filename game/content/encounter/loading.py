"""Reading an encounter file into a battle that is ready to begin."""

import os
from collections.abc import Iterator
from dataclasses import astuple, dataclass, field, replace
from pathlib import Path

from game.content.dex.homebrew import clashes, pokedex_in_use, with_files
from game.content.dex.pokedex import Pokedex
from game.content.dex.records import RECORDS
from game.content.dex.switching_off import switched_off
from game.content.document import MOST_BYTES, Place, is_file, read_yaml
from game.content.encounter.casting import Casting, Written
from game.content.encounter.entries import MODES, EncounterEntry, SheetFile, StarEntry, UniteEntry
from game.content.encounter.roster import Roster
from game.content.encounter.script_entry import StepEntry
from game.content.encounter.star_setup import set_out_star
from game.content.encounter.unite_setup import set_out_unite
from game.content.names import key_of, match
from game.content.origins import Origins, trace_origins
from game.content.paths import ENCOUNTERS
from game.content.problems import MOST_PROBLEMS, FileError, Problem, suggestion
from game.content.scenery import Scenery
from game.content.schema import validate
from game.modes.contest import Contest
from game.modes.seats import Seat
from game.rules.editions import EDITIONS, USUAL_EDITION
from game.rules.fighter import Recruit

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
    picture_places: dict[str, Place]  # of the user's own pictures
    origins: Origins = field(default_factory=Origins)
    names_edition: bool = False  # its file does, so it is played in no other


def shipped_encounters() -> dict[str, Path]:
    return {path.stem: path for path in sorted(ENCOUNTERS.glob("*.yaml"))}


def locate(name: str) -> Path:
    """A file, or else a shipped encounter."""
    path, shipped = Path(name), shipped_encounters()
    if is_file(path):
        return path
    if found := match(name, shipped):
        return shipped[found]
    fault = "this is a folder" if os.path.isdir(path) else "there is no such file"  # noqa: PTH112 - as is_file
    remedy = suggestion(name, shipped, f"give a file's path, or a shipped encounter: {', '.join(shipped)}")
    raise FileError(Problem(name, 1, f"{fault}; {remedy}"))


def load_encounter(path: Path, edition: int = USUAL_EDITION) -> Encounter:
    """`edition` is for a file that names none."""
    problems: list[Problem] = []
    try:
        data, place = read_yaml(path, problems)
        encounter = _set_out(validate(model_for(data, place), data, place, problems), place, problems, edition)
    except FileError as error:
        raise FileError(*problems, *error.problems) from None
    if problems:
        raise FileError(*problems)
    return encounter


def _set_out(entry: StarEntry | UniteEntry, place: Place, problems: list[Problem], edition: int) -> Encounter:
    roster = Roster(casting_of(entry, place, problems, edition), problems)
    battle: Contest
    scenery = None
    if isinstance(entry, StarEntry):
        battle, seats = set_out_star(entry, place, roster)
    else:
        battle, seats, scenery = set_out_unite(entry, place, roster)
    battle.title = entry.title or place.file.stem
    battle.play_by(roster.casting.edition.number)
    battle.rules = entry.rules.house_rules()
    battle.weather = entry.weather
    _reseat(entry, place["seats"], seats, roster)
    script = [(step, _newcomer(step, place["script"][index], roster)) for index, step in enumerate(entry.script)]

    casting = roster.casting
    notes = sorted({*casting.dex.notes, *casting.notes, *_faults_in_spare_sheets(casting)}, key=astuple)
    art = Art(scenery, casting.pictures)
    origins = trace_origins(roster.cast, casting)
    named = "edition" in entry.model_fields_set
    return Encounter(
        battle, seats, art, entry.description, entry.seed, script, notes, casting.picture_places, origins, named
    )


def model_for(data: object, place: Place) -> type[StarEntry | UniteEntry]:
    if not isinstance(data, dict):
        raise FileError(place.problem("an encounter is made of `key: value` lines; start it with mode: star or unite"))
    written = data.get(match("mode", data))
    mode = match(written, MODES) if isinstance(written, str) else None
    if mode is None:
        fault = f"there is no mode called {written}" if written and isinstance(written, str) else "mode is missing"
        raise FileError(place["mode"].problem(f"{fault}; write mode: star or mode: unite"))
    return StarEntry if mode == "star" else UniteEntry


def casting_of(entry: SheetFile, place: Place, problems: list[Problem], edition: int = USUAL_EDITION) -> Casting:
    written_for = None if edition == USUAL_EDITION else USUAL_EDITION
    if "edition" in entry.model_fields_set:
        edition, written_for = entry.edition, None
    sheets: dict[str, Written] = {}
    files = _with_includes(entry, place, (place.file.resolve(),), set(), problems)
    for file, at in files:
        sheets |= {key_of(name): Written(name, sheet, at["sheets"][name]) for name, sheet in file.sheets.items()}
    # The encounter's own entry replaces an included one.
    problems += clashes(files[:-1], ("sheets", *RECORDS))
    dex = with_files(pokedex_in_use(edition), files, problems)
    if isinstance(entry, EncounterEntry):
        problems += _unknown_by_hand(dex, entry.rules.by_hand, place["rules"]["by_hand"])
        dex = switched_off(dex, entry.rules.by_hand)
    stated = {at.file: file.edition for file, at in files if "edition" in file.model_fields_set}
    return Casting(dex, sheets, EDITIONS[edition], written_for, stated, files=[at for _, at in files])


def _unknown_by_hand(dex: Pokedex, names: list[str], place: Place) -> Iterator[Problem]:
    known = dex.moves.names | dex.abilities.names | dex.items.names
    unknown = [(index, name) for index, name in enumerate(names) if key_of(name) not in known]
    for index, name in unknown[:MOST_PROBLEMS]:
        remedy = suggestion(name, known.values(), "remove it")
        yield place[index].problem(f"the Pokédex has no move, ability or item called {name}; {remedy}")


def _with_includes(
    entry: SheetFile, place: Place, chain: tuple[Path, ...], read: set[Path], problems: list[Problem]
) -> list[tuple[SheetFile, Place]]:
    files = []
    for index, written in enumerate(entry.include):
        path, at = place.path_to(written), place["include"][index]
        if not is_file(path):
            raise FileError(at.problem(f"there is no file {written}; give its path from this file's folder"))
        if path.resolve() in chain:
            problems.append(at.problem(f"{written} includes this file in turn; remove one of the two includes"))
        elif path.resolve() not in read:
            read.add(path.resolve())
            if len(read) > MOST_INCLUDES or sum(one.stat().st_size for one in read) > MOST_BYTES:
                limit = f"{MOST_INCLUDES} files or {MOST_BYTES // 1_000_000} MB"
                raise FileError(at.problem(f"over {limit} are included; include only what this battle needs"))
            data, inner = read_yaml(path, problems)
            included = validate(SheetFile, data, inner, problems)
            if "edition" in entry.model_fields_set - included.model_fields_set:
                included = included.model_copy(update={"edition": entry.edition})
            files += _with_includes(included, inner, (*chain, path.resolve()), read, problems)
    return [*files, (entry, place)]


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
            computer = wish.player == "computer" if wish.player else seat.computer or bool(wish.level)
            real_dice = wish.dice == "real" if wish.dice else seat.real_dice
            seats[key] = replace(seat, computer=computer, real_dice=real_dice, level=wish.level or seat.level)


def _newcomer(step: StepEntry, place: Place, roster: Roster) -> Recruit | None:
    written = step.add or step.spawn
    drafts = roster.drafts([written], place[step.kind], reserve_ids=False) if written else []
    return next(iter(roster.wearers(drafts, numbered=False)), None)


def _faults_in_spare_sheets(casting: Casting) -> list[Problem]:
    """A sheet that nobody uses cannot stop the battle, so its faults are only notes."""
    spare = Casting(casting.dex, casting.sheets, casting.edition)
    faults: list[Problem] = []
    for key, (_, sheet, place) in casting.sheets.items():
        # A sheet with no species is there for others to build on.
        if key not in casting.used_sheets and (sheet.species or sheet.sheet) and len(faults) < MOST_PROBLEMS:
            try:
                spare.check(spare.draft(sheet, place))
            except FileError as error:
                faults += error.problems
    return faults
