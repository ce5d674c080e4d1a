"""Puts each passage of a site into the language that is being built."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from html import escape
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown, markdown
from markdown.extensions.toc import unique
from markdown.treeprocessors import Treeprocessor
from markdown.util import ETX, STX
from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem

from ginrummy.language import ENGLISH, ENGLISH_END, ENGLISH_START, is_english, without_region
from ginrummy_site import counted
from ginrummy_site.languages.catalogue import Catalogue
from ginrummy_site.languages.checks import one_line
from ginrummy_site.languages.po import SETTINGS, key_of
from ginrummy_site.languages.sample_page import SAMPLE_PAGE, sample_words
from ginrummy_site.markdown.passages import CLAIM, CODE, TEXT_SETTINGS, Passage, our_texts, passages
from ginrummy_site.standard import bundled

# Until a page's forms are read, its lines keep their numbers, so that an error names the right one.
_NO_BREAK, _BREAK = f"\n{STX}joined{ETX}", f"{STX}break{ETX}"
# Starts each passage. So no translation can start a heading, a list or any other block.
_MARK = re.compile(rf"{STX}passage(\d+){ETX}")


class Translator:
    """Our passages are in English, and all others are in the site's first language."""

    def __init__(self, catalogue: Catalogue, first_language: str = ENGLISH.code) -> None:
        self._catalogue = catalogue
        self._first_language = first_language
        self._our_texts = cache(our_texts)
        self._used: set[str] = set()
        self.missing: set[str] = set()  # the keys of the passages that it could not translate

    def for_page(self, page: str) -> "Translator | None":
        """None if the page stays just as it is written."""
        all_english = self._catalogue.is_english and is_english(self._first_language)
        idle = all_english and not self._catalogue.entries
        return None if idle or bundled.in_manual(page) else self

    def wording(self, page: str, text: str) -> tuple[str, str]:
        """A passage as the reader gets it, and its language if that is not the reader's."""
        key = key_of(text, page)
        if entry := self._catalogue.entries.get(key):
            self._used.add(key)
            return entry.forms[0], ""
        if page == SAMPLE_PAGE and text in self._sample:
            return self._sample[text], ""
        in_english = is_english(self._first_language) or self.is_ours(page, text)
        language = ENGLISH.code if in_english else self._first_language
        if without_region(language) == self._catalogue.locale.language:
            return text, ""
        self.missing.add(key)
        return text, language

    @cached_property
    def _sample(self) -> dict[str, str]:
        """What `ginrummy new` may have written, each with the words that the reader gets."""
        wanted = sample_words(self._catalogue)
        return {
            text: wanted[place]
            for code in (ENGLISH.code, self._first_language)
            for place, text in sample_words(Catalogue(code)).items()
            if place in wanted
        }

    def is_ours(self, page: str, text: str) -> bool:
        return text in self._our_texts(page)

    def plain(self, page: str, text: str) -> str:
        """For a title or a description, where no language can be marked."""
        return one_line(self.wording(page, one_line(text))[0])

    def marked(self, page: str, text: str) -> str:
        """For a widget."""
        words, language = self.wording(page, text)
        return ENGLISH_START + words + ENGLISH_END if language == ENGLISH.code else one_line(words)

    def translate_settings(self, config: MkDocsConfig) -> None:
        for key in TEXT_SETTINGS:
            if config[key] and self.for_page(SETTINGS):
                config[key] = self.plain(SETTINGS, config[key])

    def translate_menu(self, items: Iterable[StructureItem]) -> None:
        """Call this last: `leave_out`, `footer` and a club's own menu go by the written titles."""
        for item in items if self.for_page(SETTINGS) else ():
            title = vars(item).get("title")  # a page that the menu does not name has its own
            file = getattr(item, "file", None)
            if title and not (file and bundled.in_manual(file.src_uri)):
                item.title = self.plain(SETTINGS, str(title))
            self.translate_menu(getattr(item, "children", None) or ())

    def report(self) -> Iterator[str]:
        """For the log, once every page is built."""
        catalogue, code = self._catalogue, self._catalogue.code
        advice = f"Run `ginrummy translate {code}`."
        messages = catalogue.missing(catalogue.originals)
        if messages or self.missing:
            counts = {"message": len(messages), "passage": len(self.missing)}
            which = " and ".join(counted(count, kind) for kind, count in counts.items() if count)
            yield f"Not translated into {code}: {which}. {advice}"
        used = self._used | catalogue.language.messages.keys()
        for path, file in catalogue.own_files.items():
            unused = [
                entry
                for key, entry in file.entries.items()
                if entry.is_done and key not in used
                if not self.is_ours(entry.context or "", entry.text)  # left out
            ]
            if unused:
                yield (
                    f"{path} has {counted(len(unused), 'translation')} of text that the site "
                    f"does not have, from line {unused[0].line}. {advice}"
                )


