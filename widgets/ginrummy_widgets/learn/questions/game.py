"""A score sheet: how far is there to go, or what is the final total?"""

from collections.abc import Iterator, Sequence

from htpy import Node

from ginrummy.errors import GinRummyError
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import Scoresheet, Tally
from ginrummy.words import counted
from ginrummy_widgets.learn.questions.question import Choice, Question, nearby, numbers
from ginrummy_widgets.ui.sheet import sheet_view
from ginrummy_widgets.ui.showdown import YOU
from ginrummy_widgets.ui.stand_in import USUAL

Deals = Sequence[tuple[int, int]]  # each winner's seat, and the points

_STRETCH = range(50, 301)  # targets to which real deals' points can be scaled


class GameQuestion(Question):
    """`deals` are written for the usual target, and scaled to that of `rules`."""

    rule = "scoring/#game"

    def __init__(self, deals: Deals, rules: Rules) -> None:
        self.rules, self.sheet = rules, _sheet(deals, rules)
        if rules.target not in _STRETCH or self.sheet.winner != _sheet(deals, USUAL).winner:
            raise GinRummyError(f"These deals do not suit a target of {rules.target:,}.")
        if tallies := self.sheet.tallies:
            self._ask_for_total(tallies[0])
        else:
            self._ask_how_far()

    def _ask_how_far(self) -> None:
        rules, (mine, theirs) = self.rules, self.sheet.scores
        needed = rules.target - mine
        boxes = rules.box_bonus * sum(seat == 0 for seat, _ in self.sheet.deals)
        slips = [
            (rules.target - theirs, "That is what your opponent needs."),
            (needed - boxes, "Only the points from deals count toward the target."),
        ]
        self.prompt = "How many more points do you need to win?"
        self.given = self.nudge = f"The first to {rules.target} wins."
        self.choices = numbers(needed, [*slips, *self._padding(needed)])
        self.explanation = f"You need {rules.target} − {mine} = {needed}."

    def _ask_for_total(self, tally: Tally) -> None:
        rules, total = self.rules, tally.total
        boxes = counted(tally.boxes, "deal")
        slips = [
            (total - tally.shutout_bonus, "They scored nothing, and a shutout earns more."),
            (total - tally.box_points, f"You won {boxes}, and each adds {rules.box_bonus}."),
            (total - tally.game_bonus, f"The winner also adds {rules.game_bonus}."),
            (tally.points, "The bonuses count now."),
            (total + rules.box_bonus, f"You won only {boxes}."),
        ]
        self.prompt = "The game is over. What is your final total?"
        self.given = self.nudge = _bonuses(rules)
        self.choices = numbers(total, [*slips, *self._padding(total)])
        parts = [tally.points, tally.box_points, tally.game_bonus, tally.shutout_bonus]
        added = " + ".join(str(part) for part in parts if part)
        self.explanation = f"You end on {f'{added} = ' if total > tally.points else ''}{total}."

    def _padding(self, number: int) -> Iterator[tuple[int, str]]:
        for other in nearby(number // 10, sum(self.sheet.scores)):
            yield other * 10 + number % 10, ""

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        return sheet_view(self.sheet, (YOU, "Opponent"), final=bool(chosen))


def _sheet(deals: Deals, rules: Rules) -> Scoresheet:
    sheet = Scoresheet(rules)
    for seat, points in deals:
        sheet.record(seat, round(points * rules.target / USUAL.target))
    return sheet


def _bonuses(rules: Rules) -> str:
    boxes = f"Each deal won is a box, worth {rules.box_bonus}. " if rules.box_bonus else ""
    game = f"The winner adds {rules.game_bonus}." if rules.game_bonus else ""
    return boxes + game or "These rules add nothing for boxes or the win."
