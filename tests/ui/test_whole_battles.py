"""Both battle types, from the start screen to the result, through nothing but input events."""

import pygame

from game.ui.focus import DIRECTIONS
from tests.support.player import written

SHORT_MATCH = {
    "mode": "unite",
    "map": "twin-coves",
    "rounds": 3,
    "teams": {"left": {"team": [{"species": "Charizard", "rank": "Pro"}]}, "right": {"team": ["Caterpie"]}},
    "wild": {"left-wood": ["Caterpie(1)", "Oddish(1)"]},
    "seats": {side: {"player": "computer", "level": "greedy"} for side in ("right", "wild")},
}
PAD = {name: getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{name.upper()}") for name in DIRECTIONS}


def next_press(player):
    """What an eager newcomer would press: score, attack, head for a goal or a wild, and otherwise move on."""
    usable = {
        spot.label: spot
        for spot in player.canvas().hotspots
        if spot.action and spot.rect and not (spot.refusal or spot.mouse_only)
    }
    battle = player.battle
    if wanted := next((label for label in usable if label.startswith(("Score ", "Start round", "Take it"))), None):
        return usable[wanted]
    cards = [spot for spot in usable.values() if spot.keys and spot.keys[0].isdigit()]
    if attack := next((spot for spot in cards if "support" not in spot.tip), None):
        return attack
    if walks := [label for label in usable if label.startswith("Walk: ")]:
        actor = battle.fighters[battle.turn]
        goals = [zone.id for zone in battle.zone_map.zones.values() if zone.goal == "right"]
        wanted = goals if actor.points else [battle.fighters[key].zone for key in battle.wilds] or goals
        if actor.zone not in wanted:
            routes = battle.zone_map.routes
            return usable[min(walks, key=lambda label: min(len(routes[label[6:]][zone]) for zone in wanted))]
    return usable.get("Pass") or usable["Done"]


def play_out(player, press):
    for _ in range(900):
        if player.scene == "ResultScene":
            return
        if player.app.sitting.table_stage.busy or player.session.is_automatic():
            player.press("space")
            player.tick(1)
        else:
            press(next_press(player))
    raise AssertionError(f"the battle did not end: {player.words()}")


def by_pad(player):
    def press(spot):
        """Find the shortest way there with the D-pad, take it, and press A."""
        focus, canvas = player.app.panes[0].focus, player.canvas()
        start = focus.rect
        routes, frontier = {start and tuple(start): []}, [start]
        for here in frontier:
            for way in DIRECTIONS:
                focus.rect = here
                focus.move(canvas, way)
                if tuple(focus.rect) not in routes:
                    routes[tuple(focus.rect)] = [*routes[here and tuple(here)], way]
                    frontier.append(focus.rect)
        focus.rect = start
        target = next(one for one in canvas.hotspots if one.label == spot.label and not one.mouse_only)
        player.pad(*(PAD[way] for way in routes[tuple(target.rect)]), pygame.CONTROLLER_BUTTON_A)

    return press


def test_a_star_battle_by_mouse_alone(player):
    player.settle().click("Team Rocket ambush")
    assert player.scene == "SetupScene"
    player.click("Start the battle")
    play_out(player, lambda spot: player.click(spot.label))
    assert player.says("Victory!" if player.battle.winner == "players" else "Defeat")
    player.click("Start screen")
    assert player.scene == "StartScene"
    assert not player.spots("Resume: ")


def test_a_star_battle_by_keyboard_alone(player):
    player.start("team-rocket")
    play_out(player, lambda spot: player.press(spot.keys[0]))
    assert sum(fighter.knockouts for fighter in player.battle.fighters.values()) > 0


def test_a_unite_battle_by_mouse_alone(player):
    player.open(written(SHORT_MATCH)).click("Start the battle")
    play_out(player, lambda spot: player.click(spot.label))
    assert player.battle.score["left"] > 0
    assert player.says("Score by round")


def test_a_unite_battle_by_keyboard_alone(player):
    player.start(SHORT_MATCH)
    play_out(player, lambda spot: player.press(spot.keys[0]))
    assert (player.battle.round, player.battle.winner) == (3, "left")


def test_a_unite_battle_by_gamepad_alone(player):
    player.open(written(SHORT_MATCH)).pad(pygame.CONTROLLER_BUTTON_A)
    play_out(player, by_pad(player))
    assert (player.battle.round, player.battle.winner) == (3, "left")
