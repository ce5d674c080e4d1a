"""Each date's deal, and the days on which the reader has played it."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, Self

from ginrummy.cards.deck import shuffled
from ginrummy.errors import RecordError
from ginrummy.game import Game
from ginrummy.rules.rules import RULE_SETS
from ginrummy.stored import entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.table.match import Match

KEY, FORMAT = "daily", 1
DAY = timedelta(days=1)
# People compare results across releases, so these three never change.
RULES, LEVEL, _SEED = RULE_SETS["arcade"], "medium", 0x6461696C79


def daily_match(day: date) -> Match:
    game = Game(RULES, seed=0, mode="hand", deck=shuffled(_SEED, day.toordinal()))
    return Match(game, LEVEL, id=f"daily-{day}", day=str(day))


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise RecordError("The record is damaged: a date is wrong.") from None


@dataclass
class Days:
    scores: dict[date, int] = field(default_factory=dict)  # of each first attempt

    @classmethod
    def load(cls, store: Store) -> Self:
        return store.load(KEY, FORMAT, cls.from_dict, SAVED.what) or cls()

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        scores = entry(values, "scores", dict)
        return cls({read_day(day): entry(scores, day, int) for day in scores})

    def to_dict(self) -> dict[str, Any]:
        return {"scores": {str(day): score for day, score in sorted(self.scores.items())}}

    def record(self, day: date, score: int, store: Store) -> None:
        if day not in self.scores:
            self.scores[day] = score
            store.save(KEY, FORMAT, self.to_dict())

    def streak(self, today: date) -> int:
        """Days in a row. It comes from the dates alone, so a wrong clock does no lasting harm.

        Today may be still to play, and a traveller may already have played tomorrow.
        """
        near = (today, today - DAY, today + DAY)
        return next((len(run) for day in near for run in self._runs() if day.toordinal() in run), 0)

    @property
    def longest(self) -> int:
        return max(map(len, self._runs()), default=0)

    def _runs(self) -> list[range]:
        runs: list[range] = []
        for day in sorted(day.toordinal() for day in self.scores):
            start = runs.pop().start if runs and runs[-1].stop == day else day
            runs.append(range(start, day + 1))
        return runs


def _merge(mine: Days, theirs: Days) -> dict[str, Any]:
    return Days(theirs.scores | mine.scores).to_dict()


SAVED = Format("record of daily deals", FORMAT, Days.from_dict, _merge)
