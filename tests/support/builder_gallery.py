"""The builder's screens in their hardest cases, for the gallery."""

from functools import partial

from game.ui.builder.scene import BuilderScene
from tests.support.player import written


def builder_screens(long, japanese):
    named = [
        {"species": "Charmander", "name": long, "hp": 1},
        {"species": "Pikachu", "name": japanese, "rank": "Champion"},
    ]
    star = {
        "title": long * 2,
        "mode": "star",
        "trainers": [{"name": f"{long} {number}", "team": named} for number in range(8)],
        "lanes": [{"enemies": [named[0] | {"badge": 10}, *["Zubat(2)"] * (lane or 29)]} for lane in range(8)],
        "waves": [{"round": 100, "every": 10, "lane": lane + 1, "enemies": ["Zubat", "Onix"]} for lane in range(8)],
        "boss": named,
        "victory": {"defeat": "charmander-9"},
    }
    unite = {
        "mode": "unite",
        "teams": {"left": {"name": long, "team": named * 4}, "right": {"name": japanese, "team": named * 4}},
        "wild": {"center": ["Zubat(2)"] * 30, "top-nest": named, "nowhere": ["Onix"]},
        "waves": [{"every": 2, "zone": "left-bottom-grove", "wild": ["Zubat"]}],
    }
    screens = {
        "blank": (None,),
        "species": (None, "Add your players"),
        "8 lanes": (star,),
        "in hand": (star, "Arbok"),
        "queue of 30": (star, "Lane 1"),
        "sheet": (star, f"Lane 1, 1: {long}"),
        "rules for lanes": (star, "Rules"),
        "title": (star, "Title"),
        "generator": (star, "Generate a horde"),
        "parties": (star, "Load or keep", "Keep this party as…", "Done", "Load or keep"),
        "question": (star, "Save"),
        "8v8": (unite,),
        "wave": (unite, "Wave 1"),
        "rules for zones": (unite, "Rules"),
    }
    return {f"builder: {name}": partial(_reach, encounter, labels) for name, (encounter, *labels) in screens.items()}


def _reach(encounter, labels, player):
    player.app.show(BuilderScene(player.app, encounter and written(encounter)))
    player.tick()
    return player.click(*labels)
