"""The analysis board, driven as the browser drives it, and `ginrummy analyse`."""

import json
import re
from dataclasses import replace
from itertools import groupby
from types import SimpleNamespace

import pytest

from ginrummy import GinRummyError, Rules, analyse
from ginrummy.coach.decision import Decision
from ginrummy.coach.facts import fact
from ginrummy.words import percent
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.study.analyse.board import AnalysisBoard, said_once
from ginrummy_widgets.study.analyse.report import Report
from ginrummy_widgets.ui.position_link import analysis_link
from support.command_line import ginrummy
from support.paths import fixture
from support.positions import choices_under_all_rules
from support.samples import some
from support.shell import Tab

ONE_FROM_GIN = "As 2s 3s 7h 7d 7c Tc Jc Qc 5d"
LINKS = json.loads(fixture("analyse-links-1.json"))


def board(query="", **typed):
    tab = Tab(None, query, "analyse", spec={}, page="tools/analyse.md")
    if typed.keys() - {"hand", "upcard"}:
        tab.send("details")
    for name, text in typed.items():
        tab.send(f"type {name}", fields={name: text})
    return tab


def opened(query):
    return AnalysisBoard({}, Context(Rules.load(), query=query)).position.view()


def places(tab):
    cells = re.findall(r'<td data-place="(\w+)" data-map="(\w+)"', tab.html)
    return {card: place for place, card in cells}


def test_ten_cards_wait_for_the_upcard_and_what_was_read_and_assumed_is_said():
    tab = board(hand=ONE_FROM_GIN)
    assert "Give this turn's upcard too." in tab.text
    assert not tab.values("data-option")
    tab = board(hand=ONE_FROM_GIN, they_threw="king of hearts, nine of spades")
    assert "Your hand: A♠ 2♠ 3♠ 5♦ 7♥ 7♦ 7♣ 10♣ J♣ Q♣They threw: K♥ 9♠" in tab.text
    assert sorted(tab.values("data-option")) == ["draw", "take"]
    assert "AssumedThe upcard is the" in tab.text
    assert "The stock has 28 cards, the most that it could." in tab.text


def test_rules_that_depend_on_the_first_upcard_ask_for_it_in_plain_sight():
    tab = board("hand=As2s3s7h7d7cTcJcQc5dKh&rules=oklahoma")
    assert not tab.values("data-option")
    assert "pick first_upcard" in tab.values("data-event")
    assert "knock on 4 or less" in tab.send("pick first_upcard", "add 4h").text


def test_every_move_is_ranked_with_a_reason_and_the_best_is_spoken():
    tab = board(hand=f"{ONE_FROM_GIN} 7s")
    ranked = [str(option.move) for option in analyse(opened(tab.query)).options]
    assert tab.values("data-option") == ranked
    assert tab.reply["announce"].startswith("Go gin with the five of diamonds: gin cannot")
    reasons = [str(Decision(opened(tab.query)).reason(move)) for move in ranked[1:]]
    assert all(reason.startswith("Going gin with the 5♦ is better: ") for reason in reasons)
    assert all(reason in tab.text for reason in reasons)
    assert tab.text.count("Going gin with the 5♦ is better: ") == len(list(groupby(reasons)))


def test_the_moves_come_straight_after_the_verdict():
    text = board(hand=f"{ONE_FROM_GIN} 7s").text
    assert text.index("Every move") < text.index("Assumed") < text.index("Where the cards are")


def test_neighbours_share_a_reason():
    decision = Decision(opened(board(hand=f"{ONE_FROM_GIN} 7s").query))
    gin, other = decision.reason(decision.best.move), decision.reason("discard As")
    other = replace(other, fact=fact("cannot-be-undercut", count=1))
    assert list(said_once([gin, other, gin])) == [str(gin), str(other), str(gin)]
    said = list(said_once([gin, gin, gin, other]))
    assert said == [f"{gin} The same goes for the next two moves.", "", "", str(other)]


def test_what_is_said_of_the_unseen_cards_agrees_with_the_map():
    for view in some(choices_under_all_rules()[::40]):
        report = Report(SimpleNamespace(view=lambda view=view: view, assumptions=list))
        chances = sorted(report.chances[card] for card in view.unseen)
        said = report.other_hand
        if "No unseen card stands out" in said:
            assert chances[-1] - chances[0] <= 0.1
        else:
            extreme = chances[-1] if "likeliest" in said else chances[0]
            assert f"({percent(extreme, step=5)})" in said


def test_the_board_and_the_command_show_what_a_knock_is_made_of():
    hand = f"{ONE_FROM_GIN} Kh"
    assert "Worst and best result" in board(hand=hand).text
    assert "(counted)" not in ginrummy("analyse", hand).out
    assert re.search(r"It is undercut .* \(estimated\)", ginrummy("analyse", hand, "--why").out)
    options = json.loads(ginrummy("analyse", hand, "--json").out)["options"]
    knock = next(option for option in options if option["move"] == "knock Kh")
    assert {"label": "Your deadwood", "value": "5", "basis": "counted"} in knock["figures"]


def test_tapping_gives_the_same_position_as_typing():
    tab = board().send(*(f"add {card}" for card in ONE_FROM_GIN.split()), "pick upcard", "add 7s")
    tab.send("details", "pick they_threw", "add Kd", "add 9h", "pick they_took", "add 8s")
    typed = board(hand=ONE_FROM_GIN, upcard="7♠", they_threw="king of diamonds, 9h", they_took="8s")
    assert tab.query == typed.query
    assert "they_threw=Kd9h&they_took=8s" in tab.query


