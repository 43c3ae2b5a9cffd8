"""Named quantities that a move's data can ask for: as extra dice, as a requirement, or as an effect's condition."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from game.rules.measures.about import TOPICS
from game.rules.measures.measure import Measure
from game.rules.measures.plain import PLAIN
from game.rules.measures.recent import RECENT

__all__ = ["MEASURES", "TOPICS", "Measure"]


class _Measures(dict[str, Measure]):
    """Lists the plain measures, and answers for any phrase made of them too."""

    def __missing__(self, phrase: str) -> Measure:
        return _phrase(phrase)


MEASURES = _Measures(PLAIN | RECENT)


@cache
def _phrase(phrase: str) -> Measure:
    """`or` binds loosest, then `and`, then `not`. What is left is a topic and its choices: `weather sun/rain`."""
    for joint, test in ((" or ", any), (" and ", all)):
        if joint in phrase:
            return _joined([MEASURES[part] for part in phrase.split(joint)], test)
    word, _, rest = phrase.partition(" ")
    if word == "not":
        opposite = MEASURES[rest].of
        return Measure(lambda battle, user, target: not opposite(battle, user, target))
    topic, choices = TOPICS[word], rest.split("/")
    reason = topic.otherwise.format(" or ".join(choices).replace("_", " "))
    return Measure(partial(topic.holds, frozenset(choices)), reason)


def _joined(parts: list[Measure], test: Callable[[Iterable[int]], bool]) -> Measure:
    return Measure(lambda *asked: test(part.of(*asked) for part in parts), parts[0].otherwise)
