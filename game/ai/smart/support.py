"""Which Support move pays. One that changes nothing in the fight at hand is worth nothing."""

from collections.abc import Hashable
from dataclasses import replace

from game.ai.smart.choice import Choice
from game.ai.smart.forecast import CERTAIN, dice_of, landing
from game.ai.smart.matchup import MOST_REMEMBERED, matchup_between, stance_of
from game.ai.smart.outlook import evade_of, full_pace
from game.ai.smart.riders import rider_worth
from game.ai.smart.stakes import Stakes
from game.modes.commands import UseMove
from game.modes.contest import Contest
from game.modes.options import move_option
from game.rules.accuracy import accuracy_roll
from game.rules.badge import requirement
from game.rules.effects import VOCABULARY, Hit
from game.rules.events import Event
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.health import BASIC_HEAL
from game.rules.legality import candidates, targets
from game.rules.maneuvers import COVER_AN_ALLY, HELP_ANOTHER
from game.rules.moves import AGAINST_FOES, Effect, Move
from game.rules.questions import EVADE, Question
from game.rules.reactions import reaction_refusal
from game.rules.stats import is_confused
from game.rules.weather import is_screened

LONG_SHOT = 0.2  # a Support move less likely than this is left alone
_SLIGHT = 0.04  # a smaller swing in the fight is none
_FOR_ONE_ROLL = frozenset({"helped", "locked_on", "sure_critical", "charged"})
_TRIED_ON_COPIES = frozenset({"change", "mark", "weather", "sap"})

_swings: dict[Hashable, float] = {}


class _Rehearsal:
    """A table at which nothing is heard."""

    def ask(self, question: Question) -> int:
        return 0

    def emit(self, event: Event) -> None:
        pass


def best_support(stakes: Stakes, foes: list[Fighter], aimed_at: list[Fighter]) -> Choice | None:
    battle, fighter = stakes.battle, stakes.fighter
    best = None
    for move in fighter.sheet.moves:
        if move.damaging or not move.effects or move.name in fighter.used or "shield" in move.keywords:
            continue
        if 0 < fighter.will <= move.will_cost or "sacrifice" in move.keywords:
            continue
        possible = candidates(battle, fighter, move)
        hostile = move.target in AGAINST_FOES
        aims = [one for one in possible if not hostile or one in aimed_at]
        for first in aims if move.target in ("foe", "ally") else aims[:1]:
            value = sum([_value(stakes, move, one, foes) for one in targets(fighter, move, possible, first.id)])
            if value > (best.value if best else 0) and (command := _legal(battle, fighter, move, first)):
                best = Choice(command, "support", value, first.id)
    return best


def _legal(battle: Contest, fighter: Fighter, move: Move, first: Fighter) -> UseMove | None:
    aims = move_option(battle, fighter, move).aims
    if first.id in aims:
        return UseMove(fighter.id, move.name, first.id)
    return UseMove(fighter.id, move.name) if None in aims else None


def _value(stakes: Stakes, move: Move, subject: Fighter, foes: list[Fighter]) -> float:
    battle, fighter = stakes.battle, stakes.fighter
    hostile = move.target in AGAINST_FOES
    if hostile:
        harm = rider_worth(battle, fighter, subject, move, changes=False)
        harm += _swing(battle, fighter, subject, move, hostile) * stakes.lasting(subject)
        worth = harm * stakes.worth(subject) * stakes.wear_share(subject) * subject.hp / subject.sheet.max_hp
    else:
        worth = sum([_relief(battle, subject, effect, foes) for effect in move.effects]) * stakes.own
        if rivals := foes if subject is fighter else battle.foes(subject):
            swing = _swing(battle, subject, rivals[0], move, hostile) * stakes.lasting(subject)
            worth += swing * stakes.worth(rivals[0]) * stakes.wear_share(rivals[0]) * subject.hp / subject.sheet.max_hp
    if worth == 0:
        return 0.0
    needed = requirement(fighter, subject, fighter.actions + 1)
    accuracy = dice_of(accuracy_roll(battle, fighter, move, needed)) if move.accuracy_attributes else CERTAIN
    evadable = hostile and not reaction_refusal(battle, subject, fighter, move, EVADE)
    evade = stance_of(battle, subject).evade if evadable else None
    reaches, *lands = landing(accuracy, needed, 0, evade)
    if reaches < LONG_SHOT:
        return 0.0
    risk = sum(
        [0.3 if effect.do == "risk_half_hp" else effect.do == "faint" for effect in move.effects if effect.on_user]
    )
    return sum(lands) * worth - stakes.own * (reaches * risk + is_confused(fighter) * (1 - reaches) / fighter.hp)