def test_the_map_places_all_52_cards():
    tab = board(hand=ONE_FROM_GIN, upcard="7s", they_threw="Kd", they_took="8s 9s", gone="2c")
    where = places(tab)
    assert len(where) == 52
    expected = {"As": "yours", "7s": "upcard", "Kd": "gone", "2c": "gone", "8s": "theirs"}
    assert {card: where[card] for card in expected} == expected
    assert list(where.values()).count("unseen") == 52 - 10 - 5
    assert re.search(r"They hold the 8♠ and 9♠\. .* likeliest to hold the 10♠ \(", tab.text)


def test_an_impossible_position_is_refused_and_can_be_mended():
    tab = board(hand=ONE_FROM_GIN, upcard="Kh", you_threw="5d").send("details")
    assert "You threw the 5♦, so it cannot be in your hand." in tab.text
    assert "The upcard: K♥You threw: 5♦" in tab.text
    assert not tab.values("data-option")
    tab.send("details").send("type you_threw", fields={"you_threw": "5h"})
    assert tab.values("data-option")


def test_a_number_that_is_not_one_is_named_and_stays_in_sight():
    tab = board(hand=ONE_FROM_GIN, stock="<b>").send("details")
    assert "“<b>” is not a whole number" in tab.text
    assert "<b>" not in tab.html.partition("w-stock-field")[2].partition("w-your_score")[0]
    assert "is not a whole number" in board("hand=As2s3s7h7d7cTcJcQc5d&stock=many").text


def test_who_dealt_is_asked_only_while_the_first_upcard_is_on_offer():
    assert "Who dealt?" not in board(hand=ONE_FROM_GIN, upcard="7s").text
    tab = board(hand=ONE_FROM_GIN, upcard="7s", first_upcard="7s").send("dealer you")
    assert sorted(tab.values("data-option")) == ["pass", "take"]
    assert [step.action for step in opened(tab.query).history] == ["pass"]


@pytest.mark.parametrize("link", LINKS, ids=range(len(LINKS)))
def test_a_link_of_version_1_opens_the_same_position(link):
    view = opened(link["query"])
    assert link["position"] == {
        "hand": str(view.hand),
        "upcard": str(view.taken or view.top),
        "phase": view.phase,
        "stock": view.stock,
        "theirs": str(view.opponent_holds),
        "scores": list(view.scores),
        "limit": view.limit,
    }
    assert opened(board(link["query"]).send("share").reply["copy"].partition("?")[2]) == view


def test_a_link_of_another_version_is_not_guessed_at():
    tab = board("v=2&hand=As2s3s7h7d7cTcJcQc5d")
    assert "version “2”" in tab.reply["notice"]
    assert not tab.values("data-option")


def test_any_decision_opens_with_the_same_analysis():
    for view in some(choices_under_all_rules()[::23]):
        address, _, query = analysis_link(view).partition("?")
        assert address == "tools/analyse/"
        assert analyse(opened(query)).options == analyse(view).options


def test_a_card_thrown_twice_survives_the_link():
    query = "hand=As2s3s7h7d7cTcJcQc5d&upcard=Kd&they_threw=8h9s2dKh8h2cKd&you_threw=4d8hQs3c4c5s"
    with pytest.raises(GinRummyError, match="8♥ twice"):
        opened(query.replace("4d8hQs", "4d6hQs"))
    assert [str(card) for card in opened(query).pile].count("8h") == 1


def test_the_command_prints_the_ranking_the_map_and_the_assumptions():
    ran = ginrummy("analyse", *ONE_FROM_GIN.split(), "--upcard", "7s", "--they-took", "8s")
    lines = ran.out.splitlines()
    assert (ran.status, lines[0]) == (0, "Take the 7♠: it gives you gin.")
    assert lines[3].startswith("Draw from the stock  Blunder: about ")
    assert re.search(r"^♠   ●   ●   ●(.{4}){3}   ↑   ★", ran.out, re.MULTILINE)
    assert {"Assumed:", "  The upcard: 7♠", "  They took: 8♠"} <= set(lines)


def test_the_command_gives_json_and_a_link_to_the_same_position():
    given = ["--they-threw", "Kd 9h", "--stock", "20", "--score", "40-92", "--rules", "modern"]
    told = json.loads(ginrummy("analyse", ONE_FROM_GIN, "Kh", *given, "--json").out)
    view = opened(told["link"].partition("?")[2])
    assert (view.stock, view.scores, view.rules) == (20, (40, 92), Rules.load("modern"))
    assert [one["move"] for one in told["options"]] == [
        str(option.move) for option in analyse(view).options
    ]
    assert (told["options"][0]["cost"], told["options"][0]["grade"]) == (0, "best")
    assert sum(told["opponent"].values()) == pytest.approx(10, abs=0.03)
    assert (told["places"]["Kd"], told["opponent"]["Kd"]) == ("gone", 0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--gone", "5d"], "The 5♦ cannot be both in your hand and gone."),
        ([], "--upcard: Give this turn's upcard"),
        (["--upcard", "Kh", "--rules", "oklahoma"], "--first-upcard: Give the deal's first upcard"),
        (["--they-took", "8x"], "--they-took: "),
        (["--score", "forty"], "--score: give yours and then theirs"),
    ],
)
def test_the_command_refuses_by_cause(options, cause):
    ran = ginrummy("analyse", ONE_FROM_GIN, *options, "--json")
    assert (ran.status, ran.out) == (1, "")
    assert cause in ran.error
