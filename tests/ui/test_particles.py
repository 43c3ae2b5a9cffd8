import io
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
import pytest

from game.content.effect_art import effects, shape_svg, skies
from game.content.paths import ASSETS
from game.rules.weather import WEATHERS
from game.ui.art.blitting import blit
from game.ui.art.particles import Stamps, draw_flight, draw_flourish, draw_impact
from game.ui.art.weather import draw_weather

MOVES, FLOURISHES = list(effects("moves")), list(effects("flourishes"))
LANDINGS = [(draw_impact, name) for name in MOVES] + [(draw_flourish, name) for name in FLOURISHES]
CENTRE = (150, 150)
COLOURS = ("#ff6a2b", "#ffd447")


def drawn(draw: Callable[..., None], *arguments: Any) -> pygame.Surface:
    surface = pygame.Surface((300, 300), pygame.SRCALPHA)
    draw(surface if draw is draw_weather else partial(blit, surface), *arguments)
    return surface


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def test_every_type_and_weather_has_a_look_of_its_own() -> None:
    assert len(MOVES) == 19
    assert skies().keys() == WEATHERS.keys()
    looks = [drawn(draw, name, CENTRE, 0.4, 60) for draw, name in LANDINGS]
    looks += [drawn(draw_flight, name, (20, 200), CENTRE, 0.7, 60) for name in MOVES]
    looks += [drawn(draw_weather, name, pygame.Rect(0, 0, 300, 300), 0, 0.3) for name in WEATHERS]
    assert len({pixels(look) for look in looks}) == len(looks)


@pytest.mark.parametrize(("draw", "name"), LANDINGS)
def test_an_effect_comes_and_goes_around_its_figure(draw: Callable[..., None], name: str) -> None:
    for t in (-1.0, 0.0, 1.0, 2.0):
        assert not drawn(draw, name, CENTRE, t, 60).get_bounding_rect()
    for t in (0.1, 0.3, 0.5, 0.7, 0.9):
        frame = drawn(draw, name, CENTRE, t, 60)
        assert frame.get_bounding_rect()
        assert pygame.Rect(55, 55, 190, 190).contains(frame.get_bounding_rect())
        assert pixels(frame) == pixels(drawn(draw, name, CENTRE, t, 60))


@pytest.mark.parametrize("name", MOVES)
def test_a_flight_reaches_its_target_from_any_side(name: str) -> None:
    for start in ((20, 150), (150, 290), (280, 20), CENTRE):
        assert drawn(draw_flight, name, start, CENTRE, 1, 60).subsurface(125, 125, 50, 50).get_bounding_rect()
    assert drawn(draw_flight, name, (20, 150), (280, 150), 0.2, 60).get_bounding_rect().right < 150


def test_an_unknown_type_looks_typeless() -> None:
    unknown, typeless = (pixels(drawn(draw_impact, name, CENTRE, 0.4, 60)) for name in ("Cosmic", "Typeless"))
    assert unknown == typeless


def test_turning_a_shape_never_crops_it() -> None:
    for path in (ASSETS / "effects" / "shapes").glob("*.svg"):
        for angle in range(0, 90, 10):
            svg = shape_svg(path.stem, COLOURS, angle).replace(b"-50 -50 100 100", b"-60 -60 120 120")
            inked = pygame.image.load_sized_svg(io.BytesIO(svg), (120, 120)).get_bounding_rect(128)
            assert inked and pygame.Rect(10, 10, 100, 100).contains(inked), path.stem


def test_the_cache_keeps_to_its_budget() -> None:
    stamps = Stamps(200_000)
    for angle in range(0, 360, 10):
        drawn(stamps.draw, "flame", COLOURS, CENTRE, 150, angle, 1)
        assert 0 < stamps.held <= 200_000


@pytest.mark.parametrize("weather", WEATHERS)
def test_weather_is_light_stays_in_its_area_and_settles(weather: str) -> None:
    area = pygame.Rect(20, 60, 260, 160)
    still, gust, after = (drawn(draw_weather, weather, area, t, 0.2) for t in (0, 0.5, 1))
    assert still.get_bounding_rect() == gust.get_bounding_rect() == area
    assert gust.get_clip() == gust.get_rect()
    assert pixels(still) != pixels(gust)
    assert not after.get_bounding_rect()
    assert pygame.mask.from_surface(still, 150).count() < 0.08 * area.width * area.height
