"""What one window is allowed to show."""

from dataclasses import dataclass

from game.rules.fighter import Fighter


@dataclass(frozen=True, slots=True)
class Viewpoint:
    team: str | None = None  # under fog, whose knowledge it shows; None for everything
    judge: bool = True  # it has the Storyteller's controls
    hides_sheets: bool = False  # enemies' exact HP and moves are secret

    def conceals(self, fighter: Fighter) -> bool:
        return self.hides_sheets and fighter.side not in ("players", self.team or "left")

    def cannot_see(self, fighter: Fighter) -> bool:
        """Whether this is the blank that a team's view holds for an unseen foe."""
        return self.team is not None and fighter.side != self.team and fighter.zone is None
