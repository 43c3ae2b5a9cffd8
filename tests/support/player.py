"""Someone at the real game loop, with real pygame events and a clock that the test controls."""

import pygame
import yaml

from game.content.encounter.loading import locate
from game.content.paths import user_folder
from game.ui.app import App
from game.ui.table.notices import HINTS

FRAME = 1 / 60


def written(encounter):
    path = user_folder() / "encounter.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump({"seed": 1} | encounter, allow_unicode=True, sort_keys=False), "utf-8")
    return path


class Player:
    def __init__(self, size=(1280, 720), hints=False, **settings):
        self.app = App()
        pygame.event.clear()
        self.inputs = 0
        self.size = size
        if not hints:
            self.app.settings.hints_seen = list(HINTS)
        for name, value in settings.items():
            self.app.change_setting(name, value)
        self.resize(size)

    def close(self):
        self.app.shut_down()

    @property
    def session(self):
        return self.app.sitting.session

    @property
    def battle(self):
        return self.session.battle

    @property
    def scene(self):
        return type(self.app.scene).__name__

    def canvas(self, pane=0):
        return self.app.panes[pane].canvas

    def words(self, pane=0):
        return [line.words for line in self.canvas(pane).written]

    def says(self, text, pane=0):
        return text in " ".join(self.words(pane))

    def spots(self, start="", pane=0):
        return [spot for spot in self.canvas(pane).hotspots if spot.label.startswith(start) and spot.rect]

    def picture(self, pane=0):
        return self.app.panes[pane].window.get_surface().copy()

    def post(self, kind, pane=0, **details):
        pygame.event.post(pygame.Event(kind, window=self.app.panes[pane].window, **details))
        self.tick()

    def resize(self, size):
        for index, pane in enumerate(self.app.panes):
            pane.window.size = size
            self.post(pygame.WINDOWSIZECHANGED, index, x=size[0], y=size[1])

    def tick(self, seconds=FRAME):
        return self.app.tick(self.app.now + seconds)

    def settle(self):
        """Wait until the animations and the computer are done."""
        for _ in range(20_000):
            if not self.tick(0.5):
                return self
        raise AssertionError("the screen never came to rest")

    def press(self, *names, pane=0, mod=0):
        for name in names:
            self.inputs += 1
            text = {"space": " "}.get(name, name if len(name) == 1 else "")
            self.post(pygame.KEYDOWN, pane, key=pygame.key.key_code(name), mod=mod, unicode=text, scancode=0)
        return self

    def pad(self, *buttons):
        for button in buttons:
            self.inputs += 1
            pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button))
            self.tick()
        return self

    def _position(self, label, pane):
        """A point at which the mouse would really reach this hotspot, and no other that lies over it."""
        canvas = self.canvas(pane)
        named = [spot for spot in canvas.hotspots if spot.label == label and spot.rect]
        assert named, f"no {label!r} among {sorted({spot.label for spot in canvas.hotspots})}"
        for rect in (spot.rect for spot in reversed(named)):
            for point in (rect.center, (rect.x + 3, rect.centery), (rect.centerx, rect.bottom - 3)):
                if next(spot for spot in reversed(canvas.hotspots) if spot.rect.collidepoint(point)).label == label:
                    return round(point[0] * canvas.scale), round(point[1] * canvas.scale)
        raise AssertionError(f"{label!r} is covered")

    def point(self, label, pane=0):
        self.post(pygame.MOUSEMOTION, pane, pos=self._position(label, pane), rel=(0, 0), buttons=(0, 0, 0))
        return self

    def click(self, *labels, pane=0, button=pygame.BUTTON_LEFT):
        for label in labels:
            self.inputs += 1
            position, window = self._position(label, pane), self.app.panes[pane].window
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, window=window, pos=position, button=button))
            self.tick()
        return self

    def drag(self, label, onto, pane=0):
        self.inputs += 1
        start = self._position(label, pane)
        end = next(spot.rect.center for spot in reversed(self.canvas(pane).hotspots) if spot.label == onto)
        end = tuple(round(length * self.canvas(pane).scale) for length in end)
        self.post(pygame.MOUSEBUTTONDOWN, pane, pos=start, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pane, pos=end, rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pane, pos=end, button=pygame.BUTTON_LEFT)
        return self

    def open(self, file):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(locate(str(file)))))
        self.tick()
        return self

    def start(self, file):
        """Open the encounter, given by name or as its data, and accept its setup."""
        if isinstance(file, dict):
            file = written(file)
        return self.open(file).press("return").settle()
