"""Conditions on the rules, as in `{if knocking and not spades_double}`."""

import operator
import re

from ginrummy.errors import RulesError, quoted
from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import did_you_mean

KNOCKING = "knocking"  # whether a deal can end short of gin

_TEST = re.compile(r"(not )?([\w-]+)(?: ?(<=|>=|<|>|=) ?([\w-]{1,20}))?")
_COMPARE = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


def rule_key(text: str, *others: str) -> str:
    """The rule that `text` names, or one of `others`."""
    key, known = re.sub("[- ]", "_", text.lower()), (*RULES, *others)
    if key in known:
        return key
    advice = did_you_mean(key, known) or f"The rules are {', '.join(known)}."
    raise RulesError(f"{quoted(text)} is not a rule. {advice}")


def holds(condition: str, rules: Rules) -> bool:
    """`and` binds before `or`. Every test is read, so a slip is found under any rules."""
    options = [
        [_passes(test, rules) for test in option.split(" and ")]
        for option in " ".join(condition.split()).split(" or ")
    ]
    return any(map(all, options))


def _passes(test: str, rules: Rules) -> bool:
    found = _TEST.fullmatch(test)
    if not found:
        raise RulesError(
            f"{quoted(test)} is not a condition. "
            "Write one like “big_gin_bonus”, “not upcard_offer” or “target > 100”."
        )
    negated, name, sign, wanted = found.groups()
    key = rule_key(name, KNOCKING)
    if sign:
        return _compare(rules, key, sign, wanted) != bool(negated)
    if key == KNOCKING:
        return rules.allows_knocking != bool(negated)
    return (getattr(rules, key) not in (0, "none")) != bool(negated)


def _compare(rules: Rules, key: str, sign: str, wanted: str) -> bool:
    rule = RULES.get(key)  # “knocking” is none
    if rule and rule.span:
        if not wanted.isdecimal():
            raise RulesError(f"Compare {key} with a whole number, not {quoted(wanted)}.")
        return bool(_COMPARE[sign](getattr(rules, key), int(wanted)))
    if not (rule and rule.choices):
        raise RulesError(f"{key} is on or off: write “{key}” or “not {key}”.")
    if sign != "=" or wanted not in rule.choices:
        raise RulesError(f"Write “{key} = ” and then one of {', '.join(rule.choices)}.")
    return bool(getattr(rules, key) == wanted)
