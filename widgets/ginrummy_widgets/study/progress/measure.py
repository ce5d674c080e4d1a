"""Points given up per deal: the reader's, and the computer's on the same measure."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from ginrummy.bots.arena import mean_and_margin
from ginrummy_widgets.history.summary import Fault, Grades, Summary

FEWEST = 10  # deals, before anything is said of the reader's play
WINDOW = 30  # the latest deals, which stand for their play now
LEVELS_FILE = __file__[: __file__.rindex("measure.")] + "levels.json"
_MOST_POINTS = 20  # on the chart
_FEWEST_IN_A_POINT = 5


class Counted(NamedTuple):
    """A deal that counts as the reader's own."""

    summary: Summary
    grades: Grades
    share: float  # of its decisions that had no help, and so of a whole deal


class Estimate(NamedTuple):
    mean: float
    margin: float  # of the 95% interval

    def against(self, other: float, margin: float = 0) -> int:
        """-1 if clearly below `other`, 1 if clearly above, and otherwise 0."""
        gap = self.mean - other
        return 0 if gap**2 <= self.margin**2 + margin**2 else 1 if gap > 0 else -1


def counted_deals(summaries: Iterable[Summary]) -> list[Counted]:
    return [
        Counted(each, grades, grades.own / grades.decisions)
        for each in summaries
        if each.unaided and (grades := each.graded) and grades.own
    ]


def worth(deals: Iterable[Counted]) -> float:
    """How many whole deals they come to."""
    return sum(deal.share for deal in deals)


def whole_deals(deals: Iterable[Counted]) -> int:
    """Their worth, as it is told and held against `FEWEST`. Each unaided deal adds just one."""
    return int(worth(deals) + 0.5)  # not `round`, which takes halves to the even number


def latest(deals: Sequence[Counted]) -> Sequence[Counted]:
    """The fewest of the latest that come to `WINDOW` whole deals, or all."""
    total = 0.0
    for count, deal in enumerate(reversed(deals), 1):
        total += deal.share
        if total >= WINDOW:
            return deals[-count:]
    return deals


def per_deal(deals: Sequence[Counted]) -> Estimate:
    return Estimate(*mean_and_margin([(deal.grades.given_up, deal.share) for deal in deals]))


def by_fault(deals: Sequence[Counted]) -> list[float]:
    whole = worth(deals)
    return [sum(deal.grades.costs[fault] for deal in deals) / 10 / whole for fault in Fault]


def over_time(deals: Sequence[Counted]) -> list[float]:
    """The mean of each of a few equal stretches, the oldest first."""
    count = min(len(deals) // _FEWEST_IN_A_POINT, _MOST_POINTS)
    edges = [len(deals) * number // count for number in range(count + 1)]
    return [per_deal(deals[start:end]).mean for start, end in pairwise(edges)]


def levels_by_fault(deals: Sequence[Counted]) -> dict[str, list[float]]:
    """What each level gives up under the same mix of rule sets as `deals`."""
    measured = _measured()["given_up"]
    default = next(iter(measured.values()))
    rows = [(deal.share, measured.get(deal.summary.rules, default)) for deal in deals]
    whole = worth(deals)
    return {
        level: [sum(share * row[level][fault] for share, row in rows) / whole for fault in Fault]
        for level in default
    }


@cache
def _measured() -> Any:
    # Through the loader, since in the browser this file is inside an archive.
    loader: Any = __spec__.loader
    return json.loads(loader.get_data(LEVELS_FILE))
