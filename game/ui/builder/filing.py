"""The builder's dealings with files: saving, playing what is saved, and what is dropped on the window."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.document import read_yaml
from game.content.encounter.loading import load_encounter
from game.content.importing import import_sheets, is_sheet_file
from game.content.names import match
from game.content.problems import FileError
from game.play.drafting.party_edits import add_imported
from game.ui.art.pictures import check_pictures
from game.ui.builder.parties import load_party
from game.ui.builder.question import Question
from game.ui.builder.rules_menu import use_map
from game.ui.builder.workbench import Workbench
from game.ui.overlays.notice import Notice
from game.ui.widgets import Button

# The end of an import's note, where it tells the reader of a YAML file which key to edit.
_YAML_REMEDY = re.compile(r"(;|, or| If not,) [^;,?]*\b(hp|rank|moves|species):[^;]*$")
_REMEDIES = {
    "hp": "; Heal everyone, under Load or keep, heals it",
    "rank": "; press it to change its rank",
    "moves": "; press it to choose its moves",
}


def save(bench: Workbench, then: Callable[[Path], object] | None = None, *, as_copy: bool = False) -> None:
    shell, draft = bench.shell, bench.draft

    def write(copying: bool) -> None:
        path = draft.save(as_copy=copying)
        if then:
            then(path)
        else:
            shell.toast(f"Saved as {path}")

    if as_copy or not draft.would_lose_handwriting:
        write(as_copy)
        return
    assert draft.path
    words = (
        f"{draft.path.name} was written or changed outside the builder. "
        "Replacing it would lose its comments, its layout and any later changes."
    )
    answers = [
        Button("Replace it", partial(write, False)),
        Button("Save a copy", partial(write, True), ("return",), primary=True),
    ]
    shell.open(Question(shell, "Replace the file?", words, answers))


def ask_draft_or_file(bench: Workbench) -> None:
    draft = bench.draft
    assert draft.path
    words = (
        f"{draft.path.name} has been changed since you left unsaved work on it, and that work lacks the changes. "
        "Until you change something, Undo and Redo go between the two."
    )
    answers = [
        Button("Use the file", partial(draft.step, -1)),
        Button("Use my unsaved work", lambda: None, ("return",), primary=True),
    ]
    bench.shell.open(Question(bench.shell, "The file has changed", words, answers))


def play(bench: Workbench) -> None:
    def set_up(path: Path) -> None:
        encounter = load_encounter(path, bench.cast.edition.number)
        check_pictures(encounter, path)
        bench.shell.show_setup(encounter, path)

    draft = bench.draft
    if draft.path and not draft.is_changed and draft.path.exists():
        set_up(draft.path)
    else:
        save(bench, set_up)


def take_dropped(bench: Workbench, path: Path, notes: list[str]) -> bool:
    """`notes` gathers what could not be carried over, from all the files of one drop."""
    if is_sheet_file(path):
        _import(bench, path, notes)
    elif path.suffix.lower() == ".tmx" and not bench.is_star:
        bench.shell.close_all()
        use_map(bench, path.resolve().as_posix())
    elif _is_party(path):
        load_party(bench, path)
    else:
        return False
    return True


def _import(bench: Workbench, path: Path, notes: list[str]) -> None:
    imported = import_sheets([path], edition=bench.cast.edition.number)
    bench.shell.close_all()
    if imported.data.get("sheets"):
        bench.edit(add_imported, imported.data)
    notes += [f"{Path(one.file).name}: {_for_the_screen(one.message)}" for one in (*imported.problems, *imported.notes)]
    if notes:
        bench.shell.open(Notice(bench.shell, "What could not be carried over", "\n".join(notes)))


def _for_the_screen(note: str) -> str:
    return _YAML_REMEDY.sub(lambda found: "" if " under " in found[0] else _REMEDIES.get(found[2], ""), note)


def _is_party(path: Path) -> bool:
    try:
        data = read_yaml(path)[0] if path.suffix.lower() in (".yaml", ".yml") else None
    except FileError:
        return False
    return isinstance(data, dict) and bool(match("sheets", data)) and not match("mode", data)
