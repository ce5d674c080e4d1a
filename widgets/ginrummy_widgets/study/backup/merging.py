"""Taking in saved text from elsewhere, from a file or from aside, and losing none that is here."""

from collections.abc import Mapping
from typing import Any

from ginrummy.errors import GinRummyError, NewerRecordError
from ginrummy.language import msg, msgc, t
from ginrummy.stored import MOST_CHARACTERS, write_stored
from ginrummy_widgets.core.formats import Format, format_of
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.history.deals import checksum

ASIDE = "aside/"
_UNKNOWN: Format[Any] = Format(msgc("noun", "save"), 10**6, dict)  # as a later release may write


def _format(key: str) -> Format[Any]:
    return format_of(key) or _UNKNOWN


def what_is(key: str) -> str:
    return t(_format(key).what)


def key_of(aside_key: str) -> str:
    """Where a copy that was set aside came from."""
    return aside_key.removeprefix(ASIDE).rpartition("/")[0]


def about(key: str, text: str) -> str:
    """Of text that can be read."""
    known = _format(key)
    return known.about(known.parse(text)) if known.about else ""


def why_unreadable(key: str, text: str) -> str:
    """Nothing if it can be read."""
    try:
        _format(key).parse(text)
    except NewerRecordError:
        return t("It is from a newer version of this site.")
    except GinRummyError as error:
        return str(error)
    return ""


def merged(key: str, mine: str, theirs: str) -> str | None:
    """`mine` itself if `theirs` adds nothing. None if the two cannot be read, or joined."""
    known = format_of(key)
    if mine == theirs:
        return mine
    if known is None:
        return None
    try:
        if known.merge is None:
            return mine if known.parse(mine) == known.parse(theirs) else None
        both, alone = (known.merge(known.parse(mine), known.parse(each)) for each in (theirs, mine))
    except GinRummyError:
        return None
    text = None if both is None else mine if both == alone else write_stored(known.newest, both)
    return text if text and len(text) <= MOST_CHARACTERS else None


def take_in(store: Store, key: str, text: str) -> None:
    if key.startswith(ASIDE):
        _set_aside(store, key_of(key), text)
    elif (mine := store.text(key)) is not None and (joined := merged(key, mine, text)) is not None:
        store.write(key, joined)
    elif why_unreadable(key, text) or not (mine is None or why_unreadable(key, mine)):
        _set_aside(store, key, text)
    else:
        if mine is not None:
            _set_aside(store, key, mine)
        store.write(key, text)


def _set_aside(store: Store, key: str, text: str) -> None:
    if text not in map(store.text, store.keys(f"{ASIDE}{key}/")):
        store.write(f"{ASIDE}{key}/{checksum(text)}", text)


def new_records(archive: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str]:
    """What to write to the archive. A record that differs stands, unless its format merges."""
    found = {
        key: merged(key, archive[key], text) if key in archive else text
        for key, text in theirs.items()
    }
    return {key: text for key, text in found.items() if text and text != archive.get(key)}


def restore(store: Store, aside_key: str) -> str:
    """Put a copy back, and say how. What is there is merged with it, or else set aside."""
    key, text = key_of(aside_key), store.text(aside_key) or ""
    what = what_is(key)
    if why := why_unreadable(key, text):
        raise GinRummyError(t("That {what} still cannot be opened. {why}", what=what, why=why))
    mine = store.text(key)
    if mine is None or mine == text:
        # Translators: {what} is a bare noun, such as "saved game" or "table options".
        told = msg("Your {what} is back.")
    # The reader has chosen this game, round or option, so it is not weighed against theirs.
    elif not _format(key).about and (joined := merged(key, mine, text)):
        text, told = joined, msg("It is merged into your {what}.")
    else:
        _set_aside(store, key, mine)
        told = msg("That copy is back as your {what}. The one that it replaces is now set aside.")
    store.write(key, text)
    store.remove(aside_key)
    return t(told, what=what)
