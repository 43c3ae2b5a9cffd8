"""The loop and its windows.

Whatever needs the engine is imported where it is first used, so that the start screen need not wait for it.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content.problems import FileError
from game.play.settings import AUTOMATIC, load_settings
from game.ui.controls import Controls
from game.ui.frame import lay_out
from game.ui.inputs import Devices, Intent
from game.ui.overlays.notice import Notice
from game.ui.pane import Pane, open_display
from game.ui.scenes.start import StartScene
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE
from game.ui.warm_up import warm_up
from game.ui.widgets import bubble

if TYPE_CHECKING:
    from game.content.encounter.loading import Encounter
    from game.play.autosave import Autosave
    from game.play.session import Session
    from game.ui.table.sitting import Sitting

_FRAME_RATE = 60
_IDLE_WAIT_MS = 250
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)


class App(Shell):
    def __init__(self) -> None:
        settings, fault = load_settings()
        super().__init__(settings)
        open_display()
        self.devices = Devices()
        self.controls = Controls(self, self._lay_out)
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
        clock, busy = pygame.time.Clock(), self.safely(self._first_frame)
        while self.running:
            clock.tick(_FRAME_RATE)
            busy = self.safely(partial(self._frame, busy))

    def safely(self, frame: Callable[[], bool]) -> bool:
        try:
            return frame()
        except Exception as error:
            from game.ui.recovery import recover

            recover(self, error)
            return False

    def _first_frame(self) -> bool:
        self.tick(time.monotonic())
        self.devices.find_pads()
        return True

    def _frame(self, busy: bool) -> bool:
        """An idle board first waits until something happens."""
        if not busy and (event := pygame.event.wait(_IDLE_WAIT_MS)).type != pygame.NOEVENT:
            self.now = time.monotonic()
            self._handle(event)
        return self.tick(time.monotonic())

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
            self._present()
        return changed or self._is_busy()

    def redraw(self) -> None:
        for pane in self.panes:
            pane.compositor.forget()
        self._lay_out()
        self._present()

    def working(self, words: str) -> None:
        pane = self.panes[0]
        if pane.canvas.items:
            bubble(pane.canvas, words, pygame.FRect(pane.canvas.area.center, (0, 0)), ACTIVE)
            pane.present()
            self._stale = True

    def _present(self) -> None:
        self._unshown = False
        for pane in self.panes:
            pane.present()

    def _is_busy(self) -> bool:
        return self.scene.is_busy() or any(pane.canvas.moving for pane in self.panes)

    def shut_down(self) -> None:
        self.close_all()
        self.scene.close()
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
            self.open_file(Path(event.file), dropped=True)
        elif intent := self.devices.read(event):
            # A gamepad belongs to no window, and is passed round the table.
            self._act(pane or self.panes[-1], intent)
            self._stale = True

    def _act(self, pane: Pane, intent: Intent) -> None:
        if intent.kind == "point":
            self.controls.point(pane, intent.position)
            return
        if intent.kind == "release":
            self.controls.release(pane, intent.position)
            return
        if intent.kind == "text":
            self._top(pane).typed(intent.text)
            return
        self.input_role, self.message = pane.role, None
        screen = self._top(pane)
        if intent.kind == "scroll":
            screen.scroll(intent.lines)
        elif not (intent.text and screen.typed(intent.text)):
            if self._stale:
                self._lay_out()
            if intent.kind == "key":
                self.controls.key(pane, screen, intent.key)
            else:
                self.controls.click(pane, screen, intent)

    def _top(self, pane: Pane) -> Screen:
        return next((overlay for overlay, role in reversed(self.overlays) if role == pane.role), self.scene)

    @property
    def has_two_windows(self) -> bool:
        return len(self.panes) == 2

    def arrange_windows(self) -> None:
        """The first window stays with the Storyteller, and the table gets one of its own."""
        settings, main = self.settings, self.panes[0]
        self._displays = pygame.display.get_num_displays()
        if settings.two_windows and not self.has_two_windows and self._displays == 1:
            settings.fullscreen = False  # or the table would cover the Storyteller's window
        wanted = settings.display if settings.display != AUTOMATIC else (self._displays - 1) * settings.two_windows
        display = wanted if wanted < self._displays else 0
        if settings.two_windows and not self.has_two_windows:
            self.panes.append(Pane("table", display))
            if display == 0:
                self.panes[-1].step_aside()
                self.input_role = "storyteller"
                self.toast("The table has its own window: plug in the TV, and it moves there. F2 closes it.")
            main.window.focus()
        elif self.has_two_windows and not settings.two_windows:
            self.panes.pop().window.destroy()
        before = main.role
        main.become("storyteller" if self.has_two_windows else "single")
        if self.has_two_windows:
            main.fill_display(None)
        # A table window whose display has gone must not bury the Storyteller's.
        lost = self.has_two_windows and display != wanted
        projected = self.has_two_windows and display != 0
        filled = AUTOMATIC if settings.display == AUTOMATIC and not projected else display
        self.panes[-1].fill_display(filled if (settings.fullscreen or projected) and not lost else None)
        if before != main.role:
            self.remove([pair for pair in self.overlays if pair[1] != before])
            self.overlays = [(overlay, main.role) for overlay, _ in self.overlays]
            self.input_role = main.role
        self._stale = True

    @property
    def edition(self) -> int:
        return self.sitting.session.battle.edition if self.sitting else self.settings.edition

    def _go(self, scene: Screen) -> None:
        self.close_all()
        self.scene.close()
        self.scene, self._stale = scene, True
        for pane in self.panes:
            pane.focus.rect = None

    def _leave_battle(self) -> None:
        if self._autosave:
            self.working("Saving…")
            self._autosave.close()
        self.sitting = self._autosave = None

    def sit_down(self, autosave: "Autosave", resumed: bool) -> None:
        self._leave_battle()
        self._autosave = autosave
        self.sit_at(autosave.session, resumed)
        if autosave.notice:
            self.open(Notice(self, "From a backup", autosave.notice))

    def sit_at(self, session: "Session", resumed: bool) -> None:
        from game.ui.scenes.phases import scene_for
        from game.ui.table.sitting import Sitting

        warm_up()
        self.sitting = Sitting(self, session, resumed)
        self._go(scene_for(self.sitting, self.scene))

    def show(self, scene: Screen) -> None:
        self._leave_battle()
        self._go(scene)

    def show_start(self) -> None:
        self._leave_battle()
        self._go(StartScene(self))

    def show_setup(self, encounter: "Encounter", path: Path) -> None:
        from game.ui.scenes.setup import SetupScene

        self.show(SetupScene(self, encounter, path))

    def show_builder(self, path: Path | None, edition: int | None = None) -> None:
        self.working("Opening…")
        from game.ui.builder.scene import BuilderScene

        self.show(BuilderScene(self, path, edition))

    def show_balance(self, path: Path, encounter: "Encounter | None" = None) -> None:
        from game.content.encounter.loading import load_encounter
        from game.ui.overlays.balance import BalanceOverlay

        encounter = encounter or load_encounter(path, self.settings.edition)
        self.open(BalanceOverlay(self, encounter, partial(self.show_setup, path=path), path))

    def show_battle(self, session: "Session") -> None:
        from game.play.autosave import Autosave

        self.working("Setting the table…")
        self.sit_down(Autosave.start(session), resumed=False)

    def open_file(self, path: Path, edition: int | None = None, *, dropped: bool = False) -> None:
        try:
            if not (dropped and any(screen.dropped(path) for screen in (self._top(self.panes[0]), self.scene))):
                self.load(path, edition)
        except FileError as error:
            self.open(Notice(self, "That file cannot be opened", str(error)))
        self._stale = True

    def load(self, path: Path, edition: int | None = None) -> None:
        self.working("Opening…")
        from game.ui.opening import open_any

        open_any(self, path, edition)
