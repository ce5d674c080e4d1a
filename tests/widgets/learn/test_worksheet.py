"""Worksheets. Each answer is worked out again from the printed cards alone."""

import json
import re
from xml.etree import ElementTree

import pytest

from ginrummy import Card, Cards, analyse, coach
from ginrummy.moves import DRAW, TAKE, Action
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.core import host
from ginrummy_widgets.core.links import read_query, rules_in
from ginrummy_widgets.learn.worksheet.worksheet import LEVELS, LINK_KEYS, SUBJECTS, offered
from support import brute_force
from support.paths import fixture
from support.shell import Storage, Tab


def worksheet(query="", **options):
    return Tab(kind="worksheet", spec={}, page="print/worksheet.md", query=query, **options).wait()


def parts(tab, attribute):
    closed = re.sub(
        r"<[^>]*>", lambda tag: re.sub(r" (data-[\w-]+)(?=[ >])", r' \1=""', tag[0]), tab.html
    )
    return ElementTree.fromstring(f"<x>{closed}</x>").findall(f".//*[@{attribute}]")


def text(element):
    return "".join(element.itertext())


def cards(element):
    return [card.get("data-card") for card in element.findall(".//*[@data-card]")]


def named(words):
    return [str(Card.parse(label)) for label in re.findall(r"(?:10|[AJQK2-9])[♠♥♦♣]", words)]


def printed(tab):
    """Each question's element, with its answer in words."""
    questions, answers = parts(tab, "data-question"), parts(tab, "data-answer-to")
    for number, (question, answer) in enumerate(zip(questions, answers, strict=True), 1):
        label, _, said = text(answer[0]).partition(". ")
        assert label == str(number) == question.get("data-question")
        assert len(text(answer[1])) > 20, "it has a reason"
        yield question, said


def showing(side):
    return [cards(group) for group in side.findall(".//*[@data-melded]")], cards(side)


def check_count(question, said, _rules):
    assert len(cards(question)) == 10
    assert said == str(brute_force.deadwood(cards(question)))


def check_knock(question, said, rules):
    apart, kept = map(cards, question[1])
    taken = named(text(question[0]).partition("May")[0])
    limit = brute_force.limit(rules, apart[0])
    legal = apart[-1] in brute_force.knocks([*kept, apart[-1]], limit, *taken)
    assert said == ("Yes" if legal else "No")


def check_layoffs(question, said, rules):
    (melds, shown), (_, hand) = map(showing, question[1][0])
    if not (brute_force.deadwood(shown) or rules.layoff_on_gin):
        melds = []
    lowest = brute_force.defender_count(melds, hand)

    def fit(laid, melds):
        return not laid or any(
            fit(laid - {card}, [*melds, [*meld, card]])
            for card in laid
            for meld in melds
            if brute_force.is_meld([*meld, card])
        )

    def best(words):
        laid = set(named(words))
        return fit(laid, melds) and brute_force.deadwood(set(hand) - laid) == lowest

    assert [text(box) for box in question.iter("li") if best(text(box))] == [said]


def check_score(question, said, rules):
    (_, defender), (melds, knocker) = map(showing, question[1][0])
    upcard = next(iter(named(text(question[0]))), None)
    _, won, points, _ = brute_force.showdown(rules, upcard, melds, knocker, defender)
    assert said == f"{'You' if won else 'They'} score {points}"


CHECKS = {
    "deadwood": check_count,
    "knock": check_knock,
    "layoffs": check_layoffs,
    "score": check_score,
}
HOUSE = "classic&layoff_on_gin=true&undercut_on_tie=false&knock_limit=5"


@pytest.mark.parametrize("name", [*RULE_SETS, HOUSE])
def test_every_answer_on_the_rules_is_right(name):
    rules = rules_in(read_query(f"rules={name}", LINK_KEYS), RULE_SETS["arcade"])
    for topic in sorted(CHECKS.keys() & offered(rules)):
        for number, level in enumerate(LEVELS, len(name)):
            tab = worksheet(f"topics={topic}&level={level}&questions=6&sheet={number}&rules={name}")
            sheet = list(printed(tab))
            assert len({tuple(cards(question)) for question, _ in sheet}) == 6
            for question, said in sheet:
                CHECKS[topic](question, said, rules)
                boxes = [text(box) for box in question.iter("li")]
                to_write = level != "easy" and topic in ("deadwood", "score")
                assert not boxes if to_write else said in boxes


