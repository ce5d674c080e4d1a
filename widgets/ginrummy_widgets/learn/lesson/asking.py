"""Steps that one tap answers. A wrong answer gets a nudge, and another try."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from ginrummy.cards.card import HAND_SIZE
from ginrummy.cards.deck import neutral_upcard
from ginrummy.errors import CardError, GinRummyError, quoted
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.learn.fields import Fields, apart
from ginrummy_widgets.learn.lesson.step import Setting, Step
from ginrummy_widgets.learn.questions.complete import CompleteQuestion
from ginrummy_widgets.learn.questions.count import CountQuestion
from ginrummy_widgets.learn.questions.game import GameQuestion
from ginrummy_widgets.learn.questions.knock import KnockQuestion
from ginrummy_widgets.learn.questions.question import Choice, Question
from ginrummy_widgets.learn.questions.score import ScoreQuestion

_PLAYERS = ("you", "opponent")
_MOST_DEALS = 5  # more would not fit a phone


def _complete(fields: Fields, _rules: Rules) -> Question:
    cards, offered = fields.cards("complete", *range(2, 6)), fields.in_order("from", *range(2, 6))
    apart(cards, offered)
    return CompleteQuestion(cards, offered)


def _count(fields: Fields, _rules: Rules) -> Question:
    return CountQuestion(fields.cards("count", *range(1, HAND_SIZE + 1)))


def _knock(fields: Fields, rules: Rules) -> Question:
    kept, card = fields.cards("knock", HAND_SIZE), fields.card("with")
    apart(kept, [card])
    taken = fields.card("taken") if "taken" in fields else None
    if taken and taken not in kept | card:
        raise CardError(f"The {taken.label} was taken, so it must be one of these cards.")
    return KnockQuestion(kept, card, taken, rules, neutral_upcard(kept | card))


def _score(fields: Fields, rules: Rules) -> Question:
    knocker = fields.cards("score", HAND_SIZE, HAND_SIZE + 1)
    defender = fields.cards("opponent", HAND_SIZE)
    return ScoreQuestion(knocker, defender, rules, neutral_upcard(knocker | defender))


def _game(fields: Fields, rules: Rules) -> Question:
    deals = []
    for line in fields.items("game", _MOST_DEALS):
        name, _, points = str(line).lower().partition(" ")
        if name not in _PLAYERS or not points.isdecimal() or len(points) > 4:
            raise GinRummyError(f"{quoted(line)} is not a deal. Write “You 30” or “Opponent 12”.")
        deals.append((_PLAYERS.index(name), int(points)))
    return GameQuestion(deals, rules)


class _Form(NamedTuple):
    read: Callable[[Fields, Rules], Question]
    keys: tuple[str, ...] = ()


FORMS = {
    "complete": _Form(_complete, ("from",)),
    "count": _Form(_count),
    "knock": _Form(_knock, ("with", "taken")),
    "score": _Form(_score, ("opponent",)),
    "game": _Form(_game),
}


class Asking(Step):
    def __init__(self, kind: str, fields: Fields, rules: Rules) -> None:
        super().__init__(kind, fields, rules)
        self.question = FORMS[kind].read(fields, rules)
        self.say = self.say or self.question.prompt
        self.remark = self.question.given
        self._chosen: Choice | None = None

    @classmethod
    def keys(cls, kind: str) -> tuple[str, ...]:
        return ("say", *FORMS[kind].keys)

    def ahead(self) -> list[str]:
        return [f"answer {choice.key}" for choice in self.question.choices]

    def handle(self, event: Event) -> None:
        self._chosen = chosen = self.question.choice(event.arg)
        if not chosen.right:
            raise GinRummyError(chosen.why or self.question.nudge)
        self.done, self.remark = True, self.question.feedback(chosen)

    def render(self, setting: Setting) -> Node:
        question, prefix = self.question, setting.prefix
        stage = question.picture(self._chosen if self.done else None, prefix)
        return self.framed(setting, self.kind, stage, question.buttons(prefix, self._chosen))
