"""Estimates set beside what happened, in bands of the estimate."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
FEWEST_GAMES = 30


class Band(NamedTuple):
    low: float
    high: float
    cases: int
    estimated: float  # the mean
    real: float
    margin: float  # of `real`, at 95%


def bands(games: Numbers, estimated: Numbers, real: Numbers, edges: Sequence[float]) -> list[Band]:
    """Cases from one game share their cards, so the game is the unit of the interval."""
    found = []
    for low, high in pairwise(edges):
        inside = (low <= estimated) & (estimated < high)
        names, game = np.unique(games[inside], return_inverse=True)
        if len(names) >= FEWEST_GAMES:
            mean = real[inside].mean()
            errors = np.bincount(game, real[inside] - mean)
            margin = 1.96 * np.sqrt(np.sum(errors**2)) / len(game)
            found.append(Band(low, high, len(game), estimated[inside].mean(), mean, margin))
    return found
