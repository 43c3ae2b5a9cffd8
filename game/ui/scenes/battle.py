"""A round being played."""

from functools import partial

from game.modes.contest import Contest
from game.modes.star.state import PLAYERS, StarBattle
from game.modes.unite.state import UniteBattle
from game.ui.canvas import Role
from game.ui.overlays.bag import bag_in_round
from game.ui.overlays.more import more_menu, switch_menu, switch_rows
from game.ui.scenes.table import TableScene
from game.ui.table.board import Board, Offer
from game.ui.table.notices import current_hint
from game.ui.table.prompts import Prompt, decision_prompt
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button

# The letters that no other control uses.
ZONE_KEYS = "abcdfijkoqvwxyzens"


class BattleScene(TableScene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._hint: tuple[str, int] | None = None

    def prompt(self, battle: Contest, role: Role) -> Prompt:
        sitting = self.sitting
        prompt = decision_prompt(sitting, battle, sitting.viewpoint(role))
        if prompt.on_turn and prompt.actor and prompt.actor.side == PLAYERS:
            lane = prompt.actor.lane
            refusal = None if switch_rows(sitting, lane) else "Nobody is on the bench, and no lane is empty."
            prompt.buttons.append(Button("Switch", partial(self._open_switches, lane), ("s",), refusal=refusal))
        tip = f"Maneuvers, Will, {battle.rule_set.quick_moves} out of turn, and standing orders."
        prompt.more = Button(
            "More", lambda: self.shell.open(more_menu(sitting, role, partial(bag_in_round, sitting))), ("m",), tip
        )
        return prompt

    def _open_switches(self, lane: int | None) -> None:
        self.shell.open(switch_menu(self.sitting, lane))

    def offer(self, board: Board, prompt: Prompt) -> None:
        sitting, battle = self.sitting, board.stage.shown
        board.fighter_offers = {key: Offer(f"Target: {key}", partial(sitting.aim_at, key)) for key in prompt.aims}
        if isinstance(battle, UniteBattle):
            zones = battle.zone_map.zones
            for index, (zone, walk) in enumerate(sorted(prompt.walks.items(), key=lambda pair: zones[pair[0]].centre)):
                via = f", by way of {' and '.join(zones[key].label for key in walk.path[:-1])}" * (len(walk.path) > 1)
                keys, tip = tuple(ZONE_KEYS[index : index + 1]), f"Walk to {zones[zone].label}{via}."
                board.zone_offers[zone] = Offer(f"Walk: {zone}", partial(sitting.do, walk), keys, tip, len(walk.path))
        elif isinstance(battle, StarBattle) and battle.bench() and not sitting.session.question:
            for lane in battle.player_lanes():
                board.vacancy_offers[lane] = Offer("Send in…", partial(self._open_switches, lane))

    def hint(self, prompt: Prompt) -> str | None:
        """A hint counts as read once a decision has been made with it on screen."""
        cursor = self.sitting.session.history.cursor
        if self._hint and self._hint[1] != cursor:
            self.shell.change_setting("hints_seen", [*self.shell.settings.hints_seen, self._hint[0]])
            self._hint = None
        if name := current_hint(self.sitting, prompt):
            self._hint = (name, cursor)
        return name
