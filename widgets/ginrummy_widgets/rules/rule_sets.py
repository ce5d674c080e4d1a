"""```gin-rule-sets: every rule set side by side, with the one in force first."""

from htpy import Node, div, p, table, tbody, td, th, thead, tr

from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.widget import Widget


class RuleSets(Widget):
    interactive = False

    def render(self) -> Node:
        site = self.context.site_rules
        columns: dict[Rules, str] = {}
        for rules in (self.rules, site, *RULE_SETS.values()):
            columns.setdefault(rules, rules.title)  # a club's name wins over a set that plays alike
        if self.rules != site and self.rules.differences:
            columns[self.rules] = "Your own"
        heads = (th(scope="col")[title] for title in ("Rule", *columns.values()))
        rows = (
            tr[th(scope="row")[rule.label], (self._cell(rules, key) for rules in columns)]
            for key, rule in RULES.items()
        )
        return div(".gin-stack")[
            div(
                ".gin-compare", role="region", aria_label="The rule sets side by side", tabindex="0"
            )[table(".gin-sheet")[thead[tr[heads]], tbody[rows]]],
            p(".gin-soft")["The rules in force come first. Bold marks where another set differs."],
        ]

    def _cell(self, rules: Rules, key: str) -> Node:
        words = rules.in_words(key)
        differs = words != self.rules.in_words(key)
        none = key.endswith("_bonus") and not getattr(rules, key)
        return td(data_differs=differs)["none" if none else words.removeprefix("the ")]
