"""`royale check`"""

import sys
from contextlib import closing
from pathlib import Path

from game.content.document import read_yaml
from game.content.encounter.entries import SheetFile
from game.content.encounter.loading import Encounter, casting_of, load_encounter, locate
from game.content.encounter.roster import Roster
from game.content.importing import import_sheets, is_sheet_file
from game.content.names import match
from game.content.paths import MAPS
from game.content.problems import FileError, Problem
from game.content.schema import validate
from game.content.tiled import is_map_file, survey_map
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.modes.zone_map import ZoneMap
from game.play.narration import plural
from game.play.report import describe_map
from game.play.save_file import SaveFile, is_save
from game.play.session import Session
from game.play.summary import aims, mode_name, standing
from game.rules.editions import EDITIONS, USUAL_EDITION


def run(files: list[str]) -> int:
    faulty = False
    for name in files:
        try:
            print(*_report(name), sep="\n")
        except FileError as error:
            print(error, file=sys.stderr)
            faulty = True
    return int(faulty)


def _report(name: str) -> list[str]:
    try:
        path = locate(name)
    except FileError:
        if (shipped := match(name, (one.stem for one in MAPS.glob("*.tmx")))) is None:
            raise
        path = MAPS / f"{shipped}.tmx"
    if is_map_file(path):
        return [f"{name}: a map of {describe_map(_read_map(path))}"]
    if is_sheet_file(path):
        return [f"{name}: {_describe_export(path)}"]
    if is_save(path):
        with closing(SaveFile.open(path)) as save:
            session = Session.resume(save)
            for number in range(len(session.history)):
                save.moment(number)  # Damage in an old moment would otherwise show only on an undo.
        battle = session.battle
        return [f"{name}: a save of {battle.title}. {standing(battle)}"]

    if (included := _check_included(path)) is not None:
        return [f"{name}: {included[0]}", *included[1:]]

    encounter = load_encounter(path)
    if encounter.picture_places or encounter.art.scenery:
        from game.ui.art.pictures import check_pictures  # pygame is slow to load, and only pictures need it

        check_pictures(encounter, path)
    return [f"{name}: {_describe(encounter)}", *(note.as_note() for note in encounter.notes), *_by_hand(encounter)]


def _check_included(path: Path) -> list[str] | None:
    """None unless it is a party, or another file that is made to be included."""
    problems: list[Problem] = []
    data, place = read_yaml(path, problems)
    if not isinstance(data, dict) or not all(match(key, SheetFile.model_fields) for key in data):
        return None
    try:
        file = validate(SheetFile, data, place, problems)
        casting = casting_of(file, place, problems, _edition_of_ranks(file))
    except FileError as error:
        raise FileError(*problems, *error.problems) from None
    roster = Roster(casting, problems)
    for _, sheet, at in casting.sheets.values():
        # One with no species is there for others to build on.
        for draft in roster.drafts([sheet], at, reserve_ids=False) if sheet.species or sheet.sheet else ():
            roster.wearers([draft]) if draft.entry.badge else roster.ordinary([draft])
    if problems:
        raise FileError(*problems)
    return [
        f"a file to include, with {plural(len(casting.sheets), 'sheet')}",
        *(one.as_note() for one in casting.notes),
    ]


def _edition_of_ranks(file: SheetFile) -> int:
    """For a file of sheets that names no edition, whose ranks may belong to only one."""
    written = {sheet.rank for sheet in file.sheets.values() if sheet.rank}
    return next((number for number, edition in EDITIONS.items() if written <= edition.ranks.keys()), USUAL_EDITION)


def _read_map(path: Path) -> ZoneMap:
    from game.ui.art.pictures import damaged_pictures

    survey = survey_map(path)
    if problems := [*survey.problems, *damaged_pictures(survey.scenery, path)]:
        raise FileError(*problems)
    return survey.board


def _describe_export(path: Path) -> str:
    imported = import_sheets([path])
    if imported.problems:
        raise FileError(*imported.problems)
    return f"another tool's sheet of {', '.join(imported.data['sheets'])}, which `royale import` turns into YAML"


def _describe(encounter: Encounter) -> str:
    battle = encounter.battle
    parts = [plural(len(battle.waves), "wave")]
    if isinstance(battle, StarBattle):
        enemies = plural(len(battle.fighters) - len(battle.party), "enemy", "enemies")
        parts = [plural(len(battle.lanes), "lane"), f"{len(battle.party)} player Pokémon", enemies, *parts]
        parts.append(f"to win: {' or '.join(aim.words for aim in aims(battle))}")
    elif isinstance(battle, UniteBattle):
        sides = "v".join(str(len(battle.team(side))) for side in battle.sides)
        parts = [sides, plural(battle.rounds, "round"), plural(len(battle.wilds), "wild"), *parts]
        parts.append(describe_map(battle.zone_map))
    edition = f" in {battle.rule_set.label}" * encounter.names_edition
    return f"{battle.title}, a {mode_name(battle)}{edition}: {', '.join(parts)}"


def _by_hand(encounter: Encounter) -> list[str]:
    battle = encounter.battle
    sheets = [fighter.sheet for fighter in battle.fighters.values()]
    sheets += [recruit.sheet for wave in battle.waves for recruit in wave.recruits]
    sheets += [recruit.sheet for recruit in battle.boss] if isinstance(battle, StarBattle) else []
    names = {move.name for sheet in sheets for move in sheet.moves if move.by_hand}
    names |= {
        trait.name
        for sheet in sheets
        for trait in (sheet.ability, sheet.item)
        if trait and trait.coverage == "assisted"
    }
    return [f"  The Storyteller plays these by hand: {', '.join(sorted(names))}"] if names else []
