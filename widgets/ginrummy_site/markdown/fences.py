"""Finding the ```gin-… fences in a page, and reading what they say."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from ginrummy.errors import GinRummyError, quoted
from ginrummy.rules.typed import did_you_mean
from ginrummy_site.markdown.yaml_text import FenceLoader, LineError, reading_yaml, text_or_comment
from ginrummy_widgets.core.kinds import KINDS

MOST_CHARACTERS = 20_000
_MARKER = r"(?:[-*+:]|\d+[.)]) "  # of a list item or a definition
_FENCE = re.compile(rf"(?P<lead>(?:[ >]|{_MARKER})*)(?P<marks>`{{3,}}|~{{3,}})(?P<header>[^`]*)")
_OURS = re.compile(r"[\s{.]*gin[-_ ]", re.IGNORECASE)
_AFTER_A_VALUE = re.compile(r"(?<=\S)(?: | +(?=#\S))(?=(#.*))")  # "  # " is plainly a comment
_AFTER_WORDS = re.compile(r"[^`]*(```+|~~~+)gin-[a-z-]+ *")
# A list item, definition, admonition, tab, footnote or tag, whose indented lines are still prose.
_CONTAINER = re.compile(r" {0,3}([-*+:] |\d+[.)] |!!!|\?\?\?|===|\[\^|<)")


@dataclass(frozen=True)
class Fence:
    kind: str  # "" for ordinary code
    start: int  # the opening line
    end: int  # the line after the closing one
    lead: str  # what stands before it on the opening line: spaces, ">" or a list's marker
    text: str

    def spec(self) -> dict[str, Any]:
        if len(self.text) > MOST_CHARACTERS:
            raise LineError(self.start, f"A fence holds at most {MOST_CHARACTERS:,} characters.")
        with reading_yaml("fence", self.start):
            values = FenceLoader(f"\n{self.text}").get_single_data()
        if values is not None and not isinstance(values, dict):
            raise LineError(self.start + 1, "Write each line of a fence as “key: value”.")
        return values or {}

    def check_comments(self, build: Callable[["Fence"], object]) -> None:
        """Refuse a comment that may be the end of a sentence: one where more words would do.

        So it can follow cards or a number, after which `build` refuses any other word.
        """
        for found in _AFTER_A_VALUE.finditer(self.text):
            before, after = self.text[: found.start()], self.text[found.end(1) :]
            shorter = replace(self, text=before + after)
            longer = replace(self, text=f"{before} #1st{after}")
            try:
                if not shorter.spec() == self.spec() != longer.spec():
                    continue  # it is read as text already, or is within another comment
                build(longer)
            except GinRummyError:
                continue
            raise text_or_comment(self.start + 1 + before.count("\n"), found[1])

    def line_of(self, key: str) -> int:
        """Where `key` is written; failing that, where the fence opens."""
        lines = enumerate(self.text.split("\n"), self.start + 1)
        return next((number for number, line in lines if line.startswith(f"{key}:")), self.start)

    def replaced_by(self, line: str) -> str:
        """Markdown that makes `line` a block of its own, just where the fence is."""
        gap = "" if re.search(_MARKER, self.lead) else "\n"  # which would loosen a list
        return f"{gap}{self.lead}{line}{gap}"


def fences(lines: Sequence[str]) -> Iterator[Fence]:
    """Every fence, ordinary code too, so that an example shown inside one is left alone."""
    start = 0
    while start < len(lines):
        opening = _FENCE.fullmatch(lines[start])
        if not opening:
            if _AFTER_WORDS.fullmatch(lines[start]):
                raise LineError(start, "A fence needs a line of its own, with no words before it.")
            start += 1
            continue
        kind = _kind(opening["header"], start)
        lead = opening["lead"]
        end = _closing(lines, start, opening, ours=bool(kind))
        text = "\n".join(_within(line, lead) for line in lines[start + 1 : end])
        yield Fence(kind, start, end + 1, lead, text)
        start = end + 1


def line_starts(lines: Sequence[str]) -> list[int]:
    """Where each is in the page's text, and where one more would be."""
    return [0, *accumulate(len(line) + 1 for line in lines)]


def without_code(lines: Sequence[str], found: Sequence[Fence]) -> str:
    """The page with each character of a fence or of indented code made a space."""
    fenced = {number for fence in found for number in range(fence.start, fence.end)}
    prose = []
    contained = in_code = False
    after_gap = True
    for number, line in enumerate(lines):
        if line.startswith("    "):
            in_code = in_code or (after_gap and not contained)
        elif line and number not in fenced:
            runs_on = contained and not after_gap and not line.startswith("{")
            contained = runs_on or bool(_CONTAINER.match(line))
            in_code = False
        after_gap = not line
        prose.append(" " * len(line) if in_code or number in fenced else line)
    return "\n".join(prose)


def misspelt(word: str, names: Iterable[str]) -> str:
    """Asks if a word was meant for one of our names. A mere part of one is the author's own."""
    return did_you_mean(word, (name for name in names if abs(len(name) - len(word)) <= 1))


def _within(line: str, lead: str) -> str:
    """A fence's line without the margin that its list item or quotation gives it."""
    *quotations, indent = lead.split(">")
    margin = " *>" * len(quotations) + f" {{0,{len(indent)}}}"
    return re.sub(f"^{margin}", "", line)


def _kind(header: str, line: int) -> str:
    name = header.strip()
    if not _OURS.match(header):
        if advice := misspelt(name, (f"gin-{kind}" for kind in KINDS)):
            raise LineError(line, f"No fence is called {quoted(name)}. {advice}")
        return ""
    if named := re.fullmatch("gin-([a-z-]+)", name):
        return named[1]
    raise LineError(line, f"A fence opens like ```gin-hand and no more, not {quoted(header)}.")


def _closing(lines: Sequence[str], start: int, opening: re.Match[str], *, ours: bool) -> int:
    marks, depth = opening["marks"], opening["lead"].count(">")
    for end in range(start + 1, len(lines)):
        found = _FENCE.fullmatch(lines[end])
        if not found or found["lead"].replace(" ", "") != ">" * depth:
            continue
        if found["marks"].startswith(marks):
            if not found["header"].strip():
                return end
            if ours or _OURS.match(found["header"]):
                break
    else:
        if not ours:
            return start  # someone else's stray backticks are not ours to refuse
    raise LineError(start, f"This fence is never closed: end it with {marks}.")
