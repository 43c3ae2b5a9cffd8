"""Building, saving and playing, through the real loop."""

import pygame
import pytest

from game.content.catalogue import own_encounters_folder
from game.content.encounter.loading import load_encounter
from game.modes.commands import EndRound, NextRound
from game.play.drafting import forecast
from game.play.drafting.crowds import BOSS, RIGHT, Crowd
from game.play.drafting.party import kept_parties
from game.play.tuning import job, trials
from game.ui.focus import Focus
from tests.builder.conftest import Instant
from tests.support.short_trials import InProcess

LANE_1, LANE_2 = Crowd("lane", 0), Crowd("lane", 1)


def play_to_the_end(user):
    """From the setup screen, with every seat given to the computer."""
    assert user.scene == "SetupScene"
    for label in [spot.label for spot in user.spots() if spot.label.endswith(": Computer")]:
        user.click(label)
    user.press("return")
    for _ in range(60):
        while user.session.play_automatic():
            pass
        if user.battle.winner:
            return
        user.session.do(NextRound())
    raise AssertionError("the battle never ended")


def test_a_star_battle_is_built_by_hand_saved_and_played(user):
    user.with_party("pikachu", "squirtle")
    user.type("zub").drag("Zubat", "Queue of Lane 1")
    user.click("Badge: 2").drag("Zubat", "Add to Lane 2").press("escape")
    user.pick("ekans").press("2")
    user.click("Badge of Lane 2, 2: Ekans")
    user.click("Wave").pick("rattata").click("Again +", "Again +", "Lane +", "Done")
    user.click("Add to Boss").pick("arbok").press("return")
    user.click("Rules", "Survive rounds +", "Survive rounds +", "Hits a badge takes -", "Backdrop +", "Enemies +")
    user.click("A hit on an empty lane: On").press("escape")
    user.click("Rename Trainer 1").pick("Mira").click("Title").pick("The cellar: No. 1").click("Play")

    assert (own_encounters_folder() / "the-cellar-no-1.yaml").read_text() == (
        "title: 'The cellar: No. 1'\n"
        "mode: star\n"
        "backdrop: nest\n"
        "trainers:\n"
        "  - name: Mira\n"
        "    team: [Pikachu]\n"
        "  - name: Trainer 2\n"
        "    team: [Squirtle]\n"
        "lanes:\n"
        "  - enemies: [Zubat(1)]\n"
        "  - enemies: [Zubat(2), Ekans(3)]\n"
        "waves:\n"
        "  - round: 2\n"
        "    every: 2\n"
        "    lane: 2\n"
        "    enemies: [Rattata(2)]\n"
        "boss: [Arbok]\n"
        "victory: {clear_lanes: true, survive_rounds: 2}\n"
        "defeat: {empty_lane: true}\n"
        "rules: {hit_limit: 2}\n"
        "seats: {enemies: greedy}\n"
    )
    play_to_the_end(user)


def test_a_unite_battle_is_built_by_hand_saved_and_played(user):
    user.with_party("eevee", "machop").click("Mode: Unite Battle")
    user.click("Add to Orange").pick("psyduck", "growlithe").press("return")
    user.type("pidgey").drag("Pidgey", "Top nest").drag("Top nest", "Center").press("escape")
    user.click("Rules", "Map +", *["Rounds -"] * 8, "Fog of war: On").press("escape").control("s")

    battle = load_encounter(own_encounters_folder() / "new-battle.yaml").battle
    assert (battle.rounds, battle.fog, "beacon" in battle.zone_map.zones) == (2, True, True)
    assert [fighter.name for fighter in battle.fighters.values()] == [
        "Eevee",
        "Machop",
        "Psyduck",
        "Growlithe",
        "Pidgey",
    ]
    user.press("return")
    play_to_the_end(user)


def test_enter_leads_from_nothing_to_a_generated_fight(user):
    user.with_party("pik", "squ", "bul").press("return", "return").settle()
    assert all(user.species_in(Crowd("lane", lane)) for lane in range(3))
    assert user.data["title"] == "Party vs Team Rocket"
    user.press("return", "return")
    assert user.battle.round == 1
    assert user.inputs == 18


def test_generating_is_one_undo_step_and_can_use_chosen_species(user):
    user.with_party("pikachu").click("Generate a horde", "A few species…").pick("zubat", "onix").press("return")
    user.click("Boss: A boss", "Generate").settle()
    assert {*user.species_in(LANE_1), *user.species_in(BOSS)} <= {"Zubat", "Onix"}
    assert user.species_in(BOSS)
    user.control("z")
    assert user.species_in(LANE_1) == user.species_in(BOSS) == []


def test_rivals_and_wilds_are_generated(user):
    user.with_party("pikachu", "eevee").click("Mode: Unite Battle", "Rules", "Map +", *["Rounds -"] * 8).press("escape")
    user.click("Generate rivals", "Water", "Generate").settle()
    assert all("Water" in member.sheet.types for member in user.bench.cast.of(RIGHT))
    assert user.bench.review.encounter.battle.wilds


