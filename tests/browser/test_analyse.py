"""The analysis board on a phone, from an empty page to a link that a friend opens."""

from playwright.sync_api import expect

from browsers.chromium import PHONE
from support.browsing import assert_accessible, await_answer, ready_widget

HAND = "As 2s 3s 7h 7d 7c Tc Jc Qc 5d"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).dispatch_event("click")
    await_answer(page)


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert_accessible(page, "gin-widget")


def test_a_position_is_entered_ranked_refused_mended_and_shared(new_page):
    page = new_page(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("tools/analyse/")
    board = ready_widget(page)
    for card in HAND.split():
        page.locator(f'.gin-picker [data-card="{card}"]').click()
    expect(board).to_contain_text("Give this turn's upcard too.")
    page.get_by_label("The upcard this turn").fill("seven of spades")
    expect(page.locator(".gin-advice")).to_have_text("Take the 7♠: it gives you gin.")

    press(page, "Add what you know")
    page.get_by_label("They took from the pile").fill("5d")
    expect(board).to_contain_text("The 5♦ cannot be both in your hand and in theirs.")
    assert_usable(page)
    page.get_by_label("They took from the pile").fill("8s")
    page.get_by_label("Stock", exact=True).fill("18")
    expect(page.locator('[data-map="8s"]')).to_have_attribute("data-place", "theirs")
    expect(board).not_to_contain_text("The stock has")
    expect(page.locator("[data-map]")).to_have_count(52)
    assert_usable(page)

    page.get_by_role("button", name="Copy a link").click()
    expect(page.get_by_text("The link is copied").first).to_be_visible()
    friend = new_page(viewport=PHONE)
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(ready_widget(friend)).to_contain_text("Stock: 18")
    expect(friend.locator(".gin-advice")).to_be_in_viewport()
    ranking = page.locator(".gin-ranking").text_content()
    expect(friend.locator(".gin-ranking")).to_have_text(ranking)
