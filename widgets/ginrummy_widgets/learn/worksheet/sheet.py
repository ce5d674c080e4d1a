"""Which questions a worksheet has, and the link that names it.

A link must always give the same questions. To choose them another way, add a VERSION.
"""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from typing import NamedTuple

from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, msgc, t
from ginrummy.rules.rules import Rules
from ginrummy.words import listed
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.links import RULE_KEYS, named_as, one_of, rules_as_query, rules_in
from ginrummy_widgets.learn.quiz.dealer import Dice, Ticket
from ginrummy_widgets.learn.quiz.rounds import MOST_SEED
from ginrummy_widgets.learn.quiz.topics import TOPICS

VERSION = "1"
LINK_KEYS = ("v", "topics", "level", "questions", "sheet", "check", "show", *RULE_KEYS)
LEVELS = {
    "easy": msgc("level", "Easy"),
    "medium": msgc("level", "Medium"),
    "hard": msgc("level", "Hard"),
}
MOST_QUESTIONS = 20


class Subject(NamedTuple):
    """A quiz's topic, as a worksheet offers it."""

    title: str
    traps: tuple[str, str, str]  # at each level
    judged: bool = False  # its questions come from play, and each takes a moment to find


SUBJECTS = {
    "deadwood": Subject(msg("Count the deadwood"), ("values", "ace mixed values", "shared split")),
    "knock": Subject(msg("Is this knock legal?"), ("limit", "ace mixed taken", "shared ace taken")),
    "layoffs": Subject(msg("Find the layoffs"), ("suit deadwood", "ace chain gin", "chain split")),
    "score": Subject(
        msg("Score the showdown"),
        ("knock gin", "layoff undercut gin", "layoff tie undercut big-gin"),
    ),
    "take": Subject(msg("Take or draw?"), ("meld pair", "meld pair low", "meld pair low"), True),
    "discard": Subject(msg("Which discard?"), ("shed", "shed keep", "keep feed"), True),
    "read": Subject(msg("Read their hand"), ("safe holds",) * 3, True),
    "knock-or-wait": Subject(
        msg("Knock or wait?"), ("early", "early low late", "low late score"), True
    ),
    "strategy": Subject(
        msg("The strategy card"),
        ("take high knock", "take outs safe", "first-upcard outs safe wait"),
        True,
    ),
}


def offered(rules: Rules) -> list[str]:
    return [name for name in SUBJECTS if TOPICS[name].can_happen(rules)]


class Sheet(NamedTuple):
    rules: Rules
    topics: tuple[str, ...] = ("deadwood", "knock", "layoffs", "score")
    level: str = "easy"
    length: int = 8
    number: int = 1

    def under(self, rules: Rules) -> "Sheet":
        """Without the topics that these rules have no questions on."""
        possible = offered(rules)
        topics = [name for name in possible if name in self.topics] or possible[:1]
        return self._replace(rules=rules, topics=tuple(topics))

    def tickets(self) -> list[tuple[str, Ticket]]:
        """The topics share the questions evenly, and each goes round its level's traps."""
        dice, level = Dice(self.number), list(LEVELS).index(self.level)
        turns = list(islice(cycle(self.topics), self.length))

        def of_topic(name: str) -> Iterator[tuple[str, Ticket]]:
            possible, count = TOPICS[name].traps_under(self.rules), turns.count(name)
            wanted = [trap for trap in SUBJECTS[name].traps[level].split() if trap in possible]
            traps = cycle(dice.shuffled(wanted or possible))
            # About half are yes, but not so exactly that the last answer can be worked out.
            answers = dice.shuffled([0, 1] * (count // 2 + 1))
            first = dice.between(0, MOST_SEED) * MOST_QUESTIONS
            for place in range(count):
                yield name, Ticket(next(traps), 2 * (first + place) + answers[place], level)

        return [ticket for name in self.topics for ticket in of_topic(name)]

    def as_query(self) -> dict[str, str | int]:
        return {
            "v": VERSION,
            "topics": "_".join(self.topics),
            "level": self.level,
            "questions": self.length,
            "sheet": self.number,
            **rules_as_query(self.rules),
        }


def read_sheet(values: Mapping[str, str], *known: Rules) -> Sheet:
    """The first of `known` stands in for rules that the link leaves out. Each lends its name."""
    if values.get("v", VERSION) != VERSION:
        raise GinRummyError(t("It was made by another version of this site."))
    rules = named_as(rules_in(values, known[0]), *known)
    usual = Sheet(rules).under(rules)
    named = values.get("topics", "").replace(",", " ").replace("_", " ").split()
    for name in named:
        if name not in SUBJECTS:
            said = msg("{text} is not a topic. They are {topics}.")
            raise GinRummyError(t(said, text=quoted(name), topics=listed(SUBJECTS)))
        if name not in offered(rules):
            said = msg("{text} has no questions under {name} rules.")
            raise GinRummyError(t(said, text=quoted(name), name=rules_name(rules)))
    return Sheet(
        rules,
        tuple(named) or usual.topics,
        one_of(values, "level", LEVELS, usual.level),
        _number(values, "questions", MOST_QUESTIONS, usual.length),
        _number(values, "sheet", MOST_SEED, usual.number),
    ).under(rules)


def _number(values: Mapping[str, str], key: str, most: int, default: int) -> int:
    text = values.get(key, str(default))
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= most):
        said = msg("“{key}” is a number from 1 to {most}, not {text}.")
        raise GinRummyError(t(said, key=key, most=most, text=quoted(text)))
    return int(text)
