"""Who threw and took each card, for a position that the reader has not played into."""

from collections.abc import Sequence

from htpy import Node, dd, div, dl, dt, span

from ginrummy.cards.card import HAND_SIZE, Card
from ginrummy.language import tc
from ginrummy.moves import Action
from ginrummy.view import View
from ginrummy_widgets.ui.cards import card_inline

_Moved = Sequence[Card | None]


def discards_view(view: View) -> Node:
    """Each row is in the order of play. The reader's own rows are left out while empty.

    A written position may not name every discard, and must not seem to. None is such a card.
    """

    def moved(seat: int, action: Action) -> list[Card | None]:
        return [step.card for step in view.history if step[:2] == (seat, action)]

    mine, theirs = view.seat, 1 - view.seat
    own, threw = moved(mine, Action.DISCARD), moved(theirs, Action.DISCARD)
    taken, took = moved(mine, Action.TAKE), moved(theirs, Action.TAKE)
    face_up = view.pile if len(view.hand) > HAND_SIZE else view.pile[:-1]  # the top is on offer
    untouched = [card for card in face_up if card not in own + threw]
    told = any(threw) or not threw
    rows = [
        told
        and _row(tc("before cards", "They threw"), threw, whole=True, more=_unnamed(threw, taken)),
        any(own)
        and _row(tc("before cards", "You threw"), own, whole=True, more=_unnamed(own, took)),
        (any(took) or (told and not took)) and _row(tc("before cards", "They took"), took),
        any(taken) and _row(tc("before cards", "You took"), taken),
        any(untouched) and _row(tc("before cards", "Both left"), untouched),
    ]
    return any(rows) and dl(".gin-discards.gin-wrap")[rows]


def _unnamed(thrown: _Moved, picked_up: _Moved) -> bool:
    """Whether any of these discards lies in the pile without a name."""
    return thrown.count(None) > picked_up.count(None)


def _row(label: str, cards: _Moved, *, whole: bool = False, more: bool = False) -> Node:
    """Those that do not take a `whole` line share one."""
    named = [card_inline(card) for card in cards if card]
    return div(data_whole=whole)[
        dt[label],
        dd[
            named or tc("no cards", "nothing"),
            more and span(".gin-more")[" ", tc("after cards", "and more")],
        ],
    ]
