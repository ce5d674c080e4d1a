"""A view boiled down to what a player with a perfect memory has seen."""

from typing import NamedTuple

from ginrummy.moves import Action
from ginrummy.view import View

EARLY_DISCARDS = 3


class Seen(NamedTuple):
    """Cards are 52-bit sets."""

    hand: int
    pile: int  # with the bottom card of the stock, if that was shown: nobody can hold it either
    theirs: int  # the opponent took these and still holds them
    shown: int  # the opponent saw this seat take these
    early: int  # the opponent's first few discards
    late: int  # the rest of them
    last: int  # the latest
    previous: int  # the one before
    passed: int  # the opponent could have taken these and did not
    just_took: int  # 1 if the opponent's latest card came from the pile
    stock: int
    limit: int
    ties_undercut: bool
    last_card_knock: bool


def seen_from(view: View) -> Seen:
    theirs = shown = early = late = last = previous = passed = just_took = 0
    top = view.upcard.bit if view.upcard else 0
    for seat, action, card in view.history:
        bit = 0 if card is None else 1 << card
        if seat == view.seat:
            if action is Action.TAKE:
                shown |= bit
        elif action is Action.DISCARD:
            theirs &= ~bit
            previous, last = last, bit
            if early.bit_count() < EARLY_DISCARDS:
                early |= bit
            else:
                late |= bit
        elif action is Action.TAKE:
            theirs |= bit
            just_took = 1
        else:
            passed |= top
            just_took = 0
        if action is Action.DISCARD:
            top = bit
    pile = sum([1 << card for card in (*view.pile, view.bottom_card) if card])
    discards = (early, late, last, previous)
    rules = (view.limit, view.rules.undercut_on_tie, view.rules.last_card_knock)
    return Seen(
        view.hand.bits, pile, theirs, shown, *discards, passed, just_took, view.stock, *rules
    )
