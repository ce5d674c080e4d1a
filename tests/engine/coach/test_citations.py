"""The rule that a hint or a verdict names, checked against the printed words of the card."""

import re
from collections import Counter
from functools import cache
from random import Random

from ginrummy import Cards
from ginrummy.bots.basic import strategy_card
from ginrummy.coach import noise, wording
from ginrummy.coach.decision import Decision, hint
from ginrummy.moves import Action, Move
from support.card_words import by_the_words, loose, parts_of_score
from support.positions import choices_under_all_rules, position
from support.samples import some

# How each sentence says that the best move, and then the played one, keeps to the card.
SAYS = {
    "That (also )?follows": (True, True),
    "That is an exception|, by “": (False, False),
    "Your move follows": (None, True),
    "You followed": (False, True),
    "Your move departs": (True, False),
    "Both moves depart": (False, False),
}
COMPARES = {  # words by which a fact says that its discard is ahead on a rule's own subject
    "outs": "has no (live )?outs|has only .* outs?,|leaves you \\d+ outs",
    "safe": "safer|meld for them",
    "high": "highest loose|counts more|leaves you \\d+ deadwood",
}


def words_of(view):
    return {each.name: each.sentence for each in strategy_card(view.rules).advice}


def keeps(view, move):
    allowed = by_the_words(view, words_of(view))
    if Move(Action.BIG_GIN) in allowed:  # the words do not choose between two kinds of gin
        return move.action is not Action.DISCARD and not loose(
            view.hand - Cards([move.card] if move.card else [])
        )
    return Move(move.action, move.card) in allowed


@cache
def told():
    """For the best move and two others, in played decisions under mixed rules."""
    found, random = [], Random(1)
    for view in some(choices_under_all_rules()[::9]):
        decision = Decision(view)
        best, second, *_ = options = decision.options
        moves = [option.move for option in (best, second, random.choice(options))]
        found += [(decision, move, decision.cited(move)) for move in moves]
    return found


def test_what_is_said_of_a_move_and_the_card_is_what_the_printed_words_give():
    seen = Counter()
    for decision, move, reason in told():
        view = decision.view
        if reason.citation is None:
            assert move != decision.best.move
            assert reason.fact.kind in ("level", "dead-anyway")
            continue
        sentence = reason.sentences()[1]
        assert f"“{reason.citation.advice.title}”" in sentence
        assert reason.citation.advice in strategy_card(view.rules).advice
        (pattern,) = (each for each in SAYS if re.search(each, sentence))
        best, played = SAYS[pattern]
        assert best in (None, keeps(view, decision.best.move)), sentence
        assert played == keeps(view, move), sentence
        assert keeps(view, reason.citation.basic)
        seen[pattern] += 1
    assert set(seen) == set(SAYS)


def test_an_exception_is_explained_against_the_cards_move_and_as_good_is_no_worse():
    for decision, _, reason in told():
        standing = reason.citation and reason.citation.standing
        if standing in ("exception", "rough", "kept-exception", "kept-rough"):
            assert keeps(decision.view, reason.rival)
        if standing == "as-good" and reason.fact.kind != "dead-anyway":
            assert decision.option(reason.citation.basic).cost < noise(decision.view) / 4


def test_a_broken_rule_favours_the_cards_discard_and_no_fact_contradicts_it_unexplained():
    checked = 0
    for decision, move, reason in told():
        if not (reason.citation and reason.citation.advice.score):
            continue
        view, (rule, standing, basic) = decision.view, reason.citation
        breaker = move if "depart" in standing else reason.move
        if standing in ("follows", "also-follows", "kept") or breaker.card not in loose(view.hand):
            continue
        advised = by_the_words(view, words_of(view))
        leads = [
            parts_of_score(view, words_of(view), each.card)[rule.name]
            - parts_of_score(view, words_of(view), breaker.card)[rule.name]
            for each in advised
        ]
        assert max(leads) > 0 or (rule.name == "high" and basic.card.rank > breaker.card.rank)
        if standing in ("exception", "kept-exception"):
            assert not re.search(COMPARES[rule.name], wording.worded(reason.fact)), str(reason)
        checked += 1
    assert checked > 20


def test_a_verdict_prices_a_move_beside_the_cards():
    for decision, move, _ in told()[::7]:
        verdict, view = decision.verdict(move), decision.view
        allowed = [option.cost for option in decision.options if keeps(view, option.move)]
        assert verdict.ruling.kept == keeps(view, move)
        assert verdict.beside_card == verdict.cost - min(allowed)


def test_a_hint_that_feeds_no_meld_says_that_it_is_an_exception():
    view = position("5h 5s 5c 2d 3d 4d As 4c 2h 6c Kh", they_took="Ks Kd").view()
    assert hint(view).reason.endswith(
        "so the K♥ would meld for them. That is an exception to “Throw high cards”."
    )


def test_taking_the_last_discard_and_the_knock_after_it_name_the_rule_for_knocking():
    hand = "As 2s 3s 7h 7d 7c Tc Jc Qc 8d"
    last = position(hand, upcard="Ad", stock=2).view()
    for view in (last, position(f"{hand} Ad", upcard="Ad", stock=2).view()):
        assert "That follows the rule “Knock at once”." in hint(view).reason
    assert "departs from the rule “Knock at once”" in Decision(last).verdict("pass").reason
