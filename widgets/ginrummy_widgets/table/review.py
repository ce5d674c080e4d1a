"""Going back over a finished deal with the coach."""

from ginrummy import coach
from ginrummy.coach import Verdict
from ginrummy.deal import Deal
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.match import READER
from ginrummy_widgets.ui.board.play import EVENTS, Play


class Review:
    """Steps through the deal. At a costly decision the reader tries again before being told."""

    def __init__(self, deal: Deal, *, double_tap: bool) -> None:
        self.deal = deal
        self.judged: list[Verdict] = []
        self.costly: list[Verdict] | None = None  # None while the coach is thinking
        self.luck = ""
        self.step = 0  # how many moves are shown as made
        self.play: Play | None = None  # set while the reader tries again
        self.answers: dict[int, Verdict | None] = {}  # by step: the retry, or None if given up
        self._waiting = coach.decisions(deal, READER)
        self._double_tap = double_tap

    @property
    def position(self) -> Deal:
        return self.deal.replayed(self.step)

    @property
    def verdict(self) -> Verdict | None:
        """The costly decision at this step, if there is one."""
        return next((each for each in self.costly or () if each.index == self.step), None)

    @property
    def untried(self) -> Verdict | None:
        return next((each for each in self.costly or () if each.index not in self.answers), None)

    @property
    def revision(self) -> str:
        return f"{self.step}-{self.play.knocking}" if self.play else f"{len(self.answers)}"

    def handle(self, event: Event) -> None:
        if event.name in EVENTS:
            self._at_the_board(event)
        elif event.name == "think":
            self._think()
        elif event.name == "step":
            self.step = max(0, min(self.step + int(event.arg), len(self.deal.moves)))
        elif event.name == "try":
            self.step, self.play = int(event.arg), Play(double_tap=self._double_tap)
        elif event.name == "show":
            self.answers[self.step], self.play = None, None

    def _think(self) -> None:
        # One decision an event, so that the worker is never busy for long.
        if decision := next(self._waiting, None):
            self.judged.append(coach.judge(*decision))
        else:
            self.costly = coach.worst(self.judged)
            self.luck = coach.luck(self.deal, READER) or ""

    def _at_the_board(self, event: Event) -> None:
        view = self.position.view(READER)
        if self.play and (move := self.play.handle(event, view)):
            self.answers[self.step], self.play = coach.judge(view, move), None
