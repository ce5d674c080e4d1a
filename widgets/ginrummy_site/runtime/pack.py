"""Pack what the worker downloads: Pyodide, the standard library, and our own code."""

import io
import json
import logging
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ginrummy_site.errors import BuildError
from ginrummy_site.runtime.cache import cached, fingerprint
from ginrummy_site.runtime.npm import OLDEST_NODE, PYODIDE, find_node
from ginrummy_site.runtime.sources import browser_sources, modules_to_import

log = logging.getLogger("mkdocs.plugins.ginrummy")

_HERE = Path(__file__).parent

# Pyodide starts an event loop and a package installer, which we never use. With all that they
# import, they are half of the library that it would load. These offer just what its start reads.
_STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"""
class Nowhere:
    def __str__(self): return "/nowhere"
SITE_PACKAGES = DSO_DIR = Nowhere()
def init_loaded_packages(): pass
""",
}
# Where Pyodide starts to load a wasm-gc module, which can crash the tab on iOS 18 (Pyodide's issues
# 5428 and 5670). Each falls back on JavaScript if it gets nothing, as web/python.js may ask.
_WASM_GC = {
    "pyodide.mjs": b"var ge=async function(){",
    "pyodide.asm.mjs": b"function getPyEMTrampolinePtr(){",
}


@dataclass(frozen=True)
class Runtime:
    files: dict[str, tuple[str, bytes]]  # each part's file name and content
    lock_file: dict[str, Any]  # what Pyodide would otherwise download


def pack_runtime() -> Runtime:
    pyodide = PYODIDE.fetch()
    sources = browser_sources()
    if node := find_node():
        key = fingerprint({**sources, **_recipe()})
        packed = cached("packed", key, lambda folder: _pack(node, sources, folder))
        stdlib, app = (packed / "stdlib.zip").read_bytes(), (packed / "app.zip").read_bytes()
    else:
        log.info(
            "No Node %d or later here, so the site gets the stock Python library and starts slower",
            OLDEST_NODE,
        )
        stdlib, app = _zip(_unzip(pyodide / "python_stdlib.zip")), _zip(sources)
    files = {
        # Not every host knows that .mjs is JavaScript.
        "loader": ("pyodide.js", _script(pyodide / "pyodide.mjs")),
        "glue": ("pyodide.asm.js", _script(pyodide / "pyodide.asm.mjs")),
        "wasm": _compressed("pyodide.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "stdlib": _compressed("stdlib.zip", stdlib),
        "app": _compressed("app.zip", app),
    }
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return Runtime(files, {"info": info, "packages": {}})


def _script(path: Path) -> bytes:
    start = _WASM_GC[path.name]
    before, after = path.read_bytes().split(start)  # fails on a Pyodide that has moved it
    return before + start + b"if(globalThis.withoutWasmGc)return 0;" + after


def _recipe() -> dict[str, bytes]:
    """What shapes the archives besides the sources, so that a change to it repacks them."""
    scripts = ("compile.mjs", "bytecode.py", "pack.py", "sources.py")
    return {f"{PYODIDE}/{name}": (_HERE / name).read_bytes() for name in scripts}


def _pack(node: str, sources: Mapping[str, bytes], folder: Path) -> None:
    whole_library = _compiled_stdlib(node)
    app, used = _compile(node, whole_library, sources, modules_to_import(sources))
    library = _unzip(whole_library)
    (folder / "stdlib.zip").write_bytes(_zip({name: library[name] for name in used}))
    (folder / "app.zip").write_bytes(_zip(app))


def _compiled_stdlib(node: str) -> Path:
    """All of the standard library as bytecode. Pyodide starts quickly from it, too."""

    def fill(folder: Path) -> None:
        log.info("Compiling Python's library for the browser, which later builds will reuse")
        stock = PYODIDE.fetch() / "python_stdlib.zip"
        compiled, _ = _compile(node, stock, {**_unzip(stock), **_STAND_INS})
        (folder / "stdlib.zip").write_bytes(_zip(compiled))

    return cached("stdlib", fingerprint(_recipe()), fill) / "stdlib.zip"


def _compile(
    node: str, stdlib: Path, sources: Mapping[str, bytes], imports: Sequence[str] = ()
) -> tuple[dict[str, bytes], list[str]]:
    """The sources as bytecode, and the files of `stdlib` that those imports load."""
    with tempfile.TemporaryDirectory() as scratch:
        work, code = Path(scratch), Path(scratch, "code")
        for name, content in sources.items():
            (code / name).parent.mkdir(parents=True, exist_ok=True)
            (code / name).write_bytes(content)
        (work / "imports.json").write_text(json.dumps(imports))
        command: list[str | Path] = [node, _HERE / "compile.mjs", PYODIDE.fetch(), stdlib, work]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip()[-2000:]
            raise BuildError(f"The Python for the browser does not load in Pyodide:\n{reason}")
        files = (path for path in code.rglob("*") if path.is_file())
        compiled = {path.relative_to(code).as_posix(): path.read_bytes() for path in files}
        return compiled, json.loads((work / "used.json").read_text())


def _compressed(name: str, content: bytes) -> tuple[str, bytes]:
    """xz is a quarter smaller than the gzip that a host would apply, and needs none of the host."""
    try:
        import lzma
    except ImportError:  # a Python that was compiled without it
        return name, content

    def fill(folder: Path) -> None:
        (folder / "content.xz").write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32))

    folder = cached("xz", fingerprint({name: content}), fill)
    return f"{name}.xz", (folder / "content.xz").read_bytes()


def _unzip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _zip(files: Mapping[str, bytes]) -> bytes:
    """Sorted and undated, so that it is reproducible, and left for xz to compress as one."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()
