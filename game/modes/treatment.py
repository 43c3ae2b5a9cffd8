"""A trainer's action: using an item from its bag on one of its Pokémon."""

from game.modes.commands import Treat
from game.modes.contest import Contest
from game.rules.fighter import Fighter
from game.rules.medicine import most_units, treat, would_help
from game.rules.table import Table


def treat_refusal(battle: Contest, patient: Fighter, command: Treat) -> str | None:
    trainer = battle.trainers.get(patient.seat)
    in_round = battle.rule_set.treats_in_round
    on_own_turn = in_round and battle.turn is not None and battle.fighters[battle.turn].seat == patient.seat
    if not (battle.resting or on_own_turn) or not battle.round:
        return f"A trainer uses an item only {'on a turn of their Pokémon, or ' * in_round}between rounds."
    if trainer is None:
        return f"{patient.name} has no trainer with a bag."
    supply = trainer.supply(command.item)
    if supply is None:
        return f"{trainer.name} has no {command.item}."
    name, remedy = supply.item.name, supply.item.remedy
    if reason := battle.errand_refusal(patient.seat, trainer.name):
        return reason
    if remedy is None:
        return f"{name} is not a medicine that works in battle."
    if remedy.revives and patient.home:
        return "In a Unite Battle the fainted return by themselves."
    # What an ability does to its held item is no bar to medicine.
    if any(rule.origin != "ability" and "no_item" in rule.clause.what for rule in patient.hooks.get("state", ())):
        return f"No item works on {patient.name} now."
    if not would_help(patient, remedy):
        return f"{name} would do nothing for {patient.name} now."
    if command.units is not None and not 1 <= command.units <= (most := most_units(patient, supply)):
        return f"{patient.name} can take from 1 to {most} units of {name}." if most else f"{name} is used whole."
    return None


def treatments(battle: Contest, seat: str) -> list[Treat]:
    """Every legal use of this seat's bag, each with all the units that would heal."""
    if not (trainer := battle.trainers.get(seat)):
        return []
    team = [one for one in battle.fighters.values() if one.seat == seat and not one.removed]
    wishes = [(one, Treat(one.id, supply.item.name)) for supply in trainer.bag for one in team]
    return [wish for one, wish in wishes if not treat_refusal(battle, one, wish)]


def give_treatment(battle: Contest, table: Table, command: Treat) -> None:
    patient = battle.fighters[command.by]
    trainer = battle.trainers[patient.seat]
    supply = trainer.supply(command.item)
    assert supply is not None
    battle.note_off_field(patient)
    patient.was_treated = True
    battle.errands += (patient.seat,)
    units = command.units or most_units(patient, supply)
    battle.trainers[patient.seat] = treat(battle, table, trainer, patient, supply, units)
