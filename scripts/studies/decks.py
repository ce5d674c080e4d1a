"""Playing deck after deck, and picking up where an interrupted run stopped."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

Row = TypeVar("Row", bound=Sequence[Any])


def play_decks(
    play: Callable[[int, int], list[Row]],
    row: Callable[..., Row],
    seed: int,
    decks: int,
    folder: Path,
) -> list[list[Row]]:
    """The rows of each deck. A file in `folder` holds those already played, a line a deck."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{play.__name__}-{seed}.jsonl").open(
        "a+", encoding="utf-8", newline=""
    ) as file:
        file.seek(0)
        lines = [line for line in file if line.endswith("\n")]
        played = [[row(*values) for values in json.loads(line)] for line in lines[:decks]]
        if len(played) < decks:
            file.truncate(sum(map(len, lines)))  # drops a line that was cut short
        for number in track(range(len(played), decks), play.__name__, console=Console(stderr=True)):
            played.append(play(seed, number))
            file.write(json.dumps(played[-1]) + "\n")
    return played
