"""```gin-settle: the melds, layoffs and score of two typed hands."""

from collections.abc import Sequence
from contextlib import suppress

from htpy import Node, div, p

from ginrummy.cards.card import HAND_SIZE, Card, Cards, compact
from ginrummy.errors import CardError
from ginrummy.language import t, tn
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Result, settle
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.tools.pad.from_settle import PadOffer
from ginrummy_widgets.ui import settlement
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.entry.card_tool import CardTool
from ginrummy_widgets.ui.entry.fields import CardField
from ginrummy_widgets.ui.settlement import NAMES, Settlement, groups_in, read_melds, what_if
from ginrummy_widgets.ui.showdown import headline, showdown_view, sum_text


class MeldsField(CardField):
    """The result shows its cards, so it does not show them itself."""

    deck = ()

    def read(self) -> list[Card]:
        return [card for meld in read_melds(self.codes) or () for card in meld]

    @property
    def in_order(self) -> list[Card]:
        return []

    @property
    def in_link(self) -> str:
        melds = None if self.problem else read_melds(self.codes)
        return "" if melds is None else _spelt(melds)

    def tidy(self) -> None:
        with suppress(CardError):
            if melds := read_melds(self.codes):
                self.text = " / ".join(meld.label for meld in melds)

    def _in_codes(self, text: str) -> str:
        return "none" if settlement.says_none(text) else super()._in_codes(text)


class GroupedField(CardField):
    """A hand that keeps the groups that it was typed in, since they may be the melds shown."""

    @property
    def in_link(self) -> str:
        groups = [] if self.problem else groups_in(self.codes)
        return "/".join(map(compact, groups)) or super().in_link

    def tidy(self) -> None:
        if groups := groups_in(self.text):
            self.text = " / ".join(group.label for group in groups)
        else:
            super().tidy()


class Settle(CardTool):
    def make_fields(self) -> Sequence[CardField]:
        # The knocker has room for an eleventh card, for big gin or to be told that there is none.
        self.knocker = GroupedField(
            "knocker", t("The knocker's hand"), "4c 5c 6c 10h …", HAND_SIZE, HAND_SIZE + 1
        )
        self.defender = CardField(
            "defender", t("The defender's hand"), "Js Jh Jd 7c …", HAND_SIZE, HAND_SIZE
        )
        self.melds = MeldsField(
            "melds", t("The melds shown, if they differ"), "4c 5c 6c / 9s 9h 9d", least=0
        )
        return self.knocker, self.defender, self.melds

    def asked(self) -> list[CardField]:
        asked = [self.upcard] if self.rules.needs_upcard else []
        asked += [self.knocker, self.defender]
        dealt = self.knocker.complete and self.defender.complete
        return [*asked, self.melds] if dealt or self.melds.text else asked

    def is_filled(self, field: CardField) -> bool:
        return field.complete

    def barred(self, field: CardField) -> Cards:
        other = {"knocker": self.defender, "defender": self.knocker}.get(field.name)
        return other.cards if other else Cards()

    def on_shown(self, event: Event) -> None:
        self.melds.text = event.arg
        self.melds.tidy()
        self.focus("answer")

    def on_write(self, event: Event) -> None:
        if not self._next_needed():
            self._pad().write(int(event.arg))

    def on_table_rules(self, event: Event) -> None:
        if not self._next_needed():
            offer = self._pad()
            self.rules = offer.rules_for(offer.game_of(int(event.arg)))
            self.picking = self._next_needed()
            self.focus(self.picking.name if self.picking else "answer")

    def answer(self) -> tuple[str, Node]:
        hands, melds = (self.knocker.cards, self.defender.cards), read_melds(self.melds.codes)
        settled = Settlement(*hands, self.rules, melds, self.upcard.card, self.knocker.codes)
        result = settled.result
        warning = settlement.as_typed_text(settled.as_typed) if settled.as_typed else ""
        points = tn("{n} point", "{n} points", result.points)
        counts = t(
            "The melds that the knocker laid down are the ones that count. Unless you say that "
            "those were shown, the answer is {points}, from the melds with the lowest count.",
            points=points,
        )
        unless = t(
            "The answer above, {points}, counts unless the knocker laid down other melds.",
            points=points,
        )
        spoken = f"{headline(result, NAMES)} {sum_text(result)}"
        return f"{warning} {counts} {spoken}" if warning else spoken, [
            settled.as_typed is not None
            and div(".gin-stack.gin-alternatives")[
                self._other_melds(warning, settled.as_typed, "typed"),
                p(".gin-soft")[counts],
            ],
            div(".gin-felt.gin-stack")[
                showdown_view(result, NAMES),
                p(".gin-soft")[t("Rules: {rules}", rules=self.rules.title)],
            ],
            bool(settled.further)
            and div(".gin-stack.gin-alternatives")[
                p(".gin-headline")[t("The melds shown matter")],
                p[unless],
                (self._other_melds(what_if(r), r, str(n)) for n, r in enumerate(settled.further)),
            ],
            self._pad().render(),
        ]

    def _pad(self) -> PadOffer:
        hands = self.knocker.cards, self.defender.cards

        def score(rules: Rules) -> Result:
            return settle(*hands, rules, read_melds(self.melds.codes), self.upcard.card)

        return PadOffer(self, compact([*hands[0], *hands[1]]), score)

    def _other_melds(self, text: str, other: Result, name: str) -> Node:
        event, about = f"shown {_spelt(other.knocker_melds)}", self.id(f"what-if-{name}")
        button = self.button(t("Those were shown"), event, f"shown-{name}", aria_describedby=about)
        return [p(id=about)[with_cards(text)], button]


def _spelt(melds: Sequence[Cards]) -> str:
    return "/".join(map(compact, melds)) or "none"
