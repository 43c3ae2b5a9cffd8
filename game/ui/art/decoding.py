"""Telling whether a picture can be drawn, before it is kept."""

import pygame

from game.ui.art.pictures import decode


def decodes(content: bytes) -> bool:
    try:
        decode(content)
    except pygame.error:
        return False
    return True
