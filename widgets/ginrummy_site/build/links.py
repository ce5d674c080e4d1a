"""Check links in the finished HTML. MkDocs sees only those in Markdown, not those in widgets."""

import functools
import html
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

# Python-Markdown and htpy both escape `<` in text and quote attributes, so patterns will do.
_HREF = re.compile(r"""<a\s(?:[^>]*?\s)?href=["']([^"']*)""")
_ANCHOR = re.compile(r"""\s(?:id|name)=["']?([^"'\s>]+)""")
_ELSEWHERE = re.compile(r"/|[a-z][a-z0-9+.-]*:", re.IGNORECASE)


class BrokenLink(NamedTuple):
    page: str
    href: str
    page_exists: bool

    def __str__(self) -> str:
        problem = "that page has no such anchor" if self.page_exists else "there is no such page"
        return f"{self.page} links to '{self.href}', but {problem}."


def broken_links(
    site: Path,
    contents: Mapping[str, str],
    may_lack_anchor: Callable[[str, str, str], bool] = lambda page, target, anchor: False,
) -> Iterator[BrokenLink]:
    """`contents` has each page's own HTML, without the theme's, by its path within `site`."""

    @functools.cache
    def anchors(file: Path) -> set[str]:
        return {"top", *_ANCHOR.findall(file.read_text(encoding="utf-8", errors="replace"))}

    for page, content in contents.items():
        for href in sorted({html.unescape(href) for href in _HREF.findall(content)}):
            if _ELSEWHERE.match(href):
                continue
            link = urlsplit(href)
            beside = posixpath.join(posixpath.dirname(page), unquote(link.path))
            path = posixpath.normpath(beside) if link.path else page
            if path.endswith(".md") or path.startswith(".."):  # MkDocs has had its say on these
                continue
            file = site / path / "index.html" if (site / path).is_dir() else site / path
            anchor = unquote(link.fragment)
            if not file.is_file():
                yield BrokenLink(page, href, page_exists=False)
            elif (
                anchor
                and file.suffix == ".html"
                and anchor not in anchors(file)
                and not may_lack_anchor(page, file.relative_to(site).as_posix(), anchor)
            ):
                yield BrokenLink(page, href, page_exists=True)
