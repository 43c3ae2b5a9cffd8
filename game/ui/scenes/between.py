"""The pause between rounds, when the Storyteller adds and swaps enemies or places wilds."""

from collections.abc import Callable
from functools import partial

from game.modes.commands import Add, Command, NextRound, RestoreWilds, Spawn, Swap
from game.modes.contest import Contest
from game.modes.star.boss import BossBattle
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.rules.fighter import Recruit
from game.ui.builder.reinforce import ReinforceOverlay
from game.ui.canvas import Role
from game.ui.overlays.more import switch_menu, switch_rows
from game.ui.overlays.picker import Picker
from game.ui.overlays.storyteller import coming_waves
from game.ui.scenes.table import TableScene
from game.ui.table.board import Board, Offer
from game.ui.table.prompts import Prompt
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button

_NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class BetweenScene(TableScene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.selected: str | None = None

    def prompt(self, battle: Contest, role: Role) -> Prompt:
        sitting, view = self.sitting, self.sitting.viewpoint(role)
        prompt = Prompt("Between rounds", subline="The Storyteller decides")
        if not view.judge:
            prompt.message = f"Round {battle.round + 1} is about to begin."
            return prompt
        prompt.primary = Button(
            f"Start round {battle.round + 1}", partial(sitting.do, NextRound()), ("return", "n", "p"), primary=True
        )
        if isinstance(battle, UniteBattle):
            prompt.message = "Pick any zone to place a wild there."
            # A team's screen must not tell whether a wild has fallen out of its sight.
            refusal = None if view.team else sitting.session.refusal(RestoreWilds())
            prompt.buttons = [
                Button("Restore", self._restore, ("w",), "Every defeated wild returns to its own zone.", refusal)
            ]
        else:
            boss = isinstance(battle, BossBattle)
            prompt.message = (
                "Switches are free now."
                if boss
                else "Add enemies under a lane. To swap two, pick one, then its neighbour."
            )
            refusal = None if switch_rows(sitting, None) else "Nobody is on the bench, and no lane is empty."
            prompt.buttons = [
                Button(
                    "Switch", partial(self._open_switches, None), ("s",), "Switches are free between rounds.", refusal
                )
            ]
        if not isinstance(battle, BossBattle):
            tip = "Generate more from a theme and a difficulty."
            prompt.buttons.append(Button("Reinforce", self._open_reinforcements, ("g",), tip))
        if role == "storyteller" and (waves := coming_waves(sitting.session.battle)):
            prompt.message += f"\nNext wave. {waves[0]}"
        return prompt

    def _restore(self) -> None:
        if not self.sitting.session.refusal(RestoreWilds()):
            self.sitting.do(RestoreWilds())
        self.shell.toast("Every defeated wild is back in its zone.")

    def _open_reinforcements(self) -> None:
        self.shell.open(ReinforceOverlay(self.sitting))

    def _open_switches(self, lane: int | None) -> None:
        self.shell.open(switch_menu(self.sitting, lane))

    def _pick(self, title: str, place: Callable[[Recruit], Command]) -> None:
        self.shell.open(Picker(self.sitting, title, place))

    def _select(self, key: str | None) -> None:
        self.selected = key

    def _swap(self, swap: Swap) -> None:
        self.selected = None
        self.sitting.do(swap)

    def offer(self, board: Board, prompt: Prompt) -> None:
        battle = board.stage.shown
        if isinstance(battle, StarBattle):
            for lane in battle.player_lanes():
                board.vacancy_offers[lane] = Offer("Send in…", partial(self._open_switches, lane))
        if not board.view.judge or isinstance(battle, BossBattle):
            return
        if isinstance(battle, StarBattle):
            self._offer_lanes(board, battle)
        elif isinstance(battle, UniteBattle):
            for zone in battle.zone_map.zones.values():
                pick = partial(self._pick, f"A wild for {zone.label}", partial(Spawn, zone=zone.id))
                board.zone_offers[zone.id] = Offer(
                    f"Place: {zone.id}", pick, tip=f"Place a wild at {zone.label}.", marked=False
                )

    def _offer_lanes(self, board: Board, battle: StarBattle) -> None:
        places = {key: (index, row) for index, lane in enumerate(battle.lanes) for row, key in enumerate(lane.enemies)}
        for index in range(len(battle.lanes)):
            pick = partial(self._pick, f"An enemy for lane {index + 1}", partial(Add, lane=index))
            board.lane_offers[index] = Offer(
                "Add enemy", pick, (str(index + 1),), f"To the end of lane {index + 1}'s queue."
            )
        for key in places:
            tip = "Pick it, then a neighbour, to swap them. A right click opens its sheet."
            board.fighter_offers[key] = Offer(
                f"Pick: {key}", partial(self._select, None if key == self.selected else key), tip=tip, marked=False
            )
        if self.selected not in places:
            return
        board.selected, (lane, row) = self.selected, places[self.selected]
        board.cancel = partial(self._select, None)
        for across, down in _NEIGHBOURS:
            swap = Swap((lane, row), (lane + across, row + down))
            if self.sitting.session.refusal(swap):
                continue
            queue = battle.lanes[lane + across].enemies
            if row + down < len(queue):
                board.fighter_offers[queue[row + down]] = Offer(
                    f"Swap with {queue[row + down]}", partial(self._swap, swap)
                )
            else:
                board.place_offers[lane + across, len(queue)] = Offer(
                    f"Move to lane {lane + across + 1}", partial(self._swap, swap)
                )
