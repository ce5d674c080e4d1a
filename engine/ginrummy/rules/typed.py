"""One rule as a person types it: in a file, a form or a command."""

import re
from collections.abc import Iterable, Mapping

from ginrummy.errors import RulesError, quoted
from ginrummy.language import t
from ginrummy.rules.declarations import KEYS, RULES, SETS, RuleValue, check_value
from ginrummy.words import listed

MOST_CHARACTERS = 200
_FULL_WIDTH = {0xFF01 + place: 0x21 + place for place in range(94)}
_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "none", "0")
# "1.000" is left out: it is one in London and a thousand in Berlin.
_NUMBER = re.compile(r"\+?(\d{1,9}|\d{1,3}[,_' ]\d{3})(?:[.,]0{1,2})?(?: ?(?:points?|pts?))?")


def read_rule(key: str, text: str) -> tuple[str, RuleValue]:
    """A field of `Rules` and its checked value: ("Knock-limit", " 7") gives ("knock_limit", 7)."""
    if max(len(key), len(text)) > MOST_CHARACTERS:
        raise RulesError(
            t("A rule and its value are each at most {most} characters.", most=MOST_CHARACTERS)
        )
    field = _match(key, KEYS)
    if field is None:
        others = {other: rule.key for rule in RULES.values() for other in rule.also_called}
        advice = did_you_mean(key, KEYS, others) or t("The keys are {keys}.", keys=", ".join(KEYS))
        raise RulesError(t("{text} is not a rule.", text=quoted(key.strip())) + f" {advice}")
    if field != "name" and not text.strip():
        raise RulesError(t("{rule} has no value.", rule=field))
    plain = " ".join(text.translate(_FULL_WIDTH).split()).removesuffix(".")
    value = text if field == "name" else _value(field, plain)
    try:
        check_value(field, value)
    except RulesError as error:
        choices = SETS if field == "base" else RULES[field].choices if field in RULES else ()
        raise RulesError(f"{error} {did_you_mean(text, choices)}".strip()) from None
    return field, value


def did_you_mean(text: str, choices: Iterable[str], synonyms: Mapping[str, str] = {}) -> str:
    """A question that names what `text` is a synonym, a part or a misspelling of, or else ""."""
    synonym = _match(text, synonyms)
    meant = [synonyms[synonym]] if synonym else _nearest(text, choices)
    names = listed((quoted(name, MOST_CHARACTERS) for name in meant), "or")
    return t("Did you mean {names}?", names=names) if names else ""


def _nearest(text: str, choices: Iterable[str]) -> list[str]:
    by_letters = {letters(choice): choice for choice in choices}
    wanted = letters(text)
    holding = [name for name in by_letters if len(wanted) > 2 and wanted in name]
    starting = [name for name in holding if name.startswith(wanted)]
    most = 1 if len(wanted) < 8 else 2
    apart = {name: _edit_distance(wanted, name, most) for name in by_letters}
    nearest = [name for name in apart if apart[name] == min(most, *apart.values())]
    return [by_letters[name] for name in starting or holding or nearest]


def _edit_distance(typed: str, word: str, most: int) -> int:
    """How many letters are wrong, missing, extra or swapped, counting no further than most + 1."""
    while typed and typed[:1] == word[:1]:
        typed, word = typed[1:], word[1:]
    if typed == word or not most:
        return int(typed != word)
    mended = [(typed[1:], word[1:]), (typed[1:], word), (typed, word[1:])]
    if typed[:2] == word[1::-1]:
        mended.append((typed[2:], word[2:]))
    return 1 + min(_edit_distance(*rest, most - 1) for rest in mended)


def letters(text: str) -> str:
    """A name without its case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_\-‐‑–—]", "", text.translate(_FULL_WIDTH)).casefold()


def _match(text: str, choices: Iterable[str]) -> str | None:
    return next((choice for choice in choices if letters(choice) == letters(text)), None)


def _value(field: str, text: str) -> RuleValue:
    """Text that means nothing for `field` comes back as it is, for `Rules` to refuse by name."""
    word = text.casefold()
    if field == "base":
        return _match(re.sub("( gin)?( rummy)?$", "", word), SETS) or text
    rule = RULES[field]
    if rule.choices:
        return _match("none" if word in _NO else word, rule.choices) or text
    if not rule.span:
        return word in _YES if word in _YES + _NO else text
    if number := _NUMBER.fullmatch(word):
        return int(re.sub(r"\D", "", number[1]))
    return 0 if field.endswith(("_bonus", "_boxes")) and word in _NO else text
