"""What an installed app says while it has nothing saved. An iPhone gives it storage of its own."""

from htpy import Node, div, p

from ginrummy.language import t
from ginrummy_widgets.core.widget import Widget


def empty_app_note(widget: Widget) -> Node:
    """Seen only in an app, which the shell marks on the page's root."""
    if not widget.context.has("progress/"):
        return None
    return div(".gin-panel.gin-empty-app.gin-stack.gin-gap-6")[
        p(".gin-title")[t("Played here before, in your browser?")],
        p[
            t(
                "This app may not see what your browser saved. "
                "To bring it across, open Progress in the browser and choose “Export everything”. "
                "Then open Progress in this app, and choose “Import a file”."
            )
        ],
    ]
