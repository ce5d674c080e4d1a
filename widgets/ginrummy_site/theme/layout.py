"""A plugin that lays our templates over the site's theme, and gives them what they show."""

import copy
import html
import posixpath
import re
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, Template
from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.localization import parse_locale
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from ginrummy import Rules
from ginrummy.errors import quoted
from ginrummy.language import is_english, t, tc
from ginrummy_site import BuildError
from ginrummy_site.build.assets import UNSTAMPED, Assets
from ginrummy_site.build.languages import Languages
from ginrummy_site.build.offline import MANIFEST
from ginrummy_site.markdown.yaml_text import PAGE_TEXTS
from ginrummy_site.standard.bundled import MANUAL
from ginrummy_site.theme.chooser import chooser, editor_address, page_address
from ginrummy_site.theme.head import Head, Heads
from ginrummy_site.theme.language import language_switch, theme_words, versions_of
from ginrummy_site.theme.look import material_folder
from ginrummy_widgets.core.context import RULES_KEY
from ginrummy_widgets.core.sentences import with_english_marked

NOT_FOUND = "404.html"
_SITEMAP = "sitemap.xml"
_TEMPLATES = Path(__file__).with_name("templates")
_INSTANT = "navigation.instant"
# Themes print these as they are, so a quotation mark would end one, and a < would start a tag.
_PLAIN_SETTINGS = ("site_name", "site_description", "site_author")
_WAITS_NOW = re.compile(r'<gin-widget [^>]*?data-kind="([\w-]+)"[^>]* data-waits="now"')
# The layout joins the plugins last, so without this they would see its work unfinished.
_before_other_plugins = event_priority(50)


