"""Pack the two archives that Pyodide loads: the standard library, and our own code."""

import json
import logging
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ginrummy_site.errors import BuildError
from ginrummy_site.runtime.cache import cached, fingerprint
from ginrummy_site.runtime.npm import OLDEST_NODE, PYODIDE, find_node
from ginrummy_site.runtime.sources import browser_sources, modules_to_import

log = logging.getLogger("mkdocs.plugins.ginrummy")

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Runtime:
    """Files in the cache."""

    pyodide: Path  # the folder of the npm package
    stdlib: Path
    app: Path


def pack_runtime() -> Runtime:
    pyodide = PYODIDE.fetch()
    sources = browser_sources()
    key = fingerprint({**sources, **_recipe("pack.py", "sources.py")})
    node = find_node()
    if node is None:
        log.info(
            "No Node %d or later here, so the site gets the stock Python library and starts slower",
            OLDEST_NODE,
        )
        plain = cached("sources", key, lambda folder: _write_zip(folder / "app.zip", sources))
        return Runtime(pyodide, pyodide / "python_stdlib.zip", plain / "app.zip")
    packed = cached("packed", key, lambda folder: _compile(node, sources, folder))
    return Runtime(pyodide, packed / "stdlib.zip", packed / "app.zip")


def _recipe(*more: str) -> dict[str, bytes]:
    """What shapes the archives besides the sources, so that a change to it repacks them."""
    scripts = {name: (_HERE / name).read_bytes() for name in ("compile.mjs", "bytecode.py", *more)}
    return {**scripts, "pyodide": PYODIDE.version.encode()}


def _compiled_stdlib(node: str) -> Path:
    """All of the standard library as bytecode. Pyodide starts quickly from it, too."""

    def fill(folder: Path) -> None:
        log.info("Compiling Python's library for the browser, which later builds will reuse")
        _run_in_pyodide(node, PYODIDE.fetch() / "python_stdlib.zip", folder, "compile_stdlib")

    return cached("stdlib", fingerprint(_recipe()), fill) / "stdlib.zip"


def _compile(node: str, sources: Mapping[str, bytes], folder: Path) -> None:
    whole = _compiled_stdlib(node)
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        _write_zip(work / "sources.zip", sources)
        (work / "imports.json").write_text(json.dumps(modules_to_import(sources)))
        _run_in_pyodide(node, whole, work, "compile_app")
        library = _read_zip(whole)
        used = json.loads((work / "used.json").read_text())
        _write_zip(folder / "stdlib.zip", {name: library[name] for name in used})
        _write_zip(folder / "app.zip", _read_zip(work / "app.zip"))


def _run_in_pyodide(node: str, stdlib: Path, work: Path, task: str) -> None:
    command: list[str | Path] = [node, _HERE / "compile.mjs", PYODIDE.fetch(), stdlib, work, task]
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip()[-2000:]
        raise BuildError(f"The Python for the browser does not load in Pyodide:\n{reason}")


def _read_zip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """Sorted and undated, so that the same files always give the same archive."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
