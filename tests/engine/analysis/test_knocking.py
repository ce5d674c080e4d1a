"""Knocks, against a plain list of every hand that the other seat can hold."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, count, islice, permutations
from math import comb
from random import Random
from statistics import median

import pytest

from ginrummy import Cards, Deal, Move, Rules, analyse, make_bot
from ginrummy.analysis import hands
from ginrummy.analysis.options import THRESHOLDS
from ginrummy.analysis.reading import seen_from
from ginrummy.bots.levels import Medium
from ginrummy.cards.deck import shuffled
from ginrummy.knocks import knock_counts
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import Action
from ginrummy.rules.rules import RULE_SETS
from ginrummy.view import Phase
from support import brute_force
from support.positions import position, stacked
from support.samples import sample


class NeverKnocks(Medium):
    def declares_big_gin(self, view):
        return False

    def takes(self, view, top):
        return view.phase is not Phase.LAST_CARD and super().takes(view, top)

    def end_turn(self, view):
        return Move(Action.DISCARD, super().end_turn(view).card)


def any_rules(random):
    return random.choice(list(RULE_SETS.values())).changed(
        random.choice(
            [
                {},
                {"layoff_on_gin": True, "big_gin_bonus": random.choice([0, 10, 25, 31])},
                {"undercut_on_tie": False, "undercut_bonus": random.choice([0, 25])},
                {"eleventh_card": True, "spades_double": True},
                {"hollywood": True, "spades_double": True, "gin_boxes": 2, "undercut_boxes": 1},
                {"knock_limit": 20, "last_card_knock": True},
            ]
        )
    )


def views_with_a_knock(seed, fewest_hands, most_hands):
    """From deals that nobody ends, so that many hands could knock late in them."""
    for number in count(seed):
        random = Random(number)
        rules = any_rules(random)
        scores = [rules.target - random.choice([1, 3, 8, 15, 30, 60, 100]) for _ in range(2)]
        deal, bot = Deal(rules, shuffled(number), number % 2, tuple(scores)), NeverKnocks(number)
        found = []
        while deal.turn is not None:
            view = deal.view(deal.turn)
            possible = comb(len(view.unseen), 10 - len(view.opponent_holds))
            if fewest_hands <= possible <= most_hands and view.phase is not Phase.FIRST_DRAW:
                taken = view.top if len(view.hand) == 10 else view.taken
                if knock_counts(eleven_cards(view), view.limit, taken):
                    found.append(view)
            deal.play(bot.choose(view))
        yield from random.sample(found, min(len(found), 2))


def eleven_cards(view):
    return view.hand if len(view.hand) == 11 else view.hand | view.top


def every_hand(view):
    known = set()
    for seat, action, card in view.history:
        if seat != view.seat and action in ("take", "discard"):
            known = known | {str(card)} if action == "take" else known - {str(card)}
    shown = [view.upcard] if view.rules.eleventh_card and view.upcard else []
    unseen = brute_force.PACK - known - brute_force.names([*view.hand, *view.pile, *shown])
    return [frozenset({*known, *rest}) for rest in combinations(sorted(unseen), 10 - len(known))]


def shown(view, move):
    """The melds of a knock, and all the cards that it keeps."""
    hand = eleven_cards(view)
    played = replace(view, hand=hand, phase=Phase.DISCARD, history=()).check(move)
    kept = hand - move.card if move.card else hand
    return [brute_force.names(meld) for meld in played.melds], brute_force.names(kept)


def is_plainly_as_good(view, one, other, their_hands):
    """Whether a knock counts no more than another and allows no other layoffs.

    That is all that can be known without a list. A knock may also be as good because every hand
    that holds one of its layoffs happens to have a better use for the card.
    """

    def layoffs(option):
        allowed = option.knock.count or view.rules.layoff_on_gin
        melds = shown(view, option.then or option.move)[0] if allowed else []
        return brute_force.layoffs(melds, frozenset().union(*their_hands))

    return one.knock.count <= other.knock.count and layoffs(one) <= layoffs(other)


def results(view, move, their_hands):
    """This seat's points against each hand, and how many of the hands undercut it."""
    melds, kept = shown(view, move)
    settled = [
        brute_force.showdown(view.rules, view.upcard, melds, kept, one) for one in their_hands
    ]
    points = [points if won else -points for _, won, points, _ in settled]
    return points, sum(not won for _, won, _, _ in settled)


