"""The three learners, and the league of players that they practise against."""

import numpy as np

from ginrummy.analysis.stakes import OUTCOMES
from training import selfplay
from training.compiling import jit
from training.examples import Batch, empty_batch
from training.learner import Learner, chance_gradient, outcome_gradient
from training.networks import Networks, widened
from training.players import HARD, Player
from training.sparring import EAGER, PATIENT, SIMPLE

WIDTHS = ((160, 96), (256, 64), (96,))  # of the hidden layers of the reader, play and knock
MEMORIES = (300_000, 4_000_000, 1_000_000)  # in examples; 5 GB in all
PASSES = (1.0, 3.0, 3.0)
# Deals a round against each opponent. Against itself, both seats learn.
ITSELF, EARLIER_SELF = 80, 80
FIXED = ((SIMPLE, 18), (EAGER, 18), (PATIENT, 4))
DEALS_A_ROUND = ITSELF + EARLIER_SELF + sum(deals for _, deals in FIXED)


class Trainer:
    def __init__(self, start: Networks, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        gradients = (chance_gradient, outcome_gradient, outcome_gradient)
        self._learners = [
            Learner(widened(layers, widths, self._random), gradient, memory, self._random)
            for layers, widths, gradient, memory in zip(
                start, WIDTHS, gradients, MEMORIES, strict=True
            )
        ]
        self.networks = Networks(*(learner.average for learner in self._learners))
        self._earlier_selves = [start]

    def remember_self(self) -> None:
        """Enter the networks as they now stand in the league."""
        copies = (tuple(layer.copy() for layer in layers) for layers in self.networks)
        self._earlier_selves.append(Networks(*copies))

    def play_round(self) -> Batch:
        """Several threads may do this at once."""
        itself = Player(HARD, self.networks)
        earlier = self._earlier_selves[self._random.integers(len(self._earlier_selves))]
        batch = empty_batch(DEALS_A_ROUND)
        for opponent, deals in (
            (itself, ITSELF),
            (Player(HARD, earlier), EARLIER_SELF),
            *((Player(style, self.networks), deals) for style, deals in FIXED),
        ):
            # Seeds below 2**31 are left for measuring.
            seed = int(self._random.integers(2**31, 2**32))
            jit(selfplay.practise_deals)(
                (itself, opponent), 1 + (opponent is itself), deals, seed, batch
            )
        return batch

    def learn(self, batch: Batch, rate: float) -> None:
        for learner, (inputs, targets, size), passes in zip(
            self._learners, batch, PASSES, strict=True
        ):
            learner.learn(inputs[: size[0]], targets[: size[0]], rate, passes)


def recalibrated(networks: Networks, deals: int, seed: int) -> Networks:
    """With the play network's last biases set to foresee each outcome as often as it happens.

    A league of weaker players leaves it optimistic. A knock is priced from real showdowns, so it
    would then wait too often.
    """
    foreseen, happened = jit(selfplay.forecasts)(networks, deals, 2**31 + seed)
    odds = np.ones(OUTCOMES)
    for _ in range(30):
        chances = foreseen * odds
        chances /= chances.sum(axis=1, keepdims=True)
        odds *= (happened + 100) / (chances.sum(axis=0) + 100)  # rare outcomes move little
    last = networks.play[-1].copy()
    last[-1] += np.log(odds)
    return networks._replace(play=(*networks.play[:-1], last))
