"""The rules to use when a lesson or question cannot happen under the reader's own."""

from collections.abc import Callable
from itertools import chain, combinations

from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.rule_labels import LABELS, rule_in_words

USUAL = Rules()
# The rules that can get in the way. Those that settle one thing together are borrowed together.
_OBSTACLES = (
    ("knock_limit", "upcard_sets_limit"),
    ("upcard_offer",),
    ("big_gin_bonus",),
    ("target",),
)


def stand_in(
    rules: Rules, works: Callable[[Rules], bool], home: Rules = USUAL
) -> tuple[Rules, str]:
    """The nearest rules that work, borrowing from `home`, and a note if they are not `rules`."""
    if works(rules):
        return rules, ""
    opening = f"This cannot happen under {rules.title} rules, so it"
    for size in range(1, len(_OBSTACLES) + 1):
        for obstacles in combinations(_OBSTACLES, size):
            keys = list(chain(*obstacles))
            near = rules.changed({key: getattr(home, key) for key in keys})
            if near != rules and works(near):
                borrowed = (
                    f"{LABELS[key].lower()}: {rule_in_words(near, key)}" for key, *_ in obstacles
                )
                return near, f"{opening} borrows from {home.title} ({'; '.join(borrowed)})."
    return home, f"{opening} uses {home.title} rules."


def plain_upcard(held: Cards) -> Card:
    """For rules that use the first upcard, where none is given: one that changes nothing."""
    return max(Cards(DECK) - held, key=lambda card: (card.value, card.suit))
