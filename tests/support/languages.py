"""Running code in Spanish, or in a pseudo-language that shows up untranslated words."""

import html
import re
from contextlib import contextmanager
from functools import cache

from ginrummy.language import in_use, use
from ginrummy_site.files import write_file
from ginrummy_site.languages import po
from ginrummy_site.languages.catalogue import Catalogue
from ginrummy_site.languages.messages import code_messages
from ginrummy_site.markdown.passages import site_originals
from ginrummy_site.standard import bundled


@cache
def spanish():
    return Catalogue("es").language


@contextmanager
def speaking(language):
    before = in_use()
    use(language)
    try:
        yield
    finally:
        use(before)


_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áḃçďéḟğĥíĵķĺḿñóṗǫŕšţúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹḾÑÓṖǪŔŠŢÚṼŴẊÝŽ",
)
_KEPT = re.compile(r"(\{[^{}]*\}|</?\w+>|(?:10|[2-9AJQK])[♠♥♦♣])")


def accented(words):
    """Each word about 30% longer, as a translation's may be."""
    longer = re.sub("[A-Za-z]+", lambda word: word[0] + "e" * round(0.3 * len(word[0])), words)
    return longer.translate(_ACCENTED)


def pseudo(message, kept=_KEPT):
    return "".join(
        part if number % 2 else accented(part) for number, part in enumerate(kept.split(message))
    )


@cache
def pseudo_language():
    originals = Catalogue("es").originals
    messages = {
        each.key: [pseudo(text) for text in (each.text, each.plural) if text] for each in originals
    }
    return spanish()._replace(
        messages=messages, months=list(map(accented, spanish().months)), agreements={}
    )


def words_of(tab):
    """All that a reader sees or hears of a widget."""
    found = re.findall(r' (?:aria-label|data-tag|placeholder|title)="([^"]*)"|>([^<]+)', tab.html)
    return html.unescape(" ".join([*map("".join, found), tab.reply["announce"]]))


def latin_words(text):
    return set(re.findall(r"(?<!\w)[A-Za-z]{2,}(?!\w)", text))


# In a page: a form, a tag, an entity, or a link's address.
_KEPT_IN_PAGE = re.compile(r"(\{[^{}]*\}|<[^<>]*>|&\w+;|\]\([^()]*\)|(?:10|[2-9AJQK])[♠♥♦♣])")


def pseudo_passage(text):
    return pseudo(text, _KEPT_IN_PAGE)


def standard_originals():
    return site_originals(bundled.settings(), bundled.pages())


def write_pseudo_catalogue(site, code="es"):
    """Gives the site in this folder a catalogue that puts everything into the pseudo-language."""
    entries = []
    for each in (*code_messages(), *standard_originals()):
        change = pseudo_passage if each.is_passage else pseudo
        forms = each.english if each.context == "agreements" else tuple(map(change, each.english))
        entries.append(each._replace(forms=forms))
    path = site / "translations" / code / "pseudo.po"
    write_file(path, po.written(entries, code, Catalogue(code).plurals))
    return path.parent


@cache
def _spanish_entries():
    return Catalogue("es").entries


def passage_in_spanish(page, english):
    return _spanish_entries()[po.key_of(english, page)].forms[0]
