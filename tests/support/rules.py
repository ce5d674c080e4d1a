"""The declared rules, laid out for tests, and any mix of them."""

from hypothesis import strategies as st

from ginrummy import Rules
from ginrummy.rules.declarations import RULES
from ginrummy.rules.reading import read_values
from ginrummy.rules.rules import based

FIELDS = tuple(RULES)
RANGES = {key: rule.span for key, rule in RULES.items() if rule.span}
CHOICES = {key: tuple(rule.choices) for key, rule in RULES.items() if rule.choices}


def _any(key):
    if key in RANGES:
        return st.sampled_from(RANGES[key]) | st.integers(*RANGES[key])
    return st.sampled_from(CHOICES[key]) if key in CHOICES else st.booleans()


HOUSE_RULES = st.builds(Rules, **{key: _any(key) for key in FIELDS})


def read_rules(*file):
    return based(read_values(*file))
