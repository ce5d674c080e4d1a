from hypothesis import given
from hypothesis import strategies as st

from ginrummy.cards.card import Cards
from ginrummy.melds.deadwood import is_meld, least_deadwood, melds_in, value
from ginrummy.melds.shapes import cards_in, melders, neighbours, openings, sort_out

# A few ranks at both ends of the suit give hands full of overlapping melds.
DENSE = [card for card in range(52) if card % 13 in (0, 1, 2, 3, 11, 12)]
hands = st.one_of(
    st.sets(st.sampled_from(deck), min_size=10, max_size=11) for deck in (DENSE, range(52))
).map(lambda cards: sum(1 << card for card in cards))


@given(hands)
def test_sort_out_agrees_with_the_engine(hand):
    count, loose = sort_out(hand)
    assert count == least_deadwood(hand) == value(loose)
    assert least_deadwood(hand ^ loose) == 0


@given(hands)
def test_melders_are_the_cards_that_join_a_meld(hand):
    joining = [
        card
        for card in range(52)
        if not hand >> card & 1 and any(meld >> card & 1 for meld in melds_in(hand | 1 << card))
    ]
    assert cards_in(melders(hand)) == joining


def test_neighbours_share_a_meld():
    for card in range(52):
        others = [other for other in range(52) if other != card]
        sharing = [
            other
            for other in others
            if any(is_meld(1 << card | 1 << other | 1 << third) for third in others)
        ]
        assert cards_in(neighbours(1 << card)) == sharing


def test_openings_stop_at_the_ends_of_a_suit():
    melded = Cards.parse("Js Qs Ks Ad 2d 3d 7s 7h 7d")
    assert Cards.from_bits(openings(melded.bits)) == Cards.parse("Ts 4d 7c")
