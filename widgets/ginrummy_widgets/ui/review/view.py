"""A review on the felt: the graph, the cards, the coach's words and the controls."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from htpy import Element, Node, a, button, div, li, ol, p, span, strong

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.coach import Verdict
from ginrummy.coach.counts import cards_of
from ginrummy.coach.decision import Decision
from ginrummy.coach.grades import Grade, shown_cost
from ginrummy.coach.hindsight import swings
from ginrummy.coach.phrases import ASSUMPTION
from ginrummy.coach.wording import advice, doing
from ginrummy.language import msg, t, tc, tn
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import Move
from ginrummy.view import View
from ginrummy_widgets.core.sentences import t_html
from ginrummy_widgets.ui.board.layout import Place, places, two_rows
from ginrummy_widgets.ui.cards import Attributes, card_back, card_face, with_cards
from ginrummy_widgets.ui.formatting import signed
from ginrummy_widgets.ui.position_link import analysis_link
from ginrummy_widgets.ui.reason import figures_view, rule_view
from ginrummy_widgets.ui.review import commentary
from ginrummy_widgets.ui.review.review import SUMMARY, Review
from ginrummy_widgets.ui.strategy_rules import with_rules

Marks = dict[Card, str]  # "good" or "bad"
_SPOKEN = {"good": msg("a good choice"), "bad": msg("a bad choice")}
_LEAST_RANGE = 10  # points either side of the graph's level, so that a quiet deal looks so
_LEAST_SHARE = 0.3  # of the other side, which keeps the labels of the scale apart
_ROUND = 5  # points
_FULL_BAR = 10  # points given up
_svg, _path = Element("svg"), Element("path")


def review_view(review: Review, back: Node, problem: str = "") -> Node:
    """It fills a `.gin-felt`. `back` is the control that leaves it."""
    if review.attempt:
        leave = review.button(tc("review", "Back"), "leave")
        show = review.button(t("Show me"), "show")
        return review.attempt.board(review.prefix, problem, [leave, show])
    graded = review.grading.done
    if not graded:
        shape, content = "waiting", [_said(review)]
    elif review.step == SUMMARY:
        shape, content = "summary", [_graph(review), _said(review), _faults(review)]
    else:
        shape, content = "options" if review.details else "cards", _at_a_step(review)
    label = tc("review", "Review")
    return div(
        ".gin-review.gin-over-buttons",
        id=review.id("panel"),
        tabindex="-1",
        role="group",
        aria_label=label,
    )[
        div(".gin-review-content.gin-stack", data_shape=shape)[content],
        div(".gin-review-actions.gin-columns")[back, graded and _controls(review)],
    ]


def _grade(grade: Grade) -> Node:
    return strong(".gin-grade", data_grade=str(grade))[grade.label]


def hand_row(hand: Cards, marks: Marks | None = None) -> Node:
    """Melds first. Its two halves are two rows where a phone has room, as on the board."""

    def face(place: Place) -> Node:
        attributes = {"data-meld": bool(place.meld), "data-starts": place.starts}
        return _marked(place.card, marks or {}, attributes)

    halves = two_rows(places(hand, arrange(hand), "melds"))
    return div(".gin-review-hand")[(div[map(face, half)] for half in halves)]


def own_hand(hand: Cards, marks: Marks) -> Node:
    return div(".gin-review-own", role="group", aria_label=t("Your hand"))[hand_row(hand, marks)]


def pile_and_words(view: View, told: str, where: str = "", *, marks: Marks) -> Node:
    stock = tn("{n} in the stock", "{n} in the stock", view.stock)
    return div(".gin-review-step.gin-beside")[
        div(".gin-review-pile.gin-beside")[
            span(".gin-soft", aria_hidden="true")[tc("review", "Discard pile")],
            span(".gin-slot")[view.top and _marked(view.top, marks, {}, t("on the discard pile"))],
        ],
        div[p[with_cards(told)], p(".gin-soft")[f"{where}{stock}"]],
    ]


def _marked(card: Card, marks: Marks, attributes: Attributes, note: str = "") -> Node:
    mark = marks.get(card)
    spoken = ", ".join(filter(None, (note, mark and t(_SPOKEN[mark]))))
    return card_face(card, {"data-mark": mark, **attributes}, spoken)


def coach_view(said: Node, answer: Verdict | None, *, busy: bool = False) -> Node:
    """The coach's words. `answer` is the verdict on an attempt that the reader has just made."""
    judged = None if answer is None else "wrong" if answer.clear else "right"
    return p(".gin-coach", tabindex="0", data_verdict=judged, aria_busy=busy and "true")[span[said]]


