"""Links lead to the right page and place, wherever the site is put, and Python keeps running."""

import json
import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from ginrummy_site.commands.building import build_site
from ginrummy_site.standard import bundled
from ginrummy_widgets.core.kinds import KINDS, widget_class
from support.at_the_table import FAST, SMALL_PHONE
from support.browsing import SILENT_WORKER, hold_python, ready_widget
from support.history import after_a_slip, summarised
from support.sharing import made_once
from support.small_site import write_site

FOLLOW_LINKS = Path(__file__).with_name("follow_links.js").read_text(encoding="utf-8")
# The build, and the path at which it is served.
HOSTINGS = {
    "no address": ("no options", "/"),
    "another address": ("shared", "/some/where/else/"),
    "sub-path": ("shared", "/gin/"),
    "flat addresses": ("flat", "/flat/"),
}
ARCHIVE = """async records => {
    const {name} = performance.getEntries().find(each => each.name.endsWith("/archive.js"));
    await (await import(name)).writeArchive(records);
}"""
TOP = "element => element.getBoundingClientRect().top"


def built(name, tmp_path_factory):
    def make(site):
        config = bundled.CONFIG
        if name == "flat":
            config = tmp_path_factory.mktemp(name) / "mkdocs.yml"
            docs = str(bundled.CONFIG.with_name("docs"))
            settings = {"docs_dir": docs, "use_directory_urls": False}
            plugins = ["search", "ginrummy"]
            config.write_text(yaml.safe_dump(bundled.settings() | settings | {"plugins": plugins}))
        build_site(site, config_file=config, language="en", strict=False)

    return made_once(tmp_path_factory, name, make)


def a_page_for_each_kind(site):
    """The shortest, so that a lesson is walked to its end."""
    found = {}
    english = set(site.rglob("*.html")) - set(site.glob("es/**/*.html"))
    for file in sorted(english, key=lambda file: (file.stat().st_size, file)):
        for kind in re.findall('<gin-widget [^>]*data-kind="(.*?)"', file.read_text("utf-8")):
            found.setdefault(kind, file.relative_to(site).as_posix().removesuffix("index.html"))
    return found


@pytest.mark.parametrize("hosting", HOSTINGS)
def test_every_link_that_a_widget_shows_leads_to_its_page(
    new_page, server, site_dir, tmp_path_factory, hosting
):
    build, path = HOSTINGS[hosting]
    site = site_dir if build == "shared" else built(build, tmp_path_factory)
    server.sites = {path: site}
    pages = a_page_for_each_kind(site)
    assert pages.keys() >= {kind for kind in KINDS if widget_class(kind).interactive}

    page = new_page(viewport=SMALL_PHONE, has_touch=True, reduced_motion="reduce")
    started = []
    page.on("worker", lambda worker: started.append(worker.url))
    page.goto(server.origin + path)
    page.get_by_role("link", name="Play now").tap()
    ready_widget(page, "table")

    reader = after_a_slip()
    page.evaluate(ARCHIVE, reader.archive)
    # It leaves by a link for each widget, and fails if the page is ever loaded afresh.
    followed = page.evaluate(FOLLOW_LINKS, {"root": path, "pages": pages, "saved": reader | FAST})
    print(json.dumps(followed, indent=1))
    assert {"welcome", "course", "quiz", "table", "progress", "review"} <= {
        kind for kind, links in followed.items() if links
    }
    assert sum(url.endswith("/worker.js") for url in started) == 1


def assert_just_below_the_header(page, target):
    page.wait_for_timeout(400)  # for any scroll that was yet to come
    header = page.locator(".md-header").bounding_box()["height"]
    at_the_end = page.evaluate("scrollY + innerHeight >= document.documentElement.scrollHeight - 1")
    lowest = SMALL_PHONE["height"] - 40 if at_the_end else header + 40
    assert header <= page.locator(target).evaluate(TOP) <= lowest


def search_and_choose(phone, words, place):
    phone.locator('.md-header__button[for="__search"]').tap()
    phone.get_by_role("textbox", name="Search").fill(words)
    phone.locator("body[data-md-scrolllock]").wait_for(state="attached")
    assert phone.evaluate("innerWidth") == phone.viewport_size["width"]  # or a scroll stops short
    phone.locator(f'.md-search-result__link[href$="{place}"]').last.tap()


