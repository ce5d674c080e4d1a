"""Puts our sections in Material's index, and our worker behind Material's dialog."""

import json
import posixpath
import re
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from ginrummy_site.runtime.cache import fingerprint
from ginrummy_site.search.sections import sections
from ginrummy_site.standard.bundled import MANUAL

INDEX = "search/search_index.json"
_HERE = Path(__file__).parent
_MATERIALS_WORKER = "assets/javascripts/workers/search."


def improve_search(config: MkDocsConfig) -> None:
    """Our words are English, so a site in another language keeps Material's search as it is."""
    search = config.plugins.get("material/search")
    if search and search.config["enabled"]:
        languages = search.config["lang"] or [config.theme["language"]]
        if languages == ["en"]:
            config.plugins["ginrummy-search"] = _SearchPlugin()


def index_entries(html: str, url: str, title: str, meta: dict[str, Any]) -> list[dict[str, Any]]:
    """Material's keys, and three of ours. `meta` is the page's front matter."""
    address = re.sub(r"(^|/)index\.html$", r"\1", url).replace(".html", "/")
    settings = meta.get("search") or {}
    top, *others = sections(html)
    top.title = top.title or escape(title)
    top.words += [
        str(each) for each in (meta.get("description"), *(meta.get("tags") or ())) if each
    ]
    entries = (
        {
            "location": _place(url, section.anchor),
            "title": " ".join(section.title.split()),
            "text": section.text,
            "boost": settings.get("boost"),
            "page": section.anchor and top.title.strip(),
            "words": ", ".join(section.words + asked().get(_place(address, section.anchor), [])),
            "manual": address.startswith(MANUAL),
        }
        for section in (top, *others)
        if not section.excluded and not settings.get("exclude")
    )
    required = ("location", "title", "text")
    return [{k: v for k, v in entry.items() if v or k in required} for entry in entries]


def _place(page: str, anchor: str) -> str:
    return f"{page}#{anchor}" if anchor else page


def _page_of(entry: dict[str, Any]) -> str:
    return str(entry["location"]).partition("#")[0]


@cache
def asked() -> dict[str, list[str]]:
    """Other ways to ask what our pages answer, by place."""
    found: dict[str, list[str]] = {}
    for line in _lines("asked.txt"):
        if line.startswith(" "):
            found[next(reversed(found))].append(line.strip(" ,"))
        else:
            found[line] = []
    return found


def _lines(name: str) -> list[str]:
    lines = (_HERE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def worker_script(materials_worker: str) -> str:
    """Ours, to be put in the same folder as Material's."""
    entries = (line.partition(":") for line in _lines("synonyms.txt"))
    synonyms = [[other.strip(), ours] for ours, _, others in entries for other in others.split(",")]
    return "\n".join(
        [
            f"const materialsWorker = {json.dumps(materials_worker)};",
            f"const synonyms = {json.dumps(synonyms, separators=(',', ':'))};",
            *((_HERE / name).read_text(encoding="utf-8") for name in ("terms.js", "answers.js")),
        ]
    )


class _SearchPlugin(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    def __init__(self) -> None:
        self._entries: dict[str, list[dict[str, Any]]] = {}
        self._theirs = self._ours = ""

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        workers = (uri for uri in files.src_uris if uri.startswith(_MATERIALS_WORKER))
        self._theirs = next((uri for uri in workers if uri.endswith(".js")), "")
        folder, name = posixpath.split(self._theirs)
        script = worker_script(name).encode()
        self._ours = f"{folder}/search-answers.{fingerprint({name: script})}.js"
        if self._theirs:
            files.append(File.generated(config, self._ours, content=script))

    @event_priority(-100)
    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        self._entries[page.url] = index_entries(html, page.url, page.title or "", dict(page.meta))

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._with_our_worker(output)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return self._with_our_worker(output)

    @event_priority(-50)  # after Material has written it, and before it is listed for use offline
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self._theirs:
            return
        path = Path(config.site_dir, INDEX)
        index = json.loads(path.read_text(encoding="utf-8"))
        # Under `serve --dirty`, Material still has the pages that were not built again.
        others = (doc for doc in index["docs"] if _page_of(doc) not in self._entries)
        index["docs"] = [*(doc for docs in self._entries.values() for doc in docs), *others]
        text = json.dumps(index, separators=(",", ":"), ensure_ascii=False)
        path.write_text(text, encoding="utf-8")

    def _with_our_worker(self, html: str) -> str:
        return html.replace(self._theirs, self._ours) if self._theirs else html
