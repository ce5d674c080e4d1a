"""Fitting a small network with Adam, in NumPy."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Weights = tuple[Floats, ...]  # for each layer: a row for each input, and the biases last
Slope = Callable[[Floats, Floats], Floats]  # (outputs, targets) -> the loss's gradient

BATCH = 256
MOST_WEIGHT = 15.0  # what 16 bits can store
VALUE_EMPHASIS = 4.0


class Learner:
    def __init__(self, sizes: Sequence[int], slope: Slope, random: np.random.Generator) -> None:
        self.weights: Weights = tuple(
            random.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(sizes)
        )
        self._slope = slope
        self._random = random
        self._means = [np.zeros_like(layer) for layer in self.weights]
        self._squares = [np.full_like(layer, 1e-4) for layer in self.weights]

    def learn(self, inputs: Floats, targets: Floats, rate: float) -> None:
        """One pass over the examples, in a random order."""
        order = self._random.permutation(len(inputs))
        for start in range(0, len(order) - BATCH + 1, BATCH):
            batch = order[start : start + BATCH]
            self._step(inputs[batch], targets[batch], rate)

    def _step(self, inputs: Floats, targets: Floats, rate: float) -> None:
        signals = [inputs]
        for layer in self.weights[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        last = self.weights[-1]
        slope = self._slope(signals[-1] @ last[:-1] + last[-1], targets) / BATCH
        for depth in reversed(range(len(self.weights))):
            layer, mean, square = self.weights[depth], self._means[depth], self._squares[depth]
            gradient = np.vstack([signals[depth].T @ slope, slope.sum(axis=0)])
            gradient += 1e-6 * layer
            if depth:
                slope = slope @ layer[:-1].T * (signals[depth] > 0)
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient + 1e-14 - square)
            layer -= rate * mean / np.sqrt(square)
            np.clip(layer, -MOST_WEIGHT, MOST_WEIGHT, out=layer)


def chance_slope(outputs: Floats, targets: Floats) -> Floats:
    """Cross-entropy of separate chances. A negative target is one that does not matter."""
    slope: Floats = (0.5 + 0.5 * np.tanh(0.5 * outputs) - targets) * (targets >= 0)
    return slope


def outcome_slope(outputs: Floats, targets: Floats) -> Floats:
    """Cross-entropy over outcomes, plus the squared error of their worth, which decides moves.

    A target is the chance of each outcome, followed by the stakes on each.
    """
    wanted, stakes = np.hsplit(targets, 2)
    chances = np.exp(np.maximum(outputs - outputs.max(axis=1, keepdims=True), -30))
    chances /= chances.sum(axis=1, keepdims=True)
    stakes = np.clip(stakes, -4, 4)
    worth = np.einsum("ij,ij->i", chances, stakes)[:, None]
    error = worth - np.einsum("ij,ij->i", wanted, stakes)[:, None]
    slope: Floats = chances - wanted + VALUE_EMPHASIS * error * chances * (stakes - worth)
    return slope
