"""The rarer choices: maneuvers, moves out of turn, switching, Will, and standing orders."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.ai.percent import percent
from game.modes.commands import Command, Send, SpendWill
from game.modes.options import lane_changes, move_options
from game.modes.refusals import declarations
from game.modes.seats import ReactionOrder, seat_key
from game.modes.star.state import StarBattle
from game.modes.unite.state import WILD
from game.play.session import Session
from game.rules.fighter import Fighter
from game.rules.maneuvers import HELP_ANOTHER
from game.rules.moves import Move
from game.rules.questions import ReplacementChoice, Roll
from game.rules.stats import pain
from game.ui.canvas import Action, Role
from game.ui.form import Heading, Row, Stepper
from game.ui.glossary import explain
from game.ui.overlays.menu import Menu
from game.ui.table.cards import MOST_CARDS
from game.ui.table.move_cards import move_card
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button

REACTION_ORDERS: dict[ReactionOrder, str] = {
    "ask": "Ask each time",
    "good_odds": "Evade at 50%+",
    "never": "Never react",
}


def closing(sitting: Sitting, action: Action) -> Action:
    def close_and_act() -> None:
        sitting.shell.close()
        action()

    return close_and_act


def command_button(sitting: Sitting, label: str, command: Command, tip: str = "") -> Button:
    return Button(
        label, closing(sitting, partial(sitting.do, command)), tip=tip, refusal=sitting.session.refusal(command)
    )


def more_menu(sitting: Sitting, role: Role, bag: Callable[[Fighter], list[Row]]) -> Menu:
    def groups() -> list[list[Row]]:
        session = sitting.session
        own = [fighter for fighter in session.battle.active() if is_played_here(sitting, role, fighter)]
        actor = session.decider if session.decider in own else None
        found = [
            _own_turn(sitting, role, actor) + _orders(sitting, actor) if actor else [],
            _between_turns(sitting, role, own) + (bag(actor) if actor else []),
        ]
        return [group for group in [*found, switch_rows(sitting, None)] if group] or [
            [Heading("Nothing more to do now")]
        ]

    return Menu(sitting.shell, "More", groups)


def switch_menu(sitting: Sitting, lane: int | None) -> Menu:
    return Menu(sitting.shell, "Switch", lambda: [switch_rows(sitting, lane) or [Heading("Nobody can switch")]])


def is_played_here(sitting: Sitting, role: Role, fighter: Fighter) -> bool:
    view = sitting.viewpoint(role)
    if sitting.session.seat_of(fighter).computer:
        return False
    if fighter.side in (WILD, "enemies"):
        return view.judge and (view.team is None or fighter is sitting.session.decider)
    return view.team in (None, fighter.side)


def _move_button(sitting: Sitting, role: Role, fighter: Fighter, index: int, prefix: str = "") -> Button:
    battle = sitting.stage(role).final
    fighter = battle.fighters[fighter.id]
    card = move_card(sitting, battle, fighter, move_options(battle, fighter)[index], sitting.viewpoint(role))
    odds = ", ".join(f"{label} {percent(chance)}" for label, chance in card.chances)
    return Button(
        prefix + card.title + f": {odds}" * bool(odds), closing(sitting, card.action), (), card.tip, card.refusal
    )


def _own_turn(sitting: Sitting, role: Role, actor: Fighter) -> list[Row]:
    rows: list[Row] = [Heading(actor.name)]
    if not isinstance(sitting.session.question, Roll | ReplacementChoice):
        rows.append(
            Button(
                "Suggest something",
                closing(sitting, sitting.ask_advice),
                ("a",),
                "What the computer would do, and why.",
            )
        )
    if not sitting.session.question:
        known = len(move_options(sitting.session.battle, actor))
        rows += [
            _move_button(sitting, role, actor, index) for index in range(min(len(actor.moves), MOST_CARDS - 2), known)
        ]
        label = "Stop holding back" if sitting.holding_back else "Hold back: half damage"
        rows.append(Button(label, closing(sitting, partial(sitting.hold_back, not sitting.holding_back))))
        rows += _free_actions(sitting, actor)
    return rows + will_buttons(sitting, actor)


def _free_actions(sitting: Sitting, fighter: Fighter, prefix: str = "") -> list[Row]:
    return [
        command_button(sitting, f"{prefix}{one.trait} {one.choice}".strip(), one, "It costs no action.")
        for one in declarations(sitting.session.battle, fighter)
    ]


def will_buttons(sitting: Sitting, fighter: Fighter) -> list[Row]:
    edition = sitting.session.battle.rule_set
    last = f"\nThis is its last point: it {edition.exhaustion}." if fighter.will == 1 else ""
    uses = [("ignore pain", SpendWill(fighter.id, "pain")), ("reroll this round", SpendWill(fighter.id, "reroll"))]
    uses += [("one sure success", SpendWill(fighter.id, "success"))] * edition.sells_success
    return [
        command_button(sitting, f"Will ({fighter.will}): {words}", use, explain(edition.number, "Will") + last)
        for words, use in uses
    ]


def _orders(sitting: Sitting, actor: Fighter) -> list[Row]:
    session = sitting.session
    key, seat = seat_key(session.seats, actor), session.seat_of(actor)

    def order_reactions(order: ReactionOrder) -> None:
        sitting.reseat(
            key, replace(seat, reactions=order), f"{seat.name}'s standing order: {REACTION_ORDERS[order].lower()}."
        )

    resting = replace(seat, passes_in_round=session.battle.round)
    rest = partial(sitting.reseat, key, resting, f"{seat.name} will pass for the rest of the round.")
    return [
        Heading(f"Standing orders: {seat.name}"),
        Stepper("Reactions", seat.reactions, tuple(REACTION_ORDERS), order_reactions, REACTION_ORDERS.__getitem__),
        Button("Pass for the rest of the round", closing(sitting, rest)),
    ]


def _between_turns(sitting: Sitting, role: Role, own: list[Fighter]) -> list[Row]:
    session = sitting.session
    rows: list[Row] = []
    for fighter in own:
        if fighter is session.decider or fighter.badge:
            continue
        for index, option in enumerate(() if session.question else move_options(session.battle, fighter)):
            if not option.refusal and _is_worth_listing(session, fighter, option.move):
                rows.append(_move_button(sitting, role, fighter, index, f"{fighter.name}'s "))
        if not session.question:
            rows += _free_actions(sitting, fighter, f"{fighter.name}'s ")
        if pain(fighter) and fighter.will:
            rows.append(
                command_button(
                    sitting,
                    f"{fighter.name}: Will against pain",
                    SpendWill(fighter.id, "pain"),
                    explain(session.battle.edition, "Will"),
                )
            )
    for key in session.seats:
        if any(seat_key(session.seats, fighter) == key for fighter in own):
            rows += _cancel_orders(sitting, key)
    return [Heading("Out of turn"), *rows] if rows else []


def _is_worth_listing(session: Session, fighter: Fighter, move: Move) -> bool:
    """Everyone knows the maneuvers, so each is listed only when it can bear on the turn that has opened."""
    holder = session.decider
    if "maneuver" not in move.keywords:
        return True
    return holder is not None and (holder.side == fighter.side) == (move.name == HELP_ANOTHER.name)


def _cancel_orders(sitting: Sitting, key: str) -> list[Row]:
    seat = sitting.session.seats[key]
    if seat.passes_in_round != sitting.session.battle.round:
        return []
    resume = partial(sitting.reseat, key, replace(seat, passes_in_round=0), f"{seat.name} will act again.")
    return [Button(f"{seat.name}: stop passing", closing(sitting, resume))]


def switch_rows(sitting: Sitting, lane: int | None) -> list[Row]:
    """Every switch into this lane and out of it; or, with None, into any."""
    session, battle = sitting.session, sitting.session.battle
    if not isinstance(battle, StarBattle) or session.question:
        return []
    tip = "" if battle.resting else "Sent in mid-round, it can be hit, and cannot act or react until the next round."
    rows: list[Row] = []
    for index in battle.player_lanes() if lane is None else (lane,):
        holder = battle.fighters.get(battle.lanes[index].player or "")
        buttons = []
        for fighter in battle.bench() + ([] if holder else battle.players()):
            origin = f"({fighter.hp} HP)" if fighter.lane is None else f"from lane {fighter.lane + 1}"
            buttons.append(command_button(sitting, f"Send {fighter.name} {origin}", Send(fighter.id, index), tip))
        if holder and lane is not None:
            buttons += [
                command_button(sitting, f"Move to lane {send.lane + 1}", send, tip)
                for send in lane_changes(battle, holder)
            ]
        if buttons:
            rows += [Heading(f"Lane {index + 1}: {holder.name if holder else 'empty'}"), *buttons]
    return rows
