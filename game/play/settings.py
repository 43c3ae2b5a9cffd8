"""The user's settings, remembered between runs."""

import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from game.content.paths import user_folder

AUTOMATIC = -1  # the last display for a table window, and for a lone window the one that it is on
# The values that each setting may take.
CHOICES: dict[str, tuple[object, ...]] = {
    "display": tuple(range(AUTOMATIC, 8)),
    "fullscreen": (False, True),
    "two_windows": (False, True),
    "interface_scale": (70, 80, 90, 100, 110),
    "safe_margin": tuple(range(11)),
    "animation_speed": (50, 75, 100, 150, 200, 400),
    "reduced_motion": (False, True),
    "volume": tuple(range(0, 101, 10)),
    "hide_enemy_sheets": (False, True),
    "edition": (2, 3),
}


@dataclass
class Settings:
    display: int = AUTOMATIC
    fullscreen: bool = False
    two_windows: bool = False
    interface_scale: int = 100
    safe_margin: int = 4
    animation_speed: int = 100
    reduced_motion: bool = False
    volume: int = 60
    hide_enemy_sheets: bool = False
    edition: int = 2  # in which the start screen opens an encounter that names none
    hints_seen: list[str] = field(default_factory=list)


def _path() -> Path:
    return user_folder() / "settings.json"


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and what was wrong with their file, if anything."""
    settings = Settings()
    try:
        stored = json.loads(_path().read_bytes())
        values = {one.name: stored[one.name] for one in fields(Settings) if stored.get(one.name) is not None}
    except (FileNotFoundError, NotADirectoryError):
        return settings, None
    except (OSError, ValueError, AttributeError) as error:
        return (
            settings,
            f"{_path()}:{getattr(error, 'lineno', 1)}: the settings cannot be read; the defaults are in use",
        )
    wrong = []
    for name, value in values.items():
        if type(value) is type(getattr(settings, name)) and (name not in CHOICES or value in CHOICES[name]):
            setattr(settings, name, value)
        else:
            wrong.append(name)
    return settings, f"{_path()}:1: {', '.join(wrong)} cannot take that value; choose it in Settings" if wrong else None


def store_settings(settings: Settings) -> str | None:
    """Write them atomically, and say what went wrong, if anything."""
    draft = _path().with_suffix(".part")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps({"format": 1} | asdict(settings), indent=2), "utf-8")
        draft.replace(_path())
    except OSError as error:
        return f"The settings could not be stored ({error.strerror})."
    return None
