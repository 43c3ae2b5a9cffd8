"""A battle report in Markdown, with what to copy back to each sheet."""

import re
from datetime import datetime
from pathlib import Path

from game.content.paths import user_folder
from game.modes.contest import Contest
from game.modes.unite.state import UniteBattle
from game.modes.zone_map import ZoneMap
from game.play.narration import narrate, plural
from game.play.session import Session
from game.play.summary import mode_name, standing, verdict
from game.rules.ailments import AILMENTS
from game.rules.events import Departed, Passed, Rolled, RoundEnded, RoundStarted
from game.rules.fighter import Fighter

_MARKUP = re.compile(r"([\\`*_\[\]<>|~&#$!@]|(?<=:)/|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= ))")


def plain(text: str) -> str:
    """Text that Markdown will show as it is."""
    return _MARKUP.sub(r"\\\1", text)


def contenders(battle: Contest, side: str) -> list[Fighter]:
    return [fighter for fighter in battle.fighters.values() if fighter.side == side and not fighter.removed]


def side_title(battle: Contest, side: str) -> str:
    return battle.team_name(side) if isinstance(battle, UniteBattle) else side.title()


def describe_map(zone_map: ZoneMap) -> str:
    goals = sum(zone.goal is not None for zone in zone_map.zones.values())
    return f"{plural(len(zone_map.zones), 'zone')}, {plural(len(zone_map.links), 'link')} and {plural(goals, 'goal')}"


def _table(head: list[str], body: list[list[object]]) -> list[str]:
    lines = [[plain(str(cell)) for cell in row] for row in [list[object](head), *body]]
    return [f"| {' | '.join(cells)} |" for cells in (lines[0], ["---"] * len(head), *lines[1:])] + [""]


def battle_report(session: Session) -> str:
    battle = session.battle
    outcome = verdict(battle) if battle.winner else "Unfinished."
    lines = [
        f"# {plain(battle.title)}",
        "",
        plain(f"{mode_name(battle)} in {battle.rule_set.label}, {plural(battle.round, 'round')}. {outcome}"),
        "",
    ]
    lines += [plain(standing(battle)), ""]
    unite = isinstance(battle, UniteBattle)
    for side in battle.sides if unite else battle.sides[:1]:
        head = ["Pokémon", "Trainer", "HP", "Will", "Ailments", "Knock-outs", "Damage", *["Points"] * unite]
        body: list[list[object]] = [
            [
                fighter.name,
                session.seat_of(fighter).name,
                f"{fighter.hp}/{fighter.sheet.max_hp}",
                f"{fighter.will}/{fighter.sheet.max_will}",
                "Fainted" if fighter.fainted else ", ".join(AILMENTS[name] for name in fighter.ailments) or "None",
                fighter.knockouts,
                fighter.damage_dealt,
                *[fighter.points_scored] * unite,
            ]
            for fighter in contenders(battle, side)
        ]
        lines += [f"## {plain(side_title(battle, side))}", "", *_table(head, body)]
    if isinstance(battle, UniteBattle):
        scores: list[list[object]] = [[number, *score] for number, score in enumerate(battle.score_by_round, 1)]
        lines += ["## Score by round", "", *_table(["Round", *battle.team_names], scores)]

    lines += ["## Log", ""]
    fights = 0
    for event in (
        entry.event for number in range(session.history.cursor + 1) for entry in session.history.entries(number)
    ):
        if isinstance(event, RoundStarted):
            fights += event.round == 1
            fight = "Boss fight, round" if fights > 1 else "Round"
            lines += [*[""] * bool(lines[-1]), f"### {fight} {event.round}", ""]
        elif not isinstance(event, Rolled | Passed | Departed | RoundEnded) and (words := narrate(event, battle)):
            lines.append(f"- {plain(words)}")
    return "\n".join(lines) + "\n"


def write_report(session: Session) -> Path:
    """The title is only a hint in the file's name: it never chooses the folder."""
    hint = "-".join(re.findall(r"\w+", session.battle.title.lower()))[:40]
    path = user_folder() / "reports" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{hint or 'battle'}.md"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(battle_report(session), "utf-8")
    return path
