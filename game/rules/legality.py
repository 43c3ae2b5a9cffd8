"""Whether a Pokémon may use a move, and on whom. Each refusal is a sentence for the table."""

from game.rules.battle import Battle
from game.rules.editions import edition_of
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.interplay import bar_refusal, is_untargetable
from game.rules.measures import MEASURES
from game.rules.modifiers import in_force, title
from game.rules.moves import AGAINST_FOES, Move
from game.rules.stats import find_move
from game.rules.weather import ground_rules, weather_at


def action_refusal(fighter: Fighter) -> str | None:
    """Why it can take no action at all."""
    if fighter.hp == 0:
        return f"{fighter.name} has fainted."
    if not fighter.ready:
        return f"{fighter.name} was sent in this round, and cannot act until the next."
    if fighter.actions >= MAX_ACTIONS:
        return f"{fighter.name} has used all five of its actions this round."
    if "frozen" in fighter.ailments:
        return f"{fighter.name} is frozen."
    if not fighter.marks:
        return None
    if "grappling" in fighter.marks:
        return f"{fighter.name} cannot act until it lets go of its Grapple."
    return f"{fighter.name} cannot act until the next round." if "halted" in fighter.marks else None


def must_lose_action(fighter: Fighter) -> bool:
    return "flinch" in fighter.ailments or ("recharging" in fighter.marks and fighter.marks["recharging"].rounds == 1)


def commitment(fighter: Fighter) -> str | None:
    """The move that its next action has to be."""
    held = fighter.marks.get("charging")
    if not held and "rampage" in fighter.marks and not edition_of(fighter.sheet.rank).loose_commitments:
        held = fighter.marks["rampage"]
    return held.detail if held else None


def spent_moves(fighter: Fighter) -> tuple[str, ...]:
    """Each move works once a round, but for one that the Pokémon is in the middle of."""
    if fighter.marks and (held := fighter.marks.get("charging") or fighter.marks.get("rampage")):
        return () if commitment(fighter) else tuple(name for name in fighter.used if name != held.detail)
    return fighter.used


def move_refusal(battle: Battle, fighter: Fighter, move: Move) -> str | None:
    """Why it cannot use this move, whatever the target."""
    if reason := action_refusal(fighter):
        return reason
    if fighter.ailments:
        if "sleep" in fighter.ailments and move.requires != "asleep":
            return f"{fighter.name} is asleep."
        if "disabled" in fighter.ailments and fighter.ailments["disabled"].detail == move.name:
            return f"{move.name} is disabled."
    if fighter.marks:
        if committed := commitment(fighter):
            return None if committed == move.name else f"{fighter.name} is in the middle of {committed}."
        if reason := _barred_by_marks(battle, fighter, move):
            return reason
    if "bar" in fighter.hooks and (reason := bar_refusal(battle, fighter, move)):
        return reason
    if move.priority and "maneuver" not in move.keywords and ground_rules(battle, fighter).bars_reactions:
        return "Psychic Terrain bars Reaction moves."
    spent = move.name in fighter.used and move.name in spent_moves(fighter)
    if spent and "repeatable" not in move.keywords and "tireless" not in fighter.states:
        return f"{move.name} has been used this round."
    if fighter.shielded and "shield" in move.keywords:
        return f"{fighter.name} has used a Shield move this round."
    return cost_refusal(fighter, move) if move.will_cost or move.uses else None


def cost_refusal(fighter: Fighter, move: Move) -> str | None:
    if move.will_cost > fighter.will:
        return f"{move.name} costs {move.will_cost} Will, and {fighter.name} has {fighter.will or 'none'}."
    if move.uses and fighter.used_up.count(move.name) >= move.uses:
        return f"{move.name} works {'once' if move.uses == 1 else f'{move.uses} times'} a battle."
    return None


