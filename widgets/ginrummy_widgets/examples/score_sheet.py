"""```gin-score-sheet: a game's deals, added up with boxes and bonuses."""

import re
from itertools import cycle, islice
from typing import NamedTuple

from htpy import Node, p, strong

from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import Scoresheet
from ginrummy.showdown import Kind, reward
from ginrummy_widgets.examples.example import EXAMPLE_KEYS, Example
from ginrummy_widgets.ui.players import says
from ginrummy_widgets.ui.sheet import sheet_view
from ginrummy_widgets.ui.showdown import kind_name

MOST_DEALS = 60
_DEAL = re.compile(
    r"(?P<name>.+) (?P<points>\d{1,9})(?: (?P<kind>knock|undercut|gin|big[- ]gin))?", re.IGNORECASE
)


class Won(NamedTuple):
    seat: int | None
    points: int
    kind: Kind


class ScoreSheetExample(Example[Scoresheet]):
    """A lower target ends the game sooner. For a higher one, the deals come round again."""

    keys = ("deals", "names", *EXAMPLE_KEYS)
    surface = ".gin-panel"

    def check(self) -> None:
        sheet = Scoresheet(self.written_for)
        for deal in self._deals():
            _record(sheet, deal)
        if sheet.winner is None:
            raise GinRummyError(_unfinished("These", sheet))
        super().check()

    def work_out(self, rules: Rules) -> Scoresheet:
        sheet = Scoresheet(rules)
        for deal in islice(cycle(self._deals()), MOST_DEALS):
            _record(sheet, deal)
            if sheet.winner is not None:
                return sheet
        raise GinRummyError(_unfinished(str(MOST_DEALS), sheet))

    def claim(self, outcome: Scoresheet) -> str:
        return " ".join(map(str, outcome.totals or ()))

    def show(self, outcome: Scoresheet, rules: Rules) -> Node:
        deals = islice(cycle(self._deals()), len(outcome.deals))
        notes = ["" if deal.kind is Kind.KNOCK else kind_name(deal.kind) for deal in deals]
        wins = says(self.names[outcome.winner or 0], *_why(outcome), target=rules.target)
        return [sheet_view(outcome, self.names, notes), p(".gin-small")[strong[wins]]]

    def _deals(self) -> list[Won]:
        return [self._deal(str(deal)) for deal in self.fields.items("deals", MOST_DEALS)]

    def _deal(self, text: str) -> Won:
        if text.lower() == Kind.DEAD:
            return Won(None, 0, Kind.DEAD)
        found = _DEAL.fullmatch(text)
        if not found or found["name"] not in self.written_names:
            first, second = self.written_names
            raise GinRummyError(
                f"{quoted(text)} is not a deal. "
                f"Write “{first} 30”, “{second} 42 gin”, “{first} 12 undercut” or “{Kind.DEAD}”."
            )
        kind = Kind((found["kind"] or Kind.KNOCK).lower().replace(" ", "-"))
        return Won(self.written_names.index(found["name"]), int(found["points"]), kind)


def _record(sheet: Scoresheet, deal: Won) -> None:
    _, extra_boxes = reward(deal.kind, sheet.rules)
    sheet.record(deal.seat, deal.points, extra_boxes)


def _unfinished(deals: str, sheet: Scoresheet) -> str:
    game = [game.winner for game in sheet.games].index(None) + 1
    where = f" in game {game}" if sheet.rules.hollywood else ""
    return f"{deals} deals take nobody to the target of {sheet.rules.target}{where}."


def _why(sheet: Scoresheet) -> tuple[str, str]:
    """For the reader, and for anyone else."""
    if not sheet.rules.hollywood:
        return msg("You win, as the first to {target}."), msg(
            "{name} wins, as the first to {target}."
        )
    if len(set(sheet.totals or ())) > 1:
        return msg("You win, with the higher total."), msg("{name} wins, with the higher total.")
    return (
        msg("You win, with two games to one on equal totals."),
        msg("{name} wins, with two games to one on equal totals."),
    )
