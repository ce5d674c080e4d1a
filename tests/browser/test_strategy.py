"""The strategy articles on a phone."""

import pytest
from playwright.sync_api import expect

from browsing import assert_accessible, ready_widget
from chromium import PHONE

ARTICLES = ["", "when-to-knock/", "drawing-and-discarding/", "reading-the-opponent/"]
_STRAY_TEXT = """svg => {
    const frame = svg.getBoundingClientRect();
    const scale = frame.width / svg.viewBox.baseVal.width;
    return [...svg.querySelectorAll("text")].filter(text => {
        const box = text.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(text).fontSize) * scale;
        return size < 12 || box.left < frame.left - 1 || box.right > frame.right + 1;
    }).map(text => text.textContent);
}"""


@pytest.mark.parametrize("article", ARTICLES)
def test_charts_and_their_tables_can_be_read_on_a_phone_without_scripts(new_page, article):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    assert len(page.goto(f"strategy/{article}").body()) < 250_000
    for summary in page.locator("article summary").all():
        summary.dispatch_event("click")
    charts = page.locator(".gin-chart").all()
    assert charts
    for chart in charts:
        assert chart.locator("svg").evaluate(_STRAY_TEXT) == []
        box = chart.get_by_role("table").bounding_box()
        assert box["x"] + box["width"] <= PHONE["width"]


def test_a_position_is_answered_and_answered_again(new_page):
    page = new_page(viewport=PHONE)
    page.goto("strategy/when-to-knock/")
    position = page.locator('gin-widget[data-kind="position"]').first
    position.locator('[data-answer="discard Kd"]').click()
    expect(position.locator("[data-verdict]")).to_have_attribute("data-verdict", "wrong")
    ready_widget(page, "position")
    position.get_by_role("button", name="Knock on 9").click()
    expect(position.locator('[data-verdict="right"]')).to_contain_text("beat waiting by")
    page.get_by_text("The numbers").first.click()
    assert_accessible(page, within="article")
