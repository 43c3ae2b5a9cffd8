import base64
import gzip
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from game.content.problems import FileError
from game.content.scenery import Scenery, Stamp
from game.content.tiled import read_map
from game.modes.zone_map import Link, Zone

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}"/>'
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
SHEET = '<tileset firstgid="1" tilewidth="100" tileheight="100"><image source="sheet.svg"/></tileset>'
FLIP_X, FLIP_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29


def properties(**values):
    return "<properties>" + "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items()) + "</properties>"


def zone(name, x, y=0, inside="", **values):
    head = f'<object id="7" name="{name}" type="zone" x="{x}" y="{y}" width="40" height="40">'
    return f"{head}{properties(**values)}{inside}</object>"


def link(points, inside=""):
    return f'<object id="9" type="link" x="0" y="0">{inside}<polyline points="{points}"/></object>'


def objects(*items, attributes=""):
    return f"<objectgroup {attributes}>{''.join(items)}</objectgroup>"


def tiles(data, form='encoding="csv"'):
    return f'<layer name="Ground" width="3" height="2"><data {form}>{data}</data></layer>'


def picture(source, attributes=""):
    return f'<imagelayer {attributes}><image source="{source}"/></imagelayer>'


# What a test adds starts on line 7.
MAP = f"""<map orientation="orthogonal" width="3" height="2" tilewidth="100" tileheight="100" infinite="0">
<objectgroup>
{zone("west-camp", 0, goal="left", start="left")}
{zone("east", 200, goal="right", start="right", limit="5", label="Café &amp; bar")}
{link("20,20 120,5 220,20")}
</objectgroup>
MORE
</map>"""


@pytest.fixture
def read(tmp_path):
    (tmp_path / "sheet.svg").write_text(SVG.format(200, 100))
    (tmp_path / "dot.png").write_bytes(PNG)

    def run(*more, swap=("", "")):
        (tmp_path / "map.tmx").write_text(MAP.replace("MORE", "\n".join(more)).replace(*swap), encoding="utf-8")
        return read_map(tmp_path / "map.tmx")

    return run


@pytest.fixture
def faults(read):
    def run(*more, **options):
        with pytest.raises(FileError) as caught:
            read(*more, **options)
        return [(problem.line, problem.message) for problem in caught.value.problems]

    return run


def test_zones_and_links(read):
    board, scenery = read()
    assert board.zones == {
        "west-camp": Zone("west-camp", "West camp", (20, 20), (40, 40), "left", "left"),
        "east": Zone("east", "Café & bar", (220, 20), (40, 40), "right", "right", 5),
    }
    assert board.links == (Link(("west-camp", "east"), ((20, 20), (120, 5), (220, 20))),)
    assert scenery == Scenery((300, 200), None, (), {})


@pytest.mark.parametrize(
    ("shape", "centre", "size", "inside", "outside"),
    [
        ("", (120, 120), (40, 40), "140,140", "142,120"),
        ("<ellipse/>", (120, 120), (40, 40), "139,120", "138,138"),
        ('<polygon points="0,0 60,0 0,-30"/>', (130, 85), (60, 30), "130,100", "150,75"),
        ("<point/>", (100, 100), (67.9, 67.9), "80,90", "140,140"),
    ],
)
def test_each_shape_covers_its_own_ground(read, faults, shape, centre, size, inside, outside):
    found = read(objects(zone("x", 100, 100, shape), link(f"20,20 {inside}")))[0].zones["x"]
    assert (found.centre, found.size) == (centre, pytest.approx(size, abs=0.1))
    assert "in no zone" in faults(objects(zone("x", 100, 100, shape), link(f"20,20 {outside}")))[0][1]


def test_a_link_between_close_points_takes_the_nearer(read):
    points = zone("a", 100, 100, "<point/>"), zone("b", 120, 100, "<point/>")
    assert read(objects(*points, link("20,20 101,100"), link("101,100 119,100")))[0].links[2].ends == ("a", "b")


@pytest.mark.parametrize("swap", [("type=", "class="), ('"zone"', '"Zone"'), ('"left"', '" Left"'), ("\n", "\r\n")])
def test_spellings_of_the_same_board(read, swap):
    assert read(swap=swap) == read()


