"""A page as search results: one for each heading, and one for each term that has an id.

Material's own index has no result for a term, and freezes the site's numbers into its text.
This keeps the elements of `{rule}` and `{if}`, so an excerpt follows the reader as a page does.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from html.parser import HTMLParser

_HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
_BLOCKS = frozenset({"p", "li", "dt", "dd", "tr", "pre", "summary"})
_VOID = frozenset({"area", "br", "col", "embed", "hr", "img", "input", "link", "source", "wbr"})
_UNREAD = frozenset({"object", "script", "style", "svg", "template"})
# An excerpt is one paragraph, so a passage becomes a phrase.
_FOLLOWING_RULES = {"gin-rule": "gin-rule", "gin-phrase": "gin-phrase", "gin-passage": "gin-phrase"}


@dataclass
class Section:
    anchor: str = ""
    words: list[str] = field(default_factory=list)  # others that a reader may look for it by
    excluded: bool = False
    title: str = ""
    blocks: list[str] = field(default_factory=lambda: [""])

    @property
    def text(self) -> str:
        """HTML, a line for each paragraph."""
        return "\n".join(filter(None, (" ".join(block.split()) for block in self.blocks)))


@lru_cache(maxsize=1000)  # `serve` builds every page again, and few have changed
def sections(html: str) -> list[Section]:
    """The first is the top of the page, and has no anchor. They are shared, so change none."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return reader.found


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found = [Section()]
        self._section = self._heading = self.found[0]
        self._open: list[tuple[str, str]] = []  # each tag, and "title", "unread" or "" for text

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _VOID:
            self.handle_data(" ")
            return
        attributes = {name: value or "" for name, value in attrs}
        excluded = "data-search-exclude" in attributes and tag not in _FOLLOWING_RULES
        role = self._role
        if role != "unread" and "id" in attributes and (tag in _HEADINGS or tag == "dt"):
            self._begin(tag, attributes, excluded)
            role = "title"
        elif excluded or tag in _UNREAD or attributes.get("class") == "headerlink":
            role = "unread"
        elif not role:
            self._write_start(tag, attributes)
        self._open.append((tag, role))

    def handle_endtag(self, tag: str) -> None:
        while any(tag == name for name, _ in self._open):
            name, role = self._open.pop()
            if name in _FOLLOWING_RULES and not role:
                self._section.blocks[-1] += f"</{_FOLLOWING_RULES[name]}>"
            elif name == "dl" and not role:
                self._section = self._heading
            if name == tag:
                return

    def handle_data(self, data: str) -> None:
        if self._role == "title":
            self._section.title += escape(data, quote=False)
        elif not self._role:
            self._section.blocks[-1] += escape(data, quote=False)

    @property
    def _role(self) -> str:
        return self._open[-1][1] if self._open else ""

    def _begin(self, tag: str, attributes: dict[str, str], excluded: bool) -> None:
        if tag != "h1" or self.found[0].title or len(self.found) > 1:
            self._section = Section(attributes["id"])
            self.found.append(self._section)
        if words := attributes.get("data-search-words"):
            self._section.words.append(words)
        self._section.excluded = excluded
        if tag != "dt":
            self._heading = self._section

    def _write_start(self, tag: str, attributes: dict[str, str]) -> None:
        blocks = self._section.blocks
        # The branches of one passage stay together, so that one of them always shows.
        opens = tag == "gin-passage" and " unless " not in attributes.get("data-ask", "")
        within = any(name in _FOLLOWING_RULES for name, _ in self._open)
        if (tag in _BLOCKS or opens) and not within:
            blocks.append("")
        elif tag in ("td", "th") and blocks[-1].strip():
            blocks[-1] += " · "
        if tag in _FOLLOWING_RULES:
            attributes.pop("data-search-exclude", None)
            kept = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
            blocks[-1] += f"<{_FOLLOWING_RULES[tag]}{kept}>"
