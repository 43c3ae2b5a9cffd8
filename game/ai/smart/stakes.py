"""What lives and actions are worth to one Pokémon. Each battle type has its own currency."""

from abc import ABC, abstractmethod

from game.ai.smart.choice import Choice
from game.ai.smart.sizing import evade_saves
from game.modes.contest import Contest
from game.rules.fighter import MAX_ACTIONS, Fighter


class Stakes(ABC):
    own: float  # its own life
    least: float  # an action that gains less is not taken
    turns: int  # those that it has left in the round, this one included

    def __init__(self, battle: Contest, fighter: Fighter) -> None:
        self.battle = battle
        self.fighter = fighter

    @abstractmethod
    def worth(self, other: Fighter) -> float:
        """Of knocking it out: negative for a friend."""

    @abstractmethod
    def wear_share(self, other: Fighter) -> float:
        """How much of that is earned by damage that leaves it standing."""

    @abstractmethod
    def lasting(self, subject: Fighter) -> float:
        """The weight of a lasting effect on it."""

    @abstractmethod
    def deserves_reroll(self, attack: Choice) -> bool: ...

    def last_action(self) -> float:
        """What its fifth action must be kept for, besides a reaction."""
        return 0.0

    def backlash(self, foes: list[Fighter]) -> float:
        """What any action here brings down on it."""
        return 0.0

    def reserve(self, foes: list[Fighter]) -> float:
        """The worth of keeping the last action, for an Evade or for what else it is needed."""
        fighter, saved = self.fighter, 0.0
        if not (fighter.badge or fighter.evades):
            for foe in foes:
                saved = max(saved, evade_saves(self.battle, foe, fighter))
        return saved * self.own + self.last_action()

    def action_cost(self, foes: list[Fighter], actions: int = 1) -> float:
        return self.reserve(foes) if self.fighter.actions + actions >= MAX_ACTIONS else 0.0
