"""Sentences that mention cards and numbers."""

import re
from collections.abc import Iterable

from ginrummy.cards import DECK

CARD_LABEL = re.compile("((?:10|[2-9AJQK])[♠♥♦♣])")
BY_LABEL = {card.label: card for card in DECK}


def spoken(text: str) -> str:
    """For screen readers, which stumble over suit signs: "7♣" becomes "seven of clubs"."""
    return CARD_LABEL.sub(lambda found: BY_LABEL[found[0]].name, text).replace("−", "minus")


def counted(number: int, noun: str, plural: str = "") -> str:
    """As in "1 point" and "6 points"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    *first, final = list(items) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final
