"""The report of an unexpected error: what went wrong, and a save from which it can be made to happen again."""

import platform
import traceback
from collections.abc import Sequence
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from secrets import token_hex

from game.content.paths import user_folder
from game.content.problems import FileError
from game.play.save_copy import write_save
from game.play.save_file import SUFFIX
from game.play.session import Session


def write_error_report(error: BaseException, session: Session | None, pressed: Sequence[str], screen: str) -> Path:
    path = user_folder() / "errors" / f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(2)}.txt"
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = [
        f"Royale Battles {_version('royale-battles')}, pygame-ce {_version('pygame-ce')}",
        f"Python {platform.python_version()} on {platform.platform()}",
        f"Screen: {screen}",
        f"Last pressed, oldest first: {', '.join(pressed) or 'nothing'}",
        *(_how_to_repeat(session, path.with_suffix(SUFFIX)) if session else ()),
        "",
        *(line.rstrip("\n") for line in traceback.format_exception(error)),
    ]
    path.write_text("\n".join(lines) + "\n", "utf-8", "backslashreplace")
    return path


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "(not installed)"


def _how_to_repeat(session: Session, save: Path) -> list[str]:
    try:
        write_save(session, save)
    except FileError as error:
        return [f"The battle could not be saved with this report: {error}"]
    decision = f"this decision: {session.attempt}" if session.attempt else "the last thing pressed"
    return [f'To repeat it, run: royale play "{save.name}"', f"Its dice will fall the same way. Then repeat {decision}"]
