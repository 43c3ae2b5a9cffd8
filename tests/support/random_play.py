"""Seeded random encounters, and random decisions to play them with."""

from dataclasses import replace

from game.content.dex.homebrew import pokedex_in_use
from game.content.dex.pokedex import starter_pokedex
from game.modes import commands
from game.modes.options import move_options, turn_commands
from game.modes.rulings import limits
from game.modes.star.state import StarBattle
from game.modes.unite.state import WILD, UniteBattle
from game.play.session import Session
from game.rules.ailments import AILMENTS
from game.rules.editions import EDITIONS
from game.rules.fighter import Recruit
from game.rules.questions import Roll
from game.rules.stats import CHANGEABLE
from game.rules.weather import WEATHERS
from tests.support.scripts import encounter_from

# By edition.
SPECIES = {edition: list(starter_pokedex(edition).species.names.values()) for edition in EDITIONS}
MOVES = {edition: list(starter_pokedex(edition).moves.names.values()) for edition in EDITIONS}
TRAITS = {edition: {} for edition in EDITIONS}
ZONES = ["left-base", "left-top-inner", "left-bottom-inner", "right-base", "right-top-inner", "center"]


def use_full_pokedex():
    """From now on, draw on everything that is installed, with abilities and items dealt out freely."""
    for edition in EDITIONS:
        dex = pokedex_in_use(edition)
        SPECIES[edition], MOVES[edition] = list(dex.species.names.values()), list(dex.moves.names.values())
        TRAITS[edition] = {"ability": list(dex.abilities.names.values()), "item": list(dex.items.names.values())}


def _crowd(random, edition, size, badged=False):
    crowd = [{"species": random.choice(SPECIES[edition])} for _ in range(size)]
    for one in crowd:
        one["rank"] = random.choice(["Starter", "Beginner", "Amateur", "Ace"])
        if badged:
            one["badge"] = random.randint(1, 4)
        if random.random() < 0.6:
            # "Curse" stands for either of its two forms, so a sheet can hold only one.
            one["moves"] = list({name.partition(" (")[0]: name for name in random.sample(MOVES[edition], 6)}.values())
        if random.random() < 0.15:
            one["ailments"] = [random.choice(list(AILMENTS))]
        one |= {key: random.choice(names) for key, names in TRAITS[edition].items() if random.random() < 0.6}
    return crowd


def _seats(random, sides):
    choose = random.choice
    return {side: {"player": choose(["person", "computer"]), "dice": choose(["program", "real"])} for side in sides}


def _rules(random, star):
    shared = {"hit_limit": random.randint(0, 4), "special_defense": random.choice(["vitality", "insight"])}
    shared["pain_at_one_hp"] = random.choice([2, 2, 3])
    return shared | (_star_rules if star else _unite_rules)(random)


def _star_rules(random):
    return {
        "reach": random.choice(["lane", "adjacent", "any"]),
        "first": random.choice(["players", "enemies"]),
        "swaps_per_round": random.choice([None, 1]),
    }


def _unite_rules(random):
    return {
        "move_range": random.randint(1, 6),
        "turns_per_round": random.randint(1, 5),
        "goals_in_order": random.random() < 0.3,
        "knockout_points": random.choice([0, 0, 2]),
    }


def _star(random, edition, size):
    return {
        "trainers": [{"team": _crowd(random, edition, random.randint(1, 3))} for _ in range(random.randint(1, size))],
        "lanes": [{"enemies": _crowd(random, edition, random.randint(lane == 0, 3), True)} for lane in range(size)],
        "waves": [
            {"round": 2, "every": random.choice([None, 2]), "lane": size, "enemies": _crowd(random, edition, 1, True)}
        ],
        # Some pairs cannot hurt each other, so only the clock makes sure of an end.
        "victory": {"clear_lanes": True, "survive_rounds": random.randint(1, 3)},
        "defeat": {"empty_lane": random.random() < 0.2},
        "boss": _crowd(random, edition, random.choice([0, 0, 1, 2])),
        "seats": _seats(random, ["players", "enemies"]),
    }


def _unite(random, edition, size):
    sizes = random.sample([size, random.randint(1, size)], 2)
    return {
        "teams": {
            "left": {"team": _crowd(random, edition, sizes[0])},
            "right": {"team": _crowd(random, edition, sizes[1])},
        },
        "wild": {zone: _crowd(random, edition, random.randint(1, 2), True) for zone in random.sample(ZONES, 4)},
        "waves": [{"round": 2, "every": 1, "zone": random.choice(ZONES), "wild": _crowd(random, edition, 1, True)}],
        "rounds": random.randint(1, 3),
        "goal_limit": random.randint(1, 10),
        "fog": random.random() < 0.5,
        "seats": _seats(random, ["left", "right", "wild"]),
    }


