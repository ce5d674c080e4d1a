"""Hard's decisions with floating-point weights, and the examples that they leave behind."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.analysis.features import (
    DISCARDING,
    HAND_INPUTS,
    NO_CARD,
    TABLE_INPUTS,
    describe_hand,
    describe_table,
)
from ginrummy.analysis.reading import (
    ALL_SUITS,
    READER_INPUTS,
    READER_OUTPUTS,
    Reading,
    interpret,
    planes,
    progress,
)
from ginrummy.analysis.seen import Seen
from ginrummy.analysis.stakes import OUTCOMES
from ginrummy.melds.shapes import cards_in, sort_out
from training.learner import Floats, Weights
from training.shortlist import GIN_IN_HAND, MOST_KNOCKS, discards

INPUTS = TABLE_INPUTS + HAND_INPUTS


class Brain(NamedTuple):
    reader: Weights
    play: Weights
    knock: Weights


class Outlook(NamedTuple):
    """One move, weighed."""

    worth: float
    card: int
    inputs: Floats
    chances: Floats


class Mind(NamedTuple):
    """What one decision rests on."""

    seen: Seen
    reading: Reading
    table: list[float]
    stakes: list[float]


def run(weights: Weights, inputs: Floats) -> Floats:
    signal = inputs
    for depth in range(len(weights)):
        layer = weights[depth]
        sums = layer[-1].copy()
        for place in range(len(signal)):
            size = signal[place]
            if size > 0 or (size < 0 and depth == 0):
                for output in range(len(sums)):
                    sums[output] += size * layer[place, output]
        signal = sums
    return signal


def reader_inputs(seen: Seen) -> Floats:
    """A row for each suit."""
    inputs = np.zeros((4, READER_INPUTS), np.float32)
    for plane, cards in enumerate(planes(seen)):
        for card in cards_in(cards):
            place = 13 * plane + card % 13
            inputs[card // 13, place] = 1
            for suit in range(4):
                inputs[suit, ALL_SUITS + place] += 1
    for place in progress(seen):
        inputs[:, place] = 1
    return inputs


def think(brain: Brain, seen: Seen, stakes: list[float]) -> Mind:
    answers = [0.0] * (4 * READER_OUTPUTS)
    inputs = reader_inputs(seen)
    for suit in range(4):
        sums = run(brain.reader, inputs[suit])
        for place in range(READER_OUTPUTS):
            answers[suit * READER_OUTPUTS + place] = 1 / (1 + np.exp(-sums[place]))
    guess = interpret(seen, answers)
    return Mind(seen, guess, describe_table(seen, guess, stakes), stakes)


def weigh(weights: Weights, mind: Mind, hand: int, stage: int, thrown: int) -> Outlook:
    inputs = np.empty(INPUTS, np.float32)
    for place, size in enumerate(mind.table):
        inputs[place] = size
    for place, size in enumerate(
        describe_hand(mind.seen, mind.reading, hand, sort_out(hand)[1], stage, thrown)
    ):
        inputs[TABLE_INPUTS + place] = size
    chances = run(weights, inputs)
    most, total, worth = chances.max(), 0.0, 0.0
    for outcome in range(OUTCOMES):
        chances[outcome] = np.exp(chances[outcome] - most)
        total += chances[outcome]
        worth += chances[outcome] * mind.stakes[outcome]
    chances /= np.float32(total)
    return Outlook(worth / total, thrown, inputs, chances)


def best_discard(brain: Brain, mind: Mind, hand: int, taken: int) -> Outlook:
    outlooks = [
        weigh(brain.play, mind, hand ^ 1 << card, DISCARDING, card)
        for _, card in discards(hand, taken)
    ]
    best = outlooks[0]
    for outlook in outlooks:
        if outlook.worth > best.worth:
            best = outlook
    return best


def best_knock(brain: Brain, mind: Mind, hand: int, taken: int, otherwise: Outlook) -> Outlook:
    """The best knock, with the card knocked with; `otherwise` with NO_CARD if there is none."""
    best = Outlook(-np.inf, NO_CARD, otherwise.inputs, otherwise.chances)
    if sort_out(hand)[0] > mind.seen.limit + 10:
        return best
    for count, card in discards(hand, taken)[:MOST_KNOCKS]:
        if count <= mind.seen.limit:
            outlook = weigh(brain.knock, mind, hand ^ 1 << card, DISCARDING, NO_CARD)
            worth = outlook.worth + GIN_IN_HAND * (count == 0)
            if worth > best.worth:
                best = Outlook(worth, card, outlook.inputs, outlook.chances)
    return best


class Examples(NamedTuple):
    inputs: Floats
    targets: Floats
    size: NDArray[np.int64]  # one number: how many rows are filled


def add_example(examples: Examples, inputs: Floats, chances: Floats, stakes: list[float]) -> None:
    row = examples.size[0]
    if row < len(examples.inputs):
        examples.inputs[row] = inputs
        for outcome in range(OUTCOMES):
            examples.targets[row, outcome] = chances[outcome]
            examples.targets[row, OUTCOMES + outcome] = stakes[outcome]
        examples.size[0] += 1
