"""Where the shipped data and the user's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"
ENCOUNTERS = _DATA / "encounters"


def user_folder() -> Path:
    return Path(os.environ.get("ROYALE_HOME") or platformdirs.user_data_dir("royale-battles", appauthor=False))


def saves_folder() -> Path:
    return user_folder() / "saves"
