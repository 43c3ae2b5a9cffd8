"""U13: what a team may know."""

import json

from game.commands.script import run
from game.modes.options import turn_commands
from game.modes.unite.fog import team_view
from tests.support.scripts import mon, unite


def told(game, team="left"):
    """The parts of a line that could name what the team has not seen."""
    line = game.line(team)
    return {key: line[key] for key in ("rolls", "log", "dropped")}


NOTHING = {"rolls": [], "log": [], "dropped": {}}


def test_u13_a_team_knows_only_the_zones_that_it_stands_in():
    game = unite(wild={"left-top-inner": ["rat"], "center": ["bat"]}, fog=True)
    assert list(game.line("left")["pokemon"]) == ["ann"]
    assert list(game.walk("ann", "left-top-inner").line("left")["pokemon"]) == ["ann", "rat"]
    assert len(unite(wild={"center": ["bat"]}).line("left")["pokemon"]) == 3


def test_u13_an_unseen_foes_doings_are_hidden_but_its_turn_is_public():
    game = unite(wild={"right-top-inner": ["rat"]}, fog=True).passes("ann")
    assert game.line("left")["turn"] == "bob"
    assert told(game.walk("bob", "right-top-inner")) == NOTHING
    assert told(game.use("bob", "Jab", accuracy=1)) == NOTHING
    assert (game.line("left")["turn"], game.line("right")["turn"]) == (None, "rat")
    assert told(game.set("bob", hp=1, points=2)) == NOTHING
    assert told(game.use("rat", "Jab", accuracy=1)) == NOTHING


def test_u13_the_score_is_public_but_not_the_scorer():
    game = unite(fog=True).set("bob", zone="left-top-outer", points=2).passes("ann").step(by="bob", score=True)
    line = game.line("left")
    assert (line["score"]["right"], line["goals"]["left-top-outer"]) == (2, 2)
    assert "Bob" not in " ".join(line["log"])


def test_u13_only_the_conscious_see():
    game = unite(wild={"left-base": ["rat"]}, fog=True).set("ann", hp=1, points=2).use("ann", "Jab")
    line = game.use("rat", "Jab", accuracy=1).line("left")
    assert (list(line["pokemon"]), line["rolls"], line["dropped"]) == (["ann"], [], {})


def test_u13_a_foe_that_passes_through_does_not_show_where_it_went():
    game = unite(fog=True).set("ann", zone="right-top-inner").passes("ann")
    log = game.walk("bob", "right-top-inner", "right-top-grove").line("left")["log"]
    assert len(log) == 1 and "passes through" in log[0]


def test_u13_round_end_and_arrivals_out_of_sight_are_hidden():
    waves = [{"round": 2, "zone": "center", "wild": [mon("bat")]}]
    game = unite(wild={"center": [mon("rat", hp=1, ailments=["poison"])]}, waves=waves, fog=True).end_round()
    assert told(game) == NOTHING | {"log": ["Round 1 ends."]}


def test_u13_a_seal_from_out_of_sight_leaves_the_same_options_in_the_teams_view():
    game = unite(wild={"left-base": [mon("rat", "Imprison")]}, fog=True).use("ann", "Jab")
    game.use("rat", "Imprison", accuracy=1).walk("ann", "left-top-inner").set("bob", zone="left-top-inner").until("ann")
    assert turn_commands(team_view(game.battle, "left")) == turn_commands(game.battle)


def test_u13_refusals_give_nothing_away(tmp_path, capsys):
    script = [
        {"by": "machop", "use": "Struggle", "target": "ekans"},
        {"by": "machop", "use": "Struggle", "target": "nobody"},
        {"by": "machop", "pass": True},
        {"by": "geodude", "move": ["center"]},
        {"by": "geodude", "use": "Struggle"},
        {"by": "machop", "pass": True},
    ]
    teams = {"left": {"team": ["Machop"]}, "right": {"team": ["Geodude"]}}
    data = {"mode": "unite", "fog": True, "teams": teams, "wild": {"right-base": ["Ekans"]}}
    path = tmp_path / "fog.yaml"
    path.write_text(json.dumps(data | {"script": [{"initiative": {"machop": 6}}, *script]}))
    run(str(path), "left", None)
    output = capsys.readouterr().out
    reasons = [json.loads(line)["refused"] for line in output.splitlines()][2:]
    assert [bool(reason) for reason in reasons] == [True, True, False, True, False, True]
    assert reasons[0] == reasons[1] and reasons[3] == reasons[5]
    assert "ekans" not in output.lower()