def verdict_marks(view: View, verdict: Verdict) -> Marks:
    """The card that was played, and after a mistake the better one."""
    played = dict.fromkeys(cards_of(view, verdict.played), "bad" if verdict.clear else "good")
    better = cards_of(view, verdict.better) if verdict.clear else Cards()
    # Knocking and playing on may throw the same card, which is then not the fault.
    return played | dict.fromkeys(better, "good")


def _linked(review: Review) -> Node:
    return with_rules(review.said, review.view.rules, review.context)


def _said(review: Review) -> Node:
    verdict, retry = review.verdict, review.retry
    grade = [_grade(verdict.grade), " "] if verdict and not retry else None
    return coach_view([grade, _linked(review)], retry, busy=not review.grading.done)


def _faults(review: Review) -> Node:
    """The decisions worth another look, in the graph's order."""
    rows = [li[_fault(review, verdict)] for verdict in review.grading.verdicts if verdict.clear]
    return div(".gin-review-list.gin-stack.gin-gap-6.gin-centred")[
        bool(rows) and ol(".gin-list")[rows],
        any(verdict.too_soon for verdict in review.faults) and p(".gin-soft")[t(ASSUMPTION)],
        p(".gin-soft")[t("Tap the graph or the arrows for any decision.")],
        div[_save(review)],
    ]


def _save(review: Review) -> Node:
    return review.button(t("Save as text"), "save", small=True)


def _fault(review: Review, verdict: Verdict) -> Node:
    view = review.grading.views[verdict.index]
    # Translators: {move} is "Throwing the K♦".
    better = t("{move} was better.", move=doing(view, verdict.better, verdict.played))
    return button(
        ".gin-review-row.gin-between.gin-fault", type="button", data_event=f"go {verdict.index}"
    )[
        span[
            span[with_cards(commentary.played_told(view, verdict.played))],
            " ",
            span(".gin-soft")[with_cards(better)],
        ],
        _price(verdict.grade, verdict.shown_cost),
    ]


def _price(grade: Grade, lost: int) -> Node:
    cost = lost > 0 and [f"−{lost}", span(".gin-unseen")[" ", tc("points lost", "on average")]]
    return span(".gin-review-price")[" ", _grade(grade), " ", span[cost]]


def _at_a_step(review: Review) -> list[Node]:
    view, theirs, verdict, stops = review.view, review.their_view, review.verdict, review.stops
    marks, where = {}, tc("review", "The end")
    if verdict:
        marks, number = verdict_marks(view, verdict), stops.index(review.step)
        where = t("Decision {number} of {total}", number=number, total=len(stops) - 2)
    told = commentary.lead_up(view, review.opponent, theirs)
    near = [pile_and_words(view, told, f"{where} · ", marks=marks), own_hand(view.hand, marks)]
    if verdict and review.details:
        details = _why if review.details == "why" else _options
        return [near, details(review, review.decision, verdict), _tools(review)]
    cards = div(".gin-stack.gin-gap-4")[_other_hand(view, theirs), near]
    return [_graph(review), cards, _said(review), _tools(review)]


