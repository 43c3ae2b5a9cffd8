"""Who won, and what each Pokémon did."""

from functools import partial

import pygame
from pygame import FRect

from game.modes.commands import PlayOn
from game.modes.contest import Contest
from game.modes.unite.state import TEAMS, UniteBattle
from game.play.report import battle_report, contenders, side_title, write_report
from game.play.summary import standing, verdict
from game.rules.fighter import Fighter
from game.ui.art import sprites
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import Pager
from game.ui.overlays.keeping import KeepingOverlay
from game.ui.overlays.sheet import SheetOverlay
from game.ui.scenes.previews import draw_quiet_backdrop
from game.ui.shell import Screen
from game.ui.style import ACTIVE, LOW_HEALTH, MUTED, OUTLINE, SIDE_COLOURS, SIDE_SHAPES, SMALL, TEXT
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button, button_row, columns, halo

_MOST_LISTED = 8
_MOST_ROUNDS_DRAWN = 20


class ResultScene(Screen):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.shell = sitting, sitting.shell
        self.pager = Pager()

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def update(self) -> bool:
        return self.sitting.update()

    def is_busy(self) -> bool:
        return self.sitting.is_busy

    def _report(self) -> None:
        self.shell.working("Writing the report…")
        try:
            words = f"The report is in {write_report(self.sitting.session)}"
        except OSError as error:
            words = f"The report could not be written ({error.strerror})"
        try:
            pygame.scrap.put_text(battle_report(self.sitting.session))
            words += ". It is on the clipboard too."
        except pygame.error:
            words += "."
        self.shell.toast(words)

    def _keep(self) -> None:
        self.shell.open(KeepingOverlay(self.sitting))

    def draw(self, canvas: Canvas) -> None:
        sitting, battle, area = self.sitting, self.sitting.session.battle, canvas.area
        draw_quiet_backdrop(canvas, battle)
        colour = LOW_HEALTH if battle.winner == "enemies" else ACTIVE
        canvas.text(
            verdict(battle), (area.centerx, area.y + 56), 88, colour, "centre", area.width, display=True, rim=OUTLINE
        )
        canvas.text(
            f"{battle.title} · {standing(battle)}",
            (area.centerx, area.y + 126),
            26,
            TEXT,
            "centre",
            area.width,
            rim=OUTLINE,
        )

        everyone = max(len(contenders(battle, side)) for side in battle.sides)
        longest, page = min(_MOST_LISTED, everyone), self.pager.window(everyone, _MOST_LISTED)
        pitch = 56 if longest <= 5 else 46
        height = 70 + longest * pitch
        tables = FRect(area.x, area.bottom - 76 - height, area.width, height)
        for side, rect in zip(battle.sides, columns(tables, 2, 20), strict=True):
            self._draw_table(canvas, rect, battle, side, _best_first(battle, side)[page], pitch)
        top = FRect(area.x, area.y + 156, area.width, tables.y - area.y - 172)
        if isinstance(battle, UniteBattle):
            top, chart = columns(top, 2, 20)
            _draw_scores(canvas, chart, battle)
        self._draw_winners(canvas, top, battle)

        buttons = [
            Button("Replay", partial(sitting.replay, 0), ("v",)),
            Button("Report", self._report, ("m",), "Write it as Markdown, with each Pokémon's HP, Will and ailments."),
        ]
        if canvas.role != "table":
            play_on = Button(
                "Play on", partial(sitting.do, PlayOn()), ("o",), refusal=sitting.session.refusal(PlayOn())
            )
            leave = Button("Start screen", self.shell.show_start, ("escape",), primary=True)
            keep = Button("Keep condition", self._keep, ("k",), "Carry HP, Will and ailments to the next battle.")
            buttons = [Button("Undo", sitting.undo, ("u",)), play_on, *buttons, keep, leave]
        button_row(canvas, FRect(area.x, area.bottom - 56, area.width, 56), self.pager.buttons("Up", "Down") + buttons)

    def _draw_winners(self, canvas: Canvas, rect: FRect, battle: Contest) -> None:
        side = battle.winner if battle.winner in battle.sides else battle.sides[0]
        winners = _best_first(battle, side or "")[:5]
        size = min(rect.height - 10, rect.width / max(3, len(winners)) * 1.05, 300)
        for index, fighter in enumerate(winners):
            x = rect.centerx + (index - (len(winners) - 1) / 2) * size * 0.92
            canvas.glow((x, rect.centery + size * 0.44), (size * 1.2, size * 0.3), SIDE_COLOURS[fighter.side][0], 0.5)
            canvas.image(sprites.standing(self.sitting.look(fighter), canvas.px(size), False), (x, rect.centery))

    def _draw_table(
        self, canvas: Canvas, rect: FRect, battle: Contest, side: str, listed: list[Fighter], pitch: float
    ) -> None:
        light = SIDE_COLOURS[side][0]
        canvas.panel(rect, edge=light, outlined=True)
        heads = ["HP", "KOs", "Damage", *["Points"] * isinstance(battle, UniteBattle)]
        xs = [rect.right - 70 - 115 * index for index in reversed(range(len(heads)))]
        title = side_title(battle, side)
        canvas.icon(SIDE_SHAPES[side], (rect.x + 40, rect.y + 34), 30, light)
        canvas.text(title, (rect.x + 72, rect.y + 34), 28, light, room=xs[0] - rect.x - 120, display=True)
        for head, x in zip(heads, xs, strict=True):
            canvas.text(head, (x, rect.y + 34), SMALL, MUTED, "centre")
        for index, fighter in enumerate(listed):
            row = FRect(rect.x + 10, rect.y + 60 + index * pitch, rect.width - 20, pitch)
            if canvas.hotspot(
                row, f"Sheet: {fighter.id}", partial(self.shell.open, SheetOverlay(self.sitting, fighter.id))
            ):
                halo(canvas, row.inflate(-8, -8), 8)
            picture = sprites.token(self.sitting.look(fighter), side, canvas.px(pitch - 4), "")
            canvas.image(picture, (row.x + 30, row.centery), 0.45 if fighter.fainted else 1)
            canvas.text(fighter.name, (row.x + 62, row.centery), 26, TEXT, room=xs[0] - row.x - 110, display=True)
            cells = (
                f"{fighter.hp}/{fighter.sheet.max_hp}",
                fighter.knockouts,
                fighter.damage_dealt,
                fighter.points_scored,
            )
            for cell, x in zip(cells, xs, strict=False):
                canvas.text(str(cell), (x, row.centery), 26, TEXT if cell else MUTED, "centre", display=True)


