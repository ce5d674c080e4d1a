"""The reader's saved text, as the shell last saw it."""

import os
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ginrummy.errors import GinRummyError, NewerRecordError
from ginrummy.stored import read_stored, write_stored

T = TypeVar("T")


class Store:
    """Remembers what a widget read, so that the host can rebuild it when that changes."""

    def __init__(self, saved: Mapping[str, str] | None = None) -> None:
        self._saved = dict(saved or {})
        self._read: set[str] = set()
        self.writes: dict[str, str | None] = {}  # in order; None removes
        self.notices: list[str] = []

    def is_stale(self, saved: Mapping[str, str]) -> bool:
        return any(saved.get(key) != self._saved.get(key) for key in self._read)

    def refresh(self, saved: Mapping[str, str]) -> None:
        self._saved = dict(saved)

    def load(
        self, key: str, newest: int, read: Callable[[dict[str, Any]], T], what: str
    ) -> T | None:
        """What `read` makes of the object under `key`; None when there is none.

        Text that is damaged, or in a format above `newest`, is set aside and the reader is
        told. `what` names it for them, as in "saved game".
        """
        self._read.add(key)
        text = self._saved.get(key)
        if text is None:
            return None
        try:
            return read(read_stored(text, newest))
        except GinRummyError as error:
            newer = isinstance(error, NewerRecordError)
            cause = "came from a newer version of this site" if newer else "could not be read"
            self.notices.append(f"Your {what} {cause}. That copy is set aside, not deleted.")
            self._write(f"aside/{key}/{os.urandom(4).hex()}", text)
            self.remove(key)
            return None

    def save(self, key: str, version: int, values: Mapping[str, Any]) -> None:
        self._write(key, write_stored(version, values))

    def remove(self, key: str) -> None:
        self._write(key, None)

    def _write(self, key: str, text: str | None) -> None:
        if text == self._saved.get(key):
            return
        self.writes[key] = text
        if text is None:
            del self._saved[key]
        else:
            self._saved[key] = text
