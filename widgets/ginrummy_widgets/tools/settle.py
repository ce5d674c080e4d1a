"""Settle a knock: both hands in; melds, layoffs and the sum out."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from htpy import Node, div, p

from ginrummy.cards.card import DECK, HAND_SIZE, Card, Cards, compact
from ginrummy.errors import CardError
from ginrummy.showdown import Result
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.widget import Event, Spec
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.controls import action
from ginrummy_widgets.ui.entry.card_field import CardField
from ginrummy_widgets.ui.entry.card_tool import CardTool
from ginrummy_widgets.ui.settlement import NAMES, Settlement, read_melds, what_if
from ginrummy_widgets.ui.showdown import headline, showdown_view, sum_text


class MeldsField(CardField):
    """Typed only. The result shows its cards, so it does not show them itself."""

    def read(self) -> list[Card]:
        return [card for meld in read_melds(self.text) or () for card in meld]

    @property
    def in_order(self) -> list[Card]:
        return []

    @property
    def in_link(self) -> str:
        melds = None if self.problem else read_melds(self.text)
        return "" if melds is None else _spelt(melds)

    def tidy(self) -> None:
        with suppress(CardError):
            if melds := read_melds(self.text):
                self.text = " / ".join(meld.label for meld in melds)


class Settle(CardTool):
    def __init__(self, spec: Spec, context: Context) -> None:
        # The knocker has room for an eleventh card, for big gin or to be told that there is none.
        self.knocker = CardField(
            "knocker", "The knocker's hand", "4c 5c 6c 10h …", HAND_SIZE, HAND_SIZE + 1
        )
        self.defender = CardField(
            "defender", "The defender's hand", "Js Jh Jd 7c …", HAND_SIZE, HAND_SIZE
        )
        self.melds = MeldsField(
            "melds", "The melds shown, if they differ", "4c 5c 6c / 9s 9h 9d", least=0
        )
        super().__init__(spec, context, (self.knocker, self.defender, self.melds))

    def asked(self) -> list[CardField]:
        asked = [self.upcard] if self.rules.needs_upcard else []
        asked += [self.knocker, self.defender]
        dealt = self.knocker.complete and self.defender.complete
        return [*asked, self.melds] if dealt or self.melds.text else asked

    def offered(self, field: CardField) -> Iterable[Card]:
        return () if field is self.melds else DECK

    def barred(self, field: CardField) -> Cards:
        other = {"knocker": self.defender, "defender": self.knocker}.get(field.name)
        return other.cards if other else Cards()

    def on_shown(self, event: Event) -> None:
        self.melds.text = event.arg
        self.melds.tidy()
        self.effects.focus = self.id("answer")

    def answer(self) -> tuple[str, Node]:
        settled = Settlement(
            self.knocker.cards,
            self.defender.cards,
            self.rules,
            read_melds(self.melds.text),
            self.upcard.card,
        )
        result = settled.result
        return f"{headline(result, NAMES)} {sum_text(result)}", [
            div(".gin-felt.gin-stack")[
                showdown_view(result, NAMES), p(".gin-soft")[f"Rules: {self.rules.title}"]
            ],
            self._alternatives(settled.alternatives) if settled.alternatives else None,
        ]

    def _alternatives(self, others: list[Result]) -> Node:
        return div(".gin-stack.gin-alternatives")[
            p(".gin-headline")["The melds shown matter"],
            (
                [
                    p(id=self.id(f"what-if-{place}"))[with_cards(what_if(other))],
                    action(
                        "Those were shown",
                        f"shown {_spelt(other.knocker_melds)}",
                        self.id(f"shown-{place}"),
                        {"aria-describedby": self.id(f"what-if-{place}")},
                    ),
                ]
                for place, other in enumerate(others)
            ),
        ]


def _spelt(melds: Sequence[Cards]) -> str:
    return "/".join(map(compact, melds)) or "none"