def test_unrelated_properties_and_notes_are_ignored(read):
    odd = properties(type="x", height="tall", gold="5") + (
        '<properties><property name="loot" type="class" propertytype="Chest">'
        f"{properties(goal='up')}</property></properties>"
    )
    notes = objects('<object x="1" y="1"><text>To do</text></object>', link("20,20 220,20").replace("link", "note"))
    assert read(odd, notes, swap=("</object>", f"{odd}</object>")) == read()


def test_groups_hand_down_offset_visibility_and_opacity(read):
    inner = picture("dot.png", 'offsetx="1" opacity="0.5"') + objects(zone("x", 0), attributes='visible="0"')
    board, scenery = read(
        f'<group offsetx="100" opacity="0.8"><group offsety="50.5" tintcolor="#ff8000">{inner}</group></group>',
        f'<group visible="0">{picture("sheet.svg")}</group>',
        objects(link("20,20 120,70", properties(painted="true"))),
    )
    assert board.zones["x"].centre == (120, 70.5)
    assert [each.painted for each in board.links] == [False, True]
    assert [(stamp.box, stamp.tint) for stamp in scenery.stamps] == [((101, 50.5, 1, 1), (255, 128, 0, 102))]
    assert list(scenery.images.values()) == [PNG]


def test_a_rotated_link_ends_where_it_is_shown(read):
    turned = '<object type="link" x="20" y="20" rotation="90"><polyline points="0,0 100,0"/></object>'
    assert read(objects(zone("x", 0, 100), turned))[0].links[1] == Link(("west-camp", "x"), ((20, 20), (20, 120)))


def test_templates_and_their_overrides(read, tmp_path):
    model = zone("model", 0, inside="<ellipse/>", goal="left", limit="3").replace("type=", "class=")
    (tmp_path / "goal.tx").write_text(f"<template>{model}</template>")
    used = f'<object template="goal.tx" name="x" x="100" y="100" width="60">{properties(limit="8")}</object>'
    assert read(objects(used, link("20,20 130,120")))[0].zones["x"] == Zone(
        "x", "X", (130, 120), (60, 40), "left", None, 8
    )


def test_a_template_tile_from_an_external_tileset(read, tmp_path):
    (tmp_path / "sets").mkdir()
    shapes = objects(zone("collision", 0))
    (tmp_path / "sets/props.tsx").write_text(
        f'<tileset objectalignment="center"><tile id="4" type="zone">{properties(label="Rock")}'
        f'<image source="../dot.png"/>{shapes}</tile></tileset>'
    )
    (tmp_path / "sets/rock.tx").write_text(
        '<template><tileset firstgid="1" source="props.tsx"/><object gid="5" width="20" height="10"/></template>'
    )
    placed = objects('<object template="sets/rock.tx" name="x" x="100" y="90"/>', link("20,20 100,90"))
    for listed in ('<tileset firstgid="3" source="sets/props.tsx"/>', ""):
        board, scenery = read(SHEET, listed, placed)
        assert list(board.zones) == ["west-camp", "east", "x"]
        assert board.zones["x"] == Zone("x", "Rock", (100, 90), (20, 10))
        assert [(scenery.images[stamp.image], stamp.box) for stamp in scenery.stamps] == [(PNG, (90, 85, 20, 10))]


@pytest.mark.parametrize("compression", ["csv", "", "zlib", "gzip"])
def test_tile_layer_formats_and_flips(read, compression):
    gids = [0, 2, 0, 1 | FLIP_X, 0, 2 | FLIP_Y | TRANSPOSE]
    packed = {"zlib": zlib.compress, "gzip": gzip.compress}.get(compression, bytes)(struct.pack("<6L", *gids))
    layer = tiles(base64.b64encode(packed).decode(), f'encoding="base64" compression="{compression}"')
    assert read(SHEET, tiles(",".join(map(str, gids))) if compression == "csv" else layer)[1].stamps == (
        Stamp("0-sheet.svg", (100, 0, 100, 100), (0.5, 0, 0.5, 1)),
        Stamp("0-sheet.svg", (0, 100, 100, 100), (0, 0, 0.5, 1), flip_x=True),
        Stamp("0-sheet.svg", (200, 100, 100, 100), (0.5, 0, 0.5, 1), transposed=True, flip_y=True),
    )


