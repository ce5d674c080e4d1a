"""Making hands to order, shaped like the hands that deals end with."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from ginrummy.cards.card import DECK, HAND_SIZE, Card, Cards, card_at

T = TypeVar("T")

# The sizes of the melds that so many cards may make, the commoner ones more than once.
_MELD_SIZES: dict[int, list[tuple[int, ...]]] = {
    0: [()],
    3: [(3,)],
    4: [(4,)],
    5: [(5,)],
    6: [(3, 3)],
    7: [(3, 4)],
    8: [(4, 4), (4, 4), (4, 4), (3, 5)],
    9: [(3, 3, 3)],
    10: [(3, 3, 4)],
    11: [(3, 4, 4), (3, 3, 5)],
}
_USUAL_LOOSE = 4
LEVELS = 3


class Ticket(NamedTuple):
    """Names one question."""

    trap: str
    seed: int
    level: int = 0  # from 0, in a quiz that gets harder

    @property
    def yes(self) -> bool:
        """The answer to aim for, where there are two."""
        return bool(self.seed % 2)

    def __str__(self) -> str:
        return f"{self.trap}.{self.seed}" + f".{self.level}" * bool(self.level)


class Misdeal(Exception):  # noqa: N818
    """The cards did not fall as wanted. Gather them and deal again."""


def require(condition: object) -> None:
    if not condition:
        raise Misdeal


class Dice:
    """Only `Random.random` is promised to stay the same between the build's Python and Pyodide."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def between(self, low: int, high: int) -> int:
        require(low <= high)
        return low + int(self._random() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


class Dealer(Dice):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.gather()

    def gather(self) -> None:
        self.deck = Cards(DECK)

    def take(self, cards: Iterable[Card]) -> Cards:
        wanted = Cards(cards)
        require(wanted <= self.deck)
        self.deck -= wanted
        return wanted

    def one_of(self, cards: Iterable[Card]) -> Card:
        card = self.pick(list(Cards(cards) & self.deck))
        self.deck -= card
        return card

    def run(self, size: int = 3, low: int | None = None) -> Cards:
        lows = range(14 - size) if low is None else [low]
        runs = [((1 << size) - 1) << 13 * suit + rank for suit in range(4) for rank in lows]
        free = [run for run in runs if run & self.deck.bits == run]
        return self.take(Cards.from_bits(self.pick(free)))

    def of_rank(self, rank: int, size: int) -> Cards:
        return Cards(self.one_of(card_at(rank, suit) for suit in range(4)) for _ in range(size))

    def meld(self, size: int = 3) -> Cards:
        if size < 5 and self.between(1, size - 1) == 1:
            ranks = [card.rank for card in self.deck]
            free = [rank for rank in range(13) if ranks.count(rank) >= size]
            return self.of_rank(self.pick(free), size)
        return self.run(size)

    def hand(self, start: Cards, count: int, size: int = HAND_SIZE) -> Cards:
        """`start`, made up to `size` with melds and with loose cards worth `count`."""
        room = size - len(start)
        possible = [
            loose
            for loose in range(room + 1)
            if room - loose in _MELD_SIZES and loose <= count <= 10 * loose
        ]
        require(possible)
        usual = [loose for loose in possible if loose <= max(_USUAL_LOOSE, possible[0] + 1)]
        # Five or eight melded cards need long melds, which are rarer in play.
        loose = self.pick([*usual, *(loose for loose in usual * 2 if room - loose not in (5, 8))])
        hand = start | self._loose(loose, count)
        for meld_size in self.pick(_MELD_SIZES[room - loose]):
            hand |= self.meld(meld_size)
        return hand

    def _loose(self, number: int, count: int) -> Cards:
        cards = Cards()
        for others in reversed(range(number)):
            left = count - cards.value
            cards |= self.one_of(
                card for card in self.deck if others <= left - card.value <= 10 * others
            )
        return cards
