"""The felt on which a deal is entered: one question at a time, which one tap answers."""

from collections.abc import Iterator

from htpy import Node, div, p, span

from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.language import msg, t, tc, tn
from ginrummy.melds.arrangements import NO_CARDS, arrange
from ginrummy.moves import Action
from ginrummy.position.followed import actions_now, hidden_cards, their_discards
from ginrummy.view import OPENINGS, Phase, View
from ginrummy_widgets.core.context import COMPUTER, READER, rules_name
from ginrummy_widgets.core.links import named_as
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.tools.review.entry import Entry
from ginrummy_widgets.ui.cards import card_back, card_button, card_face, with_cards
from ginrummy_widgets.ui.entry.fields import card_strip, deck_picker, text_field
from ginrummy_widgets.ui.players import Role
from ginrummy_widgets.ui.review.commentary import lead_up
from ginrummy_widgets.ui.review.view import hand_row

SCORES = {"your_score": msg("Your score so far"), "their_score": msg("Their score so far")}
_ASKS = {
    "unread": msg("The text has a line to mend."),
    "dealer": msg("Who dealt?"),
    "hand": msg("Tap the cards that you were dealt."),
    "upcard": msg("Tap the {upcard}."),
    "choose": msg("What did you do?"),
    "draw": msg("Tap the card that you drew."),
    "throw": msg("Tap the card that you threw."),
    "knock": msg("Tap the card that you put face down."),
    "they-choose": msg("What did they do?"),
    "they-throw": msg("Tap the card that they threw."),
    "they-knock": msg("How did they end the deal?"),
    "over": msg("That is the whole deal."),
}
_LABELS = {  # the reader's, then the other player's
    Action.TAKE: (msg("I took the {top}"), msg("They took the {top}")),
    Action.DRAW: (msg("I drew"), msg("They drew")),
    Action.PASS: (msg("I passed"), msg("They passed")),
    Action.KNOCK: (msg("I knocked"), msg("They knocked")),
    Action.BIG_GIN: (msg("Big gin"),) * 2,
}


