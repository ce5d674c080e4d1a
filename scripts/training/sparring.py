"""Sparring partners in the styles of the yardsticks, so that Hard meets more than itself."""

import numpy as np

from ginrummy.analysis.seen import Seen
from ginrummy.cards.card import ALL_BITS
from ginrummy.melds.shapes import cards_in, highest_value, melders, neighbours, sort_out

HARD, SIMPLE, PATIENT, EAGER = range(4)


def partner_takes(style: int, seen: Seen, top: int) -> bool:
    if not melders(seen.hand) >> top & 1:
        return False
    total, loose = sort_out(seen.hand | 1 << top)
    lower = total - highest_value(loose & ~(1 << top)) < sort_out(seen.hand)[0]
    return style == SIMPLE or (lower and not loose >> top & 1)


def partner_discards(style: int, seen: Seen, taken: int, turn: int) -> tuple[int, bool]:
    """The card to throw, and whether to knock with it."""
    options = [
        (sort_out(seen.hand ^ 1 << card)[0], np.random.random(), card)
        for card in cards_in(seen.hand & ~taken)
    ]
    least, _, choice = min(options)
    if least <= seen.limit and (style != PATIENT or turn <= 3 or least == 0):
        return choice, True
    if style == SIMPLE:
        return choice, False
    unseen = ALL_BITS & ~(seen.hand | seen.pile | seen.theirs)
    costs = [
        (
            count
            + 18 * 0.9 ** (turn - 1) * _hope(seen.hand ^ 1 << card, unseen)
            + 40 * _danger(seen, card, unseen),
            card,
        )
        for count, _, card in options
        if count <= least + 5
    ]
    return min(costs)[1], False


def _hope(hand: int, unseen: int) -> float:
    counts = []
    for card in cards_in(unseen):
        total, loose = sort_out(hand | 1 << card)
        counts.append(total - highest_value(loose))
    counts.sort()
    return sum(counts[:7]) / 7


def _danger(seen: Seen, card: int, unseen: int) -> float:
    hidden = (10 - seen.theirs.bit_count()) / unseen.bit_count()
    partners = cards_in(neighbours(1 << card) & (unseen | seen.theirs))
    safe = 1.0
    for first in partners:
        for second in partners:
            if first < second and melders(1 << first | 1 << second) >> card & 1:
                safe *= 1 - hidden ** (unseen & (1 << first | 1 << second)).bit_count()
    return 1 - safe
