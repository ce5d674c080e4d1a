"""```gin-rule-sets: every rule set side by side, with the one in force first."""

from htpy import Node, div, p, table, tbody, td, th, tr

from ginrummy.language import t, tc
from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy.words import spelt
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.ui.sheet import table_head


class RuleSets(Widget):
    interactive = False

    def render(self) -> Node:
        # Of rules that play alike the first stays, so a club's name wins over a set's.
        columns = list(dict.fromkeys((self.rules, self.context.site_rules, *RULE_SETS.values())))
        head = table_head([tc("column", "Rule"), *(each.title for each in columns)])
        rows = (
            tr[th(scope="row")[t(rule.label)], (self._cell(rules, key) for rules in columns)]
            for key, rule in RULES.items()
        )
        return div(".gin-stack", data_columns=len(columns), style=f"--columns: {len(columns)}")[
            div(
                ".gin-compare",
                role="region",
                aria_label=t("The rule sets side by side"),
                tabindex="0",
            )[table(".gin-sheet")[head, tbody[rows]]],
            p(".gin-compare-more.gin-screen-only")[
                t("Scroll sideways for all {count} →", count=spelt(len(columns)))
            ],
            p(".gin-soft")[t("Your rules come first. Bold marks where another set differs.")],
        ]

    def _cell(self, rules: Rules, key: str) -> Node:
        words = _in_force(rules, key)
        differs = bool(words) and words != _in_force(self.rules, key)
        return td(data_idle=not words, data_differs=differs)[words or tc("rule", "no effect")]


def _in_force(rules: Rules, key: str) -> str:
    """Empty for a rule with no effect."""
    words, value = rules.in_words(key), getattr(rules, key)
    if key in rules.idle and words == RULES[key].words(value):
        return ""
    none = key.endswith(("_bonus", "_boxes")) and not value
    return tc("bonus or boxes", "none") if none else words
