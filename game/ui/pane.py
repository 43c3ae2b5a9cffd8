"""One window of the game."""

import os
import sys

import pygame

from game.content.problems import Unavailable
from game.play.settings import AUTOMATIC
from game.ui.art.shapes import icon
from game.ui.canvas import Canvas, Role
from game.ui.compositor import Compositor
from game.ui.focus import Focus
from game.ui.style import ACTIVE, OUTLINE

_TITLES = {"single": "Royale Battles", "table": "Royale Battles: table", "storyteller": "Royale Battles: Storyteller"}
_INVISIBLE_DRIVERS = ("dummy", "offscreen")
SMALLEST = (640, 400)


def open_display() -> None:
    if sys.platform == "win32":
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    else:
        # On X11, a texture behind the window's surface makes each flip several times slower.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0" if sys.platform == "linux" else "1")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    remedy = "Run it in a desktop session; `royale screenshot`, `script` and `check` need no display."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Unavailable(f"royale: there is no display to open a window on ({error}). {remedy}") from None
    # With no display, SDL may fall back to a driver that shows nothing.
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise Unavailable(f"royale: there is no display to open a window on. {remedy}")


class Pane:
    def __init__(self, role: Role, display: int = 0) -> None:
        desktop = pygame.display.get_desktop_sizes()[display]
        width = max(SMALLEST[0], min(1920, round(desktop[0] * 0.9), round(desktop[1] * 0.86 * 16 / 9)))
        centre = pygame.WINDOWPOS_CENTERED | display
        self.window = pygame.Window(_TITLES[role], (width, width * 9 // 16), (centre, centre), resizable=True)
        self.window.minimum_size = SMALLEST
        self.window.set_icon(icon("star", 64, ACTIVE, OUTLINE, 8))
        self.role = role
        self.focus = Focus()
        self.canvas = Canvas(self.pixels, role)
        self.compositor = Compositor()
        self.filling: int | None = None

    @property
    def pixels(self) -> tuple[int, int]:
        return self.window.get_surface().size

    def step_aside(self) -> None:
        """Shrink into a corner of the first display, so as not to bury the window that is already there."""
        desktop = pygame.display.get_desktop_sizes()[0]
        width = max(SMALLEST[0], self.window.size[0] // 2)
        self.window.size = (width, max(SMALLEST[1], width * 9 // 16))
        self.window.position = (max(0, desktop[0] - width - 10), 40)

    def become(self, role: Role) -> None:
        self.role, self.window.title = role, _TITLES[role]

    def fill_display(self, display: int | None) -> None:
        """Fill that display, or with AUTOMATIC the one that it is on; or, with None, be an ordinary window."""
        if display == self.filling:
            return
        self.window.set_windowed()
        if display is not None:
            if display != AUTOMATIC:
                self.window.position = (pygame.WINDOWPOS_CENTERED | display,) * 2
            self.window.set_fullscreen(desktop=True)
        self.filling = display
        self.compositor.forget()

    def present(self) -> None:
        if self.compositor.show(self.canvas, self.window.get_surface()):
            self.flip()

    def flip(self) -> None:
        self.window.flip()
