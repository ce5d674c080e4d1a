"""The rules that real tables add: Hollywood, extra boxes, ties, the ace and the eleventh card."""

import json

import pytest

import ginrummy as gr
from ginrummy.cards.deck import shuffled
from support.dealing import JUNK, NEARLY, stacked
from support.paths import fixture

CASES = json.loads(fixture("variants.json"))
ELEVEN = gr.Rules(eleventh_card=True)


def cases(kind):
    return pytest.mark.parametrize("case", CASES[kind], ids=lambda case: case["case"])


def written(rules, deals):
    sheet = gr.Scoresheet(rules)
    for deal in deals:
        sheet.record(*deal)
    return sheet


@cases("sheets")
def test_a_sheet(case):
    sheet = written(gr.Rules.load(case["base"], **case["changes"]), case["deals"])
    assert [list(game.scores) for game in sheet.games] == case["scores_by_game"]
    assert (sheet.winner, sheet.totals and list(sheet.totals)) == (case["winner"], case["totals"])


@cases("knocks")
def test_a_knock(case):
    rules = gr.Rules.load(case["base"], **case["changes"])
    result = gr.settle(case["knocker"], case["defender"], rules, upcard=case.get("upcard"))
    assert (result.kind, result.winner, result.points) == (
        case["kind"],
        case["winner"],
        case["points"],
    )


def test_hollywoods_current_score_is_the_earliest_open_games():
    assert written("hollywood", [(0, 60), (1, 7)]).scores == (60, 7)
    assert written("hollywood", [(0, 60), (1, 7), (0, 45)]).scores == (45, 0)


def test_equal_hollywood_totals_go_to_whoever_won_two_games():
    rules = gr.Rules.load("hollywood", box_bonus=0, game_bonus=0, target=10)
    sheet = written(rules, [(0, 20), (1, 10), (1, 10)])
    assert (sheet.totals, sheet.winner) == ((20, 20), 1)
    assert written(rules, [(0, 21), (1, 10), (1, 10)]).winner == 0


def test_a_single_hand_has_no_second_game_and_no_boxes():
    rules = gr.Rules.load("hollywood", target=1, gin_boxes=2)
    game = gr.Game(rules, seed=1, mode="hand", deck=stacked(NEARLY, JUNK, "Tc", "9d"))
    for move in ("pass", "pass", "draw", "knock 9d"):
        game.play(move)
    assert game.totals == (game.deal.result.points, 0) != (0, 0)


@pytest.mark.parametrize("deal", [(0, 5, -1), (0, 5, 21), (0, 5, "1"), (None, 0, 1)])
def test_impossible_extra_boxes_are_refused(deal):
    with pytest.raises(gr.GinRummyError):
        written("arcade", [deal])


def test_the_eleventh_card_is_hidden_from_the_dealer_and_the_turn_starts_with_a_discard():
    deal = gr.Deal(ELEVEN, shuffled(3))
    mine, theirs = deal.view(0), deal.view(1)
    assert (len(mine.hand), mine.pile, mine.upcard, mine.stock) == (11, (), None, 31)
    assert deal.deck[20] in theirs.unseen
    assert {str(move) for move in deal.legal_moves()} == {f"discard {card}" for card in mine.hand}
    with pytest.raises(gr.IllegalMoveError, match="eleven cards"):
        deal.play("draw")
    deal.play(f"discard {deal.deck[20]}")
    assert [str(move) for move in deal.legal_moves()] == ["take", "draw"]


def test_eleven_dealt_cards_may_knock_at_once():
    deal = gr.Deal(ELEVEN, stacked(NEARLY, JUNK, "9d", "Tc"))
    deal.play("knock 9d")
    assert deal.result.knocker == 0


def test_the_decks_last_card_stands_in_for_the_upcard():
    deal = gr.Deal(gr.Rules.load("oklahoma", eleventh_card=True), shuffled(7))
    for view in map(deal.view, (0, 1)):
        assert (str(view.upcard), view.limit, view.pile) == ("7h", 7, ())
        assert view.upcard not in view.unseen
