"""One seat's side of a deal, and the text that it is written in. `tools/review/` reads it back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.melds.arrangements import NO_CARDS
from ginrummy.moves import Action
from ginrummy.rules.rules import Rules
from ginrummy.view import Step, View
from ginrummy_widgets.core.context import READER
from ginrummy_widgets.core.links import rules_as_query

_ENGLISH = {  # the words that are not spelt as their keys
    "dealer": "deal",
    "knock_card": "knock card",
    "discard": "throw",
    "big_gin": "declare big gin",
}


@dataclass(frozen=True, slots=True)
class WrittenDeal:
    """The writer has seat 0. While it is being entered, the start may not all be there."""

    rules: Rules
    scores: tuple[int, int] = (0, 0)
    dealer: int | None = None
    hand: Cards = NO_CARDS  # as it was dealt
    upcard: Card | None = None
    steps: tuple[Step, ...] = ()

    @classmethod
    def of(cls, view: View) -> Self:
        seat = view.seat
        steps = tuple(step._replace(seat=step.seat ^ seat) for step in view.history)
        scores, hand = (view.scores[seat], view.scores[1 - seat]), view.from_the_start()[0].hand
        return cls(view.rules, scores, view.dealer ^ seat, hand, view.upcard, steps)

    @property
    def hand_size(self) -> int:
        return HAND_SIZE + (self.rules.eleventh_card and self.dealer != READER)

    @property
    def has_upcard(self) -> bool:
        return self.rules.needs_upcard or not self.rules.eleventh_card

    @property
    def text(self) -> str:
        return self.worded(("I", "they"), _in_english, lambda card: str(card).replace("T", "10"))

    def worded(
        self, people: Sequence[str], word: Callable[..., str], spelt: Callable[[Card], str]
    ) -> str:
        """`word` is given a key, and with a verb's key the seat that does it."""

        def deed(step: Step) -> str:
            verb = word(step.action.name.lower(), step.seat)
            if not step.card or step.action is Action.PASS:
                return verb
            before = f"{verb} {word('with')}" if step.action is Action.KNOCK else verb
            return f"{before} {spelt(step.card)}"

        changes, (mine, theirs) = rules_as_query(self.rules), self.scores
        rules = [word(changes.pop("rules")), *(f"{word(k)} {word(v)}" for k, v in changes.items())]
        lines = [f"{word('rules')}: {', '.join(rules)}"]
        if mine or theirs:
            lines.append(f"{word('score')}: {word('me')} {mine}, {word('them')} {theirs}")
        if self.dealer is not None:
            lines.append(f"{people[self.dealer]} {word('dealer', self.dealer)}")
        if self.hand:
            lines.append(f"{word('hand')}: {' '.join(map(spelt, self.hand.by_rank()))}")
        if self.upcard:
            name = word("knock_card" if self.rules.eleventh_card else "upcard")
            lines.append(f"{name}: {spelt(self.upcard)}")
        for seat, turn in groupby(self.steps, key=lambda step: step.seat):
            lines.append(f"{people[seat]} {', '.join(map(deed, turn))}")
        return "".join(f"{line[0].upper()}{line[1:]}\n" for line in lines)


def _in_english(key: str, _seat: int | None = None) -> str:
    return _ENGLISH.get(key, key)
