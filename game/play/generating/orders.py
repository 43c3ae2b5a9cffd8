"""From a wish to the encounters that might grant it."""

from copy import deepcopy
from dataclasses import dataclass
from random import Random

from game.content.builds import rank_beside
from game.modes.zone_map import ZoneMap
from game.play.drafting.cast import Cast
from game.play.drafting.crowds import LEFT, RIGHT, is_star
from game.play.drafting.draft import UNTITLED
from game.play.drafting.edits import rename, set_quarry, set_value
from game.play.drafting.review import Review
from game.play.generating.ladders import Horde, Recruited, hordes, rival_teams
from game.play.generating.themes import GANGS, Theme
from game.play.generating.wilds import rings, wilds
from game.play.tuning.source import LONGEST_TITLE, Data

_KINDS = 5
_WILDS_RETURN = 3  # rounds
_TITLE = "Party vs "


@dataclass(frozen=True, slots=True)
class Order:
    theme: Theme
    difficulty: str
    seed: int
    boss: bool = False
    rivals: bool = True
    wilds: bool = True


class Candidates:
    """The draft with each crowd of a ladder in it, from the easiest up."""

    def __init__(self, review: Review, order: Order, ranks_down: int = 0) -> None:
        """With `ranks_down`, a horde starts that far below its usual rank."""
        cast, random = review.cast, Random(order.seed)
        self._base = base = deepcopy(review.data)
        self._hordes: list[Horde] = []
        self._teams: list[tuple[Recruited, ...]] = []
        self._usual = rank_beside(cast.lowest_rank, -1) if is_star(base) else cast.party_rank
        _entitle(base, order.theme)
        if is_star(base):
            first = rank_beside(self._usual, -ranks_down)
            kinds = order.theme.kinds(cast.dex, rank_beside(cast.lowest_rank, -ranks_down), _KINDS, random)
            self._hordes = hordes(kinds, len(base["lanes"]), first, cast.party_rank, random)
            _clear_lanes(base, cast, order, random)
            return
        if order.wilds and review.board:
            _place_wilds(base, cast, review.board[0], order, random)
        if order.rivals:
            size = min(RIGHT.capacity, len(cast.party))
            self._teams = rival_teams(order.theme.kinds(cast.dex, cast.party_rank, size, random), size, cast.party_rank)
            _clear_rivals(base, review, order.theme)

    def __len__(self) -> int:
        return len(self._hordes or self._teams) or 1

    def at(self, rung: int) -> Data:
        data = deepcopy(self._base)
        for lane, queue in zip(data.get("lanes", ()), self._hordes[rung] if self._hordes else (), strict=True):
            lane["enemies"] = [one.entry(self._usual) for one in queue]
        if self._teams:
            data["teams"]["right"]["team"] = [one.entry(self._usual) for one in self._teams[rung]]
        return data


def _entitle(data: Data, theme: Theme) -> None:
    """A title that the Storyteller chose stays, and with it the backdrop."""
    if data["title"] == UNTITLED or data["title"].startswith(_TITLE):
        data["title"] = (_TITLE + theme.name)[:LONGEST_TITLE]
        if is_star(data):
            set_value(data, ("backdrop",), theme.backdrop, "hideout")


def _clear_lanes(data: Data, cast: Cast, order: Order, random: Random) -> None:
    """Waves stay. So does an enemy to defeat, if it comes in one."""
    quarry = data.get("victory", {}).get("defeat")
    if any(slot.crowd.kind == "lane" and one.recruit.id == quarry for slot, one in cast.members.items()):
        set_quarry(data, cast, None)
    if not order.boss:
        data.pop("boss", None)
    elif not data.get("boss"):
        chief = order.theme.kinds(cast.dex, rank_beside(cast.party_rank, 1), 1, random)[0]
        # Its usual rank, one above the party's, would leave no room for an easy fight with a party of one or two.
        data["boss"] = [{"species": chief.name} | ({"rank": cast.party_rank.name} if len(cast.party) < 3 else {})]


def _clear_rivals(data: Data, review: Review, theme: Theme) -> None:
    for member in review.cast.of(RIGHT):
        data.get("seats", {}).pop(member.entry.get("trainer"), None)
    name, gangs = review.title_of(RIGHT), [gang.name for gang in GANGS]
    is_free = theme.name != review.title_of(LEFT)
    if is_free and ("name" not in data["teams"]["right"] or name in gangs):
        rename(data, RIGHT, name, theme.name if theme.name in gangs else "")


def _place_wilds(data: Data, cast: Cast, zone_map: ZoneMap, order: Order, random: Random) -> None:
    # A gang's Pokémon are not wild, so beside rivals the wilds are of any kind.
    theme = Theme("Any") if order.rivals else order.theme
    placed = wilds(theme.kinds(cast.dex, cast.lowest_rank, 2 * _KINDS, random), zone_map, order.difficulty)
    data["wild"] = {zone: [wild._asdict()] for zone, wild in placed.items()}
    contested = [zone for mirrored in rings(zone_map)[-1] for zone in mirrored]
    comes = data.get("rounds", 10) > _WILDS_RETURN
    data["waves"] = [
        {"every": _WILDS_RETURN, "zone": zone, "wild": [placed[zone]._asdict()]} for zone in contested if comes
    ]
