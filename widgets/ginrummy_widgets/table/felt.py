"""What surrounds a screen: the bar above it, and beside or below, the scores, log and rules.

Its parts are cached, because they seldom change and every tap renders the whole table.
"""

from typing import Any

from htpy import Element, Node, a, dd, div, dl, dt, li, noscript, ol, p, span, strong, time
from markupsafe import Markup

from ginrummy.language import cached, msg, msgn, t, tc, tn
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import Scoresheet
from ginrummy.showdown import Kind
from ginrummy.view import Step
from ginrummy_widgets.core.controls import action
from ginrummy_widgets.core.sentences import joined, t_html
from ginrummy_widgets.history.results import Results
from ginrummy_widgets.table.announcements import games_just_won
from ginrummy_widgets.table.match import NAMES, PERSON, Match
from ginrummy_widgets.table.moments import moment_view
from ginrummy_widgets.table.state import PLAY_PAGE, State
from ginrummy_widgets.ui.board.board import face_down_board
from ginrummy_widgets.ui.board.prompts import told, turns
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.players import Names, Player, level_name
from ginrummy_widgets.ui.rule_words import AN_OUT, rules_summary
from ginrummy_widgets.ui.sheet import RowControl, sheet_view
from ginrummy_widgets.ui.showdown import kind_name

_LOGGED_TURNS = 60  # more than a deal has, unless the players trade discards
_NONE_FINISHED = {
    "game": msg("No game finished against {level} yet."),
    "hand": msg("No hand finished against {level} yet."),
}
_WON = {
    "game": msgn(
        "Won {won} of {n} game against {level}.", "Won {won} of {n} games against {level}."
    ),
    "hand": msgn(
        "Won {won} of {n} hand against {level}.", "Won {won} of {n} hands against {level}."
    ),
}
_SLIDERS = Markup(
    '<svg viewBox="0 0 24 24" aria-hidden="true">'
    '<path d="M3 6h18M3 12h18M3 18h18M8 3v6M16 9v6M10 15v6"/></svg>'
)


def table_view(state: State, screen: Node) -> Node:
    match, game = state.match, state.match.game
    # The play page and the daily deal hide the menu that would lead from one to the other.
    href, link = state.context.href("daily/") if state.main else None, t("Play today's deal")
    if state.save.own.day:
        href, link = state.context.href(PLAY_PAGE), t("Play a whole game")
    # The totals of a finished game have a screen of their own.
    sheet = score_sheet(match, state.id("sidebar-deal"), totals=not game.over)
    sidebar = div(".gin-sidebar.gin-stack", id=state.id("sidebar"))[
        _scores(sheet, record_text(state), href, link),
        state.options["log"] == "on" and _log_view(state),
    ]
    felt = [_bar(state), state.moment and moment_view(state.moment), screen]
    following = state.rules.title if game.rules != state.rules else ""
    return _table(state, felt, sidebar, game.rules, following, people=bool(match.people))


def waiting_view(state: State, rules: Rules) -> Node:
    """As built into the page. It has no controls, since it cannot know the saved game."""
    needs = noscript[p[t("Playing needs JavaScript. You can still read the rules below.")]]
    sheet = Markup(sheet_view(Scoresheet(rules), NAMES))
    sidebar = div(".gin-sidebar.gin-stack")[_scores(sheet), _log()]
    return _table(state, [div(".gin-bar"), face_down_board(needs)], sidebar, rules)


def _table(
    state: State, felt: Node, sidebar: Node, rules: Rules, following: str = "", people: bool = False
) -> Node:
    """`following` is the title of the next game's rules, if they are not these."""
    # A table in an article has its explanation around it.
    guide = state.context.href("how-to-play/") if state.fills_page else None
    return div(".gin-table", data_main=state.fills_page, data_people=people)[
        div(".gin-felt", id=state.id("felt"))[felt],
        div(".gin-margin.gin-stack", id=state.id("margin"))[
            sidebar, _rules(rules, rules.title, following, guide, state.id("in-force"))
        ],
    ]


def _bar(state: State) -> Node:
    match, game = state.match, state.match.game
    length, scores = _length_and_scores(match)
    new, sheet, options = _bar_buttons(
        state.prefix,
        state.panel.name if state.panel else "",
        t("Two people") if match.people else level_name(match.level),
        "" if state.save.own.day else length,
        game.rules.title if game.rules != state.rules else "",
        match.names,
        scores,
    )
    clock = time(data_clock=f"{match.seconds:.1f}" if state.clock_runs else None)
    shown = state.options["clock"] == "on" and clock[_minutes(match.seconds)]
    return div(".gin-bar", id=state.id("bar"))[new, sheet, p(".gin-clock")[shown], options]


def _length_and_scores(match: Match) -> tuple[str, tuple[int, int]]:
    game, sheet = match.game, match.game.sheet
    if match.borrowed and not match.people:
        kind = tc("in the bar", "challenge") if match.rival else tc("in the bar", "replay")
        return kind, sheet.scores
    if game.mode == "hand":
        return tc("in the bar", "one hand"), sheet.scores
    if not game.rules.hollywood:
        return tc("game length", "to {n}", n=game.rules.target), sheet.scores
    if game.totals:  # the last game's points would not say who won
        return tc("in the bar", "totals"), game.totals
    # A showdown stands beside the game that it has won, and not the next one's 0–0.
    shown = next(iter(games_just_won(game)), sheet.current)
    return tc("in the bar", "game {n}", n=shown + 1), sheet.games[shown].scores


