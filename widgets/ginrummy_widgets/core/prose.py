"""The cards, values and conditions in prose, such as `{rule target}` and `{if knocking}`."""

import json
import operator
import re
from collections.abc import Iterable

from markupsafe import Markup

from ginrummy.cards.card import DECK, Cards, read_in_order
from ginrummy.errors import CardError, RulesError, quoted
from ginrummy.language import tc, unmarked
from ginrummy.melds.deadwood import deadwood
from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import did_you_mean
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.widget import Widget

CARD_LABEL = re.compile("((?:10|[2-9AJQK])[♠♥♦♣])")
BY_LABEL = {card.label: card for card in DECK}
VALUE_FORMS = ("cards", "deadwood", "rule")
# Words in braces, within one paragraph. They are a form of ours only if `name` is one's.
BRACES = r"(?<![{$])\{[ ]*(?P<name>[a-zA-Z_]+)(?P<rest>(?:[\s:](?:(?!\n\n)[^{}])*)?)(?P<shut>\})?"
_UNLESS = " unless "
KNOCKING = "knocking"  # whether a deal can end short of gin
_TEST = re.compile(r"(not )?([\w-]+)(?: ?(<=|>=|<|>|=) ?([\w-]{1,20}))?")
_COMPARE = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


def spoken(text: str) -> str:
    """For screen readers, which stumble over suit signs: "7♣" becomes "seven of clubs"."""
    named = CARD_LABEL.sub(lambda found: BY_LABEL[found[0]].name, text)
    return unmarked(named.replace("−", tc("arithmetic", "minus")))


def value_of(form: str, argument: str, rules: Rules) -> str:
    """The text of `{cards 7c}`, `{deadwood As 2d}` or `{rule gin_bonus}`."""
    if form == "rule":
        key = rule_key(argument.strip(), "name")
        if key != "name":
            return rules.in_words(key)
        return rules.title if argument.strip() == "Name" else rules_name(rules)
    cards = read_in_order(argument)
    if not cards:
        raise CardError(f"Name some cards, as in {{{form} 4c 5c 6c}}.")
    if form == "deadwood":
        return str(deadwood(Cards(cards)))
    return " ".join(card.label for card in cards)


def form_in(braces: re.Match[str]) -> tuple[str, str]:
    """The name and the argument in a match of `BRACES`, however they were spelt."""
    return braces["name"].lower(), " ".join(braces["rest"].removeprefix(":").split())


def fill(text: str, rules: Rules) -> str:
    """Plain text from a fence, with its values filled in. `with_cards` draws the cards."""

    def value(braces: re.Match[str]) -> str:
        form, argument = form_in(braces)
        return value_of(form, argument, rules) if form in VALUE_FORMS else braces[0]

    return re.sub(BRACES, value, text)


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


def branch_question(condition: str, earlier: Iterable[str]) -> str:
    """Asks whether a branch of a passage shows. The condition of `{else}` is empty."""
    return _UNLESS.join([f"if {condition}", *earlier])


def answer(question: str, rules: Rules) -> str | bool:
    """A value's text, or whether a branch shows."""
    form, _, argument = question.partition(" ")
    if form != "if":
        return value_of(form, argument, rules)
    condition, *earlier = argument.split(_UNLESS)
    applies = not condition or holds(condition, rules)
    return applies and not any(holds(other, rules) for other in earlier)


class Answers(Widget):
    """The site's text under a reader's own rules, which no build can know. It is drawn as JSON."""

    def render(self) -> Markup:
        return Markup(json.dumps({it: answer(it, self.rules) for it in self.spec["questions"]}))
