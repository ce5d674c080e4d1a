"""From a move's cost to its grade."""

from enum import StrEnum

from ginrummy.analysis.grades import THRESHOLDS
from ginrummy.analysis.prices import prices_for
from ginrummy.view import View
from ginrummy.words import counted


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Kind(StrEnum):
    """What a decision was about."""

    PICK_UP = "pick-up"
    DISCARD = "discard"
    KNOCK = "knock"


def grade_of(view: View, cost: float) -> Grade:
    scale = prices_for(view).scale
    return next((one for one in reversed(Grade) if cost > THRESHOLDS[one] * scale), Grade.BEST)


def noise(view: View) -> float:
    """The smallest difference in points that the coach trusts. It grows with the stakes."""
    return THRESHOLDS[Grade.DOUBTFUL] * prices_for(view).scale


def in_points(cost: float) -> str:
    """One move's cost, which is not known to a fraction of a point."""
    return f"about {counted(round(cost), 'point')}" if cost >= 1 else "under a point"
