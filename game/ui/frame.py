"""Laying out one window's frame: the scene, its overlays, and whatever explains itself on top."""

import math

from pygame import FRect

from game.ui.canvas import Canvas, Role
from game.ui.focus import Focus
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, LOW_HEALTH, MUTED
from game.ui.widgets import bubble


def lay_out(
    shell: Shell, scene: Screen, pixels: tuple[int, int], role: Role, focus: Focus, last: Canvas | None
) -> Canvas:
    was_lit = focus.lit(last) if last else None
    canvas = _draw(shell, scene, pixels, role, was_lit.rect if was_lit else None)
    lit = focus.lit(canvas)
    if (lit.rect if lit else None) != canvas.lit:
        canvas = _draw(shell, scene, pixels, role, lit.rect if lit else None)
    if focus.is_dragging and focus.held and focus.held.ghost and focus.mouse:
        canvas.image(focus.held.ghost, (focus.mouse[0] / canvas.scale, focus.mouse[1] / canvas.scale), 0.85)
    explains = lit is not None and bool(lit.refusal or lit.tip) and not focus.held
    canvas.moving |= explains and shell.now < focus.tip_at < math.inf
    if lit and explains and focus.tip_at <= shell.now:
        bubble(canvas, "\n".join(filter(None, (lit.refusal, lit.tip))), lit.rect, LOW_HEALTH if lit.refusal else MUTED)
    if shell.message and shell.message[1] == role:
        bubble(canvas, shell.message[0], FRect(canvas.area.centerx, canvas.area.centery, 0, 0), ACTIVE)
    return canvas


def _draw(shell: Shell, scene: Screen, pixels: tuple[int, int], role: Role, lit: FRect | None) -> Canvas:
    settings = shell.settings
    canvas = Canvas(pixels, role, settings.interface_scale / 100, settings.safe_margin / 100, shell.now)
    canvas.lit = lit
    scene.draw(canvas)
    if overlays := [overlay for overlay, owner in shell.overlays if owner == role]:
        canvas.cover()
        overlays[-1].draw(canvas)
    return canvas