@cached(8)
def _bar_buttons(
    prefix: str,
    opened: str,
    level: str,
    length: str,
    other_rules: str,
    names: tuple[str, ...],
    scores: tuple[int, int],
) -> tuple[Markup, Markup, Markup]:
    """The daily deal has no `length`."""
    unseen = span(".gin-unseen")

    def opens(panel: str, label: Node, purpose: str) -> Markup:
        event, name, expanded = f"open {panel}", f"{prefix}-open-{panel}", opened == panel
        marks: dict[str, Any] = {"data_opens": panel, "aria_expanded": str(expanded).lower()}
        return Markup(action([label, unseen[purpose]], event, name, **marks))

    first, title, purpose = "new", t("New game"), ""
    if not length:
        first, title = "result", tc("the day's deal", "Daily")
        purpose = ": " + t("result and streak")
    about: Node = length
    if other_rules:  # there is room to show only one of the two
        named = t_html("{name}<unseen> rules</unseen>", name=other_rules, unseen=unseen)
        about = span(".gin-other-rules")[unseen[length, ", "], named]
    against = span(".gin-against")[level] if about else level
    mine, theirs = (span[span[names[seat]], " ", strong[scores[seat]]] for seat in (0, 1))
    return (
        opens(first, span[strong[title], " ", span[against, " ", about]], purpose),
        opens("sheet", [mine, " ", theirs], ": " + t("score sheet")),
        opens("options", _SLIDERS, t("Options")),
    )


def _box(classes: str, label: str, element_id: str | None = None) -> Element:
    """It may scroll, so the keyboard can reach it."""
    return div(classes, id=element_id, tabindex="0", role="group", aria_label=label)


@cached(2)
def _scores(sheet: Markup, results: str = "", href: str | None = None, link: str = "") -> Markup:
    under = p(".gin-soft")[results, " ", href is not None and [a(href=href)[link], "."]]
    return Markup(_box(".gin-panel.gin-scores", tc("score sheet", "Scores"))[div[sheet, under]])


def score_sheet(match: Match, element_id: str, *, totals: bool = True) -> Markup:
    """Each row opens the review of its deal."""
    game = match.game
    kinds = tuple(deal.result.kind for deal in game.deals if deal.result)
    return _sheet(game.sheet, match.players, kinds, element_id, totals and game.mode == "game")


@cached(4)
def _sheet(
    sheet: Scoresheet, names: Names, kinds: tuple[Kind, ...], element_id: str, final: bool
) -> Markup:
    control = RowControl(msg("Review deal {n}"), "review", element_id)
    return Markup(sheet_view(sheet, names, [*map(kind_name, kinds)], final=final, control=control))


def record_text(state: State) -> str:
    """The reader's results at this level, and whether this game will be one of them."""
    match = state.match
    return joined(results_text(state.stats, match.level, match.game.mode), match.uncounted)


def results_text(stats: Results, level: str, mode: str) -> str:
    if level == PERSON:
        return t("Games between two people stay out of your results.")
    results = stats.of(level, mode)
    if not results.played:
        return t(_NONE_FINISHED[mode], level=level_name(level))
    text = tn(*_WON[mode], results.played, won=results.won, level=level_name(level))
    if results.won:
        time, score = _minutes(results.best_seconds), results.best_score
        text += " " + t("Best time {time}, best score {score}.", time=time, score=score)
    return text


def _minutes(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def _log_view(state: State) -> Markup:
    match, place = state.match, state.panel.reviewed if state.panel else None
    if match.face_down and place is None:  # it names the cards that each took from the pile
        return _log(empty=t("The moves show when the cards do."))
    view = match.shared_view(-1 if place is None else place)
    latest, names = list(enumerate(turns(view)))[-_LOGGED_TURNS:], match.players
    lines = tuple(_log_line(state.prefix, n, turn, names[turn[0].seat]) for n, turn in latest)
    return _log(lines) if place is None else _log(lines, t("Deal {n}", n=place + 1))


@cached(2)
def _log(lines: tuple[Markup, ...] = (), title: str = "", empty: str = "") -> Markup:
    newest_first = ol(reversed=True)[Markup("".join(reversed(lines)))]
    content = [
        p(".gin-title")[title or t("This deal")],
        newest_first if lines else p[empty or t("No moves yet.")],
    ]
    return Markup(_box(".gin-panel.gin-log", t("Log, newest first"))[content])


@cached(128)
def _log_line(prefix: str, number: int, turn: tuple[Step, ...], name: Player) -> Markup:
    """With an id, so that a new line leaves the others alone."""
    return Markup(li(id=f"{prefix}-turn-{number}")[with_cards(told(turn, name))])


@cached(8)
def _rules(rules: Rules, title: str, following: str, guide: str | None, element_id: str) -> Markup:
    """Rules that differ only by name are equal, so the cache needs their `title` too."""
    kept = msg("This game keeps the rules that it began with. A new one will use {rules}.")
    content = [
        p(".gin-title")[t("Rules in force: {rules}", rules=title)],
        following and p[t(kept, rules=following)],
        dl[([dt[heading], dd[text]] for heading, text in rules_summary(rules).items())],
        p(".gin-soft")[
            t(AN_OUT),
            " ",
            t("There is no undo: taking a move back would let you peek at the next card."),
            " ",
            guide and t_html("New to the game? Read <link>how to play</link>.", link=a(href=guide)),
        ],
    ]
    return Markup(_box(".gin-panel.gin-rules-in-force", t("Rules in force"), element_id)[content])
