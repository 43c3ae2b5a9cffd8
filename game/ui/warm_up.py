"""Loading what a battle needs while the start screen is already up."""

import gc
from functools import cache
from importlib import import_module


@cache
def warm_up() -> None:
    from game.content.effect_art import effects, skies

    import_module("game.ui.scenes.phases")
    for book in ("moves", "flourishes"):
        effects(book)
    skies()
    # All of this lives as long as the program; a collector that went through it again would drop a frame.
    gc.freeze()
