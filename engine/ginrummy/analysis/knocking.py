"""What a knock is worth, which depends only on what the other hand counts after its layoffs.

Where their hands can be listed, it is settled against each. Elsewhere a network estimates their
count, and is held between the least and the most that any of their hands counts.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from ginrummy.analysis.hands import PossibleHands
from ginrummy.analysis.options import KnockOdds, Option, Prices, best_first, uncertain
from ginrummy.analysis.reading import Reading
from ginrummy.analysis.stakes import BIG_GIN, GIN, KNOCK, MARGINS, OUTCOMES, THEIRS, UNDERCUT
from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.knocks import can_end_with, is_big_gin, knock_counts
from ginrummy.melds.arrangements import Arrangement
from ginrummy.melds.deadwood import least_deadwood
from ginrummy.melds.layoffs import Layoffs
from ginrummy.melds.shapes import cards_in, sort_out
from ginrummy.moves import DRAW, Action, Move
from ginrummy.showdown import Kind, kind_of
from ginrummy.view import View

# Where each result of this seat's knock is among the outcomes in `stakes`.
_OUTCOMES = {
    Kind.KNOCK: range(KNOCK, UNDERCUT),
    Kind.UNDERCUT: range(THEIRS + UNDERCUT, THEIRS + GIN),
    Kind.GIN: range(GIN, BIG_GIN),
    Kind.BIG_GIN: range(BIG_GIN, THEIRS),
}
# A card that fits the knocker's melds saves nothing if it is in one of the defender's own.
_SHARE_LAID_OFF = 0.6
_AT_A_BOUND = 1e-4  # the least chance that an estimate gives to their lowest and highest count

# From the ten cards kept, the loose ones and the possible outcomes, to the chance of each.
Forecast = Callable[[int, int, Sequence[int]], dict[int, float]]
Counts = dict[int, float]  # the chance of each count of theirs, after layoffs


class _Knock(NamedTuple):
    move: Move
    kept: int
    shown: Arrangement
    layoffs: Layoffs
    likely_layoffs: float  # what those are expected to take off their count

    def promise(self) -> tuple[bool, float, int]:
        """The lower, the better. It orders the knocks that come out level."""
        return self.shown.count > 0, self.shown.count + self.likely_layoffs, len(self.layoffs)


class Knocks:
    """Prices the knocks, gins and big gins of one decision."""

    def __init__(
        self, view: View, hands: PossibleHands, reading: Reading, prices: Prices, network: Forecast
    ) -> None:
        self._view, self._hands, self._reading = view, hands, reading
        self._prices, self._network = prices, network
        self._counts: dict[Layoffs, Counts] = {}
        self._listed: dict[Layoffs, list[int]] = {}
        self._before_layoffs: dict[float, float] = {}

    def options(self, hand: Cards, taken: Card | None) -> list[Option]:
        """Every way to end the deal with these eleven cards, the best first."""
        view = self._view
        big = [None] if is_big_gin(hand, view.rules) else []
        return self._options(hand, [*big, *knock_counts(hand, view.limit, taken)])

    def after_any_draw(self) -> list[Option]:
        """What a draw is worth at least, if the ten cards held can knock as they are."""
        view = self._view
        if least_deadwood(view.hand.bits) > view.limit:
            return []
        drawn = next(iter(view.unseen))  # whichever it is, it can go face down
        (knock,) = self._options(view.hand | drawn, [drawn])
        return [replace(knock, move=DRAW, knock=None)]

    def they_may_knock_with(self, card: Card) -> bool:
        """Whether any of their hands could end the deal by taking this card."""
        view = self._view
        return not self._hands.can_be_listed or any(
            can_end_with(card, Cards.from_bits(hand), view.limit, view.rules)
            for hand, _, _ in self._hands.listed
            if least_deadwood(hand | card.bit) <= view.limit + 10  # the most that a card sheds
        )

    def _options(self, hand: Cards, face_down: Sequence[Card | None]) -> list[Option]:
        """For each card, the knock with the melds that are best to show."""
        knocks = [knock for card in face_down for knock in self._ways(hand, card)]
        knocks.sort(key=_Knock.promise)
        best: dict[Card | None, Option] = {}
        for option in best_first([self._option(knock) for knock in knocks]):
            best.setdefault(option.move.card, option)
        return list(best.values())

    def _ways(self, hand: Cards, card: Card | None) -> Iterator[_Knock]:
        view, holds = self._view, self._reading.holds
        action, kept = (Action.KNOCK, hand - card) if card else (Action.BIG_GIN, hand)
        for place, way in enumerate(replace(view, hand=hand).meld_choices(card)):
            melds = way.melds if view.rules.allows_layoffs(way.count) else ()
            layoffs = self._hands.layoffs(meld.bits for meld in melds)
            points = sum([holds[one] * one.value for one in way.openings if one.bit in layoffs])
            move = Move(action, card, way.melds if place else None)
            yield _Knock(move, kept.bits, way, layoffs, _SHARE_LAID_OFF * points)

    def _their_counts(self, knock: _Knock) -> Counts:
        hands, layoffs = self._hands, knock.layoffs
        if layoffs in self._counts:
            return self._counts[layoffs]
        counts = self._counts[layoffs] = defaultdict(float)
        if hands.can_be_listed:
            listed = self._listed[layoffs] = hands.counts(layoffs)
            for count, chance in zip(listed, hands.chances, strict=True):
                counts[count] += chance
            return counts
        # All knocks share the estimate for the most promising one, so that no error in it can put
        # a knock above another that counts no more and allows no other layoffs.
        self._before_layoffs = self._before_layoffs or self._estimate(knock)
        lowest, highest = hands.lowest(layoffs), hands.highest(layoffs)
        for before, chance in self._before_layoffs.items():
            after = min(max(before - knock.likely_layoffs, lowest), highest)
            counts[floor(after)] += chance * (1 - after % 1)
            counts[ceil(after)] += chance * (after % 1)
        counts[lowest] += _AT_A_BOUND
        counts[highest] += _AT_A_BOUND
        return counts

    def _estimate(self, knock: _Knock) -> dict[float, float]:
        """The network's chances for their count, with this knock's likely layoffs put back."""
        kept, own = knock.kept, knock.shown.count
        if kept.bit_count() > HAND_SIZE:  # the network knows only hands of ten
            kept ^= 1 << min(cards_in(kept), key=lambda card: sort_out(kept ^ 1 << card)[0])
        kinds = (Kind.KNOCK, Kind.UNDERCUT) if own else (Kind.GIN,)
        possible = [outcome for kind in kinds for outcome in _OUTCOMES[kind]]
        chances = self._network(kept, knock.shown.loose.bits, possible)
        laid_off = knock.likely_layoffs if own else 0.0  # it learnt gin without layoffs
        least_undercut = 0 if self._view.rules.undercut_on_tie else 1
        counts = defaultdict[float, float](float)
        for kind in kinds:
            steps = {MARGINS[one % THEIRS]: chances[one] for one in _OUTCOMES[kind]}
            for margin, chance in _every_margin(steps).items():
                ahead = -max(margin, least_undercut) if kind is Kind.UNDERCUT else margin
                counts[own + ahead + laid_off] += chance * (1 - 2 * _AT_A_BOUND)
        return counts

    def _option(self, knock: _Knock) -> Option:
        own, prices, counts = knock.shown.count, self._prices, self._their_counts(knock)
        big, rules = knock.move.card is None, self._view.rules
        kinds = {count: Kind.BIG_GIN if big else kind_of(own, count, rules) for count in counts}
        settled = {count: prices.of_knock(kinds[count], abs(count - own)) for count in counts}
        lost = {count for count in counts if kinds[count] is Kind.UNDERCUT}
        won = counts.keys() - lost
        points = {count: price.points for count, price in settled.items()}
        worst, best = min(points.values()), max(points.values())

        def chance(some: Collection[int]) -> float:
            return 1.0 if len(some) == len(counts) else sum([counts[one] for one in some], 0.0)

        def mean_size(some: Collection[int]) -> float:
            return sum([counts[one] * abs(points[one]) for one in some]) / (chance(some) or 1)

        mean = win = equity = 0.0
        outcomes = [0.0] * OUTCOMES
        for count, price in settled.items():
            mean += counts[count] * price.points
            win += counts[count] * price.win
            equity += counts[count] * price.equity
            outcomes[_nearest_outcome(kinds[count], abs(count - own))] += counts[count]
        win = 1.0 if worst >= prices.need else 0.0 if -best >= prices.they_need else uncertain(win)
        listed = self._listed.get(knock.layoffs)
        odds = KnockOdds(
            count=own,
            undercut=chance(lost),
            wins_by=mean_size(won),
            loses_by=mean_size(lost),
            worst=worst,
            best=best,
            ends_game=chance([count for count in counts if points[count] >= prices.need]),
            hands=self._hands.number,
            undercutting_hands=sum(map(listed.count, lost)) if listed else None,
        )
        mean = float(min(max(mean, worst), best))  # rounding could put it a hair outside
        return Option(knock.move, mean, win, equity, tuple(outcomes), knock=odds)


@cache
def _nearest_outcome(kind: Kind, margin: int) -> int:
    return min(_OUTCOMES[kind], key=lambda outcome: abs(MARGINS[outcome % THEIRS] - margin))


def _every_margin(steps: dict[int, float]) -> dict[int, float]:
    """A chance for each whole margin, from the network's few steps, and with the same mean.

    The network counts a margin between two steps as a mixture of both. This undoes that.
    """
    gaps = list(pairwise(steps))
    widths = dict.fromkeys(steps, 1.0)  # how many margins each step stands for
    for low, high in gaps:
        widths[low] += (high - low - 1) / 2
        widths[high] += (high - low - 1) / 2
    chances = dict(steps)
    for low, high in gaps:
        each = min(steps[low] / widths[low], steps[high] / widths[high])
        chances |= dict.fromkeys(range(low + 1, high), each)
        chances[low] -= each * (high - low - 1) / 2
        chances[high] -= each * (high - low - 1) / 2
    return chances
