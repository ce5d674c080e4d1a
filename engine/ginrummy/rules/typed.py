"""One rule as a person types it: in a file, a form or a command."""

import re
from collections.abc import Iterable

from ginrummy.errors import RulesError, quoted
from ginrummy.rules.declarations import RULES, RuleValue
from ginrummy.rules.sets import KEYS, SETS, check_value
from ginrummy.words import slips

MOST_CHARACTERS = 200
_FULL_WIDTH = {0xFF01 + place: 0x21 + place for place in range(94)}
_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "none", "0")
# "1.000" is left out: it is one in London and a thousand in Berlin.
_NUMBER = re.compile(r"\+?(\d{1,9}|\d{1,3}[,_' ]\d{3})(?:[.,]0{1,2})?(?: ?(?:points?|pts?))?")


def read_rule(key: str, text: str) -> tuple[str, RuleValue]:
    """A field of `Rules` and its checked value: ("Knock-limit", " 7") gives ("knock_limit", 7)."""
    if max(len(key), len(text)) > MOST_CHARACTERS:
        raise RulesError(f"A rule and its value are each at most {MOST_CHARACTERS} characters.")
    field = _match(key, KEYS)
    if field is None:
        advice = _our_name(key) or did_you_mean(key, KEYS) or f"The keys are {', '.join(KEYS)}."
        raise RulesError(f"{quoted(key.strip())} is not a rule. {advice}")
    if field != "name" and not text.strip():
        raise RulesError(f"{field} has no value.")
    plain = " ".join(text.translate(_FULL_WIDTH).split()).removesuffix(".")
    value = text if field == "name" else _value(field, plain)
    try:
        check_value(field, value)
    except RulesError as error:
        choices = SETS if field == "base" else RULES[field].choices if field in RULES else ()
        raise RulesError(f"{error} {did_you_mean(text, choices)}".strip()) from None
    return field, value


def did_you_mean(text: str, choices: Iterable[str]) -> str:
    """A question that names what `text` is a part of or a slip for, or else ""."""
    by_letters = {letters(choice): choice for choice in choices}
    wanted = letters(text)
    holding = [name for name in by_letters if len(wanted) > 2 and wanted in name]
    starting = [name for name in holding if name.startswith(wanted)]
    most = 1 if len(wanted) < 8 else 2
    apart = {name: slips(wanted, name, most) for name in by_letters}
    nearest = [name for name in apart if apart[name] == min(most, *apart.values())]
    names = " or ".join(f"“{by_letters[name]}”" for name in starting or holding or nearest)
    return f"Did you mean {names}?" if names else ""


def _our_name(key: str) -> str:
    """A question that names the rule which other tables call `key`, or else ""."""
    meant = (rule.key for rule in RULES.values() if _match(key, rule.also_called))
    return next((f"Did you mean “{ours}”?" for ours in meant), "")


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
