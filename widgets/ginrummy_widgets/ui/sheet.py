"""A score sheet: deal by deal, then boxes and bonuses line by line."""

from collections.abc import Iterable, Sequence

from htpy import Node, small, table, tbody, td, tfoot, th, thead, tr

from ginrummy.scoresheet import Scoresheet, Tally
from ginrummy_widgets.ui.showdown import Names


def sheet_view(
    sheet: Scoresheet, names: Names, notes: Sequence[Node] = (), *, final: bool = True
) -> Node:
    """`notes` stand beside the deals' numbers. A single hand is never `final`: it has no boxes."""
    deals = [
        _line(
            ["Deal ", number + 1, " ", small[notes[number]] if number < len(notes) else None],
            *(points if seat == winner else "–" for seat in (0, 1)),
        )
        for number, (winner, points) in enumerate(sheet.deals)
    ]
    tallies = sheet.tallies if final else None
    return table(".gin-sheet")[
        thead[tr[td, (th(scope="col")[name] for name in names)]],
        tbody[deals],
        tfoot[_line("Points", *sheet.scores), tallies and _ending(sheet, tallies)],
    ]


def _ending(sheet: Scoresheet, tallies: tuple[Tally, Tally]) -> Node:
    rules = sheet.rules
    boxes: Iterable[Node] = (
        [small[f"{tally.boxes} × {rules.box_bonus} = "], tally.box_points] for tally in tallies
    )
    doubled = "points doubled" if rules.shutout == "double-points" else "bonus doubled"
    shutout = any(tally.shutout_bonus for tally in tallies)
    return [
        rules.box_bonus > 0 and _line("Boxes", *boxes),
        rules.game_bonus > 0 and _line("Game bonus", *(t.game_bonus or "–" for t in tallies)),
        shutout and _line(["Shutout ", small[doubled]], *(t.shutout_bonus or "–" for t in tallies)),
        _line("Total", *(tally.total for tally in tallies)),
    ]


def _line(label: Node, *cells: Node) -> Node:
    return tr[th(scope="row")[label], (td[cell] for cell in cells)]
