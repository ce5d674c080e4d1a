"""Take our links to pages that a site leaves out from a page's Markdown, and the words about them.

It runs once fences and forms have been put aside, so it sees only prose.
"""

import posixpath
import re
from collections.abc import Callable

from markdown.util import STX

from ginrummy_site.standard.pages import SitePages

_LINK = re.compile(r"(?<!!)\[((?:[^\[\]]|\[[^\]]*\])*)\]\(([^()\s#?:]+\.md)([^()]*)\)(\{[^{}]*\})?")
# While a page is worked on, these enclose the words of a link that has gone.
_OPEN, _SHUT = "\ue000", "\ue001"
_ASIDE = "\ue002"  # follows _OPEN if its sentence can only be there to point the way

_ITEM = re.compile(rf"^(?:[-*+] |\d+\. |\| *)\**{_OPEN}.*(?:\n +\S.*)*\n?", re.MULTILINE)
_TERM = re.compile(rf"^{_OPEN}[^{_SHUT}]*{_SHUT}\n: .*(?:\n +\S.*)*\n?", re.MULTILINE)
_PARAGRAPH = re.compile(r"(?<=\n\n)(?![-*+:] |\d+\. |[#<|! ])(?:.+\n?)+")
_SENTENCE_END = re.compile(rf"(?:(?<=[.?!])|(?<=[.?!]\*\*))(\s+)(?=[A-Z\[*{_OPEN}])")
_LAST_CLAUSE = re.compile(rf",\s+(?:or|and)\s[^\[\],{STX}]*{_OPEN}[^\[\]{STX}]*?(?=[.?!]?\s*\Z)")
_EMPTY_SECTION = re.compile(
    r"^#{2,6} [^{\n]*\n+<div[^>]*markdown>\s*</div>\s*\n(?=[^-\n]|\Z)", re.MULTILINE
)


def without_dead_links(text: str, page: str, pages: SitePages) -> str:
    def mark(link: re.Match[str]) -> str:
        words, path, rest, attributes = link.groups("")
        if target := pages.link_target(page, path):
            return f"[{words}]({target}{rest}){attributes}"
        originals[words] = link[0]
        # A page in a folder is further reading; one at the top may define a word in passing.
        further = "/" in posixpath.normpath(posixpath.join(posixpath.dirname(page), path))
        return f"{_OPEN}{_ASIDE * further}{words}{_SHUT}" * ("md-button" not in attributes)

    def ours(passage: str) -> bool:
        """An author's own words are never dropped."""
        marked = rf"{_OPEN}{_ASIDE}?([^{_SHUT}]*){_SHUT}"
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
    return re.sub(f"[{_OPEN}{_ASIDE}{_SHUT}]", "", text)


def _paragraph(text: str, ours: Callable[[str], bool]) -> str:
    if _OPEN not in text:
        return text
    kept: list[str] = []
    for sentence in _SENTENCE_END.split(text.rstrip("\n"))[::2]:
        if _OPEN not in sentence or not ours(sentence):
            kept.append(sentence)
        elif "](" in sentence:
            kept.append(_LAST_CLAUSE.sub("", sentence))
        elif STX in sentence or not (_ASIDE in sentence or sentence.startswith(_OPEN)):
            kept.append(sentence)  # STX stands for a form, and an {if} must keep its {end}
        elif kept and kept[-1].endswith("?") and STX not in kept[-1] and ours(kept[-1]):
            kept.pop()  # "In doubt?" goes with its answer
    return " ".join(kept) + "\n"
