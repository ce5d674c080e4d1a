"""The three tools on a phone. Each test begins while Python is still on its way."""

import re

import pytest
from playwright.sync_api import expect

from browsers.chromium import LAPTOP, PHONE
from support.browsing import assert_accessible, await_answer, hold_python, ready_widget
from support.shell import Tab

KNOCKER, DEFENDER = "5h 6h 7h 8h 8s 8d 8c As 2d 3c", "9h 10h Kscd 234s Ad 4c"


@pytest.fixture
def page(new_page):
    return new_page(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])


def open_loading(page, address):
    """Returns a function that lets Python arrive, and waits for the tool to wake."""
    release = hold_python(page)
    with page.expect_request("**/worker.js"):
        page.goto(address)

    def wake():
        expect(page.locator("gin-widget")).to_have_attribute("data-state", "loading")
        release()
        return ready_widget(page)

    return wake


def tap(page, cards):
    for card in cards.split():
        page.locator(f'.gin-picker [data-card="{card}"]').click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    await_answer(page)


def choose(page, rules):
    page.locator(".gin-chooser-button").click()
    page.locator(".gin-chooser-menu").get_by_role("button", name=re.compile(f"^{rules}")).click()


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert_accessible(page, "gin-widget")


def test_check_a_hand(page):
    wake = open_loading(page, "tools/check/")
    tap(page, "9s 9h 9d 4c 5c 6c As 2d 2h 3s")
    expect(page.locator(".gin-picker [data-kept]")).to_have_count(10)
    tool = wake()
    expect(tool).to_contain_text("You may knock on 8.")
    assert_usable(page)

    tap(page, "Kd")
    expect(tool).to_contain_text("with the K♦ face down")
    page.get_by_label("Just taken").press_sequentially("king of diamonds")
    expect(tool).to_contain_text("No knock: the lowest count is 15.")

    choose(page, "Oklahoma")
    page.get_by_label("first upcard").fill("7x")
    page.keyboard.press("Enter")
    expect(tool.locator(".gin-problem").first).to_contain_text("“7x” has no suit")
    assert_usable(page)
    page.get_by_label("first upcard").fill("7c")
    expect(tool).to_contain_text("so a knock needs 7 or less")
    page.reload()
    expect(ready_widget(page)).to_contain_text("This is 8 points too many.")


