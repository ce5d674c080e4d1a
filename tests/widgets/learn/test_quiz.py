"""Rounds of a quiz: scores, traps that return, links and saves."""

import json
import re

import pytest

from ginrummy.rules.rules import RULE_SETS
from ginrummy_site.extension import PageError
from ginrummy_widgets.learn.quiz.dealer import Ticket
from ginrummy_widgets.learn.quiz.rounds import plan
from ginrummy_widgets.learn.quiz.topics import TOPICS
from support.learner import question_for, words
from support.pages import ARCADE, fence, render
from support.paths import fixture
from support.shell import Tab

FIXTURE = json.loads(fixture("quiz-1.json"))
ROUND_KEY = "quiz/quiz/knock/w"
KNOCK_TRAPS = list(TOPICS["knock"].traps)


def open_quiz(topic="knock", saved=None, query=""):
    return Tab(saved, query, kind="quiz", spec={"topic": topic}, page=f"quiz/{topic}.md").wait()


def choosing(name):
    return {"rules": json.dumps({"format": 1, "choice": name})}


def ticket(tab):
    trap, *numbers = tab.revision.split()[1].split(".")
    return Ticket(trap, *map(int, numbers))


def answer(tab, *, right, topic="knock", rules=ARCADE):
    choices = question_for(topic, ticket(tab), rules).choices
    tab.send(f"answer {next(choice.key for choice in choices if choice.right == right)}")
    assert tab.values("data-verdict") == ["right" if right else "wrong"]
    assert tab.reply["announce"].startswith("Right." if right else "Not quite.")
    return tab.wait()


def play_round(tab):
    """Each question as it was shown."""
    shown = []
    while answers := tab.values("data-answer"):
        shown.append((tab.values("data-card"), answers))
        tab.send(f"answer {answers[0]}", "next")
    return shown


@pytest.mark.parametrize("topic", TOPICS)
def test_a_round_of_ten_ends_with_its_score(topic):
    tab = open_quiz(topic)
    for number in range(10):
        assert f"Question {number + 1} of 10" in words(tab)
        answer(tab, right=number >= 3, topic=topic)
        assert len(tab.values("href")) == 1
        tab.send("next")
    assert "You got 7 of 10" in words(tab)
    assert "Question 1 of 10" in words(tab.send("again"))


def test_a_second_tap_does_not_change_an_answer():
    tab = open_quiz()
    asked = tab.revision
    answer(tab, right=False).send("answer yes", "answer no", revision=asked)
    assert tab.values("data-verdict") == ["wrong"]
    assert json.loads(tab.saved[ROUND_KEY])["marks"] == [False]


@pytest.mark.parametrize("opener", [None, Ticket("limit", 0), Ticket("limit", 1)])
def test_every_round_has_every_trap_and_five_of_each_answer(opener):
    for seed in range(30):
        tickets = plan(KNOCK_TRAPS, {"ace": 3}, seed, opener)
        assert {ticket.trap for ticket in tickets} == set(KNOCK_TRAPS)
        yes = [question_for("knock", ticket, ARCADE).choices[0].right for ticket in tickets]
        assert (len(yes), sum(yes)) == (10, 5)


def test_a_missed_trap_comes_back_more_often():
    def aces(misses):
        rounds = (plan(KNOCK_TRAPS, misses, seed) for seed in range(100))
        return sum(ticket.trap == "ace" for tickets in rounds for ticket in tickets)

    assert aces({"ace": 2}) > 1.8 * aces({})
    assert aces({"mixed": 2}) < aces({})


