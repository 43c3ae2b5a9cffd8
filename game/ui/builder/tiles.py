"""A Pokémon on the builder's screen, and the places where one can be put."""

from functools import partial

from pygame import FRect

from game.content.builds import USUAL_BADGES, rank_beside
from game.play.drafting.cast import Member
from game.play.drafting.crowds import Crowd
from game.play.drafting.sheet_edits import set_key
from game.ui.art.sprites import token
from game.ui.builder.pickers import CrowdPicker
from game.ui.builder.sheet_editor import SheetEditor
from game.ui.builder.workbench import Workbench, kind_and_form
from game.ui.canvas import Action, Canvas, Point
from game.ui.style import ACTIVE, EDGE, LOW_HEALTH, MUTED, OUTLINE, PANEL, RAISED, REACHABLE, SIDE_COLOURS, SMALL, TEXT
from game.ui.widgets import centred, halo, numbered

_NARROW = 190  # a tile narrower than this has no room for a name beside its picture


def target(
    canvas: Canvas,
    bench: Workbench,
    rect: FRect,
    crowd: Crowd,
    label: str,
    action: Action | None,
    tip: str = "",
    place: int | None = None,
) -> bool:
    """It takes what is dragged or held, and otherwise does `action`. Says whether it is lit."""
    take = partial(bench.place, crowd, place)
    held = bench.hand
    lit = canvas.hotspot(rect, label, partial(take, held) if held else action, tip="" if held else tip)
    canvas.hotspots[-1].takes = take
    return lit


def carry(canvas: Canvas, bench: Workbench, member: Member) -> None:
    """Let the last hotspot be dragged as this Pokémon."""
    spot = canvas.hotspots[-1]
    spot.carries = member.slot
    spot.ghost = token(bench.look(member), bench.side_of(member.slot.crowd), canvas.px(76), "")


def opener(bench: Workbench, crowd: Crowd | None) -> Action:
    return lambda: bench.shell.open(CrowdPicker(bench, crowd))


def add_tile(
    canvas: Canvas, bench: Workbench, rect: FRect, crowd: Crowd, words: str, action: Action | None = None
) -> None:
    label = f"Add to {bench.review.title_of(crowd)}" if action is None else words
    lit = target(canvas, bench, rect, crowd, label, action or opener(bench, crowd))
    words = "Here" if bench.hand and words == "Add" else words
    ink = REACHABLE if bench.hand else MUTED
    canvas.panel(rect, OUTLINE + "d8", REACHABLE if bench.hand else EDGE, 11, 3 if bench.hand else 2)
    width = (
        canvas.measure(words, display=True) + 8
        if words and canvas.measure(words, display=True) + 40 < rect.width
        else 0
    )
    canvas.icon("plus", (rect.centerx - width / 2, rect.centery), 22, ink, "")
    canvas.text(words if width else "", (rect.centerx - width / 2 + 19, rect.centery), SMALL, ink, display=True)
    if lit:
        halo(canvas, rect, 11)


def member_tile(canvas: Canvas, bench: Workbench, rect: FRect, member: Member) -> None:
    slot, sheet = member.slot, member.sheet
    label = f"{bench.review.title_of(slot.crowd)}, {slot.place + 1}: {member.name}"
    about = f"{member.name}: {sheet.rank.name} {sheet.species}, {sheet.max_hp} HP. Press to edit."
    about += " Drag to move it, or onto the species to remove it."
    edit = partial(bench.shell.open, SheetEditor(bench, slot))
    lit = target(
        canvas, bench, rect, slot.crowd, label, edit, "\n".join((about, *remarks_on(bench, member))), slot.place
    )
    carry(canvas, bench, member)
    canvas.hotspots[-1].other_action = edit
    edge = ACTIVE if bench.hand == slot else LOW_HEALTH if member.faults else EDGE
    canvas.panel(rect, RAISED if slot.crowd.is_party else PANEL, edge, 11, 2 if edge == EDGE else 4)
    size = min(rect.height - 4, 64)
    face = (rect.x + 6 + size / 2, rect.centery)
    draw_face(canvas, bench, face, size, member)
    left, right = rect.x + size + 14, rect.right - 8
    if member.recruit.badge:
        _badge(canvas, bench, (right - 17, rect.centery), member, label)
        right -= 38
    if rect.width >= _NARROW:
        _draw_names(canvas, bench, FRect(left, rect.y, right - left, rect.height), member)
    if lit:
        halo(canvas, rect, 11)
        canvas.shortcut("Remove", partial(bench.remove, slot), "delete")


def _draw_names(canvas: Canvas, bench: Workbench, rect: FRect, member: Member) -> None:
    """Under its name goes whatever else a glance should tell: a nicknamed one's species, an unusual rank, wounds."""
    sheet, crowd, hp = member.sheet, member.slot.crowd, member.entry.get("hp", member.sheet.max_hp)
    usual = rank_beside(bench.cast.lowest_rank, -1) if crowd.wears_badges else bench.cast.party_rank
    name, form = (member.name, sheet.species) if "name" in member.entry else kind_and_form(member.name)
    mixed = crowd.is_party and bench.cast.lowest_rank != usual
    words = " ".join(filter(None, (sheet.rank.name * (mixed or sheet.rank != usual), form)))
    aside = " · ".join(filter(None, (words, f"{hp}/{sheet.max_hp} HP" * (hp < sheet.max_hp))))
    below = aside and rect.height >= 52
    at = (rect.x, rect.centery - 12 * bool(below))
    width = canvas.text(name, at, 24, TEXT, room=rect.width, display=True, may_be_cut=True)
    if below:
        canvas.text(aside, (rect.x, rect.centery + 13), SMALL, MUTED, room=rect.width, may_be_cut=True)
    elif canvas.measure(aside) < rect.width - width - 10:
        canvas.text(aside, rect.midright, SMALL, MUTED, "right")


def remarks_on(bench: Workbench, member: Member) -> list[str]:
    return [remark.words for remark in bench.review.remarks if remark.slot == member.slot]


def draw_face(canvas: Canvas, bench: Workbench, centre: Point, size: float, member: Member) -> None:
    """With a mark if there is something to say about it."""
    canvas.image(token(bench.look(member), bench.side_of(member.slot.crowd), canvas.px(size), ""), centre)
    if member.faults or member.notes:
        corner = (centre[0] - size * 0.32, centre[1] - size * 0.3)
        canvas.icon("struck" if member.faults else "burst", corner, 24, LOW_HEALTH if member.faults else ACTIVE)


def _badge(canvas: Canvas, bench: Workbench, centre: Point, member: Member, owner: str) -> None:
    level = member.recruit.badge
    numbered(canvas, "hexagon", centre, level, SIDE_COLOURS["wild"][0])
    if not bench.hand:
        cell, tip = centred(centre, 40, 44), f"Badge {level}: the successes that it takes to hit it. Press to change."
        step = partial(bench.edit, set_key, member, "badge", level % USUAL_BADGES[-1] + 1)
        if canvas.hotspot(cell, f"Badge of {owner}", step, tip=tip):
            halo(canvas, cell.inflate(-8, -10), 10)
        canvas.hotspots[-1].mouse_only = True
