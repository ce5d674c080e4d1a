"""A card, and a set of cards held as a 52-bit integer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ginrummy.cards.names import CARD_LABELS, CARD_TEXTS, RANK_LABELS, rank_name, suit_name
from ginrummy.errors import CardError, quoted
from ginrummy.language import in_use, t, tc

HAND_SIZE = 10
MOST_CHARACTERS = 10_000  # of text that is read as cards
ALL_BITS = (1 << 52) - 1


class Card(int):
    """One card. As a number it is `suit * 13 + rank`, its place in a `Cards` bit set."""

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> Card:
        """Read exactly one card."""
        cards = read_in_order(text)
        if len(cards) != 1:
            raise CardError(t("{text} should be one card, such as 7c.", text=quoted(text)))
        return cards[0]

    @property
    def rank(self) -> int:
        """0 for an ace, up to 12 for a king."""
        return self % 13

    @property
    def suit(self) -> int:
        """An index into `SUITS`."""
        return self // 13

    @property
    def value(self) -> int:
        """What the card counts as deadwood."""
        return min(self % 13 + 1, 10)

    @property
    def bit(self) -> int:
        return 1 << self

    @property
    def rank_label(self) -> str:
        return RANK_LABELS[self.rank]

    @property
    def label(self) -> str:
        """As a reader sees it: 10♦."""
        return CARD_LABELS[self]

    @property
    def name(self) -> str:
        """As it is spoken: ten of diamonds."""
        return tc("card", "{rank} of {suit}", rank=rank_name(self.rank), suit=suit_name(self.suit))

    def __str__(self) -> str:
        return CARD_TEXTS[self]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __bool__(self) -> bool:
        # The ace of spades is number 0, and is still a card.
        return True


DECK = tuple(Card(number) for number in range(52))
_BY_TEXT = dict(zip(CARD_TEXTS, DECK, strict=True))


def card_at(rank: int, suit: int) -> Card:
    return DECK[suit * 13 + rank]


def round_the_corner(suit: int) -> list[tuple[Card, ...]]:
    """Q-K-A and K-A-2, which only look like runs."""
    return [tuple(card_at(rank, suit) for rank in ranks) for ranks in ((11, 12, 0), (12, 0, 1))]


def read_in_order(text: str) -> list[Card]:
    """The cards in `text`, as written. How many there should be never changes what is read."""
    if not isinstance(text, str):
        raise CardError(f"Cards are read from text, not from {type(text).__name__}.")
    if len(text) > MOST_CHARACTERS:
        raise CardError(t("That is over {n} characters, too long to be cards.", n=MOST_CHARACTERS))
    # Records, moves and decks are all in our own spelling, so it is tried first.
    pairs = text.replace(" ", "")
    try:
        cards = [_BY_TEXT[pairs[place : place + 2]] for place in range(0, len(pairs), 2)]
    except KeyError:
        # Imported late, so that a game never waits for its patterns to compile.
        from ginrummy.cards.phrases import read_phrases

        cards = [DECK[number] for number in read_phrases(text)]
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise CardError(t("The {card} is there twice.", card=twice.label))
    return cards


def in_codes(typed: str, beside: tuple[str, ...] = ()) -> str:
    """What a reader typed in their own language, as text that reads the same in every language.

    `beside` are other cards by the same writer, which may show what a letter means to them.
    """
    if not in_use().messages or len(typed) > MOST_CHARACTERS:
        return typed
    from ginrummy.cards.typed import respelt

    return respelt(typed, beside)


class Cards:
    """An immutable set of cards. Iterating goes suit by suit, from ace to king."""

    __slots__ = ("_bits",)

    def __init__(self, cards: Iterable[Card | str] = ()) -> None:
        bits = 0
        for card in read_in_order(cards) if isinstance(cards, str) else cards:
            bits |= 1 << (card if isinstance(card, int) else Card.parse(card))
        self._bits = bits

    @staticmethod
    def parse(text: str) -> Cards:
        """Read cards as a program or a person writes them."""
        return Cards(read_in_order(text))

    @staticmethod
    def of(*cards: Card | None) -> Cards:
        """Any None is left out."""
        return Cards(filter(None, cards))

    @staticmethod
    def from_bits(bits: int) -> Cards:
        cards = object.__new__(Cards)
        cards._bits = bits
        return cards

    @property
    def bits(self) -> int:
        return self._bits

    @property
    def value(self) -> int:
        """What the cards would count if none were in a meld."""
        return sum(card.value for card in self)

    @property
    def label(self) -> str:
        """As a reader sees them: 4♣ 5♣ 6♣."""
        return " ".join(card.label for card in self)

    def by_rank(self) -> list[Card]:
        return sorted(self, key=lambda card: (card.rank, card.suit))

    def __iter__(self) -> Iterator[Card]:
        bits = self._bits
        while bits:
            lowest = bits & -bits
            yield DECK[lowest.bit_length() - 1]
            bits ^= lowest

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __contains__(self, card: object) -> bool:
        if isinstance(card, str):
            card = Card.parse(card)
        return isinstance(card, Card) and bool(self._bits >> card & 1)

    def __or__(self, other: Cards | Card) -> Cards:
        return Cards.from_bits(self._bits | _bits_of(other))

    def __and__(self, other: Cards | Card) -> Cards:
        return Cards.from_bits(self._bits & _bits_of(other))

    def __sub__(self, other: Cards | Card) -> Cards:
        return Cards.from_bits(self._bits & ~_bits_of(other))

    def __le__(self, other: Cards) -> bool:
        return not self._bits & ~other._bits

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cards) and self._bits == other._bits

    def __hash__(self) -> int:
        return hash(self._bits)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Cards.parse('{self}')"


def _bits_of(cards: Cards | Card) -> int:
    return cards.bits if isinstance(cards, Cards) else 1 << cards


CardsLike = Cards | str | Iterable[Card | str]


def as_card(card: Card | str) -> Card:
    """An argument that may be a card, or its text."""
    return card if isinstance(card, Card) else Card.parse(card)


def as_sequence(cards: CardsLike) -> list[Card]:
    """An argument that may be text, or any collection of cards and their texts."""
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        return read_in_order(cards)
    return [as_card(card) for card in cards]


def as_cards(cards: CardsLike) -> Cards:
    return cards if isinstance(cards, Cards) else Cards.parse(compact(as_sequence(cards)))


def as_melds(melds: Iterable[CardsLike] | str) -> tuple[Cards, ...]:
    """An argument that may be a list of melds, or text with a slash between them."""
    if isinstance(melds, str):
        return tuple(filter(None, map(Cards.parse, melds.split("/"))))
    if isinstance(melds, Cards) or not isinstance(melds, Iterable):
        raise CardError("Give the melds as a list, or as text with a slash between them.")
    return tuple(map(as_cards, melds))


def compact(cards: Iterable[Card]) -> str:
    """Cards with no spaces between them, as in moves, records and links."""
    return "".join(map(str, cards))
