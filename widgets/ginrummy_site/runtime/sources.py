"""Which Python goes to the browser, and which of the standard library it may import."""

import ast
import functools
import importlib.resources
import sys
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources.abc import Traversable

from ginrummy_widgets.history.coach_mark import coach

OUR_PACKAGES = ("ginrummy", "ginrummy_widgets")
LIBRARIES = ("htpy", "markupsafe")

_UNUSED_FILES = {"htpy/django.py", "htpy/html2htpy.py", "htpy/starlette.py"}
# Imported inside functions that read rules files, which the browser never does.
_BUILD_TIME_ONLY = {"tomllib", "pathlib"}
# What libraries import late, where importing our modules would not show it.
_ALWAYS = ("hashlib", "heapq", "encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig")
_BEHIND_METHODS = {b".striptags(": "html", b".unescape(": "html", b".strptime(": "_strptime"}


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir():
        if entry.name.startswith(".") or entry.name in ("__pycache__", "py.typed"):
            continue
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}/{entry.name}")
        else:
            yield f"{prefix}/{entry.name}", entry


def browser_sources() -> dict[str, bytes]:
    """The code and data of our packages, and the pure Python of the libraries."""
    sources = {
        name: file.read_bytes()
        for package in (*OUR_PACKAGES, *LIBRARIES)
        for name, file in _walk(importlib.resources.files(package), package)
        if name not in _UNUSED_FILES
        and (
            not name.endswith((".css", ".svg")) if package in OUR_PACKAGES else name.endswith(".py")
        )
    }
    mark = f"def coach(): return {coach()!r}\n"
    return sources | {"ginrummy_widgets/history/coach_mark.py": mark.encode()}


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@functools.lru_cache(maxsize=1024)
def imports_of(file: str, source: bytes) -> list[tuple[str, bool]]:
    """What may be a module, and whether it is imported at once or only inside a function."""
    package = file.rpartition("/")[0].replace("/", ".")

    def within(nodes: Iterable[ast.AST], at_once: bool) -> Iterator[tuple[str, bool]]:
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from ((alias.name, at_once) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = ".".join(filter(None, [package if node.level else "", node.module]))
                yield base, at_once
                if not _is_standard(base):
                    yield from ((f"{base}.{alias.name}", at_once) for alias in node.names)
            elif isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test):
                yield from within(node.orelse, at_once)
            elif not isinstance(node, ast.expr):
                in_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
                yield from within(ast.iter_child_nodes(node), at_once and not in_function)

    return list(within(ast.parse(source).body, True))


def modules_to_import(sources: Mapping[str, bytes]) -> list[str]:
    """Modules that, once imported, have pulled in all that the browser will ever need."""
    modules = set(_ALWAYS)
    for file, source in sources.items():
        if file.endswith(".py") and file.partition("/")[0] in OUR_PACKAGES:
            modules.add(module_name(file))
            modules.update(module for module, _ in imports_of(file, source) if _is_standard(module))
            modules.update(module for call, module in _BEHIND_METHODS.items() if call in source)
    return sorted(each for each in modules if each.partition(".")[0] not in _BUILD_TIME_ONLY)


def _is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names
