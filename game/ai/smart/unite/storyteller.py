"""U12: fresh wilds, where the teams will meet over them."""

from game.ai.smart.unite.chart import chart_of
from game.modes.commands import Spawn
from game.modes.unite.state import TEAMS, UniteBattle
from game.rules.fighter import Recruit

_COMPETITORS_FOR_EACH_WILD = 3


def restock(battle: UniteBattle) -> Spawn | None:
    """Another of a kind that has been beaten, once the map runs short or midfield is bare."""
    chart, stocked = chart_of(battle), battle.wilds_by_zone()
    bare = [zone for zone in chart.midfield if zone not in stocked]
    short = len(battle.wilds) < len(battle.competitors) // _COMPETITORS_FOR_EACH_WILD
    if not bare or not (short or len(bare) == len(chart.midfield)) or not (beaten := battle.fallen_wilds()):
        return None

    def unfairness(zone: str) -> int:
        """The fainted start the next round at their base."""
        links = chart.links[zone]
        left, right = (min(links[one.zone or one.home or zone] for one in battle.team(team)) for team in TEAMS)
        return abs(left - right)

    # Counting every Pokémon so far makes each newcomer a different one, without a die.
    model = beaten[len(battle.fighters) * 7 % len(beaten)]
    return Spawn(Recruit("", model.sheet.species, model.sheet, model.badge), min(bare, key=unfairness))
