"""The articles say what the card, the coach and the studies say."""

import re
from itertools import pairwise

import pytest

from ginrummy import Cards, Rules, deadwood
from ginrummy.analysis import analyse
from ginrummy.analysis.options import THRESHOLDS
from ginrummy.bots.basic import Basic, outs, strategy_card
from ginrummy.moves import Action
from ginrummy.position import Position as Remembered
from ginrummy_site.markdown.fences import fences
from ginrummy_site.studies.results import load
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.learn.position.position import Position
from studies.departures import kind_of
from support.pages import PAGES, render_page, source

CARD = strategy_card(Rules())
ARTICLES = [page for page in PAGES if page.startswith("strategy/")]
BEYOND = "strategy/beyond-the-basics.md"


def positions(page):
    """Each with the rule that the page quoted last."""
    rule = None
    for fence in fences(source(page).splitlines()):
        if fence.kind == "strategy-card":
            rule = fence.spec().get("only")
        elif fence.kind == "position":
            yield rule, Position(fence.spec(), Context(Rules())).question


def test_the_coach_plays_each_answer_and_the_card_does_too_except_beyond_the_basics():
    for page in ARTICLES:
        for _, asked in positions(page):
            analysis = analyse(asked.view)
            good = [m for m in asked.moves if analysis.option(m).cost <= THRESHOLDS["good"]]
            kept = [move for move in asked.moves if CARD.judge(asked.view, move).kept]
            assert good == [asked.best], asked.view.hand
            assert len(kept) == 1
            assert (kept == good) == (page != BEYOND), asked.view.hand


def test_every_rule_has_its_worth_and_a_position_that_it_decides():
    decided = set()
    for page in ARTICLES:
        for rule, asked in positions(page):
            wrong = set(asked.moves) - {asked.best}
            if any(CARD.judge(asked.view, move).advice.name == rule for move in wrong):
                assert f"{{figure worth/{rule}}}" in source(page)
                decided.add(rule)
    assert decided == {advice.name for advice in CARD.advice}


def test_the_rules_are_listed_by_their_titles_in_order_of_worth():
    rows = re.findall(r"\| \[(.*?)\].*\{figure worth/(\S+) ", source("strategy/index.md"))
    assert dict(rows) == {advice.title: advice.name for advice in CARD.advice}
    assert all(a >= b for a, b in pairwise(load()[f"worth/{name}"].value for _, name in rows))


def test_the_exceptions_are_those_that_were_counted():
    kinds = [kind_of(q.view, Basic().choose(q.view), q.best) for _, q in positions(BEYOND)]
    assert kinds == ["keep-outs", "throw-safer", "take-for-outs", "knock"]
    listed = re.findall(r"\{figure (departs/\S+)\}", source(BEYOND))
    assert {*listed} == {name for name in load() if name.startswith("departs/")}
    assert all(a >= b for a, b in pairwise(load()[name].value for name in listed[:-1]))


@pytest.mark.parametrize("page", ARTICLES)
def test_a_figure_without_its_interval_is_above_zero_beyond_doubt(page):
    for minus, name in re.findall(r"\{figure (-?)([^\s}]+)\}", source(page)):
        figure = load()[name]
        clear = abs(figure.value) > figure.margin
        assert figure.unit == "%" or (clear and (figure.value < 0) == bool(minus)), name


def test_the_outs_are_the_cards():
    table = source("strategy/drawing-and-discarding.md")
    rows = re.findall(r"\| \{cards (.*?)\} \| \{cards (.*?)\} \|", table)
    assert rows
    for held, listed in rows:
        loose, rest = Cards.parse(held), Cards.parse("Ah 2h 3h Ac 2c 3c As 2s 3s")
        hand = loose | Cards(list(rest)[: 11 - len(loose)])
        first = next(iter(Cards.parse(held[:2])))
        assert outs(Remembered(Rules(), hand).view(), first) == len(Cards.parse(listed))
        assert not any(deadwood(loose | out) > 8 for out in Cards.parse(listed))


def test_the_cards_said_to_give_gin_are_all_that_do():
    for _, asked in positions("strategy/when-to-knock.md"):
        (knock,) = (move for move in asked.moves if move.action is Action.KNOCK)
        hand = asked.view.hand - knock.card
        gin = [c for c in asked.view.unseen if any(not deadwood((hand | c) - out) for out in hand)]
        named = [card for card in asked.view.unseen if card.label in asked.explanation]
        assert gin == named


@pytest.mark.parametrize(
    ("page", "anchors"),
    [
        ("index", "the-usual-advice-tested a-deal-is-short how-we-know"),
        ("drawing-and-discarding", "upcard court-cards outs practise"),
        ("when-to-knock", "knock-or-wait low undercut late games"),
        ("reading-the-opponent", "safe holding tell close gone"),
    ],
)
def test_a_released_link_still_finds_its_heading(page, anchors):
    found = re.findall(r'<h\d id="(.*?)"', render_page(f"strategy/{page}.md"))
    assert set(anchors.split()) <= set(found)
