"""Weather and terrain over the board: a still overlay, and the gust that announces it."""

import math
from functools import partial

import pygame

from game.content.effect_art import Scatter, Sky, skies
from game.ui.art.blitting import blit
from game.ui.art.particles import STAMPS, noise

_TINT = 0.1
_BOARD = 1500 * 800  # the area at 1080p that a scatter's count is meant for
_STEPS = (0.7548776662, 0.5698402910)  # the R2 sequence, which spreads points evenly with no visible grid


def draw_weather(surface: pygame.Surface, weather: str, area: pygame.Rect, t: float, scale: float) -> None:
    """At t == 0, the still overlay. After it, a gust to draw on top, gone by t == 1. Clear weather draws nothing."""
    sky = skies().get(weather)
    shown = area.clip(surface.get_clip())
    if sky is None or not shown or not 0 <= t < 1:
        return
    gust = math.sin(math.pi * t)
    clip = surface.get_clip()
    surface.set_clip(shown)
    _tint(surface, sky, area, gust if t else 1)
    for salt, scatter in enumerate(sky.scatter):
        if t == 0:
            _strew(surface, scatter, salt, area, scale, 0, scatter.opacity)
        else:
            _strew(surface, scatter, salt + 7, area, scale * 1.3, t, gust * min(1, scatter.opacity * 1.7))
    surface.set_clip(clip)


def _tint(surface: pygame.Surface, sky: Sky, area: pygame.Rect, strength: float) -> None:
    colour = pygame.Color(sky.tint)
    colour.a = round(255 * _TINT * strength)
    # One strip, repeated, spares a board-sized surface a frame. Rays are soft, so they can slant by whole pixels.
    rows = max(2, area.height // 270) if sky.rays else 64
    strip = pygame.Surface((area.width + area.height, rows), pygame.SRCALPHA)
    strip.fill(colour)
    if sky.rays:
        beams = pygame.Surface((sky.rays * 12, 1), pygame.SRCALPHA)
        for x in range(beams.width):
            beams.set_at((x, 0), (*colour[:3], round(colour.a * (0.6, 1.9)[x % 12 > 7])))
        strip = pygame.transform.smoothscale(beams, strip.size)
    surface.fblits((strip, (area.left - area.height + y // 2, area.top + y)) for y in range(0, area.height, rows))


def _strew(
    surface: pygame.Surface, scatter: Scatter, salt: int, area: pygame.Rect, scale: float, t: float, alpha: float
) -> None:
    count = math.ceil(scatter.count * min(2, area.width * area.height / (_BOARD * scale * scale)))
    for i in range(count):
        x = noise(salt, 1) + i * _STEPS[0] + 0.04 * noise(i, salt) + t * scatter.drift[0] * area.height / area.width
        y = noise(salt, 2) + i * _STEPS[1] + t * scatter.drift[1] / (1 - scatter.top)
        at = (area.left + x % 1 * area.width, area.top + (scatter.top + y % 1 * (1 - scatter.top)) * area.height)
        size = scatter.size * scale * (0.7, 0.85, 1)[i % 3]
        STAMPS.draw(partial(blit, surface), scatter.shape, scatter.colours, at, size, scatter.angle, alpha)
