"""Rule sets, games, seeds and records."""

import json

import pytest

import ginrummy as gr
from ginrummy.cards.card import compact
from ginrummy.cards.deck import shuffled
from ginrummy.rules.rules import RULE_SETS
from support.dealing import ARCADE, JUNK, NEARLY, bots_finish, played, run_down, stacked
from support.paths import FIXTURES

KNOCK = ("pass", "pass", "draw", "knock 9d")
DECK = stacked(NEARLY, JUNK, "Tc", "9d")

# Links name these sets, so no value here may ever change.
TABLE = """
knock_limit       10           10        10           10            10           0
gin_bonus         25           25        20           25            20           20
big_gin_bonus     0            31        0            31            0            0
undercut_bonus    10           25        10           25            10           10
box_bonus         20           20        20           25            20           20
game_bonus        100          0         100          100           100          100
shutout           double-bonus none      double-bonus double-points double-bonus double-bonus
target            100          100       100          100           150          100
next_dealer       winner       alternate winner       alternate     winner       winner
upcard_offer      True         False     True         True          True         True
last_card_knock   True         False     False        False         False        False
upcard_sets_limit False        False     False        False         True         False
spades_double     False        False     False        False         True         False
"""


def test_the_rule_sets():
    *six, seventh = RULE_SETS
    assert six == ["arcade", "online", "classic", "modern", "oklahoma", "straight"]
    assert RULE_SETS[seventh] == gr.Rules.load("classic", hollywood=True)
    for key, *values in map(str.split, TABLE.strip().splitlines()):
        assert [str(getattr(gr.Rules.load(name), key)) for name in six] == values


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("knock_limit", 31),
        ("knock_limit", True),
        ("target", 0),
        ("gin_bonus", 1001),
        ("box_bonus", 2.5),
        ("shutout", "triple"),
        ("upcard_offer", 1),
        ("jokers", 2),
    ],
)
def test_a_bad_rule_is_refused_by_name(key, value):
    with pytest.raises(gr.RulesError, match=key):
        gr.Rules.load("arcade", **{key: value})


def test_a_seed_gives_the_same_cards_for_ever():
    assert compact(shuffled(7)) == (
        "JhAh9cTc6s3dTdKhAs8dTh4h5dKsAc9d4c3sTsKd7dQsQh2hQcKc"
        "8s6d5h7c2s5s3c8hJd5c9h4s7sAd6h2d3hJcQdJs9s2c4d6c8c7h"
    )
    assert compact(shuffled(2**64 - 1, 3)[:10]) == "Ts6s2s7h4h5c4cAh9cAc"


def test_a_game_deals_its_seeds_decks_in_order():
    decks = [compact(deal.deck) for deal in bots_finish(gr.Game(ARCADE, seed=7)).deals]
    assert decks[:3] == [compact(shuffled(7, number)) for number in range(3)]


@pytest.mark.parametrize("seed", [-1, 2**64, "7", 1.0, None])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(gr.GinRummyError, match="A seed is a whole number"):
        gr.Game(ARCADE, seed=seed)


def test_every_card_is_as_likely_to_be_the_upcard():
    upcards = [shuffled(seed)[20] for seed in range(5200)]
    chi_squared = sum((upcards.count(card) - 100) ** 2 / 100 for card in range(52))
    assert chi_squared < 88  # the 99.9th percentile for 51 degrees of freedom


@pytest.mark.parametrize(
    ("rule", "dealers"), [("winner", (0, 1)), ("loser", (1, 0)), ("alternate", (0, 0))]
)
def test_who_deals_next(rule, dealers):
    rules = gr.Rules.load(next_dealer=rule)
    won_by_reader = played(gr.Game(rules, seed=1, deck=DECK), *KNOCK)
    won_by_dealer = gr.Game(rules, seed=1, deck=stacked(JUNK, NEARLY, "Tc"))
    played(won_by_dealer, "pass", "take", "knock 5s")
    for game, dealer in zip((won_by_reader, won_by_dealer), dealers, strict=True):
        game.next_deal()
        assert game.deal.dealer == dealer
        assert game.deal.scores == game.sheet.scores != (0, 0)


def test_a_dead_deal_has_no_box_and_the_same_dealer_deals_again():
    game = run_down(gr.Game(gr.Rules.load("modern"), seed=1, deck=DECK))
    game.next_deal()
    assert (game.deal.dealer, game.sheet.deals) == (1, ((None, 0),))


def test_a_single_hand_has_no_box_or_bonus_even_past_the_target():
    game = played(gr.Game(gr.Rules.load(target=1), seed=1, mode="hand", deck=DECK), *KNOCK)
    assert (game.over, game.winner, game.totals) == (True, 0, (game.deal.result.points, 0))
    with pytest.raises(gr.IllegalMoveError, match="over"):
        game.next_deal()


def test_a_deal_won_for_nothing_earns_a_box_and_does_not_stop_a_shutout():
    sheet = gr.Scoresheet(ARCADE)
    sheet.record(1, 0)
    sheet.record(0, 100)
    assert sheet.totals == (100 + 20 + 200, 20)


@pytest.mark.parametrize(("seat", "points"), [(2, 5), (0, -1), (0, "5"), (None, 5), (0, 10**5)])
def test_a_score_sheet_refuses_nonsense(seat, points):
    sheet = gr.Scoresheet(ARCADE)
    with pytest.raises(gr.GinRummyError):
        sheet.record(seat, points)
    assert sheet.deals == ()


def test_a_won_game_takes_no_more_deals():
    sheet = gr.Scoresheet(ARCADE)
    sheet.record(0, 100)
    with pytest.raises(gr.GinRummyError, match="over"):
        sheet.record(1, 5)


def test_a_record_of_format_1_opens_with_the_same_totals():
    game = gr.Game.replay((FIXTURES / "record-1.json").read_text("utf-8"))
    assert (game.rules, game.totals) == (gr.Rules.load("oklahoma", gin_bonus=30), (393, 241))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "newer release"),
        ({"deals": []}, "at least one deal"),
        ({"rules": {"base": "arcade"}}, "no value for knock_limit"),
        ({"deals": [{"deck": DECK, "moves": ["draw"]}]}, "does not replay"),
    ],
)
def test_a_bad_record_says_why(change, message):
    record = json.loads(bots_finish(gr.Game(ARCADE, seed=1)).record())
    with pytest.raises(gr.RecordError, match=message):
        gr.Game.replay(json.dumps(record | change))


def test_whoever_reaches_the_target_wins_even_with_the_lower_total():
    sheet = gr.Scoresheet(gr.Rules(game_bonus=0))
    for _ in range(9):
        sheet.record(1, 10)
    sheet.record(0, 100)
    assert (sheet.totals, sheet.winner) == ((120, 270), 0)


def test_a_spade_that_doubles_a_deal_doubles_its_extra_boxes():
    rules = gr.Rules.load("oklahoma", gin_boxes=2)
    hands = "As 2s 3s 4s 7h 7d 7c Tc Jc Qc", "2h 4d 6c 8h Td Qh Kd 3c 5h 9d"
    boxes = [gr.settle(*hands, rules, upcard=upcard).extra_boxes for upcard in ("9h", "9s")]
    assert boxes == [2, 4]
