"""The felt that a question or a lesson stands on, and the paper that a handout is printed on."""

import re
from collections.abc import Iterable, Sequence

from htpy import Node, div, p, span, strong

from ginrummy.language import t
from ginrummy_widgets.ui.cards import with_cards

_LONG = 130  # characters; set smaller, to fit the same box on a phone


def frame(
    prefix: str, *, shape: str, note: str, head: Node, task: str, stage: Node, foot: Node
) -> Node:
    """A task, the cards that it is about, and a foot for feedback and controls."""
    body = [
        p(
            ".gin-teach-task.gin-plate",
            id=f"{prefix}-task",
            tabindex="-1",
            data_long=len(task) > _LONG * 0.8,
        )[span[with_cards(task)]],
        div(".gin-teach-stage.gin-stack.gin-gap-0")[stage],
        foot and div(".gin-teach-foot.gin-flex-stack.gin-gap-6")[foot],
    ]
    return felt(shape, note, head, body)


def felt(shape: str, note: str, head: Node, body: Node) -> Node:
    """`shape` names a layout. Every state of one widget is as tall as the next."""
    return div(".gin-felt.gin-teach.gin-flex-stack.gin-gap-4", data_shape=shape)[
        note and p(".gin-teach-note.gin-badge.gin-centred")[note],
        head and div(".gin-teach-head.gin-between.gin-fine")[head],
        body,
    ]


def progress(label: str, marks: Sequence[str], focus_id: str | None = None) -> Node:
    """`label`, and a pip for each mark: "right", "wrong", "now" or ""."""
    return [
        span(id=focus_id, tabindex=focus_id and "-1")[label],
        span(".gin-pips.gin-screen-only", aria_hidden="true")[
            (span(data_pip=mark) for mark in marks)
        ],
    ]


def verdict_words(right: bool) -> str:
    return t("Right.") if right else t("Not quite.")


def feedback(right: bool, text: str) -> Node:
    return p(
        ".gin-feedback.gin-plate",
        data_verdict="right" if right else "wrong",
        data_long=len(text) > _LONG,
    )[span[strong[verdict_words(right)], " ", with_cards(unbroken(text))]]


def unbroken(text: str) -> str:
    """Keeps each sum on one line."""
    return re.sub(" ([+−×=]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)


def remark_view(text: str) -> Node:
    """Quiet words where the feedback will be."""
    return p(".gin-feedback.gin-plate")[span[with_cards(unbroken(text))]]


def side_of_paper(title: str, facts: Iterable[str], body: Node) -> Node:
    """It looks the same on the screen, and the site's name heads it."""
    return div(".gin-handout", role="group", aria_label=title)[
        div(".gin-handout-head.gin-wrap")[p(".gin-title")[title], p[" · ".join(facts)]], body
    ]


def blank(label: str) -> Node:
    """A line to write on."""
    return p(".gin-blank")[label, span]
