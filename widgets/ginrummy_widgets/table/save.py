"""A table's save: the game on it, and any game put by while a borrowed deal is played."""

from dataclasses import dataclass
from typing import Any

from ginrummy.language import msg, t
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.table.attempts import Attempt
from ginrummy_widgets.table.match import Match

FORMAT = 3
_KINDS = {  # and whether two people play it
    ("daily", False): msg("The daily deal of {day} against {level}"),
    ("game", False): msg("A game against {level}"),
    ("hand", False): msg("A hand against {level}"),
    ("game", True): msg("A game between {first} and {second}"),
    ("hand", True): msg("A hand between {first} and {second}"),
}


@dataclass
class Save:
    match: Match
    parked: Match | None = None

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> "Save":
        parked = values.get("parked")
        return cls(_match(values.get("match")), None if parked is None else _match(parked))

    @property
    def own(self) -> Match:
        """The game on the table, or the one that waits behind it."""
        return self.parked or self.match

    @property
    def in_play(self) -> list[Match]:
        return [match for match in (self.match, self.parked) if match and match.in_progress]

    def to_dict(self) -> dict[str, Any]:
        return {"match": self.match.to_dict(), "parked": self.parked and self.parked.to_dict()}

    def write(self, store: Store, key: str) -> None:
        SAVED.save(store, key, self.to_dict())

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


def _merged(mine: Save, theirs: Save) -> dict[str, Any] | None:
    """A table holds one game. The other is set aside only if that would lose some play."""
    if _holds_all_of(mine, theirs):
        return mine.to_dict()
    untouched = not (mine.match.started or mine.parked)
    return theirs.to_dict() if untouched or (mine.in_play and _holds_all_of(theirs, mine)) else None


def _holds_all_of(save: Save, other: Save) -> bool:
    held = [save.match, save.own]
    return all(any(_continues(match, each) for match in held) for each in other.in_play)


def _continues(match: Match, earlier: Match) -> bool:
    now, then = (
        [step for deal in each.game.deals for step in (deal.deck, *deal.moves)]
        for each in (match, earlier)
    )
    return match.id == earlier.id and now[: len(then)] == then


def _about(save: Save) -> str:
    match = save.own
    people = bool(match.people)
    kind = _KINDS["daily" if match.day and not people else match.game.mode, people]
    # Translators: It may read “A game against Easy, in deal 2: you 12, the computer 30”.
    stage = (
        msg("{game}, finished: {score}.")
        if match.game.over
        else msg("{game}, in deal {n}: {score}.")
    )
    game = t(kind, day=match.day, **match.sides)
    return t(stage, game=game, n=len(match.game.deals), score=match.score())


SAVED = Format(msg("saved game"), FORMAT, Save.from_dict, _merged, _about)
