"""Each sentence of a hint is read back and checked against the position."""

import re
from dataclasses import replace
from functools import cache

import pytest

from ginrummy import Cards, Move, deadwood, make_bot
from ginrummy.analysis import analyse
from ginrummy.cards.card import DECK, RANK_NAMES
from ginrummy.coach import facts
from ginrummy.coach.hint import explain, hint
from ginrummy.knocks import discard_counts
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import is_meld, melds_in
from ginrummy.words import counted, spelt
from support.positions import sample_views, stacked

CARD = r"(?:10|[A2-9JQK])[♠♥♦♣]"
LIST = rf"{CARD}(?:(?:, | and | or ){CARD})*"
BY_LABEL = {card.label: card for card in DECK}
MELD = rf"{CARD}(?: {CARD})+"


@cache
def hints():
    return [(view, hint(view)) for view in sample_views()]


def cards(text):
    return Cards(BY_LABEL[label] for label in re.findall(CARD, text))


def melds_with(card, hand):
    return any(meld & card.bit for meld in melds_in((hand | card).bits))


def after_taking(view):
    return discard_counts(view.hand | view.top, view.top).values()


def thrown_by_opponent(view):
    return Cards(
        card for seat, action, card in view.history if seat != view.seat and action == "discard"
    )


def only_melders(view, card):
    pairs = ((out, other) for out in view.unseen for other in view.hand - card)
    return Cards(out for out, other in pairs if is_meld(out.bit | other.bit | card.bit))


def others_gone(view, card, number, rank):
    gone = [other for other in Cards(view.pile) | view.opponent_holds if other.rank == card.rank]
    return spelt(len(gone)) == number and rank.startswith(RANK_NAMES[card.rank])


def gives_gin(view, card, outs):
    kept = view.hand - card
    return all(
        out in view.unseen and min(discard_counts(kept | out, out).values()) == 0
        for out in cards(outs)
    )


def gives_gin_after_taking(view, card, outs):
    taken = replace(view, hand=view.hand | card)
    return any(gives_gin(taken, thrown, outs) for thrown in view.hand)


def robs_a_meld(view, card):
    loose = arrange(view.hand).loose - card
    pairs = ((out, other) for out in view.unseen for other in loose)
    alone = not any(is_meld(out.bit | other.bit | card.bit) for out, other in pairs)
    return alone and only_melders(view, card)


def riskier(view, card, kept):
    wants = analyse(view).reading.wants
    return BY_LABEL[kept] in view.hand and wants[BY_LABEL[kept]] > wants[card]


def worth_keeping(view, card, kept, outs):
    hand = view.hand - card
    return BY_LABEL[kept] in hand and all(
        out in view.unseen and deadwood(hand | out) < deadwood(hand) for out in cards(outs)
    )


# A claim, and what must hold of (the view, the hinted card, the claim's groups).
CLAIMS = {
    r"it costs (\d+)": lambda v, c, n: deadwood(v.hand) - deadwood(v.hand - c) == int(n) == c.value,
    r"(\w+) other (\w+) are gone": others_gone,
    rf"only the ({LIST}) would meld it": lambda v, c, outs: cards(outs) == only_melders(v, c),
    r"no single draw would meld it": lambda v, c: not only_melders(v, c),
    r"only by robbing another meld": robs_a_meld,
    rf"its only real hope is the ({LIST})": lambda v, c, outs: (
        cards(outs) <= only_melders(v, c)
        and all(deadwood(v.hand | out) < deadwood(v.hand) for out in cards(outs))
    ),
    rf"The ({CARD}) can go later": lambda v, c, kept: (
        BY_LABEL[kept] in arrange(v.hand).loose and BY_LABEL[kept].value > c.value
    ),
    rf"Keep the ({CARD}) for now": riskier,
    rf"the ({LIST}) would then give you gin": gives_gin_after_taking,
    r"cannot make a meld with it": lambda v, c: not melds_with(c, v.unseen | v.opponent_holds),
    rf"opponent threw the ({LIST})": lambda v, c, some: cards(some) <= thrown_by_opponent(v),
    rf"opponent took the ({LIST})": lambda v, c, some: cards(some) <= v.opponent_holds,
    rf"the ({LIST}), which would meld it": lambda v, c, some: not cards(some) & (v.unseen | v.hand),
    rf"Keep the ({CARD}): the ({LIST}) would meld it": worth_keeping,
    r"makes no meld": lambda v, c: not melds_with(v.top, v.hand),
    r"would not lower your count": lambda v, c: min(after_taking(v)) >= deadwood(v.hand),
    rf"it makes ({MELD})": lambda v, c, meld: (
        is_meld(cards(meld).bits) and c in cards(meld) and cards(meld) <= v.hand | c
    ),
    r"from (\d+) down to (\d+)": lambda v, c, before, after: (
        int(before) == deadwood(v.hand) > int(after) and int(after) in after_taking(v)
    ),
    r"low enough to knock": lambda v, c: min(after_taking(v)) <= v.limit,
    r"it gives you gin": lambda v, c: min(after_taking(v)) == 0,
    r"Go gin, with": lambda v, c: deadwood(v.hand - c) == 0,
    r"left with (\d+)": lambda v, c, n: deadwood(v.hand - c) == int(n) <= v.limit,
    r"could knock on (\d+)": lambda v, c, n: (
        min(discard_counts(v.hand, v.taken).values()) == int(n) <= v.limit
    ),
    rf"the ({LIST}) would give you gin": gives_gin,
    rf"({MELD}) can spare it": lambda v, c, meld: deadwood(v.hand - c) <= deadwood(v.hand),
}


@pytest.mark.parametrize("claim", CLAIMS, ids=range(len(CLAIMS)))
def test_the_claim_is_made_and_is_always_true(claim):
    made = 0
    for view, given in hints():
        if found := re.search(claim, given.reason):
            made += 1
            card = next(iter(given.cards), None)
            assert CLAIMS[claim](view, card, *found.groups()), (view.hand, given.reason)
    assert made


def test_a_hint_is_hards_move_and_points_at_its_card():
    hard = make_bot("hard")
    for view, given in hints():
        assert given.move == hard.choose(view)
        card = view.top if given.move.action == "take" else given.move.card
        if card:
            assert given.cards == Cards([card])
            assert card.label in given.reason
    assert {given.move.action for _, given in hints()} >= {
        "take",
        "pass",
        "draw",
        "discard",
        "knock",
    }


def test_any_legal_move_can_be_explained_in_sentences():
    for view in sample_views()[::12]:
        for move in view.legal_moves():
            assert re.fullmatch(r"[A-Z][^{}]+: [^{}]+\.", explain(view, move))


def test_two_kings_gone():
    deal = stacked(
        "Kd 2s 3s 4s 5h 5d 4c 3c 2h 2d",
        "Ks",
        "8d Kh Ah",
        moves="draw, discard 8d, draw, discard Kh, draw",
    )
    assert hint(deal.view(0)).move == Move.parse("discard Kd")
    assert hint(deal.view(0)).reason.startswith(
        "Throw the K♦: it costs 10, two other kings are gone"
    )


def test_words_for_numbers_and_chances():
    assert counted(2, "other six", spelt) == "two other sixes"
    assert counted(1, "draw", spelt) == "one draw"
    assert facts.named(Cards.parse("9c 7h 7d"), "or") == "the 7♥, 7♦ or 9♣"
    assert [facts.how_often(chance) for chance in (0.01, 0.32, 0.99)] == [
        "hardly ever",
        "about 30% of the time",
        "almost always",
    ]
