"""Asking before a file is written over."""

from dataclasses import replace
from functools import partial

from game.ui.canvas import LINE_HEIGHT, Action, Canvas
from game.ui.overlays.dialog import dialog
from game.ui.shell import Screen, Shell
from game.ui.widgets import Button

_WIDTH = 1000
_SIZE = 26


class Question(Screen):
    def __init__(self, shell: Shell, title: str, words: str, answers: list[Button]) -> None:
        self.shell, self.title, self.words = shell, title, words
        self.answers = [replace(answer, action=partial(self._answer, answer.action)) for answer in answers]

    def _answer(self, action: Action) -> None:
        self.shell.close()
        action()

    def draw(self, canvas: Canvas) -> None:
        height = len(canvas.lines(self.words, _WIDTH - 2, _SIZE)) * _SIZE * LINE_HEIGHT
        canvas.paragraph(self.words, dialog(canvas, self.shell, self.title, (_WIDTH, height + 20), self.answers), _SIZE)
