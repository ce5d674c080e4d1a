"""How soon a page is of use, and how many bytes that takes."""

import gzip
import lzma
import shutil
import subprocess
import tempfile
from collections import defaultdict
from itertools import takewhile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.bench import PATIENCE_MS, READY, Folder, report, served_site
from browsers.chromium import PHONE, SAVE_DATA, layout_shift
from browsers.pages_server import PagesServer
from ginrummy_site.runtime.npm import PYODIDE
from ginrummy_site.runtime.pack import pack_runtime

LINES = {"full speed": None, "9 Mbit/s": 9e6}
SAVED_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
TIMES_AS_FAST = {"full speed": 2, "9 Mbit/s": 2, "return visit": 2.5, "saved hand": 5}
STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
new Worker("worker.js", {type: "module"}).onmessage = () => { window.readyAt = performance.now() }
</script>"""
STOCK_WORKER = 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
READY_MARK = "ready-mark"  # asked for, so that the server's log shows what came before
NOTE_READY = f"""new MutationObserver(() => {{
    if (!window.readyAt && {READY}) {{
        window.readyAt = performance.now();
        fetch("{READY_MARK}").catch(() => {{}});
    }}
    if (document.querySelector("[data-shows=snapshot] [data-hand] [data-card]")) {{
        // Once the frame that holds it has been drawn.
        requestAnimationFrame(() => setTimeout(() => window.handAt ??= performance.now()));
    }}
}}).observe(document, {{subtree: true, attributeFilter: ["data-state"]}})"""


def _visit(page: Page, server: PagesServer, url: str) -> tuple[float, float]:
    """Seconds from asking for the page until it is ready, and megabytes sent by then."""
    page.goto("about:blank")
    server.sent.clear()
    page.goto(url, wait_until="commit")
    ready_at = page.wait_for_function("window.readyAt", timeout=PATIENCE_MS).json_value()
    before = takewhile(lambda sent: READY_MARK not in sent[0], server.sent)
    return ready_at / 1000, sum(size for _, size in before) / 1e6


def _new_reader(browser: Browser) -> Page:
    page = browser.new_page(viewport=PHONE)
    page.add_init_script(NOTE_READY)
    return page


def start(rounds: int = 3, folder: Folder = "") -> None:
    """Time to a ready table, taking turns with stock Pyodide starting in an empty worker."""
    seconds: dict[tuple[str, str], list[float]] = defaultdict(list)
    sizes = {}
    with served_site() as (server, browser):
        stock = server.sites["/gin/"] / "stock"
        shutil.copytree(PYODIDE.fetch(), stock)
        (stock / "index.html").write_text(STOCK_PAGE)
        (stock / "worker.js").write_text(STOCK_WORKER)
        urls = {"ours": f"{server.url}{folder}play/", "stock": f"{server.url}stock/"}
        # The first turn is thrown away: in it the server does its compressing.
        for line in ["warm-up", *list(LINES) * rounds]:
            server.bits_per_second = LINES.get(line)
            for name, url in urls.items():
                page = _new_reader(browser)
                time, sizes[name] = _visit(page, server, url)
                seconds[line, name].append(time)
                if line == "full speed":
                    if name == "ours":
                        page.locator('[data-move="take"]').click()
                        page.wait_for_function(SAVED_OFFLINE, timeout=PATIENCE_MS)
                    seconds["return visit", name].append(_visit(page, server, url)[0])
                    if name == "ours":
                        seconds["saved hand", name].append(page.evaluate("handAt") / 1000)
                page.close()
    seconds["saved hand", "stock"] = seconds["return visit", "stock"]
    times = {
        line: (median(seconds[line, "ours"]), median(seconds[line, "stock"]))
        for line in TIMES_AS_FAST
    }
    rows = [[line, f"{a:.2f} s", f"{b:.2f} s", f"{b / a:.2f}"] for line, (a, b) in times.items()]
    rows.append(["download", f"{sizes['ours']:.2f} MB", f"{sizes['stock']:.2f} MB", ""])
    targets = {
        f"{line}: {ratio} times as fast": times[line][1] >= ratio * times[line][0]
        for line, ratio in TIMES_AS_FAST.items()
    }
    targets["at most 3.7 MB"] = sizes["ours"] <= 3.7
    report([f"Median of {rounds}", "Our table", "Stock starts", "Ratio"], rows, targets)


def python_start(rounds: int = 9) -> None:
    """CPU time and bytes for Python alone to draw the table. Run it with a change and without."""
    runtime = pack_runtime()
    files = runtime.files | {part: runtime.parts[part] for part in runtime.needs["table"]["start"]}
    size = sum(
        len(content if name.endswith(".xz") else gzip.compress(content, 6))
        for name, content in files.values()
    )
    with tempfile.TemporaryDirectory() as folder:
        for part, (name, content) in files.items():
            if name.endswith(".zip.xz"):
                Path(folder, f"{part}.zip").write_bytes(lzma.decompress(content))
        # With no optimising in the background, the work does not depend on the machine's load.
        node = ["node", "--liftoff-only", "--single-threaded"]
        command = [*node, str(Path(__file__).with_name("table_start.mjs")), str(PYODIDE.fetch())]
        seconds = [float(subprocess.check_output([*command, folder])) for _ in range(rounds)]
    row = [f"{median(seconds) * 1000:.0f} ms", f"{size / 1000:.0f} kB"]
    report([f"CPU time, median of {rounds}", "Download"], [row], {})


def _weight(browser: Browser, server: PagesServer, address: str) -> tuple[float, float]:
    """Kilobytes from a cold cache: of the page with its styles and scripts, and with search too."""
    page = browser.new_page(viewport=PHONE)
    page.add_init_script(SAVE_DATA)
    server.sent.clear()
    page.goto(server.url + address, wait_until="networkidle")
    page.close()
    search = sum(size for path, size in server.sent if "search" in path)
    total = sum(size for _, size in server.sent)
    return (total - search) / 1000, total / 1000


def articles(shown: int = 5, every_page: bool = False) -> None:
    """Bytes to read a page, and its layout shift while widgets wake.

    Tries the dozen pages with the most HTML, since all share their scripts and styles.
    """
    with served_site() as (server, browser):
        site = server.sites["/gin/"]
        files = sorted(
            site.glob("**/index.html"), key=lambda f: -len(gzip.compress(f.read_bytes()))
        )
        names = (file.relative_to(site).as_posix() for file in files[: None if every_page else 12])
        addresses = [name.removesuffix("index.html") for name in names]
        weights = {address: _weight(browser, server, address) for address in addresses}
        page = browser.new_page(service_workers="block")
        shifts = {address: layout_shift(page, server.url + address) for address in addresses}
    heaviest = sorted(addresses, key=lambda address: -weights[address][0])[:shown]
    rows = [
        [address or "home", *(f"{size:.0f} kB" for size in weights[address]), f"{shift:.2g}"]
        for address, shift in shifts.items()
        if address in heaviest or shift
    ]
    targets = {
        "readable after at most 150 kB": max(readable for readable, _ in weights.values()) <= 150,
        f"no layout shift on any of {len(addresses)} pages": not any(shifts.values()),
    }
    report(["Page", "Readable after", "With search", "Layout shift"], rows, targets)
