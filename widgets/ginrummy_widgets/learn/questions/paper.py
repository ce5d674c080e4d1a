"""A question on paper, and its answer."""

from htpy import Element, Node, div, li, p, span, strong, ul

from ginrummy.language import t, tc
from ginrummy.words import listed
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.learn.questions.hands import CountQuestion, HandQuestion
from ginrummy_widgets.learn.questions.question import Question
from ginrummy_widgets.learn.questions.showdowns import ScoreQuestion
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.frame import blank, unbroken

_PART = Element("gin-part")  # the same under most rule sets: see core/prerender.py


def question_on_paper(number: int, question: Question, *, choices: bool = True) -> Node:
    """Without `choices`, a count or a score is to be written down, and not picked from a list."""
    room: Node = None
    if not choices and isinstance(question, CountQuestion | ScoreQuestion):
        room = blank(tc("noun", "Answer"))
    elif question.buttons("") is not None:
        labels = (li[span[with_cards(choice.label)]] for choice in question.choices)
        room = ul(".gin-to-tick.gin-list.gin-wrap")[labels]
    prompt, picture = question.on_paper()
    asked = strong[f"{number}. ", with_cards(prompt)]
    return _PART[
        div(".gin-paper-question", data_question=number)[
            p(".gin-paper-prompt")[asked, " ", with_cards(question.reminder)],
            div(".gin-paper-picture.gin-stack")[picture],
            div(".gin-paper-room.gin-flex-stack")[room, span(".gin-soft")[t("Why?")]],
        ]
    ]


def answer_on_paper(number: int, question: Question) -> Node:
    right = listed((choice.label for choice in question.choices if choice.right), "or")
    reason = joined(question.feedback(question.answer), question.afterword)
    melds = isinstance(question, HandQuestion) and "; ".join(m.label for m in question.best.melds)
    return _PART[
        div(".gin-paper-answer", data_answer_to=number)[
            p[strong[f"{number}. ", with_cards(right)]],
            p[with_cards(unbroken(reason))],
            melds and p[with_cards(t("Melds: {melds}.", melds=melds))],
        ]
    ]
