"""One test for each clause of a deal's rules."""

import pytest

import ginrummy as gr
from ginrummy.melds.arrangements import arrange, real_choices
from support.dealing import ARCADE, JUNK, NEARLY, drawn, played, run_down, stacked
from support.positions import played_deals
from support.samples import some

cards = gr.Cards.parse
GIN = "Ac 2c 3c 4c 8s 8h 8d Jh Qh Kh"
TWO_WAYS = "5h 6h 7h 8h 8s 8d 8c As 2d 3c"
OTHER = "9h Th Ks Kd Kc 2s 3s 4s Ad 4c"


def opening(rules=ARCADE, upcard="Tc", **options):
    return gr.Deal(rules, deck=stacked(NEARLY, JUNK, upcard, "9d"), **options)


def moves(deal):
    return {str(move) for move in deal.legal_moves()}


def refused(deal, move, message):
    before = deal.view(0), deal.view(1), deal.moves
    with pytest.raises(gr.GinRummyError, match=message):
        deal.play(move)
    assert (deal.view(0), deal.view(1), deal.moves) == before


def test_the_worked_example_as_a_whole_deal():
    deck = stacked(
        "9s 9h 4c 5c As 2d 2h Kd Tc 8s", "Js Jh Jd Qs Qh 9d Kc 7c 4d 8h", "7h", "6c Qd 3s 2s"
    )
    deal = played(gr.Deal(ARCADE, deck=deck), "pass", "pass", "draw", "discard Kd", "draw")
    played(deal, "discard Kc", "draw", "discard Tc", "draw", "discard 9d", "take", "knock 8s")
    result = deal.result
    assert (result.defender_count, result.knocker_count, result.points) == (14, 8, 6)
    assert (result.kind, result.winner, deal.turn) == ("knock", 0, None)
    assert [(str(each.card), each.meld) for each in result.layoffs] == [("7c", cards("4c 5c 6c"))]


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_non_dealer_gets_the_first_ten_and_acts_first(dealer):
    deal = opening(dealer=dealer)
    assert deal.turn == 1 - dealer
    assert deal.view(deal.turn).hand == cards(NEARLY)
    assert deal.view(0).stock == 31


def test_the_upcard_is_offered_to_each_and_then_the_stock_is_forced():
    deal = opening()
    assert moves(deal) == {"take", "pass"}
    refused(deal, "draw", "First take the 10♣ or pass")
    assert (played(deal, "pass").turn, moves(deal)) == (1, {"take", "pass"})
    assert (played(deal, "pass").turn, moves(deal)) == (0, {"draw"})
    refused(deal, "take", "both passed")


def test_the_dealer_may_take_the_upcard_and_play_goes_on_from_there():
    deal = played(opening(), "pass", "take", "discard Kd")
    assert (deal.turn, moves(deal)) == (0, {"take", "draw"})


def test_without_the_offer_the_first_turn_is_ordinary():
    deal = opening(gr.Rules.load("online"))
    assert moves(deal) == {"take", "draw"}
    refused(deal, "pass", "cannot pass")
    refused(deal, "discard 5s", "starts with a card")


def test_a_taken_card_can_be_neither_thrown_nor_knocked_with_until_the_next_turn():
    deal = played(opening(), "take")
    refused(deal, "discard Tc", "cannot go back")
    refused(deal, "knock Tc", "cannot be the card you knock with")
    refused(deal, "draw", "already have your card")
    refused(deal, "discard Kd", "K♦ is not in your hand")
    played(deal, "discard 5s", "draw", "discard 9d", "draw")
    assert {"discard Tc", "knock Tc"} <= moves(deal)


def test_a_knock_over_the_limit_teaches_the_rule():
    deal = drawn("2c 3c 4c 8s 8h 8d Ah 2d 4h 5s", "Ks")
    refused(deal, "knock Ks", r"^That leaves 12 deadwood; a knock needs 10 or less\.$")


def test_nobody_is_made_to_knock_even_with_gin():
    assert played(drawn(GIN, "Ks"), "discard Ks").result is None


def test_the_default_melds_leave_the_fewest_layoffs():
    deal = played(drawn(TWO_WAYS, "Jd", opponent=OTHER), "knock Jd")
    assert str(deal.moves[-1]) == "knock Jd 5h6h7h/8s8h8d8c"
    assert (deal.result.kind, deal.result.points) == ("knock", 18)


def test_a_layoff_that_lies_in_the_pile_does_not_count_against_an_arrangement():
    hand = cards("4h 5h 6h 5s 5d 9c Tc Jc Qc Kc")  # the set and the run both leave 10
    assert cards("5s 5h 5d") in arrange(hand).melds
    assert cards("4h 5h 6h") in arrange(hand, seen=cards("3h 7h")).melds


@pytest.mark.parametrize(("card", "meld"), [("7h", "4h 5h 6h"), ("5c", "5s 5h 5d")])
def test_nor_does_a_layoff_that_the_knocker_puts_face_down(card, meld):
    other = JUNK.replace("7h", "8h")
    deal = drawn("4h 5h 6h 5s 5d 9c Tc Jc Qc Kc", card, opponent=other, upcard="3h")
    assert cards(meld) in played(deal, f"knock {card}").moves[-1].melds


def test_a_higher_count_is_offered_only_if_it_shuts_out_a_layoff():
    hand = cards("As Ah Ad 7c 8c 9c Tc Jc Qc 2d")
    # Unshown aces keep the A♣ off, and an unshown 7♣ the 6♣. Splitting the run changes nothing.
    assert [way.count for way in real_choices(hand, 10)] == [2, 5, 9]


