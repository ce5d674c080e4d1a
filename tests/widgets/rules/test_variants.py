"""The variants' buttons, and the questions that find a table's rules."""

import itertools
import re

import pytest

from ginrummy import Rules
from ginrummy.language import ENGLISH
from ginrummy.rules.rules import RULE_SETS
from ginrummy_site.markdown.fences import fences
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.rules.questions import QUESTIONS, follow
from support import table_scenes
from support.languages import spanish, speaking
from support.pages import ARCADE, read, source
from support.shell import Tab

NOT_PLAYED = ("round-the-corner", "seven-card", "three-players", "partners")


def chosen(tab):
    return Context(ARCADE, store=Store(tab.saved)).reader_rules()


def button_on(page, saved=None):
    found = fences(source(f"variants/{page}.md").split("\n"))
    (spec,) = (each.spec() for each in found if each.kind == "variant")
    return Tab(saved, kind="variant", spec=spec, page=f"variants/{page}.md")


def which(query="", **options):
    return Tab(query=query, kind="which-rules", spec={}, page="variants/which.md", **options)


def answer(tab, *labels):
    for label in labels:
        tab.send(re.search(f'data-event="([^"]*)"[^>]*>{re.escape(label)}', tab.html)[1])
    return tab


@pytest.mark.parametrize(
    ("page", "rules"),
    [
        *((name, RULE_SETS[name]) for name in ("oklahoma", "straight", "hollywood")),
        ("eleventh-card", Rules(eleventh_card=True)),
    ],
)
def test_a_variants_button_switches_the_site_and_deals(page, rules):
    tab = button_on(page).send("play")
    assert chosen(tab) == rules
    address, _, query = tab.reply["go"].partition("?")
    saved = Tab(tab.saved, query).saved["table"]
    assert address == "play/"
    assert all(f'"{key}":{str(value).lower()}' in saved for key, value in rules.differences.items())
    assert f'"base":"{rules.base}"' in saved


@pytest.mark.parametrize(
    ("language", "question", "answer", "link"),
    [
        (lambda: ENGLISH, "Starting another ends it for good.", "End it and deal", "link"),
        (spanish, "Si empiezas de nuevo, ya no podrás", "Abandonar y repartir", "enlace"),
    ],
)
def test_a_variants_button_asks_before_it_ends_a_game_and_speaks_of_no_link(
    language, question, answer, link
):
    with speaking(language()):
        tab = button_on("oklahoma", table_scenes.saved("draw")).send("play")
        table = Tab(tab.saved, tab.reply["go"].partition("?")[2])
    assert question in table.text
    assert answer in table.text
    assert link not in table.text


def test_the_eleventh_card_keeps_the_readers_other_rules():
    saved = button_on("hollywood").send("play").saved
    mixed = Rules.load("hollywood", eleventh_card=True)
    assert chosen(button_on("eleventh-card", saved).send("play")) == mixed


@pytest.mark.parametrize("page", NOT_PLAYED)
def test_a_variant_that_the_table_does_not_play_says_so(page):
    assert "not play this way" in read(source(f"variants/{page}.md"))


def test_the_questions_end_in_rules_a_link_and_a_file(tmp_path):
    labels = (
        "With 10",
        "One of us gets eleven",
        "20",
        "10",
        "The knocker",
        "No<",
        "We score three",
    )
    tab = answer(which(), *labels, "Skip the rest")
    rules = Rules.load("hollywood", eleventh_card=True, undercut_on_tie=False)
    assert "You play Hollywood rules, with 2 changes." in tab.text
    assert tab.saved == {}

    name, text = tab.send("download").reply["download"]
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert Rules.load(tmp_path / name) == rules

    friend = which(tab.send("copy").reply["copy"].removeprefix("variants/which/?"))
    assert "This link has Hollywood rules, with 2 changes." in friend.text
    assert chosen(friend) == ARCADE
    assert chosen(friend.send("play")) == rules


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_sets_own_answers_find_it(name):
    rules, answers = RULE_SETS[name], ""
    while question := follow(answers, ARCADE)[1]:
        fits = [rules.changed(values) == rules for values in question.meanings]
        answers += str(fits.index(True))
    assert follow(answers, ARCADE)[0] == rules


def test_every_answer_is_kept_whatever_else_is_answered():
    for first, second in itertools.combinations(QUESTIONS, 2):
        keys = ({key for values in it.meanings for key in values} for it in (first, second))
        assert set.isdisjoint(*keys)


def test_a_question_is_asked_only_where_it_matters():
    assert "turned up is an ace?" in answer(which(), "It depends").text
    straight = answer(which(), "Only with gin", "Not sure", "Not sure")
    assert "all eleven cards fit" in straight.text


def test_the_last_question_is_about_layoffs_on_gin():
    tab = which()
    while "After gin" not in tab.text:
        assert "Question" in tab.text
        tab.send("answer x")
    assert "Their deadwood + 25, after layoffs." in tab.send("answer 1").text


def test_a_reload_and_back_keep_the_answers():
    tab = answer(which(), "It depends", "You need gin")
    assert which(tab.query).html == tab.html
    assert "turned up is an ace?" in which(tab.query).send("back").text


def test_someone_who_is_sure_of_nothing_gets_the_sites_rules():
    tab = which(rules={"base": "classic", "name": "Elm", "target": 77})
    assert "You play Elm rules." in answer(tab, "Not sure", "Skip the rest").text


@pytest.mark.parametrize(
    "query", ["answers=9z!", "answers=n99nn5n", "rules=klassic", "answers=" + "0" * 3000]
)
def test_a_damaged_address_still_asks(query):
    assert "Question" in which(query).text


@pytest.mark.parametrize("first", ["With 10", "It depends", "Only with gin"])
def test_the_count_of_questions_is_how_many_are_then_asked(first):
    tab, shown = answer(which(), first), []
    while found := re.search(r"Question (\d+) of (\d+)", tab.html):
        shown.append((int(found[1]), int(found[2])))
        answer(tab, "Not sure")
    last = len(shown) + 1
    assert shown == [(number, last) for number in range(2, last + 1)] != []


def test_something_else_takes_a_number_which_a_reload_and_back_keep_whole():
    tab = answer(which(), "Something else")
    for wrong in ("", "lots", "31"):
        assert "whole number from 0 to 30" in tab.send("number", fields={"number": wrong}).text
    assert "Question 2 of" in tab.send("number", fields={"number": " 7 "}).text
    assert "With 10 or less" in which(tab.query).send("back").text
    assert (
        "Question 2 of"
        in answer(which(tab.query), "Not sure", "Something else", "Back", "Back").text
    )
    assert chosen(answer(which(tab.query), "Skip the rest").send("play")) == Rules(knock_limit=7)


def test_an_answer_that_no_rule_can_hold_is_owned_up_to():
    tab = answer(which(), "With 10", "Something else", "Skip the rest")
    assert "The closest to yours are Arcade rules." in tab.text
    assert "do not have your answer to:How does a deal start?" in tab.text
