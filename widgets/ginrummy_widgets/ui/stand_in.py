"""The rules to use when an example, lesson or question cannot happen under the reader's own."""

from collections.abc import Callable

from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.ui.rule_words import departures

USUAL = Rules()


def stand_in(
    rules: Rules, works: Callable[[Rules], bool], home: Rules = USUAL
) -> tuple[Rules, str]:
    """The nearest rules that work, borrowing from `home`, and a note if they are not `rules`."""
    if works(rules):
        return rules, ""
    # Borrow everything, then give back each rule that turns out not to be needed.
    near = rules.changed({key: getattr(home, key) for key in RULES})
    for key in RULES:
        nearer = near.changed({key: getattr(rules, key)})
        if nearer not in (near, rules) and works(nearer):
            near = nearer
    cause = f"This cannot happen under {rules_name(rules)} rules"
    return near, f"{cause}, so it borrows from {home.title} ({departures(near, rules)})."
