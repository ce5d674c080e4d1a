"""This very package as a wheel, however it was installed, with no build tool and no network."""

import base64
import csv
import hashlib
import importlib.metadata
import importlib.resources
import io
from pathlib import Path

from ginrummy_site import BUNDLED_SITE, WEB
from ginrummy_site.files import files_in, zipped

WORKFLOW = ".github/workflows/pages.yml"
_PACKAGES = ("ginrummy", "ginrummy_widgets", "ginrummy_site")
_SITE_FILES = ("mkdocs.yml", "house-rules.toml", "constraints.txt", WORKFLOW)
_METADATA = ("METADATA", "entry_points.txt", "licenses/LICENSE")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: ginrummy\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> tuple[str, bytes]:
    """The wheel's file name and content. A release gives the same bytes on every machine."""
    installed = importlib.metadata.distribution("ginrummy")
    stem, site = f"ginrummy-{installed.version}", "ginrummy_site/site"
    folders = {
        "ginrummy_site/web": WEB,
        **{f"{site}/{name}": BUNDLED_SITE / name for name in ("docs", "translations")},
        **{name: Path(str(importlib.resources.files(name))) for name in _PACKAGES},
    }
    paths = {f"{site}/{name}": BUNDLED_SITE / name for name in _SITE_FILES} | {
        f"{top}/{name}": path
        for top, folder in folders.items()
        for name, path in files_in(folder, hidden=False).items()
        if "__pycache__" not in name
    }
    files = {name: paths[name].read_bytes() for name in sorted(paths)}
    for name in _METADATA:
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _WHEEL
    record = f"{stem}.dist-info/RECORD"
    files[record] = _record(files, record)
    return f"{stem}-py3-none-any.whl", zipped(files)


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
        rows.writerow([name, f"sha256={digest.decode()}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()
