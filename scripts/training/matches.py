"""Whole games at the training table, for matches too long to play on the engine."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.arena import load_rules, margin
from training.compiling import jit
from training.networks import FIRST_RELEASE, Networks, load
from training.players import FIRST_HARD, HARD, Player, play_out
from training.sparring import EAGER, EASY, MEDIUM, PATIENT, SIMPLE
from training.table import NOBODY, SHARED, WINNER, House, after_deal, deal_out, house_for, stakes_of

OPPONENTS = {
    "hard-1.0": FIRST_HARD,
    "simple": SIMPLE,
    "patient": PATIENT,
    "eager": EAGER,
    "easy": EASY,
    "medium": MEDIUM,
}
RULES = ("arcade", "challenge", "online", "classic", "modern", "straight")  # with a fixed limit
PAIRS_A_SEED = 100_000


class WinRate(NamedTuple):
    share: float
    margin: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ± {100 * self.margin:.1f}"


def win_rate(
    networks: Networks, opponent: str, rules: str, games: int, seed: int, style: int = HARD
) -> WinRate:
    table_rules = load_rules(rules)
    players = (Player(style, networks), Player(OPPONENTS[opponent], load(FIRST_RELEASE)))
    seeds = seed * PAIRS_A_SEED + np.arange(games // 2)
    shares = jit(play_pairs)(
        players, house_for(table_rules), table_rules.next_dealer == "winner", seeds
    )
    return WinRate(float(shares.mean()), margin(shares.tolist()))


def play_pairs(
    players: tuple[Player, Player], house: House, winner_deals: bool, seeds: NDArray[np.int64]
) -> NDArray[np.float64]:
    """For each seed, the first player's share of two games on the same decks, seats swapped."""
    shares = np.zeros(len(seeds))
    for place, seed in enumerate(seeds):
        shares[place] += (_play_game(players, house, winner_deals, seed) == 0) / 2
        shares[place] += (_play_game((players[1], players[0]), house, winner_deals, seed) == 1) / 2
    return shares


def _play_game(players: tuple[Player, Player], house: House, winner_deals: bool, seed: int) -> int:
    first, number = 0, 0
    while min(house.needs) > 0:
        number += 1
        np.random.seed(seed * 128 + number)
        table = deal_out(house, np.random.permutation(52), first)
        play_out(players, table, house, stakes_of(house))
        house, winner = after_deal(table, house), table[SHARED, WINNER]
        if winner != NOBODY:
            first = 1 - winner if winner_deals else 1 - first
    return int(house.needs[0] > 0)
