"""Questions about a position: which move to make, which card is safest, or which do they hold?"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from htpy import Node, div, p

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.language import msg, msgc, t, tc
from ginrummy.melds.arrangements import NO_CARDS, arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import ENDINGS, TAKE, Action, Move
from ginrummy.view import View
from ginrummy_widgets.learn.questions.question import (
    READ_THE_ADVICE,
    Choice,
    Question,
    face,
    in_rows,
)
from ginrummy_widgets.ui.board.hand import STAYS
from ginrummy_widgets.ui.cards import card_group
from ginrummy_widgets.ui.discards import discards_view

if TYPE_CHECKING:
    from ginrummy.analysis.options import Analysis

CHANCE_ERROR = 0.05  # a gap between two cards' chances that the evaluator may have wrong
_AT_STAKE = msg("You have {mine}, they have {theirs}. The target is {target}.")
_LABELS = {
    Action.TAKE: msg("Take {card}"),
    Action.DRAW: msgc("move", "Draw"),
    Action.PASS: msgc("move", "Pass"),
    Action.BIG_GIN: msg("Big gin"),
}
_KNOCKS = (msg("Knock on {count}"), msg("Knock on {count} with {card}"))
_GINS = (msg("Go gin"), msg("Go gin with {card}"))


class PositionQuestion(Question):
    view: View
    marked = NO_CARDS  # the cards that it asks about
    endings = 0  # how many of its choices end the deal
    rule_label = READ_THE_ADVICE

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        def draw(card: Card) -> Node:
            tag = t(STAYS[0]) if card == self.view.taken else ""
            return face(card, "hint" if card in self.marked else "", tag)

        hand = arrange(self.view.hand)
        return div(".gin-situation.gin-stack.gin-gap-8")[
            self.surroundings(),
            div(".gin-spread", role="group", aria_label=t("Your hand"))[
                (card_group(map(draw, meld), melded=True) for meld in hand.melds),
                (card_group(map(draw, row)) for row in in_rows(hand.loose.by_rank())),
            ],
        ]

    def surroundings(self) -> Node:
        """All that bears on a decision besides the hand."""
        view = self.view
        rules, top = view.rules, view.top if len(view.hand) == HAND_SIZE else None
        mine, theirs = view.scores[view.seat], view.scores[1 - view.seat]
        facts = [
            self.setting,
            t("Stock {n}", n=view.stock),
            t("Limit {n}", n=view.limit) if view.limit else t("Gin only"),
            rules.multiplier(view.upcard) > 1 and tc("a deal's score", "Doubled"),
            self.endings > 0 and t("Gin +{n}", n=rules.gin_bonus),
            self.endings > 0 and t("Undercut +{n}", n=rules.undercut_bonus),
        ]
        unbroken = (fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts if fact)
        at_stake = t(_AT_STAKE, mine=mine, theirs=theirs, target=rules.target)
        upcard = top and card_group([face(top)], t("upcard"))
        return div(".gin-surroundings.gin-stack.gin-patch")[
            p(".gin-setting")[" · ".join(unbroken)],
            any(view.scores) and p(".gin-setting.gin-at-stake")[at_stake],
            div(".gin-between.gin-gap-6")[discards_view(view), upcard],
        ]


class DecideQuestion(PositionQuestion):
    """`mistakes` says what is wrong with a move, and `why` what is right with `best`."""

    def __init__(
        self, view: View, moves: Sequence[Move], best: Move, why: str, mistakes: Mapping[Move, str]
    ) -> None:
        self.view, self.moves, self.best = view, moves, best
        self.endings = sum(move.action in ENDINGS for move in moves)
        self.explanation = self.nudge = why
        self.choices = [
            Choice(str(move), self._label(move), move == best, mistakes.get(move, ""))
            for move in moves
        ]
        if TAKE in moves:
            self.prompt = t("Do you take the {card}?", card=view.pile[-1].label)
        elif self.endings:
            self.prompt = t("Do you knock, or wait?")
        else:
            self.prompt = t("Which card do you throw?")

    def _label(self, move: Move) -> str:
        if move.card is None:
            return t(_LABELS[move.action], card=move == TAKE and self.view.pile[-1].label)
        count = deadwood(self.view.hand - move.card)
        if move.action is Action.DISCARD:
            said = msg("Wait: throw {card}") if self.endings else msg("Throw {card}")
        else:
            said = (_KNOCKS if count else _GINS)[self.endings > 1]
        return t(said, count=count, card=move.card.label)


class ReadQuestion(PositionQuestion):
    """Asks which of `cards` is `safest` to throw, or else which the opponent most likely holds."""

    rule = "strategy/reading-the-opponent/"

    def __init__(
        self, view: View, cards: Sequence[Card], best: Card, why: str, *, safest: bool
    ) -> None:
        self.view, self.cards, self.best, self.safest = view, cards, best, safest
        self.marked = Cards(cards)
        self.explanation, self.nudge = why, t("Look again at what they took, and what they threw.")
        self.against: dict[str, str] = {}  # by wrong answer, the explanation that meets it
        self.choices = [Choice(str(card), card.label, card == best) for card in cards]
        self.prompt = (
            t("Which of these is least likely to give them a meld?")
            if safest
            else t("Which of these are they most likely to hold?")
        )

    def feedback(self, chosen: Choice) -> str:
        return self.against.get(chosen.key) or super().feedback(chosen)


def merits_of(analysis: "Analysis", *, safest: bool) -> list[float]:
    """By card, higher for a better answer: the chance that they hold it, or less that it melds."""
    if safest:
        return [-chance for chance in analysis.reading.wants]
    return list(analysis.opponent.values())
