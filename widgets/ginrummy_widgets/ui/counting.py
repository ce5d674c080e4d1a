"""For explaining a hand's count: the sum, and the runs that only look like runs."""

from ginrummy.cards.card import DECK, Card, Cards

_ROUND_THE_CORNER = ((11, 12, 0), (12, 0, 1))  # Q-K-A and K-A-2


def addition(loose: Cards) -> str:
    """As in "1 + 2 + 5 = 8", or only the number for one card or none."""
    values = [str(card.value) for card in loose.by_rank()]
    return f"{' + '.join(values)} = {loose.value}" if len(values) > 1 else str(loose.value)


def card_at(rank: int, suit: int) -> Card:
    return DECK[suit * 13 + rank]


def corners(suit: int) -> list[tuple[Card, ...]]:
    return [tuple(card_at(rank, suit) for rank in ranks) for ranks in _ROUND_THE_CORNER]
