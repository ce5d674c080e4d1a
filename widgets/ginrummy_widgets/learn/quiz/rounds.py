"""A round: choosing its questions from the reader's record, and its save or link."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, msgn, t, tn
from ginrummy.rules.rules import Rules
from ginrummy.stored import check_entry, entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.learn.quiz.dealer import LEVELS, Dice, Ticket
from ginrummy_widgets.learn.quiz.topics import TOPICS

LENGTH = 10  # of a round that is dealt
MOST_QUESTIONS = 30  # in one that an author writes
MOST_SEED = 999_999
_TICKET = re.compile(rf"([a-z-]+)\.([0-9]{{1,6}})(?:\.([0-{LEVELS - 1}]))?")
_CUT_SHORT = msgn(
    "A round has {count} questions, and it has {n} whole one.",
    "A round has {count} questions, and it has {n} whole ones.",
)
MOST_MISSES = 3  # remembered for one trap
RUNGS = 4  # right answers from one level to the next
MOST_RATING = LEVELS * RUNGS - 1


@dataclass
class Round:
    topic: str
    rules: Rules
    tickets: list[Ticket]
    marks: list[bool] = field(default_factory=list)  # right or wrong, for those answered
    chosen: str = ""  # the key of the last answer, while its feedback is on show

    @property
    def over(self) -> bool:
        return len(self.marks) == len(self.tickets)

    @property
    def number(self) -> int:
        """Of the question on show, from 0. It is past the last while the score is."""
        return len(self.marks) - bool(self.chosen)

    @property
    def code(self) -> str:
        return "_".join(map(str, self.tickets))

    @classmethod
    def from_code(cls, topic: str, rules: Rules, code: str) -> Self:
        parts = code.split("_", MOST_QUESTIONS)
        dealt = TOPICS.get(topic)
        if dealt and len(parts) != LENGTH:
            whole = sum(bool(_TICKET.fullmatch(part)) for part in parts)
            raise GinRummyError(tn(*_CUT_SHORT, whole, count=LENGTH))
        tickets = []
        for part in parts:
            found = _TICKET.fullmatch(part)
            if not found or (dealt and found[1] not in dealt.traps_under(rules)):
                cause = t("{text} is not a question of this quiz.", text=quoted(part))
                raise GinRummyError(cause if part else t("One of its questions is missing."))
            tickets.append(Ticket(found[1], int(found[2]), int(found[3] or 0)))
        return cls(topic, rules, tickets)

    def to_dict(self) -> dict[str, Any]:
        state = {"round": self.code, "marks": self.marks, "chosen": self.chosen}
        return {"topic": self.topic, "rules": self.rules.to_dict(), **state}

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        rules = Rules.from_dict(values.get("rules"))
        saved = cls.from_code(entry(values, "topic", str), rules, entry(values, "round", str))
        saved.marks = entry(values, "marks", list[bool])
        saved.chosen = entry(values, "chosen", str) if values["format"] > 1 else ""
        check_entry("marks", bool(saved.chosen) <= len(saved.marks) <= len(saved.tickets))
        return saved


def _about(saved: Round) -> str:
    said = msg("{n} of {count} questions answered, and {right} of them rightly.")
    return t(said, n=len(saved.marks), count=len(saved.tickets), right=sum(saved.marks))


SAVED = Format(msg("quiz round"), 2, Round.from_dict, about=_about)


def plan(
    traps: Sequence[str], misses: Mapping[str, int], seed: int, opener: Ticket | None = None
) -> list[Ticket]:
    """Every trap comes once, and missed ones take most of the other places. Half are yes."""
    dice = Dice(seed)
    tickets = [opener] if opener else []
    chosen = [trap for trap in traps if not opener or trap != opener.trap]
    weighted = [trap for trap in traps for _ in range(1 + 4 * misses.get(trap, 0))]
    while len(tickets) + len(chosen) < LENGTH:
        chosen.append(dice.pick(weighted))
    answers = [0, 1] * (LENGTH // 2)
    if opener:
        answers.remove(opener.yes)
    for trap, yes in zip(dice.shuffled(chosen), dice.shuffled(answers), strict=True):
        tickets.append(Ticket(trap, 2 * dice.between(0, MOST_SEED // 2) + yes))
    return tickets


class Record:
    """What a topic remembers of the reader: the traps that they miss, and how well they do."""

    def __init__(self, store: Store, topic: str, *, levelled: bool) -> None:
        self._store, self._topic, self._levelled = store, topic, levelled
        self.misses = MISSES.load(store, f"misses/{topic}") or {}
        self._rating = RATING.load(store, f"level/{topic}") or 0

    @property
    def level(self) -> int:
        return self._rating // RUNGS

    def mark(self, trap: str, *, right: bool) -> None:
        """A miss counts double, so it takes two right answers to make up for one."""
        gain = 1 if right else -2
        misses = {**self.misses, trap: min(self.misses.get(trap, 0) - gain, MOST_MISSES)}
        self.misses = {key: count for key, count in misses.items() if count > 0}
        MISSES.save(self._store, f"misses/{self._topic}", {"misses": self.misses})
        if self._levelled:
            self._rating = _within(self._rating + gain, MOST_RATING)
            RATING.save(self._store, f"level/{self._topic}", {"rating": self._rating})


def _within(number: int, most: int) -> int:
    return min(max(number, 0), most)


def _read_misses(values: dict[str, Any]) -> dict[str, int]:
    misses = entry(values, "misses", dict[str, int])
    return {trap: _within(count, MOST_MISSES) for trap, count in misses.items()}


def _read_rating(values: dict[str, Any]) -> int:
    return _within(entry(values, "rating", int), MOST_RATING)


def _most_misses(mine: dict[str, int], other: dict[str, int]) -> dict[str, Any]:
    return {"misses": dict(sorted([*mine.items(), *other.items()]))}


MISSES = Format(msg("quiz record"), 1, _read_misses, _most_misses)
RATING = Format(msg("quiz level"), 1, _read_rating, lambda *both: {"rating": max(both)})