@pytest.mark.parametrize("path", ["/gin/", "/elsewhere/"])
def test_a_search_result_opens_at_its_heading_and_back_returns(phone, server, site_dir, path):
    server.sites = {path: site_dir}
    hold_python(phone)
    phone.goto(server.origin + path)
    phone.locator('.md-nav a[href$="how-to-play/"]').first.dispatch_event("click")
    expect(phone.locator(".md-content h1")).to_contain_text("How to play")
    phone.evaluate("scrollTo(0, 3000)")

    search_and_choose(phone, "undercut", "glossary/#undercut")
    expect(phone).to_have_title(re.compile("Glossary"))
    assert_just_below_the_header(phone, "#undercut")
    there = phone.evaluate("scrollY")
    search_and_choose(phone, "deadwood", "glossary/#deadwood")
    assert_just_below_the_header(phone, "#deadwood")

    for step, place in ((phone.go_back, there), (phone.go_back, 3000), (phone.go_forward, there)):
        step()
        phone.wait_for_function(f"scrollY === {place}")
    phone.reload()
    phone.wait_for_function(f"scrollY === {there}")


def test_back_keeps_the_place_in_a_list_that_is_drawn_late(phone):
    phone.goto("progress/")
    phone.evaluate(ARCHIVE, summarised([3] * 9).archive | after_a_slip().archive)
    phone.reload()
    deal = phone.locator(".gin-deal").first
    deal.evaluate("deal => deal.scrollIntoView({block: 'center'})")
    top = deal.evaluate(TOP)
    assert phone.evaluate("scrollY") > 300

    for reloaded in (False, True):
        deal.tap()
        expect(phone.locator(".gin-graph")).to_be_visible()
        assert phone.evaluate("scrollY") == 0
        if reloaded:  # so that the list waits for Python too
            phone.reload()
        phone.go_back()
        ready_widget(phone, "progress")
        phone.wait_for_timeout(400)
        assert deal.evaluate(TOP) == top

    deal.tap()
    phone.get_by_role("link", name="Back").tap()
    assert_just_below_the_header(phone, ".gin-deal >> nth=0")
    phone.evaluate("scrollTo(0, 50)")
    phone.wait_for_timeout(100)
    phone.evaluate("document.querySelector('article').style.minHeight = '9000px'")
    phone.wait_for_timeout(100)
    assert phone.evaluate("scrollY") == 50, "The place is the reader's once they have scrolled."


def test_a_slow_page_is_given_up_for_the_next_link_and_a_missing_one_says_so(new_page):
    page = new_page(expected_errors="404")
    hold_python(page)
    page.goto("quiz/knock/")
    page.route("**/how-to-play/", lambda route: None)
    for tab in ("Rules", "Learn"):
        page.locator(".md-tabs").get_by_text(tab, exact=True).click()
    page.wait_for_url("**/gin/learn/")
    expect(page.locator(".gin-leaving")).to_have_count(0)
    page.locator(".md-logo").first.click()
    page.wait_for_url("**/gin/")
    page.locator("article a").first.evaluate("link => { link.href = 'no/such/'; link.click() }")
    expect(page.locator("h1")).to_have_text("Page not found")


def test_a_click_with_a_key_held_opens_the_link_elsewhere(page, server):
    page.context.add_init_script(SILENT_WORKER)
    page.goto("quiz/knock/")
    page.locator("gin-widget:defined").wait_for()
    for key in ("Shift", "ControlOrMeta"):
        with page.context.expect_page() as opened:
            page.locator(".md-tabs").get_by_text("Learn", exact=True).click(modifiers=[key])
        opened.value.wait_for_url("**/gin/learn/")
        assert page.url == f"{server.url}quiz/knock/"


def test_materials_parts_and_a_sites_own_scripts_work_on_the_next_page(page, server, tmp_path):
    filler = "Words.\n\n" * 60
    pages = {
        "index.md": "# Home\n\n[Onward](next.md#inside)",
        "next.md": f"# Next\n\n<script>seen.push('inline')</script>\n\n## One\n\n{filler}## Two\n\n"
        f'<details><summary>More</summary><p id="inside">Inside</p></details>\n\n{filler}',
        "own.js": "window.seen = []; document$.subscribe(() => seen.push(document.title))",
    }
    config = write_site(tmp_path, pages, extra_javascript=["own.js"])
    server.sites["/gin/"] = build_site(tmp_path / "site", config_file=config)
    hold_python(page)
    page.goto("")
    page.get_by_role("link", name="Onward").click()
    expect(page.locator("#inside")).to_be_in_viewport()
    expect(page.locator(".md-sidebar--secondary .md-nav__link--active")).to_have_text("Two")
    assert page.evaluate("seen") == ["Club", "inline", "Next - Club"]
