"""```gin-deal: the table as it is dealt, or one turn at it."""

from htpy import Node, div, p, span

from ginrummy.cards.card import DECK, HAND_SIZE, Cards
from ginrummy.deal import Deal
from ginrummy.language import t, tc
from ginrummy.moves import Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import View
from ginrummy_widgets.core.fences import apart, stacked
from ginrummy_widgets.examples.example import MARKED, Example
from ginrummy_widgets.examples.showdown import upcard_note
from ginrummy_widgets.ui.cards import card_back, card_face, card_group


class DealExample(Example[View]):
    """The reader is the non-dealer, and sees only what that seat would."""

    keys = ("hand", "upcard", "draw", "discard", "caption", "rules")

    def work_out(self, rules: Rules) -> View:
        named = {key: [*self.fields.cards(key)] for key in ("hand", "upcard")}
        if not self._is_turn:
            if rules.eleventh_card and len(named["hand"]) == HAND_SIZE:
                named["hand"] += [*Cards(DECK) - apart(*named.values())][-1:]
            return Deal(rules, stacked(named, DECK, rules)).view(0)
        # Only a deal's first turn differs from table to table, and this stands for any other.
        plain = rules.changed({"eleventh_card": False, "upcard_offer": False})
        deal = Deal(plain, stacked({**named, "stock": [self.fields.card("draw")]}, DECK, plain))
        deal.play(Move(Action.DRAW))
        deal.play(Move(Action.DISCARD, self.fields.card("discard")))
        return deal.view(0)

    def show(self, outcome: View, rules: Rules) -> Node:
        return self._turn(outcome) if self._is_turn else self._dealt(outcome, rules)

    @property
    def _is_turn(self) -> bool:
        return "draw" in self.spec or "discard" in self.spec

    def _dealt(self, view: View, rules: Rules) -> Node:
        written = self.fields.in_order("hand")
        hand = [*written, *view.hand - Cards(written)]
        return [
            _row([card_back()] * HAND_SIZE, t("the dealer's hand")),
            div(".gin-spread")[
                card_group([card_back()], tc("caption", "stock")),
                view.top and card_group([card_face(view.top)], tc("caption", "upcard")),
            ],
            _row([card_face(card) for card in hand], t("your hand")),
            upcard_note(view.upcard, rules),
        ]

    def _turn(self, view: View) -> Node:
        assert view.top
        pile = card_face(self.fields.card("upcard"))
        return div(".gin-turn.gin-wrap")[
            div[
                p(".gin-small")[t("1. Pick up one")],
                div(".gin-spread")[
                    card_group([card_back(MARKED)], tc("caption", "stock")),
                    span(".gin-turn-or")[tc("between two piles", "or")],
                    card_group([pile], tc("caption", "discards")),
                ],
            ],
            div[
                p(".gin-small")[t("2. Discard one")],
                card_group([card_face(view.top, MARKED)], tc("caption", "discards")),
            ],
        ]


def _row(cards: list[Node], caption: str) -> Node:
    return div(".gin-frame-hand.gin-middle")[card_group(cards, caption)]
