"""```gin-quiz: rounds of questions. The very first is fixed, so that it needs no Python."""

import os
from binascii import crc32
from functools import partial
from itertools import starmap

from htpy import Node, div, p

from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t, tc
from ginrummy.rules.rules import Rules
from ginrummy.words import listed
from ginrummy_widgets.core import links
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.fields import Fields, numbered, with_checksum
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.learn.questions.forms import FORMS, read_question, rules_for
from ginrummy_widgets.learn.questions.paper import question_on_paper
from ginrummy_widgets.learn.questions.question import Choice, Question
from ginrummy_widgets.learn.quiz import rounds
from ginrummy_widgets.learn.quiz.dealer import LEVELS, Ticket
from ginrummy_widgets.learn.quiz.rounds import SAVED, Record, Round
from ginrummy_widgets.learn.quiz.topics import TOPICS, Topic
from ginrummy_widgets.ui.frame import feedback, frame, progress, remark_view, verdict_words
from ginrummy_widgets.ui.rule_words import USUAL, nearest_rules

_LINK_KEYS = ("quiz", "round", *links.RULE_KEYS)
_MORE = msg("To print more questions, with their answers, use this site's Worksheets page.")
_PASS = 0.8  # the share of right answers after which the way on is the next page
_PRAISE = {
    1: msg("Every one right!"),
    _PASS: msg("Very good."),
    0.5: msg("You are getting there."),
    0: msg("Keep going."),
}
_READING_TIME = 400  # milliseconds; the next question is dealt while the feedback is read


class Written:
    """An author's own questions, in order. It stands where a `Topic` would."""

    levelled = False

    def __init__(self, fields: Fields, site: Rules) -> None:
        fields.allow(("questions", "next", "checksum"))
        self._written, self._site = fields.items("questions", rounds.MOST_QUESTIONS), site
        self.traps: dict[str, str] = {}
        # Any edit makes it another quiz, so that no saved mark meets a changed question.
        self.name = f"written-{with_checksum(fields.values)['checksum']}"
        self.tickets = [Ticket("written", number) for number in range(len(self._written))]

    def can_happen(self, rules: Rules) -> bool:
        try:
            numbered("Question", self._written, partial(self._read, rules))
        except GinRummyError:
            return False
        return True

    def question(self, ticket: Ticket, rules: Rules) -> Question:
        return self._read(rules, Fields(self._written[ticket.seed]))

    def check(self, rules: Rules, *, standard: bool) -> None:
        from ginrummy_widgets.learn.questions.checks import check_question

        def check(fields: Fields) -> None:
            check_question(self._read(rules, fields), fields, rules, standard=standard)

        numbered("Question", self._written, check)

    def _read(self, rules: Rules, fields: Fields) -> Question:
        kind = fields.kind("question", FORMS)
        fields.allow((kind, "then", *FORMS[kind].keys))
        return read_question(kind, fields, rules_for(kind, fields, rules, self._site))


