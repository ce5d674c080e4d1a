"""Who plays whom in training, and under what rules."""

import numpy as np

from ginrummy.analysis.stakes import BIG_GIN, GIN, UNDERCUT
from training.selfplay import NOBODY, Lessons, play_deal
from training.sparring import EAGER, HARD, PATIENT, SIMPLE
from training.table import House
from training.thinking import Brain

PARTNERS = (HARD,) * 6 + (SIMPLE,) * 5 + (EAGER,) * 7 + (PATIENT,) * 2


def practise(brain: Brain, lessons: Lessons, deals: int, seed: int) -> None:
    np.random.seed(seed)
    for number in range(deals):
        partner = PARTNERS[np.random.randint(0, len(PARTNERS))]
        play_deal(brain, _any_house(), (HARD, partner), number % 2, lessons, True)


def spar(brain: Brain, lessons: Lessons, partner: int, undercut: int, games: int) -> float:
    """The share of games to 100 that Hard wins: a quick check on progress, never published."""
    np.random.seed(0)
    won = 0
    for number in range(games):
        needs, first = [100, 100], number % 2
        while min(needs) > 0:
            house = House(10, 25, 0, undercut, 1, True, False, (needs[0], needs[1]))
            winner, kind, margin = play_deal(brain, house, (HARD, partner), first, lessons, False)
            if winner != NOBODY:
                needs[winner] -= (
                    margin + 25 * (kind in (GIN, BIG_GIN)) + undercut * (kind == UNDERCUT)
                )
                first = 1 - first
        won += needs[0] <= 0
    return won / games


def _any_house() -> House:
    """Mostly the common rules, but anything that a club might choose, at any score."""
    limit, gin, multiplier, target = 10, 25, 1, 100
    undercut = 10 if _chance(0.5) else 25
    big_gin = 31 if _chance(0.15) else 0
    if _chance(0.3):
        limit = max(np.random.randint(-3, 11), 0) if _chance(0.85) else np.random.randint(11, 31)
        multiplier = 2 if _chance(0.15) else 1
    if _chance(0.3):
        gin, undercut = _any_bonus(), _any_bonus()
        big_gin = gin + _any_bonus() if _chance(0.3) else 0
        target = int(50 * 20 ** (np.random.random() ** 2))
    needs = (_any_need(target), _any_need(target))
    return House(limit, gin, big_gin, undercut, multiplier, _chance(0.85), _chance(0.4), needs)


def _any_bonus() -> int:
    return np.random.randint(0, 41 if _chance(0.85) else 200)


def _any_need(target: int) -> int:
    return target if _chance(0.3) else np.random.randint(1, target + 1)


def _chance(share: float) -> bool:
    return np.random.random() < share
