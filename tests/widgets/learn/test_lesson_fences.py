"""What an author may write in a lesson, and how each slip fails the build."""

import copy
import random
import re

import pytest
import yaml

from ginrummy import GinRummyError, Rules
from ginrummy_site.extension import PageError
from ginrummy_site.markdown.fences import fences
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.learn.lesson.course import Course
from ginrummy_widgets.learn.lesson.lesson import KINDS, Lesson
from ginrummy_widgets.learn.position.position import Position
from ginrummy_widgets.learn.quiz.quiz import Quiz
from support.course import LESSONS, spec_of
from support.learner import words
from support.pages import read, render, source
from support.shell import Tab

MANUAL = source("manual/lessons-and-quizzes.md")
HAND = "9s 9h 9d 4c 5c 6c As 2d 2h Kd"
DEAL = {"play": HAND, "upcard": "3s"}


def lesson(*steps, **keys):
    return f"```gin-lesson\n{yaml.safe_dump({'steps': list(steps), **keys})}```"


def open_lesson(*steps):
    return Tab(kind="lesson", spec={"steps": list(steps)})


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"say": "Hello"}, "exactly one of the keys"),
        ({"count": "As", "meld": "As 2s 3s"}, "exactly one of the keys"),
        ("count", "lines of “key: value”"),
        ({"count": "As", "sya": "x"}, "Did you mean"),
        ({"count": "As", "guide": "1"}, "“guide” has no meaning here"),
        ({"count": "As", "say": "{rule nonsense}"}, "is not a rule"),
        ({"count": "As", "say": ["x"]}, "“say” takes plain text"),
        ({"meld": "As 2s 4s"}, "hold no meld"),
        ({"meld": "As 2s"}, "needs 3 to 11 cards, not 2"),
        ({"meld": "As 2s 3s", "guide": "all"}, "a number from 0 to 99"),
        ({"complete": "Qs Ks", "from": "As Jh"}, "None of these cards"),
        ({"complete": "Qs Ks", "from": "Js Qs"}, "Q♠ cannot be in two places"),
        ({"knock": HAND, "with": "Qc", "taken": "Jc"}, "must be one of these cards"),
        ({"score": HAND, "opponent": "Ah 3h 4h 5h 6h 7h 8h Th Jh Qh"}, "a knock needs 10 or less"),
        ({"lay_off": HAND, "opponent": HAND}, "cannot be in two places"),
        ({"game": ["Ann 3"]}, "“Ann 3” is not a deal"),
        ({"game": ["You 100", "You 5"]}, "This game is over"),
        (DEAL, "“moves” takes a list"),
        ({**DEAL, "moves": ["draw"]}, "“draw” cannot be played. First take the 3♠"),
        ({**DEAL, "moves": ["take", "knock Kd", "draw"]}, "This deal is over"),
        ({**DEAL, "moves": ["take", "knock Kd As2d2h"]}, "is not a meld"),
        ({**DEAL, "moves": ["take", "discard Kd or discard Qc"]}, "“discard Qc” can never be"),
        ({**DEAL, "moves": ["take"], "mistakes": {"take": "No"}}, "never both legal and wrong"),
        ({**DEAL, "moves": ["take"], "stock": "3s"}, "3♠ cannot be in two places"),
        ({**DEAL, "moves": ["take"], "early_knock": "maybe"}, "true or false"),
    ],
)
def test_a_faulty_step_fails_the_build_with_its_number(step, cause):
    with pytest.raises(PageError, match=f"^page.md, line 1: Step 2: .*{re.escape(cause)}"):
        render(lesson({"count": "As"}, step))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lesson(), "a list of 1 to 12"),
        (lesson(*({"count": "As"} for _ in range(13))), "a list of 1 to 12"),
        (lesson({"count": "As"}, needs="luck"), "is not a rule"),
        (lesson({"count": "As"}, needs="target > 999"), "do not have what this lesson"),
        (lesson({"count": "As"}, next="play/"), "like “learn/knocking/: Knocking”"),
        (lesson({"count": "As"}, next={"javascript:go()": "Go"}), "is not an address"),
        (lesson({"count": "As"}, next={"//elsewhere/": "Go"}), "is not an address"),
        ("```gin-course\n```", "“lessons” takes"),
    ],
)
def test_a_faulty_lesson_fails_the_build(text, cause):
    with pytest.raises(PageError, match=re.escape(cause)):
        render(text)


