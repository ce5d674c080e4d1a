"""What is true of a hand, and a learner's words for it."""

from collections.abc import Iterable

from ginrummy.cards.card import Card, Cards
from ginrummy.knocks import discard_counts
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.melds.shapes import melders, neighbours
from ginrummy.words import counted, listed, spelt

MOST_NAMED = 4


def named(cards: Iterable[Card], joiner: str = "and") -> str:
    """Such as "the 7♥, 7♦ and 9♣"."""
    return "the " + listed((card.label for card in Cards(cards).by_rank()), joiner)


def any_of(cards: Cards) -> str:
    """A few cards by name, or many by number."""
    if len(cards) <= MOST_NAMED:
        return named(cards, "or")
    return f"any of {counted(len(cards), 'unseen card', spelt)}"


def how_often(chance: float) -> str:
    """An estimate, no more exact than it deserves."""
    if chance < 0.05:
        return "hardly ever"
    if chance > 0.95:
        return "almost always"
    return f"about {percent(chance)} of the time"


def percent(chance: float) -> str:
    """To the nearest 5, and never as a certainty."""
    if chance < 0.05:
        return "under 5%"
    return "over 95%" if chance > 0.95 else f"{5 * round(20 * chance)}%"


def best_count(hand: Cards, taken: Card | None = None) -> int:
    """The lowest count that a discard from these eleven can leave."""
    return min(discard_counts(hand, taken).values())


def meld_holding(card: Card, hand: Cards) -> Cards | None:
    """The meld that `card` sits in when `hand` is arranged for its lowest count."""
    return next((meld for meld in arrange(hand).melds if card in meld), None)


def outs(hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that would go into a meld without raising the count of `hand`."""
    count = deadwood(hand)
    return Cards(out for out in _fitting(hand, among) if deadwood(hand | out) <= count)


def outs_for(card: Card, hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that would meld the loose `card` and lower the count of `hand`."""
    count = deadwood(hand)
    useful = (out for out in _fitting(hand, among) if deadwood(hand | out) < count)
    return Cards(out for out in useful if card in (meld_holding(out, hand | out) or ()))


def gin_cards(hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that would give these ten gin."""
    return Cards(out for out in _fitting(hand, among) if best_count(hand | out, out) == 0)


def draws_down_to(count: int, hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that, drawn to these ten, would let them count `count` or less."""
    return Cards(out for out in among if best_count(hand | out) <= count)


def ways_to_meld(card: Card, among: Cards) -> list[Cards]:
    """Each two cards of `among` that make a set or a run with `card`."""
    near = Cards.from_bits(neighbours(card.bit)) & among
    return [
        Cards([one, other])
        for one in near
        for other in _fitting(Cards([card, one]), near)
        if other > one
    ]


def _fitting(hand: Cards, among: Cards) -> Cards:
    return Cards.from_bits(melders(hand.bits)) & among
