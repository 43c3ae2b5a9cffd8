"""A sheet's moves: those that it knows, then those that it could learn."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.builds import learnable, move_room
from game.content.dex.pokedex import Pokedex
from game.content.names import fold
from game.play.drafting.cast import Member
from game.rules.maneuvers import MANEUVERS
from game.rules.moves import Move
from game.ui.builder.sheet_points import draw_budget
from game.ui.builder.species_search import SearchField
from game.ui.canvas import Canvas
from game.ui.style import ACTIVE, CARD, EDGE, MUTED, OUTLINE, RAISED, SMALL, SOFT_INK, TEXT, TYPE_COLOURS
from game.ui.widgets import halo

_PITCH = 46
_MOST_KNOWN = 20  # that a file may hold
_MOST_FOUND = 40


def draw_moves(
    canvas: Canvas, rect: FRect, dex: Pokedex, member: Member, search: SearchField, toggle: Callable[[str], object]
) -> None:
    known = member.sheet.moves
    draw_budget(
        canvas,
        FRect(rect.x, rect.y, rect.width, 44),
        "Moves",
        len(known),
        move_room(member.sheet.attributes, member.sheet.rank),
        "",
    )
    search.draw_field(canvas, FRect(rect.x, rect.y + 52, rect.width - 104, 44))
    moves = _on_offer(dex, member, search.text)

    def pick(name: str) -> None:
        search.clear()
        toggle(name)

    for index, move in enumerate(moves[search.pager.window(len(moves), int((rect.height - 102) / _PITCH))]):
        row, chosen = FRect(rect.x, rect.y + 106 + index * _PITCH, rect.width, _PITCH - 5), move in known
        first = index == 0 and bool(search.text)
        refusal = f"A Pokémon has {_MOST_KNOWN} moves at most." if len(known) >= _MOST_KNOWN and not chosen else None
        tip = f"{move.type}, {move.category}{f', power {move.power}' * move.damaging}. {move.text}"
        lit = canvas.hotspot(row, f"Move: {move.name}", partial(pick, move.name), ("return",) * first, tip, refusal)
        canvas.panel(
            row, CARD if chosen else RAISED, ACTIVE if first else OUTLINE if chosen else EDGE, 9, 4 if first else 2
        )
        canvas.icon(
            "star" if chosen else "circle", (row.x + 22, row.centery), 28 if chosen else 18, TYPE_COLOURS[move.type]
        )
        aside = f"{move.type} {move.power or ''}".strip() if move.damaging else "Support"
        taken = canvas.text(aside, (row.right - 12, row.centery), SMALL, SOFT_INK if chosen else MUTED, "right")
        ink, room = OUTLINE if chosen else TEXT, row.width - taken - 64
        canvas.text(move.name, (row.x + 42, row.centery), SMALL, ink, room=room, display=True, may_be_cut=True)
        if lit:
            halo(canvas, row.inflate(-4, -4), 7)
    if not moves:
        canvas.text("No move has that name.", (rect.centerx, rect.y + 140), SMALL, MUTED, "centre")
    search.draw_arrows(canvas, FRect(rect.right - 94, rect.y + 52, 94, 44))


def _on_offer(dex: Pokedex, member: Member, typed: str) -> list[Move]:
    """The order does not depend on what is chosen among those that it can learn, so that a press moves no row."""
    assert member.species
    own = learnable(dex, member.species, member.sheet.rank)
    own = [move for move in member.sheet.moves if move not in own] + sorted(own, key=lambda move: not move.damaging)
    if not (wanted := fold(typed)):
        return own
    keys = sorted((key for key in dex.moves.names if wanted in key), key=lambda key: (not key.startswith(wanted), key))
    others = [dex.moves[key] for key in keys[:_MOST_FOUND]]
    own = [move for move in own if wanted in fold(move.name)]
    return own + [move for move in others if move not in own and move not in MANEUVERS]
