from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import given

from ginrummy import Card, Cards, GinRummyError, IllegalMoveError, Rules, analyse, make_bot
from ginrummy.analysis import stakes
from ginrummy.analysis.network import SHIPPED, Weights
from ginrummy.analysis.options import THRESHOLDS, Prices
from ginrummy.melds.arrangements import shown_as
from ginrummy.showdown import Kind
from support.blunders import BLUNDERS
from support.positions import choices_under_all_rules, played_deals, position, sample_views
from support.rules import HOUSE_RULES
from support.samples import some

GIN = "As 2s 3s 4s 7h 7d 7c Tc Jc Qc Kd"


def test_every_legal_move_is_ranked_and_hard_plays_the_first():
    hard = make_bot("hard")
    for view in some(choices_under_all_rules()[::7]):
        analysis = analyse(view)
        moves = [replace(option.move, melds=None) for option in analysis.options]
        costs = [option.cost for option in analysis.options]
        wins = [option.win for option in analysis.options]
        assert sorted(map(str, moves)) == sorted(map(str, view.legal_moves()))
        assert costs == sorted(costs)
        assert costs[0] == 0
        assert 0 <= min(wins) <= max(wins) <= 1
        assert view.rules.hollywood or wins[0] > max(wins) - 1e-3
        assert view.repeats or hard.choose(view) == analysis.options[0].move
        view.check(analysis.best.move)


def test_the_other_hand_comes_to_ten_cards_and_agrees_with_what_is_known():
    for view in some(choices_under_all_rules()[::11]):
        chances = analyse(view).opponent
        assert sum(chances.values()) == pytest.approx(10)
        assert Cards(card for card in chances if chances[card] == 1) == view.opponent_holds
        assert Cards(card for card in chances if 0 < chances[card] < 1) == view.unseen


@pytest.mark.parametrize(
    ("name", "least_share"),
    [
        ("breaking a meld", 0.99),
        ("passing a card that gives gin", 1),
        ("feeding a known meld", 1),
        ("feeding a deduced meld", 0.85),  # keeping the card can cost as much
    ],
)
def test_planted_blunders_are_doubtful_or_worse(name, least_share):
    caught = []
    for view in [view for view in sample_views() if BLUNDERS[name](view)][:60]:
        analysis = analyse(view)
        least = THRESHOLDS["doubtful"] * analysis.scale
        caught += [analysis.option(move).cost > least for move in BLUNDERS[name](view)]
    assert fmean(caught) >= least_share


@cache
def forecasts():
    """Before each turn's last move: the analysis, the move, the deal so far, and its end."""
    found = []
    for deal in played_deals():
        for place, move in enumerate(deal.moves):
            if move.action == "knock" or (move.card and place % 3 == 0):
                before = deal.replayed(place)
                found.append((analyse(before.view(before.turn)), move, before, deal.result))
    return found


def squared_error(pairs):
    return fmean((chance - happened) ** 2 for chance, happened in pairs)


def test_the_chances_of_their_cards_fit_the_hands_that_they_really_held():
    said, blind = [], []
    for analysis, _, deal, _ in forecasts():
        view = analysis.view
        theirs = deal.view(1 - view.seat).hand
        said += [(analysis.opponent[card], card in theirs) for card in view.unseen]
        share = len(theirs & view.unseen) / len(view.unseen)
        blind += [(share, card in theirs) for card in view.unseen]
    assert squared_error(said) < 0.9 * squared_error(blind)
    for third in range(3):
        chances, held = zip(*(pair for pair in said if int(3 * pair[0]) == third), strict=True)
        assert fmean(chances) == pytest.approx(fmean(held), abs=0.06)


def test_the_chance_of_winning_a_deal_fits_how_it_really_ended():
    said = [
        (analysis.option(move).wins_deal, result.winner == analysis.view.seat)
        for analysis, move, _, result in forecasts()
    ]
    chances, won = zip(*said, strict=True)
    assert squared_error(said) < 0.85 * squared_error((fmean(won), one) for one in won)
    assert fmean(chances) == pytest.approx(fmean(won), abs=0.05)


