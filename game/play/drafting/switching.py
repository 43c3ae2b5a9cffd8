"""Turning a Star Battle into a Unite Battle, or back."""

from collections import Counter

from game.content.encounter.entries import EncounterEntry, RulesEntry
from game.play.drafting.cast import Cast
from game.play.drafting.crowds import LEFT, OWN_KITS, entry_at, is_star, title_of
from game.play.drafting.edits import seat_party, set_value
from game.play.tuning.source import Data

_OF_BOTH_MODES = EncounterEntry.model_fields.keys() - {"seats", "script"}
_CROWD_WORDS = {
    "lane": "the enemies",
    "team": "the rivals",
    "zone": "the wilds",
    "wave": "the waves",
    "boss": "the boss",
}
_KEY_WORDS = {
    "victory": "the ways to win",
    "defeat": "the way to lose",
    "backdrop": "the backdrop",
    "map": "the map",
    "rounds": "the rounds",
    "goal_limit": "the goal limit",
    "fog": "the fog",
    "seats": "the seats",
    "script": "the script",
}


def switch_mode(data: Data, cast: Cast) -> None:
    """The party comes along with its bags; whatever belongs to the other mode does not."""
    rules = {name: value for name, value in data.get("rules", {}).items() if name in RulesEntry.model_fields}
    before = dict(data)
    for key in data.keys() - _OF_BOTH_MODES:
        del data[key]
    set_value(data, ("rules",), rules, {})
    (_to_unite if is_star(before) else _to_star)(data, before, cast)


def news_of_switch(cast: Cast, after: Data) -> str:
    """What the switch from this cast's battle has cost."""
    gone = [_CROWD_WORDS[slot.crowd.kind] for slot in cast.members if not slot.crowd.is_party]
    gone += [words for key, words in _KEY_WORDS.items() if cast.data.get(key)]
    gone += ["some house rules"] * (cast.data.get("rules", {}) != after.get("rules", {}))
    news = [f"Set aside: {', '.join(dict.fromkeys(gone))}. Undo brings it all back."] * bool(gone)
    news += ["A Unite team has one kind of bag, so each trainer now has the best of them all."] * (OWN_KITS in after)
    return " ".join(news)


def _kit(carrier: Data) -> Data:
    return {key: carrier[key] for key in ("bag", "medicine") if carrier.get(key)}


def _to_unite(data: Data, before: Data, cast: Cast) -> None:
    party, kits = [], {}
    for member in cast.party:
        trainer, title = before["trainers"][member.slot.crowd.key], title_of(before, member.slot.crowd)
        kits[title] = _kit(trainer)
        # One that has a bag needs a name to find it by.
        party.append((title if kits[title] else trainer.get("name"), entry_at(before, member.slot)))
    bag: Counter[str] = Counter()
    for kit in kits.values():
        bag |= Counter(kit.get("bag"))
    best = _kit({"bag": dict(bag), "medicine": max((kit.get("medicine", 0) for kit in kits.values()), default=0)})
    data |= {"mode": "unite", "teams": {"left": best, "right": {}}}
    if any(kit != best for kit in kits.values()):
        data[OWN_KITS] = kits
    seat_party(data, party)


def _to_star(data: Data, before: Data, cast: Cast) -> None:
    data |= {"mode": "star", "lanes": [{}], "trainers": []}
    seat_party(data, [(member.entry.get("trainer"), entry_at(before, member.slot)) for member in cast.party])
    shared, own = _kit(before["teams"][LEFT.key]), before.get(OWN_KITS)
    for trainer in data["trainers"]:
        trainer |= own.get(trainer.get("name"), shared if "name" in trainer else {}) if own else shared
