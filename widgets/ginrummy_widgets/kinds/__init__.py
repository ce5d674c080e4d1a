"""One module or package for each kind of widget. Each names its class as `WIDGET`."""

import re
from importlib import import_module

from ginrummy.errors import GinRummyError, quoted
from ginrummy_widgets.widget import Widget


def widget_class(kind: str) -> type[Widget]:
    """Imported on first use, so that a page pays only for the widgets on it."""
    if re.fullmatch("[a-z]+(-[a-z]+)*", kind):
        module = f"{__name__}.{kind.replace('-', '_')}"
        try:
            found: type[Widget] = import_module(module).WIDGET
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
        else:
            return found
    raise GinRummyError(f"There is no widget called {quoted(kind)}.")
