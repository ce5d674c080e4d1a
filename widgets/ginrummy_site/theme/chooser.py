"""The site-wide choice of rules, and its notice. web/page/chooser.js brings them to life."""

import re

from htpy import Element, Node, a, button, div, p, small, span, strong
from mkdocs.structure.files import Files

from ginrummy.language import t, tc
from ginrummy.rules.declarations import SETS
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.addresses import address_of
from ginrummy_widgets.core.context import OWN, RULES_KEY, Context

_EDITOR = re.compile(rb"^```gin-rules-editor", re.MULTILINE)
_MENU = "gin-rules-menu"


def editor_address(files: Files) -> str | None:
    """Where a reader can set their own numbers, if any page has the editor."""
    pages = (file for file in files.documentation_pages() if _EDITOR.search(file.content_bytes))
    return next((f"{page.url}#your-own" for page in pages), None)


def page_address(files: Files, standard: str) -> str | None:
    """Of the site's page at that standard address, if it has one."""
    pages = files.documentation_pages()
    return next((page.url for page in pages if address_of(page.src_uri) == standard), None)


def chooser(site: Rules, root: str, editor: str | None, guide: str | None) -> str:
    """`editor` and `guide` are addresses."""
    others = {name: rules for name, rules in RULE_SETS.items() if rules != site}
    element = Element("gin-chooser")[
        button(".gin-chooser-button", type="button", aria_expanded="false", aria_controls=_MENU)[
            small[tc("button in the header", "Rules")], " ", span[site.title]
        ],
        div(
            ".gin-chooser-menu",
            id=_MENU,
            hidden=True,
            role="group",
            aria_label=t("Choose the rules"),
        )[
            p[t("Tables score differently. Examples, quizzes and new games follow your choice.")],
            _option("", site.title, t("What this site usually plays")),
            (
                _option(name, rules.title, t(SETS[name].blurb), _saved(rules, site))
                for name, rules in others.items()
            ),
            _option(OWN, tc("rule set", "Your own"), t("The numbers that you last entered")),
            editor and a(data_address=editor)[t("Set your own numbers")],
            guide and a(href=root + guide, data_address=guide)[t("New to the game? How to play")],
        ],
        div(".gin-chooser-notice", hidden=True)[
            span, button(type="button", data_choice="")[t("Switch back")]
        ],
        span(".gin-unseen", role="status"),
    ]
    return str(element)


def _option(choice: str, title: str, blurb: str, saved: str | None = None) -> Node:
    return button(type="button", data_choice=choice, data_saved=saved)[
        strong[title], " ", small[blurb]
    ]


def _saved(rules: Rules, site: Rules) -> str | None:
    """The text that choosing `rules` stores, so that the shell need not know its format."""
    context = Context(site)
    context.choose_rules(rules)
    return context.store.writes[RULES_KEY]
