"""No answer in the standard pages contradicts the strategy card or the coach, unless it says so."""

import json
import re

import pytest
import yaml
from mkdocs.config import load_config
from mkdocs.structure.files import Files

from ginrummy import Rules
from ginrummy.bots.basic import strategy_card
from ginrummy.rules.rules import RULE_SETS
from ginrummy_site.extension import PageError
from ginrummy_site.standard.pages import SitePages
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.learn.lesson.lesson import Steps
from ginrummy_widgets.learn.lesson.playing import Playing
from ginrummy_widgets.learn.questions.checks import check_with_card
from ginrummy_widgets.learn.questions.forms import read_decision
from support.course import LESSONS, lessons_of, open_lesson, spec_of
from support.learner import words
from support.pages import ARCADE, ODD, render, source
from support.paths import ROOT

SECOND_COURSE = lessons_of("play-well/index.md")
OURS, A_CLUBS = "learn/knocking.md", "club/lesson.md"
# The card and the coach both take this five.
MELD = {"decide": "8s 8h 8c Qh Kd 9c 5s 5h 2h Ac", "upcard": "5d", "they_threw": "Jc"}
MELD |= {"you_threw": "Ks", "moves": "take, draw", "best": "take", "why": "Because."}
# Only the coach takes this one.
OUTS = {**MELD, "decide": "8s 8h 8c Qh Kd 9c 5s 6d 2h Ac"}
# The card throws a queen, and the coach the five.
LATE = {"decide": "4c 5c 6c 7c 9s 9h 9d Js Qs 5d Ah", "they_threw": "Kd Th Kc 8d Tc 7s 6h"}
LATE |= {"they_took": "3h", "you_threw": "Kh Td 3h 8h 8s 7d"}
LATE |= {"moves": "discard Qs, discard Ah", "best": "discard Qs", "why": "Because."}
PAIR = {**LATE, "decide": "4c 5c 6c 9s 9h 9d Qs Qh 2d Ah 3s"}
SAFEST = {"safest": "3d 4d 5d 2c 2s 2h Ah 7c 8s Jh Ks", "they_threw": "Kd Qc Kh"}
SAFEST |= {"from": "7c Ks", "best": "7c", "why": "Because."}
PLAY = {"play": "3h 4h 5h 8s 8d As 2c 4c 6d Kc", "upcard": "8c", "moves": ["take", "discard 6d"]}


@pytest.fixture(scope="module")
def build():
    config = load_config(str(ROOT / "mkdocs.yml"))
    config.plugins._current_plugin = "ginrummy"
    pages = SitePages(Files([]), config, standard_pages=True, leave_out=[])

    def built(page, kind, keys, rules=ARCADE):
        return render(f"```gin-{kind}\n{yaml.safe_dump(keys)}```", rules, page, pages)

    return built


def as_position(step):
    keys = {"ask": "Which?", **step}
    keys["hand"] = keys.pop("decide")
    return keys


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (OUTS, "“take” breaks the strategy card's rule “take”, which gives “draw”"),
        ({**MELD, "best": "draw", "turn": "2"}, "“draw” breaks the strategy card's rule “take”"),
        ({**OUTS, "best": "draw", "turn": "2"}, "The coach puts “take” about"),
        ({**OUTS, "best": "draw", "overrule": "true"}, "The coach puts “take” about"),
        ({**LATE, "overrule": "true"}, "The coach puts “discard 5d” about"),
        ({**PAIR, "moves": "discard Qs, discard Qh", "turn": "9"}, "“discard Qh” is marked wrong"),
    ],
)
def test_a_contradicted_answer_fails_in_our_pages_and_builds_in_a_clubs(build, step, cause):
    for kind, keys in [
        ("lesson", {"steps": [step]}),
        ("quiz", {"questions": [step]}),
        ("position", as_position(step)),
    ]:
        with pytest.raises(PageError, match=re.escape(cause)):
            build(OURS, kind, keys)
        assert "gin-widget" in build(A_CLUBS, kind, keys)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (PLAY, "“discard 6d” breaks the strategy card's rule “high”"),
        ({**PLAY, "moves": ["take", "discard Kc or discard 6d"]}, "“discard 6d” breaks"),
        ({**PLAY, "moves": ["pass"]}, "“pass” breaks the strategy card's rule “take”"),
        ({**SAFEST, "turn": "4"}, "the K♠ safer than the 7♣"),
    ],
)
def test_scripts_and_readings_are_checked_too(build, step, cause):
    with pytest.raises(PageError, match=re.escape(cause)):
        build(OURS, "lesson", {"steps": [step]})
    assert "gin-widget" in build(A_CLUBS, "lesson", {"steps": [step]})


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({**MELD, "exception": "take"}, "keeps to the strategy card, so it is no exception"),
        ({**OUTS, "exception": "outs"}, "an exception to “take”, not to “outs”"),
        ({**MELD, "best": "draw", "exception": "take"}, "The coach puts “take” about"),
        (
            {**LATE, "moves": "discard 5d, discard Ah", "best": "discard 5d", "exception": "high"},
            "needs the strategy card's move, “discard Qs”",
        ),
        ({**OUTS, "exception": "luck"}, "“exception” must be take, first-upcard, high"),
        ({**OUTS, "teaches": "take"}, "“take” breaks the strategy card's rule"),
        ({**MELD, "teaches": "take", "why": "It is {score 7d}."}, "7♦ of {score 7d} is not in"),
    ],
)
def test_a_false_citation_of_the_card_fails_in_any_page(build, step, cause):
    with pytest.raises(PageError, match=re.escape(cause)):
        build(A_CLUBS, "lesson", {"steps": [step]})


