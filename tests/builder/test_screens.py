"""The builder's screens are whole in the hard cases, and no run of inputs breaks them."""

from random import Random

import pygame
import pytest

from game.content.encounter.loading import load_encounter
from tests.support.gallery import JAPANESE, LONG
from tests.support.player import written
from tests.ui.test_layout import faults

NAMED = [{"species": "Charmander", "name": LONG, "hp": 1}, {"species": "Pikachu", "name": JAPANESE, "rank": "Champion"}]
STAR = {
    "title": LONG * 2,
    "mode": "star",
    "trainers": [{"name": f"{LONG} {number}", "team": NAMED} for number in range(8)],
    "lanes": [{"enemies": [NAMED[0] | {"badge": 10}, *["Zubat(2)"] * (29 if lane < 2 else lane)]} for lane in range(8)],
    "waves": [{"round": 100 + lane, "every": 10, "lane": lane + 1, "enemies": ["Zubat", "Onix"]} for lane in range(8)],
    "boss": NAMED,
    "victory": {"defeat": "charmander-9"},
}
UNITE = {
    "mode": "unite",
    "teams": {"left": {"name": LONG, "team": NAMED * 4}, "right": {"name": JAPANESE, "team": NAMED * 4}},
    "wild": {"center": ["Zubat(2)"] * 30, "top-nest": NAMED, "nowhere": ["Onix"]},
    "waves": [{"every": 2, "zone": "left-bottom-grove", "wild": ["Zubat"]}],
}
SCREENS = {
    "blank": (None, ["", "Add your players", "Load or keep", "Title"]),
    "star": (
        STAR,
        ["", "Lane 1", f"{LONG} 0, 2: {JAPANESE}", f"Lane 1, 1: {LONG}", "Rules", "Generate a horde", "Arbok"],
    ),
    "unite": (UNITE, ["", "Center", "Wave 1", "Rules", "Generate rivals", "Title"]),
}


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("name", SCREENS)
def test_text_is_whole(user, name, size):
    encounter, doors = SCREENS[name]
    user.resize(size)
    user.build(encounter and written(encounter))
    found = []
    for door in doors:
        user.click(*[door] * bool(door))
        assert bool(door) == bool(user.app.overlays or user.bench.hand)
        found += [f"{door}: {fault}" for fault in faults(user.canvas())]
        user.press(*["escape"] * bool(door))
    assert not found, "\n".join(found)


def act_at_random(user, random):
    spots = [spot for spot in user.canvas().hotspots if spot.rect and spot.label not in _LEAVING]
    here, there = (
        tuple(round(length * user.canvas().scale) for length in random.choice(spots).rect.center) for _ in "12"
    )
    roll = random.random()
    if roll < 0.8:
        user.post(pygame.MOUSEBUTTONDOWN, pos=here, button=pygame.BUTTON_LEFT)
        if roll < 0.25:
            user.post(pygame.MOUSEMOTION, pos=(here := there), rel=(0, 0), buttons=(1, 0, 0))
        user.post(pygame.MOUSEBUTTONUP, pos=here, button=pygame.BUTTON_LEFT)
    elif roll < 0.86:
        user.control(random.choice("zzys"))
    else:
        user.press(
            random.choice(["delete", "down", "tab", "backspace", "a", "2", *["escape"] * bool(user.app.overlays) * 6])
        )


_LEAVING = ("Back", "Play", "Details and tuning", "Clear")


@pytest.mark.parametrize("seed", range(2))
def test_random_inputs_raise_nothing_and_leave_a_file_that_loads(user, seed, steps=120):
    random = Random(seed)
    user.resize((640, 400))
    user.with_party("pikachu", "eevee").pick("zubat").press("1").click(*["Mode: Unite Battle"] * (seed % 2))
    for _ in range(steps):
        act_at_random(user, random)
        if user.scene != "BuilderScene":
            user.build()
        assert all(remark.kind != "fault" for remark in user.bench.review.remarks)
        if user.bench.draft.path:
            load_encounter(user.bench.draft.path)
    assert user.bench.draft.cursor > 5
