"""One Pokémon's sheet, with its rank's points counted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.modes.rulings import MOST_BADGE
from game.play.drafting import edits, sheet_edits
from game.play.drafting.cast import Cast, Member
from game.play.drafting.crowds import Slot
from game.play.tuning.source import LONGEST_TITLE, Data
from game.ui.art.sprites import standing
from game.ui.builder.pickers import SpeciesPicker
from game.ui.builder.sheet_moves import draw_moves
from game.ui.builder.sheet_points import draw_attributes, draw_skills
from game.ui.builder.species_search import SearchField
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Canvas
from game.ui.form import Row, Stepper, draw_rows
from game.ui.overlays.dialog import dialog
from game.ui.overlays.menu import Menu
from game.ui.overlays.text_entry import TextEntry
from game.ui.shell import Screen
from game.ui.style import ACTIVE, HEALTH, LOW_HEALTH, MUTED, SMALL, TYPE_COLOURS
from game.ui.widgets import Button, chip

_SIZE = (1700, 770)
_SHARES = (0.24, 0.25, 0.235, 0.275)
_NOTES_HEIGHT = 62
_PICTURES = (".png", ".jpg", ".jpeg", ".svg")


class SheetEditor(Screen):
    def __init__(self, bench: Workbench, slot: Slot) -> None:
        self.bench, self.shell, self.slot = bench, bench.shell, slot
        self.search = SearchField(self.shell, "Type to find any move")
        self._opened_at = bench.draft.cursor  # an undo beyond this could put another Pokémon in the slot
        self._reached = self._opened_at

    @property
    def member(self) -> Member:
        return self.bench.cast.members[self.slot]

    def typed(self, text: str) -> bool:
        return self.search.typed(text)

    def scroll(self, lines: int) -> None:
        self.search.pager.scroll(lines)

    def dropped(self, path: Path) -> bool:
        if is_picture := path.suffix.lower() in _PICTURES:
            self._setter("sprite")(path.resolve().as_posix())
        return is_picture

    def _change(self, change: Callable[..., object], *details: object) -> None:
        def capped(data: Data) -> None:
            change(data, self.member, *details)
            sheet_edits.cap_condition(data, Cast(data))

        self.bench.edit(capped)
        self._reached = self.bench.draft.cursor

    def _setter(self, key: str, nothing: object = None) -> Callable[[object], None]:
        return lambda value: self._change(sheet_edits.set_key, key, None if value == nothing else value)

    def _set_species(self, name: str) -> None:
        self._change(sheet_edits.set_species, self.bench.cast.dex, name)

    def _leave(self, then: Callable[[Slot], object]) -> None:
        self.shell.close()
        then(self.slot)

    def _pick_up(self) -> None:
        self.shell.close_all()
        self.bench.hold(self.slot)

    def draw(self, canvas: Canvas) -> None:
        member = self.member
        title = f"{member.name} · {self.bench.review.title_of(self.slot.crowd)}"
        rect = dialog(canvas, self.shell, title, _SIZE, self._buttons())
        body, parts, x = rect.height - _NOTES_HEIGHT - 8, [], rect.x
        for share in _SHARES:
            parts.append(FRect(x, rect.y, (rect.width - 108) * share, body))
            x = parts[-1].right + 36
        self._draw_identity(canvas, parts[0])
        if member.species and not member.faults:
            set_score = partial(self._change, sheet_edits.set_score)
            draw_attributes(canvas, parts[1], member.species, member.sheet, set_score)
            draw_skills(canvas, parts[2], member.species, member.sheet, set_score)
            toggle = partial(self._change, sheet_edits.toggle_move)
            draw_moves(canvas, parts[3], self.bench.cast.dex, member, self.search, toggle)
        self._draw_notes(canvas, FRect(rect.x, rect.bottom - _NOTES_HEIGHT, rect.width, _NOTES_HEIGHT))

    def _buttons(self) -> list[Button]:
        bench, member, draft = self.bench, self.member, self.bench.draft
        sensible = partial(self._change, sheet_edits.build_sensibly, bench.cast.dex)
        twin = partial(bench.edit, edits.duplicate, bench.cast)
        return [
            Button(
                "Undo",
                partial(draft.step, -1),
                refusal=None if draft.cursor > self._opened_at else "Nothing here has changed.",
            ),
            Button("Remove", partial(self._leave, bench.remove), ("delete",)),
            Button(
                "Copy",
                partial(self._leave, twin),
                tip="Another just like it, behind it.",
                refusal=bench.no_room(self.slot.crowd),
            ),
            Button("Move", self._pick_up, tip="Pick it up, then pick its new place."),
            Button(
                "Sensible build",
                sensible,
                tip="Spend its rank's points and choose its moves for it.",
                refusal=None if member.species else "Choose a species first.",
            ),
            Button("Done", self.shell.close, () if self.search.text else ("return",), primary=True),
        ]

    def _draw_identity(self, canvas: Canvas, rect: FRect) -> None:
        member, sheet, draft = self.member, self.member.sheet, self.bench.draft
        if draft.cursor > self._opened_at:
            canvas.shortcut("Undo", partial(draft.step, -1), "u")
        if draft.cursor < self._reached:
            canvas.shortcut("Redo", partial(draft.step, 1), "r")
        canvas.image(standing(self.bench.look(member), canvas.px(160), False), (rect.x + 84, rect.y + 80))
        for index, name in enumerate(sheet.types if member.species else ()):
            chip(canvas, name, (rect.x + 190, rect.y + 24 + 38 * index), TYPE_COLOURS[name], solid=True)
        if not member.faults:
            canvas.text(
                f"{sheet.max_hp} HP, {sheet.max_will} Will",
                (rect.x + 190, rect.y + 116),
                26,
                HEALTH,
                room=rect.width - 190,
                display=True,
            )
        draw_rows(canvas, FRect(rect.x, rect.y + 172, rect.width, rect.height - 172), self._rows(), 0.7)

    def _rows(self) -> list[Row]:
        bench, member, sheet, shell = self.bench, self.member, self.member.sheet, self.shell
        nickname = TextEntry(
            shell,
            "A nickname",
            member.entry.get("name", ""),
            self._setter("name", ""),
            LONGEST_TITLE,
            may_be_empty=True,
        )
        rows: list[Row] = [
            Button("Nickname…", partial(shell.open, nickname)),
            Button(
                "Change species…",
                lambda: shell.open(SpeciesPicker(shell, bench.cast.dex, "Its species", self._set_species)),
            ),
            Stepper("Rank", sheet.rank.name, tuple(bench.cast.edition.ranks), self._setter("rank")),
        ]
        if self.slot.crowd.kind == "team":
            trainer = member.entry.get("trainer", "")
            entry = TextEntry(
                shell, "The trainer who plays it", trainer, self._setter("trainer", ""), may_be_empty=True
            )
            rows.append(Button("Its trainer…", partial(shell.open, entry), tip=f"Played by {trainer or 'its team'}."))
        if "sprite" in member.entry:
            rows.append(Button("Remove its picture", partial(self._setter("sprite"), None)))
        if member.faults or member.species is None:
            return rows
        if self.slot.crowd.wears_badges:
            rows.append(Stepper("Badge", member.recruit.badge, range(1, MOST_BADGE + 1), self._setter("badge")))
        ability = sheet.ability.name if sheet.ability else "none"
        abilities = tuple(dict.fromkeys((*member.species.abilities, ability, "none")))
        hp, will = member.entry.get("hp", sheet.max_hp), member.entry.get("will", sheet.max_will)
        rows += [
            Stepper("Gender", sheet.gender, ("female", "male", "none"), self._setter("gender"), str.title),
            Stepper("Ability", ability, abilities, self._setter("ability"), lambda name: name.replace("none", "None")),
            Stepper("HP now", hp, range(sheet.max_hp + 1), self._condition("hp", sheet.max_hp)),
            Stepper("Will now", will, range(sheet.max_will + 1), self._condition("will", sheet.max_will)),
            Button(
                f"Holds {sheet.item.name if sheet.item else 'nothing'}…",
                lambda: shell.open(Menu(shell, "Its held item", self._items)),
            ),
        ]
        if ailments := member.entry.get("ailments"):
            rows.append(Button("Cure its ailments", partial(self._setter("ailments"), []), tip=", ".join(ailments)))
        return rows

    def _condition(self, key: str, most: int) -> Callable[[object], None]:
        """Full needs no key, unless it has to override its sheet's."""
        return self._setter(key, None if key in self.member.inherited else most)

    def _items(self) -> list[list[Row]]:
        def hold(name: str) -> None:
            self.shell.close()
            self._setter("item", None if "item" in self.member.inherited else "none")(name)

        other = TextEntry(self.shell, "An item, which you play by hand", "", hold)
        known = [Button(name, partial(hold, name)) for name in sorted(self.bench.cast.dex.items.names.values())]
        return [
            [
                Button("Nothing", partial(hold, "none")),
                Button("Type its name…", partial(self.shell.open, other)),
                *known,
            ]
        ]

    def _draw_notes(self, canvas: Canvas, rect: FRect) -> None:
        member = self.member
        said = [f"{words[0].upper()}{words[1:]}." for words in member.faults or member.notes]
        colour = LOW_HEALTH if member.faults else ACTIVE if said else MUTED
        lines = said or ["This build is legal."]
        shown = lines if len(lines) <= 2 else [lines[0], f"{lines[1]} And {len(lines) - 2} more."]
        for index, words in enumerate(shown):
            canvas.text(words, (rect.x, rect.y + 16 + 30 * index), SMALL, colour, room=rect.width, may_be_cut=True)
        if said:
            canvas.hotspot(rect, "Notes", tip="\n".join(said))
