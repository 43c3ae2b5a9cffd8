"""S10: the ordinary battle that follows a Star Battle's victory."""

from dataclasses import dataclass

from game.modes.commands import Command, SetInitiative
from game.modes.initiative import in_order, order_for_round, roll_initiative, set_initiative, with_latecomer
from game.modes.star.flow import StarFlow
from game.modes.star.state import PLAYERS, Lane, StarBattle
from game.rules.events import Note
from game.rules.fighter import Fighter, Recruit
from game.rules.wiring import refresh


@dataclass(slots=True, kw_only=True)
class BossBattle(StarBattle):
    """Its `lanes` are only places to stand: everyone is in reach, and turns go by initiative."""

    order: tuple[str, ...] = ()
    player_places: int = 1

    def places_in_rotation(self) -> int:
        return len(self.order)

    def holder_of(self, place: int) -> str | None:
        key = self.order[place]
        for lane in self.lanes:
            if lane.player == key or (lane.enemies and lane.enemies[0] == key):
                return key
        return None

    def player_lanes(self) -> range:
        return range(self.player_places)

    def lanes_in_reach(self, lane: int) -> list[Lane]:
        return self.lanes


def boss_fight_after(won: StarBattle) -> BossBattle:
    """The party keeps its wounds, Will and ailments; the rest of the crowd scatters."""
    battle = BossBattle(
        title=won.title,
        edition=won.edition,
        rules=won.rules,
        weather=won.weather,
        fighters=won.fighters,
        step=won.step,
        party=won.party,
        trainers=won.trainers,
        backdrop=won.backdrop,
        exhausted=won.exhausted,
        player_places=len(won.lanes),
        lanes=[Lane() for _ in range(max(len(won.lanes), len(won.boss)))],
    )
    for index, player in enumerate(won.players() or won.bench()[:1]):
        ailments = {name: held for name, held in player.ailments.items() if name != "flinch"}
        player.leave_field()
        player.lane, player.ailments = index, ailments
        battle.lanes[index].player = player.id
    for lane in won.lanes:
        for enemy in (won.fighters[key] for key in lane.enemies):
            enemy.lane, enemy.removed = None, True
    for index, recruit in enumerate(won.boss):
        battle.enqueue(recruit, index)
    return battle


class BossFlow(StarFlow[BossBattle]):
    def begin(self) -> None:
        battle = self.battle
        self.table.emit(Note("", f"The way is clear to {' and '.join(boss.name for boss in battle.fronts())}!"))
        refresh(battle, self.table, battle.active())
        for fighter in battle.active():
            roll_initiative(self.table, fighter)
        battle.order = in_order(battle.active())
        super().begin()

    def apply_own(self, command: Command) -> None:
        if isinstance(command, SetInitiative):
            for fighter in self.battle.active():
                set_initiative(fighter, command.faces.get(fighter.id, 1))
            self.battle.order, self.battle.cursor = in_order(self.battle.active()), 0
            self.order_turns()
        else:
            super().apply_own(command)

    def greet_arrivals(self) -> None:
        battle = self.battle
        for late in battle.active():
            if late.id not in battle.order:
                roll_initiative(self.table, late)
                battle.order, battle.cursor = with_latecomer(battle, battle.order, battle.cursor, late)
        super().greet_arrivals()

    def hand_on_turn(self, leaver: Fighter, newcomer: Fighter) -> None:
        places = {leaver.id: newcomer.id, newcomer.id: leaver.id}
        self.battle.order = tuple(places.get(key, key) for key in self.battle.order)
        leaver.initiative, newcomer.initiative = newcomer.initiative or leaver.initiative, leaver.initiative

    def open_round(self) -> None:
        super().open_round()
        self.battle.cursor = 0

    def open_lane(self, side: str) -> None:
        battle = self.battle
        if side == PLAYERS:
            battle.player_places += 1
            if battle.player_places > len(battle.lanes):
                battle.lanes.append(Lane())

    def order_turns(self) -> None:
        self.battle.order = order_for_round(self.battle, self.battle.order)

    def add_enemy(self, recruit: Recruit, lane: int) -> None:
        lanes = self.battle.lanes
        if all(place.enemies for place in lanes):
            lanes.append(Lane())
        super().add_enemy(recruit, next(index for index, place in enumerate(lanes) if not place.enemies))

    def step_up(self, enemy: Fighter, lane: int, actions: int) -> None:
        self.table.emit(Note(enemy.id, f"{enemy.name} steps forward."))

    def into(self, lane: int) -> str:
        return "into the fight"
