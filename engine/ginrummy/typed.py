"""The one reader of cards written as text."""

import re

from ginrummy.cards import DECK, Card
from ginrummy.errors import CardError, quoted

MOST_CHARACTERS = 10_000
_BY_TEXT = {str(card).lower(): card for card in DECK}


def read_cards(text: str) -> list[Card]:
    """The cards in `text`, in the order written."""
    if len(text) > MOST_CHARACTERS:
        raise CardError(f"That is over {MOST_CHARACTERS:,} characters, too long to be cards.")
    cards: list[Card] = []
    for word in re.findall(r"\S\S?", text.replace("10", "T")):
        card = _BY_TEXT.get(word.lower())
        if card is None:
            raise CardError(f"{quoted(word)} is not a card.")
        if card in cards:
            raise CardError(f"The {card.label} is there twice.")
        cards.append(card)
    return cards
