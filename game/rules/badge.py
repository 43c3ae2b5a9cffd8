"""The Royale Badge, worn by every enemy in a Star Battle and every wild in a Unite Battle."""

from game.rules.fighter import Fighter
from game.rules.house_rules import HouseRules


def requirement(user: Fighter, target: Fighter, action: int) -> int:
    """B2 and B4: another wearer's badge level takes the place of the action's number."""
    if target.badge and target is not user:
        return target.badge
    # A charge that has rolled already is measured by the action that rolled.
    return user.marks["aimed_as"].count if user.marks and "aimed" in user.marks else action


def worn_out(rules: HouseRules, badge: int, hits: int) -> bool:
    """B3: a wearer faints once it has been damaged more often than the limit."""
    return badge > 0 and hits > rules.hit_limit
