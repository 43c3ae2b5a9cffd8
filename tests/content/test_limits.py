"""Past each limit in docs/limits.md comes a clear refusal, within a cap on memory and processor time."""

import base64
import json
import os
import re
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from tests.support.large_files import link, png, star, zone_map

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to these caps")

MEGABYTES, SECONDS = 700, 30
CAPPED = f"""
import contextlib, io, json, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({MEGABYTES} << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS},) * 2)
from game.cli import main
for name in sys.argv[1:]:
    with contextlib.redirect_stderr(io.StringIO()) as errors:
        status = main(["check", name])
    print(json.dumps([status, errors.getvalue()]), flush=True)
"""
BOMB = "sheets: [&a0 [x, x, x, x]" + "".join(f", &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]" for n in range(25)) + "]"
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
WAVE = "{round: 2, lane: 1, enemies: [%s]}"
TEAMS = "mode: unite\nteams: {left: {team: [%s]}, right: {team: Eevee}}"


def many(text, count):
    return ", ".join([text] * count)


def picture(name, more=""):
    return f'<imagelayer {more}><image source="{name}"/></imagelayer>'


def objects(text):
    return f"<objectgroup>{text}</objectgroup>"


def layer(side, data):
    packed = base64.b64encode(data).decode()
    return f'<layer width="{side}" height="{side}"><data encoding="base64" compression="zlib">{packed}</data></layer>'


def zeros(megabytes):
    """Compressed, without ever holding them all."""
    packer = zlib.compressobj()
    first, again = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + again * (megabytes - 1)


# Each file's text, or its size for one that is all zeros, and what the refusal must say.
CASES = {
    "huge.yaml": (2_000_000_000, "over 2 MB"),
    "deep.yaml": ("title: " + "[" * 100_000, "nested over 30"),
    "aliases.yaml": (BOMB, "multiply without end"),
    "values.yaml": ("title: [" + "a," * 600_000 + "]", "over 500000 values"),
    "includes.yaml": (star(more=f"include: [{', '.join(f'part{n}.yaml' for n in range(101))}]"), "over 100 files"),
    "crowd.yaml": (star(more=f"waves: [{many(WAVE % many('Zubat', 900), 6)}]"), "5000"),
    "queue.yaml": (star(1001, 1), "1000 at most"),
    "lanes.yaml": (star(9, 9), "8 at most"),
    "bosses.yaml": (star(more=f"boss: [{many('Onix', 9)}]"), "8 at most"),
    "description.yaml": (star(more="description: " + "x" * 501), "500 at most"),
    "team.yaml": (TEAMS % many("Eevee", 9), "8 at most"),
    "trainers.yaml": (star().replace("{team: [Pikachu, Eevee]}", many("{team: Eevee}", 21)), "20 at most"),
    "waves.yaml": (star(more=f"waves: [{many(WAVE % 'Zubat', 1001)}]"), "1000 at most"),
    "moves.yaml": (star(more=f"boss: {{species: Onix, moves: [{many('Tackle', 21)}]}}"), "20 at most"),
    "name.yaml": (star(more="title: " + "x" * 101), "100 at most"),
    "sheets.yaml": (
        star(more="boss: {sheet: s0}\nsheets:\n" + "".join(f"  s{n}: {{sheet: s{n + 1}}}\n" for n in range(30))),
        "over 20 sheets",
    ),
    "sprite-bytes.yaml": (star(more="boss: {species: Onix, sprite: huge.yaml}"), "over 10 MB"),
    "sprite-pixels.yaml": (star(more="boss: {species: Onix, sprite: vast.png}"), "more pixels than 4096"),
    "sprites.yaml": (
        star(more=f"waves: [{WAVE % ', '.join(f'{{species: Onix, sprite: {n}.png}}' for n in range(11))}]"),
        "over 100 MB",
    ),
    "long-includes.yaml": (star(more="include: [long0.yaml, long1.yaml]"), "2 MB are included"),
    "huge.json": (2_000_000_000, "over 5 MB"),
    "deep.json": ("[" * 1_000_000, "nested too deep"),
    "huge.tmx": (2_000_000_000, "over 10 MB"),
    "deep.tmx": (zone_map(more="<group>" * 100_000), "nested over 60"),
    "entities.tmx": (f'<!DOCTYPE map [<!ENTITY e0 "x">{ENTITIES}]><map a="&e12;"/>', "XML entity"),
    "elements.tmx": (zone_map(more="<a/>" * 200_000), "200,000 XML elements"),
    "templates.tmx": (zone_map(more=objects('<object template="long.tx"/>' * 10_000)), "20,000,000 bytes of text"),
    "zones.tmx": (zone_map(251), "250 zones"),
    "links.tmx": (zone_map(more=objects(link((0, 0), (100, 0)) * 1000)), "1,000 links"),
    "points.tmx": (zone_map(more=objects(link(*[(0, 0)] * 50_000))), "50,000 points"),
    "objects.tmx": (zone_map(more=objects("<object/>" * 20_000)), "20,000 objects"),
    "layers.tmx": (zone_map(more="<imagelayer/>" * 500), "500 layers"),
    "tilesets.tmx": (zone_map(more="<tileset/>" * 201), "200 tilesets"),
    "cells.tmx": (zone_map(more=layer(16_384, zeros(1024))), "500,000 cells"),
    "inflating.tmx": (zone_map(more=layer(2, zeros(1024))), "damaged"),
    "repeats.tmx": (zone_map(more=picture("dot.png", 'repeatx="1" repeaty="1"') * 9, cells=(4, 4)), "100,000 repeats"),
    "picture-bytes.tmx": (zone_map(more=picture("huge.tmx")), "over 50 MB"),
    "pictures.tmx": (zone_map(more="".join(picture(f"{n}.png") for n in range(11))), "100,000,000 bytes of pictures"),
    "picture-pixels.tmx": (zone_map(more=picture("vast.png")), "64,000,000 pixels"),
}


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    for name, (content, _) in CASES.items():
        with (folder / name).open("wb") as file:
            file.truncate(content) if isinstance(content, int) else file.write(content.encode())
    for number in range(101):
        (folder / f"part{number}.yaml").write_text("sheets: {}")
    for number in range(11):
        with (folder / f"{number}.png").open("wb") as file:
            file.write(png(1, 1 + number))
            file.truncate(9_500_000)
    for number in range(2):
        (folder / f"long{number}.yaml").write_text("sheets: {}\n#" + "x" * 1_100_000)
    (folder / "long.tx").write_text(f"<template><!--{'x' * 1_000_000}--><object/></template>")
    (folder / "vast.png").write_bytes(png(30_000, 30_000, rows=1))
    (folder / "dot.png").write_bytes(png(1, 1))
    command = [sys.executable, "-c", CAPPED, *(str(folder / name) for name in CASES)]
    environment = os.environ | {"ROYALE_HOME": str(folder)}
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2], env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    return dict(zip(CASES, map(json.loads, done.stdout.splitlines()), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_past_a_limit(refusals, name):
    status, errors = refusals[name]
    assert status == 1
    assert re.fullmatch(rf".+:\d+: .*{CASES[name][1]}.*\n", errors)
    assert "; " in errors
