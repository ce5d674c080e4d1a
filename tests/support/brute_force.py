"""The rules searched the slow, obvious way, on cards as text. It shares no code with the engine."""

from functools import cache
from itertools import combinations

RANKS = "A23456789TJQK"


def names(cards):
    return frozenset(cards.split() if isinstance(cards, str) else map(str, cards))


def value(cards):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in names(cards))


def is_meld(cards):
    cards = names(cards)
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    one_suit = len({card[1] for card in cards}) == 1
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks))) if ranks else False
    return len(cards) >= 3 and (len(set(ranks)) == 1 or (one_suit and in_a_row))


@cache
def _melds(cards):
    alike = [[card for card in cards if mark in card] for mark in RANKS + "shdc"]
    groups = (
        frozenset(group)
        for pool in alike
        for size in range(3, len(pool) + 1)
        for group in combinations(pool, size)
    )
    return [group for group in groups if is_meld(group)]


@cache
def _deadwood(cards):
    return min([value(cards), *(_deadwood(cards - meld) for meld in _melds(cards))])


def deadwood(cards):
    return _deadwood(names(cards))


def defender_count(knocker_melds, defender):
    """The lowest count after laying off, trying each card on each meld in every order."""

    @cache
    def search(melds, hand):
        after = (
            search(melds - {meld} | {meld | {card}}, hand - {card})
            for meld in melds
            for card in hand
            if is_meld(meld | {card})
        )
        return min([_deadwood(hand), *after])

    return search(frozenset(map(names, knocker_melds)), names(defender))


def knocks(hand, limit, taken=None):
    """The count left by each card that may be knocked with."""
    hand = names(hand)
    counts = {card: _deadwood(hand - {card}) for card in hand if card != str(taken)}
    return {card: count for card, count in counts.items() if count <= limit}
