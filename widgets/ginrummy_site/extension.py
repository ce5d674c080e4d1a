"""The Markdown extension: it turns our forms into HTML that the engine computed."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from ginrummy.errors import GinRummyError, quoted
from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import did_you_mean
from ginrummy_site.fences import Fence, LineError, fences
from ginrummy_site.inline import BLOCK_TAG, InlineForms
from ginrummy_site.studies.forms import chart_html, with_figures
from ginrummy_widgets.core.addresses import Addresses
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.kinds import widget_class
from ginrummy_widgets.core.prerender import prerender

# A list item, definition, admonition, tab, footnote or tag, whose indented lines are still prose.
_CONTAINER = re.compile(r" {0,3}([-*+:] |\d+[.)] |!!!|\?\?\?|===|\[\^|<)")


class PageError(GinRummyError):
    """A fault in a page. The message names the page, the line and the cause."""


class GinRummyExtension(Extension):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self.addresses = Addresses()
        self.begin_page()

    def begin_page(self, path: str = "page", root: str = "", first_line: int = 1) -> None:
        self.path, self.root, self.first_line = path, root, first_line

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements += ["gin-widget", BLOCK_TAG]
        # After tabs and line ends are normalised (30), before code fences are read (25).
        md.preprocessors.register(_Forms(md, self), "gin-forms", 28)


class _Forms(Preprocessor):
    def __init__(self, md: Markdown, page: GinRummyExtension) -> None:
        super().__init__(md)
        self.page = page

    def run(self, lines: list[str]) -> list[str]:
        page = self.page
        try:
            found = list(fences(lines))
            forms = InlineForms(_prose(lines, found), page.rules, self.md.htmlStash.store)
            replacements = [*forms.replacements(), *self._widgets(lines, found)]
        except LineError as error:
            raise PageError(f"{page.path}, line {page.first_line + error.line}: {error}") from None
        text = "\n".join(lines)
        for start, end, new in sorted(replacements, reverse=True):
            text = text[:start] + new + text[end:]
        return text.split("\n")

    def _widgets(self, lines: list[str], found: list[Fence]) -> Iterator[tuple[int, int, str]]:
        starts = [0, *accumulate(len(line) + 1 for line in lines)]
        page = self.page
        for number, fence in enumerate((fence for fence in found if fence.kind), 1):
            context = Context(
                page.rules, f"gin-{number}", page.path, page.root, addresses=page.addresses
            )
            html = self.md.htmlStash.store(_widget(fence, context))
            yield starts[fence.start], starts[fence.end] - 1, f"\n{fence.indent}{html}\n"


def _widget(fence: Fence, context: Context) -> str:
    spec = fence.spec()
    try:
        if fence.kind == "chart":
            return chart_html(spec)
        known = widget_class(fence.kind).keys
        for key in spec:
            if key not in known:
                every = f"Its keys are {', '.join(known)}." if known else "It takes none."
                advice = did_you_mean(key, known) or every
                cause = f"gin-{fence.kind} has no key {quoted(key)}. {advice}"
                raise LineError(fence.line_of(key), cause)
        return prerender(fence.kind, with_figures(spec), context)
    except LineError:
        raise
    except GinRummyError as error:
        raise LineError(fence.start, str(error)) from error


def _prose(lines: Sequence[str], found: Sequence[Fence]) -> str:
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


def makeExtension(rules: str = "arcade") -> GinRummyExtension:
    return GinRummyExtension(Rules.load(rules))