class Translation(Treeprocessor):
    """`translated` changes the Markdown, and `run` finishes the elements that are made from it."""

    def __init__(self, md: Markdown, page: str, translator: Translator | None) -> None:
        super().__init__(md)
        self._page, self._translator = page, translator
        self._marked: list[tuple[str, str]] = []  # each original, and its language if it stays

    def translated(self, lines: list[str]) -> list[str]:
        if not self._translator:
            return lines
        text = "\n".join(lines)
        for passage in reversed(passages(lines)):
            written = text[passage.start : passage.end]
            words, language = self._translator.wording(self._page, passage.text)
            if words != passage.text:
                claims = "".join(map(one_line, CLAIM.findall(written)))
                written = _as_text(words, passage) + claims + _NO_BREAK * written.count("\n")
            if passage.kind in ("prose", "cell"):
                written = f"{STX}passage{len(self._marked)}{ETX}{written}"
                self._marked.append((passage.text, language))
            text = text[: passage.start] + written + text[passage.end :]
        return text.split("\n")

    def run(self, root: Element) -> None:
        if not self._marked:
            return
        ids = {element.get("id", "") for element in root.iter()}
        for parent in list(root.iter()):
            for element in list(parent):
                text, tail = element.text or "", element.tail or ""
                if _MARK.search(tail):
                    element.tail = _MARK.sub("", tail)
                if not (mark := _MARK.search(text)):
                    continue
                element.text = _MARK.sub("", text)
                original, language = self._marked[int(mark[1])]
                if language:
                    element.set("lang", language)
                if re.fullmatch("h[1-6]", element.tag) and "id" not in element.attrib:
                    self._give_id(element, original, ids)
                if element.tag == "p" and not element.text.strip() and not len(element):
                    parent.remove(element)  # it was all optional
        stash = self.md.htmlStash.rawHtmlBlocks
        stash[:] = [self._in_html(html) if isinstance(html, str) else html for html in stash]

    def _give_id(self, heading: Element, original: str, ids: set[str]) -> None:
        """The one that it has untranslated, so that a link to it works in every language."""
        if "toc" in self.md.treeprocessors:
            toc: Any = self.md.treeprocessors["toc"]
            words = Markup(markdown(f"# {original}")).striptags()
            heading.set("id", unique(toc.slugify(words, toc.sep), ids))

    def _in_html(self, html: str) -> str:
        def opening(found: re.Match[str]) -> str:
            language = self._marked[int(found[3])][1]
            return found[1] + (language and f' lang="{language}"') + found[2]

        return _MARK.sub("", re.sub(rf"(<\w[^<>]*)(>\s*){_MARK.pattern}", opening, html))


def with_own_lines(text: str) -> str:
    return text.replace(_NO_BREAK, "").replace(_BREAK, "\n")


def _as_text(words: str, passage: Passage) -> str:
    if passage.kind == "code":
        return words.strip("\n").replace("\n", _BREAK)
    words = one_line(words)
    if passage.kind == "attribute":
        return escape(words)
    ends = r"#$|\\$|\|" if passage.kind == "cell" else r"#$|\\$"  # a cell or a heading
    signs = re.compile(rf"{CODE}|\\.|(?P<end>{ends})")
    return signs.sub(lambda sign: f"\\{sign[0]}" if sign["end"] else sign[0], words)
