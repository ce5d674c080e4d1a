"""Cuts a site into the passages that a translator is given. All the rest is its structure."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from markdown.util import BLOCK_LEVEL_ELEMENTS

from ginrummy_site import BuildError
from ginrummy_site.languages import po
from ginrummy_site.languages.checks import WORDS_IN_ATTRIBUTE, one_line
from ginrummy_site.markdown.fences import fences, line_starts, without_code
from ginrummy_site.markdown.yaml_text import HEAD_TEXTS, LineError, read_page
from ginrummy_site.standard import bundled
from ginrummy_site.standard.menu import Entry

# Where the fences hold words for readers. A key means the same in every fence, at any depth.
_WORDS = ("say", "then", "ask", "why", "caption", "label", "choose", "choices", "answer")
_WORDS_BY_KEY = ("moves", "before", "mistakes", "next", "lessons")  # as in "draw: What luck."

CLAIM = re.compile(r"\s*\{claim [^{}]*\}")
CODE = r"(?P<ticks>`+).+?(?P=ticks)"
_CUT = "\0"
_UNREAD = re.compile(r"(?ms)^ *(<!--.*?-->|<(script|style|pre|svg)\b.*?</\2>)")
_ATTRIBUTE_LIST = r"(?<!\S)\{:? *(?:[#.]|data-|[\w-]+=)[^{}\n]*\}"
_BLOCK_TAG = rf"""</?(?:{"|".join(BLOCK_LEVEL_ELEMENTS)})(?![\w-])(?:[^<>"]|"[^"]*")*>"""
_NOT_WORDS = re.compile(rf"(?m){CODE}|(?P<cut>{_BLOCK_TAG}|^ *<img\b[^>]*>|{_ATTRIBUTE_LIST})")
_BAR = re.compile(rf"{CODE}|\\.|(?P<cut>\|)")
_RULED = re.compile(r"[-=*_|: ]*")
_DEFINED = re.compile(r"\*?\[[^^\]]+\]:.*|\[TOC\]")  # a link's address, or an abbreviation
_TAG = re.compile(r"\{ *(if|elif|else|optional|end)\b[^{}]*\}", re.IGNORECASE)
_MARKERS = re.compile(r"(?:(?:[-*+:]|\d+[.)]|\[\^[^\]]+\]:) +(?:\[[ x]\] )?)+")
_ONE_LINE = re.compile(r'#+(?P<heading>.*?)[ #\0]*|(?:!!!|\?\?\?|===)[^"]*(?:"(?P<title>.*)")? *')
TEXT_SETTINGS = ("site_name", "site_description", "copyright")


class Passage(NamedTuple):
    start: int  # in the page's text
    end: int
    text: str
    kind: Literal["prose", "cell", "attribute", "code"]


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]", re.sub(r"\{[^{}]*\}", "", text)))


def passages(lines: Sequence[str]) -> list[Passage]:
    """In the page's order. The words in our own fences are found by `with_words`."""
    fenced = list(fences(lines))
    prose = _UNREAD.sub(lambda found: re.sub(".", " ", found[0]), without_code(lines, fenced))
    cut_lines = list(_without_structure(_NOT_WORDS.sub(_cut, prose).split("\n"), lines))
    cut = "".join(line for line, _ in cut_lines)
    starts = line_starts(lines)
    rows = {number for number, (_, in_table) in enumerate(cut_lines) if in_table}
    found = [
        Passage(
            *words.span(),
            one_line(CLAIM.sub("", words[0])),
            "cell" if prose.count("\n", 0, words.start()) in rows else "prose",
        )
        for words in re.finditer(r"[^\0 ](?:[^\0]*[^\0 ])?", cut)
    ]
    found += (
        Passage(*value.span(2), one_line(value[2]), "attribute")
        for value in WORDS_IN_ATTRIBUTE.finditer(prose)
        if cut[value.start()] == _CUT
    )
    found += (
        Passage(starts[fence.start + 1], starts[fence.end - 1] - 1, fence.text, "code")
        for fence in fenced
        if re.fullmatch("[`~]+text", lines[fence.start])
    )
    return sorted(passage for passage in found if has_words(passage.text))


def _cut(found: re.Match[str]) -> str:
    return re.sub(".", _CUT, found[0]) if found["cut"] else found[0]


def _without_structure(lines: list[str], written: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Each line and its end, as long as they were, and whether it is a table's row."""
    opens_block, in_list, in_table = True, False, False
    open_tags = 0  # within this paragraph
    for line, following, whole in zip(lines, [*lines[1:], ""], written, strict=True):
        rest = line.lstrip(" >")
        bare = rest.strip(f" {_CUT}")
        is_tag = open_tags <= 0 and _TAG.fullmatch(bare)
        if is_tag or _RULED.fullmatch(bare) or _DEFINED.fullmatch(bare):
            in_table = in_table and "|" in bare
            opens_block, in_list, open_tags = not in_table, False, 0
            yield _CUT * (len(line) + 1), False
            continue
        margin = " " * (len(line) - len(rest))
        markers = _MARKERS.match(rest)
        if markers and (opens_block or in_list or rest.startswith((":", "["))):
            margin, rest, in_list = margin + _CUT * markers.end(), rest[markers.end() :], True
        if opens_block and "|" in following and _RULED.fullmatch(following):
            in_table = True
        if alone := _ONE_LINE.fullmatch(rest):
            start, end = alone.span(alone.lastgroup) if alone.lastgroup else (0, 0)
            rest = (_CUT * start + rest[start:end]).ljust(len(rest), _CUT)
        elif in_table:
            rest = _BAR.sub(_cut, rest)
        tags = [tag.lower() for tag in _TAG.findall(re.sub(CODE, "", rest))]
        open_tags += tags.count("if") + tags.count("optional") - tags.count("end")
        opens_block = bool(alone)
        ends = alone or in_table or whole.endswith("  ")
        yield margin + rest + (_CUT if ends else " "), in_table


def with_words(value: Any, change: Callable[[str], str], key: str = "") -> Any:
    """A fence's values, with each text that is for readers changed."""
    if isinstance(value, list):
        return [with_words(item, change, key) for item in value]
    if not isinstance(value, dict):
        return change(one_line(value)) if key in _WORDS and has_words(value) else value
    if key in _WORDS or key in _WORDS_BY_KEY:
        return {
            with_words(name, change, key): with_words(words, change, _WORDS[0])
            for name, words in value.items()
        }
    for label in words_in(value.get("choices", []), "choices"):
        if label.casefold() == str(value.get("answer")).casefold():
            value = {**value, "answer": label}  # so that the two are one passage
    return {name: with_words(item, change, name) for name, item in value.items()}


def words_in(value: Any, key: str = "") -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    with_words(value, note, key)
    return found


def site_originals(settings: Mapping[str, Any], pages: Mapping[str, str]) -> list[po.Entry]:
    """Of mkdocs.yml and of each page, by its name within docs/, in the order of the menu."""
    order = {name: place for place, name in enumerate(Entry.read(settings.get("nav")).targets())}
    texts = {po.SETTINGS: _setting_texts(settings)}
    for name in sorted(pages, key=lambda name: (order.get(name, len(order)), name)):
        try:
            texts[name] = {} if bundled.in_manual(name) else _page_texts(pages[name])
        except LineError as error:
            raise BuildError(f"{name}, line {error.line + 1}: {error}") from None
    return [
        po.Entry(name, text, name, notes=note)
        for name, found in texts.items()
        for text, note in found.items()
    ]


def our_texts(page: str) -> Mapping[str, str]:
    if page == po.SETTINGS:
        return _setting_texts(bundled.settings())
    path = bundled.DOCS / page
    try:
        return _page_texts(path.read_text(encoding="utf-8")) if path.is_file() else {}
    except LineError:  # in a fork's page, and its build reports that
        return {}


def _setting_texts(settings: Mapping[str, Any]) -> dict[str, str]:
    """Each with a note for the translator."""
    found = {
        one_line(entry.title): "In the menu."
        for entry in Entry.read(settings.get("nav")).entries()
        if entry.title and not bundled.in_manual(entry.target or "")
    }
    return {one_line(settings[key]): key for key in TEXT_SETTINGS if settings.get(key)} | found


@lru_cache(maxsize=500)
def _page_texts(page: str) -> dict[str, str]:
    """Each with a note for the translator."""
    body, meta = read_page(page)
    body = "\n" * (page.count("\n") - body.count("\n")) + body  # so that lines keep their numbers
    lines = body.replace("\r\n", "\n").expandtabs(4).split("\n")
    lines = [line if line.strip(" ") else "" for line in lines]  # as Python-Markdown has them
    heads = [key for key in HEAD_TEXTS if isinstance(meta.get(key), str)]
    placed = [(-1, one_line(meta[key]), f"The page's {key}.") for key in heads]
    placed += [(each.start, each.text, "") for each in passages(lines)]
    for fence in (fence for fence in fences(lines) if fence.kind):
        start, note = line_starts(lines)[fence.start], f"Plain text in gin-{fence.kind}."
        placed += [(start, text, note) for text in words_in(fence.spec())]
    found: dict[str, str] = {}
    for _, text, note in sorted(placed, key=lambda each: each[0]):
        found.setdefault(text, note)
    return found
