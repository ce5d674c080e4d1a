"""Generated questions, marked again by the brute-force search."""

import re
from collections import Counter
from functools import cache
from itertools import cycle, islice, product

import pytest
from hypothesis import example, given, settings

from ginrummy import Rules, analyse, coach
from ginrummy.moves import Action
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.learn.quiz.dealer import Ticket
from ginrummy_widgets.learn.quiz.topics import TOPICS
from ginrummy_widgets.ui.rule_words import nearest_rules
from support import brute_force as slow
from support.learner import question_for
from support.pages import ARCADE, ODD
from support.rules import HOUSE_RULES
from support.samples import sample

ADDED = Rules.load(
    "oklahoma", ace_gin_only=False, undercut_on_tie=False, eleventh_card=True, gin_boxes=2
)
RULES = [
    *RULE_SETS.values(),
    ODD,
    ADDED,
    Rules(knock_limit=1),
    Rules.load("modern", layoff_on_gin=True),
    Rules(knock_limit=30, undercut_bonus=0),
]


@cache
def thousand(topic):
    """Each trap under each set of rules, with both odd and even seeds."""
    kinds = [
        (rules, trap)
        for rules in filter(TOPICS[topic].can_happen, RULES)
        for trap in TOPICS[topic].traps_under(rules)
    ]
    cases = enumerate(islice(cycle(product(kinds, "ab")), sample(1000)))
    return [
        (trap, rules, question_for(topic, Ticket(trap, seed), rules))
        for seed, ((rules, trap), _) in cases
    ]


def answer(question):
    (right,) = (choice.key for choice in question.choices if choice.right)
    return right


def limit(rules, upcard):
    if not rules.upcard_sets_limit:
        return rules.knock_limit
    return 0 if str(upcard)[0] == "A" and rules.ace_gin_only else slow.value([upcard])


def test_knock_questions_agree_with_brute_force():
    for _, rules, question in thousand("knock"):
        hand = question.hand | question.card
        assert len(hand) == 11
        assert question.upcard not in hand
        legal = slow.knocks(hand, limit(rules, question.upcard), question.taken)
        assert answer(question) == ("yes" if str(question.card) in legal else "no")


def test_yes_and_no_are_balanced_within_every_trap():
    counts = Counter((trap, answer(question)) for trap, _, question in thousand("knock"))
    for trap in TOPICS["knock"].traps:
        assert counts[trap, "yes"] == counts[trap, "no"] > 0


def test_a_knock_that_is_refused_fails_by_its_own_trap():
    reasons = {"ace": "the ace is low", "mixed": "all one suit", "shared": "only one"}
    for trap, rules, question in thousand("knock"):
        count, most = slow.deadwood(question.hand), limit(rules, question.upcard)
        if trap == "limit":
            assert count == most + (answer(question) == "no")
        elif answer(question) == "no" and trap == "taken":
            assert count <= most
            assert "just taken" in question.explanation
        elif answer(question) == "no":
            assert reasons[trap] in question.explanation


def test_deadwood_questions_agree_with_brute_force():
    for _, _, question in thousand("deadwood"):
        assert len(question.hand) == 10
        assert answer(question) == str(slow.deadwood(question.hand))
        assert question.explanation.endswith((f" {answer(question)}.", "no deadwood."))


def can_go(cards, melds):
    """Whether all `cards` can be laid off, in some order."""
    return not cards or any(
        can_go(cards - {card}, melds - {meld} | {meld | {card}})
        for card in cards
        for meld in melds
        if slow.is_meld(meld | {card})
    )


def test_layoff_questions_agree_with_brute_force():
    for trap, rules, question in thousand("layoffs"):
        shown, hand = question.shown, slow.names(question.hand)
        melds = frozenset(map(slow.names, shown.melds))
        assert len(hand.union(*melds, slow.names(shown.loose))) == 20
        assert all(map(slow.is_meld, melds))
        assert slow.value(shown.loose) <= (10 if rules.upcard_sets_limit else rules.knock_limit)
        assert (trap == "gin") == (not shown.loose)
        open_melds = melds if shown.loose or rules.layoff_on_gin else frozenset()
        lowest = slow.defender_count(open_melds, hand)
        assert answer(question)
        for choice in question.choices:
            cards = frozenset(re.findall("[2-9TJQKA][shdc]", choice.key))
            best = can_go(cards, open_melds) and slow.deadwood(hand - cards) == lowest
            assert choice.right == best


