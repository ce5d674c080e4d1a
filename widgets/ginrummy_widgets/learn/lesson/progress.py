"""How far the reader has come in the step that they are on."""

from typing import Any, NamedTuple

from ginrummy.language import msg
from ginrummy.stored import entry
from ginrummy_widgets.core.formats import Format

MOST_TAPS = 500  # in one step; any more are answered, but a reload forgets them


class Attempt(NamedTuple):
    """A step's taps so far. Made again in order, they leave it exactly as it was."""

    edition: int  # a checksum of the lesson and its rules; on any other, the taps mean nothing
    step: int
    taps: list[tuple[str, str, bool, bool]]  # each event's name, arg, keyboard and repeat


def read_attempt(values: dict[str, Any]) -> Attempt:
    taps = entry(values, "taps", list[tuple[str, str, bool, bool]])
    return Attempt(entry(values, "edition", int), entry(values, "step", int), taps[:MOST_TAPS])


def _further(*both: Attempt) -> dict[str, Any]:
    return max(both, key=lambda each: (each.step, len(each.taps), str(each)))._asdict()


SAVED_ATTEMPT = Format(msg("place in a lesson"), 1, read_attempt, _further)
