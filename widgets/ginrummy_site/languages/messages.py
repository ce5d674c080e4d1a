"""Every message in our code, as Babel finds them."""

import contextlib
import io
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel.messages.extract import extract

import ginrummy
from ginrummy_site import WEB, WIDGETS
from ginrummy_site.files import files_in
from ginrummy_site.languages.po import Entry
from ginrummy_site.runtime.cache import cached, fingerprint

# For each function that takes a message, which arguments are its context, singular and plural.
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("t", "t_html", "gin_t", "msg"), (1,)),
    **dict.fromkeys(("tn", "tn_html", "msgn"), (1, 2)),
    **dict.fromkeys(("tc", "msgc"), ((1, "c"), 2)),
}
_FOLDERS = (Path(ginrummy.__file__).parent, WIDGETS, Path(__file__).parents[1], WEB)
_METHODS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_SHARED_NOTE = re.compile(r"# Translators, for each:(.*\n(?: *#.*\n)*)")


def source_files() -> dict[str, Path]:
    """By a name that starts with the package's, as in "ginrummy/deal.py" and "web/main.js"."""
    named = {
        path: f"{folder.name}/{name}"
        for folder in _FOLDERS  # in a wheel, the last is within the one before it
        for name, path in files_in(folder).items()
        if path.suffix in _METHODS
    }
    return {name: path for path, name in named.items()}


def code_messages() -> list[Entry]:
    sources = {name: path.read_bytes() for name, path in source_files().items()}

    def fill(folder: Path) -> None:
        with contextlib.redirect_stderr(io.StringIO()):  # Babel warns of an f-string in a place
            (folder / "found.json").write_text(json.dumps(list(_extracted(sources))))

    found = (cached("messages", fingerprint(sources), fill) / "found.json").read_text()
    return [Entry(*each) for each in json.loads(found)]


def _extracted(sources: Mapping[str, bytes]) -> Iterator[Entry]:
    for name, source in sources.items():
        found = extract(
            _METHODS[Path(name).suffix],
            io.BytesIO(source),
            KEYWORDS,
            comment_tags=["Translators:"],
            options={"template_string": True, "parse_template_string": True, "jsx": False},
            strip_comment_tags=True,
        )
        shared = _shared_notes(source.decode())
        for line, message, notes, context in found:
            text, plural = (message, None) if isinstance(message, str) else message
            yield Entry(name, text, context, plural, " ".join(notes) or shared.get(line, ""))


def _shared_notes(source: str) -> dict[int, str]:
    """By line. A note "for each" serves the messages below it, up to a blank line or another."""
    notes: dict[int, str] = {}
    for found in _SHARED_NOTE.finditer(source):
        first = source.count("\n", 0, found.end()) + 1
        lines = source[found.end() :].partition("\n\n")[0].count("\n") + 1
        note = " ".join(found[1].replace("#", "").split())
        notes |= dict.fromkeys(range(first, first + lines), note)
    return notes
