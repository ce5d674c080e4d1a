"""A per-user cache of folders, each named after what it was made from."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

from ginrummy_site.errors import BuildError

_KEEP_UNUSED_SECONDS = 14 * 24 * 3600


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short name that changes whenever a file's name or content does."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def cached(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """The folder for this key, made by `fill` if it is missing.

    A folder appears whole, by a rename, so builds may run side by side or be interrupted.
    """
    root = Path(os.environ.get("GINRUMMY_CACHE") or platformdirs.user_cache_dir("ginrummy"))
    folder = root.resolve() / kind / key
    if folder.is_dir():
        with contextlib.suppress(OSError):  # a read-only cache is still a good one
            os.utime(folder)
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="draft-"))
    except OSError as error:
        raise BuildError(
            f"Cannot write to the cache in {root}: {error.strerror}. "
            "Set GINRUMMY_CACHE to a folder that you can write to."
        ) from error
    try:
        fill(draft)
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():  # otherwise another build got there first
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _forget_unused(folder.parent)
    return folder


def _forget_unused(shelf: Path) -> None:
    for folder in shelf.iterdir():
        with contextlib.suppress(OSError):
            if folder.stat().st_mtime < time.time() - _KEEP_UNUSED_SECONDS:
                shutil.rmtree(folder)
