"""Loading a party that was kept, and keeping this one."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.names import match
from game.content.problems import FileError
from game.play.drafting.files import free_path, write_whole
from game.play.drafting.healing import heal_party, healed_files, is_hurt
from game.play.drafting.party import Party, kept_parties, parties_folder, party_name, party_path
from game.play.drafting.party_edits import link_party, party_in_use, party_of, use_party
from game.ui.builder.pickers import CrowdPicker
from game.ui.builder.question import Question
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import Pager, dialog
from game.ui.overlays.text_entry import TextEntry
from game.ui.shell import Screen
from game.ui.style import ACTIVE, EDGE, MUTED, RAISED, SMALL, TEXT
from game.ui.widgets import Button, halo, keycap

_PITCH = 84
_MOST_SHOWN = 7
_NONE_YET = "You have kept no party yet. One that you keep can be loaded into any battle, of either kind."


def load_party(bench: Workbench, path: Path) -> None:
    party = Party.read(path)
    bench.shell.close_all()
    bench.edit(use_party, bench.cast, party)


def _roll_call(path: Path) -> str:
    try:
        sheets = Party.read(path).sheets
    except FileError:
        return "This file has faults: pick it to see them."
    return ", ".join(sheet.get("name") or sheet.get("species") or name for name, sheet in sheets.items())


class PartiesOverlay(Screen):
    def __init__(self, bench: Workbench) -> None:
        self.bench, self.shell = bench, bench.shell
        self.parties = [(path, _roll_call(path)) for path in kept_parties()]
        self.in_use = party_in_use(bench.data)
        self.pager = Pager()

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def _pick_new(self) -> None:
        self.shell.close()
        self.shell.open(CrowdPicker(self.bench, None))

    def _keep_as(self, name: str) -> None:
        self._keep(
            next((path for path, _ in self.parties if party_path(path.stem) == party_path(name)), party_path(name))
        )

    def _keep(self, path: Path) -> None:
        older = Party.read(path) if path.exists() else None
        party = party_of(self.bench.cast, path, older)
        if older is None or not (loss := _loss(older, party, path.resolve() == self.in_use)):
            self._write(party)
            return
        fresh = Party(free_path(parties_folder(), path.stem), party.data)
        answers = [
            Button("Replace it", partial(self._write, party)),
            Button("Keep both", partial(self._write, fresh), ("return",), primary=True),
        ]
        self.shell.open(Question(self.shell, "Replace that party?", loss, answers))

    def _write(self, party: Party) -> None:
        bench, cast = self.bench, self.bench.cast
        party.write()
        bench.edit(link_party, cast, party)
        bench.review_again()
        self.shell.close_all()
        self.shell.toast(f"Kept as {party_name(party.path)}, in {party.path.parent}")

    def _offer_healing(self) -> None:
        self.bench.review_again()
        if not (files := healed_files(self.bench.cast)):
            self._heal()
            return
        words = (
            f"Their condition is kept in {' and '.join(path.name for path in files)}. "
            "They are healed there, for every battle that uses it, and Undo does not take that back."
        )
        answers = [Button("Heal them", self._heal, ("return",), primary=True)]
        self.shell.open(Question(self.shell, "Heal everyone?", words, answers))

    def _heal(self) -> None:
        for path, content in healed_files(self.bench.cast).items():
            write_whole(path, content)
        self.bench.edit(heal_party, self.bench.cast)
        self.bench.review_again()

    def _buttons(self) -> list[Button]:
        if not (party := self.bench.cast.party):
            return [Button("Pick a new party", self._pick_new, ("n",))]
        refusal = "Mend the party's faults first." if any(member.faults for member in party) else None
        name = TextEntry(self.shell, "A name for this party", "Our party", self._keep_as, 40)
        buttons = [Button("Keep this party as…", partial(self.shell.open, name), ("k",), refusal=refusal)]
        if any(map(is_hurt, party)):
            buttons.insert(0, Button("Heal everyone", self._offer_healing, tip="Full HP and Will, and no ailments."))
        if self.in_use:
            tip = f"Write this party's changes to {party_name(self.in_use)}, for every battle that uses it."
            buttons.append(Button("Keep its changes", partial(self._keep, self.in_use), ("s",), tip, refusal))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        shown = self.parties[self.pager.window(len(self.parties), _MOST_SHOWN)]
        buttons = [*self.pager.buttons(), *self._buttons()]
        rect = dialog(canvas, self.shell, "Your parties", (1000, max(1, len(shown)) * _PITCH + 8), buttons)
        if not shown:
            canvas.paragraph(_NONE_YET, rect, 24, MUTED)
        for number, (path, members) in enumerate(shown, 1):
            row = FRect(rect.x, rect.y + (number - 1) * _PITCH, rect.width, _PITCH - 8)
            lit = canvas.hotspot(
                row, f"Load {party_name(path)}", partial(load_party, self.bench, path), (str(number),), members
            )
            canvas.panel(row, RAISED, ACTIVE if path.resolve() == self.in_use else EDGE, 12)
            keycap(canvas, str(number), (row.x + 14, row.centery))
            canvas.text("Load", (row.right - 18, row.centery), 26, ACTIVE, "right", display=True)
            room = row.width - 160
            canvas.text(party_name(path), (row.x + 60, row.y + 23), 26, TEXT, room=room, display=True, may_be_cut=True)
            canvas.text(members, (row.x + 60, row.y + 54), SMALL, MUTED, room=room, may_be_cut=True)
            if lit:
                halo(canvas, row, 12)


def _loss(older: Party, party: Party, is_in_use: bool) -> str:
    """What writing `party` over the older one would cost, if anything."""
    words = [] if is_in_use else [f"There is already a party called {party_name(older.path)}."]
    if older.is_hand_written:
        words.append(f"{older.path.name} was not written here, and would lose its comments and layout.")
    if gone := [name for name in older.sheets if not match(name, party.sheets)]:
        words.append(
            f"It would lose {', '.join(gone[:6])}, and a battle that uses them would need its party loaded again."
        )
    return " ".join(words)
