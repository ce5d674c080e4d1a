"""How hints and other reasons are put. `test_facts.py` checks that what they say is true."""

import re

import pytest

from ginrummy import Card, Cards, Move, Rules, make_bot
from ginrummy.coach import clues, counts, wording
from ginrummy.coach.cases import which_melds
from ginrummy.coach.decision import Decision, hint
from ginrummy.coach.facts import fact
from support.positions import choices_under_all_rules, position, sample_views, stacked
from support.samples import some

ONE_FROM_GIN = "As 2s 3s 7h 7d 7c Tc Jc Qc 5d"
EVERY_CARD = Cards.from_bits(2**52 - 1)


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


def test_any_legal_move_is_set_against_the_best_in_sentences():
    for view in some(choices_under_all_rules()[::30]):
        decision = Decision(view)
        for option in decision.options[1:]:
            reason = decision.reason(option.move)
            assert (reason.move, reason.rival) == (decision.best.move, option.move)
            assert re.fullmatch(r"[A-Z][^{}]+\.", str(reason))


@pytest.mark.parametrize(
    ("hand", "card", "outs"),
    [
        ("2h 4h", "4h", "3h"),
        ("2s 2d 2h 4h", "4h", "3h"),  # though it takes the 2♥ from its set
        ("5s 5c 6c 7c", "5s", "5h 5d"),
        ("4c 5c 6c 8c", "8c", "7c"),
        ("9s 9h 9c 7s 8s", "7s", "6s 9d"),  # the fourth nine frees the 9♠
        ("Ks Qh", "Ks", ""),
    ],
)
def test_an_out_is_any_card_that_would_put_a_loose_card_in_a_meld(hand, card, outs):
    hand = Cards.parse(hand)
    assert counts.outs_for(Card.parse(card), hand, EVERY_CARD - hand) == Cards(outs.split())


def test_a_card_that_only_lengthens_a_meld_is_no_out():
    hand = Cards.parse("4c 5c 6c Kd Ks")
    assert counts.outs(hand, EVERY_CARD - hand) == Cards.parse("Kh Kc")


@pytest.mark.parametrize(
    ("upcard", "said"),
    [
        ("7s", "Take the 7♠: it gives you gin."),
        ("Kh", "Draw from the stock: the K♥ makes no meld and has no outs."),
    ],
)
def test_an_obvious_move_gets_one_short_sentence_and_its_rule(upcard, said):
    reason = hint(stacked(ONE_FROM_GIN, upcard).view(0)).reason
    assert reason == f"{said} That follows the rule “Take to meld”."


def test_a_high_card_with_no_outs_is_not_explained_by_a_faint_clue():
    view = position("5h 5s 5c Ad 2d 3s 6d 8d 9d 9c Kd", they_threw="Kh").view()
    assert hint(view).reason == (
        "Throw the K♦: it is your highest loose card, and has no outs. "
        "That follows the rule “Throw high cards”."
    )


def test_taking_a_useless_upcard_is_never_close():
    views = [view for view in choices_under_all_rules()[::3] if len(view.hand) == 10]
    useless = [view for view in views if not counts.near_to(view.top) & view.hand]
    reasons = [Decision(view).reason("take") for view in some(useless) if view.top.value == 10]
    assert reasons
    assert not [one for one in reasons if one.rival_fact or one.fact.kind == "level"]


def test_a_take_that_gains_nothing_costs_something():
    gradings = []
    for view in some(sample_views()):
        if view.phase in ("offer", "draw") and view.stock > 6 and not view.repeats:
            apart = not counts.near_to(view.top) & view.hand
            if apart and all(card.value <= view.top.value for card in view.hand):
                gradings.append(Decision(view).grade("take"))
    assert len(gradings) > 10
    assert "best" not in gradings
    only_a_swap = position("7s 7h 7c Td Jd Qd Kd Th Tc 3h", upcard="3d", stock=23).view()
    assert Decision(only_a_swap).grade("take") != "best"


