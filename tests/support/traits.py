"""Duels in which Ann has the made-up ability Knack, and Bob has Quirk."""

from tests.support.scripts import attack, duel, mon, support

MOVES = {
    "Flame": attack(type="Fire"),
    "Wild": attack(reduced_accuracy=2),
    "Sting": attack(effects={"do": "inflict", "what": "poison", "chance": 2}),
    "Sip": attack(keywords="drain"),
    "Flurry": attack(hits=3),
    "Venom": support({"do": "inflict", "what": "poison"}),
    "Glower": support({"do": "change", "what": "strength", "amount": -1}),
}


def of(word, amount=0, what=(), **more):
    return {"modifiers": [{"of": word, "amount": amount, "what": what} | more]}


def at(moment, *effects, **more):
    return {"triggers": [{"at": moment, "effects": effects} | more]}


def do(word, what=(), amount=0, **more):
    return {"do": word, "what": what, "amount": amount} | more


def gifted(key, ability="none", *moves, **changes):
    return mon(key, *MOVES, *moves, ability=ability, **changes)


def book(knack=None, quirk=None, moves=None):
    """The encounter's own entries."""
    blank = {"no_battle_effect": True}
    return {"abilities": {"Knack": knack or blank, "Quirk": quirk or blank}, "moves": MOVES | (moves or {})}


def pair(knack=None, quirk=None, ann=None, bob=None, moves=None, **more):
    """It is Ann's turn. Both also know the `moves`."""
    one, other = gifted("ann", "Knack", *moves or (), **ann or {}), gifted("bob", "Quirk", *moves or (), **bob or {})
    return duel(one, other, **book(knack, quirk, moves), **more)
