"""Helpers for tests that sit at the table in a browser."""

import json

from playwright.sync_api import expect

import ginrummy as gr
from support.browsing import ready_widget
from support.table_scenes import saved

PREFIX = "gin:/gin/:"
SMALL_PHONE = {"width": 360, "height": 640}
FAST = {"options": '{"format":1,"pace":"fast"}'}
_BLANK = '<link rel="icon" href="data:,">'
_PUT = "saved => Object.entries(saved).forEach(([key, text]) => localStorage.setItem(key, text))"


def open_blank(page):
    """An empty page of the site's origin, from which to reach its storage."""
    page.route("**/blank", lambda route: route.fulfill(body=_BLANK, content_type="text/html"))
    page.goto("blank")
    page.unroute("**/blank")


def sit_down(page, store=None, address="play/", kind="table"):
    """Open the table with `store` already saved."""
    open_blank(page)
    page.evaluate(_PUT, {PREFIX + key: text for key, text in (store or {}).items()})
    page.goto(address)
    return ready_widget(page, kind)


def set_scene(page, scene):
    """Change the save under an open table, as another tab would. Python keeps running."""
    name = f"scene{page.evaluate('window.scenes = (window.scenes ?? 0) + 1')}"
    page.evaluate(_PUT, {PREFIX + "table": saved(scene)["table"].replace('"test"', f'"{name}"')})
    page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    page.locator(f'.gin-body[data-revision^="{name}."]').wait_for()
    at_rest(page)


def at_rest(page):
    """Wait until every event is answered and every card has landed."""
    page.wait_for_function(
        """() => !document.querySelector('gin-widget[data-busy]') &&
            document.querySelector('gin-widget').getAnimations({subtree: true}).length === 0"""
    )


def press(page, selector):
    """A considered click, which cannot be taken for the second half of a double one."""
    page.locator(selector).first.dispatch_event("click")
    at_rest(page)


def stored_game(page):
    text = page.evaluate("key => localStorage.getItem(key)", PREFIX + "table")
    return gr.Game.from_dict(json.loads(text)["match"]["game"])


def card(page, name):
    return page.locator(f'[data-hand] [data-card="{name}"]')


def play_deal(page, make_move):
    """Play the reader's side to the showdown. `make_move(move)` uses the page's controls."""
    bot, body = gr.make_bot("medium"), page.locator("gin-widget[data-kind=table] > .gin-body")
    while True:
        page.locator("[data-turn=yours], [data-result]").first.wait_for()
        at_rest(page)
        if page.locator("[data-result]").count():
            return stored_game(page)
        revision = body.get_attribute("data-revision")
        before = stored_game(page).deal
        move = bot.choose(before.view(0))
        make_move(move)
        expect(body).not_to_have_attribute("data-revision", revision)
        at_rest(page)
        played = stored_game(page).deal.moves[len(before.moves)]
        assert (played.action, played.card) == (move.action, move.card)
