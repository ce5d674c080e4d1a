"""Positions with known answers."""

import json

import pytest

import ginrummy as gr
from ginrummy.cards.card import DECK
from support.dealing import drawn, played, stacked
from support.paths import fixture

POSITIONS = json.loads(fixture("positions.json"))
cards = gr.Cards.parse


def each(group):
    return pytest.mark.parametrize("case", POSITIONS[group], ids=lambda case: case["case"])


@each("deadwood")
def test_deadwood(case):
    assert gr.deadwood(cards(case["hand"])) == case["deadwood"]


@each("knocks")
def test_cards_that_may_be_knocked_with(case):
    hand = cards(case["hand"])
    last = case["taken"] or case["hand"].split()[-1]
    spare, *others = map(str, gr.Cards(DECK) - hand)
    ten, opponent = hand - cards(last), " ".join(others[:10])
    if case["taken"]:
        deal = played(gr.Deal(gr.Rules.load(), deck=stacked(ten, opponent, last)), "take")
    else:
        deal = drawn(ten, last, opponent=opponent, upcard=spare)
    knocks = [move.card for move in deal.legal_moves() if move.action == "knock"]
    assert {str(card): gr.deadwood(hand - card) for card in knocks} == case["may_knock_with"]


@each("showdowns")
def test_showdown(case):
    melds = [cards(meld) for meld in case["knocker_melds"]]
    knocker = cards(" ".join([*case["knocker_melds"], case["knocker_loose"]]))
    for name, points in case["points"].items():
        result = gr.settle(knocker, cards(case["defender"]), gr.Rules.load(name), melds=melds)
        assert (result.kind, result.points) == (case["kind"], points)
        assert result.defender_count == case["defender_count"]
        assert result.winner == (1 if case["kind"] == "undercut" else 0)
        assert set(result.knocker_melds) == set(melds)


@each("games")
def test_game_totals(case):
    for name, totals in case["totals"].items():
        sheet = gr.Scoresheet(gr.Rules.load(name))
        for seat, points in case["deals"]:
            assert (sheet.winner, sheet.totals) == (None, None)
            sheet.record(seat, points)
        assert (sheet.winner, list(sheet.totals)) == (case["winner"], totals)


@each("other_rules")
def test_other_rule_sets(case):
    def settle():
        hands = cards(case["knocker"]), cards(case["defender"])
        return gr.settle(*hands, gr.Rules.load(case["rules"]), upcard=case.get("upcard"))

    if "limit" in case:
        with pytest.raises(gr.IllegalMoveError, match=f"a knock needs {case['limit']}"):
            settle()
    else:
        assert (settle().kind, settle().points) == (case["kind"], case["points"])
