"""Compile Python for the browser. This file runs inside Pyodide: see compile.mjs.

It imports only what Pyodide has imported already (so no pathlib), and then `sys.modules` tells
what the compiled code needs.
"""
# ruff: noqa: PTH107, PTH123

import ast
import importlib
import importlib.util
import marshal
import os
import sys

_UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_in_place(root: str) -> None:
    """Replace each .py with a .pyc that has no docstrings, and no annotations on functions."""
    for folder, _, names in os.walk(root):
        for path in (f"{folder}/{name}" for name in names if name.endswith(".py")):
            with open(path, "rb") as source, open(f"{path}c", "wb") as target:
                name = path.removeprefix(f"{root}/")
                tree = ast.parse(source.read(), name)
                _lighten(tree.body)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
                target.write(_UNCHECKED_HASH_HEADER + marshal.dumps(code))
            os.remove(path)


def _lighten(body: list[ast.stmt]) -> None:
    """Drop functions' annotations, each of which would be a function. Dataclasses need theirs."""
    for node in body:
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            # A dataclass with no docstring would work one out.
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            _lighten(node.body)


def library_files_used(root: str, modules: list[str]) -> list[str]:
    """Import these modules, and name the files of the standard library that are then loaded."""
    stdlib = next(f"{path}/" for path in sys.path if path.endswith(".zip"))
    sys.path.insert(0, root)
    for name in modules:
        importlib.import_module(name)
    for module in list(sys.modules.values()):
        hasattr(module, "__all__")  # runs one that waits for its first use
    origins = (getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values())
    return sorted({origin.removeprefix(stdlib) for origin in origins if origin.startswith(stdlib)})


def keep_methods(root: str) -> None:
    """Write out what the dataclasses have generated so far: see importer.py."""
    importer = sys.modules["sitecustomize"]
    with open(f"{root}/{importer.METHODS}", "wb") as file:
        marshal.dump(sorted(importer.methods.items()), file)
