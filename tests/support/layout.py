"""Whether a reader can see everything in a page's widgets as they stand."""

from pathlib import Path

_SCRIPT = Path(__file__).with_name("overlaps.js").read_text(encoding="utf-8")
_AT_BOTH_SIZES = """() => {
    const { dataset } = document.documentElement;
    const chosen = dataset.ginSize ?? "normal";
    const faults = ["normal", "large"].flatMap((size) => {
        dataset.ginSize = size;
        return layout.overlaps().map((fault) => `${fault}, with ${size} cards`);
    });
    dataset.ginSize = chosen;
    return [...faults, ...layout.notEnlarged()];
}"""
_AROUND_WIDGETS = "header, .md-tabs, .md-content, .gin-chooser-notice, footer"
_APART = (
    ".gin-body,"
    ".md-header__title, .gin-chooser-button span,"  # names of any length, given in full elsewhere
    ".md-search-result__list,"  # excerpts
    "h1:has(+ gin-widget [data-main]), .gin-languages > a > span"  # for screen readers
)


def layout_faults(page):
    """What is overlapped, cut off or left out at either size of card, or is not enlarged."""
    page.evaluate(_SCRIPT)
    return list(dict.fromkeys(page.evaluate(_AT_BOTH_SIZES)))


def cut_off(page, within=_AROUND_WIDGETS):
    """What is cut off outside the widgets' bodies, which `layout_faults` does not look at."""
    page.evaluate(_SCRIPT)
    found = page.evaluate("([within, exempt]) => layout.cutOff(within, exempt)", [within, _APART])
    wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return list(dict.fromkeys(found)) + ["The page is wider than the screen"] * wide
