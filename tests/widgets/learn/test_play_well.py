"""The second course: the evaluator bears out each answer, by more than its own error."""

import re

import pytest

import ginrummy as gr
from ginrummy.coach import noise
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.learn.lesson.lesson import Steps
from ginrummy_widgets.learn.questions.positions import CHANCE_ERROR, merits_of
from ginrummy_widgets.learn.quiz.played import CLEAR
from support.course import follow_hints, lessons_of, open_course, open_lesson, spec_of
from support.learner import words
from support.pages import ARCADE, ODD, render_page, source
from support.paths import ROOT

COURSE = "play-well/index.md"
LESSONS = lessons_of(COURSE)
STEPS = {
    f"{page}:{number}": step
    for page in LESSONS
    for number, step in enumerate(Steps(Fields(spec_of(page)), ARCADE).read(ARCADE), 1)
}


def of_kind(*kinds):
    chosen = {name: step.question for name, step in STEPS.items() if step.kind in kinds}
    return pytest.mark.parametrize("question", chosen.values(), ids=chosen)


@of_kind("decide")
def test_the_right_move_is_as_good_as_any_and_each_wrong_one_clearly_worse(question):
    analysis, error = gr.analyse(question.view), noise(question.view)
    costs = {move: analysis.option(move).cost for move in question.moves}
    right = costs.pop(question.best)
    assert right <= error
    assert min(costs.values()) - right > CLEAR * error


@of_kind("safest", "holds")
def test_the_right_card_is_clearly_safer_or_likelier(question):
    merits = merits_of(gr.analyse(question.view), safest=question.safest)
    others = [merits[card] for card in question.cards if card != question.best]
    assert merits[question.best] - max(others) > 3 * CHANCE_ERROR


def test_every_lesson_has_an_answer_that_the_evaluator_judges():
    judged = {
        name.partition(":")[0] for name, step in STEPS.items() if hasattr(step.question, "view")
    }
    assert judged == set(LESSONS)


@pytest.mark.parametrize(
    "rules",
    [ARCADE, RULE_SETS["straight"], ODD, gr.Rules(hollywood=True, eleventh_card=True, target=1)],
    ids=["arcade", "straight", "odd", "added"],
)
def test_the_course_is_finished_under_any_rules_and_says_whose_it_uses(rules):
    saved = {}
    for page in LESSONS:
        shown = []
        follow_hints(open_lesson(page, saved, rules), lambda tab, to=shown: to.append(words(tab)))
        assert any("Arcade rules" in text for text in shown)
    assert words(open_course(saved, COURSE)).count("(done)") == len(LESSONS)


def test_the_list_the_navigation_and_the_next_links_agree():
    titles = spec_of(COURSE, "course")["lessons"]
    nav = re.findall(r"play-well/[\w-]+\.md", (ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
    assert nav == [COURSE, *LESSONS]
    assert [re.search("\n# (.*)", source(page))[1] for page in LESSONS] == [*titles.values()]
    assert [next(iter(spec_of(page)["next"])) for page in LESSONS[:-1]] == [*titles][1:]


@pytest.mark.parametrize("page", LESSONS)
def test_the_summary_that_answers_a_lesson_starts_closed(page):
    assert '<details class="gin-recap">' in render_page(page)
