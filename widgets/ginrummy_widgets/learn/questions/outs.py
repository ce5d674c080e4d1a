"""Count the outs: the cards still to be had that would go into a meld."""

from htpy import Node, div, p

from ginrummy.cards.card import DECK, Cards
from ginrummy.words import counted, spelt
from ginrummy_widgets.learn.questions.pictures import face, held
from ginrummy_widgets.learn.questions.question import Choice, Question, nearby, numbers
from ginrummy_widgets.ui.cards import card_group


class OutsQuestion(Question):
    prompt = "How many cards that you could still draw would go into a meld?"
    nudge = "Look for sets and for runs, and leave out any card that has gone."

    def __init__(self, hand: Cards, gone: Cards) -> None:
        from ginrummy.coach import facts  # most lessons open without the coach

        self.hand, self.gone = hand, gone
        fitting = facts.outs(hand, Cards(DECK) - hand)
        self.live, self.dead = fitting - gone, fitting & gone
        dead = f"You counted {facts.named(self.dead)}, and what has gone cannot come."
        padding = ((number, "") for number in nearby(len(self.live), hand.bits))
        self.choices = numbers(len(self.live), [(len(fitting), dead), *padding])
        outs = counted(len(self.live), "out", spelt).capitalize()
        self.explanation = f"{outs}: {facts.named(self.live)}." if self.live else "There is none."

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        gone = (
            face(card, "bad" if chosen and card in self.dead else "")
            for card in self.gone.by_rank()
        )
        return [
            bool(self.gone)
            and div(".gin-gone")[p(".gin-setting")["Gone"], div(".gin-spread")[card_group(gone)]],
            div[p(".gin-setting")["You hold"], held(self.hand, None)],
        ]
