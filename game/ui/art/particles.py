"""Moves in flight, their impacts and flourishes, each drawn from its progress alone."""

import io
import math
from collections import OrderedDict
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.content.effect_art import Colours, Effect, Layer, effects, shape_svg
from game.ui.art.blitting import Put, in_screen_order

Point = tuple[float, float]

CACHE_BYTES = 32 << 20
_OUTLINE = "#14112b"
_ANGLE_STEP = 10
_SIZES_PER_DOUBLING = 12
_GOLDEN = (math.sqrt(5) - 1) / 2


def draw_flight(put: Put, move_type: str, start: Point, end: Point, t: float, size: float) -> None:
    """A ranged move on its way. Its head reaches `end` at t == 1; `size` is the target's width."""
    if not 0 < t <= 1:
        return
    origin, way = Vector2(start), Vector2(end) - start
    for layer in _move(move_type).flight:
        if layer.motion == "lightning":
            _lightning(put, layer, origin, way, t, size)
        else:
            _stream(put, layer, origin, way, t, size)


def draw_impact(put: Put, move_type: str, at: Point, t: float, size: float) -> None:
    """A move landing on the figure centred on `at`. Nothing shows at t == 0 or t == 1."""
    _play(put, _move(move_type), at, t, size)


def draw_flourish(put: Put, kind: str, at: Point, t: float, size: float) -> None:
    """One of assets/effects/flourishes.yaml, on the figure centred on `at`."""
    _play(put, effects("flourishes")[kind], at, t, size)


def _move(move_type: str) -> Effect:
    # A user's Pokédex may have types of its own.
    moves = effects("moves")
    return moves.get(move_type, moves["Typeless"])


