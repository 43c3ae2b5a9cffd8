"""Wilds for a map: the same for both teams, and worth more towards the middle."""

from itertools import cycle, zip_longest
from typing import NamedTuple

from game.modes.unite.state import TEAMS
from game.modes.zone_map import ZoneMap
from game.play.drafting.edits import open_ground
from game.rules.sheet import Species

# The badge levels near the bases, between, and in the middle.
_BADGES = {"easy": (1, 1, 2), "fair": (1, 2, 3), "hard": (2, 3, 4)}


class Wild(NamedTuple):
    species: str
    badge: int


def rings(zone_map: ZoneMap) -> list[list[tuple[str, ...]]]:
    """From the zones nearest to a base to the most hotly contested; each with its mirror image, if it has one."""
    found: dict[tuple[int, int], dict[int, list[str]]] = {}
    for zone in open_ground(zone_map):
        left, right = (len(zone_map.routes[zone_map.bases[team]].get(zone, ())) for team in TEAMS)
        found.setdefault((-abs(left - right), -min(left, right) * (left == right)), {}).setdefault(left, []).append(
            zone
        )
    return [[tuple(filter(None, zones)) for zones in zip_longest(*found[key].values())] for key in sorted(found)]


def wilds(kinds: list[Species], zone_map: ZoneMap, difficulty: str) -> dict[str, Wild]:
    """One for each zone, those in the middle last."""
    names, ringed, badges = cycle(kind.name for kind in kinds), rings(zone_map), _BADGES[difficulty]
    placed: dict[str, Wild] = {}
    for number, ring in enumerate(ringed):
        for mirrored in ring:
            placed |= dict.fromkeys(mirrored, Wild(next(names), badges[round(2 * number / max(1, len(ringed) - 1))]))
    return placed
