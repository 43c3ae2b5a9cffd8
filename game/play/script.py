"""Playing a battle that is written down, through the same session as the window."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.encounter.loading import Encounter
from game.content.encounter.script_entry import ReactionEntry, StepEntry
from game.content.names import match
from game.modes import commands
from game.modes.contest import Contest
from game.modes.recruiting import promised_ids
from game.modes.turns import open_reaction
from game.modes.unite.state import UniteBattle
from game.play.session import Refused, Session
from game.rules.fighter import Fighter, Recruit
from game.rules.legality import candidates, targets
from game.rules.questions import EVADE, FACE_ROLLS, Lot, Question, Reaction, ReactionChoice, ReplacementChoice, Roll
from game.rules.reaction_moves import ways_to_react
from game.rules.reactions import reaction_refusal
from game.rules.stats import find_move, known_moves


class _ScriptedAnswers:
    """A roll that is not given has no successes, and a choice that is not given is declined."""

    def __init__(self, rolls: dict[str, list[int]]) -> None:
        self.rolls = {kind: iter(values) for kind, values in rolls.items()}
        self.target: str | None = None
        self.reactions: dict[str, Reaction] = {}
        self.replacement: str | None = None

    def __call__(self, battle: Contest, question: Question, throws: int) -> tuple[int, tuple[int, ...]]:
        return self._answer(battle, question), ()

    def _answer(self, battle: Contest, question: Question) -> int:
        match question:
            case Roll():
                value = next(self.rolls.get(question.kind, iter(())), question.answers[0])
                if value in question.answers:
                    return value
                if question.kind in FACE_ROLLS:
                    raise Refused(f"A die cannot show {value}.")
                raise Refused(f"The {question.kind} roll has {question.dice} dice, and cannot have {value} successes.")
            case Lot():
                return question.options.index(self.target) if self.target in question.options else 0
            case ReplacementChoice():
                return question.options.index(self.replacement) if self.replacement in question.options else 0
            case ReactionChoice():
                if self.reactions.get(question.by) not in question.options:
                    return 0
                return question.options.index(self.reactions.pop(question.by))


def open_script(encounter: Encounter) -> Session:
    return Session.begin(encounter, responder=_ScriptedAnswers({}))


def play_script(session: Session, encounter: Encounter) -> Iterator[tuple[StepEntry, str | None]]:
    """Play each step, and yield it with the reason that it was refused, if it was."""
    for step, newcomer in encounter.script:
        session.news.clear()
        try:
            _play(session, step, newcomer)
        except Refused as refused:
            yield step, str(refused)
        else:
            yield step, None


def fighter_id(battle: Contest, written: str | None) -> str:
    return written if written in battle.fighters else match(written or "", battle.fighters) or written or ""


def _play(session: Session, step: StepEntry, newcomer: Recruit | None) -> None:
    if step.undo or step.redo:
        (session.undo if step.undo else session.redo)()
        return
    battle = session.battle
    if newcomer and newcomer.id in (*battle.fighters, *promised_ids(battle.waves)):
        raise Refused(f"The id {newcomer.id} is already in use.")
    command = _command(battle, step, newcomer)
    answers = _ScriptedAnswers(step.rolls)
    if isinstance(command, commands.UseMove) and not session.refusal(command):
        _plan_choices(battle, step, command, answers)
    session.do(command, responder=answers)


def _command(battle: Contest, step: StepEntry, newcomer: Recruit | None) -> commands.Command:
    by = fighter_id(battle, step.by)
    zone = step.zone and _zone_id(battle, step.zone)
    match step.kind:
        case "use":
            target = step.target and fighter_id(battle, step.target)
            return commands.UseMove(by, _move_name(battle, by, step.use), target, step.times, step.hold_back)
        case "cure":
            return commands.Cure(by, (step.cure or "").lower())
        case "move":
            return commands.Walk(by, tuple(_zone_id(battle, name) for name in step.move or ()))
        case "score":
            return commands.Score(by)
        case "pass":
            return commands.Pass(by)
        case "spend_will" if step.spend_will:
            return commands.SpendWill(by, step.spend_will)
        case "let_go":
            return commands.LetGo(by)
        case "treat":
            return commands.Treat(fighter_id(battle, step.treat), step.item or "", step.units)
        case "declare":
            return commands.Declare(by, step.declare or "", step.choice or "")
        case "initiative":
            return commands.SetInitiative(
                {fighter_id(battle, key): face for key, face in (step.initiative or {}).items()}
            )
        case "send":
            return commands.Send(fighter_id(battle, step.send), step.lane - 1)
        case "add" if newcomer:
            return commands.Add(newcomer, step.lane - 1)
        case "swap" if step.swap:
            (lane, row), (other_lane, other_row) = step.swap
            return commands.Swap((lane - 1, row - 1), (other_lane - 1, other_row - 1))
        case "spawn" if newcomer:
            return commands.Spawn(newcomer, zone or "")
        case "restore":
            return commands.RestoreWilds()
        case "set":
            numbers = step.model_dump(include={"hp", "will", "points", "actions", "hits"})
            override = commands.Override(fighter_id(battle, step.set_), zone=zone, **numbers)
            return override if step.ailments is None else replace(override, ailments=tuple(step.ailments))
        case "call":
            return commands.Call((step.call or "").lower())
        case "play_on":
            return commands.PlayOn()
    return commands.NextRound()


def _zone_id(battle: Contest, written: str) -> str:
    return (match(written, battle.zone_map.zones) if isinstance(battle, UniteBattle) else None) or written


def _move_name(battle: Contest, by: str, written: str | None) -> str:
    known = known_moves(battle.fighters[by]) if by in battle.fighters else ()
    return match(written or "", (move.name for move in known)) or written or ""


def _plan_choices(battle: Contest, step: StepEntry, command: commands.UseMove, answers: _ScriptedAnswers) -> None:
    user = battle.fighters[command.by]
    move = find_move(user, command.move)
    assert move is not None
    struck = targets(user, move, candidates(battle, user, move), command.target or battle.default_target(user))
    answers.target = struck[0].id if struck else None
    if step.replace:
        answers.replacement = fighter_id(battle, step.replace)
        if (sent := battle.fighters.get(answers.replacement)) is None or sent.fainted or sent in battle.active():
            raise Refused(f"{step.replace} is not on the bench.")
    if step.react and not struck:
        raise Refused("Nobody is there to react.")
    view = battle.shallow_copy()
    if user.id != battle.turn and battle.rule_set.reaction_moves:
        open_reaction(view, user, move)
    for entry in step.react or ():
        defender = battle.fighters.get(fighter_id(battle, entry.by)) if entry.by else struck[0]
        if defender is None or defender not in (*struck, user) or defender.id in answers.reactions:
            raise Refused(f"{entry.by or struck[0].name} is not a target of {move.name}, or is given two reactions.")
        wish = answers.reactions[defender.id] = _reaction(battle, defender, user, entry)
        # The user's own is its answer to a Reaction, which can be judged only when that is made.
        if not (entry.by and defender is user) and (reason := reaction_refusal(view, defender, user, move, wish)):
            raise Refused(reason)


def _reaction(battle: Contest, defender: Fighter, attacker: Fighter, entry: ReactionEntry) -> Reaction:
    if entry.evade:
        return EVADE
    name = _move_name(battle, defender.id, entry.clash or entry.shield or entry.use or entry.late)
    own = find_move(defender, name)
    if entry.clash:
        return Reaction("clash", name)
    if entry.shield or (own and "shield" in own.keywords):
        return Reaction("shield", name)
    ways = ways_to_react(battle, defender, attacker, own) if own and entry.use else []
    return ways[0] if ways else Reaction("late" if entry.late else "early", name)