def check_against_every_hand(view, met):
    analysis, their_hands = analyse(view), every_hand(view)
    need, they_need = (view.rules.target - view.scores[seat] for seat in (view.seat, 1 - view.seat))
    knocks = []
    for option in analysis.options:
        odds, move = option.knock, option.then or option.move
        assert (odds is not None) == (move.action in ("knock", "big-gin"))
        if odds is None:
            assert 0 < option.win < 1 or option.move.action == "draw"
            continue
        points, undercuts = results(view, move, their_hands)
        assert (odds.worst, odds.best, odds.hands) == (min(points), max(points), len(their_hands))
        assert odds.worst <= option.points <= odds.best
        assert option.points == pytest.approx(
            odds.wins * odds.wins_by - odds.undercut * odds.loses_by
        )
        assert odds.undercutting_hands == (undercuts if odds.hands <= hands.MOST_LISTED else None)
        assert (odds.undercut == 0) == (option.wins_deal == 1) == (undercuts == 0)
        assert (odds.undercut == 1) == (option.wins_deal == 0) == (undercuts == len(points))
        assert (option.win == 1) == (odds.ends_game == 1) == (min(points) >= need)
        assert (option.win == 0) == (max(points) <= -they_need)
        assert (odds.ends_game == 0) == (max(points) < need)
        knocks.append((option, points))
        met.update(
            {
                "sure win": option.win == 1,
                "sure loss": option.win == 0,
                "take": option.then is not None,
                "doubled": view.rules.multiplier(view.upcard) == 2,
                "layoffs on gin": view.rules.layoff_on_gin and not odds.count,
                "Hollywood": view.rules.hollywood,
            }
        )

    if any(option.win == 1 for option, _ in knocks):
        assert analysis.best.win == 1
        unsure = [option.cost for option in analysis.options if option.win < 1]
        assert all(cost > THRESHOLDS["doubtful"] * analysis.scale for cost in unsure)
    for (one, ours), (other, others) in permutations(knocks, 2):
        boxes_may_differ = view.rules.hollywood and one.gins != other.gins
        better = ours != others and all(map(int.__ge__, ours, others)) and not boxes_may_differ
        if better and (one.knock.counted or is_plainly_as_good(view, one, other, their_hands)):
            assert analysis.options.index(one) < analysis.options.index(other)
            assert one.points >= other.points
            met["a knock that cannot do better"] += 1


def test_every_knock_in_a_thousand_late_positions():
    met = Counter()
    size = sample(sample(1000))  # the plain list is slow
    # Most are the last turns, where a list is short enough for a slow search.
    for seed, fewest, most, share in (
        (0, 1, 90, 0.85),
        (5000, 91, 300, 0.13),
        (9000, 301, 1001, 0.02),
    ):
        for view in islice(views_with_a_knock(seed, fewest, most), round(share * size)):
            check_against_every_hand(view, met)
    assert min(met.values()) > 0, met


def test_an_estimate_keeps_the_same_promises(monkeypatch):
    monkeypatch.setattr(hands, "MOST_LISTED", 0)
    met = Counter()
    for view in islice(views_with_a_knock(0, 1, 90), sample(220)):
        check_against_every_hand(view, met)
    assert min(met.values()) > 0, met


def test_only_a_list_shows_that_a_layoff_is_of_no_use_to_them():
    """Knocking with the 8♠ lets them lay off the K♠, which would only break up their kings."""
    view = position("8s 9s Ts Js Qs 7h 8h 9h Th Jh Qd", they_took="3s 4s 7s Kh Kd", stock=2).view()
    gone = view.unseen - Cards.parse("2s 5s 6s Ks 6h 9d Kc")
    view = replace(view, pile=(*gone, *view.pile))
    analysis = analyse(view)
    eight, queen = analysis.option("knock 8s"), analysis.option("knock Qs")
    assert not is_plainly_as_good(view, eight, queen, every_hand(view))
    assert analysis.options.index(eight) < analysis.options.index(queen)


def test_the_bounds_are_those_of_a_long_list():
    for view in islice(views_with_a_knock(30_000, 3000, 20_000), 0, sample(80), 4):
        possible = hands.PossibleHands(seen_from(view), [0.5] * 52)
        layoffs = possible.layoffs(meld.bits for meld in arrange(view.hand).melds)
        counts = possible.counts(layoffs)
        assert (possible.lowest(layoffs), possible.highest(layoffs)) == (min(counts), max(counts))


def spaced(cards):
    return " ".join(cards[place : place + 2] for place in range(0, len(cards), 2))


