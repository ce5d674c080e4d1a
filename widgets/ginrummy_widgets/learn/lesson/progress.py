"""How far the reader has come in the step that they are on."""

from dataclasses import dataclass, field
from typing import Any, Self

from ginrummy.language import msg
from ginrummy.stored import entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.widget import Event

MOST_TAPS = 500  # in one step; any more are answered, but a reload forgets them


@dataclass
class Attempt:
    """A step's taps so far. Made again in order, they leave it exactly as it was."""

    edition: int  # a checksum of the lesson and its rules; on any other, the taps mean nothing
    step: int
    taps: list[Event] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        taps = [[tap.name, tap.arg, tap.keyboard, tap.repeat] for tap in self.taps[:MOST_TAPS]]
        return {"edition": self.edition, "step": self.step, "taps": taps}

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        taps = entry(values, "taps", list[tuple[str, str, bool, bool]])
        events = [Event(name, arg, keyboard=key, repeat=twice) for name, arg, key, twice in taps]
        return cls(entry(values, "edition", int), entry(values, "step", int), events[:MOST_TAPS])

    def merged(self, other: "Attempt") -> dict[str, Any]:
        """The one that has come further."""
        both = (self.to_dict(), other.to_dict())
        return max(both, key=lambda each: (each["step"], len(each["taps"]), str(each)))


SAVED_ATTEMPT = Format(msg("place in a lesson"), 1, Attempt.from_dict, Attempt.merged)
