"""What is kept of a finished deal."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

import ginrummy as gr
from benchmarks.given_up import played_deal
from ginrummy.rules.rules import RULE_SETS
from ginrummy.words import spelt
from ginrummy_widgets.history import coach_mark
from ginrummy_widgets.history.deals import deal_records, read_deal
from ginrummy_widgets.history.summary import Fault, Grades, grades_of, read_summaries
from ginrummy_widgets.ui.review.grading import Grading
from support.history import SLIP, after_a_slip, before_the_end, page, summarised
from support.shell import Storage, Tab
from support.table_scenes import SCENES, game_in, play_out, saved


def only_summary(storage):
    (summary,), unread = read_summaries(storage.archive)
    assert not unread
    return summary


def test_a_deal_is_kept_at_once_and_graded_afterwards():
    storage, last = before_the_end()
    tab = Tab(storage)
    assert not storage.archive
    tab.send(f"move {last}")
    deal, summary = SCENES["slip"]().deal, only_summary(storage)
    assert read_deal(summary.id, storage.archive).moves == deal.moves
    assert (summary.day, summary.level, summary.grades) == ("2031-02-28", "easy", None)

    tab.wait()
    grades, verdicts = only_summary(storage).grades, gr.review(deal, 0)
    assert grades.decisions == grades.own == len(verdicts)
    assert grades.given_up == pytest.approx(sum(each.cost for each in verdicts), abs=0.3)
    assert grades.mistakes[0] == SLIP
    assert grades.costs[Fault.WAITING] == max(grades.costs)


def test_no_grading_is_done_while_there_is_a_move_to_make():
    storage, last = before_the_end()
    tab = Tab(storage).send(f"move {last}", "next-deal").wait()
    assert 'data-turn="yours"' in tab.html
    assert only_summary(storage).grades is None
    page("progress", storage).wait()
    assert only_summary(storage).grades == only_summary(after_a_slip()).grades


def test_grading_goes_on_after_another_tab_changes_the_options():
    storage, last = before_the_end()
    tab = Tab(storage).send(f"move {last}")
    Tab(storage).send("set sort rank")
    tab.sync().wait()
    assert only_summary(storage).grades


def test_a_reload_does_not_keep_a_deal_twice():
    storage = after_a_slip()
    kept = dict(storage.archive)
    Tab(storage).wait().send("review").wait()
    assert storage.archive == kept


def test_two_tabs_that_finish_a_deal_at_once_keep_it_once():
    storage, last = before_the_end()
    unaware = Storage(storage)
    unaware.archive = storage.archive
    Tab(storage).send(f"move {last}")
    Tab(unaware, time=Tab.time.replace(second=1)).send(f"move {last}")
    assert only_summary(storage)


@pytest.mark.parametrize("query", ["", "seed=7"])
def test_a_hint_outlasts_a_reload(query):
    storage = Tab(query=query).send("hint").saved
    Tab(storage).send("move take")
    assert json.loads(storage["table"])["match"]["helped"] == [[0, 0]]


def test_a_hint_is_kept_with_the_deal_in_which_it_was_taken():
    storage = Storage(saved("showdown"))
    tab = Tab(storage).send("next-deal").wait()
    hinted = len(game_in(tab).deal.moves)
    play_out(tab.send("hint"))
    assert only_summary(storage).helped == [hinted]


def test_the_mark_of_the_coach_changes_with_what_grades_and_not_with_its_words(tmp_path):
    engine = shutil.copytree(coach_mark.PACKAGES["ginrummy"], tmp_path / "engine")
    marks = [coach_mark.coach()]

    def changed_by(*edits):
        for name, text in edits:
            with (engine / name).open("a") as file:
                file.write(text)
        marks.append(coach_mark.mark_of(coach_mark.PACKAGES | {"ginrummy": engine}))
        return marks[-1] != marks[-2]

    assert not changed_by(("coach/wording.py", "A = 1"), ("deal.py", "# why\n"), ("new.py", ""))
    assert changed_by(("analysis/weights.bin", "#"))
    assert changed_by(("coach/decision.py", "def late():\n    from ginrummy import new"))
    assert changed_by(("new.py", "t('Gin.')"))
    (engine / "new.py").write_text("t('Big gin.')")
    assert not changed_by()


def test_the_mark_covers_every_file_that_grading_calls_but_for_its_words():
    marked, called = coach_mark.graded_by(coach_mark.PACKAGES), set()
    deal = SCENES["slip"]().deal

    def note(frame, event, _):
        if event == "call":
            called.add((frame.f_back.f_code.co_filename, frame.f_globals.get("__name__", "")))

    sys.setprofile(note)
    try:
        grades_of(Grading(deal).finish().verdicts)
    finally:
        sys.setprofile(None)
    ours = {name for by, name in called if Path(by) in marked and name.startswith("ginrummy")}
    assert "ginrummy.analysis.network" in ours
    missed = {name for name in ours if Path(sys.modules[name].__file__) not in marked}
    assert missed <= {*coach_mark.ONLY_WORDS}


def test_no_stored_grade_rests_on_the_reasons_that_the_mark_leaves_out(monkeypatch):
    def grades():
        deal = played_deal("easy", gr.Rules.load(), 1)
        return grades_of(gr.review(deal, 0))

    before = grades()
    assert before.points
    monkeypatch.setattr("ginrummy.coach.decision.reasons", None)
    monkeypatch.setattr("ginrummy.coach.decision.Decision.cited", lambda *_: None)
    assert grades() == before


def test_another_coachs_grades_are_not_shown_and_are_done_again():
    storage = after_a_slip()
    summary = only_summary(storage)
    earlier = summary.grades._replace(coach="earlier", points=777)
    storage.archive |= summary._replace(grades=earlier).record
    tab = page("progress", storage)
    assert "Not graded yet" in tab.text
    assert "777" not in tab.text
    assert f"{summary.grades.points} points given up" in tab.wait().text
    assert only_summary(storage) == summary


@pytest.mark.parametrize("help_taken", ["none", "hint", "tutor"])
def test_a_deals_row_agrees_with_its_review(help_taken):
    moves = SCENES["slip"]().deal.moves
    storage = Storage(saved(gr.Game(gr.Rules.load(), seed=1, deck=SCENES["slip"]().deal.deck)))
    for made in range(len(moves)):
        save = json.loads(storage["table"])
        save["match"]["game"]["deals"][0]["moves"] = [*map(str, moves[:made])]
        storage["table"] = json.dumps(save)
        tab = Tab(storage)
        if made == SLIP and help_taken == "tutor":
            tab.send("set tutor on", f"move {moves[made]}", "insist", "set tutor off")
        elif made == SLIP and help_taken == "hint":
            tab.send("hint")
    tab.send(f"move {moves[-1]}").wait()
    assert only_summary(storage).helped == ([] if help_taken == "none" else [SLIP])
    points, blunders = re.search(
        r"(\d+ points) given up (\d) blunder", page("progress", storage).text
    ).groups()
    review = page("review", storage).wait().text
    for told in (review, tab.send("review").wait().text):
        assert ("does not count 1 hinted move." in told) == (help_taken != "none")
    assert f"you gave up about {points}" in review
    assert ("one blunder" if blunders == "1" else f"{spelt(int(blunders))} blunders") in review


def finished_with(**changes):
    storage, last = before_the_end()
    save = json.loads(storage["table"])
    save["match"] |= changes
    storage["table"] = json.dumps(save)
    Tab(storage).send(f"move {last}").wait()
    return only_summary(storage)


def test_a_hinted_move_is_not_the_readers_own():
    storage, last = before_the_end()
    Tab(storage).send("hint", f"move {last}").wait()
    grades = only_summary(storage).grades
    assert grades.own == grades.decisions - 1


def test_a_replay_or_a_tutored_game_is_kept_but_is_not_the_readers_own():
    assert finished_with().unaided
    assert not finished_with(replay=True).unaided
    assert not finished_with(tutored=True).unaided


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), gr.Rules.load(eleventh_card=True)])
def test_a_kept_deal_is_small_and_replays_to_the_same_result(rules):
    deal = played_deal("easy", rules, 0)
    records = deal_records("x", deal)
    again = read_deal("x", records)
    assert (again.rules, again.moves, again.result) == (rules, deal.moves, deal.result)
    assert len(records["deal/x"]) < 220 + 3 * len(deal.moves)


@pytest.mark.parametrize(
    "change", [{"moves": "p-p"}, {"moves": "zz"}, {"deck": "As"}, {"scores": [1]}, {"rules": "?"}]
)
def test_a_damaged_deal_is_refused(change):
    records = deal_records("x", SCENES["slip"]().deal)
    records["deal/x"] = json.dumps(json.loads(records["deal/x"]) | change)
    with pytest.raises(gr.RecordError):
        read_deal("x", records)


GRADES = Grades("", 2, 0, [0] * 3, 2, [0] * 5, [], {})._asdict()


@pytest.mark.parametrize(
    "change",
    [
        {"format": 3},
        {"time": None},
        {"day": "2031-13-01"},
        {"points": "6"},
        {"unaided": None},
        {"grades": []},
        *({"grades": GRADES | wrong} for wrong in ({"own": 3}, {"own": "2"}, {"costs": [0]})),
        *({"grades": GRADES | {"mistakes": wrong}} for wrong in (None, [-1], [0.5], [10**400])),
        *({"grades": GRADES | {"card": wrong}} for wrong in ([], {"a": [1]}, {"a": [1, 1, "1"]})),
    ],
)
def test_a_damaged_summary_is_counted_and_passed_over(change):
    ((key, text),) = summarised([5]).archive.items()
    whole = json.loads(text) | {"grades": GRADES}
    assert read_summaries({key: json.dumps(whole)})[1] == 0
    assert read_summaries({key: json.dumps(whole | change)}) == ([], 1)
