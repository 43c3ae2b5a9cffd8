"""The cards that a decision is made with."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.art import shapes
from game.ui.canvas import Action, Canvas
from game.ui.style import BAD_INK, CARD, CARD_SHADE, EDGE, GOOD_INK, MUTED, OUTLINE, PANEL, RAISED, SMALL, SOFT_INK
from game.ui.widgets import columns, halo, keycap, rows

MOST_CARDS = 10
_MOST_IN_A_ROW = 5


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


def percent(chance: float) -> str:
    """Only what is certain reads 100%, and only what is impossible 0%."""
    if chance <= 0 or chance >= 1 - 1e-12:
        return f"{round(chance * 100)}%"
    return f"{min(99, max(1, round(chance * 100)))}%"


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
    head = FRect(rect.x, rect.y, rect.width, 35 if compact else 44)
    body = FRect(rect.x + 10, head.bottom, rect.width - 20, rect.bottom - head.bottom)
    canvas.panel(rect, PANEL if card.refusal else CARD_SHADE, EDGE if card.refusal else "", 12, outlined=True)
    canvas.panel(head, RAISED if card.refusal else card.colour, "", 12, square_foot=True)
    ink = MUTED if card.refusal else OUTLINE
    left = head.x + 7 + keycap(canvas, key, (head.x + 7, head.centery)) + 7
    room = head.right - left - 8
    corner = canvas.measure(card.corner) + 8
    if card.corner and canvas.measure(card.title, SMALL, True) + corner <= room:
        room -= canvas.text(card.corner, (head.right - 9, head.centery), SMALL, ink, "right") + 8
    canvas.text(card.title, (left, head.centery), 24 if compact else 26, ink, room=room, display=True)

    if card.refusal:
        words = card.refusal.replace(card.title, "It", 1) if card.refusal.startswith(card.title) else card.refusal
        spare = 0 if compact else max(0, 3 - len(canvas.lines(words, body.width))) * 28
        canvas.paragraph(words, body.inflate(0, 0 if compact else -4 - spare), colour=MUTED, align="centre")
    elif compact:
        _draw_chances(canvas, body, card, SMALL)
    else:
        middle, foot = rows(body, 2, 0)
        canvas.panel(FRect(rect.x, middle.y, rect.width, middle.height), CARD, "", 0)
        _draw_dice_line(canvas, middle, card)
        _draw_chances(canvas, foot, card, 32)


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
        canvas.text(card.footer or card.remark, rect.midleft, SMALL, SOFT_INK, room=rect.width)
        return
    cells = columns(rect, len(card.chances) + bool(card.footer), 12)
    for cell, (label, chance) in zip(cells, card.chances, strict=False):
        width = canvas.text(label, cell.midleft, SMALL, SOFT_INK)
        ink = BAD_INK if label == "KO" else GOOD_INK
        if canvas.measure(percent(chance), SMALL, True) > cell.width - width - 2:
            words = percent(chance).removesuffix("%")
        else:
            words = percent(chance)
        canvas.text(words, cell.midright, size, ink, "right", max(40, cell.width - width - 2), display=True)
    if card.footer:
        canvas.text(card.footer, cells[-1].midright, SMALL, BAD_INK, "right", cells[-1].width + 8)
