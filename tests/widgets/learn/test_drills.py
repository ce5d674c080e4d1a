"""The drills, the printed card and the bot come from one declaration."""

import re
from dataclasses import replace

import pytest

from ginrummy import Rules, analyse
from ginrummy.bots import basic
from ginrummy.bots.basic import Basic, strategy_card
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.learn.quiz.dealer import Ticket
from ginrummy_widgets.learn.quiz.topics import TOPICS
from ginrummy_widgets.ui.strategy_rules import ARTICLES
from support.card_words import by_the_words, parts_of_score
from support.pages import render
from support.paths import ROOT
from support.shell import Storage, Tab

DRILLS = TOPICS["strategy"]


def drill(query, storage=None):
    spec = {"topic": "strategy"}
    return Tab(storage or Storage(), query, kind="quiz", spec=spec, page="quiz/strategy.md")


@pytest.mark.parametrize(
    "rules", [*RULE_SETS.values(), Rules(eleventh_card=True), Rules(upcard_offer=False)]
)
def test_there_is_a_drill_for_each_rule_of_the_card(rules):
    assert DRILLS.traps_under(rules) == [each.name for each in strategy_card(rules).advice]


def test_each_rule_links_to_the_heading_that_has_its_title():
    for advice in strategy_card(Rules()).advice:
        page, anchor = ARTICLES[advice.name].split("/#")
        text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
        assert f"## {advice.title} {{#{anchor}}}" in text


@pytest.mark.parametrize("name", ["arcade", "classic", "straight"])
def test_the_answer_is_the_bots_the_words_and_the_coachs_and_that_rule_decides_it(name):
    rules = RULE_SETS[name]
    card = strategy_card(rules)
    words = {each.name: each.sentence for each in card.advice}
    for advice in card.advice:
        questions = [DRILLS.question(Ticket(advice.name, seed), rules) for seed in (0, 1)]
        for question in questions:
            view, best = question.view, question.best
            assert (card.advice[-1] if advice.knocks else advice).sentence in question.reminder
            assert best == Basic().choose(view) == analyse(view).options[0].move
            assert by_the_words(view, words) & {*question.moves} == {best}
            if advice.score:
                assert best.card not in card.without(advice.name).discards(view)
                total = sum(parts_of_score(view, words, best.card).values())
                assert re.search(rf" {total}\. That".replace("-", "−"), question.explanation)
        if not advice.score and advice.title != "Go gin":
            assert card.judge(view, best).advice == advice
            assert len({question.choices[0].right for question in questions}) == 2


def test_a_change_to_the_declaration_changes_the_drill_with_the_card_and_the_bot(monkeypatch):
    sevens = replace(
        basic.TAKE_TO_MELD, message="Take only sevens.", takes=lambda _view, top: top.value == 7
    )
    rules = Rules(target=124)  # whose card nothing else has cached
    monkeypatch.setattr(basic, "TAKE_TO_MELD", sevens)
    try:
        question = DRILLS.question(Ticket("take", 1), rules)
        assert "Take only sevens." in question.reminder
        assert "Take only sevens." in render("```gin-strategy-card\n```", rules)
        assert question.view.top.value == 7
        assert question.best.action == Basic().choose(question.view).action == "take"
    finally:
        strategy_card.cache_clear()


def test_a_link_drills_one_rule_outlasts_a_reload_and_can_be_shared():
    tab = drill("quiz=strategy&round=only-outs")
    first = tab.text
    for number in range(10):
        assert "Subtract 3 for each" in tab.text
        tab.send(f"answer {tab.values('data-answer')[0]}")
        if not number:
            assert drill(tab.query, tab.saved).text == tab.text
        tab.send("next")
    link = tab.send("share").reply["copy"]
    assert drill(link.partition("?")[2].partition("#")[0]).text == first
    assert "Subtract 3 for each" in tab.send("again").text


def test_a_link_to_a_rule_that_the_readers_card_lacks_says_so():
    straight = Storage(rules='{"format": 1, "choice": "straight"}')
    assert "this round is a mixed one" in str(
        drill("quiz=strategy&round=only-wait", straight).reply
    )
