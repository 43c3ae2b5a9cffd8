"""A Unite board as the rules know it: zones, and the links between them."""

from dataclasses import dataclass
from functools import cached_property

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Zone:
    id: str
    label: str
    centre: Point
    size: Point
    goal: str | None = None  # the team that owns the goal; the other team scores here
    start: str | None = None
    limit: int | None = None


@dataclass(frozen=True, slots=True)
class Link:
    ends: tuple[str, str]
    path: tuple[Point, ...]  # from the first end to the second
    painted: bool = False  # the map's picture already shows it


@dataclass(frozen=True)
class ZoneMap:
    zones: dict[str, Zone]
    links: tuple[Link, ...]

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, dict[str, None]] = {zone: {} for zone in self.zones}
        for one, other in (link.ends for link in self.links):
            found[one][other] = found[other][one] = None
        return {zone: tuple(others) for zone, others in found.items()}

    @cached_property
    def routes(self) -> dict[str, dict[str, tuple[str, ...]]]:
        """For each zone, a shortest walk to every zone that it can reach, as the zones entered; nearest first."""
        return {zone: self._routes_from(zone) for zone in self.zones}

    @cached_property
    def _rings(self) -> dict[tuple[str, int], tuple[str, ...]]:
        return {}

    def within(self, origin: str, steps: int) -> tuple[str, ...]:
        """The other zones that are this many steps away at most, nearest first."""
        ring = self._rings.get((origin, steps))
        if ring is None:
            near = [zone for zone, path in self.routes[origin].items() if 0 < len(path) <= steps]
            ring = self._rings[origin, steps] = tuple(near)
        return ring

    @cached_property
    def bases(self) -> dict[str, str]:
        return {zone.start: zone.id for zone in self.zones.values() if zone.start}

    def _routes_from(self, origin: str) -> dict[str, tuple[str, ...]]:
        routes: dict[str, tuple[str, ...]] = {origin: ()}
        frontier = [origin]
        for zone in frontier:
            for neighbour in self.neighbours[zone]:
                if neighbour not in routes:
                    routes[neighbour] = (*routes[zone], neighbour)
                    frontier.append(neighbour)
        return routes
