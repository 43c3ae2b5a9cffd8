"""Putting one picture on another by pygame's quick path."""

from collections.abc import Callable

import pygame

# Takes a picture, its top left corner in pixels, and its opacity from 0 to 1.
Put = Callable[[pygame.Surface, tuple[float, float], float], None]


def in_screen_order(picture: pygame.Surface) -> pygame.Surface:
    """pygame blends with SIMD only when the channels' order matches. Unlike convert_alpha, this needs no display."""
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def blit(surface: pygame.Surface, picture: pygame.Surface, corner: tuple[float, float], opacity: float) -> None:
    if opacity >= 1:
        surface.blit(picture, corner)
    else:
        picture.set_alpha(round(255 * opacity))
        surface.blit(picture, corner)
        picture.set_alpha(255)
