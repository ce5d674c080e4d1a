"""The home page, the course and the quizzes, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.learn.lesson.lesson import Steps
from support.at_the_table import SMALL_PHONE
from support.browsing import assert_accessible, hold_python, ready_widget, reload_without_python
from support.course import WALKS, lessons_of, spec_of
from support.layout import layout_faults
from support.pages import ARCADE
from support.touch import Finger, centre

# Python has answered, and so has a lesson's opponent.
SETTLED = "() => !document.querySelector('gin-widget[data-busy], [data-turn=theirs] [data-key=h]')"


@pytest.fixture
def phone(new_page):
    permissions = ["clipboard-read", "clipboard-write"]
    return new_page(
        viewport=SMALL_PHONE, reduced_motion="reduce", permissions=permissions, has_touch=True
    )


@pytest.fixture
def release_python(phone):
    return hold_python(phone)


def tap(page, selector):
    """Clicks with no pointer, so that quick taps on one spot are not taken for a double tap."""
    page.locator(f"gin-widget {selector}:visible").first.dispatch_event("click")
    page.wait_for_function(SETTLED)


def assert_on_first_screen(page, selector=".gin-teach"):
    bottom = page.locator(selector).first.evaluate(
        "e => e.getBoundingClientRect().bottom + scrollY"
    )
    assert bottom <= SMALL_PHONE["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE["width"]


def test_a_newcomer_finishes_the_course_and_arrives_at_the_table(phone):
    phone.goto("learn/")
    phone.get_by_role("link", name="Start the course").click()
    judged = set()
    for page, walk in WALKS.items():
        phone.wait_for_url(f"**/{page.replace('.md', '/')}")
        expect(phone.locator(f'[data-kind=lesson][data-setup*="\\"{page}"]')).to_be_visible()
        lesson = ready_widget(phone, "lesson")
        for taps, verdict, said in walk:
            for event in taps:
                tap(phone, f'[data-event="{event}"]')
            expect(lesson.locator(".gin-body")).to_contain_text(said)
            assert_on_first_screen(phone)
            state = (lesson.locator(".gin-teach").get_attribute("data-shape"), verdict)
            if state not in judged:
                judged.add(state)
                assert layout_faults(phone) == [], state
                assert_accessible(phone, within="gin-widget")
        lesson.locator("a[data-primary]").click()
    expect(ready_widget(phone, "table").locator("[data-hand] [data-card]")).to_have_count(10)
    phone.goto("learn/")
    expect(phone.locator(".gin-course [data-done]")).to_have_count(len(WALKS))
    assert_accessible(phone, within="gin-widget")


def test_the_home_page_has_something_to_do_and_three_ways_in(phone, release_python):
    phone.goto("")
    assert_on_first_screen(phone, ".gin-ways-in")
    expect(phone.locator(".gin-ways-in strong")).to_have_text(["Learn", "Play", "Look up a rule"])
    phone.get_by_role("button", name="eight of hearts").click()
    expect(phone.locator("[data-verdict=wrong]")).to_be_visible()
    phone.get_by_role("button", name="seven of hearts").click()
    expect(phone.locator("[data-verdict=right]")).to_contain_text("is a run")
    expect(phone.get_by_role("list", name="The choices")).to_contain_text("8♥")
    assert_on_first_screen(phone, ".gin-ways-in")
    phone.get_by_role("link", name="Learn the rest").click()
    expect(phone.locator("h1")).to_contain_text("Sets and runs")
    release_python()


def test_taps_on_a_lesson_while_it_loads_are_kept_and_answered(phone, release_python):
    phone.goto("learn/two-melds/")
    for card in ("7d", "7s", "7h"):
        phone.locator(f"[data-hand] [data-card='{card}']").click()
    phone.get_by_role("button", name="Meld", exact=True).click()
    expect(phone.locator("[data-kept]")).to_have_count(4)
    release_python()
    expect(phone.locator("[data-verdict=right]")).to_contain_text("That leaves 11")
    phone.reload()
    expect(phone.locator(".gin-teach-head")).to_contain_text("Step 2 of 3")


def test_a_lesson_is_played_by_keyboard(phone):
    phone.goto("learn/knocking/")
    ready_widget(phone).locator("[data-knock]").focus()
    for key in ("Enter", "Shift+Tab", "Enter"):
        phone.keyboard.press(key)
        phone.wait_for_function(SETTLED)
    expect(phone.get_by_role("button", name="Next")).to_be_focused()
    expect(phone.locator("gin-widget [aria-live]")).to_contain_text("24 minus 7 = 17")


def test_a_quiz_is_answered_before_python_then_finished_and_shared(phone, release_python, new_page):
    phone.goto("quiz/knock/")
    phone.locator("[data-answer=yes]").click()
    feedback = phone.locator("[data-verdict]")
    early = feedback.text_content()
    expect(phone.locator(".gin-status")).to_be_hidden()
    release_python()
    ready_widget(phone)
    assert feedback.text_content() == early
    tap(phone, "[data-event=next]")
    second = phone.locator(".gin-teach-stage").inner_html()
    for _ in range(9):
        tap(phone, "[data-answer=yes]")
        tap(phone, "[data-event=next]")
    expect(phone.locator(".gin-teach-task")).to_have_text("You got 5 of 10.")
    assert_accessible(phone, within="gin-widget")

    phone.get_by_role("button", name="Copy a link").click()
    expect(phone.locator(".gin-notice")).to_contain_text("copied")
    friend = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    release = hold_python(friend)
    friend.goto(phone.evaluate("navigator.clipboard.readText()"))
    expect(friend.locator("[data-answer=no]")).to_be_hidden()  # it is not of the friend's round
    release()
    ready_widget(friend)
    tap(friend, "[data-answer=no]")
    tap(friend, "[data-event=next]")
    assert cards_in(friend.locator(".gin-teach-stage").inner_html()) == cards_in(second) != []


def cards_in(html):
    return re.findall('data-card="(..)"', html)


def test_each_quiz_asks_in_python_what_the_page_asked_and_passes_axe(phone):
    phone.goto("quiz/knock/")
    ready_widget(phone)
    for topic in (
        "deadwood",
        "layoffs",
        "score",
        "strategy",
        "discard",
        "take",
        "read",
        "knock-or-wait",
        "knock",
    ):
        built = phone.request.get(f"quiz/{topic}/").text().partition("<template data-ahead")[0]
        follow = "end => [...document.links].find(a => a.href.endsWith(end)).click()"
        phone.evaluate(follow, f"quiz/{topic}/")
        expect(phone.locator(f".gin-teach[data-shape={topic}]")).to_be_visible()
        quiz = ready_widget(phone)
        assert cards_in(quiz.locator(".gin-body").inner_html()) == cards_in(built) != []
        for selector in ("[data-answer]", "[data-event=next]"):
            tap(phone, selector)
            assert_on_first_screen(phone)
            assert_accessible(phone, within="gin-widget")


def test_a_quiz_in_an_article_follows_the_readers_rules_before_python(phone, release_python):
    phone.add_init_script(
        """localStorage["gin:/gin/:rules"] = '{"format":1,"choice":"straight"}'"""
    )
    phone.goto("how-to-play/")
    quiz = phone.locator(".gin-teach[data-shape=knock]")
    expect(quiz).to_contain_text("Only gin may knock")
    quiz.locator("[data-answer=no]").click()
    early = quiz.locator("[data-verdict]").text_content()
    release_python()
    expect(phone.locator("[data-kind=quiz]:not([data-state=ready]), [data-busy]")).to_have_count(0)
    assert quiz.locator("[data-verdict]").text_content() == early


def test_a_reload_or_back_keeps_a_quizs_feedback_and_score(phone):
    phone.goto("quiz/knock/")
    ready_widget(phone)
    tap(phone, "[data-answer=yes]")
    feedback = phone.locator("[data-verdict]").text_content()
    phone.get_by_role("link", name="Read the rule").dispatch_event("click")
    expect(phone.locator("h1")).to_contain_text("How to play")
    phone.go_back()
    expect(phone.locator("h1")).to_contain_text("Is this knock legal?")
    expect(ready_widget(phone).locator("[data-verdict]")).to_have_text(feedback)
    tap(phone, "[data-event=next]")
    for _ in range(9):
        tap(phone, "[data-answer=yes]")
        tap(phone, "[data-event=next]")
    release = reload_without_python(phone)
    expect(phone.locator(".gin-teach-task")).to_have_text("You got 5 of 10.")
    Finger(phone).tap(centre(phone.get_by_role("button", name="New round")))
    release()
    expect(phone.locator(".gin-teach-head")).to_contain_text("Question 1 of 10")


def test_the_whole_deal_survives_a_reload_and_an_early_tap_applies_to_it(phone):
    phone.goto("learn/whole-deal/")
    ready_widget(phone)
    for event in ("move pass", "move draw", "card Tc", "throw"):
        tap(phone, f'[data-event="{event}"]')
    expect(phone.locator(".gin-message")).to_contain_text("threw the K♣")
    release = reload_without_python(phone)
    expect(phone.locator(".gin-message")).to_contain_text("threw the K♣")
    Finger(phone).tap(centre(phone.locator(".gin-stock")))
    release()
    expect(phone.locator("[data-hand] [data-card='3s']")).to_be_visible()


def test_the_second_course_is_finished_on_a_phone(phone):
    phone.goto("play-well/")
    phone.get_by_role("link", name="Start the course").click()
    judged = set()
    for page in lessons_of("play-well/index.md"):
        expect(phone.locator(f'[data-kind=lesson][data-setup*="\\"{page}"]')).to_be_visible()
        lesson = ready_widget(phone, "lesson")
        for step in Steps(Fields(spec_of(page)), ARCADE).read(ARCADE):
            choices = sorted(step.question.choices, key=lambda choice: choice.right)
            for choice in (choices[0], choices[-1]):
                assert_on_first_screen(phone)
                tap(phone, f'[data-answer="{choice.key}"]')
                if (step.kind, choice.right) not in judged:
                    judged.add((step.kind, choice.right))
                    assert_accessible(phone, within="gin-widget")
            expect(lesson.locator("[data-verdict=right]")).to_be_visible()
            assert_on_first_screen(phone)
            tap(phone, "[data-primary]")
    ready_widget(phone, "table")
