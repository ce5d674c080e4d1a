"""Copy a standard page into a site, where it takes the place of ours."""

from pathlib import Path

from ginrummy.errors import quoted
from ginrummy.rules.typed import did_you_mean
from ginrummy_site import BuildError
from ginrummy_site.club.folder import RECORD, Record, SiteFolder
from ginrummy_site.files import write_files
from ginrummy_site.standard import bundled
from ginrummy_widgets.core.addresses import address_of


def standard_pages() -> dict[str, str]:
    """Each page's file, by its short name."""
    names = (name for name in bundled.files() if not name.startswith(bundled.MANUAL))
    return {_short(name): name for name in names if name.endswith(".md")}


def copy_page(site: SiteFolder, page: str) -> Path:
    """`page` is a page's file or its address."""
    pages, short = standard_pages(), _short(page)
    if short not in pages:
        by_last_part = [name for name in pages if name.endswith(f"/{short}")]
        advice = did_you_mean(short, by_last_part or pages) or "`ginrummy copy` alone lists them."
        raise BuildError(f"No standard page is called {quoted(page)}. {advice}")
    target = site.docs / pages[short]
    if target.exists():
        raise BuildError(f"{target} is already there, so it was left alone.")
    content = (bundled.DOCS / pages[short]).read_bytes()
    record = Record.load(site.root)
    files = {str(target): content}
    if site.wheels:
        record.add(f"docs/{pages[short]}", content)
        files[RECORD] = record.content()
    write_files(site.root, files)
    return target


def _short(page: str) -> str:
    name = page.strip().lower().replace("\\", "/").strip("/").removeprefix("docs/")
    short = address_of(name.removesuffix(".html")).strip("/")
    return "index" if short in ("", "home") else short
