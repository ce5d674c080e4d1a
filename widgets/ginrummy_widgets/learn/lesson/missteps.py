"""Why a legal move was not the one to make, from what the reader could see."""

from ginrummy.coach import facts
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import ENDINGS, TAKE, Move
from ginrummy.view import View


def why_not(played: Move, wanted: Move, view: View) -> str:
    """`view` is from before the move."""
    if view.top and TAKE in (played, wanted):
        meld = facts.meld_holding(view.top, view.hand | view.top)
        if played == TAKE and not meld:
            return f"The {view.top.label} makes no meld with your cards, so leave it."
        if wanted == TAKE and meld:
            return f"You left the {view.top.label}, and it would have made {meld.label}."
    if played.card and wanted.card and (cost := _cost(played, wanted, view)):
        return cost
    if wanted.action in ENDINGS and played.action not in ENDINGS:
        return "That plays on, and you could have ended the deal."
    return "That is allowed, but this lesson goes another way."


def _cost(played: Move, wanted: Move, view: View) -> str:
    hand = view.hand
    left, least = (deadwood(hand - move.card if move.card else hand) for move in (played, wanted))
    if played.card is None or left <= least:
        return ""
    meld = facts.meld_holding(played.card, hand)
    if meld and left > deadwood(hand):
        return f"That breaks up {meld.label}, and your deadwood goes up to {left}."
    return f"That leaves {left} deadwood. Another card would leave only {least}."