def test_misses_shape_later_rounds_until_the_trap_is_beaten():
    tab = open_quiz()
    for _ in range(10):
        answer(tab, right=ticket(tab).trap != "ace").send("next")
    assert "more on the low ace." in words(tab)
    assert list(json.loads(tab.saved["misses/knock"])["misses"]) == ["ace"]
    # Unweighted, 20 rounds hold about 40 of a trap; weighted, about 90.
    links = [tab.send("again", "share").reply["copy"] for _ in range(20)]
    assert "".join(links).count("ace.") > 60
    for _ in range(3):
        for _ in range(10):
            answer(tab, right=True).send("next")
        tab.send("again")
    assert json.loads(tab.saved["misses/knock"])["misses"] == {}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_link_gives_a_friend_the_same_round_whatever_their_rules_and_misses(topic):
    mine = open_quiz(topic, choosing("oklahoma"))
    questions = play_round(mine)
    address, query = re.fullmatch(r"(.*)\?(.*)#w", mine.send("share").reply["copy"]).groups()
    assert address == f"quiz/{topic}/"
    theirs = {**choosing("straight"), f"misses/{topic}": json.dumps(FIXTURE["misses"])}
    friend = open_quiz(topic, theirs, query)
    assert "This shared round uses Oklahoma rules" in words(friend)
    assert play_round(friend) == questions
    assert friend.send("again").query == ""
    assert "shared round" not in words(friend)


def test_a_link_in_format_1_opens():
    tab = open_quiz(query=FIXTURE["link"])
    assert "Knock on 7 or less" in words(tab)
    assert len(play_round(tab)) == 10


def test_a_link_to_one_quiz_leaves_the_others_on_its_page_alone():
    tab = open_quiz("deadwood", query=FIXTURE["link"])
    assert (tab.html, tab.reply["notice"]) == (open_quiz("deadwood").html, "")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("quiz=knock", "A round has 10 questions"),
        (FIXTURE["link"].replace("_taken.10", ""), "A round has 10 questions"),
        (FIXTURE["link"].replace("ace.2", "<b>.2"), "“<b>.2” is not a question"),
        (FIXTURE["link"].replace("classic", "mine"), "“rules” must be"),
        (FIXTURE["link"].replace("=7", "=99"), "from 0 to 30"),
        (FIXTURE["link"] + "x" * 2000, "over 2,000 characters"),
    ],
    ids=range(6),
)
def test_a_damaged_link_says_why_and_gives_a_new_round(query, cause):
    tab = Tab(query=query, kind="quiz", spec={"topic": "knock"})
    assert cause in tab.reply["notice"]
    assert len(play_round(tab)) == 10


def test_saves_in_format_1_open():
    saved = {ROUND_KEY: json.dumps(FIXTURE["round"]), "misses/knock": json.dumps(FIXTURE["misses"])}
    tab = open_quiz(saved=saved)
    assert "Question 4 of 10" in words(tab)
    assert tab.values("data-pip")[:4] == ["right", "wrong", "right", "now"]
    assert json.loads(answer(tab, right=False).saved["misses/knock"])["misses"] == {
        "ace": 3,
        "mixed": 2,
    }


def test_a_round_and_a_level_in_their_newest_formats_open():
    newest = json.loads(fixture("quiz-2.json"))
    tab = open_quiz(saved={ROUND_KEY: json.dumps(newest["round"])})
    assert ("Question 3 of 10" in words(tab), tab.values("data-verdict")) == (True, ["right"])
    assert "Level 3 of 3" in words(open_quiz("take", query=newest["link"]))
    tab = open_quiz("take", {"level/take": json.dumps(newest["level"])})
    assert "Level 2 of 3" in words(answer(tab, right=True, topic="take").send("next"))


@pytest.mark.parametrize("query", ["", FIXTURE["link"]], ids=["own", "shared"])
def test_a_reload_shows_each_question_its_feedback_and_the_score(query):
    tab = open_quiz(query=query)
    for event in ["answer yes", "next"] * 10:
        tab.send(event)
        for _ in range(2):
            reopened = open_quiz(saved=tab.saved, query=query)
            assert (reopened.html, reopened.revision) == (tab.html, tab.revision)
    assert "You got 5 of 10" in words(reopened)


def test_an_answer_to_the_built_in_question_cannot_replace_a_saved_round():
    saved = {ROUND_KEY: json.dumps(FIXTURE["round"])}
    tab = open_quiz(saved=dict(saved)).send("answer yes", revision=open_quiz().revision)
    assert ("Question 4 of 10" in words(tab), tab.saved) == (True, saved)


def test_only_a_first_visit_opens_on_the_built_in_question():
    tab, openers = open_quiz(), set()
    for _ in range(5):
        openers.add(ticket(open_quiz(saved=tab.saved)))
        play_round(tab)
        tab.send("again")
    assert len(openers) > 3


