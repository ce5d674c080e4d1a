"""Count the deadwood."""

from collections.abc import Iterator

from htpy import Node

from ginrummy.cards.card import HAND_SIZE, Cards
from ginrummy.melds.arrangements import arrange, arrangements
from ginrummy_widgets.learn.questions.lures import lure_in
from ginrummy_widgets.learn.questions.pictures import held, worked_out
from ginrummy_widgets.learn.questions.question import Choice, Question, nearby, numbers
from ginrummy_widgets.ui.counting import addition


class CountQuestion(Question):
    prompt = "What is the lowest deadwood count of this hand?"

    def __init__(self, hand: Cards) -> None:
        self.hand = hand
        self.best = arrange(hand)
        self.lure = lure_in(hand)
        count = self.best.count
        self.choices = numbers(count, self._slips())
        self.explanation = (
            f"The cards outside melds count {addition(self.best.loose)}."
            if count
            else "Every card is in a meld, so there is no deadwood."
        )
        self.nudge = (
            "Add up every card that is not in a meld."
            if self.best.melds or self.lure
            else "Every card here counts. Add them up again."
        )
        self.rule = "how-to-play/#melds" if self.lure else "how-to-play/#deadwood"

    def _slips(self) -> Iterator[tuple[int, str]]:
        count, loose = self.best.count, self.best.loose
        if self.lure:
            yield self.lure.count, self.lure.why
        for way in arrangements(self.hand, self.hand.value):
            if way.count > count and (rivals := loose - way.loose) and not arrange(way.loose).melds:
                yield way.count, f"Melding {rivals.label} leaves dearer cards loose."
                break
        if len(self.hand) < HAND_SIZE and self.best.melds:
            yield self.hand.value, "Cards in a meld count nothing."
        # One slip with values at most, or the right answer would nearly always be the lowest.
        if courts := [card for card in loose if card.rank + 1 > card.value]:
            extra = sum(card.rank + 1 - card.value for card in courts)
            yield count + extra, f"Every jack, queen and king counts {courts[0].value}."
        elif aces := [card for card in loose if card.rank == 0]:
            yield count + 10 * len(aces), f"An ace counts only {aces[0].value}."
        for number in nearby(count, self.hand.bits):
            yield number, ""

    def feedback(self, chosen: Choice) -> str:
        why = chosen.why or (self.lure.why if self.lure else "")
        return f"{why} {self.explanation}".strip()

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        return worked_out(self.best, self.lure) if chosen else held(self.hand, self.lure)
