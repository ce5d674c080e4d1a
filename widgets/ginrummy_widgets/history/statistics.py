"""The reader's results, by level and by length of game."""

from dataclasses import dataclass, field
from typing import Any, Self

from ginrummy.errors import RecordError
from ginrummy.stored import entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store

KEY, FORMAT = "statistics", 1
REMEMBERED = 200  # games and seeds


@dataclass
class Results:
    played: int = 0
    won: int = 0
    best_seconds: int = 0  # of a win; 0 before the first
    best_score: int = 0


@dataclass
class Statistics:
    results: dict[str, Results] = field(default_factory=dict)  # by "level/mode"
    counted: list[str] = field(default_factory=list)  # so that two tabs count a game once
    seeds: list[str] = field(default_factory=list)  # played before, so a link to one is a replay

    @classmethod
    def load(cls, store: Store) -> Self:
        return store.load(KEY, FORMAT, cls.from_dict, SAVED.what) or cls()

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        results = {
            key: Results(*(entry(each, name, int) for name in vars(Results())))
            for key, each in entry(values, "results", dict).items()
        }
        counted, seeds = entry(values, "counted", list), entry(values, "seeds", list)
        if not all(isinstance(name, str) for name in (*counted, *seeds)):
            raise RecordError("The record is damaged: its list of games is wrong.")
        return cls(results, counted, seeds)

    def to_dict(self) -> dict[str, Any]:
        results = {key: vars(each) for key, each in self.results.items()}
        return {"results": results, "counted": self.counted, "seeds": self.seeds}

    def save(self, store: Store) -> None:
        store.save(KEY, FORMAT, self.to_dict())

    def of(self, level: str, mode: str) -> Results:
        return self.results.get(f"{level}/{mode}", Results())


def _merged(mine: Statistics, theirs: Statistics) -> dict[str, Any]:
    # Only totals are stored. Where the two share games, a sum would count those twice.
    apart = theirs.counted and not set(mine.counted) & set(theirs.counted)
    join = sum if apart else max
    results = dict(mine.results)
    for key, other in theirs.results.items():
        own = results.get(key, Results())
        results[key] = Results(
            join((own.played, other.played)),
            join((own.won, other.won)),
            min(filter(None, (own.best_seconds, other.best_seconds)), default=0),
            max(own.best_score, other.best_score),
        )
    counted, seeds = _latest(mine.counted, theirs.counted), _latest(mine.seeds, theirs.seeds)
    return Statistics(results, counted, seeds).to_dict()


def _latest(mine: list[str], theirs: list[str]) -> list[str]:
    """The latest of both, so that a later import from either is known to share games."""
    if set(theirs[-REMEMBERED // 2 :]) <= set(mine):
        return mine
    return list(dict.fromkeys([*mine[-REMEMBERED // 2 :], *theirs[-REMEMBERED // 2 :]]))


SAVED = Format("record of results", FORMAT, Statistics.from_dict, _merged)
