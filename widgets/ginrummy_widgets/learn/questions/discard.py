"""Which discard? Any that the coach cannot tell from the best is right."""

from htpy import Node, div, p, span

from ginrummy import coach
from ginrummy.cards.card import Card
from ginrummy.coach import facts
from ginrummy.coach.hint import why_throw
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
        values = {
            move.card: points
            for move, points in coach.move_values(view).items()
            if move.action is Action.DISCARD and move.card
        }
        self.best = max(values, key=values.__getitem__)
        self.costs = {card: values[self.best] - points for card, points in values.items()}
        noise = coach.noise(view)
        self.choices = [
            Choice(str(card), card.label, self.costs[card] <= noise) for card in sorted(values)
        ]
        took = f"You took the {view.taken.label}. " if view.taken else ""
        self.prompt = f"{took}Tap the card that you would throw."
        self.explanation = f"Best is the {self.best.label}: {why_throw(view, self.best)}."

    def feedback(self, chosen: Choice) -> str:
        card = Card.parse(chosen.key)
        if card == self.best:
            return self.explanation
        if chosen.right:
            return f"The {card.label} is about as good as any. {self.explanation}"
        cost = f"The {card.label} gives up about {self.costs[card]:.0f} points"
        told = f"{cost}{self._drawback(card)}. Throw the {self.best.label}"
        whole = f"{told}: {why_throw(self.view, self.best)}."
        return whole if len(whole) <= _ROOM else f"{told}."

    def _drawback(self, card: Card) -> str:
        view = self.view
        if meld := facts.meld_holding(card, view.hand):
            return f": it comes out of {meld.label}"
        if danger := facts.known_danger(view, card):
            return f": {danger}"
        if live := facts.outs_for(card, view.hand - self.best, view.unseen):
            return f": {facts.any_of(live)} would meld it"
        return ": it sheds less deadwood" if card.value < self.best.value else ""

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
