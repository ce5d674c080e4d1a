"""The groups that positions are sorted into. Their names are part of the figures' names."""

from collections.abc import Mapping

Bands = Mapping[str, range]

COUNTS = {"1-3": range(1, 4), "4-6": range(4, 7), "7-8": range(7, 9), "9-10": range(9, 11)}
TURNS = {
    "1-3": range(1, 4),
    "4-5": range(4, 6),
    "6-7": range(6, 8),
    "8-10": range(8, 11),
    "11+": range(11, 999),
}
TAKEN = {"0": range(1), "1": range(1, 2), "2": range(2, 3), "3+": range(3, 999)}


def band(number: int, bands: Bands) -> str:
    return next(name for name, numbers in bands.items() if number in numbers)
