"""The Markdown extension: it turns our forms into HTML that the engine computed."""

from markdown import Markdown
from markdown.extensions import Extension

from ginrummy.rules.rules import Rules
from ginrummy_site.markdown.inline import BLOCK_TAG
from ginrummy_site.markdown.page import (
    Alphabetical,
    Contents,
    Forms,
    FormsInTags,
    LinksToMissingPages,
    PageError,
)
from ginrummy_site.markdown.widgets import Source

__all__ = ["GinRummyExtension", "PageError", "makeExtension"]


class GinRummyExtension(Extension):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.source = Source(rules)  # the plugin sets it anew before each page

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements += ["gin-widget", BLOCK_TAG]
        forms = Forms(md, self.source)
        # After tabs and line ends are normalised (30), before code fences are read (25).
        md.preprocessors.register(forms, "gin-forms", 28)
        # After attribute lists (8), before the headings have ids (5) and links are checked (0).
        md.treeprocessors.register(forms.translation, "gin-translation", 7.5)
        md.treeprocessors.register(LinksToMissingPages(self.source), "gin-links", 7)
        md.treeprocessors.register(Alphabetical(md), "gin-alphabetical", 6)
        # After the headings have their ids (5).
        md.treeprocessors.register(Contents(md), "gin-contents", 4)
        # Before the HTML that was put aside comes back (30).
        md.postprocessors.register(FormsInTags(md, forms), "gin-forms-in-tags", 32)


def makeExtension(rules: str = "arcade") -> GinRummyExtension:
    return GinRummyExtension(Rules.load(rules))
