"""The Progress page."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from ginrummy import Deal
from ginrummy.bots.arena import decisions
from ginrummy.bots.players import make_player
from ginrummy.cards.deck import shuffled
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.history.summary import Fault, grades_of
from ginrummy_widgets.study.progress.measure import LEVELS_FILE
from ginrummy_widgets.study.progress.progress import COURSES
from ginrummy_widgets.ui.review.grading import Grading
from support.history import after_a_slip, page, summarised
from support.paths import ROOT, fixture
from support.shell import Storage, Tab

MEASURED = json.loads(Path(LEVELS_FILE).read_text(encoding="utf-8"))["given_up"]
EASY, MEDIUM = (sum(MEASURED["arcade"][level]) for level in ("easy", "medium"))


def said(storage):
    return page("progress", storage).text


def around(mean, deals):
    return [mean - 1, mean + 1] * (deals // 2)


def listed(tab):
    return [int(number) for number in re.findall(r"deal=(\d+)", tab.html)]


def test_it_says_when_there_are_too_few_deals():
    assert "No deals yet" in said(Storage())
    assert "Too few deals to tell yet" in (text := said(summarised([5] * 9)))
    assert "9 of 10 deals so far" in text
    assert "Finish 1 more deal " in text
    assert "You give up about 5 points a deal" in (text := said(summarised([5] * 10)))
    assert "too few deals yet to tell whether you are improving" in text


def test_a_first_deal_with_a_hint_is_seen_to_count():
    assert "1 of 10 deals so far" in (text := said(summarised([5], own=9)))
    assert "Moves made with a hint are not counted" in text
    assert "Finish 9 more deals " in text
    assert "5 points given up" in text


@pytest.mark.parametrize(("hinted", "own", "have"), [(1, 4, 0), (1, 5, 1), (5, 5, 3), (9, 9, 8)])
def test_the_deals_so_far_and_those_to_finish_are_just_enough(hinted, own, have):
    def after(more):
        storage = summarised([5] * (hinted + more))
        storage.archive |= summarised([5] * hinted, own=own).archive
        return said(storage)

    assert re.search(rf"yet{have} of 10 deals so far.*Finish {10 - have} ", after(0))
    assert re.search("yet9 of 10 deals so far.*Finish 1 more deal ", after(9 - have))
    assert "You give up" in after(10 - have)


def test_the_lessons_of_each_course_are_counted():
    for course, (_, names) in COURSES.items():
        listed_there = (ROOT / "docs" / course / "index.md").read_text(encoding="utf-8")
        assert re.findall(rf"^  {course}([\w-]+)/:", listed_there, re.MULTILINE) == names.split()
    done = ["", "learn/deadwood/", "learn/knocking/", "club/lesson/"]
    text = said(Storage(lessons=json.dumps({"format": 1, "done": done, "steps": {}})))
    assert "Learn Gin Rummy 2 of 10 finishedPlay well 0 of 8 finished" in text
    assert "You have finished 1 other lesson." in text


def test_the_puzzle_on_the_home_page_is_no_lesson():
    step = {"say": "Try it.", "complete": "5h 6h", "from": "7s 8h 7h", "then": "Yes."}
    tab = Tab(kind="lesson", spec={"steps": [step]}, page="index.md")
    for event in [each for each in tab.values("data-event") if "7h" in each][:1]:
        tab.send(event)
    assert "again" in tab.values("data-event")
    assert "Welcome back" not in Tab(tab.saved, kind="welcome", spec={}).text


def test_the_labels_of_the_chart_stay_apart():
    html = page("progress", summarised([60] * 10)).html
    heights = [*map(float, re.findall(r'trend-label[^"]*" style="bottom:([\d.]+)', html))]
    assert len(heights) == 3
    assert all(above - below >= 10 for below, above in pairwise(heights))


def test_only_the_readers_own_play_counts():
    assert "Too few deals" in said(summarised([5] * 30, unaided=False))
    assert "Too few deals" in said(summarised([0] * 30, own=0))
    # With hints on half of the moves, 4 points is what 8 would be in a whole deal.
    assert "about 8 points a deal" in said(summarised([4] * 30, own=5))


@pytest.mark.parametrize(
    ("mean", "words"),
    [
        (EASY + 5, "more than Easy or Medium"),
        (EASY, "about the same as Easy, and more than Medium"),
        ((EASY + MEDIUM) / 2, "less than Easy, and more than Medium"),
        (MEDIUM / 2, "less than Easy or Medium"),
    ],
)
def test_the_reader_stands_beside_easy_and_medium(mean, words):
    assert words in said(summarised(around(mean, 30)))


def test_the_levels_are_measured_under_every_rule_set_and_compared_under_the_readers():
    assert list(MEASURED) == list(RULE_SETS)
    straight = sum(MEASURED["straight"]["easy"])
    assert f"Easy {straight:.0f}" in said(summarised([5] * 10, rules="straight"))


@pytest.mark.parametrize(
    ("costs", "words"),
    [
        (around(12, 30) + around(6, 30), "improving: in the 30 before, it was about 12 points"),
        (around(6, 30) + around(12, 30), "a step back"),
        ([0, 20] * 15 + [0, 16] * 15, "no clear change"),
        (around(12, 30) + around(6, 60), "when you began it was about 12 points"),
    ],
)
def test_a_change_is_told_only_when_it_is_clear(costs, words):
    assert words in said(summarised(costs))


@pytest.mark.parametrize(
    ("fault", "kind"),
    [*zip(Fault, ["Picking up"] * 2 + ["Discarding"] + ["Knocking"] * 2, strict=True)],
)
def test_points_are_told_by_kind_of_decision(fault, kind):
    assert f"{kind}7.0" in said(summarised([7] * 10, fault))


def test_the_costliest_rule_that_was_met_often_enough_leads_to_its_drill():
    storage = summarised([7] * 10, card={"take": [4, 1, 8], "outs": [1, 2, 25]})
    storage.archive |= summarised([7], card={"wait": [0, 9, 900]}, id="9" * 16).archive
    tab = page("progress", storage)
    assert "Keep outs early. A loose card scores its points. Subtract 3" in tab.text
    assert "in 20 of 30 decisions. That costs you about 2.3 points a deal" in tab.text
    assert "Take to meld40 of 500.7" in tab.text
    assert "Wait for a likely ginToo few to tell" in tab.text
    assert tab.values("href")[0] == "../quiz/strategy/?quiz=strategy&amp;round=only-outs"


def test_no_rule_is_named_on_too_little():
    assert "not yet met any one rule often enough" in said(summarised([7] * 10))
    assert "No rule stands out" in said(summarised([7] * 10, card={"high": [5, 1, 4]}))


@pytest.mark.parametrize("player", ["basic", "hard", "easy"])
def test_only_departures_that_are_worse_than_the_card_count_against_a_player(player):
    tallies = []
    for seed in range(4):
        deal = Deal(RULE_SETS["arcade"], shuffled(seed))
        list(decisions(deal, [make_player(player, seed), make_player("medium", seed)]))
        verdicts = Grading(deal).finish().verdicts
        grades = grades_of(verdicts)
        tallies += grades.card.values()
        assert sum(tenths for *_, tenths in grades.card.values()) / 10 < grades.given_up + 1
        assert not grades_of(verdicts, [verdict.index for verdict in verdicts]).card
    kept, departed, tenths = map(sum, zip(*tallies, strict=True))
    assert kept > 10
    assert (departed > 0) == (tenths > 0) == (player == "easy")


def test_any_deal_can_be_found_and_the_search_outlasts_a_reload():
    tab = page("progress", summarised([number % 7 for number in range(40)]))
    assert listed(tab) == list(range(39, 29, -1))
    assert listed(tab.send("find page 4")) == list(range(9, -1, -1))
    assert listed(tab.send("find show won", "find level hard")) == [39, 33, 27, 21, 15, 9, 3]
    assert listed(tab.send("until", fields={"until": "2031-01-10"})) == [9, 3]
    assert page("progress", tab.saved, tab.query).text == tab.text
    assert listed(page("progress", tab.saved, "show=worst"))[:5] == [34, 27, 20, 13, 6]
    assert listed(page("progress", tab.saved, "show=x&page=0&until=soon"))[0] == 39


def test_a_deal_opens_from_its_row_and_leads_back_to_the_search():
    storage = after_a_slip()
    rows = page("progress", storage, "level=easy").values("href")
    query = next(href for href in rows if "deal=" in href).partition("?")[2]
    review = page("review", storage, query).wait()
    assert "Judging only by what you could see" in review.text
    (row,) = (each for each in page("progress", storage).values("id") if each.startswith("deal-"))
    assert f"../progress/?level=easy#{row}" in review.values("href")
    assert "does not have that deal" in page("review", Storage(), query).text


def test_old_statistics_carry_on():
    storage = Storage(statistics=json.dumps(json.loads(fixture("table-1.json"))["statistics"]))
    assert "Medium–2 of 3" in said(storage)


def test_a_damaged_record_is_passed_over_and_left_as_it_is():
    storage = summarised([5] * 12)
    storage.archive["summary/x"] = "{"
    storage.archive |= summarised([1], grades=None).archive  # whose deal is missing
    kept = dict(storage.archive)
    assert "2 deals could not be read" in page("progress", storage).wait().text
    assert storage.archive == kept
