"""What every computer player has in common."""

from abc import ABC, abstractmethod
from random import Random

from ginrummy.analysis import check_turn
from ginrummy.cards.card import Card
from ginrummy.cards.deck import check_seed
from ginrummy.knocks import discard_counts, is_big_gin
from ginrummy.moves import BIG_GIN, DRAW, PASS, TAKE, Action, Move
from ginrummy.view import Phase, View


class Bot(ABC):
    """A style of play is two answers: whether to take the upcard, and how to end the turn."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = check_seed(seed)

    def choose(self, view: View) -> Move:
        check_turn(view)
        if view.phase in (Phase.DISCARD, Phase.LAST_KNOCK):
            return BIG_GIN if self.declares_big_gin(view) else self.end_turn(view)
        if view.phase is Phase.FIRST_DRAW or view.repeats:
            return DRAW
        return TAKE if self.takes(view, view.pile[-1]) else refusal(view)

    @abstractmethod
    def takes(self, view: View, top: Card) -> bool:
        """Whether to take the top discard."""

    @abstractmethod
    def end_turn(self, view: View) -> Move:
        """A discard or a knock."""

    def declares_big_gin(self, view: View) -> bool:
        """Whether big gin is on, and house rules have not made plain gin worth more."""
        rules = view.rules
        return rules.big_gin_bonus >= rules.gin_bonus and is_big_gin(view.hand, rules)

    def dice(self, view: View) -> Random:
        """Chance that falls the same way whenever this bot meets this position."""
        position = (view.hand.bits * 52 + (view.upcard or 0)) * 1000 + len(view.history)
        return Random(position << 64 | self.seed)


class Counting(Bot):
    """It knocks only on its lowest count, and otherwise weighs its discards."""

    def end_turn(self, view: View) -> Move:
        counts = discard_counts(view.hand, view.taken)
        lowest = min(counts, key=counts.__getitem__)
        if counts[lowest] <= view.limit and self.knocks(view, counts[lowest]):
            return Move(Action.KNOCK, lowest)
        return Move(Action.DISCARD, self.discard(view, counts, lowest))

    def knocks(self, view: View, count: int) -> bool:
        """Whether to make a legal knock on this count."""
        return True

    @abstractmethod
    def discard(self, view: View, counts: dict[Card, int], lowest: Card) -> Card:
        """`counts` is what each card would leave."""


def refusal(view: View) -> Move:
    """The move that leaves the top discard where it is."""
    return DRAW if view.phase in (Phase.DRAW, Phase.FIRST_DRAW) else PASS
