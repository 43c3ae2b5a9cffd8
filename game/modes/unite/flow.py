"""The course of a Unite Battle: turns of movement and Action, the wilds' answers, and the final whistle."""

from game.modes.commands import Adjust, Command, Deed, Join, Override, RestoreWilds, Score, SetInitiative, Spawn, Walk
from game.modes.flow import Flow
from game.modes.initiative import in_order, order_for_round, roll_initiative, set_initiative, with_latecomer
from game.modes.recruiting import Wave
from game.modes.rulings import announce
from game.modes.unite.evolution import evolve_if_due
from game.modes.unite.goals import points_that_fit
from game.modes.unite.points import pick_up, settle_points
from game.modes.unite.state import TEAMS, WILD, UniteBattle
from game.rules.battle import Fall
from game.rules.commitments import end_rampage
from game.rules.effects import spring_hazards
from game.rules.events import Departed, Entered, Note, Passed, Scored
from game.rules.fighter import MAX_ACTIONS, Fighter, Recruit
from game.rules.legality import action_refusal, must_lose_action
from game.rules.modifiers import cue
from game.rules.next_action import begin_action
from game.rules.wiring import refresh

_FELT_BY_OTHERS = frozenset({"social", "stat_mirror"})


class UniteFlow(Flow[UniteBattle]):
    def run(self, command: Command) -> None:
        Flow.run(self, command)
        # A Pokémon's own deeds change what is seen only by a walk or a faint, and those note it themselves.
        if self.battle.fog and not isinstance(command, Deed):
            self.battle.note_sightings()

    def apply_aside(self, command: Command) -> None:
        super().apply_aside(command)
        self.battle.note_sightings()

    def begin(self) -> None:
        battle = self.battle
        competitors = [battle.fighters[key] for key in battle.competitors]
        refresh(battle, self.table, battle.active())
        for fighter in competitors:
            roll_initiative(self.table, fighter)
        battle.order = in_order(competitors)
        super().begin()

    def apply_own(self, command: Command) -> None:
        battle = self.battle
        if type(command) is Walk:
            self._walk(battle.fighters[command.by], command.path)
            return
        match command:
            case Score():
                self._score(battle.fighters[command.by])
            case Spawn():
                self._spawn(command.recruit, command.zone)
            case RestoreWilds():
                for wild in battle.fallen_wilds():
                    self._return_home(battle.to_change(wild.id))
            case SetInitiative():
                self._reorder(command.faces)
            case Join() if command.side == WILD:
                self._spawn(command.recruit, command.zone or "")
            case Join():
                self._join(command)

    def _reorder(self, faces: dict[str, int]) -> None:
        battle = self.battle
        competitors = [battle.fighters[key] for key in battle.competitors]
        for fighter in competitors:
            set_initiative(fighter, faces.get(fighter.id, 1))
        battle.order, battle.cursor = in_order(competitors), 0
        self.order_turns()
        battle.acted = battle.moved = battle.finished = False

    def _join(self, command: Join) -> None:
        battle = self.battle
        late = battle.add_competitor(command.recruit, command.side)
        if late.hp and command.zone:
            battle.move_to(late, command.zone)
        refresh(battle, self.table, battle.company(late))
        roll_initiative(self.table, late)
        battle.order, battle.cursor = with_latecomer(battle, battle.order, battle.cursor, late)
        self.table.emit(Note("", f"{late.name} joins {battle.team_name(late.side)}."))
        self.introduce(late)

    def _walk(self, fighter: Fighter, path: tuple[str, ...]) -> None:
        battle, table, origin = self.battle, self.table, fighter.zone
        battle.moved, battle.passed = True, ()
        for steps, zone in enumerate(path, 1):
            table.emit(Departed(fighter.id, fighter.zone or ""))
            battle.move_to(fighter, zone)
            table.emit(Entered(fighter.id, zone, steps == len(path)))
            if battle.fog:
                battle.note_meeting(fighter)
            if zone in battle.places:
                spring_hazards(battle, table, fighter)
            if not fighter.hp:
                break
            if battle.piles:
                pick_up(battle, table, fighter)
        left_behind = battle.standing_in(origin)
        if left_behind:
            self.release_holds(left_behind)
        if battle.places or battle.sociable:
            if stirred := self._stirred_by_walk(fighter, origin, left_behind):
                refresh(battle, table, stirred)
            if "arriving" in fighter.hooks:
                cue(battle, fighter, "arriving")

    def _stirred_by_walk(self, walker: Fighter, origin: str | None, left_behind: list[Fighter]) -> list[Fighter]:
        """Those for whom it can change what traits do."""
        battle = self.battle
        if walker.zone == origin:
            return left_behind
        reaches_out = walker.id in battle.sociable or not _FELT_BY_OTHERS.isdisjoint(walker.sheet.hooks)
        sky = battle.places[origin].get("weather") if origin in battle.places else None
        missed = reaches_out or (sky is not None and sky.source == walker.id)
        for other in left_behind:
            missed = missed or "heeding" in other.hooks
        group = left_behind if missed else []
        company = battle.standing_in(walker.zone)
        for other in company:
            if other is not walker and (reaches_out or other.id in battle.sociable):
                return group + company
        freed = left_behind and walker.hooks is not walker.sheet.hooks
        return [*group, walker] if group or freed or origin in battle.places or walker.zone in battle.places else []

    def _score(self, fighter: Fighter) -> None:
        battle, goal = self.battle, fighter.zone or ""
        points = points_that_fit(battle, goal, fighter.points)
        fighter.actions += 1
        begin_action(battle, fighter)
        fighter.points -= points
        fighter.points_scored += points
        battle.goals[goal] += points
        battle.score[fighter.side] += points
        battle.passed = ()
        self.table.emit(Scored(fighter.id, fighter.side, goal, points))
        self.after_action(fighter)

    def after_action(self, fighter: Fighter) -> None:
        """U6: the wilds in its zone answer a competitor's Action."""
        battle = self.battle
        battle.exits = ()
        if fighter.id != battle.turn and battle.rule_set.reaction_moves:
            return
        if fighter.side == WILD:
            battle.answering = battle.answering[1:]
            return
        battle.acted |= fighter.id == battle.turn
        battle.provoker = fighter.id
        battle.answering = battle.wilds_in(fighter.zone)

    def pass_turn(self, fighter: Fighter) -> None:
        battle = self.battle
        if fighter.side == WILD or not battle.acted:
            end_rampage(battle, self.table, fighter)
        if fighter.side == WILD:
            self.table.emit(Passed(fighter.id))
            battle.answering = battle.answering[1:]
            return
        battle.finished = True
        if not (battle.acted or battle.moved):
            self.table.emit(Passed(fighter.id))
            battle.passed += (fighter.id,)

    def find_turn(self) -> None:
        """U3 and U4."""
        battle = self.battle
        if battle.answering and self._wild_answers():
            return
        while not self._holds_turn(battle.fighters[battle.order[battle.cursor]]):
            battle.acted = battle.moved = battle.finished = False
            battle.cursor = (battle.cursor + 1) % len(battle.order)
            battle.rotations += battle.cursor == 0
            if self._everyone_has_passed() or battle.rotations >= battle.rules.turns_per_round:
                self.end_round()
                return
            opening = battle.fighters[battle.order[battle.cursor]]
            battle.finished, opening.turn_spent = opening.turn_spent, False
        battle.turn = battle.order[battle.cursor]

    def _everyone_has_passed(self) -> bool:
        battle = self.battle
        for key in battle.order:
            if key not in battle.passed and battle.fighters[key].hp and battle.fighters[key].ready:
                return False
        return True

    def _holds_turn(self, fighter: Fighter) -> bool:
        battle = self.battle
        if not fighter.hp or battle.finished or not fighter.ready:
            return False
        hindered = fighter.ailments or fighter.marks
        if hindered and not battle.acted and fighter.actions < MAX_ACTIONS and must_lose_action(fighter):
            self.lose_action(fighter)
            battle.acted, battle.passed = True, ()
        return not (battle.acted and battle.moved)

    def _wild_answers(self) -> bool:
        battle = self.battle
        while battle.answering:
            wild = battle.fighters[battle.answering[0]]
            if not action_refusal(wild):
                if must_lose_action(wild):
                    self.lose_action(wild)
                elif battle.foes(wild):
                    battle.turn = wild.id
                    return True
            battle.answering = battle.answering[1:]
        return False

    def clear_fallen(self, falls: tuple[Fall, ...]) -> None:
        battle = self.battle
        battle.note_sightings()
        settle_points(battle, self.table, falls)
        for fall in falls:
            battle.move_to(battle.fighters[fall.who], None)
        battle.wilds = tuple([key for key in battle.wilds if battle.fighters[key].hp])

    def open_round(self) -> None:
        """U11."""
        battle = self.battle
        battle.rotations, battle.answering = 0, ()
        battle.acted = battle.moved = battle.finished = False
        for fighter in (battle.fighters[key] for key in battle.order):
            if fighter.fainted and not fighter.removed:
                self._return_home(fighter)
                pick_up(battle, self.table, fighter)
            if battle.rules.evolve_at:
                evolve_if_due(battle, self.table, fighter)
        for fighter in battle.active():
            if not fighter.entered:
                self.introduce(fighter)

    def order_turns(self) -> None:
        self.battle.order = order_for_round(self.battle, self.battle.order)

    def _return_home(self, fighter: Fighter) -> None:
        fighter.hp, fighter.hits = fighter.sheet.max_hp, 0
        self.battle.move_to(fighter, fighter.home)
        fighter.refresh_for_round()
        self.battle.stale = True
        if fighter.side == WILD:
            self.battle.wilds += (fighter.id,)
        self.table.emit(Note(fighter.id, f"{fighter.name} returns to {self._label(fighter.zone)}."))

    def close_round(self) -> None:
        battle = self.battle
        battle.exits = ()
        battle.score_by_round += ((battle.score["left"], battle.score["right"]),)

    def _spawn(self, recruit: Recruit, zone: str) -> None:
        wild = self.battle.add_wild(recruit, zone)
        self.battle.stale = True
        self.table.emit(Note(wild.id, f"A wild {wild.name} appears at {self._label(zone)}."))

    def _label(self, zone: str | None) -> str:
        return self.battle.zone_map.zones[zone or ""].label

    def join_wave(self, wave: Wave) -> None:
        for recruit in wave.recruits:
            self._spawn(recruit, wave.zone)

    def winner(self) -> str | None:
        """U2."""
        battle = self.battle
        if not battle.resting or battle.round < battle.rounds:
            return None
        return "draw" if battle.score["left"] == battle.score["right"] else max(TEAMS, key=battle.score.__getitem__)

    def play_on(self) -> None:
        if self.winner():
            self.battle.rounds = self.battle.round + 1

    def adjust(self, command: Adjust) -> None:
        super().adjust(command)
        battle = self.battle
        if command.rounds is not None:
            battle.rounds = command.rounds
            announce(self.table, f"the match to {command.rounds} rounds")
        for team, points in (command.score or {}).items():
            battle.score[team] = points
            announce(self.table, f"the score of {battle.team_name(team)} to {points}")
        for goal, points in (command.goals or {}).items():
            battle.goals[goal] = points
            announce(self.table, f"the goal at {self._label(goal)} to {points}")

    def put_down(self, fighter: Fighter, command: Override, revived: bool) -> None:
        self.battle.move_to(fighter, command.zone or fighter.home)
        if fighter.side == WILD:
            fighter.home = fighter.zone
            self.battle.wilds = (*(key for key in self.battle.wilds if key != fighter.id), fighter.id)
        self.table.emit(Note(fighter.id, f"The Storyteller puts {fighter.name} at {self._label(fighter.zone)}."))
