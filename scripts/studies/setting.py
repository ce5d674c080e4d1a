"""The rules that every study is played under."""

from ginrummy import Result, Rules

RULES = Rules.load("arcade")
UNDERCUT_BONUSES = {"small": RULES.undercut_bonus, "large": 25}


def net_points(result: Result, seat: int) -> int:
    """What the deal gave `seat`, less what it gave the opponent."""
    return result.points if result.winner == seat else -result.points
