"""The Markdown extension: it turns our forms into HTML that the engine computed."""

from difflib import get_close_matches

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from ginrummy.errors import GinRummyError, quoted
from ginrummy.rules import Rules
from ginrummy_site.fences import Fence, FenceError, fences
from ginrummy_widgets.context import Context
from ginrummy_widgets.kinds import widget_class
from ginrummy_widgets.prerender import prerender


class PageError(GinRummyError):
    """A fault in a page. The message names the page, the line and the cause."""


class GinRummyExtension(Extension):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self.begin_page()

    def begin_page(self, path: str = "page", root: str = "", first_line: int = 1) -> None:
        self.path, self.root, self.first_line = path, root, first_line

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements.append("gin-widget")
        # After tabs and line ends are normalised (30), before code fences are read (25).
        md.preprocessors.register(_Fences(md, self), "gin-fences", 28)


class _Fences(Preprocessor):
    def __init__(self, md: Markdown, extension: GinRummyExtension) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        page = self.extension
        try:
            ours = [fence for fence in fences(lines) if fence.kind]
            built = [self._widget(fence, number) for number, fence in enumerate(ours, 1)]
        except FenceError as error:
            raise PageError(f"{page.path}, line {page.first_line + error.line}: {error}") from None
        for fence, html in reversed(list(zip(ours, built, strict=True))):
            lines[fence.start : fence.end] = ["", fence.indent + self.md.htmlStash.store(html), ""]
        return lines

    def _widget(self, fence: Fence, number: int) -> str:
        page, spec = self.extension, fence.spec()
        context = Context(page.rules, id=f"gin-{number}", page=page.path, root=page.root)
        try:
            known = widget_class(fence.kind).keys
            for key in spec:
                if key not in known:
                    close = get_close_matches(key, known, 1)
                    advice = f"Did you mean “{close[0]}”?" if close else f"Its keys: {known}."
                    raise GinRummyError(f"gin-{fence.kind} has no key {quoted(key)}. {advice}")
            return prerender(fence.kind, spec, context)
        except GinRummyError as error:
            raise FenceError(fence.start, str(error)) from error


def makeExtension(rules: str = "arcade") -> GinRummyExtension:
    return GinRummyExtension(Rules.load(rules))
