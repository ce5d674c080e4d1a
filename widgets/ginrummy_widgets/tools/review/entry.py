"""A deal as far as it has been entered. Whatever it holds can have happened."""

from dataclasses import replace
from typing import Any

from ginrummy.cards.card import Card
from ginrummy.errors import CardError, GinRummyError
from ginrummy.language import msg, t
from ginrummy.moves import Action
from ginrummy.position import check_scores, keep_apart
from ginrummy.position.followed import followed
from ginrummy.view import Step, View
from ginrummy_widgets.core.context import READER
from ginrummy_widgets.ui.review.written import WrittenDeal

MOST_MOVES = 300  # they fit in a link


class Entry:
    """A refusal leaves it as it was."""

    def __init__(self, deal: WrittenDeal) -> None:
        check_scores(deal.scores, deal.rules)
        if len(deal.hand) > deal.hand_size:
            raise CardError(_wrong_size(deal))
        if deal.upcard and not deal.has_upcard:
            raise CardError(t("These rules deal an eleventh card, and turn up none."))
        if deal.upcard and not deal.rules.eleventh_card:
            why = msg("The {cards} cannot be both the upcard and in your hand.")
            keep_apart([deal.upcard], deal.hand, why)
        self.deal = replace(deal, steps=())
        self._view: View | None = None
        for step in deal.steps:
            self.play(step)

    @property
    def missing(self) -> str:
        """The first part of the deal's start that is still to be given, or ""."""
        deal = self.deal
        if deal.dealer is None:
            return "dealer"
        if len(deal.hand) < deal.hand_size:
            return "hand"
        return "upcard" if deal.has_upcard and not deal.upcard else ""

    @property
    def view(self) -> View:
        self.check_start()
        deal = self.deal
        return self._view or View.dealt(
            deal.rules, READER, deal.dealer or 0, deal.hand, deal.upcard, deal.scores
        )

    def check_start(self) -> None:
        missing = self.missing
        if missing == "dealer":
            raise GinRummyError(t("Say who dealt before the moves, as in “They deal”."))
        if missing == "hand":
            raise CardError(_wrong_size(self.deal))
        if missing and self.deal.rules.eleventh_card:
            raise CardError(t("Give the knock card before the moves, as in “Knock card: 7h”."))
        if missing:
            raise CardError(t("Give the first upcard before the moves, as in “Upcard: 7h”."))

    def change(self, **parts: Any) -> None:
        changed = Entry(replace(self.deal, **parts))
        self.deal, self._view = changed.deal, changed._view

    def play_next(self, action: Action, card: Card | None = None) -> None:
        """By whoever's turn it is."""
        self.play(Step(self.view.turn or 0, action, card))

    def play(self, step: Step, count: int | None = None) -> None:
        if len(self.deal.steps) >= MOST_MOVES:
            raise GinRummyError(t("A deal can have at most {n} moves here.", n=MOST_MOVES))
        self._view = followed(self.view, step, count)
        self.deal = replace(self.deal, steps=self._view.history)

    def undo(self, last_card: Card | None) -> None:
        """Its last move, or else the last part of its start, such as `last_card`."""
        deal = self.deal
        if deal.steps:
            self.change(steps=deal.steps[:-1])
        elif deal.upcard:
            self.change(upcard=None)
        elif deal.hand:
            card = last_card if last_card and last_card in deal.hand else deal.hand.by_rank()[-1]
            self.change(hand=deal.hand - card)
        else:
            self.change(dealer=None)


def _wrong_size(deal: WrittenDeal) -> str:
    if not deal.hand:
        return t("Give your cards before the moves, as in “Hand: As 2d 3h 4c 5c 6c 9s 9h Qs Kd”.")
    n, given = deal.hand_size, len(deal.hand)
    return t("You were dealt {n} cards, and this hand has {given}.", n=n, given=given)
