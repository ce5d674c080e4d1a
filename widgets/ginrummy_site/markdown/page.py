"""The steps by which Python-Markdown turns a page's forms and fences into HTML."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE
from markupsafe import Markup, escape
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from ginrummy.errors import GinRummyError
from ginrummy_site.markdown.fences import Fence, fences, line_starts, without_code
from ginrummy_site.markdown.inline import CHECKED_CLAIM, OPTIONAL_END, OPTIONAL_START, InlineForms
from ginrummy_site.markdown.translator import Translation, with_own_lines
from ginrummy_site.markdown.widgets import Source, fence_html
from ginrummy_site.markdown.yaml_text import HEAD_TEXTS, LineError, at_line, whole_front_matter

_TAG = re.compile(r"""<[a-zA-Z](?:[^<>"']|"[^"]*"|'[^']*')*>""")
_TO_MARKDOWN = r"[^()\s#?:]+\.md"
_GAP = r"((?<=\S) *\n? *)?"  # that joins a form to the words before, and goes with it
_OPTIONAL = re.compile(f"{_GAP}{OPTIONAL_START}(.*?){OPTIONAL_END}", re.DOTALL)


class PageError(PluginError, GinRummyError):
    """A fault in a page. MkDocs shows a PluginError's message, and a traceback for any other."""

    @classmethod
    def at(cls, source: Source, line: int, cause: object) -> Self:
        return cls(f"{source.path}, line {source.first_line + line}: {cause}")


def read_front_matter(page: Page, source: Source) -> Source:
    """Translate and fill in its title and description, and say where the rest of it starts."""
    whole, rest = page.file.content_string, page.markdown or ""
    front_matter = whole.removesuffix(rest) if whole.endswith(rest) else ""
    try:
        page.meta.update(whole_front_matter(whole))
        for key in HEAD_TEXTS:
            if isinstance(page.meta.get(key), str):
                page.meta[key] = source.title(source.path, page.meta[key])
    except LineError as error:
        raise PageError.at(source, error.line, error) from None
    except GinRummyError as error:
        raise PageError(f"{page.file.src_uri}, in its front matter: {error}") from error
    return replace(source, first_line=1 + front_matter.count("\n"))


class Forms(Preprocessor):
    def __init__(self, md: Markdown, source: Source) -> None:
        super().__init__(md)
        self.source = source
        self.translation = Translation(md, source.path, source.translator)
        self.lines: dict[str, int] = {}  # of each form, by the placeholder that stands for it

    def run(self, lines: list[str]) -> list[str]:
        try:
            lines = self.translation.translated(lines)
            found = list(fences(lines))
            prose = without_code(lines, found)
            forms = InlineForms(prose, self.source.rules, self.md.htmlStash.store)
            replacements = [*forms.replacements(), *self._widgets(lines, found)]
        except LineError as error:
            raise PageError.at(self.source, error.line, error) from None
        text = "\n".join(lines)
        self.lines = {new: text.count("\n", 0, start) for start, _, new in replacements}
        for start, end, new in sorted(replacements, reverse=True):
            text = text[:start] + new + text[end:]
        text = re.sub(_GAP + CHECKED_CLAIM, "", with_own_lines(text))
        return _OPTIONAL.sub(self._optional, text).split("\n")

    def _widgets(self, lines: list[str], found: list[Fence]) -> Iterator[tuple[int, int, str]]:
        starts = line_starts(lines)
        for number, fence in enumerate((fence for fence in found if fence.kind), 1):
            with at_line(fence.start):
                html = fence_html(fence, f"gin-{number}", self.source)
            placeholder = self.md.htmlStash.store(html)
            yield starts[fence.start], starts[fence.end] - 1, fence.replaced_by(placeholder)

    def _optional(self, passage: re.Match[str]) -> str:
        """It goes if the site does without every standard page that it links to."""
        gap, words = passage.groups("")
        pages, paths = self.source.pages, re.findall(rf"\]\(({_TO_MARKDOWN})", words)
        goes = pages and paths and all(pages.lacks(self.source.path, path) for path in paths)
        return "" if goes else gap + words


@dataclass
class LinksToMissingPages(Treeprocessor):
    """Our link to a page that the site does without leaves its words. A tile or a button goes."""

    source: Source

    def run(self, root: Element) -> None:
        pages = self.source.pages
        parents = {child: parent for parent in root.iter() for child in parent}
        for link in list(root.iter("a")):
            found = re.fullmatch(f"({_TO_MARKDOWN})(.*)", link.get("href", ""))
            if not pages or not found:
                continue
            item = parents[link]
            others = len(item) > 1 or (item.text or "").strip() or (link.tail or "").strip()
            if target := pages.link_target(self.source.path, found[1]):
                link.set("href", target + found[2])
            elif item.tag == "li" and not others:
                parents[item].remove(item)
            else:
                link.tag, link.attrib = "span", {"hidden": "hidden"} if link.get("class") else {}


@dataclass
class FormsInTags(Postprocessor):
    """An attribute, such as an image's description or a link's title, can hold only plain text."""

    md: Markdown
    forms: Forms

    def run(self, text: str) -> str:
        stash = self.md.htmlStash.rawHtmlBlocks
        stash[:] = [self._mended(html) if isinstance(html, str) else html for html in stash]
        return self._mended(text)

    def _mended(self, html: str) -> str:
        if not HTML_PLACEHOLDER_RE.search(html):
            return html
        return _TAG.sub(lambda tag: HTML_PLACEHOLDER_RE.sub(self._plain, tag[0]), html)

    def _plain(self, placeholder: re.Match[str]) -> str:
        line = self.forms.lines.get(placeholder[0])
        if line is None:
            return placeholder[0]
        html = str(self.md.htmlStash.rawHtmlBlocks[int(placeholder[1])])
        if re.match("</?gin-phrase", html):
            cause = "A passage cannot be within a description, a title or a tag. Put it around one."
            raise PageError.at(self.forms.source, line, cause)
        return escape(Markup(html).striptags())


class Contents(Treeprocessor):
    """Fills `<nav class="gin-index" markdown>`: each topic opens to the headings under it.

    A phone otherwise hides a long page's headings in the menu.
    """

    def run(self, root: Element) -> None:
        for index in root.findall(".//nav[@class='gin-index']"):
            for title in getattr(self.md, "toc_tokens", ()):
                for topic in title["children"]:
                    details = SubElement(index, "details")
                    SubElement(details, "summary").text = topic["name"]
                    links = SubElement(details, "ul")
                    for heading in topic["children"] or [topic]:
                        link = SubElement(SubElement(links, "li"), "a", href=f"#{heading['id']}")
                        link.text = heading["name"]


class Alphabetical(Treeprocessor):
    """Sorts the definitions within `<div class="gin-alphabetical" markdown>` by their terms."""

    def run(self, root: Element) -> None:
        for definitions in root.findall(".//div[@class='gin-alphabetical']/dl"):
            groups: list[list[Element]] = []
            for element in definitions:
                if not groups or (element.tag, groups[-1][-1].tag) == ("dt", "dd"):
                    groups.append([])
                groups[-1].append(element)
            groups.sort(key=_letters)
            definitions[:] = [element for group in groups for element in group]


def _letters(group: list[Element]) -> str:
    term = unicodedata.normalize("NFKD", "".join(group[0].itertext()).casefold())
    return re.sub(r"[^\w ]", "", term)