def test_a_card_that_the_reader_has_since_taken_is_not_cited_as_thrown():
    moves = "draw, discard Qh, draw, discard 9s, take"
    deal = stacked("7s 8s 2h 3h 4h 9d Kc Qh Ac 5d", "Jd", "6c 9s", moves=moves)
    clue = clues.safer(Decision(deal.view(0)).analysis, Card.parse("9d"), Card.parse("6c"))
    assert Cards("9s") not in (clue.values.values() if clue else ())


def test_two_kings_gone():
    deal = stacked(
        "Kd Kc 2s 3s 4s 5h 5d 4c 3c 2h",
        "Ks",
        "8d Kh Ah",
        moves="draw, discard 8d, draw, discard Kh, draw",
    )
    assert hint(deal.view(0)).move in map(Move.parse, ("discard Kd", "discard Kc"))
    dead = fact("dead-outs", keep=Card.parse("5h"), dead=Cards("Ks Kh"), outs=Cards("5s 5c"))
    assert wording.worded(dead) == (
        "with the K♠ and K♥ gone it has no live outs, and the 5♠ or 5♣ would meld the 5♥"
    )


def test_waiting_with_a_knock_in_hand_names_the_gin_cards_and_what_the_cost_assumes():
    rules = Rules(upcard_offer=False, gin_bonus=60)
    deal = stacked("2c 3c 4c 8s 8h 8d Th Jh Qh As", "Kd", "6d", moves="draw", rules=rules)
    decision = Decision(deal.view(0))
    assert str(decision.compare("knock 6d", "discard 6d")).startswith(
        "Throw the 6♦ and play on: any of five unseen cards would give you gin"
    )
    verdict = decision.verdict("knock 6d")
    assert "as well as Hard" in verdict.assumption
    assert verdict.assumption in verdict.reason
    assert decision.verdict("discard 2c").assumption == ""


def test_a_knock_that_wins_the_game_for_certain_says_so():
    view = position("8s Ks 3h 8h Kh 3d 8d Kd 3c 8c Kc", scores=(95, 12), stock=26).view()
    assert "you are sure to win the game, whatever they hold." in hint(view).reason


def test_an_obvious_discard_is_set_against_the_other_loose_card():
    view = position("4c 5c 6c Th Td Tc Qh Qd Qc 2s 7h", Rules.load("straight")).view()
    why = hint(view).why
    assert Cards([why.move.card, why.rival.card]) == Cards("2s 7h")


def test_a_knock_that_shows_other_melds_says_which_and_why():
    view = position(
        "4h 5h 6h 7h 4s 4d 4c As 2d Ac Kd", Rules(knock_limit=15), they_took="8h"
    ).view()
    assert which_melds(view, Move.parse("knock Kd")) is None
    assert wording.worded(which_melds(view, Move.parse("knock Kd 4h5h6h/4s4d4c"))) == (
        "Show 4♥ 5♥ 6♥ and 4♠ 4♦ 4♣, so that they cannot lay off the 8♥."
    )


def test_the_clue_to_what_they_hold_names_the_cards_that_they_cannot_have():
    deal = stacked(
        "8s 8h 8d 7s As 2s 3s 6d 4c Qc",
        "Jd",
        "2h 4d",
        theirs="Ks",
        moves="draw, discard 8s, take, discard Ks, draw",
    )
    clue = clues.likelier_held(deal.view(0), Card.parse("9s"), Card.parse("8c"))
    assert wording.worded(clue) == (
        "They took the 8♠ and cannot have the 7♠, 8♥ or 8♦, so any meld for it needs the 9♠."
    )


def test_figures_say_which_were_counted_and_are_certain_only_then():
    view = position("4c 5c 6c 9s 9h Kd Qs 2h 3d 8d 7s", they_took="7d 7h").view()
    rows = {
        card: {label: rest for label, *rest in map(wording.figure_words, figures)}
        for card in ("7s", "9h")
        if (figures := Decision(view).figures(f"discard {card}"))
    }
    assert rows["7s"]["The 7♠ melds for them"] == ["100%", "counted"]
    assert rows["9h"]["The 9♥ melds for them"][1] == "estimated"
    assert rows["9h"]["Outs of the 9♥"] == ["two cards: 9♦ 9♣", "counted"]
