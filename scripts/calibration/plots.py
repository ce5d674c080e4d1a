"""A calibration plot: what happened against what was estimated."""

from collections.abc import Mapping
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

from calibration.bands import Band

MARKERS = "osD^"
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#7a4fa3")


def plot(
    series: Mapping[str, list[Band]],
    labels: tuple[str, str],
    most: float,
    path: Path,
    tolerance: float = 0,
) -> None:
    """`tolerance` shades where the estimate is within that share of what happened."""
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "", "font.family": "sans-serif"}):
        figure = Figure((4.2, 4.0), layout="constrained")
        axes = figure.subplots()
        axes.plot((0, most), (0, most), color="#777777", linewidth=1)
        if tolerance:
            low, high = (0, most / (1 + tolerance)), (0, most / (1 - tolerance))
            axes.fill_between((0, most), low, high, color="#ececec", linewidth=0)
        for (name, found), marker, colour in zip(series.items(), MARKERS, COLOURS, strict=False):
            _, _, _, estimated, real, margins = zip(*found, strict=True)
            axes.errorbar(
                estimated, real, margins, fmt=marker, markersize=4, color=colour, label=name
            )
        axes.set(xlim=(0, most), ylim=(0, most), xlabel=labels[0], ylabel=labels[1])
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="upper left")
        figure.savefig(path, metadata={"Date": None, "Creator": None})
