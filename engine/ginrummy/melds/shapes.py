"""What a hand is close to, on 52-bit integers. Training compiles these with Numba."""

from functools import cache, lru_cache
from itertools import combinations

from ginrummy.melds.deadwood import ACES, EVERY_SUIT, KINGS, SUIT_BITS, in_runs, least_deadwood

VALUES = tuple(min(card % 13 + 1, 10) for card in range(52))


def cards_in(bits: int) -> list[int]:
    cards = []
    while bits:
        lowest = bits & -bits
        cards.append(lowest.bit_length() - 1)
        bits ^= lowest
    return cards


def above(cards: int) -> int:
    """The next card up from each, in its suit."""
    return (cards & ~KINGS) << 1


def below(cards: int) -> int:
    return (cards & ~ACES) >> 1


def ranks_in(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT_BITS


def paired_ranks(cards: int) -> int:
    s, h, d, c = cards & SUIT_BITS, cards >> 13 & SUIT_BITS, cards >> 26 & SUIT_BITS, cards >> 39
    return s & h | d & c | (s | h) & (d | c)


def set_ranks(cards: int) -> int:
    s, h, d, c = cards & SUIT_BITS, cards >> 13 & SUIT_BITS, cards >> 26 & SUIT_BITS, cards >> 39
    return s & h & (d | c) | d & c & (s | h)


def highest_value(cards: int) -> int:
    """What the dearest of these cards counts; 0 for none."""
    return min(ranks_in(cards).bit_length(), 10)


def melders(cards: int) -> int:
    """Every other card that makes a set or a run with two or more of these."""
    up, down = above(cards), below(cards)
    runs = up & down | above(up & cards) | below(down & cards)
    return (runs | paired_ranks(cards) * EVERY_SUIT) & ~cards


def neighbours(cards: int) -> int:
    """Every other card that could share a three-card meld with one of these."""
    up, down = above(cards), below(cards)
    return (up | down | above(up) | below(down) | ranks_in(cards) * EVERY_SUIT) & ~cards


def alike(cards: int) -> int:
    """Every card of the same rank as one of these, or beside one in its suit."""
    return ranks_in(cards) * EVERY_SUIT | above(cards) | below(cards)


def completing(card: int, partners: int) -> int:
    """Every card that makes a meld with this one, a bit, and with one of `partners`."""
    found = 0
    for partner in cards_in(partners & neighbours(card)):
        found |= melders(card | 1 << partner)
    return found


@cache
def melding_pairs(card: int) -> list[int]:
    """Each two cards that make a meld with this one, a bit."""
    pairs = (1 << one | 1 << other for one, other in combinations(cards_in(neighbours(card)), 2))
    return [pair for pair in pairs if melders(pair) & card]


def runs_among(melded: int) -> int:
    """Of cards that are all in melds, the ones in runs. A card that could be in a set is."""
    runs = in_runs(melded)
    rest = melded & ~(ranks_in(melded ^ runs) * EVERY_SUIT)
    return rest if in_runs(rest) == rest else runs


def openings(melded: int) -> int:
    """The cards that would lengthen a meld, given the cards that are in melds."""
    runs = runs_among(melded)
    return (above(runs) | below(runs) | ranks_in(melded ^ runs) * EVERY_SUIT) & ~melded


@lru_cache(maxsize=2048)
def sort_out(hand: int) -> tuple[int, int]:
    """The lowest count of `hand`, and the loose cards that make it up."""
    count = least_deadwood(hand)
    for rank in cards_in(set_ranks(hand)):
        # Make the set wherever the count allows it. One of four may have to stay for a run.
        same = hand & EVERY_SUIT << rank
        if least_deadwood(hand ^ same) == count:
            hand ^= same
        elif same.bit_count() == 4:
            for spared in cards_in(same):
                if least_deadwood(hand ^ same ^ 1 << spared) == count:
                    hand ^= same ^ 1 << spared
                    break
    return count, hand ^ in_runs(hand)
