"""Turning what a person did into a press, a drag or a move of the focus."""

import math
from collections import deque
from collections.abc import Callable

from game.content.problems import FileError
from game.ui.canvas import Action, Hotspot
from game.ui.focus import DIRECTIONS
from game.ui.inputs import Intent
from game.ui.overlays.help import HelpOverlay
from game.ui.overlays.notice import Notice
from game.ui.pane import Pane
from game.ui.shell import Screen, Shell

_TIP_DELAY = 0.4


class Controls:
    def __init__(self, shell: Shell, lay_out: Callable[[], None]) -> None:
        self.shell, self._lay_out = shell, lay_out
        self.pressed: deque[str] = deque(maxlen=12)  # the last labels, for an error's report

    def point(self, pane: Pane, position: tuple[int, int]) -> None:
        before, tip_at = pane.focus.lit(pane.canvas), pane.focus.tip_at
        pane.focus.point(position, self.shell.now + _TIP_DELAY)
        if before is pane.focus.lit(pane.canvas) and tip_at < math.inf:
            pane.focus.tip_at = tip_at

    def release(self, pane: Pane, position: tuple[int, int]) -> None:
        """What can be dragged is pressed only now, if the mouse has stayed where it was."""
        focus = pane.focus
        focus.point(position)
        held, dragged, target = focus.held, focus.is_dragging, focus.lit(pane.canvas)
        focus.let_go()
        if held and not dragged:
            self._press(held, held.action)
        elif held and target and (take := target.takes):
            self._press(target, lambda: take(held.carries))

    def click(self, pane: Pane, screen: Screen, intent: Intent) -> None:
        pane.focus.let_go()
        pane.focus.point(intent.position)
        spot = pane.focus.lit(pane.canvas)
        if spot and spot.carries is not None and intent.kind == "click":
            pane.focus.take_hold(spot)
            return
        action = None if spot is None else spot.action if intent.kind == "click" else spot.other_action
        screen.interrupt(hurry=action is None)
        self._press(spot, action)

    def key(self, pane: Pane, screen: Screen, key: str) -> None:
        pane.focus.let_go()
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
        shell = self.shell
        if key == "f11":
            shell.change_setting("fullscreen", not shell.settings.fullscreen)
        elif key == "f2":
            shell.change_setting("two_windows", not shell.settings.two_windows)
        elif key == "h" and not any(isinstance(overlay, HelpOverlay) for overlay, _ in shell.overlays):
            shell.open(HelpOverlay(shell))
        return key in ("f11", "f2", "h")

    def _press(self, spot: Hotspot | None, action: Action | None) -> None:
        if spot and spot.refusal and action is spot.action:
            self.shell.speaker.play("refuse")
            self.shell.toast(spot.refusal)
        elif spot and action:
            self.pressed.append(spot.label)
            try:
                action()
            except FileError as error:
                self.shell.open(Notice(self.shell, "That file cannot be used", str(error)))
