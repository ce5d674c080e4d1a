"""Build the site and photograph pages on a phone and a laptop, in light and dark.

    python scripts/screenshots.py "" how-to-play/ "play/?seed=7"

Each page gives four pictures and one sheet that shows them side by side.
"""

import base64
import re
from pathlib import Path
from typing import Annotated

import typer
from playwright.sync_api import Browser, sync_playwright

from browsers.chromium import LAPTOP, PHONE, launch, wait_until_awake
from browsers.pages_server import serving


def photograph(browser: Browser, url: str, stem: Path, clicks: list[str], *, full: bool) -> None:
    page = browser.new_page(service_workers="block", reduced_motion="reduce")
    page.on("pageerror", lambda error: print("Page error:", error))
    page.on("console", lambda line: print("Console:", line.text) if line.type == "error" else None)
    page.goto(url, wait_until="networkidle")
    wait_until_awake(page)
    for selector in clicks:
        page.locator(selector).first.click()
    pictures = []
    for device, viewport in (("phone", PHONE), ("laptop", LAPTOP)):
        page.set_viewport_size(viewport)
        for look, scheme in (("light", "default"), ("dark", "slate")):
            page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
            path = f"{stem}-{device}-{look}.png"
            pictures.append(page.screenshot(path=path, full_page=full, animations="disabled"))
    tags = [f'<img src="data:image/png;base64,{base64.b64encode(p).decode()}">' for p in pictures]
    page.goto("about:blank")
    page.set_viewport_size({"width": 1700, "height": 400})
    page.set_content(
        '<body style="display:flex;gap:8px;align-items:start;background:#888">'
        f'{tags[0]}{tags[1]}<div style="display:grid;gap:8px;zoom:.68">{tags[2]}{tags[3]}</div>'
    )
    page.screenshot(path=f"{stem}.png", full_page=True)
    page.close()
    print(f"{stem}.png")


def main(
    pages: Annotated[list[str], typer.Argument(help="Addresses within the site.")],
    out: Annotated[Path, typer.Option(help="Where the pictures go.")] = Path("screenshots"),
    click: Annotated[list[str] | None, typer.Option(help="A selector to click first.")] = None,
    full: Annotated[bool, typer.Option(help="The whole page, or its first screen.")] = True,
    site: Annotated[Path | None, typer.Option(help="A site that is already built.")] = None,
) -> None:
    with serving(site) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for address in pages:
            stem = out / (re.sub(r"\W+", "-", address).strip("-") or "home")
            photograph(browser, server.url + address, stem, click or [], full=full)


if __name__ == "__main__":
    typer.run(main)
