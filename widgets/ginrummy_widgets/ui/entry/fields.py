"""Text fields, and those whose cards are typed or tapped in a deck. Their look is in entry.css."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from htpy import Node, div, form, label, span
from htpy import input as input_

from ginrummy.cards.card import DECK, Card, Cards, compact, in_codes, read_in_order
from ginrummy.errors import CardError
from ginrummy.language import in_use, msgn, t, tn
from ginrummy_widgets.core.controls import Controls
from ginrummy_widgets.ui.cards import Attributes, card_button, card_face

# A phone would take cards and names for mistakes.
AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
_TOO_MANY = msgn(
    "That is {given} cards, and there is room for {n} card.",
    "That is {given} cards, and there is room for {n} cards.",
)


@dataclass
class CardField:
    """Its text is its whole state: a tap rewrites the text."""

    name: str
    label: str
    example: str  # in English codes
    least: int = 1
    most: int = 1
    text: str = ""
    typed: str = ""  # the last text that the reader typed, as against one from a link or a tap
    keyboard: ClassVar[str | None] = None  # its `inputmode`
    deck: ClassVar[Sequence[Card]] = DECK  # the cards to tap; none if it is only typed

    @property
    def codes(self) -> str:
        """Its text, in a spelling that means the same in every language."""
        return self._in_codes(self.text)

    @property
    def placeholder(self) -> str:
        if not in_use().messages:
            return self.example
        from ginrummy.cards.typed import in_own_letters  # late, as in `in_codes`

        return in_own_letters(self.example)

    def type(self, text: str) -> None:
        if text != self.text:
            self.text = self.typed = text

    def read(self) -> list[Card]:
        cards = self._read(self.codes)
        if len(cards) > self.most:
            raise CardError(tn(*_TOO_MANY, self.most, given=len(cards)))
        return cards

    @property
    def problem(self) -> str:
        try:
            self.read()
        except CardError as error:
            return str(error)
        return ""

    @property
    def in_order(self) -> list[Card]:
        """What can be read so far. A last word that is only half typed is passed over."""
        for text in (self.text, self.text.rstrip().rpartition(" ")[0]):
            with suppress(CardError):
                return self._read(self._in_codes(text))
        return []

    @property
    def cards(self) -> Cards:
        return Cards(self.in_order)

    @property
    def card(self) -> Card | None:
        return next(iter(self.in_order), None)

    @property
    def complete(self) -> bool:
        return not self.problem and len(self.in_order) >= self.least

    @property
    def in_link(self) -> str:
        """Text with a problem never opens as a whole hand, which would then be answered."""
        return compact(self.in_order[: self.least - 1] if self.problem else self.in_order)

    def write(self, cards: Iterable[Card]) -> None:
        self.text = " ".join(card.label for card in cards)

    def tidy(self) -> None:
        """Respell readable text as a reader sees cards."""
        with suppress(CardError):
            self.write(self.read())

    def add(self, card: Card) -> None:
        cards = self._to_change() if self.most > 1 else []
        if card not in cards:
            if len(cards) >= self.most:
                raise CardError(t("That hand is full. Tap one of its cards to take it out."))
            self.write([*cards, card])

    def remove(self, card: Card) -> None:
        self.write(other for other in self._to_change() if other != card)

    def _in_codes(self, text: str) -> str:
        return in_codes(text) if self.text == self.typed and not self.keyboard else text

    def _read(self, text: str) -> list[Card]:
        return read_in_order(text)

    def _to_change(self) -> list[Card]:
        try:
            return self._read(self.codes)
        except CardError:
            raise CardError(t("First mend or clear what is typed, so that none is lost.")) from None


def text_field(
    owner: Controls, name: str, caption: Node, text: str, more: Attributes, beside: Node = None
) -> Node:
    """Sends `type NAME` on each keystroke, and `enter NAME` on Enter."""
    identity = {"id": owner.id(name), "name": name, "data-change": f"type {name}"}
    return form(".gin-field", id=owner.id(f"{name}-form"), data_event=f"enter {name}")[
        label(".gin-choice-label", for_=owner.id(name))[caption],
        input_(".gin-input", more, identity, AS_TYPED, value=text, type="text"),
        beside,
    ]


def card_strip(cards: list[Card], places: int) -> Node:
    """The cards given so far, and an empty place for each that is still to come."""
    return div(".gin-strip.gin-wrap")[
        map(card_face, cards), (span(".gin-place") for _ in range(places - len(cards)))
    ]


def deck_picker(cards: Iterable[Card], chosen: Cards, barred: Cards, element_id: str) -> Node:
    """A tap sends `add 7c` or `remove 7c`. Two early taps on a card thus add it once."""

    def button(place: int, card: Card) -> Node:
        control = {
            "id": f"{element_id}-{card}",
            "data-event": f"{'remove' if card in chosen else 'add'} {card}",
            "aria-pressed": str(card in chosen).lower(),
            "aria-disabled": "true" if card in barred - chosen else None,
            "tabindex": "-1" if place else "0",
        }
        return card_button(card, control)

    group = div(".gin-picker", id=element_id, role="group", aria_label=t("Cards"), data_arrows=True)
    return group[(button(place, card) for place, card in enumerate(cards))]
