"""`royale import`"""

import sys
from pathlib import Path

from game.content.importing import import_sheets
from game.content.problems import FileError, Problem
from game.play.narration import plural


def run(files: list[Path], output: Path | None, edition: int) -> int:
    imported = import_sheets(files, edition=edition)
    sheets = imported.data["sheets"]
    if sheets and output:
        _write(output, imported.text())
        print(f"{output}: {plural(len(sheets), 'sheet')}: {', '.join(sheets)}")
    elif sheets:
        sys.stdout.buffer.write(imported.text().encode())  # UTF-8 whatever the terminal's, for it may go to a file
        sys.stdout.flush()
    for line in (*(note.as_note() for note in imported.notes), *imported.problems):
        print(line, file=sys.stderr)
    return int(bool(imported.problems))


def _write(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        message = f"cannot write a new file here ({error.strerror}); give -o an unused name in a folder that exists"
        raise FileError(Problem(str(path), 1, message)) from None
