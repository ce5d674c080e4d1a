"""YAML as authors mean it: nothing that they write is dropped without a word."""

import contextlib
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import yaml
from mkdocs.utils.meta import YAML_RE, get_data
from yaml import MappingNode, ScalarNode

from ginrummy.errors import GinRummyError, quoted
from ginrummy_site import BuildError
from ginrummy_site.files import read_text

_NUMBERED = re.compile(r"#\d")
_PLAINLY_COMMENT = re.compile(r"\s{2,}#(\s.*)?$")
_TEXT_SETTINGS = ("site_name", "site_description", "site_author", "copyright")
HEAD_TEXTS = ("title", "full_title", "description")
PAGE_TEXTS = (*HEAD_TEXTS, "author", "subtitle")


class LineError(GinRummyError):
    """A fault at a line of the text, counted from 0."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@contextlib.contextmanager
def at_line(line: int) -> Iterator[None]:
    """Gives this line to a fault that names none."""
    try:
        yield
    except LineError:
        raise
    except GinRummyError as error:
        raise LineError(line, str(error)) from error


@contextlib.contextmanager
def reading_yaml(what: str, opening: int) -> Iterator[None]:
    """Says why a text is not YAML. Its lines count from the page's line `opening`."""
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = opening + (error.problem_mark.line if error.problem_mark else 0)
        advice = "Put text in quotes if it holds a sign such as “:”."
        raise LineError(line, f"This is not YAML: {error.problem}. {advice}") from None
    except (yaml.YAMLError, RecursionError):
        raise LineError(opening, f"This {what} is not readable YAML.") from None


def text_or_comment(line: int, rest: str) -> LineError:
    return LineError(
        line,
        f"{quoted(rest.strip())} could be text or a comment. To show it, put the whole text in "
        "quotes. If it is a comment, put two spaces before the # and one after it.",
    )


def whole_settings(config_file: Path) -> dict[str, str]:
    """The texts in mkdocs.yml that YAML does not read as they were written."""
    text = read_text(config_file)
    try:
        with contextlib.suppress(yaml.YAMLError, RecursionError):  # MkDocs reports these
            settings = _entries(text)
            for title in _scalars(settings.get("nav")):
                rest = _rest_of_line(title, text)
                if "#" in rest and ":" in rest and not title.value.endswith(".md"):
                    raise text_or_comment(title.end_mark.line, rest)
            return _whole_texts(settings, _TEXT_SETTINGS, text)
    except LineError as error:
        raise BuildError(f"{config_file.name}, line {error.line + 1}: {error}") from None
    return {}


def whole_front_matter(page: str) -> dict[str, str]:
    """The same for a page's front matter. MkDocs would publish one that is not YAML as prose."""
    found = YAML_RE.match(page)
    if not found or not re.match(r"\s*[\w-]+:", found[1]):
        return {}
    text = f"\n{found[1]}"  # so that its lines count from the page's first
    with reading_yaml("front matter", 0):
        return _whole_texts(_entries(text), PAGE_TEXTS, text)


def read_page(page: str) -> tuple[str, dict[str, Any]]:
    """Its Markdown and its front matter, before MkDocs has come to it."""
    markdown, meta = get_data(page)
    return markdown, meta | whole_front_matter(page)


def _entries(text: str) -> dict[str, Any]:
    """The nodes of a mapping, which know where they were written."""
    root: Any = yaml.compose(text, yaml.SafeLoader)
    return (
        {str(key.value): node for key, node in root.value} if isinstance(root, MappingNode) else {}
    )


def _scalars(node: Any) -> Iterator[Any]:
    if isinstance(node, ScalarNode):
        yield node
    elif node is not None:
        for item in node.value:
            yield from _scalars(item[1] if isinstance(item, tuple) else item)


def _rest_of_line(node: Any, text: str) -> str:
    """What follows unquoted text, less anything that is plainly a comment."""
    rest = text[node.end_mark.index :].partition("\n")[0]
    return "" if node.style else _PLAINLY_COMMENT.sub("", rest).rstrip()


def _whole_texts(entries: dict[str, Any], keys: Collection[str], text: str) -> dict[str, str]:
    """With the # of "Club #1", and with "No" or "1984" still text."""
    whole = {}
    for key in keys:
        node = entries.get(key)
        if not isinstance(node, ScalarNode) or node.tag.startswith("!"):
            continue
        rest = _rest_of_line(node, text)
        if rest.lstrip().startswith("#") and (node.value or not rest.startswith(" # ")):
            if not node.value or re.search(r"\s#(?!\d)", rest):
                raise text_or_comment(node.end_mark.line, rest)
            whole[key] = node.value + rest
        elif not node.tag.endswith((":str", ":null")):
            whole[key] = node.value
    return whole


class FenceLoader(yaml.BaseLoader):
    """Every scalar stays text, and so does the # of "Deal #3".

    A repeated key is refused, as are aliases, anchors and tags, which would swallow a word.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._in_plain_text = False
        super().__init__(text)

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        token = super().scan_plain()
        self._in_plain_text = False
        return token

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        return "x" if character == "#" and self._is_text(self.index + index) else character

    def _is_text(self, place: int) -> bool:
        starts_line = not self.text[:place].rpartition("\n")[2].strip()
        if _NUMBERED.match(self.text, place):
            return self._in_plain_text or not starts_line
        in_a_word = bool(self.text[place + 1 : place + 2].strip())
        return self._in_plain_text and in_a_word and not starts_line

    def fetch_alias(self) -> None:
        raise yaml.MarkedYAMLError(
            problem=f"text that starts with {self.peek()} needs quotes",
            problem_mark=self.get_mark(),
        )

    fetch_anchor = fetch_tag = fetch_alias

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        names = [key.value for key, _ in node.value]
        for place, (key, _) in enumerate(node.value):
            if key.value in names[:place]:
                raise yaml.MarkedYAMLError(
                    problem=f"the key {quoted(key.value)} is there twice",
                    problem_mark=key.start_mark,
                )
        return super().construct_mapping(node, deep)
