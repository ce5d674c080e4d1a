"""The hands that the other seat can hold, and what they would count against a knock.

Cards are 52-bit sets. Every hand that fits the view is possible, even gin, because nobody is
made to knock. Their play only makes some hands likelier than others.
"""

from collections.abc import Iterable
from functools import cached_property, reduce
from itertools import combinations
from math import comb, exp, log
from operator import mul, or_

from ginrummy.analysis.reading import Seen
from ginrummy.cards.card import ALL_BITS, HAND_SIZE
from ginrummy.melds.deadwood import EVERY_SUIT, least_deadwood, value
from ginrummy.melds.layoffs import Layoffs, layoff_groups, layoffs_on, lowest_count
from ginrummy.melds.shapes import VALUES, cards_in, melders, sort_out

MOST_LISTED = 1001  # all that there are with four cards in the stock

# How much each clue adds to the logarithm of a hand's likelihood. `scripts/calibrate.py hands`
# fits these, and `clues` says what they are. The one for gin is chosen, as it is too rare to fit.
CLUE_WEIGHTS = (0.81, -0.35, 0.92, -4.0, -0.74, -0.41, -0.51)
_BY_CHANCE = 1e-3  # the share of the likelihood that all hands have alike


class PossibleHands:
    """`holds` is the chance that they hold each card."""

    def __init__(self, seen: Seen, holds: list[float]) -> None:
        self._seen, self._holds = seen, holds
        self.known = seen.theirs
        self.unseen = ALL_BITS & ~(seen.hand | seen.pile | seen.theirs)
        self._hidden = HAND_SIZE - self.known.bit_count()
        self.number = comb(self.unseen.bit_count(), self._hidden)
        self.can_be_listed = self.number <= MOST_LISTED
        self._by_value = sorted(cards_in(self.unseen), key=lambda card: card % 13)

    @cached_property
    def listed(self) -> list[tuple[int, int, int]]:
        """Every hand, with its count and its loose cards."""
        plain = sort_out.__wrapped__  # so many hands would only empty its cache
        cards = [1 << card for card in self._by_value]
        hands = [sum(hidden, self.known) for hidden in combinations(cards, self._hidden)]
        return [(hand, *plain(hand)) for hand in hands]

    def clues(self) -> list[tuple[float, ...]]:
        """What makes each of the listed hands likely or not."""
        seen = self._seen
        holds = (self._holds[card] for card in self._by_value)
        odds = [log((held + 1e-9) / (1 - held + 1e-9)) for held in holds]
        by_card = map(sum, combinations(odds, self._hidden))
        refused = seen.passed | seen.early | seen.late
        return [
            (
                cards,  # how likely the reader network finds its cards, one by one
                count,
                loose.bit_count(),
                not count,  # they would have gone gin
                count <= seen.limit,  # they could have knocked
                (loose & self.known).bit_count(),  # they took these, and have not melded them
                (melders(loose) & refused).bit_count(),  # they let these go, and could meld them
            )
            for (hand, count, loose), cards in zip(self.listed, by_card, strict=True)
        ]

    @cached_property
    def chances(self) -> list[float]:
        """The chance of each of the listed hands. None of them is 0."""
        sizes = [exp(sum(map(mul, CLUE_WEIGHTS, clues))) for clues in self.clues()]
        share, least = (1 - _BY_CHANCE) / sum(sizes), _BY_CHANCE / self.number
        return [size * share + least for size in sizes]

    def layoffs(self, melds: Iterable[int]) -> Layoffs:
        """What they may be able to lay off on these melds."""
        return layoffs_on(melds, self.known | self.unseen)

    def counts(self, layoffs: Layoffs) -> list[int]:
        """What each of the listed hands counts after its layoffs."""
        fitting, counts = reduce(or_, layoffs, 0), []
        for hand, count, loose in self.listed:
            groups = layoff_groups(layoffs, hand & fitting)
            # Where no meld of their own wants these cards, there is nothing to search.
            wanted = groups[-1] & ~loose
            counts.append(_count_after(hand, groups) if wanted else count - value(groups[-1]))
        return counts

    def lowest(self, layoffs: Layoffs) -> int:
        """The least that any of the hands counts after its layoffs, found without a list."""
        return lowest_count(self.known, self.unseen, HAND_SIZE, layoffs)

    def highest(self, layoffs: Layoffs) -> int:
        """The most that any of the hands counts after its layoffs, found without a list."""
        fitting, cards, most = reduce(or_, layoffs, 0), self._by_value, 0
        # What the cards below each place can add at most, the dearest first. Three of a rank
        # would be a set, and add nothing.
        adds: list[list[int]] = [[]]
        counted = 0
        for card in cards:
            useless = 1 << card in layoffs or (counted & EVERY_SUIT << card % 13).bit_count() == 2
            counted |= (not useless) << card
            adds.append(adds[-1] if useless else [VALUES[card], *adds[-1][:HAND_SIZE]])

        def search(hand: int, room: int, below_place: int) -> None:
            nonlocal most
            count = _count_after(hand, layoff_groups(layoffs, hand & fitting))
            if not room:
                most = max(most, count)
                return
            for place in range(below_place, room - 1, -1):
                if count + sum(adds[place][:room]) <= most:
                    return
                search(hand | 1 << cards[place - 1], room - 1, place - 1)

        search(self.known, self._hidden, len(cards))
        return most


def _count_after(hand: int, groups: Iterable[int]) -> int:
    """The lowest count of `hand`, once it has laid off one of `groups`."""
    return min([least_deadwood(hand ^ group) for group in groups])
