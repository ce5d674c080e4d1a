"""`gr.review`: grades, kinds, and the line of expected points."""

import re
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ginrummy as gr
from ginrummy.analysis.options import THRESHOLDS
from ginrummy.cards.deck import shuffled
from ginrummy.coach.decision import Decision, hint
from ginrummy.coach.grades import grade_of, shown_cost
from ginrummy.coach.hindsight import swings
from ginrummy.rules.rules import RULE_SETS
from ginrummy.words import in_points
from support.positions import played_deals, stacked
from support.rules import HOUSE_RULES
from support.samples import sample, some

ONE_FROM_GIN = "As 2s 3s 7h 7d 7c Tc Jc Qc 5d"


def test_a_review_has_a_verdict_for_each_real_choice_in_order():
    for deal in played_deals()[::9]:
        choices = [
            index
            for index in range(len(deal.moves))
            if len(deal.replayed(index).view(1).legal_moves()) > 1
        ]
        verdicts = gr.review(deal, 1)
        assert [verdict.index for verdict in verdicts] == choices
        for verdict in verdicts:
            played = deal.moves[verdict.index]
            assert verdict.played == gr.Move(played.action, played.card)


def test_a_review_refuses_a_seat_that_does_not_exist():
    with pytest.raises(gr.GinRummyError, match="A seat is 0 or 1"):
        gr.review(stacked(ONE_FROM_GIN, "7s"), 2)


def test_importing_the_engine_does_not_load_the_coach():
    code = "import sys, ginrummy; sys.exit('ginrummy.coach' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_each_grade_starts_at_its_threshold_which_doubles_in_a_doubled_deal():
    plain = stacked(ONE_FROM_GIN, "9s").view(0)
    doubled = stacked(ONE_FROM_GIN, "9s", rules=gr.Rules(spades_double=True)).view(0)
    grades = ["best", "good", "doubtful", "mistake", "blunder"]
    for milder, grade in pairwise(grades):
        for view, scale in ((plain, 1), (doubled, 2)):
            assert grade_of(view, THRESHOLDS[grade] * scale - 0.01) == milder
            assert grade_of(view, THRESHOLDS[grade] * scale + 0.01) == grade


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), gr.Rules(spades_double=True)])
def test_no_two_grades_are_shown_with_the_same_number(rules):
    view = stacked(ONE_FROM_GIN, "9s", rules=rules).view(0)
    grades = {}
    for cost in (hundredths / 100 for hundredths in range(100, 2000)):
        shown, grade = shown_cost(view, cost), grade_of(view, cost)
        assert abs(shown - cost) <= 1
        assert grades.setdefault(shown, grade) == grade


def test_a_cost_is_told_in_whole_points():
    assert [in_points(cost) for cost in (0.4, 1.2, 4.6)] == [
        "under a point",
        "about 1 point",
        "about 5 points",
    ]


def test_a_decision_is_about_picking_up_discarding_or_knocking():
    assert Decision(stacked(ONE_FROM_GIN, "7s").view(0)).kind("draw") == "pick-up"
    far = stacked("4c 5c 6c Kd Qs 9h 7d 2s 2h 8s", "Jd", "Ah", moves="draw").view(0)
    assert Decision(far).kind("discard 5c") == "discard"
    gin = Decision(stacked(ONE_FROM_GIN, "7s", moves="take").view(0))
    assert (gin.kind("knock 5d"), gin.kind("discard Tc")) == ("knock", "knock")


def test_where_a_position_repeats_the_draw_is_best_as_hard_plays_it():
    round_trip = "take, discard 5d, take, discard Ks, take, discard 9h, take, discard 5d, "
    back = "take, discard Ks, take, discard 9h"
    view = stacked(ONE_FROM_GIN, "9h", theirs="Ks", moves=round_trip + back).view(0)
    assert view.repeats
    assert hint(view).reason.startswith("Draw from the stock: the same cards are going round")
    assert Decision(view).verdict("draw").grade == "best"


def test_luck_and_skill_add_up_to_the_score():
    for deal in some(played_deals()[::7]):
        for seat in (0, 1):
            verdicts = gr.review(deal, seat)
            line = swings(verdicts, deal, seat)
            scored = deal.result.points * (1 if deal.result.winner == seat else -1)
            assert sum(one.luck + one.skill for one in line) == pytest.approx(scored)
            assert [one.skill for one in line] == [*(-one.cost for one in verdicts), 0]
            assert (line[-1].index, line[-1].points) == (len(deal.moves), scored)


def test_a_good_draw_is_luck_and_passing_gin_is_skill():
    def line(upcard, stock):
        deal = stacked(ONE_FROM_GIN, upcard, stock, moves="draw, knock 5d")
        return swings(gr.review(deal, 0), deal, 0)

    passing, drawing, _ = line("7s", "4s")
    assert passing.skill < -10 < 10 < drawing.luck
    assert drawing.skill == 0
    assert line("Kh", "4s")[0].skill == 0


@settings(max_examples=sample(25))
@given(HOUSE_RULES, st.integers(0, 999))
def test_careless_play_is_reviewed_under_any_rules(rules, seed):
    deal, random = gr.Deal(rules, shuffled(seed)), Random(seed)
    bot = gr.make_bot("medium", seed)
    while deal.turn is not None:
        view = deal.view(deal.turn)
        deal.play(random.choice(view.legal_moves()) if random.random() < 0.2 else bot.choose(view))
    for verdict in gr.review(deal, seed % 2):
        assert verdict.cost >= 0
        assert re.fullmatch(r"[A-Z][^{}]+[.:] [^{}]+\.", verdict.reason)