def test_score_questions_agree_with_brute_force():
    for trap, rules, question in thousand("score"):
        knocker, defender, upcard = question.knocker, question.defender, question.upcard
        assert len(slow.names(knocker) | slow.names(defender)) == len(knocker) + 10
        mine = slow.deadwood(knocker)
        assert mine <= limit(rules, upcard)
        open_melds = question.result.knocker_melds if mine or rules.layoff_on_gin else ()
        theirs = slow.defender_count(open_melds, defender)
        if not mine:
            who, bonus = "you", rules.big_gin_bonus if len(knocker) == 11 else rules.gin_bonus
        else:
            wins = mine < theirs or (mine == theirs and not rules.undercut_on_tie)
            who, bonus = ("you", 0) if wins else ("they", rules.undercut_bonus)
        times = 2 if rules.spades_double and str(upcard)[1] == "s" else 1
        assert answer(question) == f"{who}-{(abs(theirs - mine) + bonus) * times}"
        assert (trap == "tie") == (mine == theirs > 0)


def test_questions_speak_of_the_added_rules():
    def said(topic, trap):
        found = (each for name, rules, each in thousand(topic) if (name, rules) == (trap, ADDED))
        return [f"{each.reminder} {each.explanation}" for each in found]

    assert said("score", "tie")
    assert all(text.count("A tie goes to the knocker") == 2 for text in said("score", "tie"))
    assert all(re.search("and [24] extra boxes", text) for text in said("score", "gin"))
    assert all("The knock card sets" in text for text in said("knock", "limit"))


@pytest.mark.parametrize("topic", ["deadwood", "layoffs", "score"])
def test_there_are_four_choices_and_no_place_is_usually_right(topic):
    questions = [question for _, _, question in thousand(topic)]
    assert {len({choice.label for choice in question.choices}) for question in questions} == {4}
    places = Counter([choice.right for choice in each.choices].index(True) for each in questions)
    assert max(places.values()) < 550


@pytest.mark.parametrize("topic", ["knock", "deadwood", "layoffs", "score"])
def test_every_rule_that_an_answer_links_to_exists(topic, site_dir):
    for address in {question.rule for _, _, question in thousand(topic)}:
        page, anchor = address.split("#")
        assert f'id="{anchor}"' in (site_dir / page / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("trap", TOPICS["discard"].traps)
def test_any_discard_close_to_the_best_is_right(trap):
    for seed in range(5):
        question = question_for("discard", Ticket(trap, seed), ARCADE)
        view = question.view
        values = {option.move: option.equity for option in analyse(view).options}
        throws = {str(m.card): value for m, value in values.items() if m.action is Action.DISCARD}
        close = max(throws.values()) - coach.noise(view)
        marked = {choice.key: choice.right for choice in question.choices}
        assert marked == {card: value >= close for card, value in throws.items()}
        assert str(view.taken) not in marked
        assert set(marked.values()) == {True, False}
        assert all(question.feedback(choice) for choice in question.choices)


@pytest.mark.parametrize("topic", TOPICS)
@settings(max_examples=sample(8))
@example(Rules(knock_limit=30, gin_bonus=1000, undercut_bonus=1000, target=1))
@example(Rules(knock_limit=30, gin_bonus=0, undercut_bonus=0, big_gin_bonus=1000))
@example(Rules(knock_limit=0, gin_bonus=0, spades_double=True))
@given(HOUSE_RULES)
def test_every_trap_gives_a_question_under_any_house_rules(topic, rules):
    rules, _ = nearest_rules(rules, TOPICS[topic].can_happen)
    for seed, trap in enumerate(TOPICS[topic].traps_under(rules)):
        question = question_for(topic, Ticket(trap, seed), rules)
        assert any(choice.right for choice in question.choices)
