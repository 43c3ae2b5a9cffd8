"""A move as a card: its dice, its exact odds, and what it does in words."""

from dataclasses import replace
from functools import partial

from game.ai.odds import Odds, attack_odds
from game.ai.percent import percent
from game.modes.commands import UseMove
from game.modes.contest import Contest
from game.modes.options import MoveOption
from game.play.narration import plural
from game.rules.actions import charges_left
from game.rules.editions import Edition
from game.rules.fighter import Fighter
from game.rules.legality import candidates, targets
from game.rules.moves import Move
from game.rules.reaction_moves import lateness
from game.rules.stats import pain
from game.ui.glossary import explain
from game.ui.style import TYPE_COLOURS
from game.ui.table.cards import Card
from game.ui.table.sitting import Aim, Sitting
from game.ui.table.viewpoint import Viewpoint

_TARGETS = {
    "user": "on itself",
    "ally": "on one ally",
    "allies": "on itself and its allies",
    "foe": "on one foe",
    "random_foe": "on a random foe",
    "all_foes": "on all foes in reach",
    "area": "on everyone in reach",
    "battlefield": "on the battlefield",
}


def describe_move(move: Move, edition: Edition) -> str:
    power = f", Power {move.power}" if move.power else ""
    parts = (move.accuracy_attributes, tuple(map(edition.skill_name, move.accuracy_skills)))
    pool = " + ".join("/".join(names).title() for names in parts if names)
    penalty = f", less {plural(move.reduced_accuracy, 'success', 'successes')}" if move.reduced_accuracy else ""
    first = f"{move.type} {move.category} move {_TARGETS[move.target]}{power}. {pool or 'No roll'}{penalty}."
    if edition.reaction_moves:
        first += f" Reaction {move.priority}." * (move.priority > 0) + f" Late Reaction {lateness(move)}." * bool(
            lateness(move)
        )
    return "\n".join(filter(None, (first, move.text, move.by_hand and f"By hand: {move.by_hand}")))


def aim_for(sitting: Sitting, fighter: Fighter, option: MoveOption) -> Aim:
    only = option.aims[0] if len(option.aims) == 1 else None
    command = UseMove(fighter.id, option.move.name, only, hold_back=sitting.holding_back and option.move.damaging)
    return Aim(command, len(option.aims) > 1, option.most_times)


def move_card(sitting: Sitting, battle: Contest, fighter: Fighter, option: MoveOption, view: Viewpoint) -> Card:
    move = option.move
    card = Card(
        move.name,
        partial(sitting.take_aim, aim_for(sitting, fighter, option)),
        TYPE_COLOURS[move.type],
        move.type,
        tip=describe_move(move, battle.rule_set) + (f"\n{explain(battle.edition, 'Pain')}" if pain(fighter) else ""),
        refusal=option.refusal,
    )
    if option.refusal:
        return card
    if move.damaging and battle.strikes_unopposed(fighter):
        return replace(card, remark="No roll", footer="Wins at once")
    if charges_left(battle, fighter, move):
        rolls = battle.rule_set.keeps_charge_roll and "charging" not in fighter.marks
        return replace(card, remark="Rolls now" if rolls else "No roll yet", footer="Charges first")
    possible = candidates(battle, fighter, move)
    struck = possible if len(option.aims) > 1 or move.target == "random_foe" else targets(fighter, move, possible, None)
    odds = {target.id: attack_odds(battle, fighter, move, target, hold_back=sitting.holding_back) for target in struck}
    foes = [target for target in struck if target.side != fighter.side] or struck

    def promise(target: Fighter) -> tuple[bool, float, float]:
        own = odds[target.id]
        return own.edge is not None, 0 if view.conceals(target) else own.knockout, own.hit

    best = max(foes, key=promise)
    if len(struck) > 1:
        card.tip += "".join(f"\n{target.name}: {_in_words(odds[target.id], move, target, view)}" for target in struck)
    return replace(_with_odds(card, move, best, odds[best.id], view), targets=tuple(odds))


def target_cards(sitting: Sitting, battle: Contest, fighter: Fighter, move: Move, view: Viewpoint) -> list[Card]:
    cards = []
    for target in candidates(battle, fighter, move):
        health = "" if view.conceals(target) else f"{target.hp} HP"
        name = f"{target.name} ({target.badge})" if target.badge else target.name
        card = Card(name, partial(sitting.aim_at, target.id), TYPE_COLOURS[target.types[0]], health)
        odds = attack_odds(battle, fighter, move, target, hold_back=sitting.holding_back)
        cards.append(replace(_with_odds(card, move, target, odds, view), targets=(target.id,)))
    return cards


def times_cards(
    sitting: Sitting, battle: Contest, fighter: Fighter, move: Move, aim: Aim, view: Viewpoint
) -> list[Card]:
    target = battle.fighters[aim.command.target or candidates(battle, fighter, move)[0].id]
    return [
        _with_odds(
            Card(
                plural(times, "attack"),
                partial(sitting.do, replace(aim.command, times=times)),
                TYPE_COLOURS[move.type],
                tip="Each attack is an action of its own, and a miss ends the chain. Hit is the chance of no miss.",
            ),
            move,
            target,
            attack_odds(battle, fighter, move, target, times=times, hold_back=sitting.holding_back),
            view,
        )
        for times in range(1, aim.most_times + 1)
    ]


def _with_odds(card: Card, move: Move, target: Fighter, odds: Odds, view: Viewpoint) -> Card:
    if not move.accuracy_attributes:
        return replace(card, remark="No roll", footer="Support")
    card = replace(card, dice=odds.dice, needs=odds.needed)
    if not move.damaging:
        return replace(card, chances=(("Works", odds.hit),))
    if odds.edge is None:
        return replace(card, footer="Immune")
    return replace(card, chances=(("Hit", odds.hit), *([] if view.conceals(target) else [("KO", odds.knockout)])))


def _in_words(odds: Odds, move: Move, target: Fighter, view: Viewpoint) -> str:
    if odds.edge is None:
        return "immune"
    knockout = f", KO {percent(odds.knockout)}" if move.damaging and not view.conceals(target) else ""
    return f"needs {odds.needed}, hit {percent(odds.hit)}{knockout}"
