"""Chromium, for tests, screenshots and benchmarks."""

import shutil
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright, Route, ViewportSize

PHONE: ViewportSize = {"width": 360, "height": 740}
LAPTOP: ViewportSize = {"width": 1366, "height": 768}
PLAYER = (Path(__file__).parent / "player.js").read_text(encoding="utf-8")
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"

_SHIFT_SO_FAR = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: "layout-shift", buffered: true});
    const [{domInteractive}] = performance.getEntriesByType("navigation");
    const shifts = observer.takeRecords().filter(entry => entry.startTime > domInteractive);
    return shifts.reduce((sum, entry) => sum + entry.value, 0);
}"""
_UNWANTED = (
    # Two pages of Chromium's own, which it would draw again for every test.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Our list replaces Playwright's. We need these of it, mostly to keep off the network.
    "AimEnabled",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)


def launch(playwright: Playwright, *flags: str, prefer: str = "chromium") -> Browser:
    """The one on PATH, or else the one that Playwright installed."""
    args = [f"--disable-features={','.join(_UNWANTED)}", *flags]
    program = shutil.which(prefer) or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=program, args=args)


def expose_pyodide(page: Page) -> None:
    """Have the site's worker keep its interpreter as `pyodide`, for `worker.evaluate` to reach."""

    def patch(route: Route) -> None:
        response = route.fetch()
        script = response.text().replace(
            "return pyodide.runPython(",
            "for (const name in runtime.parts) await load(name);"
            "return (self.pyodide = pyodide).runPython(",
        )
        route.fulfill(body=script, content_type="text/javascript")

    page.route("**/worker.js", patch)


def wait_until_awake(page: Page) -> None:
    asleep = "gin-widget[data-interactive]:not([data-state=ready])"
    page.wait_for_function(f"!document.querySelector('{asleep}')", timeout=120_000)


def layout_shift(page: Page, url: str) -> float:
    """How much a page moves on a phone, from the end of its HTML until its widgets are awake."""
    # Tall enough to hold the widgets, since a shift out of view is not counted.
    page.set_viewport_size({"width": PHONE["width"], "height": 12_000})
    page.goto(url)
    wait_until_awake(page)
    return float(page.evaluate(_SHIFT_SO_FAR))
