"""Before the battle: who sits where, with which dice, under which house rules."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

from pygame import FRect

from game.content.encounter.loading import Encounter, load_encounter
from game.content.problems import FileError
from game.content.watching import Watched
from game.modes.seats import Level, Seat, seat_key
from game.modes.star.state import StarBattle
from game.modes.unite.state import TEAMS, UniteBattle
from game.play.narration import plural
from game.play.session import Session
from game.play.summary import aims, mode_name
from game.rules.editions import USUAL_EDITION
from game.rules.fighter import Fighter
from game.ui.art.pictures import check_pictures
from game.ui.art.sprites import look_of, token
from game.ui.canvas import Canvas
from game.ui.form import OFF_ON, Heading, Row, Stepper, Switch, draw_rows, switch
from game.ui.overlays.dialog import Pager
from game.ui.overlays.notice import Notice
from game.ui.rule_rows import edition_row, house_rule_rows, seat_title, weather_row
from game.ui.scenes.previews import draw_preview, draw_quiet_backdrop
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, MUTED, OUTLINE, SIDE_COLOURS, SIDE_SHAPES, TEXT
from game.ui.widgets import Button, button_row

_SEAT_PITCH = 72
_MOST_TOKENS = 5


def load_with_pictures(path: Path, edition: int = USUAL_EDITION) -> Encounter:
    encounter = load_encounter(path, edition)
    check_pictures(encounter, path)
    return encounter


class SetupScene(Screen):
    def __init__(self, shell: Shell, encounter: Encounter, path: Path) -> None:
        self.shell, self.encounter, self.path = shell, encounter, path
        self.battle, self.seats = encounter.battle.copy(), dict(encounter.seats)
        self.pager = Pager()
        self._file = Watched(partial(load_with_pictures, path, self.battle.edition))

    def update(self) -> bool:
        """A file that is saved while it is on show is read again."""
        if not self._file.refresh(self.shell.now):
            return False
        self.shell.close_all()
        if self._file.error or self._file.value is None:
            self.shell.open(Notice(self.shell, "The file now has faults", str(self._file.error)))
        else:
            self.shell.show_setup(self._file.value, self.path)
            self.shell.toast("The file has changed, and has been read again.")
        return True

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def _as_set_up(self) -> Encounter:
        return replace(self.encounter, battle=self.battle, seats=self.seats)

    def _start(self) -> None:
        self.shell.show_battle(Session.begin(self._as_set_up()))

    def _simulate(self) -> None:
        self.shell.show_balance(self.path, self._as_set_up())

    def _change_edition(self, edition: int) -> None:
        if edition == self.battle.edition:
            return
        if self.encounter.names_edition:
            self.shell.toast(f"This file says edition: {self.battle.edition}. To change that, press Edit, then Rules.")
            return
        try:
            self.shell.show_setup(load_with_pictures(self.path, edition), self.path)
        except FileError as error:
            self.shell.open(Notice(self.shell, f"It cannot be played in {edition}.0", str(error)))

    def _reseat(self, key: str, name: str, value: object) -> None:
        self.seats[key] = replace(self.seats[key], **{name: value})  # type: ignore[arg-type]

    def _split(self, key: str) -> None:
        """Give each Pokémon of a shared seat its own, with its own dice and standing orders."""
        shared, battle = self.seats[key], self.battle
        own: dict[str, Seat] = {}
        for fighter in self._members(key):
            seat = replace(shared, name=fighter.name)
            fighter.seat = f"{seat.key}:{fighter.id}"
            own[fighter.seat] = seat
            if key in battle.trainers:
                battle.trainers[fighter.seat] = replace(battle.trainers[key], name=seat.name)
        self.seats = {
            new: seat for old, kept in self.seats.items() for new, seat in (own if old == key else {old: kept}).items()
        }

    def _members(self, key: str) -> list[Fighter]:
        return [fighter for fighter in self.battle.fighters.values() if seat_key(self.seats, fighter) == key]

    def draw(self, canvas: Canvas) -> None:
        battle, area = self.battle, canvas.area
        draw_quiet_backdrop(canvas, battle)
        canvas.text(battle.title, (area.x, area.y + 36), 64, TEXT, room=area.width, display=True, rim=OUTLINE)
        canvas.text(
            f"{mode_name(battle)} · {battle.rule_set.label} · {self._goal()}",
            (area.x, area.y + 96),
            26,
            ACTIVE,
            room=area.width,
            rim=OUTLINE,
        )
        if canvas.role == "table":
            canvas.text("The Storyteller is setting up.", area.center, 44, TEXT, "centre", display=True, rim=OUTLINE)
            return
        options = self._options()
        height = area.height - 210
        rules = FRect(area.right - 560, area.y + 134, 560, height)
        seats = FRect(area.x, rules.y, rules.x - area.x - 20, height)
        for panel in (seats, rules):
            canvas.panel(panel, outlined=True)
        self._draw_seats(canvas, seats.inflate(-48, -36))
        draw_rows(canvas, rules.inflate(-48, -36), options)

        buttons = [
            *self.pager.buttons("Earlier seats", "More seats"),
            Button("Back", self.shell.show_start, ("escape",)),
            Button(
                "Edit",
                partial(self.shell.show_builder, self.path, self.battle.edition),
                ("e",),
                "Open it in the builder.",
            ),
            Button("Simulate", self._simulate, ("s",), "See how this setup tends to go, or tune its difficulty."),
        ]
        if notes := self.encounter.notes:
            notice = Notice(
                self.shell, "Notes on the builds", "\n".join(f"Line {note.line}: {note.message}" for note in notes)
            )
            buttons.insert(
                0,
                Button(
                    plural(len(notes), "note"), partial(self.shell.open, notice), tip="The battle plays all the same."
                ),
            )
        buttons.append(Button("Start the battle", self._start, ("return",), primary=True))
        button_row(canvas, FRect(area.x, rules.bottom + 20, area.width, 56), buttons)

    def _goal(self) -> str:
        if isinstance(self.battle, StarBattle):
            return " or ".join(aim.words for aim in aims(self.battle)) + ", then a boss" * bool(self.battle.boss)
        return "The higher score wins"

    def _draw_seats(self, canvas: Canvas, rect: FRect) -> None:
        canvas.text("Who sits where", (rect.x, rect.y + 23), 26, ACTIVE, display=True)
        listed = list(self.seats.items())
        for index, (key, seat) in enumerate(
            listed[self.pager.window(len(listed), int((rect.height - 47) / _SEAT_PITCH))]
        ):
            self._draw_seat(
                canvas, FRect(rect.x, rect.y + 52 + index * _SEAT_PITCH, rect.width, _SEAT_PITCH - 8), key, seat
            )
        top = rect.y + 72 + len(listed) * _SEAT_PITCH
        if self.encounter.description and rect.bottom - top > 90:
            top += canvas.paragraph(self.encounter.description, FRect(rect.x, top, rect.width, 60), colour=MUTED) + 14
        if rect.bottom - top > 200:
            draw_preview(canvas, FRect(rect.x, top, rect.width, rect.bottom - top), self.encounter)

    def _draw_seat(self, canvas: Canvas, row: FRect, key: str, seat: Seat) -> None:
        dice = FRect(row.right - 330, row.centery - 22, 330, 44)
        player = FRect(dice.x - 280, dice.y, 260, dice.height)
        canvas.icon(SIDE_SHAPES[seat.side], (row.x + 16, row.centery), 30, SIDE_COLOURS[seat.side][0])
        canvas.text(seat_title(seat), (row.x + 42, row.centery), 28, TEXT, room=180, display=True)
        members = self._members(key)
        # Under fog, which wilds are out there is a secret.
        members = [] if seat.side == "wild" and getattr(self.battle, "fog", False) else members
        pitch = min(58, (player.x - row.x - 335) / (_MOST_TOKENS - 1))
        for index, fighter in enumerate(members[:_MOST_TOKENS]):
            look = look_of(fighter.sheet, self.encounter.art.pictures)
            canvas.image(token(look, seat.side, canvas.px(58), ""), (row.x + 258 + pitch * index, row.centery))
        if len(members) > _MOST_TOKENS:
            canvas.text(f"+{len(members) - _MOST_TOKENS}", (player.x - 10, row.centery), colour=MUTED, align="right")
        title = seat_title(seat)
        switch(
            canvas,
            player,
            Switch(title, seat.computer, {False: "Person", True: "Computer"}, partial(self._reseat, key, "computer")),
        )
        if seat.computer:
            levels = {level: level.title() for level in get_args(Level)}
            tip = "Random picks any legal option, Greedy the best damage now, and Smart plans ahead."
            switch(canvas, dice, Switch(title, seat.level, levels, partial(self._reseat, key, "level"), tip))
        else:
            tip = "With real dice the screen says what to roll, and you enter the successes."
            choose = partial(self._reseat, key, "real_dice")
            switch(canvas, dice, Switch(title, seat.real_dice, {False: "Program", True: "Real dice"}, choose, tip))

    def _options(self) -> list[Row]:
        battle = self.battle
        edition = edition_row(battle.edition, self._change_edition, "Another edition reads the file afresh.")
        rows: list[Row] = [Heading("The battle"), edition, weather_row(battle, partial(setattr, battle, "weather"))]
        if isinstance(battle, UniteBattle):
            rows += [
                Stepper("Rounds", battle.rounds, range(1, 10000), partial(setattr, battle, "rounds")),
                Stepper(
                    "Points a goal takes", battle.goal_limit, range(1, 10000), partial(setattr, battle, "goal_limit")
                ),
                Switch(
                    "Fog of war",
                    battle.fog,
                    OFF_ON,
                    partial(setattr, battle, "fog"),
                    "A team sees only the zones that it stands in.",
                ),
            ]
        elif isinstance(battle, StarBattle):
            able = (None, *(key for key in battle.party if battle.fighters[key].hp))
            for index, lane in enumerate(battle.lanes):
                rows.append(
                    Stepper(f"Lane {index + 1}", lane.player, able, partial(self._field, battle, index), self._name)
                )
        for key, seat in self.seats.items():
            if seat.side in TEAMS and not seat.computer and len(self._members(key)) > 1:
                tip = "Each player then has their own dice and standing orders."
                rows.append(Button(f"{seat.name}: a seat for each Pokémon", partial(self._split, key), tip=tip))
        return [*rows, Heading("House rules"), *house_rule_rows(battle, partial(setattr, battle, "rules"))]

    def _name(self, key: str | None) -> str:
        return self.battle.fighters[key].name if key else "Empty"

    def _field(self, battle: StarBattle, lane: int, key: str | None) -> None:
        """One that stood in another lane changes places with whoever stood here."""
        origin = battle.fighters[key].lane if key else None
        for at, who in ((origin, battle.lanes[lane].player), (lane, key)):
            if who:
                battle.fighters[who].lane = at
            if at is not None:
                battle.lanes[at].player = who
