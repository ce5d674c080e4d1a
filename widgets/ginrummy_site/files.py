"""How every command and script reads a user's text, and writes a file without risking the old."""

import contextlib
import errno
import io
import os
import shutil
import uuid
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from ginrummy.errors import as_text
from ginrummy_site import BuildError

UNFINISHED = ".incoming-"  # starts the name of whatever is still being written


def read_text(path: Path) -> str:
    try:
        return as_text(path.read_bytes(), str(path)).replace("\r\n", "\n")
    except OSError as error:
        raise BuildError(f"{path} cannot be read: {error.strerror}.") from error


def files_in(folder: Path, *, hidden: bool = True) -> dict[str, Path]:
    """Every file, however deep, by its name within the folder."""
    named = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path
        for name, path in named.items()
        if path.is_file() and (hidden or "/." not in f"/{name}")
    }


def write_file(path: Path, content: bytes | str) -> None:
    """Write a new file and rename it, so that a failure leaves the old one whole."""
    write_files(path.parent, {path.name: content})


def write_files(folder: Path, files: Mapping[str, bytes | str | None]) -> None:
    """Make all of these changes, in order, or none. `None` removes a file, and text is UTF-8."""
    path, changes = folder, []
    try:
        with contextlib.ExitStack() as undo:
            for name, content in files.items():
                path = folder / name
                if content is not None and path.is_symlink():
                    path = Path(os.path.realpath(path))
                changes.append((path, *_prepare(path, content, undo)))
            for path, new, old in changes:
                _put(new, path)
                undo.callback(_put, old, path)
            undo.pop_all()
    except OSError as error:
        raise BuildError(
            f"{path} could not be written: {error.strerror}. Nothing was changed."
        ) from error
    for _, _, old in changes:
        if old:
            _if_possible(old.unlink)


def unfinished_in(folder: Path) -> Path:
    """A free name. `tempfile` would make it private, and a rename would keep it so."""
    return folder / f"{UNFINISHED}{uuid.uuid4().hex[:12]}"


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes on every machine: undated, and not compressed, since zlibs differ."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a plain Unix file
            archive.writestr(entry, content)
    return buffer.getvalue()


def _prepare(
    path: Path, content: bytes | str | None, undo: contextlib.ExitStack
) -> tuple[Path | None, Path | None]:
    """Put the new content, and a copy of the old, beside the file. Either may be absent."""
    new = old = None
    if path.exists():
        if not path.is_file():
            raise OSError(errno.EEXIST, "Something that is not a file has its name")
        if not os.access(path, os.W_OK):  # a rename would not ask
            raise OSError(errno.EACCES, "It is read-only")
        old = unfinished_in(path.parent)
        undo.callback(_if_possible, old.unlink)
        shutil.copy2(path, old, follow_symlinks=False)
    if content is not None:
        for parent in reversed(path.parents):
            if not parent.exists():
                parent.mkdir(exist_ok=True)
                undo.callback(_if_possible, parent.rmdir)
        new = unfinished_in(path.parent)
        undo.callback(_if_possible, new.unlink)
        new.write_bytes(content.encode() if isinstance(content, str) else content)
        if old:
            shutil.copymode(old, new)
    return new, old


def _put(prepared: Path | None, path: Path) -> None:
    if prepared:
        prepared.replace(path)
    else:
        path.unlink(missing_ok=True)


def _if_possible(tidy: Callable[[], None]) -> None:
    with contextlib.suppress(OSError):
        tidy()


def site_here() -> Path | None:
    """The mkdocs.yml in this folder, or else the nearest above it that names our plugin."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        for path in (folder / "mkdocs.yml", folder / "mkdocs.yaml"):
            if path.is_file() and (folder == here or "ginrummy" in read_text(path)):
                return path
    return None
