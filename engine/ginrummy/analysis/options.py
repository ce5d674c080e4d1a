"""What the evaluator says of a position: every legal move, priced and ranked."""

from dataclasses import dataclass

from ginrummy.analysis.reading import Reading
from ginrummy.analysis.stakes import DEAD, GIN, THEIRS, UNDERCUT
from ginrummy.cards.card import Card
from ginrummy.moves import Move
from ginrummy.view import View


@dataclass(frozen=True, slots=True)
class Option:
    """One move, and how the deal is likely to end after it with good play by both."""

    move: Move
    points: float  # expected in this deal: this seat's less the other's
    win: float  # the chance of winning the game
    equity: float  # what it does for the game, on the scale of points; this ranks the moves
    chances: tuple[float, ...]  # of each outcome in `stakes`
    cost: float = 0.0  # how far its equity is behind the best
    then: Move | None = None  # after taking the upcard: the best way to end the turn

    @property
    def wins_deal(self) -> float:
        return sum(self.chances[:THEIRS])

    @property
    def loses_deal(self) -> float:
        return sum(self.chances[THEIRS:DEAD])

    @property
    def dead(self) -> float:
        return self.chances[DEAD]

    @property
    def gins(self) -> float:
        """The chance that this seat goes gin or big gin."""
        return sum(self.chances[GIN:THEIRS])

    @property
    def undercuts(self) -> float:
        """The chance that this seat wins by an undercut."""
        return sum(self.chances[UNDERCUT:GIN])

    @property
    def is_undercut(self) -> float:
        """The chance that this seat knocks, now or later, and is undercut."""
        return sum(self.chances[THEIRS + UNDERCUT : THEIRS + GIN])


@dataclass(frozen=True, slots=True)
class Analysis:
    view: View
    options: list[Option]  # every legal move, the best first
    opponent: dict[Card, float]  # for all 52 cards, the chance that the other seat holds it
    reading: Reading  # more about the other hand
    scale: float  # how large the stakes are; 1 under the default rules

    @property
    def best(self) -> Option:
        return self.options[0]

    def option(self, move: Move | str) -> Option:
        """The option for a legal move. A knock is found by its card, whatever melds it shows."""
        move = Move.parse(move) if isinstance(move, str) else move
        for option in self.options:
            if (option.move.action, option.move.card) == (move.action, move.card):
                return option
        self.view.check(move)
        raise AssertionError(f"{move} is legal, and was not ranked")
