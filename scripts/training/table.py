"""A bare deal in one array, quick enough for millions of them. It trusts its players."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy import Card, Deal, Move, Rules
from ginrummy.analysis.options import box_points
from ginrummy.analysis.reading import EARLY_DISCARDS, Seen
from ginrummy.analysis.stakes import (
    BIG_GIN,
    DEAD,
    GIN,
    KNOCK,
    MARGINS,
    OUTCOMES,
    THEIRS,
    UNDERCUT,
    hollywood_worth,
    outcome_points,
    outcome_worth,
    unit,
    usual_win,
)
from ginrummy.cards.card import HAND_SIZE
from ginrummy.melds.deadwood import EVERY_SUIT
from ginrummy.melds.shapes import above, below, cards_in, ranks_in, runs_among, sort_out
from ginrummy.moves import Action
from ginrummy.view import DEAD_STOCK
from training.learner import Floats

Numbers = NDArray[np.int64]
Table = Numbers
# Its rows are the two seats, what they share, and the stock.
SHARED, STOCK = 2, 3
# A seat's row; all but the last two are sets of cards.
HAND, TAKEN, EARLY, LATE, LAST, PREVIOUS, PASSED, JUST_TOOK, TURNS = range(9)
# The shared row. Seat 0 draws from the FRONT of the stock and seat 1 from its BACK. That is as
# fair as one pile, and two lines of play keep the same draws though one of them takes a discard.
TURN, PHASE, PILE, TOP, HELD, FRONT, BACK, FIRST, TAKES_RUNNING, WINNER, KIND, MARGIN = range(12)
OFFER, FORCED_DRAW, DRAW, LAST_CARD, DISCARD, LAST_KNOCK, OVER = range(7)

# A move is a card to discard, KNOCKING plus a card to knock with, or one of the last three.
KNOCKING, DECLARE_BIG_GIN, TAKE, LEAVE = 52, 104, 105, 106
NOBODY = -1
MOST_TAKES_RUNNING = 12  # after so many, the position is as good as repeating


class House(NamedTuple):
    """The rules of one deal, and the points that each seat still needs."""

    limit: int
    gin: int
    big_gin: int
    undercut: int
    multiplier: int
    offer: bool
    last_card: bool
    ties_undercut: bool
    eleventh_card: bool
    hollywood: bool
    game_bonus: int
    boxes: tuple[int, int, int]
    needs: tuple[int, int]


def house_for(rules: Rules, upcard: Card | None = None, scores: tuple[int, int] = (0, 0)) -> House:
    multiplier = rules.multiplier(upcard)
    return House(
        limit=rules.limit(upcard),
        gin=rules.gin_bonus,
        big_gin=rules.big_gin_bonus,
        undercut=rules.undercut_bonus,
        multiplier=multiplier,
        offer=rules.upcard_offer,
        last_card=rules.last_card_knock,
        ties_undercut=rules.undercut_on_tie,
        eleventh_card=rules.eleventh_card,
        hollywood=rules.hollywood,
        game_bonus=rules.game_bonus,
        boxes=box_points(rules, multiplier),
        needs=(rules.target - scores[0], rules.target - scores[1]),
    )


def as_number(move: Move) -> int:
    if move.card:
        return int(move.card) + KNOCKING * (move.action is Action.KNOCK)
    return {Action.TAKE: TAKE, Action.BIG_GIN: DECLARE_BIG_GIN}.get(move.action, LEAVE)


def deck_for(deal: Deal) -> list[int]:
    """The deal's deck, with the cards that seat 1 has drawn moved to its end of the stock."""
    drawers = [seat for seat, action, _ in deal.view(0).history if action is Action.DRAW]
    drawn = zip(drawers, deal.deck[2 * HAND_SIZE + 1 :], strict=False)
    back = [card for seat, card in drawn if seat]
    return [int(card) for card in (*(one for one in deal.deck if one not in back), *back[::-1])]


def points_of(house: House) -> list[float]:
    return outcome_points(house.gin, house.big_gin, house.undercut, house.multiplier)


