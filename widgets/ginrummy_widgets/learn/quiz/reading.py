"""Questions from real play about the other hand: what is safe, and what they hold."""

from ginrummy.cards.card import Cards
from ginrummy.coach import evidence, facts
from ginrummy.melds.arrangements import arrange
from ginrummy.rules.rules import Rules
from ginrummy_widgets.learn.questions.read import CHANCE_ERROR, ReadQuestion, merits_of
from ginrummy_widgets.learn.quiz.dealer import Dealer, require
from ginrummy_widgets.learn.quiz.played import before_discarding
from ginrummy_widgets.learn.quiz.topic import LEVELS, Ticket

# By level: the least gap in chance between the answer and each other card.
GAPS = {"safe": (0.25, 0.15, 2 * CHANCE_ERROR), "holds": (0.3, 0.22, 3 * CHANCE_ERROR)}
_FEW_CLUES = 3  # cards in the pile


def read(dealer: Dealer, rules: Rules, ticket: Ticket) -> ReadQuestion:
    """A higher level has more cards to choose from, and less between them."""
    safest = ticket.trap == "safe"
    views = before_discarding(dealer, rules)
    view = dealer.pick([one for one in views if one.opponent_holds and len(one.pile) > _FEW_CLUES])
    pool = Cards(card for card in arrange(view.hand).loose if card != view.taken)
    merits = merits_of(view, safest=safest)
    ranked = sorted(pool if safest else view.unseen, key=merits.__getitem__, reverse=True)
    clue = evidence.safety if safest else evidence.danger
    best = dealer.pick([card for card in ranked[:3] if clue(view, card)])
    gap = GAPS[ticket.trap][ticket.level]
    others = [card for card in ranked if merits[best] - merits[card] >= gap]
    wanted = 1 + (min(ticket.level, 1) if safest else ticket.level)
    require(len(others) >= wanted)
    # The nearest rivals at the top level; any below it.
    rivals = (others if ticket.level == LEVELS - 1 else dealer.shuffled(others))[:wanted]
    rival = max(rivals, key=merits.__getitem__)
    chances = [facts.percent(abs(merits[card])) for card in (best, rival)]
    verb = "melds for them" if safest else "is theirs"
    why = (
        f"They {clue(view, best)}, so the {best.label} {verb} {chances[0]} of the "
        f"time. For the {rival.label} it is {chances[1]}"
    )
    because = evidence.danger(view, rival) if safest else evidence.safety(view, rival)
    why += f": they {because}." if because else "."
    cards = Cards([best, *rivals]).by_rank()
    return ReadQuestion(view, cards, best, why, safest=safest)
