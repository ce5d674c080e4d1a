"""```gin-check: a typed hand's best melds, its count, and whether it may knock."""

from collections.abc import Sequence

from htpy import Node, div, p

from ginrummy.cards.card import HAND_SIZE, Card
from ginrummy.language import t, tc
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.tools.hand_check import HandCheck
from ginrummy_widgets.ui.cards import card_face, card_group, spread, with_cards
from ginrummy_widgets.ui.entry.card_tool import CardTool
from ginrummy_widgets.ui.entry.fields import CardField


class Check(CardTool):
    def make_fields(self) -> Sequence[CardField]:
        self.hand = CardField("hand", t("Your hand"), "4c 5c 6c 10h …", HAND_SIZE, HAND_SIZE + 1)
        self.taken = CardField("taken", t("Just taken from the pile, if any"), "Kd", least=0)
        return self.hand, self.taken

    def asked(self) -> list[CardField]:
        asked = [self.upcard, self.hand] if self.rules.upcard_sets_limit else [self.hand]
        drawn = len(self.hand.cards) > HAND_SIZE
        return [*asked, self.taken] if drawn or self.taken.text else asked

    def offered(self, field: CardField) -> Sequence[Card]:
        drawn = len(self.hand.cards) > HAND_SIZE
        return self.hand.in_order if field is self.taken and drawn else field.deck

    def dispatch(self, event: Event) -> None:
        """The card just taken belongs to its hand, and goes when another hand is given."""
        before = self.hand.cards
        super().dispatch(event)
        after = self.hand.cards
        mended = len(before - after) <= 1 and len(after - before) <= 1 and self.taken.cards <= after
        if after != before and not mended:
            self.taken.text = ""

    def answer(self) -> tuple[str, Node]:
        check = HandCheck(self.hand.cards, self.rules, self.taken.card, self.upcard.card)
        return check.headline, div(".gin-felt.gin-stack", data_may_knock=check.may_knock)[
            p(".gin-headline")[with_cards(check.headline)],
            spread(check.best),
            len(check.knocks) > 1 and _every_knock(check),
            div(".gin-stack.gin-gap-6.gin-small")[(p[with_cards(note)] for note in check.notes)],
            p(".gin-soft")[t("Rules: {rules}", rules=self.rules.title)],
        ]


def _every_knock(check: HandCheck) -> Node:
    groups = (
        card_group([card_face(card)], t("leaves {n}", n=count) if count else tc("ending", "gin"))
        for card, count in check.knocks.items()
    )
    told = p[t("Any of these may go face down:")]
    return div(".gin-verdict.gin-knocks")[told, div(".gin-spread")[groups]]
