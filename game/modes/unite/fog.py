"""U13: the match as one team may know it."""

from dataclasses import replace

from game.modes.contest import Contest
from game.modes.unite.state import UniteBattle
from game.rules.events import Event, Scored
from game.rules.fighter import Condition, Fighter


def is_fogged(battle: Contest) -> bool:
    return isinstance(battle, UniteBattle) and battle.fog


def is_seen(battle: Contest, team: str | None, fighter: Fighter) -> bool:
    if team is None or fighter.side == team or not (isinstance(battle, UniteBattle) and battle.fog):
        return True
    return fighter.zone in battle.zones_seen_by(team)


def team_view(battle: Contest, team: str | None) -> Contest:
    """The battle with the unseen wilds gone, and the unseen foes blank but for their place in the turn order.

    It is for reading only: without fog it is the battle itself, and with fog it shares what the team can see.
    """
    if team is None or not (isinstance(battle, UniteBattle) and battle.fog):
        return battle
    seen, fighters = battle.zones_seen_by(team), battle.fighters
    view = battle.shallow_copy()
    view.fighters = known = {}
    for key in battle.competitors:
        fighter = fighters[key]
        known[key] = fighter if fighter.side == team or fighter.zone in seen else _blank(battle, fighter)
    view.wilds, by_zone = (), battle.wilds_by_zone()
    if not seen.isdisjoint(by_zone):
        for zone in sorted(seen):
            view.wilds += by_zone.get(zone, ())
        for key in view.wilds:
            known[key] = fighters[key]
    for fighter in known.values():
        if (fighter.ailments and _names_unknown(fighter.ailments, known)) or (
            fighter.marks and _names_unknown(fighter.marks, known)
        ):
            known[fighter.id] = _without_unknown_sources(fighter, known)
    view.answering = battle.answering and tuple([key for key in battle.answering if key in known])
    view.piles = battle.piles and tuple([pile for pile in battle.piles if pile.zone in seen])
    view.places = battle.places and {zone: effects for zone, effects in battle.places.items() if zone in seen}
    view.waves = view.delayed = view.exhausted = view.passed = view.sociable = ()
    view.trainers = battle.trainers and {
        seat: one for seat, one in battle.trainers.items() if any(own.seat == seat for own in battle.team(team))
    }
    view.numbered, view.off_field = {}, None
    if battle.reacted or battle.may_be_late or battle.errands:
        own = {one.id for one in battle.team(team)}
        view.reacted, view.may_be_late = (
            tuple(filter(own.__contains__, keys)) for keys in (battle.reacted, battle.may_be_late)
        )
        view.errands = tuple(seat for seat in battle.errands if seat in view.trainers)
    view.last_seen = {team: battle.last_seen.get(team, {})}
    view.last_fall = {team: battle.last_fall[team]} if team in battle.last_fall else {}
    if battle.turn not in known:
        view.turn = None
    holder = fighters[battle.order[battle.cursor]] if battle.order else None
    if holder and holder.side != team and holder.zone not in seen:
        view.acted = view.moved = False
    view.index_zones()
    return view


def _blank(battle: UniteBattle, fighter: Fighter) -> Fighter:
    blank = battle.blanks.get(fighter.id)
    if blank is None or blank.initiative != fighter.initiative or blank.removed != fighter.removed:
        sheet = fighter.listed_sheet or fighter.sheet
        blank = Fighter(fighter.id, fighter.name, sheet, fighter.side, fighter.seat, sheet.max_hp, sheet.max_will)
        blank.removed, blank.home, blank.initiative = fighter.removed, fighter.home, fighter.initiative
        battle.blanks[fighter.id] = blank
    return blank


def _names_unknown(conditions: dict[str, Condition], known: dict[str, Fighter]) -> bool:
    for condition in conditions.values():  # noqa: SIM110 - `any` takes three times as long
        if condition.source and condition.source not in known:
            return True
    return False


def _without_unknown_sources(fighter: Fighter, known: dict[str, Fighter]) -> Fighter:
    twin = fighter.copy()
    for held in (twin.ailments, twin.marks):
        for name, one in held.items():
            if one.source not in known:
                held[name] = Condition(one.rounds, one.count, "", one.detail)
    return twin


def event_view(event: Event, hidden_from: tuple[str, ...], team: str | None) -> Event | None:
    """The score is public, but not who made it."""
    if team not in hidden_from:
        return event
    return replace(event, who="") if isinstance(event, Scored) else None
