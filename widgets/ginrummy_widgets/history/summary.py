"""What lists and figures need of a deal, stored apart so that they never replay one."""

import re
from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from ginrummy.errors import GinRummyError, RecordError
from ginrummy.moves import Action
from ginrummy.stored import entry, read_stored, write_stored

if TYPE_CHECKING:
    from ginrummy.coach import Verdict

SUMMARIES, FORMAT = "summary/", 1
DAY = re.compile(r"[1-9]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])")
_ID = re.compile(r"\d{13}-[0-9a-f]{8}")
_MOST_TENTHS = 10**7
_ENDINGS = (Action.KNOCK, Action.BIG_GIN)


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


def fault_of(verdict: "Verdict") -> Fault:
    played, better = verdict.played.action, verdict.better.action
    if played is Action.TAKE:
        return Fault.TAKING
    if played in (Action.DRAW, Action.PASS):
        return Fault.LEAVING
    if (played in _ENDINGS) == (better in _ENDINGS):
        return Fault.THROWING
    return Fault.KNOCKING if played in _ENDINGS else Fault.WAITING


def grades_of(verdicts: Collection["Verdict"], helped: Iterable[int] = ()) -> Grades:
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
    grades = values.get("grades")
    summary = Summary(
        deal_id,
        entry(values, "day", str),
        entry(values, "level", str),
        entry(values, "rules", str),
        entry(values, "kind", str),
        entry(values, "points", int),
        entry(values, "unaided", bool),
        _numbers(values, "helped"),
        None if grades is None else _read_grades(grades),
    )
    if not (_ID.fullmatch(deal_id) and DAY.fullmatch(summary.day)):
        raise RecordError("The record is damaged: its name or date is wrong.")
    return summary


def _read_grades(values: object) -> Grades:
    decisions, own = entry(values, "decisions", int), entry(values, "own", int)
    costs = _numbers(values, "costs")
    if len(costs) != len(Fault) or not 0 <= own <= decisions < _MOST_TENTHS:
        raise RecordError("The record is damaged: its grades are wrong.")
    return Grades(decisions, own, costs, _numbers(values, "mistakes"))


def _numbers(values: object, key: str) -> list[int]:
    numbers = entry(values, key, list)
    for number in numbers:
        if type(number) is not int or not 0 <= number < _MOST_TENTHS:
            raise RecordError(f"The record is damaged: “{key}” is wrong.")
    return numbers
