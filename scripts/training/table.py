"""A bare deal in arrays, quick enough for millions of them. It trusts its players."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.analysis.seen import EARLY_DISCARDS, Seen
from ginrummy.analysis.stakes import BIG_GIN, GIN, KNOCK, MARGINS, OUTCOMES, THEIRS, UNDERCUT
from ginrummy.melds.deadwood import EVERY_SUIT
from ginrummy.melds.shapes import above, below, cards_in, ranks_in, runs_among, sort_out
from training.learner import Floats

# What is tracked for each seat; all but the last two are sets of cards.
HAND, TAKEN, EARLY, LATE, LAST, PREVIOUS, PASSED, JUST_TOOK, TURNS = range(9)


class House(NamedTuple):
    """The rules of one deal, and the points that each seat still needs."""

    limit: int
    gin: int
    big_gin: int
    undercut: int
    multiplier: int
    offer: bool
    last_card: bool
    needs: tuple[int, int]


Seats = NDArray[np.int64]


def deal_out(deck: NDArray[np.int64], first: int) -> Seats:
    seats = np.zeros((2, 9), np.int64)
    for place in range(10):
        seats[first, HAND] |= 1 << deck[place]
        seats[1 - first, HAND] |= 1 << deck[10 + place]
    return seats


def seen_by(seats: Seats, seat: int, pile: int, stock: int, limit: int) -> Seen:
    mine, theirs = seats[seat], seats[1 - seat]
    return Seen(
        mine[HAND],
        pile,
        theirs[TAKEN] & theirs[HAND],
        mine[TAKEN],
        theirs[EARLY],
        theirs[LATE],
        theirs[LAST],
        theirs[PREVIOUS],
        theirs[PASSED],
        theirs[JUST_TOOK],
        stock,
        limit,
    )


def pick_up(seats: Seats, seat: int, card: int, top: int) -> None:
    seats[seat, HAND] |= 1 << card
    seats[seat, TAKEN if card == top else PASSED] |= 1 << top
    seats[seat, JUST_TOOK] = card == top
    seats[seat, TURNS] += 1


def throw(seats: Seats, seat: int, card: int) -> None:
    mine = seats[seat]
    mine[HAND] ^= 1 << card
    mine[EARLY if mine[EARLY].bit_count() < EARLY_DISCARDS else LATE] |= 1 << card
    mine[PREVIOUS] = mine[LAST]
    mine[LAST] = 1 << card


def showdown(knocker: int, defender: int) -> tuple[int, int]:
    """The kind of win (where it starts in MARGINS) and its margin before any bonus."""
    count, loose = sort_out(knocker)
    least = sort_out(defender)[0]
    if not count:
        return (BIG_GIN if knocker.bit_count() > 10 else GIN), least
    runs = runs_among(knocker ^ loose)
    fourths = ranks_in(knocker ^ loose ^ runs) * EVERY_SUIT & defender
    fitting = cards_in(_chained(runs, defender) | fourths)
    for choice in range(1, 1 << len(fitting)):
        group = 0
        for place, card in enumerate(fitting):
            group |= (choice >> place & 1) << card
        if _chained(runs, group) | fourths & group == group:
            least = min(least, sort_out(defender ^ group)[0])
    return (KNOCK, least - count) if least > count else (UNDERCUT, count - least)


def _chained(runs: int, cards: int) -> int:
    grown = runs
    while (above(grown) | below(grown)) & cards & ~grown:
        grown |= (above(grown) | below(grown)) & cards
    return grown ^ runs


def as_chances(kind: int, margin: int, won: bool) -> Floats:
    """A result as a mixture of the two outcomes on either side of its margin."""
    end = kind + 1
    while end < THEIRS and MARGINS[end] > MARGINS[end - 1]:
        end += 1
    lower = kind
    while lower + 2 < end and MARGINS[lower + 1] < margin:
        lower += 1
    share = min((margin - MARGINS[lower]) / (MARGINS[lower + 1] - MARGINS[lower]), 1.0)
    chances = np.zeros(OUTCOMES, np.float32)
    place = lower if won else THEIRS + lower
    chances[place], chances[place + 1] = 1 - share, share
    return chances
