"""Cards as HTML. Their look is in cards.css."""

from collections.abc import Iterable, Mapping

from htpy import Attribute, Node, b, button, div, i, span
from markupsafe import Markup

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.cards.names import SUIT_SYMBOLS, SUITS
from ginrummy.language import cached, t, tc
from ginrummy.melds.arrangements import NO_CARDS, Arrangement, meld_kind
from ginrummy_widgets.core.prose import BY_LABEL, CARD_LABEL

Attributes = Mapping[str, str | bool | int | None]
_LONG_GROUP = range(7, HAND_SIZE + 2)
_MOST_KEPT = 2048  # a tap draws most cards just as they were


def card_face(card: Card, attributes: Attributes | None = None, note: str = "") -> Node:
    """A face-up card. `note` follows its spoken name. `data-mark` may be good, bad or hint."""
    return _card(card, note, False, **(attributes or {}))


def card_button(card: Card, attributes: Attributes, note: str = "") -> Markup:
    """A face-up card to press. `aria-pressed="true"` lifts it."""
    return _card(card, note, True, **attributes)


@cached(_MOST_KEPT)
def _card(card: Card, note: str, pressable: bool, /, **attributes: Attribute) -> Markup:
    name = f"{card.name}, {note}" if note else card.name
    naming = {"data-card": str(card), "data-suit": SUITS[card.suit], "aria-label": name}
    if pressable:  # a button's text must be part of its name, so the stylesheet draws the rank
        face = button(".gin-card", naming, attributes, type="button")
        return Markup(face[b(data_rank=card.rank_label), i])
    face = span(".gin-card", naming, attributes, role="img")
    return Markup(face[b[card.rank_label], i[SUIT_SYMBOLS[card.suit]]])


def card_back(attributes: Attributes | None = None) -> Node:
    return span(".gin-card.gin-back", attributes or {})


@cached()
def card_inline(card: Card) -> Markup:
    """A card in a line of text."""
    return Markup(
        span(".gin-chip", role="img", aria_label=card.name, data_suit=SUITS[card.suit])[card.label]
    )


def with_cards(text: str) -> Node:
    """Plain text, with each card label such as 7♣ drawn as a card."""
    return [
        card_inline(BY_LABEL[part]) if part in BY_LABEL else part for part in CARD_LABEL.split(text)
    ]


def card_group(cards: Iterable[Node], caption: str = "", *, melded: bool = False) -> Node:
    """Cards side by side, over a caption. Groups stand in a `.gin-spread`."""
    row = list(cards)
    if len(row) in _LONG_GROUP:  # it breaks in the middle, if it must break
        half = (len(row) + 1) // 2
        row = [div(".gin-half")[row[:half]], div(".gin-half")[row[half:]]]
    return div(".gin-group", data_melded=melded)[
        div(".gin-group-cards")[row], caption and span(".gin-caption")[caption]
    ]


def meld_name(meld: Cards) -> str:
    return tc("meld", "set") if meld_kind(meld) == "set" else tc("meld", "run")


def spread(hand: Arrangement, marked: Cards = NO_CARDS) -> Node:
    """A hand laid out: each meld, then the deadwood with its count."""

    def face(card: Card) -> Node:
        if card in marked:
            return card_face(card, {"data-mark": "hint"}, tc("a card", "marked"))
        return card_face(card)

    melds = [card_group(map(face, meld), meld_name(meld), melded=True) for meld in hand.melds]
    loose = card_group(map(face, hand.loose.by_rank()), t("deadwood {n}", n=hand.count))
    return div(".gin-spread")[melds, loose if hand.loose else None]
