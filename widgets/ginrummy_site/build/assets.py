"""Every file that we add to a site, under names that change whenever their content does."""

import json
import posixpath
import re
from functools import lru_cache
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import tinycss2
from rjsmin import jsmin

from ginrummy.language import t
from ginrummy_site import WEB, WIDGETS
from ginrummy_site.build.notices import third_party_notices
from ginrummy_site.build.schema import SCHEMA_FILE, rules_schema
from ginrummy_site.languages.catalogue import Catalogue
from ginrummy_site.runtime.cache import fingerprint
from ginrummy_site.runtime.importer import LANGUAGE
from ginrummy_site.runtime.npm import IDIOMORPH, XZ
from ginrummy_site.runtime.pack import Runtime, pack_runtime
from ginrummy_widgets.core.context import OWN, OWN_RULES_KEY, RULES_KEY
from ginrummy_widgets.ui.board import options

FOLDER = "assets/ginrummy"
PREVIEWS = f"{FOLDER}/previews"  # for other sites to show with a link
SERVICE_WORKER_SOURCE = "service-worker.js"
UNSTAMPED = "ginrummy-not-yet-stamped"  # stands for the build id until every page is written
_OWN_RULES_LIST = f"{FOLDER}/under-own-rules.json"
_ENTRY = "main.js"
_BROWSER_CHECK = "page/unsupported.js"
_DRAWING = re.compile(r'url\("([\w/-]+\.svg)"\)')
_PLAIN_IN_URL = " ',/:="
_IMPORT = re.compile(rb'\bfrom"(\.[^"]+)"')
_QUESTION = re.compile(r'<gin-\w+ data-ask="([^"]*)"')
_WIDGET = re.compile(
    r'<gin-widget id="([^"]*)" data-kind="([^"]*)"[^>]* data-setup="([^"]*)"([^>]*)'
)


class Assets(NamedTuple):
    """All paths start at the site's root."""

    files: dict[str, bytes]
    borrowed: list[str]  # Python's files, where the first language's site has them
    stylesheet: str
    browser_check: str  # a plain script, to run before the modules
    head_start: str  # the text of a plain script that starts the worker
    worker: str
    script: str  # the module that a page runs
    imports: list[str]  # the modules that it imports, for a page to ask for at once


def collect_assets(
    catalogue: Catalogue, *, up: str, service_worker: str | None, swaps_pages: bool
) -> Assets:
    """The catalogue's language is in use. `up` leads from its site's root to the first one's."""
    packed = pack_runtime(catalogue.for_browser())
    runtime_files, runtime = _published(packed, up)
    borrowed = [path for path in runtime_files if path.startswith("../")]
    words = {each.key for each in catalogue.originals if each.file.startswith(f"{WEB.name}/")}
    config = {  # see web/config.d.ts
        "serviceWorker": service_worker,
        "up": up,
        "messages": {key: t(key) for key in sorted(words) if t(key) != key},
        "swapsPages": swaps_pages,
        "ownRulesList": _OWN_RULES_LIST,
        "choice": {"key": RULES_KEY, "entry": "choice", "own": OWN, "ownKey": OWN_RULES_KEY},
        "preferencesKey": options.KEY,
    }
    shell = _shell({"runtime.js": {"runtime": runtime}, "config.js": config})
    folder = f"{FOLDER}/shell-{fingerprint(shell)}"
    files = {
        **{path: content for path, content in runtime_files.items() if path not in borrowed},
        **{f"{folder}/{name}": content for name, content in shell.items()},
        **{f"{FOLDER}/{icon.name}": icon.read_bytes() for icon in (WEB / "icons").iterdir()},
        f"{FOLDER}/notices.txt": third_party_notices(packed.changes).encode(),
        SCHEMA_FILE: rules_schema().encode(),
    }
    return Assets(
        files,
        borrowed,
        stylesheet=f"{folder}/ginrummy.css",
        browser_check=f"{folder}/{_BROWSER_CHECK}",
        head_start=_head_start(shell),
        worker=f"{folder}/python/worker.js",
        script=f"{folder}/{_ENTRY}",
        imports=[f"{folder}/{name}" for name in _imported_by(_ENTRY, shell)],
    )


def stamp_pages(site: Path) -> str:
    """Give every page the build id: a hash of them all, and so of the rules and the code too."""
    pages = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*.html")}
    build_id = fingerprint(pages)
    for name, content in pages.items():
        if UNSTAMPED.encode() in content:
            (site / name).write_bytes(content.replace(UNSTAMPED.encode(), build_id.encode()))
    _list_what_rules_change(site, pages, build_id)
    return build_id


