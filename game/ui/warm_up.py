"""Loading what a battle needs while the start screen is already up."""

import gc
from functools import cache
from importlib import import_module


@cache
def warm_up() -> None:
    import_module("game.ui.scenes.phases")
    art = import_module("game.content.effect_art")
    art.effects("moves"), art.effects("flourishes"), art.skies()
    # All of this lives as long as the program; a collector that went through it again would drop a frame.
    gc.freeze()
