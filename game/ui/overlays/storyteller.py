"""The Storyteller's tools for the battle as a whole. Those for one Pokémon are on its sheet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.modes.commands import Adjust, Call, EndRound
from game.modes.contest import Contest
from game.modes.rulings import MOST_GIFT, MOST_POINTS
from game.modes.star.state import StarBattle
from game.modes.star.victory import Victory
from game.modes.unite.goals import goal_limit
from game.modes.unite.state import TEAMS, UniteBattle
from game.play.narration import plural
from game.play.summary import aims
from game.ui.canvas import Role
from game.ui.form import OFF_ON, Heading, Row, Stepper, Switch
from game.ui.overlays.arrivals import arrival_rows
from game.ui.overlays.menu import Menu
from game.ui.overlays.more import closing, command_button
from game.ui.overlays.notice import Notice
from game.ui.overlays.sheet import SheetOverlay
from game.ui.overlays.text_entry import TextEntry
from game.ui.rule_rows import house_rule_rows, seat_row, weather_row
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button

_GIFTS = range(-MOST_GIFT, MOST_GIFT + 1)


class _Tools:
    def __init__(self, sitting: Sitting, role: Role) -> None:
        self.sitting, self.shell, self.role = sitting, sitting.shell, role

    @property
    def battle(self) -> Contest:
        return self.sitting.session.battle

    def adjusting(self, name: str, key: str = "") -> Callable[[Any], object]:
        def adjust(value: Any) -> None:
            command = Adjust(**{name: {key: value} if key else value})  # type: ignore[arg-type]
            if isinstance(value, int):
                self.sitting.step_to((name, key), command)
            else:
                self.sitting.do(command)

        return adjust

    def page(self, label: str, groups: Callable[[], list[list[Row]]], tip: str = "") -> Button:
        return Button(f"{label}…", lambda: self.shell.open(Menu(self.shell, label, groups)), tip=tip)

    def front_page(self) -> list[list[Row]]:
        battle, sitting = self.battle, self.sitting
        now: list[Row] = [
            Heading("The next roll"),
            Stepper("Extra dice", battle.extra_dice, _GIFTS, self.adjusting("extra_dice"), "{:+}".format),
            Stepper(
                "Extra successes", battle.extra_successes, _GIFTS, self.adjusting("extra_successes"), "{:+}".format
            ),
            Heading("The battle"),
            weather_row(battle, self.adjusting("weather")),
            *self._mode_rows(),
            self.page(
                "Everyone's sheets",
                self._everyone,
                "The benched and the fainted too. On the board, just pick a Pokémon.",
            ),
            self.page("Bring in a Pokémon", partial(arrival_rows, sitting)),
            Button(
                "Coming waves…",
                self._show_waves,
                tip="" if self.role == "storyteller" else "Everyone at this screen will see them.",
            ),
        ]
        rules: list[Row] = [
            Heading("House rules"),
            *house_rule_rows(battle, self.adjusting("rules")),
            Heading("Your call"),
        ]
        rules.append(command_button(sitting, "End the round", EndRound()))
        rules += [command_button(sitting, f"Call it for {self._side_name(side)}", Call(side)) for side in battle.sides]
        rules.append(command_button(sitting, "Call it a draw", Call("draw")))
        seats: list[Row] = [Heading("Seats")]
        seats += [seat_row(seat, partial(sitting.reseat, key)) for key, seat in sitting.session.seats.items()]
        return [now, rules, self._secrets() + seats]

    def _side_name(self, side: str) -> str:
        return self.battle.team_name(side) if isinstance(self.battle, UniteBattle) else f"the {side}"

    def _mode_rows(self) -> list[Row]:
        battle = self.battle
        if not isinstance(battle, UniteBattle):
            return [self.page("Objective", self._objective)]
        rows: list[Row] = [
            Stepper("Rounds", battle.rounds, range(max(1, battle.round), 10000), self.adjusting("rounds"))
        ]
        for team in TEAMS:
            rows.append(
                Stepper(
                    f"Score: {battle.team_name(team)}",
                    battle.score[team],
                    range(MOST_POINTS),
                    self.adjusting("score", team),
                )
            )
        return [*rows, self.page("Goals", self._goals, "How full each goal is. The score is set apart.")]

    def _goals(self) -> list[list[Row]]:
        battle = self.battle
        assert isinstance(battle, UniteBattle)
        zones = battle.zone_map.zones
        return [
            [
                Stepper(
                    zones[goal].label,
                    points,
                    range((goal_limit(battle, goal) or MOST_POINTS) + 1),
                    self.adjusting("goals", goal),
                )
                for goal, points in battle.goals.items()
                if zones[goal].goal == team
            ]
            for team in TEAMS
        ]

    def _objective(self) -> list[list[Row]]:
        battle = self.battle
        assert isinstance(battle, StarBattle)
        victory: Victory = battle.victory

        def setting(name: str) -> Callable[[Any], object]:
            return lambda value: self.sitting.do(Adjust(victory=replace(victory, **{name: value})))

        def beyond(reached: int, current: int) -> tuple[int, ...]:
            return (0, *range(min(reached + 1, current or reached + 1), max(reached, current) + 50))

        enemies = {"": "Off"} | {key: battle.fighters[key].name for lane in battle.lanes for key in lane.enemies}
        if victory.defeat not in enemies:
            enemies[victory.defeat] = next(aim.words for aim in aims(battle) if aim.total == 1).removeprefix("Defeat ")
        words = TextEntry(self.shell, "The objective, in words", victory.objective, setting("objective"))
        return [
            [
                Heading("Any of these wins"),
                Switch("Clear every lane", victory.clear_lanes, OFF_ON, setting("clear_lanes")),
                Stepper(
                    "Defeat so many",
                    victory.defeat_count,
                    beyond(battle.defeated, victory.defeat_count),
                    setting("defeat_count"),
                    _or_off,
                ),
                Stepper(
                    "Survive rounds",
                    victory.survive_rounds,
                    beyond(battle.round - (not battle.resting), victory.survive_rounds),
                    setting("survive_rounds"),
                    _or_off,
                ),
                Stepper("Defeat one", victory.defeat, tuple(enemies), setting("defeat"), enemies.__getitem__),
                Button(
                    "State it in words…", partial(self.shell.open, words), tip="You call the battle when it is met."
                ),
            ]
        ]

    def _everyone(self) -> list[list[Row]]:
        shown, view = self.sitting.stage(self.role).final, self.sitting.viewpoint(self.role)
        sides: dict[str, list[Row]] = {}
        for key, fighter in shown.fighters.items():
            if not (fighter.removed or view.cannot_see(fighter)):
                label = (
                    fighter.name
                    + (f" ({fighter.badge})" if fighter.badge else "")
                    + (", fainted" if fighter.fainted else "")
                )
                heading = Heading(
                    self._side_name(fighter.side).capitalize() if fighter.side in shown.sides else "Wilds"
                )
                sides.setdefault(fighter.side, [heading]).append(
                    Button(label, partial(self.shell.open, SheetOverlay(self.sitting, key)))
                )
        return list(sides.values())

    def _show_waves(self) -> None:
        self.shell.open(
            Notice(self.shell, "Coming waves", "\n".join(coming_waves(self.battle)) or "No wave is to come.")
        )

    def _secrets(self) -> list[Row]:
        sitting, lookout = self.sitting, self.sitting.lookout
        hide = partial(self.shell.change_setting, "hide_enemy_sheets")
        rows: list[Row] = [
            Heading("Secrets"),
            Switch("Hide enemies' sheets", self.shell.settings.hide_enemy_sheets, OFF_ON, hide),
        ]
        if not lookout.in_fog():
            return rows
        if self.role == "storyteller":
            views = {None: "All", TEAMS[1]: self._side_name(TEAMS[1])}
            rows.append(
                Switch("This window shows", lookout.second_view, views, partial(sitting.look_as, "second_view"))
            )
        else:
            rows.append(
                Switch(
                    "Lift the fog",
                    lookout.peeking,
                    OFF_ON,
                    partial(sitting.look_as, "peeking"),
                    "Everyone at this screen will see.",
                )
            )
        return [*rows, Button("Undo, though it revealed something", closing(sitting, sitting.undo))]


def _or_off(number: int) -> str:
    return str(number or "Off")


def coming_waves(battle: Contest) -> list[str]:
    lines = []
    for wave in battle.waves_to_come():
        number = wave.round
        if wave.every and number <= battle.waves_joined:
            number += ((battle.waves_joined - number) // wave.every + 1) * wave.every
        if isinstance(battle, UniteBattle) and number > battle.rounds:
            continue
        where = battle.zone_map.zones[wave.zone].label if isinstance(battle, UniteBattle) else f"lane {wave.lane + 1}"
        who = ", ".join(f"{recruit.name} ({recruit.badge})" for recruit in wave.recruits)
        again = f", and every {plural(wave.every, 'round')}" if wave.every else ""
        lines.append((number, f"Round {number}{again}: {who}, {where}"))
    return [line for _, line in sorted(lines)]


def storyteller_menu(sitting: Sitting, role: Role) -> Menu:
    return Menu(sitting.shell, "Storyteller", _Tools(sitting, role).front_page)
