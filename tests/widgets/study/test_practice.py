"""Mistakes as puzzles."""

from datetime import timedelta

import pytest

from ginrummy_widgets.history.summary import read_summaries
from support.history import SLIP, after_a_slip, page
from support.shell import Storage, Tab
from support.table_scenes import DEFENDER

RIGHT, WRONG = "move knock Kd", "move discard 9s"


def with_mistakes(*moves, **changes):
    storage = after_a_slip()
    (summary,), _ = read_summaries(storage.archive)
    grades = summary.grades._replace(mistakes=list(moves))
    storage.archive |= summary._replace(grades=grades, **changes).record
    return storage


@pytest.fixture
def later(monkeypatch):
    return lambda days: monkeypatch.setattr(Tab, "time", Tab.time + timedelta(days))


def test_a_mistake_is_asked_again_with_nothing_given_away():
    tab = page("practice", after_a_slip())
    assert "What is your best move?" in tab.text
    assert "9♠" not in tab.text
    assert "They took" in tab.text
    assert not set(DEFENDER.split()) & set(tab.values("data-card"))
    assert "Not quite. That is the same move. In the deal you threw the 9♠" in tab.send(WRONG).text
    assert tab.values("data-verdict") == ["wrong"]


def test_it_comes_back_at_growing_intervals_until_it_is_learnt(later):
    storage = with_mistakes(SLIP)
    for answer, wait in ((RIGHT, 3), (WRONG, 1), ("show", 1), (RIGHT, 3), (RIGHT, 7)):
        assert "comes back" in page("practice", storage).send(answer).text
        later(wait - 1)
        assert "The next comes back tomorrow" in page("practice", storage).text
        later(1)
        assert "1 puzzle from your own deals is due" in page("progress", storage).text
    assert "You have learnt this one" in page("practice", storage).send(RIGHT).text
    later(1000)
    assert "No puzzle is left. You have learnt 1." in page("practice", storage).text


def test_a_reload_shows_the_feedback_and_counts_nothing_twice():
    tab = page("practice", with_mistakes(SLIP)).send(RIGHT)
    kept = dict(tab.archive)
    again = page("practice", tab.saved, tab.query)
    assert again.text == tab.text
    assert again.send(WRONG).archive == kept
    assert "Done for today" in again.send("next").text


def test_an_illegal_move_is_no_answer():
    tab = page("practice", with_mistakes(SLIP)).send("move draw")
    assert "You already have your card" in tab.text
    assert not any(key.startswith("puzzle/") for key in tab.archive)


def test_an_answer_under_a_wrong_clock_does_not_hide_a_puzzle(later):
    storage = with_mistakes(SLIP)
    later(400)
    page("practice", storage).send(RIGHT)
    later(-400)
    assert "What is your best move?" in page("practice", storage).text


def test_there_is_no_puzzle_without_a_mistake_of_the_readers_own():
    assert "No puzzles yet" in page("practice", Storage()).text
    assert "No puzzles yet" in page("practice", with_mistakes(SLIP, unaided=False)).text
    # The first move was sound, and the deal has no move 99.
    assert "What is your best move?" not in page("practice", with_mistakes(0, 99)).text
