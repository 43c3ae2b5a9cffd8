"""Wilds for a map: the same for both teams, and worth more towards the middle."""

from itertools import cycle

from game.modes.zone_map import ZoneMap
from game.play.drafting.edits import open_ground
from game.play.generating.ladders import Recruited
from game.rules.sheet import Species

# The badge levels near the bases, between, and in the middle.
_BADGES = {"easy": (1, 1, 2), "fair": (1, 2, 3), "hard": (2, 3, 4)}


def rings(zone_map: ZoneMap) -> list[list[str]]:
    """Zones that mirror one another, from those nearest to a base to those most hotly contested."""
    found: dict[tuple[int, ...], list[str]] = {}
    for zone in open_ground(zone_map):
        steps = sorted(len(zone_map.routes[base].get(zone, ())) for base in zone_map.bases.values())
        found.setdefault((steps[0] - steps[-1], -steps[0]), []).append(zone)
    return [found[key] for key in sorted(found)]


def wilds(kinds: list[Species], zone_map: ZoneMap, difficulty: str) -> dict[str, Recruited]:
    """One for each zone, those in the middle last."""
    names, groups, badges = cycle(kind.name for kind in kinds), rings(zone_map), _BADGES[difficulty]
    placed: dict[str, Recruited] = {}
    for number, zones in enumerate(groups):
        wild = Recruited(next(names), badges[round(2 * number / max(1, len(groups) - 1))])
        placed |= dict.fromkeys(zones, wild)
    return placed
