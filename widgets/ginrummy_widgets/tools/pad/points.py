"""A deal's points, as someone types them."""

import re

from ginrummy.cards.typed import MOST_CHARACTERS
from ginrummy.errors import GinRummyError, quoted

_SUM = re.compile(r"\+? ?(\d{1,9}(?: ?[-+] ?\d{1,9}){0,3})(?: ?(?:points?|pts?))?", re.IGNORECASE)


def read_points(text: str) -> int:
    """A number, or a sum such as "14 + 25", or "30 - 12" where partners net two results."""
    if len(text) > MOST_CHARACTERS:
        raise GinRummyError(f"That is over {MOST_CHARACTERS:,} characters, too long to be points.")
    if not text.strip():
        raise GinRummyError("Type the deal's points, then tap who won it.")
    found = _SUM.fullmatch(re.sub("[−–]", "-", " ".join(text.split())))
    if not found:
        raise GinRummyError(f"Points are a whole number, such as 14, not {quoted(text)}.")
    points = sum(map(int, re.findall(r"-?\d+", found[1].replace(" ", ""))))
    if points < 0:
        raise GinRummyError(f"{quoted(text)} is less than nothing. Put the winner's points first.")
    return points
