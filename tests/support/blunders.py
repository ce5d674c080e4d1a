"""Plain mistakes to plant in a position. They are defined by the cards, not by any bot's view."""

from collections.abc import Callable

from ginrummy import Card, Cards, Move, View, deadwood
from ginrummy.bots.bot import refusal
from ginrummy.knocks import best_count, discard_counts
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import extensions, melds_in
from ginrummy.melds.shapes import melders
from ginrummy.moves import TAKE, Action
from ginrummy.view import Phase


def breaking_a_meld(view: View) -> list[Move]:
    """Discards that leave other cards of their meld loose."""
    counts = _discards(view)
    whole = deadwood(view.hand)
    return [Move(Action.DISCARD, card) for card, count in counts.items() if count > whole]


def passing_gin(view: View) -> list[Move]:
    """Leaving an upcard that gives gin."""
    if view.top is None or TAKE not in view.legal_moves():
        return []
    return [] if best_count(view.hand | view.top, view.top) else [refusal(view)]


def feeding_a_known_meld(view: View) -> list[Move]:
    """Throwing a loose card that melds with two that the opponent took."""
    return _feeding(view, Cards.from_bits(melders(view.opponent_holds.bits)))


def feeding_a_deduced_meld(view: View) -> list[Move]:
    """Throwing a loose card that lengthens the only meld that a card they took can be in."""
    possible = [
        meld for meld in melds_in((view.opponent_holds | view.unseen).bits) if meld.bit_count() == 3
    ]
    feeds = 0
    for held in view.opponent_holds:
        ways = [meld for meld in possible if meld & held.bit]
        if len(ways) == 1:
            feeds |= extensions(ways[0])
    return _feeding(view, Cards.from_bits(feeds))


def _feeding(view: View, feeds: Cards) -> list[Move]:
    """It is a blunder only if some other loose card could go instead."""
    counts = _discards(view)
    if not counts or not feeds & view.hand:
        return []
    loose = arrange(view.hand).loose & Cards(counts)
    return [Move(Action.DISCARD, card) for card in loose & feeds] if loose - feeds else []


def _discards(view: View) -> dict[Card, int]:
    """The last discard of a deal is left out, since there is no play after it."""
    if view.phase is not Phase.DISCARD or view.draws_left == 0:
        return {}
    return discard_counts(view.hand, view.taken)


BLUNDERS: dict[str, Callable[[View], list[Move]]] = {
    "breaking a meld": breaking_a_meld,
    "passing a card that gives gin": passing_gin,
    "feeding a known meld": feeding_a_known_meld,
    "feeding a deduced meld": feeding_a_deduced_meld,
}
