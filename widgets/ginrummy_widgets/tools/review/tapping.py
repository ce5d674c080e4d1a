"""The felt on which a deal is entered: one question at a time, which one tap answers."""

from dataclasses import dataclass

from htpy import Node, div, p, span

from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.language import msg, t, tc, tn
from ginrummy.melds.arrangements import NO_CARDS, arrange
from ginrummy.moves import Action
from ginrummy.position.followed import hidden_cards, their_discards
from ginrummy.view import OPENINGS, Phase, View
from ginrummy_widgets.core.context import COMPUTER, READER
from ginrummy_widgets.core.controls import Controls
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


@dataclass
class Tapping(Controls):
    entry: Entry
    prefix: str  # of element ids
    rules_name: str
    unread: str  # what is wrong with the text
    asked_to_knock: bool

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
        return "knock" if self.asked_to_knock or view.phase is Phase.LAST_KNOCK else "throw"

    @property
    def knocking(self) -> bool:
        return self.stage == "knock"

    @property
    def spoken(self) -> str:
        return f"{self._so_far} {self._ask}"

    def render(self, problem: str) -> Node:
        stage = self.stage
        if stage == "dealer":
            return self._opening(problem)
        deal = self.entry.deal
        hand = card_strip(deal.hand.by_rank(), deal.hand_size)
        if not self.entry.missing:
            hand = hand_row(self.entry.view.hand)
        undo = not self.unread and self.button(t("Undo"), "undo")
        ready = bool(deal.steps) and not self.unread and stage != "over"
        return div(".gin-tapping", data_stage=stage)[
            div(".gin-tapping-words")[
                p(".gin-problem" if problem else ".gin-soft")[with_cards(problem or self._so_far)],
                self._ask_view(),
            ],
            div(".gin-tapping-choices")[self._choices(stage)],
            div(".gin-tapping-hand", role="group", aria_label=t("Your hand"))[hand],
            div(".gin-tapping-foot")[
                undo or span,
                p(".gin-soft")[self._counts],
                ready and self.button(tc("verb", "Review"), "review"),
            ],
        ]

    @property
    def _ask(self) -> str:
        return t(_ASKS[self.stage], upcard=self.entry.deal.rules.upcard_name)

    def _ask_view(self) -> Node:
        return p(".gin-title", id=self.id("ask"), tabindex="-1")[self._ask]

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
            return t(
                "The {upcard} was the {card}.",
                upcard=deal.rules.upcard_name,
                card=deal.upcard.label,
            )
        return t("You dealt.") if deal.dealer == READER else t("They dealt.")

    @property
    def _counts(self) -> Node:
        stock = (
            not self.entry.missing
            and span[tn("{n} in the stock", "{n} in the stock", self.entry.view.stock)]
        )
        return [span[t("Rules: {rules}", rules=self.rules_name)], " ", stock]

    def _opening(self, problem: str) -> Node:
        keypad = {"inputmode": "numeric", "placeholder": "0"}
        fields = (
            text_field(self, name, t(SCORES[name]), str(points or ""), keypad)
            for name, points in zip(SCORES, self.entry.deal.scores, strict=True)
        )
        return div(".gin-stack.gin-tapping-start")[
            p(".gin-tapping-name")[t("Review a deal from a real table")],
            p[t("Enter your own side of it, and the coach grades every decision that you made.")],
            self._ask_view(),
            div(".gin-pair")[
                self.button(t("I dealt"), f"dealer {READER}", primary=True),
                self.button(t("They dealt"), f"dealer {COMPUTER}", primary=True),
            ],
            div(".gin-pair")[fields],
            p(".gin-problem" if problem else ".gin-soft")[
                problem or t("The scores are optional. Rules: {name}.", name=self.rules_name)
            ],
            self.button(t("Type or paste it instead"), "to-text"),
        ]

    def _choices(self, stage: str) -> Node:
        deal, deck = self.entry.deal, self.id("deck")
        if stage == "unread":
            return div(".gin-tapping-large")[
                p[with_cards(self.unread)],
                self.button(t("Go to the text"), "to-text", primary=True),
                self.button(t("Carry on from before that line"), "cut"),
            ]
        if stage == "hand":
            return deck_picker(DECK, deal.hand, NO_CARDS, deck)
        if stage == "upcard":
            return deck_picker(
                DECK, NO_CARDS, NO_CARDS if deal.rules.eleventh_card else deal.hand, deck
            )
        if stage == "over":
            return div(".gin-tapping-large")[
                self.button(t("Review the deal"), "review", primary=True)
            ]
        view = self.entry.view
        if stage in ("draw", "they-throw"):
            possible = hidden_cards(view) if stage == "draw" else their_discards(view)
            return [
                deck_picker(DECK, NO_CARDS, Cards(DECK) - possible, deck),
                div(".gin-tapping-moves")[self._moves(view)],
            ]
        if stage in ("throw", "knock"):
            return [self._own_cards(view), div(".gin-tapping-moves")[self._moves(view)]]
        piles = [card_back(), view.top and card_face(view.top, note=t("on the discard pile"))]
        return div(".gin-tapping-large")[div(".gin-spread")[piles], self._moves(view)]

    def _moves(self, view: View) -> list[Node]:
        """The moves that are not made by tapping a card."""
        own = view.turn == READER
        if view.phase in OPENINGS:
            kinds = [move.action for move in OPENINGS[view.phase]]
            kinds = [kind for kind in kinds if not (own and kind is Action.DRAW)]
        else:
            kinds = [Action.KNOCK, Action.BIG_GIN] if view.rules.big_gin_bonus else [Action.KNOCK]
        buttons = []
        for kind in kinds:
            text = with_cards(t(_LABELS[kind][not own], top=view.top and view.top.label))
            if own and kind is Action.KNOCK:
                buttons.append(self.button(text, "knocking", pressed=self.knocking))
            else:
                buttons.append(self.button(span[text], f"did {kind}"))
        return buttons

    def _own_cards(self, view: View) -> Node:
        shown = arrange(view.hand)
        cards = [*(card for meld in shown.melds for card in meld), *shown.loose.by_rank()]

        def own(card: Card, tabindex: str) -> Node:
            control = {"id": self.id(f"own-{card}"), "data-event": f"add {card}"}
            return card_button(card, {**control, "tabindex": tabindex})

        return div(".gin-tapping-own", role="group", aria_label=t("Cards"), data_arrows=True)[
            (own(card, "-1" if place else "0") for place, card in enumerate(cards))
        ]
