"""A club's site in a made-up language, whose words are longer and have no plain letter.

So a plain letter is text that no catalogue reaches. The language goes by the code of Greek, for
which Material's own words have no such letter either.
"""

import re

import pytest
from playwright.sync_api import expect

from browsers.chromium import SAVE_DATA
from browsers.pages_server import SITE_URL
from ginrummy_site.commands.building import build_site
from ginrummy_site.standard import bundled
from support.at_the_table import SMALL_PHONE
from support.languages import accented, write_pseudo_catalogue
from support.layout import cut_off, layout_faults
from support.paths import ROOT
from support.sharing import made_once
from support.tour import start_tour, stops, visit

SETTINGS = f"""
site_name: {accented("Club")}
theme: material
plugins:
  - search
  - ginrummy: {{standard_pages: true, offline: true, languages: [el]}}
"""
PAGES = [
    re.sub(r"(^|/)index/$", r"\1", name.replace(".md", "/"))
    for name in bundled.pages()
    if not bundled.in_manual(name)
]
# A card's rank, alone or before the language's letter for a suit, and the symbol for a file's size.
# And the site's own address: where the clipboard is refused, a link is shown for copying by hand.
ALLOWED = re.compile(r"\b([AJQK][šĥďç]?|[kM]B)\b|http://127\.0\.0\.1:\d+/gin/\S*")


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    def build(folder):
        (folder / "docs").mkdir()
        (folder / "mkdocs.yml").write_text(SETTINGS, encoding="utf-8")
        write_pseudo_catalogue(folder, "el")
        build_site(folder / "site", config_file=folder / "mkdocs.yml", site_url=SITE_URL)

    return made_once(tmp_path_factory, "pseudo-language", build) / "site"


@pytest.fixture
def phone(new_page):
    options = {"viewport": SMALL_PHONE, "has_touch": True, "reduced_motion": "reduce"}
    page = new_page(expected_errors="404.*(wasm|no/such/page)", **options)
    page.add_init_script(path=ROOT / "tests/support/reading.js")
    return page


def faults(page):
    texts = page.evaluate("readAll()")
    untranslated = [text.strip() for text in texts if re.search("[A-Za-z]", ALLOWED.sub("", text))]
    return [*untranslated, *layout_faults(page), *cut_off(page)]


def test_no_page_or_live_state_has_an_untranslated_word_or_is_cut_off(phone):
    way, first_seen = stops(), {}
    on_the_way = {address for address, _, _ in way}
    start_tour(phone)
    for stop in [*way, *((address, {}) for address in PAGES if address not in on_the_way)]:
        for state in visit(phone, *stop):
            first_seen = dict.fromkeys(faults(phone), state) | first_seen
    assert first_seen == {}


def test_nor_have_the_menus_the_search_or_the_shells_notices(phone, server):
    phone.add_init_script(SAVE_DATA)
    for address in ("no/such/page/", "tools/check/", "variants/oklahoma/", "learn/deadwood/"):
        phone.goto(address)
        assert faults(phone) == []
        phone.locator(".md-header label[for=__drawer]").click()
        assert cut_off(phone, ".md-sidebar--primary") == []

    phone.goto("play/")
    phone.locator(".gin-chooser-button").click()
    assert faults(phone) == []
    phone.locator("[data-choice=hollywood]").click()
    expect(phone.locator(".gin-chooser-notice")).to_be_visible()
    assert faults(phone) == []

    server.fault = lambda request: ".wasm" in request.path and not request.send_error(404)
    phone.locator(".gin-status button").click()
    expect(phone.locator("gin-widget")).to_have_attribute("data-state", "error")
    assert faults(phone) == []

    phone.locator(".md-header__inner > label[for=__search]").click()
    for words in (accented("undercut"), "ξξξξξ"):  # the second is named in a notice of no answer
        phone.locator(".md-search__input").fill(words)
        found = phone.locator(".md-search-result__item").first
        expect(found).to_contain_text(words, ignore_case=True)
        assert faults(phone) == []


def test_each_kind_of_planted_fault_is_found(phone):
    phone.add_init_script(SAVE_DATA)
    phone.goto("learn/knocking/")
    planted = f"""
        <p>text</p> <p hidden>hidden</p> <template>template</template> <noscript>noscript</noscript>
        <svg aria-label="label"><text y="20">drawn</text></svg> <img alt="alt" title="title">
        <input placeholder="placeholder"> <i data-answers='{{"online": "answer"}}'></i>
        <meta name="description" content="description"> <b data-word="attribute"></b>
        <style>b::before {{ content: "styled" attr(data-word) }}</style>
        <button style="width: 30px; white-space: nowrap">{accented("Overflowing")}</button>"""
    phone.locator("article").evaluate(
        "(article, html) => article.insertAdjacentHTML('beforeend', html)", planted
    )
    phone.locator("[data-knock]").evaluate("(it, text) => it.textContent = text", "ω" * 40)
    found = set(faults(phone))
    assert found >= {
        *("text", "hidden", "template", "noscript", "label", "drawn", "alt", "title"),
        *("placeholder", "answer", "description", "attribute", "styled"),
        f"“{accented('Overflowing')}” is cut off",
        f"“{'ω' * 40}” is cut off, with normal cards",
    }
