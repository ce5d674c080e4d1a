"""Melds and deadwood, on hands held as 52-bit integers: 13 bits a suit, ace lowest."""

from ginrummy.cards import Cards

SUIT_BITS = 0x1FFF
EVERY_SUIT = 1 | 1 << 13 | 1 << 26 | 1 << 39
ACES = EVERY_SUIT
KINGS = EVERY_SUIT << 12
_RUN_STARTS = EVERY_SUIT * 0x7FF  # ace to jack, so that no run crosses into the next suit


def _suit_values() -> list[int]:
    values = [0]
    for rank in range(13):
        value = min(rank + 1, 10)
        values += [lower + value for lower in values]
    return values


def in_runs(hand: int) -> int:
    """The cards of `hand` that some run could hold."""
    starts = hand & hand >> 1 & hand >> 2 & _RUN_STARTS
    return starts * 2 | starts * 4 | starts


# For each holding of one suit: its value, and what is left of it after runs.
SUIT_VALUE = _suit_values()
SUIT_DEADWOOD = [SUIT_VALUE[suit & ~in_runs(suit)] for suit in range(SUIT_BITS + 1)]


def value(hand: int) -> int:
    """What `hand` counts if nothing in it is melded."""
    return (
        SUIT_VALUE[hand & 0x1FFF]
        + SUIT_VALUE[hand >> 13 & 0x1FFF]
        + SUIT_VALUE[hand >> 26 & 0x1FFF]
        + SUIT_VALUE[hand >> 39]
    )


def least_deadwood(hand: int) -> int:
    """The lowest count of `hand`: runs come from a table, and the few sets are searched."""
    s, h, d, c = hand & 0x1FFF, hand >> 13 & 0x1FFF, hand >> 26 & 0x1FFF, hand >> 39
    set_ranks = s & h & (d | c) | d & c & (s | h)
    if not set_ranks:
        return SUIT_DEADWOOD[s] + SUIT_DEADWOOD[h] + SUIT_DEADWOOD[d] + SUIT_DEADWOOD[c]

    starts = hand & hand >> 1 & hand >> 2 & _RUN_STARTS
    wanted_by_runs = starts * 2 | starts * 4 | starts
    remainders = [hand]
    while set_ranks:
        rank = set_ranks & -set_ranks
        set_ranks ^= rank
        meld = hand & rank * EVERY_SUIT
        contested = meld & wanted_by_runs
        if not contested:
            remainders = [rest ^ meld for rest in remainders]
            continue
        choices = [0, meld]
        if meld == rank * EVERY_SUIT:
            while contested:
                spared = contested & -contested
                contested ^= spared
                choices.append(meld ^ spared)
        remainders = [rest ^ choice for rest in remainders for choice in choices]

    least = 999
    for rest in remainders:
        count = (
            SUIT_DEADWOOD[rest & 0x1FFF]
            + SUIT_DEADWOOD[rest >> 13 & 0x1FFF]
            + SUIT_DEADWOOD[rest >> 26 & 0x1FFF]
            + SUIT_DEADWOOD[rest >> 39]
        )
        if count < least:
            least = count
    return least


def deadwood(cards: Cards) -> int:
    """The lowest count of exactly these cards."""
    return least_deadwood(cards.bits)


def melds_in(hand: int) -> list[int]:
    """Every set and run in `hand`, overlapping ones too."""
    found = []
    for rank in range(13):
        same = hand & EVERY_SUIT << rank
        if same.bit_count() >= 3:
            found.append(same)
        if same.bit_count() == 4:
            found += [same ^ 1 << rank + 13 * suit for suit in range(4)]
    starts = hand & hand >> 1 & hand >> 2 & _RUN_STARTS
    while starts:
        start = starts & -starts
        starts ^= start
        run, following = start * 3, start * 4
        while following & hand & ~ACES:
            run |= following
            following <<= 1
            found.append(run)
    return found


def is_set(meld: int) -> bool:
    lowest = (meld & -meld).bit_length() - 1
    return meld.bit_count() >= 3 and not meld & ~(EVERY_SUIT << lowest % 13)


def is_meld(cards: int) -> bool:
    return cards in melds_in(cards)


def extensions(meld: int) -> int:
    """The cards that could be laid directly on `meld`."""
    if is_set(meld):
        return EVERY_SUIT << (meld.bit_length() - 1) % 13 & ~meld
    return ((meld & ~KINGS) << 1 | (meld & ~ACES) >> 1) & ~meld
