"""A move that has landed, as its effects see it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.battle import Battle
from game.rules.events import Note
from game.rules.fighter import Condition, Fighter
from game.rules.moves import Effect, Group, Move
from game.rules.table import Table
from game.rules.volley import Volley
from game.rules.weather import weather_at


@dataclass(slots=True)
class Hit:
    battle: Battle
    table: Table
    user: Fighter
    target: Fighter
    move: Move
    net: int
    volley: Volley | None = None
    cause: Move | None = None  # for a trigger's effects: the move that set it off

    def say(self, about: Fighter, text: str) -> None:
        self.table.emit(Note(about.id, text))

    def here(self) -> dict[str, Condition]:
        return self.battle.places.setdefault(self.battle.place(self.user), {})

    def blown_away(self) -> bool:
        if blown := weather_at(self.battle, self.user).scatters:
            self.say(self.user, f"The strong winds scatter {self.move.name}.")
        return blown

    def runs_on(self, held: Condition | None) -> bool:
        """Whether what the move would set is there already, with a duration that cannot be refreshed."""
        if not (held and held.rounds) or self.battle.rule_set.refreshes_durations:
            return False
        self.say(self.user, f"{self.move.name} adds nothing to what is already in effect.")
        return True

    def group(self, name: Group) -> list[Fighter]:
        battle, user = self.battle, self.user
        if name == "party":
            return [fighter for fighter in battle.fighters.values() if fighter.side == user.side and fighter.hp]
        friends = [] if name == "foes" else [user, *battle.allies(user)]
        return friends if name == "allies" else friends + battle.foes(user)


Word = Callable[[Hit, Fighter, Effect], None]  # with the Pokémon that the effect falls on