def _best_first(battle: Contest, side: str) -> list[Fighter]:
    return sorted(contenders(battle, side), key=lambda one: (-one.points_scored, -one.knockouts, -one.damage_dealt))


def _draw_scores(canvas: Canvas, rect: FRect, battle: UniteBattle) -> None:
    canvas.panel(rect, outlined=True)
    canvas.text("Score by round", (rect.x + 20, rect.y + 26), 26, TEXT, display=True)
    scores = list(enumerate(battle.score_by_round, 1))
    if len(scores) < battle.round:
        scores.append((battle.round, (battle.score[TEAMS[0]], battle.score[TEAMS[1]])))
    scores = scores[::-1][:: -(-len(scores) // _MOST_ROUNDS_DRAWN)][::-1]
    plot = FRect(rect.x + 20, rect.y + 76, rect.width - 40, rect.height - 114)
    most = max(1, *(points for _, pair in scores for points in pair))
    for (number, pair), cell in zip(scores, columns(plot, len(scores), 8), strict=True):
        canvas.text(str(number), (cell.centerx, plot.bottom + 19), SMALL, MUTED, "centre")
        for team, points, bar in zip(
            TEAMS, pair, columns(cell.inflate(min(0, 110 - cell.width), 0), 2, 2), strict=True
        ):
            height = max(4, plot.height * points / most)
            canvas.panel(FRect(bar.x, plot.bottom - height, bar.width, height), SIDE_COLOURS[team][0], "", 5)
            if height > 26:
                canvas.icon(SIDE_SHAPES[team], (bar.centerx, plot.bottom - 13), min(16, bar.width - 2), OUTLINE, "")
            if canvas.measure(str(points)) <= bar.width + 1:
                canvas.text(str(points), (bar.centerx, plot.bottom - height - 14), SMALL, TEXT, "centre")
