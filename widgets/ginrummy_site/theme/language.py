"""The theme in the reader's language, and the ways from a page to the other languages."""

from pathlib import Path
from typing import NamedTuple

from babel.core import get_global
from htpy import a, b, details, div, span, summary
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.localization import parse_locale
from mkdocs.structure.files import File

from ginrummy.language import ENGLISH, in_use, msg, msgc, t, unmarked, without_region
from ginrummy_site.build.languages import Languages
from ginrummy_site.languages.po import locale_of
from ginrummy_site.standard.bundled import has_page
from ginrummy_site.theme.look import material_folder

_TOGGLES = (msg("Switch to dark mode"), msg("Switch to light mode"))  # as in our mkdocs.yml
_WORDS = {
    # Translators: This is no sentence. Say who translated the site, and every page's footer shows
    # it.
    "credits": msgc("footer", "translator-credits"),
    # Material's words that readers meet most. A catalogue may put them in the site's own tone.
    "action.skip": msgc("theme", "Skip to content"),
    "search.placeholder": msgc("theme", "Search"),
    "search.result.initializer": msgc("theme", "Initializing search"),
    "search.result.placeholder": msgc("theme", "Type to start searching"),
    "search.result.none": msgc("theme", "No matching documents"),
    "search.result.one": msgc("theme", "1 matching document"),
    "search.result.other": msgc("theme", "# matching documents"),
    "toc": msgc("theme", "Table of contents"),
}


class Version(NamedTuple):
    """A page in one of the site's languages."""

    code: str
    name: str  # the language's own, as in Español
    locale: str  # with a country, as in es_ES, for Open Graph
    address: str  # from the whole site's root
    same_page: bool  # or else that language's home page


def versions_of(file: File | None, languages: Languages) -> list[Version]:
    found = []
    for code in languages.codes:
        same = file is not None and has_page(code, file.src_uri)
        address = languages.folder(code) + (file.url.removeprefix("./") if file and same else "")
        locale = locale_of(code)
        name = locale.display_name or code
        likely = get_global("likely_subtags").get(locale.language, "").rpartition("_")[2]
        with_country = f"{locale.language}_{locale.territory or likely}".rstrip("_")
        found.append(Version(code, name[0].upper() + name[1:], with_country, address, same))
    return found


def language_switch(versions: list[Version], code: str, top: str) -> str:
    """One link, or a menu of several. web/page/navigation.js adds the query and the anchor."""
    links = [
        a(
            href=top + each.address,
            hreflang=each.code,
            lang=each.code,
            data_same_page=each.same_page,
        )[b(aria_hidden="true")[each.code], span[each.name]]
        for each in versions
        if each.code != code
    ]
    label = summary(aria_label=t("Language: {code}", code=code))[code]
    menu = details[label, div[links]] if len(links) > 1 else links
    return str(div(".gin-languages")[menu]) if links else ""


def set_theme_language(config: MkDocsConfig, code: str) -> None:
    """Where the theme has no words for a language, it keeps its English ones."""

    def nearest(has: str, folders: list[Path], joint: str) -> str:
        names = (code.replace("-", joint), without_region(code))
        found = (it for it in names for top in folders if (top / has.format(it)).exists())
        return next(found, ENGLISH.code)

    folders = list(map(Path, config.theme.dirs))
    if material_folder(config):
        config.theme["language"] = nearest("partials/languages/{}.html", folders, "-")
    else:
        config.theme["locale"] = parse_locale(nearest("locales/{}", folders, "_"))
    palettes = config.theme.get("palette")
    for palette in palettes if isinstance(palettes, list) else ():
        if (toggle := palette.get("toggle", {})).get("name") in _TOGGLES:
            toggle["name"] = t(toggle["name"])
    headings = config.mdx_configs.setdefault("toc", {})
    headings.setdefault("permalink_title", unmarked(t("Permanent link")))


def theme_words() -> dict[str, str]:
    """Those that the catalogue has."""
    return {key: t(words) for key, words in _WORDS.items() if words in in_use().messages}
