"""Keeping each finished deal at once, and its grades when they have been worked out."""

import os
from collections import deque
from collections.abc import Iterable

from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.history.deals import checksum, deal_records
from ginrummy_widgets.history.summary import Summary, grades_of

# The browser tells other widgets and tabs of changes to saved text, but not to the archive.
CHANGED_KEY = "archive-changed"
_MOST_WAITING = 10  # of a reader who hurries from deal to deal


def watch_archive(store: Store) -> None:
    """Have the widget built again when `note_change` is called elsewhere."""
    store.text(CHANGED_KEY)


def note_change(store: Store) -> None:
    store.save(CHANGED_KEY, 1, {"change": os.urandom(4).hex()})


def summary_of(deal: Deal, *, now: float, day: str, level: str) -> Summary:
    """From seat 0, the reader's. Ungraded, and as if played with no help."""
    if (result := deal.result) is None:
        raise GinRummyError("Only a finished deal is kept.")
    name = checksum([deal.deck, [str(move) for move in deal.moves]])
    return Summary(
        id=f"{round(now * 1000):013}-{name}",
        day=day,
        level=level,
        rules=deal.rules.base,
        kind=str(result.kind),
        points=result.points if result.winner == 0 else -result.points,
        unaided=True,
        helped=[],
    )


class Keeper:
    """A deal that is ungraded when the page closes, or loses its turn, is graded under Progress."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[Summary, Deal]] = deque(maxlen=_MOST_WAITING)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def keep(
        self, widget: Widget, deal: Deal, *, level: str, unaided: bool, helped: Iterable[int]
    ) -> None:
        context = widget.context
        # `date` and not `today`, as what the table shows does not depend on it.
        summary = summary_of(deal, now=context.now, day=context.date, level=level)
        summary = summary._replace(unaided=unaided, helped=sorted(helped))
        widget.effects.archive |= deal_records(summary.id, deal) | summary.record
        note_change(context.store)
        self.grade(summary, deal)

    def grade(self, summary: Summary, deal: Deal) -> None:
        """Put a deal in line for `step`."""
        self._waiting.append((summary, deal))

    def step(self, widget: Widget) -> Summary | None:
        """Grade one decision, of the latest deal first. Returns a summary that this completes."""
        from ginrummy_widgets.ui.review.grading import grading  # not needed for a table to open

        if not self._waiting:
            return None
        summary, deal = self._waiting[-1]
        progress = grading(deal)
        progress.step()
        if not progress.done:
            return None
        self._waiting.pop()
        summary = summary._replace(grades=grades_of(progress.verdicts, summary.helped))
        widget.effects.archive |= summary.record
        return summary
