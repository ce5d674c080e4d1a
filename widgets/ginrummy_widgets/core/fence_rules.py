"""A fence's `rules`: the name of a rule set, or rules with their values."""

from ginrummy.errors import RulesError, quoted
from ginrummy.rules.declarations import RuleValue
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy.rules.typed import read_rule
from ginrummy.words import listed

SITE = "site"


def fence_rules(value: object, site: Rules, unnamed: Rules) -> Rules:
    """`classic`, `{base: classic, target: 50}`, or `{target: 50}`, which changes `unnamed`."""
    if isinstance(value, str):
        return named_rules(value, site)
    if not isinstance(value, dict) or not all(isinstance(text, str) for text in value.values()):
        raise RulesError(
            "“rules” takes a rule set's name, or rules with values, "
            "as in {base: classic, knock_limit: 7}."
        )
    start = named_rules(value["base"], site) if "base" in value else unnamed
    changes: dict[str, RuleValue] = dict(
        read_rule(key, text) for key, text in value.items() if key != "base"
    )
    return start.changed(changes)


def named_rules(name: str, site: Rules) -> Rules:
    known = {**RULE_SETS, SITE: site}
    if name.lower() not in known:
        raise RulesError(f"{quoted(name)} is not a rule set. Name {listed(known, 'or')}.")
    return known[name.lower()]
