"""The moves that training weighs to save time, which are all that Hard 1.0 ever weighed."""

from ginrummy.melds.shapes import VALUES, cards_in, melders, neighbours, openings, sort_out

MOST_DISCARDS = 7


def discards(hand: int, taken: int) -> list[tuple[int, int]]:
    """Sensible discards from eleven cards as (count left, card), the lowest count first."""
    total, loose = sort_out(hand)
    found = [(total - VALUES[card], card) for card in cards_in(loose & ~taken)]
    melded = hand ^ loose
    if loose.bit_count() <= 5:
        # A long meld can spare a card, and a card that fits two melds can change sides.
        for card in cards_in(melded & ~taken):
            spare = openings(melded ^ 1 << card) >> card & 1
            if spare or melders(loose) & melded or not loose & ~taken:
                count = sort_out(hand ^ 1 << card)[0]
                if count <= total + 4 or not loose & ~taken:
                    found.append((count, card))
    found.sort()
    return found[:MOST_DISCARDS]


def is_promising(hand: int, top: int, limit: int) -> bool:
    """Whether the card `top` melds, pairs in a hand that is nearly done, or is low."""
    if melders(hand) >> top & 1:
        return True
    count, loose = sort_out(hand)
    if loose.bit_count() <= 4 and neighbours(loose) >> top & 1:
        return True
    return VALUES[top] <= 2 or (count < limit + 16 and VALUES[top] <= 7)
