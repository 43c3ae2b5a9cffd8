"""The controls, and the terms on screen."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.glossary import TERMS
from game.ui.overlays.dialog import dialog
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, MUTED, SMALL, TEXT
from game.ui.widgets import rows

CONTROLS = (
    ("Use a card; enter real dice", "1 to 0", "A on it"),
    ("Walk to a lit zone", "its letter", "A on it"),
    ("Pass, or end the turn", "P", "X"),
    ("Score", "G", "A on it"),
    ("Evade, or take the hit", "E, N", "A on it"),
    ("More: maneuvers, Will, switch", "M", "Y"),
    ("Undo, redo", "U, R", "LB, RB"),
    ("Storyteller's tools", "T", "Start"),
    ("The whole log", "L", "A on it"),
    ("Move the focus", "arrows, Tab", "D-pad"),
    ("Press what is in focus", "Enter", "A"),
    ("Back, or the menu", "Esc", "B"),
    ("Fullscreen; second window", "F11; F2", "Settings"),
    ("This page", "H", "Back"),
)


class HelpOverlay(Screen):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def draw(self, canvas: Canvas) -> None:
        rect = dialog(canvas, self.shell, "How to play", (1620, 800))
        canvas.shortcut("Close", self.shell.close, "h")
        left = FRect(rect.x, rect.y, 680, rect.height - 90)
        for index, (line, row) in enumerate(
            zip((("Controls", "Keys", "Gamepad"), *CONTROLS), rows(left, len(CONTROLS) + 1, 0), strict=True)
        ):
            for words, x in zip(line, (0, 385, 550), strict=True):
                colour = ACTIVE if index == 0 else TEXT if x else MUTED
                canvas.text(words, (row.x + x, row.centery), 26 if index == 0 else SMALL, colour, display=index == 0)
        mouse = (
            "Everything can also be clicked. A right click on a Pokémon opens its sheet. Any input skips an animation."
        )
        canvas.paragraph(mouse, FRect(left.x, left.bottom + 10, left.width, 64))
        right = FRect(left.right + 40, rect.y + 10, rect.right - left.right - 40, rect.height)
        y = right.y
        for term, meaning in TERMS[self.shell.edition].items():
            canvas.text(term, (right.x, y + 14), 24, ACTIVE, display=True)
            y += canvas.paragraph(meaning, FRect(right.x + 130, y, right.width - 130, 90)) + 14
