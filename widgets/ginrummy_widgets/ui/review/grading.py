"""Grading a finished deal a decision at a time, so that Python is never busy for long."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ginrummy.bots import make_bot
from ginrummy.deal import Deal
from ginrummy.view import View
from ginrummy_widgets.core.context import READER

if TYPE_CHECKING:
    from ginrummy.analysis.options import Option
    from ginrummy.coach import Verdict


class Grading:
    """Of a finished deal, or of the reader's last view of one that was played elsewhere."""

    def __init__(self, deal: Deal | View) -> None:
        self.views = _last_view(deal).from_the_start()  # by how many moves have been made
        self.verdicts: list[Verdict] = []
        self.beginners_moves: dict[int, Option] = {}  # Easy's, by verdict's index
        self.done = False
        self._graded = 0  # moves

    @property
    def given_up(self) -> float:
        return sum(verdict.cost for verdict in self.verdicts)

    def step(self) -> None:
        """Grade the reader's next decision, if there is one left.

        In the browser a step is abandoned, and made again, if the coach is still downloading.
        So the deal moves past a decision only once that is graded.
        """
        from ginrummy.coach.decision import Decision  # loaded only when first needed

        for index, step in enumerate(self.views[-1].history[self._graded :], self._graded):
            view = self.views[index]
            if len(view.legal_moves()) > 1:
                decision = Decision(view)
                self.beginners_moves[index] = decision.option(make_bot("easy").choose(view))
                self.verdicts.append(decision.verdict(step.move))
                self._graded = index + 1
                return
        self.done = True

    def finish(self) -> "Grading":
        while not self.done:
            self.step()
        return self


def _last_view(deal: Deal | View) -> View:
    return deal.view(READER) if isinstance(deal, Deal) else deal


def grading(deal: Deal | View) -> Grading:
    """The one grading of a finished deal, however often it is opened."""
    return _kept(_last_view(deal), deal.rules.title)


@lru_cache(64)  # more deals than a game has
def _kept(view: View, _title: str) -> Grading:
    """Rules that differ only by name are equal, so their title is part of the key."""
    return Grading(view)
