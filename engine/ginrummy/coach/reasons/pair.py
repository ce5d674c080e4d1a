"""Two moves of one position, set side by side."""

from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.analysis.options import Analysis, Option
from ginrummy.view import View


class Fact(NamedTuple):
    """A true clause that speaks for the better move."""

    weight: float  # roughly the points at stake in it; it only decides what is said first
    text: str
    restates: bool = False  # it describes the other move, so it is no answer to that move's case


DECISIVE = 100.0  # a fact that leaves nothing else worth saying
TELLING = 0.1  # the least weight of a fact that tells the moves apart
ASIDE = 0.0  # what the moves have in common, said only if nothing tells them apart


@dataclass(frozen=True, slots=True)
class Pair:
    view: View
    analysis: Analysis
    better: Option
    worse: Option

    @property
    def draws_again(self) -> bool:
        """Whether the stock can last until this seat's next turn."""
        return self.view.draws_left >= 2
