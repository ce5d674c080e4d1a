"""A small neural network that runs quickly in plain Python, and the file of its weights.

A layer's outputs sit side by side in one long integer, 32 bits each. So one multiplication and
one addition apply an input to all of them, and every machine gets the same sums.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from itertools import compress
from struct import Struct, pack, unpack
from struct import error as struct_error
from typing import Any, NamedTuple

from ginrummy.errors import GinRummyError

WEIGHT_BITS = 11  # binary places of a stored weight
INPUT_BITS = 10
SUM_UNIT = 2.0 ** -(WEIGHT_BITS + INPUT_BITS)
_ONE = 1 << INPUT_BITS

MAGIC = b"GRW1"
SHIPPED = __file__[: __file__.rindex("network.")] + "weights.bin"

Layers = tuple[tuple[int, bytes], ...]  # each layer's number of outputs, and its rows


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


class Weights(NamedTuple):
    """In a file, the four bytes of MAGIC are followed by the three networks.

    Each is its number of layers, and then for each layer its numbers of rows and of outputs, and
    the rows: one for each input, and the biases last. Every number is 16 bits, little-endian.
    """

    reader: Layers
    play: Layers
    knock: Layers

    @staticmethod
    def from_bytes(data: bytes) -> "Weights":
        file = BytesIO(data)

        def layer() -> tuple[int, bytes]:
            rows, outputs = unpack("<HH", file.read(4))
            return outputs, *unpack(f"{2 * rows * outputs}s", file.read(2 * rows * outputs))

        if file.read(len(MAGIC)) != MAGIC:
            raise GinRummyError("That is not a file of weights.")
        try:
            depths = (unpack("<H", file.read(2))[0] for _ in Weights._fields)
            return Weights(*(tuple(layer() for _ in range(depth)) for depth in depths))
        except struct_error:
            raise GinRummyError("That file of weights is cut short.") from None

    def to_bytes(self) -> bytes:
        parts = [MAGIC]
        for layers in self:
            parts.append(pack("<H", len(layers)))
            for outputs, rows in layers:
                parts += [pack("<HH", len(rows) // (2 * outputs), outputs), rows]
        return b"".join(parts)


@cache
def shipped_networks() -> tuple[Network, ...]:
    loader: Any = __spec__.loader  # it can read from an archive too
    return tuple(map(Network, Weights.from_bytes(loader.get_data(SHIPPED))))
