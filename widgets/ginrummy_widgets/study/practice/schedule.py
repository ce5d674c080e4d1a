"""Which mistakes are due as puzzles. Each comes back after a longer wait, until it is learnt."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t, tn
from ginrummy.stored import check_entry, entry, write_stored
from ginrummy_widgets.core.formats import Format, read_day
from ginrummy_widgets.history.summary import Summary

PUZZLES = "puzzle/"
WAITS = (1, 3, 7)  # days, by how many times running it has been answered rightly
LEARNT = len(WAITS)
RECENT_DEALS = 50  # older mistakes say little of the reader's play now, so they start no puzzle


class Attempts(NamedTuple):
    tries: int = 0
    streak: int = 0  # right answers running
    last: date = date.min

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "last": self.last.isoformat()}


class Puzzle(NamedTuple):
    deal: str
    move: int  # its place in the deal

    def __str__(self) -> str:
        return f"{self.deal}.{self.move}"


class Schedule:
    def __init__(
        self, summaries: Sequence[Summary], records: Mapping[str, str], today: str
    ) -> None:
        self._today = date.fromisoformat(today)
        self.puzzles: dict[Puzzle, Attempts] = {}  # the latest deal's first
        begun = {
            key[len(PUZZLES) :].partition(".")[0] for key in records if key.startswith(PUZZLES)
        }
        for age, summary in enumerate(reversed(summaries)):
            recent = age < RECENT_DEALS and summary.unaided
            if summary.grades and (recent or summary.id in begun):
                for move in summary.grades.mistakes:
                    puzzle = Puzzle(summary.id, move)
                    text = records.get(f"{PUZZLES}{puzzle}")
                    if text or recent:
                        self.puzzles[puzzle] = _attempts(text)

    @property
    def due(self) -> list[Puzzle]:
        """Those that come back, then the new ones."""
        due = [puzzle for puzzle in self.puzzles if self.wait(puzzle) == 0]
        return sorted(due, key=lambda puzzle: not self.puzzles[puzzle].tries)

    @property
    def in_words(self) -> str:
        waits = [self.wait(puzzle) for puzzle in self.puzzles]
        if due := waits.count(0):
            told = tn(
                "{n} puzzle from your own deals is due.",
                "{n} puzzles from your own deals are due.",
                due,
            )
        elif soonest := min(filter(None, waits), default=0):
            # Translators: {when} is "tomorrow", or as in "in 3 days".
            told = t("No puzzle is due. The next comes back {when}.", when=in_days(soonest))
        else:
            told = t("No puzzle is left.")
        learnt = waits.count(None)
        return " ".join([told, t("You have learnt {n}.", n=learnt)]) if learnt else told

    def wait(self, puzzle: Puzzle) -> int | None:
        """Days until it is due; None once it is learnt."""
        _, streak, last = self.puzzles[puzzle]
        if streak >= LEARNT:
            return None
        gone = (self._today - last).days
        # An answer well in the future was given under a wrong clock.
        return 0 if gone < -1 else max(WAITS[streak] - gone, 0)

    def answer(self, puzzle: Puzzle, *, right: bool) -> dict[str, str]:
        return self.note(puzzle, self.puzzles[puzzle].streak + 1 if right else 0)

    def note(self, puzzle: Puzzle, streak: int) -> dict[str, str]:
        """Returns the record to keep."""
        self.puzzles[puzzle] = now = Attempts(self.puzzles[puzzle].tries + 1, streak, self._today)
        return {f"{PUZZLES}{puzzle}": write_stored(SAVED.newest, now.to_dict())}


def in_days(days: int) -> str:
    return t("tomorrow") if days == 1 else tn("in {n} day", "in {n} days", days)


def _attempts(text: str | None) -> Attempts:
    try:
        return SAVED.parse(text) if text else Attempts()
    except GinRummyError:
        return Attempts()


def _read(values: dict[str, Any]) -> Attempts:
    tries, streak = entry(values, "tries", int), entry(values, "streak", int)
    last = read_day(entry(values, "last", str))
    check_entry("tries", min(tries, streak) >= 0)
    return Attempts(tries, streak, last)


def _latest(*both: Attempts) -> dict[str, Any]:
    return max(both, key=lambda each: (each.last, each.tries, -each.streak)).to_dict()


SAVED = Format(msg("puzzle"), 1, _read, _latest)
