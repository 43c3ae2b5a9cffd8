"""Our readings of the dataset's moves, laid over the cast's plain numbers, so that they play without the dataset."""

from game.content.dex.shipped import readings
from game.content.names import key_of
from tests.support.scripts import attack, duel, mon, support


def hits(name, **numbers):
    """For an encounter's `moves`: the reading, on an attack like Jab."""
    return {name: attack(**numbers) | readings("moves", 2)[key_of(name)].data}


def helps(name, target="user", **numbers):
    """The same on a Support move."""
    return {name: support(target=target, **numbers) | readings("moves", 2)[key_of(name)].data}


def facing(moves, ann=(), bob=(), **more):
    """A duel in which both know these moves. `ann` and `bob` change the two, and may add moves that they know."""
    two = [(key, dict(changes)) for key, changes in (("ann", ann), ("bob", bob))]
    return duel(*[mon(key, *moves, *own.pop("knows", ()), **own) for key, own in two], moves=moves, **more)


def landed(moves, ann=(), bob=(), **rolls):
    """Ann has landed the first of the moves, and has yet to end her turn."""
    return facing(moves, ann, bob).use("ann", next(iter(moves)), accuracy=1, **rolls)


def then(game, by, move, target=None, **rolls):
    """Its next turn, with just the successes that its action needs."""
    if game.turn == by and getattr(game.battle, "acted", False):
        game.passes(by)
    game.until(by)
    return game.use(by, move, target, **{"accuracy": game[by].actions + 1} | rolls)