def test_a_true_exception_builds_and_names_its_rule(build):
    html = build(OURS, "position", as_position({**OUTS, "exception": "take"}))
    assert "That is an exception to “Take to meld”." in html


def test_counts_in_a_reason_are_the_positions_own():
    def why(step, text):
        return read_decision(Fields({**step, "teaches": "outs", "why": text}), ARCADE).explanation

    assert why(OUTS, "{outs 5d}, {outs Kd}") == "four outs (4♦ 5♥ 5♣ 7♦), no outs"
    late = {**LATE, "they_threw": "Ks Qd Kc 8d Tc 7s 6h"}
    assert why(late, "{outs Qs}") == "one out (10♠)"
    assert why(late, "{score Qs}") == "The Q♠ scores 10 − 1 for outs + 2 for safety = 11."
    assert why({**LATE, "decide": "4c 5c 6c 9s 9h 9d Js Qs Ks 5d Ah"}, "{gin Ah}") == (
        "four cards (3♣ 7♣ 9♣ 10♠)"
    )


@pytest.mark.parametrize("page", SECOND_COURSE)
def test_no_reason_types_a_count_of_outs(page):
    typed = r"\b(no|one|two|three|four|five|\d+) (live )?(outs?|hope)\b"
    for step in spec_of(page)["steps"]:
        assert not re.search(typed, str([step.get("why"), step.get("mistakes")]), re.IGNORECASE)


def test_the_second_course_quotes_every_rule_and_retypes_none():
    steps = [
        step for page in SECOND_COURSE for step in Steps(Fields(spec_of(page)), ARCADE).read(ARCADE)
    ]
    pages = " ".join(" ".join(map(source, [*LESSONS, *SECOND_COURSE])).split())
    for advice in strategy_card(ARCADE).advice:
        assert any(advice.sentence in step.remark for step in steps), advice.name
        assert advice.sentence not in pages


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_first_courses_moves_keep_to_the_readers_card(rules):
    steps = [
        step for page in LESSONS for step in Steps(Fields(spec_of(page)), rules).nearest(rules)[0]
    ]
    decisions = [
        each for step in steps if isinstance(step, Playing) for each in step.script.decisions
    ]
    assert len(decisions) > 20
    for view, accepted in decisions:
        check_with_card(view, accepted)


@pytest.mark.parametrize("rules", [ODD, Rules(knock_limit=20, undercut_bonus=90, gin_bonus=200)])
def test_a_clubs_numbers_do_not_stop_a_scripted_lesson_from_building(build, rules):
    page = "learn/draw-and-discard.md"
    assert "Step 1 of 3" in build(page, "lesson", spec_of(page), rules)


@pytest.mark.parametrize(
    ("page", "last"), [*zip(SECOND_COURSE, (4, 4, 5, 4, 4, 3, 3, 3), strict=True)]
)
def test_a_place_saved_in_the_released_lesson_opens_at_that_step(page, last):
    place = {
        "format": 1,
        "edition": 1,
        "step": last - 1,
        "taps": [["answer", "gone", False, False]],
    }
    saved = {f"lesson/{page.removesuffix('.md')}/#w": json.dumps(place)}
    assert f"Step {last} of" in words(open_lesson(page, saved))
