"""One store for every rasterised picture, bounded by memory rather than by count."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

import pygame

_BUDGET = 16_000_000  # pixels
_P = ParamSpec("_P")


class _Store:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.pixels = 0

    def keep(self, key: Hashable, picture: pygame.Surface) -> None:
        self.pictures[key] = picture
        self.pixels += _cost(picture)
        while self.pixels > _BUDGET and len(self.pictures) > 1:
            self.pixels -= _cost(self.pictures.popitem(last=False)[1])


def _cost(picture: pygame.Surface) -> int:
    return picture.width * picture.height + 200


_store = _Store()


def cached(draw: Callable[_P, pygame.Surface]) -> Callable[_P, pygame.Surface]:
    """Remember a picture by the positional arguments that drew it. Callers must not draw on it."""

    @wraps(draw)
    def remembered(*args: _P.args, **kwargs: _P.kwargs) -> pygame.Surface:
        key = (draw, args)
        picture = _store.pictures.get(key)
        if picture is None:
            picture = draw(*args, **kwargs)
            _store.keep(key, picture)
        else:
            _store.pictures.move_to_end(key)
        return picture

    return remembered
