"""Which card makes these a meld?"""

from collections.abc import Sequence

from htpy import Node, div, span

from ginrummy.cards.card import Card, Cards
from ginrummy.cards.names import RANK_NAMES
from ginrummy.errors import GinRummyError
from ginrummy.melds.arrangements import meld_kind, why_not_a_meld
from ginrummy.melds.deadwood import is_meld
from ginrummy_widgets.learn.questions.pictures import face
from ginrummy_widgets.learn.questions.question import Choice, Question
from ginrummy_widgets.ui.cards import card_button, card_group


class CompleteQuestion(Question):
    prompt = "Which card makes these a meld?"
    rule = "how-to-play/#melds"

    def __init__(self, cards: Cards, offered: Sequence[Card]) -> None:
        self.cards = cards
        self.choices = [self._choice(card) for card in offered]
        if not any(choice.right for choice in self.choices):
            raise GinRummyError(f"None of these cards makes {cards.label} a meld.")

    def _choice(self, card: Card) -> Choice:
        right = is_meld((self.cards | card).bits)
        return Choice(str(card), card.label, right, "" if right else self._why_not(card))

    def _why_not(self, card: Card) -> str:
        """The reader may know only one kind of meld yet, so it speaks of the kind begun."""
        first, second, *_ = self.cards
        if first.rank == second.rank:
            return f"A set is all one rank, so this one needs another {RANK_NAMES[first.rank]}."
        if card.suit != first.suit:
            return f"The {card.label} is the wrong suit. A run is all one suit."
        return (
            f"The {card.label} will not do: {why_not_a_meld(self.cards | card).partition(': ')[2]}"
        )

    def feedback(self, chosen: Choice) -> str:
        meld = self.cards | Card.parse(chosen.key)
        return chosen.why or f"{meld.label} is a {meld_kind(meld)}."

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        if chosen:
            meld = self.cards | Card.parse(chosen.key)
            return div(".gin-spread")[card_group(map(face, meld), meld_kind(meld), melded=True)]
        gap = span(".gin-card.gin-gap", aria_hidden="true")["?"]
        return div(".gin-spread")[card_group([*map(face, self.cards), gap])]

    def buttons(self, prefix: str, tried: Choice | None = None) -> Node:
        def offer(choice: Choice) -> Node:
            marks = {"data-fly": choice.key, "data-mark": choice == tried and "bad"}
            return card_button(Card.parse(choice.key), {**choice.attributes(prefix), **marks})

        return div(".gin-offered", role="group", aria_label="Answers")[map(offer, self.choices)]
