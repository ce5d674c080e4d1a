"""Averages with their intervals."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ginrummy_site.studies.results import Figure, Unit

LEAST_SAMPLE = 50  # a figure that rests on fewer is left out

Reading = tuple[str, float]  # a figure's name, and one value of it


def estimate(trials: Iterable[Iterable[Reading]], unit: Unit) -> dict[str, Figure]:
    """The mean of each name's values, with a 95% interval.

    Values from one trial share their cards, so the trial is the unit of the interval.
    """
    totals = defaultdict[str, list[tuple[float, int]]](list)
    for readings in trials:
        sums, counts = defaultdict[str, float](float), Counter[str]()
        for name, value in readings:
            sums[name] += value
            counts[name] += 1
        for name, count in counts.items():
            totals[name].append((sums[name], count))
    enough = {name: parts for name, parts in totals.items() if len(parts) >= LEAST_SAMPLE}
    return {name: _figure(parts, unit) for name, parts in enough.items()}


def _figure(parts: list[tuple[float, int]], unit: Unit) -> Figure:
    trials, values = len(parts), sum(count for _, count in parts)
    mean = sum(total for total, _ in parts) / values
    spread = sum((total - mean * count) ** 2 for total, count in parts) * trials / (trials - 1)
    scale = 100 if unit == "%" else 1
    margin = 1.96 * spread**0.5 / values
    if unit == "%" and mean in (0, 1):
        margin = 3 / trials  # the rule of three: what was never seen may still happen
    return Figure(round(scale * mean, 2), round(scale * margin, 2), trials, unit)
