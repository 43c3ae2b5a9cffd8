"""How long a person waits for each thing, at the usual size and at ten times it: `python -m tests.benchmarks.waits`.

In the window, a wait runs from the input event to the finished frame, at 1080p, and is the worst of its kind.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

from game.modes.commands import Call, NextRound
from game.play.shelf import keep_copy
from tests.support.gallery import star, unite
from tests.support.player import Player, written

waits = defaultdict(dict)


def timed(what, scale, act):
    start = time.perf_counter()
    act()
    waits[what][scale] = max(waits[what].get(scale, 0), 1000 * (time.perf_counter() - start))


def encounters(scale):
    yield star(4, 5 * scale, title="Lanes", seats={"players": "computer"})
    herd = {zone: ["Rattata(1)", "Zubat(2)"] * scale for zone in ("center", "top-nest", "bottom-nest")}
    yield unite(5, title="Zones", rounds=5 * scale, wild=herd, seats={"left": "computer"})


def in_the_window(encounter, scale):
    with closing(Player((1920, 1080), volume=0).settle()) as player:

        def press(what, *keys):
            for key in keys:
                timed(what, scale, lambda key=key: player.press(key))

        path = written(encounter)
        timed("open an encounter", scale, lambda: player.open(path))
        press("start the battle", "return")
        sitting = player.app.sitting
        while not player.battle.winner and player.battle.round < 5 * scale:
            timed("a decision, with its save", scale, sitting.go_on if player.session.is_automatic() else lambda: None)
            if player.battle.resting and not player.session.is_automatic():
                sitting.do(NextRound())
        for _ in range(5):
            sitting.undo()
        player.press("z").settle()
        press("undo and redo", "u", "u", "r", "r")
        press("open a menu", "m", "escape", "t", "escape", "h", "escape")
        press("open the log", "l", "escape")
        plate = (player.spots("Sheet: ") or player.spots("Pick: "))[0].label
        timed("open a sheet", scale, lambda: player.click(plate, button=3))
        player.press("escape")
        for _ in range(3 * scale):
            timed("save a named copy", scale, lambda: keep_copy(player.session, "Copy"))
        press("leave the battle", "escape", "b")
        while player.app.scene.is_busy():
            timed("a frame of the start screen as it fills", scale, player.tick)
        press("list every save", "a", "escape")
        press("resume", "r")
        player.app.sitting.do(Call("draw"))
        press("show the result", "z")
        player.settle()
        press("replay: open, step and jump", "v", "f", "n", "n", "u", "escape")
        press("write the report", "m")


def at_the_terminal(encounter, scale):
    path = str(written(encounter))
    for command in (["check", path], ["script", path], ["screenshot", path, "-o", path + ".png"]):
        run = [sys.executable, "-m", "game", *command]
        timed(f"royale {command[0]}", scale, lambda run=run: subprocess.run(run, check=True, capture_output=True))


if __name__ == "__main__":
    for size in (1, 10):
        for data in encounters(size):
            with tempfile.TemporaryDirectory() as home:
                os.environ.update(ROYALE_HOME=home, ROYALE_DEX_SOURCE=str(Path(home, "no-such-dataset")))
                in_the_window(data, size)
                at_the_terminal(data, size)
    print(f"{'ms':42}{'usual':>8}{'x10':>8}")
    for name, taken in waits.items():
        print(f"{name:42}{taken[1]:8.0f}{taken[10]:8.0f}")
