"""A map as the game reads it, for its author. It is drawn again whenever one of its files is saved."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.content.problems import Problem
from game.content.tiled import Survey, survey_map
from game.content.watching import Watched
from game.modes.zone_map import Point, Zone, ZoneMap
from game.play.narration import plural
from game.play.report import describe_map
from game.ui.art.pictures import damaged_pictures
from game.ui.art.shapes import rasterise
from game.ui.canvas import LINE_HEIGHT, Canvas
from game.ui.overlays.notice import Notice
from game.ui.scenes.previews import draw_quiet_backdrop
from game.ui.shell import Screen, Shell
from game.ui.style import HEALTH, LOW_HEALTH, MUTED, OUTLINE, SIDE_COLOURS, SIDE_SHAPES, SMALL, TEXT
from game.ui.table.backgrounds import Projection, draw_map
from game.ui.widgets import Button, button_row, centred, chip, halo, numbered

_BAR = 84
_MOST_LISTED = 3
_FAULT_PITCH = 2 * SMALL * LINE_HEIGHT + 8


def _survey(path: Path) -> Survey:
    survey = survey_map(path)
    return replace(survey, problems=(*survey.problems, *damaged_pictures(survey.scenery, path)))


class MapPreviewScene(Screen):
    def __init__(self, shell: Shell, path: Path) -> None:
        self.shell, self.path = shell, path
        self.map = Watched(partial(_survey, path))
        self._shapes: tuple[object, pygame.Surface] | None = None

    @property
    def problems(self) -> tuple[Problem, ...]:
        faulty = self.map.error or self.map.value
        return faulty.problems if faulty else ()

    def update(self) -> bool:
        if not self.map.refresh(self.shell.now):
            return False
        self._shapes = None
        return True

    def draw(self, canvas: Canvas) -> None:
        area, survey = canvas.area, None if self.map.error else self.map.value
        bar = FRect(area.x, area.y, area.width, _BAR)
        height = min(len(self.problems), _MOST_LISTED) * _FAULT_PITCH + 20 if self.problems else 0
        faults = FRect(area.x, area.bottom - height, area.width, height)
        if survey:
            self._draw_board(canvas, survey, FRect(bar.bottomleft, (area.width, faults.top - bar.bottom)))
        else:
            draw_quiet_backdrop(canvas)
        canvas.raise_layer()
        self._draw_bar(canvas, bar, survey)
        if self.problems:
            self._draw_faults(canvas, faults)

    def _draw_bar(self, canvas: Canvas, rect: FRect, survey: Survey | None) -> None:
        canvas.panel(rect, outlined=True)
        room = rect.width - 520
        state = plural(len(self.problems), "fault") if self.problems else "Ready to play"
        name = canvas.text(
            self.path.name, (rect.x + 22, rect.y + 28), 32, TEXT, room=room - 190, display=True, may_be_cut=True
        )
        chip(canvas, state, (rect.x + 38 + name, rect.y + 28), LOW_HEALTH if self.problems else HEALTH, solid=True)
        counts = f"{describe_map(survey.board)}. " if survey else ""
        canvas.text(f"{counts}Save in Tiled to update.", (rect.x + 22, rect.y + 63), SMALL, MUTED, room=room)
        buttons = [Button("All faults", self._show_faults, ("f",))] if self.problems else []
        leave = Button("Start screen", self.shell.show_start, ("escape",), primary=True)
        button_row(canvas, FRect(rect.right - 490, rect.y + 16, 474, 52), [*buttons, leave])

    def _worded(self, problem: Problem) -> str:
        file = Path(problem.file).name
        return f"{'Line' if file == self.path.name else f'{file}, line'} {problem.line}: {problem.message}"

    def _show_faults(self) -> None:
        lines = (f"{number}. {self._worded(problem)}" for number, problem in enumerate(self.problems, 1))
        self.shell.open(Notice(self.shell, plural(len(self.problems), "fault"), "\n".join(lines)))

    def _draw_faults(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, edge=LOW_HEALTH, outlined=True)
        for index, problem in enumerate(self.problems[:_MOST_LISTED]):
            middle, room = rect.y + 10 + (index + 0.5) * _FAULT_PITCH, rect.width - 90
            numbered(canvas, "circle", (rect.x + 36, middle), index + 1, LOW_HEALTH)
            first, *rest = canvas.lines(" ".join(self._worded(problem).split()), room)
            lines = [first, " ".join(rest)] if rest else [first]
            for row, line in enumerate(lines):
                y = middle + (row - (len(lines) - 1) / 2) * SMALL * LINE_HEIGHT
                canvas.text(line, (rect.x + 68, y), room=room + 1, may_be_cut=True)

    def _draw_board(self, canvas: Canvas, survey: Survey, rect: FRect) -> None:
        width, height = survey.scenery.size
        whole = ZoneMap({"": Zone("", "", (width / 2, height / 2), (width, height))}, ())
        field = rect.inflate(-120, -90)
        project = Projection(survey.board if len(survey.board.zones) > 1 else whole, field)
        draw_map(canvas, replace(survey.board, links=()), survey.scenery, project, "", fog=False)
        key = canvas.pixels, canvas.scale
        if self._shapes is None or self._shapes[0] != key:
            self._shapes = key, rasterise(_shapes(survey, project), canvas.whole.size, canvas.pixels)
        canvas.put(self._shapes[1])
        labels: list[FRect] = []
        for zone in survey.board.zones.values():
            _draw_zone(canvas, zone, project(zone.centre), rect, labels)
        for number, problem in enumerate(self.problems[:99], 1):
            if spot := survey.sketch.spots.get(problem):
                canvas.raise_layer()
                pin = centred(project(spot), 44, 44).clamp(rect)
                numbered(canvas, "circle", pin.center, number, LOW_HEALTH, 40)
                canvas.hotspot(pin, f"Fault {number}", self._show_faults, tip=problem.message)


def _draw_zone(canvas: Canvas, zone: Zone, centre: Point, within: FRect, labels: list[FRect]) -> None:
    if zone.goal:
        canvas.icon(SIDE_SHAPES[zone.goal], centre, 44, SIDE_COLOURS[zone.goal][0])
    if zone.start:
        canvas.icon("sparkle", centre, 26, OUTLINE if zone.goal else SIDE_COLOURS[zone.start][0], "")
    facts = [f"{zone.label} ({zone.id})"]
    facts += [f"The {zone.goal} team's goal" + (f", for {zone.limit} points" if zone.limit else "")] * bool(zone.goal)
    facts += [f"The {zone.start} team's base"] * bool(zone.start)
    if canvas.hotspot(centred(centre, 56, 56), f"Zone: {zone.id}", tip="\n".join(facts)):
        halo(canvas, centred(centre, 50, 50), 25)
    # A name with no room is left to the tip.
    for drop in (40, -40):
        label = centred((centre[0], centre[1] + drop), canvas.measure(zone.id) + 22, 32).clamp(within)
        if label.width < within.width / 3 and label.collidelist(labels) < 0:
            labels.append(label)
            chip(canvas, zone.id, label.center, SIDE_COLOURS[zone.goal][0] if zone.goal else TEXT, anchor=0.5)
            break


def _shapes(survey: Survey, project: Projection) -> str:
    """The links as the reader joined them, the zones' true outlines and the faulty lines, as SVG."""

    def line(points: tuple[Point, ...], colour: str, closed: bool = False) -> str:
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in map(project, points)) + "Z" * closed
        fill = f'fill="{OUTLINE}" fill-opacity="0.45"' if closed else 'fill="none"'
        rim = f'<path d="{path}" {fill} stroke="{OUTLINE}" stroke-width="8"/>'
        return f'{rim}<path d="{path}" fill="none" stroke="{colour}" stroke-width="4"/>'

    parts = [line(link.path, TEXT) for link in survey.board.links]
    for name, outline in survey.sketch.outlines.items():
        goal = survey.board.zones[name].goal
        parts.append(line(outline, SIDE_COLOURS[goal][0] if goal else TEXT, closed=True))
    return "".join([*parts, *(line(points, LOW_HEALTH) for points in survey.sketch.strays)])