def test_a_gamepad_alone_picks_and_places(user):
    def reach(label):
        """By the shortest way with the pad's arrows, which must reach everything."""
        pane, ways = user.app.panes[0], {}
        user.pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        frontier = [(pane.focus.rect, [])]
        for rect, way in frontier:
            for direction in ("up", "down", "left", "right"):
                focus = Focus()
                focus.rect = rect
                focus.move(pane.canvas, direction)
                if (reached := focus.lit(pane.canvas).label) not in ways:
                    ways[reached] = [*way, getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{direction.upper()}")]
                    frontier.append((focus.rect, ways[reached]))
        assert {spot.label for spot in user.spots() if not spot.mouse_only} <= ways.keys()
        return user.pad(*ways[label], pygame.CONTROLLER_BUTTON_A)

    user.build().pad(pygame.CONTROLLER_BUTTON_A)
    reach("Bulbasaur").pad(pygame.CONTROLLER_BUTTON_B)
    reach("Caterpie")
    reach("Add to Lane 1").pad(pygame.CONTROLLER_BUTTON_START)
    assert [fighter.name for fighter in user.app.scene.battle.fighters.values()] == ["Bulbasaur", "Caterpie"]


def test_dragging_reorders_moves_and_removes(user):
    user.with_party("pikachu", "eevee").click("Add to Lane 1").pick("zubat", "ekans", "onix").press("return")
    user.drag("Lane 1, 3: Onix", "Lane 1, 1: Zubat").drag("Lane 1, 2: Zubat", "Queue of Lane 2")
    assert (user.species_in(LANE_1), user.species_in(LANE_2)) == (["Onix", "Ekans"], ["Zubat"])
    user.drag("Lane 1, 1: Onix", "Shelf").drag("Trainer 2, 1: Eevee", "Start of lane 1")
    assert user.species_in(LANE_1) == ["Ekans"]
    assert [lane.player for lane in user.bench.review.encounter.battle.lanes] == ["eevee", "pikachu"]


def test_a_seat_stays_with_its_trainer_and_goes_with_them(user):
    user.with_party("pikachu", "eevee", "machop").pick("zubat").press("1")
    user.click("Rules", "Trainer 3 +").press("escape").drag("Trainer 1, 1: Pikachu", "Shelf")
    seats, battle = user.bench.review.encounter.seats, user.bench.review.encounter.battle
    party = [battle.fighters[key] for key in battle.party]
    assert [seats[member.seat].real_dice for member in party] == [False, True]
    assert user.drag("Trainer 3, 1: Machop", "Shelf").bench.review.remarks == []


def test_the_sheet_counts_points_and_builds_sensibly(user):
    user.with_party("pikachu").click("Trainer 1, 1: Pikachu")
    moves = user.bench.cast.party[0].sheet.moves
    user.click("Strength +")
    assert user.says("3 of 2 points, 1 over")
    assert user.says("spends 3 attribute points, where Beginner has 2")
    assert user.bench.cast.party[0].sheet.moves == moves
    user.click("Rank +")
    assert user.says("3 of 4 points, 1 left")
    user.pick("water gun")
    assert user.says("knows Water Gun")
    user.click("Sensible build")
    assert user.says("This build is legal.")
    assert user.data["trainers"] == [{"team": [{"species": "Pikachu", "rank": "Amateur"}]}]


def test_advice_names_a_wearer_that_is_built_for_defense(user):
    user.with_party("pikachu").pick("geodude").press("1").click("Lane 1, 1: Geodude", "Vitality +", "Done")
    assert user.says("Geodude is built for defense")


def test_a_party_is_kept_and_its_changes_reach_another_battle(user):
    user.with_party("pikachu", "eevee").click("Rename Trainer 1").pick("Mira").pick("zubat").press("1")
    user.click("Load or keep", "Keep this party as…").pick("Tuesday").control("s")
    first = user.bench.draft.path
    assert "include: [../parties/tuesday.yaml]" in first.read_text()
    assert load_encounter(first).notes == []

    user.build().click("Mode: Unite Battle").press("return", "1")
    assert [member.entry.get("trainer") for member in user.bench.cast.party] == ["Mira", None]
    user.click("Party's rank +", "Keep changes", "Keep its changes")
    assert kept_parties()[0].read_text() == (
        "edition: 2\nsheets:\n"
        "  pikachu: {species: Pikachu, trainer: Mira, rank: Amateur}\n"
        "  eevee: {species: Eevee, rank: Amateur}\n"
    )
    assert load_encounter(first).battle.fighters["eevee"].sheet.rank.name == "Amateur"


def test_the_win_rate_follows_the_draft(user, monkeypatch):
    monkeypatch.setattr(forecast, "Simulation", Instant)
    monkeypatch.setattr(Instant, "most", 60)
    user.with_party("charizard").pick("caterpie").press("1").tick(1)
    assert user.says("100% A walkover")
    user.click("Trainer 1, 1: Charizard", "Change species…").pick("caterpie").press("return")
    user.click("Add to Boss").pick("gyarados").press("return").tick(1)
    assert user.says("Brutal")


def test_a_tuned_fight_comes_back_into_the_draft(user, monkeypatch):
    monkeypatch.setattr(trials, "MOST_BATTLES", 8)
    monkeypatch.setattr(job, "Simulation", InProcess)
    user.with_party("pikachu").pick("caterpie").press("1")
    before = user.data
    user.click("Details and tuning", "Tune to a target", "Find the changes")
    assert user.app.overlays[-1][0].tuning.wait(60)
    user.tick(1)
    user.press("return")
    assert not user.app.overlays
    assert user.data["title"] == before["title"]
    assert user.data["lanes"] != before["lanes"]
    assert user.control("z").data == before


@pytest.mark.parametrize("name", ["team-rocket", "twin-coves"])
def test_reinforcements_come_in_one_undoable_step(user, name):
    user.open(name)
    for label in ("Enemies: Person", "Wilds: Person"):
        if user.spots(label):
            user.click(label)
    user.press("return").settle()
    user.app.sitting.do(EndRound())
    user.settle()
    before = len(user.battle.fighters)
    user.press("g", "3", "return").settle()
    assert len(user.battle.fighters) >= before + 3
    user.press("u").settle()
    assert (len(user.battle.fighters), user.scene) == (before, "BetweenScene")