def test_settle_a_knock(page):
    wake = open_loading(page, "tools/settle/")
    tap(page, KNOCKER)
    page.get_by_label("The defender's hand").press_sequentially(DEFENDER)
    tool = wake()
    expect(tool).to_contain_text("24 − 6 = 18")
    expect(page.get_by_label("The defender's hand")).to_have_value(DEFENDER)
    press(page, "Those were shown")
    expect(tool).to_contain_text("6 − 5 + 10 = 11")
    assert_usable(page)

    press(page, "Copy a link")
    expect(tool).to_contain_text("The link is copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    choose(page, "Modern")
    expect(tool).to_contain_text("6 − 5 + 25 = 26")
    page.goto(link)
    expect(ready_widget(page)).to_contain_text("6 − 5 + 10 = 11")
    press(page, "Use my rules")
    expect(tool).to_contain_text("6 − 5 + 25 = 26")


def test_on_a_laptop_the_verdict_is_beside_the_hands(new_page):
    page = new_page(viewport=LAPTOP)
    page.goto("tools/settle/")
    tool = ready_widget(page)
    page.get_by_label("The knocker's hand").fill(KNOCKER)
    page.get_by_label("The defender's hand").fill(DEFENDER)
    expect(tool.locator(".gin-verdict")).to_be_in_viewport(ratio=1)


def test_the_score_pad(page):
    name, points = "<b>Ann</b> & Co", page.get_by_label(re.compile("oints for deal"))
    wake = open_loading(page, "tools/score-pad/")
    page.get_by_label("First player").fill(name)
    points.fill("60")
    press(page, "Player 1 won")
    tool = wake()
    expect(tool).to_contain_text(f"{name} needs 40 more.")
    expect(points).to_have_value("")

    points.fill("21")
    page.get_by_role("button", name="Player 2 won").dblclick()
    press(page, "Edit deal 2")
    expect(points).to_have_value("21")
    points.fill("12")
    assert_usable(page)
    press(page, "Player 2 won")
    expect(tool.locator("tfoot:visible")).to_have_text("Points6012")

    choose(page, "Modern")
    page.reload()
    points.fill("45")  # again before Python is up, this time onto a saved game
    page.locator('[data-event="won 0"]').click()
    expect(ready_widget(page)).to_contain_text(f"{name} wins, 245 to 32.")
    assert_usable(page)

    press(page, "Next game")
    press(page, "Add a player")
    page.get_by_role("textbox", name="Player 3").fill("=1+1")
    page.get_by_role("group", name="=1+1's side").get_by_role("button", name="Side 2").click()
    assert_usable(page)
    page.goto(f"tools/settle/?knocker={KNOCKER}&defender={DEFENDER}")
    expect(ready_widget(page).locator("[data-result]")).to_be_in_viewport()
    press(page, "Player 2 & =1+1")
    expect(page.get_by_text("18 points to Player 2").first).to_be_visible()
    page.get_by_role("link", name="Open the score pad").click()
    expect(ready_widget(page, "score-pad")).to_contain_text("Player 2 & =1+1 need 82 more.")
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert '"Total","<b>Ann</b> & Co"' in download.value.path().read_text(encoding="utf-8")
    page.emulate_media(media="print")
    expect(page.locator(".gin-sheet:visible")).to_have_count(3)  # the standings and both games


def test_an_evening_of_seven_at_three_tables_with_a_late_arrival(page):
    def add(button, number, name):
        press(page, button)
        page.get_by_role("textbox", name=f"Player {number}").fill(name)

    def win(table, name):
        tables.get_by_role("button", name=table).click()
        expect(page.get_by_role("button", name=f"{name} won")).to_be_visible()
        page.get_by_label(re.compile("oints for deal")).fill("100")
        press(page, f"{name} won")
        expect(tables.get_by_role("button", name=table)).to_contain_text("finished")

    page.goto("tools/score-pad/")
    tool, tables = ready_widget(page), page.get_by_role("group", name="Tables")
    page.get_by_label("First player").fill("Ann")
    page.get_by_label("Second player").fill("Bob")
    for number, name in enumerate(("Cy", "Di", "Ed", "Flo"), 3):
        add("Add a player", number, name)
    press(page, "Start with these pairings")
    win("Ed v Flo", "Flo")
    add("Someone new has come", 7, "Gus")
    press(page, "Done")
    expect(tool).to_contain_text("Not playing now: Ed, Flo and Gus.")

    page.goto(f"tools/settle/?knocker={KNOCKER}&defender={DEFENDER}")
    ready_widget(page).get_by_role("group", name="Cy v Di").get_by_role("button", name="Di").click()
    expect(page.get_by_text("18 points to Di.").first).to_be_visible()
    page.get_by_role("link", name="Open the score pad").click()
    expect(tables).to_contain_text("Cy v Di 0 to 18")
    win("Ann v Bob", "Ann")
    win("Cy v Di", "Cy")
    press(page, "See the next pairings")
    expect(page.get_by_text("Flo sits out.")).to_be_in_viewport()
    assert_usable(page)
    press(page, "Start with these pairings")
    expect(tables.get_by_role("button", name="0 to 0")).to_have_count(3)
    expect(tables).to_contain_text("Gus")
    expect(tables).to_be_in_viewport(ratio=1)


def test_an_entry_on_the_pad_outlasts_a_save_that_it_had_not_heard_of(page):
    page.goto("tools/score-pad/")
    tool = ready_widget(page)
    page.get_by_label(re.compile("oints for deal")).fill("20")
    expect(tool).not_to_have_attribute("data-busy", "")
    other = Tab(kind="score-pad", spec={}).send("type points", fields={"points": "14"})
    # A page is not told of its own writes, which is how another tab's looks for a moment.
    saved = other.send("won 0").saved["score-pad"]
    page.evaluate("text => localStorage.setItem('gin:/gin/:score-pad', text)", saved)
    press(page, "Player 2 won")
    expect(tool.locator("tfoot:visible")).to_have_text("Points1420")