def test_the_knocker_may_show_other_melds():
    deal = drawn(TWO_WAYS, "Jd", opponent=OTHER)
    ways = deal.view(0).meld_choices(gr.Card.parse("Jd"))
    assert [way.count for way in ways] == [6, 6]
    deal.play("knock Jd 5h6h7h8h/8s8d8c")
    assert (deal.result.kind, deal.result.winner, deal.result.points) == ("undercut", 1, 11)


@pytest.mark.parametrize(
    ("melds", "message"),
    [
        ("5h6h7h8h/8h8s8d", "8♥ is in two melds"),
        ("5h6h7h", "That leaves 38 deadwood"),
        ("As2d3c", "a run is all one suit"),
        ("5h6h8h", "no gap"),
        ("5h6h", "at least three"),
        ("6h7h8h9h", "9♥ is not among the cards kept"),
    ],
)
def test_false_melds_are_refused(melds, message):
    refused(drawn(TWO_WAYS, "Jd", opponent=OTHER), f"knock Jd {melds}", message)


def test_big_gin_needs_its_bonus_and_eleven_melded_cards():
    online = gr.Rules.load("online")
    refused(drawn(GIN, "5c"), "big-gin", "no big gin")
    refused(drawn(GIN, "Ks", online), "big-gin", "leaves K♠")
    result = played(drawn(GIN, "5c", online), "big-gin").result
    assert (result.kind, result.points) == ("big-gin", gr.deadwood(cards(JUNK)) + 31)


@pytest.mark.parametrize(("upcard", "may"), [("5d", True), ("4h", False), ("Ad", False)])
def test_in_oklahoma_the_upcard_sets_the_limit(upcard, may):
    deal = drawn(NEARLY, "9d", gr.Rules.load("oklahoma"), upcard=upcard)
    assert ("knock 9d" in moves(deal)) is may


def down_to_the_last_card(rules=ARCADE):
    return run_down(played(opening(rules, "5h"), "take", "discard 5s"))


def test_the_last_discard_may_be_taken_only_to_end_the_deal():
    deal = down_to_the_last_card()
    assert (deal.view(0).stock, deal.turn, moves(deal)) == (2, 0, {"take", "pass"})
    refused(deal, "draw", "Nobody draws the last 2")
    assert moves(played(deal, "take")) == {"knock 5h"}
    refused(deal, "discard 5h", "must end the deal")
    assert played(deal, "knock 5h").result.knocker == 0


def test_the_deal_is_dead_after_a_pass_without_the_rule_or_with_no_knock_in_reach():
    for deal in (
        played(down_to_the_last_card(), "pass"),
        down_to_the_last_card(gr.Rules.load("classic")),
        run_down(opening()),
    ):
        assert (deal.result.kind, deal.result.winner, deal.result.points) == ("dead", None, 0)
        assert (deal.view(0).stock, deal.legal_moves()) == (2, [])
        refused(deal, "draw", "over")


def test_a_view_is_the_same_whatever_the_hidden_cards_are():
    def view(opponent, stock):
        deal = gr.Deal(ARCADE, deck=stacked(NEARLY, opponent, "Tc", stock))
        return played(deal, "pass", "pass", "draw", "discard 9d", "draw", "discard Kd").view(0)

    assert view(JUNK, "9d Ks") == view(JUNK.replace("As", "Ks"), "9d 6h")


def test_a_view_notices_a_position_coming_round_again():
    deal = opening(gr.Rules.load("online"))
    for thrown in ["5s", "As", "Tc"] * 2:
        assert not deal.view(deal.turn).repeats
        played(deal, "take", f"discard {thrown}")
    assert deal.view(0).repeats


@pytest.mark.parametrize("text", ["", "fold", "discard", "take 7c", "discard 7c 8c", "x" * 201])
def test_text_that_is_no_move_is_refused(text):
    with pytest.raises((gr.MoveTextError, gr.CardError)):
        opening().play(text)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (" Discard  10♦ ", "discard Td"),
        ("BIG GIN", "big-gin"),
        ("knock king of clubs", "knock Kc"),
        ("knock Kd 4c 5c 6c / 9s 9h 9d", "knock Kd 4c5c6c/9s9h9d"),
        ("knock Kd -", "knock Kd -"),
    ],
)
def test_moves_in_other_spellings(text, plain):
    assert str(gr.Move.parse(text)) == plain


def test_a_short_deck_names_what_it_lacks():
    with pytest.raises(gr.CardError, match=r"has 51\. It lacks K♣"):
        gr.Deal(ARCADE, deck=stacked(NEARLY, JUNK, "Tc")[:-3])


@pytest.mark.parametrize(
    ("knocker", "defender", "rules", "message"),
    [
        (NEARLY, JUNK.replace("As", "5s"), "arcade", "5♠ cannot be in both hands"),
        (NEARLY[3:], JUNK, "arcade", "keeps 10 cards, not 9"),
        (NEARLY, JUNK[3:], "arcade", "holds 10 cards, not 9"),
        (NEARLY, JUNK, "oklahoma", "first upcard"),
        (NEARLY, JUNK, "straight", "needs 0, which is gin"),
    ],
)
def test_settle_refuses_what_cannot_happen(knocker, defender, rules, message):
    with pytest.raises(gr.GinRummyError, match=message):
        gr.settle(cards(knocker), cards(defender), gr.Rules.load(rules))


def test_a_view_tells_what_its_seat_saw_before_every_move():
    for deal in some(played_deals()):
        for seat in (0, 1):
            seen = [deal.replayed(count).view(seat) for count in range(len(deal.moves) + 1)]
            assert deal.view(seat).from_the_start() == seen
