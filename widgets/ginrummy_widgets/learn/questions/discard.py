"""Which discard? Any that the coach cannot tell from the best is right."""

from htpy import Node

from ginrummy.coach.decision import Decision
from ginrummy.coach.grades import noise
from ginrummy.language import t, tc
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import Action
from ginrummy.view import View
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.learn.questions.positions import PositionQuestion
from ginrummy_widgets.learn.questions.question import ROOM, Choice
from ginrummy_widgets.ui.board.hand import STAYS, hand_toolbar
from ginrummy_widgets.ui.board.layout import Place, places
from ginrummy_widgets.ui.cards import card_button, card_face
from ginrummy_widgets.ui.reason import fitted


class DiscardQuestion(PositionQuestion):
    rule = "strategy/drawing-and-discarding/"

    def __init__(self, view: View) -> None:
        self.view, self.decision = view, Decision(view)
        throws = {
            option.move.card: option.cost
            for option in self.decision.options
            if option.move.action is Action.DISCARD and option.move.card
        }
        self.best = min(throws, key=throws.__getitem__)
        self.costs = {card: cost - throws[self.best] for card, cost in throws.items()}
        self.choices = [
            Choice(str(card), card.label, self.costs[card] <= noise(view))
            for card in sorted(throws)
        ]
        took = view.taken and t("You took the {card}.", card=view.taken.label)
        self.prompt = joined(took, t("Tap the card that you would throw."))
        self.reminder = t("Any card close to the best is right.")

    @property
    def answer(self) -> Choice:
        return self.choice(str(self.best))

    def feedback(self, chosen: Choice) -> str:
        return fitted(self.decision.cited(f"discard {chosen.key}").sentences(), ROOM, least=2)

    def on_paper(self) -> tuple[str, Node]:
        return t("Circle the card that you would throw."), super().picture(None, "")

    def buttons(self, prefix: str, tried: Choice | None = None) -> Node:
        return None

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        """The cards are its buttons. Once it is answered, each says what it gives up."""
        hand = places(self.view.hand, arrange(self.view.hand), "melds")
        first = next(place.card for place in hand if place.card in self.costs)

        def button(place: Place) -> Node:
            card, layout = place.card, place.attributes
            if card not in self.costs:
                return card_face(card, {**layout, "data-tag": t(STAYS[0])}, t("cannot go back"))
            choice = self.choice(str(card))
            if not chosen:
                stop = {"tabindex": "0" if card == first else "-1"}
                return card_button(card, {**layout, **choice.attributes(prefix), **stop})
            mark, tag = "bad" if choice == chosen else None, f"−{self.costs[card]:.0f}"
            if choice.right:
                mark = "good"
                tag = tc("a card", "best") if card == self.best else tc("a card", "fine")
            return card_face(card, {**layout, "data-mark": mark, "data-tag": tag}, tag)

        return [self.surroundings(), hand_toolbar(hand, button, {})]
