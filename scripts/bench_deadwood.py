"""Time `ginrummy.deadwood` against OpenSpiel's C++, on the same hands, taking turns.

Needs `pip install open_spiel`. Neither side keeps earlier answers.
"""

import random
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import typer
from rich.console import Console
from rich.table import Table

import ginrummy as gr
from ginrummy.cards import DECK, HAND_SIZE, SUITS, Card

Hand = TypeVar("Hand")
OPEN_SPIEL_SUITS = "scdh"


def random_hand(chance: random.Random) -> list[Card]:
    return chance.sample(DECK, HAND_SIZE)


def five_ranks(chance: random.Random) -> list[Card]:
    low = chance.randrange(9)
    return chance.sample([card for card in DECK if low <= card.rank < low + 5], HAND_SIZE)


def microseconds(count: Callable[[Hand], int], hands: Sequence[Hand]) -> float:
    start = time.process_time()
    for hand in hands:
        count(hand)
    return (time.process_time() - start) / len(hands) * 1e6


def main(hands: int = 20_000, rounds: int = 7, seed: int = 1) -> None:
    """Print the best of ROUNDS for each side, after checking that the two agree on every hand."""
    try:
        import pyspiel
    except ImportError:
        raise SystemExit("This benchmark needs OpenSpiel: pip install open_spiel") from None
    min_deadwood = pyspiel.gin_rummy.GinRummyUtils(13, 4, HAND_SIZE).min_deadwood

    table = Table("Hands", "ginrummy, µs", "OpenSpiel, µs", "Times as fast")
    for name, deal in (("random", random_hand), ("five neighbouring ranks", five_ranks)):
        chance = random.Random(seed)
        dealt = [deal(chance) for _ in range(hands)]
        ours = [gr.Cards(hand) for hand in dealt]
        theirs = [
            [OPEN_SPIEL_SUITS.index(SUITS[card.suit]) * 13 + card.rank for card in hand]
            for hand in dealt
        ]
        for mine, other in zip(ours, theirs, strict=True):
            if gr.deadwood(mine) != min_deadwood(other):
                raise SystemExit(f"The two disagree on {mine}.")
        timings = [
            (microseconds(gr.deadwood, ours), microseconds(min_deadwood, theirs))
            for _ in range(rounds)
        ]
        fast, slow = (min(side) for side in zip(*timings, strict=True))
        table.add_row(name, f"{fast:.2f}", f"{slow:.2f}", f"{slow / fast:.1f}")
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
