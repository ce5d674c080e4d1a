"""The reader's hand, as buttons."""

from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, div, fragment
from markupsafe import Markup

from ginrummy.cards.card import Card, Cards
from ginrummy.melds.arrangements import arrange
from ginrummy.view import View
from ginrummy_widgets.ui.board.layout import Place, places, two_rows
from ginrummy_widgets.ui.board.play import Play
from ginrummy_widgets.ui.cards import card_button

_SPOKEN_TAGS = {
    "new": "just drawn",
    "stays": "just taken, cannot go back",
    "face down": "goes face down",
}


def hand_view(view: View, play: Play, prefix: str, sort: str, order: Sequence[Card]) -> Node:
    if play.knocking:
        melded, sort = play.ways(view)[play.way], "melds"
    else:
        melded = arrange(view.hand, Cards(view.pile))
    hand = places(view.hand, melded, sort, order)
    tags = {view.drawn: "new", view.taken: "stays"}
    if play.knocking:
        tags = {play.selected: "face down"}
    tab_stop = play.selected or hand[0].card
    rows = (
        div(".gin-row")[
            (
                _card(
                    prefix,
                    place,
                    tag=tags.get(place.card, ""),
                    selected=place.card == play.selected,
                    marked=place.card in play.marked,
                    tab_stop=place.card == tab_stop,
                    draggable=not play.knocking,
                    by_hand=sort == "hand",
                )
                for place in row
            )
        ]
        for row in two_rows(hand)
    )
    return div(
        ".gin-hand",
        id=f"{prefix}-hand",
        role="toolbar",
        aria_label="Your hand",
        data_hand=True,
        data_arrows=True,
        data_in_turn=True,
    )[rows]


@lru_cache(maxsize=512)
def _card(
    prefix: str,
    place: Place,
    *,
    tag: str,
    selected: bool,
    marked: bool,
    tab_stop: bool,
    draggable: bool,
    by_hand: bool,
) -> Markup:
    """Cached, because a tap changes two cards of the eleven and must be answered at once."""
    card = place.card
    notes = (f"in a {place.meld}" if place.meld else "", _SPOKEN_TAGS.get(tag), marked and "hint")
    attributes = {
        "id": f"{prefix}-card-{card}",
        "aria-pressed": str(selected).lower(),
        "tabindex": "0" if tab_stop else "-1",
        "data-event": f"card {card}",
        "data-meld": place.meld or None,
        "data-starts": place.starts,
        "data-tag": tag or None,
        "data-mark": "hint" if marked else None,
        "data-fly": str(card),
        "data-from": "stock",
        "data-drag": str(card) if draggable else None,
        "data-drop": f"place {card}" if by_hand else None,
        "data-shift": f"shift {card}" if by_hand else None,
    }
    note = ", ".join(note for note in notes if note)
    return Markup(fragment[card_button(card, attributes, note)])
