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
_GROWTH = ("join", "badge", "join", "badge", "rank", "join", "badge", "rank", "badge", "join", "badge", "rank")


@dataclass(frozen=True, slots=True)
class Recruited:
    species: str
    badge: int
    rank: Rank

    def entry(self, usual: Rank) -> Data:
        """The usual rank needs no writing down."""
        keys = {"species": self.species, "rank": self.rank != usual and self.rank.name, "badge": self.badge}
        return {key: value for key, value in keys.items() if value}


Horde = tuple[tuple[Recruited, ...], ...]  # a queue for each lane


def hordes(kinds: list[Species], lanes: int, first: Rank, highest: Rank, random: Random) -> list[Horde]:
    """Each joins at the `first` rank."""
    names = cycle(kind.name for kind in kinds)
    queues: list[list[Recruited]] = [[] for _ in range(lanes)]
    growth, ladder = cycle(_GROWTH), []
    while min(map(len, queues)) < _LONGEST_QUEUE:
        step = next(growth)
        for queue in random.sample(queues, lanes):
            # The back of a queue grows first, so that a fight builds up.
            lowly = [(one.rank.level, -at) for at, one in enumerate(queue) if one.rank.level < highest.level]
            low = [at for at, one in enumerate(queue) if one.badge < USUAL_BADGES[-1]]
            if step == "join":
                badge = random.choice(USUAL_BADGES[: 2 if len(queue) > 1 else 1])
                queue.insert(random.randrange(len(queue) or 1), Recruited(next(names), badge, first))
            elif step == "rank" and lowly:
                place = -min(lowly)[1]
                queue[place] = replace(queue[place], rank=rank_beside(queue[place].rank, 1))
            elif step == "badge" and low:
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
    team = [Recruited(next(names), 0, lowest) for _ in range(size)]
    ladder = [tuple(team[:count]) for count in range(max(1, size - 2), size + 1)]
    for steps in range(1, highest.level - lowest.level + 1):
        for place in range(size):
            team[place] = replace(team[place], rank=rank_beside(lowest, steps))
            ladder.append(tuple(team))
    while len(team) < min(MOST_IN_TEAM, size + 2):
        team.append(Recruited(next(names), 0, highest))
        ladder.append(tuple(team))
    return ladder
