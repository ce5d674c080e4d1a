import hashlib
import io
import logging
import lzma
import os
import re
import socket
import ssl
import subprocess
import tarfile
import urllib.request
import uuid
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from browsers.pages_server import PagesServer
from ginrummy import GinRummyError
from ginrummy_site.runtime import npm, pack
from ginrummy_site.runtime.cache import cached
from ginrummy_site.runtime.sources import modules_to_import
from support.paths import ROOT

pytestmark = pytest.mark.build


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GINRUMMY_CACHE", str(tmp_path / "cache"))


def names_in(runtime, part):
    return zipfile.ZipFile(io.BytesIO(lzma.decompress(runtime.files[part][1]))).namelist()


def test_the_library_is_bytecode_and_only_what_is_used():
    names = names_in(pack.pack_runtime(), "stdlib")
    assert "random.pyc" in names
    assert not {"ssl.pyc", "argparse.pyc", "tomllib/__init__.pyc", "difflib.pyc"} & set(names)
    assert [name for name in names if not name.endswith(".pyc")] == ["library-methods.marshal"]


def test_a_widget_opens_without_the_code_of_other_features_or_the_weights():
    runtime = pack.pack_runtime()
    assert not [name for name in names_in(runtime, "app") if "/table/" in name or ".bin" in name]
    table, hand = runtime.needs["table"], runtime.needs["hand"]
    assert "ginrummy_widgets.table" in table["start"]
    assert not [part for part in table["start"] if re.search(r"\.(learn|tools|study|coach)", part)]
    assert "ginrummy.coach" in table["code"]
    assert table["data"] == ["ginrummy.analysis.weights.bin"]
    assert hand["data"] == []


def test_the_first_widget_of_a_folder_opens_without_the_rest_of_it():
    runtime = pack.pack_runtime()
    archives = [runtime.files["app"], *map(runtime.parts.get, runtime.needs["table"]["start"])]
    names = {name for _, xz in archives for name in pack._unzip(io.BytesIO(lzma.decompress(xz)))}
    assert {"ginrummy/game.pyc", "ginrummy_widgets/table/playing.pyc"} <= names
    assert not {"ginrummy/analysis/evaluator.pyc", "ginrummy_widgets/table/hints.pyc"} & names
    assert {"app-rest", "ginrummy_widgets.table-rest"} <= set(runtime.needs["table"]["code"])
    assert "ginrummy_widgets.tools-rest" not in runtime.needs["blank-sheet"]["start"]


@pytest.mark.parametrize("kind", ["progress", "welcome"])
def test_a_widget_opens_with_the_lessons_that_it_counts(kind):
    """Each missing part would start its request again, and Progress would read every deal again."""
    runtime = pack.pack_runtime()
    archives = (runtime.parts[part][1] for part in runtime.needs[kind]["start"])
    names = {name for xz in archives for name in pack._unzip(io.BytesIO(lzma.decompress(xz)))}
    assert "ginrummy_widgets/core/lessons.pyc" in names


def test_a_change_to_one_folder_compiles_that_folder_alone(monkeypatch):
    pack.pack_runtime()
    sources, real, compiled = pack.browser_sources(), pack._compile, []
    sources["ginrummy_widgets/tools/settle.py"] += f"# {uuid.uuid4()}".encode()
    monkeypatch.setattr(pack, "browser_sources", lambda: sources)
    monkeypatch.setattr(pack, "_compile", lambda *given: compiled.extend(given[2]) or real(*given))
    pack.pack_runtime()
    folders = {name.rpartition("/")[0] for name in compiled if name.endswith(".py")}
    assert folders == {"ginrummy_widgets/tools"}


def test_an_unchanged_runtime_is_not_packed_or_fetched_again(monkeypatch):
    first = pack.pack_runtime()
    monkeypatch.delattr("subprocess.run")
    monkeypatch.delattr("lzma.compress")
    assert pack.pack_runtime() == first


def test_code_that_cannot_load_in_the_browser_fails_the_build(monkeypatch):
    monkeypatch.setattr(pack, "browser_sources", lambda: {"ginrummy/__init__.py": b"import yaml"})
    with pytest.raises(GinRummyError, match="No module named 'yaml'"):
        pack.pack_runtime()


