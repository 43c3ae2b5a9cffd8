"""What every scene with a board shares: the frame, the HUD, and the tools that are always at hand."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.play.narration import narrate
from game.play.position import events_seen
from game.play.shelf import keep_copy
from game.rules.events import ByHand, Rolled, RoundStarted
from game.ui.canvas import Canvas, Role
from game.ui.form import Row
from game.ui.overlays.bag import bag_button
from game.ui.overlays.help import HelpOverlay
from game.ui.overlays.menu import Menu
from game.ui.overlays.more import closing
from game.ui.overlays.notice import Notice
from game.ui.overlays.queue import QueueOverlay
from game.ui.overlays.settings import SettingsOverlay
from game.ui.overlays.sheet import SheetOverlay
from game.ui.overlays.storyteller import storyteller_menu
from game.ui.overlays.text_entry import TextEntry
from game.ui.shell import Screen
from game.ui.style import ACTIONS, ACTIVE, GAP, MUTED, OUTLINE, SIDE_COLOURS, SIDE_SHAPES, TEXT
from game.ui.table.board import Board
from game.ui.table.cards import lit_card
from game.ui.table.dock import DOCK_HEIGHT, dock_parts, draw_dock
from game.ui.table.hud import BAR_HEIGHT, draw_top_bar
from game.ui.table.notices import draw_facts, draw_pinned, pinned_for
from game.ui.table.prompts import Prompt, waiting_prompt
from game.ui.table.sitting import Sitting
from game.ui.table.sparks import draw_sparks
from game.ui.table.star_board import draw_star_board
from game.ui.table.unite_board import draw_unite_board
from game.ui.widgets import Button, button, centred

_LOG_MOMENTS = 600


class TableScene(Screen):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.shell = sitting, sitting.shell
        self._prompts: dict[Role, tuple[object, Prompt]] = {}

    @abstractmethod
    def prompt(self, battle: Contest, role: Role) -> Prompt: ...

    def offer(self, board: Board, prompt: Prompt) -> None:
        """Say what a click on the board does."""

    def hint(self, prompt: Prompt) -> str | None:
        return None

    def update(self) -> bool:
        return self.sitting.update()

    def is_busy(self) -> bool:
        return self.sitting.is_busy

    def interrupt(self, hurry: bool) -> bool:
        return self.sitting.skip(hurry)

    def draw(self, canvas: Canvas) -> None:
        sitting, role, area = self.sitting, canvas.role, canvas.area
        if sitting.lookout.curtain and role == "single":
            self._draw_curtain(canvas)
            return
        stage, motion = sitting.stage(role), sitting.motions[role]
        battle = stage.shown
        prompt = (
            waiting_prompt(sitting, battle, battle.turn, stage.caption) if stage.busy else self._prompt(battle, role)
        )
        dock = FRect(area.x, area.bottom - DOCK_HEIGHT, area.width, DOCK_HEIGHT)
        middle = FRect(area.x, area.y + BAR_HEIGHT + GAP, area.width, dock.y - area.y - BAR_HEIGHT - 2 * GAP - 2)

        motion.start_frame(canvas, stage, self.shell.settings.reduced_motion)
        board = Board(
            canvas,
            sitting,
            stage,
            sitting.viewpoint(role),
            motion,
            self._open_sheet,
            partial(self._open_log, role),
            self._open_queue,
        )
        if stage.attack and (stage.busy or sitting.session.question):
            board.actor, board.targets = stage.attack.who, stage.attack.targets
        elif prompt.actor:
            card = lit_card(canvas, dock_parts(dock)[1], prompt.cards)
            board.actor, board.targets = prompt.actor.id, card.targets if card else prompt.likely_targets
        if not stage.busy:
            self.offer(board, prompt)
        if isinstance(battle, UniteBattle):
            field, strip = draw_unite_board(board, middle, battle)
        else:
            assert isinstance(battle, StarBattle)
            field, strip = draw_star_board(board, middle, battle)
        draw_top_bar(canvas, FRect(area.x, area.y, area.width, BAR_HEIGHT), sitting, battle)
        canvas.shortcut("Menu", board.cancel or partial(self._open_menu, role), "escape")
        if role != "table" and not sitting.replaying:
            canvas.shortcut("Storyteller", partial(self._open_tools, role), "t")
        draw_dock(canvas, dock, sitting, prompt, self.side_buttons(role))
        draw_facts(canvas, field, sitting, battle)
        if pinned := pinned_for(sitting, role, bool(prompt.cards or prompt.walks), self.hint(prompt), self._open_sheet):
            draw_pinned(canvas, strip, pinned)
        canvas.live(partial(draw_sparks, canvas, field, stage, motion))

    def _prompt(self, battle: Contest, role: Role) -> Prompt:
        """Its odds are worked out once for each change, not for each frame."""
        key = (self.sitting.version, self.sitting.viewpoint(role))
        if role not in self._prompts or self._prompts[role][0] != key:
            prompt, log = self.prompt(battle, role), self.sitting.stage(role).log
            if battle.resting and not (self.sitting.session.question or self.sitting.replaying):
                prompt.more = bag_button(self.sitting, role)
            prompt.message = prompt.message or (log[-1][1] if log else "")
            self._prompts[role] = (key, prompt)
        return self._prompts[role][1]

    def side_buttons(self, role: Role) -> list[Button]:
        sitting, history = self.sitting, self.sitting.session.history
        undo_refusal = sitting.lookout.undo_refusal(sitting.viewpoint(role).team)
        redo_refusal = "There is nothing to redo." if history.redo_target() is None else None
        return [
            Button("Undo", sitting.undo, ("u",), refusal=undo_refusal),
            Button("Redo", sitting.redo, ("r",), refusal=redo_refusal),
            Button("Menu", partial(self._open_menu, role), tip="The Storyteller's tools (T), help (H) and settings."),
        ]

    def _open_sheet(self, key: str) -> None:
        self.shell.open(SheetOverlay(self.sitting, key))

    def _open_queue(self, lane: int) -> None:
        self.shell.open(QueueOverlay(self.sitting, lane))

    def _open_tools(self, role: Role) -> None:
        self.shell.open(storyteller_menu(self.sitting, role))

    def _open_log(self, role: Role) -> None:
        session, view = self.sitting.session, self.sitting.viewpoint(role)
        history, lines = session.history, []
        self.shell.working("Reading the log…")
        for number in range(max(0, history.cursor - _LOG_MOMENTS), history.cursor + 1):
            for event in events_seen(history.entries(number), view.team):
                subject = session.battle.fighters.get(event.who)
                if isinstance(event, ByHand) and subject and view.conceals(subject):
                    continue
                if words := narrate(event, session.battle):
                    colours = {RoundStarted: ACTIVE, Rolled: MUTED, ByHand: ACTIONS}
                    lines.append((words, colours.get(type(event), TEXT)))
        self.shell.open(Notice(self.shell, "Log", lines, from_the_end=True))

    def _open_menu(self, role: Role) -> None:
        shell, sitting = self.shell, self.sitting
        kept = "It is saved, and waits on the start screen."
        items: list[Row] = [
            Button(
                "How to play",
                closing(sitting, partial(shell.open, HelpOverlay(shell))),
                ("h",),
            ),
            Button("Log", closing(sitting, partial(self._open_log, role)), ("l",)),
            Button("Settings", closing(sitting, partial(shell.open, SettingsOverlay(shell))), ("s",)),
        ]
        if role != "table":
            fault = sitting.session.history.save_fault
            warning = "It could NOT be saved, and would be lost." if fault else kept
            items.insert(0, Button("Storyteller's tools", closing(sitting, partial(self._open_tools, role)), ("t",)))
            name = partial(shell.open, TextEntry(shell, "Name this moment", "", self._keep_copy))
            items += [
                Button("Save a named copy", closing(sitting, name), ("n",), "To come back to this very moment."),
                Button("Leave the battle" + " (unsaved!)" * bool(fault), shell.show_start, ("b",), warning),
                Button("Quit", shell.quit, ("q",), warning),
            ]
        shell.open(Menu(shell, "Menu", lambda: [items]))

    def _keep_copy(self, name: str) -> None:
        self.shell.working("Saving…")
        keep_copy(self.sitting.session, name)
        self.shell.toast(f"{name.strip()} is under All saves, on the start screen.")

    def _draw_curtain(self, canvas: Canvas) -> None:
        battle, team = self.sitting.session.battle, self.sitting.lookout.holder
        assert isinstance(battle, UniteBattle)
        light, dark = SIDE_COLOURS[team]
        x, y = canvas.area.center
        canvas.cover(1)
        canvas.glow((x, y - 60), (1500, 900), dark, 0.7)
        canvas.icon(SIDE_SHAPES[team], (x, y - 210), 200, light, OUTLINE, 5)
        canvas.text(
            f"Over to {battle.team_name(team)}", (x, y - 20), 84, TEXT, "centre", canvas.area.width, display=True
        )
        canvas.text("Everyone else, look away.", (x, y + 64), 32, TEXT, "centre")
        ready = Button(
            "We are ready", partial(self.sitting.look_as, "curtain", False), ("return", "space"), primary=True
        )
        button(canvas, centred((x, y + 170), 340, 68), ready, 32)
        canvas.shortcut("Menu", partial(self._open_menu, canvas.role), "escape")
