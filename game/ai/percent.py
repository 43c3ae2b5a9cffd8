"""A chance as people read it."""

_SURE = 1 - 1e-9  # sums of exact odds can fall a hair short of 1


def percent(chance: float) -> str:
    """Only what is certain reads 100%, and only what is impossible 0%."""
    return f"{min(0.99, max(0.01, chance)) if 0 < chance < _SURE else chance:.0%}"
