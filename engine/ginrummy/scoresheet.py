"""Scoring a game: deal points, boxes and bonuses."""

from dataclasses import dataclass

from ginrummy.deal import check_seat
from ginrummy.errors import GinRummyError, quoted
from ginrummy.rules.rules import Rules

MOST_POINTS = 9999


@dataclass(frozen=True, slots=True)
class Tally:
    """One seat's final score, line by line."""

    points: int
    boxes: int = 0  # deals won
    box_points: int = 0
    game_bonus: int = 0
    shutout_bonus: int = 0  # what the doubling adds

    @property
    def total(self) -> int:
        return self.points + self.box_points + self.game_bonus + self.shutout_bonus


class Scoresheet:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._deals: list[tuple[int | None, int]] = []

    def record(self, seat: int | None, points: int) -> None:
        """Write down a deal: who won it, and for how much. A dead deal is `(None, 0)`."""
        if self.winner is not None:
            raise GinRummyError("This game is over, so it takes no more deals.")
        if type(points) is not int or not 0 <= points <= MOST_POINTS:
            raise GinRummyError(
                f"A deal's points are a whole number from 0 to {MOST_POINTS:,}, "
                f"not {quoted(points)}."
            )
        if seat is None and points:
            raise GinRummyError("A dead deal scores nothing.")
        self._deals.append((None if seat is None else check_seat(seat), points))

    @property
    def deals(self) -> tuple[tuple[int | None, int], ...]:
        return tuple(self._deals)

    @property
    def scores(self) -> tuple[int, int]:
        """Deal points so far, which alone count toward the target."""
        return sum(self._won_by(0)), sum(self._won_by(1))

    @property
    def winner(self) -> int | None:
        return next((seat for seat in (0, 1) if self.scores[seat] >= self.rules.target), None)

    @property
    def tallies(self) -> tuple[Tally, Tally] | None:
        """How each total is made up; None until the game is won."""
        return None if self.winner is None else (self._tally(0), self._tally(1))

    @property
    def totals(self) -> tuple[int, int] | None:
        """Both scores with boxes and bonuses; None until the game is won."""
        tallies = self.tallies
        return (tallies[0].total, tallies[1].total) if tallies else None

    def _won_by(self, seat: int) -> list[int]:
        return [points for winner, points in self._deals if winner == seat]

    def _tally(self, seat: int) -> Tally:
        rules, points, boxes = self.rules, self.scores[seat], len(self._won_by(seat))
        if seat != self.winner:
            return Tally(points, boxes, boxes * rules.box_bonus)
        doubled = {"none": 0, "double-bonus": rules.game_bonus, "double-points": points}
        shutout = 0 if self.scores[1 - seat] else doubled[rules.shutout]
        return Tally(points, boxes, boxes * rules.box_bonus, rules.game_bonus, shutout)
