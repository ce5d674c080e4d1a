"""The files that we take from npm packages: pinned, checked by hash, and fetched only once."""

import functools
import hashlib
import http.client
import re
import shutil
import ssl
import subprocess
import tarfile
import tempfile
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import certifi

from ginrummy_site import BuildError, log
from ginrummy_site.runtime.cache import cached

MIRROR = "https://cdn.jsdelivr.net/npm"
OLDEST_NODE = 20
# Left alone, npm waits over a minute between its tries, though the network is plainly down.
_RETRY_OPTIONS = ("--fetch-retries=1", "--fetch-retry-mintimeout=500", "--fetch-timeout=60000")
# Whatever the user's own settings say, npm must write the package, and in the folder it is run in.
_PACK_OPTIONS = ("--pack-destination=.", "--dry-run=false", "--loglevel=error", "--json=false")
_NEEDS_NETWORK = "The first build needs the network. Later ones do not."


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: Mapping[str, str]  # by path within the package

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def fetch(self) -> Path:
        """A folder that holds the pinned files."""
        return cached("npm", f"{self.name}-{self.version}", self._download)

    def script(self) -> bytes:
        """The file of a package that has only one pinned."""
        (path,) = self.sha256
        return (self.fetch() / path).read_bytes()

    def _download(self, folder: Path) -> None:
        log.info("Downloading %s, which later builds will find in the cache", self)
        npm = shutil.which("npm")
        files = self._from_npm(npm) if npm else self._from_mirror()
        for path, content in files.items():
            if hashlib.sha256(content).hexdigest() != self.sha256[path]:
                raise BuildError(f"{path} of {self} is not the expected file: its hash differs.")
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)

    def _from_npm(self, npm: str) -> dict[str, bytes]:
        with tempfile.TemporaryDirectory() as scratch:
            command = [npm, "pack", str(self), *_PACK_OPTIONS, *_RETRY_OPTIONS]
            done = subprocess.run(command, cwd=scratch, capture_output=True, check=False)
            if done.returncode:
                said = done.stderr.decode(errors="replace").strip()
                code = re.search(r"\bcode (\w+)", said)
                reason = code[1] if code else said.partition("\n")[0]
                raise BuildError(f"npm could not download {self}: {reason}. {_NEEDS_NETWORK}")
            try:
                (packed,) = Path(scratch).glob("*.tgz")
                with tarfile.open(packed) as archive:
                    found = {path: archive.extractfile(f"package/{path}") for path in self.sha256}
                    return {path: file.read() if file else b"" for path, file in found.items()}
            except (ValueError, KeyError, EOFError, tarfile.TarError) as error:
                raise BuildError(
                    f"`npm pack {self}` did not write that package. "
                    "Look for the cause in `npm config list`."
                ) from error

    def _from_mirror(self) -> dict[str, bytes]:
        # python.org's Python for macOS trusts nobody until its user runs a script.
        trusted = ssl.create_default_context()
        trusted.load_verify_locations(certifi.where())
        files = {}
        for path in self.sha256:
            url = f"{MIRROR}/{self}/{path}"
            try:
                with urllib.request.urlopen(url, timeout=60, context=trusted) as response:
                    files[path] = response.read()
            except (OSError, http.client.HTTPException) as error:
                raise BuildError(f"Could not download {url}: {error}. {_NEEDS_NETWORK}") from error
        return files


@functools.cache
def find_node() -> str | None:
    """Node, if this machine has one that can run Pyodide."""
    node = shutil.which("node")
    if node is None:
        return None
    answer = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    major = answer.stdout.lstrip("v").partition(".")[0]
    return node if major.isdigit() and int(major) >= OLDEST_NODE else None


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    },
)
IDIOMORPH = Package(
    "idiomorph",
    "0.8.0",
    {"dist/idiomorph.min.js": "4cbd535caf7663a51eda9bce6595371c384fc430d54b8d414e29a61167f19f96"},
)
XZ = Package(
    "xz-decompress",
    "0.2.3",
    {
        "dist/package/xz-decompress.min.js": (
            "d83649874b6198df07340a88377613ccd2267aebb9f18b3be26c6904a81bac52"
        )
    },
)
LUNR = Package(
    "lunr",
    "2.3.9",
    {"lunr.min.js": "0c50d9002b85780a842afffb567bb54ede402dae7c6dc5997a018614d8044fc8"},
)
# In the order that they must run.
WORKBOX = [
    Package(f"workbox-{part}", "7.4.1", {f"build/workbox-{part}.prod.js": sha256})
    for part, sha256 in (
        ("core", "e5fe645c1c2019c0e32b5a863a03b484db2311d17df443704c025babc0bb1f4f"),
        ("routing", "844e227e94979b17caa529a90bead72541c32985d91f1e17ed2589a741cf7647"),
        ("strategies", "c4139ddc2510aea347456a8ed167f820683492561394c64fd1eca5827cd219d3"),
        ("precaching", "a7c8857d7754a36f076646ddb3a36d4c08d91f37e9310a1313495c3b1875f1da"),
        ("range-requests", "892bb8bee6ba3fb20effd72de44828b721aac1729ac7d5562a1981706c11a9a4"),
    )
]
