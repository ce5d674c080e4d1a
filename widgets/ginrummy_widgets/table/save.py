"""A table's save: the game on it, and any game put by while a borrowed deal is played."""

from dataclasses import dataclass
from typing import Any

from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.table.attempts import Attempt
from ginrummy_widgets.table.match import Match

FORMAT = 2


@dataclass
class Save:
    match: Match
    parked: Match | None = None

    @classmethod
    def load(cls, store: Store, key: str) -> "Save | None":
        return SAVED.load(store, key)

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> "Save":
        parked = values.get("parked")
        return cls(_match(values.get("match")), None if parked is None else _match(parked))

    @property
    def own(self) -> Match:
        """The game on the table, or the one that waits behind it."""
        return self.parked or self.match

    def write(self, store: Store, key: str) -> None:
        parked = self.parked and self.parked.to_dict()
        store.save(key, FORMAT, {"match": self.match.to_dict(), "parked": parked})

    def would_lose(self, new: Match) -> Match | None:
        """The game in progress that starting `new` would end."""
        ended = [self.match] if self.match.borrowed else []
        if not new.borrowed:
            ended = [self.own, self.match]
        return next((match for match in ended if match.in_progress), None)

    def start(self, new: Match) -> None:
        old = self.match
        # A finished game waits too while its last deal is replayed, since it has a result to show.
        unseen_ending = (old.game.mode == "game" or old.contest) and old.game.over and not new.link
        if not new.borrowed:
            self.parked = None
        elif not old.borrowed and (old.in_progress or unseen_ending):
            self.parked = old
        self.match = new

    def unpark(self) -> None:
        if self.parked:
            self.match, self.parked = self.parked, None


def _match(values: object) -> Match:
    match = Match.from_dict(values)
    if match.rival:
        Attempt.parse(match.rival).played_on(match.game.deal)
    return match


SAVED = Format("saved game", FORMAT, Save.from_dict)
