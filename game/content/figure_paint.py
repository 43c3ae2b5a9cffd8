"""Edits the text of a figure's SVG: new colours, and an ornament on top."""

import colorsys
import re
from collections.abc import Sequence

_ORNAMENT_SIZE = 64
_SUNLIGHT = "#fffbe8"
_SHADOW = "#2a195f"
_SHADING = 0.3
# A cel-shading gradient is named after its base colour, and has two stops each of light, base and shadow.
_GRADIENT = re.compile(r'<radialGradient id="c([0-9a-f]{6})".*?</radialGradient>', re.DOTALL)
_STOP = re.compile(r'(?<=stop-color=")#[0-9a-f]{6}')
_FLAT = re.compile(r'(?:(?<=fill=")|(?<=stroke="))#[0-9a-f]{6}')


def recolour(svg: str, changes: Sequence[tuple[Sequence[str], str]]) -> str:
    """Each change is a family of drawn colours and the new colour for its first; the rest follow as its shades."""
    swaps = {old: _follow(old, family[0], new) for family, new in changes for old in family}

    def reshade(gradient: re.Match[str]) -> str:
        base = swaps.get(f"#{gradient[1]}")
        if base is None:
            return gradient[0]
        light, dark = _mix(base, _SUNLIGHT, _SHADING), _mix(base, _SHADOW, _SHADING)
        stops = iter((light, light, base, base, dark, dark))
        return _STOP.sub(lambda _: next(stops), gradient[0])

    return _FLAT.sub(lambda colour: swaps.get(colour[0], colour[0]), _GRADIENT.sub(reshade, svg))


def pin(svg: str, ornament: str, x: float, y: float, size: float) -> str:
    """Draws the ornament over the figure, `size` wide and centred on x, y."""
    # The renderer has no <use> or nested <svg>, so the ornament's shapes are copied in.
    shapes = ornament[ornament.index(">") + 1 : ornament.rindex("</svg>")]
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / _ORNAMENT_SIZE:g})"
    return f'{svg[: svg.rindex("</svg>")]}<g transform="{place}">{shapes}</g></svg>'


def _follow(shade: str, old: str, new: str) -> str:
    """The colour that is as much lighter or darker than `new` as `shade` is than `old`."""
    if shade == old:
        return new
    shade_light, old_light = (colorsys.rgb_to_hls(*_rgb(colour))[1] for colour in (shade, old))
    if shade_light <= old_light:
        return _mix(new, "#000000", 1 - shade_light / old_light)
    return _mix(new, "#ffffff", (shade_light - old_light) / (1 - old_light))


def _mix(colour: str, tint: str, amount: float) -> str:
    return _hex([a + (b - a) * amount for a, b in zip(_rgb(colour), _rgb(tint), strict=True)])


def _rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _hex(channels: Sequence[float]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
