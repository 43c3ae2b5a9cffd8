"""The settings, which take effect at once and are remembered."""

from functools import partial

import pygame

from game.play.settings import AUTOMATIC, CHOICES
from game.ui.canvas import Canvas
from game.ui.form import OFF_ON, ROW_HEIGHT, Heading, Row, Stepper, Switch, draw_rows
from game.ui.overlays.dialog import dialog
from game.ui.shell import Screen, Shell


class SettingsOverlay(Screen):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def draw(self, canvas: Canvas) -> None:
        shell = self.shell

        def switch(label: str, name: str, tip: str = "") -> Switch:
            return Switch(label, getattr(shell.settings, name), OFF_ON, partial(shell.change_setting, name), tip)

        def share(label: str, name: str, tip: str = "") -> Stepper:
            choose = partial(shell.change_setting, name)
            return Stepper(label, getattr(shell.settings, name), CHOICES[name], choose, "{}%".format, tip)

        sizes = pygame.display.get_desktop_sizes()[: len(CHOICES["display"]) - 1]

        def display_name(index: int) -> str:
            if index == AUTOMATIC:
                return "Automatic"
            return (
                f"{index + 1}: {sizes[index][0]}×{sizes[index][1]}" if index < len(sizes) else f"{index + 1}: unplugged"
            )

        items: list[Row] = [
            Heading("Screens"),
            switch(
                "Table in its own window",
                "two_windows",
                "One window for the players, and one for the Storyteller (F2).",
            ),
            Stepper(
                "Display for the table",
                shell.settings.display,
                tuple(range(AUTOMATIC, len(sizes))),
                partial(shell.change_setting, "display"),
                display_name,
                "A table window on a second display always fills it.",
            ),
            switch("Fullscreen", "fullscreen", "F11"),
            share("Interface scale", "interface_scale"),
            share("Safe margin", "safe_margin", "Widen it if the TV cuts off the edges."),
            Heading("Play"),
            share("Animation speed", "animation_speed"),
            switch("Reduced motion", "reduced_motion", "Nothing flies, shakes or slides."),
            share("Volume", "volume"),
        ]
        if canvas.role != "table":
            items.append(
                switch("Hide enemies' HP and moves", "hide_enemy_sheets", "On every window but the Storyteller's own.")
            )
        draw_rows(canvas, dialog(canvas, shell, "Settings", (760, len(items) * ROW_HEIGHT)), items)
