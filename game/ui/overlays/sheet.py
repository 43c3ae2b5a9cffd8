"""One Pokémon's whole sheet, with the Storyteller's overrides beside it."""

from functools import partial

from pygame import FRect

from game.modes.commands import Override, Remove
from game.modes.contest import Contest
from game.modes.rulings import limits
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.rules.ailments import AILMENTS, BURNS, POISONS
from game.rules.editions import edition_of
from game.rules.fighter import Fighter
from game.rules.sheet import ATTRIBUTES, SOCIAL_ATTRIBUTES
from game.rules.stats import CHANGEABLE, MAX_CHANGE, attribute, change, defense
from game.ui.art.sprites import standing
from game.ui.canvas import Canvas
from game.ui.form import Heading, Row, Stepper, draw_rows, toggle
from game.ui.glossary import AILMENT_RULES
from game.ui.overlays.dialog import dialog
from game.ui.overlays.menu import Menu
from game.ui.overlays.more import closing, command_button, is_played_here, switch_menu, will_buttons
from game.ui.shell import Screen
from game.ui.style import ACTIONS, ACTIVE, MUTED, OUTLINE, RAISED, SIDE_COLOURS, SMALL, TEXT, TYPE_COLOURS
from game.ui.table.move_cards import describe_move
from game.ui.table.plates import draw_health, statuses
from game.ui.table.sitting import Sitting
from game.ui.table.viewpoint import Viewpoint
from game.ui.widgets import Button, chip, columns, halo, rows

_NUMBER_LABELS = {
    "hp": "HP",
    "will": "Will",
    "actions": "Actions used",
    "hits": "Hits taken",
    "badge": "Badge",
    "points": "Points",
}


