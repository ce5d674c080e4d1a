"""What Easy's and Medium's moves are said to cost, and what they lose when played out."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.analysis.stakes import unit
from training.evaluating import Option, ending, look
from training.learner import Floats
from training.networks import Networks
from training.players import HARD, HASTY, Player, best_ending, choose, pick_ups, play_out
from training.sparring import EASY, MEDIUM
from training.table import (
    DECLARE_BIG_GIN,
    DISCARD,
    FORCED_DRAW,
    KNOCKING,
    OVER,
    PHASE,
    SHARED,
    TAKE,
    TURN,
    House,
    Table,
    after_deal,
    align_draws,
    deal_out,
    play,
    points_of,
    scored,
    shuffle_stock,
    stakes_of,
)

# The kinds of decision. A poor knock is with the wrong card; a hasty one should have waited.
PICK_UP, DISCARDING, MISSED_KNOCK, POOR_KNOCK, HASTY_KNOCK = range(5)
# The columns of a row, which is one pair of play-outs.
GAME, KIND, GAP, POINTS_LOST = range(4)
SMALL_GAP, SHARE_OF_SMALL = 1.5, 0.25  # small gaps are many, so only some are played out
PAIRS = (3, 3, 8, 1, 8)  # for each move of a kind, with the stock shuffled anew


def judge_games(
    networks: Networks, rules: House, seeds: NDArray[np.int64]
) -> list[tuple[int, int, float, float]]:
    """Easy or Medium plays a game against each level in turn, and its moves are judged."""
    rows = [(0, 0, 0.0, 0.0)][:0]  # Numba needs their type
    for seed in seeds:
        np.random.seed(seed)
        opponent = (EASY, MEDIUM, HASTY)[seed % 3]
        players = (Player(MEDIUM if seed % 2 else EASY, networks), Player(opponent, networks))
        house = rules
        while min(house.needs) > 0:
            table = deal_out(house, np.random.permutation(52), np.random.randint(0, 2))
            stakes = stakes_of(house)
            while table[SHARED, PHASE] != OVER:
                move = choose(players[table[SHARED, TURN]], table, house, stakes)
                forced = table[SHARED, PHASE] == FORCED_DRAW or move == DECLARE_BIG_GIN
                if table[SHARED, TURN] == 0 and not forced:
                    _judge(networks, table, house, stakes, move, seed, rows)
                play(table, house, move)
            house = after_deal(table, house)
    return rows


def _judge(
    networks: Networks,
    table: Table,
    house: House,
    stakes: Floats,
    move: int,
    seed: int,
    rows: list[tuple[int, int, float, float]],
) -> None:
    best, played = _options(Player(HARD, networks), table, house, stakes, move)
    in_points = unit(points_of(house))
    gap = (best.equity - played.equity) * in_points
    if gap <= 0 or (gap < SMALL_GAP and np.random.random() > SHARE_OF_SMALL):
        return
    better = best.move
    if table[SHARED, PHASE] < DISCARD:
        kind, better = PICK_UP, TAKE + (move == TAKE)
    elif move < KNOCKING:
        kind = DISCARDING if better < KNOCKING else MISSED_KNOCK
    else:
        kind = HASTY_KNOCK if better < KNOCKING else POOR_KNOCK
    hard = Player(HASTY, networks)
    for _ in range(PAIRS[kind]):
        one = table.copy()
        shuffle_stock(one)
        other = one.copy()
        if kind == PICK_UP:
            align_draws(other, move == TAKE)
        for line, first in ((one, better), (other, move)):
            play(line, house, first)
            play_out((hard, hard), line, house, stakes)
        points = scored(one, house, 0) - scored(other, house, 0)
        rows.append((seed, kind, gap, np.float64(points)))


def _options(
    hard: Player, table: Table, house: House, stakes: Floats, move: int
) -> tuple[Option, Option]:
    """The best option, and the one for `move`."""
    position = look(hard.networks, table, house, stakes)
    if table[SHARED, PHASE] >= DISCARD:
        best = best_ending(hard, position, table, house)[0]
        return best, ending(hard.networks, position, position.seen.hand, move)
    take, leave = pick_ups(hard, position, table, house)
    return (take if take.equity > leave.equity else leave), (take if move == TAKE else leave)
