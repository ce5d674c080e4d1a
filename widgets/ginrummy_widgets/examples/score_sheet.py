"""```gin-score-sheet: a game's deals, added up with boxes and bonuses."""

from itertools import cycle, islice

from htpy import Node, p, strong

from ginrummy.errors import GinRummyError, quoted
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import Scoresheet
from ginrummy_widgets.examples.example import EXAMPLE_KEYS, Example
from ginrummy_widgets.ui.sheet import sheet_view
from ginrummy_widgets.ui.showdown import does

DEAD = "dead"
MOST_DEALS = 60


class ScoreSheetExample(Example[Scoresheet]):
    """A lower target ends the game sooner. For a higher one, the deals come round again."""

    keys = ("deals", "names", *EXAMPLE_KEYS)
    surface = ".gin-panel"

    def check(self) -> None:
        sheet = Scoresheet(self.written_for)
        for seat, points in self._deals():
            sheet.record(seat, points)
        if sheet.winner is None:
            raise GinRummyError(f"These deals take nobody to the target of {sheet.rules.target}.")
        super().check()

    def work_out(self, rules: Rules) -> Scoresheet:
        sheet = Scoresheet(rules)
        for seat, points in islice(cycle(self._deals()), MOST_DEALS):
            sheet.record(seat, points)
            if sheet.winner is not None:
                return sheet
        raise GinRummyError(f"{MOST_DEALS} deals take nobody to the target of {rules.target}.")

    def claim(self, outcome: Scoresheet) -> str:
        return " ".join(map(str, outcome.totals or ()))

    def show(self, outcome: Scoresheet, rules: Rules) -> Node:
        winner = self.names[outcome.winner or 0]
        notes = [DEAD if seat is None else "" for seat, _ in outcome.deals]
        return [
            sheet_view(outcome, self.names, notes),
            p(".gin-example-line")[
                strong[f"{does(winner, 'win')}, as the first to {rules.target:,}."]
            ],
        ]

    def _deals(self) -> list[tuple[int | None, int]]:
        deals = self.spec.get("deals")
        if not isinstance(deals, list) or not 0 < len(deals) <= MOST_DEALS:
            raise GinRummyError(
                f"“deals” takes a list of up to {MOST_DEALS}, as in [You 30, dead, Opponent 12]."
            )
        return [self._deal(str(deal)) for deal in deals]

    def _deal(self, text: str) -> tuple[int | None, int]:
        if text.lower() == DEAD:
            return None, 0
        name, _, points = text.rpartition(" ")
        if name not in self.names or not points.isdecimal() or len(points) > 9:
            first, second = self.names
            raise GinRummyError(
                f"{quoted(text)} is not a deal. Write “{first} 30”, “{second} 12” or “{DEAD}”."
            )
        return self.names.index(name), int(points)
