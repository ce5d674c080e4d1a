"""Play a deal and a quiz round in Firefox and in WebKit. See docs/manual/development.md."""

import shutil
import sys
import tempfile
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from browsers.chromium import PLAYER
from browsers.pages_server import SITE_URL, PagesServer
from ginrummy_site.building import build_site

PATIENCE_SECONDS = 180
READY = "gin-widget[data-state=ready]:not([data-busy])"


class Engine(StrEnum):
    FIREFOX = "firefox"
    WEBKIT = "webkit"


def program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"This needs {' or '.join(names)} on PATH.")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


BROWSERS: dict[Engine, Callable[[], WebDriver]] = {Engine.FIREFOX: firefox, Engine.WEBKIT: webkit}


def find(browser: WebDriver, selector: str) -> WebElement:
    wait = WebDriverWait(browser, PATIENCE_SECONDS, poll_frequency=0.1)
    return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector), f"No {selector}")


def play_a_deal(browser: WebDriver, url: str) -> str:
    browser.get(f"{url}play/?seed=7&level=hard&mode=hand")
    find(browser, f'{READY} [data-move="take"]').click()
    find(browser, f"{READY} [data-hand] [data-tag]")
    browser.execute_async_script(f"{PLAYER}; player.hurry(); player.playDeal().then(arguments[0])")
    verdict = find(browser, "[data-result] .gin-verdict").text
    browser.refresh()
    if find(browser, f"{READY} [data-result] .gin-verdict").text != verdict:
        sys.exit("A reload did not bring back the showdown.")
    return " ".join(verdict.split())


def play_a_round(browser: WebDriver, url: str) -> str:
    browser.get(f"{url}quiz/knock/")
    while not find(browser, READY).find_elements(By.CSS_SELECTOR, "[data-score]"):
        find(browser, f"{READY} [data-answer]").send_keys(" ")
        find(browser, f"{READY} [data-verdict]")
        find(browser, f"{READY} [data-event=next]").send_keys(" ")
        find(browser, f"{READY}:not(:has([data-verdict]))")
    return " ".join(find(browser, ".gin-teach-task").text.split())


def main(
    engines: Annotated[list[Engine] | None, typer.Argument(help="Both, if none is named.")] = None,
    out: Annotated[Path, typer.Option(help="Where the pictures go.")] = Path("screenshots"),
) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as site, PagesServer(Path(site)) as server:
        build_site(Path(site), site_url=SITE_URL)
        for engine in engines or Engine:
            with BROWSERS[engine]() as browser:
                browser.set_script_timeout(PATIENCE_SECONDS)
                print(engine, browser.capabilities["browserVersion"])
                for name, play in (("deal", play_a_deal), ("quiz", play_a_round)):
                    try:
                        print(f"  {name}: {play(browser, server.url)}")
                    finally:
                        browser.save_screenshot(str(out / f"{engine}-{name}.png"))


if __name__ == "__main__":
    typer.run(main)
