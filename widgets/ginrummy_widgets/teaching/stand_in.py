"""The rules to use when a lesson or question cannot happen under the reader's own."""

from collections.abc import Callable
from itertools import combinations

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


def stand_in(rules: Rules, works: Callable[[Rules], bool]) -> tuple[Rules, str]:
    """The nearest rules that work, and a note for the reader if they are not `rules`."""
    for size in range(len(_OBSTACLES) + 1):
        for obstacles in combinations(_OBSTACLES, size):
            near = rules.changed({key: getattr(USUAL, key) for keys in obstacles for key in keys})
            if (not obstacles or near != rules) and works(near):
                changes = listed(_OBSTACLES[keys] for keys in obstacles)
                return near, changes and _note(rules, changes)
    return USUAL, _note(rules, f"{USUAL.title} rules")


def _note(rules: Rules, instead: str) -> str:
    return f"This cannot happen under your rules ({rules.title}), so it uses {instead}."
