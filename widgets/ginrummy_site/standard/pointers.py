"""Take our links to pages that a site leaves out from a page's Markdown, and the words about them.

It runs once fences and forms have been put aside, so it sees only prose.
"""

import re
from collections.abc import Callable

from markdown.util import STX

from ginrummy_site.standard.pages import SitePages

_LINK = re.compile(r"(?<!!)\[((?:[^\[\]]|\[[^\]]*\])*)\]\(([^()\s#?:]+\.md)([^()]*)\)(\{[^{}]*\})?")
# While a page is worked on, these enclose the words of a link that has gone.
_OPEN, _SHUT = "\ue000", "\ue001"

_ITEM = re.compile(rf"^(?:[-*+] |\d+\. |\| *)\**{_OPEN}.*(?:\n +\S.*)*\n?", re.MULTILINE)
_TERM = re.compile(rf"^{_OPEN}[^{_SHUT}]*{_SHUT}\n: .*(?:\n +\S.*)*\n?", re.MULTILINE)
_PARAGRAPH = re.compile(r"(?<=\n\n)(?![-*+:] |\d+\. |[#<|! ])(?:.+\n?)+")
_SENTENCE_END = re.compile(rf"(?<=[.?!])(?=\s+[A-Z\[*{_OPEN}])")
# Words that only send the reader to a link: it is their subject, or they say to go there.
_POINTER = re.compile(
    rf"^\s*(the )?{_OPEN}|\b(read|see|use|try|learn|go on|test yourself)\b[^\[]*{_OPEN}",
    re.IGNORECASE,
)
_LAST_CLAUSE = re.compile(rf",\s+(?:or|and)\s([^\[\],{STX}]*{_OPEN}[^\[\]{STX}]*?)(?=[.?!]?\Z)")
_EMPTY_SECTION = re.compile(
    r"^#{2,6} [^{\n]*\n+<div[^>]*markdown>\s*</div>\s*\n(?=[^-\n]|\Z)", re.MULTILINE
)


def without_dead_links(text: str, page: str, pages: SitePages) -> str:
    def mark(link: re.Match[str]) -> str:
        words, path, rest, attributes = link.groups("")
        if target := pages.link_target(page, path):
            return f"[{words}]({target}{rest}){attributes}"
        originals[words] = link[0]
        return f"{_OPEN}{words}{_SHUT}" * ("md-button" not in attributes)

    def ours(passage: str) -> bool:
        """An author's own words are never dropped."""
        marked = rf"{_OPEN}([^{_SHUT}]*){_SHUT}"
        written = re.sub(marked, lambda found: originals[found[1]], passage)
        return pages.is_ours(page) or pages.we_wrote(page, written)

    originals: dict[str, str] = {}
    text = _LINK.sub(mark, text)
    if not originals:
        return text
    for entry in (_ITEM, _TERM):
        text = entry.sub(lambda found: "" if ours(found[0]) else found[0], text)
    text = _EMPTY_SECTION.sub("", text)
    text = _PARAGRAPH.sub(lambda found: _paragraph(found[0], ours), text)
    return re.sub(f"[{_OPEN}{_SHUT}]", "", text)


def _paragraph(text: str, ours: Callable[[str], bool]) -> str:
    if _OPEN not in text:
        return text
    kept: list[str] = []
    for sentence in _SENTENCE_END.split(text.rstrip("\n")):
        clause = _LAST_CLAUSE.search(sentence)
        if _OPEN not in sentence or not ours(sentence):
            kept.append(sentence)
        elif _is_pointer(sentence):
            if kept and kept[-1].endswith("?") and STX not in kept[-1] and ours(kept[-1]):
                kept.pop()  # "In doubt?" goes with its answer
        elif clause and _is_pointer(clause[1]):
            kept.append(sentence.replace(clause[0], ""))
        else:
            kept.append(sentence)
    return "".join(kept).lstrip() + "\n"


def _is_pointer(words: str) -> bool:
    """Not if they hold a live link, or a form, since an {if} must keep its {end}."""
    return "](" not in words and STX not in words and bool(_POINTER.search(words))
