"""`ginrummy analyse`: every move of one position, ranked."""

import re
from typing import Annotated, Any

import typer

from ginrummy import GinRummyError, Rules
from ginrummy.cards.card import DECK, Cards
from ginrummy.cards.names import SUIT_SYMBOLS
from ginrummy.coach.wording import advice, figure_words
from ginrummy.errors import quoted
from ginrummy.position import MissingCardError, Position
from ginrummy_site.commands import terminal
from ginrummy_widgets.study.analyse.report import BY_SUIT, Report, as_read, read_discards
from ginrummy_widgets.ui.position_link import position_link
from ginrummy_widgets.ui.reason import figures_note


def _cards(about: str) -> Any:
    return typer.Option(metavar="CARDS", help=about, show_default=False)


def analyse(
    cards: Annotated[list[str], typer.Argument(help="Ten cards, or eleven after the pick-up.")],
    upcard: Annotated[
        str | None,
        typer.Option(metavar="CARD", help="This turn's. If it is among the eleven, it was taken."),
    ] = None,
    they_threw: Annotated[str, _cards("Their discards, the latest last.")] = "",
    they_took: Annotated[str, _cards("What they took from the pile.")] = "",
    you_threw: Annotated[str, _cards("Your discards, the latest last.")] = "",
    gone: Annotated[str, _cards("Other cards in the pile, whoever threw them.")] = "",
    first_upcard: Annotated[
        str | None, typer.Option(metavar="CARD", help="The deal's first upcard, or its knock card.")
    ] = None,
    stock: Annotated[int | None, typer.Option(help="How many cards the stock has.")] = None,
    score: Annotated[str, typer.Option(metavar="YOURS-THEIRS", help="Such as 40-92.")] = "0-0",
    you_dealt: Annotated[
        bool, typer.Option("--you-dealt", help="They have had the first say on the first upcard.")
    ] = False,
    why: Annotated[
        bool, typer.Option("--why", help="Show the figures behind the best move and its runner-up.")
    ] = False,
    rules: terminal.RulesOption = "arcade",
    as_json: terminal.JsonOption = False,
) -> None:
    """Rank every move of a position, with reasons, and show where the cards are likely to be."""
    position = Position(
        Rules.load(rules),
        Cards.parse(" ".join(cards)),
        terminal.read_card(upcard, "--upcard"),
        they_threw=tuple(terminal.read(read_discards, they_threw, "--they-threw")),
        they_took=tuple(terminal.read(read_discards, they_took, "--they-took")),
        you_threw=tuple(terminal.read(read_discards, you_threw, "--you-threw")),
        gone=tuple(terminal.read(read_discards, gone, "--gone")),
        first_upcard=terminal.read_card(first_upcard, "--first-upcard"),
        stock=stock,
        scores=_scores(score),
        you_dealt=you_dealt,
    )
    try:
        report = Report(position)
    except MissingCardError as error:
        raise GinRummyError(f"--{error.field.replace('_', '-')}: {error}") from None
    if as_json:
        terminal.print_json(_as_json(report, position))
    else:
        terminal.print_answer(report.best.reason, _rows(report), _notes(report, position, why=why))


def _scores(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,4})\s*(?:[-–:,/ ]|to)\s*(\d{1,4})\s*", text)
    if not found:
        raise GinRummyError(
            f"--score: give yours and then theirs, as in 40-92, not {quoted(text)}."
        )
    return int(found[1]), int(found[2])


def _rows(report: Report) -> dict[str, str]:
    rows = {move.name: f"{move.standing}. {move.reason}" for move in report.moves}
    return rows | {report.best.name: f"Best. {report.best.outlook}"}


def _notes(report: Report, position: Position, *, why: bool) -> list[str]:
    assumed = ["Assumed:", *(f"  {line}" for line in report.assumed)] if report.assumed else []
    given = ["You said:", *(f"  {line}" for line in as_read(position))]
    figures = _figures(report) if why else []
    parts = [given, [report.on_the_figures], *figures, [report.other_hand], _map(report), assumed]
    lines = [line for part in parts if part for line in (*part, "")]
    return [*lines, f"Rules: {report.view.rules.title}"]


def _figures(report: Report) -> list[list[str]]:
    decision, reason = report.decision, report.best.why
    shown = {move: decision.figures(move) for move in (reason.move, reason.rival) if move}
    tables = [
        [advice(report.view, move), *("  {:<25}{} ({})".format(*figure_words(one)) for one in rows)]
        for move, rows in shown.items()
    ]
    return [*tables, [figures_note(decision, shown)]]


def _map(report: Report) -> list[str]:
    lines = [" " + "".join(f"{card.rank_label:>4}" for card in BY_SUIT[0])]
    for symbol, suit in zip(SUIT_SYMBOLS, BY_SUIT, strict=True):
        lines.append(symbol + "".join(f"{report.sign(card):>4}" for card in suit))
    return [*lines, ", ".join(f"{sign} {meaning}" for _, sign, meaning in report.key)]


def _as_json(report: Report, position: Position) -> dict[str, Any]:
    view = report.view
    return {
        "hand": terminal.spelt(view.hand),
        "stock": view.stock,
        "limit": view.limit,
        "scores": view.scores,
        "assumed": report.assumed,
        "options": [
            {
                "move": str(move.option.move),
                "points": round(move.option.points, 1),
                "win": round(move.option.win, 3),
                "cost": round(move.option.cost, 1),
                "grade": move.grade,
                "reason": move.reason,
                "figures": [
                    dict(zip(("label", "value", "basis"), figure_words(figure), strict=True))
                    for figure in report.decision.figures(move.option.move)
                ],
            }
            for move in report.moves
        ],
        "places": {str(card): report.place(card) for card in DECK},
        "opponent": {str(card): round(chance, 3) for card, chance in report.chances.items()},
        "link": position_link(position),
        "rules": view.rules.to_dict(),
    }
