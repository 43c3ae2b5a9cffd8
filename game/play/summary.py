"""A battle's standing in a few words."""

from dataclasses import dataclass
from typing import TypedDict

from game.modes.contest import Contest
from game.modes.star.boss import BossBattle
from game.modes.star.state import ENEMIES, PLAYERS, StarBattle
from game.modes.unite.state import TEAMS, UniteBattle


class Summary(TypedDict):
    title: str
    mode: str
    standing: str
    over: bool
    party: list[tuple[str, list[str]]]  # species and types, for a preview


@dataclass(frozen=True, slots=True)
class Aim:
    """One way to win a Star Battle, and the progress to it."""

    words: str
    done: int = 0
    total: int = 0


def mode_name(battle: Contest) -> str:
    if isinstance(battle, BossBattle):
        return "Boss Fight"
    return "Star Battle" if isinstance(battle, StarBattle) else "Unite Battle"


def aims(battle: StarBattle) -> list[Aim]:
    victory, found = battle.victory, []
    if victory.objective:
        found.append(Aim(victory.objective))
    if victory.defeat:
        coming = {recruit.id: recruit.name for wave in battle.waves for recruit in wave.recruits}
        quarry = battle.fighters.get(victory.defeat)
        found.append(
            Aim(
                f"Defeat {quarry.name if quarry else coming.get(victory.defeat, victory.defeat)}",
                int(bool(quarry and quarry.fainted)),
                1,
            )
        )
    if count := victory.defeat_count:
        found.append(Aim(f"Defeat {count} {'foe' if count == 1 else 'foes'}", min(count, battle.defeated), count))
    if rounds := victory.survive_rounds:
        survived = battle.round - (not battle.resting or battle.is_wiped_out())
        found.append(
            Aim(f"Survive {rounds} {'round' if rounds == 1 else 'rounds'}", max(0, min(rounds, survived)), rounds)
        )
    if victory.clear_lanes:
        standing = sum(len(lane.enemies) for lane in battle.lanes)
        words = "Win the boss fight" if isinstance(battle, BossBattle) else "Clear every lane"
        found.append(Aim(words, battle.defeated, battle.defeated + standing))
    return found


def verdict(battle: Contest) -> str:
    if isinstance(battle, UniteBattle) and battle.winner in TEAMS:
        return f"Victory for {battle.team_name(battle.winner)}!"
    return {PLAYERS: "Victory!", ENEMIES: "Defeat"}.get(battle.winner or "", "A draw")


def standing(battle: Contest) -> str:
    if isinstance(battle, UniteBattle):
        (left, right), score = battle.team_names, battle.score
        return f"Round {battle.round} of {battle.rounds} · {left} {score['left']}, {right} {score['right']}"
    assert isinstance(battle, StarBattle)
    aim = aims(battle)[0]
    return f"Round {battle.round} · {aim.words}" + (f" ({aim.done}/{aim.total})" if aim.total else "")


def summarise(battle: Contest) -> Summary:
    party = [fighter.sheet for fighter in battle.fighters.values() if fighter.side == battle.sides[0]]
    return {
        "title": battle.title,
        "mode": mode_name(battle),
        "standing": standing(battle),
        "over": battle.winner is not None,
        "party": [(sheet.species, list(sheet.types)) for sheet in party[:5]],
    }
