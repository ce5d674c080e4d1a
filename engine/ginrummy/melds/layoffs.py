"""The defender's answer to a knock: melds and layoffs, found together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ginrummy.cards.card import Card, Cards
from ginrummy.melds.deadwood import extensions, is_set, least_deadwood, melds_in, value
from ginrummy.melds.shapes import VALUES, above, below, cards_in

LONGEST_NEEDED = 5  # a longer run is two shorter ones

# Each is a card that could be laid off, with any that would have to go before it.
Layoffs = frozenset[int]


@dataclass(frozen=True, slots=True)
class Layoff:
    card: Card
    meld: Cards  # as the knocker showed it


def laid_off_on(meld: Cards, layoffs: Sequence[Layoff]) -> Cards:
    return Cards(layoff.card for layoff in layoffs if layoff.meld == meld)


def layoffs_on(melds: Iterable[int], among: int) -> Layoffs:
    """What could be laid off on these melds, by someone who held all of `among`."""
    found = set()
    for meld in melds:
        if is_set(meld):
            found.add(extensions(meld) & among)
            continue
        for step in (above, below):
            chain = 0
            while card := step(meld | chain) & among & ~chain:
                chain |= card
                found.add(chain)
    return frozenset(found - {0})


@lru_cache(1024)
def layoff_groups(layoffs: Layoffs, hand: int) -> tuple[int, ...]:
    """Every group of cards that `hand` can lay off together, from none to all."""
    groups = {0}
    for layoff in layoffs:
        if layoff & hand == layoff:
            groups |= {group | layoff for group in groups}
    return tuple(sorted(groups))


def possible_layoffs(melds: Iterable[int], hand: int) -> tuple[int, ...]:
    return layoff_groups(layoffs_on(melds, hand), hand)


def lowest_count(known: int, unseen: int, size: int, layoffs: Layoffs = frozenset()) -> int:
    """The least that `size` cards can count: all of `known`, and the rest from `unseen`."""
    by_value = sorted(cards_in(unseen), key=VALUES.__getitem__)
    least = 10 * size

    def search(known: int, unseen: int, room: int, groups: list[int], count: int) -> None:
        """Settle each `known` card, and then fill the `room` that is left in the hand."""
        nonlocal least
        card = known & -known
        if not card:
            cheapest = [VALUES[one] for one in by_value if unseen >> one & 1][:room]
            least = min(least, count + sum(cheapest))
        for place, group in enumerate(groups):
            if count >= least:
                return
            left = room - (group & unseen).bit_count()
            if left >= 0 and group & card == card:
                others = groups if card else groups[place:]
                others = [other for other in others if not other & group]
                search(known & ~group, unseen & ~group, left, others, count)
        if card:
            others = [other for other in groups if not other & card]
            search(known ^ card, unseen, room, others, count + value(card))

    short = [meld for meld in melds_in(known | unseen) if meld.bit_count() <= LONGEST_NEEDED]
    search(known, unseen, size - known.bit_count(), [*layoffs, *short], 0)
    return least


def best_layoffs(melds: Sequence[Cards], hand: Cards) -> tuple[Layoff, ...]:
    """The fewest layoffs that give `hand` its lowest count, in an order that can be played."""
    left = min(
        possible_layoffs([meld.bits for meld in melds], hand.bits),
        key=lambda group: (least_deadwood(hand.bits ^ group), group.bit_count(), group),
    )
    layoffs = []
    # Runs first: a card that fits both may be the link in a chain.
    for meld in sorted(melds, key=lambda meld: is_set(meld.bits)):
        grown = meld.bits
        while fitting := extensions(grown) & left:
            layoffs += [Layoff(card, meld) for card in Cards.from_bits(fitting)]
            grown |= fitting
            left ^= fitting
    return tuple(layoffs)
