"""Make Hard's weights by self-play. Needs the `train` extra: pip install -e ".[train]"."""

import os

# One thread is quickest for matrices this small, and adds in the same order every run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from ginrummy.analysis.network import SHIPPED
from training.networks import load, save

FIRST_RATE, LAST_RATE = 5e-4, 1e-5
ROUNDS_A_CHECKPOINT = 200
RECALIBRATION_DEALS = 8000


def main(
    out: Annotated[Path, typer.Argument(help="A new file, for the weights at each checkpoint.")],
    rounds: Annotated[int, typer.Option(min=1, help="Of 200 deals each.")] = 2000,
    seed: Annotated[int, typer.Option(min=0)] = 2,
    start: Annotated[Path, typer.Option(exists=True, help="The weights to start from.")] = Path(
        SHIPPED
    ),
    workers: Annotated[int, typer.Option(min=1, help="More than 1 is not repeatable.")] = 1,
) -> None:
    """Train Hard's three networks further. To resume, start from the last checkpoint.

    It plays under random rules and scores, four deals in five against itself or
    its earlier selves, and learns by TD(λ). A last step fits the play network
    to its games against itself, because it would otherwise overrate waiting.
    Any change to what the networks are given needs new weights.

    To ship the result, copy it over engine/ginrummy/analysis/weights.bin, and
    refit CLUE_WEIGHTS with `calibrate.py hands easy medium patient --size 60`.
    Then run the tests, `measure_levels.py write`, `run_studies.py hard
    departures`, and the commands in docs/manual/opponents.md.
    """
    if out.exists() or not out.parent.is_dir():
        raise typer.BadParameter(f"{out} must be a new file, in a folder that exists.")
    from training.trainer import Trainer, recalibrated  # Numba takes a while to load

    trainer = Trainer(load(start), seed)
    with ThreadPoolExecutor(workers) as pool:
        playing = deque(pool.submit(trainer.play_round) for _ in range(workers - 1))
        for done, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, rounds), 1):
            playing.append(pool.submit(trainer.play_round))
            trainer.learn(playing.popleft().result(), float(rate))
            if done % ROUNDS_A_CHECKPOINT == 0 or done == rounds:
                trainer.remember_self()
                save(trainer.networks, out)
                print(f"round {done} of {rounds}, {time.process_time():.0f} s", flush=True)
    save(recalibrated(trainer.networks, min(rounds * 10, RECALIBRATION_DEALS), seed), out)


if __name__ == "__main__":
    typer.run(main)
