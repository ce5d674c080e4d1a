"""Where the user's site is, and the shell and our site: in a wheel, or around it in a checkout."""

import contextlib
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
WIDGETS = _PACKAGE.parent / "ginrummy_widgets"
_FROM_WHEEL = (_PACKAGE / "web").is_dir()

WEB = _PACKAGE / "web" if _FROM_WHEEL else _PACKAGE.parent / "web"
BUNDLED_SITE = _PACKAGE / "site" if _FROM_WHEEL else _PACKAGE.parent.parent


def site_here() -> Path | None:
    """The mkdocs.yml in this folder, or else the nearest above it that names our plugin."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        for path in (folder / "mkdocs.yml", folder / "mkdocs.yaml"):
            with contextlib.suppress(OSError):
                if b"ginrummy" in path.read_bytes() or folder == here:
                    return path
    return None
