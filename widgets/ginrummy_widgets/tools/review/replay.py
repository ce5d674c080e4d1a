"""Reads the ```gin-replay fence that the table copies, for the player whom it calls "You"."""

import re

from ginrummy.cards.card import DECK, Cards, read_in_order
from ginrummy.deal import Deal
from ginrummy.errors import CardError, quoted
from ginrummy.language import t
from ginrummy.moves import Action, Move
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.fences import apart, stacked
from ginrummy_widgets.tools.review.clauses import at_line, read_rules, refusal_at
from ginrummy_widgets.ui.replay_text import result_claim
from ginrummy_widgets.ui.review.written import WrittenDeal

_CARD_KEYS = ("hand", "opponent", "upcard", "stock")
_KEYS = (*_CARD_KEYS, "rules", "names", "expect", "skip", "moves")
Lines = list[tuple[int, str]]  # each with its number


def is_replay(lines: list[str]) -> bool:
    return any(re.match("`* ?gin-replay$|stock:|expect:", line) for line in lines)


def read_replay(lines: list[str], rules: Rules) -> WrittenDeal:
    values, moves = _parts(lines)
    cards = {}
    for key in _CARD_KEYS:
        number, text = values.get(key, (1, ""))
        with at_line(lines, number):
            cards[key] = read_in_order(text)
    if "rules" in values:
        with at_line(lines, values["rules"][0]):
            rules = read_rules(values["rules"][1])
    if not (cards["upcard"] or WrittenDeal(rules).has_upcard):  # any card will do: it is not shown
        cards["upcard"] = [*Cards(DECK) - apart(*cards.values())][:1]
    deal = Deal(rules, stacked(cards, DECK, rules))
    for number, text in moves:
        with at_line(lines, number):
            deal.play(Move.parse(text))
            if sum(move.action is Action.DRAW for move in deal.moves) > len(cards["stock"]):
                raise CardError(t("“stock” does not name the card that was drawn."))
    claim = result_claim(deal.result) if deal.result else ""
    number, expected = values.get("expect", (1, claim))
    if claim and expected != claim:
        raise refusal_at(lines, number, t("These moves end in “{result}”.", result=claim))
    number, names = values.get("names", (1, "You"))
    players = [name.strip(" []").lower() for name in names.split(",")][:2]
    if "you" not in players:
        raise refusal_at(lines, number, t("Call the player to be reviewed “You”."))
    return WrittenDeal.of(deal.view(players.index("you")))


def _parts(lines: list[str]) -> tuple[dict[str, tuple[int, str]], Lines]:
    """The keys with their values, and the moves without the notes that follow their colons."""
    values: dict[str, tuple[int, str]] = {}
    moves: Lines = []
    for number, line in enumerate(lines, 1):
        key, _, value = (part.strip() for part in line.partition(":"))
        if key.startswith("-") and "moves" in values:
            moves.append((number, key[1:].strip()))
        elif key in _KEYS and key not in values:
            values[key] = number, value
            if key == "moves" and value:
                moves += [(number, move.strip()) for move in value.strip("[]").split(",")]
        elif not re.fullmatch("`* ?(gin-replay)?|#.*", line):
            why = t("{key} has no place here in a replay.", key=quoted(key))
            raise refusal_at(lines, number, why)
    return values, moves
