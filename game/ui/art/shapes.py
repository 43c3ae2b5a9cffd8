"""Anti-aliased panels and icons, drawn through SVG at the size that they are shown."""

import io
import math

import pygame

from game.ui.art.blitting import in_screen_order
from game.ui.art.cache import cached
from game.ui.style import ACTIVE, OUTLINE, TEXT


def rasterise(body: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    width, height = max(1, size[0]), max(1, size[1])
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]} {height / view[1]})" stroke-linejoin="round" stroke-linecap="round">'
        f"{body}</g></svg>"
    )
    return in_screen_order(pygame.image.load(io.BytesIO(svg.encode()), "picture.svg"))


@cached
def drawing(body: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    return rasterise(body, view, size)


def _paint(attribute: str, colour: str) -> str:
    """SVG here knows six-digit colours only, so a fourth byte becomes an opacity."""
    if not colour:
        return f'{attribute}="none"'
    opacity = int(colour[7:] or "ff", 16) / 255
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{opacity:.3f}"'


@cached
def panel(size: tuple[int, int], fill: str, edge: str, radius: int, line: int, square_foot: bool) -> pygame.Surface:
    """Only the corners are rasterised; the straight parts are stretched from them."""
    width, height = max(1, size[0]), max(1, size[1])
    radius = min(radius, width // 2, height // 2)
    corner = max(radius, line) + 2
    small = (min(width, 2 * corner + 1), min(height, 2 * corner + 1))
    inset = line / 2 if edge else 0
    tall = small[1] - 2 * inset + 2 * corner * square_foot
    box = f'x="{inset}" y="{inset}" width="{small[0] - 2 * inset}" height="{tall}" rx="{max(0, radius - inset)}"'
    body = f'<rect {box} {_paint("fill", fill)} {_paint("stroke", edge)} stroke-width="{line}"/>'
    stamp = rasterise(body, small, small)
    result = pygame.Surface((width, height), pygame.SRCALPHA)
    for source_x, source_width, x, span in _slices(small[0], width, corner):
        for source_y, source_height, y, depth in _slices(small[1], height, corner):
            piece = pygame.transform.scale(
                stamp.subsurface(source_x, source_y, source_width, source_height), (span, depth)
            )
            result.blit(piece, (x, y), special_flags=pygame.BLEND_RGBA_MAX)
    return result


def _slices(small: int, full: int, corner: int) -> list[tuple[int, int, int, int]]:
    if small == full:
        return [(0, full, 0, full)]
    return [(0, corner, 0, corner), (corner, 1, corner, full - 2 * corner), (corner + 1, corner, full - corner, corner)]


def _star(points: int, outer: float, inner: float) -> str:
    corners = ((inner if index % 2 else outer, math.pi * index / points - math.pi / 2) for index in range(2 * points))
    return (
        "M" + "L".join(f"{50 + r * math.cos(angle):.1f} {50 + r * math.sin(angle):.1f}" for r, angle in corners) + "Z"
    )


# Outlines on a 100 by 100 grid.
OUTLINES = {
    "circle": "M50 5A45 45 0 1 0 50 95A45 45 0 1 0 50 5Z",
    "diamond": "M50 3L97 50L50 97L3 50Z",
    "hexagon": "M50 4L91 27V73L50 96L9 73V27Z",
    "square": "M24 7H76Q93 7 93 24V76Q93 93 76 93H24Q7 93 7 76V24Q7 7 24 7Z",
    "next": "M16 12L90 50L16 88Z",
    "back": "M84 12L10 50L84 88Z",
    "down": "M12 20H88L50 88Z",
    "up": "M12 80H88L50 12Z",
    "star": _star(5, 47, 22),
    "burst": _star(11, 48, 34),
    "sparkle": _star(4, 46, 14),
    "plus": "M40 12H60V40H88V60H60V88H40V60H12V40H40Z",
    "minus": "M12 40H88V60H12Z",
}
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_DETAILED = {
    "skull": lambda fill: (
        f'<path d="M50 6C20 6 8 28 8 48Q8 66 26 74V92H74V74Q92 66 92 48C92 28 80 6 50 6Z" fill="{fill}"/>'
        f'<circle cx="33" cy="48" r="12" fill="{OUTLINE}"/><circle cx="67" cy="48" r="12" fill="{OUTLINE}"/>'
        f'<path d="M42 78V92M58 78V92" stroke="{OUTLINE}" stroke-width="6"/>'
    ),
    "struck": lambda fill: (
        f'<circle cx="50" cy="50" r="46" fill="{fill}"/>'
        f'<path d="M32 32L68 68M68 32L32 68" stroke="{OUTLINE}" stroke-width="14"/>'
    ),
    "cracks": lambda fill: (
        f'<path d="M54 4L42 30L58 46L44 68L52 96M58 46L76 40L94 52M42 30L24 36L8 28M44 68L26 66L14 80" fill="none"'
        f' stroke="{fill}" stroke-width="7"/>'
    ),
    "lock": lambda fill: (
        f'<path d="M32 46V32A18 18 0 0 1 68 32V46" fill="none" stroke="{fill}" stroke-width="11"/>'
        f'<rect x="18" y="44" width="64" height="48" rx="9" fill="{fill}"/>'
        f'<path d="M50 60V76" stroke="{OUTLINE}" stroke-width="10"/>'
    ),
}


@cached
def icon(name: str, size: int, fill: str, edge: str, line: float) -> pygame.Surface:
    if name in _DETAILED:
        return rasterise(_DETAILED[name](fill), (100, 100), (size, size))
    body = f'<path d="{OUTLINES[name]}" {_paint("fill", fill)} {_paint("stroke", edge)} stroke-width="{line}"/>'
    return rasterise(body, (100, 100), (size, size))


@cached
def filled(name: str, size: int, colour: str, share: float) -> pygame.Surface:
    """An icon filled from the bottom up to that share of its height."""
    picture = icon(name, size, colour, "", 0).copy()
    picture.fill((0, 0, 0, 0), (0, 0, size, round(size * (0.9 - 0.8 * share))))
    return picture


@cached
def die(face: int, size: int, lit: bool, angle: int) -> pygame.Surface:
    """Face 0 is a tick or a blank, for real dice, whose faces nobody typed in."""
    fill, shade, ink = (ACTIVE, "#c9952a", OUTLINE) if lit else ("#4a4390", "#332d63", TEXT)
    pips = "".join(
        f'<circle cx="{32 + 18 * (int(spot) % 3)}" cy="{29 + 18 * (int(spot) // 3)}" r="6.6" fill="{ink}"/>'
        for spot in _PIPS.get(face, "")
    )
    if lit and not face:
        pips = f'<path d="M31 48L45 62L70 32" fill="none" stroke="{ink}" stroke-width="10"/>'
    body = (
        f'<g transform="rotate({angle} 50 50)">'
        f'<rect x="11" y="11" width="78" height="78" rx="17" fill="{shade}" stroke="{OUTLINE}" stroke-width="6"/>'
        f'<rect x="14" y="14" width="72" height="65" rx="14" fill="{fill}"/>{pips}</g>'
    )
    return rasterise(body, (100, 100), (size, size))


@cached
def glow(size: tuple[int, int], colour: str, strength: float) -> pygame.Surface:
    stops = "".join(
        f'<stop offset="{offset}%" stop-color="{colour}" stop-opacity="{strength * share:.2f}"/>'
        for offset, share in ((0, 1), (55, 0.8), (100, 0))
    )
    body = (
        f'<defs><radialGradient id="g" cx="50%" cy="50%" r="50%">{stops}</radialGradient></defs>'
        '<rect width="100" height="100" fill="url(#g)"/>'
    )
    return pygame.transform.smoothscale(rasterise(body, (100, 100), (96, 96)), (max(1, size[0]), max(1, size[1])))


@cached
def arrow(across: int, down: int, thickness: int, colour: str) -> pygame.Surface:
    """A bowed arrow from its tail to its tip, with a margin of four thicknesses all round."""
    margin = 4 * thickness
    size = (abs(across) + 2 * margin, abs(down) + 2 * margin)
    tail = pygame.Vector2(margin + max(0, -across), margin + max(0, -down))
    tip = tail + pygame.Vector2(across, down)
    bend = (tail + tip) / 2 - pygame.Vector2(0, 2.5 * thickness)
    heading = (tip - bend).normalize() * 3 * thickness
    neck = tip - heading
    wings = [neck + heading.rotate(side) * 0.55 for side in (90, -90)]
    shaft = f"M{tail.x} {tail.y}Q{bend.x} {bend.y} {neck.x} {neck.y}"
    head = f"M{tip.x} {tip.y}L{wings[0].x} {wings[0].y}L{wings[1].x} {wings[1].y}Z"
    body = "".join(
        f'<path d="{shaft}" fill="none" stroke="{ink}" stroke-width="{thickness + extra}"/>'
        f'<path d="{head}" fill="{ink}" stroke="{ink}" stroke-width="{extra + 1}"/>'
        for ink, extra in ((OUTLINE, 0.7 * thickness), (colour, 0))
    )
    return rasterise(body, size, size)