class SheetOverlay(Screen):
    def __init__(self, sitting: Sitting, key: str) -> None:
        self.sitting, self.key = sitting, key

    def draw(self, canvas: Canvas) -> None:
        sitting = self.sitting
        battle, view = sitting.stage(canvas.role).final, sitting.viewpoint(canvas.role)
        fighter = battle.fighters.get(self.key)
        if fighter is None or view.cannot_see(fighter):
            rect = dialog(canvas, sitting.shell, "Out of sight", (620, 40))
            canvas.text("This Pokémon can no longer be seen.", rect.midleft)
            return
        judging = view.judge and not sitting.replaying
        species = "" if fighter.name == fighter.sheet.species else f" ({fighter.sheet.species})"
        buttons = [] if sitting.replaying else self._buttons(canvas, battle, fighter, judging)
        rect = dialog(canvas, sitting.shell, fighter.name + species, (1700 if judging else 1000, 800), buttons)
        parts = columns(rect, 4 if judging else 2, 30)
        self._draw_numbers(canvas, parts[0], battle, fighter, view)
        self._draw_moves(canvas, parts[1], fighter, view, judging)
        if judging:
            draw_rows(canvas, parts[2], self._override_rows(battle, fighter, view))
            self._draw_ailments(canvas, parts[3], fighter)

    def _set(self, name: str, value: object) -> None:
        command = Override(self.key, **{name: value})  # type: ignore[arg-type]
        if isinstance(value, int):
            self.sitting.step_to((self.key, name), command)
        else:
            self.sitting.do(command)

    def _buttons(self, canvas: Canvas, battle: Contest, fighter: Fighter, judging: bool) -> list[Button]:
        sitting, shell = self.sitting, self.sitting.shell
        buttons = []
        if is_played_here(sitting, canvas.role, fighter) and not fighter.badge:
            buttons += [row for row in will_buttons(sitting, fighter) if isinstance(row, Button)]
            if isinstance(battle, StarBattle) and fighter.side == "players" and fighter.lane is not None:
                buttons.append(
                    Button("Switch", closing(sitting, lambda: shell.open(switch_menu(sitting, fighter.lane))))
                )
        if judging:
            buttons.append(Button("Move", lambda: shell.open(Menu(shell, f"Move {fighter.name}", self._places))))
            buttons.append(
                command_button(sitting, "Remove", Remove(fighter.id), "Take it out of the battle. Undo brings it back.")
            )
        return buttons

    def _places(self) -> list[list[Row]]:
        battle = self.sitting.session.battle
        if isinstance(battle, UniteBattle):
            moves = [(zone.label, Override(self.key, zone=zone.id)) for zone in battle.zone_map.zones.values()]
        else:
            assert isinstance(battle, StarBattle)
            moves = [(f"Lane {lane + 1}", Override(self.key, lane=lane)) for lane in range(len(battle.lanes))]
        return [[command_button(self.sitting, label, command) for label, command in moves]]

    def _draw_numbers(self, canvas: Canvas, rect: FRect, battle: Contest, fighter: Fighter, view: Viewpoint) -> None:
        sheet = fighter.sheet
        canvas.glow((rect.x + 90, rect.y + 100), (230, 220), SIDE_COLOURS[fighter.side][1], 0.8)
        canvas.image(standing(self.sitting.look(fighter), canvas.px(180), False), (rect.x + 90, rect.y + 92))
        x = rect.x + 196
        for index, own in enumerate(fighter.types):
            chip(canvas, own, (x, rect.y + 22 + 36 * index), TYPE_COLOURS[own], solid=True)
        facts = (
            sheet.rank.name,
            {"none": "Genderless"}.get(sheet.gender, sheet.gender.title()),
            self.sitting.session.seat_of(fighter).name,
        )
        for index, words in enumerate(facts):
            canvas.text(words, (x, rect.y + 102 + 30 * index), SMALL, MUTED, room=rect.right - x)
        canvas.text("HP", (rect.x, rect.y + 208), SMALL, MUTED)
        draw_health(canvas, FRect(rect.x + 44, rect.y + 196, rect.width - 44, 24), fighter, view)
        y = rect.y + 230
        if held := statuses(fighter):
            y += canvas.paragraph(
                ", ".join(label for label, _ in held), FRect(rect.x, y, rect.width, 60), colour=ACTIVE
            )
        if view.conceals(fighter):
            return
        numbers = [(name.title(), attribute(fighter, name)) for name in ATTRIBUTES] + [("Will", fighter.will)]
        numbers += [
            ("Defense", defense(battle, fighter, "defense")),
            ("Sp. Defense", defense(battle, fighter, "special_defense")),
        ]
        numbers += [(name.title(), sheet.attributes[name]) for name in SOCIAL_ATTRIBUTES] + [("", 0)]
        numbers += [(battle.rule_set.skill_name(name).title(), value) for name, value in sheet.skills.items()]
        lines = rows(FRect(rect.x, y + 8, rect.width, min(480, rect.bottom - y - 8)), len(numbers) // 2, 0)
        for (label, value), cell in zip(
            numbers, (cell for line in lines for cell in columns(line, 2, 24)), strict=True
        ):
            if label:
                canvas.text(label, cell.midleft, SMALL, MUTED, room=cell.width - 24)
                canvas.text(str(value), cell.midright, 24, TEXT if value else MUTED, "right", display=True)

    def _draw_moves(self, canvas: Canvas, rect: FRect, fighter: Fighter, view: Viewpoint, judging: bool) -> None:
        if view.conceals(fighter):
            canvas.paragraph("The Storyteller keeps the rest of this sheet hidden.", rect, colour=MUTED)
            return
        canvas.text("Moves", (rect.x, rect.y + 22), 26, ACTIVE, display=True)
        moves = fighter.moves
        across = 1 + (len(moves) > 10)
        lines = rows(FRect(rect.x, rect.y + 48, rect.width, 44 * -(-len(moves) // across)), -(-len(moves) // across), 6)
        for move, cell in zip(moves, (cell for line in lines for cell in columns(line, across, 6)), strict=False):
            used = move.name in fighter.used
            again = partial(self._set, "allow", move.name) if used and judging else None
            tip = describe_move(move, edition_of(fighter.sheet.rank)) + (
                "\nPick it to allow it again." if again else ""
            )
            canvas.panel(cell, RAISED if used else TYPE_COLOURS[move.type], OUTLINE, 9)
            if canvas.hotspot(cell, f"Move: {move.name}", again, tip=tip):
                halo(canvas, cell, 9)
            ink, corner = (MUTED, "used") if used else (OUTLINE, "by hand" if move.by_hand else move.type)
            width = canvas.text(corner, (cell.right - 10, cell.centery), SMALL, ink, "right") if across == 1 else 0
            canvas.text(move.name, (cell.x + 10, cell.centery), 24, ink, room=cell.width - width - 26, display=True)
        y = (lines[-1].bottom if lines else rect.y + 48) + 16
        for trait in filter(None, (fighter.sheet.ability, fighter.sheet.item)):
            title = trait.name + " (by hand)" * (trait.coverage == "assisted")
            canvas.text(title, (rect.x, y + 14), 24, ACTIVE, room=rect.width, display=True)
            room = FRect(
                rect.x, y + 32, rect.width, max(30, min(200, rect.bottom - y - 32 - 70 * bool(fighter.sheet.item)))
            )
            canvas.hotspot(FRect(rect.x, y, rect.width, 30), trait.name, tip=trait.text)
            y += 44 + (canvas.paragraph(trait.text, room, may_be_cut=True) if trait.text else 0)
        if fighter.standing and rect.bottom - y > 30:
            room = FRect(rect.x, y, rect.width, rect.bottom - y)
            canvas.hotspot(room, "In force", tip="\n".join(fighter.standing))
            canvas.paragraph("\n".join(fighter.standing), room, colour=ACTIONS, may_be_cut=True)

    def _override_rows(self, battle: Contest, fighter: Fighter, view: Viewpoint) -> list[Row]:
        items: list[Row] = [Heading("Storyteller's changes")]
        for name, allowed in limits(battle, fighter).items():
            secret = view.conceals(fighter) and name in ("hp", "will")
            words = (lambda _: "?") if secret else str
            items.append(
                Stepper(_NUMBER_LABELS[name], getattr(fighter, name), allowed, partial(self._set, name), words)
            )
        items.append(Heading("Stat changes"))
        for stat in CHANGEABLE:
            items.append(
                Stepper(
                    stat.replace("special_", "Sp. ").title(),
                    change(fighter, stat),
                    range(-MAX_CHANGE, MAX_CHANGE + 1),
                    partial(self._change_stat, stat),
                    lambda amount: f"{amount:+}" if amount else "0",
                )
            )
        return items

    def _change_stat(self, stat: str, amount: int) -> None:
        self.sitting.step_to((self.key, stat), Override(self.key, changes={stat: amount}))

    def _draw_ailments(self, canvas: Canvas, rect: FRect, fighter: Fighter) -> None:
        canvas.text("Ailments", (rect.x, rect.y + 22), 26, ACTIVE, display=True)
        cells = rows(
            FRect(rect.x, rect.y + 48, rect.width, min(rect.height - 56, 48 * len(AILMENTS) - 8)), len(AILMENTS), 8
        )
        for (name, label), cell in zip(AILMENTS.items(), cells, strict=True):
            degrees = BURNS if name in BURNS else POISONS if name in POISONS else (name,)
            others = tuple(held for held in fighter.ailments if held not in degrees)
            after = others if name in fighter.ailments else (*others, name)
            spec = Button(
                label, partial(self._set, "ailments", after), tip=AILMENT_RULES[fighter.sheet.rank.edition][name]
            )
            toggle(canvas, cell, name in fighter.ailments, spec)
