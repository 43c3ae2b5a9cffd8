"""The decision that the table is waiting on, as one window may show it."""

from dataclasses import dataclass, field
from functools import partial

from game.ai.odds import chance_to_pass, raw_needed, roll_for_reaction
from game.modes.commands import LetGo, Pass, Score, Walk
from game.modes.contest import Contest
from game.modes.options import cures, lane_changes, move_options, walks
from game.modes.star.state import StarBattle
from game.modes.unite.goals import points_that_fit
from game.modes.unite.refusals import move_range, score_refusal
from game.modes.unite.state import WILD, UniteBattle
from game.play.narration import plural
from game.rules.ailments import curable, cure_roll
from game.rules.fighter import Fighter
from game.rules.questions import Reaction, ReactionChoice, ReplacementChoice, Roll
from game.rules.stats import find_move
from game.ui.glossary import explain
from game.ui.style import ACTIONS, ACTIVE, MUTED, TYPE_COLOURS
from game.ui.table.cards import MOST_CARDS, Card
from game.ui.table.move_cards import describe_move, move_card, target_cards, times_cards
from game.ui.table.sitting import Sitting
from game.ui.table.viewpoint import Viewpoint
from game.ui.widgets import Button


@dataclass(slots=True)
class Prompt:
    heading: str
    actor: Fighter | None = None
    subline: str = ""
    cards: list[Card] = field(default_factory=list)
    message: str = ""  # in place of cards
    roll: Roll | None = None  # real dice to enter, in place of cards
    primary: Button | None = None  # beside the message
    buttons: list[Button] = field(default_factory=list)
    more: Button | None = None  # always in the last place of the column
    walks: dict[str, Walk] = field(default_factory=dict)
    aims: tuple[str, ...] = ()  # those that a click on the board would target
    on_turn: bool = False  # a person at this window has a whole turn to spend

    @property
    def likely_targets(self) -> tuple[str, ...]:
        """Whom the turn is against, where every attack would be."""
        aimed = {
            card.targets for card in self.cards if self.actor and card.targets and self.actor.id not in card.targets
        }
        return next(iter(aimed)) if len(aimed) == 1 and self.on_turn else ()


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def waiting_prompt(sitting: Sitting, battle: Contest, key: str | None, message: str) -> Prompt:
    if key not in battle.fighters and isinstance(battle, UniteBattle) and battle.order and not battle.resting:
        key = battle.order[battle.cursor]
    actor = battle.fighters.get(key or "")
    if actor is None:
        return Prompt(f"Round {battle.round}", message=message)
    seat = sitting.session.seat_of(actor)
    return Prompt(f"{possessive(seat.name)} turn", actor, "Computer" if seat.computer else "", message=message)


def decision_prompt(sitting: Sitting, battle: Contest, view: Viewpoint) -> Prompt:
    session = sitting.session
    actor, question = battle.fighters.get(session.decider.id if session.decider else ""), session.question
    public_roll = isinstance(question, Roll) and question.kind == "initiative"
    if actor is None or not (public_roll or _may_decide(view, actor)) or session.is_automatic():
        # An unseen Pokémon's question looks just like the turn that it comes in.
        seen = actor and not view.cannot_see(actor)
        prompt = waiting_prompt(sitting, battle, actor.id if actor and seen else None, "")
        if prompt.actor and not session.seat_of(prompt.actor).computer:
            prompt.message = f"Waiting for {session.seat_of(prompt.actor).name}…"
        return prompt
    seat = session.seat_of(actor)
    match question:
        case Roll():
            return Prompt(f"{seat.name} to roll", actor, question.about, roll=question)
        case ReactionChoice():
            # Where there are too many, it is Clashes that are left out.
            listed = sorted(range(1, len(question.options)), key=lambda at: question.options[at].kind == "clash")
            cards = [_reaction_card(sitting, battle, question, index) for index in listed]
            stand = Card("Take it", partial(sitting.answer, 0), remark="No reaction", footer="Saves an action")
            stand.keys = ("n", "p", "return")
            subline = f"{'Critical' if question.critical else 'Hit by'} {question.move}"
            return Prompt(f"{seat.name}: react?", actor, subline, [*cards[: MOST_CARDS - 1], stand])
        case ReplacementChoice():
            cards = [_bench_card(sitting, battle, question, index) for index in range(1, len(question.options))]
            wait = Card("Nobody", partial(sitting.answer, 0), remark="Decide later", keys=("n", "p"))
            return Prompt(
                f"{seat.name}: send who?", actor, f"Into lane {question.lane + 1}", [*cards[: MOST_CARDS - 1], wait]
            )
    return _aim_prompt(sitting, battle, view) or _turn_prompt(sitting, battle, actor, view)


def _may_decide(view: Viewpoint, actor: Fighter) -> bool:
    if actor.side in (WILD, "enemies"):
        return view.judge
    return view.team in (None, actor.side) and (view.judge or not view.conceals(actor))


def _turn_prompt(sitting: Sitting, battle: Contest, actor: Fighter, view: Viewpoint) -> Prompt:
    options = move_options(battle, actor)
    own, struggle = options[: len(actor.moves)], options[len(actor.moves)]
    if not struggle.refusal and not any(option.move.damaging and not option.refusal for option in own):
        own.append(struggle)
    remedies = [_cure_card(sitting, battle, actor, index) for index in range(len(cures(battle, actor)))]
    remedies += _lane_cards(sitting, battle, actor)
    if "grappling" in actor.marks:
        remedies.append(
            Card("Let go", partial(sitting.do, LetGo(actor.id)), ACTIVE, remark="Ends its Grapple", footer="No action")
        )
    cards = [move_card(sitting, battle, actor, option, view) for option in own][: MOST_CARDS - len(remedies)]
    heading = f"{possessive(sitting.session.seat_of(actor).name)} turn"
    prompt = Prompt(heading, actor, _opposition(battle, actor), cards + remedies, on_turn=True)
    passing = "The round ends when everyone passes in a row. A Pokémon that passed may still act later in it."
    prompt.buttons = [Button("Pass", partial(sitting.do, Pass(actor.id)), ("p",), passing)]
    if isinstance(battle, UniteBattle) and actor.side != WILD:
        _add_map_choices(prompt, sitting, battle, actor)
    if sitting.holding_back:
        prompt.subline = "Holding back: half damage"
    return prompt


