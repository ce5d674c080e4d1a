"""The hands that typed cards could mean. A dash may part two cards, or stand for a whole run."""

from collections.abc import Collection, Iterator
from itertools import chain, product
from typing import NamedTuple

from ginrummy.cards.names import CARD_TEXTS, RANK_LABELS, SUIT_NAMES
from ginrummy.cards.phrases import Placed, read_phrases
from ginrummy.cards.words import Gap
from ginrummy.errors import AmbiguousCardError, CardError

_MOST_DOUBTS = 8  # more than any hand has room for
_NINE = 8


class _Stretch(NamedTuple):
    cards: list[int]
    doubt: str = ""  # if they may not be meant at all, what to ask


def the_reading(text: str, sizes: Collection[int]) -> list[int]:
    """The only hand that `text` can mean, or the only one of the right size."""
    stretches = list(_stretches(read_phrases(text)))
    doubts = [stretch.doubt for stretch in stretches if stretch.doubt]
    if not doubts:
        return [card for stretch in stretches for card in stretch.cards]
    if len(doubts) <= _MOST_DOUBTS:
        options = ([cards, []] if doubt else [cards] for cards, doubt in stretches)
        hands = (list(chain(*choice)) for choice in product(*options))
        fitting = [hand for hand in hands if len(hand) in sizes and len(set(hand)) == len(hand)]
        if len(fitting) == 1:
            return fitting[0]
    raise AmbiguousCardError(doubts[0])


def _stretches(placed: list[Placed]) -> Iterator[_Stretch]:
    for place, (gap, card, doubt) in enumerate(placed):
        before = placed[max(place - 1, 0)].card
        if gap is Gap.TO:
            if before // 13 != card // 13 or before >= card:
                raise CardError(
                    "“To” joins a low card to a higher one of its suit, as in “4 to 7 of clubs”. "
                    "The ace is low."
                )
            yield _Stretch(_between(before, card))
        elif _may_span(placed, place) and (between := _between(before, card)):
            yield _Stretch(between, _span_or_not(before, card))
        yield _Stretch([card], doubt)


def _may_span(placed: list[Placed], place: int) -> bool:
    """Not where the dash is one of a chain, as in "As-4s-9s", or follows a whole meld."""
    gap, card, _ = placed[place]
    if gap not in (Gap.HYPHEN, Gap.DASH) or not place or placed[place - 1].card // 13 != card // 13:
        return False
    if gap in (other.gap for other in (placed[place - 1], *placed[place + 1 : place + 2])):
        return False
    return gap is Gap.HYPHEN or place < 3 or not _is_meld(placed[place - 3 : place])


def _is_meld(three: list[Placed]) -> bool:
    low, middle, high = sorted(each.card for each in three)
    alike = low % 13 == middle % 13 == high % 13 or (high - low == 2 and low // 13 == high // 13)
    return alike and three[1].gap == three[2].gap <= Gap.SPACE


def _between(first: int, last: int) -> list[int]:
    if last % 13 == 0 and first % 13 >= _NINE:  # "Q-A" is written by those who think it a run
        last += 13
    return list(range(first, last, 1 if first < last else -1))[1:]


def _span_or_not(first: int, last: int) -> str:
    low, high = sorted((first, last))
    return (
        f"“{RANK_LABELS[first % 13]}-{RANK_LABELS[last % 13]}” may be two cards or a whole run. "
        f"Write “{CARD_TEXTS[low]} {CARD_TEXTS[high]}” or "
        f"“{RANK_LABELS[low % 13]} to {RANK_LABELS[high % 13]} of {SUIT_NAMES[low // 13]}”."
    )