def engines_answers(view, prompt, boxes):
    analysis = analyse(view)
    if "likely" in prompt:
        held = "hold" in prompt
        chance = analysis.opponent if held else analysis.reading.wants
        pick = max if held else min
        return [pick(boxes, key=lambda box: chance[Card.parse(box)])]
    if not boxes:
        costs = {o.move.card: o.cost for o in analysis.options if o.move.action is Action.DISCARD}
        most = min(costs.values()) + coach.noise(view)
        return [card.label for card in sorted(costs) if costs[card] <= most]

    def cost(box):
        if box.startswith("Knock"):
            return min(o.cost for o in analysis.options if o.move.action is Action.KNOCK)
        if "hrow" in box or re.fullmatch(r"\w+[♠♥♦♣]", box):
            return analysis.option(f"discard {named(box)[0]}").cost
        return analysis.option({"Take": TAKE, "Draw": DRAW, "Pass": "pass"}[box[:4]]).cost

    return [min(boxes, key=cost)]


@pytest.mark.parametrize(("level", "name"), [("easy", "arcade"), ("hard", "oklahoma")])
def test_every_answer_on_strategy_is_the_evaluators(level, name):
    topics = [topic for topic in SUBJECTS if topic not in CHECKS]
    count = 2 * len(topics)
    tab = worksheet(f"topics={'_'.join(topics)}&level={level}&questions={count}&rules={name}")
    views = [question.view for question in host._widgets[tab._request["token"]].questions]
    assert len(views) == count
    for (question, said), view in zip(printed(tab), views, strict=True):
        assert Cards.parse(" ".join(cards(question[1][0][1]))) == view.hand
        right = engines_answers(view, text(question[0]), list(map(text, question.iter("li"))))
        assert re.split(", | or ", said) == right


def contents(tab):
    return [[" ".join(cards(question)), said] for question, said in printed(tab)]


def test_a_released_link_gives_the_same_sheet_to_a_reader_with_any_rules():
    for query, expected in json.loads(fixture("worksheet-links-1.json")).items():
        tab = worksheet(query, rules={"base": "straight"})
        assert contents(tab) == expected
        assert "gin-problem" not in tab.html


def test_the_address_and_the_copied_link_give_the_sheet_that_was_chosen():
    tab = worksheet().send("topic knock", "topic take", "level hard", "length 4")
    first = contents(tab.wait())
    assert contents(tab.send("new").wait()) != first
    assert tab.send("share").reply["copy"] == f"print/worksheet/?{tab.query}"
    assert contents(worksheet(tab.query)) == contents(tab)
    assert "gin-problem" not in worksheet(tab.query).html
    assert "not the worksheet" in worksheet(tab.query.replace("hard", "easy")).text


def test_questions_and_answers_never_share_a_side_and_print_apart():
    tab = worksheet("topics=score&questions=13")
    sides = [side for side in parts(tab, "role") if side.get("class") == "gin-handout"]
    counts = [
        [len(side.findall(f".//*[@data-{key}]")) for key in ("question", "answer-to")]
        for side in sides
    ]
    assert counts == [[4, 0], [4, 0], [4, 0], [1, 0], [0, 10], [0, 3]]
    assert not worksheet(tab.send("show questions").query).values("data-answer-to")
    assert not worksheet(tab.send("show answers").query).values("data-question")


def test_a_half_dealt_sheet_is_not_printed():
    tab = worksheet().send("topic take", "print")
    assert not tab.reply["print_page"]
    assert not tab.values("data-question")
    assert tab.wait().send("print").reply["print_page"]


def test_a_sheet_follows_a_change_of_rules_but_a_friends_link_keeps_its_own():
    saved = Storage()
    own, linked = worksheet(saved=saved).send("new"), worksheet("rules=classic", saved=saved)
    saved["rules"] = json.dumps({"format": 1, "choice": "straight"})
    assert "Straight rules" in own.sync().text
    assert "Find the layoffs" not in own.text
    assert "uses Classic rules" in linked.sync().text
    assert "Straight rules" in linked.send("my-rules").text


def test_a_clubs_link_keeps_the_name_of_its_rules():
    club = {"base": "classic", "name": "Thursday", "target": 150}
    assert "Thursday rules" in worksheet(worksheet(rules=club).send("new").query, rules=club).text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("v=2&topics=knock", "another version"),
        ("topics=knok", "“knok” is not a topic"),
        ("topics=layoffs&rules=straight", "no questions under Straight"),
        ("questions=21", "from 1 to 20"),
        ("questions=0", "from 1 to 20"),
        ("sheet=²", "from 1 to 999,999"),
        ("level=4", "easy, medium or hard"),
    ],
)
def test_a_bad_link_says_why(query, cause):
    tab = worksheet(query)
    assert cause in tab.text
    assert contents(tab) == contents(worksheet())


def test_the_last_topic_cannot_be_dropped():
    assert "needs a topic" in worksheet("topics=knock").send("topic knock").text


def test_an_authors_quiz_prints_every_question_and_no_answer():
    questions = [{"count": "As 2s 3s Kd"}, {"count": "9s 9h 9d 4c"}]
    tab = Tab(kind="quiz", spec={"questions": questions})
    assert [set(cards(each)) for each in parts(tab, "data-question")] == [
        set(each["count"].split()) for each in questions
    ]
    assert not tab.values("data-answer-to")
