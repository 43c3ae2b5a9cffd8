"""How each event is shown: for how long, with what sound, flourish and words."""

from dataclasses import dataclass

from game.rules import events
from game.rules.ailments import AILMENTS
from game.ui.style import ACTIONS, ACTIVE, AILMENT_COLOURS, HEALTH, LOW_HEALTH, MUTED, TEXT


@dataclass(slots=True)
class Strike(events.Event):
    """The lunge or the flight of a move, which the stage puts between its rolls and its result."""

    used: events.Used


@dataclass(frozen=True, slots=True)
class Cue:
    seconds: float = 0
    sound: str = ""
    flourish: str = ""
    words: str = ""
    colour: str = TEXT
    banner: str = ""


_OUTCOMES = {
    "miss": Cue(0.35, "miss", "miss", "Miss", MUTED),
    "critical": Cue(0.05, "critical", "critical", "Critical!", ACTIVE),
    "immune": Cue(0.35, "miss", "immune", "Immune", MUTED),
    "evaded": Cue(0.35, "evade", "evaded", "Evaded!", ACTIONS),
    "clashed": Cue(0.15, "clash", "clashed", "Clash!", ACTIVE),
    "shielded": Cue(0.1, "clash", "shielded", "Shielded", ACTIONS),
}
_ROLL_SECONDS = {"accuracy": 0.4, "evade": 0.4, "clash": 0.4, "initiative": 0, "chance": 0.12}


def cue_for(event: events.Event) -> Cue:
    match event:
        case events.Rolled():
            seconds = _ROLL_SECONDS.get(event.roll.kind, 0.22)
            return Cue(seconds, "dice" if seconds and event.faces else "")
        case Strike():
            return Cue(0.24 if any(target != event.who for target in event.used.targets) else 0)
        case events.Outcome():
            return _OUTCOMES[event.kind]
        case events.Hurt():
            return Cue(0.26, "hit" if event.amount else "miss")
        case events.Healed():
            return Cue(0.25, "heal", "heal", f"+{event.amount}", HEALTH)
        case events.Afflicted():
            return Cue(0.15, "", "ailment", AILMENTS[event.ailment], AILMENT_COLOURS.get(event.ailment, TEXT))
        case events.StatChanged():
            words = f"{event.stat.replace('_', ' ').title()} {event.amount:+}"
            return Cue(0.2, "", "rise", words, HEALTH) if event.amount > 0 else Cue(0.2, "", "fall", words, LOW_HEALTH)
        case events.Fainted():
            return Cue(0.45, "knockout", "faint")
        case events.Passed():
            return Cue(0.12, words="Pass", colour=MUTED)
        case events.SteppedUp():
            return Cue(0.35, "step", words=f"Takes over {event.actions} used" if event.actions else "", colour=ACTIONS)
        case events.Entered():
            return Cue(0.3, "step")
        case events.PointsTaken():
            return Cue(0.3, "points", "coins", f"+{event.points}", ACTIVE)
        case events.PointsDropped():
            return Cue(0.3, "points", "coins")
        case events.Scored():
            return Cue(0.8, "score", "goal", f"Goal! +{event.points}", ACTIVE)
        case events.RoundStarted():
            return Cue(0.8, "round", banner=f"Round {event.round}")
        case events.RoundEnded():
            return Cue(0.35)
        case events.Decided():
            return Cue(1.3, "defeat" if event.winner == "enemies" else "victory")
    return Cue()
