"""The file that holds the networks' weights.

After the four bytes of MAGIC come the reader, play and knock networks. Each is its number of
layers, and then for each layer its numbers of rows and of outputs, and the rows: one for each
input, and the biases last. Every number is 16 bits, little-endian.
"""

from struct import error as struct_error
from struct import pack, unpack_from
from typing import Any, NamedTuple

from ginrummy.errors import GinRummyError

MAGIC = b"GRW1"
SHIPPED = __file__[: __file__.rindex("weights.")] + "weights.bin"

Layers = tuple[tuple[int, bytes], ...]  # each layer's number of outputs, and its rows


class Weights(NamedTuple):
    reader: Layers
    play: Layers
    knock: Layers

    @staticmethod
    def shipped() -> "Weights":
        loader: Any = __spec__.loader  # it can read from an archive too
        return Weights.from_bytes(loader.get_data(SHIPPED))

    @staticmethod
    def from_bytes(data: bytes) -> "Weights":
        if not data.startswith(MAGIC):
            raise GinRummyError("That is not a file of weights.")
        networks, place = [], len(MAGIC)
        try:
            for _ in Weights._fields:
                layers = []
                (depth,) = unpack_from("<H", data, place)
                place += 2
                for _ in range(depth):
                    rows, outputs = unpack_from("<HH", data, place)
                    layers.append(
                        (outputs, *unpack_from(f"{2 * rows * outputs}s", data, place + 4))
                    )
                    place += 4 + 2 * rows * outputs
                networks.append(tuple(layers))
        except struct_error:
            raise GinRummyError("That file of weights is cut short.") from None
        return Weights(*networks)

    def to_bytes(self) -> bytes:
        parts = [MAGIC]
        for layers in self:
            parts.append(pack("<H", len(layers)))
            for outputs, rows in layers:
                parts += [pack("<HH", len(rows) // (2 * outputs), outputs), rows]
        return b"".join(parts)
