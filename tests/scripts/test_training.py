"""Training has its own table and arithmetic. Uncompiled, they must agree with the engine's."""

import numpy as np
import pytest

from ginrummy import Move
from ginrummy.analysis import analyse, stakes, weights
from ginrummy.analysis.features import DISCARDING
from ginrummy.analysis.network import WEIGHT_BITS
from ginrummy.analysis.seen import seen_from
from ginrummy.moves import Action
from ginrummy.view import Phase
from support.positions import played_deals, sample_views
from training import table, thinking
from training.learner import Learner, chance_slope, outcome_slope

KINDS = {
    "knock": stakes.KNOCK,
    "undercut": stakes.UNDERCUT,
    "gin": stakes.GIN,
    "big-gin": stakes.BIG_GIN,
}


def as_floats(layers):
    stored = (np.frombuffer(text, "<i2").reshape(-1, size) for size, text in layers)
    return tuple((layer / 2**WEIGHT_BITS).astype(np.float32) for layer in stored)


def test_packed_integers_give_the_trainers_values():
    brain = thinking.Brain(*map(as_floats, weights.Weights.shipped()))
    views = [view for view in sample_views() if view.phase is Phase.DISCARD and view.draws_left]
    for view in views[::100]:
        rules, card = view.rules, next(card for card in view.hand if card != view.taken)
        bonuses = (rules.gin_bonus, rules.big_gin_bonus, rules.undercut_bonus)
        at_stake = stakes.outcome_stakes(
            stakes.outcome_points(*bonuses, rules.multiplier(view.upcard)),
            rules.target - view.scores[view.seat],
            rules.target - view.scores[1 - view.seat],
            stakes.usual_win(rules.gin_bonus, rules.undercut_bonus),
        )
        mind = thinking.think(brain, seen_from(view), at_stake)
        trained = thinking.weigh(brain.play, mind, (view.hand - card).bits, DISCARDING, card)
        shipped = analyse(view).option(Move(Action.DISCARD, card))
        assert shipped.equity / stakes.unit(
            stakes.outcome_points(*bonuses, rules.multiplier(view.upcard))
        ) == pytest.approx(trained.worth, abs=0.01)


def test_the_training_table_sees_and_scores_as_the_engine_does():
    for deal in played_deals():
        seats = table.deal_out([int(card) for card in deal.deck], 1 - deal.dealer)
        replay = deal.replayed(0)
        for move in deal.moves:
            view = replay.view(replay.turn)
            seen = seen_from(view)
            assert table.seen_by(seats, view.seat, seen.pile, view.stock, view.limit) == seen
            replay.play(move)
            card = int(replay.view(view.seat).history[-1].card or 0)
            if move.action is Action.PASS:
                seats[view.seat, table.PASSED] |= 1 << card
            elif move.action in (Action.TAKE, Action.DRAW):
                table.pick_up(seats, view.seat, card, int(view.top))
            elif move.card:
                table.throw(seats, view.seat, card)
        result = deal.result
        if result.knocker is not None:
            hands = [deal.view(seat).hand.bits for seat in (result.knocker, 1 - result.knocker)]
            margin = abs(result.knocker_count - result.defender_count)
            assert table.showdown(*hands) == (KINDS[result.kind], margin)


@pytest.mark.parametrize("kind", KINDS.values())
def test_a_result_keeps_its_points_as_a_mixture(kind):
    points = stakes.outcome_points(0, 0, 0, 1)
    for margin in range(1, 26):
        assert table.as_chances(kind, margin, won=False) @ points == pytest.approx(-margin)


@pytest.mark.parametrize("slope", [chance_slope, outcome_slope])
def test_the_learner_learns_what_no_straight_line_can(slope):
    random = np.random.default_rng(1)
    inputs = random.integers(0, 2, (25600, 2)).astype(np.float32)
    differ = inputs[:, :1] != inputs[:, 1:]
    targets = np.hstack([differ, ~differ] * (2 if slope is outcome_slope else 1)).astype(np.float32)
    learner = Learner((2, 16, 2), slope, random)
    learner.learn(inputs, targets, 0.05)
    for row, wanted in zip(inputs[:20], differ[:20], strict=True):
        first, second = thinking.run(learner.weights, row)
        assert (first > second) == wanted
