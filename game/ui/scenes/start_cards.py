"""The start screen's cards: one for each save, and one for each encounter."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.catalogue import Balance, Listing
from game.ui.canvas import LINE_HEIGHT, Action, Canvas
from game.ui.shell import Shell
from game.ui.style import ACTIVE, EDGE, HEALTH, LOW_HEALTH, MUTED, OUTLINE, PANEL, SMALL, TEXT
from game.ui.widgets import Button, button, halo, keycap

if TYPE_CHECKING:
    from game.play.shelf import Shelved

_USUAL_STORY = 1300  # as one line
_MEASURED_IN = 2  # the edition of the stored win rates


@dataclass(frozen=True, slots=True)
class Preview:
    facts: str
    description: str
    draw: Callable[[Canvas, FRect], None]
    edition: int


def draw_save(canvas: Canvas, cell: FRect, save: "Shelved", resume: Action, *, newest: bool) -> None:
    from game.ui.art.sprites import Look, token
    from game.ui.overlays.saves import standing_words

    summary, title = save.summary, save.title
    tip = f"{summary['standing'] + '. ' if summary else ''}Last played {save.saved:%d %B %Y, %H:%M}."
    canvas.panel(cell, PANEL, ACTIVE if newest else EDGE, line=3, outlined=True)
    if canvas.hotspot(cell, f"Resume: {title}", resume, ("r",) if newest else (), tip):
        halo(canvas, cell)
    for species, types in summary["party"][:1] if summary else ():
        canvas.image(token(Look(species, tuple(types)), "left", canvas.px(60), ""), (cell.x + 42, cell.centery))
    left, top, bottom = cell.x + 82, cell.centery - 15, cell.centery + 17
    right = cell.right - 14 - (keycap(canvas, "r", (cell.right - 44, top)) + 8 if newest else 0)
    right -= canvas.text("Resume", (right, top), 24, ACTIVE, "right", display=True) + 10
    canvas.text(title, (left, top), 26, TEXT, room=right - left, display=True)
    words, colour = standing_words(save)
    canvas.text(f"{save.saved:%d %b} · {words}", (left, bottom), SMALL, colour, room=cell.width - 94, may_be_cut=True)


def draw_listing(
    canvas: Canvas,
    cell: FRect,
    listing: Listing,
    previews: dict[Listing, Preview | None],
    keys: tuple[str, ...],
    shell: Shell,
) -> None:
    """A listing that is not among `previews` has yet to be read; one with None there has faults."""
    preview = previews.get(listing)
    picture = FRect(cell.x + 10, cell.y + 10, min(cell.width * 0.35, cell.height * 1.2), cell.height - 20)
    words = FRect(picture.right + 16, cell.y, cell.right - picture.right - 30, cell.height)
    story = FRect(words.x, words.y + 92, words.width, words.height - 92 - 76)
    description = preview.description if preview else ""
    depth = story.height // (SMALL * LINE_HEIGHT)
    # Cards of one size look alike, so the room must hold a description of the usual length too.
    story_fits = depth * story.width >= _USUAL_STORY and len(canvas.lines(description, story.width)) <= depth

    canvas.panel(cell, PANEL, EDGE, 20, 3, outlined=True)
    tip = "" if story_fits else description
    if canvas.hotspot(cell, listing.title, partial(shell.open_file, listing.path, shell.settings.edition), keys, tip):
        halo(canvas, cell, 20)
    canvas.panel(picture, OUTLINE, "")
    canvas.text(listing.title, (words.x, words.y + 34), 32, TEXT, room=words.width, display=True)
    if preview:
        preview.draw(canvas, picture)
        canvas.text(preview.facts, (words.x, words.y + 72), SMALL, ACTIVE, room=words.width, may_be_cut=True)
        if story_fits:
            canvas.paragraph(description, story, colour=MUTED)
        if listing.balance and preview.edition == _MEASURED_IN:
            _draw_balance(canvas, words, listing.balance, story_fits)
        elif preview.edition != _MEASURED_IN or preview.edition != shell.settings.edition:
            canvas.text(
                f"Pokerole {preview.edition}.0", (words.x, words.bottom - 35), SMALL, MUTED, room=words.width - 132
            )
        tip = "Play it a thousand times to see how it tends to go, or tune its difficulty."
        simulate = Button("Simulate", partial(shell.show_balance, listing.path), tip=tip)
        button(canvas, FRect(words.right - 124, words.bottom - 56, 124, 42), simulate, 24)
        canvas.hotspots[-1].label = f"Simulate: {listing.title}"
    elif listing in previews:
        canvas.paragraph("This file has faults: pick it to see them.", story.move(0, -30), colour=LOW_HEALTH)
    if keys:
        keycap(canvas, keys[0], (picture.x + 8, picture.bottom - 23))


def _draw_balance(canvas: Canvas, rect: FRect, balance: Balance, compact: bool) -> None:
    rate_y, room = rect.bottom - (50 if compact else 96), rect.width - 132
    rate = f"Players win {balance.win_rate:.0%}"
    roomy = canvas.measure(rate, SMALL, True) <= room
    rate = rate if roomy else f"Win {balance.win_rate:.0%}"
    canvas.text(rate, (rect.x, rate_y), 24, HEALTH, room=room, display=True)
    minutes, rounds = "About " * roomy + f"{balance.minutes:.0f} min", f"{balance.rounds:.0f} rounds"
    if compact:
        brief = f"{balance.minutes:.0f} min · {rounds}"
        canvas.text(brief, (rect.x, rect.bottom - 22), SMALL, MUTED, room=room + 4)
        return
    bar = FRect(rect.right - 124, rate_y - 8, 124, 16)
    canvas.panel(bar, OUTLINE, EDGE, 8)
    canvas.panel(bar.move_to(width=max(16, bar.width * balance.win_rate)), HEALTH, "", 8)
    canvas.text(minutes, (rect.x, rect.bottom - 56), SMALL, MUTED, room=room)
    canvas.text(rounds, (rect.x, rect.bottom - 27), SMALL, MUTED, room=room)
