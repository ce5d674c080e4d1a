"""What a translation must keep from its English, so that it cannot break or misstate a page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ginrummy.words import listed
from ginrummy_site.languages.po import Entry

WORDS_IN_ATTRIBUTE = re.compile(r"""\b(?:alt|title|aria-label|data-search-words)=(["'])(.*?)\1""")
_PLACE = re.compile(r"\{[^{}]*\}|[{}]|</?\w+>")
_TAGGED = re.compile(r"<(\w+)>(.*?)</\1>", re.DOTALL)
_UNCLOSED = "each tag must open before it closes"
_KEPT = re.compile(
    r"""
      ```+ | ~~~+
    | (?P<words>`[^`]+` | \\.)                      # code, or an escape
    | \{[^{}]*\} | [{}]                             # a form or an attribute list
    | <[a-zA-Z/!?][^<>]*>?                          # a tag
    | \[\^[^\]]*\] | !?\[ | \]\[[^\]]*\]            # a footnote, or the start or end of a link
    | \]\([^()\s]*(?:\)|(?=\ ["']))?
    """,
    re.VERBOSE,
)


def one_line(text: str) -> str:
    """So that wrapping a passage anew does not change it. A no-break space stays."""
    return re.sub(r"[ \t\r\n]+", " ", text).strip(" ")


def words_of(*texts: str) -> str:
    """Without their forms, places, tags and addresses."""
    return _KEPT.sub(lambda found: found["words"] or " ", " ".join(texts))


def fault(entry: Entry, plural_forms: str) -> str:
    """Why a translation cannot be used, or ""."""
    if entry.is_passage:
        return _passage_fault(entry.text, entry.forms[0])
    return _message_fault(entry, plural_forms)


def _passage_fault(english: str, translation: str) -> str:
    """Forms may change places, but each stays within its own branch of a passage."""
    ours, theirs = Counter(_kept(english)), Counter(_kept(translation))
    dropped, added = (Counter(form for _, form in each.elements()) for each in (ours, theirs))
    if dropped != added:
        return _difference(dropped - added, added - dropped)
    if moved := ours - theirs:
        return f"it moves {next(iter(moved))[1]} into or out of a passage"
    if _tags_are_closed(english) and not _tags_are_closed(translation):
        return _UNCLOSED
    if (english.count("**") - translation.count("**")) % 2:
        return "it has a ** that is never closed"
    return ""


def _kept(text: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each thing that is not words, after the branches that it is within."""
    within: list[str] = []
    for found in _KEPT.finditer(one_line(text)):
        if found["words"]:
            continue
        form = WORDS_IN_ATTRIBUTE.sub("…", found[0]).replace("{rule Name}", "{rule name}")
        yield tuple(within), form
        if form.startswith(("{if ", "{optional}")):
            within.append(form)
        elif within and form.startswith(("{elif ", "{else}")):
            within[-1] += form
        elif within and form == "{end}":
            within.pop()


def _message_fault(entry: Entry, plural_forms: str) -> str:
    used = sorted(map(int, set(plural_forms))) if entry.plural else [0]
    if lacking := [number for number in used if not entry.forms[number]]:
        return f"it lacks the plural form msgstr[{lacking[0]}]"
    places = {place for text in entry.english for place in _PLACE.findall(text)}
    for number in used:
        form = entry.forms[number]
        # A form that stands for one count, as "one card" does, need not give it.
        alone = entry.plural and plural_forms.count(str(number)) <= 2
        free = {"{n}"} if alone else set()
        given = set(_PLACE.findall(form))
        if found := _difference(places - given - free, given - places - free):
            return found
        if not _tags_are_closed(form):
            return _UNCLOSED
    return ""


def _difference(dropped: Iterable[str], added: Iterable[str]) -> str:
    changes = {"drops": sorted(dropped), "adds": sorted(added)}
    faults = [f"{verb} {listed(places)}" for verb, places in changes.items() if places]
    return f"it {' and '.join(faults)}" if faults else ""


def _tags_are_closed(text: str) -> bool:
    while _TAGGED.search(text):
        text = _TAGGED.sub(r"\2", text)
    return not re.search(r"</?\w+>", text)
