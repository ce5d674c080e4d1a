"""The daily deal and a challenge across two profiles, and a Hollywood match."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

import ginrummy as gr
from browsers.chromium import PLAYER
from support.at_the_table import FAST, SMALL_PHONE, at_rest, press, sit_down, stored_game
from support.browsing import assert_accessible, ready_widget
from support.table_scenes import saved

NOON = datetime(2031, 3, 4, 12, tzinfo=UTC)
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def hand(page):
    return page.locator("[data-hand] [data-card]").evaluate_all(
        "all => all.map(a => a.dataset.card)"
    )


def play_deal(page):
    page.evaluate(PLAYER)
    page.evaluate("window.hurried ??= player.hurry(20) ?? true; player.playDeal()")
    at_rest(page)


def result(page):
    """Each column's score, once all are worked out."""
    press(page, '.gin-actions [data-event="open result"]')
    expect(page.locator("[data-panel=result] [aria-busy]")).to_have_count(0)
    assert_accessible(page, "gin-widget")
    return page.locator(".gin-comparison tbody tr").first.locator("td").all_inner_texts()


def copied(page, label):
    page.evaluate("navigator.clipboard.writeText('')")
    page.get_by_role("button", name=label).click()
    return page.evaluate(
        """async () => {
            for (let frame = 0; frame < 2000; frame++) {
                const text = await navigator.clipboard.readText();
                if (text) return text;
                await new Promise(requestAnimationFrame);
            }
        }"""
    )


def test_a_daily_deal_and_its_challenge_across_two_profiles(new_page):
    options = {"permissions": CLIPBOARD, "reduced_motion": "reduce"}
    ann = new_page(viewport=SMALL_PHONE, has_touch=True, timezone_id="Asia/Tokyo", **options)
    bob = new_page(timezone_id="America/Chicago", **options)
    for page in (ann, bob):
        page.clock.set_fixed_time(NOON)
    sit_down(ann, FAST, "daily/", "daily")
    dealt = hand(ann)
    play_deal(ann)
    anns, hards = result(ann)
    expect(ann.locator(".gin-streak")).to_contain_text("1 day in a row")
    line = copied(ann, "Copy my result")
    assert re.fullmatch(
        rf"Gin Rummy daily, 4 Mar 2031: {re.escape(anns)} · [^♠♥♦♣]*\n\S*/daily/", line
    )

    sit_down(bob, FAST, copied(ann, "Challenge a friend"))
    assert hand(bob) == dealt
    press(bob, '[data-move="take"]')
    play_deal(bob)
    bobs, *others = result(bob)
    assert others == [anns, hards]

    ann.goto(copied(bob, "Send my result"))
    expect(ann.locator(".gin-comparison tbody tr").first).to_have_text(f"Score{anns}{bobs}{hards}")
    bob.goto("daily/")
    ready_widget(bob, "daily")
    expect(bob.locator(".gin-week [data-played]")).to_have_text(f"Tue {bobs}")


def test_a_hollywood_match_with_the_eleventh_card_is_played_to_its_end(new_page):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    sit_down(
        page, FAST, "play/?seed=7&level=easy&mode=game&rules=hollywood&eleventh_card=true&target=30"
    )
    assert len(hand(page)) == 11
    expect(page.locator(".gin-slot [data-card]")).to_have_count(0)
    play_deal(page)
    while not (game := stored_game(page)).over:
        press(page, "[data-event=next-deal]")
        play_deal(page)
    assert game.rules == gr.Rules.load("hollywood", eleventh_card=True, target=30)
    assert [each.winner is not None for each in game.sheet.games] == [True] * 3
    press(page, '.gin-actions [data-event="open sheet"]')
    final = page.locator("[data-panel=sheet]")
    expect(final).to_contain_text("the match")
    expect(final.locator("tfoot tr").last).to_have_text(f"Total{game.totals[0]}{game.totals[1]}")
    expect(final.locator(".gin-highlights")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE["width"]
    assert_accessible(page, "gin-widget")


def test_the_home_page_leads_a_returning_reader_back_to_their_game(page):
    sit_down(page, saved("showdown"), "", "welcome")
    expect(page.locator(".gin-welcome")).to_contain_text("You lead Easy, 6 to 0.")
    assert_accessible(page, ".gin-welcome")
    page.get_by_role("link", name="Continue playing").click()
    expect(page.locator(".gin-sum")).to_have_text("14 − 8 = 6")