class Layout(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Ours extend whichever template a page would have had, be it the theme's or the site's own."""

    def __init__(
        self,
        config: MkDocsConfig,
        nav: Navigation,
        files: Files,
        *,
        rules: Rules,
        assets: Assets,
        languages: Languages,
        footer: Sequence[str],
        installable: bool,
        heads: Heads,
    ) -> None:
        self._config, self._nav, self._files = config, nav, files
        self._languages, self._heads = languages, heads
        self._material = material_folder(config)
        self._ours = "ginrummy/material.html" if self._material else "ginrummy/page.html"
        self._footer = _footer_entries(nav, footer if self._material else ())
        self._chooser = partial(
            chooser, rules, editor=editor_address(files), guide=page_address(files, "how-to-play/")
        )
        # Material's own line of credit is always in English.
        self._credit = config.extra.get("generator") is not False and not is_english(languages.code)
        self._on_every_page = {
            "language": languages.stated and languages.code,
            "versions_of": partial(versions_of, languages=languages),
            "words": theme_words(),
            "about_languages": page_address(files, "languages/"),
            "credit_material": self._material and self._credit,
            "assets": assets,
            "build": UNSTAMPED,
            # It heads each printed sheet.
            "name_in_css": re.sub(r"[^\w ]", lambda sign: f"\\{ord(sign[0]):x} ", config.site_name),
            "rules_key": RULES_KEY,
            "manifest": installable and MANIFEST,
        }
        # The template that each page would have had, and its head.
        self._pages: dict[str, tuple[str, Head | None]] = {}
        self._not_found = NOT_FOUND  # likewise

    @event_priority(-100)  # last, when every page has chosen its template
    def on_env(self, env: Environment, /, **_: Any) -> None:
        """A partial of ours hides the theme's, which it includes as "theme/partials/…"."""
        assert env.loader is not None
        ours = FileSystemLoader(_TEMPLATES)
        layers = [ours, env.loader] if self._material else [env.loader, ours]
        env.loader = ChoiceLoader([*layers, PrefixLoader({"theme": env.loader})])
        if self._languages.stated:  # for <html lang>, now that the theme has its words
            self._config.theme["locale"] = parse_locale(self._languages.code.replace("-", "_"))
        for file in self._files.documentation_pages():
            if page := file.page:
                theirs, page.meta["template"] = page.meta.get("template", "main.html"), self._ours
                self._pages[file.src_uri] = theirs, self._heads.of(page, _plain_title(page))
                _escape_texts(page)
        _escape_menu(self._nav)

    @event_priority(-100)  # last, when search has read the page's own content
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.meta["template"], head = self._pages[page.file.src_uri]
        gin = self._fill(context, root_from(page), page)
        gin.update(template=page.meta["template"], head=head)
        if head:
            page.meta["description"] = escape(head.description)
            if not self._config.site_description:  # MkDocs' own themes describe the home page by it
                context["config"]["site_description"] = page.meta["description"]
        if not self._material:
            # Such a theme's header has no room for our menus. Our styles expect this class.
            if "gin-" in (page.content or ""):
                page.content = f'{gin["chooser"]}<div class="md-typeset">{page.content}</div>'
            page.content = f"{gin['language_switch']}{page.content}"

    @_before_other_plugins
    def on_pre_template(self, theirs: Template, /, *, template_name: str, **_: Any) -> Template:
        """For a template that is no page."""
        folder = Path(theirs.filename or "").parent
        own = folder == Path(self._config.theme.custom_dir or "")
        if template_name == _SITEMAP and self._languages.within and not own:
            return theirs.environment.get_template(f"ginrummy/{_SITEMAP}")
        if template_name != NOT_FOUND:
            return theirs
        if folder == self._material:
            self._not_found = f"ginrummy/{NOT_FOUND}"
        return theirs.environment.get_template(self._ours)

    @_before_other_plugins
    def on_template_context(self, context: Any, /, *, template_name: str, **_: Any) -> None:
        # A 404 page is shown at any depth.
        folder = self._languages.folder(self._languages.code)
        root = urlsplit(self._config.site_url or f"/{folder}").path
        gin = self._fill(context, root, None)
        if template_name == NOT_FOUND:
            context["base_url"] = root
            others = [root + each for each in self._languages.within]
            gin.update(template=self._not_found, other_roots=others)

    @_before_other_plugins
    def on_post_page(self, output: str, /, **_: Any) -> str:
        return with_english_marked(output)

    on_post_template = on_post_page

    def _fill(self, context: Any, root: str, page: Page | None) -> dict[str, Any]:
        """Returns the part of the context that is ours, which templates know as `gin`."""
        # A footer's section is in the menu only on its own pages.
        own = [page, *page.ancestors][-1] if page else None
        tabs = [item for item in self._nav if item is own or id(item) not in self._footer]
        waiting = _WAITS_NOW.search((page and page.content) or "")
        languages, address = self._languages, self._config.site_url
        top = posixpath.normpath(root + languages.up).rstrip("/") + "/"
        versions = versions_of(page.file if page else None, languages)
        gin = {
            **self._on_every_page,
            "top": top,  # the root of all the languages
            "whole_top": urljoin(address, languages.up) if address else top,
            "versions": versions,
            "language_switch": language_switch(versions, languages.code, top),
            "waiting_widget": waiting and waiting[1],
            "chooser": self._chooser(root),
            "footer_links": _links_to(self._footer.values()),
            "sections": _links_to(tabs),
            # Each takes the first of its places that the site's templates have kept.
            "unplaced": {"chooser": True, "footer": True},
        }
        config = copy.copy(self._config)  # other plugins, and the manifest, want the plain text
        config.update({key: escape(config[key]) for key in _PLAIN_SETTINGS if config[key]})
        # Material keeps the choice of light or dark under `scope`.
        config["extra"] = ({"scope": top} if languages.up else {}) | dict(config.extra)
        if self._credit:
            config.extra["generator"] = False
        # A site's own templates may have a `t`, and Babel would not find a call of `gin.t`.
        context.update(config=config, nav=Navigation(tabs, self._nav.pages), gin=gin, gin_t=t)
        return gin


def _footer_entries(nav: Navigation, titles: Sequence[str]) -> dict[int, StructureItem]:
    """Those of the menu that are not among the players' tabs, by `id`."""
    for title in set(titles) - {item.title for item in nav}:
        if f"{title.lower()}/" != MANUAL:  # which a fork may have deleted
            raise BuildError(f"footer: the menu has no entry called {quoted(title)}.")
    footer = {id(item): item for item in nav if item.title in titles}

    def entry_of(page: Page) -> StructureItem | None:
        return footer.get(id([page, *page.ancestors][-1]))

    for page in nav.pages:  # "Next" does not lead a player into these pages
        if (after := page.next_page) and entry_of(page) is not entry_of(after):
            page.next_page = after.previous_page = None
    return footer


def _links_to(items: Iterable[StructureItem]) -> list[tuple[str, str]]:
    """Each entry's title, and where it leads: for a section, to its first page."""
    links = ((item, item.url if isinstance(item, Link) else _first_url(item)) for item in items)
    return [(item.title or tc("page", "Home"), url) for item, url in links if url]


def _first_url(item: StructureItem) -> str:
    if isinstance(item, Section):
        return next(filter(None, map(_first_url, item.children)), "")
    return (item.url or "./") if isinstance(item, Page) else ""


def _plain_title(page: Page) -> str:
    # A title that MkDocs took from the page's heading is HTML already.
    plain = "title" in vars(page) or "title" in page.meta
    title = str(page.title or "")
    return title if plain else html.unescape(title)


def _escape_texts(page: Page) -> None:
    page.title = escape(_plain_title(page))
    if not page.is_homepage:  # Material would unescape any other title for the browser's tab
        page.meta.setdefault("title", page.title)
    for key in PAGE_TEXTS:
        if isinstance(page.meta.get(key), str):
            page.meta[key] = escape(page.meta[key])


def _escape_menu(items: Iterable[StructureItem]) -> None:
    for item in items:
        item.title = item.title and escape(item.title)
        if isinstance(item, Section):
            _escape_menu(item.children)


def take_over_navigation(config: MkDocsConfig) -> bool:
    """Whether the site asks for instant navigation, which web/page/navigation.js then does.

    Material's own works only at the address that the site was built for, so it is turned off.
    """
    features = (material_folder(config) and config.theme.get("features")) or []
    if _INSTANT in features:
        config.theme["features"] = [each for each in features if each != _INSTANT]
    return _INSTANT in features


def root_from(page: Page) -> str:
    return "../" * page.url.count("/") or "./"
