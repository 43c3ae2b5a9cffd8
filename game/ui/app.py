"""The loop and its windows.

Whatever needs the engine is imported where it is first used, so that the start screen need not wait for it.
"""

import math
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content.problems import FileError
from game.play.settings import load_settings
from game.ui.canvas import Action, Hotspot
from game.ui.focus import DIRECTIONS
from game.ui.frame import lay_out
from game.ui.inputs import Devices, Intent
from game.ui.overlays.help import HelpOverlay
from game.ui.overlays.notice import Notice
from game.ui.pane import Pane, open_display
from game.ui.scenes.start import StartScene
from game.ui.shell import Screen, Shell
from game.ui.warm_up import warm_up

if TYPE_CHECKING:
    from game.content.encounter.loading import Encounter
    from game.play.session import Session
    from game.play.shelf import Autosave
    from game.ui.table.sitting import Sitting

_FRAME_RATE = 60
_TIP_DELAY = 0.4
_IDLE_WAIT_MS = 250
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)


class App(Shell):
    def __init__(self) -> None:
        settings, fault = load_settings()
        super().__init__(settings)
        open_display()
        self.devices = Devices()
        self.panes = [Pane("single")]
        self.sitting: Sitting | None = None
        self.scene: Screen = StartScene(self)
        self._autosave: Autosave | None = None
        self._displays = 0
        self._stale = self._unshown = True
        self.arrange_windows()
        if fault:
            self.toast(fault)

    def run(self) -> None:
        clock = pygame.time.Clock()
        busy = self.tick(time.monotonic())
        self.devices.find_pads()
        while self.running:
            clock.tick(_FRAME_RATE)
            if not busy:
                self._sleep()
            busy = self.tick(time.monotonic())

    def _sleep(self) -> None:
        """An idle board waits until something happens."""
        if (event := pygame.event.wait(_IDLE_WAIT_MS)).type != pygame.NOEVENT:
            self.now = time.monotonic()
            self._handle(event)

    def tick(self, now: float) -> bool:
        """Take the waiting events, let time pass and draw. Say whether the next frame is needed at once."""
        self.now = now
        for event in pygame.event.get():
            self._handle(event)
        if pygame.display.get_num_displays() != self._displays:
            self.arrange_windows()
        if self.message and self.message[2] < now:
            self.message, self._stale = None, True
        changed = self.scene.update() | any([overlay.update() for overlay, _ in self.overlays])  # noqa: C419
        if changed or self._stale:
            self._lay_out()
        elif self._is_busy():
            for pane in self.panes:
                pane.canvas.advance(now)
            self._unshown = True
            if not self._is_busy():
                self._lay_out()
        if self._unshown:
            self._unshown = False
            for pane in self.panes:
                pane.present()
        return changed or self._is_busy()

    def _is_busy(self) -> bool:
        return self.scene.is_busy() or any(pane.canvas.moving for pane in self.panes)

    def shut_down(self) -> None:
        self.close_all()
        self._leave_battle()
        for pane in self.panes:
            pane.window.destroy()
        self.panes.clear()

    def _lay_out(self) -> None:
        if self.sitting:
            from game.ui.scenes.phases import scene_for

            self.scene = scene_for(self.sitting, self.scene)
        for pane in self.panes:
            pane.canvas = lay_out(self, self.scene, pane.pixels, pane.role, pane.focus, pane.canvas)
        self._stale, self._unshown = False, True

    def _handle(self, event: pygame.Event) -> None:
        window = getattr(event, "window", None)
        pane = next((one for one in self.panes if one.window is window), None)
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWCLOSE and pane:
            self.running = self.has_two_windows
            self.change_setting("two_windows", False)
        elif event.type in _EXPOSURES and pane:
            pane.compositor.forget()
            self._stale = True
        elif event.type == pygame.WINDOWLEAVE and pane and pane.focus.mouse:
            pane.focus.clear()
            self._stale = True
        elif event.type == pygame.DROPFILE:
            self.input_role = self.panes[0].role
            self.open_file(Path(event.file))
        elif intent := self.devices.read(event):
            # A gamepad belongs to no window, and is passed round the table.
            self._act(pane or self.panes[-1], intent)
            self._stale = True

    def _act(self, pane: Pane, intent: Intent) -> None:
        if intent.kind == "point":
            before = pane.focus.lit(pane.canvas)
            tip_at = pane.focus.tip_at
            pane.focus.point(intent.position, self.now + _TIP_DELAY)
            if before is pane.focus.lit(pane.canvas) and tip_at < math.inf:
                pane.focus.tip_at = tip_at
            return
        self.input_role, self.message = pane.role, None
        screen = next((overlay for overlay, role in reversed(self.overlays) if role == pane.role), self.scene)
        if intent.kind == "scroll":
            screen.scroll(intent.lines)
            return
        if intent.text and screen.typed(intent.text):
            return
        if self._stale:
            self._lay_out()
        if intent.kind == "key":
            self._key(pane, screen, intent.key)
        else:
            pane.focus.point(intent.position)
            spot = pane.focus.lit(pane.canvas)
            action = None if spot is None else spot.action if intent.kind == "click" else spot.other_action
            screen.interrupt(hurry=action is None)
            self._press(spot, action)

    def _key(self, pane: Pane, screen: Screen, key: str) -> None:
        pane.focus.mouse, pane.focus.tip_at = None, math.inf
        confirms = key in ("return", "space")
        focused = pane.focus.lit(pane.canvas) if confirms else None
        spot = focused or pane.canvas.bound_to(key)
        if spot is None and self._global_key(key):
            return
        surprised = screen.interrupt(hurry=spot is None)
        if spot is None:
            self._lay_out()
            if key in DIRECTIONS or key.endswith("tab"):
                pane.focus.move(pane.canvas, key)
            elif not (surprised or confirms):
                # A key typed ahead of the animation's end counts, unless the skip brought up a new question.
                spot = pane.canvas.bound_to(key)
        self._press(spot, spot.action if spot else None)

    def _global_key(self, key: str) -> bool:
        if key == "f11":
            self.change_setting("fullscreen", not self.settings.fullscreen)
        elif key == "f2":
            self.change_setting("two_windows", not self.settings.two_windows)
        elif key == "h" and not any(isinstance(overlay, HelpOverlay) for overlay, _ in self.overlays):
            self.open(HelpOverlay(self))
        return key in ("f11", "f2", "h")

    def _press(self, spot: Hotspot | None, action: Action | None) -> None:
        if spot and spot.refusal and action is spot.action:
            self.speaker.play("refuse")
            self.toast(spot.refusal)
        elif action:
            try:
                action()
            except FileError as error:
                self.open(Notice(self, "That file cannot be used", str(error)))

    @property
    def has_two_windows(self) -> bool:
        return len(self.panes) == 2

    def arrange_windows(self) -> None:
        """The first window stays with the Storyteller, and the table gets one of its own."""
        settings, main = self.settings, self.panes[0]
        self._displays = pygame.display.get_num_displays()
        display = settings.display if settings.display < self._displays else 0
        if settings.two_windows and not self.has_two_windows:
            self.panes.append(Pane("table", display))
        elif self.has_two_windows and not settings.two_windows:
            self.panes.pop().window.destroy()
        before = main.role
        main.become("storyteller" if self.has_two_windows else "single")
        if self.has_two_windows:
            main.fill_display(None)
        # A table window whose display has gone must not bury the Storyteller's.
        lost = self.has_two_windows and display != settings.display
        projected = self.has_two_windows and display != 0
        self.panes[-1].fill_display(display if (settings.fullscreen or projected) and not lost else None)
        if before != main.role:
            self.remove([pair for pair in self.overlays if pair[1] != before])
            self.overlays = [(overlay, main.role) for overlay, _ in self.overlays]
            self.input_role = main.role
        self._stale = True

    def _go(self, scene: Screen) -> None:
        self.close_all()
        self.scene, self._stale = scene, True
        for pane in self.panes:
            pane.focus.rect = None

    def _leave_battle(self) -> None:
        if self._autosave:
            self._autosave.close()
        self.sitting = self._autosave = None

    def _sit_down(self, autosave: "Autosave", resumed: bool) -> None:
        from game.ui.scenes.phases import scene_for
        from game.ui.table.sitting import Sitting

        warm_up()
        self._autosave = autosave
        self.sitting = Sitting(self, autosave.session, resumed)
        self._go(scene_for(self.sitting, self.scene))

    def show_start(self) -> None:
        self._leave_battle()
        self._go(StartScene(self))

    def show_setup(self, encounter: "Encounter", path: Path) -> None:
        from game.ui.scenes.setup import SetupScene

        self._leave_battle()
        self._go(SetupScene(self, encounter, path))

    def show_balance(self, path: Path, encounter: "Encounter | None" = None) -> None:
        from game.content.encounter.loading import load_encounter
        from game.ui.overlays.balance import BalanceOverlay

        self.open(BalanceOverlay(self, encounter or load_encounter(path), partial(self.show_setup, path=path), path))

    def show_battle(self, session: "Session") -> None:
        from game.play.shelf import Autosave

        self._sit_down(Autosave.start(session), resumed=False)

    def open_file(self, path: Path) -> None:
        try:
            self.load(path)
        except FileError as error:
            self.open(Notice(self, "That file cannot be opened", str(error)))
        self._stale = True

    def load(self, path: Path) -> None:
        from game.content.encounter.loading import load_encounter
        from game.play.save_file import is_save
        from game.play.shelf import Autosave
        from game.ui.art.pictures import check_pictures

        if is_save(path):
            autosave = Autosave.resume(path)
            self._leave_battle()
            self._sit_down(autosave, resumed=True)
        else:
            encounter = load_encounter(path)
            check_pictures(encounter, path)
            self.show_setup(encounter, path)
