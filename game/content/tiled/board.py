"""A map's zones and links, from its objects."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

from game.content.problems import Problem
from game.content.tiled import limits
from game.content.tiled.areas import POINT_SIZE, Area
from game.content.tiled.document import Node
from game.content.tiled.mend import Parsed
from game.content.tiled.objects import shape_of
from game.content.tiled.properties import TEAMS, Properties
from game.content.tiled.tilesets import anchor_of, tileset_of
from game.modes.zone_map import Link, Point, Zone, ZoneMap


@dataclass(frozen=True, slots=True)
class Sketch:
    """What a preview draws beyond the board itself."""

    outlines: dict[str, tuple[Point, ...]] = field(default_factory=dict)  # by zone
    strays: list[tuple[Point, ...]] = field(default_factory=list)  # the lines that have faults
    spots: dict[Problem, Point] = field(default_factory=dict)  # where each object's fault lies


@dataclass(frozen=True, slots=True)
class _Object:
    node: Node
    read: Any  # pytmx.TiledObject
    sketch: Sketch

    @property
    def kind(self) -> str:
        return self.node.get("type", "").strip().lower()

    @property
    def name(self) -> str:
        return self.node.get("name", "").strip()

    @property
    def title(self) -> str:
        kind = self.kind if self.kind in ("zone", "link") else self.shape
        return f'{kind} "{self.name}"' if self.name else f"the {kind} with ID {self.node.get('id', '0')}"

    @property
    def shape(self) -> str:
        shape = shape_of(self.node)
        return "rectangle" if shape is None else shape.tag

    @property
    def points(self) -> tuple[Point, ...]:
        return tuple((round(x, 3), round(y, 3)) for x, y in self.read.apply_transformations())

    def fault(self, message: str, at: Point | None = None) -> None:
        self.node.fault(f"{self.title} {message}")
        corner = self.points[0] if self.shape in ("polygon", "polyline") else (self.read.x, self.read.y)
        self.sketch.spots[self.node.problems[-1]] = at or corner
        if self.shape == "polyline":
            self.sketch.strays.append(self.points)


@dataclass(frozen=True, slots=True)
class _Site:
    source: _Object
    area: Area
    zone: Zone
    left: float
    right: float


def read_board(parsed: Parsed, sketch: Sketch) -> ZoneMap:
    # Hidden objects count: hiding the zones is how an author looks at the picture.
    objects = [
        _Object(node, each, sketch)
        for layer, read in parsed.layers
        if layer.node.tag == "objectgroup"
        for node, each in zip(layer.node.children("object"), read, strict=True)
    ]
    for each in objects:
        if limit := {"zone": limits.ZONES, "link": limits.LINKS}.get(each.kind):
            each.node.spend(limit)
    sites = [_site(each, parsed) for each in objects if each.kind == "zone"]
    if not sites:
        parsed.root.fault("this map has no zones; in Tiled, draw shapes on an object layer and set their Class to zone")
        return ZoneMap({}, ())
    for each in objects:
        if each.kind not in ("zone", "link"):
            _check_not_meant_for_us(each, sites)
    named = _named(sites)
    links = [link for each in objects if each.kind == "link" and (link := _link(each, sites))]
    board = ZoneMap(
        {name: _sized(site, sites) for name, site in named.items()},
        tuple(link for link in links if all(end in named for end in link.ends)),
    )
    sketch.outlines.update({name: site.area.outline for name, site in named.items()})
    _check_teams(sites, parsed.root)
    _check_reach(board, named)
    return board


def _site(source: _Object, parsed: Parsed) -> _Site:
    if source.read.rotation % 360:
        source.fault("is rotated, which the game does not read; in Tiled, set its Rotation to 0")
    if source.shape in ("polyline", "text"):
        source.fault(f"is a {source.shape}; draw it as an ellipse, a rectangle, a polygon or a point")
    area = _area(source, parsed)
    properties = Properties(source.node, source.title)
    label = " ".join(properties.text("label").split()) or _plain_words(source.name)
    goal, start, limit = properties.team("goal"), properties.team("start"), properties.count("limit")
    if limit and properties.text("goal").lower() in ("", "none"):
        properties.fault("limit", "only a goal takes points, so set its goal to left or right, or remove the limit")
    return _Site(source, area, Zone(source.name, label, area.middle, area.size, goal, start, limit), *area.span)


def _plain_words(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def _area(source: _Object, parsed: Parsed) -> Area:
    read = source.read
    if source.shape in ("polygon", "polyline"):
        return Area.polygon(source.points)
    if source.shape == "point" or read.width <= 0 or read.height <= 0:
        return Area("point", (read.x, read.y), (POINT_SIZE, POINT_SIZE))
    tileset = tileset_of(parsed.tmx.tiledgidmap.get(read.gid, 0), parsed.tilesets)
    across, down = anchor_of(tileset.node) if tileset else (0.0, 0.0)
    centre = read.x + (0.5 - across) * read.width, read.y + (0.5 - down) * read.height
    return Area("ellipse" if source.shape == "ellipse" else "rectangle", centre, (read.width, read.height))


def _sized(site: _Site, sites: list[_Site]) -> Zone:
    """A point has no size of its own, so it takes one that leaves room for its neighbours."""
    if site.area.shape != "point":
        return site.zone
    gaps = [gap for other in sites if (gap := math.dist(site.area.centre, other.area.centre))]
    side = min([POINT_SIZE, *(0.6 * gap for gap in gaps)])
    return replace(site.zone, size=(side, side))


def _named(sites: list[_Site]) -> dict[str, _Site]:
    named: dict[str, _Site] = {}
    for site in sites:
        if not site.zone.id:
            site.source.fault("has no name; in Tiled, give it a Name, which is the zone's id")
        elif (first := named.setdefault(site.zone.id, site)) is not site:
            site.source.fault(f"has the name of the zone on line {first.source.node.line}; in Tiled, rename one")
    return named


def _sites_at(point: Point, sites: list[_Site]) -> list[_Site]:
    found = [site for site in sites if site.left <= point[0] <= site.right and site.area.holds(point)]
    found.sort(key=lambda site: math.dist(point, site.area.centre))
    # The reach of a point is our own guess, so an overlap with it is no fault of the author's.
    drawn = [site for site in found if site.area.shape != "point"]
    return drawn if found and found[0].area.shape != "point" else found[:1]


def _link(source: _Object, sites: list[_Site]) -> Link | None:
    painted = Properties(source.node, source.title).flag("painted")
    if source.shape != "polyline":
        source.fault("is not a polyline; in Tiled, draw it with Insert Polygon and right-click to leave it open")
        return None
    path = source.points
    ends = list(_ends(source, sites))
    if len(ends) < 2:
        return None
    if ends[0] is ends[1]:
        source.fault(f"has both ends in {ends[0].source.title}; in Tiled, drag one end into another zone")
    return None if ends[0].zone.id == ends[1].zone.id else Link((ends[0].zone.id, ends[1].zone.id), path, painted)


def _ends(source: _Object, sites: list[_Site]) -> Iterator[_Site]:
    for point in (source.points[0], source.points[-1]):
        found = _sites_at(point, sites)
        where = f"has an end at ({point[0]:g}, {point[1]:g})"
        if len(found) == 1:
            yield found[0]
        elif found:
            names = " and ".join(site.source.title for site in found)
            source.fault(f"{where}, where {names} overlap; in Tiled, drag it to where there is only one", point)
        else:
            nearest = min(sites, key=lambda site: math.dist(point, site.area.centre))
            remedy = f"in Tiled, drag that end into one (the nearest is {nearest.source.title})"
            source.fault(f"{where}, in no zone; {remedy}", point)


def _check_not_meant_for_us(source: _Object, sites: list[_Site]) -> None:
    """Other objects are the author's notes, but a forgotten class would quietly change the board."""
    if source.kind[:-1] in ("zone", "link") or sorted(source.kind) in (sorted("zone"), sorted("link")):
        source.fault(
            f'has the class "{source.kind}"; did you mean {get_close_matches(source.kind, ("zone", "link"), 1, 0)[0]}?'
        )
    elif not source.kind and any(Properties(source.node, "").text(key).lower() in TEAMS for key in ("goal", "start")):
        source.fault("has a zone's properties but no class; in Tiled, set its Class to zone")
    elif not source.kind and source.shape == "polyline":
        one, other = _sites_at(source.points[0], sites), _sites_at(source.points[-1], sites)
        if one and other and one[0] is not other[0]:
            source.fault(
                f"joins {one[0].source.title} and {other[0].source.title} but has no class; "
                "in Tiled, set its Class to link, or to note if it is not one"
            )


def _check_teams(sites: list[_Site], root: Node) -> None:
    for team in TEAMS:
        bases = [site.source for site in sites if site.zone.start == team]
        if not bases:
            root.fault(f"the {team} team has no base; in Tiled, set the start property of one zone to {team}")
        for extra in bases[1:]:
            extra.fault(f"is a second base for the {team} team, after {bases[0].title}; remove start from one")
        if not any(site.zone.goal == team for site in sites):
            root.fault(f"the {team} team has no goal; in Tiled, set the goal property of a zone to {team}")


def _check_reach(board: ZoneMap, named: dict[str, _Site]) -> None:
    # The largest part is taken as the board, so that one stray base does not put the blame on every other zone.
    parts: list[list[str]] = []
    seen: set[str] = set()
    for origin in (name for name in named if name not in seen):
        parts.append([origin])
        seen.add(origin)
        for zone in parts[-1]:
            parts[-1] += [other for other in board.neighbours[zone] if other not in seen]
            seen.update(board.neighbours[zone])
    parts.sort(key=len, reverse=True)
    for site in (named[name] for part in parts[1:] for name in part):
        site.source.fault(f'cannot be reached from zone "{parts[0][0]}"; in Tiled, draw a link to it', site.zone.centre)
