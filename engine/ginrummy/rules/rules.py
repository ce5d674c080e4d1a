"""The rules that tables disagree on, and the six named sets of them."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from ginrummy.cards.card import SUITS, Card
from ginrummy.errors import RulesError, quoted

RuleValue = int | bool | str

RANGES = {
    "knock_limit": (0, 30),
    "gin_bonus": (0, 1000),
    "big_gin_bonus": (0, 1000),
    "undercut_bonus": (0, 1000),
    "box_bonus": (0, 1000),
    "game_bonus": (0, 1000),
    "target": (1, 1000),
}
CHOICES = {
    "shutout": ("none", "double-bonus", "double-points"),
    "next_dealer": ("winner", "loser", "alternate"),
}
MOST_NAME_CHARACTERS = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One table's rules. Two are equal when they play alike, whatever they are called."""

    knock_limit: int = 10
    gin_bonus: int = 25
    big_gin_bonus: int = 0  # 0: there is no big gin
    undercut_bonus: int = 10
    box_bonus: int = 20
    game_bonus: int = 100
    shutout: str = "double-bonus"
    target: int = 100
    next_dealer: str = "winner"
    upcard_offer: bool = True
    last_card_knock: bool = True
    upcard_sets_limit: bool = False
    spades_double: bool = False

    base: str = field(default="arcade", compare=False)  # the rule set that these start from
    name: str = field(default="", compare=False)  # a club's own name for them

    def __post_init__(self) -> None:
        for key in FIELDS:
            _check(key, getattr(self, key))
        if not isinstance(self.base, str) or self.base not in _DIFFERENCES:
            raise RulesError(f"base must be {_either(_DIFFERENCES)}, not {quoted(self.base)}.")
        if not isinstance(self.name, str) or len(self.name) > MOST_NAME_CHARACTERS:
            raise RulesError(f"name must be text of at most {MOST_NAME_CHARACTERS} characters.")

    @staticmethod
    def load(source: str | os.PathLike[str] = "arcade", /, **changes: RuleValue) -> Rules:
        """A rule set by name, or a TOML file by path, with any fields changed."""
        if isinstance(source, str) and source.strip().lower() in RULE_SETS:
            rules = RULE_SETS[source.strip().lower()]
        else:
            from ginrummy.rules.file import read_rules_file

            rules = read_rules_file(source)
        return rules.changed(changes)

    def changed(self, changes: Mapping[str, Any]) -> Rules:
        for key in changes:
            if key not in _KEYS:
                raise RulesError(f"{quoted(key)} is not a rule. The rules are {', '.join(FIELDS)}.")
        return replace(self, **changes) if changes else self

    @staticmethod
    def from_dict(values: object) -> Rules:
        """The reverse of `to_dict`. Every rule must be there, so that nothing is rescored."""
        if not isinstance(values, dict):
            raise RulesError("Rules must be given as names with values.")
        if missing := [key for key in FIELDS if key not in values]:
            raise RulesError(f"These rules have no value for {', '.join(missing)}.")
        return Rules().changed(values)

    def to_dict(self) -> dict[str, RuleValue]:
        return {key: getattr(self, key) for key in _KEYS}

    @property
    def differences(self) -> dict[str, RuleValue]:
        """The fields that differ from the base rule set."""
        base = RULE_SETS[self.base]
        return {
            key: getattr(self, key) for key in FIELDS if getattr(self, key) != getattr(base, key)
        }

    @property
    def title(self) -> str:
        """What a reader calls these rules, worded to stand before the word "rules"."""
        *words, last = self.name.split() or [""]
        name = " ".join(words if words and last.lower() == "rules" else [*words, last])
        return name or ("House" if self.differences else self.base.title())

    @property
    def needs_upcard(self) -> bool:
        """Whether a deal's first upcard changes how it is scored."""
        return self.upcard_sets_limit or self.spades_double

    def limit(self, upcard: Card | None) -> int:
        """The most that a knocker may count, in a deal with this first upcard."""
        if not self.upcard_sets_limit:
            return self.knock_limit
        value = _required(upcard).value
        return 0 if value == 1 else value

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
        raise RulesError("These rules depend on the deal's first upcard, so please give it.")
    return upcard


def _either(choices: Mapping[str, object] | tuple[str, ...]) -> str:
    *first, last = choices
    return f"{', '.join(first)} or {last}"


def _check(key: str, value: object) -> None:
    if key in RANGES:
        low, high = RANGES[key]
        fits = type(value) is int and low <= value <= high
        wanted = f"a whole number from {low} to {high:,}"
    elif key in CHOICES:
        fits, wanted = value in CHOICES[key], _either(CHOICES[key])
    else:
        fits, wanted = isinstance(value, bool), "true or false"
    if not fits:
        raise RulesError(f"{key} must be {wanted}, not {quoted(value)}.")


FIELDS = tuple(item.name for item in fields(Rules) if item.compare)
_KEYS = ("base", "name", *FIELDS)

_DIFFERENCES: dict[str, dict[str, Any]] = {
    "arcade": {},
    "online": {
        "big_gin_bonus": 31,
        "undercut_bonus": 25,
        "game_bonus": 0,
        "shutout": "none",
        "next_dealer": "alternate",
        "upcard_offer": False,
        "last_card_knock": False,
    },
    "classic": {"gin_bonus": 20, "last_card_knock": False},
    "modern": {
        "big_gin_bonus": 31,
        "undercut_bonus": 25,
        "box_bonus": 25,
        "shutout": "double-points",
        "next_dealer": "alternate",
        "last_card_knock": False,
    },
    "oklahoma": {
        "gin_bonus": 20,
        "target": 150,
        "last_card_knock": False,
        "upcard_sets_limit": True,
        "spades_double": True,
    },
    "straight": {"knock_limit": 0, "gin_bonus": 20, "last_card_knock": False},
}
RULE_SETS = {name: Rules(base=name, **changes) for name, changes in _DIFFERENCES.items()}
