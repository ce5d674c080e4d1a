"""What lists and figures need of a deal, stored apart so that they never replay one."""

import re
from collections.abc import Collection, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from ginrummy.errors import GinRummyError, RecordError
from ginrummy.moves import ENDINGS, Action
from ginrummy.stored import read_stored, write_stored

if TYPE_CHECKING:
    from ginrummy.coach import Verdict

SUMMARIES, FORMAT = "summary/", 1
DAY = re.compile(r"[1-9]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])")
_ID = re.compile(r"\d{13}-[0-9a-f]{8}")
_MOST_TENTHS = 10**7


class Fault(IntEnum):
    """A way to give up points. Stored costs are in this order."""

    TAKING = 0  # the top discard, when the stock was better
    LEAVING = 1  # a top discard that was worth taking
    THROWING = 2  # the wrong card
    KNOCKING = 3  # when waiting was better
    WAITING = 4  # when knocking was better


class Grades(NamedTuple):
    """Of the reader's own decisions. Costs are in tenths of a point."""

    decisions: int  # all of them, with those that had help
    own: int
    costs: list[int]  # by Fault
    mistakes: list[int]  # the places in the deal's moves of mistakes and blunders, the worst first

    @property
    def given_up(self) -> float:
        return sum(self.costs) / 10


class Summary(NamedTuple):
    id: str  # starts with the time, so that ids sort in the order of play
    day: str  # the reader's own date
    level: str
    rules: str  # the rule set that they are based on
    kind: str  # of ending
    points: int  # the reader's, or below 0 the computer's
    unaided: bool  # False for a replay, and for a game that the tutor watched
    helped: list[int]  # the places of moves made with a hint
    grades: Grades | None = None

    @property
    def record(self) -> dict[str, str]:
        values = {name: value for name, value in self._asdict().items() if name != "id"}
        values["grades"] = self.grades and self.grades._asdict()
        return {SUMMARIES + self.id: write_stored(FORMAT, values)}


_FAULTS = len(Fault)
_FACTS = Summary._fields[1:-1]
_FACT_TYPES = (str, str, str, str, int, bool, list)


def fault_of(verdict: "Verdict") -> Fault:
    played, better = verdict.played.action, verdict.better.action
    if played is Action.TAKE:
        return Fault.TAKING
    if played in (Action.DRAW, Action.PASS):
        return Fault.LEAVING
    if (played in ENDINGS) == (better in ENDINGS):
        return Fault.THROWING
    return Fault.KNOCKING if played in ENDINGS else Fault.WAITING


def grades_of(verdicts: Collection["Verdict"], helped: Collection[int] = ()) -> Grades:
    own = [verdict for verdict in verdicts if verdict.index not in helped]
    own.sort(key=lambda verdict: -verdict.cost)
    costs = [round(10 * sum(v.cost for v in own if fault_of(v) is fault)) for fault in Fault]
    mistakes = [verdict.index for verdict in own if verdict.grade in ("mistake", "blunder")]
    return Grades(len(verdicts), len(own), costs, mistakes)


def read_summaries(records: Mapping[str, str]) -> tuple[list[Summary], int]:
    """Those among `records`, the oldest first, and how many more could not be read."""
    summaries, unread = [], 0
    for key in sorted(records):
        if key.startswith(SUMMARIES):
            try:
                summaries.append(_read(key[len(SUMMARIES) :], read_stored(records[key], FORMAT)))
            except GinRummyError:
                unread += 1
    return summaries, unread


def _read(deal_id: str, values: dict[str, Any]) -> Summary:
    # Checked in bulk, and not entry by entry, since Progress reads thousands as it opens.
    facts, grades = tuple(map(values.get, _FACTS)), values.get("grades")
    figures = tuple(map(grades.get, Grades._fields)) if isinstance(grades, dict) else None
    if tuple(map(type, facts)) == _FACT_TYPES and _ID.fullmatch(deal_id):
        summary = Summary._make((deal_id, *facts, figures and Grades._make(figures)))
        sound = grades is None or (summary.grades and _is_sound(summary.grades))
        if sound and DAY.fullmatch(summary.day):
            return summary
    raise RecordError("The record is damaged: it is not the summary of a deal.")


def _is_sound(grades: Grades) -> bool:
    decisions, own, costs, mistakes = grades
    if type(costs) is not list or type(mistakes) is not list or len(costs) != _FAULTS:
        return False
    numbers = (decisions, own, *costs, *mistakes)
    whole = set(map(type, numbers)) == {int}
    return whole and min(numbers) >= 0 and max(numbers) < _MOST_TENTHS and own <= decisions
