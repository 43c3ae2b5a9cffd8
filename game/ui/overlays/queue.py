"""A lane's whole queue, where it is too long for the board."""

from functools import partial

from pygame import FRect

from game.modes.commands import Swap
from game.modes.star.state import StarBattle
from game.ui.art.sprites import token
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import Pager, dialog
from game.ui.overlays.sheet import SheetOverlay
from game.ui.shell import Screen
from game.ui.style import EDGE, MUTED, RAISED, SMALL, TEXT
from game.ui.table.plates import draw_emblem, draw_health, draw_hit_marks
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button, centred, halo, icon_button

_PITCH = 62
_PAGE = 11
_SWAPS = (
    ("back", -1, 0, "to the left"),
    ("up", 0, -1, "forward"),
    ("down", 0, 1, "back"),
    ("next", 1, 0, "to the right"),
)


class QueueOverlay(Screen):
    def __init__(self, sitting: Sitting, lane: int) -> None:
        self.sitting, self.lane = sitting, lane
        self.pager = Pager()

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        sitting, battle, view = self.sitting, self.sitting.session.battle, self.sitting.viewpoint(canvas.role)
        assert isinstance(battle, StarBattle)
        queue = list(enumerate(battle.lanes[self.lane].enemies))
        shown = queue[self.pager.window(len(queue), _PAGE)]
        swapping = view.judge and battle.phase == "between" and not sitting.replaying
        title = f"Lane {self.lane + 1}: a queue of {len(queue)}"
        rect = dialog(canvas, sitting.shell, title, (780 + 216 * swapping, len(shown) * _PITCH), self.pager.buttons())
        self.pager.listen(canvas)
        for index, (row, key) in enumerate(shown):
            enemy, cell = battle.fighters[key], FRect(rect.x, rect.y + index * _PITCH, 780, _PITCH - 6)
            canvas.panel(cell, RAISED, EDGE, 12)
            if canvas.hotspot(cell, f"Sheet: {key}", partial(sitting.shell.open, SheetOverlay(sitting, key))):
                halo(canvas, cell, 12)
            canvas.text(str(row + 1), (cell.x + 50, cell.centery), SMALL, MUTED, "right")
            canvas.image(token(sitting.look(enemy), enemy.side, canvas.px(52), ""), (cell.x + 90, cell.centery))
            draw_emblem(canvas, (cell.x + 142, cell.centery), enemy)
            canvas.text(enemy.name, (cell.x + 170, cell.centery), 26, TEXT, room=250, display=True)
            draw_health(canvas, FRect(cell.x + 430, cell.centery - 12, 220, 24), enemy, view)
            draw_hit_marks(canvas, (cell.right - 12, cell.centery), battle, enemy)
            for place, (icon, across, down, way) in enumerate(_SWAPS if swapping else ()):
                swap = Swap((self.lane, row), (self.lane + across, row + down))
                spec = Button(
                    f"Swap {key} {way}",
                    partial(sitting.do, swap),
                    tip=f"Swap it {way}.",
                    refusal=sitting.session.refusal(swap),
                )
                icon_button(canvas, centred((cell.right + 36 + 52 * place, cell.centery), 46, 46), icon, spec)
