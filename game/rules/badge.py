"""The Royale Badge, worn by every enemy in a Star Battle and every wild in a Unite Battle."""

from game.rules.fighter import Fighter
from game.rules.house_rules import HouseRules


def requirement(user: Fighter, target: Fighter, action: int) -> int:
    """B2 and B4: another wearer's badge level takes the place of the action's number."""
    return target.badge if target.badge and target is not user else action


def worn_out(rules: HouseRules, badge: int, hits: int) -> bool:
    """B3: a wearer faints once it has been damaged more often than the limit."""
    return badge > 0 and hits > rules.hit_limit
