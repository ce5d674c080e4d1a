"""```gin-house-rules: how a club's rules differ from their base. Nothing, if they do not."""

from htpy import Node, div, p, strong, table, tbody, td, th, thead, tr

from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import RULE_SETS
from ginrummy.words import counted
from ginrummy_widgets.core.widget import Widget


class HouseRules(Widget):
    interactive = False

    def render(self) -> Node:
        site = self.context.site_rules
        base, changes = RULE_SETS[site.base], site.differences
        if not changes and not site.name:
            return None
        differ = f"with {counted(len(changes), 'change')}" if changes else "unchanged"
        rows = [
            tr[
                th(scope="row")[RULES[key].label],
                td[strong[RULES[key].words(value)]],
                td[RULES[key].words(getattr(base, key))],
            ]
            for key, value in changes.items()
        ]
        heads = (th(scope="col")[head] for head in ("Rule", "Here", base.title))
        return div(".gin-panel.gin-stack")[
            p[
                "This site plays by its own rules: ",
                strong[site.name.strip() or site.title],
                f". They are {base.title} rules, {differ}.",
            ],
            rows and table(".gin-sheet")[thead[tr[heads]], tbody[rows]],
        ]