def test_a_script_with_too_many_ways_through_is_refused():
    throws = " or ".join(f"discard {card}" for card in HAND.split())
    moves = ["take", throws, "draw", "discard Ah", "draw", throws]
    step = {**DEAL, "opponent": "Ah", "moves": moves}
    with pytest.raises(PageError, match="over 64 ways through"):
        render(lesson(step))


@pytest.mark.parametrize("address", ["learn/knocking/", "/learn/knocking", "learn/knocking.md"])
def test_an_address_may_be_written_in_any_usual_way(address):
    assert 'href="learn/knocking/"' in render(f"```gin-course\nlessons:\n  {address}: A\n```")


def test_an_authors_words_stay_text():
    assert "<u>x</u>" in read(lesson({"count": "As", "say": "<u>x</u>"}))


def test_a_lesson_may_need_a_rule_that_the_site_lacks():
    step = {"play": "As 2s 3s 4s 6h 6d 6c 9d Td Jd", "upcard": "Qd", "moves": ["take", "big-gin"]}
    text = lesson(step, needs="big_gin_bonus")
    assert "Suppose that the big gin bonus is 31." in read(text)
    assert "cannot happen" not in read(text, Rules(big_gin_bonus=5))


def test_a_knock_that_the_script_did_not_want_is_scored_and_taken_back():
    tab = open_lesson({**DEAL, "moves": ["take", "discard Kd"], "early_knock": "true"})
    tab.send("move take", "knock", "confirm")
    assert (len(tab.values("data-result")), tab.values("data-verdict")) == (1, ["wrong"])
    assert "again" in tab.send("retry", "move discard Kd").values("data-event")


def test_nothing_is_laid_off_against_gin():
    tab = open_lesson({"lay_off": HAND, "opponent": "Ah Ad Ac 7h 7s 7d Ts Js Qs Ks"})
    assert "Nobody lays off against gin" in words(tab.send("card As", "on 0"))
    assert "Your count stays at 15" in words(tab.send("finish"))


def test_misshapen_lessons_raise_only_our_own_errors():
    chance, refused = random.Random(1), 0
    steps = [step for page in LESSONS for step in spec_of(page)["steps"]]
    for _ in range(400):
        step = copy.deepcopy(chance.choice(steps))
        holder = step["moves"] if "moves" in step and chance.random() < 0.5 else step
        key = chance.choice(list(holder) if holder is step else range(len(holder)))
        holder[key] = chance.choice(["", "²", "7c", "pass", "take", [], [[]], {}, {"a": {}}, HAND])
        try:
            Lesson({"steps": [step]}, Context(Rules())).render()
        except GinRummyError:
            refused += 1
    assert 0 < refused < 400


def samples():
    lines = MANUAL.split("\n")
    return [found.text for found in fences(lines) if lines[found.start].endswith("`markdown")]


@pytest.mark.parametrize("text", samples(), ids=range(len(samples())))
def test_a_sample_in_the_manual_builds(text):
    assert render(text).count("<gin-widget") == text.count("```gin-") > 0


def test_the_manual_names_every_key_and_shows_every_kind_of_step():
    steps = {key for kind, (_, keys) in KINDS.items() for key in (kind, *keys)}
    whole = (*Lesson.keys, *Course.keys, *Quiz.keys, *Position.keys)
    assert [key for key in (*steps, *whole) if f"`{key}`" not in MANUAL] == []
    assert [kind for kind in KINDS if f" {kind}: " not in "".join(samples())] == []
