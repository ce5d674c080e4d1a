"""`gr.deadwood` against OpenSpiel's C++, called from Python."""

import random
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

import ginrummy as gr
from benchmarks.bench import report

# In the order of OpenSpiel's numbers.
DECK = [rank + suit for suit in "scdh" for rank in "A23456789TJQK"]


def _any_hand(chance: random.Random) -> list[int]:
    return chance.sample(range(52), 10)


def _close_hand(chance: random.Random) -> list[int]:
    """From five neighbouring ranks, where sets and runs overlap most."""
    lowest = chance.randrange(9)
    return chance.sample([card for card in range(52) if lowest <= card % 13 < lowest + 5], 10)


def _timed(count: Callable[[Any], int], hands: Sequence[object]) -> tuple[float, list[int]]:
    started = time.process_time()
    counts = [count(hand) for hand in hands]
    return time.process_time() - started, counts


def deadwood(hands: int = 20_000, rounds: int = 5) -> None:
    """CPU time for each ten-card hand, taking turns, with fresh hands in every round."""
    try:
        import pyspiel
    except ImportError:
        sys.exit("This benchmark needs OpenSpiel: pip install open_spiel")
    min_deadwood = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    chance = random.Random(1)
    rows, targets = [], {}
    for kind, deal in {"Random": _any_hand, "Five neighbouring ranks": _close_hand}.items():
        ours = theirs = 0.0
        for _ in range(rounds):
            numbers = [deal(chance) for _ in range(hands)]
            cards = [gr.Cards.parse(" ".join(DECK[card] for card in hand)) for hand in numbers]
            our_time, our_counts = _timed(gr.deadwood, cards)
            their_time, their_counts = _timed(min_deadwood, numbers)
            if our_counts != their_counts:
                sys.exit("The two disagree about a hand.")
            ours, theirs = ours + our_time, theirs + their_time
        each = (f"{1e6 * total / hands / rounds:.2f} µs" for total in (ours, theirs))
        rows.append([kind, *each, f"{theirs / ours:.1f}"])
        targets[f"twice as fast: {kind.lower()}"] = theirs >= 2 * ours
    report(["Hands", "gr.deadwood", "OpenSpiel", "Ratio"], rows, targets)
