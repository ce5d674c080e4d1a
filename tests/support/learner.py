"""What the tests of lessons and quizzes share."""

from hypothesis import strategies as st

from ginrummy import Rules
from ginrummy.rules.rules import CHOICES, FIELDS, RANGES


def _any(key):
    if key in RANGES:
        return st.sampled_from(RANGES[key]) | st.integers(*RANGES[key])
    return st.sampled_from(CHOICES[key]) if key in CHOICES else st.booleans()


HOUSE_RULES = st.builds(Rules, **{key: _any(key) for key in FIELDS})


def words(tab):
    """A tab's text, with its unbreakable spaces made plain."""
    return " ".join(tab.text.split())
