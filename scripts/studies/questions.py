"""The drawing and discarding choices that are put to the test, each as two plans."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ginrummy import Card, Cards, Move, View
from ginrummy.bots.yardsticks import turn_number
from ginrummy.knocks import discard_counts
from ginrummy.melds.shapes import above, below, melders, neighbours, openings, sort_out
from ginrummy.moves import DRAW, PASS, TAKE, Action
from ginrummy.view import Phase

EARLY, LATE = range(1, 4), range(6, 99)  # turns
HIGHEST_LOW_CARD = 4
REACH = 5  # points over the knock limit
SIMILAR = 2  # points between two cards
JACK = 10  # as a rank, counted from 0


class Plan(NamedTuple):
    """How to play a position. What it leaves open is played as `Eager` would."""

    move: Move | None = None
    keep: Cards = Cards()  # not thrown for a few turns
    unseen: bool = False  # the opponent does not notice which card this move takes


Plans = tuple[Plan, Plan] | None  # None where the question does not arise


class Question(NamedTuple):
    verb: str  # what the first plan does
    plans: Callable[[View], Plans]
    every: int  # asked of one deck in so many: a common or one-sided choice needs fewer


def loose_cards(view: View) -> Cards:
    return Cards.from_bits(sort_out(view.hand.bits)[1])


@lru_cache(maxsize=64)  # several questions ask it of each view in a deal
def upcard_use(view: View) -> str:
    """What the top discard would do for the hand, on an ordinary turn."""
    count = sort_out(view.hand.bits)[0]
    if view.phase is not Phase.DRAW or count <= view.limit:
        return ""
    top, loose = view.pile[-1], loose_cards(view)
    if melders(view.hand.bits) & top.bit:
        if melders(loose.bits) & top.bit:
            return "meld"
        return "lengthen" if openings(view.hand.bits ^ loose.bits) & top.bit else ""
    after = min(discard_counts(view.hand | top, top).values())
    if after <= view.limit:
        return "knock"
    if after <= view.limit + REACH < count:
        return "near"
    low = top.value <= HIGHEST_LOW_CARD
    if any(card.rank == top.rank for card in loose):
        return "low-pair" if low else "high-pair"
    return "low" if low else ""


def _take_for(use: str) -> Callable[[View], Plans]:
    def plans(view: View) -> Plans:
        return (_taking(view), Plan(DRAW)) if upcard_use(view) == use else None

    return plans


def _taking(view: View) -> Plan:
    """Whoever takes a card for a pair means to keep the pair."""
    if not upcard_use(view).endswith("pair"):
        return Plan(TAKE)
    top = view.pile[-1]
    return Plan(TAKE, Cards(card for card in view.hand | top if card.rank == top.rank))


def _first_low(view: View) -> Plans:
    """The deal's first upcard is low, and melds with nothing."""
    if view.phase is not Phase.OFFER:
        return None
    top = view.pile[-1]
    low = top.value <= HIGHEST_LOW_CARD and not melders(view.hand.bits) & top.bit
    return (Plan(TAKE), Plan(PASS)) if low else None


def _tell(view: View) -> Plans:
    if upcard_use(view) != "high-pair":
        return None
    return _taking(view), _taking(view)._replace(unseen=True)


def _throw_or_keep(
    pick: Callable[[View, Cards], Cards], turns: range = range(99)
) -> Callable[[View], Plans]:
    """`pick` chooses among the loose cards: throw the highest of those now, or keep them all."""

    def plans(view: View) -> Plans:
        if view.phase is not Phase.DISCARD or turn_number(view) not in turns:
            return None
        counts, loose = discard_counts(view.hand, view.taken), loose_cards(view)
        cards = pick(view, loose)
        if not cards or view.taken in list(cards) or len(loose - cards) < 2:
            return None
        if min(counts.values()) <= view.limit:
            return None
        highest = max(cards, key=lambda card: card.rank)
        return Plan(Move(Action.DISCARD, highest)), Plan(keep=cards)

    return plans


def _lone(loose: Cards) -> list[Card]:
    """The loose cards that go with no other."""
    return [card for card in loose if not neighbours(card.bit) & loose.bits]


def _lone_court(_view: View, loose: Cards) -> Cards:
    return Cards([card for card in _lone(loose) if card.rank >= JACK][:1])


def _court_pair(view: View, loose: Cards) -> Cards:
    """Two of a court rank, with both of the others still unseen."""
    for rank in range(JACK, 13):
        pair = Cards(card for card in loose if card.rank == rank)
        if len(pair) == 2 and not melders(pair.bits) & ~view.unseen.bits:
            return pair
    return Cards()


def is_beside(card: Card, cards: Cards) -> bool:
    """Whether it is the next card up or down in its suit from one of these."""
    return bool((above(cards.bits) | below(cards.bits)) & card.bit)


def _goes_with(card: Card, cards: Cards) -> bool:
    return is_beside(card, cards) or any(card.rank == other.rank for other in cards)


def _risky(view: View, loose: Cards) -> Cards:
    """The highest loose card, if it goes with one that the opponent took."""
    card = max(loose, key=lambda card: card.rank, default=None)
    return Cards([card] if card and _goes_with(card, view.opponent_holds) else [])


def _safer(view: View) -> Plans:
    """The two highest lone cards are alike, but only one goes with a card that they took."""
    if view.phase is not Phase.DISCARD or not (theirs := view.opponent_holds):
        return None
    counts = discard_counts(view.hand, view.taken)
    lone = sorted(
        (card for card in _lone(loose_cards(view)) if card in counts), key=counts.__getitem__
    )
    if len(lone) < 2 or min(counts.values()) <= view.limit:
        return None
    safe, risky = sorted(lone[:2], key=lambda card: _goes_with(card, theirs))
    differ = _goes_with(risky, theirs) and not _goes_with(safe, theirs)
    if not differ or abs(safe.value - risky.value) > SIMILAR:
        return None
    return Plan(Move(Action.DISCARD, safe)), Plan(Move(Action.DISCARD, risky))


QUESTIONS = {
    "meld": Question("take", _take_for("meld"), every=24),
    "lengthen": Question("take", _take_for("lengthen"), every=12),
    "knock": Question("take", _take_for("knock"), every=1),
    "near": Question("take", _take_for("near"), every=1),
    "low": Question("take", _take_for("low"), every=1),
    "first-low": Question("take", _first_low, every=3),
    "low-pair": Question("take", _take_for("low-pair"), every=1),
    "high-pair": Question("take", _take_for("high-pair"), every=12),
    "tell": Question("show", _tell, every=12),
    "lone-court": Question("throw", _throw_or_keep(_lone_court, EARLY), every=6),
    "early-court-pair": Question("throw", _throw_or_keep(_court_pair, EARLY), every=3),
    "late-court-pair": Question("throw", _throw_or_keep(_court_pair, LATE), every=1),
    "risky": Question("throw", _throw_or_keep(_risky), every=2),
    "safer": Question("throw", _safer, every=1),
}
