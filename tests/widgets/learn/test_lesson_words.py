"""What the first course says is true, under any knock limit and every added rule."""

import re

import pytest

import ginrummy as gr
from ginrummy import Rules
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.learn.lesson.lesson import Steps
from ginrummy_widgets.learn.questions.showdowns import near_miss, why_not_on
from support.course import LESSONS, follow_hints, open_lesson, spec_of, verdict
from support.learner import words
from support.pages import ARCADE, render_page, visible_text
from support.shell import Tab

TWO_MELDS, TURNS, UPCARD, KNOCKING, LAYOFFS, UNDERCUT, GAME, DEAL = LESSONS[2:]
ELEVENTH = Rules(eleventh_card=True)


def at_step(page, number, rules=None):
    saved = {f"lesson/{page[:-3]}/#w": f'{{"format":1,"edition":0,"step":{number - 1},"taps":[]}}'}
    return open_lesson(page, saved, rules)


def right_answer(tab):
    return next(
        key for key in tab.values("data-answer") if verdict(tab.send(f"answer {key}")) == "right"
    )


@pytest.mark.parametrize("limit", range(31))
def test_a_knock_that_a_lesson_offers_and_allows_is_never_called_wrong(limit):
    def legal_knock_on_offer(step):
        return step._play.ending(step._view) in step._view.legal_moves()

    knocks = []
    for page in (TURNS, KNOCKING, DEAL):
        steps, _, _ = Steps(Fields(spec_of(page)), ARCADE).nearest(Rules(knock_limit=limit))
        for step in (step for step in steps if step.kind == "play"):
            while not step.done:
                if legal_knock_on_offer(step):
                    step.tapped(Event("knock"))
                    step.tapped(Event("confirm"))
                    knocks.append(step.wrong)
                    assert step.done, (page, step.wrong)
                else:
                    step.tapped(
                        Event("opponent") if step.after() else Event("move", str(step._wanted()[0]))
                    )
    assert knocks == [""] * 3


@pytest.mark.parametrize("limit", range(31))
def test_the_two_contrasting_hands_stand_either_side_of_the_limit(limit):
    within, over = (at_step(KNOCKING, step, Rules(knock_limit=limit)) for step in (2, 3))
    if not 7 <= limit <= 26:
        assert "Suppose that the knock limit is 10." in words(within)
        limit = 10
    assert len(set(within.values("data-card")) - set(over.values("data-card"))) == 1
    assert (right_answer(within), right_answer(over)) == ("yes", "no")
    assert f"= {limit}. Exactly the limit" in words(within)
    assert f"= {limit + 1}, over the limit of {limit}" in words(over)


def test_a_right_meld_is_not_blamed_for_an_earlier_wrong_one():
    tab = at_step(TWO_MELDS, 2).send("card 8s", "card 8c", "card 8h", "meld")
    assert "it leaves 25 deadwood" in words(tab)
    tab.send("card 2c", "card 3c", "card 4c", "meld")
    assert "8♠ 8♥ 8♣ still stands in the way" in words(tab)


def test_a_right_layoff_is_not_blamed_for_an_earlier_wrong_one():
    tab = at_step(LAYOFFS, 3).send("card 9h", "on 2", "card 5c", "on 1")
    assert "The 5♣ fits, but the 9♥ does more for you elsewhere" in words(tab)


def test_a_run_that_grew_at_one_end_is_not_said_to_grow_at_both():
    tab = at_step(LAYOFFS, 2).send("card 8d", "on 1", "card 9d", "on 1", "finish")
    assert "The 8♦ gave their run a new end, so the 9♦ could follow" in words(tab)


def test_a_card_that_misses_is_told_which_run_it_misses():
    card, runs = gr.Card.parse("3h"), [gr.Cards.parse(run) for run in ("4s5s6s", "5h6h7h")]
    assert why_not_on(card, runs[0]) == "The 3♥ is the wrong suit for 4♠ 5♠ 6♠."
    assert near_miss(card, runs, gr.Cards()) == "The 3♥ cannot reach 5♥ 6♥ 7♥ without the 4♥."


@pytest.mark.parametrize(
    "rules",
    [
        ELEVENTH,
        Rules(hollywood=True, gin_boxes=2, undercut_boxes=1, shutout="double-total"),
        Rules(undercut_on_tie=False),
        Rules.load("oklahoma", eleventh_card=True, ace_gin_only=False),
    ],
    ids=["eleventh", "hollywood", "ties", "knock card"],
)
def test_the_course_is_finished_under_an_added_rule_without_borrowing(rules):
    for page in LESSONS[3:]:
        tab = open_lesson(page, rules=rules)
        assert "cannot happen" not in words(tab), page
        follow_hints(tab)


def test_with_the_eleventh_card_the_first_turn_is_a_discard():
    for page in (UPCARD, DEAL):
        tab = open_lesson(page, rules=ELEVENTH)
        assert len(tab.values("data-card")) == 11
        assert "eleven cards" in words(tab)
    assert "there is no upcard" in visible_text(render_page(UPCARD, ELEVENTH))


def test_a_tie_that_goes_to_the_knocker_is_taught_so():
    rules = Rules(undercut_on_tie=False)
    tab = at_step(UNDERCUT, 2, rules)
    assert right_answer(tab) == "you-0"
    assert "A tie goes to the knocker" in words(tab)
    assert not re.search(
        "the same or lower|an undercut too", visible_text(render_page(UNDERCUT, rules)) + words(tab)
    )


@pytest.mark.parametrize(
    ("rules", "step", "said"),
    [
        (Rules(gin_boxes=2, undercut_boxes=1), 2, "110 + 120 + 100 = 330"),
        (Rules(hollywood=True), 1, "100 − 72 = 28"),
        (Rules(hollywood=True), 2, "From your third win on"),
        (Rules(hollywood=True), 3, "110 + 60 + 100 = 270"),
    ],
)
def test_the_score_sheet_follows_extra_boxes_and_hollywood(rules, step, said):
    tab = at_step(GAME, step, rules)
    right_answer(tab)
    assert said in words(tab)


def test_a_shutout_that_doubles_the_total_is_stated_and_added():
    rules = Rules(shutout="double-total").to_dict()
    tab = Tab(kind="lesson", spec={"steps": [{"game": ["You 60", "You 45"]}]}, rules=rules)
    assert "A shutout doubles the winner's total" in words(tab)
    assert right_answer(tab) == "490"
