"""`royale` and `royale play`"""

from game.content.encounter.loading import load_encounter, locate
from game.play.save_file import is_save
from game.ui.app import App


def run(file: str | None = None) -> int:
    path = None if file is None else locate(file)
    if path and not is_save(path):
        # A fault in the file is worth more to its author than the news that there is no display.
        load_encounter(path)
    app = App()
    try:
        if path:
            app.load(path)
        app.run()
    finally:
        app.shut_down()
    return 0
