"""What the shell and the host say to each other, as JSON.

scripts/message_types.py writes these as web/python/messages.d.ts, so that tsc checks the shell
against what mypy checks the host against. The browser never imports this module.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict, final

from ginrummy_widgets.core.widget import Effects

Writes = list[tuple[str, str | None]]  # keys with their text, in order; None removes


class Reader(TypedDict):
    """What may have changed since the last request."""

    changed: Writes  # of the saved text
    on_disk: bool  # whether all that was written has been stored
    now: float  # seconds since 1970
    today: str


class Source(TypedDict):
    """What a widget is built from, besides the saved text."""

    id: str
    kind: str
    setup: str  # JSON, from prerender.py
    query: str


class Details(TypedDict, total=False):
    """The fields of `Event` that the shell fills in."""

    fields: Mapping[str, str]
    keyboard: bool
    repeat: bool
    seconds: float
    text: str


class SentEvent(TypedDict):
    text: str  # its name and argument
    revision: str  # of the state that it was made on
    details: Details


@final
class Update(Source, Reader):
    """Asks for a widget's present state, after the event if there is one."""

    token: int  # names the element
    event: SentEvent | None
    records: NotRequired[Mapping[str, str] | None]  # answers `Fetching`; None if that failed
    again: NotRequired[bool]  # another tab saved first, so the last reply was thrown away


@final
class Preview(Source, Reader):
    """Asks what a reload would show, and changes nothing."""

    preview: Literal[True]
    questions: NotRequired[list[str]]  # in place of a source: see `prose.Answers`


@final
class Close(TypedDict):
    close: int  # the token of a widget to forget


@final
class Prepare(TypedDict):
    prepare: int  # the token of a widget that may work ahead


@final
class Expect(TypedDict):
    expect: str  # a kind of widget to import


class Drawn(TypedDict):
    html: str
    revision: str
    effects: Effects
    notice: str  # about saved text that could not be read
    after: tuple[int, str] | None  # a delay in milliseconds, and the event wanted then
    writes: Writes
    reads: list[str]  # the keys that the widget has read, and prefixes that end in "*"
    dated: bool  # whether it has read the date
    fetched: bool  # whether it has read the archive
    summary: bool  # see `Widget.summary`
    private: bool  # see `Widget.private`
    fresh: bool  # whether it was just built, and has had no event
    handled: bool  # whether the event was in time for its revision


class ArchiveRequest(TypedDict):
    prefixes: Sequence[str]
    writes: Mapping[str, str | None]


class Fetching(TypedDict):
    """The widget needs the archive before it can be drawn."""

    fetch: ArchiveRequest


Request = Update | Preview | Close | Prepare | Expect
Reply = Drawn | Fetching | None
REPLIES = {Update | Preview: Drawn | Fetching, Close: None}
