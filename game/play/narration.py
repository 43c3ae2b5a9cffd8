"""Events in words, for the log."""

from game.modes.contest import Contest
from game.modes.unite.state import TEAMS, UniteBattle
from game.rules import events
from game.rules.ailments import AILMENTS
from game.rules.questions import FACE_ROLLS

_OUTCOMES = {
    "miss": "It misses {}.",
    "critical": "A critical hit on {}!",
    "immune": "{} is immune.",
    "evaded": "{} Evades.",
    "clashed": "{} meets it in a Clash.",
    "shielded": "{} is shielded.",
}
_CAUGHT = {"burn1": "burned", "burn2": "badly burned", "burn3": "severely burned", "flinch": "about to flinch"}
_RID_OF = {"sleep": "wakes up", "frozen": "breaks out of the ice", "disabled": "can use all its moves again"}
_VERDICTS = {
    "accuracy": ("a miss", "a hit!"),
    "evade": ("too slow", "evaded!"),
    "clash": ("it fails", "a Clash!"),
    "cure": ("not yet", "done!"),
    "resist": ("held", "free!"),
    "loyalty": ("it wavers", "it holds firm!"),
}


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def roll_title(event: events.Rolled, battle: Contest) -> str:
    roll, name = event.roll, battle.fighters[event.who].name
    if roll.about in ("love", "confusion"):
        return f"{name}: shaking off {roll.about}"
    if roll.kind in ("evade", "initiative", "cure"):
        return f"{name}: {roll.about}"
    return f"{name}'s {roll.about}: {roll.kind}" if roll.kind != "resist" else f"{name} resists {roll.about}"


def roll_sum(event: events.Rolled) -> str:
    """The dice in words: `4 successes − 1 pain = 3, needed 2: a hit!`"""
    roll = event.roll
    if roll.kind in FACE_ROLLS:
        return f"Rolled a {event.successes}"
    if roll.kind == "chance":
        return "A six: it takes effect!" if roll.net(event.successes) else "No six"
    net = roll.net(event.successes)
    words = plural(event.successes, "success", "successes")
    words += f" + {roll.kept} kept" * bool(roll.kept)
    words += "".join(f" − {amount} {cause}" for cause, amount in roll.penalties) + (
        f" + {roll.sure}" if roll.sure else ""
    )
    if roll.penalties or roll.sure or roll.kept:
        words += f" = {net}"
    if roll.needed is not None:
        words += f", needed {roll.needed}: {_VERDICTS[roll.kind][net >= roll.needed]}"
    return words


def narrate(event: events.Event, battle: Contest) -> str | None:
    fighter = battle.fighters.get(event.who)
    name = fighter.name if fighter else ""
    match event:
        case events.Note():
            return event.text
        case events.Rolled():
            words = roll_sum(event)
            return f"{roll_title(event, battle)}. {words}{'' if words.endswith('!') else '.'}"
        case events.Used():
            others = [battle.fighters[key].name for key in event.targets if key != event.who]
            return f"{name} uses {event.move}{' on ' + ' and '.join(others) if others else ''}."
        case events.Outcome():
            return _OUTCOMES[event.kind].format(name)
        case events.Hurt():
            edge = {1: " (super effective)", -1: " (resisted)"}.get(max(-1, min(1, event.matchup)), "")
            mark = f" Hit {event.hits} of {battle.rules.hit_limit + 1}." if event.hits and event.amount else ""
            return f"{name} takes {event.amount or 'no'} damage from {event.cause}{edge}.{mark}"
        case events.Healed():
            return f"{name} regains {event.amount} HP."
        case events.Afflicted():
            if event.ailment == "disabled":
                return f"{name}'s last move is disabled."
            return f"{name} is {_CAUGHT.get(event.ailment, AILMENTS[event.ailment].lower())}."
        case events.Cured():
            state = _CAUGHT.get(event.ailment, AILMENTS[event.ailment].lower())
            return f"{name} {_RID_OF.get(event.ailment, f'is no longer {state}')}."
        case events.StatChanged():
            way = "rises" if event.amount > 0 else "falls"
            return f"{name}'s {event.stat.replace('_', ' ').title()} {way} by {abs(event.amount)}."
        case events.Fainted():
            return f"{name} faints."
        case events.Passed():
            return f"{name} passes."
        case events.SteppedUp():
            taken = f", taking over {plural(event.actions, 'action')}" if event.actions else ""
            return f"{name} steps up in lane {event.lane + 1}{taken}."
        case events.ByHand():
            return f"By hand: {name}'s {event.source}. {event.text}".strip()
        case events.RoundStarted():
            return f"Round {event.round} begins."
        case events.RoundEnded():
            return f"Round {event.round} ends."
        case events.Decided():
            team = battle.team_name(event.winner) if isinstance(battle, UniteBattle) and event.winner in TEAMS else ""
            return "It is a draw." if event.winner == "draw" else f"Victory for {team or 'the ' + event.winner}."
    return _narrate_on_map(event, battle, name) if isinstance(battle, UniteBattle) else None


def _narrate_on_map(event: events.Event, battle: UniteBattle, name: str) -> str | None:
    zones = battle.zone_map.zones
    match event:
        case events.Entered():
            return f"{name} {'moves to' if event.stops else 'passes through'} {zones[event.zone].label}."
        case events.PointsTaken():
            return f"{name} gains {plural(event.points, 'point')}."
        case events.PointsDropped():
            return f"{plural(event.points, 'point')} dropped at {zones[event.zone].label}."
        case events.Scored():
            points, goal, team = plural(event.points, "point"), zones[event.zone].label, battle.team_name(event.team)
            return f"{name} scores {points} for {team} at {goal}." if name else f"{points} for {team} at {goal}."
    return None
