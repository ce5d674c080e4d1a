"""Positions for "Which discard?": met in play between two bots."""

from collections.abc import Iterator

from ginrummy.bots import make_bot
from ginrummy.cards.card import Card
from ginrummy.cards.deck import shuffled
from ginrummy.coach import evidence, facts
from ginrummy.deal import Deal
from ginrummy.melds.arrangements import arrange
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, View
from ginrummy_widgets.learn.questions.discard import DiscardQuestion
from ginrummy_widgets.learn.quiz.dealer import Dealer, Misdeal

_MOST_MOVES = 32  # after that the pile is too long to take in
_MOST_WEIGHED = 3
_MOST_RIGHT = 3
_LOOSE_CARDS = range(4, 9)  # enough for a choice, and at least one meld


def discard(dealer: Dealer, rules: Rules, trap: str, _legal: bool) -> DiscardQuestion:
    """Plays one deal, and weighs a few positions in it that look like `trap`, if one is named."""
    deal = Deal(rules, shuffled(dealer.between(0, 2**31)))
    if not trap:
        return DiscardQuestion(dealer.pick(list(_decisions(deal))))
    tempting = [(view, card) for view in _decisions(deal) if (card := _tempting(trap, view))]
    for view, card in dealer.shuffled(tempting)[:_MOST_WEIGHED]:
        question = DiscardQuestion(view)
        few_right = sum(choice.right for choice in question.choices) <= _MOST_RIGHT
        sprung = question.choice(str(card)).right == (trap == "shed")
        if few_right and sprung and card.value + 2 >= question.best.value:
            return question
    raise Misdeal


def _decisions(deal: Deal) -> Iterator[View]:
    bot = make_bot("medium")
    while deal.turn is not None and len(deal.moves) < _MOST_MOVES:
        view = deal.view(deal.turn)
        if view.phase is Phase.DISCARD and len(view.pile) > 1:
            yield view
        deal.play(bot.choose(view))


def _tempting(trap: str, view: View) -> Card | None:
    """The dear card that a beginner would throw, if this position turns on `trap`."""
    loose = [card for card in arrange(view.hand).loose.by_rank() if card != view.taken]
    if len(loose) not in _LOOSE_CARDS or facts.best_count(view.hand, view.taken) <= view.limit:
        return None
    if trap == "feed":
        return next((card for card in loose[:-4:-1] if evidence.danger(view, card)), None)
    live = len(facts.outs_for(loose[-1], view.hand, view.unseen)) > 1
    return loose[-1] if live == (trap == "keep") else None
