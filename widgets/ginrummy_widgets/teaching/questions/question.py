"""What every question has: choices, a picture, and reasons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from htpy import Node, div

from ginrummy.errors import GinRummyError, quoted
from ginrummy_widgets.cards import with_cards
from ginrummy_widgets.controls import action

CHOICES = 4


@dataclass(frozen=True, slots=True)
class Choice:
    key: str  # its `data-answer`
    label: str
    right: bool = False
    why: str = ""  # the slip that leads to a wrong one


class Question:
    prompt: str
    choices: Sequence[Choice]
    explanation: str
    rule: str  # the address of the rule that decides it
    given = ""  # the rules that the reader needs for it

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        """The cards: as they are held until there is an answer, then as they work out."""
        raise NotImplementedError

    def choice(self, key: str) -> Choice:
        for choice in self.choices:
            if choice.key == key:
                return choice
        raise GinRummyError(f"{quoted(key)} is not one of the answers.")

    def feedback(self, chosen: Choice) -> str:
        return f"{chosen.why} {self.explanation}".strip()

    def buttons(self, prefix: str) -> Node:
        wordy = any(len(choice.label) > 5 for choice in self.choices)
        return div(".gin-answers", role="group", aria_label="Answers", data_wordy=wordy)[
            (
                action(
                    with_cards(choice.label),
                    f"answer {choice.key}",
                    f"{prefix}-answer-{choice.key}",
                    {"data-answer": choice.key},
                )
                for choice in self.choices
            )
        ]


def shortlist(right: Choice, wrong: Iterable[Choice]) -> list[Choice]:
    """The right choice and the first few different wrong ones, for the caller to put in order."""
    kept = {right.key: right}
    for choice in wrong:
        if len(kept) < CHOICES:
            kept.setdefault(choice.key, choice)
    return list(kept.values())


def nearby(number: int, salt: int) -> list[int]:
    """Numbers to pad a list with. `salt` varies them, so the right one has no usual place."""
    patterns = ((-1, -2, -3), (1, -1, -2), (-1, 1, 2), (1, 2, 3), (-2, 2, 4), (2, -2, -4))
    steps = (*patterns[salt % 997 % len(patterns)], 1, 2, 3)
    return [number + step for step in steps if number + step >= 0]
