import json
import math
from itertools import combinations

import pytest

from game.content.paths import MAPS
from game.content.tiled import read_map


@pytest.fixture(scope="module")
def boards():
    return {path.stem: read_map(path)[0] for path in MAPS.glob("*.tmx")}


def mirrored(name):
    return name and (name.replace("left", "right") if "left" in name else name.replace("right", "left"))


def test_aeos_island_is_the_homebrews_board(boards):
    board = boards["aeos-island"]
    track, paths = [], [("left-gate", "center")]
    for half in ("top", "bottom"):
        inner, outer, grove = (f"left-{half}-{place}" for place in ("inner", "outer", "grove"))
        track += [("left-base", inner), (inner, outer), (outer, mirrored(outer))]
        paths += [(grove, inner), (grove, outer), (grove, "left-gate")]
        paths += [(outer, f"{half}-nest"), (outer, f"{half}-plaza"), (f"{half}-plaza", "center")]
    assert (len(board.zones), len(board.links)) == (21, 34)
    for painted, pairs in ((True, track), (False, paths)):
        wanted = {frozenset(map(side, pair)) for pair in pairs for side in (str, mirrored)}
        assert {frozenset(link.ends) for link in board.links if link.painted == painted} == wanted
    assert {zone.id for zone in board.zones.values() if zone.goal == "left"} == {one for one, _ in track}


def test_twin_coves(boards):
    board = boards["twin-coves"]
    assert (len(board.zones), len(board.links)) == (11, 14)
    assert board.routes["left-base"]["right-cape"] == ("left-cape", "beacon", "right-cape")
    assert [zone.id for zone in board.zones.values() if zone.goal == "left"] == ["left-base", "left-cape", "left-beach"]


@pytest.mark.parametrize("name", ["aeos-island", "twin-coves"])
def test_a_shipped_map_is_fair_and_roomy(boards, name):
    board = boards[name]
    assert board.bases == {"left": "left-base", "right": "right-base"}
    for zone in board.zones.values():
        twin = board.zones[mirrored(zone.id)]
        assert (twin.centre, twin.goal) == ((1920 - zone.centre[0], zone.centre[1]), mirrored(zone.goal))
        assert set(board.neighbours[twin.id]) == set(map(mirrored, board.neighbours[zone.id]))
    assert min(math.dist(one.centre, other.centre) for one, other in combinations(board.zones.values(), 2)) >= 125
    assert len({zone.label for zone in board.zones.values()}) == len(board.zones)


def test_the_tiled_project_defines_the_classes():
    types = json.loads((MAPS / "royale.tiled-project").read_text())["propertyTypes"]
    classes = {each["name"]: [member["name"] for member in each["members"]] for each in types if "members" in each}
    assert classes == {"zone": ["goal", "label", "limit", "start"], "link": ["painted"]}
