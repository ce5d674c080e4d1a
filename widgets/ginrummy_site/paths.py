"""Where the browser shell and the bundled site are: inside a wheel, or around it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
WIDGETS = _PACKAGE.parent / "ginrummy_widgets"
_FROM_WHEEL = (_PACKAGE / "web").is_dir()

WEB = _PACKAGE / "web" if _FROM_WHEEL else _PACKAGE.parent / "web"
BUNDLED_SITE = _PACKAGE / "site" if _FROM_WHEEL else _PACKAGE.parent.parent
