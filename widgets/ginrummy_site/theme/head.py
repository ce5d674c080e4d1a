"""What a page's head tells a search engine or a messenger: its title, description and picture."""

import re
import textwrap
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from ginrummy.cards.card import HAND_SIZE, Card
from ginrummy.errors import CardError, GinRummyError
from ginrummy.language import t, tc, unmarked
from ginrummy_site.markdown.page import PageError
from ginrummy_site.theme.previews import HEIGHT, WIDTH, Groups, Preview, Previews

MOST_TITLE_CHARACTERS = 70  # a search engine cuts off the rest
_MOST_DESCRIPTION_CHARACTERS = 160
_MOST_CARDS = HAND_SIZE + 1
_FACE_DOWN = "x"
_USUAL_CARDS = "9s 9h 9d / 4c 5c 6c / Jh Qh Kh"
_WIDGET = re.compile("<gin-widget .*?</gin-widget>", re.DOTALL)
_READS_ITS_ADDRESS = re.compile('<gin-widget [^>]* (data-waits="now"|data-link-key)')


class Head(NamedTuple):
    """All is plain text."""

    title: str  # "" to leave the theme's
    description: str
    properties: dict[str, str]  # Open Graph's
    structured: dict[str, str] | None  # as schema.org has it


class Heads:
    """A site with none of our pages is not `about_gin`, and only its pages with widgets are."""

    def __init__(self, config: MkDocsConfig, previews: Previews | None, *, about_gin: bool) -> None:
        self._config, self._previews, self._about_gin = config, previews, about_gin
        # What a site's own templates or plugins put in the head stands.
        folder = config.theme.custom_dir
        templates = Path(folder).rglob("*.html") if folder else ()
        own = b"".join(path.read_bytes() for path in templates)
        self._titles = b"<title" not in own
        self._shares = b"og:" not in own and "material/social" not in config.plugins

    def of(self, page: Page, name: str) -> Head | None:
        """`name` is the page's in the menu."""
        asks = page.meta.keys() & {"full_title", "preview_cards"}
        if not (self._about_gin or asks or "<gin-widget" in (page.content or "")):
            return None
        site, address = self._config.site_name, self._config.site_url
        own = unmarked(str(page.meta.get("full_title") or name))
        if page.is_homepage and not page.meta.keys() & {"full_title", "title"}:
            own = site
        description = str(
            page.meta.get("description")
            or _opening(page.content or "")
            or self._config.site_description
            or _naming_the_game(own)
        )
        structured = {"@context": "https://schema.org", "@type": "WebSite", "name": site}
        return Head(
            tab_title(own, site, home=page.is_homepage) if self._titles else "",
            description,
            self._properties(page, _naming_the_game(own), description) if self._shares else {},
            {**structured, "url": address} if address and page.is_homepage else None,
        )

    def _properties(self, page: Page, title: str, description: str) -> dict[str, str]:
        found = {
            "og:type": "website",
            "og:site_name": self._config.site_name,
            "og:title": title,
            "og:description": description,
        }
        # Some services link to this in place of what was shared, which would lose a link's cards.
        if page.canonical_url and not _READS_ITS_ADDRESS.search(page.content or ""):
            found["og:url"] = page.canonical_url
        preview = Preview(title, _cards(page))
        if self._previews:
            path, site = self._previews.path_of(preview), self._config.site_url
            found |= {
                "og:image": urljoin(site, path) if site else "../" * page.url.count("/") + path,
                "og:image:width": str(WIDTH),
                "og:image:height": str(HEIGHT),
                "og:image:alt": t("Playing cards, under the words “{title}”", title=title),
            }
        return found


def tab_title(own: str, site: str, *, home: bool = False) -> str:
    """It names the game, and the site too if there is room. At home, the site comes first."""
    named = _naming_the_game(own)
    if site in named:
        return named
    for title in (f"{own} - {site}", f"{named} - {site}"):
        if _game() in title and len(title) <= MOST_TITLE_CHARACTERS:
            return title
    return _naming_the_game(site) if home else named


def _game() -> str:
    # Translators: A page's title gets this after it, unless it has these very words already.
    return unmarked(tc("the game's name", "Gin Rummy"))


def _naming_the_game(title: str) -> str:
    for ending in ("", f" - {_game()}"):
        short = _shortened(title, MOST_TITLE_CHARACTERS - len(ending)) + ending
        if _game() in short:
            break
    return short


def _shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{textwrap.wrap(text, most - 1)[0]}…"


def _opening(content: str) -> str:
    """The first paragraph, as it reads under the site's rules."""
    prose = _Prose()
    prose.feed(content)
    first = next(filter(str.strip, prose.paragraphs), "")
    return _shortened(first, _MOST_DESCRIPTION_CHARACTERS)


class _Prose(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[str] = []
        self._within = False
        self._skipped: list[str] = []  # an unread element, and those of its kind inside it

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipped:
            self._skipped += [tag] * (tag == self._skipped[0])
        elif tag == "gin-widget" or (tag.startswith("gin-") and "hidden" in dict(attrs)):
            self._skipped = [tag]
        elif tag == "p" and not dict(attrs).get("class"):  # a note's title has one
            self.paragraphs.append("")
            self._within = True

    def handle_endtag(self, tag: str) -> None:
        if tag in self._skipped:
            self._skipped.pop()
        elif tag == "p" and not self._skipped:
            self._within = False

    def handle_data(self, data: str) -> None:
        if self._within and not self._skipped:
            self.paragraphs[-1] += data


def _cards(page: Page) -> Groups:
    try:
        return _read_cards(str(page.meta.get("preview_cards") or _shown(page) or _USUAL_CARDS))
    except GinRummyError as error:
        raise PageError(f"{page.file.src_uri}, in preview_cards: {error}") from error


def _shown(page: Page) -> str:
    """The first hand that the page shows to everyone who opens it, so it can spoil nothing."""
    for widget in _WIDGET.findall(page.content or ""):
        groups = widget.partition("<template")[0].split('class="gin-group"')
        cards = [re.findall(r'data-card="(\w+)"', group) for group in groups]
        if 3 <= sum(map(len, cards)) <= _MOST_CARDS:
            return " / ".join(" ".join(group) for group in cards if group)
    return ""


def _read_cards(text: str) -> Groups:
    groups = tuple(
        tuple(None if word.lower() == _FACE_DOWN else Card.parse(word) for word in words)
        for group in text.split("/")
        if (words := group.replace(",", " ").split())
    )
    if not 0 < (count := sum(map(len, groups))) <= _MOST_CARDS:
        raise CardError(f"A preview shows from 1 to {_MOST_CARDS} cards, not {count}.")
    return groups
