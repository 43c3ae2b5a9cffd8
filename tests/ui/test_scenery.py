import io

import pygame
import pytest

from game.content.paths import MAPS
from game.content.scenery import Scenery, Stamp
from game.content.tiled import read_map
from game.ui.art.scenery import paint_scenery

COLOURS = {"R": "#ff0000", "G": "#00ff00", "B": "#0000ff", "W": "#ffffff"}
SQUARES = "".join(
    f'<rect x="{index % 2}" y="{index // 2}" width="1" height="1" fill="{colour}"/>'
    for index, colour in enumerate(COLOURS.values())
)


def png(surface):
    file = io.BytesIO()
    pygame.image.save(surface, file, "x.png")
    return file.getvalue()


def squares_png():
    surface = pygame.Surface((40, 40), depth=24)
    for index, colour in enumerate(COLOURS.values()):
        surface.fill(colour, (index % 2 * 20, index // 2 * 20, 20, 20))
    return png(surface)


IMAGES = {
    "squares.svg": f'<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2">{SQUARES}</svg>'.encode(),
    "squares.png": squares_png(),
    "torn.png": squares_png()[:30],
}


def paint(*stamps, scale=1.0, offset=(0, 0), images=IMAGES, background="#000000"):
    surface = pygame.Surface((100, 100))
    paint_scenery(surface, Scenery((100, 100), background, stamps, images), scale, offset)
    return surface


def near(colour):
    return pytest.approx(tuple(pygame.Color(colour))[:3], abs=4)


def at(surface, x, y):
    return tuple(surface.get_at((x, y)))[:3]


@pytest.mark.parametrize("image", ["squares.svg", "squares.png"])
@pytest.mark.parametrize(
    ("options", "corners"),
    [
        ({}, "RGBW"),
        ({"flip_x": True}, "GRWB"),
        ({"flip_y": True}, "BWRG"),
        ({"transposed": True}, "RBGW"),
        ({"transposed": True, "flip_x": True}, "BRWG"),
        ({"turn": 90}, "BRWG"),
        ({"turn": 100}, "BRWG"),
        ({"part": (0.5, 0, 0.5, 1)}, "GGWW"),
    ],
)
def test_flips_turns_and_parts(image, options, corners):
    surface = paint(Stamp(image, (0, 0, 100, 100), **options))
    assert [at(surface, x, y) for y in (25, 75) for x in (25, 75)] == [near(COLOURS[letter]) for letter in corners]


def test_a_stretched_svg_lands_on_its_place_with_sharp_edges():
    surface = paint(Stamp("squares.svg", (1, 2, 4, 1)), scale=20, offset=(-10, 5), background="#102030")
    row = [at(surface, x, 45) for x in (9, 10, 49, 50, 89, 90)]
    assert row == [near(colour) for colour in ("#102030", "red", "red", "#00ff00", "#00ff00", "#102030")]
    assert at(surface, 10, 44) == at(surface, 10, 65) == (16, 32, 48)


@pytest.mark.parametrize("image", ["squares.svg", "squares.png"])
@pytest.mark.parametrize("scale", [0.73, 1.0, 1.37, 2.05])
def test_tiles_meet_without_seams(image, scale):
    stamps = [Stamp(image, (x * 16, y * 16, 16, 16), (0.5, 0.5, 0.5, 0.5)) for x in range(10) for y in range(10)]
    surface = paint(*stamps, scale=scale, offset=(-0.5, -3.3))
    assert pygame.mask.from_threshold(surface, "white", (6, 6, 6, 255)).count() == 100 * 100


def test_tint_and_clear_colour():
    stamp = Stamp("squares.png", (0, 0, 100, 100), tint=(255, 128, 0, 128), clear="#ff0000")
    surface = paint(stamp, background="#0000c8")
    assert (at(surface, 25, 25), at(surface, 75, 75)) == ((0, 0, 200), near((128, 64, 100)))


def test_scaling_leaves_no_dark_fringe():
    image = pygame.Surface((4, 4), pygame.SRCALPHA)
    image.fill("white", (1, 1, 2, 2))
    surface = paint(Stamp("dot", (0, 0, 100, 100)), images={"dot": png(image)}, background="#ffffff")
    assert min(at(surface, x, 50)[0] for x in range(100)) > 250


def test_a_picture_far_larger_than_the_screen():
    surface = paint(Stamp("squares.svg", (-50_000, 0, 100_000, 100)), offset=(-2000, 0))
    assert at(surface, 50, 75) == near("white")


def test_a_torn_picture_is_shown_as_such():
    assert at(paint(Stamp("torn.png", (0, 0, 100, 100))), 50, 50) == near("#ff00ff")


@pytest.mark.parametrize(
    ("name", "spots"),
    [
        ("aeos-island", {(960, 505): "#cdbba8", (960, 259): "#b9604f", (860, 190): "#68b35b"}),
        ("twin-coves", {(960, 192): "#ecc9a0", (960, 512): "#4a9570"}),
    ],
)
def test_a_shipped_picture_fades_into_its_background(name, spots):
    scenery = read_map(MAPS / f"{name}.tmx")[1]
    surface = pygame.Surface((960, 544))
    paint_scenery(surface, scenery, 0.5, (0, 0))
    rim = [(x, y) for x in range(960) for y in (0, 543)] + [(x, y) for x in (0, 959) for y in range(544)]
    assert {at(surface, *point) for point in rim} == {tuple(pygame.Color(scenery.background))[:3]}
    assert [at(surface, x // 2, y // 2) for x, y in spots] == [near(colour) for colour in spots.values()]
