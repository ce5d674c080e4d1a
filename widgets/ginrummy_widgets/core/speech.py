"""Finding the cards in a sentence, and saying them aloud."""

import re

from ginrummy.cards.card import DECK

CARD_LABEL = re.compile("((?:10|[2-9AJQK])[♠♥♦♣])")
BY_LABEL = {card.label: card for card in DECK}


def spoken(text: str) -> str:
    """For screen readers, which stumble over suit signs: "7♣" becomes "seven of clubs"."""
    return CARD_LABEL.sub(lambda found: BY_LABEL[found[0]].name, text).replace("−", "minus")
