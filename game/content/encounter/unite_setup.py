"""Setting out a Unite Battle from its entry."""

from itertools import chain

from game.content.document import Place, is_file
from game.content.encounter.entries import UniteEntry
from game.content.encounter.roster import Roster
from game.content.names import match
from game.content.paths import MAPS
from game.content.problems import FileError, suggestion
from game.content.scenery import Scenery
from game.content.tiled import read_map
from game.modes.recruiting import Wave
from game.modes.seats import Seat
from game.modes.unite.state import TEAMS, WILD, UniteBattle
from game.modes.zone_map import ZoneMap

_TEAM_NAMES = ("Violet", "Orange")


def set_out_unite(entry: UniteEntry, place: Place, roster: Roster) -> tuple[UniteBattle, dict[str, Seat], Scenery]:
    teams = (entry.teams.left, entry.teams.right)
    team_drafts = [
        roster.drafts(one.team, place["teams"][side]["team"]) for side, one in zip(TEAMS, teams, strict=True)
    ]
    wild_drafts = {zone: roster.drafts(crowd, place["wild"][zone]) for zone, crowd in entry.wild.items()}
    wave_drafts = [roster.drafts(wave.wild, place["waves"][at]["wild"]) for at, wave in enumerate(entry.waves)]
    roster.take_rank_from(team_drafts[0])
    roster.note_idle_trainers(chain(*wild_drafts.values(), *wave_drafts))

    names = (teams[0].name or _TEAM_NAMES[0], teams[1].name or _TEAM_NAMES[1])
    if match(names[0], names[1:]):
        roster.problems.append(place["teams"]["right"]["name"].problem(f"both teams are called {names[0]}; rename one"))
    seats: dict[str, Seat] = {}
    competitors, trainers = [], {}
    for side, name, team, drafts in zip(TEAMS, names, teams, team_drafts, strict=True):
        for draft in drafts:
            trainer = draft.entry.trainer or name
            seat = Seat(
                match(trainer, (one.name for one in seats.values() if one.side == side)) or trainer,
                side,
                computer=side != TEAMS[0],
            )
            key = side if seat.name == name else seat.key
            seats[key] = seat
            if team.bag:
                trainers[key] = roster.trainer(seat.name, team, place["teams"][side])
            (recruit,) = roster.ordinary([draft], key)
            competitors.append((roster.evolving(recruit, draft, len(entry.rules.evolve_at)), side))
    seats[WILD] = Seat("Storyteller", WILD, computer=True)
    wilds = {zone: roster.wearers(drafts) for zone, drafts in wild_drafts.items()}
    arrivals = [tuple(roster.wearers(drafts)) for drafts in wave_drafts]
    zone_map, scenery = read_named_map(entry.map, place["map"])

    def zone_id(written: str, at: Place) -> str:
        if (found := match(written, zone_map.zones)) is None:
            remedy = suggestion(written, zone_map.zones)
            roster.problems.append(at.problem(f"the map has no zone called {written}; {remedy}"))
        return found or written

    waves = []
    for index, (wave, recruits) in enumerate(zip(entry.waves, arrivals, strict=True)):
        at = place["waves"][index]
        waves.append(Wave(roster.first_round(wave, at), recruits, wave.every or 0, zone=zone_id(wave.zone, at["zone"])))
        if waves[-1].round > entry.rounds:
            roster.casting.notes.append(at.problem(f"this wave never comes: the match ends after round {entry.rounds}"))
    battle = UniteBattle(
        zone_map=zone_map,
        team_names=names,
        rounds=entry.rounds,
        goal_limit=entry.goal_limit,
        fog=entry.fog,
        trainers=trainers,
        goals={zone.id: 0 for zone in zone_map.zones.values() if zone.goal},
    )
    for recruit, side in competitors:
        battle.add_competitor(recruit, side)
    for written, crowd in wilds.items():
        zone = zone_id(written, place["wild"][written])
        for recruit in crowd:
            battle.add_wild(recruit, zone)
    battle.waves = tuple(waves)  # last, because each arrival looks through all of them
    roster.advise_on_badges([one for crowd in (*wilds.values(), *arrivals) for one in crowd], place["wild"])
    return battle, seats, scenery


def read_named_map(name: str, place: Place) -> tuple[ZoneMap, Scenery]:
    shipped = {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}
    if is_file(place.path_to(name)):
        return read_map(place.path_to(name))
    if found := match(name, shipped):
        return read_map(shipped[found])
    remedy = f"give a .tmx file's path from this file's folder, or one of: {', '.join(shipped)}"
    raise FileError(place.problem(f"there is no map called {name}; {remedy}"))
