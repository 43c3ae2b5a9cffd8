"""A simulation's worker process. It reads the job and then ranges of battles, and writes a tally for each range."""

import os
import pickle
import sys
import traceback
from queue import SimpleQueue
from threading import Thread
from typing import Any

from game.play.simulation.playout import play_series


def main() -> None:
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    orders: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(orders,), daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)  # The window's frames come first.
    battle, levels, seed = orders.get()
    while True:
        try:
            reply: object = play_series(battle, levels, seed, orders.get())
        except Exception:
            reply = traceback.format_exc()
        try:
            pickle.dump(reply, replies)
            replies.flush()
        except OSError:
            os._exit(0)


def _listen(orders: SimpleQueue[Any]) -> None:
    """The pipe closes however the parent ends, and this process then ends too, even in mid-battle."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)