def test_a_friends_round_leaves_the_readers_own_waiting():
    saved = {ROUND_KEY: json.dumps(FIXTURE["round"])}
    tab = open_quiz(saved=saved, query=FIXTURE["link"])
    play_round(tab)
    assert "Question 4 of 10" in words(tab.send("again"))


@pytest.mark.parametrize("length", range(7, FIXTURE["link"].index("_taken.10") + 7, 3))
def test_a_cut_link_says_that_the_readers_own_round_goes_on(length):
    saved = {ROUND_KEY: json.dumps(FIXTURE["round"])}
    tab = open_quiz(saved=saved, query=FIXTURE["link"][:length])
    assert "this is your own round" in tab.reply["notice"]
    assert "“”" not in tab.reply["notice"]
    assert "Question 4 of 10" in words(tab)


def test_a_miss_that_was_made_up_for_is_not_promised_again():
    link = "quiz=knock&round=" + "_".join(f"mixed.{seed}" for seed in range(10))
    tab = open_quiz(query=link)
    for number in range(10):
        answer(tab, right=number > 0).send("next")
    assert "You got 9 of 10" in words(tab)
    assert "Next time" not in words(tab)


@pytest.mark.parametrize(("right", "primary"), [(True, "<a"), (False, "<button")])
def test_a_good_score_leads_on_and_a_poor_one_to_another_round(right, primary):
    spec = {"topic": "knock", "next": {"quiz/deadwood/": "Next"}}
    tab = Tab(kind="quiz", spec=spec)
    for _ in range(10):
        answer(tab, right=right).send("next")
    assert re.findall("(<[a-z]+)[^<]* data-primary", tab.html) == [primary]


def test_questions_get_harder_with_right_answers_and_easier_with_wrong_ones():
    tab, levels = open_quiz("read"), []
    for right in [True] * 8 + [False] * 2:
        levels.append(ticket(tab).level)
        answer(tab, right=right, topic="read").send("next")
    assert levels == [0, 0, 0, 0, 1, 1, 1, 1, 2, 1]
    assert "Level 2 of 3" in words(tab.send("again"))


def test_a_change_of_rules_starts_a_round_under_them():
    tab = answer(open_quiz(), right=True).send("next")
    tab.saved.update(choosing("straight"))
    assert "Only gin may knock" in words(tab.sync().wait())
    answer(tab, right=True, rules=RULE_SETS["straight"])


@pytest.mark.parametrize(
    ("key", "value", "notice"),
    [
        (ROUND_KEY, {**FIXTURE["round"], "marks": [1]}, "could not be read"),
        (ROUND_KEY, {**FIXTURE["round"], "round": "limit.1"}, "could not be read"),
        (ROUND_KEY, {**FIXTURE["round"], "rules": {}}, "could not be read"),
        (ROUND_KEY, {**FIXTURE["round"], "format": 3}, "newer version"),
        ("misses/knock", {"format": 1, "misses": {"ace": "x"}}, "could not be read"),
        ("misses/knock", {"format": 2}, "newer version"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_the_quiz_goes_on(key, value, notice):
    text = json.dumps(value)
    tab = open_quiz(saved={key: text})
    assert notice in tab.reply["notice"]
    assert len(play_round(tab)) == 10
    assert [kept for name, kept in tab.saved.items() if name.startswith("aside/")] == [text]


def test_layoffs_cannot_happen_in_straight_gin_and_the_quiz_says_so():
    note = "cannot happen under Straight rules. Suppose that the knock limit is 10."
    assert note in words(open_quiz("layoffs", choosing("straight")))
    assert "cannot happen" not in words(open_quiz("score", choosing("straight")))


def test_the_page_holds_the_outcome_of_each_first_answer():
    html = render(fence("quiz", topic="knock")).partition("<template data-rules")[0]
    assert re.findall('data-ahead="([^"]*)"', html) == ["answer yes", "answer no"]
    assert sorted(re.findall('data-verdict="([^"]*)"', html)) == ["right", "wrong"]


def test_an_unknown_topic_fails_the_build():
    with pytest.raises(PageError, match="must be knock, deadwood, layoffs, score, discard, take, "):
        render(fence("quiz", topic="poker"))
