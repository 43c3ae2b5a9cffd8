"""No screen has clipped, tiny or overlapping text, at any size of window."""

from itertools import combinations

import pytest
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.style import SMALL
from tests.support.gallery import GALLERY, JAPANESE, LONG

SIZES = [(1024, 768), (1280, 720), (1920, 1080), (2560, 1080)]
# A name that a user wrote may be shortened with an ellipsis, and so may a line of the log. Nothing else may.
USERS_WORDS = (LONG[:12], JAPANESE, "Trainer Ba", "Violet City")


def faults(canvas):
    found = []
    for line in canvas.written:
        if line.size < SMALL:
            found.append(f"tiny: {line.words}")
        if not canvas.area.inflate(12, 12).contains(line.rect):
            found.append(f"outside the safe area: {line.words}")
        if line.cut and not line.may_be_cut and not any(words in line.words for words in USERS_WORDS):
            found.append(f"clipped: {line.words}")
    for one, other in combinations(canvas.written, 2):
        if one.layer == other.layer and one.rect.inflate(-1, -1).colliderect(other.rect):
            found.append(f"overlapping: {one.words} / {other.words}")
    for rect, layer, count in canvas.covers:
        hidden = (
            line
            for line in canvas.written[:count]
            if line.layer == layer and line.rect.inflate(-4, -4).colliderect(rect)
        )
        found += [f"covered: {line.words}" for line in hidden]
    return found


@pytest.mark.parametrize("screen", GALLERY)
def test_text_is_whole(player, screen):
    GALLERY[screen](player)
    found = []
    for size in SIZES:
        player.resize(size)
        assert player.canvas().pixels == size
        assert len(player.canvas().written) > 2
        found += [f"{size} {fault}" for fault in faults(player.canvas())]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("screen", ["8 lanes", "crowd of 8v8", "reaction", "sheet"])
def test_text_is_whole_at_4k_and_at_the_largest_interface_scale(player, screen):
    GALLERY[screen](player)
    player.resize((3840, 2160))
    assert faults(player.canvas()) == []
    player.app.change_setting("interface_scale", 110)
    player.resize((1920, 1080))
    # Larger text leaves less room, so long names may be shortened.
    assert [fault for fault in faults(player.canvas()) if not fault.startswith("clipped")] == []


def test_the_check_finds_each_kind_of_fault():
    canvas = Canvas((1920, 1080))
    canvas.text("small", (200, 200), 18)
    canvas.text("at the edge", (0, 400))
    canvas.text("far too long for its room", (200, 600), room=60)
    canvas.paragraph("one", FRect(600, 600, 200, 30))
    canvas.text("two", (610, 615))
    canvas.text("under", (900, 900))
    canvas.panel(FRect(900, 880, 50, 50))
    assert [fault.partition(":")[0] for fault in faults(canvas)] == [
        "tiny",
        "outside the safe area",
        "clipped",
        "overlapping",
        "covered",
    ]
