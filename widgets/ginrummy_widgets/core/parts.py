"""Imports in the browser, where the code comes in parts and only those that a page needs.

The worker puts each part in /parts. Python cannot wait for a download, so a request that needs a
part which is not there yet is abandoned, and the worker fetches the part and asks again.
"""

import gc
import json
import os
import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

FIRST = "app"  # the part that every page needs, which holds this module
INDEX = "parts.json"  # in that part: the part that each file is in
_FOLDER = "/parts"
_ENDINGS = (".pyc", "/__init__.pyc", ".py", "/__init__.py")

_index: dict[str, str] = {}


class MissingPart(BaseException):
    """Not an Exception, so that no widget takes it for a fault of its own."""


def start() -> None:
    gc.disable()  # until the first answer: what imports make is all kept, so collecting is waste
    _index.update(json.loads(zipimporter(_archive(FIRST)).get_data(INDEX)))
    sys.meta_path.insert(0, _Finder())


def handle(request: str) -> str:
    """The host's reply, or "?" and the name of a part that it needs first."""
    from ginrummy_widgets.core import host

    try:
        return host.handle(request)
    except MissingPart as missing:
        return f"?{missing}"
    finally:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()


def _archive(part: str) -> str:
    path = f"{_FOLDER}/{part}.zip"
    if not os.path.exists(path):  # noqa: PTH110 (readers would have to download pathlib)
        raise MissingPart(part)
    return path


def _file_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    return next((stem + ending for ending in _ENDINGS if stem + ending in _index), None)


class _Finder:
    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if (file := _file_of(name)) is None:
            return None
        package = name.rpartition(".")[0].replace(".", "/")
        return _Loader(f"{_archive(_index[file])}/{package}").find_spec(name)


class _Loader(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The inherited method loads the whole module to find this out."""
        return f"{self.archive}/{_file_of(fullname)}"

    def get_data(self, pathname: str) -> bytes:
        """A large data file is a part of its own."""
        name = pathname.rpartition(".zip/")[2]
        return zipimporter(_archive(_index[name])).get_data(name)
