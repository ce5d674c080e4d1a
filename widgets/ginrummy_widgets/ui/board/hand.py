"""The reader's hand, as buttons."""

from collections.abc import Callable, Sequence

from htpy import Node, div
from markupsafe import Markup

from ginrummy.cards.card import Card, Cards
from ginrummy.language import cached, msgc, t
from ginrummy.melds.arrangements import arrange
from ginrummy.view import View
from ginrummy_widgets.ui.board.layout import MOST_IN_A_ROW, Place, places, two_rows
from ginrummy_widgets.ui.board.play import Play
from ginrummy_widgets.ui.cards import Attributes, card_button

# As shown, and as spoken.
_NEW = msgc("tag on a card", "new"), msgc("a card", "just drawn")
# Translators: a tag of a few letters on a card just taken, which may not be thrown back.
STAYS = msgc("tag on a card", "stays"), msgc("a card", "just taken, cannot go back")
_FACE_DOWN = msgc("tag on a card", "face down"), msgc("a card", "goes face down")
IN_MELD = {"set": msgc("a card", "in a set"), "run": msgc("a card", "in a run")}


def hand_view(view: View, play: Play, prefix: str, sort: str, order: Sequence[Card]) -> Node:
    if play.knocking:
        melded, sort, tags = play.shown(view), "melds", {play.selected: _FACE_DOWN}
    else:
        melded, tags = arrange(view.hand, Cards(view.pile)), {view.drawn: _NEW, view.taken: STAYS}
    hand = places(view.hand, melded, sort, order)
    tab_stop = play.selected or hand[0].card

    def button(place: Place) -> Node:
        return _card(
            prefix,
            place,
            tag=tags.get(place.card),
            selected=place.card == play.selected,
            marked=place.card in play.marked,
            tab_stop=place.card == tab_stop,
            draggable=not play.knocking,
            by_hand=sort == "hand",
        )

    return hand_toolbar(hand, button, {"id": f"{prefix}-hand", "data-in-turn": True})


def hand_toolbar(hand: Sequence[Place], button: Callable[[Place], Node], more: Attributes) -> Node:
    """A hand of buttons, which the arrow keys move among. A long one has two rows."""
    rows = two_rows(list(hand)) if len(hand) > MOST_IN_A_ROW else (hand,)
    return div(
        ".gin-hand.gin-middle",
        more,
        role="toolbar",
        aria_label=t("Your hand"),
        data_hand=True,
        data_arrows=True,
    )[(div(".gin-row.gin-middle")[map(button, row)] for row in rows)]


@cached(512)
def _card(
    prefix: str,
    place: Place,
    *,
    tag: tuple[str, str] | None,
    selected: bool,
    marked: bool,
    tab_stop: bool,
    draggable: bool,
    by_hand: bool,
) -> Markup:
    """Cached, because a tap changes two cards of the eleven and must be answered at once."""
    card = place.card
    notes = (IN_MELD.get(place.meld), tag and tag[1], marked and msgc("a card", "hint"))
    attributes = {
        "id": f"{prefix}-card-{card}",
        "aria-pressed": str(selected).lower(),
        "tabindex": "0" if tab_stop else "-1",
        "data-event": f"card {card}",
        **place.attributes,
        "data-tag": tag and t(tag[0]),
        "data-mark": "hint" if marked else None,
        "data-fly": str(card),
        "data-from": "stock",
        "data-drag": str(card) if draggable else None,
        "data-drop": f"place {card}" if by_hand else None,
        "data-shift": f"shift {card}" if by_hand else None,
    }
    note = ", ".join(t(note) for note in notes if note)
    return card_button(card, attributes, note)
