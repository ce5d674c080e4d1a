"""Pack what the worker downloads: Pyodide, the standard library, and our own code."""

import json
import subprocess
import tempfile
import textwrap
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

from ginrummy_site import BuildError, log
from ginrummy_site.files import zipped
from ginrummy_site.runtime.cache import FILE, cached_file, find, fingerprint, read_files
from ginrummy_site.runtime.importer import FIRST, INDEX, LANGUAGE, LIBRARY_METHODS, METHODS
from ginrummy_site.runtime.npm import OLDEST_NODE, PYODIDE, find_node
from ginrummy_site.runtime.parts import split
from ginrummy_site.runtime.sources import browser_sources, modules_to_import

_HERE = Path(__file__).parent
_STOCK_LIBRARY = "python_stdlib.zip"
_IMPORTER = {"sitecustomize.py": (_HERE / "importer.py").read_bytes()}

# Pyodide starts two things that we never use. These files offer just what its start reads.
_STAND_INS = {
    # The event loop. Leaving it out saves 10% of a start's CPU time, and 6% of the download.
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    # The package installer. That saves only 4% and 3%, but its 100 kB would pass the 3.7 MB limit.
    "pyodide/_package_loader.py": b"""
class Nowhere:
    def __str__(self): return "/nowhere"
SITE_PACKAGES = DSO_DIR = Nowhere()
def init_loaded_packages(): pass
""",
}
# Where Pyodide starts to load a wasm-gc module, which can crash the tab on iOS 18 (Pyodide's issues
# 5428 and 5670). Each falls back on JavaScript if it gets nothing, as web/python/spawn.js may ask.
_WASM_GC = {
    "pyodide.mjs": b"var ge=async function(){",
    "pyodide.asm.mjs": b"function getPyEMTrampolinePtr(){",
}
_SKIP_WASM_GC = b"if(globalThis.withoutWasmGc)return 0;"


@dataclass(frozen=True)
class Runtime:
    files: dict[str, tuple[str, bytes]]  # what every page loads: each one's file name and content
    parts: dict[str, tuple[str, bytes]]  # the rest of our own code, in the same way
    needs: dict[str, Any]  # see `parts.split`
    lock_file: dict[str, Any]  # what Pyodide would otherwise download
    changes: str  # how this differs from Pyodide as released, which its licence has us say


