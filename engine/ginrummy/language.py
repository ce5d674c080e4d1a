"""The reader's language. Whatever a reader sees or hears passes through `t`, `tn` or `tc`.

A message is a whole English sentence with named places, and is its own key in a gettext catalogue.
The language changes after modules are imported, so a constant is only marked, with `msg`, `msgn` or
`msgc`, and is translated where it is used.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

CONTEXT = "\x04"  # between a message's context and its text, as in gettext
# Invisible marks around a message that stays in English for want of a translation.
ENGLISH_START, ENGLISH_END = "\u2062", "\u2063"
COUNTS = 200  # from 100 on, every language's plurals repeat by hundreds


class Language(NamedTuple):
    """A compiled catalogue, as ginrummy_site/languages makes it. The defaults are English."""

    code: str = "en"
    messages: Mapping[str, Sequence[str]] = {}  # a translation, or one for each plural form
    plural_forms: str = ""  # a digit for each of `COUNTS` counts
    decimal_mark: str = "."
    thousands_mark: str = ","
    months: Sequence[str] = (
        *("Jan", "Feb", "Mar", "Apr", "May", "Jun"),
        *("Jul", "Aug", "Sep", "Oct", "Nov", "Dec"),
    )
    # A word that changes before some places: "el" is "la" if the place starts with "Q♠".
    agreements: Mapping[str, Mapping[str, Sequence[str]]] = {}


ENGLISH = Language()
_in_use = [ENGLISH]
_caches: list[Any] = []
F = TypeVar("F", bound=Callable[..., object])


def use(language: Language) -> None:
    if language is not _in_use[0]:
        _in_use[0] = language
        for each in _caches:
            each.cache_clear()


def cached(most: int | None = None) -> Callable[[F], F]:
    """An `lru_cache` for results that hold text. A change of language empties it."""

    def decorate(function: F) -> F:
        _caches.append(lru_cache(most, typed=True)(function))
        return cast(F, _caches[-1])

    return decorate


def in_use() -> Language:
    return _in_use[0]


def without_region(code: str) -> str:
    """As in "pt" for "pt-BR"."""
    return code.partition("-")[0]


def is_english(code: str) -> bool:
    return without_region(code) == ENGLISH.code


def t(message: str, /, **places: object) -> str:
    """The message in the reader's language. A whole number in a place is written by `number`."""
    return _filled(*wording(message, places))


def tn(one: str, many: str, count: int, /, **places: object) -> str:
    """The form of a message that suits `count`, which fills the place `n` unless that is given."""
    return _filled(*wording(one, {"n": count, **places}, many, count))


def tc(context: str, message: str, /, **places: object) -> str:
    """For a message that is short enough to have two meanings. Only a translator sees `context`."""
    return t(msgc(context, message), **places)


def msg(message: str) -> str:
    """For `t` to translate later."""
    return message


def msgn(one: str, many: str) -> tuple[str, str]:
    """For `tn` to translate later."""
    return one, many


def msgc(context: str, message: str) -> str:
    """For `t` to translate later."""
    return f"{context}{CONTEXT}{message}"


def number(value: float, decimals: int = 0) -> str:
    """As in "1,250" and "0.5", with the language's own marks."""
    language = _in_use[0]
    whole, point, fraction = f"{value:,.{decimals}f}".partition(".")
    whole = whole.replace(",", language.thousands_mark)
    return whole + (point and language.decimal_mark) + fraction


def unmarked(text: str) -> str:
    """For a file, the clipboard or a comparison, which have no use for the marks around English."""
    return text.replace(ENGLISH_START, "").replace(ENGLISH_END, "")


def wording(
    message: str, places: Mapping[str, object], many: str = "", count: int = 1
) -> tuple[str, dict[str, object]]:
    """The translation with its places still open, and what goes in them."""
    language = _in_use[0]
    if forms := language.messages.get(message):
        count = abs(count) if abs(count) < COUNTS else 100 + abs(count) % 100
        text = forms[int(language.plural_forms[count]) if many else 0]
    else:
        text = message.rpartition(CONTEXT)[2] if abs(count) == 1 else many
        if not is_english(language.code):
            text = ENGLISH_START + text + ENGLISH_END
    values = {key: number(each) if type(each) is int else each for key, each in places.items()}
    return (_agreeing(text, values) if values and language.agreements else text), values


def _filled(text: str, values: Mapping[str, object]) -> str:
    return text.format_map(values) if values else text


def _agreeing(text: str, values: Mapping[str, object]) -> str:
    def agree(found: re.Match[str]) -> str:
        word, following = found[1], values.get(found[2])
        for other, starts in _in_use[0].agreements.get(word.lower(), {}).items():
            if isinstance(following, str) and following.startswith(tuple(starts)):
                return other.capitalize() if word[0].isupper() else other
        return word

    return re.sub(r"(\w+)(?= (?:<\w+>)?\{(\w+)\})", agree, text)
