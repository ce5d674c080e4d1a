"""Under what rules training deals are played."""

import numpy as np

from training.examples import Batch
from training.players import Player
from training.selfplay import practise
from training.table import House


def practise_deals(
    players: tuple[Player, Player], learners: int, deals: int, seed: int, batch: Batch
) -> None:
    np.random.seed(seed)
    for number in range(deals):
        practise(players, learners, any_house(), number % 2, batch)


def any_house() -> House:
    """Mostly the common rules, but anything that a club might choose, at any score."""
    limit, gin, multiplier, target = 10, 25 if _chance(0.85) else 20, 1, 100
    undercut = 10 if _chance(0.6) else 25
    big_gin = 31 if _chance(0.15) else 0
    if _chance(0.2):
        limit = max(np.random.randint(-2, 11), 0) if _chance(0.88) else np.random.randint(11, 31)
        multiplier = 2 if _chance(0.15) else 1
    if _chance(0.17):
        gin, undercut = _any_bonus(), _any_bonus()
        big_gin = gin + _any_bonus() if _chance(0.3) else 0
        target = int(50 * 20 ** (np.random.random() ** 2))
    box, extra = np.random.randint(10, 26), np.random.randint(0, 4) * multiplier
    return House(
        limit=limit,
        gin=gin,
        big_gin=big_gin,
        undercut=undercut,
        multiplier=multiplier,
        offer=_chance(0.85),
        last_card=_chance(0.5),
        ties_undercut=_chance(0.9),
        eleventh_card=_chance(0.07),
        hollywood=_chance(0.07),
        game_bonus=100,
        boxes=(box, box * (1 + extra // 2), box * (1 + extra)),
        needs=(_any_need(target), _any_need(target)),
    )


def _any_bonus() -> int:
    return np.random.randint(0, 41 if _chance(0.85) else 200)


def _any_need(target: int) -> int:
    return target if _chance(0.3) else np.random.randint(1, target + 1)


def _chance(share: float) -> bool:
    return np.random.random() < share
