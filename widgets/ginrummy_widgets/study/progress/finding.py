"""Finding a deal among those that are kept. The search is in the page's address."""

from collections.abc import Callable, Sequence

from htpy import Node, a, div, label, li, ol, p, span, strong
from htpy import input as field

from ginrummy.bots import LEVELS
from ginrummy.errors import GinRummyError
from ginrummy.language import msg, msgc, msgn, t, tc, tn
from ginrummy.showdown import Kind
from ginrummy_widgets.core.links import read_query, write_query
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.history.summary import DAY, Summary
from ginrummy_widgets.study.pages import REVIEW, section
from ginrummy_widgets.ui.formatting import day_in_words
from ginrummy_widgets.ui.players import level_name
from ginrummy_widgets.ui.showdown import kind_name

PAGE_SIZE = 10
_FLAWS = (  # in the order in which they are stored
    msgn("{n} blunder", "{n} blunders"),
    msgn("{n} mistake", "{n} mistakes"),
    msgn("{n} doubtful move", "{n} doubtful moves"),
)
_SHOWS = {
    "all": msgc("deals", "All"),
    "won": msgc("deals", "Won"),
    "lost": msgc("deals", "Lost"),
    "worst": msgc("deals", "Costliest"),
}
_DEFAULTS = {"show": "all", "level": "any", "until": "", "page": "1"}
_VALID: dict[str, Callable[[str], object]] = {
    "show": _SHOWS.__contains__,
    "level": LEVELS.__contains__,
    "until": DAY.fullmatch,
    "page": lambda text: text.isdecimal() and len(text) < 7 and int(text) > 0,
}


class Search:
    """A value that makes no sense is left at its default."""

    def __init__(self, query: str) -> None:
        try:
            given = read_query(query, _DEFAULTS)
        except GinRummyError:
            given = {}
        self.values = _DEFAULTS | {name: text for name, text in given.items() if _VALID[name](text)}

    def __str__(self) -> str:
        chosen = (item for item in self.values.items() if item not in _DEFAULTS.items())
        return write_query(dict(chosen))

    def set(self, name: str, text: str) -> None:
        self.values["page"] = _DEFAULTS["page"]
        self.values[name] = text if _VALID[name](text) else _DEFAULTS[name]

    def found(self, summaries: Sequence[Summary]) -> list[Summary]:
        show, level, until = self.values["show"], self.values["level"], self.values["until"]
        found = [
            each
            for each in reversed(summaries)
            if level in ("any", each.level)
            and (not until or each.day <= until)
            and (each.points > 0 if show == "won" else show != "lost" or each.points < 0)
        ]
        if show == "worst":
            found.sort(key=lambda each: -each.graded.points if each.graded else 0)
        return found

    def page(self, summaries: Sequence[Summary]) -> tuple[list[Summary], int, int]:
        """The deals on show, the number of their page, and how many pages there are."""
        found = self.found(summaries)
        pages = max(-(-len(found) // PAGE_SIZE), 1)
        page = min(int(self.values["page"]), pages)
        return found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE], page, pages


def outcome_in_words(summary: Summary) -> str:
    if summary.kind == "dead":
        return t("Dead deal")
    told = t(msg("Won {n}") if summary.points > 0 else msg("Lost {n}"), n=abs(summary.points))
    named = summary.kind in (Kind.GIN, Kind.BIG_GIN, Kind.UNDERCUT)
    return f"{told}, {kind_name(Kind(summary.kind))}" if named else told


def level_of(summary: Summary) -> str:
    """An imported deal may be against a level that this site lacks."""
    return level_name(summary.level) if summary.level in LEVELS else summary.level


def deals_view(widget: Widget, search: Search, summaries: Sequence[Summary]) -> Node:
    shown, page, pages = search.page(summaries)

    def turn(text: str, by: int) -> Node:
        to = min(max(page + by, 1), pages)
        return widget.button(text, f"find page {to}", f"page{by}", disabled=to == page)

    rows = [li[_row(widget, each, str(search))] for each in shown]
    return section(
        t("Your deals"),
        (len(summaries) > PAGE_SIZE or str(search)) and _filters(widget, search),
        ol(".gin-list")[rows] if rows else p[t("No deal matches.")],
        pages > 1
        and div(".gin-between")[
            turn(tc("page", "Previous"), -1),
            p(".gin-soft")[t("Page {n} of {pages}", n=page, pages=pages)],
            turn(tc("page", "Next"), 1),
        ],
        id=widget.id("deals"),
    )


def _filters(widget: Widget, search: Search) -> Node:
    shows = {value: t(text) for value, text in _SHOWS.items()}
    levels = {"any": tc("level", "Any")} | {level: level_name(level) for level in LEVELS}
    day = {"name": "until", "value": search.values["until"], "data-change": "until"}
    until = field(".gin-input", day, id=widget.id("until"), type="date")
    return div(".gin-filters")[
        widget.choice(tc("verb", "Show"), "find show", shows, search.values["show"], "show"),
        widget.choice(t("Against"), "find level", levels, search.values["level"], "level"),
        label[span(".gin-choice-label")[t("On or before")], until],
    ]


def _row(widget: Widget, summary: Summary, search: str) -> Node:
    outcome = strong(data_won=summary.points > 0)[outcome_in_words(summary)]
    about = span(".gin-soft")[f"{level_of(summary)} · {day_in_words(summary.day)}"]
    content = span[outcome, " ", about], " ", span[_graded(summary)]
    if not widget.context.has(REVIEW):
        return div(".gin-deal")[content]
    address = f"{REVIEW}?deal={summary.id}{search and '&'}{search}"
    return a(".gin-deal", id=f"deal-{summary.id}", href=widget.link(address))[content]


def _graded(summary: Summary) -> Node:
    """Of the whole deal, with any hinted moves, as its review tells it."""
    grades = summary.graded
    if grades is None:
        return span(".gin-soft")[t("Not graded yet")]
    worst = (tn(*flaw, count) for flaw, count in zip(_FLAWS, grades.flaws, strict=True) if count)
    notes = [next(worst, t("no clear mistake"))]
    if not summary.unaided:
        notes.append(tc("deal", "not counted"))
    elif summary.helped:
        notes.append(tn("{n} hint", "{n} hints", len(summary.helped)))
    some = tn("{n} point given up", "{n} points given up", grades.points)
    cost = some if grades.points else t("Under a point given up")
    return [span[cost], " ", span(".gin-soft")[" · ".join(notes)]]
