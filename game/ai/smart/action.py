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
from game.rules.will import WillUse, will_refusal

_SURE_ENOUGH = 0.35  # with a knock-out this likely, nothing is set up first
_BURN_ROUNDS = 2  # the rounds of damage that putting out a burn is taken to save


def best_action(stakes: Stakes, foes: list[Fighter], aimed_at: list[Fighter]) -> Choice | None:
    """Its value is what is left once the cost of acting is paid."""
    battle, fighter = stakes.battle, stakes.fighter
    if fighter.ailments and "sleep" in fighter.ailments:
        remedies = cures(battle, fighter)
        return Choice(remedies[0], "cure", stakes.own) if remedies else None
    if fighter.marks and commitment(fighter):
        return best_attack(stakes, foes, aimed_at) or any_move(stakes, aimed_at)

    best = best_attack(stakes, foes, aimed_at) if aimed_at else None
    outlook = Duel(battle, fighter, battle.fighters[best.about]).now() if best else None
    if outlook is None or outlook.knockout < _SURE_ENOUGH:
        support = best_support(stakes, foes, aimed_at) if foes or fighter.hp < fighter.sheet.max_hp else None
        if support and (best is None or support.value > best.value):
            best = support
        elif support and best and outlook and support.value > stakes.least:
            # Against a badge the ladder does not matter, so with actions to spare the set-up comes first.
            spare = min(stakes.turns, MAX_ACTIONS - 1 - fighter.actions) > len(outlook.openings)
            if spare and battle.fighters[best.about].badge and support.value > 0.4 * best.value:
                best = support
    if fighter.ailments and (burn := degree_held(fighter, BURNS)) and (remedies := cures(battle, fighter)):
        value = stakes.own * min(1.0, _BURN_ROUNDS * (BURNS.index(burn) + 1) / fighter.hp) * _progress(stakes, burn)
        if value > (best.value if best else 0):
            best = Choice(remedies[0], "cure", value)
    if best:
        spared = outlook.knockout if outlook and len(foes) == 1 and best.motive in ("attack", "ladder") else 0.0
        best.value -= (stakes.action_cost(foes) + stakes.backlash(foes)) * (1 - spared)
    return best


def _progress(stakes: Stakes, burn: str) -> float:
    """The share of the way to a cure that one roll goes, or 0 if a whole round of them would not get there."""
    roll = cure_roll(stakes.battle, stakes.fighter, burn)
    share = sum([net * chance for net, chance in dice_of(roll).nets]) / (roll.needed or 1)
    return min(1.0, share) if share * MAX_ACTIONS >= 1 else 0.0


def any_move(stakes: Stakes, aimed_at: list[Fighter]) -> Choice | None:
    """For a Pokémon that has to act: the legal move least likely to backfire."""
    fighter = stakes.fighter
    options = [option for option in move_options(stakes.battle, fighter) if not option.refusal]
    if not options:
        return None
    option = min(options, key=lambda one: ("sacrifice" in one.move.keywords, one.move.will_cost, not one.move.damaging))
    aim = next((foe.id for foe in aimed_at if foe.id in option.aims), option.aims[0])
    return Choice(UseMove(fighter.id, option.move.name, aim), "forced", stakes.own, aim or "")


def with_will(stakes: Stakes, choice: Choice) -> Choice:
    """The same choice, or the Will that is worth spending before it. The last point is kept, and a wearer keeps all."""
    fighter = stakes.fighter
    if fighter.will < 2 or fighter.badge or choice.motive not in ("attack", "ladder"):
        return choice
    use: WillUse
    if pain(fighter):
        use = "pain"
    elif fighter.actions <= 1 and fighter.will > 2 - fighter.pain_ignored and "determined" not in fighter.marks:
        if not stakes.deserves_reroll(stakes.battle.fighters[choice.about]):
            return choice
        use = "reroll"
    else:
        return choice
    if will_refusal(stakes.battle, fighter, use):
        return choice
    return Choice(SpendWill(fighter.id, use), "will", choice.value, choice.about)
