"""The HTML that a fence stands for."""

import contextlib
import pickle
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice
from typing import Any

from mkdocs.structure.files import File

from ginrummy.errors import GinRummyError, quoted
from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import did_you_mean
from ginrummy_site.markdown.fences import Fence
from ginrummy_site.markdown.inline import with_figures
from ginrummy_site.markdown.passages import with_words
from ginrummy_site.markdown.translator import Translator
from ginrummy_site.markdown.yaml_text import LineError, read_page
from ginrummy_site.standard.pages import SitePages
from ginrummy_widgets.core.addresses import Addresses
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.fields import with_checksum
from ginrummy_widgets.core.kinds import widget_class
from ginrummy_widgets.core.prerender import prerender
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.learn.lesson.course import MOST_LESSONS

_HEADING = re.compile(r"^# +(.+?)(?: *\{[#.:][^}]*\})? *$", re.MULTILINE)
_ADDRESS = re.compile(r"[\w/-]+/([?#]\S*)?")


@dataclass(frozen=True)
class Source:
    """A page of Markdown, and the site that it is in. Only the plugin knows more than the rules."""

    rules: Rules
    pages: SitePages | None = None
    path: str = "page"
    root: str = ""  # from the built page to the site's root
    first_line: int = 1  # after the front matter
    translator: Translator | None = None

    def title(self, page: str, text: str) -> str:
        """A title or a description from that page, as a reader gets it."""
        text = self.translator.plain(page, text) if self.translator else text
        return fill(with_figures(text), self.rules)


def fence_html(fence: Fence, element_id: str, source: Source) -> str:
    html = _html(fence, element_id, source)
    fence.check_comments(lambda longer: _html(longer, element_id, replace(source, translator=None)))
    return html


def _html(fence: Fence, element_id: str, source: Source) -> str:
    spec = fence.spec()
    known = widget_class(fence.kind).keys
    for key in spec:
        if key not in known:
            every = f"Its keys are {', '.join(known)}." if known else "It takes none."
            advice = did_you_mean(key, known) or every
            cause = f"gin-{fence.kind} has no key {quoted(key)}. {advice}"
            raise LineError(fence.line_of(key), cause)
    each_text(spec, lambda text: _check_link(text, source))
    spec = with_checksum(spec)  # first, so that a saved place holds in every language
    if source.translator:
        spec = with_words(spec, partial(source.translator.marked, source.path))
    spec = each_text(spec, with_figures)
    addresses = source.pages.addresses if source.pages else Addresses()
    context = Context(source.rules, element_id, source.path, source.root, addresses=addresses)
    context.standard = bool(source.pages and source.pages.is_ours(source.path))
    shown = _with_own_lessons(spec, source) if fence.kind == "course" else spec
    html = _prerendered(pickle.dumps((fence.kind, shown, context)))
    # A widget may show a text only later. This comes last, since it can say better where one is.
    each_text(spec, lambda text: fill(text, source.rules))
    return html


@lru_cache(maxsize=2000)
def _prerendered(arguments: bytes) -> str:
    """Spares `serve` most of each rebuild. The key is all that a widget gets, so it misses nothing.

    The arguments themselves would not do: rules that differ only in name are equal.
    """
    return prerender(*pickle.loads(arguments))


def each_text(value: Any, change: Callable[[str], object]) -> Any:
    """A fence's values, with every key and text in them changed, however deep."""
    if isinstance(value, dict):
        return {change(key): each_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [each_text(item, change) for item in value]
    return change(value)


def _with_own_lessons(spec: dict[str, Any], source: Source) -> dict[str, Any]:
    """A standard course ends with the site's own lessons, as its part of the menu does."""
    own = source.pages.lessons_beside(source.path) if source.pages else {}
    if not own:
        return spec
    lessons = dict(spec["lessons"])
    for address, file in own.items():
        with contextlib.suppress(GinRummyError):  # the lesson's own page reports it
            lessons.setdefault(address, source.title(file.src_uri, _title(file)))
    return {**spec, "lessons": dict(islice(lessons.items(), MOST_LESSONS))}


def _title(file: File) -> str:
    """MkDocs knows a title only once it has read the page, which may be after the course's."""
    text, meta = read_page(file.content_string)
    heading = _HEADING.search(text)
    return str(meta.get("title") or (heading[1] if heading else file.name))


def _check_link(text: str, source: Source) -> None:
    """The widget would hide an author's link to a missing page, as it does ours."""
    pages = source.pages
    lacking = pages and _ADDRESS.fullmatch(text) and not pages.addresses.has(text)
    if pages and lacking and not pages.we_wrote(source.path, text):
        raise GinRummyError(f"This links to {quoted(text)}, which this site does not have.")
