"""Deals played by a level in the reader's seat, and graded as the reader's are."""

from ginrummy.bots import LEVELS, make_bot
from ginrummy.cards.deck import shuffled
from ginrummy.deal import Deal
from ginrummy.rules.rules import Rules
from ginrummy_widgets.history.summary import Grades, grades_of
from ginrummy_widgets.ui.review.grading import Grading

_FIRST_SEED = 2**63  # far from any that training uses


def played_deal(level: str, rules: Rules, number: int, seed: int = 0) -> Deal:
    """Each level is the opponent in turn, and each seat deals in turn."""
    deal = Deal(rules, shuffled(_FIRST_SEED + seed, number), dealer=number % 2)
    bots = make_bot(level, number), make_bot(LEVELS[number % len(LEVELS)], number)
    while (seat := deal.turn) is not None:
        deal.play(bots[seat].choose(deal.view(seat)))
    return deal


def graded_deals(level: str, rules: Rules, count: int, seed: int = 0) -> list[Grades]:
    deals = (played_deal(level, rules, number, seed) for number in range(count))
    return [grades_of(Grading(deal).finish().verdicts) for deal in deals]
