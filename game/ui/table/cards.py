"""The cards that a decision is made with."""

from dataclasses import dataclass

from pygame import FRect

from game.ai.percent import percent
from game.ui.art import shapes
from game.ui.canvas import Action, Canvas
from game.ui.style import BAD_INK, CARD, CARD_SHADE, EDGE, GOOD_INK, MUTED, OUTLINE, PANEL, RAISED, SMALL, SOFT_INK
from game.ui.widgets import columns, halo, keycap, rows

MOST_CARDS = 10
_MOST_IN_A_ROW = 5
_BRIEFLY = {
    "No foe": "No foe in reach",
    "No ally": "No ally in reach",
    "used this round": "Used this round",
    "all five": "No actions left",
    "asleep": "Asleep",
    "frozen": "Frozen",
    "cannot give": "Too few dice",
}


@dataclass(slots=True)
class Card:
    title: str
    action: Action
    colour: str = MUTED
    corner: str = ""
    dice: int | None = None
    needs: int = 0
    remark: str = ""  # in place of the dice
    chances: tuple[tuple[str, float], ...] = ()
    footer: str = ""  # in place of the chances
    keys: tuple[str, ...] = ()
    tip: str = ""
    refusal: str | None = None
    targets: tuple[str, ...] = ()


def _cells(rect: FRect, count: int) -> list[FRect]:
    """One row, or two if there are many."""
    compact = count > _MOST_IN_A_ROW
    across = max(4, -(-count // 2) if compact else count)
    return [cell for row in rows(rect, 1 + compact, 10) for cell in columns(row, across)]


def lit_card(canvas: Canvas, rect: FRect, cards: list[Card]) -> Card | None:
    return next((card for card, cell in zip(cards, _cells(rect, len(cards)), strict=False) if cell == canvas.lit), None)


def draw_cards(canvas: Canvas, rect: FRect, cards: list[Card]) -> None:
    for number, (card, cell) in enumerate(zip(cards, _cells(rect, len(cards)), strict=False), 1):
        keys = card.keys or (str(number % 10),)
        _draw_card(canvas, cell, card, keys[0], compact=len(cards) > _MOST_IN_A_ROW)
        if canvas.hotspot(cell, card.title, card.action, keys, card.tip, card.refusal):
            halo(canvas, cell.inflate(2, 2))


def _draw_card(canvas: Canvas, rect: FRect, card: Card, key: str, compact: bool) -> None:
    head = FRect(rect.x, rect.y, rect.width, 31 if compact else 44)
    body = FRect(rect.x + 10, head.bottom, rect.width - 20, rect.bottom - head.bottom)
    canvas.panel(rect, PANEL if card.refusal else CARD_SHADE, EDGE if card.refusal else "", 12, outlined=True)
    canvas.panel(head, RAISED if card.refusal else card.colour, "", 12, square_foot=True)
    ink, left = MUTED if card.refusal else OUTLINE, head.x + 8
    # Where the name needs the whole head, the key goes below it.
    if not compact and canvas.measure(card.title, SMALL, True) <= head.width - 52:
        left += keycap(canvas, key, (head.x + 7, head.centery)) + 6
        key = ""
    room = head.right - left - 8
    if card.corner and canvas.measure(card.title, SMALL, True) + canvas.measure(card.corner) + 8 <= room:
        room -= canvas.text(card.corner, (head.right - 9, head.centery), SMALL, ink, "right") + 8
    canvas.text(card.title, (left, head.centery), 24 if compact else 26, ink, room=room, display=True)

    if card.refusal:
        _draw_refusal(canvas, body, card.refusal.replace(card.title, "It", 1), compact)
        return
    first = body if compact else rows(body, 2, 0)[0]
    if not compact:
        canvas.panel(FRect(rect.x, first.y, rect.width, first.height), CARD, "", 0)
        _draw_chances(canvas, rows(body, 2, 0)[1], card, 32)
    if key:
        taken = keycap(canvas, key, (rect.x + 3, first.centery)) - 1
        first = FRect(first.x + taken, first.y, first.width - taken + 3, first.height)
    if compact:
        _draw_chances(canvas, first, card, SMALL)
    else:
        _draw_dice_line(canvas, first, card)


def _draw_refusal(canvas: Canvas, rect: FRect, words: str, compact: bool) -> None:
    """The reason, or as much of it as fits: all of it shows on hover."""
    if compact:
        brief = next((short for phrase, short in _BRIEFLY.items() if phrase in words), words)
        canvas.text(brief, rect.center, SMALL, MUTED, "centre", rect.width + 8, may_be_cut=True)
    else:
        spare = max(0, 3 - len(canvas.lines(words, rect.width))) * 28
        canvas.paragraph(words, rect.inflate(0, -4 - spare), colour=MUTED, align="centre")


def _draw_dice_line(canvas: Canvas, rect: FRect, card: Card) -> None:
    if card.dice is None:
        canvas.text(card.remark, rect.midleft, SMALL, OUTLINE, room=rect.width)
        return
    left = rect.x
    if rect.width > 205:
        canvas.image(shapes.die(3, canvas.px(30), False, 0), (left + 12, rect.centery))
        left += 32
    canvas.text(f"{card.dice} {'die' if card.dice == 1 else 'dice'}", (left, rect.centery), SMALL, OUTLINE)
    canvas.text(f"needs {card.needs}", rect.midright, SMALL, OUTLINE, "right")


def _draw_chances(canvas: Canvas, rect: FRect, card: Card, size: float) -> None:
    if not card.chances:
        words = card.footer if card.footer and canvas.measure(card.footer) <= rect.width else card.remark or card.footer
        canvas.text(words, rect.midleft, SMALL, SOFT_INK, room=rect.width)
        return
    pairs = [(label, percent(chance)) for label, chance in card.chances]

    def spare() -> float:
        return rect.width - sum(canvas.measure(label) + canvas.measure(figure, size, True) for label, figure in pairs)

    while size > SMALL and spare() < 12 * len(pairs):
        size -= 2
    if spare() < 8 * len(pairs):
        pairs[0] = ("", pairs[0][1])
    gap, x = min(10, spare() / 3), rect.x
    for index, (label, figure) in enumerate(pairs):
        ink = BAD_INK if label == "KO" else GOOD_INK
        if index < len(pairs) - 1:
            x += canvas.text(label, (x, rect.centery), SMALL, SOFT_INK) + gap * bool(label)
            canvas.text(figure, (x, rect.centery), size, ink, display=True)
        else:
            width = canvas.text(figure, rect.midright, size, ink, "right", display=True)
            at = (rect.right - width - gap - canvas.measure(label), rect.centery) if index else rect.midleft
            canvas.text(label, at, SMALL, SOFT_INK)
