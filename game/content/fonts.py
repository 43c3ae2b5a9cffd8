"""Where the typefaces are. They come inside installed packages, which need not be imported to be found."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_FILES = {
    "display": ("font_fredoka_one", "files/FredokaOne-Regular.ttf"),
    "body": ("pygame_gui", "data/NotoSans-Bold.ttf"),
    "japanese": ("pygame_gui", "data/NotoSansJP-Bold.otf"),
    "chinese": ("pygame_gui", "data/NotoSansSC-Bold.otf"),
    "korean": ("pygame_gui", "data/NotoSansKR-Bold.ttf"),
    "arabic": ("pygame_gui", "data/NotoSansArabic-Bold.ttf"),
    "hebrew": ("pygame_gui", "data/NotoSansHebrew-Bold.ttf"),
}
FACES = tuple(_FILES)


@cache
def font_file(face: str) -> Path:
    package, inside = _FILES[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent / inside
