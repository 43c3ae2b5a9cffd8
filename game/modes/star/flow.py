"""The course of a Star Battle: the rotation, the queues, switching and victory."""

from typing import TypeVar

from game.modes.commands import Add, Adjust, Command, Join, Override, Send, Swap
from game.modes.flow import Flow
from game.modes.initiative import is_paced, paced
from game.modes.recruiting import Wave
from game.modes.rulings import announce
from game.modes.star.state import ENEMIES, PLAYERS, Lane, StarBattle
from game.modes.star.victory import Victory
from game.rules.battle import Exit, Fall
from game.rules.commitments import end_rampage
from game.rules.effects import spring_hazards
from game.rules.effects.marking import hand_over
from game.rules.events import Note, Passed, SteppedUp
from game.rules.fighter import MAX_ACTIONS, Fighter, Recruit
from game.rules.legality import must_lose_action
from game.rules.modifiers import reason_for
from game.rules.questions import ReplacementChoice
from game.rules.wiring import refresh

S = TypeVar("S", bound=StarBattle)


class StarFlow(Flow[S]):
    # The fallen players, and their lanes, that have not been offered a replacement.
    _vacancies: tuple[tuple[Fighter, int], ...] = ()

    def apply_own(self, command: Command) -> None:
        battle = self.battle
        if isinstance(command, Join) and command.lane == len(battle.player_lanes()):
            self.open_lane(command.side)
        match command:
            case Send():
                if battle.turn and battle.rule_set.switches_on_own_turn:
                    holder = battle.fighters[battle.turn]
                    battle.errands += (holder.seat,) * (holder.id in (command.by, battle.lanes[command.lane].player))
                self.send(battle.fighters[command.by], command.lane, ready=battle.resting)
            case Add():
                self.add_enemy(command.recruit, command.lane)
            case Swap():
                self._swap(command)
            case Join() if command.side == ENEMIES:
                self.add_enemy(command.recruit, command.lane or 0)
            case Join():
                late = battle.recruit(command.recruit, PLAYERS)
                battle.party += (late.id,)
                self.table.emit(Note(late.id, f"{late.name} joins the party."))
                if command.lane is not None and late.hp:
                    self.send(late, command.lane, ready=True)

    def open_lane(self, side: str) -> None:
        """A new lane at the right. The rotation gains two places, and the turn stays where it is."""
        battle, width = self.battle, len(self.battle.lanes)
        battle.lanes.append(Lane())
        if battle.sequence:
            battle.sequence = (*(place + (place >= width) for place in battle.sequence), width, 2 * width + 1)
        battle.cursor %= 2 * width
        battle.cursor += battle.cursor >= width and not battle.sequence
        self.table.emit(Note("", f"Lane {width + 1} opens."))

    def after_action(self, fighter: Fighter) -> None:
        if fighter.id == self.battle.turn:
            self.battle.cursor += 1

    def pass_turn(self, fighter: Fighter) -> None:
        self.table.emit(Passed(fighter.id))
        end_rampage(self.battle, self.table, fighter)
        self.battle.passed += (fighter.id,)
        self.battle.cursor += 1

    def find_turn(self) -> None:
        """S3 and S4."""
        battle = self.battle
        while True:
            if not (fighter := self._next_to_decide()):
                self.end_round()
                return
            if fighter.turn_spent:
                fighter.turn_spent = False
            elif (fighter.ailments or fighter.marks) and must_lose_action(fighter):
                self.lose_action(fighter)
                battle.passed = ()
            else:
                battle.turn = fighter.id
                return
            battle.cursor += 1

    def _next_to_decide(self) -> Fighter | None:
        """Put the cursor on the next that is able to act, unless all of those have passed."""
        battle = self.battle
        first, places = None, battle.places_in_rotation()
        for place in range(battle.cursor, battle.cursor + places):
            key = battle.holder_of(place % places)
            if key and (fighter := battle.fighters[key]).ready and fighter.actions < MAX_ACTIONS:
                first = first or (place % places, fighter)
                if key not in battle.passed:
                    battle.cursor, fighter = first
                    return fighter
        return None

    def open_round(self) -> None:
        self.battle.swaps, self.battle.switchers = 0, ()
        self.greet_arrivals()

    def order_turns(self) -> None:
        battle = self.battle
        battle.sequence = ()
        if is_paced(battle.active()):
            battle.sequence = tuple(paced([battle.fighters.get(key or "") for key in battle.rotation()]))

    def close_round(self) -> None:
        pass

    def greet_arrivals(self) -> None:
        if not self.battle.resting:
            for fighter in self.battle.active():
                if not fighter.entered:
                    self.introduce(fighter)
                    if self.battle.places:
                        # Its traits may carry it over the hazards.
                        refresh(self.battle, self.table, self.battle.active())
                        spring_hazards(self.battle, self.table, fighter)

    def settle(self) -> None:
        battle = self.battle
        Flow.settle(self)
        while not battle.winner and (battle.exits or self._vacancies):
            if battle.exits:
                leaving, battle.exits = battle.exits[0], battle.exits[1:]
                self._switch_by_move(leaving)
            else:
                (fallen, lane), self._vacancies = self._vacancies[0], self._vacancies[1:]
                if (sent := self._ask_replacement(fallen, lane)) and battle.lanes[lane].player is None:
                    self.send(sent, lane, ready=battle.resting)
            Flow.settle(self)
        battle.exits = ()

    def clear_fallen(self, falls: tuple[Fall, ...]) -> None:
        for fallen in (self.battle.fighters[fall.who] for fall in falls):
            if fallen.side == ENEMIES:
                self.battle.defeated += not fallen.removed
            elif fallen.lane is not None:
                self._vacancies += ((fallen, fallen.lane),)
            self._lift(fallen)
        self.greet_arrivals()

    def _lift(self, fighter: Fighter) -> None:
        """Take it out of its lane. S5: the next enemy steps up, and takes over the action count."""
        if fighter.lane is None:
            return
        self.battle.note_off_field(fighter)
        index, fighter.lane = fighter.lane, None
        lane = self.battle.lanes[index]
        if fighter.side == PLAYERS:
            lane.player = None
            return
        was_front = lane.enemies[0] == fighter.id
        lane.enemies.remove(fighter.id)
        if was_front and lane.enemies:
            self.step_up(self.battle.fighters[lane.enemies[0]], index, fighter.actions)

    def step_up(self, enemy: Fighter, lane: int, actions: int) -> None:
        enemy.actions = actions
        self.table.emit(SteppedUp(enemy.id, lane, 0 if self.battle.resting else actions))

    def _ask_replacement(self, leaving: Fighter, lane: int, *, may_wait: bool = True) -> Fighter | None:
        """S6: its own trainer's Pokémon are offered first."""
        while bench := sorted(self.battle.bench(), key=lambda other: other.seat != leaving.seat):
            if not may_wait:
                return bench[0]
            answer = self.table.ask(ReplacementChoice(leaving.id, ("", *(other.id for other in bench)), lane))
            if answer is not None:
                return bench[answer - 1] if answer else None
        return None

    def _switch_by_move(self, leaving: Exit) -> None:
        battle = self.battle
        fighter = battle.fighters[leaving.who]
        lane = fighter.lane
        if lane is None or not (leaving.forced or self._may_leave(fighter, leaving)):
            return
        if leaving.forced and "anchored" in fighter.states:
            self.table.emit(Note(fighter.id, f"{fighter.name} stays. {reason_for(fighter, 'anchored')}"))
            return
        raises = fighter.raises.copy()
        if fighter.side == PLAYERS:
            sent = self._ask_replacement(fighter, lane, may_wait=not leaving.forced)
            if sent is None:
                return
            inherits = leaving.switcher and battle.rule_set.switcher_inherits
            if inherits:
                self.hand_on_turn(fighter, sent)
            self.send(sent, lane, ready=leaving.switcher)
            if leaving.switcher:
                sent.actions = fighter.actions if inherits else 0
        elif len(battle.lanes[lane].enemies) > 1:
            self.table.emit(Note(fighter.id, f"{fighter.name} goes to the back of its queue."))
            fighter.leave_field()
            sent = battle.fighters[battle.lanes[lane].enemies[1]]
            sent.stood_in = True
            self._requeue(fighter, lane)
            self.release_holds()
        else:
            return
        if leaving.hands_over:
            hand_over(self.table, fighter, sent, raises)
        if leaving.switcher and not leaving.forced:
            battle.switchers += (fighter.side,)

    def hand_on_turn(self, leaver: Fighter, newcomer: Fighter) -> None:
        """A lane's turn is anyone's who stands in it."""

    def _may_leave(self, fighter: Fighter, leaving: Exit) -> bool:
        if "blocked" in fighter.ailments:
            reason = "it is Blocked"
        elif leaving.switcher and fighter.side in self.battle.switchers:
            reason = "its side has switched by a move this round"
        else:
            return True
        self.table.emit(Note(fighter.id, f"{fighter.name} stays: {reason}."))
        return False

    def _requeue(self, enemy: Fighter, lane: int) -> None:
        self._lift(enemy)
        enemy.lane = lane
        self.battle.lanes[lane].enemies.append(enemy.id)
        self.greet_arrivals()

    def send(self, fighter: Fighter, lane: int, ready: bool) -> None:
        battle = self.battle
        holder = battle.fighters.get(battle.lanes[lane].player or "")
        for leaver in (fighter, holder):
            if leaver and leaver.lane is not None:
                self._lift(leaver)
                leaver.leave_field()
        fighter.lane, fighter.ready, fighter.stood_in = lane, ready, holder is not None
        battle.lanes[lane].player = fighter.id
        wait = "" if ready else " It can act next round."
        self.table.emit(Note(fighter.id, f"{fighter.name} is sent {self.into(lane)}.{wait}"))
        self.release_holds()
        self.greet_arrivals()

    def into(self, lane: int) -> str:
        return f"into lane {lane + 1}"

    def add_enemy(self, recruit: Recruit, lane: int) -> None:
        enemy = self.battle.enqueue(recruit, lane)
        self.battle.stale |= self.battle.lanes[lane].enemies == [enemy.id]
        self.table.emit(Note(enemy.id, f"{enemy.name} comes {self.into(lane)}."))
        self.greet_arrivals()

    def join_wave(self, wave: Wave) -> None:
        for recruit in wave.recruits:
            self.add_enemy(recruit, wave.lane)

    def _swap(self, command: Swap) -> None:
        """S7: a sideways swap with an empty place moves the enemy to the end of that lane."""
        battle = self.battle
        battle.swaps += 1
        places = sorted((command.one, command.other), key=lambda at: at[1] >= len(battle.lanes[at[0]].enemies))
        (lane, row), (other_lane, other_row) = places
        queue, other_queue = battle.lanes[lane].enemies, battle.lanes[other_lane].enemies
        mover = battle.fighters[queue[row]]
        mover.lane = other_lane
        battle.note_off_field(mover)
        if other_row < len(other_queue):
            partner = battle.fighters[other_queue[other_row]]
            partner.lane = lane
            battle.note_off_field(partner)
            queue[row], other_queue[other_row] = partner.id, mover.id
            self.table.emit(Note(mover.id, f"{mover.name} and {partner.name} swap places."))
        else:
            other_queue.append(queue.pop(row))
            self.table.emit(Note(mover.id, f"{mover.name} moves to lane {other_lane + 1}."))
        self.release_holds()

    def winner(self) -> str | None:
        """S8 and S9: victory stands over a defeat from the same action."""
        battle, victory = self.battle, self.battle.victory
        if victory.clear_lanes and battle.is_clear() and all(wave.every for wave in battle.waves_to_come()):
            return PLAYERS
        quarry = battle.fighters.get(victory.defeat)
        if 0 < victory.defeat_count <= battle.defeated or (quarry and quarry.fainted and not quarry.removed):
            return PLAYERS
        if battle.is_wiped_out():
            return ENEMIES
        return PLAYERS if battle.resting and 0 < victory.survive_rounds <= battle.round else None

    def play_on(self) -> None:
        if self.winner() == PLAYERS:
            self.battle.victory = Victory(objective="Play on")

    def adjust(self, command: Adjust) -> None:
        super().adjust(command)
        if command.victory:
            self.battle.victory = command.victory
            announce(self.table, "a new objective")
        # `first` may have turned the rotation round.
        if command.rules and self.battle.turn in (rotation := self.battle.rotation()):
            self.battle.cursor = rotation.index(self.battle.turn)

    def put_down(self, fighter: Fighter, command: Override, revived: bool) -> None:
        if fighter.side == ENEMIES:
            self.battle.defeated -= revived
            self._requeue(fighter, command.lane or 0)
            self.table.emit(Note(fighter.id, f"The Storyteller puts {fighter.name} {self.into(command.lane or 0)}."))
        elif command.lane is not None:
            self.send(fighter, command.lane, ready=True)