def _other_hand(view: View, theirs: View | None) -> Node:
    """Without `theirs`, only what the reader saw them take is face up."""
    if theirs:
        return div(role="group", aria_label=tc("review", "Their hand"))[hand_row(theirs.hand)]
    known = view.opponent_holds
    cards = [
        (card_face(card, note=tc("review", "which they took")) for card in known.by_rank()),
        (card_back() for _ in range(HAND_SIZE - len(known))),
    ]
    return div(".gin-review-hand", role="group", aria_label=t("Their hand, face down"))[div[cards]]


def _why(review: Review, decision: Decision, verdict: Verdict) -> Node:
    reason = decision.cited(verdict.played)
    return div(
        ".gin-review-list.gin-stack.gin-gap-6.gin-centred",
        tabindex="0",
        role="group",
        aria_label=t("The figures"),
    )[
        p[_linked(review)],
        rule_view(reason),
        figures_view(decision, reason.move, reason.rival),
    ]


def _options(review: Review, decision: Decision, verdict: Verdict) -> Node:
    view = review.view
    assumed = any(decision.too_soon(option.move) for option in decision.options)

    def row(move: Move, cost: float) -> Node:
        opened = move == review.option
        return li(id=review.id("opened") if opened else None)[
            button(
                ".gin-review-row.gin-between",
                id=review.id(f"option-{move}".replace(" ", "-")),
                type="button",
                data_event=f"option {move}",
                aria_expanded=str(opened).lower(),
            )[
                span[
                    with_cards(advice(view, move)),
                    move == verdict.played and [" ", tc("your move", "(yours)")],
                ],
                _price(decision.grade(move), shown_cost(view, cost)),
            ],
            opened and [p[with_cards(str(decision.reason(move)))], figures_view(decision, move)],
        ]

    return div(".gin-review-list.gin-stack.gin-gap-6.gin-centred")[
        p(".gin-soft")[t("Points given up. Tap a move for the reason.")],
        ol(".gin-list")[(row(option.move, option.cost) for option in decision.options)],
        assumed and p(".gin-soft")[t(ASSUMPTION)],
    ]


def _tools(review: Review) -> Node:
    if review.verdict is None:
        return div(".gin-review-tools.gin-middle.gin-gap-6")[_save(review)]
    analysis = review.context.href(analysis_link(review.view))
    switch = partial(review.button, small=True)
    theirs = switch(tc("review", "Their hand"), "theirs", pressed=review.theirs)
    return div(".gin-review-tools.gin-middle.gin-gap-6")[
        switch(t("Why?"), "why", pressed=review.details == "why"),
        switch(tc("review", "All moves"), "options", pressed=review.details == "options"),
        theirs if review.deal and not review.details else None,
        analysis and a(".gin-button", href=analysis, data_small=True)[tc("review", "Analyse")],
    ]


def _controls(review: Review) -> Node:
    def arrow(sign: str, by: int, last: int, label: str, key: str) -> Node:
        event, name, off = f"step {by}", f"step{by}", review.step == last
        return review.button(sign, event, name, disabled=off, aria_label=label, data_key=key)

    return [
        arrow("←", -1, SUMMARY, t("Previous decision"), "ArrowLeft"),
        arrow("→", 1, review.end, t("Next decision"), "ArrowRight"),
        _onward(review),
    ]


def _onward(review: Review) -> Node:
    """To the costliest decision, then to another try at it, then to the next mistake."""
    verdict = review.verdict
    if verdict is None:
        if not (faults := review.faults):
            return span
        worst = f"go {faults[0].index}"
        return review.button(tc("review", "Costliest move"), worst, "worst", primary=True)
    following = (review.step in review.tried and review.untried) or verdict
    label = tc("review", "Try it again") if following is verdict else tc("review", "Next one")
    return review.button(label, f"try {following.index}", "try", primary=following.clear)


def _graph(review: Review) -> Node:
    """The reader's expected points: a column for each decision, and one for the result.

    A tap on a column goes there. The line slopes with luck, and drops straight down by what a
    decision gave up. With no deal, it stops at the last decision and luck has no total.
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
    return div(".gin-graph.gin-stack.gin-gap-2")[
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
        p(".gin-graph-key.gin-middle")[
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