def _barred_by_marks(battle: Battle, fighter: Fighter, move: Move) -> str | None:
    marks = fighter.marks
    if "taunted" in marks and not move.damaging:
        return f"{fighter.name} is taunted, and can only attack."
    if "maneuver" in move.keywords:
        return None
    if "tormented" in marks and move.name in fighter.used_last_round:
        return f"{fighter.name} is tormented, and cannot repeat last round's moves."
    seal = marks.get("imprisoned")
    if seal and any(other.id == seal.source and find_move(other, move.name) for other in battle.in_reach(fighter)):
        return f"{move.name} is sealed by Imprison."
    return None


def fails_in_weather(battle: Battle, fighter: Fighter, move: Move) -> bool:
    return move.type == weather_at(battle, fighter).stops


def candidates(battle: Battle, user: Fighter, move: Move) -> list[Fighter]:
    """Everyone at whom the move could be aimed, in listed order."""
    if move.target in AGAINST_FOES:
        found = battle.in_reach(user) if move.target == "area" else battle.foes(user)
        for other in found:
            if not other.hp or "charging" in other.marks or "untargetable" in other.hooks:
                found = _exposed(battle, user, move, found)
                break
        if "either_side" in move.keywords:
            found += battle.allies(user)
    elif move.target == "ally":
        found = [*battle.allies(user), user] if "self_too" in move.keywords else battle.allies(user)
    elif move.target == "allies":
        found = battle.allies(user) if "others_only" in move.keywords else [user, *battle.allies(user)]
    else:
        found = [user]
    return _meeting_requirement(battle, user, move, found) if move.requires else found


def _exposed(battle: Battle, user: Fighter, move: Move, found: list[Fighter]) -> list[Fighter]:
    return [other for other in found if other.hp and not is_hidden(battle, user, other, move)]


def _meeting_requirement(battle: Battle, user: Fighter, move: Move, found: list[Fighter]) -> list[Fighter]:
    return [other for other in found if not requirement_refusal(battle, user, move, other)]


def requirement_refusal(battle: Battle, user: Fighter, move: Move, target: Fighter) -> str | None:
    if move.requires and not MEASURES[move.requires].of(battle, user, target):
        return MEASURES[move.requires].otherwise
    return None


def no_target_reason(battle: Battle, user: Fighter, move: Move) -> str:
    if (move.target == "ally" or "others_only" in move.keywords) and not battle.allies(user):
        return "No ally is in reach."
    if move.target in AGAINST_FOES and not battle.foes(user):
        return "No foe is in reach."
    for foe in battle.foes(user) if move.target in AGAINST_FOES else ():
        for scene in in_force(battle, foe, "untargetable", user, move):
            return f"{title(scene)} bars {move.name}."
    return MEASURES[move.requires].otherwise if move.requires else "The foe is out of reach while it charges."


def targets(user: Fighter, move: Move, possible: list[Fighter], first: str | None) -> list[Fighter]:
    """Those that the move takes, out of its candidates: `first`, then as many others as it may."""
    if len(possible) == 1:
        return possible
    ordered: list[Fighter] = []
    for other in possible:
        if other.id == first:
            # A move on the user and its allies always includes the user, which is listed first.
            ordered.insert(1 if possible[0] is user else 0, other)
        else:
            ordered.append(other)
    if move.target == "area":
        return ordered
    return ordered[: user.sheet.rank.most_targets if move.target in ("all_foes", "allies") else 1]


def is_hidden(battle: Battle, user: Fighter, fighter: Fighter, move: Move) -> bool:
    if "finds_target" in move.keywords:
        return False
    if "untargetable" in fighter.hooks and is_untargetable(battle, user, fighter, move):
        return True
    if "charging" not in fighter.marks:
        return False
    charged = find_move(fighter, fighter.marks["charging"].detail)
    if charged is None or move.name in charged.hidden_but_from:
        return False
    return bool(charged.hidden_but_from) or "vanishes" in charged.keywords
