"""What every widget is: state and an event make new state, and state makes HTML."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Self

from htpy import Node, a

from ginrummy.errors import GinRummyError
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.controls import Controls

# A fence's YAML. Every scalar is a string, so "no" and "10" arrive as they were written.
Spec = Mapping[str, Any]
Records = Mapping[str, str]  # the archive's text, by key


@dataclass(frozen=True, slots=True)
class Event:
    """`data-event="card 7c"` arrives as name "card" and arg "7c"; `data-move` as name "move"."""

    name: str
    arg: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)  # the widget's named inputs
    keyboard: bool = False
    repeat: bool = False  # a quick second tap on the same control
    seconds: float = 0  # since the last event, while the page was in view
    text: str = ""  # of a file that the reader chose

    @classmethod
    def of(cls, text: str, /, **details: Any) -> Self:
        name, _, arg = text.partition(" ")
        return cls(name, arg, **details)


class Tone(NamedTuple):
    start: float  # seconds from now
    pitch: int  # in hertz; 0 is a rustle
    seconds: float
    volume: float


class Fetch(NamedTuple):
    """A question to the archive, for an `ArchiveWidget` to await."""

    prefixes: Sequence[str]  # the answer has every record whose key starts with one of these
    writes: Mapping[str, str | None] | None = None  # made first: all of them, or none

    def __await__(self) -> Generator[Self, Records, Records]:
        return (yield self)


@dataclass
class Effects:
    """What the shell does once, besides showing the new HTML."""

    announce: str = ""  # spoken by screen readers
    focus: str = ""  # an element's id
    reveal: str = ""  # the id of an element to scroll into sight
    # For the clipboard. Name the event "copy…" or "share…": see `controls.action`.
    copy: str = ""  # an address from the site's root
    copy_text: str = ""  # plain text, which any address follows on a line of its own
    print_page: bool = False
    sound: Sequence[Tone] = ()
    download: tuple[str, str] | None = None  # a file's name and text
    utf_16: bool = False  # whether that file is in UTF-16, and not UTF-8
    query: str | None = None  # replaces the page's query string
    go: str | None = None  # an address from the site's root, followed once the writes are saved
    archive: dict[str, str | None] = field(default_factory=dict)  # large text; None removes
    fetch: Fetch | None = None


class Widget(Controls):
    """An event named `x` goes to the method `on_x`. A refusal that it raises becomes `problem`."""

    keys: ClassVar[tuple[str, ...]] = ()  # that its fence may use
    interactive: ClassVar[bool] = True  # False: needs Python only for a reader's own rules
    link_key: ClassVar[str] = ""  # in a query, this means that what was built is not what to show
    # It sums up what other pages save, so its snapshot is drawn again as they do. Keep it quick.
    summary: ClassVar[bool] = False
    waits = ""  # for one that is no use without Python: "now" starts it at once, "idle" soon

    def __init__(self, spec: Spec, context: Context) -> None:
        self.spec, self.context, self.store, self.prefix = spec, context, context.store, context.id
        self.rules = context.reader_rules()
        self.effects = Effects()
        self.problem = ""
        self.setup()

    def setup(self) -> None:
        """Make the state that it opens in, from its fence, its address and what is saved."""

    def check(self) -> None:
        """Refuse a false claim in the fence. Called once, at build time, under the site's rules."""

    def take_over(self, earlier: "Widget") -> None:
        """Called when this was built in place of one on screen, whose saved text had changed."""

    def redo(self, earlier: "Widget") -> None:
        """In place of `take_over`, when its last event came to nothing and is sent again."""

    def render(self) -> Node:
        raise NotImplementedError

    @property
    def revision(self) -> str:
        """Changes when old taps would mean something else. An event made on another is dropped."""
        return ""

    @property
    def private(self) -> bool:
        """Whether what it shows is for one of several people at the device.

        That is never a snapshot, and the event "conceal" comes if the page goes out of view.
        """
        return False

    def ahead(self) -> Sequence[str]:
        """Events whose outcome is built into the page, to be shown before Python is up."""
        return ()

    def after(self) -> tuple[int, str] | None:
        """A delay in milliseconds, and the event that the widget wants then."""
        return None

    def prepare(self) -> None:
        """Work out, while the page draws an answer, what the next tap may need. Change nothing."""

    def handle(self, event: Event) -> None:
        self.problem = ""
        try:
            self.dispatch(event)
        except GinRummyError as error:
            self.refuse(error)

    def dispatch(self, event: Event) -> None:
        self.handler(event)(event)

    def handler(self, event: Event) -> Any:
        return getattr(self, f"on_{event.name.replace('-', '_')}")

    def refuse(self, error: GinRummyError) -> None:
        self.problem = self.effects.announce = str(error)

    def receive(self, records: Records | None) -> None:
        """The answer to `effects.fetch`, or None if that failed."""

    def focus(self, name: str) -> None:
        self.effects.focus = self.id(name)

    def link(self, address: str) -> str | None:
        """An href for an address such as "scoring/#gin"."""
        return self.context.href(address)

    def button_to(self, address: str, label: str, *, primary: bool = False, **more: Any) -> Node:
        """A link that looks like a button. Nothing, on a site that lacks the page."""
        href = self.link(address)
        return (
            None
            if href is None
            else a(".gin-button", **more, href=href, data_primary=primary)[label]
        )
