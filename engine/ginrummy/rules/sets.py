"""The named rule sets. Links and files name them, so a set's values never change."""

from typing import NamedTuple

from ginrummy.errors import RulesError, quoted
from ginrummy.rules.declarations import RULES, RuleValue
from ginrummy.words import listed

DEFAULT = "arcade"
MOST_NAME_CHARACTERS = 60
KEYS = ("base", "name", *RULES)


class RuleSet(NamedTuple):
    blurb: str
    differences: dict[str, RuleValue]  # from each rule's default


_CLASSIC: dict[str, RuleValue] = {"gin_bonus": 20, "last_card_knock": False}

SETS = {
    DEFAULT: RuleSet("Lets you take the very last discard to knock", {}),
    "online": RuleSet(
        "Big gin, a costly undercut, no game bonus",
        {
            "big_gin_bonus": 31,
            "undercut_bonus": 25,
            "game_bonus": 0,
            "shutout": "none",
            "next_dealer": "alternate",
            "upcard_offer": False,
            "last_card_knock": False,
        },
    ),
    "classic": RuleSet("The traditional count", _CLASSIC),
    "modern": RuleSet(
        "Big gin and larger bonuses",
        {
            "big_gin_bonus": 31,
            "undercut_bonus": 25,
            "box_bonus": 25,
            "shutout": "double-points",
            "next_dealer": "alternate",
            "last_card_knock": False,
        },
    ),
    "oklahoma": RuleSet(
        "The first upcard sets the knock limit",
        {**_CLASSIC, "target": 150, "upcard_sets_limit": True, "spades_double": True},
    ),
    "straight": RuleSet("No knocking: play on for gin", {**_CLASSIC, "knock_limit": 0}),
    "hollywood": RuleSet("Three games scored at once", {**_CLASSIC, "hollywood": True}),
}


def check_value(key: str, value: object) -> None:
    """Refuse a value that one of `KEYS` cannot take."""
    if key == "base":
        if not isinstance(value, str) or value not in SETS:
            raise RulesError(f"base must be {listed(SETS, 'or')}, not {quoted(value)}.")
    elif key == "name":
        if not isinstance(value, str) or len(value) > MOST_NAME_CHARACTERS:
            raise RulesError(f"name must be text of at most {MOST_NAME_CHARACTERS} characters.")
    else:
        RULES[key].check(value)
