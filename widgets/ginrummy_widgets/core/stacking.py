"""The cards that an author places in a fence, and the deck that deals them so."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.errors import CardError
from ginrummy.rules.rules import Rules


def apart(*groups: Iterable[Card]) -> Cards:
    """All the cards, refused if one is in two groups."""
    places = Counter(card for group in groups for card in set(group))
    if twice := Cards(card for card, count in places.items() if count > 1):
        raise CardError(f"{twice.label} cannot be in two places.")
    return Cards(places.keys())


def stacked(
    first: Sequence[Card],
    second: Sequence[Card],
    upcard: Sequence[Card],
    stock: Iterable[Card],
    rules: Rules,
) -> list[Card]:
    """`first` is the non-dealer's hand. `upcard` may be empty where the rules turn up none."""
    dealt = [*first[:HAND_SIZE], *second, *first[HAND_SIZE:]]
    if rules.eleventh_card:  # the card that stands for the upcard is the last
        return [*dealt, *stock, *upcard]
    return [*dealt, *upcard, *stock]
