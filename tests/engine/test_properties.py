"""The engine against the brute-force search, and what must hold in every deal."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ginrummy as gr
from ginrummy.cards.card import DECK
from ginrummy.cards.deck import shuffled
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.layoffs import best_layoffs
from ginrummy.rules.rules import RULE_SETS
from support import brute_force
from support.rules import CHOICES, FIELDS, RANGES
from support.samples import sample

seeds = st.integers(0, 2**64 - 1)
any_rules = st.sampled_from(list(RULE_SETS.values())) | st.builds(
    gr.Rules,
    **{key: st.integers(low, min(high, 60)) for key, (low, high) in RANGES.items()},
    **{key: st.sampled_from(values) for key, values in CHOICES.items()},
    **{key: st.booleans() for key in FIELDS if key not in RANGES | CHOICES},
)


def pools(count, size):
    """Cards from a few neighbouring ranks, where melds cross; the ranks wrap past the king."""
    chance = random.Random(size)
    for _ in range(count):
        low, width = chance.randrange(13), chance.choice([5, 6, 7, 13])
        yield chance.sample([card for card in DECK if (card.rank - low) % 13 < width], size)


def test_deadwood_matches_brute_force():
    for hand in map(gr.Cards, [*pools(1500, 10), *pools(1500, 11)]):
        best = arrange(hand)
        assert gr.deadwood(hand) == best.count == brute_force.deadwood(hand), hand
        assert all(map(brute_force.is_meld, best.melds))
        assert sorted(card for group in (*best.melds, best.loose) for card in group) == list(hand)


def test_layoffs_match_brute_force_and_can_be_played_in_order():
    chained = 0
    for pool in pools(2500, 20):
        melds, defender = arrange(gr.Cards(pool[:10])).melds, gr.Cards(pool[10:])
        layoffs = best_layoffs(melds, defender)
        grown = {meld: meld for meld in melds}
        for layoff in layoffs:
            chained += not brute_force.is_meld(layoff.meld | layoff.card)
            grown[layoff.meld] |= layoff.card
            assert layoff.card in defender
            assert brute_force.is_meld(grown[layoff.meld])
        left = defender - gr.Cards(layoff.card for layoff in layoffs)
        assert len(left) == 10 - len(layoffs)
        assert gr.deadwood(left) == brute_force.defender_count(melds, defender), pool
    assert chained > 50


@settings(max_examples=sample(40))
@given(any_rules, seeds)
def test_any_legal_play_keeps_all_52_cards_and_refuses_every_other_move(rules, seed):
    chance, bot = random.Random(seed), gr.make_bot("medium")
    deal = gr.Deal(rules, deck=shuffled(seed))
    while deal.turn is not None:
        view, legal = deal.view(deal.turn), deal.legal_moves()
        stock = deal.deck[len(DECK) - view.stock :]
        assert sorted([*deal.view(0).hand, *deal.view(1).hand, *view.pile, *stock]) == list(DECK)
        if len(view.hand) == 11:
            knocks = {str(move.card) for move in legal if move.action == "knock"}
            assert knocks == set(brute_force.knocks(view.hand, view.limit, view.taken))
        tries = [f"{word} {card}" for word in ("discard", "knock") for card in view.hand]
        for move in map(gr.Move.parse, ["take", "draw", "pass", "big-gin", *tries]):
            assert allowed(view, move) == (move in legal)
        deal.play(chance.choice(legal) if chance.random() < 0.3 else bot.choose(view))
    result = deal.result
    assert (result.winner is None) == (result.kind == "dead")
    if result.winner is not None:
        hands = deal.view(result.knocker).hand, deal.view(1 - result.knocker).hand
        upcard = deal.deck[-1 if rules.eleventh_card else 20]
        assert view.limit == brute_force.limit(rules, upcard)
        found = result.kind, result.winner == result.knocker, result.points, result.extra_boxes
        assert found == brute_force.showdown(rules, upcard, result.knocker_melds, *hands)


@settings(max_examples=sample(300))
@given(any_rules, seeds)
def test_a_knock_is_scored_as_by_the_plain_search(rules, seed):
    chance = random.Random(seed)
    low = chance.randrange(8)
    *pool, upcard = chance.sample([card for card in DECK if 0 <= card.rank - low < 6], 21)
    knocker, defender = gr.Cards(pool[:10]), gr.Cards(pool[10:])
    if brute_force.deadwood(knocker) > brute_force.limit(rules, upcard):
        with pytest.raises(gr.IllegalMoveError):
            gr.settle(knocker, defender, rules, upcard=upcard)
        return
    result = gr.settle(knocker, defender, rules, upcard=upcard)
    found = result.kind, result.winner == 0, result.points, result.extra_boxes
    assert found == brute_force.showdown(rules, upcard, result.knocker_melds, knocker, defender)


@given(any_rules, seeds)
def test_a_sheet_adds_up_as_by_the_plain_count(rules, seed):
    chance, sheet, deals = random.Random(seed), gr.Scoresheet(rules), []
    while sheet.winner is None:
        deals.append((chance.randrange(2), chance.choice([0, 3, 25, 70]), chance.randrange(3)))
        sheet.record(*deals[-1])
        scores, totals = brute_force.sheet(rules, deals)
        assert ([game.scores for game in sheet.games], sheet.totals) == (scores, totals)


def test_many_cards_are_counted_rank_by_rank_as_the_search_would(monkeypatch):
    chance = random.Random(1)
    crowded = [card for card in DECK if card.rank < 7], [card for card in DECK if card.rank > 5]
    hands = [gr.Cards(chance.sample(crowded[n % 2], 17 + n % 7)) for n in range(60)]
    counts = [gr.deadwood(hand) for hand in hands]
    assert gr.deadwood(gr.Cards(DECK)) == 0
    assert gr.deadwood(gr.Cards(DECK) - gr.Cards("Qs Kh Kd")) == 10
    monkeypatch.setattr("ginrummy.melds.deadwood._MOST_SEARCHED", 13)
    assert counts == [gr.deadwood(hand) for hand in hands]


def allowed(view, move):
    try:
        view.check(move)
    except gr.IllegalMoveError:
        return False
    return True


@settings(max_examples=sample(40))
@given(any_rules, seeds, st.integers(0, 300))
def test_deals_between_bots_end_and_a_record_replays_to_the_same_state(rules, seed, length):
    game, bot = gr.Game(rules, seed=seed), gr.make_bot("medium")
    for _ in range(length):
        if game.over:
            break
        if game.deal.result:
            game.next_deal()
        game.play(bot.choose(game.deal.view(game.deal.turn)))
        assert len(game.deal.moves) < 150
    again = gr.Game.replay(game.record())
    assert again.record() == game.record()
    assert [deal.result for deal in again.deals] == [deal.result for deal in game.deals]
    assert (again.deal.view(0), again.deal.view(1)) == (game.deal.view(0), game.deal.view(1))
    assert again.totals == game.totals
