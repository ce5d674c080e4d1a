"""Reads and writes PO files. Babel does the work, and what it would misread is refused."""

import gettext
import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, normalize, write_po
from mkdocs.utils import markdown_extensions

from ginrummy.errors import quoted
from ginrummy.language import CONTEXT, COUNTS
from ginrummy_site import BuildError
from ginrummy_site.files import read_text

MOST_BYTES = 10_000_000
SETTINGS = "mkdocs.yml"  # the context of its texts, as a page's name is of its passages
WAS_FOR = "It was for: "  # starts our comment, which lasts for as long as an entry is fuzzy
_MOST_FORMS = 6  # as Arabic has
_LINE = re.compile(r'(#~)?\s*(msgctxt|msgid(?:_plural)?|msgstr(?:\[\d\])?)?\s*("(?:\\.|[^"\\])*")')
_PLURALS = re.compile(r"^Plural-Forms: *(nplurals *= *\d.*)", re.MULTILINE | re.IGNORECASE)


class Entry(NamedTuple):
    """A text to translate. An original, from our code or from a page, has no translation."""

    file: str  # where it was found
    text: str
    context: str | None = None
    plural: str | None = None
    notes: str = ""  # for the translator
    forms: Sequence[str] = ("",)  # the translation, or one for each plural form
    fuzzy: bool = False
    comments: Sequence[str] = ()  # by the translator
    line: int = 0

    @property
    def key(self) -> str:
        return key_of(self.text, self.context)

    @property
    def english(self) -> tuple[str, ...]:
        return (self.text, self.plural) if self.plural else (self.text,)

    @property
    def is_passage(self) -> bool:
        return (self.context or "").endswith((*markdown_extensions, SETTINGS))

    @property
    def is_done(self) -> bool:
        return bool("".join(self.forms).strip()) and not self.fuzzy

    def is_for(self, original: "Entry") -> bool:
        """Whether it is for just that text, and not for an earlier wording of it."""
        return (self.english, self.context) == (original.english, original.context)


def key_of(text: str, context: str | None) -> str:
    return f"{context}{CONTEXT}{text}" if context else text


class File(Catalog):
    """One file, as Babel's parser fills it. A plain Catalog would merge two entries for one text,
    drop some plural forms, and fail on the headers that translators' tools write."""

    num_plurals = _MOST_FORMS  # an entry's own forms are checked against its language's rule

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.header = name, Entry(name, "")
        self.entries: dict[str, Entry] = {}  # by key
        self.plurals = ""  # its rule, if its header has one

    def __setitem__(self, english: Any, message: Message) -> None:
        entry = self._entry(message, fuzzy=message.fuzzy)
        if not english:
            rule = _PLURALS.search(entry.forms[0])
            self.header, self.plurals = entry, rule[1].strip() if rule else ""
        elif (first := self.entries.setdefault(entry.key, entry)) is not entry:
            cause = f"{quoted(entry.text, 80)} has an entry at line {first.line} too"
            raise PoFileError(cause, self, "", entry.line - 1)

    def deleted(self) -> list[Entry]:
        """The translations of texts that have gone. If one comes back, it needs checking."""
        return [self._entry(message, fuzzy=True) for message in self.obsolete.values()]

    def under(self, plurals: str, entry: Entry) -> Entry:
        """An entry of this file, with its plural forms numbered as that rule has them.

        Tools differ: some give Spanish a further form, for millions, as its second.
        """
        if not entry.plural or not self.plurals:
            return entry
        wanted, own = plural_table(plurals), plural_table(self.plurals)
        numbers = dict(zip(wanted, own, strict=True))
        if "".join(numbers[number] for number in wanted) != own:
            raise BuildError(f"in its header: it needs the line Plural-Forms: {plurals}")
        order = (int(numbers.get(str(number), max(own))) for number in range(_MOST_FORMS))
        return entry._replace(forms=tuple(entry.forms[number] for number in order))

    def _entry(self, message: Any, *, fuzzy: bool) -> Entry:
        text, plural = message.id if message.pluralizable else (message.id, None)
        forms = message.string if message.pluralizable else (message.string,)
        stale = "|" if fuzzy else ("|", WAS_FOR)  # "#|" is another tool's way to say the same
        comments = [each for each in message.user_comments if not each.startswith(stale)]
        return Entry(
            self.name, text, message.context, plural, "", forms, fuzzy, comments, message.lineno
        )