def pack_runtime(language: bytes | None = None) -> Runtime:
    pyodide, sources, node = PYODIDE.fetch(), browser_sources(), find_node()
    if not node:
        log.info(
            "No Node %d or later here, so the site gets the stock Python library and starts slower",
            OLDEST_NODE,
        )
    kind = "packed" if node else "packed-sources"
    packed = _unzip(cached_file(kind, _key(sources), partial(_pack, sources, node)))
    needs = json.loads(packed.pop("needs.json"))
    if language:
        packed[f"{LANGUAGE}.zip"] = _zip({LANGUAGE: language})
    parts = {name.removesuffix(".zip"): _compressed(name, packed[name]) for name in sorted(packed)}
    files = {
        # Not every host knows that .mjs is JavaScript.
        "loader": ("pyodide.js", _script(pyodide / "pyodide.mjs")),
        "glue": ("pyodide.asm.js", _script(pyodide / "pyodide.asm.mjs")),
        "wasm": _compressed("pyodide.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "stdlib": parts.pop("stdlib"),
        "app": parts.pop(FIRST),
    }
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    lock_file = {"info": info, "packages": {}}
    return Runtime(files, parts, needs, lock_file, _changes(compiled=bool(node)))


def _changes(*, compiled: bool) -> str:
    """Made from the changes themselves, and with their source."""
    changes = [
        f"{name} is renamed to end in .js, and gains the second line after the first:\n"
        + _quoted(start + b"\n" + _SKIP_WASM_GC)
        for name, start in _WASM_GC.items()
    ]
    changes += [
        "pyodide-lock.json loses its list of packages.",
        "pyodide.asm.wasm is unchanged. It and python_stdlib.zip are renamed and packed again.",
    ]
    if compiled:
        changes.append(
            "python_stdlib.zip keeps only the modules in use. They are compiled to bytecode,\n"
            "  without docstrings, assertions or column numbers. A dataclass's name stands in\n"
            "  for its docstring."
        )
        changes.append(f"python_stdlib.zip gains {LIBRARY_METHODS}, which holds compiled methods.")
        changes += [
            f"In python_stdlib.zip, {name} is "
            + (f"replaced by:\n{_quoted(source)}" if source else "emptied.")
            for name, source in _STAND_INS.items()
        ]
    changes += [
        f"python_stdlib.zip gains {name}. It imports from archives in memory, and has\n"
        f"  dataclasses and named tuples reuse compiled methods:\n{_quoted(source)}"
        for name, source in _IMPORTER.items()
    ]
    return "\n\n".join(f"- {change}" for change in changes)


def _quoted(source: bytes) -> str:
    return "\n" + textwrap.indent(source.decode().strip(), " " * 6)


def _script(path: Path) -> bytes:
    start = _WASM_GC[path.name]
    before, after = path.read_bytes().split(start)  # fails on a Pyodide that has moved it
    return before + start + _SKIP_WASM_GC + after


def _key(sources: Mapping[str, bytes]) -> str:
    """Changes with the sources, and with the code that packs them."""
    scripts = ("compile.mjs", "bytecode.py", "importer.py", "pack.py", "parts.py", "sources.py")
    recipe = {f"{PYODIDE}/{name}": (_HERE / name).read_bytes() for name in scripts}
    return fingerprint({**sources, **recipe})


def _pack(sources: Mapping[str, bytes], node: str | None) -> bytes:
    """One zip, which holds the library's, each part's, and what each widget needs."""
    parts, needs = split(sources)
    if node:
        library = _compile_parts(node, parts, modules_to_import(sources))
    else:
        library = _unzip(PYODIDE.fetch() / _STOCK_LIBRARY) | _IMPORTER
    index = {name: part for part, files in parts.items() for name in files}
    parts[FIRST][INDEX] = json.dumps(index, sort_keys=True).encode()
    archives = {f"{part}.zip": _zip(files) for part, files in (parts | {"stdlib": library}).items()}
    return _zip(archives | {"needs.json": json.dumps(needs).encode()})


def _compile_parts(
    node: str, parts: dict[str, dict[str, bytes]], imports: Sequence[str]
) -> dict[str, bytes]:
    """Turns the parts into bytecode, and gives the files of the library that they use."""

    def compile_library() -> bytes:
        log.info("Compiling Python's library for the browser, which later builds will reuse")
        stock = PYODIDE.fetch() / _STOCK_LIBRARY
        return _zip(_compile(node, stock, _unzip(stock) | _STAND_INS | _IMPORTER))

    whole_library = cached_file("stdlib", _key({}), compile_library)
    keys = {part: _key(files) for part, files in parts.items()}
    code: dict[str, bytes] = {}
    for part, files in parts.items():
        earlier = find("part", keys[part])  # so that only what has changed is compiled
        code |= _unzip(earlier / FILE) if earlier else files
    code = _compile(node, whole_library, code, imports)
    for part, files in parts.items():
        names = (f"{name}c" if name.endswith(".py") else name for name in files)
        parts[part] = {name: code[name] for name in names}
        cached_file("part", keys[part], partial(_zip, parts[part]))
    parts[FIRST][METHODS] = code[METHODS]
    library = _unzip(whole_library)
    used = {name: library[name] for name in code["used.txt"].decode().split()}
    return used | {LIBRARY_METHODS: code[LIBRARY_METHODS]}


def _compile(
    node: str, stdlib: Path, sources: Mapping[str, bytes], imports: Sequence[str] = ()
) -> dict[str, bytes]:
    """The files that bytecode.py leaves of these."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in {**sources, "imports.txt": " ".join(imports).encode()}.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
        command: list[str | Path] = [node, _HERE / "compile.mjs", PYODIDE.fetch(), stdlib, scratch]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip()[-2000:]
            raise BuildError(f"The Python for the browser does not load in Pyodide:\n{reason}")
        return read_files(Path(scratch))


def _compressed(name: str, content: bytes) -> tuple[str, bytes]:
    """xz saves 24% of the download over the gzip that a host would apply."""
    try:
        import lzma
    except ImportError:  # a Python that was compiled without it
        return name, content
    key = fingerprint({name: content})
    packed = cached_file("compressed", key, lambda: lzma.compress(content, check=lzma.CHECK_CRC32))
    return f"{name}.xz", packed.read_bytes()


def _unzip(path: Path | IO[bytes]) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _zip(files: Mapping[str, bytes]) -> bytes:
    """Sorted and undated, to be reproducible. Not compressed, as xz and `importer` both need."""
    return zipped(dict(sorted(files.items())))
