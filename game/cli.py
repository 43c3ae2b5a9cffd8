"""The `royale` command's arguments."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import get_args

from game.content.problems import FileError, Unavailable
from game.modes.seats import Level

_SIZES = range(320, 8193)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[x×](\d+)", text.lower())
    if not found or not all(int(side) in _SIZES for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"write WIDTHxHEIGHT, such as 1920x1080, each from {_SIZES[0]} to {_SIZES[-1]}"
        )
    return int(found[1]), int(found[2])


def _positive(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) == 0:
        raise argparse.ArgumentTypeError("write a whole number from 1 to 999999999")
    return int(text)


def _target(text: str) -> str | int:
    from game.play.tuning.targets import NAMES, PERCENTS  # it loads the rules, which most commands' arguments do not

    if text.lower() in NAMES:
        return text.lower()
    if not re.fullmatch(r"[0-9]{1,3}%?", text) or int(text.rstrip("%")) not in PERCENTS:
        percents = f"{PERCENTS[0]} to {PERCENTS[-1]}"
        raise argparse.ArgumentTypeError(f"write {', '.join(NAMES)}, or a win rate in whole percent from {percents}")
    return int(text.rstrip("%"))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="royale",
        description="Star Battles and Unite Battles for Pokerole. With no command, opens the start screen.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    what = "an encounter, a save, or a shipped encounter's name"

    play = commands.add_parser("play", help="open an encounter or a save in a window")
    play.add_argument("file", metavar="FILE", help=what)

    check = commands.add_parser("check", help="check encounters and maps")
    check.add_argument("files", metavar="FILE", nargs="+", help=f"a Tiled map, {what}")

    script = commands.add_parser("script", help="play an encounter's script, and print each position as JSON")
    script.add_argument("--save", metavar="OUT", type=Path, help="save the battle after the last step")

    screenshot = commands.add_parser("screenshot", help="draw the table screen to a picture, after any script")
    screenshot.add_argument("-o", "--output", metavar="OUT.png", type=Path, required=True)
    screenshot.add_argument("--size", metavar="WxH", type=_size, default=(1920, 1080))

    simulate = commands.add_parser("simulate", help="play an encounter many times, and report its balance")
    simulate.add_argument("file", metavar="FILE", help=what)
    simulate.add_argument("-n", dest="count", metavar="N", type=_positive, default=1000, help="battles (default 1000)")
    simulate.add_argument("--edition", type=int, choices=(2, 3), default=2, help="for a file that names none")
    for side, in_star in (("left", "players"), ("right", "enemies")):
        about = f"how the {side} team plays, or a Star Battle's {in_star}: %(choices)s (default %(default)s)"
        simulate.add_argument(f"--{side}", metavar="LEVEL", choices=get_args(Level), default="smart", help=about)

    tune = commands.add_parser("tune", help="propose changes to the enemies that give the party a wanted win rate")
    tune.add_argument("file", metavar="FILE", help="an encounter, or a shipped encounter's name")
    tune.add_argument("--target", metavar="T", type=_target, required=True, help="easy, fair, hard, or a percent")
    tune.add_argument("-o", "--output", metavar="OUT.yaml", type=Path, help="write the tuned encounter to a new file")

    dex = commands.add_parser("dex", help="install the full Pokédex, or list what is played automatically")
    tasks = dex.add_subparsers(dest="task", metavar="TASK", required=True)
    install = tasks.add_parser("install", help="install the community's Pokerole-Data and its pictures")
    install.add_argument("source", metavar="FOLDER|ZIP|URL", nargs="?", help="default: about 300 MB from GitHub")
    coverage = tasks.add_parser("coverage", help="list which moves, abilities and items are automatic")
    coverage.add_argument("--edition", type=int, choices=(2, 3), default=2, help="default %(default)s")

    sheets = commands.add_parser("import", help="turn Foundry VTT and poke-e-role sheets into sheets: YAML")
    sheets.add_argument("files", metavar="FILE", type=Path, nargs="+", help="an exported Pokémon, as JSON")
    sheets.add_argument("-o", "--output", metavar="OUT.yaml", type=Path, help="write a new file (default: print)")
    sheets.add_argument("--edition", type=int, choices=(2, 3), default=2, help="to play them in (default 2)")
    sheets.set_defaults(command="import_sheets")

    schema = commands.add_parser("schema", help="write the JSON Schema with which editors check encounters")
    schema.add_argument("-o", "--output", metavar="OUT.json", type=Path, default=Path("encounter.schema.json"))

    for command in (simulate, tune):
        command.add_argument("--seed", metavar="S", type=int, help="the same seed gives the same result")
        command.add_argument("--jobs", metavar="J", type=_positive, help="the most cores to use (default all)")

    for command in (simulate, tune, coverage):
        command.add_argument("--json", dest="as_json", action="store_true", help="print one JSON object, for programs")

    for command in (script, screenshot):
        command.add_argument("file", metavar="FILE", help=what)
        command.add_argument("--view", choices=("left", "right"), help="under fog, show only what this team knows")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = vars(_parser().parse_args(arguments))
    try:
        # Each command imports only what it needs: a script never loads pygame.
        return int(import_module(f"game.commands.{options.pop('command') or 'play'}").run(**options))
    except (FileError, Unavailable) as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
