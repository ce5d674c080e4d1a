"""How well the reader plays: in words, over time, by rule of the card and by kind of decision."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from htpy import Element, Node, div, h2, p, span, strong, td, th, tr

from ginrummy.bots.basic import Advice, strategy_card
from ginrummy.language import msg, msgc, number, t, tc, tn
from ginrummy.words import in_points, listed
from ginrummy_widgets.core.sentences import t_html
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.history.summary import Fault
from ginrummy_widgets.study.pages import PLAY, bar, figures_table, section
from ginrummy_widgets.study.progress import measure
from ginrummy_widgets.study.progress.measure import FEWEST, Counted, Estimate
from ginrummy_widgets.ui.players import level_name
from ginrummy_widgets.ui.sheet import table_row
from ginrummy_widgets.ui.strategy_rules import ARTICLES, rule_link, standing_alone

_svg, _path = Element("svg"), Element("path")
_LABEL_HEIGHT = 10  # in hundredths of the chart's height
# By the least and the most that `Estimate.against` gives for any level.
_COMPARED = {
    # Translators: each place is a level, or a list such as "Easy or Medium".
    (-1, -1): msg("That is less than {weaker}."),
    (-1, 0): msg("That is less than {weaker}, and about the same as {equal}."),
    (-1, 1): msg("That is less than {weaker}, and more than {stronger}."),
    (0, 0): msg("That is too close to tell from {equal}."),
    (0, 1): msg("That is about the same as {equal}, and more than {stronger}."),
    (1, 1): msg("That is more than {stronger}."),
}
_KINDS = {
    msgc("decision", "Picking up"): (Fault.TAKING, Fault.LEAVING),
    msgc("decision", "Discarding"): (Fault.THROWING,),
    msgc("decision", "Knocking"): (Fault.KNOCKING, Fault.WAITING),
}
FEWEST_DECISIONS = 10  # under one rule, before anything is said of it
WORTH_WORK = 0.5  # points a deal
DRILL = "quiz/strategy/?quiz=strategy&round=only-{rule}"
BEYOND = "strategy/beyond-the-basics/"


def standing_view(widget: Widget, deals: Sequence[Counted], kept: int) -> Node:
    """`deals` are those that count, of the `kept` in all."""
    if measure.whole_deals(deals) < FEWEST:
        return _too_few(widget, deals, kept)
    recent = measure.latest(deals)
    now, faults = measure.per_deal(recent), measure.by_fault(recent)
    levels = measure.levels_by_fault(recent)
    totals = {level: sum(costs) for level, costs in levels.items()}
    return [
        div(".gin-panel.gin-stack", data_standing=True)[
            p(".gin-title")[t("You give up {points} a deal", points=in_points(now.mean))],
            p[_against_levels(now, totals, len(recent)), " ", _trend(now, deals[: -len(recent)])],
            _chart(deals, totals),
        ],
        _keeping_view(widget, recent),
        h2[t("By kind of decision")],
        _kinds(faults, levels),
    ]


def _too_few(widget: Widget, deals: Sequence[Counted], kept: int) -> Node:
    have = measure.whole_deals(deals)
    uncounted = t(
        "Moves made with a hint are not counted, so a deal with a hint on every move adds "
        "nothing. Replays and games with the tutor are not counted either."
    )
    left = FEWEST - have
    more = tn("Finish {n} more deal on your own.", "Finish {n} more deals on your own.", left)
    promise = t(
        "Then this page will show how many points your decisions give up, how that compares "
        "with Easy and Medium, and what to work on."
    )
    return div(".gin-panel.gin-stack", data_standing=True)[
        p(".gin-title")[t("Too few deals to tell yet") if kept else t("No deals yet")],
        kept > 0 and p[t_html("<b>{n} of {all}</b> deals so far.", b=strong, n=have, all=FEWEST)],
        kept > measure.worth(deals) and p[uncounted],
        p[more if have else t("Finish {n} deals on your own.", n=left), " ", promise],
        div(".gin-buttons")[widget.button_to(PLAY, t("Play a deal"), primary=True)],
    ]


def _against_levels(now: Estimate, totals: Mapping[str, float], deals: int) -> str:
    sides = {level_name(level): now.against(total) for level, total in totals.items()}
    places = {
        place: listed((level for level in sides if sides[level] == side), "or")
        for side, place in enumerate(("weaker", "equal", "stronger"), -1)
    }
    margin = tn("{n} point", "{n} points", max(round(now.margin), 1))
    over = t("It is taken over your last {n} deals, give or take {margin}.", n=deals, margin=margin)
    return f"{t(_COMPARED[min(sides.values()), max(sides.values())], **places)} {over}"


def _trend(now: Estimate, earlier: Sequence[Counted]) -> str:
    if measure.whole_deals(earlier) < FEWEST:
        return t("There are too few deals yet to tell whether you are improving.")
    before = measure.latest(earlier)
    then = measure.per_deal(before)
    side = now.against(*then)
    if side == 0 and len(earlier) > len(before):
        # Steady progress is too slow to show between two neighbouring stretches.
        first = measure.per_deal(measure.latest(earlier[::-1]))
        if now.against(*first) < 0:
            return t(
                "You have improved: when you began it was {points}.", points=in_points(first.mean)
            )
    told = {
        -1: msg("You are improving: in the {n} before, it was {points}."),
        0: msg("There is no clear change from the {n} before."),
        1: msg("That is a step back: in the {n} before, it was {points}."),
    }
    return t(told[side], n=len(before), points=in_points(then.mean))


def _chart(deals: Sequence[Counted], totals: Mapping[str, float]) -> Node:
    means = measure.over_time(deals)
    top = 1.15 * max(*means, *totals.values())

    def height(points: float) -> float:
        return round(100 * points / top, 1)

    levels = sorted({**totals, "hard": 0}.items(), key=lambda level: level[1])
    # Where the lines are close, each label moves up until it clears the one below.
    labels = accumulate(
        (height(total) for _, total in levels), lambda below, at: max(at, below + _LABEL_HEIGHT)
    )
    dots = [f"{place + 0.5} {100 - height(mean):.1f}" for place, mean in enumerate(means)]
    figures = ", ".join(map(number, means))
    spoken = t("Points given up per deal, the oldest first: {points}", points=figures)
    spoken += "".join(f". {level_name(level)}: {number(total)}" for level, total in totals.items())
    marks: list[Node] = []
    for (level, total), label in zip(levels, labels, strict=True):
        name = f"{level_name(level)} {number(total)}"
        marks.append(span(".gin-trend-level", style=f"bottom:{height(total)}%"))
        marks.append(span(".gin-trend-label.gin-fine", style=f"bottom:{label}%")[name])
    plot = _svg(viewBox=f"0 0 {len(means)} 100", preserveAspectRatio="none")[
        _path(d="M" + "L".join(dots)),
        _path(data_dots=True, d="".join(f"M{dot}h0.001" for dot in dots)),
    ]
    return div(".gin-trend")[
        p(".gin-soft")[t("Points given up per deal. Lower is better.")],
        div(".gin-trend-plot", role="img", aria_label=spoken)[marks, plot],
        p(".gin-soft.gin-trend-ends.gin-between")[
            span[tc("deals", "First")],
            span[t("Each dot is about {n} deals", n=round(len(deals) / len(means)))],
            span[tc("deals", "Latest")],
        ],
    ]


def _kinds(own: Sequence[float], levels: Mapping[str, Sequence[float]]) -> Node:
    kinds = {
        kind: [sum(costs[fault] for fault in faults) for costs in (own, *levels.values())]
        for kind, faults in _KINDS.items()
    }
    most = max(map(max, kinds.values()))
    rows = [
        table_row(t(kind), [[number(cost, 1), bar(cost / most)] for cost in costs])
        for kind, costs in kinds.items()
    ]
    heads = t("Points a deal"), tc("column", "You"), *map(level_name, levels)
    return figures_table(t("Points given up per deal, by kind of decision"), heads, rows)


class Keeping(NamedTuple):
    """How the reader keeps to one rule of the strategy card."""

    advice: Advice
    kept: int
    decisions: int
    cost: float  # of the departures, in points a deal


def _keeping_view(widget: Widget, deals: Sequence[Counted]) -> Node:
    known: list[Keeping] = []
    rows = []
    for advice in strategy_card(widget.rules).advice:
        tallies = (deal.grades.card.get(advice.name, (0, 0, 0)) for deal in deals)
        kept, departed, tenths = map(sum, zip(*tallies, strict=True))
        decisions, cost = kept + departed, tenths / 10 / measure.worth(deals)
        cells: Node = td(".gin-soft", colspan=2)[t("Too few to tell")]
        if decisions >= FEWEST_DECISIONS:
            known.append(Keeping(advice, kept, decisions, cost))
            share = t("{n} of {all}", n=kept, all=decisions), bar(kept / decisions)
            cells = td[share], td[number(cost, 1)]
        rule = th(scope="row")[rule_link(advice, widget.context)]
        rows.append(tr(data_advice=advice.name)[rule, cells])
    heads = t("Rule"), t("You kept to it"), t("Points a deal")
    meaning = t(
        "The points are how much more your departures gave up than the card's move would. "
        "A departure that the coach prefers is not counted."
    )
    assumed = t("The cost of not waiting assumes that you would both play on as well as Hard.")
    return [
        h2[t("What to work on")],
        div(".gin-stack", data_work_on=True)[_work_on(widget, known)],
        section(
            t("By rule of the strategy card"),
            figures_table(t("How you keep to each rule"), heads, rows, ".gin-keeping"),
            p(".gin-soft")[meaning],
            any(row.advice.name == "wait" and row.cost for row in known)
            and p(".gin-soft")[assumed],
        ),
    ]


def _work_on(widget: Widget, known: Sequence[Keeping]) -> Node:
    worst = max(known, key=lambda row: row.cost, default=None)
    if worst is None:
        return p[t("You have not yet met any one rule often enough to tell.")]
    if worst.cost < WORTH_WORK:
        return [
            p[t("No rule stands out: none that you have met often costs you half a point a deal.")],
            div(".gin-buttons")[widget.button_to(BEYOND, t("Go beyond the basics"), primary=True)],
        ]
    advice, kept, decisions, cost = worst
    departed = t(
        "You departed from this rule in {n} of {all} decisions.", n=decisions - kept, all=decisions
    )
    return [
        p[strong[f"{advice.title}."], f" {standing_alone(advice)}"],
        p[departed, " ", t("That costs you about {points} points a deal.", points=number(cost, 1))],
        div(".gin-buttons")[
            widget.button_to(DRILL.format(rule=advice.name), t("Drill this rule"), primary=True),
            widget.button_to(ARTICLES[advice.name], t("Read why")),
        ],
    ]
