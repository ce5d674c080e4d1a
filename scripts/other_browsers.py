"""Try the table, a lesson, a quiz and the Rules menu in Firefox and WebKit."""

import shutil
import sys
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from browsers.chromium import PLAYER
from browsers.pages_server import serving

PATIENCE_SECONDS = 60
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


BROWSERS = {Engine.FIREFOX: firefox, Engine.WEBKIT: webkit}


def find(browser: WebDriver, selector: str) -> WebElement:
    wait = WebDriverWait(browser, PATIENCE_SECONDS, poll_frequency=0.1)
    return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector), f"No {selector}")


def play_a_deal(browser: WebDriver, url: str) -> str:
    browser.get(f"{url}play/?seed=7&level=hard&mode=hand")
    find(browser, f'{READY} [data-move="take"]').click()
    find(browser, f"{READY} [data-hand] [data-tag]")
    browser.execute_async_script(f"{PLAYER}; player.hurry(); player.playDeal().then(arguments[0])")
    # Not `.text`, which is empty while the verdict fades in.
    verdict = find(browser, "[data-result] .gin-verdict").get_property("textContent")
    browser.refresh()
    if find(browser, f"{READY} [data-result] .gin-verdict").get_property("textContent") != verdict:
        sys.exit("A reload did not bring back the showdown.")
    return str(verdict)


def copy_a_link(browser: WebDriver, _url: str) -> str:
    """Of the deal that has just ended."""
    find(browser, f"{READY} [data-event='open deck']").click()
    time.sleep(0.5)  # or the next click could pass for the second of a double one
    find(browser, f"{READY} [data-event=copy]").click()
    words = find(browser, ".gin-notice:not([hidden]) p").text
    browser.execute_script("document.body.prepend(document.createElement('textarea'))")
    field = find(browser, "body > textarea")
    field.send_keys(Keys.CONTROL, "v")
    pasted = str(field.get_property("value"))
    if "/play/?" not in pasted:
        sys.exit(f"The page said “{words}”, and the clipboard holds “{pasted}”.")
    return str(words)


def take_a_lesson(browser: WebDriver, url: str) -> str:
    browser.get(f"{url}learn/two-melds/")
    for event in ("card 7d", "card 7s", "card 7h", "meld"):
        find(browser, f'{READY} [data-event="{event}"]').click()
    find(browser, f"{READY} [data-verdict=right]")
    browser.refresh()
    step = find(browser, f"{READY} .gin-teach-head").text
    if "Step 2" not in step:
        sys.exit(f"After a reload, the lesson is at “{step}”.")
    return " ".join(step.split())


def switch_the_rules(browser: WebDriver, url: str) -> str:
    browser.get(f"{url}scoring/")
    before, menu = find(browser, "article").text, find(browser, ".gin-chooser-menu")
    was_open = menu.is_displayed()
    find(browser, "gin-chooser:defined .gin-chooser-button").click()
    find(browser, "[data-choice=modern]").click()
    if was_open or menu.is_displayed() or find(browser, "article").text == before:
        sys.exit("The Rules menu did not open, choose and close.")
    return str(find(browser, ".gin-chooser-notice span").text)


def play_a_round(browser: WebDriver, url: str) -> str:
    browser.get(f"{url}quiz/knock/")
    while not find(browser, READY).find_elements(By.CSS_SELECTOR, "[data-score]"):
        find(browser, f"{READY} [data-answer]").send_keys(" ")
        find(browser, f"{READY} [data-verdict]")
        find(browser, f"{READY} [data-event=next]").send_keys(" ")
        find(browser, f"{READY}:not(:has([data-verdict]))")
    return " ".join(find(browser, ".gin-teach-task").text.split())


CHECKS = {
    "deal": play_a_deal,
    "link": copy_a_link,
    "lesson": take_a_lesson,
    "rules": switch_the_rules,
    "quiz": play_a_round,
}


def main(
    engines: Annotated[list[Engine] | None, typer.Argument(help="Both, if none is named.")] = None,
    out: Annotated[Path, typer.Option(help="Where the pictures go.")] = Path("screenshots"),
    site: Annotated[Path | None, typer.Option(help="A site that is already built.")] = None,
) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with serving(site) as server:
        for engine in engines or Engine:
            with BROWSERS[engine]() as browser:
                browser.set_script_timeout(PATIENCE_SECONDS)
                print(engine, browser.capabilities["browserVersion"])
                for name, play in CHECKS.items():
                    try:
                        print(f"  {name}: {play(browser, server.url)}")
                    finally:
                        browser.save_screenshot(str(out / f"{engine}-{name}.png"))


if __name__ == "__main__":
    typer.run(main)
