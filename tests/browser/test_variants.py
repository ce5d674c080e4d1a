"""Finding, switching and looking up rules, on a phone."""

import re

from playwright.sync_api import expect

from browsers.chromium import PHONE, SAVE_DATA
from ginrummy import Rules
from support.at_the_table import stored_game
from support.browsing import assert_accessible, await_answer, ready_widget


def press(page, name):
    page.get_by_role("button", name=name).first.press("Enter")
    await_answer(page)


def overflows(locator):
    return locator.evaluate("part => part.scrollWidth > part.clientWidth")


def test_questions_lead_to_rules_that_can_be_edited_kept_and_played(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto("variants/which/")
    press(page, "With 10 or less")  # before Python is up
    ready_widget(page, "which-rules")
    press(page, "One of us gets eleven")
    expect(page.get_by_text("bonus for gin?")).to_be_focused()
    assert_accessible(page, "gin-widget")
    press(page, "Skip the rest")
    expect(page.get_by_text("You play Arcade rules, with 1 change.")).to_be_visible()
    assert_accessible(page, "gin-widget")

    page.get_by_role("link", name="Change a number").press("Enter")
    editor = ready_widget(page, "rules-editor")
    expect(editor.get_by_label("Eleventh card")).to_be_checked()
    expect(editor).to_contain_text("No effect: the eleventh card leaves no upcard to offer.")
    editor.get_by_label("Gin bonus", exact=True).fill("lots")
    press(page, "Use these rules")
    expect(editor.locator(".gin-problem").first).to_contain_text("Gin bonus must be")
    assert_accessible(page, "[data-kind=rules-editor]")
    editor.get_by_label("Gin bonus", exact=True).fill("37")
    expect(editor.locator(".gin-problem")).to_have_count(0)
    press(page, "Use these rules")
    press(page, "Switch back")
    expect(editor).to_contain_text("not using these rules yet")
    expect(editor.get_by_label("Gin bonus", exact=True)).to_have_value("37")

    page.get_by_role("link", name="How it is scored").press("Enter")
    ready_widget(page, "variant")
    press(page, "Switch to Hollywood and deal")
    ready_widget(page, "table")
    expect(page.locator(".gin-chooser-button")).to_contain_text("Hollywood")
    assert stored_game(page).rules == Rules.load("hollywood")


def test_wide_tables_fit_a_phone_or_say_that_they_scroll(new_page):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    page.goto("variants/hollywood/")
    cells = page.locator("[data-games] :is(th, td)")
    assert cells.evaluate_all("all => all.filter(it => it.scrollWidth > it.clientWidth)") == []
    page.goto("rule-sets/")
    for width, scrolls in ((PHONE["width"], True), (1280, False)):
        page.set_viewport_size({"width": width, "height": 800})
        assert overflows(page.locator(".gin-compare")) is scrolls
        assert page.get_by_text("Scroll sideways").is_visible() is scrolls


def test_a_pasted_question_is_answered_under_the_readers_rules_and_a_tap_lands_on_it(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    page.add_init_script(SAVE_DATA)
    page.goto("faq/")
    page.locator(".gin-chooser-button").press("Enter")
    press(page, "Modern")
    page.locator(".md-header__inner > label[for=__search]").tap()
    page.get_by_role("textbox", name="Search").fill("whats an underknok?")
    first = page.locator(".md-search-result__item").first
    expect(first).to_contain_text(re.compile("plus (a bonus of )?25"), use_inner_text=True)
    first.get_by_role("link").first.tap()
    expect(page.locator("#undercut")).to_be_in_viewport()