def _relief(battle: Contest, subject: Fighter, effect: Effect, foes: list[Fighter]) -> float:
    """Healing, cures and screens, as a share of the subject's life."""
    match effect.do:
        case "heal" | "sun_heal":
            room = min(subject.sheet.max_hp - subject.hp, (effect.amount or BASIC_HEAL) - subject.healed)
            return room / subject.sheet.max_hp if room > 1 else 0.0
        case "rest":
            return -0.4
        case "lose_hp":
            return -min(1.0, effect.amount / subject.hp)
        case "faint":
            return -1.0
        case "cure":
            return 0.2 * (effect.what in subject.ailments)
        case "screen" if not is_screened(battle, subject, effect.what):
            category = {"reflect": "physical", "light_screen": "special"}.get(effect.what)
            return 0.2 * any(move.category == category for foe in foes for move in foe.sheet.moves)
    return 0.0


def _swing(battle: Contest, friend: Fighter, foe: Fighter, move: Move, hostile: bool) -> float:
    """By what share the move tilts their fight, found by playing its effects on copies of the two."""
    effects = [
        effect for effect in move.effects if effect.do in _TRIED_ON_COPIES and not (effect.chance or effect.when)
    ]
    if not effects:
        return 0.0
    key = (
        tuple(effects),
        hostile,
        matchup_between(battle, friend, foe),
        matchup_between(battle, foe, friend),
        friend.badge,
        foe.badge,
        battle.rules.hit_limit,
        battle.place(friend) == battle.place(foe),
    )
    swing = _swings.get(key)
    if swing is None:
        if len(_swings) >= MOST_REMEMBERED:
            _swings.clear()
        before = _balance(battle, friend, foe)
        friend, foe = friend.copy(), foe.copy()
        if any(effect.do in ("weather", "sap") for effect in effects):
            battle = battle.copy()
        hit = Hit(battle, _Rehearsal(), friend, foe if hostile else friend, replace(move, name=""), 0)
        for effect in effects:
            VOCABULARY[effect.do](hit, friend if effect.on_user else hit.target, effect)
        swing = _balance(battle, friend, foe) / before - 1
        swing *= 0.3 if any(effect.what in _FOR_ONE_ROLL for effect in effects) else 1
        swing = _swings[key] = min(swing, 0.6) if swing > _SLIGHT else 0.0
    return swing


def _balance(battle: Contest, friend: Fighter, foe: Fighter) -> float:
    def pace(user: Fighter, target: Fighter) -> float:
        evade = evade_of(target, stance_of(battle, target), fresh=True)
        return 0.1 + full_pace(matchup_between(battle, user, target), target.badge, battle.rules.hit_limit, evade)

    return pace(friend, foe) / pace(foe, friend)


def best_favour(battle: Contest, fighter: Fighter) -> Choice | None:
    """What a Pokémon with no fight of its own can do for an ally that has one."""
    for ally in sorted(battle.allies(fighter), key=lambda ally: ally.hp):
        foes = battle.foes(ally)
        shot_at = "covered" not in ally.marks and any(
            move.damaging and move.ranged and move.name not in foe.used
            for foe in foes
            if foe.actions < 3
            for move in foe.sheet.moves
        )
        attacking = foes and ally.ready and ally.actions < MAX_ACTIONS - 1
        for move, wanted in ((COVER_AN_ALLY, shot_at), (HELP_ANOTHER, attacking)):
            if wanted and move.name not in fighter.used and (command := _legal(battle, fighter, move, ally)):
                return Choice(command, "favour", about=ally.id)
    return None