def stakes_of(house: House) -> Floats:
    """A row for each seat: what each outcome is worth, where a usual one is about ±1."""
    points, usual = points_of(house), usual_win(house.gin, house.undercut)
    rows = np.zeros((2, OUTCOMES), np.float32)
    for seat in range(2):
        worth = outcome_worth(points, house.needs[seat], house.needs[1 - seat], usual)
        if house.hollywood:
            worth = hollywood_worth(worth, points, house.game_bonus, house.boxes)
        size = unit(worth)
        for outcome in range(OUTCOMES):
            rows[seat, outcome] = worth[outcome] / size
    return rows


def deal_out(house: House, deck: Numbers, first: int) -> Table:
    table = np.zeros((4, 31), np.int64)
    for place in range(10):
        table[first, HAND] |= 1 << deck[place]
        table[1 - first, HAND] |= 1 << deck[10 + place]
    for place in range(31):
        table[STOCK, place] = deck[21 + place]
    shared = table[SHARED]
    shared[TURN], shared[FIRST], shared[BACK], shared[TOP] = first, first, 30, deck[20]
    shared[WINNER], shared[KIND] = NOBODY, DEAD
    if house.eleventh_card:
        table[first, HAND] |= 1 << deck[20]
        shared[PHASE] = DISCARD
    else:
        shared[PILE] = 1 << deck[20]
        shared[PHASE] = OFFER if house.offer else DRAW
    return table


def stock_size(table: Table) -> int:
    return int(table[SHARED, BACK] - table[SHARED, FRONT] + 1)


def seen_by(table: Table, house: House) -> Seen:
    """By the seat whose turn it is."""
    seat = table[SHARED, TURN]
    other = 1 - seat
    return Seen(
        table[seat, HAND],
        table[SHARED, PILE],
        table[other, TAKEN] & table[other, HAND],
        table[seat, TAKEN],
        table[other, EARLY],
        table[other, LATE],
        table[other, LAST],
        table[other, PREVIOUS],
        table[other, PASSED],
        table[other, JUST_TOOK],
        stock_size(table),
        house.limit,
        house.ties_undercut,
        house.last_card,
    )


def play(table: Table, house: House, move: int) -> None:
    seat, phase = table[SHARED, TURN], table[SHARED, PHASE]
    if move == TAKE or (move == LEAVE and phase != OFFER and phase != LAST_CARD):
        _pick_up(table, seat, move == TAKE)
    elif move == LEAVE:
        table[seat, PASSED] |= 1 << table[SHARED, TOP]
        table[SHARED, TURN] = 1 - seat
        if phase == LAST_CARD:
            table[SHARED, PHASE] = OVER
        elif seat != table[SHARED, FIRST]:
            table[SHARED, PHASE] = FORCED_DRAW
    elif move < KNOCKING:
        _discard(table, house, seat, move)
    else:
        kept = table[seat, HAND] & ~(0 if move == DECLARE_BIG_GIN else 1 << move - KNOCKING)
        kind, margin = showdown(kept, table[1 - seat, HAND], house.ties_undercut)
        table[SHARED, WINNER] = 1 - seat if kind == UNDERCUT else seat
        table[SHARED, KIND], table[SHARED, MARGIN], table[SHARED, PHASE] = kind, margin, OVER


def _pick_up(table: Table, seat: int, takes: bool) -> None:
    shared, top = table[SHARED], 1 << table[SHARED, TOP]
    if takes:
        table[seat, HAND] |= top
        shared[PILE] ^= top
    else:
        end = BACK if seat else FRONT
        table[seat, HAND] |= 1 << table[STOCK, shared[end]]
        shared[end] += 1 - 2 * seat
    table[seat, TAKEN if takes else PASSED] |= top
    table[seat, JUST_TOOK] = takes
    shared[HELD] = top if takes else 0
    shared[TAKES_RUNNING] = shared[TAKES_RUNNING] + 1 if takes else 0
    shared[PHASE] = LAST_KNOCK if shared[PHASE] == LAST_CARD else DISCARD


