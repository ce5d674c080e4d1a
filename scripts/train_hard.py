"""Make Hard's weights by self-play. Needs the `train` extra: pip install -e ".[train]"."""

import os

# One thread is quickest for matrices this small, and adds in the same order every run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import time
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from ginrummy.analysis.network import WEIGHT_BITS
from ginrummy.analysis.reading import READER_INPUTS, READER_OUTPUTS
from ginrummy.analysis.stakes import OUTCOMES
from ginrummy.analysis.weights import SHIPPED, Weights
from training import league
from training.compiling import jit
from training.learner import Learner, chance_slope, outcome_slope
from training.selfplay import Lessons
from training.sparring import EAGER, PATIENT, SIMPLE
from training.thinking import INPUTS, Brain, Examples

WEIGHTS_FILE = Path(SHIPPED)
DEALS_A_ROUND = 1000
FIRST_RATE, LAST_RATE = 1.4e-3, 1e-5


def main(
    rounds: Annotated[int, typer.Option(min=1, help=f"Of {DEALS_A_ROUND} deals each.")] = 1600,
    seed: Annotated[int, typer.Option(min=0)] = 2,
    out: Annotated[Path, typer.Option(help="The module to write.")] = WEIGHTS_FILE,
    check_games: Annotated[int, typer.Option(min=0, help="For each closing check.")] = 1000,
) -> None:
    """Train Hard's three networks from nothing, and write them as a Python module."""
    random = np.random.default_rng(seed)
    learners = (
        Learner((READER_INPUTS, 56, READER_OUTPUTS), chance_slope, random),
        Learner((INPUTS, 96, 32, OUTCOMES), outcome_slope, random),
        Learner((INPUTS, 32, OUTCOMES), outcome_slope, random),
    )
    brain = Brain(*(learner.weights for learner in learners))
    lessons = Lessons(
        empty(READER_INPUTS, READER_OUTPUTS),
        empty(INPUTS, 2 * OUTCOMES),
        empty(INPUTS, 2 * OUTCOMES),
    )
    practise, spar = jit(league.practise), jit(league.spar)
    for done, rate in enumerate(np.linspace(FIRST_RATE**0.5, LAST_RATE**0.5, rounds) ** 2, 1):
        practise(brain, lessons, DEALS_A_ROUND, int(random.integers(2**32)))
        for learner, (inputs, targets, size) in zip(learners, lessons, strict=True):
            learner.learn(inputs[: size[0]], targets[: size[0]], float(rate))
            size[0] = 0
        if done % 50 == 0 or done in (1, rounds):
            print(f"round {done} of {rounds}, {time.process_time():.0f} s", flush=True)
            out.write_bytes(as_weights(brain).to_bytes())
    for undercut in (25, 10) if check_games else ():
        shares = [
            spar(brain, lessons, style, undercut, check_games) for style in (SIMPLE, PATIENT, EAGER)
        ]
        print(
            f"undercut {undercut}: simple, patient, eager",
            *(f"{won:.1%}" for won in shares),
            flush=True,
        )


def empty(inputs: int, targets: int) -> Examples:
    rows = 60 * DEALS_A_ROUND
    return Examples(
        np.zeros((rows, inputs), np.float32),
        np.zeros((rows, targets), np.float32),
        np.zeros(1, np.int64),
    )


def as_weights(brain: Brain) -> Weights:
    return Weights(
        *(
            tuple(
                (layer.shape[1], np.round(layer * 2**WEIGHT_BITS).astype("<i2").tobytes())
                for layer in layers
            )
            for layers in brain
        )
    )


if __name__ == "__main__":
    typer.run(main)
