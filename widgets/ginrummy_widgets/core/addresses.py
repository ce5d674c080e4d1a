"""Widgets name a page by its address on the standard site, as in "scoring/#gin".

Another site may lack that page, or keep it at "scoring.html".
"""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Addresses(NamedTuple):
    # Standard pages that the site does not have. A name with no slash is a whole folder.
    lacks: Sequence[str] = ()
    # Under `use_directory_urls: false`, the addresses that are a folder's index page.
    indexes: Sequence[str] | None = None

    def has(self, address: str) -> bool:
        page = _page(address)
        return page not in self.lacks and page.partition("/")[0] not in self.lacks

    def url(self, address: str) -> str:
        """From the site's root."""
        page = _page(address)
        if self.indexes is None or (page and not page.endswith("/")):
            return address
        file = f"{page}index" if page in self.indexes or not page else page.removesuffix("/")
        return f"{file}.html{address.removeprefix(page)}"


def address_of(markdown_file: str) -> str:
    name = markdown_file.removesuffix(".md")
    return re.sub(r"(^|/)(index|README)$|$", "/", name, count=1).lstrip("/")


def _page(address: str) -> str:
    return address.partition("#")[0].partition("?")[0]
