"""Compile Python for the browser. This file runs inside Pyodide: see compile.mjs.

It imports only what Pyodide has imported already, so that `sys.modules` tells what is needed.
"""

import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

WORK = Path("/work")
_UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _compile_zip(source: str | Path, target: Path) -> None:
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                compiled.writestr(f"{name}c", _UNCHECKED_HASH_HEADER + marshal.dumps(code))
            elif not name.endswith("/"):
                compiled.writestr(name, content)


def _stdlib_zip() -> str:
    return next(path for path in sys.path if path.endswith(".zip"))


def compile_stdlib() -> None:
    _compile_zip(_stdlib_zip(), WORK / "stdlib.zip")


def compile_app() -> None:
    """Compile sources.zip, import what imports.json names, and list the library files used."""
    stdlib = f"{_stdlib_zip()}/"
    _compile_zip(WORK / "sources.zip", WORK / "app.zip")
    sys.path.insert(0, str(WORK / "app.zip"))
    for name in json.loads((WORK / "imports.json").read_text()):
        importlib.import_module(name)
    origins = (getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values())
    used = {origin.removeprefix(stdlib) for origin in origins if origin.startswith(stdlib)}
    (WORK / "used.json").write_text(json.dumps(sorted(used)))
