"""The site generator: Markdown extension, MkDocs plugin, runtime packing and command line."""

import logging
from pathlib import Path

from ginrummy import GinRummyError

# The shell and the standard site are inside this package in a wheel, and around it in a checkout.
_PACKAGE = Path(__file__).resolve().parent
_FROM_WHEEL = (_PACKAGE / "web").is_dir()
WEB = _PACKAGE / "web" if _FROM_WHEEL else _PACKAGE.parent / "web"
BUNDLED_SITE = _PACKAGE / "site" if _FROM_WHEEL else _PACKAGE.parent.parent
WIDGETS = _PACKAGE.parent / "ginrummy_widgets"

log = logging.getLogger("mkdocs.plugins.ginrummy")  # MkDocs shows it, and counts its warnings


class BuildError(GinRummyError):
    """The site cannot be built or written as asked."""


def counted(number: int, noun: str) -> str:
    """As in "1 page" and "6 pages", for the command line, which speaks only English."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
