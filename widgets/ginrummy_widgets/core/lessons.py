"""The lessons that the reader has finished, which the home page and Progress count too."""

from dataclasses import dataclass, field
from typing import Any, Self

from ginrummy.language import msg
from ginrummy.stored import entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store

KEY = "lessons"


@dataclass
class Lessons:
    done: set[str] = field(default_factory=set)  # the addresses of finished lessons
    steps: dict[str, int] = field(default_factory=dict)  # as places were kept before "lesson/"

    @classmethod
    def load(cls, store: Store) -> "Lessons":
        return SAVED.load(store, KEY) or cls()

    def save(self, store: Store) -> None:
        SAVED.save(store, KEY, self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        return {"done": sorted(self.done - {""}), "steps": self.steps}

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        done, steps = entry(values, "done", list[str]), entry(values, "steps", dict[str, int])
        # The home page, whose address is empty, has a puzzle to try, and that is no lesson.
        return cls(set(done) - {""}, steps)

    def merged(self, other: "Lessons") -> dict[str, Any]:
        furthest = dict(sorted([*self.steps.items(), *other.steps.items()]))
        return Lessons(self.done | other.done, furthest).to_dict()


SAVED = Format(msg("progress in the lessons"), 1, Lessons.from_dict, Lessons.merged)
