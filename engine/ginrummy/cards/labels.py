"""What comes along with a pasted hand and is no card: a label, and the marks of a list."""

import re
from collections.abc import Callable

from ginrummy.cards.names import SUIT_NAMES
from ginrummy.words import slips

_BULLET = re.compile(r"(?m)^ ?[->•*·] ")
_NUMBER = re.compile(r"(?m)^ ?\d\d?[.)] ")
_LABEL = re.compile(r"[*_]*([^\W\d_][\w' ]{0,30}?)[*_]* ?(?:[:=]|- )")
# Any other label further on may well be another hand's, or the upcard's.
_PART = re.compile(r"(?i)\b(?:meld|set|run|deadwood|loose|unmatched)s?(?: \d)? ?[:=]")


def without_labels(text: str, is_cards: Callable[[str], bool]) -> str:
    """`is_cards` says whether a word is made of ranks and suits."""
    text = _BULLET.sub("", text)
    if text.startswith(("1. ", "1) ")):
        text = _NUMBER.sub("", text)
    if label := _LABEL.match(text):
        words = [word for word in label[1].lower().split() if not word.isdecimal()]
        if not any(is_cards(word) or _is_nearly_a_suit(word) for word in words):
            text = text[label.end() :]
    return _PART.sub(";", text)


def _is_nearly_a_suit(word: str) -> bool:
    return any(slips(word, name, 1) <= 1 for name in SUIT_NAMES)
