"""Puts a canvas on a surface, repainting only where it differs from the last one."""

import pygame

from game.ui.art.blitting import blit
from game.ui.canvas import Canvas, Item

_MOST_PATCHES = 12


class Compositor:
    def __init__(self) -> None:
        self._shown: set[Item] = set()
        self._pixels: tuple[int, int] | None = None

    def forget(self) -> None:
        self._pixels = None

    def show(self, canvas: Canvas, surface: pygame.Surface) -> bool:
        """Bring the surface up to date, and say whether anything changed."""
        items, whole = set(canvas.items), surface.get_rect()
        if self._pixels != canvas.pixels:
            patches = [whole]
        else:
            patches = _merged([whole.clip(box) for _, box, _ in items ^ self._shown])
        self._pixels, self._shown = canvas.pixels, items
        boxes = [box for _, box, _ in canvas.items]
        for patch in patches:
            surface.set_clip(patch)
            for picture, box, opacity in map(canvas.items.__getitem__, patch.collidelistall(boxes)):
                if isinstance(picture, pygame.Surface):
                    blit(surface, picture, box[:2], opacity / 255)
                else:
                    picture(surface)
        surface.set_clip(None)
        return bool(patches)


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while touching := rect.inflate(24, 24).collidelistall(patches):
            rect = rect.unionall([patches.pop(index) for index in reversed(touching)])
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
