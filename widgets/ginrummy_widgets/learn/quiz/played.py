"""Real play for the quizzes: the positions that two Medium players reach."""

from collections.abc import Iterator

from ginrummy.bots import make_bot
from ginrummy.cards.deck import shuffled
from ginrummy.deal import Deal
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, View
from ginrummy_widgets.learn.quiz.dealer import Dealer

_MOST_MOVES = 32  # after that the pile is too long to take in
_MOST_MOVES_TO_A_KNOCK = 48  # where the choice turns less on single cards


def positions(deal: Deal, *, patient: bool = False) -> Iterator[View]:
    """Each position in turn. `patient` players wait for gin, so they meet more chances to knock."""
    bot = make_bot("medium")
    most = _MOST_MOVES_TO_A_KNOCK if patient else _MOST_MOVES
    while deal.turn is not None and len(deal.moves) < most:
        view = deal.view(deal.turn)
        if len(view.pile) > 1:
            yield view
        move = bot.choose(view)
        knock = move.action is Action.KNOCK and move.card and deadwood(view.hand - move.card)
        deal.play(Move(Action.DISCARD, move.card) if patient and knock else move)


def dealt(dealer: Dealer, rules: Rules, scores: tuple[int, int] = (0, 0)) -> Deal:
    return Deal(rules, shuffled(dealer.between(0, 2**31)), scores=scores)


def before_discarding(dealer: Dealer, rules: Rules) -> list[View]:
    return [view for view in positions(dealt(dealer, rules)) if view.phase is Phase.DISCARD]
