"""Why a card cannot be laid off."""

from collections.abc import Sequence

from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.cards.names import RANK_NAMES
from ginrummy.melds.deadwood import is_set
from ginrummy.words import listed

NOT_ON_DEADWOOD = "Nothing can be laid off on the knocker's deadwood."
NOT_ON_GIN = "Nobody lays off against gin."


def why_not_on(card: Card, meld: Cards) -> str:
    """For a card that does not extend `meld`."""
    first, *_, last = meld
    if is_set(meld.bits):
        if len(meld) == 4:
            return "That set has all four cards already."
        return f"That set takes only another {RANK_NAMES[first.rank]}."
    if card.suit != first.suit:
        return f"The {card.label} is the wrong suit for {meld.label}."
    if _turns_the_corner(card, meld):
        return f"The {card.label} cannot go on: the ace is low, so not next to the king."
    gap = Cards(DECK[card + 1 : first] if card < first else DECK[last + 1 : card])
    if len(gap) > 2:
        return f"The {card.label} is too far from {meld.label}: only the next card fits."
    missing = listed(each.label for each in gap)
    return f"The {card.label} cannot reach {meld.label} without the {missing}."


def near_miss(card: Card, melds: Sequence[Cards], loose: Cards) -> str:
    """Why `card` cannot be laid off although it looks as if it could; "" if it does not."""
    runs = (meld for meld in melds if not is_set(meld.bits))
    for run in sorted(runs, key=lambda run: min(run).suit != card.suit):
        first, *_, last = run
        beyond = max(first.rank - card.rank, card.rank - last.rank)
        if card.suit != first.suit:
            close = beyond == 1
        else:
            close = beyond == 2 or _turns_the_corner(card, run)
        if close:
            return why_not_on(card, run)
    if any(other.rank == card.rank for other in loose):
        return f"The {card.label} matches only deadwood, and nothing goes on deadwood."
    return ""


def _turns_the_corner(card: Card, run: Cards) -> bool:
    first, *_, last = run
    return (last.rank, card.rank) == (12, 0) or (card.rank, first.rank) == (12, 0)
