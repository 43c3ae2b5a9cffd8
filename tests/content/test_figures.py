import io
import itertools
import os
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
import yaml

from game.content.figure_paint import pin, recolour
from game.content.figures import Figure, figure_for
from game.content.paths import ASSETS

FOLDER = ASSETS / "figures"
BODIES, CAST, KIN, TYPES = (
    yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader) for name in ("bodies", "cast", "kin", "types")
)
TOKEN = 58


def drawing(name: str, folder: str = "bodies") -> str:
    return (FOLDER / folder / f"{name}.svg").read_text(encoding="utf-8")


def render(svg: bytes | str, size: int = 256) -> pygame.Surface:
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode() if isinstance(svg, str) else svg), (size, size))


def token(figure: Figure) -> pygame.Surface:
    x, y, radius = figure.face
    size = round(TOKEN / 2 / radius)
    crop = pygame.Surface((TOKEN, TOKEN))
    crop.fill("#211d45")
    crop.blit(render(figure.svg, size), (TOKEN / 2 - x * size, TOKEN / 2 - y * size))
    return crop


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")


def body_of(figure: Figure) -> str:
    shapes = re.findall(r' d="([^"]+)"', figure.svg.decode())
    (name,) = (name for name in BODIES if (own := re.findall(r' d="([^"]+)"', drawing(name))) == shapes[: len(own)])
    return name


def test_the_tables_and_the_drawings_agree():
    assert {path.stem for path in (FOLDER / "bodies").iterdir()} == set(BODIES)
    assert {path.stem for path in (FOLDER / "ornaments").iterdir()} == {kind.lower() for kind in TYPES}
    assert len(TYPES) == 18
    used = {row["figure"] for row in CAST.values()} | set(KIN) | {f for row in TYPES.values() for f in row["figures"]}
    assert used == set(BODIES)
    species = [*CAST, *itertools.chain(*KIN.values())]
    assert len(species) == len(set(species))


@pytest.mark.parametrize("name", BODIES)
def test_a_body_stands_on_the_bottom_edge_with_its_face_in_the_crop(name):
    picture = render(drawing(name))
    assert picture.get_bounding_rect().bottom >= 236
    x, y, radius = BODIES[name]["face"]
    assert picture.get_rect().contains((x - radius, y - radius, 2 * radius, 2 * radius))
    assert picture.get_at((x, y)).a == 255
    x, y, size = BODIES[name]["anchor"]
    assert picture.get_rect().contains((x - size / 2, y - size / 2, size, size))


@pytest.mark.parametrize("name", BODIES)
@pytest.mark.parametrize("part", ["coat", "trim"])
def test_recolouring_replaces_every_listed_shade(name, part):
    svg, family = drawing(name), BODIES[name][part]
    painted = recolour(svg, [(family, "#12ab34")])
    assert all(colour in svg and colour not in painted for colour in family)
    assert pygame.mask.from_threshold(render(painted), "#12ab34", (2, 2, 2)).count() > 30


def test_drawings_use_only_what_the_renderer_draws():
    for path in FOLDER.glob("*/*.svg"):
        svg = path.read_text(encoding="utf-8")
        assert set(re.findall(r"<(\w+)", svg)) <= {"svg", "defs", "radialGradient", "stop", "g", "path"}, path.name
        assert all(len(colour) == 6 for colour in re.findall(r'="#(\w+)"', svg)), path.name
        assert set(re.findall(r"url\(#(\w+)\)", svg)) <= set(re.findall(r'id="(\w+)"', svg)), path.name


def test_shades_follow_the_new_colour_and_swaps_do_not_chain():
    svg = '<path fill="#ff0000" stroke="#800000"/><path fill="#0000ff" stroke="#14112b"/>'
    painted = recolour(svg, [(["#ff0000", "#800000"], "#0000ff"), (["#0000ff"], "#00ff00")])
    assert painted == '<path fill="#0000ff" stroke="#000080"/><path fill="#00ff00" stroke="#14112b"/>'


@pytest.mark.parametrize("kind", TYPES)
def test_an_ornament_lands_on_its_anchor(kind):
    blank = '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"></svg>'
    drawn = render(pin(blank, drawing(kind.lower(), "ornaments"), 200, 60, 40)).get_bounding_rect()
    assert pygame.Rect(179, 39, 42, 42).contains(drawn)
    assert drawn.height > 24


def test_the_ornament_is_the_first_types_unless_the_cast_names_one():
    def wears(species, types, kind):
        return drawing(kind, "ornaments").splitlines()[2].encode() in figure_for(species, types).svg

    assert wears("Zubat", ("Poison", "Flying"), "poison")
    assert wears("Houndour", ("Dark", "Fire"), "fire")
    assert not wears("Houndour", ("Dark", "Fire"), "dark")


def test_no_two_cast_species_share_a_token():
    # Shrunk to 8 px, so that only what shows from across a room counts.
    blurs = {name: pixels(pygame.transform.smoothscale(token(figure_for(name, ())), (8, 8))) for name in CAST}
    for (one, first), (other, second) in itertools.combinations(blurs.items(), 2):
        difference = sum(abs(a - b) for a, b in zip(first, second, strict=True)) / len(first)
        assert difference > 15, (one, other)


def test_kin_and_forms_keep_the_body_and_change_colour():
    assert body_of(figure_for("Crobat", ("Poison", "Flying"))) == CAST["Zubat"]["figure"]
    form, plain = figure_for("Meowth (Alolan Form)", ("Dark",)), figure_for("Meowth", ("Normal",))
    assert body_of(form) == body_of(plain)
    assert pixels(token(form)) != pixels(token(plain))


def test_case_and_punctuation_do_not_matter():
    assert figure_for(" mr mime", ("Psychic",)) == figure_for("Mr. Mime", ("Psychic",))


@pytest.mark.parametrize("kind", TYPES)
def test_unknown_species_get_varied_figures_of_their_type(kind):
    figures = [figure_for(f"Homebrew {number}", (kind,)) for number in range(8)]
    assert {body_of(figure) for figure in figures} <= set(TYPES[kind]["figures"])
    assert len(set(figures)) > 3


@pytest.mark.parametrize(("species", "types"), [("", ()), ("ニャース", ("Cosmic",)), ('../<"x">', ("", "Fire"))])
def test_odd_names_and_types_still_get_a_picture(species, types):
    assert render(figure_for(species, types).svg).get_bounding_rect().height > 200


def test_an_unknown_species_looks_the_same_in_every_process():
    code = "import sys, game.content.figures as f; sys.stdout.buffer.write(f.figure_for('Homebrew', ('Bug',)).svg)"
    for seed in ("1", "2"):
        run = subprocess.run(
            [sys.executable, "-c", code],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        )
        assert run.stdout == figure_for("Homebrew", ("Bug",)).svg
