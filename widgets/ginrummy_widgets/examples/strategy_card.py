"""```gin-strategy-card: basic strategy for the reader's rules, or `only` some of its rules."""

from collections.abc import Iterable

from htpy import Node, div, li, ol, p, strong

from ginrummy.bots.basic import Advice, strategy_card, terms
from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import t, tc
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.examples.measured import unlike

_NAMES = [advice.name for advice in strategy_card(Rules()).advice]


class StrategyCardExample(Widget):
    keys = ("only",)
    interactive = False

    def setup(self) -> None:
        self._advice = strategy_card(self.rules).advice
        self._only = [*map(str.strip, str(self.spec["only"]).split(","))] if self.spec else []
        for name in self._only:
            if name not in _NAMES:
                raise GinRummyError(
                    f"The card has no rule called {quoted(name)}. They are {', '.join(_NAMES)}."
                )

    def render(self) -> Node:
        card = self._advice
        if self._only:
            chosen = [one for one in card if one.name in self._only]
            return div(".gin-strategy-rules")[
                self._list(chosen) if chosen else p[t("Your rules leave this off the card.")]
            ]
        groups = {
            tc("part of the strategy card", "Pick up"): [one for one in card if one.takes],
            tc("part of the strategy card", "Discard"): [one for one in card if one.score],
            tc("part of the strategy card", "End the deal"): [one for one in card if one.knocks],
        }
        measured = any(not unlike(self.rules, each) for each in RULE_SETS.values())
        return div(".gin-rules-card.gin-strategy-card")[
            p(".gin-rules-card-title")[
                strong[t("Strategy card: {name} rules", name=self.rules.title)]
            ],
            (self._list(group, label) for label, group in groups.items()),
            p(".gin-strategy-terms")[terms()],
            not measured
            and p(".gin-strategy-terms")[
                strong[t("We have not measured the card under your rules, so take it as a guide.")]
            ],
        ]

    def _list(self, chosen: Iterable[Advice], label: str | None = None) -> Node:
        """Each rule keeps its number on the whole card."""
        return ol(aria_label=label)[
            (
                li(value=self._advice.index(advice) + 1, data_advice=advice.name)[
                    strong[f"{advice.title}."], f" {advice.sentence}"
                ]
                for advice in chosen
            )
        ]
