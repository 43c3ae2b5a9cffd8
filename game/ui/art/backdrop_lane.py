"""A lane's floor in perspective, drawn as a prop, and the rasteriser for all of a backdrop's props."""

import io
import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import pygame

from game.content.backdrops import Backdrop, Paving, Prop
from game.ui.art.blitting import in_screen_order

BLEED = 30  # how far a prop's glow or shadow may reach outside its viewBox
_INK = "#14112b"
_BEAM_END = 380

Point = tuple[float, float]


def rasterise(prop: Prop, across: float, down: float, bleed: int, colour: str) -> pygame.Surface:
    width, height = _pixels((prop.width + 2 * bleed) * across), _pixels((prop.height + 2 * bleed) * down)
    svg = (
        f'<svg width="{width}" height="{height}"><g transform="scale({across:f} {down:f}) translate({bleed} {bleed})">'
        f"{prop.markup.replace('currentColor', colour)}</g></svg>"
    )
    return in_screen_order(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height)))


def _pixels(length: float) -> int:
    return max(1, round(length))


@dataclass(frozen=True, slots=True)
class Floor:
    """A rectangle of floor seen from the front: `far` wide at `top`, and `near` wide at `bottom`."""

    centre: float
    top: float
    bottom: float
    far: float
    near: float

    def edges(self, y: float) -> tuple[float, float]:
        half = (self.far + (self.near - self.far) * (y - self.top) / (self.bottom - self.top)) / 2
        return self.centre - half, self.centre + half

    def project(self, across: float, along: float) -> Point:
        """Where a spot on the floor appears. Both run from 0 to 1, and a spot beyond an edge is moved onto it."""
        across, along = min(1, max(0, across)), min(1, max(0, along))
        y = self.top + (self.bottom - self.top) * along / (1.9 - 0.9 * along)
        left, right = self.edges(y)
        return left + (right - left) * across, y


def pave(paving: Paving, floor: Floor, scale: float, chance: random.Random) -> Iterator[tuple[list[Point], float]]:
    """The outline of every tile on a floor, each with a shade from 0 to 1."""
    columns = max(2, round(floor.near / (paving.size[0] * scale)))
    rows = math.ceil((floor.bottom - floor.top) / (paving.size[1] * math.sqrt(scale)))
    for row in range(-1, rows + 1):
        for column in range(-1, columns):
            left, top = column + row % 2 * paving.stagger[0], row + column % 2 * paving.stagger[1]
            if left > -1 and -1 < top < rows:
                outline = [floor.project((left + x) / columns, (top + y) / rows) for x, y in paving.outline]
                yield outline, chance.random()


def lane_prop(art: Backdrop, placed: Floor, height: int, colour: str, chance: random.Random) -> Prop:
    """A lane with its beam of light, its rails and the bare strip for its footlights."""
    width = _pixels(placed.near)
    floor = Floor(width / 2, placed.top, placed.bottom, placed.far, placed.near)
    middle, top, bottom = floor.centre, floor.top, floor.bottom
    corners = [floor.project(*corner) for corner in ((0, 0), (0, 1), (1, 1), (1, 0))]
    # One path for both rails would make the rasteriser sweep the whole floor between them for every stroke.
    rails = "".join(
        f"""<path d="{rail}" stroke-width="18" stroke-opacity=".12"/>
        <path d="{rail}" stroke-width="9" stroke="{_INK}" stroke-opacity=".6"/>
        <path d="{rail}" stroke-width="3" stroke-opacity=".55"/>
        <path d="{rail}" stroke-width="5" stroke-dasharray="{art.rail_dashes}"/>"""
        for rail in (_path(corners[:2]), _path(corners[2:]))
    )
    pale = _mix(colour, "#ffffff", 0.4)
    tiles = "".join(
        f'<path d="{_path(outline)}Z" fill="{_INK}" fill-opacity="{(shade - 0.45) * 0.2:.2f}"/>'
        if shade > 0.55
        else f'<path d="{_path(outline)}Z"/>'
        for outline, shade in pave(art.paving, floor, 1, chance)
    )
    beams = "".join(
        f'<path d="M{middle - 9} 20h18L{middle + spread:.1f} {_BEAM_END}h{-2 * spread:.1f}Z" fill="url(#beam)"/>'
        for spread in (floor.near * 0.2, floor.near * 0.3)
    )
    markup = f"""
        {_fade("floor", top, bottom, *((_mix("#171334", colour, glow), 1) for glow in (0.2, 0.28, 0.39, 0.6)))}
        {_fade("beam", 20, _BEAM_END, (colour, 0.24), (colour, 0.08), (colour, 0))}
        {_fade("sill", top, top + 36, (_INK, 0.55), (_INK, 0))}
        <path d="{_path(corners)}Z" fill="url(#floor)"/>
        <g fill="none" stroke="{_INK}" stroke-opacity=".2" stroke-width="1.8">{tiles}</g>
        <path d="{_path([corners[0], *((x, top + 36) for x in floor.edges(top + 36)), corners[3]])}Z"
          fill="url(#sill)"/>
        {beams}
        <g fill="none" stroke="{colour}" stroke-linecap="round">{rails}</g>
        <rect x="-3" y="{bottom}" width="{width + 6}" height="{height - bottom}" rx="5"
          fill="{_mix(art.ground, "#5d559c", 0.25)}" stroke="{_INK}" stroke-width="4"/>
        <path d="M1 {bottom}H{width - 1}" stroke="{pale}" stroke-width="3" stroke-linecap="round"/>"""
    return Prop(width, height, markup)


def _path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _mix(first: str, second: str, amount: float) -> str:
    return "#" + bytes(pygame.Color(first).lerp(second, amount)[:3]).hex()


def _fade(name: str, top: float, bottom: float, *stops: tuple[str, float]) -> str:
    """A vertical gradient through evenly spaced stops, each a colour and an opacity."""
    inside = "".join(
        f'<stop offset="{index / (len(stops) - 1):.2f}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for index, (colour, opacity) in enumerate(stops)
    )
    line = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="{bottom}"'
    return f'<linearGradient id="{name}" {line}>{inside}</linearGradient>'
