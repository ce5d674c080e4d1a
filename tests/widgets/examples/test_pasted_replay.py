import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy import Deal, Rules, make_bot
from ginrummy.cards.deck import shuffled
from ginrummy_site.extension import PageError
from ginrummy_site.markdown.fences import fences
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.examples.replay import ReplayExample
from ginrummy_widgets.ui.players import YOU_AND_OPPONENT
from ginrummy_widgets.ui.replay_text import replay_fence
from ginrummy_widgets.ui.showdown import headline
from support.pages import ODD, read
from support.rules import HOUSE_RULES
from support.samples import sample


def played(rules, seed=3, dealer=1):
    deal, bot = Deal(rules, shuffled(seed), dealer), make_bot("medium")
    while deal.turn is not None:
        deal.play(bot.choose(deal.view(deal.turn)))
    return deal


@settings(max_examples=sample(12))
@given(HOUSE_RULES, st.integers(0, 99), st.integers(0, 1))
def test_a_played_deal_pastes_as_itself_on_a_site_with_other_rules(rules, seed, dealer):
    deal = played(rules, seed, dealer)
    (pasted,) = fences(replay_fence(deal, 0).split("\n"))
    example = ReplayExample(pasted.spec(), Context(ODD))
    example.check()
    text = html.unescape(str(example.render()))
    assert headline(deal.result, YOU_AND_OPPONENT) in text
    assert f"Step 1 of {len(deal.moves) + 1}" in text
    assert ("You deal." if dealer == 0 else "Opponent deals.") in text


def test_the_eleventh_card_keeps_its_knock_card():
    deal = played(Rules.load("classic", spades_double=True, knock_limit=30, eleventh_card=True))
    text = read(replay_fence(deal, 0))
    assert "always uses Classic rules (" in text
    assert f"The knock card was the {deal.deck[-1].label}" in text
    assert "You get eleven cards, and there is no upcard." in text


def test_a_pasted_deal_takes_notes_and_its_result_is_checked():
    deal = played(Rules(knock_limit=30))
    first = f"  - {deal.moves[0]}"
    fence = replay_fence(deal, 0)
    assert "Too hasty." in read(fence.replace(first, f"{first}: Too hasty.", 1))
    with pytest.raises(PageError, match="This expects"):
        read(fence.replace("expect: ", "expect: big-"))
