"""What the other seat's moves, and the cards that it cannot have, say about its hand."""

from ginrummy.analysis.options import Analysis
from ginrummy.analysis.reading import seen_from
from ginrummy.cards.card import Card, Cards
from ginrummy.coach import counts
from ginrummy.coach.facts import Fact, differ, fact
from ginrummy.melds.shapes import alike
from ginrummy.view import View


def safer(analysis: Analysis, throw: Card, keep: Card) -> Fact | None:
    """The clue that best shows why `throw` is less likely to meld for them than `keep`."""
    view, low, high = analysis.view, analysis.reading.wants[throw], analysis.reading.wants[keep]
    sure, also_sure = (counts.ways_to_meld(card, view.opponent_holds) for card in (keep, throw))
    few, many = (len(their_ways(view, card)) for card in (throw, keep))
    if sure and not also_sure:
        return fact("feeds-meld", keep=keep, taken=sure[0])
    if also_sure or not many or low >= high:
        return None
    taken = taken_near(view, keep)
    if not few:
        if taken:
            return fact("safe-against-taken", keep=keep, taken=taken)
        return fact("cannot-meld", keep=keep)
    if taken - taken_near(view, throw) and differ(high, low):
        return fact("near-taken", keep=keep, taken=taken, high=high, low=low)
    thrown, left = _refused_near(view, throw)
    shared = Cards(card for cards in _refused_near(view, keep) for card in cards)
    if thrown - shared:
        return fact("near-thrown", keep=keep, thrown=thrown - shared)
    if left - shared:
        return fact("near-left", keep=keep, left=left - shared)
    if few < many:
        return fact("fewer-ways-for-them", keep=keep, few=few, many=many)
    return fact("less-wanted", keep=keep, high=high, low=low) if differ(high, low) else None


def likelier_held(view: View, card: Card, other: Card) -> Fact | None:
    """The clue that they hold the unseen `card`, if it says less for `other`."""
    if sure := counts.ways_to_meld(card, view.opponent_holds):
        shared = counts.ways_to_meld(other, view.opponent_holds)
        return None if shared else fact("held-in-meld", card=card, taken=sure[0])

    def share(one: Card, taken: Card) -> float:
        ways = their_ways(view, taken)
        return sum(one in way for way in ways) / len(ways)

    taken = max(taken_near(view, card), key=lambda taken: share(card, taken), default=None)
    if not taken or any(share(other, one) >= share(card, taken) for one in taken_near(view, other)):
        return None
    ways = their_ways(view, taken)
    needing = sum(card in way for way in ways)
    values = {"card": card, "taken": taken}
    gone = counts.near_to(taken) - view.unseen - view.opponent_holds
    if needing == len(ways):
        return fact("held-by-need", gone=gone, **values)
    if gone:
        return fact("held-by-elimination", gone=gone, needing=needing, ways=len(ways), **values)
    return fact("held-near-taken", needing=needing, ways=len(ways), **values)


def their_ways(view: View, card: Card) -> list[Cards]:
    """Each two cards that they may hold, and that make a meld with `card`."""
    return counts.ways_to_meld(card, view.opponent_holds | view.unseen)


def taken_near(view: View, card: Card) -> Cards:
    """The cards that they took, still hold, and could meld together with `card`."""
    return Cards(one for way in their_ways(view, card) for one in way) & view.opponent_holds


def _refused_near(view: View, card: Card) -> tuple[Cards, Cards]:
    """The cards of its rank, or else beside it in its suit, that they threw, and that they left.

    One that either seat has since taken and kept is left out.
    """
    seen = seen_from(view)
    thrown = Cards.from_bits(seen.early | seen.late)
    refused = (thrown | Cards.from_bits(seen.passed)) - view.opponent_holds - view.hand
    same_rank = Cards(other for other in refused if other.rank == card.rank)
    clues = same_rank or refused & Cards.from_bits(alike(card.bit))
    return clues & thrown, clues - thrown
