"""Small battles with fixed dice, played through the same steps as `royale script`.

The cast is all one made-up species, so that the arithmetic is plain: every attribute is 3 and every skill 3, which
gives pools of 6, defenses of 3, 12 HP and 5 Will. A move of Power 2 rolls 2 damage dice against it.
"""

import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.encounter.loading import load_encounter
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.encounter.script_entry import StepEntry
from game.play.position import position
from game.play.script import open_script, play_script
from game.rules.fighter import Recruit
from game.rules.sheet import ATTRIBUTES, SKILLS, SOCIAL_ATTRIBUTES

_PLAIN = {"type": "Typeless", "category": "physical", "power": 2, "accuracy": "dexterity + brawl", "damage": "strength"}
OWN_MOVES = {
    "Jab": _PLAIN,
    "Kick": _PLAIN,
    "Ray": _PLAIN | {"category": "special", "accuracy": "dexterity + channel", "damage": "special"},
    "Sweep": _PLAIN | {"target": "all_foes"},
    "Smash": _PLAIN | {"power": 20},
}


def attack(**changes):
    """A move like Jab, for an encounter's own `moves`."""
    return _PLAIN | changes


def support(*effects, **changes):
    return {"type": "Typeless", "category": "support", "accuracy": "insight + nature", "effects": effects} | changes


def mon(key, *moves, types="Normal", skills=None, **changes):
    """One of the cast. It knows the project's own plain moves, and those named."""
    attributes = {name: changes.pop(name, 3) for name in (*ATTRIBUTES, *SOCIAL_ATTRIBUTES)}
    return {
        "id": key,
        "name": key.title(),
        "species": f"Dummy {types}",
        "rank": "Beginner",
        "ability": "none",
        "attributes": attributes,
        "skills": dict.fromkeys(SKILLS, 3) | (skills or {}),
        "moves": [*OWN_MOVES, *moves],
    } | changes


def _species_in(data):
    if isinstance(data, dict):
        if str(data.get("species")).startswith("Dummy "):
            yield data["species"]
        data = list(data.values())
    for part in data if isinstance(data, list | tuple) else ():
        yield from _species_in(part)


def encounter_from(data):
    """Load an encounter that is written as plain data."""
    body = {"hp": 9, "base": [1] * 5, "limits": [10] * 5}
    species = {name: body | {"types": name.split()[1:]} for name in _species_in(data)}
    data = data | {"species": species | data.get("species", {}), "moves": OWN_MOVES | data.get("moves", {})}
    with TemporaryDirectory() as folder:
        path = Path(folder, "encounter.yaml")
        path.write_text(json.dumps(data), encoding="utf-8")
        return load_encounter(path)


class Game:
    """A scripted battle. Each step must be accepted, unless it goes through `refused`."""

    def __init__(self, data):
        self.encounter = encounter_from(data)
        self.session = open_script(self.encounter)

    def __getitem__(self, key):
        return self.battle.fighters[key]

    @property
    def battle(self):
        return self.session.battle

    @property
    def turn(self):
        return self.battle.turn

    def line(self, view=None):
        """What `royale script` would print for the last step."""
        return position(self.battle, self.turn, self.session.news, view)

    @property
    def log(self):
        return " ".join(self.line()["log"])

    def rolls(self, kind=None):
        return [roll for roll in self.line()["rolls"] if kind in (None, roll["kind"])]

    def dice(self, kind):
        return [roll["dice"] for roll in self.rolls(kind)]

    @property
    def needed(self):
        return self.rolls("accuracy")[0]["needed"]

    @property
    def lanes(self):
        return [(lane["player"], lane["enemies"]) for lane in self.line()["lanes"]]

    def ailments(self, key):
        return self.line()["pokemon"][key]["ailments"]

    def recruit(self, key, badge=1):
        """A newcomer with the sheet of the first Pokémon listed."""
        return Recruit(key, key.title(), next(iter(self.battle.fighters.values())).sheet, badge)

    def attempt(self, step):
        entry = StepEntry.model_validate(step)
        written: PokemonEntry | None = entry.add or entry.spawn
        newcomer = written and self.recruit(written.id, written.badge or 1)
        [(_, reason)] = play_script(self.session, replace(self.encounter, script=[(entry, newcomer)]))
        return reason

    def step(self, **step):
        reason = self.attempt(step)
        assert reason is None, reason
        return self

    def refused(self, **step):
        """The reason for a step's refusal, which must change nothing."""
        before = repr(self.battle)
        reason = self.attempt(step)
        assert reason is not None, "the step was accepted"
        assert repr(self.battle) == before
        return reason

    def use(self, by, move, target=None, **more):
        """Keys that name a kind of roll are its successes; the rest are the step's own."""
        own = {key: more.pop(key) for key in ("react", "times", "hold_back", "replace") if key in more}
        return self.step(by=by, use=move, rolls=more, **own, **({"target": target} if target else {}))

    def set(self, key, **values):
        return self.step(set=key, **values)

    def walk(self, by, *zones):
        return self.step(by=by, move=list(zones))

    def passes(self, *keys, **rolls):
        for key in keys:
            self.step(**{"by": key, "pass": True, "rolls": rolls})
        return self

    def until(self, key):
        """Everyone passes up to this Pokémon's turn."""
        while self.turn != key:
            self.passes(self.turn)
        return self

    def end_round(self, **rolls):
        while self.turn:
            self.passes(self.turn, **rolls)
        return self

    def next_round(self, **rolls):
        return self.end_round().step(next_round=True, rolls=rolls)

    def do(self, command):
        """A command that scripts have no step for."""
        self.session.news.clear()
        self.session.do(command)
        return self


def _listed(pokemon):
    return [mon(one) if isinstance(one, str) else one for one in pokemon]


def star_data(party, *queues, **more):
    lanes = [{"enemies": _listed(queue)} for queue in queues]
    return {"mode": "star", "trainers": [{"name": "Red", "team": _listed(party)}], "lanes": lanes} | more


def unite_data(left, right, wild=None, **more):
    teams = {"left": {"team": _listed(left)}, "right": {"team": _listed(right)}}
    return {"mode": "unite", "teams": teams, "wild": {z: _listed(w) for z, w in (wild or {}).items()}} | more


def star(party, *queues, **more):
    """The party fills the lanes from the left, and the rest of it is the bench. A bare id is a plain `mon`."""
    return Game(star_data(party, *queues, **more))


def unite(left=("ann",), right=("bob",), wild=None, at=None, **more):
    """Turns go in listed order. With `at`, every competitor starts in that zone."""
    game = Game(unite_data(left, right, wild, **more))
    for key in game.battle.competitors if at else ():
        game.set(key, zone=at)
    return game


def duel(ann="ann", bob="bob", **more):
    """Two Pokémon without badges, face to face; Ann goes first unless Bob is quicker."""
    return unite([ann], [bob], at="center", **more)
