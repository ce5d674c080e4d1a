"""Compile the Python in /code for the browser. This file runs inside Pyodide: see compile.mjs.

It then imports the modules that imports.txt names, and lists in used.txt the files of the standard
library that are loaded. Shipping those alone saves 31% of the download. So that the list is true,
this file imports only what Pyodide has imported already, and no pathlib.
"""
# ruff: noqa: PTH107, PTH123

import ast
import importlib
import importlib.util
import marshal
import os
import sys

_UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _compile(path: str) -> None:
    """Replace a .py with a .pyc that has no docstrings. That saves 55% of a start's CPU time."""
    source = _described(_take(path))
    code = compile(source, path.removeprefix("./"), "exec", dont_inherit=True, optimize=2)
    _write(f"{path}c", _UNCHECKED_HASH_HEADER + marshal.dumps(code))


def _described(source: bytes) -> bytes | ast.Module:
    """Gives dataclasses a `__doc__`, or else each would work one out as it is imported."""
    if b"@dataclass" not in source:
        return source
    tree = ast.parse(source)
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return tree


def _try_out(modules: list[str]) -> None:
    """Notes the library's files that they load, and the methods generated: see importer.py."""
    importer = sys.modules["sitecustomize"]
    _write(importer.LIBRARY_METHODS, marshal.dumps(sorted(importer.methods.items())))
    importer.methods.clear()
    stdlib = next(f"{path}/" for path in sys.path if path.endswith(".zip"))
    sys.path.insert(0, "/code")
    for name in modules:
        importlib.import_module(name)
    _write(importer.METHODS, marshal.dumps(sorted(importer.methods.items())))
    origins = (getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values())
    used = (origin.removeprefix(stdlib) for origin in origins if origin.startswith(stdlib))
    _write("used.txt", " ".join(used).encode())


def _take(path: str) -> bytes:
    with open(path, "rb") as file:
        content = file.read()
    os.remove(path)
    return content


def _write(path: str, content: bytes) -> None:
    with open(path, "wb") as file:
        file.write(content)


if __name__ == "__main__":
    os.chdir("/code")
    for folder, _, names in os.walk("."):
        for name in names:
            if name.endswith(".py"):
                _compile(f"{folder}/{name}")
    if modules := _take("imports.txt").decode().split():
        _try_out(modules)
