"""Every screen of the game in its hardest case. Each function takes a new Player to one of them."""

from game.modes.commands import Adjust, Call, EndRound, Override
from tests.support.builder_gallery import builder_screens
from tests.support.player import written

LONG = "Bartholomew Fitzgerald Wigglesworth IIII"
JAPANESE = "ピカピカ雷丸さま"
NINE_MOVES = [
    "Thunder Shock", "Quick Attack", "Disarming Voice", "Fury Swipes", "Thunder Wave",
    "Protect", "Flamethrower", "Power-Up Punch", "Electric Terrain",
]  # fmt: skip
SPECIES = ["Pikachu", "Fennekin", "Onix", "Squirtle", "Bulbasaur", "Charmander", "Jigglypuff", "Lucario"]
SURE = {"species": "Machop", "rank": "Champion", "skills": {"brawl": 12}, "moves": ["Karate Chop"], "badge": 1}


def star(lanes=3, queue=3, **more):
    team = [{"species": species, "rank": "Amateur"} for species in SPECIES[:lanes]]
    team[0] |= {"name": LONG, "moves": NINE_MOVES, "ailments": ["paralysis", "love", "disabled"], "hp": 2}
    team[-1] |= {"name": JAPANESE}
    trainers = [{"name": f"Trainer {LONG[: 8 * (index % 3)]}{index}", "team": [one]} for index, one in enumerate(team)]
    trainers[-1]["team"].append("Eevee")
    crowd = ["Zubat(1)", {"species": "Snorlax", "name": LONG, "badge": 4}, "Magnemite(2)", "Koffing(3)"]
    queues = [[crowd[(lane + row) % 4] for row in range(queue if lane == 0 else lane % 5)] for lane in range(lanes)]
    return {
        "mode": "star",
        "title": "Hard case",
        "trainers": trainers,
        "lanes": [{"enemies": one} for one in queues],
    } | more


def unite(size=5, **more):
    left = [{"species": species, "id": f"l{index}"} for index, species in enumerate(SPECIES[:size])]
    right = [{"species": species, "id": f"r{index}"} for index, species in enumerate(SPECIES[::-1][:size])]
    left[0] |= {"name": LONG, "moves": NINE_MOVES, "attributes": {"dexterity": 10}, "skills": {"alert": 9}}
    right[0] |= {"name": JAPANESE, "ailments": ["bad_poison"]}
    teams = {"left": {"name": "The Violet City Voltorbs", "team": left}, "right": {"name": "Rivals", "team": right}}
    wild = {"center": ["Grimer(3)", "Snorlax(4)", "Rattata(1)"]} if "map" not in more else {"reef": ["Grimer(3)"]}
    return {"mode": "unite", "title": "Hard case", "teams": teams, "wild": wild} | more


def rule(player, *commands):
    for command in commands:
        assert player.app.sitting.do(command), player.app.message
    player.press("z")
    return player.settle()


def crowd(player, size=5, **more):
    player.start(unite(size, **more))
    moves = [Override(key, zone="center", points=11 + index) for index, key in enumerate(player.battle.competitors)]
    return rule(player, *moves, Adjust(score={"left": 128, "right": 7}, goals={"left-top-outer": 10}))


def hit(player, **more):
    sure = star(1, **more) | {"lanes": [{"enemies": [SURE]}], "rules": {"first": "enemies"}}
    sure["trainers"][0]["team"][0] |= {"skills": {"evasion": 12, "clash": 12, "channel": 5}, "hp": None}
    return player.start(sure)


def between(player, encounter):
    return rule(player.start(encounter), EndRound())


def real_dice(player):
    return player.start(star(4, seats={"players": {"dice": "real"}})).press("1").settle().press("1").settle()


def result(player, encounter):
    player.start(encounter)
    return rule(player, EndRound(), Call(player.battle.sides[0]))


def resumable(player):
    for encounter in (star(), unite(title=LONG)):
        player.start(encounter).press("escape", "b")
    return player.settle()


def bad_file(player):
    return player.open(written({"mode": "star", "trainers": [{"team": ["Pikchu"]}], "lanes": [{"enemys": []}]}))


GALLERY = {
    "start": lambda player: player.settle(),
    "start with saves": resumable,
    "all saves": lambda player: resumable(player).press("a"),
    "recap": lambda player: resumable(player).press("r").settle(),
    "bad file": bad_file,
    "help": lambda player: player.press("h"),
    "settings": lambda player: player.press("s"),
    "setup of 8 lanes": lambda player: player.open(written(star(8))),
    "setup of a match": lambda player: player.open("aeos-island"),
    "1 lane": lambda player: player.start(star(1, backdrop="nest")),
    "3 lanes": lambda player: player.start(star(3, 30, weather="sandstorm")).press("1").settle(),
    "4 lanes": lambda player: player.start(star(4, 30, backdrop="dungeon")),
    "5 lanes": lambda player: player.start(star(5, 30, victory={"objective": f"Rescue {LONG}", "defeat_count": 30})),
    "8 lanes": lambda player: player.start(star(8, 30)),
    "queue of 30": lambda player: between(player, star(3, 30)).click("+27"),
    "number of attacks": lambda player: player.start(star()).press("4"),
    "reaction": hit,
    "reaction in 3.0": lambda player: hit(player, edition=3),
    "start in 3.0": lambda player: resumable(player).click("Edition: Pokerole 3.0").settle(),
    "help in 3.0": lambda player: player.start(star(edition=3)).press("h"),
    "more in 3.0": lambda player: player.start(star(8, edition=3, weather="snow")).press("m"),
    "real dice": real_dice,
    "more": lambda player: player.start(star()).press("m"),
    "sheet": lambda player: player.start(star()).click("Sheet: pikachu"),
    "tools for lanes": lambda player: player.start(star(8)).press("t"),
    "between rounds": lambda player: between(player, star(3, seats={"enemies": "person"})).click("Pick: snorlax"),
    "between rounds of 8 lanes": lambda player: between(player, star(8)),
    "picker": lambda player: between(player, star()).press("1"),
    "reinforcements": lambda player: between(player, star()).press("g"),
    "boss": lambda player: rule(player.start(star(boss=["Gyarados", "Gengar"])), Call("players")),
    "result of lanes": lambda player: result(player, star(8, 30)),
    "log": lambda player: player.start(star()).press("1").settle().press("l"),
    "island": lambda player: player.start("aeos-island"),
    "crowd": crowd,
    "crowd of 8v8": lambda player: crowd(player, 8),
    "crowd beside two goals": lambda player: rule(
        player.start(unite(4)), *(Override(key, zone="bottom-nest") for key in player.battle.competitors)
    ),
    "targets": lambda player: crowd(player).press("1"),
    "small map": lambda player: player.start(unite(2, map="twin-coves", weather="rain")),
    "fog": lambda player: player.start(unite(fog=True)),
    "curtain": lambda player: player.start(unite(fog=True, seats={"right": "person"})),
    "tools for zones": lambda player: player.start(unite(fog=True)).press("t"),
    "wilds between rounds": lambda player: between(player, unite()),
    "result of a match": lambda player: result(player, unite(8)),
    "replay": lambda player: result(player, unite()).press("v", "f").settle(),
    **builder_screens(LONG, JAPANESE),
}