class Tapping(Widget):
    """`RealDeal` adds what each tap does, the text and the review."""

    entry: Entry
    unread: str  # what is wrong with the text
    knocking = False  # the next card tapped goes face down

    @property
    def rules_name(self) -> str:
        return rules_name(named_as(self.entry.deal.rules, self.rules, self.context.site_rules))

    @property
    def stage(self) -> str:
        """A key of `_ASKS`."""
        if self.unread or self.entry.missing:
            return "unread" if self.unread else self.entry.missing
        view = self.entry.view
        if view.turn is None:
            return "over"
        if view.turn == COMPUTER:
            stages = {Phase.DISCARD: "they-throw", Phase.LAST_KNOCK: "they-knock"}
            return stages.get(view.phase, "they-choose")
        if view.phase in OPENINGS:
            return "draw" if view.phase in (Phase.DRAW, Phase.FIRST_DRAW) else "choose"
        return "knock" if self.knocking or view.phase is Phase.LAST_KNOCK else "throw"

    @property
    def spoken(self) -> str:
        return f"{self._so_far} {self._ask}"

    def felt(self) -> Node:
        stage, deal, problem = self.stage, self.entry.deal, self.problem
        ask = p(".gin-title", id=self.id("ask"), tabindex="-1")[self._ask]
        note = p(".gin-problem" if problem else ".gin-soft")
        if stage == "dealer":
            optional = t("The scores are optional. Rules: {name}.", name=self.rules_name)
            return self._opening(ask, note[problem or optional])
        hand, stock = card_strip(deal.hand.by_rank(), deal.hand_size), None
        if not self.entry.missing:
            hand = hand_row(self.entry.view.hand)
            stock = span[tn("{n} in the stock", "{n} in the stock", self.entry.view.stock)]
        ready = bool(deal.steps) and stage not in ("unread", "over")
        return div(".gin-tapping.gin-stack.gin-gap-4.gin-centred", data_stage=stage)[
            div(".gin-tapping-words")[note[with_cards(problem or self._so_far)], ask],
            div(".gin-tapping-choices.gin-stack.gin-gap-4")[self._choices(stage)],
            div(".gin-tapping-hand", role="group", aria_label=t("Your hand"))[hand],
            div(".gin-tapping-foot.gin-beside")[
                span if self.unread else self.button(t("Undo"), "undo"),
                p(".gin-soft")[span[t("Rules: {rules}", rules=self.rules_name)], " ", stock],
                ready and self.button(tc("verb", "Review"), "review"),
            ],
        ]

    @property
    def _ask(self) -> str:
        return t(_ASKS[self.stage], upcard=self.entry.deal.rules.upcard_name)

    @property
    def _so_far(self) -> str:
        deal = self.entry.deal
        if self.unread or deal.dealer is None:
            return ""
        if self.entry.missing == "hand":
            return tn("{n} card to go.", "{n} cards to go.", deal.hand_size - len(deal.hand))
        if deal.steps:
            return lead_up(self.entry.view, Role.THEY)
        if deal.upcard:
            name = deal.rules.upcard_name
            return t("The {upcard} was the {card}.", upcard=name, card=deal.upcard.label)
        return t("You dealt.") if deal.dealer == READER else t("They dealt.")

    def _opening(self, ask: Node, note: Node) -> Node:
        keypad = {"inputmode": "numeric", "placeholder": "0"}
        fields = (
            text_field(self, name, t(SCORES[name]), str(points or ""), keypad)
            for name, points in zip(SCORES, self.entry.deal.scores, strict=True)
        )
        return div(".gin-stack.gin-tapping-start")[
            p(".gin-tapping-name")[t("Review a deal from a real table")],
            p[t("Enter your own side of it, and the coach grades every decision that you made.")],
            ask,
            div(".gin-pair")[
                self.button(t("I dealt"), f"dealer {READER}", primary=True),
                self.button(t("They dealt"), f"dealer {COMPUTER}", primary=True),
            ],
            div(".gin-pair")[fields],
            note,
            self.button(t("Type or paste it instead"), "to-text"),
        ]

    def _choices(self, stage: str) -> Node:
        deal, deck, large = self.entry.deal, self.id("deck"), div(".gin-tapping-large.gin-stack")
        if stage == "unread":
            return large[
                p[with_cards(self.unread)],
                self.button(t("Go to the text"), "to-text", primary=True),
                self.button(t("Carry on from before that line"), "cut"),
            ]
        if stage == "hand":
            return deck_picker(DECK, deal.hand, NO_CARDS, deck)
        if stage == "upcard":
            held = NO_CARDS if deal.rules.eleventh_card else deal.hand
            return deck_picker(DECK, NO_CARDS, held, deck)
        if stage == "over":
            return large[self.button(t("Review the deal"), "review", primary=True)]
        view = self.entry.view
        if stage in ("throw", "knock"):
            cards = self._own_cards(view)
        elif stage in ("draw", "they-throw"):
            possible = hidden_cards(view) if stage == "draw" else their_discards(view)
            cards = deck_picker(DECK, NO_CARDS, Cards(DECK) - possible, deck)
        else:
            top = view.top and card_face(view.top, note=t("on the discard pile"))
            return large[div(".gin-spread")[card_back(), top], self._moves(view)]
        return [cards, div(".gin-tapping-moves.gin-columns")[self._moves(view)]]

    def _moves(self, view: View) -> Iterator[Node]:
        """The moves that are not made by tapping a card."""
        own = view.turn == READER
        for kind in actions_now(view):
            by_card = kind is Action.DISCARD or (own and kind is Action.DRAW)
            if by_card or (kind is Action.BIG_GIN and not view.rules.big_gin_bonus):
                continue
            text = with_cards(t(_LABELS[kind][not own], top=view.top and view.top.label))
            if own and kind is Action.KNOCK:
                yield self.button(text, "knocking", pressed=self.stage == "knock")
            else:
                yield self.button(span[text], f"did {kind}")

    def _own_cards(self, view: View) -> Node:
        shown = arrange(view.hand)
        cards = [*(card for meld in shown.melds for card in meld), *shown.loose.by_rank()]

        def own(card: Card) -> Node:
            control = {"id": self.id(f"own-{card}"), "data-event": f"add {card}"}
            return card_button(card, {**control, "tabindex": "0" if card == cards[0] else "-1"})

        group = div(
            ".gin-tapping-own.gin-wrap", role="group", aria_label=t("Cards"), data_arrows=True
        )
        return group[map(own, cards)]