def test_imports_inside_functions_are_shipped():
    source = b"def f(text):\n import bisect, tomllib, htpy\n return text.striptags()"
    modules = set(modules_to_import({"ginrummy/late.py": source}))
    assert {"ginrummy.late", "bisect", "html"} <= modules
    assert "tomllib" not in modules


@pytest.fixture
def mirrored(tmp_path, monkeypatch, empty_cache):
    """A machine with no npm, and one file on a loopback mirror."""
    file = tmp_path / "mirror/cards@1.0/dist/cards.js"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"cards")
    monkeypatch.setattr("shutil.which", lambda name: None)
    with PagesServer(tmp_path / "mirror") as server:
        monkeypatch.setattr(npm, "MIRROR", server.url.rstrip("/"))
        sha256 = hashlib.sha256(b"cards").hexdigest()
        yield npm.Package("cards", "1.0", {"dist/cards.js": sha256}), file


def test_without_npm_files_come_from_the_mirror_once(mirrored):
    package, file = mirrored
    assert package.script() == b"cards"
    file.unlink()
    assert package.script() == b"cards"


def test_the_mirror_is_checked_even_by_a_python_with_no_certificates(mirrored, monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    real, contexts = urllib.request.urlopen, []

    def urlopen(url, **options):
        contexts.append(options["context"])
        return real(url, **options)

    monkeypatch.setattr(urllib.request, "urlopen", urlopen)
    mirrored[0].fetch()
    assert contexts[0].verify_mode == ssl.CERT_REQUIRED
    assert contexts[0].cert_store_stats()["x509_ca"] > 50


def test_a_cached_folder_has_the_permissions_of_any_other(mirrored, tmp_path):
    (tmp_path / "plain").mkdir()
    assert mirrored[0].fetch().stat().st_mode == (tmp_path / "plain").stat().st_mode


@pytest.mark.usefixtures("empty_cache")
def test_npms_own_settings_do_not_send_a_package_elsewhere(tmp_path, monkeypatch):
    (tmp_path / "package").mkdir()
    (tmp_path / "package/package.json").write_text('{"name": "cards", "version": "1.0.0"}')
    (tmp_path / "package/cards.js").write_text("cards")
    with tarfile.open(tmp_path / "cards.tgz", "w:gz") as archive:
        archive.add(tmp_path / "package", "package")
    monkeypatch.setattr(npm.Package, "__str__", lambda _: f"file:{tmp_path / 'cards.tgz'}")
    settings = {"pack_destination": tmp_path, "dry_run": "true", "json": "true", "offline": "true"}
    for name, value in {**settings, "cache": tmp_path / "npm"}.items():
        monkeypatch.setenv(f"npm_config_{name}", str(value))
    sha256 = hashlib.sha256(b"cards").hexdigest()
    assert npm.Package("cards", "1.0.0", {"cards.js": sha256}).script() == b"cards"
    with pytest.raises(GinRummyError, match="npm config list"):
        npm.Package("cards", "2.0.0", {"absent.js": sha256}).fetch()


def test_a_wrong_or_missing_file_is_refused_and_not_kept(mirrored):
    package, file = mirrored
    file.write_bytes(b"something else")
    with pytest.raises(GinRummyError, match="hash differs"):
        package.fetch()
    file.unlink()
    with pytest.raises(GinRummyError, match="Could not download"):
        package.fetch()


@pytest.mark.parametrize("damage", [lambda file: file.write_bytes(b"car"), Path.unlink])
def test_a_damaged_cache_is_mended(mirrored, damage):
    package, _ = mirrored
    damage(package.fetch() / "dist/cards.js")
    assert package.script() == b"cards"
    assert len(list(package.fetch().parent.iterdir())) == 1


@pytest.mark.usefixtures("empty_cache")
def test_with_no_network_npm_gives_up_soon_and_the_cause_is_one_line(tmp_path, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{deaf.getsockname()[1]}/")
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        with pytest.raises(GinRummyError, match=r"^[^\n]*ECONNREFUSED. The first build [^\n]*$"):
            npm.XZ.fetch()
    log = "".join(path.read_text() for path in tmp_path.glob("npm/_logs/*"))
    assert "attempt 2 failed" in log
    assert "attempt 3" not in log


def test_without_node_the_stock_library_ships_and_the_build_says_so(monkeypatch, caplog):
    monkeypatch.setattr(pack, "find_node", lambda: None)
    with caplog.at_level(logging.INFO):
        runtime = pack.pack_runtime()
    assert "argparse.py" in names_in(runtime, "stdlib")
    assert "ginrummy/cards/card.py" in names_in(runtime, "app")
    assert "stock Python library" in caplog.text


@pytest.mark.parametrize("compiled", [True, False])
def test_the_notice_names_just_what_differs_from_pyodide_as_released(compiled, monkeypatch):
    if not compiled:
        monkeypatch.setattr(pack, "find_node", lambda: None)
    runtime, released = pack.pack_runtime(), npm.PYODIDE.fetch()
    for role, name in (("loader", "pyodide.mjs"), ("glue", "pyodide.asm.mjs")):
        start, added = re.search(f"- {name} .*\n\n +(.*)\n +(.*)", runtime.changes).groups()
        as_told = (released / name).read_bytes().replace(start.encode(), (start + added).encode())
        assert runtime.files[role][1] == as_told
    assert lzma.decompress(runtime.files["wasm"][1]) == (released / "pyodide.asm.wasm").read_bytes()

    stock = pack._unzip(released / "python_stdlib.zip")
    ours = pack._unzip(io.BytesIO(lzma.decompress(runtime.files["stdlib"][1])))

    def differs(name):
        if name not in stock or not compiled:
            return name not in stock or ours[name] != stock[name]
        # Only Pyodide can read its bytecode, but that holds each name that the source gives.
        code = re.sub(rb'(?s)""".*?"""', b"", stock[name])
        names = re.findall(rb"(?m)^(?:def |class |from \.)(\w+)", code)
        return not all(each in ours[f"{name}c"] for each in names)

    named = re.findall(
        r"(?m)^- .*python_stdlib.zip(?:,| gains) (\S+\.(?:py|marshal))", runtime.changes
    )
    assert set(named) == set(filter(differs, (re.sub(r"\.pyc$", ".py", name) for name in ours)))
    assert ("bytecode,\n" in runtime.changes) == compiled


IMPORTING = """
import sitecustomize, traceback
sitecustomize.start()
before = len(sitecustomize.methods)
import ginrummy as gr, ginrummy_widgets.table.table
gr.analyse(gr.Game(gr.Rules(), seed=1).deal.view(0))
try:
    gr.deadwood("7c 7c")
except gr.GinRummyError:
    print(traceback.format_exc())
f"Compiled {len(sitecustomize.methods) - before} dataclasses"
"""


@pytest.mark.parametrize("compiled", [True, False])
def test_code_data_and_tracebacks_load_from_either_packing(compiled, tmp_path, monkeypatch):
    node = npm.find_node()
    if not compiled:
        monkeypatch.setattr(pack, "find_node", lambda: None)
    runtime = pack.pack_runtime()
    archives = runtime.parts | {name: runtime.files[name] for name in ("app", "stdlib")}
    for name, (_, content) in archives.items():
        (tmp_path / f"{name}.zip").write_bytes(lzma.decompress(content))
    script = ROOT / "tests/support/run_packed.mjs"
    said = subprocess.check_output([node, script, npm.PYODIDE.fetch(), tmp_path, IMPORTING])
    assert re.search(r'File "ginrummy/cards/.*CardError: The 7♣', said.decode(), re.DOTALL)
    assert (b"Compiled 0 dataclasses" in said) == compiled


@pytest.mark.usefixtures("empty_cache")
def test_builds_side_by_side_get_one_whole_folder():
    both = Barrier(2)

    def fill(folder):
        (folder / "file").write_text("whole")
        both.wait()

    with ThreadPoolExecutor() as pool:
        (folder,) = set(pool.map(lambda _: cached("kind", "key", fill), range(2)))
    assert (folder / "file").read_text() == "whole"
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.usefixtures("empty_cache")
def test_the_cache_forgets_what_is_long_unused():
    old, recent = (cached("kind", key, lambda folder: None) for key in "ab")
    os.utime(old, (0, 0))
    cached("kind", "c", lambda folder: None)
    assert (old.exists(), recent.exists()) == (False, True)
