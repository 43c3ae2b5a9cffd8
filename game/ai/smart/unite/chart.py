"""What is worth working out once about a map: distances, stops on the way, and the nearest goals."""

from collections.abc import Hashable

from game.modes.unite.goals import takes_points_from
from game.modes.unite.state import TEAMS, UniteBattle
from game.modes.zone_map import ZoneMap

FAR = 999  # the distance to a zone that cannot be reached
_MOST_CHARTS = 16
_MOST_GOAL_STATES = 2000


class Goals:
    """The goals that take one team's points."""

    def __init__(self, chart: "Chart", open_goals: list[str]) -> None:
        self.open = open_goals
        self.nearest = {
            zone: min([(links[goal], goal) for goal in open_goals], default=(FAR, zone))
            for zone, links in chart.links.items()
        }


class Chart:
    def __init__(self, zone_map: ZoneMap) -> None:
        self.zone_map = zone_map
        zones, routes = zone_map.zones, zone_map.routes
        self.links = {
            one: {other: len(routes[one][other]) if other in routes[one] else FAR for other in zones} for one in zones
        }
        left, right = (self.links[zone_map.bases[team]] for team in TEAMS)
        self.wilderness = frozenset([key for key, zone in zones.items() if not zone.goal] or zones)
        by_centre = sorted(zones, key=lambda key: sum(self.links[key].values()))
        candidates = [key for key in by_centre if key in self.wilderness]
        bias = min(abs(left[key] - right[key]) for key in candidates)
        # As far from one base as from the other, the most central first.
        self.midfield = [key for key in candidates if abs(left[key] - right[key]) == bias]
        self._stops: dict[tuple[str, str, int], tuple[str, ...]] = {}
        self._goals: dict[Hashable, Goals] = {}
        self._goals_by_state: dict[Hashable, Goals] = {}

    def stops(self, origin: str, end: str, steps: int) -> tuple[str, ...]:
        """Where one walk can end so that the fewest further walks are needed, the nearest to `end` first."""
        key = origin, end, steps
        if key not in self._stops:
            links = self.links[end]
            near = sorted((origin, *self.zone_map.within(origin, steps)), key=links.__getitem__)
            most = max(1, -(-links[near[0]] // steps)) * steps
            self._stops[key] = tuple([zone for zone in near if links[zone] <= most])
        return self._stops[key]

    def goals_for(self, battle: UniteBattle, team: str) -> Goals:
        state = team, battle.goal_limit, battle.rules.goals_in_order, *battle.goals.values()
        goals = self._goals_by_state.get(state)
        if goals is None:
            if len(self._goals_by_state) >= _MOST_GOAL_STATES:
                self._goals_by_state.clear()
            open_goals = [goal for goal in battle.goals if takes_points_from(battle, goal, team)]
            key = tuple(open_goals)
            goals = self._goals[key] = self._goals_by_state[state] = self._goals.get(key) or Goals(self, open_goals)
        return goals


_charts: dict[int, Chart] = {}


def chart_of(battle: UniteBattle) -> Chart:
    chart = _charts.get(id(battle.zone_map))
    if chart is None:
        if len(_charts) >= _MOST_CHARTS:
            _charts.clear()
        chart = _charts[id(battle.zone_map)] = Chart(battle.zone_map)
    return chart
