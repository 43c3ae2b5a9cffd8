"""What a scene may ask of the running game."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from game.play.settings import Settings, store_settings
from game.ui.canvas import Canvas, Role
from game.ui.sound import Speaker

if TYPE_CHECKING:
    from game.content.encounter.loading import Encounter
    from game.play.session import Session

_TOAST_SECONDS = 4.0


class Screen(ABC):
    """A scene, or an overlay above one."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self) -> bool:
        """Let time pass, and say whether it must be laid out anew."""
        return False

    def is_busy(self) -> bool:
        """Whether it wants the next frame at once."""
        return False

    def close(self) -> None:  # noqa: B027
        """It is being left, or the game is quitting."""

    def dropped(self, path: Path) -> bool:
        """Take a file that was dropped on the window, and say whether this screen has a use for it."""
        return False

    def interrupt(self, hurry: bool) -> bool:
        """Skip the animation, and with `hurry` the computer's turns. Say whether a new question has come up."""
        return False

    def typed(self, text: str) -> bool:
        """Take typed text ("\\b" erases), and say whether this screen has a use for it."""
        return False

    def scroll(self, lines: int) -> None:  # noqa: B027
        pass


class Shell:
    """By itself it has no window and leads nowhere, which is all that a screenshot needs."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.speaker = Speaker(settings.volume / 100)
        self.now = 0.0
        self.overlays: list[tuple[Screen, Role]] = []
        self.input_role: Role = "single"  # the window that the last input came from
        self.message: tuple[str, Role, float] | None = None
        self.running = True

    def open(self, overlay: Screen) -> None:
        self.overlays.append((overlay, self.input_role))

    def close(self) -> None:
        """Close the top overlay of the window in use."""
        own = [pair for pair in self.overlays if pair[1] == self.input_role]
        self.remove(own[-1:])

    def close_all(self) -> None:
        self.remove(self.overlays)

    def remove(self, overlays: list[tuple[Screen, Role]]) -> None:
        self.overlays = [pair for pair in self.overlays if pair not in overlays]
        for overlay, _ in overlays:
            overlay.close()

    def toast(self, words: str) -> None:
        self.message = (words, self.input_role, self.now + _TOAST_SECONDS + len(words) / 40)

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.speaker.volume = self.settings.volume / 100
        if fault := store_settings(self.settings):
            self.toast(fault)
        if name in ("display", "fullscreen", "two_windows"):
            self.arrange_windows()

    def quit(self) -> None:
        self.running = False

    @property
    def edition(self) -> int:
        """That of the battle in play, or else the start screen's."""
        return self.settings.edition

    @property
    def has_two_windows(self) -> bool:
        return False

    def working(self, words: str) -> None:
        """Say at once, without waiting for the next frame, that something slow has begun."""

    def arrange_windows(self) -> None:
        """Open, close and place the windows as the settings say."""

    def show(self, scene: Screen) -> None:
        """Leave for a scene that has no battle."""

    def show_start(self) -> None:
        """Leave for the start screen."""

    def show_setup(self, encounter: "Encounter", path: Path) -> None:
        """Ask who sits where."""

    def show_builder(self, path: Path | None, edition: int | None = None) -> None:
        """Edit that encounter, or a new one. One that names no edition is in this one, or else the start screen's."""

    def show_balance(self, path: Path, encounter: "Encounter | None" = None) -> None:
        """Simulate the encounter in that file: in the start screen's edition, or as given."""

    def show_battle(self, session: "Session") -> None:
        """Start a new battle, and its autosave."""

    def open_file(self, path: Path, edition: int | None = None) -> None:
        """Open an encounter or a save, or show what is wrong with it. `edition` is for a file that names none."""
