"""What every question has: choices, a picture, and reasons."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from htpy import Node, button, div, span

from ginrummy.cards.card import Card
from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, t
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.ui.board.layout import MOST_IN_A_ROW
from ginrummy_widgets.ui.cards import card_face, with_cards

READ_THE_RULE, READ_THE_ADVICE = msg("Read the rule"), msg("Read the advice")
MOST_CHOICES = 4
ROOM = 165  # characters that fit the feedback on a phone
_QUARTER_ROW, _HALF_A_ROW = 4, 30  # characters that fit a button of that width, on a phone


class Choice(NamedTuple):
    key: str  # its `data-answer`
    label: str
    right: bool = False
    why: str = ""  # the mistake that leads to a wrong one
    english: str = ""  # the label as an author's `expect` has it in any language

    def attributes(self, prefix: str) -> dict[str, str]:
        """Of any control that gives this answer."""
        key, name = self.key, self.key.replace(" ", "-")
        return {"id": f"{prefix}-answer-{name}", "data-answer": key, "data-event": f"answer {key}"}


class Question:
    prompt: str
    choices: Sequence[Choice]
    explanation: str
    rule = ""  # the address of the rule that decides it
    rule_label = READ_THE_RULE
    reminder = ""  # the rules that the reader needs for it
    nudge = ""  # for a second try, so it keeps the answer back
    names_answer = True  # its explanation does; an author's may not
    setting = ""  # beside a position: its turn, or the rules that it keeps
    afterword = ""  # an author's, once it is answered

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        """The cards: as they are held until there is an answer, then as they work out."""
        raise NotImplementedError

    def on_paper(self) -> tuple[str, Node]:
        """The prompt and the picture, for a reader with a pencil."""
        return self.prompt, self.picture(None, "")

    @property
    def answer(self) -> Choice:
        return next(choice for choice in self.choices if choice.right)

    @property
    def events(self) -> list[str]:
        return [f"answer {choice.key}" for choice in self.choices]

    def choice(self, key: str) -> Choice:
        for choice in self.choices:
            if choice.key == key:
                return choice
        raise GinRummyError(f"{quoted(key)} is not one of the answers.")

    def feedback(self, chosen: Choice) -> str:
        unsaid = not (chosen.right or self.names_answer)
        answer = unsaid and t("The answer is “{answer}”.", answer=self.answer.label)
        return joined(not chosen.right and chosen.why, answer, self.explanation)

    def buttons(self, prefix: str, tried: Choice | None = None) -> Node:
        def offer(choice: Choice) -> Node:
            mark = choice == tried and ("right" if choice.right else "wrong")
            each = button(".gin-button", choice.attributes(prefix), type="button", data_tried=mark)
            return each[span[with_cards(choice.label)]]

        longest = max(len(choice.label) for choice in self.choices)
        wordy = "very" if longest > _HALF_A_ROW else longest > _QUARTER_ROW
        answers = div(
            ".gin-answers.gin-columns", role="group", aria_label=t("Answers"), data_wordy=wordy
        )
        return answers[map(offer, self.choices)]


def shortlist(right: Choice, wrong: Iterable[Choice]) -> list[Choice]:
    """The right choice and the first few different wrong ones, for the caller to put in order."""
    kept = {right.key: right}
    for choice in wrong:
        if len(kept) < MOST_CHOICES:
            kept.setdefault(choice.key, choice)
    return list(kept.values())


def numbers(right: int, mistakes: Iterable[tuple[int, str]], padding: list[int]) -> list[Choice]:
    """Choices in rising order: the right number, wrong ones with their reasons, then others."""
    others = [*mistakes, *((number, "") for number in padding)]
    wrong = (Choice(str(number), str(number), why=why) for number, why in others if number >= 0)
    choices = shortlist(Choice(str(right), str(right), right=True), wrong)
    return sorted(choices, key=lambda choice: int(choice.key))


def nearby(number: int, salt: int) -> list[int]:
    """Numbers to pad a list with. `salt` varies them, so the right one has no usual place."""
    patterns = ((-1, -2, -3), (1, -1, -2), (-1, 1, 2), (1, 2, 3), (-2, 2, 4), (2, -2, -4))
    steps = (*patterns[salt % 997 % len(patterns)], 1, 2, 3)
    return [number + step for step in steps if number + step >= 0]


def face(card: Card, mark: str = "", tag: str = "") -> Node:
    """A card that glides to its new place when the answer rearranges the hand."""
    marks = {"data-fly": str(card), "data-mark": mark or None, "data-tag": tag or None}
    return card_face(card, marks, tag)


def in_rows(cards: Sequence[Card]) -> list[Sequence[Card]]:
    """One row, or two if it would not fit a phone."""
    half = len(cards) if len(cards) <= MOST_IN_A_ROW else (len(cards) + 1) // 2
    return [row for row in (cards[:half], cards[half:]) if row]
