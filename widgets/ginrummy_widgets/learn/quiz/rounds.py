"""A round of ten: choosing its questions, and writing it down for a save or a link."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from ginrummy.errors import GinRummyError, RecordError, quoted
from ginrummy.rules.rules import Rules
from ginrummy.stored import entry
from ginrummy_widgets.learn.quiz.dealer import Dice
from ginrummy_widgets.learn.quiz.topics import TOPICS, Ticket

LENGTH = 10
FORMAT = 1
MOST_SEED = 999_999
MOST_MISSES = 3  # remembered for one trap


@dataclass
class Round:
    topic: str
    rules: Rules
    tickets: list[Ticket]
    marks: list[bool] = field(default_factory=list)  # right or wrong, for those answered

    @property
    def over(self) -> bool:
        return len(self.marks) == len(self.tickets)

    @property
    def code(self) -> str:
        return "_".join(map(str, self.tickets))

    @classmethod
    def from_code(cls, topic: str, rules: Rules, code: str) -> Self:
        known = TOPICS[topic].traps_under(rules)
        tickets = []
        for part in code.split("_", LENGTH):
            found = re.fullmatch(r"([a-z-]+)\.([0-9]{1,6})", part)
            if not found or found[1] not in known:
                raise GinRummyError(f"{quoted(part)} is not a question of this quiz.")
            tickets.append(Ticket(found[1], int(found[2])))
        if len(tickets) != LENGTH:
            raise GinRummyError(f"A round has {LENGTH} questions.")
        return cls(topic, rules, tickets)

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules.to_dict()
        return {"topic": self.topic, "rules": rules, "round": self.code, "marks": self.marks}

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        topic, marks = entry(values, "topic", str), entry(values, "marks", list)
        if topic not in TOPICS or len(marks) > LENGTH or any(type(m) is not bool for m in marks):
            raise RecordError("The record is damaged: it is not a round of a quiz.")
        rules = Rules.from_dict(values.get("rules"))
        saved = cls.from_code(topic, rules, entry(values, "round", str))
        saved.marks = marks
        return saved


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
        answers.remove(opener.seed % 2)
    for trap, yes in zip(dice.shuffled(chosen), dice.shuffled(answers), strict=True):
        tickets.append(Ticket(trap, 2 * dice.between(0, MOST_SEED // 2) + yes))
    return tickets


def read_misses(values: dict[str, Any]) -> dict[str, int]:
    misses = entry(values, "misses", dict)
    return {trap: min(max(entry(misses, trap, int), 0), MOST_MISSES) for trap in misses}


def with_answer(misses: Mapping[str, int], trap: str, right: bool) -> dict[str, int]:
    """A miss counts double, so a trap must be got right twice to be forgiven."""
    count = min(misses.get(trap, 0) + (-1 if right else 2), MOST_MISSES)
    return {key: number for key, number in {**misses, trap: count}.items() if number > 0}
