"""Which Support move pays. One that changes nothing in the fight at hand is worth nothing."""

from game.ai.smart.choice import Choice
from game.ai.smart.forecast import CERTAIN, NO_CRITICAL, dice_of, landing
from game.ai.smart.matchup import stance_of
from game.ai.smart.riders import measured, rider_worth
from game.ai.smart.stakes import Stakes
from game.ai.smart.tilt import MOST_TILT, tilt
from game.modes.commands import UseMove
from game.modes.contest import Contest
from game.modes.options import move_option
from game.rules.accuracy import accuracy_roll
from game.rules.badge import requirement
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.health import BASIC_HEAL
from game.rules.legality import candidates, targets
from game.rules.maneuvers import COVER_AN_ALLY, HELP_ANOTHER
from game.rules.moves import AGAINST_FOES, Effect, Move
from game.rules.questions import EVADE
from game.rules.reactions import reaction_refusal
from game.rules.stats import is_confused
from game.rules.weather import is_screened

LONG_SHOT = 0.2  # a Support move less likely than this is left alone
_MOST_AIMS = 3
_OWN_RISKS = {"risk_half_hp": 0.3, "faint": 1.0}
_MENDS = {"regenerating": 3, "bedewed": 3, "rooted": 3, "wishing": 2}  # marks, and the HP to be expected of each
_AGAINST = {"reflect": ("physical",), "light_screen": ("special",), "aurora_veil": ("physical", "special")}


def best_support(stakes: Stakes, foes: list[Fighter], bar: float) -> Choice | None:
    """The best that is worth more than `bar`."""
    battle, fighter = stakes.battle, stakes.fighter
    best = None
    for move in fighter.sheet.moves:
        if move.category != "support" or not move.effects or move.name in fighter.used or "shield" in move.keywords:
            continue
        if 0 < fighter.will <= move.will_cost or "sacrifice" in move.keywords:
            continue
        hostile = move.target in AGAINST_FOES
        if hostile and not foes:
            continue
        possible = candidates(battle, fighter, move)
        aims = [one for one in possible if not hostile or one in foes]
        for first in aims[:_MOST_AIMS] if move.target in ("foe", "ally") else aims[:1]:
            subjects = targets(fighter, move, possible, first.id)[:_MOST_AIMS]
            value = sum([_value(stakes, move, one, foes, bar / len(subjects)) for one in subjects])
            if value > bar and (command := _legal(battle, fighter, move, first)):
                best, bar = Choice(command, "support", value, first.id), value
    return best


def _legal(battle: Contest, fighter: Fighter, move: Move, first: Fighter) -> UseMove | None:
    aims = move_option(battle, fighter, move).aims
    if first.id in aims:
        return UseMove(fighter.id, move.name, first.id)
    return UseMove(fighter.id, move.name) if None in aims else None


def _value(stakes: Stakes, move: Move, subject: Fighter, foes: list[Fighter], bar: float) -> float:
    """The costly sums are skipped where they could not lift it over `bar`."""
    battle, fighter = stakes.battle, stakes.fighter
    hostile = move.target in AGAINST_FOES
    rivals = [subject] if hostile else foes if subject is fighter else battle.foes(subject)
    scale = stakes.worth(rivals[0]) * stakes.wear_share(rivals[0]) * subject.hp / subject.sheet.max_hp if rivals else 0
    if hostile:
        worth = rider_worth(battle, fighter, subject, move, changes=False) * scale
    else:
        worth = sum([_relief(battle, subject, effect, foes) for effect in move.effects]) * stakes.own
    scale *= stakes.lasting(subject)
    most = worth + max(0, scale) * MOST_TILT
    if most <= bar:
        return worth if worth < 0 else 0.0

    needed = requirement(fighter, subject, fighter.actions + 1)
    accuracy = dice_of(accuracy_roll(battle, fighter, move, needed)) if move.accuracy_attributes else CERTAIN
    evadable = hostile and not reaction_refusal(battle, subject, fighter, move, EVADE)
    reaches, lands, _ = landing(accuracy, needed, NO_CRITICAL, stance_of(battle, subject).evade if evadable else None)
    if reaches < LONG_SHOT or lands * most <= bar:
        return 0.0
    if scale > 0:
        worth += scale * tilt(battle, fighter if hostile else subject, rivals[0], move)
    risk = sum([_OWN_RISKS.get(effect.do, 0.0) for effect in move.effects if effect.on_user])
    return lands * worth - stakes.own * (reaches * risk + is_confused(fighter) * (1 - reaches) / fighter.hp)


def _relief(battle: Contest, subject: Fighter, effect: Effect, foes: list[Fighter]) -> float:
    """Healing, cures and screens, as a share of the subject's life."""
    match effect.do:
        case "heal" | "sun_heal":
            room = min(subject.sheet.max_hp - subject.hp, (effect.amount or BASIC_HEAL) - subject.healed)
            return room / subject.sheet.max_hp if room > 1 else 0.0
        case "rest":
            return -0.4
        case "mark" if effect.what in _MENDS and effect.what not in subject.marks:
            room = min(subject.sheet.max_hp - subject.hp, _MENDS[effect.what])
            return room / subject.sheet.max_hp if room > 1 else 0.0
        case "restore":
            return 1 - subject.hp / subject.sheet.max_hp
        case "inflict":
            return -0.2
        case "lose_hp":
            return -min(1.0, measured(battle, subject, subject, effect) / subject.hp)
        case "faint" if not effect.on_user:
            return -1.0
        case "cure":
            return 0.2 * (effect.what in subject.ailments)
        case "cure_all":
            return 0.2 * len(subject.ailments.keys() - {"blocked"})
        case "screen" if not is_screened(battle, subject, effect.what):
            return 0.2 * any(move.category in _AGAINST.get(effect.what, ()) for foe in foes for move in foe.moves)
    return 0.0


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
