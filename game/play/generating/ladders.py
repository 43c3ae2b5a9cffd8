"""The crowds that could be sent against a party, from the weakest up: each is the last with one change."""

from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from game.content.builds import USUAL_BADGES, rank_beside
from game.modes.unite.state import MOST_IN_TEAM
from game.play.tuning.source import Data
from game.rules.sheet import Rank, Species

_LONGEST_QUEUE = 12
_RIVALS_APART = 2  # ranks from the party's
# For each Pokémon of a lane, in turn, how a horde grows. B5 keeps badges to 4, and ranks to the party's.
_GROWTH = ("badge", "join", "join", "rank", "badge", "join", "rank", "badge", "rank", "badge")


@dataclass(frozen=True, slots=True)
class Recruited:
    species: str
    badge: int = 0
    rank: Rank | None = None  # None for the usual one

    @property
    def entry(self) -> Data:
        keys = {"species": self.species, "rank": self.rank and self.rank.name, "badge": self.badge}
        return {key: value for key, value in keys.items() if value}


Horde = tuple[tuple[Recruited, ...], ...]  # a queue for each lane


def hordes(kinds: list[Species], lanes: int, party_rank: Rank, usual: Rank, random: Random) -> list[Horde]:
    names = cycle(kind.name for kind in kinds)
    queues = [[Recruited(next(names), USUAL_BADGES[0])] for _ in range(lanes)]
    ladder = [
        tuple(tuple(queue[: lane < filled]) for lane, queue in enumerate(queues)) for filled in range(1, lanes + 1)
    ]
    growth = cycle(_GROWTH)
    while min(map(len, queues)) < _LONGEST_QUEUE:
        step = next(growth)
        for queue in random.sample(queues, lanes):
            # The back of a queue grows first, so that a fight builds up.
            lowly = [place for place, one in enumerate(queue) if one.rank is None]
            if step == "join":
                queue.insert(random.randrange(len(queue)), Recruited(next(names), random.choice(USUAL_BADGES[:2])))
            elif step == "rank" and lowly and party_rank != usual:
                queue[lowly[-1]] = replace(queue[lowly[-1]], rank=party_rank)
            elif step == "badge" and (low := [at for at, one in enumerate(queue) if one.badge < USUAL_BADGES[-1]]):
                place = random.choice(low[len(low) // 2 :])
                queue[place] = replace(queue[place], badge=queue[place].badge + 1)
            else:
                continue
            ladder.append(tuple(map(tuple, queues)))
    return list(filter(_is_mixed, ladder))


def _is_mixed(horde: Horde) -> bool:
    badges = [one.badge for queue in horde for one in queue]
    return len(badges) <= 2 or len(set(badges)) > 1


def rival_teams(kinds: list[Species], size: int, party_rank: Rank) -> list[tuple[Recruited, ...]]:
    """As many as the party, of rising ranks; with fewer at the foot and more at the top, where ranks run out."""
    names = cycle(kind.name for kind in kinds)
    lowest, highest = (rank_beside(party_rank, steps) for steps in (-_RIVALS_APART, _RIVALS_APART))
    team = [Recruited(next(names), rank=lowest) for _ in range(size)]
    ladder = [tuple(team[:count]) for count in range(max(1, size - 2), size + 1)]
    for steps in range(1, highest.level - lowest.level + 1):
        for place in range(size):
            team[place] = replace(team[place], rank=rank_beside(lowest, steps))
            ladder.append(tuple(team))
    while len(team) < min(MOST_IN_TEAM, size + 2):
        team.append(Recruited(next(names), rank=highest))
        ladder.append(tuple(team))
    return [tuple(replace(one, rank=None) if one.rank == party_rank else one for one in team) for team in ladder]
