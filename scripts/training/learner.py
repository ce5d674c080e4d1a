"""Fitting a small network in NumPy, from a memory of recent examples."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Layers = tuple[Floats, ...]  # for each layer: a row for each input, and the biases last
Gradient = Callable[[Floats, Floats], Floats]  # (outputs, targets) -> the loss's gradient

BATCH = 1024
MOST_WEIGHT = 15.0  # what 16 bits can store
EQUITY_EMPHASIS = 4.0
AVERAGING = 0.005  # each step's share in the running average, which is what plays and ships


class Learner:
    def __init__(
        self, layers: Layers, gradient: Gradient, memory: int, random: np.random.Generator
    ) -> None:
        self.layers = tuple(layer.copy() for layer in layers)
        self.average = tuple(layer.copy() for layer in layers)
        self._gradient, self._random = gradient, random
        self._optimisers = [_Soap(layer) for layer in layers]
        self._memory: list[Floats] = []  # inputs and targets, two rows at a time
        self._room, self._heard, self._steps_due = memory // 2, 0, 0.0

    def learn(self, inputs: Floats, targets: Floats, rate: float, passes: float) -> None:
        """Remember these examples, and practise on `passes` times as many recent ones."""
        count = len(inputs) // 2
        fresh = [rows[: 2 * count].reshape(count, 2, rows.shape[1]) for rows in (inputs, targets)]
        if not self._memory:
            self._memory = [np.zeros((self._room, *rows.shape[1:]), np.float32) for rows in fresh]
        for memory, rows in zip(self._memory, fresh, strict=True):
            memory[(self._heard + np.arange(count)) % self._room] = rows
        self._heard += count
        self._steps_due += passes * len(inputs) / BATCH
        while self._steps_due >= 1:
            self._steps_due -= 1
            chosen = self._random.integers(min(self._heard, self._room), size=BATCH // 2)
            inputs, targets = (memory[chosen].reshape(BATCH, -1) for memory in self._memory)
            self._step(inputs, targets, rate)

    def _step(self, inputs: Floats, targets: Floats, rate: float) -> None:
        signals = [inputs]
        for layer in self.layers:
            sums = signals[-1] @ layer[:-1]
            sums += layer[-1]
            signals.append(sums if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        errors = self._gradient(signals.pop(), targets) / np.float32(BATCH)
        for depth in reversed(range(len(self.layers))):
            layer = self.layers[depth]
            gradient = np.vstack([signals[depth].T @ errors, errors.sum(axis=0)])
            if depth:
                errors = errors @ layer[:-1].T
                errors *= signals[depth] > 0
            layer -= rate * (self._optimisers[depth].direction(gradient) + 0.003 * layer)
            np.clip(layer, -MOST_WEIGHT, MOST_WEIGHT, out=layer)
            self.average[depth][:] += AVERAGING * (layer - self.average[depth])


class _Soap:
    """Adam along the principal axes of a layer's gradients, as the inputs are much correlated."""

    def __init__(self, layer: Floats) -> None:
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in layer.shape]
        self._steps = 0

    def direction(self, gradient: Floats) -> Floats:
        self._steps += 1
        if self._steps % 4 == 1:
            for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
                spread[:] += 0.02 * (side @ side.T + 1e-16 - spread)
        if self._steps % 200 == 0 or self._steps in (20, 60):
            self._turn()
        left, right = self._axes
        turned = left.T @ gradient @ right + np.float32(1e-12)  # tinier numbers are very slow
        self._mean += 0.1 * (turned - self._mean)
        self._square += max(0.01, 1 / self._steps) * (turned * turned - self._square)
        warm_up = min(self._steps / 200, 1.0)
        step: Floats = left @ (warm_up * self._mean / (np.sqrt(self._square) + 1e-7)) @ right.T
        return step

    def _turn(self) -> None:
        """Find the axes afresh, and carry the running averages over to them."""
        axes = [np.linalg.eigh(one.astype(float))[1].astype(np.float32) for one in self._spreads]
        for new in axes:
            new[np.abs(new) < 1e-7] = 0
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ right.T**2
        self._axes = axes


def chance_gradient(outputs: Floats, targets: Floats) -> Floats:
    """Cross-entropy of separate chances. A negative target is one that does not matter."""
    gradient: Floats = (0.5 + 0.5 * np.tanh(0.5 * outputs) - targets) * (targets >= 0)
    return gradient


def outcome_gradient(outputs: Floats, targets: Floats) -> Floats:
    """Cross-entropy over outcomes, plus the squared error of their equity, which decides moves.

    A target is the chance of each outcome, the stakes on each, and two weights: for this row's
    error, and for how far that differs from the error of the other row of its pair.
    """
    wanted, stakes = np.hsplit(targets[:, :-2], 2)
    chances = np.exp(np.maximum(outputs - outputs.max(axis=1, keepdims=True), -20))
    chances /= chances.sum(axis=1, keepdims=True)
    stakes = np.clip(stakes, -4, 4)
    equity = np.einsum("ij,ij->i", chances, stakes)
    error = equity - np.einsum("ij,ij->i", wanted, stakes)
    error = targets[:, -2] * error + targets[:, -1] * (
        error - error.reshape(-1, 2)[:, ::-1].ravel()
    )
    pull = EQUITY_EMPHASIS * error[:, None] * chances * (stakes - equity[:, None])
    gradient: Floats = chances - wanted + pull
    return gradient
