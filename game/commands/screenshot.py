"""`royale screenshot`"""

from contextlib import closing
from pathlib import Path

import pygame

from game.content.encounter.loading import load_encounter, locate
from game.content.problems import FileError, Problem
from game.play.save_file import SaveFile, is_save
from game.play.script import open_script, play_script
from game.play.session import Session
from game.ui.art.pictures import check_pictures
from game.ui.still import still_picture


def run(file: str, output: Path, size: tuple[int, int], view: str | None) -> int:
    path = locate(file)
    if output.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise FileError(Problem(str(output), 1, "a screenshot is a PNG or a JPEG; end its name with .png"))
    if is_save(path):
        with closing(SaveFile.open(path)) as save:
            picture = still_picture(Session.resume(save), size, view)
    else:
        encounter = load_encounter(path)
        check_pictures(encounter, path)
        session = open_script(encounter)
        for number, (_, refused) in enumerate(play_script(session, encounter), 1):
            if refused and not view:
                print(f"{file}: note: step {number} was refused: {refused}")
        picture = still_picture(session, size, view)
    try:
        with output.open("wb") as target:
            pygame.image.save(picture, target, output.name)
    except (OSError, pygame.error) as error:
        cause = getattr(error, "strerror", error)
        raise FileError(Problem(str(output), 1, f"cannot write this picture ({cause}); check its folder")) from None
    return 0
