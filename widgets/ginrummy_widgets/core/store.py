"""The reader's saved text, as the shell last saw it."""

from collections.abc import Mapping


class Store:
    """Remembers what a widget read, so that the host can rebuild it when that changes."""

    def __init__(self, saved: Mapping[str, str] | None = None) -> None:
        self._saved = dict(saved or {})
        self.reads: set[str] = set()  # keys, and prefixes that end in "*"
        self.writes: dict[str, str | None] = {}  # in order; None removes
        self.notices: list[str] = []
        self.on_disk = True  # False if the browser has refused some of the earlier writes

    def is_stale(self, saved: Mapping[str, str]) -> bool:
        return any(_part(saved, read) != _part(self._saved, read) for read in self.reads)

    def refresh(self, saved: Mapping[str, str]) -> None:
        self._saved = dict(saved)

    def keys(self, prefix: str = "") -> list[str]:
        """The saved keys that start with `prefix`, sorted. What was set aside is under "aside/"."""
        self.reads.add(f"{prefix}*")
        return sorted(key for key in self._saved if key.startswith(prefix))

    def text(self, key: str) -> str | None:
        """As it is saved, whatever its format."""
        self.reads.add(key)
        return self._saved.get(key)

    def remove(self, key: str) -> None:
        self.write(key, None)

    def write(self, key: str, text: str | None) -> None:
        if text == self._saved.get(key):
            return
        self.writes[key] = text
        if text is None:
            del self._saved[key]
        else:
            self._saved[key] = text


def _part(saved: Mapping[str, str], read: str) -> object:
    if read.endswith("*"):
        return {key: text for key, text in saved.items() if key.startswith(read[:-1])}
    return saved.get(read)
