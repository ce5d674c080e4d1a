"""From a move's cost to its grade."""

from enum import StrEnum
from math import ceil

from ginrummy.analysis.options import THRESHOLDS, prices_for
from ginrummy.language import msgc, t
from ginrummy.view import View


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def label(self) -> str:
        """For the reader. What is stored is the grade itself."""
        return t(_LABELS[self])


_LABELS = {
    Grade.BEST: msgc("a move's grade", "Best"),
    Grade.GOOD: msgc("a move's grade", "Good"),
    Grade.DOUBTFUL: msgc("a move's grade", "Doubtful"),
    Grade.MISTAKE: msgc("a move's grade", "Mistake"),
    Grade.BLUNDER: msgc("a move's grade", "Blunder"),
}


class Kind(StrEnum):
    """What a decision was about."""

    PICK_UP = "pick-up"
    DISCARD = "discard"
    KNOCK = "knock"


def grade_of(view: View, cost: float) -> Grade:
    scale = prices_for(view).scale
    return next((one for one in reversed(Grade) if cost > THRESHOLDS[one] * scale), Grade.BEST)


def shown_cost(view: View, cost: float) -> int:
    """The nearest whole number within the cost's grade, so that no two grades share a number."""
    if cost < 1:
        return 0
    scale = prices_for(view).scale
    starts = [threshold * scale for threshold in THRESHOLDS.values()]
    least = max(ceil(start) for start in starts if start < cost)
    return max(least, min([round(cost), *(ceil(start) - 1 for start in starts if start >= cost)]))


def noise(view: View) -> float:
    """The smallest difference in points that the coach trusts. It grows with the stakes."""
    return THRESHOLDS[Grade.DOUBTFUL] * prices_for(view).scale