def test_a_knock_that_beats_all_45_hands_wins_the_game():
    view = position(
        "As6s7s8sAh4h5h6h7hJh2c",
        they_threw=spaced("Kc9s9dTs8s2dTcJd3d8dTh9h7d7h4c2hKh"),
        you_threw=spaced("QhJsQsQc7cThJc6d5dKs5cTd4s3cQdKd"),
        they_took="Th 4s 3c",
        first_upcard="8c",
        stock=2,
        scores=(98, 78),
    ).view()
    best = analyse(view).best
    assert (str(best.move), best.win) == ("knock Jh", 1)
    assert (best.knock.hands, best.knock.undercutting_hands) == (45, 0)
    assert make_bot("hard").choose(view) == best.move


def test_a_knock_is_sure_to_win_if_its_worst_result_just_reaches_the_target():
    def knock(score):
        hand = "8s Ks 3h 8h Kh 3d 8d Kd 3c 8c Kc"
        return analyse(position(hand, scores=(score, 0), stock=26).view()).best

    worst = knock(0).knock.worst
    assert knock(100 - worst).win == 1 > knock(99 - worst).win


def test_every_hand_is_counted_with_four_cards_in_the_stock():
    view = position("Ah As 2c 2h 6c 6d 6s 8h Jd Qd Kd", stock=4).view()
    gone = tuple(view.unseen)[: len(view.unseen) - 14]
    odds = analyse(replace(view, pile=(*gone, *view.pile))).option("knock 8h").knock
    assert odds.hands == 1001
    assert odds.counted


def test_a_knock_that_none_of_286_hands_undercuts_is_never_undercut():
    view = position(
        "Ah As 2c 2h 6c 6d 6s 8h Jd Qd Kd",
        Rules.load("classic"),
        they_threw="6h Kh 7c Qh Js Tc 9s 3d Jc 9c 8s Ts 7d",
        you_threw="7h 5c Ks Qc Jh 5h Qs 3c 3h Kc 9d 8c 8d 7s 3s",
        stock=3,
    ).view()
    knock = analyse(view).option("knock 8h")
    assert (knock.knock.hands, knock.knock.undercutting_hands) == (286, 0)
    assert (knock.is_undercut, knock.wins_deal) == (0, 1)


@pytest.mark.parametrize("rules", ["arcade", "modern", "hollywood"])
def test_passing_up_a_gin_that_wins_the_game_is_never_as_good(rules):
    hand = "8s Ks 3h 8h Kh 3d 8d Kd 3c 8c Kc"
    analysis = analyse(position(hand, Rules.load(rules), scores=(95, 12), stock=26).view())
    assert (analysis.best.win, analysis.best.gins) == (1, 1)
    for option in analysis.options:
        if option.move.action == "discard":
            assert option.win < 1
            assert option.cost > THRESHOLDS["doubtful"] * analysis.scale


@pytest.mark.parametrize("scores", [(0, 0), (90, 20), (20, 95), (97, 97)])
def test_the_same_melds_on_a_lower_count_come_first(scores):
    for stock in range(2, 30):
        view = position("As 3s Ah 2d 3d 4d 3c 5c Jc Qc Kc", stock=stock, scores=scores).view()
        analysis = analyse(view)
        lower, higher = analysis.option("knock 5c"), analysis.option("knock 4d")
        assert analysis.options.index(lower) < analysis.options.index(higher)
        assert lower.points > higher.points


def test_a_draw_is_sure_to_win_if_the_hand_already_is():
    view = stacked("As 2s 3s 4s 7h 7d 7c Tc Jc Qc", "Kd", scores=(90, 0)).view(0)
    analysis = analyse(view)
    assert (str(analysis.best.move), analysis.best.win) == ("draw", 1)
    assert analysis.option("take").win < 1


def test_their_play_makes_some_hands_likelier():
    """Their true hand is given a far higher chance than it would have in a plain list."""
    gains = []
    for number in range(sample(240)):
        deal, bot = Deal(Rules(knock_limit=0), shuffled(40_000 + number)), Medium(number)
        while deal.turn is not None and deal.view(0).stock > 3:
            deal.play(bot.choose(deal.view(deal.turn)))
        if deal.turn is None:
            continue
        view = deal.view(deal.turn)
        possible = hands.PossibleHands(seen_from(view), list(analyse(view).opponent.values()))
        place = [hand for hand, _, _ in possible.listed].index(deal.view(1 - view.seat).hand.bits)
        assert sum(possible.chances) == pytest.approx(1)
        gains.append(possible.chances[place] * possible.number)
    assert median(gains) > 2
