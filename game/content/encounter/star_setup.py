"""Setting out a Star Battle from its entry."""

from dataclasses import replace
from itertools import chain

from game.content.document import Place
from game.content.encounter.entries import StarEntry
from game.content.encounter.roster import Roster
from game.content.names import match
from game.content.problems import suggestion
from game.modes.recruiting import Wave
from game.modes.seats import Seat
from game.modes.star.state import ENEMIES, PLAYERS, Lane, StarBattle
from game.modes.star.victory import Victory
from game.rules.fighter import Recruit


def set_out_star(entry: StarEntry, place: Place, roster: Roster) -> tuple[StarBattle, dict[str, Seat]]:
    team_drafts = [roster.drafts(one.team, place["trainers"][at]["team"]) for at, one in enumerate(entry.trainers)]
    lane_drafts = [roster.drafts(one.enemies, place["lanes"][at]["enemies"]) for at, one in enumerate(entry.lanes)]
    wave_drafts = [roster.drafts(one.enemies, place["waves"][at]["enemies"]) for at, one in enumerate(entry.waves)]
    boss_drafts = roster.drafts(entry.boss, place["boss"])
    roster.take_rank_from([draft for team in team_drafts for draft in team])
    roster.note_idle_trainers(chain(*team_drafts, *lane_drafts, *wave_drafts, boss_drafts))

    seats: dict[str, Seat] = {}
    teams, trainers = [], {}
    for number, (trainer, drafts) in enumerate(zip(entry.trainers, team_drafts, strict=True), 1):
        seat = Seat(trainer.name or f"Trainer {number}", PLAYERS)
        if match(seat.name, (other.name for other in seats.values())):
            message = f"there is already a trainer called {seat.name}; rename one, or make one team of the two"
            roster.problems.append(place["trainers"][number - 1]["name"].problem(message))
        seats[seat.key] = seat
        if trainer.bag:
            trainers[seat.key] = roster.trainer(seat.name, trainer, place["trainers"][number - 1])
        teams.append(roster.ordinary(drafts, seat.key))
    seats[ENEMIES] = Seat("Storyteller", ENEMIES, computer=True)
    queues = [roster.wearers(drafts) for drafts in lane_drafts]
    waves = []
    for index, (wave, drafts) in enumerate(zip(entry.waves, wave_drafts, strict=True)):
        at = place["waves"][index]
        if wave.lane > len(entry.lanes):
            roster.problems.append(at["lane"].problem(f"there is no lane {wave.lane}; use 1 to {len(entry.lanes)}"))
        waves.append(Wave(roster.first_round(wave, at), tuple(roster.wearers(drafts)), wave.every or 0, wave.lane - 1))
    boss = roster.ordinary(boss_drafts, ranks_up=1)

    enemies = [recruit for group in (*queues, *(wave.recruits for wave in waves)) for recruit in group]
    roster.advise_on_badges(enemies, place["lanes"])
    battle = StarBattle(
        lanes=[Lane() for _ in entry.lanes],
        boss=tuple(boss),
        victory=_victory(entry, place, enemies, roster),
        empty_lane_loses=entry.defeat.empty_lane,
        backdrop=entry.backdrop,
        trainers=trainers,
    )
    battle.party = tuple(battle.recruit(recruit, PLAYERS).id for team in teams for recruit in team)
    _field_players(battle, entry, place, teams, roster)
    for lane, queue in enumerate(queues):
        for recruit in queue:
            battle.enqueue(recruit, lane)
    battle.waves = tuple(waves)  # last, because each arrival looks through all of them
    return battle, seats


def _field_players(
    battle: StarBattle, entry: StarEntry, place: Place, teams: list[list[Recruit]], roster: Roster
) -> None:
    def field(lane: int, key: str) -> None:
        battle.lanes[lane].player, battle.fighters[key].lane = key, lane

    for index, lane in enumerate(entry.lanes):
        if lane.player is None or lane.player.lower() == "none":
            continue
        at, key = place["lanes"][index]["player"], match(lane.player, battle.party)
        if key is None:
            message = f"no trainer has a Pokémon with the id {lane.player}; {suggestion(lane.player, battle.party)}"
            roster.problems.append(at.problem(message))
        elif battle.fighters[key] not in battle.bench():
            fault = "has 0 HP" if battle.fighters[key].fainted else "is already in another lane"
            roster.problems.append(at.problem(f"{key} {fault}; name another Pokémon, or write none"))
        else:
            field(index, key)

    # Each trainer's own lane is filled before any lane borrows from the bench.
    unnamed = [index for index, lane in enumerate(entry.lanes) if lane.player is None]
    for index in unnamed:
        if index < len(teams) and battle.fighters[teams[index][0].id] in battle.bench():
            field(index, teams[index][0].id)
    for index in unnamed:
        if battle.lanes[index].player is None and (bench := battle.bench()):
            field(index, bench[0].id)
    if battle.is_wiped_out():
        roster.problems.append(place["trainers"].problem("every player Pokémon has 0 HP; give one some"))


def _victory(entry: StarEntry, place: Place, enemies: list[Recruit], roster: Roster) -> Victory:
    victory = Victory(**entry.victory.model_dump(exclude_none=True)) if entry.victory else Victory()
    if victory == Victory():
        if entry.victory and entry.victory.model_fields_set and not roster.problems:
            roster.problems.append(place["victory"].problem("this leaves no way to win; add one, or an objective:"))
        victory = Victory(clear_lanes=True)
    if victory.defeat:
        known = [enemy.id for enemy in enemies] + [step.add.id for step in entry.script if step.add and step.add.id]
        if (quarry := match(victory.defeat, known)) is None:
            remedy = suggestion(victory.defeat, known, "give that id to an enemy in a lane or a wave")
            roster.problems.append(
                place["victory"]["defeat"].problem(f"no enemy has the id {victory.defeat}; {remedy}")
            )
        victory = replace(victory, defeat=quarry or "")
    if victory.clear_lanes and not enemies and not roster.problems:
        roster.problems.append(place["lanes"].problem("there are no enemies to clear; add enemies: to a lane"))
    if victory.defeat_count > len(enemies) and not any(wave.every for wave in entry.waves):
        note = f"only {len(enemies)} enemies come by themselves; the Storyteller must add the rest between rounds"
        roster.casting.notes.append(place["victory"]["defeat_count"].problem(note))
    return victory
