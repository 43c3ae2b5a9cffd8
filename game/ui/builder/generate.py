"""Asking for a horde, rivals or wilds, and waiting while they are weighed against the party."""

from functools import partial
from secrets import randbelow

from pygame import FRect

from game.content.problems import FileError
from game.play.drafting.crowds import BOSS
from game.play.generating.generation import Generation
from game.play.generating.orders import Order
from game.play.simulation import SimulationError
from game.play.tuning.targets import named_targets
from game.ui.builder.themes import THEME_HEIGHT, ThemeChoice, Wish
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Canvas
from game.ui.form import Switch, switch
from game.ui.overlays.dialog import dialog
from game.ui.plots import meter
from game.ui.shell import Screen
from game.ui.style import ACTIVE, MUTED, SMALL
from game.ui.widgets import Button

_NEAR = 0.12
_PARTS = {"both": "Rivals and wilds", "rivals": "Rivals", "wilds": "Wilds"}


class GenerateOverlay(Screen):
    def __init__(self, bench: Workbench, wish: Wish) -> None:
        self.bench, self.shell, self.wish = bench, bench.shell, wish
        self.choice = ThemeChoice(self.shell, bench.cast.dex, wish)
        self.boss, self.part = bool(bench.is_star and bench.cast.of(BOSS)), "both"
        self.generation: Generation | None = None
        self._shown = 0.0

    def _start(self) -> None:
        wish, part = self.wish, self.part
        order = Order(wish.theme, wish.difficulty, randbelow(10**6), self.boss, part != "wilds", part != "rivals")
        self.generation = Generation(self.bench.review, order)

    def update(self) -> bool:
        if (generation := self.generation) is None:
            return False
        try:
            result = generation.advance()
        except (SimulationError, FileError):
            self.close()
            self.shell.toast("The simulation failed, so nothing was changed. Try again, or another theme.")
            return True
        if result:
            self.shell.close_all()
            self.bench.draft.become(result)
            if abs(miss := generation.rate - generation.target.rate) > _NEAR:
                remedy = "Try another theme, or add a boss or waves." if miss > 0 else "Try another theme, or no boss."
                self.shell.toast(f"This is as near to {generation.target.name} as it came. {remedy}")
        shown, self._shown = self._shown, round(generation.share, 2)
        return bool(result) or shown != self._shown

    def is_busy(self) -> bool:
        return self.generation is not None

    def close(self) -> None:
        if self.generation:
            self.generation.cancel()
        self.generation = None

    def draw(self, canvas: Canvas) -> None:
        if self.generation:
            self._draw_progress(canvas, self.generation)
            return
        star = self.bench.is_star
        start = Button("Generate", self._start, ("return",), primary=True)
        title = "Generate a horde" if star else "Generate rivals and wilds"
        rect = dialog(canvas, self.shell, title, (1400, THEME_HEIGHT), [start])
        rates = named_targets(self.bench.review.bare_battle)
        words = {name: f"{name.title()} · {rate}%" for name, rate in rates.items()}
        spare = self.choice.draw(canvas, rect, "How hard, and how often the party wins", words)
        if star:
            options = Switch("Boss", self.boss, {False: "No boss", True: "A boss"}, partial(setattr, self, "boss"))
        else:
            options = Switch("Generate", self.part, _PARTS, partial(setattr, self, "part"))
        switch(canvas, spare, options)
        canvas.text("After the horde" if star else "What to make", (spare.x, spare.y - 24), 26, ACTIVE, display=True)
        hint = "It replaces those that are there. Undo brings them back."
        canvas.text(hint, (rect.x, rect.bottom + 32), SMALL, MUTED)

    def _draw_progress(self, canvas: Canvas, generation: Generation) -> None:
        rect = dialog(
            canvas, self.shell, f"Generating: {self.wish.theme.name}", (900, 100), [Button("Stop", self.close, ("s",))]
        )
        canvas.text(
            f"Playing trial battles to find a fight that is {generation.target}.",
            (rect.x, rect.y + 18),
            24,
            room=rect.width,
        )
        meter(canvas, FRect(rect.x, rect.y + 56, rect.width, 22), generation.share, ACTIVE)
