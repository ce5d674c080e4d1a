"""Scoring a game: deal points, boxes and bonuses."""

from collections.abc import Collection
from typing import NamedTuple

from ginrummy.deal import check_seat
from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, t
from ginrummy.rules.rules import Rules, as_rules
from ginrummy.showdown import multiplied
from ginrummy.view import Scores

MOST_POINTS = 9999
MOST_EXTRA_BOXES = 20  # the most that a rule gives, on a doubled deal
HOLLYWOOD_GAMES = 3
_BAD_POINTS = msg("A deal's points are a whole number from 0 to {most}, not {value}.")
_BAD_BOXES = msg("A deal's extra boxes are a whole number from 0 to {most}, not {value}.")


class Tally(NamedTuple):
    """One seat's final score, line by line."""

    points: int
    boxes: int  # one for each deal won, and any extra ones
    box_points: int
    game_bonus: int = 0
    shutout_bonus: int = 0  # what a shutout's doubling adds
    doubling: int = 0  # what doubling the whole game adds

    @property
    def total(self) -> int:
        return self.points + self.box_points + self.game_bonus + self.shutout_bonus + self.doubling


class Entry(NamedTuple):
    """A deal that someone won."""

    seat: int
    points: int
    extra_boxes: int


class GameScore:
    """One game on a score sheet."""

    def __init__(self, rules: Rules, *, doubled: bool = False) -> None:
        self.rules = rules
        self.doubled = doubled  # both totals are, once it is won
        self.entries: dict[int, Entry] = {}  # by the deal's place on the sheet

    @property
    def scores(self) -> Scores:
        """Deal points so far, which alone count toward the target."""
        first, second = (sum(entry.points for entry in self.won_by(seat)) for seat in (0, 1))
        return first, second

    @property
    def winner(self) -> int | None:
        scores = self.scores
        return next((seat for seat in (0, 1) if scores[seat] >= self.rules.target), None)

    @property
    def tallies(self) -> tuple[Tally, Tally] | None:
        """How each total is made up; None until the game is won."""
        return None if self.winner is None else (self._tally(0), self._tally(1))

    @property
    def totals(self) -> Scores | None:
        """Both scores with boxes and bonuses; None until the game is won."""
        tallies = self.tallies
        return (tallies[0].total, tallies[1].total) if tallies else None

    def won_by(self, seat: int) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.seat == seat]

    def _tally(self, seat: int) -> Tally:
        rules, points = self.rules, self.scores[seat]
        boxes = sum(1 + entry.extra_boxes for entry in self.won_by(seat))
        tally = Tally(points, boxes, boxes * rules.box_bonus)
        if seat == self.winner:
            bonus = rules.game_bonus
            adds = {
                "double-bonus": bonus,
                "double-points": points,
                "double-total": tally.total + bonus,
            }
            shutout = 0 if self.scores[1 - seat] else adds.get(rules.shutout, 0)
            tally = tally._replace(game_bonus=bonus, shutout_bonus=shutout)
        return tally._replace(doubling=tally.total) if self.doubled else tally


class Scoresheet:
    """The deals of one game, or of Hollywood's three. `doubled` has places in `games`."""

    def __init__(self, rules: Rules | str, *, doubled: Collection[int] = ()) -> None:
        self.rules = as_rules(rules)
        count = HOLLYWOOD_GAMES if self.rules.hollywood else 1
        for place in doubled:
            if place not in range(count):
                raise GinRummyError(f"This sheet has no game at place {quoted(place)} to double.")
        self.games = tuple(GameScore(self.rules, doubled=n in doubled) for n in range(count))
        self.deals: tuple[tuple[int | None, int], ...] = ()  # each with its winner and points

    def record(
        self, seat: int | None, points: int, extra_boxes: int = 0, *, doubled: bool = False
    ) -> None:
        """Write down a deal: who won it, and for how much. A dead deal is `(None, 0)`."""
        if not self._open:
            raise GinRummyError(t("This game is over, so it takes no more deals."))
        for given, most, why in (
            (points, MOST_POINTS, _BAD_POINTS),
            (extra_boxes, MOST_EXTRA_BOXES, _BAD_BOXES),
        ):
            if type(given) is not int or not 0 <= given <= most:
                raise GinRummyError(t(why, most=most, value=quoted(given)))
        points, extra_boxes = multiplied(points, extra_boxes, 2 if doubled else 1)
        if seat is not None:
            # A win goes into each open game that its seat is in, and one more.
            for game in self._open:
                entered = game.won_by(check_seat(seat))
                game.entries[len(self.deals)] = Entry(seat, points, extra_boxes)
                if not entered:
                    break
        elif points or extra_boxes:
            raise GinRummyError(t("A dead deal scores nothing."))
        self.deals += ((seat, points),)

    @property
    def current(self) -> int:
        """The place in `games` of the earliest that is open, or at the end of the last."""
        return self.games.index((self._open or self.games[-1:])[0])

    @property
    def scores(self) -> Scores:
        """Deal points in the current game."""
        return self.games[self.current].scores

    @property
    def winner(self) -> int | None:
        """Who reached the target. In Hollywood, who has the higher total, or else two games."""
        totals = self.totals
        if totals is None:
            return None
        if len(self.games) > 1 and totals[0] != totals[1]:
            return totals.index(max(totals))
        return max((0, 1), key=[game.winner for game in self.games].count)

    @property
    def totals(self) -> Scores | None:
        """Both scores with boxes and bonuses, over all the games; None until the last is won."""
        if self._open:
            return None
        first, second = zip(*filter(None, (game.totals for game in self.games)), strict=True)
        return sum(first), sum(second)

    @property
    def _open(self) -> tuple[GameScore, ...]:
        return tuple(game for game in self.games if game.winner is None)
