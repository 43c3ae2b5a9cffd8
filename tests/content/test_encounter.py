"""What an encounter file means."""

import pytest

from game.content.encounter.loading import load_encounter, shipped_encounters

STAR = """\
title: Café raid
mode: star
sheets:
  grunt: {species: Zubat, rank: Beginner, moves: [Absorb, Astonish], skills: {brawl: 2}}
trainers:
  - name: Ash
    team:
      - {species: Pikachu, moves: [Thunder Shock], attributes: {dexterity: 3, cute: 2}, hp: 2, will: 1, ailments: burn}
      - Squirtle
  - {name: Misty, team: [Psyduck]}
lanes:
  - enemies: [Zubat(2), Zubat, {sheet: grunt, id: zubat-2, badge: 3, rank: Starter}]
  - enemies: [Rattata(1)]
  - enemies: []
waves:
  - {round: 2, lane: 1, enemies: [Zubat(4)]}
"""
UNITE = """\
mode: unite
teams:
  left: {name: Reds, team: [{species: Pikachu, trainer: Ash}, {species: Eevee, trainer: ash}, Squirtle]}
  right: {team: [Pikachu]}
wild: {Center: Onix(4)}
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "fight.yaml").write_bytes(text.encode(encoding))
        return load_encounter(tmp_path / "fight.yaml")

    return load


def essence(battle):
    fighters = [(one.id, one.name, one.sheet, one.hp, one.badge) for one in battle.fighters.values()]
    return battle.title, fighters, battle.lanes, battle.waves


@pytest.mark.parametrize("name", shipped_encounters())
def test_shipped_encounters_have_no_notes(name):
    assert load_encounter(shipped_encounters()[name]).notes == []


def test_ids_are_numbered_round_those_that_are_written(load):
    battle = load(STAR).battle
    assert battle.lanes[0].enemies == ["zubat", "zubat-3", "zubat-2"]
    assert battle.waves[0].recruits[0].id == "zubat-4"
    assert [battle.fighters[key].badge for key in battle.lanes[0].enemies] == [2, 1, 3]


def test_a_lane_takes_its_own_trainer_and_else_the_bench(load):
    assert [lane.player for lane in load(STAR).battle.lanes] == ["pikachu", "psyduck", "squirtle"]


@pytest.mark.parametrize("word", ["none", "None", "null", "~"])
def test_a_lane_can_start_empty(load, word):
    assert load(STAR.replace("- enemies: []", f"- player: {word}")).battle.lanes[2].player is None


def test_keys_beside_a_sheet_override_it(load):
    sheet = load(STAR).battle.fighters["zubat-2"].sheet
    assert (sheet.rank.name, [move.name for move in sheet.moves]) == ("Starter", ["Absorb", "Astonish"])
    assert {name: dots for name, dots in sheet.skills.items() if dots} == {"brawl": 2}


def test_attributes_left_out_are_the_base(load):
    assert list(load(STAR).battle.fighters["pikachu"].sheet.attributes.values()) == [2, 3, 1, 2, 2, 1, 1, 1, 1, 2]


def test_condition_on_arrival(load):
    pikachu = load(STAR).battle.fighters["pikachu"]
    assert (pikachu.hp, pikachu.will, list(pikachu.ailments)) == (2, 1, ["burn1"])


def test_an_illegal_build_gets_a_note_and_plays(load):
    notes = load(STAR.replace("[Thunder Shock]", "[Surf]")).notes
    assert any(note.line == 8 and "knows Surf" in note.message for note in notes)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        (" ", "\xa0"),
        ("title", "\ufefftitle"),
        ("title", "---\ntitle"),
        ("mode: star", "Mode: STAR  # lanes\nscript:\nrules:"),
        ("Zubat(2)", "zubat ( 2 )"),
        ("Zubat(2)", "{species: Zubat(2)}"),
        ("Thunder Shock", "thundershock"),
        ("Pikachu", "PÍKACHU"),
        ("hp: 2", "HP: '2'"),
        ("[Rattata(1)]", "Rattata"),
    ],
)
def test_ways_of_typing_give_the_same_battle(load, clean, typed):
    assert essence(load(STAR.replace(clean, typed)).battle) == essence(load(STAR).battle)


def test_notepads_utf_16(load):
    assert essence(load(STAR, "utf-16").battle) == essence(load(STAR).battle)


@pytest.mark.parametrize("name", ["No", "007", "Null", "1e3", "12:30", "No#1", "'Grunt #2'"])
def test_a_nickname_stays_as_typed(load, name):
    battle = load(STAR.replace("- Squirtle", f"- {{species: Squirtle, name: {name}}}")).battle
    assert battle.fighters["squirtle"].name == name.strip("'")


def test_the_encounters_own_sheet_replaces_an_included_one(load, tmp_path):
    (tmp_path / "party.yaml").write_text("sheets: {Grunt: Onix, shelly: {species: Squirtle, name: Shelly}}")
    fighters = load(STAR.replace("- Squirtle", "- sheet: Shelly") + "include: party.yaml").battle.fighters
    assert (fighters["squirtle"].name, fighters["zubat-2"].name) == ("Shelly", "Zubat")


def test_default_seats(load):
    seats = [(seat.name, seat.computer, seat.real_dice) for seat in load(UNITE).seats.values()]
    assert seats == [
        ("Ash", False, False),
        ("Reds", False, False),
        ("Orange", True, False),
        ("Storyteller", True, False),
    ]


def test_a_trainers_seat_wins_over_its_sides(load):
    seats = load(STAR + "seats: {ash: {player: person, dice: real}, players: computer, enemies: person}").seats
    assert [(seat.computer, seat.real_dice) for seat in seats.values()] == [
        (False, True),
        (True, False),
        (False, False),
    ]


def test_unite_defaults(load):
    battle = load(UNITE).battle
    assert (battle.rounds, battle.goal_limit, battle.fog) == (10, 10, False)
    assert battle.competitors == ("pikachu", "eevee", "squirtle", "pikachu-2")
    assert (battle.fighters["onix"].zone, battle.fighters["onix"].sheet.rank.name) == ("center", "Starter")


def test_a_lane_of_a_thousand(load):
    battle = load(STAR.replace("Rattata(1)", "Rattata, " * 1000)).battle
    assert battle.lanes[1].enemies == ["rattata", *(f"rattata-{number}" for number in range(2, 1001))]
