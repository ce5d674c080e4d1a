"""Each date's deal, and the days on which the reader has played it."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, Self

from ginrummy.cards.deck import shuffled
from ginrummy.game import Game
from ginrummy.language import msg
from ginrummy.rules.rules import RULE_SETS
from ginrummy.stored import entry
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.formats import Format, read_day
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.table.match import Match

KEY, FORMAT = "daily", 2
DAY = timedelta(days=1)
# People compare results across releases, so these three never change.
RULES, LEVEL, _SEED = RULE_SETS["arcade"], "medium", 0x6461696C79


def daily_match(day: date) -> Match:
    game = Game(RULES, seed=0, mode="hand", deck=shuffled(_SEED, day.toordinal()))
    return Match(game, LEVEL, id=f"daily-{day}", day=str(day))


@dataclass
class Days:
    scores: dict[date, int] = field(default_factory=dict)  # of each first attempt
    times: dict[date, int] = field(default_factory=dict)  # when it ended; format 1 lacks them

    @classmethod
    def load(cls, store: Store) -> "Days":
        return SAVED.load(store, KEY) or cls()

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        times = _by_day(values, "times") if values["format"] > 1 else {}
        return cls(_by_day(values, "scores"), times)

    def to_dict(self) -> dict[str, Any]:
        return {
            name: {str(day): number for day, number in sorted(by_day.items())}
            for name, by_day in vars(self).items()
        }

    def record(self, day: date, score: int, context: Context) -> None:
        if day not in self.scores:
            self.scores[day], self.times[day] = score, int(context.now)
            SAVED.save(context.store, KEY, self.to_dict())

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


def _by_day(values: dict[str, Any], name: str) -> dict[date, int]:
    return {read_day(day): n for day, n in entry(values, name, dict[str, int]).items()}


def _merge(*records: Days) -> dict[str, Any]:
    """The first attempt stands. Where the times cannot tell, it is taken to be the lower score."""
    days = Days()
    attempts = [(r.times.get(day, 0), r.scores[day], day) for r in records for day in r.scores]
    for time, score, day in sorted(attempts, reverse=True):
        days.scores[day], days.times[day] = score, time
    return days.to_dict()


SAVED = Format(msg("record of daily deals"), FORMAT, Days.from_dict, _merge)
