"""Random mouse, key, gamepad and window events, on whatever is on screen."""

import pygame

KEYS = [*"1234560pgurmtlsnevfhabcdow", "return", "escape", "space", "left", "right", "up", "down", "tab", "backspace"]
RARE_KEYS = ["f2", "f11", "delete", "page down", "page up", "home"]
PAD = [getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in ("A", "B", "X", "Y", "START", "DPAD_DOWN", "DPAD_LEFT")]
SIZES = [(640, 400), (800, 600), (1000, 420), (641, 900)]
# These would end the run, or leave the screen that it is meant to try.
SPARED = ("Quit", "Leave the battle")


def _somewhere(canvas, random):
    spots = [spot for spot in canvas.hotspots if spot.rect and spot.label not in SPARED]
    if spots and random.random() < 0.9:
        return tuple(round(value * canvas.scale) for value in random.choice(spots).rect.center)
    return tuple(random.randrange(-5, side + 5) for side in canvas.pixels)


def one_event(player, random):
    pane = random.randrange(len(player.app.panes))
    at, roll = _somewhere(player.canvas(pane), random), random.random()
    if roll < 0.42:
        button = random.choice([1, 1, 1, 3])
        player.post(pygame.MOUSEBUTTONDOWN, pane, pos=at, button=button)
        if pane < len(player.app.panes):
            end = at if random.random() < 0.8 else _somewhere(player.canvas(pane), random)
            player.post(pygame.MOUSEBUTTONUP, pane, pos=end, button=button)
    elif roll < 0.5:
        player.post(pygame.MOUSEMOTION, pane, pos=at, rel=(0, 0), buttons=(0, 0, 0))
    elif roll < 0.87:
        player.press(random.choice(KEYS), pane=pane, mod=random.choice([0] * 8 + [pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))
    elif roll < 0.94:
        player.pad(random.choice(PAD))
    elif roll < 0.97:
        player.post(pygame.MOUSEWHEEL, pane, x=0, y=random.choice([-3, -1, 1]))
    elif roll < 0.985:
        player.press(random.choice(RARE_KEYS), pane=pane)
    elif roll < 0.99:
        player.resize(random.choice(SIZES))
    else:
        player.post(random.choice([pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED, pygame.WINDOWCLOSE]), pane)
    player.tick(random.choice([0.02, 0.3, 2]))


def mash(player, random, count):
    """Return how many different sets of controls were seen."""
    seen = set()
    for _ in range(count):
        one_event(player, random)
        canvas = player.canvas()
        seen.add(tuple(spot.label for spot in canvas.hotspots))
        assert any(spot.action and not spot.refusal for spot in canvas.hotspots), f"nothing to press in {player.scene}"
    return len(seen)
