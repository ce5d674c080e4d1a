"""How hints and other reasons are put. `test_claims.py` checks that what they say is true."""

import re

import pytest

from ginrummy import Cards, Move, Rules, make_bot
from ginrummy.coach import evidence, facts, noise
from ginrummy.coach.decision import Decision
from ginrummy.coach.hint import hint
from ginrummy.coach.reasons.comparison import compare
from ginrummy.coach.reasons.knocks import which_melds
from ginrummy.coach.reasons.pair import Pair
from ginrummy.words import counted, spelt
from support.positions import choices_under_all_rules, position, sample_views, stacked
from support.samples import some


def case_for(view, better, worse):
    """The comparison that would be made if the evaluator preferred `better`."""
    analysis = Decision(view).analysis
    return compare(Pair(view, analysis, *map(analysis.option, (better, worse))), close=False)


def test_a_hint_is_hards_move_and_points_at_its_card():
    hard, actions = make_bot("hard"), set()
    for view in some(sample_views()[::3]):
        given = hint(view)
        actions.add(given.move.action)
        assert given.move == hard.choose(view)
        card = view.top if given.move.action == "take" else given.move.card
        if card:
            assert given.cards == Cards([card])
            assert card.label in given.reason
    assert actions >= {"take", "pass", "draw", "discard", "knock"}


def test_any_legal_move_can_be_explained_in_sentences_and_close_ones_are_both_fine():
    for view in (view for view in some(choices_under_all_rules()[::30]) if not view.repeats):
        decision = Decision(view)
        assert re.fullmatch(r"[A-Z][^{}]+\.", decision.reason(decision.best.move))
        for option in decision.options[1:]:
            reason = decision.reason(option.move)
            assert re.fullmatch(r"[A-Z][^{}]+\.", reason)
            if not reason.startswith(("Going gin", "Declaring")) and "gives you gin" not in reason:
                assert ("either is fine" in reason) == (option.cost <= noise(view)), reason


def test_a_second_fact_is_left_out_where_there_is_no_room():
    decision = Decision(stacked("4c 5c 6c Kd Qs 9h 7d 2s 2h 8s", "Jc").view(0))
    assert decision.reason("take", room=0).count(".") < decision.reason("take").count(".")


def test_two_kings_gone():
    deal = stacked(
        "Kd Kc 2s 3s 4s 5h 5d 4c 3c 2h",
        "Ks",
        "8d Kh Ah",
        moves="draw, discard 8d, draw, discard Kh, draw",
    )
    assert hint(deal.view(0)).move in map(Move.parse, ("discard Kd", "discard Kc"))
    assert (
        "the K♦ has no outs (the K♠ and K♥ are gone), while the 5♠ or 5♣ would meld the 5♥"
        in case_for(deal.view(0), "discard Kd", "discard 5h").facts
    )


@pytest.mark.parametrize(
    ("upcard", "moves", "better", "worse", "habit"),
    [
        ("9h", "", "take", "draw", "The usual advice is not to take for a pair"),
        ("Ah", "", "take", "draw", "Usually you take only for a meld"),
        ("7c", "", "draw", "take", "Usually you take a card that melds"),
        ("7c", "", "take", "draw", ""),
        ("9h", "", "draw", "take", ""),
        ("Ah", "draw", "discard 9s", "discard Qs", "Usually the higher Q♠ goes first"),
        ("Ah", "draw", "discard Qs", "discard 9s", ""),
    ],
)
def test_advice_against_a_rule_of_thumb_names_it(upcard, moves, better, worse, habit):
    view = stacked("4c 5c 6c 2s 2h 2d 9s Qs Qh 3d", upcard, "7h", moves=moves).view(0)
    assert case_for(view, better, worse).habit == habit


def test_waiting_with_a_knock_in_hand_says_so_and_names_the_gin_cards():
    rules = Rules(upcard_offer=False, gin_bonus=60)
    deal = stacked("2c 3c 4c 8s 8h 8d Th Jh Qh As", "Kd", "6d", moves="draw", rules=rules)
    assert (
        Decision(deal.view(0))
        .compare("knock 6d", "discard 6d")
        .startswith(
            "Throw the 6♦ and play on. Usually you knock as soon as you may, "
            "but here any of five unseen cards would give you gin"
        )
    )


def test_an_obvious_discard_is_set_against_the_other_loose_card():
    view = position("4c 5c 6c Th Td Tc Qh Qd Qc 2s 7h", Rules.load("straight")).view()
    assert {"7♥", "2♠"} <= set(re.findall(r"\w+[♠♥♦♣]", hint(view).reason))


def test_a_knock_that_shows_other_melds_says_which_and_why():
    view = position(
        "4h 5h 6h 7h 4s 4d 4c As 2d Ac Kd", Rules(knock_limit=15), they_took="8h"
    ).view()
    assert which_melds(view, Move.parse("knock Kd")) == ""
    assert which_melds(view, Move.parse("knock Kd 4h5h6h/4s4d4c")) == (
        "Show 4♥ 5♥ 6♥ and 4♠ 4♦ 4♣, so that they cannot lay off the 8♥."
    )


def test_the_evidence_on_a_card_is_what_they_took_threw_and_passed():
    deal = stacked(
        "8s 9h 9s Kd As 2s 3s 6d 4c Qc",
        "Jd",
        "2h 4d 5s",
        theirs="Ks",
        moves="draw, discard 8s, take, discard Ks, draw, discard 9h, draw, discard 5s",
    )
    told = [evidence.about(deal.view(0), card) for card in Cards.parse("As 9s Kd")]
    assert told == ["", "they took the 8♠ and passed the 9♥", "they threw the K♠"]


def test_words_for_numbers_and_chances():
    assert counted(2, "other six", spelt) == "two other sixes"
    assert counted(1, "draw", spelt) == "one draw"
    assert facts.named(Cards.parse("9c 7h 7d"), "or") == "the 7♥, 7♦ or 9♣"
    assert [facts.how_often(chance) for chance in (0.01, 0.32, 0.99)] == [
        "hardly ever",
        "about 30% of the time",
        "almost always",
    ]
