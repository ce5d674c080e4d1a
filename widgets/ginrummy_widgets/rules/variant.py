"""```gin-variant: a button that switches the whole site to a way of playing, and deals."""

from htpy import Node, div, noscript, p

from ginrummy.errors import GinRummyError
from ginrummy.language import t
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.fences import fence_rules
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.rules.sharing import SharesRules


class Variant(SharesRules):
    keys = ("rules", "label")

    def check(self) -> None:
        if not (self.spec.get("rules") and isinstance(self.spec.get("label"), str)):
            raise GinRummyError("This fence needs “rules”, and the button's words as “label”.")

    def on_play(self, _event: Event) -> None:
        self.switch_and_deal(self._variant)
        self.rules = self.context.reader_rules()

    def render(self) -> Node:
        in_force = self._variant == self.rules
        return div(".gin-panel.gin-variant.gin-wrap")[
            self.button(self.spec["label"], "play", primary=True),
            p(".gin-soft")[
                t("New games and the rules pages follow these rules now.")
                if in_force
                else t("Every page, quiz and new game will follow, until you switch back.")
            ],
            noscript[p[t("Playing needs JavaScript.")]],
        ]

    @property
    def _variant(self) -> Rules:
        return fence_rules(self.spec["rules"], self.context.site_rules, self.rules)
