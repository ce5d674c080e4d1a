"""The link that opens a written deal. The hand is last, so that a link cut short is refused."""

import re
from collections.abc import Mapping

from ginrummy.cards.card import Card, Cards, compact
from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import t
from ginrummy.moves import ACTIONS, LETTERS, Action
from ginrummy.rules.rules import Rules
from ginrummy.view import Step
from ginrummy_widgets.core import links
from ginrummy_widgets.core.links import RULE_KEYS, VERSION_KEY
from ginrummy_widgets.tools.review.entry import Entry
from ginrummy_widgets.ui.review.written import WrittenDeal

ADDRESS = "tools/review/"
VERSION = "1"
_DEALERS = ("you", "them")
_KEYS = (VERSION_KEY, "dealer", "your_score", "their_score", "upcard", "moves", "hand", *RULE_KEYS)


def deal_query(deal: WrittenDeal) -> str:
    """For a deal whose start is all there."""
    values = {
        VERSION_KEY: VERSION,
        **links.rules_as_query(deal.rules),
        "your_score": str(deal.scores[0] or ""),
        "their_score": str(deal.scores[1] or ""),
        "dealer": _DEALERS[deal.dealer or 0],
        "upcard": str(deal.upcard or ""),
        "moves": "-".join(map(_written, deal.steps)),
        "hand": compact(deal.hand),
    }
    return links.write_query({key: value for key, value in values.items() if value})


def linked_deal(query: str, rules: Rules) -> Entry | None:
    values = links.read_query(query, _KEYS)
    if VERSION_KEY not in values:
        return None
    links.check_version(values, VERSION)
    if not values.get("hand"):
        raise GinRummyError(t("It is cut short, before the hand."))
    rules = links.rules_in(values, rules)
    scores = read_scores(values)
    dealer = _DEALERS.index(links.one_of(values, "dealer", _DEALERS, ""))
    hand = Cards.parse(values["hand"])
    upcard = Card.parse(values["upcard"]) if "upcard" in values else None
    entry = Entry(WrittenDeal(rules, scores, dealer, hand, upcard))
    entry.check_start()
    for number, move in enumerate(filter(None, values.get("moves", "").split("-")), 1):
        letter, card = move[: len(move) % 2], move[len(move) % 2 :]
        try:
            if letter and letter not in ACTIONS:
                raise GinRummyError(t("It is not a move."))
            entry.play_next(ACTIONS.get(letter, Action.DISCARD), Card.parse(card) if card else None)
        except GinRummyError as error:
            why = t("Move {n}, {move}: {why}", n=number, move=quoted(move), why=error)
            raise GinRummyError(why) from None
    return entry


def read_scores(values: Mapping[str, str]) -> tuple[int, int]:
    """From a link or a form."""
    mine, theirs = values.get("your_score", ""), values.get("their_score", "")
    for text in (mine, theirs):
        if not re.fullmatch(r"\d{0,4}", text.strip()):
            raise GinRummyError(t("A score is a whole number, not {text}.", text=quoted(text)))
    return int(mine.strip() or 0), int(theirs.strip() or 0)


def _written(step: Step) -> str:
    """As `Move.code`, but a draw names its card, and a knock need not."""
    named = step.action not in (Action.TAKE, Action.PASS)
    return LETTERS.get(step.action, "") + str(step.card if named and step.card else "")
