"""The pages of Progress, which link to each other where a site has them."""

from htpy import Node, a, div, noscript, p

from ginrummy_widgets.core.widget import Widget

PROGRESS, REVIEW, PRACTICE, PLAY = "progress/", "progress/review/", "progress/practice/", "play/"


def button_to(widget: Widget, address: str, label: str, *, primary: bool = False) -> Node:
    """Nothing, on a site that lacks the page."""
    if not widget.context.has(address):
        return None
    return a(".gin-button", href=widget.link(address), data_primary=primary)[label]


def before_python(what: str) -> Node:
    """As built into a page, which cannot know the reader."""
    return div(".gin-panel.gin-study-waiting")[
        p(".gin-soft")[f"{what} kept in this browser, and sent nowhere."],
        noscript[p["This page needs JavaScript."]],
    ]
