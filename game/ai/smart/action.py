"""The best Action where a Pokémon stands: an attack, a Support move, a cure, or none."""

from game.ai.smart.attacks import best_attack
from game.ai.smart.choice import Choice
from game.ai.smart.forecast import dice_of
from game.ai.smart.outlook import Duel
from game.ai.smart.stakes import Stakes
from game.ai.smart.support import best_support
from game.modes.commands import SpendWill, UseMove
from game.modes.options import cures, move_options
from game.rules.ailments import BURNS, cure_roll, degree_held
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.legality import commitment
from game.rules.stats import pain
from game.rules.will import will_refusal

_SURE_ENOUGH = 0.35  # with a knock-out this likely, nothing is set up first
_WORTH_THE_WILL = 0.08  # of the foe's life, in the rest of the round
_BURN_ROUNDS = 2  # the rounds of damage that putting out a burn is taken to save


def best_action(stakes: Stakes, foes: list[Fighter]) -> Choice | None:
    """Its value is what is left once the cost of acting is paid."""
    battle, fighter = stakes.battle, stakes.fighter
    if fighter.ailments and "sleep" in fighter.ailments:
        remedies = cures(battle, fighter)
        return Choice(remedies[0], "cure", stakes.own) if remedies else None
    if fighter.marks and commitment(fighter):
        return best_attack(stakes, foes) or any_move(stakes, foes)

    best = best_attack(stakes, foes) if foes else None
    if (best is None or best.knockout < _SURE_ENOUGH) and (foes or fighter.hp < fighter.sheet.max_hp):
        best = best_support(stakes, foes, best.value if best else stakes.least) or best
    if fighter.ailments and (burn := degree_held(fighter, BURNS)) and (remedies := cures(battle, fighter)):
        value = stakes.own * min(1.0, _BURN_ROUNDS * (BURNS.index(burn) + 1) / fighter.hp) * _progress(stakes, burn)
        if value > (best.value if best else 0):
            best = Choice(remedies[0], "cure", value)
    if best:
        spared = best.knockout if len(foes) == 1 else 0.0
        best.value -= (stakes.action_cost(foes) + stakes.backlash(foes)) * (1 - spared)
    return best


def _progress(stakes: Stakes, burn: str) -> float:
    """The share of the way to a cure that one roll goes, or 0 if a whole round of them would not get there."""
    roll = cure_roll(stakes.battle, stakes.fighter, burn)
    share = sum([net * chance for net, chance in dice_of(roll).nets]) / (roll.needed or 1)
    return min(1.0, share) if share * MAX_ACTIONS >= 1 else 0.0


def any_move(stakes: Stakes, foes: list[Fighter]) -> Choice | None:
    """For a Pokémon that has to act: the legal move least likely to backfire."""
    fighter = stakes.fighter
    options = [option for option in move_options(stakes.battle, fighter) if not option.refusal]
    if not options:
        return None
    option = min(options, key=lambda one: ("sacrifice" in one.move.keywords, one.move.will_cost, not one.move.damaging))
    aim = next((foe.id for foe in foes if foe.id in option.aims), option.aims[0])
    return Choice(UseMove(fighter.id, option.move.name, aim), "forced", stakes.own, aim or "")


def against_pain(stakes: Stakes, foe: Fighter) -> Choice | None:
    """Will is spent on pain before the next attack. The last point never is: that would faint it."""
    fighter = stakes.fighter
    if fighter.will < 2 or not pain(fighter) or will_refusal(stakes.battle, fighter, "pain"):
        return None
    relieved = fighter.copy()
    relieved.pain_ignored += 1
    if Duel(stakes.battle, relieved, foe).after().pace < _WORTH_THE_WILL:
        return None
    return Choice(SpendWill(fighter.id, "pain"), "will")


def with_reroll(stakes: Stakes, choice: Choice) -> Choice:
    """The same choice, or the reroll that is worth buying before it: early in a round, with Will to spare for pain."""
    fighter = stakes.fighter
    if (
        fighter.actions > 1
        or fighter.will < 3 - min(1, fighter.pain_ignored)
        or choice.motive not in ("attack", "ladder")
    ):
        return choice
    if (
        "determined" in fighter.marks
        or not stakes.deserves_reroll(choice)
        or will_refusal(stakes.battle, fighter, "reroll")
    ):
        return choice
    return Choice(SpendWill(fighter.id, "reroll"), "will")
