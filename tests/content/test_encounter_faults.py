"""A bad encounter gets a line, a cause and a remedy."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.document import MOST_BYTES
from game.content.encounter.loading import load_encounter
from game.content.problems import FileError
from game.play.script import open_script, play_script

STAR = "mode: star\ntrainers: [{name: Ash, team: [Pikachu]}]\nlanes: [{enemies: [Zubat(1)]}]\n"
UNITE = "mode: unite\nteams: {left: {team: [Pikachu]}, right: {team: [Eevee]}}\nrounds: 3\n"
BOMB = "sheets: [&a0 [x, x, x, x]" + "".join(f", &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]" for n in range(15)) + "]"


@pytest.fixture
def faults(tmp_path):
    def faults(text):
        (tmp_path / "fight.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        with pytest.raises(FileError) as caught:
            load_encounter(tmp_path / "fight.yaml")
        return caught.value.problems

    return faults


@pytest.mark.parametrize(
    ("added", "words"),
    [
        ("rules: {pain_at_one_hp: 1}", "write one of those"),
        ("rules: {evolve_at: 3}", "evolve_at belongs to a Unite Battle"),
        ("rules: {Pain at one HP: true}", "takes a whole number"),
        ("rules: {move_range: 3}", "move_range belongs to a Unite Battle"),
        ("fog: true", "fog belongs to a Unite Battle"),
        ("wether: rain", "did you mean weather?"),
        ("Mode: star", "already given on line 1"),
        ("victory: {clear_lanes: true, clear lanes: false}", "given twice"),
        ("victory:", "victory has nothing after it"),
        ("victory: {defeat: }", "defeat has nothing after it"),
        ("victory: {defeat: zubta}", "did you mean zubat?"),
        ("victory: {clear_lanes: false}", "no way to win"),
        ("victory: {objective: Run, then hide}", "a comma cut it"),
        ("boss: [{species: Onix, moves: }]", "moves has nothing after it"),
        ("boss: [{species: Onix, hp: true}]", "hp takes a whole number"),
        ("boss: [{species: Onix, hp: 99}]", "at most"),
        ("boss: [{species:Onix}]", "space after the colon"),
        ("boss: [{species: Onix, moves: [Tackel]}]", "did you mean Tackle?"),
        ("boss: [{species: Onix, skills: {charm: 1, allure: 2}}]", "mean the same"),
        ("boss: [{species: Onix, id: Rex}, {species: Onix, id: rex}]", "already used"),
        ("boss: [{sheet: rex}]", "no sheet called rex"),
        ("boss: Onix, Geodude", "a list needs brackets"),
        ("boss: Onix(2)", "only enemies and wilds"),
        ("sheets: {big one: Onix, big-one: Zubat}", "spellings of one name"),
        ("waves: [{round: 2, lane: 2, enemies: Zubat}]", "no lane 2"),
        ("seats: {Ahs: computer}", "no seat called Ahs"),
        ("title: Route #9", "#9 would be dropped"),
        ("title: #9", "nothing after it"),
        ("title: !Danger zone", "YAML tag"),
        ("title: *Danger*", "YAML|anchor"),
        ("title: a\0b", "not plain text"),
        ("---\nmode: unite", "second document"),
        ("\tweather: rain", "tab"),
        ("include: fight.yaml", "includes this file in turn"),
        ("include: " + "x" * 300, "there is no file"),
        ("title: " + "[" * 40 + "]" * 40, "nested over"),
        (BOMB, "multiply without end"),
        ("script: [{by: pikachu, use: Growl, pass: true}]", "one thing"),
    ],
    ids=lambda text: text[:30],
)
def test_one_fault_gets_one_message_on_its_line(faults, added, words):
    (problem,) = faults(STAR + added)
    assert problem.line == 4
    assert re.search(words, problem.message)
    assert "; " in problem.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        (b"title: Caf\xe9", "UTF-8"),
        (f"```yaml\n{STAR}```", "code block"),
        ("- star", "key: value"),
        ("title: x", "mode is missing"),
        ("#" * (MOST_BYTES + 1), "over 2 MB"),
        (STAR.replace("name: Ash", "bag: [{Potion: 2}]"), "a bag is a list of names"),
        (STAR.replace("[Pikachu]}", "[Pikachu]}, {name: ash, team: Eevee}"), "already a trainer called ash"),
        (STAR.replace("{enemies", "{player: , enemies"), "player has nothing after it"),
        (STAR.replace("Zubat(1)", "Zubat, " * 1001), "1000 at most"),
        (UNITE + "rules: {reach: any}", "reach belongs to a Star Battle"),
        (UNITE + "wild: {centre: Onix}", "did you mean center?"),
        (UNITE + "map: atlantis", "no map called atlantis"),
    ],
    ids=lambda text: str(text[-30:]),
)
def test_other_faults(faults, text, words):
    (problem,) = faults(text)
    assert words in problem.message


def test_faults_of_every_kind_come_at_once(faults):
    text = """\
mode: star
weather: rian
trainers: [{nmae: Ash, team: [Pikachuu]}]
lanes:
  - player: pikachu
    enemies: [{species: Zubat, moves: [Bight]}]
  - player: eevee
victory: {defeat: leader}
mode: star
"""
    assert [problem.line for problem in faults(text)] == [2, 3, 3, 6, 7, 8, 9]


def test_two_included_files_may_not_define_one_name(faults, tmp_path):
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_text("sheets: {rex: Onix}")
    (problem,) = faults(STAR + "include: [a.yaml, b.yaml]")
    assert str(problem).startswith(f"{tmp_path / 'b.yaml'}:1: a.yaml also has rex")


RICH = """\
mode: star
rules: {hit_limit: 2, reach: any}
species:
  Blob: {types: [Water], hp: 3, base: [1, 1, 1, 1, 1], limits: [3, 3, 3, 3, 3], moves: {Starter: [Drip]}}
moves:
  Drip: {type: Water, category: special, accuracy: dexterity + channel, effects: [{do: inflict, what: poison}]}
sheets:
  grunt: {species: Blob, attributes: {dexterity: 2}, skills: {brawl: 1}, hp: 2, ailments: [poison]}
trainers:
  - {name: Ash, team: [{id: pika, species: Pikachu, moves: [Growl]}, Squirtle]}
lanes:
  - {player: pika, enemies: [Zubat(1), {sheet: grunt, id: leader, badge: 3}]}
waves: [{round: 2, every: 2, lane: 1, enemies: [Rattata(2)]}]
victory: {defeat: leader}
boss: [Onix]
seats: {Ash: {dice: real}}
script:
  - {by: pika, use: Growl, react: evade, rolls: {accuracy: 1}}
  - {add: Zubat(2), lane: 1}
  - {set: pika, hp: 1}
"""
SCRAPS = ["", "0", "-1", "99999", "null", "[]", "{}", "[[x]]", "{a: b}", "''", "true", "é", "#", "!", "*a", "&a ", "<<"]


@settings(max_examples=100, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_mangled_encounter_plays_or_gets_a_clear_error(tmp_path, data):
    parts = re.split(r"(\w+|\[[^][]*\])", RICH)
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.sampled_from(range(1, len(parts), 2)))
        parts[at] = data.draw(st.sampled_from(SCRAPS) | st.sampled_from(parts))
    path = tmp_path / "fight.yaml"
    path.write_bytes("".join(parts).encode())
    try:
        encounter = load_encounter(path)
    except FileError as error:
        assert all(re.fullmatch(r".+\.yaml:\d+: .+; .+", line) for line in str(error).splitlines())
    else:
        assert len(list(play_script(open_script(encounter), encounter))) == len(encounter.script)
