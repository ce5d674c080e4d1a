"""A quiz as HTML: a question, or the score at the end of a round."""

from htpy import Node, a, div, p

from ginrummy.words import listed
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.learn.questions.question import Choice, Question
from ginrummy_widgets.learn.quiz.rounds import LENGTH, Round
from ginrummy_widgets.learn.quiz.topics import TOPICS
from ginrummy_widgets.ui.controls import action
from ginrummy_widgets.ui.frame import aside, feedback, frame, progress

_PRAISE = {
    LENGTH: "Every one right!",
    8: "Very good.",
    5: "You are getting there.",
    0: "Keep going.",
}


def question_screen(
    quiz: Widget, round_: Round, note: str, question: Question, chosen: Choice | None
) -> Node:
    prefix = quiz.context.id
    if chosen:
        onward = "See your score" if round_.over else "Next"
        foot = [
            feedback(chosen.right, question.feedback(chosen)),
            div(".gin-answers")[
                quiz.context.has(question.rule)
                and a(".gin-button", href=quiz.link(question.rule))[question.rule_label],
                action(onward, "next", quiz.id("next"), primary=True),
            ],
        ]
    else:
        foot = [aside(quiz.problem or question.given), question.buttons(prefix)]
    number = len(round_.marks) + (not chosen)
    return frame(
        prefix,
        shape=round_.topic,
        note=note,
        head=progress(f"Question {number} of {LENGTH}", _pips(round_, asking=not chosen)),
        task=question.prompt,
        stage=question.picture(chosen, prefix),
        foot=foot,
    )


def score_screen(quiz: Widget, round_: Round, note: str) -> Node:
    score = sum(round_.marks)
    traps = TOPICS[round_.topic].traps
    answers = zip(round_.tickets, round_.marks, strict=True)
    missed = dict.fromkeys(traps[ticket.trap].name for ticket, right in answers if not right)
    advice = f"Next time brings more on {listed(missed)}. " if missed else ""
    return frame(
        quiz.context.id,
        shape=round_.topic,
        note=note,
        head=progress("Round over", _pips(round_, asking=False)),
        task=f"You got {score} of {LENGTH}.",
        stage=div(".gin-finish", data_score=score)[
            p(".gin-finish-mark", aria_hidden="true")[f"{score}/{LENGTH}"],
            p[next(words for least, words in _PRAISE.items() if score >= least)],
        ],
        foot=[
            aside(f"{advice}The link gives a friend the same questions."),
            div(".gin-answers")[
                action("Copy a link", "share", quiz.id("share")),
                action("New round", "again", quiz.id("again"), primary=True),
            ],
        ],
    )


def _pips(round_: Round, *, asking: bool) -> list[str]:
    pips = ["right" if mark else "wrong" for mark in round_.marks] + ["now"] * asking
    return pips + [""] * (LENGTH - len(pips))
