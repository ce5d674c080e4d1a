"""Groups of cards."""

import pytest

from ginrummy.cards.card import DECK
from ginrummy_widgets.ui.cards import card_face, card_group


@pytest.mark.parametrize(("size", "halves"), [(6, []), (7, [4, 3]), (10, [5, 5]), (11, [6, 5])])
def test_a_long_group_can_break_only_in_the_middle(size, halves):
    html = str(card_group(map(card_face, DECK[:size])))
    assert html.count("data-card=") == size
    assert [half.count("data-card=") for half in html.split("gin-half")[1:]] == halves
