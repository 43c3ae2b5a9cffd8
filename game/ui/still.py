"""The table screen as a picture, with no window."""

import pygame

from game.play.session import Session
from game.play.settings import Settings
from game.ui.compositor import Compositor
from game.ui.focus import Focus
from game.ui.frame import lay_out
from game.ui.scenes.phases import scene_for
from game.ui.shell import Shell
from game.ui.table.notices import HINTS
from game.ui.table.sitting import Sitting


def still_picture(session: Session, size: tuple[int, int], team: str | None) -> pygame.Surface:
    """Under fog it shows `team`'s view, or with None the players' own."""
    shell = Shell(Settings(hints_seen=list(HINTS), volume=0))
    sitting = Sitting(shell, session)
    sitting.lookout.fixed_view, sitting.lookout.curtain = team, False
    picture = pygame.Surface(size)
    Compositor().show(lay_out(shell, scene_for(sitting, None), size, "single", Focus(), None), picture)
    return picture