class Quiz(Widget):
    keys = ("topic", "questions", "next")
    link_key = "round"
    topic: Topic | Written

    def setup(self) -> None:
        context, fields = self.context, Fields(self.spec)
        self._onward, self._dealt = fields.onward(), "questions" not in fields
        if self._dealt:
            self.topic = TOPICS[fields.one_of("topic", TOPICS)]
        else:
            self.topic = Written(fields, context.site_rules)
        # The reader's record has no say in written questions, or in one built into the page.
        store = self.store if self._dealt and context.live else Store()
        self._record = Record(store, self.topic.name, levelled=self.topic.levelled)
        home = USUAL if self.topic.can_happen(USUAL) else context.site_rules
        self._own_rules, self._own_note = nearest_rules(self.rules, self.topic.can_happen, home)
        self._prepared = False

        self._only = ""  # the one trap that a link asks for, in place of a round
        linked = self._linked_round()
        self._shared = linked is not None
        self.round = linked or self._new_round(first_visit=True)
        saved = SAVED.load(self.store, self._key)
        if saved and self._goes_on(saved):
            self.round = saved
            if not self.chosen:  # another release may deal this question differently
                saved.chosen = ""

    def check(self) -> None:
        if isinstance(self.topic, Written):
            self.topic.check(self._own_rules, standard=self.context.standard)

    @property
    def question(self) -> Question | None:
        """None while the round's score is on show."""
        return self._question(self.round.number)

    @property
    def chosen(self) -> Choice | None:
        choices = self.question.choices if self.question else ()
        return next((choice for choice in choices if choice.key == self.round.chosen), None)

    @property
    def revision(self) -> str:
        round_ = self.round
        ticket = round_.tickets[round_.number] if self.question else "end"
        borrowed = round_.rules != self._own_rules
        return f"{round_.number} {ticket} {bool(round_.chosen):d}{borrowed:d}"

    def ahead(self) -> list[str]:
        return self.question.events if self.question else []

    def after(self) -> tuple[int, str] | None:
        return (_READING_TIME, "prepare") if self.round.chosen and not self._prepared else None

    def render(self) -> Node:
        return [self._asking(self.question) if self.question else self._score(), self._on_paper()]

    def _on_paper(self) -> Node:
        if self._dealt:
            return self.context.has("print/worksheet/") and p(".gin-paper-only")[t(_MORE)]
        questions = (self.topic.question(each, self.round.rules) for each in self.round.tickets)
        return div(".gin-paper-only")[starmap(question_on_paper, enumerate(questions, 1))]

    def _asking(self, question: Question) -> Node:
        round_, chosen, rule = self.round, self.chosen, question.rule
        if chosen:
            onward = t("See your score") if round_.over else tc("step or question", "Next")
            foot = [
                feedback(chosen.right, joined(question.feedback(chosen), question.afterword)),
                div(".gin-answers.gin-columns")[
                    rule and self.button_to(rule, t(question.rule_label)),
                    self.button(onward, "next", primary=True),
                ],
            ]
        else:
            foot = [remark_view(self.problem or question.reminder), question.buttons(self.prefix)]
        label = t("Question {n} of {count}", n=round_.number + 1, count=len(round_.tickets))
        if self.topic.levelled:
            level = round_.tickets[round_.number].level + 1
            label += " · " + t("Level {n} of {count}", n=level, count=LEVELS)
        return self._framed(label, question.prompt, question.picture(chosen, self.prefix), foot)

    def _score(self) -> Node:
        score, length = sum(self.round.marks), len(self.round.marks)
        misses = self._record.misses
        missed = listed(t(name) for trap, name in self.topic.traps.items() if misses.get(trap))
        advice = missed and t("Next time brings more on {traps}.", traps=missed)
        passed = score >= _PASS * length
        onward = [self.button_to(*link, primary=passed) for link in self._onward.items()]
        again = tc("quiz", "New round") if self._dealt else t("Try again")
        stage = div(".gin-finish.gin-centred", data_score=score)[
            p(".gin-finish-mark", aria_hidden="true")[f"{score}/{length}"],
            p[next(t(words) for least, words in _PRAISE.items() if score >= least * length)],
            onward,
        ]
        foot = [
            remark_view(joined(advice, t("The link gives a friend the same questions."))),
            div(".gin-answers.gin-columns")[
                self.button(t("Copy a link"), "share"),
                self.button(again, "again", primary=not (passed and any(onward))),
            ],
        ]
        task = t("You got {n} of {count}.", n=score, count=length)
        return self._framed(tc("quiz", "Round over"), task, stage, foot)

    def _framed(self, label: str, task: str, stage: Node, foot: Node) -> Node:
        round_ = self.round
        pips = ["right" if mark else "wrong" for mark in round_.marks] + ["now"] * (not self.chosen)
        head = progress(label, (pips + [""] * len(round_.tickets))[: len(round_.tickets)])
        note, shape = self._own_note, round_.topic if self._dealt else "written"
        if round_.rules != self._own_rules:
            name = rules_name(round_.rules)
            note = t("This shared round uses {name} rules, not yours.", name=name)
        return frame(
            self.prefix, shape=shape, note=note, head=head, task=task, stage=stage, foot=foot
        )

    def on_answer(self, event: Event) -> None:
        question, round_ = self.question, self.round
        if round_.chosen or not question:
            return
        chosen = question.choice(event.arg)
        self._record.mark(round_.tickets[round_.number].trap, right=chosen.right)
        round_.marks.append(chosen.right)
        round_.chosen, self._prepared = chosen.key, False
        self._set_next_level(round_)
        self._save()
        said = verdict_words(chosen.right), question.feedback(chosen), question.afterword
        self.effects.announce = joined(*said)
        self.focus("next")

    def on_prepare(self, _event: Event) -> None:
        self._prepared = True
        self._question(len(self.round.marks))

    def on_next(self, _event: Event) -> None:
        self.round.chosen = ""
        self._save()
        self.focus("task")

    def on_again(self, _event: Event) -> None:
        """After a friend's round, the reader goes back to their own if they had one going."""
        waiting = None
        if self._shared:
            self._shared, self.effects.query = False, ""
            waiting = SAVED.load(self.store, self._key)
        self.round = self._new_round()
        if waiting and not waiting.over and self._goes_on(waiting):
            self.round, waiting.chosen = waiting, ""
        self._save()
        self.focus("task")

    def on_share(self, _event: Event) -> None:
        round_ = self.round
        values = {"quiz": round_.topic, "round": round_.code, **links.rules_as_query(round_.rules)}
        query = f"?{links.write_query(values)}" if self._dealt else ""
        self.effects.copy = f"{self.context.address}{query}#{self.prefix}"

    @property
    def _key(self) -> str:
        kind = "/shared" if self._shared else self._only and f"/{self._only}"
        return f"quiz/{self.context.address}{self.prefix}{kind}"

    def _save(self) -> None:
        SAVED.save(self.store, self._key, self.round.to_dict())

    def _question(self, number: int) -> Question | None:
        tickets, rules = self.round.tickets, self.round.rules
        return self.topic.question(tickets[number], rules) if number < len(tickets) else None

    def _set_next_level(self, round_: Round) -> None:
        """A friend's round stays as it was sent."""
        if not (self._shared or round_.over):
            number = len(round_.marks)
            round_.tickets[number] = round_.tickets[number]._replace(level=self._record.level)

    def _new_round(self, *, first_visit: bool = False) -> Round:
        topic, rules = self.topic, self._own_rules
        if isinstance(topic, Written):
            return Round(topic.name, rules, topic.tickets)
        traps = [self._only] if self._only else topic.traps_under(rules)
        fixed = first_visit and not self._only
        opener = Ticket(traps[0], crc32(self._key.encode()) % rounds.MOST_SEED) if fixed else None
        tickets = rounds.plan(traps, self._record.misses, int.from_bytes(os.urandom(6)), opener)
        round_ = Round(topic.name, rules, tickets)
        if not fixed:
            self._set_next_level(round_)
        return round_

    def _goes_on(self, saved: Round) -> bool:
        """Whether `saved` is the round that would otherwise start now."""
        fixed = self._shared or not self._dealt
        same = (saved.topic, saved.rules) == (self.round.topic, self.round.rules)
        return same and (not fixed or saved.tickets == self.round.tickets)

    def _linked_round(self) -> Round | None:
        topic, notices = self.topic, self.store.notices
        if isinstance(topic, Written):
            return None
        try:
            values = links.read_query(self.context.query, _LINK_KEYS)
            if "quiz" not in values or links.one_of(values, "quiz", TOPICS, "") != topic.name:
                return None
            code = values.get("round", "")
            only = {f"only-{trap}": trap for trap in topic.traps}.get(code)
            if not only:
                rules, _ = nearest_rules(links.rules_in(values, self.rules), topic.can_happen)
                return Round.from_code(topic.name, rules, code)
        except GinRummyError as error:
            said = t("That link is cut short or damaged, so this is your own round.")
            notices.append(f"{said} {error}")
            return None
        if only in topic.traps_under(self._own_rules):
            self._only = only
        else:
            said = t("Your rules leave out what that link drills, so this round is a mixed one.")
            notices.append(said)
        return None
