"""A knock scored from both hands, and how other melds would have changed it."""

import re
from collections.abc import Sequence

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.cards.typed import MOST_CHARACTERS
from ginrummy.errors import AmbiguousCardError, CardError, IllegalMoveError
from ginrummy.melds.arrangements import Arrangement, arrange, arrangements, real_choices
from ginrummy.melds.deadwood import is_meld
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Result, score, settle
from ginrummy.words import listed

NAMES = ("The knocker", "The defender")


class Settlement:
    """`melds` are those that the knocker really showed; None stands for the default."""

    def __init__(
        self,
        knocker: Cards,
        defender: Cards,
        rules: Rules,
        melds: Sequence[Cards] | None = None,
        upcard: Card | None = None,
    ) -> None:
        self.rules, self.upcard = rules, upcard
        lowest = settle(knocker, defender, rules, upcard=upcard)
        try:
            self.result = settle(knocker, defender, rules, melds, upcard)
        except IllegalMoveError as error:
            raise IllegalMoveError(
                f"{error} The hand could be shown as {_melds_text(lowest.knocker_melds)}."
            ) from None
        by_outcome: dict[tuple[int | None, int], Result] = {}
        for way in _likely_ways(knocker, rules.limit(upcard)):
            other = score(way, defender, rules, upcard, knocker=0)
            by_outcome.setdefault((other.winner, other.points), other)
        by_outcome.pop((self.result.winner, self.result.points), None)
        self.alternatives = list(by_outcome.values())


def what_if(other: Result) -> str:
    """One of a settlement's alternatives, in words."""
    scorer = "the defender would undercut and" if other.winner else "they would"
    melds = _melds_text(other.knocker_melds)
    return f"Had the knocker shown {melds}, {scorer} score {other.points}."


def read_melds(text: str) -> list[Cards] | None:
    """Melds parted by slashes, or by nothing where that has one meaning. None for no text."""
    if len(text) > MOST_CHARACTERS:
        raise CardError(f"That is over {MOST_CHARACTERS:,} characters, too long to be melds.")
    if text.strip().lower() in ("-", "none"):
        return []
    melds = [meld for part in re.split(r"[/;|\n)\]]", text) for meld in _melds_of(part)]
    return melds or None


def _melds_of(text: str) -> Sequence[Cards]:
    cards = Cards.parse(text)
    if len(cards) > HAND_SIZE + 1:
        raise CardError(f"Those melds hold {len(cards)} cards, which is more than a hand.")
    if not cards:
        return []
    ways = arrangements(cards, 0)
    if len({way.openings - cards for way in ways}) == 1:
        return ways[0].melds
    try:
        parts = [Cards.parse(part) for part in re.split(",| and | - ", text) if part.strip()]
    except CardError:  # the commas were inside a meld, as in "4, 5, 6 of clubs"
        parts = []
    if parts and all(is_meld(part.bits) for part in parts):
        return parts
    if ways:
        raise AmbiguousCardError(
            "Those cards can be melded in more than one way. Put a / between the melds."
        )
    # No meld at all. `settle` says why, and is clearest about the cards that are left over.
    best = arrange(cards)
    return [*best.melds, best.loose]


def _likely_ways(hand: Cards, limit: int) -> list[Arrangement]:
    """Legal arrangements, less those that leave a card out of its meld for no gain."""
    ways = arrangements(hand, limit if len(hand) == HAND_SIZE else 0)
    cunning = real_choices(hand, limit)
    return [
        way
        for way in ways
        if way in cunning
        or not any(other.loose <= way.loose and other.count < way.count for other in ways)
    ]


def _melds_text(melds: Sequence[Cards]) -> str:
    return listed(meld.label for meld in melds) or "no melds"
