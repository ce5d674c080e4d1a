"""Easy: a beginner, with a beginner's habits."""

from ginrummy.bots.bot import Bot
from ginrummy.cards.card import Card
from ginrummy.knocks import discard_counts
from ginrummy.melds.deadwood import EVERY_SUIT
from ginrummy.melds.shapes import above, below, melders, ranks_in, sort_out
from ginrummy.moves import Action, Move
from ginrummy.view import Phase, View

SPOTS_A_MELD = 0.8
TAKES_FOR_A_PAIR = 0.3
LOVE_OF_PAIRS = 3  # in points
WHIM = 6  # in points


class Easy(Bot):
    """It collects pairs, dead or alive, never watches the other player, and knocks at once."""

    def takes(self, view: View, top: Card) -> bool:
        if view.phase is Phase.LAST_CARD:
            return True
        luck = self.dice(view).random()
        count, loose = sort_out(view.hand.bits)
        if melders(view.hand.bits) & top.bit and sort_out(view.hand.bits | top.bit)[0] <= count:
            return luck < SPOTS_A_MELD
        return bool(matches(loose) & top.bit) and luck < TAKES_FOR_A_PAIR

    def end_turn(self, view: View) -> Move:
        counts = discard_counts(view.hand, view.taken)
        lowest = min(counts, key=counts.__getitem__)
        if counts[lowest] <= view.limit:
            return Move(Action.KNOCK, lowest)
        dice = self.dice(view)
        loose = sort_out(view.hand.bits)[1]

        def reluctance(card: Card) -> float:
            paired = bool(matches(loose & ~card.bit) & card.bit)
            return counts[card] + LOVE_OF_PAIRS * paired + WHIM * dice.random()

        spare = [card for card in counts if loose & card.bit] or [lowest]
        return Move(Action.DISCARD, min(spare, key=reluctance))


def matches(cards: int) -> int:
    return ranks_in(cards) * EVERY_SUIT | above(cards) | below(cards)
