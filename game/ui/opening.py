"""Which screen a file belongs on."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.content.importing import is_sheet_file
from game.content.tiled import is_map_file
from game.play.autosave import Autosave
from game.play.save_file import is_save
from game.rules.editions import USUAL_EDITION
from game.ui.scenes.map_preview import MapPreviewScene
from game.ui.scenes.setup import load_with_pictures

if TYPE_CHECKING:
    from game.ui.app import App


def open_any(app: "App", path: Path, edition: int | None) -> None:
    if is_save(path):
        app.sit_down(Autosave.resume(path), resumed=True)
    elif is_map_file(path):
        app.show(MapPreviewScene(app, path))
    elif is_sheet_file(path):
        app.show_builder(None)
        app.scene.dropped(path)
    else:
        app.show_setup(load_with_pictures(path, edition or USUAL_EDITION), path)
