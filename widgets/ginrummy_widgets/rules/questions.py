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
    keys: list[str]  # the rules that it is about
    answers: Mapping[str, list[RuleValue]]  # a message or a bare number, and the first keys' values
    asked_if: str = ""  # a condition on the rules so far

    @property
    def meanings(self) -> list[Values]:
        return [dict(zip(self.keys, values, strict=False)) for values in self.answers.values()]

    @property
    def number(self) -> str:
        """The rule that a number of the reader's own would set, if any."""
        return next((key for key in self.keys if RULES[key].span), "")


class Answered(NamedTuple):
    rules: Rules
    question: Question | None  # the next
    left: int  # how many are still to come, if the answers are the usual ones
    unlisted: list[Question]  # those answered with "something else", and no number


QUESTIONS = (
    Question(
        msg("When may you knock?"),
        ["upcard_sets_limit", "knock_limit"],
        {
            msg("With 10 or less"): [False, 10],
            msg("It depends on the first card turned up"): [True],
            msg("Only with gin"): [False, 0],
        },
    ),
    Question(
        msg("What if the card turned up is an ace?"),
        ["ace_gin_only"],
        {msg("You need gin"): [True], msg("You may knock with 1"): [False]},
        asked_if="upcard_sets_limit",
    ),
    Question(
        msg("What if the card turned up is a spade?"),
        ["spades_double"],
        {msg("The deal scores double"): [True], msgc("answer", "No change"): [False]},
        asked_if="upcard_sets_limit",
    ),
    Question(
        msg("How does a deal start?"),
        ["eleventh_card", "upcard_offer"],
        {
            msg("A card is turned up, and each of us may take it or pass"): [False, True],
            msg("A card is turned up, and the first turn is like any other"): [False, False],
            msg("One of us gets eleven cards, and discards"): [True],
        },
    ),
    Question(msg("What is the bonus for gin?"), ["gin_bonus"], {"20": [20], "25": [25]}),
    Question(
        msg("The knocker turns out to have more left over. What bonus does the other player get?"),
        ["undercut_bonus"],
        {"10": [10], "20": [20], "25": [25]},
        asked_if="knocking",
    ),
    Question(
        msg("After a knock you both have the same count. Who wins the deal?"),
        ["undercut_on_tie"],
        {msg("The other player"): [True], msgc("answer", "The knocker"): [False]},
        asked_if="knocking",
    ),
    Question(
        msg("Is there a bigger bonus when all eleven cards fit?"),
        ["big_gin_bonus"],
        {
            msgc("answer", "No"): [0],
            msgc("answer", "Yes, 31"): [31],
            msgc("answer", "Yes, 50"): [50],
        },
    ),
    Question(
        msg("How long is a game?"),
        ["hollywood", "target"],
        {
            msgc("answer", "To 100"): [False, 100],
            msgc("answer", "To 150"): [False, 150],
            msgc("answer", "To 250"): [False, 250],
            msgc("answer", "To 500"): [False, 500],
            msg("We score three games at once"): [True],
        },
    ),
    Question(
        msg("At the end, what do you add for each deal that you won?"),
        ["box_bonus", "gin_boxes", "undercut_boxes"],
        {
            msgc("answer", "Nothing"): [0, 0, 0],
            "20": [20, 0, 0],
            "25": [25, 0, 0],
            msg("25, with two more boxes for gin and one for an undercut"): [25, 2, 1],
        },
    ),
    Question(
        msg("What does the winner of the game add?"),
        ["game_bonus", "shutout"],
        {
            msgc("answer", "Nothing"): [0, "none"],
            msgc("answer", "Always 100"): [100, "none"],
            msg("100, or 200 for a shutout"): [100, "double-bonus"],
            msg("100, and a shutout doubles their points from the deals"): [100, "double-points"],
            msg("100, and a shutout doubles everything"): [100, "double-total"],
        },
    ),
    Question(
        msg("Who deals next?"),
        ["next_dealer"],
        {
            msgc("answer", "The winner"): ["winner"],
            msgc("answer", "The loser"): ["loser"],
            msg("We take turns"): ["alternate"],
        },
    ),
    Question(
        msg("After gin, may the other player add cards to the winner's melds?"),
        ["layoff_on_gin"],
        {msgc("answer", "No"): [False], msgc("answer", "Yes"): [True]},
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
    listed = {str(place): values for place, values in enumerate(question.meanings)}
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
