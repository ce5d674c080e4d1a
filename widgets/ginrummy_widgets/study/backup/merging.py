"""Taking in saved text from elsewhere, from a file or from aside, and losing none that is here."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

from ginrummy.errors import GinRummyError, NewerRecordError
from ginrummy.stored import read_stored, write_stored
from ginrummy_widgets.core.formats import format_of
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.history.deals import checksum

ASIDE = "aside/"
_ANY_VERSION = 10**6


class Outcome(Enum):
    SAME = auto()  # nothing new
    ADDED = auto()
    MERGED = auto()
    SET_ASIDE = auto()


def what_is(key: str) -> str:
    known = format_of(key)
    return known.what if known else "save"


def key_of(aside_key: str) -> str:
    """Where a copy that was set aside came from."""
    return aside_key.removeprefix(ASIDE).rpartition("/")[0]


def read(key: str, text: str) -> Any:
    """Raises for text that the feature which owns `key` could not open."""
    known = format_of(key)
    return known.read(read_stored(text, known.newest)) if known else read_stored(text, _ANY_VERSION)


def merged(key: str, mine: str, theirs: str) -> str | None:
    """None where the format has no way to join two, or either cannot be read."""
    known = format_of(key)
    if known is None or known.merge is None:
        return None
    try:
        return write_stored(known.newest, known.merge(read(key, mine), read(key, theirs)))
    except GinRummyError:
        return None


def set_aside(store: Store, key: str, text: str) -> Outcome:
    if any(store.text(other) == text for other in store.keys(f"{ASIDE}{key}/")):
        return Outcome.SAME
    store.write(f"{ASIDE}{key}/{checksum(text)}", text)
    return Outcome.SET_ASIDE


def take_in(store: Store, saved: Mapping[str, str]) -> Counter[Outcome]:
    return Counter(_take_in(store, key, text) for key, text in saved.items())


def _take_in(store: Store, key: str, text: str) -> Outcome:
    if key.startswith(ASIDE):
        return set_aside(store, key_of(key), text)
    mine = store.text(key)
    if mine == text:
        return Outcome.SAME
    if mine is None and not why_unreadable(key, text):
        store.write(key, text)
        return Outcome.ADDED
    if mine is None or (joined := merged(key, mine, text)) is None:
        return set_aside(store, key, text)
    store.write(key, joined)
    return Outcome.SAME if joined == mine else Outcome.MERGED


def new_records(archive: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str]:
    """What to write to the archive. A record that differs stands, unless its format merges."""
    found = {}
    for key, text in theirs.items():
        if key not in archive:
            found[key] = text
        elif text != archive[key] and (joined := merged(key, archive[key], text)):
            found[key] = joined
    return {key: text for key, text in found.items() if text != archive.get(key)}


def why_unreadable(key: str, text: str) -> str:
    """Nothing if it can be read."""
    try:
        read(key, text)
    except NewerRecordError:
        return "It is from a newer version of this site."
    except GinRummyError as error:
        return str(error)
    return ""


def restore(store: Store, aside_key: str) -> Outcome:
    """Put a copy back. What is there is merged with it, or else set aside in its turn."""
    key, text = key_of(aside_key), store.text(aside_key) or ""
    if why := why_unreadable(key, text):
        raise GinRummyError(f"That {what_is(key)} still cannot be opened. {why}")
    mine, outcome = store.text(key), Outcome.ADDED
    if mine is not None and mine != text:
        if joined := merged(key, mine, text):
            text, outcome = joined, Outcome.MERGED
        else:
            set_aside(store, key, mine)
            outcome = Outcome.SET_ASIDE
    store.write(key, text)
    store.remove(aside_key)
    return outcome