def test_the_layer_format_with_an_element_for_each_cell(read):
    assert read(SHEET, tiles('<tile gid="2"/>' + "<tile/>" * 5, "")) == read(SHEET, tiles("2,0,0,0,0,0"))


def test_tokens_stand_inside_a_zone_shaped_like_an_l(read):
    shape = '<polygon points="0,0 20,0 20,80 100,80 100,100 0,100"/>'
    assert read(objects(zone("x", 100, 100, shape), link("20,20 110,110")))[0].zones["x"].centre == (110, 150)


def test_layers_keep_the_order_of_the_file(read):
    stamps = read(SHEET, picture("dot.png"), objects('<object gid="1" x="5" y="100"/>'), tiles("0,1,0,0,0,0"))[1].stamps
    assert [stamp.box for stamp in stamps] == [(0, 0, 1, 1), (5, 0, 100, 100), (100, 0, 100, 100)]


@pytest.mark.parametrize(("order", "lefts"), [("", [2, 1]), ('draworder="index"', [1, 2])])
def test_tile_objects_are_drawn_top_down_unless_told(read, order, lefts):
    items = '<object gid="1" x="1" y="90"/><object gid="1" x="2" y="50"/><object gid="1" visible="0"/>'
    assert [stamp.box[0] for stamp in read(SHEET, objects(items, attributes=order))[1].stamps] == lefts


def test_a_tile_object_turns_about_its_corner(read):
    (stamp,) = read(SHEET, objects('<object gid="1" x="100" y="100" width="40" height="20" rotation="90"/>'))[1].stamps
    assert (stamp.box, stamp.turn) == (pytest.approx((90, 110, 40, 20)), 90)


def test_a_repeated_picture_covers_the_map(read):
    stamps = read(picture("sheet.svg", 'offsetx="50" repeatx="1"'), "<imagelayer/>")[1].stamps
    assert [stamp.box[:2] for stamp in stamps] == [(-150, 0), (50, 0), (250, 0)]


def test_scenery_survives_a_save(read):
    scenery = read(picture("dot.png"), swap=("<map ", '<map backgroundcolor="#80102030" '))[1]
    assert scenery.background == "#102030"
    adapter = TypeAdapter(tuple[Scenery])
    assert adapter.validate_json(adapter.dump_json((scenery,))) == (scenery,)


@pytest.mark.parametrize(
    ("swap", "line", "words"),
    [
        (('infinite="0"', 'infinite="1"'), 1, "untick Map > Map Properties > Infinite"),
        (("orthogonal", "isometric"), 1, "Orientation to Orthogonal"),
        (('name="east"', 'name="east" rotation="10"'), 4, 'zone "east" is rotated'),
        (('name="east"', 'name=""'), 4, "the zone with ID 7 has no name"),
        (('name="east"', 'name="west-camp"'), 4, "has the name of the zone on line 3"),
        (('"start" value="right"', '"start" value="none"'), 1, "the right team has no base"),
        (('"goal" value="left"', '"goal" value="right"'), 1, "the left team has no goal"),
        (('value="5"', 'value="2.5"'), 4, 'zone "east" has limit "2.5"'),
        (('value="5"', 'value="0"'), 4, "whole number of 1 or more"),
        (('"limit"', '"limt"'), 4, "did you mean limit?"),
        (('"zone"', '"area"'), 1, "this map has no zones"),
        (('y="0"><polyline', 'y="1,5"><polyline'), 5, 'y="1,5" is not a usable number'),
        (("</objectgroup>", "</object>"), 6, "not well-formed XML (mismatched tag)"),
        (("<map ", '{"a": <map '), 1, "saved as JSON"),
        (("map", "tileset"), 1, "not a Tiled map"),
    ],
)
def test_a_spoiled_map_has_one_fault(faults, swap, line, words):
    ((found_line, message),) = faults(swap=swap)
    assert found_line == line
    assert words in message


