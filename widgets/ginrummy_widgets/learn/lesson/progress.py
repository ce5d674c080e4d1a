"""How far the reader has come in the lessons."""

from dataclasses import dataclass, field
from typing import Any, Self

from ginrummy.errors import RecordError
from ginrummy.stored import entry
from ginrummy_widgets.core.store import Store

KEY, FORMAT = "lessons", 1


@dataclass
class Progress:
    done: set[str] = field(default_factory=set)  # the addresses of finished lessons
    steps: dict[str, int] = field(default_factory=dict)  # how many are done, in each one begun

    @classmethod
    def load(cls, store: Store) -> Self:
        return store.load(KEY, FORMAT, cls._read, "progress in the lessons") or cls()

    def save(self, store: Store) -> None:
        store.save(KEY, FORMAT, {"done": sorted(self.done), "steps": self.steps})

    @classmethod
    def _read(cls, values: dict[str, Any]) -> Self:
        done, steps = entry(values, "done", list), entry(values, "steps", dict)
        if not all(isinstance(address, str) for address in done):
            raise RecordError("The record is damaged: “done” is wrong.")
        return cls(set(done), {name: entry(steps, name, int) for name in steps})
