"""U13: the match as one team may know it."""

from dataclasses import replace

from game.modes.contest import Contest
from game.modes.unite.state import WILD, UniteBattle
from game.rules.events import Event, Scored
from game.rules.fighter import Fighter


def is_fogged(battle: Contest) -> bool:
    return isinstance(battle, UniteBattle) and battle.fog


def is_seen(battle: Contest, team: str | None, fighter: Fighter) -> bool:
    if team is None or fighter.side == team or not (isinstance(battle, UniteBattle) and battle.fog):
        return True
    return fighter.zone in battle.zones_seen_by(team)


def team_view(battle: Contest, team: str | None) -> Contest:
    """A copy with the unseen wilds gone, and the unseen foes blank but for their place in the turn order."""
    if team is None or not (isinstance(battle, UniteBattle) and battle.fog):
        return battle
    seen = battle.zones_seen_by(team)
    view = battle.copy()
    for key, fighter in battle.fighters.items():
        if fighter.side == team or fighter.zone in seen:
            continue
        if fighter.side == WILD:
            del view.fighters[key]
        else:
            view.fighters[key] = _blank(fighter)
    for fighter in view.fighters.values():
        for held in (fighter.ailments, fighter.marks):
            held.update(
                {name: replace(one, source="") for name, one in held.items() if one.source not in view.fighters}
            )
    view.wilds = tuple(key for key in battle.wilds if key in view.fighters)
    view.answering = tuple(key for key in battle.answering if key in view.fighters)
    view.piles = tuple(pile for pile in battle.piles if pile.zone in seen)
    view.places = {zone: effects for zone, effects in view.places.items() if zone in seen}
    view.waves, view.delayed, view.exhausted, view.passed = (), (), (), ()
    view.last_seen = {team: view.last_seen.get(team, {})}
    view.last_fall = {side: number for side, number in battle.last_fall.items() if side == team}
    if battle.turn not in view.fighters:
        view.turn = None
    holder = battle.fighters[battle.order[battle.cursor]] if battle.order else None
    if holder and not is_seen(battle, team, holder):
        view.acted = view.moved = False
    return view


def _blank(fighter: Fighter) -> Fighter:
    sheet = fighter.sheet
    return Fighter(
        fighter.id,
        fighter.name,
        sheet,
        fighter.side,
        fighter.seat,
        sheet.max_hp,
        sheet.max_will,
        removed=fighter.removed,
        home=fighter.home,
        initiative=fighter.initiative,
    )


def event_view(event: Event, hidden_from: tuple[str, ...], team: str | None) -> Event | None:
    """The score is public, but not who made it."""
    if team not in hidden_from:
        return event
    return replace(event, who="") if isinstance(event, Scored) else None
