"""What the benchmarks share: a served site, a browser, and a way to report."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import Annotated

import rich
import typer
from playwright.sync_api import Browser, sync_playwright
from rich.table import Table

from browsers.chromium import launch
from browsers.pages_server import PagesServer, serving

READY = "document.querySelector('gin-widget[data-state=ready]')"
PATIENCE_MS = 120_000
Folder = Annotated[str, typer.Option(help="Of another language, as in es/.")]


@contextlib.contextmanager
def served_site() -> Iterator[tuple[PagesServer, Browser]]:
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        yield server, browser


def report(columns: Iterable[str], rows: Iterable[Iterable[str]], targets: dict[str, bool]) -> None:
    """Print the figures and whether each target was met. A miss fails the command."""
    table = Table(*columns)
    for row in rows:
        table.add_row(*row)
    rich.print(table)
    for target, met in targets.items():
        print("Met:   " if met else "MISSED:", target)
    if not all(targets.values()):
        raise typer.Exit(1)
