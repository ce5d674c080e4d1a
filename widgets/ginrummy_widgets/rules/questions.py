"""Plain questions about how a table plays, and the rules that their answers add up to."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ginrummy.language import msg, msgc
from ginrummy.rules.declarations import RULES, RuleValue
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.prose import holds

NOT_SURE = "x"
SOMETHING_ELSE = "o"
THE_REST = "-"  # "not sure" to every question that is left
_ANSWER = re.compile("n[0-9]{1,4}n|.")
Values = Mapping[str, RuleValue]


class Question(NamedTuple):
    text: str
    answers: Mapping[str, Values]  # by a message, or a bare number
    asked_if: str = ""  # a condition on the rules so far
    number: str = ""  # the rule that a number of the reader's own would set


class Answered(NamedTuple):
    rules: Rules
    question: Question | None  # the next
    left: int  # how many are still to come, if the answers are the usual ones
    unlisted: list[Question]  # those answered with "something else", and no number


def _limit(most: int) -> Values:
    return {"knock_limit": most, "upcard_sets_limit": False}


def _boxes(worth: int, gin: int = 0, undercut: int = 0) -> Values:
    return {"box_bonus": worth, "gin_boxes": gin, "undercut_boxes": undercut}


QUESTIONS = (
    Question(
        msg("When may you knock?"),
        {
            msg("With 10 or less"): _limit(10),
            msg("It depends on the first card turned up"): {"upcard_sets_limit": True},
            msg("Only with gin"): _limit(0),
        },
        number="knock_limit",
    ),
    Question(
        msg("What if the card turned up is an ace?"),
        {
            msg("You need gin"): {"ace_gin_only": True},
            msg("You may knock with 1"): {"ace_gin_only": False},
        },
        "upcard_sets_limit",
    ),
    Question(
        msg("What if the card turned up is a spade?"),
        {
            msg("The deal scores double"): {"spades_double": True},
            msgc("answer", "No change"): {"spades_double": False},
        },
        "upcard_sets_limit",
    ),
    Question(
        msg("How does a deal start?"),
        {
            msg("A card is turned up, and each of us may take it or pass"): {
                "upcard_offer": True,
                "eleventh_card": False,
            },
            msg("A card is turned up, and the first turn is like any other"): {
                "upcard_offer": False,
                "eleventh_card": False,
            },
            msg("One of us gets eleven cards, and discards"): {"eleventh_card": True},
        },
    ),
    Question(
        msg("What is the bonus for gin?"),
        {str(n): {"gin_bonus": n} for n in (20, 25)},
        number="gin_bonus",
    ),
    Question(
        msg("The knocker turns out to have more left over. What bonus does the other player get?"),
        {str(n): {"undercut_bonus": n} for n in (10, 20, 25)},
        "knocking",
        number="undercut_bonus",
    ),
    Question(
        msg("After a knock you both have the same count. Who wins the deal?"),
        {
            msg("The other player"): {"undercut_on_tie": True},
            msgc("answer", "The knocker"): {"undercut_on_tie": False},
        },
        "knocking",
    ),
    Question(
        msg("Is there a bigger bonus when all eleven cards fit?"),
        {
            msgc("answer", "No"): {"big_gin_bonus": 0},
            msgc("answer", "Yes, 31"): {"big_gin_bonus": 31},
            msgc("answer", "Yes, 50"): {"big_gin_bonus": 50},
        },
        number="big_gin_bonus",
    ),
    Question(
        msg("How long is a game?"),
        {
            msgc("answer", "To 100"): {"target": 100, "hollywood": False},
            msgc("answer", "To 150"): {"target": 150, "hollywood": False},
            msgc("answer", "To 250"): {"target": 250, "hollywood": False},
            msgc("answer", "To 500"): {"target": 500, "hollywood": False},
            msg("We score three games at once"): {"hollywood": True},
        },
        number="target",
    ),
    Question(
        msg("At the end, what do you add for each deal that you won?"),
        {
            msgc("answer", "Nothing"): _boxes(0),
            "20": _boxes(20),
            "25": _boxes(25),
            msg("25, with two more boxes for gin and one for an undercut"): _boxes(25, 2, 1),
        },
        number="box_bonus",
    ),
    Question(
        msg("What does the winner of the game add?"),
        {
            msgc("answer", "Nothing"): {"game_bonus": 0, "shutout": "none"},
            msgc("answer", "Always 100"): {"game_bonus": 100, "shutout": "none"},
            msg("100, or 200 for a shutout"): {"game_bonus": 100, "shutout": "double-bonus"},
            msg("100, and a shutout doubles their points from the deals"): {
                "game_bonus": 100,
                "shutout": "double-points",
            },
            msg("100, and a shutout doubles everything"): {
                "game_bonus": 100,
                "shutout": "double-total",
            },
        },
        number="game_bonus",
    ),
    Question(
        msg("Who deals next?"),
        {
            msgc("answer", "The winner"): {"next_dealer": "winner"},
            msgc("answer", "The loser"): {"next_dealer": "loser"},
            msg("We take turns"): {"next_dealer": "alternate"},
        },
    ),
    Question(
        msg("After gin, may the other player add cards to the winner's melds?"),
        {
            msgc("answer", "No"): {"layoff_on_gin": False},
            msgc("answer", "Yes"): {"layoff_on_gin": True},
        },
    ),
)


def each_answer(answers: str) -> list[str]:
    """A digit is a listed answer, and "n37n" a number. Anything unknown stands for "not sure"."""
    return _ANSWER.findall(answers)


def number_answer(number: RuleValue) -> str:
    return f"n{number}n"


def follow(answers: str, site: Rules) -> Answered:
    """Where these answers lead. A rule that they do not settle is left to the nearest set."""
    known: dict[str, RuleValue] = {}
    given = iter(each_answer(answers.replace(THE_REST, NOT_SURE * len(QUESTIONS))))
    to_come, unlisted = [], []
    rules = site
    for question in QUESTIONS:
        if question.asked_if and not holds(question.asked_if, rules):
            continue
        if (answer := next(given, None)) is None:
            to_come.append(question)
        elif answer == SOMETHING_ELSE:
            unlisted.append(question)
        else:
            known |= _meaning(question, answer)
            rules = _nearest(known, site)
    return Answered(rules, next(iter(to_come), None), len(to_come), unlisted)


def _meaning(question: Question, answer: str) -> Values:
    listed = {str(place): values for place, values in enumerate(question.answers.values())}
    if len(answer) == 1 or not question.number:
        return listed.get(answer, {})
    number, span = int(answer[1:-1]), RULES[question.number].span
    if not (span and span[0] <= number <= span[1]):
        return {}
    # The first listed answer is the plain one, and the number takes the place of its own.
    return {**listed["0"], question.number: number}


def _nearest(known: Values, site: Rules) -> Rules:
    """The set that needs the fewest changes to agree with what is known, with those changes."""
    if site.changed(known) == site:
        return site
    changed = (rules.changed(known) for rules in (RULE_SETS[site.base], *RULE_SETS.values()))
    return min(changed, key=lambda rules: len(rules.differences))
