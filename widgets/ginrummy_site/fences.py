"""Finding the ```gin-… fences in a page, and reading what they say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from ginrummy.errors import GinRummyError, quoted

MOST_CHARACTERS = 20_000
_FENCE = re.compile(r"(?P<indent> *)(?P<marks>`{3,}|~{3,})(?P<header>[^`]*)")
_OURS = re.compile(r"[\s{.]*gin[-_ ]", re.IGNORECASE)


class LineError(GinRummyError):
    """A fault at a line of the page, counted from 0."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True)
class Fence:
    kind: str  # "" for ordinary code
    start: int  # the opening line
    end: int  # the line after the closing one
    indent: str
    text: str

    def spec(self) -> dict[str, Any]:
        if len(self.text) > MOST_CHARACTERS:
            raise LineError(self.start, f"A fence holds at most {MOST_CHARACTERS:,} characters.")
        try:
            values = yaml.load(self.text, _Loader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 0
            raise LineError(self.start + line, f"This is not YAML: {error.problem}.") from None
        except (yaml.YAMLError, RecursionError):
            raise LineError(self.start, "This fence is not readable YAML.") from None
        if values is not None and not isinstance(values, dict):
            raise LineError(self.start + 1, "Write each line of a fence as “key: value”.")
        return values or {}

    def line_of(self, key: str) -> int:
        """Where `key` is written; failing that, where the fence opens."""
        lines = enumerate(self.text.split("\n"), self.start + 1)
        return next((number for number, line in lines if line.startswith(f"{key}:")), self.start)


def fences(lines: Sequence[str]) -> Iterator[Fence]:
    """Every fence, ordinary code too, so that an example shown inside one is left alone."""
    start = 0
    while start < len(lines):
        opening = _FENCE.fullmatch(lines[start])
        if not opening:
            start += 1
            continue
        kind = _kind(opening["header"], start)
        end = _closing(lines, start, opening["marks"], ours=bool(kind))
        indent = opening["indent"]
        text = "\n".join(line.removeprefix(indent) for line in lines[start + 1 : end])
        yield Fence(kind, start, end + 1, indent, text)
        start = end + 1


def _kind(header: str, line: int) -> str:
    if not _OURS.match(header):
        return ""
    if named := re.fullmatch("gin-([a-z-]+)", header.strip()):
        return named[1]
    raise LineError(line, f"A fence opens like ```gin-hand and no more, not {quoted(header)}.")


def _closing(lines: Sequence[str], start: int, marks: str, *, ours: bool) -> int:
    for end in range(start + 1, len(lines)):
        found = _FENCE.fullmatch(lines[end])
        if found and found["marks"].startswith(marks):
            if not found["header"].strip():
                return end
            if ours or _OURS.match(found["header"]):
                break
    else:
        if not ours:
            return start  # someone else's stray backticks are not ours to refuse
    raise LineError(start, f"This fence is never closed: end it with {marks}.")


class _Loader(yaml.BaseLoader):
    """Every scalar stays text. A repeated key and an alias are refused."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise yaml.MarkedYAMLError(
                problem="text that starts with * needs quotes", problem_mark=self.get_mark()
            )
        return super().compose_node(parent, index)

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        names = [key.value for key, _ in node.value]
        for place, (key, _) in enumerate(node.value):
            if key.value in names[:place]:
                raise yaml.MarkedYAMLError(
                    problem=f"the key {quoted(key.value)} is there twice",
                    problem_mark=key.start_mark,
                )
        return super().construct_mapping(node, deep)
