"""The reader's expected points through a deal, with luck kept apart from skill."""

from collections.abc import Sequence
from math import ceil

from htpy import Element, Node, div, p, span, strong

from ginrummy.coach import Verdict
from ginrummy.coach.hindsight import swings
from ginrummy.language import t
from ginrummy_widgets.core.sentences import t_html
from ginrummy_widgets.ui.formatting import signed
from ginrummy_widgets.ui.review.review import Review

_LEAST_RANGE = 10  # points either side of level, so that a quiet deal looks quiet
_LEAST_SHARE = 0.3  # of the other side, which keeps the labels of the scale apart
_ROUND = 5  # points
_FULL_BAR = 10  # points given up
_svg, _path = Element("svg"), Element("path")


def graph_view(review: Review) -> Node:
    """A column for each decision, and one for the result. A tap on a column goes there.

    The line slopes with luck, and drops straight down by what a decision gave up.
    With no deal there is no result, so the line stops at the last decision and luck has no total.
    """
    deal, verdicts, step = review.deal, review.grading.verdicts, review.step
    line = swings(verdicts, deal, review.seat)
    heights = [height for each in line for height in (each.points, each.points - each.skill)]
    top, bottom = scale([0, *heights])
    width = len(verdicts) + 1

    def y(points: float) -> str:
        return f"{4 + 92 * (top - points) / (top - bottom):.1f}"

    slopes, drops, start = "", "", f"0 {y(0)}"
    for number, swing in enumerate(line):
        reached = f"{number + 0.5} {y(swing.points - swing.skill)}"
        slopes += f"M{start}L{reached}"
        start = f"{number + 0.5} {y(swing.points)}"
        drops += f"M{reached}L{start}" if swing.skill else ""

    skill = round(sum(swing.skill for swing in line))
    score = round(line[-1].points) if deal else None
    columns = [_column(each.index, step, each) for each in verdicts]
    return div(".gin-graph")[
        div(".gin-graph-plot", aria_hidden="true")[
            _svg(viewBox=f"0 0 {width} 100", preserveAspectRatio="none")[
                _path(data_line="level", d=f"M0 {y(0)}H{width}"),
                _path(data_line="luck", d=slopes),
                drops and _path(data_line="skill", d=drops),
            ],
            div(".gin-graph-scale")[
                (span(style=f"top:{y(mark)}%")[signed(mark)] for mark in (top, 0, bottom))
            ],
            span(".gin-graph-label")[t("Your expected points")],
            columns,
            _column(review.end, step, None),
        ],
        p(".gin-graph-key")[
            score is not None
            and span(data_line="luck")[
                t_html("Luck {points}", points=strong[signed(score - skill)])
            ],
            " ",
            span(data_line="skill")[t_html("Your choices {points}", points=strong[signed(skill)])],
            " ",
            score is not None and span[t_html("Result {points}", points=strong[signed(score)])],
        ],
    ]


def scale(heights: Sequence[float]) -> tuple[int, int]:
    """The graph's top and bottom: round numbers, either side of 0, that hold every height."""
    up, down = max(heights), -min(heights)
    least = max(_LEAST_RANGE, _LEAST_SHARE * max(up, down))
    top, depth = (_ROUND * ceil(max(side, least) / _ROUND) for side in (up, down))
    return top, -depth


def _column(index: int, step: int, verdict: Verdict | None) -> Node:
    bar = verdict is not None and span(
        data_grade=str(verdict.grade), style=f"--cost:{min(verdict.cost / _FULL_BAR, 1):.2f}"
    )
    return span(".gin-graph-column", data_event=f"go {index}", data_now=index == step)[bar]
