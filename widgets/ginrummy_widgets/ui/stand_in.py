"""The rules to use when an example, lesson or question cannot happen under the reader's own."""

from collections.abc import Callable

from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.rules.rules import FIELDS, Rules
from ginrummy_widgets.core.rule_labels import LABELS, rule_in_words

USUAL = Rules()


def stand_in(
    rules: Rules, works: Callable[[Rules], bool], home: Rules = USUAL
) -> tuple[Rules, str]:
    """The nearest rules that work, borrowing from `home`, and a note if they are not `rules`."""
    if works(rules):
        return rules, ""
    # Borrow everything, then give back each rule that turns out not to be needed.
    near = rules.changed({key: getattr(home, key) for key in FIELDS})
    for key in FIELDS:
        nearer = near.changed({key: getattr(rules, key)})
        if nearer not in (near, rules) and works(nearer):
            near = nearer
    borrowed = "; ".join(
        f"{LABELS[key].lower()}: {rule_in_words(near, key)}"
        for key in FIELDS
        if rule_in_words(near, key) != rule_in_words(rules, key)
    )
    cause = f"This cannot happen under {rules.title} rules"
    return near, f"{cause}, so it borrows from {home.title} ({borrowed})."


def plain_upcard(held: Cards) -> Card:
    """For rules that use the first upcard, where none is given: one that changes nothing."""
    return max(Cards(DECK) - held, key=lambda card: (card.value, card.suit))
