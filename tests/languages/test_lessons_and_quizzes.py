"""Lessons, quizzes and worksheets in another language: their words, and what they share."""

import html
import re

import pytest

from ginrummy.errors import GinRummyError
from ginrummy.language import ENGLISH
from ginrummy_site.markdown.passages import with_words
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.fields import with_checksum
from ginrummy_widgets.learn.quiz.quiz import Quiz
from ginrummy_widgets.learn.worksheet.worksheet import SUBJECTS
from support.course import WALKS, lessons_of, spec_of
from support.languages import latin_words, pseudo, pseudo_language, spanish, speaking
from support.pages import ARCADE
from support.shell import Storage, Tab

_READ = re.compile(r' (?:aria-label|data-tag)="([^"]*)"|>([^<]+)')
WRITTEN = {
    "questions": [
        {"choose": "Is the ace high?", "choices": ["Never", "Always"], "answer": "Never"},
        {"count": "As 2d 9h", "then": "Add them up."},
    ]
}


def untranslated(tab):
    read = (label or text for label, text in _READ.findall(tab.html))
    return latin_words(html.unescape(" ".join([*read, tab.reply["announce"] or ""])))


def translated(spec):
    """As the build gives it to a widget."""
    return with_words(with_checksum(spec), pseudo)


@pytest.mark.parametrize("page", WALKS)
def test_a_lesson_has_no_untranslated_word_and_saves_what_it_does_in_english(page):
    def saves(spec):
        tab = Tab(kind="lesson", spec=spec, page=page).wait()
        for tap in (tap for taps, _, _ in WALKS[page] for tap in taps):
            yield dict(tab.send(tap).wait().saved), tab.values("data-event"), untranslated(tab)

    english = [(saved, events, set()) for saved, events, _ in saves(spec_of(page))]
    with speaking(pseudo_language()):
        assert list(saves(translated(spec_of(page)))) == english


def test_the_second_course_has_no_untranslated_word():
    with speaking(pseudo_language()):
        course = Tab(kind="course", spec=translated(spec_of("play-well/index.md", "course")))
        assert untranslated(course) == set()
        for page in lessons_of("play-well/index.md"):
            tab = Tab(kind="lesson", spec=translated(spec_of(page)), page=page)
            for _ in spec_of(page)["steps"]:
                for key in tab.send("next").values("data-answer"):
                    assert untranslated(tab.send(f"answer {key}")) == set(), page
            assert "again" in tab.values("data-event")


@pytest.mark.parametrize(
    ("kind", "spec", "taps"),
    [
        ("lesson", spec_of("learn/two-melds.md"), ["card 5d", "card 6d", "card 7d", "meld"]),
        ("quiz", WRITTEN, ["answer 2", "next", "answer 12"]),
    ],
)
def test_what_is_half_done_in_english_goes_on_in_another_language(kind, spec, taps):
    saved = Storage()
    english = Tab(saved, kind=kind, spec=spec).send(*taps)
    with speaking(pseudo_language()):
        other = Tab(saved, kind=kind, spec=translated(spec))
    for shown in ("data-card", "data-meld", "data-pip", "data-verdict"):
        assert other.values(shown) == english.values(shown)
    assert other.values("data-verdict")
    assert untranslated(other) == set()


def test_the_checksums_are_those_of_released_saves():
    steps = [{"count": "As 2d 9h"}]
    lesson = Tab(kind="lesson", spec={"steps": steps}).send("answer 12")
    quiz = Tab(kind="quiz", spec=WRITTEN).send("answer 2")
    assert '"edition":3865321024' in "".join(lesson.saved.values())
    assert '"written-1772819830"' in "".join(quiz.saved.values())


@pytest.mark.parametrize("topic", SUBJECTS)
def test_a_quiz_has_no_untranslated_word(topic):
    with speaking(pseudo_language()):
        tab = Tab(kind="quiz", spec={"topic": topic})
        for _ in range(1 if SUBJECTS[topic].judged else 10):
            assert untranslated(tab) == set()
            assert untranslated(tab.send(f"answer {tab.values('data-answer')[0]}")) == set()
            if not SUBJECTS[topic].judged:
                tab.send("next")
        assert untranslated(tab) == set()


def test_a_worksheets_link_gives_the_same_questions_in_another_language():
    def sheet(language):
        query = f"topics={'_'.join(SUBJECTS)}&questions={len(SUBJECTS)}&rules=oklahoma"
        with speaking(language):
            return Tab(kind="worksheet", spec={}, query=query).wait()

    english, other = sheet(ENGLISH), sheet(pseudo_language())
    assert "&check=" in english.query  # a checksum of the cards and the right answers
    assert (other.query, other.values("data-card")) == (english.query, english.values("data-card"))
    assert untranslated(other) == set()


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("score", ["You score 20", "you 20", "Tú anotas 20"], ["They score 20", "You score 21"]),
        ("layoffs", ["Nothing", "none", "Nada"], ["Kd"]),
    ],
)
def test_an_authors_claim_is_checked_in_spanish_too(kind, right, wrong):
    knocker, defender = "2s 3s 4s 7h 7d 7c 9c Tc Jc Ac", "5h 5d 5c 8s 9s Ts Ah Ad 9d Kd"
    hands = (knocker, defender) if kind == "score" else (defender, knocker)

    def check(claim):
        question = {kind: hands[0], "opponent": hands[1], "expect": claim}
        Quiz({"questions": [question]}, Context(ARCADE)).check()

    with speaking(spanish()):
        for claim in right:
            check(claim)
        for claim in wrong:
            with pytest.raises(GinRummyError, match="It expects"):
                check(claim)
