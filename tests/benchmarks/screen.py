"""Frame times, start-up, idle load and memory, each beside a floor that is measured in the same run.

    python -m tests.benchmarks.screen [frames] [start] [idle] [memory]

It opens real windows, so it needs a display of 3840x2160 or more. `idle` and `memory` need Linux's /proc.
"""

import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pygame

from game.modes.commands import EndRound, NextRound, Override
from tests.support.gallery import crowd, star, unite
from tests.support.player import Player, written

FRAMES = 900
COMPUTERS = {"star": {"players": "computer"}, "unite": {"left": "computer"}}
BARE_WINDOW = "import pygame; pygame.display.init(); w = pygame.Window(size=(1728, 972)); w.get_surface(); w.flip()"
START_SCREEN = "import game.cli; from game.commands.play import App; app = App(); app.tick(0)"
WITH_PICTURES = START_SCREEN + "; any(not app.tick(0) for _ in range(99))"
THEN = "; import os; os._exit(0)"


def busiest(mode, size):
    """Eight lanes in a sandstorm, or a 5v5 and three wilds in one zone, with the computer attacking without a pause."""
    player = Player(size, volume=0)
    if mode == "star":
        player.open(written(star(8, 30, weather="sandstorm", seats=COMPUTERS[mode]))).press("return")
    else:
        crowd(player, rules={"move_range": 1})
        for key, seat in player.session.seats.items():
            player.app.sitting.reseat(key, replace(seat, computer=True, level="greedy"), "")
    return player


def milliseconds(act):
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def frames():
    for size in ((1920, 1080), (3840, 2160)):
        for mode in COMPUTERS:
            player = busiest(mode, size)
            window = player.app.panes[0].window
            surface = window.get_surface()
            picture = surface.copy()
            blit = statistics.median(milliseconds(lambda: surface.blit(picture, (0, 0))) for _ in range(60))  # noqa: B023
            flip = statistics.median(milliseconds(window.flip) for _ in range(30))
            drawing, whole = [], []
            while len(whole) < FRAMES:
                if player.battle.resting and not player.app.sitting.table_stage.busy:
                    player.press("return")
                player.app.sitting.by_hand.clear()
                flips = []
                player.app.panes[0].flip = lambda: flips.append(milliseconds(window.flip))  # noqa: B023
                taken = milliseconds(player.tick)
                if flips:
                    whole.append(taken)
                    drawing.append(taken - flips[0])
            whole.sort()
            median = statistics.median(drawing)
            print(
                f"{mode:5} {size[0]}x{size[1]}: median frame {median:.1f} ms"
                f" = {median / blit:.1f} blits of {blit:.1f} ms;"
                f" with the flip ({flip:.1f} ms alone) {statistics.median(whole):.1f} ms,"
                f" 99th percentile {whole[int(0.99 * FRAMES)]:.1f} ms, worst {whole[-1]:.0f} ms"
            )
            player.close()
    player = Player((1920, 1080), volume=0).start("team-rocket")
    before = player.picture()
    taken = milliseconds(lambda: player.press("1"))
    changed = pygame.image.tobytes(before, "RGB") != pygame.image.tobytes(player.picture(), "RGB")
    print(f"an attack's key {'is' if changed else 'is NOT'} on screen in the frame that reads it ({taken:.0f} ms)")
    player.close()


def start():
    # An installed package has its bytecode.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # as the game has it on X11; the bare window is slower without

    def taken(code):
        command = [sys.executable, "-c", code + THEN]
        return milliseconds(lambda: subprocess.run(command, check=True, capture_output=True, env=environment))

    runs = [[taken(code) for code in (BARE_WINDOW, START_SCREEN, WITH_PICTURES)] for _ in range(9)]
    bare, ours, whole = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"start screen {ours:.0f} ms = {ours / bare:.1f} bare windows of {bare:.0f} ms")
    print(f"with every picture in, and the engine loaded, {whole:.0f} ms")


def idle():
    player = Player((1920, 1080)).start("aeos-island")
    save = player.session.history.save.path
    player.close()
    game = subprocess.Popen([sys.executable, "-m", "game", "play", str(save)])

    def used():
        fields = Path(f"/proc/{game.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    time.sleep(4)
    before = used()
    time.sleep(10)
    print(f"an idle board uses {10 * (used() - before):.1f}% of a core")
    game.terminate()
    game.wait()


def resident():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory():
    """An endless Star Battle and a long match, played by the computer and drawn several times a round."""
    horde = [{"round": 2, "every": 1, "lane": lane, "enemies": ["Caterpie(1)"]} for lane in (1, 2, 3)]
    heroes = [{"team": [{"species": species, "rank": "Champion"}]} for species in ("Charizard", "Lucario", "Gyarados")]
    endless = star(3, 1, trainers=heroes, waves=horde, victory={"objective": "Hold on"}, seats=COMPUTERS["star"])
    for encounter in (endless, unite(3, rounds=9999, seats=COMPUTERS["unite"])):
        player = Player((1920, 1080), volume=0).open(written(encounter)).press("return")
        sitting, marks = player.app.sitting, {}
        for number in range(1, 501):
            for _ in range(6):
                sitting.by_hand.clear()
                player.tick(0.4)
                player.press("z")
                if player.battle.resting:
                    break
            for command in (EndRound(), *heal(player.battle), NextRound()):
                if not player.session.refusal(command):
                    sitting.do(command)
            if number in (100, 300, 500):
                marks[player.battle.round] = f"{resident():.0f} MB, a decision {milliseconds(sitting.go_on):.1f} ms"
        print(f"{encounter['mode']:5} at 1080p, by round: {marks}")
        player.close()


def heal(battle):
    return [
        Override(key, hp=battle.fighters[key].sheet.max_hp, lane=lane)
        for lane, key in enumerate(getattr(battle, "party", ()))
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROYALE_HOME"] = home
        for part in (frames, start, idle, memory):
            if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                part()
