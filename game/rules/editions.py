"""The two editions of Pokerole. The rules ask these sets what to do, and never which edition it is."""

from dataclasses import dataclass

from game.rules.maneuvers import MANEUVERS, REACTING_MANEUVERS
from game.rules.moves import Move
from game.rules.sheet import RANKS, Rank

USUAL_EDITION = 2


@dataclass(frozen=True, slots=True, eq=False)
class Edition:
    """Each default is 2.0's rule."""

    number: int
    ranks: dict[str, Rank]
    equals: dict[str, str]  # the other edition's ranks, and what they are here
    skill_names: dict[str, str]  # those that are not called as in `SKILLS`
    maneuvers: dict[str, Move]  # all but Struggle

    least_damage_dice: int = 0
    shared_damage_dice: bool = False  # between the targets of one attack
    reaction_moves: bool = False  # in place of Priority; and one reaction a turn
    strict_clash: bool = False
    keeps_charge_roll: bool = False
    loose_commitments: bool = False  # a charge or a rampage may be broken off
    refreshes_durations: bool = True
    grapple_ties_user: bool = False

    ailments_worsen: bool = False  # when inflicted again
    poison_damage: int = 1
    festering: int = 0  # what Burn 3 and bad poison grow by each round
    wakes_groggy: bool = False
    flinches_once: bool = False  # a round
    deep_love: bool = False  # it is resisted each turn, and holds back effects and criticals too
    successes_against_love: int = 2

    sells_success: bool = False  # for Will
    exhaustion_waits: bool = False  # for the battle's end, not the round's
    switches_on_own_turn: bool = False
    switcher_inherits: bool = False
    trainer_actions: int = 1
    treats_in_round: bool = False

    @property
    def label(self) -> str:
        return f"Pokerole {self.number}.0"

    @property
    def usual_rank(self) -> Rank:
        return self.rank("Beginner")

    @property
    def exhaustion(self) -> str:
        return f"will faint when the {'battle' if self.exhaustion_waits else 'round'} ends"

    @property
    def quick_moves(self) -> str:
        return "Reaction moves" if self.reaction_moves else "Priority"

    def rank(self, name: str, written_for: int | None = None) -> Rank:
        """A rank of either edition. Both have an Ace, which is this one's unless it was written for the other."""
        own = name in self.ranks and (written_for in (None, self.number) or name not in self.equals)
        return self.ranks[name if own else self.equals[name]]

    def skill_name(self, skill: str) -> str:
        return self.skill_names.get(skill, skill)


def _third_rank(name: str, level: int, points: int, skill_points: int, most_targets: int, confusion: int) -> Rank:
    master = name in ("Master", "Champion")
    return Rank(
        name,
        level,
        points,
        points,
        skill_points,
        min(5, level),
        most_targets,
        bonus=3 * master,
        skill_dice=2 * master,
        over_limit=2 * (name == "Champion"),
        beyond_insight=3,
        confusion=confusion,
        edition=3,
    )


_THIRD_RANKS = (
    _third_rank("Starter", 1, 0, 5, 1, confusion=1),
    _third_rank("Rookie", 2, 2, 10, 2, confusion=1),
    _third_rank("Standard", 3, 4, 14, 3, confusion=1),
    _third_rank("Advanced", 4, 6, 17, 4, confusion=2),
    _third_rank("Expert", 5, 8, 19, 5, confusion=2),
    _third_rank("Ace", 6, 10, 20, 6, confusion=2),
    _third_rank("Master", 7, 10, 22, 8, confusion=3),
    _third_rank("Champion", 8, 14, 25, 10, confusion=3),
)
EDITIONS = {
    2: Edition(
        2,
        RANKS,
        # By points. 3.0's Ace has more than Pro, but not the bonuses of a Master.
        equals={"Rookie": "Beginner", "Standard": "Amateur", "Advanced": "Ace", "Expert": "Pro", "Ace": "Pro"},
        skill_names={},
        maneuvers={move.name: move for move in MANEUVERS[1:]},
    ),
    3: Edition(
        3,
        {rank.name: rank for rank in _THIRD_RANKS},
        equals={"Beginner": "Rookie", "Amateur": "Standard", "Ace": "Advanced", "Pro": "Expert"},
        skill_names={"allure": "charm"},
        maneuvers={move.name: move for move in REACTING_MANEUVERS[1:]},
        least_damage_dice=1,
        shared_damage_dice=True,
        reaction_moves=True,
        strict_clash=True,
        keeps_charge_roll=True,
        loose_commitments=True,
        refreshes_durations=False,
        grapple_ties_user=True,
        ailments_worsen=True,
        poison_damage=2,
        festering=2,
        wakes_groggy=True,
        flinches_once=True,
        deep_love=True,
        successes_against_love=3,
        sells_success=True,
        exhaustion_waits=True,
        switches_on_own_turn=True,
        switcher_inherits=True,
        trainer_actions=5,
        treats_in_round=True,
    ),
}


def edition_of(rank: Rank) -> Edition:
    """For where only a sheet is at hand. Every sheet in a battle is of that battle's edition."""
    return EDITIONS[rank.edition]
