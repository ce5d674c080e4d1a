"""The rules to use when a lesson or question cannot happen under the reader's own."""

from collections.abc import Callable
from itertools import combinations

from ginrummy.cards import DECK, Card, Cards
from ginrummy.rules import Rules
from ginrummy_widgets.words import listed

USUAL = Rules()
# Each thing that can get in the way: the rules behind it, and what stands in for it.
_OBSTACLES = {
    ("knock_limit", "upcard_sets_limit"): f"a knock limit of {USUAL.knock_limit}",
    ("upcard_offer",): "an offer of the first upcard",
    ("big_gin_bonus",): "no big gin",
    ("target",): f"a target of {USUAL.target}",
}


def stand_in(
    rules: Rules, works: Callable[[Rules], bool], home: Rules = USUAL
) -> tuple[Rules, str]:
    """The nearest rules that work, and a note for the reader if they are not `rules`.

    `home` is the last resort: the rules that it was written for.
    """
    for size in range(len(_OBSTACLES) + 1):
        for obstacles in combinations(_OBSTACLES, size):
            near = rules.changed({key: getattr(USUAL, key) for keys in obstacles for key in keys})
            if (not obstacles or near != rules) and works(near):
                changes = listed(_OBSTACLES[keys] for keys in obstacles)
                return near, changes and _note(rules, changes)
    return home, _note(rules, f"{home.title} rules")


def plain_upcard(held: Cards) -> Card:
    """For rules that use the first upcard, where none is given: one that changes nothing."""
    return max(Cards(DECK) - held, key=lambda card: (card.value, card.suit))


def _note(rules: Rules, instead: str) -> str:
    return f"This cannot happen under your rules ({rules.title}), so it uses {instead}."
