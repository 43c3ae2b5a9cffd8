"""The builder's top bar: the title, the mode, and what is done to the draft as a whole."""

from functools import partial

from pygame import FRect

from game.play.drafting.draft import blank
from game.play.drafting.switching import news_of_switch, switch_mode
from game.play.tuning.source import LONGEST_TITLE
from game.ui.builder import filing
from game.ui.builder.question import Question
from game.ui.builder.rules_menu import RulesMenu
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Canvas
from game.ui.form import Switch, switch
from game.ui.overlays.text_entry import TextEntry
from game.ui.style import ACTIVE, LOW_HEALTH, MUTED, SMALL, TEXT
from game.ui.widgets import Button, button, columns, halo

_MODES = {"star": "Star Battle", "unite": "Unite Battle"}


def draw_top_bar(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    canvas.panel(rect, outlined=True)
    row = rect.inflate(-24, -22)
    back = Button("Back", partial(_leave, bench), ("escape",), "Unsaved work is kept for when you return.")
    button(canvas, FRect(row.x, row.y, 140, row.height), back)
    modes = FRect(row.right - 920, row.y, 324, row.height)
    _draw_title(canvas, bench, FRect(row.x + 152, rect.y + 6, modes.x - row.x - 170, rect.height - 12))
    tip = "The party comes along. Enemies and wilds do not, but Undo brings them back."
    switch(canvas, modes, Switch("Mode", bench.data["mode"], _MODES, partial(_switch, bench), tip))
    buttons = _buttons(bench)
    cells = columns(FRect(modes.right + 26, row.y, row.right - modes.right - 26, row.height), len(buttons))
    for cell, (key, spec) in zip(cells, buttons.items(), strict=True):
        button(canvas, cell, spec)
        canvas.hotspots[-1].keys = (key,)  # with no keycap, because a letter goes to the search


def _buttons(bench: Workbench) -> dict[str, Button]:
    draft, obstacle = bench.draft, bench.review.obstacle
    unready = obstacle and f"Your work is kept, but only a battle that can be played is saved. {obstacle}"
    undo = Button("Undo", partial(draft.step, -1), (), "Ctrl+Z", None if draft.cursor else "There is nothing to undo.")
    redo = Button("Redo", partial(draft.step, 1), (), "Ctrl+Y", None if draft.can_redo else "There is nothing to redo.")
    tip = "Victory, defeat, the map, house rules and seats."
    rules = Button("Rules", lambda: bench.shell.open(RulesMenu(bench)), tip=tip)
    afresh = Button(
        "Clear", partial(draft.become, blank(draft.edition)), tip="Start again. Undo brings this battle back."
    )
    if draft.path:
        tip = "Save it as a new encounter, and leave the old one as it is."
        afresh = Button("Copy", partial(filing.save, bench, as_copy=True), (), tip, unready)
    save = Button("Save", partial(filing.save, bench), (), "Ctrl+S. It is then listed on the start screen.", unready)
    return {"u": undo, "r": redo, "m": rules, "ctrl+n": afresh, "ctrl+s": save}


def _draw_title(canvas: Canvas, bench: Workbench, rect: FRect) -> None:
    draft, title = bench.draft, bench.data["title"]
    entry = TextEntry(bench.shell, "The battle's title", title, partial(bench.set, ("title",), None), LONGEST_TITLE)
    if canvas.hotspot(rect, "Title", partial(bench.shell.open, entry), tip=f"{title}. Press to rename."):
        halo(canvas, rect.inflate(-6, -8), 8)
    state, colour = "Unsaved" if draft.is_changed else "Saved" if draft.path else "", MUTED
    if draft.autosave_fault:
        state, colour = "Not kept!", LOW_HEALTH
    canvas.text(title, (rect.x + 12, rect.centery - 13), 28, TEXT, room=rect.width - 24, display=True, may_be_cut=True)
    width = canvas.text(bench.cast.edition.label, (rect.x + 12, rect.centery + 16), SMALL, ACTIVE)
    canvas.text(state, (rect.x + width + 28, rect.centery + 16), SMALL, colour)


def _switch(bench: Workbench, mode: str) -> None:
    if mode != bench.data["mode"]:
        cast = bench.cast
        bench.edit(switch_mode, cast)
        if news := news_of_switch(cast, bench.data):
            bench.shell.toast(news)


def _leave(bench: Workbench) -> None:
    shell, draft = bench.shell, bench.draft
    if draft.is_changed and draft.autosave_fault:
        words = f"{draft.autosave_fault} If you leave now, it is lost."
        shell.open(Question(shell, "Leave without saving?", words, [Button("Leave", shell.show_start)]))
        return
    shell.show_start()
    if draft.is_changed:
        shell.toast(f"Your unsaved work is kept. {'Edit that battle' if draft.path else 'Choose New battle'} to go on.")
