"""A per-user cache of folders, each named after what it was made from and what it holds."""

import contextlib
import hashlib
import os
import shutil
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

from ginrummy_site import BuildError, log
from ginrummy_site.files import files_in, unfinished_in

FILE = "content"  # in a folder that holds only one
_KEEP_UNUSED_SECONDS = 14 * 24 * 3600


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short name that changes whenever a file's name or content does."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def read_files(folder: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files_in(folder).items()}


def find(kind: str, key: str) -> Path | None:
    """The folder for this key. Its name ends with a hash of what it holds, which is checked."""
    for folder in sorted(_root().resolve().glob(f"{kind}/{key}@*")):
        with contextlib.suppress(OSError):
            if folder.name == _name(key, folder):
                with contextlib.suppress(OSError):  # a read-only cache is still a good one
                    os.utime(folder)
                return folder
        log.info("%s is damaged, so it is made again", folder)
        shutil.rmtree(folder, ignore_errors=True)
    return None


def cached_file(kind: str, key: str, make: Callable[[], bytes]) -> Path:
    return cached(kind, key, lambda folder: (folder / FILE).write_bytes(make())) / FILE


def cached(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder for this key, made by `fill` if it is missing or damaged.

    A folder appears whole, by a rename, so builds may run side by side or be interrupted.
    """
    if found := find(kind, key):
        return found
    parent = _root().resolve() / kind
    draft = unfinished_in(parent)
    try:
        draft.mkdir(parents=True)
    except OSError as error:
        raise BuildError(
            f"Cannot write to the cache in {_root()}: {error.strerror}. "
            "Set GINRUMMY_CACHE to a folder that you can write to."
        ) from error
    try:
        fill(draft)
        folder = parent / _name(key, draft)
        try:
            draft.rename(folder)
        except OSError:
            if folder.name != _name(key, folder):  # otherwise another build got there first
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _forget_unused(parent)
    return folder


def _root() -> Path:
    return Path(os.environ.get("GINRUMMY_CACHE") or platformdirs.user_cache_dir("ginrummy"))


def _name(key: str, folder: Path) -> str:
    return f"{key}@{fingerprint(read_files(folder))}"


def _forget_unused(parent: Path) -> None:
    for folder in parent.iterdir():
        with contextlib.suppress(OSError):
            if folder.stat().st_mtime < time.time() - _KEEP_UNUSED_SECONDS:
                shutil.rmtree(folder)
