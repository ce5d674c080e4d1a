"""The quizzes from real play ask only what is clear, and get harder."""

from functools import cache
from itertools import product
from statistics import mean

import pytest
from htpy import fragment

import ginrummy as gr
from ginrummy.bots.basic import THROW_SAFE, strategy_card
from ginrummy.coach import noise
from ginrummy.moves import Action
from ginrummy_widgets.learn.questions.positions import CHANCE_ERROR
from ginrummy_widgets.learn.quiz.dealer import LEVELS, Ticket
from ginrummy_widgets.learn.quiz.topics import TOPICS
from support.learner import question_for
from support.pages import ARCADE, visible_text

TWO_MOVES = ["take", "knock-or-wait"]


@cache
def dealt(topic, level):
    tickets = enumerate(product(TOPICS[topic].traps, range(4)))
    return [question_for(topic, Ticket(trap, seed, level), ARCADE) for seed, (trap, _) in tickets]


def every(topic):
    return [question for level in range(LEVELS) for question in dealt(topic, level)]


def right_and_wrong(question):
    (right,) = (choice.key for choice in question.choices if choice.right)
    return right, [choice.key for choice in question.choices if not choice.right]


def margin(question):
    right, (wrong,) = right_and_wrong(question)
    analysis = gr.analyse(question.view)
    assert analysis.option(right).cost == 0
    return analysis.option(wrong).cost


def gap(question):
    right, wrong = right_and_wrong(question)
    analysis = gr.analyse(question.view)
    cards = [gr.Card.parse(key) for key in (right, *wrong)]
    if question.safest:
        assert gr.Cards(cards) <= question.view.hand
        best, *others = (-analysis.reading.wants[card] for card in cards)
    else:
        assert gr.Cards(cards) <= question.view.unseen
        best, *others = (analysis.opponent[card] for card in cards)
    return best - max(others)


@pytest.mark.parametrize("topic", TWO_MOVES)
def test_the_right_move_is_the_evaluators_by_more_than_its_error(topic):
    for question in every(topic):
        assert margin(question) > noise(question.view)


def test_the_right_card_is_the_evaluators_by_more_than_its_error():
    assert min(map(gap, every("read"))) > CHANCE_ERROR


@pytest.mark.parametrize("topic", TWO_MOVES)
def test_neither_answer_is_nearly_always_right(topic):
    assert 0.25 <= mean(question.choices[0].right for question in every(topic)) <= 0.75


@pytest.mark.parametrize(("topic", "ease"), [*product(TWO_MOVES, [margin]), ("read", gap)])
def test_the_top_level_is_closer_than_the_first(topic, ease):
    assert mean(map(ease, dealt(topic, LEVELS - 1))) < mean(map(ease, dealt(topic, 0)))


@pytest.mark.parametrize("topic", [*TWO_MOVES, "read", "discard"])
def test_a_question_shows_who_threw_and_took_each_card_and_nothing_hidden(topic):
    for seed, trap in enumerate(TOPICS[topic].traps):
        question = question_for(topic, Ticket(trap, seed), ARCADE)
        view, html = question.view, str(fragment[question.picture(None, "w")])
        text = visible_text(html).replace(" ", "")
        for who, seat in (("They", 1 - view.seat), ("You", view.seat)):
            for verb, action in (("threw", Action.DISCARD), ("took", Action.TAKE)):
                cards = "".join(
                    step.card.label for step in view.history if step[:2] == (seat, action)
                )
                assert not cards or f"{who}{verb}{cards}" in text
        assert not [card for card in view.unseen if card.name in html]


@pytest.mark.parametrize("topic", TWO_MOVES)
def test_an_answer_follows_the_card_or_names_the_rule_that_it_breaks(topic):
    def ruling(question):
        return strategy_card(ARCADE).judge(question.view, question.best)

    for question in every(topic):
        advice, kept = ruling(question)
        for choice in question.choices:
            said = question.feedback(choice)
            assert f"“{advice.title}”" in said
            assert ("exception" in said) != kept
    assert all(ruling(question).kept for question in dealt(topic, 0))
    assert not all(ruling(question).kept for question in dealt(topic, LEVELS - 1))


def test_the_cards_discard_is_never_marked_wrong():
    for question in dealt("discard", 0):
        right = [choice for choice in question.choices if choice.right]
        by_card = {str(card) for card in strategy_card(ARCADE).discards(question.view)}
        assert by_card & {choice.key for choice in right}


def test_the_safest_card_is_never_less_safe_by_the_card():
    for question in every("read"):
        if question.safest:
            safety = {card: THROW_SAFE.score(question.view, card) for card in question.cards}
            assert safety[question.best] == max(safety.values())
