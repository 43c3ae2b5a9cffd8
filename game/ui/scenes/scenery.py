"""The backdrop of the scenes that have no board."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.table.backgrounds import draw_lanes


def draw_quiet_backdrop(canvas: Canvas, theme: str = "hideout") -> None:
    area = canvas.area
    draw_lanes(canvas, theme, FRect(area.x, area.y + 86, area.width, area.height - 130), 3, dimmed=True)
