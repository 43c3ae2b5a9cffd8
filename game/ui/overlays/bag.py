"""The trainers' bags."""

from game.modes.treatment import treatments
from game.rules.fighter import Fighter
from game.ui.canvas import Role
from game.ui.form import Heading, Row
from game.ui.overlays.menu import Menu
from game.ui.overlays.more import command_button
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button


def _seats_with_bags(sitting: Sitting, role: Role) -> list[str]:
    session, team = sitting.session, sitting.viewpoint(role).team
    return [
        key
        for key, seat in session.seats.items()
        if key in session.battle.trainers and session.battle.trainers[key].bag and team in (None, seat.side)
    ]


def _rows(sitting: Sitting, key: str) -> list[Row]:
    battle = sitting.session.battle
    trainer = battle.trainers[key]
    rows: list[Row] = [Heading(f"{trainer.name}'s bag")]
    for use in treatments(battle, key):
        patient, supply = battle.fighters[use.by], trainer.supply(use.item)
        assert supply is not None
        left = f"{supply.units} HP left" if supply.units else f"{supply.count} left"
        label = f"{use.item} for {patient.name} ({patient.hp}/{patient.sheet.max_hp})"
        rows.append(command_button(sitting, label, use, f"{supply.item.text}\n{left}.".strip()))
    if len(rows) == 1:
        why = battle.errand_refusal(key, trainer.name) or "Nothing in it would help anyone now."
        rows += [Button(f"{supply.item.name} × {supply.count}", lambda: None, refusal=why) for supply in trainer.bag]
    return rows


def bag_in_round(sitting: Sitting, actor: Fighter) -> list[Row]:
    """Only an edition that lets a trainer act on their Pokémon's turn has any."""
    session = sitting.session
    return _rows(sitting, actor.seat) if not session.question and treatments(session.battle, actor.seat) else []


def bag_button(sitting: Sitting, role: Role) -> Button | None:
    if not _seats_with_bags(sitting, role):
        return None
    menu = Menu(sitting.shell, "Bag", lambda: [_rows(sitting, key) for key in _seats_with_bags(sitting, role)])
    many = sitting.session.battle.rule_set.trainer_actions > 1
    tip = "Each trainer has five actions a round." if many else "Each trainer may use one item between rounds."
    return Button("Bag", lambda: sitting.shell.open(menu), ("b",), tip)
