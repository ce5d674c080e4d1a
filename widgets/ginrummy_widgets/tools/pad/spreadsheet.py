"""An evening as CSV: each game's deals and totals, and under them the standings."""

import csv
import io
import re
from collections.abc import Iterator

from ginrummy.language import ENGLISH, in_use, t, tc, unmarked
from ginrummy_widgets.tools.pad.pad import Evening, PadGame, Standing

_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]")

Row = tuple[str | int, ...]


def as_csv(evening: Evening) -> tuple[str, bool]:
    """The text, and whether to save it as UTF-16.

    Excel expects the separator of the computer's region, which a language does not tell: Spain's
    is a semicolon, and Mexico's a comma. Only tabs in UTF-16 are read in every region.
    """
    tabs = in_use().code != ENGLISH.code
    headings = (
        *(tc("column", "Date"), tc("column", "Game"), tc("column", "Rules"), tc("column", "Deal")),
        *(t("First side"), t("Second side"), t("Won by"), t("First side's points")),
        *(t("Second side's points"), t("Extra boxes"), tc("column", "Note")),
    )
    rows: list[Row] = [headings]
    for number, game in enumerate(evening.games, 1):
        for label, winner, rest in _lines(game):
            by = "" if winner is None else game.names[winner]
            rows.append((evening.date, number, game.rules.title, label, *game.names, by, *rest))
    if standings := evening.standings:
        rows += [(), Standing.headings(), *standings]
    text = io.StringIO()
    csv.writer(text, delimiter="\t" if tabs else ",", quoting=csv.QUOTE_NONNUMERIC).writerows(
        [*map(_as_text, row), *[""] * (len(headings) - len(row))] for row in rows
    )
    return "\ufeff" + text.getvalue(), tabs  # the mark tells Excel the encoding


def _lines(game: PadGame) -> Iterator[tuple[str | int, int | None, Row]]:
    """What each row is, who won it, and its last four cells."""
    sheet = game.sheet
    for place, line in enumerate(game.deals):
        points, boxes = line.scored
        notes = [tc("deal", "dead")] if line.winner is None else _doubled(line.doubled)
        notes += [tc("deal", "not counted")] if place >= len(sheet.deals) else []
        scored = (points if seat == line.winner else 0 for seat in (0, 1))
        yield place + 1, line.winner, (*scored, boxes, "; ".join(notes))
    for place, part in enumerate(sheet.games):
        if part.totals:
            note = "; ".join([t("with boxes and bonuses"), *_doubled(game.doubled.get(place))])
            label = t("Hollywood game {n}", n=place + 1) if game.rules.hollywood else t("Total")
            yield label, part.winner, (*part.totals, "", note)
    if game.rules.hollywood and sheet.totals:
        yield t("Total"), sheet.winner, (*sheet.totals, "", t("of the three games"))


def _doubled(why: str | None) -> list[str]:
    if why is None:
        return []
    return [t("doubled: {why}", why=why.strip()) if why.strip() else tc("score", "doubled")]


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would run a name such as =1+1, unless an apostrophe comes first."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(unmarked(cell)) else cell
