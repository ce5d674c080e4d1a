"""Charts as SVG, drawn at the size of a phone and in the page's own text colour."""

import io
import re

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.patches import Patch, Rectangle

from ginrummy_site.studies.results import Chart, Figure, Results, number

Grid = list[list[Figure | None]]

WIDTH = 324  # in points, which become the pixels that a 360 px screen has for an article
INK = "#010101"  # stands for the page's text colour
BLUE, ORANGE, GREY = "#3585d6", "#e07b16", "#888888"  # each shows on white and on near-black
_LOOK = {"svg.fonttype": "none", "font.size": 13, "text.color": INK, "text.parse_math": False}
_DEEPEST = {"points": 20, "%": 100}  # the value that gets a cell's full colour
_ROW, _HEAD, _SIDE = 42, 46, 52
_BAR, _LABEL = 18, 30


def draw(chart: Chart, results: Results) -> str:
    with mpl.rc_context(_LOOK):  # type: ignore[arg-type]
        plot = _grid if chart.style in ("grid", "verdicts") else _bars
        text = io.StringIO()
        plot(chart, results.grid(chart)).savefig(text, format="svg", transparent=True)
    return _for_a_page(text.getvalue(), results.fingerprint(chart))


def _canvas(height: float) -> tuple[Canvas, Axes]:
    """Its units are points, from the top left."""
    canvas = Canvas((WIDTH / 72, height / 72))
    axes = canvas.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(height, 0))
    axes.set_axis_off()
    return canvas, axes


def _grid(chart: Chart, grid: Grid) -> Canvas:
    canvas, axes = _canvas(_HEAD + _ROW * len(grid))
    width = (WIDTH - _SIDE) / len(chart.columns)

    def write(x: float, y: float, text: str, weight: str = "normal", turn: int = 0) -> None:
        axes.text(
            x,
            y,
            text,
            ha="center",
            va="center",
            weight=weight,
            rotation=turn,
            rotation_mode="anchor",
        )

    write((WIDTH + _SIDE) / 2, 11, chart.column_title, "bold")
    write(9, _HEAD + _ROW * len(grid) / 2, chart.row_title, "bold", turn=90)
    for column, label in enumerate(chart.columns):
        write(_SIDE + width * (column + 0.5), _HEAD - 12, label)
    for row, (label, figures) in enumerate(zip(chart.rows, grid, strict=True)):
        y = _HEAD + _ROW * (row + 0.5)
        write(_SIDE - 17, y, label)
        for column, figure in enumerate(figures):
            x = _SIDE + width * (column + 0.5)
            colour, depth = _shade(figure)
            corner = (x - width / 2 + 1, y - _ROW / 2 + 1)
            axes.add_patch(Rectangle(corner, width - 2, _ROW - 2, fc=colour, alpha=depth))
            lines = _cell_lines(figure, verdict=chart.style == "verdicts")
            for place, line in enumerate(lines):
                write(
                    x,
                    y + 16 * place - 8 * (len(lines) - 1) + 1,
                    line,
                    "normal" if place else "bold",
                )
    return canvas


def _shade(figure: Figure | None) -> tuple[str, float]:
    if figure is None or (figure.unit == "points" and not figure.is_clear):
        return GREY, 0.14
    good = figure.unit == "points" and figure.value > 0  # the shares that are charted are risks
    depth = min(abs(figure.value) / _DEEPEST[figure.unit], 1)
    return BLUE if good else ORANGE, round(0.14 + 0.46 * depth, 2)


def _cell_lines(figure: Figure | None, *, verdict: bool) -> list[str]:
    if figure is None:
        return ["–"]
    if not verdict:
        return [figure.text]
    if not figure.is_clear:
        return ["Close"]
    return ["Knock" if figure.value > 0 else "Wait", f"by {number(abs(figure.value))}"]


def _bars(chart: Chart, grid: Grid) -> Canvas:
    """Each row's label stands above its bars, since a phone has no room beside them."""
    several = len(chart.columns) > 1
    top, step = 24 * several, _LABEL + _BAR * len(chart.columns)
    canvas, axes = _canvas(top + step * len(grid) + 6)
    base = 50 if chart.style == "contest" else 0
    figures = [figure for row in grid for figure in row if figure]
    low = min(base, *(figure.value - figure.margin for figure in figures))
    high = max(base, *(figure.value + figure.margin for figure in figures))
    left, right = 2 + 42 * (low < base), WIDTH - 42  # room for the values

    def across(value: float) -> float:
        return left + (right - left) * (value - low) / (high - low)

    for row, label in enumerate(chart.rows):
        start = top + step * row + _LABEL
        axes.text(0, start - 7, label)
        for column, figure in enumerate(grid[row]):
            if figure is None:
                continue
            y, ahead = start + _BAR * (column + 0.5), figure.value >= base
            colour = (BLUE, ORANGE)[column if several else not ahead]
            length = across(figure.value) - across(base)
            hatch = {"fill": False, "lw": 1.5} if column else {"lw": 0}
            axes.barh(y, length, _BAR - 4, across(base), color=colour, ec=colour, **hatch)
            ends = [across(figure.value - figure.margin), across(figure.value + figure.margin)]
            axes.plot(ends, [y, y], color=INK, lw=1.2)
            x = max(ends[1], across(base)) + 4 if ahead else min(ends[0], across(base)) - 4
            side = "left" if ahead else "right"
            axes.text(x, y + 1, figure.text, ha=side, va="center", weight="bold")
        axes.plot([across(base)] * 2, [start, start + step - _LABEL], color=INK, lw=1)
    if several:
        keys = [Patch(color=BLUE), Patch(ec=ORANGE, fill=False, lw=1.5)]
        spacing = {"handlelength": 1, "handletextpad": 0.4, "columnspacing": 0.8, "borderpad": 0.1}
        axes.legend(
            keys,
            chart.columns,
            loc="upper left",
            ncols=2,
            frameon=False,
            borderaxespad=0,
            **spacing,
        )
    return canvas


def _for_a_page(svg: str, fingerprint: str) -> str:
    """Without what would clash in a page: ids, a global style, a fixed size, font and ink."""
    box = re.findall(r'viewBox="[^"]*"', svg)[0]
    body = svg[svg.index(">", svg.index("<svg")) + 1 :]
    body = re.sub(r"<(metadata|defs)>.*?</\1>", "", body, flags=re.DOTALL)
    body = re.sub(
        r'</?g( id="[^"]*")?>| clip-path="[^"]*"| transform="rotate\(-?0 [^"]*"', "", body
    )
    body = re.sub(r"font-family: [^;\"]*;? ?", "", body).replace(INK, "currentColor")
    body = re.sub(r"(?<=\d\.\d\d)\d+(?![^<]*</text)", "", " ".join(body.split()))
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {box} data-figures="{fingerprint}">'
    return opening + body.replace("> <", ">\n<") + "\n"
