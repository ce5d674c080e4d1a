"""Hard's move from the reader's view, and why."""

from dataclasses import dataclass

from ginrummy.cards.card import Cards
from ginrummy.coach.decision import Decision, cards_of
from ginrummy.moves import Move
from ginrummy.view import View

ROOM = 170  # characters that fit between the hands on a phone


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str  # whole sentences, which name the move
    cards: Cards  # to highlight: the card to throw, knock with or take; none for a draw or a pass


def hint(view: View) -> Hint:
    decision = Decision(view)
    move = decision.best.move
    return Hint(move, decision.reason(move, ROOM), cards_of(view, move))
