"""What is saved under each key, and how it is read, written and merged."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from importlib import import_module
from typing import Any, Generic, TypeVar

from ginrummy.errors import GinRummyError, NewerRecordError, RecordError
from ginrummy.language import msg, t
from ginrummy.stored import read_stored, write_stored
from ginrummy_widgets.core.store import Store

T = TypeVar("T")

# Names and not objects, so that no feature imports another. A key that ends in "/" is a prefix.
# The archive also holds "deal/ID" and "deal-rules/CHECKSUM" (history/deals.py), and "summary/ID"
# (history/summary.py). A save that cannot be read moves to "aside/KEY/…".
FORMATS = {
    "score-pad": "tools.pad.saved:SAVED",  # evenings of real games
    "real-deal": "tools.review.widget:SAVED",  # as text, with the one that it replaced
    "lessons": "core.lessons:SAVED",  # those finished
    "lesson/": "learn.lesson.progress:SAVED_ATTEMPT",  # + ADDRESS#ID: the step and its taps
    "quiz/": "learn.quiz.rounds:SAVED",  # + address and id: the round
    "misses/": "learn.quiz.rounds:MISSES",  # + topic: the kinds of question missed
    "level/": "learn.quiz.rounds:RATING",  # + topic: a rating from 0 to 11
    "rules": "core.context:SAVED_RULES",
    "own-rules": "core.context:SAVED_RULES",
    "earlier-rules": "core.context:SAVED_EARLIER_RULES",
    "table": "table.save:SAVED",  # the game in play
    "table/": "table.save:SAVED",  # + "daily", or PAGE#NAME
    "attempts": "table.attempts:SAVED",  # the first tries at shared or replayed deals
    "daily": "table.daily.days:SAVED",  # each date's first score
    "options": "ui.board.options:SAVED",
    "games/": "history.results:SAVED",  # + 0 to 31: a row for each finished game
    "seeds": "history.results:SAVED_SEEDS",  # those played from links
    "statistics": "history.old_totals:SAVED",  # totals from before there were rows
    "puzzle/": "study.practice.schedule:SAVED",
}


@dataclass(frozen=True)
class Format(Generic[T]):
    """`merge` joins this browser's value with another's, and gives the object to save.

    What it makes of a record depends neither on the order of imports nor on their number. Without
    one, or where it gives None, this browser's value stands and the other is set aside.
    """

    what: str  # a message for the reader, as in msg("score pad")
    newest: int
    read: Callable[[dict[str, Any]], T]
    merge: Callable[[T, T], Mapping[str, Any] | None] | None = None
    about: Callable[[T], str] | None = None  # a sentence that tells one value from another

    def parse(self, text: str) -> T:
        return self.read(read_stored(text, self.newest))

    def load(self, store: Store, key: str) -> T | None:
        """None when nothing is saved. Text that cannot be read is set aside, with a notice."""
        text = store.text(key)
        try:
            return None if text is None else self.parse(text)
        except GinRummyError as error:
            # Translators: {what} is a bare noun, such as "saved game" or "table options".
            notice = msg("Your {what} could not be read. That copy is set aside, not deleted.")
            if isinstance(error, NewerRecordError):
                notice = msg(
                    "Your {what} came from a newer version of this site. "
                    "That copy is set aside, not deleted."
                )
            store.notices.append(t(notice, what=t(self.what)))
            store.write(f"aside/{key}/{os.urandom(4).hex()}", text)
            store.remove(key)
            return None

    def save(self, store: Store, key: str, values: Mapping[str, Any]) -> None:
        store.write(key, write_stored(self.newest, values))


def format_of(key: str) -> Format[Any] | None:
    place = FORMATS.get(key) or FORMATS.get(key.partition("/")[0] + "/")
    if place is None:
        return None
    module, _, name = place.partition(":")
    found: Format[Any] = getattr(import_module(f"ginrummy_widgets.{module}"), name)
    return found


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise RecordError(t("The record is damaged: a date is wrong.")) from None
