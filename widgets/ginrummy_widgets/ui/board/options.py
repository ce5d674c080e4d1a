"""How the reader likes the table. One set of options serves every table and lesson."""

from typing import Any

from ginrummy.bots import LEVELS
from ginrummy.errors import RecordError
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.ui.board.layout import SORTS

KEY, FORMAT = "options", 1
PAUSES = {"normal": 700, "slow": 1500, "fast": 200}  # milliseconds before each computer move

# Each option's label, then its values with their labels.
OPTIONS = {
    "level": ("Opponent", {level: level.title() for level in LEVELS}),
    "mode": ("Length", {"hand": "One hand", "game": "A game"}),
    "sort": ("Sort my hand", SORTS),
    "pace": ("Computer's pace", {"slow": "Slow", "normal": "Normal", "fast": "Fast"}),
    "size": ("Card size", {"normal": "Normal", "large": "Larger"}),
    "colours": ("Suit colours", {"two": "Two", "four": "Four"}),
    "double-tap": ("Double-tap to discard", {"on": "On", "off": "Off"}),
    "clock": ("Clock", {"on": "Show", "off": "Hide"}),
}
_DEFAULTS = {
    "level": "easy",
    "mode": "game",
    "sort": "melds",
    "pace": "normal",
    "size": "normal",
    "colours": "two",
    "double-tap": "on",
    "clock": "on",
}


class Options:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = store.load(KEY, FORMAT, _read, "table options") or dict(_DEFAULTS)

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def __setitem__(self, name: str, value: str) -> None:
        self._values = _read({**self._values, name: value})
        self._store.save(KEY, FORMAT, self._values)


def _read(values: dict[str, Any]) -> dict[str, str]:
    chosen = {name: values.get(name, default) for name, default in _DEFAULTS.items()}
    for name, value in chosen.items():
        if not isinstance(value, str) or value not in OPTIONS[name][1]:
            raise RecordError(f"The record is damaged: “{name}” is wrong.")
    return chosen
