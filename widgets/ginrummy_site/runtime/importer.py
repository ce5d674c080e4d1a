"""Imports in the browser. This file runs inside Pyodide, which loads it as `sitecustomize`.

It reads the library and our own code from archives in memory, which saves 19% of a start's CPU
time over zipimport. docs/manual/performance.md gives the method behind such figures.

The worker puts each part of our code in /parts. Python cannot wait for a download, so a request
that needs a part which is not there yet is abandoned, and the worker fetches it and asks again.

It is the first to run, so at its top it imports only what is built into Python.
"""
# ruff: noqa: PTH110, PTH123

import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FIRST = "app"  # the part that every page needs
INDEX = "parts.json"  # in that part: the part that each file is in
METHODS = "methods.marshal"  # and what our code adds to `methods`
LIBRARY_METHODS = "library-methods.marshal"  # in the library: what Pyodide's own start adds
LANGUAGE = "language"  # a part, and the one file in it, for any language but plain English
_ENDINGS = (".pyc", "/__init__.pyc", ".py", "/__init__.py")
_BYTECODE_HEADER = 16
_GENERATES_WITH = {"dataclasses": "exec", "collections": "eval"}

# The bytecode of what dataclasses and named tuples generate, by its source. Not compiling it in the
# browser saves 8% and 6% of a start's CPU time.
methods: dict[str, bytes] = {}
_archive_of: dict[str, str] = {}  # by file
_opened: dict[str, dict[str, memoryview]] = {}


class MissingPart(BaseException):
    """Not an Exception, so that no widget takes it for a fault of its own."""


def start() -> "Callable[[str], str]":
    """Load the host, once the first part is there."""
    import json

    first = _files_in(_path_of(FIRST))
    index = json.loads(bytes(first[INDEX]))
    _archive_of.update({file: _path_of(part) for file, part in index.items()})
    _read_methods(first, METHODS)
    import ginrummy_widgets.core.host  # noqa: F401
    from ginrummy.language import Language, use

    if os.path.exists(_path_of(LANGUAGE)):
        use(Language(*json.loads(bytes(_files_in(_path_of(LANGUAGE))[LANGUAGE]))))

    return handle


def handle(request: str) -> str:
    """The host's reply, or "?" and the name of a part that it needs first."""
    from ginrummy_widgets.core import host

    try:
        return host.handle(request)
    except MissingPart as missing:
        return f"?{missing}"


def _path_of(part: str) -> str:
    return f"/parts/{part}.zip"


def _files_in(archive: str) -> dict[str, memoryview]:
    """Each file of a zip that is not compressed, found by its local header."""
    if archive not in _opened:
        if not os.path.exists(archive):
            raise MissingPart(os.path.basename(archive).removesuffix(".zip"))  # noqa: PTH119
        with open(archive, "rb") as file:
            data = file.read()
        files, view, place = {}, memoryview(data), 0
        while data.startswith(b"PK\3\4", place):
            name_end = place + 30 + int.from_bytes(data[place + 26 : place + 28], "little")
            end = name_end + int.from_bytes(data[place + 22 : place + 26], "little")
            files[data[place + 30 : name_end].decode()] = view[name_end:end]
            place = end
        _opened[archive] = files
    return _opened[archive]


def _read_methods(files: dict[str, memoryview], name: str) -> None:
    if name in files:  # a build without Node has none
        methods.update(marshal.loads(files[name]))


def _runner(mode: str) -> "Callable[..., object]":
    """Stands for `exec` or `eval`."""

    def run(source: str, *namespaces: "dict[str, Any]") -> object:
        if source not in methods:
            methods[source] = marshal.dumps(compile(source, "<string>", mode))
        return eval(marshal.loads(methods[source]), *namespaces)

    return run


def _content(path: str) -> memoryview:
    """Of a file that may be in another archive than its path says, as large data is."""
    file = path.rpartition(".zip/")[2]
    return _files_in(_archive_of[file])[file]


class _Importer:
    """Both finds modules and loads them."""

    def find_spec(self: "Any", name: str, *_path_and_target: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for ending in _ENDINGS:
            if archive := _archive_of.get(stem + ending):
                spec = ModuleSpec(name, self, origin=f"{archive}/{stem}{ending}")
                if ending.startswith("/"):
                    spec.submodule_search_locations = [f"{archive}/{stem}"]
                return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """The usual kind."""

    def exec_module(self, module: "Any") -> None:
        path = module.__file__ = module.__spec__.origin
        if builtin := _GENERATES_WITH.get(module.__name__):
            setattr(module, builtin, _runner(builtin))
        if path.endswith(".py"):  # from a build without Node
            code = compile(_content(path), path.rpartition(".zip/")[2], "exec", dont_inherit=True)
        else:
            code = marshal.loads(_content(path)[_BYTECODE_HEADER:])
        exec(code, vars(module))

    def get_data(self, path: str) -> bytes:
        return bytes(_content(path))


if __name__ == "sitecustomize":
    _library = next(path for path in sys.path if path.endswith(".zip"))
    _archive_of.update(dict.fromkeys(_files_in(_library), _library))
    _read_methods(_files_in(_library), LIBRARY_METHODS)
    sys.meta_path.insert(0, _Importer())
