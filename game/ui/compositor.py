"""Puts a canvas on a surface, repainting only where it differs from the last one."""

import pygame

from game.ui.canvas import Canvas

_MOST_PATCHES = 12


class Compositor:
    def __init__(self) -> None:
        self._last: Canvas | None = None  # kept so that the ids of its pictures stay their own
        self._marks: set[tuple[int, ...]] = set()

    def forget(self) -> None:
        self._last = None

    def show(self, canvas: Canvas, surface: pygame.Surface) -> bool:
        """Bring the surface up to date, and say whether anything changed."""
        marks = {(*rect, id(picture), opacity) for picture, rect, opacity in canvas.items}
        whole = surface.get_rect()
        if self._last is None or self._last.pixels != canvas.pixels:
            patches = [whole]
        else:
            patches = _merged([pygame.Rect(mark[:4]).clip(whole) for mark in marks ^ self._marks])
        self._last, self._marks = canvas, marks
        rects = [rect for _, rect, _ in canvas.items]
        for patch in patches:
            for picture, rect, opacity in map(canvas.items.__getitem__, patch.collidelistall(rects)):
                surface.set_clip(patch.clip(rect))
                if not isinstance(picture, pygame.Surface):
                    picture(surface)
                elif opacity == 255:
                    surface.blit(picture, rect)
                else:
                    picture.set_alpha(opacity)
                    surface.blit(picture, rect)
                    picture.set_alpha(255)
        surface.set_clip(None)
        return bool(patches)


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while touching := rect.inflate(24, 24).collidelistall(patches):
            rect = rect.unionall([patches.pop(index) for index in reversed(touching)])
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
