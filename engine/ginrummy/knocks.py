"""What eleven cards allow: which may be thrown, and which may be knocked with."""

from ginrummy.cards.card import Card, Cards
from ginrummy.melds.deadwood import deadwood, least_deadwood
from ginrummy.rules.rules import Rules


def discard_counts(hand: Cards, taken: Card | None = None) -> dict[Card, int]:
    """The count left by each card that may be thrown. The one just `taken` may not."""
    bits = hand.bits
    return {card: least_deadwood(bits ^ 1 << card) for card in hand if card != taken}


def knock_counts(hand: Cards, limit: int, taken: Card | None = None) -> dict[Card, int]:
    """The count left by each card that may be knocked with."""
    return {card: count for card, count in discard_counts(hand, taken).items() if count <= limit}


def is_big_gin(hand: Cards, rules: Rules) -> bool:
    """Whether these eleven cards may be declared with no discard."""
    return rules.big_gin_bonus > 0 and deadwood(hand) == 0
