"""An evening as CSV: a row for each deal, and one for each finished game's totals."""

import csv
import io
import re

from ginrummy_widgets.tools.pad.evening import Evening

_HEADINGS = (
    *("Date", "Game", "Rules", "Deal", "First side", "Second side", "Won by"),
    *("First side's points", "Second side's points", "Extra boxes", "Note"),
)
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]")


def as_csv(evening: Evening) -> str:
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(_HEADINGS)
    for number, game in enumerate(evening.games, 1):
        names, sheet = [*map(_as_text, evening.names(game))], game.sheet
        start = (evening.date, number, _as_text(game.rules.title))
        for place, (winner, points, boxes) in enumerate(game.deals):
            note = "dead" if winner is None else "" if place < len(sheet.deals) else "not counted"
            scored = (points if seat == winner else 0 for seat in (0, 1))
            by = "" if winner is None else names[winner]
            rows.writerow([*start, place + 1, *names, by, *scored, boxes, note])
        if sheet.winner is not None and sheet.totals:
            note = "with boxes and bonuses"
            rows.writerow([*start, "Total", *names, names[sheet.winner], *sheet.totals, "", note])
    return "\ufeff" + text.getvalue()  # the mark tells Excel that this is UTF-8


def _as_text(name: str) -> str:
    """A spreadsheet would run a name such as =1+1, unless an apostrophe comes first."""
    return f"'{name}" if _FORMULA.match(name) else name
