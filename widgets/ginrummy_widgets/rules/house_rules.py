"""```gin-house-rules: how a club's rules differ from their base. Nothing, if they do not."""

from htpy import Node, div, p, strong

from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.rules.changes import changes_table, how_changed


class HouseRules(Widget):
    interactive = False

    def render(self) -> Node:
        site = self.context.site_rules
        if not site.differences and not site.name:
            return None
        return div(".gin-panel.gin-stack")[
            p[
                "This site plays by its own rules: ",
                strong[site.name.strip() or site.title],
                f". They are {how_changed(site)}.",
            ],
            changes_table(site, "Here"),
        ]
