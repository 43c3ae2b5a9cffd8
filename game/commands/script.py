"""`royale script`"""

import json
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from game.content.encounter.loading import load_encounter, locate
from game.content.problems import FileError, Problem
from game.modes.unite.fog import is_fogged, is_seen
from game.play.moment import Entry
from game.play.position import position
from game.play.save_copy import write_save
from game.play.save_file import SaveFile, is_save
from game.play.script import fighter_id, open_script, play_script
from game.play.session import Session


def run(file: str, view: str | None, save: Path | None) -> int:
    path = locate(file)
    if save and save.is_file() and not is_save(save):
        raise FileError(Problem(str(save), 1, "this file is not a save, and would be lost; give --save another name"))
    if is_save(path):
        with closing(SaveFile.open(path)) as stored:
            session = Session.resume(stored)
            _print(session, 0, None, (), view)
            if save:
                write_save(session, save)
        return 0

    encounter = load_encounter(path)
    session = open_script(encounter)
    _print(session, 0, None, session.news, view)
    for number, (step, refused) in enumerate(play_script(session, encounter), 1):
        if refused and not _may_hear_reason(session, step.by, view):
            refused = "That cannot be done now."
        _print(session, number, refused, session.news, view)
    if save:
        write_save(session, save)
    return 0


def _may_hear_reason(session: Session, by: str | None, team: str | None) -> bool:
    """U13: a team is told why only its own Pokémon cannot act, and not while an unseen wild has the turn."""
    battle, waiting = session.battle, session.decider
    if team is None or not is_fogged(battle):
        return True
    actor = battle.fighters.get(fighter_id(battle, by))
    return bool(actor and actor.side == team and not (waiting and waiting.badge and not is_seen(battle, team, waiting)))


def _print(session: Session, number: int, refused: str | None, news: Iterable[Entry], team: str | None) -> None:
    turn = session.decider.id if session.decider else None
    print(json.dumps({"step": number, "refused": refused} | position(session.battle, turn, news, team)))
