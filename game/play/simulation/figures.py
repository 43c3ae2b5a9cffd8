"""A tally as plain data, for other programs."""

from typing import Any

from game.play.simulation.tally import TABLE_TIME_ASSUMPTION, Spread, Tally


def figures(tally: Tally) -> dict[str, Any]:
    scored = bool(tally.margins)
    return {
        "battles": tally.battles,
        "wins": dict.fromkeys(tally.sides, 0) | dict(sorted(tally.wins.items())),
        "win_rate": {"side": tally.sides[0], "rate": tally.win_rate, "interval": list(tally.interval)},
        "turns": tally.turns,
        "rounds": _spread(tally.rounds),
        "faints": {
            key: {"name": name, "total": tally.faints[key], "mean": tally.faints_a_battle(key)}
            for key, name in tally.party.items()
        },
        "scores": dict(zip(tally.sides, map(_spread, tally.scores), strict=True)) if scored else None,
        "margins": _spread(tally.margins) if scored else None,
        "capped": tally.capped,
        "by_hand": sorted(tally.by_hand),
        "table_time": {"minutes": tally.table_minutes, "assumption": TABLE_TIME_ASSUMPTION},
    }


def _spread(spread: Spread) -> dict[str, Any]:
    return {
        "mean": spread.mean,
        "p10": spread.percentile(10),
        "median": spread.percentile(50),
        "p90": spread.percentile(90),
        "counts": {str(value): count for value, count in sorted(spread.items())},
    }
