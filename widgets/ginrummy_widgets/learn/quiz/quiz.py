"""A quiz's state. The page opens on a fixed first question, so that it needs no Python."""

import os
from binascii import crc32

from htpy import Node

from ginrummy.errors import GinRummyError
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.links import RULE_KEYS, read_query, rules_as_query, rules_in
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.learn.fields import Fields
from ginrummy_widgets.learn.questions.question import Choice, Question
from ginrummy_widgets.learn.quiz import rounds, screens
from ginrummy_widgets.learn.quiz.rounds import Round
from ginrummy_widgets.learn.quiz.topics import TOPICS, Ticket, question_for
from ginrummy_widgets.ui.frame import verdict_words
from ginrummy_widgets.ui.stand_in import stand_in

_LINK_KEYS = ("quiz", "round", *RULE_KEYS)
_READING_TIME = 400  # milliseconds; the next question is dealt while the feedback is read


class Quiz(Widget):
    keys = ("topic",)
    link_key = "round"
    chosen: Choice | None
    _unfinished: Round | None  # a saved round, which is about to take the place of this one

    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        self.topic = Fields(spec).one_of("topic", TOPICS)
        self._round_key = f"quiz/{context.address}{context.id}"
        self._misses_key = f"misses/{self.topic}"
        self._own_rules, self._own_note = stand_in(self.rules, TOPICS[self.topic].can_happen)

        opener = Ticket(self._traps[0], crc32(self._round_key.encode()) % rounds.MOST_SEED)
        linked = self._linked_round()
        self._linked = linked is not None
        self._begin(linked or self._new_round(opener))
        saved = context.store.load(self._round_key, rounds.FORMAT, Round.from_dict, "quiz round")
        if saved and self._goes_on(saved):
            self._unfinished = saved

    @property
    def number(self) -> int:
        """Of the question on show, from 0."""
        return len(self.round.marks) - bool(self.chosen)

    @property
    def question(self) -> Question | None:
        """None while the round's score is on show."""
        return self._question(self.number)

    @property
    def note(self) -> str:
        if self.round.rules == self._own_rules:
            return self._own_note
        return f"This shared round uses {self.round.rules.title} rules, not yours."

    @property
    def revision(self) -> str:
        ticket = self.round.tickets[self.number] if self.question else "end"
        borrowed = self.round.rules != self._own_rules
        return f"{self.number} {ticket} {bool(self.chosen):d}{borrowed:d}"

    def ahead(self) -> list[str]:
        choices = self.question.choices if self.question else ()
        return [f"answer {choice.key}" for choice in choices]

    def after(self) -> tuple[int, str] | None:
        # Not on waking: an answer that was given while Python loaded comes first, and wins.
        if self._unfinished:
            return 0, "resume"
        return (_READING_TIME, "prepare") if self.chosen and not self._prepared else None

    def render(self) -> Node:
        if not self.question:
            return screens.score_screen(self, self.round, self.note)
        return screens.question_screen(self, self.round, self.note, self.question, self.chosen)

    def on_answer(self, event: Event) -> None:
        question = self.question
        if self.chosen or not question:
            return
        chosen, trap = question.choice(event.arg), self.round.tickets[self.number].trap
        self.round.marks.append(chosen.right)
        self.chosen, self._prepared, self._unfinished = chosen, False, None
        misses = rounds.with_answer(self._misses(), trap, chosen.right)
        self.context.store.save(self._misses_key, rounds.FORMAT, {"misses": misses})
        self.context.store.save(self._round_key, rounds.FORMAT, self.round.to_dict())
        self.effects.announce = f"{verdict_words(chosen.right)} {question.feedback(chosen)}"
        self.effects.focus = self.id("next")

    def on_prepare(self, _event: Event) -> None:
        self._prepared = True
        self._question(len(self.round.marks))

    def on_next(self, _event: Event) -> None:
        self.chosen = None
        self.effects.focus = self.id("task")
        self._forget_if_over()

    def on_resume(self, _event: Event) -> None:
        if self._unfinished:
            self._begin(self._unfinished)
            self._forget_if_over()

    def on_again(self, _event: Event) -> None:
        self._begin(self._new_round())
        self.effects.focus = self.id("task")
        if self._linked:
            self._linked, self.effects.query = False, ""

    def on_share(self, _event: Event) -> None:
        values = {"quiz": self.topic, "round": self.round.code, **rules_as_query(self.round.rules)}
        query = "&".join(f"{key}={value}" for key, value in values.items())
        self.effects.copy = f"{self.context.address}?{query}#{self.context.id}"

    @property
    def _traps(self) -> list[str]:
        return TOPICS[self.topic].traps_under(self._own_rules)

    def _question(self, number: int) -> Question | None:
        if number == rounds.LENGTH:
            return None
        return question_for(self.topic, self.round.tickets[number], self.round.rules)

    def _begin(self, round_: Round) -> None:
        self.round = round_
        self.chosen, self._prepared, self._unfinished = None, False, None

    def _forget_if_over(self) -> None:
        """A round is kept until its score has been on show."""
        if self.round.over:
            self.context.store.remove(self._round_key)

    def _new_round(self, opener: Ticket | None = None) -> Round:
        seed = int.from_bytes(os.urandom(6))
        tickets = rounds.plan(self._traps, self._misses(), seed, opener)
        return Round(self.topic, self._own_rules, tickets)

    def _misses(self) -> dict[str, int]:
        store = self.context.store
        return store.load(self._misses_key, rounds.FORMAT, rounds.read_misses, "quiz record") or {}

    def _goes_on(self, saved: Round) -> bool:
        """Whether `saved` is this quiz's round, left before its score: to read a rule, perhaps."""
        same = (saved.topic, saved.rules) == (self.topic, self.round.rules)
        return same and (not self._linked or saved.code == self.round.code)

    def _linked_round(self) -> Round | None:
        try:
            values = read_query(self.context.query, _LINK_KEYS)
            if values.get("quiz") != self.topic:
                return None
            rules, _ = stand_in(rules_in(values, self.rules), TOPICS[self.topic].can_happen)
            return Round.from_code(self.topic, rules, values.get("round", ""))
        except GinRummyError as error:
            self.context.store.notices.append(
                f"That link is damaged, so this is a new round. {error}"
            )
            return None
