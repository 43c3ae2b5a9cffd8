"""`royale` and `royale play`"""

from pathlib import Path

from game.ui.app import App


def _checked(file: str) -> Path:
    """A fault in the file is worth more to its author than the news that there is no display."""
    from game.content.encounter.loading import load_encounter, locate
    from game.content.tiled import is_map_file
    from game.play.save_file import is_save

    path = locate(file)
    if not (is_save(path) or is_map_file(path)):
        load_encounter(path)
    return path


def run(file: str | None = None) -> int:
    path = None if file is None else _checked(file)
    app = App()
    try:
        if path:
            app.load(path)
        app.run()
    finally:
        app.shut_down()
    return 0
