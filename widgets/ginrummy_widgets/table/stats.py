"""The reader's results, by level and by length of game."""

from dataclasses import dataclass, field
from typing import Any

from ginrummy.stored import entry
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.table.match import READER, Match

KEY, FORMAT = "statistics", 1
_REMEMBERED = 200  # games and seeds


@dataclass
class Results:
    played: int = 0
    won: int = 0
    best_seconds: int = 0  # of a win; 0 before the first
    best_score: int = 0


@dataclass
class Stats:
    results: dict[str, Results] = field(default_factory=dict)  # by "level/mode"
    counted: list[str] = field(default_factory=list)  # so that two tabs count a game once
    seeds: list[str] = field(default_factory=list)  # played before, so a link to one is a replay

    @classmethod
    def load(cls, store: Store) -> "Stats":
        def read(values: dict[str, Any]) -> "Stats":
            results = {
                key: Results(*(entry(each, name, int) for name in vars(Results())))
                for key, each in entry(values, "results", dict).items()
            }
            return cls(results, entry(values, "counted", list), entry(values, "seeds", list))

        return store.load(KEY, FORMAT, read, "record of results") or cls()

    def of(self, level: str, mode: str) -> Results:
        return self.results.get(f"{level}/{mode}", Results())

    def has_seen(self, match: Match) -> bool:
        return str(match.game.seed) in self.seeds

    def note(self, match: Match, store: Store) -> None:
        """Call after each move. A dead single hand is neither won nor lost, and is not counted."""
        if match.replay or not match.started:
            return
        game = match.game
        if match.link and not self.has_seen(match):
            self.seeds = [*self.seeds, str(game.seed)][-_REMEMBERED:]
            self._write(store)
        if game.winner is None or game.totals is None or match.tutored or match.id in self.counted:
            return
        self.counted = [*self.counted, match.id][-_REMEMBERED:]
        results = self.results.setdefault(f"{match.level}/{game.mode}", Results())
        results.played += 1
        if game.winner == READER:
            seconds = max(int(match.seconds), 1)
            results.won += 1
            results.best_seconds = min(results.best_seconds or seconds, seconds)
            results.best_score = max(results.best_score, game.totals[READER])
        self._write(store)

    def _write(self, store: Store) -> None:
        results = {key: vars(each) for key, each in self.results.items()}
        store.save(KEY, FORMAT, {"results": results, "counted": self.counted, "seeds": self.seeds})
