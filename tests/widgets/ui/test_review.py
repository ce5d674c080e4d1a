"""The review, at the table and under Progress."""

import html
import re

import pytest

import ginrummy as gr
from benchmarks.given_up import played_deal
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.history.deals import deal_records
from ginrummy_widgets.table.game_over import highlights
from ginrummy_widgets.ui.review.grading import Grading, grading
from ginrummy_widgets.ui.review.view import scale
from support.history import SLIP, after_a_slip, page, summarised
from support.shell import Tab
from support.table_scenes import DEFENDER, SCENES, saved

THEIRS = set(DEFENDER.split())


@pytest.fixture(params=["table", "progress"])
def review(request):
    if request.param == "table":
        return Tab(saved("slip")).send("review").wait()
    return page("review", after_a_slip()).wait()


def reloaded(tab):
    if "review=" in tab.query:
        return Tab(tab.saved, tab.query).wait()
    return page("review", tab.saved, tab.query).wait()


def test_every_decision_has_its_grade_and_reason(review):
    verdicts = gr.review(SCENES["slip"]().deal, 0)
    for number, verdict in enumerate(verdicts, 1):
        text = review.send("step 1").text
        assert f"Decision {number} of {len(verdicts)}" in text
        opening = verdict.reason if verdict.played == verdict.better else "You "
        assert f"{verdict.grade.title()} {opening}" in text
        assert verdict.reason in text
    assert "The end" in review.send("step 1", "step 1").text
    assert set(review.values("data-card")) >= THEIRS


def test_luck_and_choices_add_up_to_the_result(review):
    key = re.search(r"Luck (\S+) Your choices (\S+) Result ([+−]?\d+)", review.text)
    luck, choices, result = (int(text.replace("−", "-")) for text in key.groups())
    deal = SCENES["slip"]().deal
    assert choices == -round(sum(verdict.cost for verdict in gr.review(deal, 0))) < 0
    assert luck + choices == result == deal.result.points * (-1 if deal.result.winner else 1)


@pytest.mark.parametrize(
    "late", ["ginrummy.coach.decision.analyse", "ginrummy_widgets.ui.review.grading.make_bot"]
)
def test_a_step_that_is_abandoned_for_a_download_loses_no_decision(monkeypatch, late):
    class Abandoned(BaseException):
        pass

    def missing(*_):
        raise Abandoned

    deal = SCENES["slip"]().deal
    graded = Grading(deal)
    with monkeypatch.context() as patch:
        patch.setattr(late, missing)
        with pytest.raises(Abandoned):
            graded.step()
    assert graded.finish().verdicts == list(gr.review(deal, 0))


def test_the_summary_leads_to_the_costliest_decision(review):
    worst = max(gr.review(SCENES["slip"]().deal, 0), key=lambda verdict: verdict.cost)
    assert re.search(r"You threw the 9♠\. \w+ing [^.]+ was better\.", review.text)
    assert "Try it again" not in review.text
    (event,) = re.findall(r'data-event="([^"]+)" data-primary', review.html)
    assert event == f"go {worst.index}"
    assert worst.reason in review.send(event).text
    assert "Try it again" in review.text


@pytest.mark.parametrize(
    ("heights", "ends"),
    [([1, 2], (10, -10)), ([12.5, -21], (15, -25)), ([-3, -98], (30, -100))],
)
def test_the_scale_is_round_and_holds_the_line_and_zero(heights, ends):
    assert scale(heights) == ends


def test_the_other_hand_is_hidden_until_it_is_asked_for(review):
    review.send(f"go {SLIP}", "step 1")
    assert not THEIRS & set(review.values("data-card"))
    assert "Computer drew from the stock" in review.text
    assert set(review.send("theirs").values("data-card")) >= THEIRS
    assert "Computer drew the K♠" in review.text
    assert not THEIRS & set(review.send(f"try {SLIP}").values("data-card"))


def test_a_tap_prices_every_option(review):
    view = SCENES["slip"]().deal.replayed(SLIP).view(0)
    events = review.send(f"go {SLIP}", "options").values("data-event")
    listed = [event.removeprefix("option ") for event in events if event.startswith("option ")]
    assert sorted(listed) == sorted(map(str, view.legal_moves()))
    assert gr.coach.judge(view, listed[0]).cost == 0
    assert "Throw the 9♠ (yours)" in review.text
    before = review.text
    assert review.send("option discard 4c").reply["announce"]
    assert len(review.text) > len(before)
    assert f'<li id="{review.reply["reveal"]}"' in review.html


def test_why_shows_the_figures_of_the_better_move_and_the_one_played(review):
    assert "counted" not in review.send(f"go {SLIP}").text
    text = review.send("why").text
    assert re.search(r"Knock with the K♦Your deadwood8 counted.*Throw the 9♠Your deadwood", text)


def test_a_decision_opens_on_the_analysis_board(review):
    (link,) = (href for href in review.send(f"go {SLIP}").values("href") if "analyse" in href)
    board = Tab(query=html.unescape(link).partition("?")[2], kind="analyse", spec={}).wait()
    assert "Knock with the K♦" in board.text


def test_a_try_has_a_way_back_that_gives_nothing_away(review):
    summary = review.text
    assert "What is better?" in review.send(f"try {SLIP}").text
    assert review.send("leave").text == summary
    assert "on average" in review.send(f"try {SLIP}", "show").text


@pytest.mark.parametrize(
    "events", [["step 1", "theirs"], [f"go {SLIP}", "options"], [f"go {SLIP}", "why"], ["try 3"]]
)
def test_a_reload_keeps_the_place(review, events):
    assert reloaded(review.send(*events)).text == review.text


def test_leaving_the_review_takes_it_out_of_the_address():
    tab = Tab(saved("slip")).send("review").wait()
    assert tab.query
    assert not tab.send("close").query
    assert not tab.send("review", "open options").query


@pytest.mark.parametrize("query", ["review=9", "review=x", "review=-1", "review=0+99-try-x"])
def test_a_place_that_does_not_exist_does_no_harm(query):
    tab = Tab(saved("slip"), query).wait()
    assert tab.saved == saved("slip")
    assert "data-result" in tab.html or "Judging only" in tab.text


def test_a_deal_in_play_cannot_be_reviewed_by_its_address():
    assert "gin-review" not in Tab(saved("discard"), "review=0+1-theirs").html


@pytest.mark.parametrize(
    "rules", [*RULE_SETS.values(), gr.Rules.load("oklahoma", eleventh_card=True)]
)
def test_a_review_works_under_any_rules(rules):
    storage = summarised([0])
    storage.archive |= deal_records(f"{0:016}", played_deal("easy", rules, 1))
    tab = page("review", storage).wait().send("theirs")
    steps = 0
    while "The end" not in tab.send("step 1").text:
        steps += 1
        assert f"Decision {steps} of" in tab.text
    assert steps


def test_the_worst_decision_of_a_game_is_its_costliest():
    deals = [played_deal("medium", gr.Rules.load(), number, seed=9) for number in range(3)]
    assert highlights(deals) is None
    verdicts = [grading(deal).finish().verdicts for deal in deals]
    best, worst = highlights(deals)

    def verdict_of(highlight):
        return next(v for v in verdicts[highlight.deal] if str(v.index) == highlight.place)

    assert verdict_of(worst).cost == max(verdict.cost for each in verdicts for verdict in each)
    assert not verdict_of(best).clear
    assert highlights(deals, helped=[range(200)] * 3) == (None, worst)
