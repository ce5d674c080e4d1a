"""What many fences say: the rules that they are under, and where their cards lie."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.errors import CardError, RulesError, quoted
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
    return start.changed(dict(read_rule(key, text) for key, text in value.items() if key != "base"))


def named_rules(name: str, site: Rules) -> Rules:
    known = {**RULE_SETS, SITE: site}
    if name.lower() not in known:
        raise RulesError(f"{quoted(name)} is not a rule set. Name {listed(known, 'or')}.")
    return known[name.lower()]


def apart(*groups: Iterable[Card]) -> Cards:
    """All the cards, refused if one is in two groups."""
    places = Counter(card for group in groups for card in set(group))
    if twice := Cards(card for card, count in places.items() if count > 1):
        raise CardError(f"{twice.label} cannot be in two places.")
    return Cards(places.keys())


def stacked(
    named: Mapping[str, Sequence[Card]], rest: Iterable[Card], rules: Rules, *, dealer: bool = False
) -> list[Card]:
    """A deck with the `named` hand, opponent, upcard and stock. `rest` supplies the other cards.

    With `dealer`, the hand is the dealer's.
    """
    first, second = ("opponent", "hand") if dealer else ("hand", "opponent")
    placed = apart(*named.values())
    others = (card for card in rest if card not in placed)

    def cards(key: str, size: int) -> Sequence[Card]:
        found = named[key] if key in named else list(islice(others, size))
        if len(found) != size:
            raise CardError(f"“{key}” takes {size} card{'s' * (size > 1)}, not {len(found)}.")
        return found

    leading = cards(first, HAND_SIZE + rules.eleventh_card)
    dealt = [*leading[:HAND_SIZE], *cards(second, HAND_SIZE), *leading[HAND_SIZE:]]
    upcard = cards("upcard", 1)
    stock = [*named.get("stock", ()), *others]
    if rules.eleventh_card:  # the card that stands for the upcard is the last
        return [*dealt, *stock, *upcard]
    return [*dealt, *upcard, *stock]
