"""Who threw and took each card, for a position that the reader has not played into."""

from collections.abc import Iterable

from htpy import Node, dd, div, dl, dt

from ginrummy.cards.card import HAND_SIZE, Card
from ginrummy.moves import Action
from ginrummy.view import View
from ginrummy_widgets.ui.cards import card_inline


def discards_view(view: View) -> Node:
    """Each row is in the order of play. The reader's own rows are left out while empty."""

    def moved(seat: int, action: Action) -> list[Card]:
        steps = view.history
        return [step.card for step in steps if step[:2] == (seat, action) and step.card]

    mine, theirs = view.seat, 1 - view.seat
    own = moved(mine, Action.DISCARD)
    thrown = own + moved(theirs, Action.DISCARD)
    face_up = view.pile if len(view.hand) > HAND_SIZE else view.pile[:-1]  # the top is on offer
    untouched = [card for card in face_up if card not in thrown]
    optional = {"You took": moved(mine, Action.TAKE), "Both left": untouched}
    return dl(".gin-discards")[
        _row("They threw", moved(theirs, Action.DISCARD), whole=True),
        bool(own) and _row("You threw", own, whole=True),
        _row("They took", moved(theirs, Action.TAKE)),
        (_row(label, cards) for label, cards in optional.items() if cards),
    ]


def _row(label: str, cards: Iterable[Card], *, whole: bool = False) -> Node:
    """Those that do not take a `whole` line share one."""
    return div(data_whole=whole)[dt[label], dd[[*map(card_inline, cards)] or "nothing"]]