@pytest.mark.parametrize(
    ("added", "words"),
    [
        (objects(zone("x", 100, 100)), 'zone "x" cannot be reached from zone "west-camp"'),
        (
            objects(link("20,20 190,60")),
            'at (190, 60), in no zone; in Tiled, drag that end into one (the nearest is zone "e',
        ),
        (objects(link("20,20 30,30")), 'both ends in zone "west-camp"'),
        (objects(link("20,20 220,20").replace("polyline", "polygon")), "is not a polyline"),
        (objects(link("20,20 220,20").replace('type="link"', "")), "set its Class to link"),
        (objects(link("20,20 220,20").replace("link", "links")), "did you mean link?"),
        (objects(link("20,20 220,20", properties(painted="maybe"))), 'has painted "maybe"'),
        (objects(zone("x", 100, 100, goal="left").replace('type="zone"', "")), "set its Class to zone"),
        (
            objects(zone("x", 100, 100, start="left"), link("20,20 120,120")),
            'second base for the left team, after zone "w',
        ),
        (objects(zone("x", 100, 100, goal="blue"), link("20,20 120,120")), 'zone "x" has goal "blue"'),
        (objects(zone("x", 100, 100, limit="3"), link("20,20 120,120")), "only a goal takes points"),
        (objects(zone("x", 30), link("220,20 60,20"), link("220,20 35,20")), "overlap"),
        (objects('<object template="gone.tx"/>'), 'cannot read the template "gone.tx"'),
        (picture("gone.png"), 'cannot read the picture "gone.png" of layer ""'),
        (picture("map.tmx"), "save it as PNG, JPEG or SVG"),
        (picture("dot.png", 'repeatx="1" repeaty="1"'), "too small to repeat"),
        (picture("dot.png", 'mode="multiply"'), "set its Mode to Normal"),
        ('<tileset firstgid="1" source="gone.tsx"/>' + tiles("1,1,1,1,1,1"), 'cannot read the tileset "gone.tsx"'),
        (SHEET + tiles("1,3,3,0,0,0"), 'layer "Ground" uses tile 3, which is in no tileset'),
        (SHEET + tiles("1,1"), "it should list 6"),
        (tiles("AAAA", 'encoding="base64" compression="zlib"'), "damaged"),
        (tiles("AAAA", 'encoding="base64" compression="zstd"'), "Tile Layer Format to CSV"),
        (tiles("<tile/>", ""), "it should list 6"),
    ],
)
def test_a_bad_addition_has_one_fault(faults, added, words):
    ((line, message),) = faults(added)
    assert line == 7
    assert words in message


def test_every_fault_is_reported_at_once(faults):
    assert [line for line, _ in faults(picture("gone.png"), objects(zone("x", 99, 99)), swap=('"5"', '"x"'))] == [
        4,
        7,
        8,
    ]


def test_a_fault_in_a_tileset_names_that_file(read, tmp_path):
    (tmp_path / "set.tsx").write_text('<tileset tilewidth="1" tileheight="1">\n<image source="gone.png"/></tileset>')
    with pytest.raises(FileError, match=r"set\.tsx:2: cannot read the picture"):
        read('<tileset firstgid="1" source="set.tsx"/>')


def test_a_missing_map(tmp_path):
    with pytest.raises(FileError, match=r"gone\.tmx:1: cannot read this map"):
        read_map(tmp_path / "gone.tmx")


def test_reading_a_map_is_silent_and_leaves_pygame_out():
    code = (
        "import sys; from game.content import paths, tiled; tiled.read_map(paths.MAPS / 'twin-coves.tmx');"
        "print('pygame' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert (done.stdout, done.stderr) == ("False\n", "")


def test_a_map_that_tiled_itself_wrote():
    board, scenery = read_map(Path(__file__).parent / "samples/river/river.tmx")
    assert {zone.id: (zone.centre, zone.goal, zone.start) for zone in board.zones.values()} == {
        "west-camp": ((205.5, 465), "left", "left"),
        "east-camp": ((1305.5, 465), "right", "right"),
        "ford": ((760.5, 470), None, None),
        "north-wood": ((535.5, 215), None, None),
        "well": ((950.5, 760), None, None),
        "mill": ((1045.5, 195), "right", None),
    }
    assert board.neighbours["ford"] == ("west-camp", "east-camp", "well")
    assert scenery.stamps[0].box == (0, 0, 1500, 950)