def test_an_option_is_found_by_its_move_and_an_illegal_one_is_refused():
    analysis = analyse(position(GIN).view())
    assert analysis.option("knock Kd As2s3s4s/7h7d7c/TcJcQc") is analysis.best
    with pytest.raises(IllegalMoveError, match="not in your hand"):
        analysis.option("discard 9h")


@pytest.mark.parametrize("scores", [(0, 0), (99, 0), (0, 99), (60, 95)])
@pytest.mark.parametrize("rules", ["arcade", "modern", "straight", "hollywood"])
def test_passing_up_gin_has_a_cost(rules, scores):
    analysis = analyse(position(GIN, Rules.load(rules), scores=scores).view())
    assert analysis.best.gins == pytest.approx(1)
    assert analysis.option("discard Kd").cost > 0


@pytest.mark.parametrize("stock", range(7, 31))
def test_a_take_that_gains_no_meld_out_or_point_is_never_first(stock):
    hand = "4s 9s 3h Th Ad 5d Qd 5c 7c 9c"
    view = position(hand, Rules.load("straight"), upcard="Ks", stock=stock).view()
    assert str(analyse(view).best.move) == "draw"


def test_a_knock_shows_the_melds_that_the_opponent_is_least_able_to_use():
    def shown(they_took):
        view = position(
            "5h 6h 7h 7s 7d 8s 8d 8c Ac 2d Kc", Rules(knock_limit=20), they_took=they_took
        ).view()
        move = view.check(analyse(view).option("knock Kc").move)
        return shown_as(view.hand - Card.parse("Kc"), move.melds)

    assert "7c" not in shown("7c").openings  # a set of sevens would count 3 less, and take it
    assert "7c" in shown("4h").openings


def test_extra_boxes_count_where_totals_decide_the_winner():
    def gain_by_waiting(**rules):
        hand = "As 2s 3s 7h 7d 7c Tc Jc Qc 5d Kh"
        analysis = analyse(position(hand, Rules(**rules), stock=20).view())
        return analysis.option("discard Kh").equity - analysis.option("knock Kh").equity

    assert gain_by_waiting(hollywood=True, gin_boxes=5) > gain_by_waiting(hollywood=True) + 2
    assert gain_by_waiting(gin_boxes=5) == gain_by_waiting()


@given(HOUSE_RULES)
def test_an_estimated_ending_is_worth_what_the_same_counted_ending_is(rules):
    prices = Prices(rules, multiplier=2, need=60, they_need=40)
    # Eleven melded cards go down as plain gin, where that pays more.
    with_eleven = Kind.BIG_GIN if rules.big_gin_bonus > rules.gin_bonus else Kind.GIN
    for kind, outcome in (
        (Kind.KNOCK, stakes.KNOCK + 3),
        (Kind.UNDERCUT, stakes.THEIRS + stakes.UNDERCUT + 1),
        (Kind.GIN, stakes.GIN + 1),
        (with_eleven, stakes.BIG_GIN + 1),
    ):
        option = prices.option(None, [each == outcome for each in range(stakes.OUTCOMES)])
        counted = prices.of_knock(kind, stakes.MARGINS[outcome % stakes.THEIRS])
        assert [option.points, option.win, option.equity] == pytest.approx([*counted], abs=1e-6)


def test_a_knock_is_worth_more_where_a_tie_is_no_undercut():
    def undercut(on_tie):
        hand = "As 2s 3s 7h 7d 7c Tc Jc Qc 4d Kh"
        view = position(hand, Rules(undercut_on_tie=on_tie), stock=10).view()
        return analyse(view).option("knock Kh").is_undercut

    assert undercut(False) < undercut(True)


def test_a_file_of_weights_is_read_back_whole_or_refused():
    data = Path(SHIPPED).read_bytes()
    assert Weights.from_bytes(data).to_bytes() == data
    for damaged, cause in ((data[:-1], "cut short"), (b"READER = []", "not a file of weights")):
        with pytest.raises(GinRummyError, match=cause):
            Weights.from_bytes(damaged)