def _add_map_choices(prompt: Prompt, sitting: Sitting, battle: UniteBattle, actor: Fighter) -> None:
    prompt.walks = walks(battle, actor)
    steps = plural(move_range(battle, actor), "step") if prompt.walks else ""
    prompt.subline = " + ".join(filter(None, (steps, "" if battle.acted else "an Action"))).capitalize() + " left"
    if battle.acted or battle.moved:
        prompt.buttons[0].label, prompt.buttons[0].tip = "Done", "End the turn."
    if battle.acted:
        prompt.cards, prompt.message = [], "Pick a lit zone to walk there, or press Done to stay."
    refusal = score_refusal(battle, actor)
    label = "Score" if refusal else f"Score {points_that_fit(battle, actor.zone or '', actor.points)}"
    prompt.buttons.append(
        Button(label, partial(sitting.do, Score(actor.id)), ("g",), explain(battle.edition, "Points"), refusal, True)
    )


def _opposition(battle: Contest, actor: Fighter) -> str:
    foes = battle.foes(actor)
    if len(foes) == 1:
        return f"vs {foes[0].name}" + (f", badge {foes[0].badge}" if foes[0].badge else "")
    return f"vs {len(foes)} foes" if foes else "No foe in reach"


def _aim_prompt(sitting: Sitting, battle: Contest, view: Viewpoint) -> Prompt | None:
    aim = sitting.aim
    if aim is None:
        return None
    user = battle.fighters[aim.command.by]
    move = find_move(user, aim.command.move)
    assert move is not None
    back = Button("Back", partial(sitting.take_aim, None), ("escape",))
    if not aim.needs_target:
        return Prompt(
            "How many attacks?", user, move.name, times_cards(sitting, battle, user, move, aim, view), buttons=[back]
        )
    cards = target_cards(sitting, battle, user, move, view)
    aims = tuple(card.targets[0] for card in cards)
    return Prompt("Pick a target", user, move.name, cards[:MOST_CARDS], buttons=[back], aims=aims)


def _lane_cards(sitting: Sitting, battle: Contest, actor: Fighter) -> list[Card]:
    """One that has nobody left to fight is shown the way to an undefended lane."""
    if not isinstance(battle, StarBattle) or battle.foes(actor):
        return []
    tip = "Changing lanes counts as a switch. Between rounds it costs nothing."
    return [
        Card(
            f"To lane {send.lane + 1}",
            partial(sitting.do, send),
            ACTIVE,
            remark="Nobody holds it",
            footer="Acts next round",
            tip=tip,
        )
        for send in lane_changes(battle, actor)
        if battle.lanes[send.lane].enemies
    ][:2]


def _cure_card(sitting: Sitting, battle: Contest, actor: Fighter, index: int) -> Card:
    command = cures(battle, actor)[index]
    roll = cure_roll(battle, actor, curable(actor, command.ailment) or "")
    return Card(
        "Wake up" if command.ailment == "sleep" else "Put out burn",
        partial(sitting.do, command),
        ACTIVE,
        dice=roll.dice,
        needs=raw_needed(roll),
        chances=(("At once", chance_to_pass(roll)),),
        tip="An action. Its successes add up from one try to the next.",
    )


def _reaction_card(sitting: Sitting, battle: Contest, question: ReactionChoice, index: int) -> Card:
    reaction: Reaction = question.options[index]
    roll = roll_for_reaction(battle, question, reaction)
    chance = chance_to_pass(roll)
    card = Card("Evade", partial(sitting.answer, index), ACTIONS, dice=roll.dice, needs=raw_needed(roll))
    card.chances, card.tip = (("Works", chance),), explain(battle.edition, "Evade")
    card.refusal = None if chance else f"{plural(roll.dice, 'die', 'dice')} cannot give {raw_needed(roll)} successes."
    if move := reaction.move and find_move(battle.fighters[question.by], reaction.move):
        card.colour = TYPE_COLOURS[move.type]
        card.title, card.chances = move.name, ((reaction.kind.title(), chance),)
        card.tip = (
            explain(battle.edition, "Clash") if reaction.kind == "clash" else describe_move(move, battle.rule_set)
        )
        if reaction.kind in ("early", "late"):
            card.chances = (("Hit first" if reaction.kind == "early" else "Hit back", chance),)
            card.chances = card.chances if move.damaging else (("Works", chance),)
            card.corner = "Reaction" if reaction.kind == "early" else "Late"
            card.tip += f"\n{explain(battle.edition, 'Reaction')}"
    else:
        card.keys = (str(index), "e")
    return card


def _bench_card(sitting: Sitting, battle: Contest, question: ReplacementChoice, index: int) -> Card:
    fighter = battle.fighters[question.options[index]]
    at_once = battle.resting or not battle.fighters[question.by].fainted
    return Card(
        fighter.name,
        partial(sitting.answer, index),
        TYPE_COLOURS.get(fighter.types[0], MUTED),
        remark=f"{fighter.hp}/{fighter.sheet.max_hp} HP",
        corner=sitting.session.seat_of(fighter).name,
        footer="Ready to act" if at_once else "Acts next round",
    )
