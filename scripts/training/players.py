"""Choosing a move at the training table, as Hard or as one of the yardsticks.

To save time, this Hard weighs only a shortlist of discards, and estimates every knock.
"""

from typing import NamedTuple

import numpy as np

from ginrummy.analysis.stakes import BIG_GIN, GIN, MARGINS
from ginrummy.melds.shapes import VALUES, cards_in, melders, neighbours, openings, sort_out
from training.evaluating import Option, Position, ending, leaving, look
from training.learner import Floats
from training.networks import Networks
from training.sparring import fixed_ending, fixed_takes
from training.table import (
    BACK,
    DECLARE_BIG_GIN,
    DISCARD,
    FORCED_DRAW,
    FRONT,
    HAND,
    HELD,
    KNOCKING,
    LAST_CARD,
    LAST_KNOCK,
    LEAVE,
    OVER,
    PHASE,
    SHARED,
    STOCK,
    TAKE,
    TOP,
    TURN,
    TURNS,
    House,
    Numbers,
    Table,
    as_chances,
    certainly_dead,
    deal_out,
    outcome_for,
    play,
    points_of,
    seen_by,
    stakes_of,
)

HARD = 0
MOST_DISCARDS = 7


class Player(NamedTuple):
    style: int  # HARD, or one of the yardsticks in `sparring`
    networks: Networks


def choose(player: Player, table: Table, house: House, stakes: Floats) -> int:
    seat, phase, top = table[SHARED, TURN], table[SHARED, PHASE], table[SHARED, TOP]
    hand = table[seat, HAND]
    if phase == FORCED_DRAW:
        return LEAVE
    if phase >= DISCARD and big_gin_pays(house, hand):
        return DECLARE_BIG_GIN
    if player.style != HARD:
        seen = seen_by(table, house)
        if phase < DISCARD:
            return (
                TAKE
                if fixed_takes(player.style, seen, top, phase == LAST_CARD, table[seat, TURNS] + 1)
                else LEAVE
            )
        return fixed_ending(
            player.style, seen, table[SHARED, HELD], phase == LAST_KNOCK, table[seat, TURNS] + 1
        )
    position = look(player.networks, table, house, stakes)
    if phase >= DISCARD:
        return best_ending(player, position, table, house)[0].move
    take, leave = pick_ups(player, position, table, house)
    return TAKE if take.equity > leave.equity else LEAVE


def play_out(
    networks: Networks, house: House, deck: Numbers, first: int, moves: Numbers, seed: int
) -> float:
    """Seat 0's points after these moves, if Hard plays both seats on.

    The stock is shuffled before the last of the moves.
    """
    np.random.seed(seed)
    table, stakes, hard = deal_out(house, deck, first), stakes_of(house), Player(HARD, networks)
    for move in moves[:-1]:
        play(table, house, move)
    stock = table[STOCK, table[SHARED, FRONT] : table[SHARED, BACK] + 1]
    np.random.shuffle(stock)
    play(table, house, moves[-1])
    while table[SHARED, PHASE] != OVER:
        play(table, house, choose(hard, table, house, stakes))
    return float((outcome_for(table, 0) * np.array(points_of(house))).sum())


def big_gin_pays(house: House, hand: int) -> bool:
    return house.big_gin >= max(house.gin, 1) and not sort_out(hand)[0]


def pick_ups(
    player: Player, position: Position, table: Table, house: House
) -> tuple[Option, Option]:
    """The best ending after taking the upcard, and leaving it."""
    take = best_ending(player, position, table, house)[0]
    if table[SHARED, PHASE] == LAST_CARD:
        return take, Option(LEAVE, 0.0, take.inputs, certainly_dead())
    return take, leaving(player.networks, position, table, LEAVE)


def best_ending(
    player: Player, position: Position, table: Table, house: House
) -> tuple[Option, Option]:
    """The best way to end the turn, and the best discard that is not it, if there is one.

    Before the pick-up, it supposes that the upcard is taken.
    """
    phase, top = table[SHARED, PHASE], table[SHARED, TOP]
    held = table[SHARED, HELD] if phase >= DISCARD else 1 << top
    hand = position.seen.hand | held
    counts = discards(hand, held)
    if phase < LAST_CARD and not is_promising(hand ^ held, top, house.limit):
        counts = counts[:3]

    best = second = Option(LEAVE, -1e9, position.stakes, position.stakes)
    if phase != LAST_CARD and phase != LAST_KNOCK:
        for _, card in counts:
            option = ending(player.networks, position, hand, card)
            if option.equity > best.equity:
                best, second = option, best
            elif option.equity > second.equity:
                second = option
    wait = best
    for count, card in counts[:2]:
        if count <= house.limit:
            option = ending(player.networks, position, hand, KNOCKING + card)
            if count == 0 and big_gin_pays(house, hand):
                return _as_big_gin(option, position.stakes), wait
            if count == 0 and _declares_gin(house, best.equity - option.equity):
                return option, wait
            if option.equity > best.equity:
                best, second = option, wait
    return best, second


def _declares_gin(house: House, gain_by_waiting: float) -> bool:
    return gain_by_waiting <= 0 or max(house.big_gin, house.undercut) <= house.gin + 10


def _as_big_gin(gin: Option, stakes: Floats) -> Option:
    margin = 0.0
    for outcome in range(GIN, BIG_GIN):
        margin += gin.chances[outcome] * MARGINS[outcome]
    chances = as_chances(BIG_GIN, round(margin), True)
    return Option(DECLARE_BIG_GIN, np.float64(np.sum(chances * stakes)), gin.inputs, chances)


def discards(hand: int, taken: int) -> list[tuple[int, int]]:
    """Sensible discards from eleven cards as (count left, card), the lowest count first."""
    total, loose = sort_out(hand)
    found = [(total - VALUES[card], card) for card in cards_in(loose & ~taken)]
    melded = hand ^ loose
    if loose.bit_count() <= 5:
        # A long meld can spare a card, and a card that fits two melds can change sides.
        for card in cards_in(melded & ~taken):
            spare = openings(melded ^ 1 << card) >> card & 1
            if spare or melders(loose) & melded or not loose & ~taken:
                count = sort_out(hand ^ 1 << card)[0]
                if count <= total + 4 or not loose & ~taken:
                    found.append((count, card))
    found.sort()
    return found[:MOST_DISCARDS]


def is_promising(hand: int, top: int, limit: int) -> bool:
    """Whether the card `top` melds, pairs in a hand that is nearly done, or is low."""
    if melders(hand) >> top & 1:
        return True
    count, loose = sort_out(hand)
    if loose.bit_count() <= 4 and neighbours(loose) >> top & 1:
        return True
    return VALUES[top] <= 2 or (count < limit + 16 and VALUES[top] <= 7)