def _discard(table: Table, house: House, seat: int, card: int) -> None:
    mine, shared = table[seat], table[SHARED]
    mine[HAND] ^= 1 << card
    mine[EARLY if mine[EARLY].bit_count() < EARLY_DISCARDS else LATE] |= 1 << card
    mine[PREVIOUS], mine[LAST] = mine[LAST], 1 << card
    mine[TURNS] += 1
    shared[PILE] |= 1 << card
    shared[TOP], shared[TURN] = card, 1 - seat
    if stock_size(table) > DEAD_STOCK:
        shared[PHASE] = DRAW if shared[TAKES_RUNNING] < MOST_TAKES_RUNNING else FORCED_DRAW
    elif house.last_card and lowest(table[1 - seat, HAND] | 1 << card, 1 << card)[0] <= house.limit:
        shared[PHASE] = LAST_CARD
    else:
        shared[PHASE] = OVER


def lowest(hand: int, held: int) -> tuple[int, int]:
    """The lowest count that a discard can leave, and that card. The `held` card cannot go."""
    best = (1000, 0)
    for card in cards_in(hand & ~held):
        count = sort_out(hand ^ 1 << card)[0]
        if count < best[0]:
            best = (count, card)
    return best


def align_draws(table: Table, takes: bool) -> None:
    """Before the other pick-up is tried on a copy, give it the draws of the original line.

    The card that only one of the two lines draws now lies anywhere in the other's stock.
    """
    stock = table[STOCK, table[SHARED, FRONT] : table[SHARED, BACK] + 1]
    mine = stock[:: -1 if table[SHARED, TURN] else 1]
    anywhere = np.random.randint(0, len(mine))
    for step in range(anywhere):
        place = step if takes else anywhere - 1 - step
        mine[place], mine[place + 1] = mine[place + 1], mine[place]


def showdown(knocker: int, defender: int, ties_undercut: bool) -> tuple[int, int]:
    """The kind of win (where it starts in MARGINS) and its margin before any bonus."""
    count, loose = sort_out(knocker)
    least = sort_out(defender)[0]
    if not count:
        return (BIG_GIN if knocker.bit_count() > 10 else GIN), least
    runs = runs_among(knocker ^ loose)
    fourths = ranks_in(knocker ^ loose ^ runs) * EVERY_SUIT & defender
    group = fitting = _chained(runs, defender) | fourths
    while group:
        if _chained(runs, group) | fourths & group == group:
            least = min(least, sort_out(defender ^ group)[0])
        group = group - 1 & fitting
    wins = least > count or (least == count and not ties_undercut)
    return (KNOCK, least - count) if wins else (UNDERCUT, count - least)


def _chained(runs: int, cards: int) -> int:
    grown = runs
    while (above(grown) | below(grown)) & cards & ~grown:
        grown |= (above(grown) | below(grown)) & cards
    return grown ^ runs


def outcome_for(table: Table, seat: int) -> Floats:
    """How a finished deal ended, as chances."""
    if table[SHARED, WINNER] == NOBODY:
        return certainly_dead()
    return as_chances(table[SHARED, KIND], table[SHARED, MARGIN], table[SHARED, WINNER] == seat)


def certainly_dead() -> Floats:
    chances = np.zeros(OUTCOMES, np.float32)
    chances[DEAD] = 1
    return chances


def as_chances(kind: int, margin: int, won: bool) -> Floats:
    """A result as a mixture of the two outcomes on either side of its margin."""
    end = kind + 1
    while end < THEIRS and MARGINS[end] > MARGINS[end - 1]:
        end += 1
    lower = kind
    while lower + 2 < end and MARGINS[lower + 1] < margin:
        lower += 1
    share = min(max((margin - MARGINS[lower]) / (MARGINS[lower + 1] - MARGINS[lower]), 0.0), 1.0)
    chances = np.zeros(OUTCOMES, np.float32)
    place = lower if won else THEIRS + lower
    chances[place], chances[place + 1] = 1 - share, share
    return chances
