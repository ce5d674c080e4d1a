"""Puts our sections in Material's index, and our worker behind Material's dialog."""

import json
import posixpath
import re
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from ginrummy.language import ENGLISH, in_use, without_region
from ginrummy_site.runtime.npm import LUNR
from ginrummy_site.search.index import answering_script, index_entries

INDEX = "search/search_index.json"
_WORKER = re.compile(r"assets/javascripts/workers/search\..*\.js")
_LUNR = f"lunr-{LUNR.version}.js"


def improve_search(config: MkDocsConfig) -> None:
    """A site that names its language only to Material keeps Material's search."""
    search, language = config.plugins.get("material/search"), without_region(in_use().code)
    if search and search.config["enabled"]:
        named = search.config["lang"] or [config.theme["language"]]
        if language != ENGLISH.code or named == [ENGLISH.code]:
            config.plugins["ginrummy-search"] = _SearchPlugin(language)


class _SearchPlugin(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    def __init__(self, language: str) -> None:
        self._language = language
        self._entries: dict[str, list[dict[str, Any]]] = {}
        self._earlier: list[dict[str, Any]] = []

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """Ours overrides the theme's file, as a file of the same name in `custom_dir` would."""
        theirs = next((file for file in files if _WORKER.fullmatch(file.src_uri)), None)
        if theirs is None:
            raise PluginError("This version of Material has no search worker for ours to replace.")
        dialog = Path(__file__).with_name("search-worker.js").read_text(encoding="utf-8")
        worker = f'const lunrScript = "{_LUNR}";\n{answering_script(self._language)}\n{dialog}'
        lunr = posixpath.join(posixpath.dirname(theirs.src_uri), _LUNR)
        files.remove(theirs)
        files.append(File.generated(config, theirs.src_uri, content=worker))
        files.append(File.generated(config, lunr, content=LUNR.script()))
        # Only `--dirty` leaves the last index here, and it builds just the pages that changed.
        if (index := Path(config.site_dir, INDEX)).exists():
            self._earlier = json.loads(index.read_bytes())["docs"]

    @event_priority(-100)
    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        self._entries[page.url] = index_entries(
            html, page.url, page.title or "", dict(page.meta), self._language
        )
        page.meta["search"] = {"exclude": True}  # Material's own reading is a third of a rebuild

    @event_priority(-50)  # after Material has written it, and before it is listed for use offline
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        path = Path(config.site_dir, INDEX)
        index = json.loads(path.read_text(encoding="utf-8"))
        kept = (it for it in self._earlier if it["location"].partition("#")[0] not in self._entries)
        index["docs"] = [*(doc for docs in self._entries.values() for doc in docs), *kept]
        text = json.dumps(index, separators=(",", ":"), ensure_ascii=False)
        path.write_text(text, encoding="utf-8")