def locale_of(code: str) -> Locale:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        raise BuildError(
            f"{quoted(code)} is not the code of a language. Codes look like es, fr and pt-BR."
        ) from None


def read(path: Path) -> File:
    """It is shared with whoever reads the same text again, so change nothing in it."""
    if path.stat().st_size > MOST_BYTES:
        raise BuildError(f"{path} is larger than {MOST_BYTES // 1_000_000} MB.")
    try:
        return _parsed(path.name, read_text(path))
    except PoFileError as error:
        cause = str(error).rpartition(" on ")[0]
        raise BuildError(f"{path}, line {error.lineno + 1}: {cause}.") from None


@lru_cache(maxsize=16)
def _parsed(name: str, text: str) -> File:
    """Babel takes off a text's first and last characters, whether or not they are quotes, and
    drops a second msgstr. So it gets only lines that are known to be sound."""
    file, lines = File(name), []
    started = False  # the entry has its msgid
    for number, line in enumerate(map(str.strip, io.StringIO(text, newline=None))):
        if found := _LINE.fullmatch(line):
            obsolete, keyword, string = found.groups("")
            if keyword.startswith(("msgstr", "msgid_")) and not started:
                raise PoFileError(f"this {keyword} has no msgid before it", file, line, number)
            started = keyword == "msgid" or (started and keyword not in ("msgstr", "msgctxt"))
            lines.append(f"{obsolete}{keyword} {string}")
        elif line.startswith("#") or not line:
            lines.append("" if line.startswith(("#~", "#-")) else line)
        else:
            cause = 'this is not PO. Write a line like msgstr "Text", with \\" for a " in the text'
            raise PoFileError(cause, file, line, number)
    PoFileParser(file, abort_invalid=True).parse(lines)
    return file


@lru_cache
def plural_table(plurals: str) -> str:
    """The form that a header's rule gives each count: see `Language.plural_forms`."""
    try:
        form_for = gettext.c2py(re.split("plural *=", plurals)[-1].strip("; "))
        forms = [form_for(count) for count in range(COUNTS)]
    except (ValueError, ZeroDivisionError):
        forms = []
    if not forms or not set(forms) <= set(range(_MOST_FORMS)):
        raise BuildError(f"in its header: {quoted(plurals, 200)} is not a rule for plurals.")
    return "".join(map(str, forms))


def written(
    entries: Iterable[Entry],
    code: str,
    plurals: str,
    obsolete: Iterable[Entry] = (),
    header: Entry | None = None,
) -> bytes:
    """A file with no date, so that it changes only with its entries."""
    catalog = Catalog(locale_of(code), fuzzy=False)
    catalog.mime_headers = [("Plural-Forms", plurals)]
    for message in map(_message, entries):
        catalog[message.id] = message
    catalog.obsolete = {entry.key: _message(entry) for entry in obsolete}
    file = io.BytesIO()
    write_po(file, catalog, width=0, omit_header=True, include_lineno=False)
    return (_header(catalog, header or Entry("", "")).encode() + file.getvalue()).rstrip() + b"\n"


def _message(entry: Entry) -> Message:
    message = Message(
        entry.english if entry.plural else entry.text,
        tuple(entry.forms) if entry.plural else entry.forms[0],
        [(entry.file, None)],  # type: ignore[list-item]
        ["fuzzy"] if entry.fuzzy else [],
        [entry.notes] if entry.notes else [],
        entry.comments,
        context=entry.context,
    )
    # Babel takes "5% of" for Python's format, and a page's forms for places.
    message.flags -= {"python-format", *["python-brace-format"] * entry.is_passage}
    return message


def _header(catalog: Catalog, old: Entry) -> str:
    fields = dict(re.findall(r"(?m)^([\w-]+): *(.*)", old.forms[0])) | {
        "Language": str(catalog.locale),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalog.plural_forms,
    }
    comments = "".join(f"# {comment}".rstrip() + "\n" for comment in old.comments)
    text = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return f'{comments}msgid ""\nmsgstr {normalize(text, width=0)}\n\n'
