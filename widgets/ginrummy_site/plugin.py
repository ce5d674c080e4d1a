"""The MkDocs plugin. It only connects MkDocs' events to plain functions."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from ginrummy import GinRummyError, Rules
from ginrummy.errors import quoted
from ginrummy.language import ENGLISH, use
from ginrummy.rules.rules import RULE_SETS
from ginrummy_site import BUNDLED_SITE, WEB, WIDGETS, log
from ginrummy_site.build import links, offline
from ginrummy_site.build.assets import collect_assets, stamp_pages
from ginrummy_site.build.languages import Languages
from ginrummy_site.build.options import GinRummyConfig
from ginrummy_site.extension import GinRummyExtension
from ginrummy_site.languages.catalogue import FOLDER, Catalogue
from ginrummy_site.markdown.page import read_front_matter
from ginrummy_site.markdown.translator import Translator
from ginrummy_site.markdown.widgets import Source
from ginrummy_site.markdown.yaml_text import whole_settings
from ginrummy_site.standard import bundled
from ginrummy_site.standard.pages import SitePages
from ginrummy_site.studies.results import RESULTS
from ginrummy_site.theme.head import Heads
from ginrummy_site.theme.language import set_theme_language
from ginrummy_site.theme.layout import Layout, root_from, take_over_navigation
from ginrummy_site.theme.look import Look
from ginrummy_site.theme.search import improve_search
from ginrummy_widgets.ui.rule_words import departures


@contextlib.contextmanager
def _as_build_failure() -> Iterator[None]:
    try:
        yield
    except GinRummyError as error:
        raise PluginError(str(error)) from error


class GinRummyPlugin(BasePlugin[GinRummyConfig]):  # type: ignore[no-untyped-call]
    # Set by the command line's --rules: MkDocs gives a caller no way to change a plugin's options.
    rules_override: ClassVar[str | None] = None
    language_override: ClassVar[str | None] = None  # and by --language

    _serving = False
    _server: LiveReloadServer | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    @event_priority(50)  # before search, which follows the theme's language
    @_as_build_failure()
    def on_config(self, config: MkDocsConfig) -> None:
        options, file = self.config, Path(config.config_file_path)
        beside = file.parent / options.rules
        names_a_file = beside.suffix.lower() == ".toml" or beside.is_file()
        source = str(beside) if names_a_file else options.rules
        named_in = (beside if names_a_file else file).name
        if self.rules_override is not None:
            source, named_in = self.rules_override, "--rules"
        translations = (root / FOLDER for root in (file.parent, BUNDLED_SITE))
        # First, so that a mended file is seen.
        self._watch(config, source, config.theme.custom_dir, *translations)
        config.update(whole_settings(file))
        self._rules = Rules.load(source)
        languages = self._languages = Languages.of(
            config, options.languages, self.language_override, serving=self._serving
        )
        self._announce(config, named_in)
        catalogue = Catalogue(languages.code, file.parent)
        use(catalogue.language)
        if options.standard_pages:
            bundled.inherit_settings(config)
        self._translator = Translator(catalogue, languages.first)
        self._translator.translate_settings(config)
        if languages.stated:
            set_theme_language(config, languages.code)
        self._offline = options.offline and not self._serving  # a preview is never stale
        self._assets = collect_assets(
            catalogue,
            up=languages.up,
            service_worker=offline.SERVICE_WORKER if self._offline else None,
            swaps_pages=take_over_navigation(config),
        )
        self._look = Look(config, self._assets, options.logo, options.colour or options.color)
        self._watch(config, self._look.logo, WEB, WIDGETS, RESULTS, bundled.DOCS)
        improve_search(config)
        self._extension = GinRummyExtension(self._rules)
        config.markdown_extensions.append(self._extension)  # type: ignore[arg-type]
        self._pages: dict[str, str] = {}

    def _watch(self, config: MkDocsConfig, *paths: Path | str | None) -> None:
        """MkDocs reads `watch` only as it starts, and an edit to mkdocs.yml may name new files."""
        for path in paths:
            if path and Path(path).exists():
                (self._server.watch if self._server else config.watch.append)(str(path))

    def _announce(self, config: MkDocsConfig, rules_named_in: str) -> None:
        if self._languages.up:
            log.info("Building it again in %s/, for that language", self._languages.code)
            return
        path, rules, base = Path(config.config_file_path), self._rules, RULE_SETS[self._rules.base]
        site = "the built-in site" if path == bundled.CONFIG else quoted(config.site_name, 200)
        log.info("Building %s from %s", site, path)
        based = f" ({base.title}, with {changes})" if (changes := departures(rules, base)) else ""
        log.info("Rules: %s%s, from %s", rules.title, based, rules_named_in)

    @_as_build_failure()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._languages.check_folders(files)
        bundled.keep_to_language(files, self._languages.code)
        standard, leave_out = self.config.standard_pages, self.config.leave_out
        self._site = SitePages(files, config, standard_pages=standard, leave_out=leave_out)
        self._look.add_files(files, config)

    @_as_build_failure()
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        # Nobody can share a link to a preview on this computer, so `serve` draws no pictures.
        previews = None if self._serving else self._look.previews
        config.plugins["ginrummy-layout"] = Layout(
            config,
            nav,
            files,
            rules=self._rules,
            assets=self._assets,
            languages=self._languages,
            footer=self.config.footer,
            installable=self._offline,
            heads=Heads(config, previews, about_gin=self._site.has_ours),
        )
        self._translator.translate_menu(nav)

    @event_priority(-100)  # last, when no other plugin will change the Markdown
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        name = page.file.src_uri
        translator = self._translator.for_page(name)
        source = Source(self._rules, self._site, name, root_from(page), translator=translator)
        self._extension.source = read_front_matter(page, source)

    def on_env(self, env: object, /, **_: Any) -> None:
        self._site.forget_anchors_in_replaced_pages()

    @event_priority(-100)  # last, but before the layout adds to it
    def on_page_context(self, context: object, /, *, page: Page, **_: Any) -> None:
        self._pages[page.file.dest_uri] = page.content or ""

    @event_priority(-100)  # last, when every other plugin has written its files
    @_as_build_failure()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for line in self._translator.report():
            log.info("%s", line)
        site = Path(config.site_dir)
        self._look.previews.write(site)
        build_id = stamp_pages(site)
        levels = config.validation.links
        for link in links.broken_links(site, self._pages, self._site.may_lack_anchor):
            log.log(levels.anchors if link.page_exists else levels.not_found, "%s", link)
        if self._offline:
            offline.write_manifest(config, self._languages, str(self._look.colour))
            offline.write_service_worker(site, self._languages, build_id, self._assets.borrowed)
        use(ENGLISH)
        self._languages.build_others(config)

    def on_build_error(self, *, error: Exception) -> None:
        use(ENGLISH)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        self._server = server