def _list_what_rules_change(site: Path, pages: dict[str, bytes], build_id: str) -> None:
    """For web/page/prose.js, which has all this worked out for a reader's own rules."""
    texts = {name: pages[name].decode(errors="replace") for name in sorted(pages)}
    questions = {unescape(each) for html in texts.values() for each in _QUESTION.findall(html)}
    examples = [
        [quote(name), {"id": element_id, "kind": kind, "setup": unescape(setup), "query": ""}]
        for name, html in texts.items()
        for element_id, kind, setup, rest in _WIDGET.findall(html)
        if "data-interactive" not in rest
    ]
    listed = {"build": build_id, "questions": sorted(questions), "examples": examples}
    (site / _OWN_RULES_LIST).write_text(json.dumps(listed), encoding="utf-8")


def _imported_by(entry: str, shell: dict[str, bytes]) -> list[str]:
    found = [entry]
    for name in found:  # which grows
        for path in _IMPORT.findall(shell[name]):
            imported = posixpath.normpath(posixpath.join(name, "..", path.decode()))
            if imported not in found:
                found.append(imported)
    return found[1:]


def _head_start(shell: dict[str, bytes]) -> str:
    spawn = re.sub(r"\bexport ", "", shell["python/spawn.js"].decode())
    call = "headStart(document.currentScript.dataset);"
    return f"{shell[_BROWSER_CHECK].decode()}(() => {{{spawn}{call}}})();"


def _published(runtime: Runtime, up: str) -> tuple[dict[str, bytes], dict[str, Any]]:
    """Python's files, and the description of them that the worker reads."""
    files: dict[str, bytes] = {}

    def publish(name: str, content: bytes) -> dict[str, Any]:
        root = "" if name.startswith(f"{LANGUAGE}.") else up  # languages share all the rest
        path = f"{root}{FOLDER}/python/{fingerprint({name: content})}-{name}"
        files[path] = content
        return {"path": f"../../../../{path}", "size": len(content)}

    return files, {
        **{role: publish(*file) for role, file in runtime.files.items()},
        "parts": {part: publish(*file) for part, file in runtime.parts.items()},
        "needs": runtime.needs,
        "lockFile": runtime.lock_file,
    }


def stylesheets() -> list[Path]:
    """The shell's, the shared views', then each feature's, so that the more particular wins."""
    folders = (WEB / "widget", WEB / "page", WIDGETS / "ui", WIDGETS)
    return list(dict.fromkeys(path for top in folders for path in sorted(top.rglob("*.css"))))


def _styles_in(path: Path) -> str:
    """With each drawing that it names in it, so that a card is never seen without its face."""

    def embed(address: re.Match[str]) -> str:
        drawing = (path.parent / address[1]).read_text(encoding="utf-8")
        text = re.sub(r"\n\s*", "", drawing).replace('"', "'")
        return f'url("data:image/svg+xml,{quote(text, safe=_PLAIN_IN_URL)}")'

    return _DRAWING.sub(embed, path.read_text(encoding="utf-8"))


@lru_cache(1)  # for the next language, or the next edit under `serve`
def _without_comments(css: str) -> bytes:
    """The spaces stay: rCSSmin, which takes them out, joins selectors within `@container`."""
    tokens = tinycss2.parse_component_value_list(css, skip_comments=True)
    return str(tinycss2.serialize(tokens)).encode()


def _shell(constants: dict[str, dict[str, Any]]) -> dict[str, bytes]:
    """`constants` has the exports of each module that the build writes."""
    modules = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in WEB.rglob("*.js")}
    del modules[SERVICE_WORKER_SOURCE]
    for module, values in constants.items():
        lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
        modules[module] = "".join(lines).encode()
    return {
        **{name: jsmin(source) for name, source in modules.items()},
        "ginrummy.css": _without_comments("".join(map(_styles_in, stylesheets()))),
        # Both libraries are plain scripts, which these few lines turn into modules.
        "vendor/idiomorph.js": IDIOMORPH.script() + b"\nexport { Idiomorph };\n",
        "vendor/xz.js": b"const exports = {}, module = {}, require = () => self;\n"
        + XZ.script()
        + b"\nexport const { XzReadableStream } = module.exports;\n",
    }
