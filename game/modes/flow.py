"""The course of a battle that every type shares: actions, faints, and the turn of the round."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from game.modes.commands import (
    Adjust,
    Begin,
    Call,
    Command,
    Cure,
    Declare,
    Deed,
    EndRound,
    LetGo,
    NextRound,
    Override,
    Pass,
    PlayOn,
    Remove,
    Send,
    SpendWill,
    Treat,
    UseMove,
    Walk,
)
from game.modes.contest import Contest
from game.modes.recruiting import Wave
from game.modes.rulings import adjust, apply_house_rules, override
from game.modes.treatment import give_treatment
from game.modes.turns import close_turn, open_reaction
from game.rules import upkeep
from game.rules.actions import lose_action, resolve_delayed, take_action, take_next_delayed
from game.rules.ailments import curable, end_empty_grapple, end_lapsed, let_go, try_to_cure
from game.rules.battle import Fall
from game.rules.events import ByHand, Decided, Fainted, Note, RoundEnded, RoundStarted
from game.rules.fighter import Fighter
from game.rules.health import knock_out
from game.rules.modifiers import touch
from game.rules.moves import Move
from game.rules.reaction_moves import react_late
from game.rules.stats import find_move
from game.rules.table import Table
from game.rules.triggers import declare, resolve
from game.rules.will import collapse_exhausted, use_will
from game.rules.wiring import refresh, touch_all

B = TypeVar("B", bound=Contest)
_TURNS = frozenset({UseMove, Pass, Walk})


class Flow(ABC, Generic[B]):
    def __init__(self, battle: B, table: Table) -> None:
        self.battle = battle
        self.table = table

    def run(self, command: Command) -> None:
        """Carry out a legal command, and all that follows from it, up to the next decision."""
        battle = self.battle
        battle.step += 1
        holder = battle.turn
        self.apply(command)
        if holder and battle.rule_set.reaction_moves:
            close_turn(battle, battle.fighters[holder], command)
        # Most turns fell nobody and stir no trait, and so can decide nothing.
        if battle.falls or battle.touched or battle.cues or battle.stale or battle.exits or type(command) not in _TURNS:
            self.settle()
        if not (battle.winner or battle.resting):
            self.find_turn()
        # A lost action, or a wave, may have stirred a trait.
        while battle.touched or battle.stale:
            self.settle()
            if not (battle.winner or battle.resting):
                self.find_turn()
        if battle.winner or battle.resting:
            battle.turn = None
        elif battle.turn:
            battle.fighters[battle.turn].had_turn = True

    def apply(self, command: Command) -> None:
        battle = self.battle
        battle.untouched = type(command) is Begin
        # Nearly every command is one of these, and `match` is slow to try a class.
        if type(command) is UseMove:
            self._use(command)
        elif type(command) is Walk or type(command) is Send:
            self.apply_own(command)
        elif type(command) is Pass:
            fighter = battle.fighters[command.by]
            if "groggy" in fighter.marks and not battle.action_refusal(fighter):
                del fighter.marks["groggy"]
            self.pass_turn(fighter)
        else:
            self._apply_other(command)

    def _apply_other(self, command: Command) -> None:
        battle, table = self.battle, self.table
        match command:
            case LetGo():
                let_go(battle, table, battle.fighters[command.by])
            case Cure():
                fighter = battle.fighters[command.by]
                try_to_cure(battle, table, fighter, curable(fighter, command.ailment) or "")
                battle.passed = ()
                self.after_action(fighter)
            case SpendWill():
                use_will(battle, table, battle.fighters[command.by], command.use)
            case Declare():
                declare(battle, table, battle.fighters[command.by], command.trait, command.choice)
            case Treat():
                give_treatment(battle, table, command)
                battle.stale = True
            case Deed():
                self.apply_own(command)
            case Begin():
                apply_house_rules(battle)
                self.begin()
            case NextRound():
                self.start_round()
            case Override():
                self._override(command)
            case Adjust():
                self.adjust(command)
                self.release_holds()
            case Remove():
                self._remove(battle.to_change(command.who))
            case EndRound():
                table.emit(Note("", "The Storyteller ends the round."))
                self.end_round()
            case Call():
                table.emit(Note("", "The Storyteller calls the battle."))
                self.declare(command.winner)
            case PlayOn():
                table.emit(Note("", "The Storyteller plays on."))
                battle.winner = None
                self.play_on()
                if battle.resting:
                    self.join_waves()
            case _:
                self.apply_own(command)

    def apply_aside(self, command: Command) -> None:
        self.apply(command)
        if self.battle.stale:
            refresh(self.battle, self.table, self.battle.active())

    def _use(self, command: UseMove) -> None:
        battle, table = self.battle, self.table
        fighter = battle.fighters[command.by]
        move = find_move(fighter, command.move)
        assert move is not None
        if fighter.id != battle.turn:
            if battle.rule_set.reaction_moves:
                open_reaction(battle, fighter, move)
            fighter.turn_spent = not battle.rule_set.reaction_moves
        if command.target is None and move.category != "support" and battle.strikes_unopposed(fighter):
            self._break_through(fighter, move)
        else:
            take_action(battle, table, fighter, move, command.target, command.times, command.hold_back)
        battle.reaction_speed, battle.passed = 0, ()
        if battle.late:
            react_late(battle, table)
        self.after_action(fighter)

    def _break_through(self, fighter: Fighter, move: Move) -> None:
        """S9: an attack that nobody opposes wins."""
        fighter.actions += 1
        fighter.used += (move.name,)
        self.table.emit(Note(fighter.id, f"{fighter.name} breaks through the empty lane with {move.name}!"))
        self.declare(fighter.side)

    def lose_action(self, fighter: Fighter) -> None:
        lose_action(self.table, fighter)
        if "watchful" in fighter.hooks:
            touch(self.battle, fighter)

    def begin(self) -> None:
        # The Storyteller may have felled someone while initiative was being rolled.
        self._settle_falls()
        self.join_waves()
        self.start_round()

    def start_round(self) -> None:
        battle = self.battle
        battle.round += 1
        battle.resting, battle.passed, battle.cursor = False, (), 0
        battle.reacted = battle.may_be_late = battle.errands = ()
        self.table.emit(RoundStarted("", battle.round))
        self._refresh()
        self.open_round()
        fighting = battle.active()
        self.release_holds(fighting)
        touch_all(battle, fighting)
        self.answer_traits()
        upkeep.start_round(battle, self.table)
        while battle.delayed and (delayed := take_next_delayed(battle, starting=True)):
            resolve_delayed(battle, self.table, delayed)
            react_late(battle, self.table)
            self.answer_traits()
        self.order_turns()

    def _refresh(self) -> None:
        """Those long fainted or still waiting their turn have nothing to forget, and are left alone."""
        battle = self.battle
        fighting = battle.active()
        keys = battle.fighters if battle.off_field is None else battle.off_field
        others = [fighter for key in keys if (fighter := battle.fighters[key]) not in fighting]
        for fighter in fighting + others:
            if fighter.hp:
                fighter.refresh_for_round()
            elif fighter.actions:
                battle.to_change(fighter.id).actions = 0
        battle.off_field = tuple([one.id for one in others if one.hp and (one.used_last_round or one.shield_streak)])

    def end_round(self) -> None:
        battle = self.battle
        battle.turn = None
        while battle.delayed and (delayed := take_next_delayed(battle)):
            resolve_delayed(battle, self.table, delayed)
            react_late(battle, self.table)
            self.settle()
            if battle.winner:
                return
        upkeep.end_round(battle, self.table)
        touch_all(battle, battle.active())
        self.answer_traits()
        self._settle_falls()
        battle.resting = True
        self.table.emit(RoundEnded("", battle.round))
        self.close_round()
        self.settle()
        if not battle.winner:
            self.join_waves()

    def join_waves(self) -> None:
        battle = self.battle
        if battle.waves_joined <= battle.round:
            battle.waves_joined = battle.round + 1
            for wave in battle.waves:
                if wave.joins_before(battle.waves_joined):
                    self.join_wave(wave)

    def settle(self) -> None:
        """Deal with the faints of the action just made, and see whether it decided the battle."""
        battle = self.battle
        if battle.cues or battle.touched or battle.stale:
            self.answer_traits()
        if battle.falls:
            self._settle_falls()
        if not battle.winner and (winner := self.winner()):
            self.declare(winner)

    def answer_traits(self) -> None:
        battle = self.battle
        if battle.cues or battle.touched or battle.stale:
            resolve(battle, self.table)
        # A trait may have attacked, and been answered.
        while battle.late:
            react_late(battle, self.table)
            resolve(battle, self.table)

    def _settle_falls(self) -> None:
        battle = self.battle
        while falls := battle.falls:
            battle.falls = ()
            for fall in falls:
                self._record_fall(fall)
            self.clear_fallen(falls)
            for fall in falls:
                fallen = battle.to_change(fall.who)
                fallen.leave_field()
                fallen.ailments.clear()
            self.release_holds()
            self.answer_traits()

    def _record_fall(self, fall: Fall) -> None:
        battle = self.battle
        fallen = battle.fighters[fall.who]
        battle.note_off_field(fallen)
        if not fallen.removed:
            self.table.emit(Fainted(fallen.id))
            battle.last_fall[fallen.side] = battle.round
        if fall.by and battle.fighters[fall.by].side != fallen.side:
            battle.to_change(fall.by).knockouts += 1

    def release_holds(self, among: list[Fighter] | None = None) -> None:
        battle = self.battle
        group = battle.active() if among is None else among
        for fighter in group:
            if fighter.ailments:
                end_lapsed(battle, self.table, fighter)
        for fighter in group if battle.rule_set.grapple_ties_user else ():
            end_empty_grapple(battle, self.table, fighter)
        battle.stale |= among is None

    def declare(self, winner: str) -> None:
        battle = self.battle
        battle.winner = winner
        if battle.exhausted and battle.rule_set.exhaustion_waits and not battle.leads_on():
            collapse_exhausted(battle, self.table)
            self._settle_falls()
        self.table.emit(Decided("", winner))

    def introduce(self, fighter: Fighter) -> None:
        """It comes out. The Storyteller is reminded of what the engine does not play for it."""
        fighter.entered = True
        for trait in (fighter.sheet.ability, fighter.sheet.item):
            if trait and trait.needs_notice:
                self.table.emit(ByHand(fighter.id, trait.name, trait.by_hand or trait.text, standing=True))
        self.battle.arrivals += (fighter.id,)
        self.battle.stale = True

    def adjust(self, command: Adjust) -> None:
        adjust(self.battle, self.table, command)

    def _override(self, command: Override) -> None:
        battle = self.battle
        fighter = battle.to_change(command.who)
        battle.note_off_field(fighter)
        gone = fighter.fainted and all(fall.who != fighter.id for fall in battle.falls)
        if command.zone is not None or command.lane is not None or (gone and command.hp):
            self.put_down(fighter, command, revived=gone and bool(command.hp))
        override(battle, self.table, fighter, command)
        self.release_holds()

    def _remove(self, fighter: Fighter) -> None:
        self.table.emit(Note(fighter.id, f"The Storyteller takes {fighter.name} out of the battle."))
        fighter.removed = True
        if fighter.hp:
            knock_out(self.battle, fighter)

    @abstractmethod
    def apply_own(self, command: Command) -> None:
        """Carry out a command that only this battle type has."""

    @abstractmethod
    def after_action(self, fighter: Fighter) -> None: ...

    @abstractmethod
    def pass_turn(self, fighter: Fighter) -> None: ...

    @abstractmethod
    def find_turn(self) -> None:
        """Move on to whoever must decide next, or end the round."""

    @abstractmethod
    def clear_fallen(self, falls: tuple[Fall, ...]) -> None: ...

    @abstractmethod
    def open_round(self) -> None: ...

    @abstractmethod
    def order_turns(self) -> None:
        """Let traits move those who go first or last in this round."""

    @abstractmethod
    def close_round(self) -> None: ...

    @abstractmethod
    def join_wave(self, wave: Wave) -> None: ...

    @abstractmethod
    def winner(self) -> str | None: ...

    @abstractmethod
    def play_on(self) -> None: ...

    @abstractmethod
    def put_down(self, fighter: Fighter, command: Override, revived: bool) -> None:
        """Stand it where the Storyteller says, or where it belongs."""
