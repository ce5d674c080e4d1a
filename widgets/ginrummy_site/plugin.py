"""The MkDocs plugin. It only connects MkDocs' events to plain functions."""

import contextlib
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar
from urllib.parse import urlsplit

from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from ginrummy import GinRummyError, Rules
from ginrummy_site import links, offline, theme
from ginrummy_site.assets import collect_assets
from ginrummy_site.chooser import add_chooser, editor_address
from ginrummy_site.extension import GinRummyExtension
from ginrummy_site.paths import WEB
from ginrummy_site.standard import addresses_in

log = logging.getLogger("mkdocs.plugins.ginrummy")


class GinRummyConfig(Config):  # type: ignore[no-untyped-call]
    rules = options.Type(str, default="arcade")  # a rule set's name, or a TOML file
    offline = options.Type(bool, default=False)  # add a service worker and a web app manifest


class GinRummyPlugin(BasePlugin[GinRummyConfig]):  # type: ignore[no-untyped-call]
    # Set by the command line's --rules: MkDocs gives a caller no way to change a plugin's options.
    rules_override: ClassVar[Rules | None] = None

    _serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        beside_config = Path(config.config_file_path).parent / self.config.rules
        names_a_file = beside_config.suffix.lower() == ".toml" or beside_config.is_file()
        self._rules_file = beside_config if names_a_file else None
        self._offline = self.config.offline and not self._serving  # a preview is never stale
        self._pages: dict[str, str] = {}
        with _as_build_failure():
            rules = self.rules_override or Rules.load(str(self._rules_file or self.config.rules))
            self._extension = GinRummyExtension(rules)
            self._assets = collect_assets(
                service_worker=offline.SERVICE_WORKER if self._offline else None
            )
        config.markdown_extensions.append(self._extension)  # type: ignore[arg-type]
        config.extra_css.insert(0, self._assets.stylesheet)  # first, so that a host's styles win
        for path in self._assets.scripts:
            script = options.ExtraScriptValue(path)
            script.type = "module"
            config.extra_javascript.append(script)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path, content in self._assets.files.items():
            if path not in files.src_uris:  # a site may bring its own icons
                files.append(File.generated(config, path, content=content))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav = nav
        self._editor = editor_address(files)
        self._extension.addresses = addresses_in(files, flat=not config.use_directory_urls)

    @event_priority(-100)  # last, when no other plugin will change the Markdown
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        source = page.file.content_string
        front_matter = source.removesuffix(markdown) if source.endswith(markdown) else ""
        self._extension.begin_page(
            path=page.file.src_uri, root=_root(page), first_line=1 + front_matter.count("\n")
        )
        # MkDocs has no event around rendering, and shows a traceback for any error but its own.
        page.render = _as_build_failure()(page.render)  # type: ignore[method-assign]

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        self._pages[page.file.dest_uri] = page.content or ""
        output = add_chooser(output, self._extension.rules, _root(page), self._editor)
        return theme.finish_page(output, self._assets, _root(page), installable=self._offline)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "404.html":
            return output
        root = urlsplit(config.site_url or "/").path  # a 404 page is shown at any depth
        starts = ((item.title, _first_page(item)) for item in self._nav)
        sections = {title or "Home": page.url for title, page in starts if page}
        output = theme.helpful_not_found(output, root, sections)
        output = add_chooser(output, self._extension.rules, root, self._editor)
        return theme.finish_page(output, self._assets, root, installable=self._offline)

    @event_priority(-100)  # last, when every other plugin has written its files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        levels = config.validation.links
        for link in links.broken_links(site, self._pages):
            log.log(levels.anchors if link.page_exists else levels.not_found, "%s", link)
        if self._offline:
            with _as_build_failure():
                offline.write_manifest(site, config.site_name, config.site_description)
                offline.write_service_worker(site, self._assets.build_id)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> None:
        server.watch(str(WEB))
        if self._rules_file and self._rules_file.is_file():
            server.watch(str(self._rules_file))


@contextlib.contextmanager
def _as_build_failure() -> Iterator[None]:
    try:
        yield
    except GinRummyError as error:
        raise PluginError(str(error)) from error


def _root(page: Page) -> str:
    return "../" * page.url.count("/") or "./"


def _first_page(item: StructureItem) -> Page | None:
    if isinstance(item, Section):
        return next(filter(None, map(_first_page, item.children)), None)
    return item if isinstance(item, Page) else None
