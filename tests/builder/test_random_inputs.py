"""No run of inputs breaks the builder, or leads it to a faulty encounter."""

from random import Random

import pygame
import pytest

from game.content.encounter.loading import load_encounter

_LEAVING = ("Back", "Play", "Details and tuning", "Clear")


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


@pytest.mark.parametrize("seed", range(2))
def test_random_inputs_raise_nothing_and_leave_a_file_that_loads(user, seed, steps=50):
    random = Random(seed)
    user.with_party("pikachu", "eevee").pick("zubat").press("1").click(*["Mode: Unite Battle"] * (seed % 2))
    for _ in range(steps):
        act_at_random(user, random)
        if user.scene != "BuilderScene":
            user.build()
        assert all(remark.kind != "fault" for remark in user.bench.review.remarks)
        if user.bench.draft.path:
            load_encounter(user.bench.draft.path)
    assert user.bench.draft.cursor > 3
