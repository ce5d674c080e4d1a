"""Chromium, for tests, screenshots and benchmarks."""

import shutil
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright, Route, ViewportSize

PHONE: ViewportSize = {"width": 360, "height": 740}
LAPTOP: ViewportSize = {"width": 1366, "height": 768}
PLAYER = (Path(__file__).parent / "player.js").read_text(encoding="utf-8")
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def launch(playwright: Playwright, *flags: str) -> Browser:
    """The one on PATH, or else the one that Playwright installed."""
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


def expose_pyodide(page: Page) -> None:
    """Have the site's worker keep its interpreter as `pyodide`, for `worker.evaluate` to reach."""

    def patch(route: Route) -> None:
        response = route.fetch()
        script = response.text().replace(
            "pyodide.runPython(", "(self.pyodide = pyodide).runPython("
        )
        route.fulfill(body=script, content_type="text/javascript")

    page.route("**/worker.js", patch)
