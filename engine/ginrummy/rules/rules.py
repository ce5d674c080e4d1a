"""One table's rules, and what follows from them."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ginrummy.cards.card import Card
from ginrummy.cards.names import SUITS
from ginrummy.errors import RulesError, quoted
from ginrummy.language import t, tc, unmarked
from ginrummy.rules.declarations import (
    DEFAULT,
    KEYS,
    OWN_NAME,
    RULES,
    SETS,
    RuleValue,
    RuleValues,
    check_value,
)

_CONTROL_CODES = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "�")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(RuleValues):
    """One table's rules. Two are equal when they play alike, whatever they are called."""

    base: str = field(default=DEFAULT, compare=False)  # the rule set that these start from
    name: str = field(default="", compare=False)  # a club's own name for them

    def __post_init__(self) -> None:
        for key in KEYS:
            check_value(key, getattr(self, key))

    @staticmethod
    def load(source: str | os.PathLike[str] = DEFAULT, /, **changes: RuleValue) -> Rules:
        """A rule set by name, or a TOML file by path, with any fields changed."""
        if not isinstance(source, str | os.PathLike):
            raise RulesError(f"Rules are loaded by name or by path, not from {quoted(source)}.")
        if isinstance(source, str) and source.strip().lower() in RULE_SETS:
            rules = RULE_SETS[source.strip().lower()]
        else:
            from ginrummy.rules.reading import read_rules_file

            rules = based(read_rules_file(source))
        return rules.changed(changes)

    def changed(self, changes: Mapping[str, Any]) -> Rules:
        for key in changes:
            if key not in KEYS:
                raise RulesError(f"{quoted(key)} is not a rule. The rules are {', '.join(RULES)}.")
        return replace(self, **changes) if changes else self

    @staticmethod
    def from_dict(values: object) -> Rules:
        """The reverse of `to_dict`. A rule that is newer than `values` plays as it did then."""
        if not isinstance(values, dict):
            raise RulesError("Rules must be given as names with values.")
        if missing := [key for key, rule in RULES.items() if not (key in values or rule.added)]:
            raise RulesError(f"These rules have no value for {', '.join(missing)}.")
        return Rules().changed(values)

    def to_dict(self) -> dict[str, RuleValue]:
        return {key: getattr(self, key) for key in KEYS}

    def in_brief(self) -> dict[str, RuleValue]:
        """The least from which `based` makes these rules again."""
        return {"base": self.base, **({"name": self.name} if self.name else {}), **self.differences}

    @property
    def differences(self) -> dict[str, RuleValue]:
        """The fields that differ from the base rule set."""
        base = RULE_SETS[self.base]
        return {
            key: getattr(self, key) for key in RULES if getattr(self, key) != getattr(base, key)
        }

    @property
    def title(self) -> str:
        """What a reader calls these rules, worded to stand beside the word "rules"."""
        if self.name == OWN_NAME:
            return tc("rule set", "Your own")
        # A control code in a name must not reach a terminal.
        name = " ".join(self.name.split()).translate(_CONTROL_CODES)
        if not name:
            return tc("rule set", "House") if self.differences else t(SETS[self.base].title)
        # A name may have that word already, in English or in the reader's language.
        for phrase in ("{name} rules", unmarked(t("{name} rules", name="{name}"))):
            pattern = "(.+)".join(map(re.escape, phrase.split("{name}")))
            if found := re.fullmatch(pattern, name, re.IGNORECASE):
                return found[1]
        return name

    def in_words(self, key: str) -> str:
        """A rule's value in force, worded to stand in a sentence."""
        if key == "knock_limit" and self.upcard_sets_limit:
            return t("the {upcard}'s value", upcard=self.upcard_name)
        return RULES[key].words(getattr(self, key))

    @property
    def needs_upcard(self) -> bool:
        """Whether a deal's first upcard changes how it is scored."""
        return self.upcard_sets_limit or self.spades_double

    @property
    def upcard_name(self) -> str:
        """What players call the card that sets the limit or doubles the deal."""
        return t("knock card") if self.eleventh_card else t("first upcard")

    def limit(self, upcard: Card | None) -> int:
        """The most that a knocker may count, in a deal with this first upcard."""
        if not self.upcard_sets_limit:
            return self.knock_limit
        value = _required(upcard).value
        return 0 if value == 1 and self.ace_gin_only else value

    def multiplier(self, upcard: Card | None) -> int:
        """2 where this first upcard doubles the deal, else 1."""
        return 2 if self.spades_double and SUITS[_required(upcard).suit] == "s" else 1

    def dealer_after(self, dealer: int, winner: int | None) -> int:
        """Who deals next. `winner` is None after a dead deal."""
        if winner is None:
            return dealer
        return {"winner": winner, "loser": 1 - winner, "alternate": 1 - dealer}[self.next_dealer]


def _required(upcard: Card | None) -> Card:
    if upcard is None:
        raise RulesError(t("These rules depend on the deal's first upcard, so please give it."))
    return upcard


RULE_SETS = {name: Rules(base=name).changed(each.differences) for name, each in SETS.items()}


def based(values: Mapping[str, RuleValue]) -> Rules:
    """The rules with these values, and their base's for the rest."""
    base = values.get("base", DEFAULT)
    check_value("base", base)
    return RULE_SETS[str(base)].changed(values)


def as_rules(rules: Rules | str | os.PathLike[str]) -> Rules:
    """An argument that may be rules, or what `Rules.load` takes."""
    return rules if isinstance(rules, Rules) else Rules.load(rules)