class Stamps:
    """Rasterised shapes. The least recently used go once they outgrow the budget."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.held = 0
        self._made: OrderedDict[tuple[str, Colours, int, int], tuple[pygame.Surface, Vector2]] = OrderedDict()

    def draw(self, put: Put, shape: str, colours: Colours, at: Point, size: float, angle: float, alpha: float) -> None:
        if size < 4 or alpha <= 0:
            return
        side = round(2 ** (round(math.log2(size) * _SIZES_PER_DOUBLING) / _SIZES_PER_DOUBLING))
        turn = round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360
        key = (shape, colours, side, turn)
        if key in self._made:
            self._made.move_to_end(key)
        else:
            whole = pygame.image.load_sized_svg(io.BytesIO(shape_svg(shape, colours, turn)), (side, side))
            inked = whole.get_bounding_rect()
            picture = in_screen_order(whole.subsurface(inked))
            self._made[key] = picture, Vector2(inked.topleft) - (side / 2, side / 2)
            self.held += _weight(picture)
        picture, corner = self._made[key]
        put(picture, (corner.x + at[0], corner.y + at[1]), alpha)
        while self.held > self.budget:
            self.held -= _weight(self._made.popitem(last=False)[1][0])


def _weight(picture: pygame.Surface) -> int:
    return 4 * picture.width * picture.height + 512


STAMPS = Stamps(CACHE_BYTES)


def noise(index: int, salt: int = 0) -> float:
    """A fixed, random-looking number from 0 to 1."""
    return math.sin(index * 12.9898 + salt * 78.233 + 1) * 43758.5453 % 1


def _heading(way: Vector2) -> float:
    return math.degrees(math.atan2(way.x, -way.y))


def _flight_point(layer: Layer, i: int, origin: Vector2, way: Vector2, u: float, size: float) -> Vector2:
    across = Vector2(1, 0).rotate(_heading(way)) * layer.reach * size
    point = origin + way * u + (0, layer.y * size)
    if layer.motion == "lob":
        return point - (0, min(layer.reach * size, way.length() / 2) * 4 * u * (1 - u))
    if layer.motion == "weave":
        return point + across * math.sin(u * 9 + i * 2.4) * min(1, 5 * u, 5 * (1.1 - u))
    return point + across * (noise(i) * 2 - 1) * min(i, 1)


def _stream(put: Put, layer: Layer, origin: Vector2, way: Vector2, t: float, size: float) -> None:
    gap = min(0.6 / layer.count, 0.5 * layer.size * size / max(way.length(), 1))
    for i in reversed(range(layer.count)):
        u = t - i * gap
        scale = min(1, 0.4 + u * 6) * (1 - 0.55 * i / layer.count)
        if layer.motion == "burrow":
            u = u // gap * gap  # spikes stay where they broke the ground
        if u <= 0:
            continue
        point = _flight_point(layer, i, origin, way, u, size)
        angle = layer.angle + layer.spin * (u + i * _GOLDEN)
        if layer.aimed:
            angle += _heading(_flight_point(layer, i, origin, way, u + 0.01, size) - point)
        STAMPS.draw(put, layer.shape, layer.colours, (point.x, point.y), layer.size * size * scale, angle, 1)


def _lightning(put: Put, layer: Layer, origin: Vector2, way: Vector2, t: float, size: float) -> None:
    across = Vector2(1, 0).rotate(_heading(way))
    flash = int(t * 7)
    bends = min(9, 2 + int(way.length() * t / (size * 0.4)))
    swings = [0, *((-1) ** i * (0.3 + 0.7 * noise(i, flash)) for i in range(1, bends)), 0]
    trunk = [origin + way * t * i / bends + across * swing * layer.reach * size for i, swing in enumerate(swings)]
    step = way * t / bends
    strokes = [(trunk, 1.0)]
    for i in range(1, bends - 1, 3):
        out = across * (-1) ** i * layer.reach * size
        strokes.append(([trunk[i], trunk[i] + step * 0.3 + out, trunk[i] + step * 0.7 + out * 0.6], 0.6))
        strokes[-1][0].append(trunk[i] + step + out * 1.5)
    dots = [pygame.FRect(point, (1, 1)) for points, _ in strokes for point in points]
    bounds = pygame.Rect(dots[0].unionall(dots).inflate(3 * layer.size * size + 4, 3 * layer.size * size + 4))
    surface = pygame.Surface(bounds.size, pygame.SRCALPHA)
    for colour, share in ((_OUTLINE, 1.8), (layer.colours[0], 1.0), (layer.colours[1], 0.3)):
        for points, weight in strokes:
            half = across * layer.size * size * weight * share * 0.7
            spine = [point - bounds.topleft for point in points]
            # Thinning to nothing at both ends gives the bolt its points.
            edges = [(p - half, p + half) if 0 < i < len(spine) - 1 else (p, p) for i, p in enumerate(spine)]
            for (a, b), (d, c) in pairwise(edges):
                pygame.draw.polygon(surface, colour, (a, b, c, d))
                if colour == _OUTLINE or share == 1:
                    pygame.draw.aalines(surface, colour, True, (a, b, c, d))
    put(surface, bounds.topleft, 1)


class _Pose(NamedTuple):
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    alpha: float = 1


def _ease(u: float) -> float:
    return 1 - (1 - min(u, 1)) ** 3


def _life(u: float) -> float:
    """Grows quickly, holds, and shrinks away."""
    return min(_ease(u * 5), _ease((1 - u) * 3))


def _fade(u: float) -> float:
    return min(1, (1 - u) * 4)


def _slot(layer: Layer, i: int) -> float:
    """From -1 to 1: evenly spread, with neighbours in time far apart."""
    return ((0.5 + i * _GOLDEN) % 1 * 2 - 1) if layer.count > 1 else 0


def _round(layer: Layer, i: int, radius: float, turns: float = 0) -> Vector2:
    return Vector2(0, -radius * layer.reach).rotate(360 * (i / layer.count + turns))


def _pop(layer: Layer, i: int, u: float) -> _Pose:
    return _Pose(scale=_ease(u * 5) + 0.12 * math.sin(min(u * 2.5, 1) * math.pi), alpha=_fade(u))


def _swell(layer: Layer, i: int, u: float) -> _Pose:
    return _Pose(scale=0.2 + 0.8 * (1 - (1 - u) ** 2), alpha=min(1, (1 - u) * 2))


def _flicker(layer: Layer, i: int, u: float) -> _Pose:
    beat = int(u * 6)
    return _Pose(scale=1 - 0.1 * (beat % 2), angle=(0, 10, -10)[beat % 3], alpha=_fade(u))


def _burst(layer: Layer, i: int, u: float) -> _Pose:
    x, y = _round(layer, i, (0.15 + 0.85 * _ease(u)) * (0.8 + 0.2 * noise(i)), 0.04)
    return _Pose(x, y, _life(u))


def _gather(layer: Layer, i: int, u: float) -> _Pose:
    x, y = _round(layer, i, 1 - 0.8 * u * u)
    return _Pose(x, y, _life(u))


def _rise(layer: Layer, i: int, u: float) -> _Pose:
    return _Pose(_slot(layer, i) * layer.reach + 0.04 * math.sin(u * 7 + i), 0.4 - 1.1 * u, _life(u))


def _sink(layer: Layer, i: int, u: float) -> _Pose:
    return _Pose(_slot(layer, i) * layer.reach, u * 1.1 - 0.7, _life(u))


def _drop(layer: Layer, i: int, u: float) -> _Pose:
    bounce = max(0, u * 2 - 1)
    y = 1.3 * min(u * 2, 1) ** 2 - 1.1 - 0.16 * math.sin(bounce * math.pi)
    return _Pose(_slot(layer, i) * layer.reach * (1 + 0.5 * bounce), y, _life(u) * (1 - 0.3 * noise(i)))


def _fountain(layer: Layer, i: int, u: float) -> _Pose:
    lift = 1.6 + 2.6 * noise(i, 3)
    x = _slot(layer, i) * (0.15 + 0.95 * u * (2 - u))
    return _Pose(x * layer.reach, layer.reach * u * ((lift + 0.3) * u - lift), _life(u))


def _erupt(layer: Layer, i: int, u: float) -> _Pose:
    side = (i + 1) // 2 * (-1) ** i / max(1, layer.count // 2)
    scale = _life(u) * (1 - 0.35 * abs(side))
    return _Pose(side * layer.reach, -0.39 * layer.size * scale, scale, side * 14)


def _whirl(layer: Layer, i: int, u: float) -> _Pose:
    x, y = _round(layer, i, (0.25 + 0.75 * _ease(u)) * (1 - 0.35 * (i % 2)), u * 0.7)
    return _Pose(x, y, _life(u))


def _orbit(layer: Layer, i: int, u: float) -> _Pose:
    x, y = _round(layer, i, 1, u * 0.9)
    return _Pose(x, y * 0.4, _life(u))


def _swarm(layer: Layer, i: int, u: float) -> _Pose:
    x, y = math.sin(u * (5 + i % 3) + i * 2.4), math.cos(u * (7 - i % 4) + i * 1.3)
    return _Pose(x * layer.reach, y * layer.reach * 0.85, _life(u))


def _sweep(layer: Layer, i: int, u: float) -> _Pose:
    return _Pose((u * 2 - 1) * layer.reach, _slot(layer, i) * 0.5, alpha=min(u * 6, _fade(u)))


def _slash(layer: Layer, i: int, u: float) -> _Pose:
    x, y = Vector2(0, (_ease(u * 3) - 1) * layer.reach).rotate(layer.angle)
    return _Pose(x, y, 0.5 + 0.5 * _ease(u * 4), alpha=_fade(u))


def _close(layer: Layer, i: int, u: float) -> _Pose:
    x, y = _round(layer, i, 1 - 0.68 * min(u * 2.8, 1) ** 3)
    return _Pose(x, y, 1, 360 * i / layer.count, min(u * 10, _fade(u)))


def _barrage(layer: Layer, i: int, u: float) -> _Pose:
    x, y = _round(layer, i * 2, 1, -0.15)
    return _Pose(x, y, _life(u))


# Each motion, and the share of the layer's time over which its copies set off.
MOTIONS: dict[str, tuple[Callable[[Layer, int, float], _Pose], float]] = {
    "pop": (_pop, 0),
    "swell": (_swell, 0.4),
    "flicker": (_flicker, 0),
    "burst": (_burst, 0),
    "gather": (_gather, 0),
    "rise": (_rise, 0.45),
    "sink": (_sink, 0.45),
    "drop": (_drop, 0.4),
    "fountain": (_fountain, 0.2),
    "erupt": (_erupt, 0.25),
    "whirl": (_whirl, 0),
    "orbit": (_orbit, 0),
    "swarm": (_swarm, 0.1),
    "sweep": (_sweep, 0.35),
    "slash": (_slash, 0),
    "close": (_close, 0),
    "barrage": (_barrage, 0.55),
}


def _play(put: Put, effect: Effect, at: Point, t: float, size: float) -> None:
    for layer in effect.impact:
        motion, stagger = MOTIONS[layer.motion]
        stagger = stagger if layer.count > 1 else 0
        progress = (t - layer.start) / (layer.stop - layer.start)
        for i in range(layer.count):
            u = (progress - stagger * i / max(1, layer.count - 1)) / (1 - stagger)
            if not 0 < u < 1:
                continue
            pose = motion(layer, i, u)
            angle = layer.angle + pose.angle + layer.spin * (u + i * _GOLDEN)
            if layer.aimed:
                before = motion(layer, i, u - 0.02)
                angle += _heading(Vector2(pose.x - before.x, pose.y - before.y))
            point = (at[0] + (layer.x + pose.x) * size, at[1] + (layer.y + pose.y) * size)
            STAMPS.draw(put, layer.shape, layer.colours, point, layer.size * pose.scale * size, angle, pose.alpha)
