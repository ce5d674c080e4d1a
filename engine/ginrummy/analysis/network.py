"""A small neural network that runs quickly in plain Python.

A layer's outputs sit side by side in one long integer, 32 bits each. So one multiplication and
one addition apply an input to all of them, and every machine gets the same sums.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from struct import Struct

WEIGHT_BITS = 11  # binary places of a stored weight
INPUT_BITS = 10
SUM_UNIT = 2.0 ** -(WEIGHT_BITS + INPUT_BITS)
_ONE = 1 << INPUT_BITS


class Layer:
    """`stored` is 16-bit weights: a row for each input, and the biases last."""

    def __init__(self, outputs: int, stored: bytes) -> None:
        self._lanes = Struct(f"<{outputs}i")
        # With its sign bit flipped no lane is negative, so none borrows from its neighbour.
        self._signs = int.from_bytes(b"\0\0\0\x80" * outputs, "little")
        *self.rows, biases = (
            (int.from_bytes(self._lanes.pack(*row), "little") ^ self._signs) - self._signs
            for row in Struct(f"<{outputs}h").iter_unpack(stored)
        )
        self.bias = biases * _ONE

    def weigh(self, inputs: Sequence[float], start: int = 0) -> int:
        """The packed sums that these inputs add, when the first is input number `start`."""
        active = compress(zip(inputs, self.rows[start:], strict=False), inputs)
        return sum([int(size * _ONE + 0.5) * row for size, row in active])

    def switch_on(self, places: Iterable[int]) -> int:
        """The packed sums that these inputs add when each is 1."""
        return sum(map(self.rows.__getitem__, places)) << INPUT_BITS

    def sums(self, packed: int) -> tuple[int, ...]:
        """Each output, in units of SUM_UNIT."""
        lanes = (packed + self._signs) ^ self._signs
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))

    def follow(self, sums: Sequence[int]) -> tuple[int, ...]:
        """This layer's sums, from those of the one before. Negative ones count as 0."""
        pairs = zip(sums, self.rows, strict=True)
        return self.sums(
            sum([(size >> WEIGHT_BITS) * row for size, row in pairs if size > 0], self.bias)
        )


class Network:
    def __init__(self, layers: Iterable[tuple[int, bytes]]) -> None:
        self.first, *self._later = (Layer(outputs, stored) for outputs, stored in layers)

    def finish(self, packed: int) -> tuple[int, ...]:
        """The last layer's sums, from what the inputs added to the first layer."""
        sums = self.first.sums(packed + self.first.bias)
        for layer in self._later:
            sums = layer.follow(sums)
        return sums
