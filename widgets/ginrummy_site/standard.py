"""The standard site: the pages, menu and settings that travel inside this package."""

import functools
from collections.abc import Collection
from pathlib import Path

from mkdocs.structure.files import Files

from ginrummy_site.paths import BUNDLED_SITE
from ginrummy_widgets.core.addresses import Addresses, address_of

DOCS = BUNDLED_SITE / "docs"


@functools.cache
def standard_files() -> dict[str, Path]:
    """Each by its name within docs/."""
    names = (path.relative_to(DOCS) for path in sorted(DOCS.rglob("*")) if path.is_file())
    return {
        name.as_posix(): DOCS / name
        for name in names
        if not any(part.startswith(".") for part in name.parts)
    }


def addresses_in(files: Files, *, flat: bool) -> Addresses:
    """What widgets must know of a site to link to its pages."""
    pages = files.documentation_pages()
    present = {address_of(page.src_uri) for page in pages}
    standard = {address_of(name) for name in standard_files() if name.endswith(".md")}
    indexes = sorted(address_of(page.src_uri) for page in pages if page.name == "index")
    return Addresses(_lacking(standard, present), tuple(indexes) if flat else None)


def _lacking(standard: set[str], present: Collection[str]) -> tuple[str, ...]:
    """Every widget carries this list, so a folder that is wholly absent is named just once."""
    folders = {address.partition("/")[0] for address in present}
    lacking = (
        address if (folder := address.partition("/")[0]) in folders else folder
        for address in standard.difference(present)
    )
    return tuple(sorted(set(lacking)))
