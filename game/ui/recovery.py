"""After an unexpected error: report it, and get back to a screen that works."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.play.error_report import write_error_report
from game.play.session import Session
from game.ui.overlays.notice import Notice

if TYPE_CHECKING:
    from game.ui.app import App

_STUCK = "If it happens again, undo, or use the Storyteller's tools (T) to change the seat or end the round."


def recover(app: "App", error: Exception) -> None:
    session = app.sitting.session if app.sitting else None
    screen = f"{type(app.scene).__name__}, {' and '.join('{}x{}'.format(*pane.pixels) for pane in app.panes)}"
    try:
        report = f"A report is in {write_error_report(error, session, app.controls.pressed, screen)}"
    except Exception as failure:
        report = f"No report could be written ({failure})."
    for outcome, remedy in _remedies(app, session):
        with suppress(Exception):
            remedy()
            app.open(Notice(app, "Something went wrong", f"{outcome}\n{type(error).__name__}: {error}\n{report}"))
            app.redraw()
            return
    raise error


def _remedies(app: "App", session: Session | None) -> Iterator[tuple[str, Callable[[], None]]]:
    """From the mildest. One has worked if the screen can then be drawn."""
    if session is None:
        yield "Nothing was lost.", app.close_all
        yield "The game has gone back to its start screen.", app.show_start
        return

    def sit_again() -> None:
        session.look()
        app.sit_at(session, resumed=True)

    def take_over() -> None:
        for key, seat in session.seats.items():
            if seat.computer:
                session.reseat(key, replace(seat, computer=False), f"A person takes over for {seat.name}.")
        sit_again()

    def step_back() -> None:
        session.undo()
        sit_again()

    yield f"The battle stands as it did just before, and is saved. {_STUCK}", sit_again
    yield "The battle is safe, but the computer cannot go on with it: its seats are now a person's.", take_over
    yield "The last decision has been undone.", step_back
    yield "The battle is saved, but cannot be shown.", app.show_start
