"""Which discard? Any that the coach cannot tell from the best is right."""

from htpy import Node, div, p, span

from ginrummy import coach
from ginrummy.cards.card import Card
from ginrummy.coach.decision import Decision
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import Action
from ginrummy.view import View
from ginrummy_widgets.learn.questions.pictures import hand_to_tap
from ginrummy_widgets.learn.questions.question import Choice, Question
from ginrummy_widgets.ui.board.layout import Place, places
from ginrummy_widgets.ui.cards import card_button, card_face, card_inline

_ROOM = 165  # characters that fit the feedback on a phone


class DiscardQuestion(Question):
    rule, rule_label = "strategy/drawing-and-discarding/", "Read the advice"
    given = "Any card close to the best is right."

    def __init__(self, view: View) -> None:
        self.view = view
        self.decision = Decision(view)
        throws = {
            option.move.card: option.cost
            for option in self.decision.options
            if option.move.action is Action.DISCARD and option.move.card
        }
        self.best = min(throws, key=throws.__getitem__)
        self.costs = {card: cost - throws[self.best] for card, cost in throws.items()}
        noise = coach.noise(view)
        self.choices = [
            Choice(str(card), card.label, self.costs[card] <= noise) for card in sorted(throws)
        ]
        took = f"You took the {view.taken.label}. " if view.taken else ""
        self.prompt = f"{took}Tap the card that you would throw."
        self.explanation = self.decision.reason(self.decision.best.move, _ROOM)

    def feedback(self, chosen: Choice) -> str:
        card = Card.parse(chosen.key)
        if card == self.best:
            return self.explanation
        return self.decision.compare(f"discard {self.best}", f"discard {card}", _ROOM)

    def buttons(self, prefix: str, tried: Choice | None = None) -> Node:
        return None

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        view = self.view
        hand = places(view.hand, arrange(view.hand), "melds")
        first = next(place.card for place in hand if place.card in self.costs)

        def button(place: Place) -> Node:
            card = place.card
            layout = {"data-meld": place.meld or None, "data-starts": place.starts}
            if card not in self.costs:
                return card_face(card, {**layout, "data-tag": "stays"}, "cannot go back")
            if chosen:
                mark, tag = self._grade(card, chosen)
                return card_face(card, {**layout, "data-mark": mark, "data-tag": tag}, tag)
            answer = self.choice(str(card)).attributes(prefix)
            return card_button(
                card, {**layout, **answer, "tabindex": "0" if card == first else "-1"}
            )

        limit = f"knock on {view.limit} or less" if view.limit else "gin only"
        return [
            div(".gin-known")[
                p[span["Discards"], [card_inline(card) for card in view.pile] or "none"],
                p[
                    span["They took"],
                    [*map(card_inline, view.opponent_holds.by_rank())] or "nothing",
                ],
                p[span["Stock"], f"{view.stock} cards; {limit}"],
            ],
            hand_to_tap(hand, button),
        ]

    def _grade(self, card: Card, chosen: Choice) -> tuple[str | None, str]:
        """A card's mark, and a tag with the expected points that it gives up."""
        mark = "good" if self.choice(str(card)).right else None
        if chosen.key == str(card) and not chosen.right:
            mark = "bad"
        cost = round(self.costs[card], 1)
        return mark, f"−{cost}" if cost else "best"