def random_session(random, mode, size, edition=None):
    """A battle with `size` lanes, or with that many in its larger team, in either edition."""
    edition = edition or random.choice(list(EDITIONS))
    weather = random.choice(["none"] * 15 + list(WEATHERS))
    data = {"mode": mode, "edition": edition, "rules": _rules(random, mode == "star"), "weather": weather}
    encounter = encounter_from(data | (_star if mode == "star" else _unite)(random, edition, size))
    if mode == "unite":
        # From their bases, random walkers would seldom meet or score.
        for fighter in encounter.battle.active():
            if fighter.side != WILD:
                fighter.zone, fighter.points = random.choice(ZONES[2:5]), random.randint(0, 3)
    level = random.choice(["random", "greedy", "smart"])
    seats = {key: replace(seat, level=level) for key, seat in encounter.seats.items()}
    return Session.begin(replace(encounter, seats=seats), random.getrandbits(32))


def _recruit(battle, random, badge):
    model = random.choice(list(battle.fighters.values()))
    return Recruit("", model.name, model.sheet, badge)


def _out_of_turn(battle, random):
    fighter = random.choice(battle.active() or list(battle.fighters.values()))
    usable = [option for option in move_options(battle, fighter) if not option.refusal]
    if usable and random.random() < 0.8:
        option = random.choice(usable)
        return commands.UseMove(fighter.id, option.move.name, random.choice(option.aims), 1, random.random() < 0.2)
    return commands.SpendWill(fighter.id, random.choice(["pain", "reroll", "success"]))


def _between_rounds(battle, random):
    if isinstance(battle, UniteBattle):
        return random.choice([commands.RestoreWilds(), commands.Spawn(_recruit(battle, random, 2), "center")])
    lane, row = random.randrange(len(battle.lanes)), random.randrange(2)
    return random.choice(
        [
            commands.Add(_recruit(battle, random, 2), lane),
            commands.Swap((lane, row), random.choice([(lane + 1, row), (lane, row + 1)])),
            commands.Send(random.choice(battle.party), lane),
        ]
    )


def random_ruling(battle, random):
    """Any word of the Storyteller's, legal or not."""
    fighter = random.choice(list(battle.fighters.values()))
    name, values = random.choice(list(limits(battle, fighter).items()))
    star = isinstance(battle, StarBattle)
    place = {"lane": random.randrange(len(battle.lanes))} if star else {"zone": random.choice(ZONES)}
    side = random.choice([*battle.sides, battle.badged_side])
    return random.choice(
        [
            commands.Override(fighter.id, **{name: random.choice(values[:12])}),
            commands.Override(fighter.id, hp=random.choice([0, 1])),
            commands.Override(battle.turn or fighter.id, hp=random.choice([None, 0, 2]), **place),
            commands.Override(fighter.id, hp=random.choice([None, 2]), **place),
            commands.Override(fighter.id, ailments=tuple(random.sample(list(AILMENTS), 2))),
            commands.Override(fighter.id, changes={random.choice(CHANGEABLE): random.randint(-3, 3)}),
            commands.Adjust(weather=random.choice(["", *WEATHERS])),
            commands.Adjust(extra_dice=random.randint(-3, 3), extra_successes=random.randint(-2, 2)),
            commands.Adjust(rules=replace(battle.rules, **_rules(random, star))),
            commands.Join(_recruit(battle, random, int(side == battle.badged_side)), side, **place),
            commands.Remove(random.choice([fighter.id, battle.turn or fighter.id])),
            commands.EndRound() if random.random() < 0.3 else commands.PlayOn(),
        ]
    )


def decide(session, random, rulings=0.0):
    """Make one decision for whoever must; `rulings` is the chance that the Storyteller steps in."""
    battle, question = session.battle, session.question
    wish = None
    if random.random() < rulings:
        wish = random_ruling(battle, random)
    elif battle.resting and not question and random.random() < 0.5:
        wish = _between_rounds(battle, random)
    elif random.random() < 0.1:
        wish = _out_of_turn(battle, random)

    if wish and not session.refusal(wish):
        session.do(wish)
    elif question:
        session.answer(random.choice(question.answers if isinstance(question, Roll) else range(len(question.options))))
    elif battle.resting:
        session.do(commands.NextRound())
    elif not session.play_automatic():
        session.do(random.choice(turn_commands(battle)))
