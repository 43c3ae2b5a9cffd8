"""The builder: the party on the left, the board and the species in the middle, the verdict on the right."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.encounter.loading import Encounter
from game.play.drafting.draft import Draft
from game.play.drafting.forms import editable
from game.play.drafting.party import kept_parties
from game.play.tuning.proposal import Tuned
from game.ui.builder import filing
from game.ui.builder.generate import GenerateOverlay
from game.ui.builder.lanes import draw_star_backdrop, draw_star_lanes
from game.ui.builder.parties import PartiesOverlay
from game.ui.builder.pickers import CrowdPicker
from game.ui.builder.shelf import Shelf
from game.ui.builder.strip import draw_strip
from game.ui.builder.teams_panel import draw_teams
from game.ui.builder.themes import Wish
from game.ui.builder.top_bar import draw_top_bar
from game.ui.builder.verdict import WIN_RATE_HEIGHT, draw_remarks, draw_win_rate
from game.ui.builder.workbench import Workbench
from game.ui.builder.zones import draw_unite_backdrop, draw_unite_zones
from game.ui.canvas import Canvas
from game.ui.overlays.balance import BalanceOverlay
from game.ui.overlays.dialog import Pager
from game.ui.overlays.notice import Notice
from game.ui.overlays.tuning import REDRAW_SECONDS
from game.ui.scenes.previews import draw_quiet_backdrop
from game.ui.shell import Screen, Shell
from game.ui.style import GAP, OUTLINE, RAISED, TEXT
from game.ui.widgets import Button, button

_BAR = 68
_LEFT, _RIGHT = 340, 360
_STRIP = 64


class BuilderScene(Screen):
    def __init__(self, shell: Shell, path: Path | None, edition: int | None = None) -> None:
        """Raises FileError for a file whose keys cannot be read. `edition` is for a file that names none."""
        self.shell = shell
        self.bench = Workbench(shell, Draft(path, edition or shell.settings.edition))
        self.shelf, self.teams, self.wish = Shelf(self.bench), Pager(), Wish()
        self._import_notes: list[str] = []
        self._shown: object = None
        self._redraw_at = 0.0
        self._fault_told = ""
        self._points_at_teams = False
        draft = self.bench.draft
        self._must_ask_which = draft.file_has_changed
        if draft.cursor and not self._must_ask_which:
            more = " More of it is waiting, and comes back once this is saved or undone." * bool(draft.others_waiting)
            start = "the saved file" if path else "a blank battle"
            shell.toast(f"Your unsaved work is back. Undo goes to {start}.{more}")

    def update(self) -> bool:
        bench, forecast = self.bench, self.bench.forecast
        if self._must_ask_which:
            self._must_ask_which = False
            filing.ask_draft_or_file(bench)
            return True
        if any(isinstance(overlay, BalanceOverlay | GenerateOverlay) for overlay, _ in self.shell.overlays):
            forecast.pause()  # they need the cores
        else:
            forecast.follow(bench.review, self.shell.now)
        if (fault := bench.draft.autosave_fault) != self._fault_told:
            self._fault_told = fault
            self.shell.toast(fault or "Unsaved work is being kept again.")
            return True
        state = (
            forecast.simulation,
            forecast.simulation and forecast.simulation.done,
            forecast.tally and forecast.tally.battles,
        )
        if state == self._shown or self.shell.now < self._redraw_at:
            return False
        self._shown, self._redraw_at = state, self.shell.now + REDRAW_SECONDS
        return True

    def close(self) -> None:
        self.bench.forecast.pause()

    def typed(self, text: str) -> bool:
        return self.shelf.typed(text)

    def scroll(self, lines: int) -> None:
        (self.teams if self._points_at_teams else self.shelf.search.pager).scroll(lines)

    def dropped(self, path: Path) -> bool:
        if not any(isinstance(overlay, Notice) for overlay, _ in self.shell.overlays):
            self._import_notes = []
        return filing.take_dropped(self.bench, path, self._import_notes)

    def draw(self, canvas: Canvas) -> None:
        bench, area = self.bench, canvas.area
        if canvas.role == "table":
            draw_quiet_backdrop(canvas)
            canvas.text(
                "The Storyteller is preparing a battle.", area.center, 44, TEXT, "centre", display=True, rim=OUTLINE
            )
            return
        top = area.y + _BAR + GAP
        left = FRect(area.x, top, _LEFT, area.bottom - top)
        right = FRect(area.right - _RIGHT, top, _RIGHT, left.height)
        middle = FRect(left.right + 16, top, right.x - left.right - 32, left.height)
        shelf_height = self.shelf.height(middle.height)
        shelf = FRect(middle.x, middle.bottom - shelf_height, middle.width, shelf_height)
        strip = FRect(middle.x, shelf.y - _STRIP - GAP, middle.width, _STRIP)
        board = FRect(middle.x, top, middle.width, strip.y - GAP - top)
        (draw_star_backdrop if bench.is_star else draw_unite_backdrop)(canvas, bench, board)
        draw_top_bar(canvas, bench, FRect(area.x, area.y, area.width, _BAR))
        self._points_at_teams = canvas.lit is not None and left.contains(canvas.lit)
        draw_teams(canvas, bench, left, self.teams)
        (draw_star_lanes if bench.is_star else draw_unite_zones)(canvas, bench, board)
        draw_strip(canvas, bench, strip)
        self._draw_verdict(canvas, right)
        self.shelf.draw(canvas, shelf)

    def _draw_verdict(self, canvas: Canvas, rect: FRect) -> None:
        bench, review = self.bench, self.bench.review
        canvas.panel(rect, outlined=True)
        inner = rect.inflate(-36, -24)
        draw_win_rate(canvas, bench, FRect(inner.x, inner.y, inner.width, WIN_RATE_HEIGHT))
        details = FRect(inner.x, inner.y + WIN_RATE_HEIGHT, inner.width, 44)
        tip = "See how it tends to go, or have these enemies tuned to a win rate."
        button(canvas, details, Button("Details and tuning", self._open_balance, (), tip, review.obstacle), 24)
        play = FRect(inner.x, inner.bottom - 64, inner.width, 60)
        generate = play.move(0, -74)
        canvas.panel(FRect(inner.x, details.bottom + 18, inner.width, 2), RAISED, "", 0)
        draw_remarks(canvas, bench, FRect(inner.x, details.bottom + 28, inner.width, generate.y - details.bottom - 44))

        self._draw_next_steps(canvas, generate, play)

    def _draw_next_steps(self, canvas: Canvas, upper: FRect, lower: FRect) -> None:
        """Enter always does the next thing: the party, then its foes, then the battle."""
        bench, obstacle = self.bench, self.bench.review.obstacle
        enter = () if self.shelf.search.text or bench.hand else ("return",)
        if bench.cast.party:
            words, tip = f"Generate {'a horde' if bench.is_star else 'rivals'}", "From a theme and a difficulty. Ctrl+G"
            first = Button(words, self._open_generator, enter if obstacle else (), tip, primary=bool(obstacle))
        else:
            first = Button("Add your players", self._open_party, enter, primary=True)
        button(canvas, upper, first, 28)
        canvas.hotspots[-1].keys += ("ctrl+g", "p")
        tip = "Save it, and go on to the seats."
        button(
            canvas,
            lower,
            Button("Play", partial(filing.play, bench), () if obstacle else enter, tip, obstacle, True),
            30,
        )
        canvas.hotspots[-1].keys += ("ctrl+p", "t")

    def _open_party(self) -> None:
        self.shell.open(PartiesOverlay(self.bench) if kept_parties() else CrowdPicker(self.bench, None))

    def _open_generator(self) -> None:
        self.shell.open(GenerateOverlay(self.bench, self.wish))

    def _open_balance(self) -> None:
        assert self.bench.review.encounter
        self.shell.open(BalanceOverlay(self.shell, self.bench.review.encounter, self._take_tuned))

    def _take_tuned(self, tuned: Encounter) -> None:
        assert isinstance(tuned, Tuned)
        self.bench.draft.become(editable(tuned.source) | {"title": self.bench.data["title"]})
