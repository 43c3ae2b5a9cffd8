"""The left column: the party under its trainers, and in a Unite Battle the rivals too."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.names import match
from game.play.drafting import edits
from game.play.drafting.crowds import Crowd, crowds, party_door
from game.play.drafting.party_edits import differs_from_kept
from game.ui.builder.parties import PartiesOverlay
from game.ui.builder.pickers import party_rank_stepper
from game.ui.builder.tiles import add_tile, member_tile, opener
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Canvas
from game.ui.form import stepper
from game.ui.overlays.dialog import Pager
from game.ui.overlays.text_entry import TextEntry
from game.ui.style import ACTIVE, MUTED, SIDE_COLOURS, SMALL
from game.ui.widgets import Button, button, columns, halo, icon_button

_PITCHES = (44, 60)
_INVITATION = (
    "Pick each player's Pokémon, load a party that you kept, or drop Foundry or poke-e-role sheets on this window."
)
Line = Callable[[FRect], None]


def draw_teams(canvas: Canvas, bench: Workbench, rect: FRect, pager: Pager) -> None:
    canvas.panel(rect, outlined=True)
    inner = rect.inflate(-24, -24)
    canvas.text("Party" if bench.is_star else "Teams", (inner.x + 4, inner.y + 21), 30, ACTIVE, display=True)
    parties = Button(
        "Load or keep", lambda: bench.shell.open(PartiesOverlay(bench)), tip="Use a party in many battles."
    )
    if differs_from_kept(bench.cast):
        parties.label, parties.tip = "Keep changes", "So far, the changes to this party are only in this battle."
    button(canvas, FRect(inner.right - 190, inner.y, 190, 42), parties, 24)
    top = inner.y + 54
    if bench.cast.party:
        stepper(canvas, FRect(inner.x, top, inner.width, 40), party_rank_stepper(bench))
        top += 48
    lines = _lines(canvas, bench)
    room = inner.bottom - top + 4
    pitch = max(_PITCHES[0], min(_PITCHES[1], room / len(lines)))
    page = len(lines) if len(lines) * pitch <= room + 1 else int(room / pitch) - 1
    for index, line in enumerate(lines[pager.window(len(lines), page)]):
        line(FRect(inner.x, top + index * pitch, inner.width, pitch - 4))
    arrows = columns(FRect(inner.x, inner.bottom - 38, inner.width, 38), 2)
    for name, cell, spec in zip(
        ("up", "down"), arrows, pager.buttons("Earlier in the party", "Later in the party"), strict=False
    ):
        icon_button(canvas, cell, name, spec)
    if not bench.cast.party and room > len(lines) * pitch + 200:
        canvas.paragraph(
            _INVITATION, FRect(inner.x + 4, top + len(lines) * pitch + 10, inner.width - 8, 190), SMALL, MUTED
        )


def _lines(canvas: Canvas, bench: Workbench) -> list[Line]:
    lines: list[Line] = []
    for crowd in crowds(bench.data):
        if crowd.kind in ("trainer", "team"):
            lines.append(partial(_draw_heading, canvas, bench, crowd))
            lines += [partial(member_tile, canvas, bench, member=member) for member in bench.cast.of(crowd)]
    if bench.is_star:
        door = party_door(bench.data)
        lines.append(lambda rect: add_tile(canvas, bench, rect, door, "Add players", opener(bench, None)))
    return lines


def _draw_heading(canvas: Canvas, bench: Workbench, crowd: Crowd, rect: FRect) -> None:
    title, height = bench.review.title_of(crowd), min(rect.height, 40)
    name = FRect(rect.x, rect.bottom - height, rect.width - 106, height)
    entry = TextEntry(bench.shell, f"A name for {title}", title, partial(_rename, bench, crowd))
    if canvas.hotspot(name, f"Rename {title}", partial(bench.shell.open, entry), tip=f"{title}. Press to rename."):
        halo(canvas, name.inflate(-6, -8), 8)
    colour = SIDE_COLOURS[bench.side_of(crowd)][0]
    canvas.text(title, (name.x + 4, name.centery), 24, colour, room=name.width - 8, display=True, may_be_cut=True)
    add_tile(canvas, bench, FRect(rect.right - 100, name.y + 2, 100, height - 4), crowd, "Add")


def _rename(bench: Workbench, crowd: Crowd, name: str) -> None:
    title_of = bench.review.title_of
    if match(name, (title_of(other) for other in crowds(bench.data) if other.kind == crowd.kind and other != crowd)):
        bench.shell.toast(f"Another {crowd.kind} is already called {name}.")
    else:
        bench.edit(edits.rename, crowd, title_of(crowd), name)
