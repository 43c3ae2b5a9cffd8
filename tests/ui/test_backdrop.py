from itertools import combinations

import pygame
import pytest

from game.content.backdrops import BACKDROPS, Prop, load_backdrop
from game.content.paths import ASSETS
from game.ui.art.backdrop import paint_backdrop
from game.ui.art.backdrop_lane import BLEED, rasterise

SIZE = (1024, 768)
STAGE = pygame.Rect(41, 92, 942, 466)


def painted(
    theme: str, lanes: int, size: tuple[int, int] = SIZE, stage: pygame.Rect = STAGE, under: str = "black"
) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(under)
    paint_backdrop(surface, theme, stage, lanes)
    return surface


def colour_near(surface: pygame.Surface, x: float, y: float) -> pygame.Color:
    return pygame.Color(pygame.transform.average_color(surface, pygame.Rect(x - 8, y - 8, 16, 16)))


def hue_gap(first: pygame.Color, second: pygame.Color) -> float:
    return abs((first.hsva[0] - second.hsva[0] + 180) % 360 - 180)


@pytest.mark.parametrize("theme", BACKDROPS)
def test_the_picture_is_repeatable_and_hides_what_was_there(theme: str) -> None:
    over_white, over_nothing = painted(theme, 3, under="white"), painted(theme, 3, under="#00000000")
    assert pygame.image.tobytes(over_white, "RGBA") == pygame.image.tobytes(over_nothing, "RGBA")


@pytest.mark.parametrize("theme", BACKDROPS)
@pytest.mark.parametrize("lanes", [1, 2, 5, 8])
def test_each_column_has_a_lane_in_its_own_colour(theme: str, lanes: int) -> None:
    surface = painted(theme, lanes)
    colours = load_backdrop(theme).lane_colours
    assert len(set(colours)) == 8
    for lane in range(lanes):
        floor = colour_near(surface, STAGE.x + STAGE.width * (lane + 0.5) / lanes, STAGE.y + STAGE.height * 0.9)
        assert hue_gap(floor, pygame.Color(colours[lane])) < 20
        assert floor.hsva[2] > 40


@pytest.mark.parametrize("theme", BACKDROPS)
def test_the_room_is_dark_and_darker_under_the_hud(theme: str) -> None:
    surface = painted(theme, 3)
    below = pygame.Rect(0, STAGE.bottom + 10, SIZE[0], 190)
    assert max(pygame.transform.average_color(surface, STAGE)[:3]) < 110
    assert max(pygame.transform.average_color(surface, below)[:3]) < 50


@pytest.mark.parametrize("lanes", [1, 8])
def test_footlights_leave_room_for_the_label(lanes: int) -> None:
    surface = painted("hideout", lanes)
    centre, y = round(STAGE.x + STAGE.width / lanes / 2), round(STAGE.y + STAGE.height * 0.975)
    lit = [abs(x - centre) for x in range(centre - 58, centre + 58) if max(surface.get_at((x, y))[:3]) > 200]
    assert min(lit) > 40


def test_a_lone_lane_keeps_its_proportions_on_an_ultrawide_screen() -> None:
    stage = pygame.Rect(69, 87, 1582, 437)
    surface = painted("hideout", 1, (1720, 720), stage)
    y = round(stage.y + stage.height * 0.94)
    blue = [x for x in range(surface.width) if surface.get_at((x, y)).b - surface.get_at((x, y)).r > 85]
    assert blue[-1] - blue[0] == pytest.approx(1.1 * stage.height, rel=0.03)
    assert (blue[0] + blue[-1]) / 2 == pytest.approx(stage.centerx, abs=2)


def test_the_themes_differ() -> None:
    pictures = [pygame.image.tobytes(painted(theme, 2), "RGB") for theme in BACKDROPS]
    assert all(first != second for first, second in combinations(pictures, 2))


@pytest.mark.parametrize("theme", BACKDROPS)
def test_every_shipped_prop_is_used_and_draws_something(theme: str) -> None:
    art = load_backdrop(theme)
    fields = [getattr(art, name) for name in art.__slots__]
    values = [value for field in fields for value in (field if isinstance(field, tuple) else [field])]
    props = {value for value in values if isinstance(value, Prop)}
    assert len(props) == len(list((ASSETS / "backdrops" / theme).glob("*.svg")))
    for prop in props:
        assert pygame.mask.from_surface(rasterise(prop, 1, 1, BLEED, "#55ccff")).count() > 20


@pytest.mark.parametrize("stage", [pygame.Rect(0, 0, 0, 0), pygame.Rect(2, 4, 60, 22)])
def test_a_window_dragged_very_small_is_still_painted(stage: pygame.Rect) -> None:
    assert painted("nest", 8, (64, 36), stage, under="white").get_at((0, 35)).hsva[2] < 30


def test_bad_arguments_are_explained() -> None:
    with pytest.raises(ValueError, match="did you mean dungeon"):
        painted("dungoen", 3)
    with pytest.raises(ValueError, match="at least one lane"):
        painted("nest", 0)
