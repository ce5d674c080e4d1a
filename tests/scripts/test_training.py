"""Training has its own table and arithmetic. Uncompiled, they must agree with the engine's."""

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

import train_hard
from ginrummy import Deal, Rules, analyse, make_bot
from ginrummy.analysis import stakes
from ginrummy.analysis.network import SHIPPED
from ginrummy.analysis.reading import seen_from
from ginrummy.bots.arena import decisions
from ginrummy.bots.players import make_player
from ginrummy.cards.deck import shuffled
from ginrummy.knocks import discard_counts
from ginrummy.view import Phase
from support.positions import played_deals
from support.samples import some
from training import evaluating, networks, players, sparring, table
from training.learner import Learner, chance_gradient, outcome_gradient
from training.table import as_number, deck_for

KINDS = {
    "knock": stakes.KNOCK,
    "undercut": stakes.UNDERCUT,
    "gin": stakes.GIN,
    "big-gin": stakes.BIG_GIN,
    "dead": stakes.DEAD,
}
NEW_RULES = Rules(hollywood=True, gin_boxes=2, eleventh_card=True, undercut_on_tie=False)


def deals_under_the_new_rules():
    for seed in range(6):
        deal = Deal(NEW_RULES, shuffled(seed, 0), seed % 2, (13 * seed, 40))
        list(decisions(deal, [make_bot("medium"), make_bot("easy")]))
        yield deal


def mirrored(deal):
    """Each view of a deal beside the training table at that moment, and then the two at the end."""
    house = table.house_for(deal.rules, deal.upcard, deal.scores)
    bare = table.deal_out(house, deck_for(deal), 1 - deal.dealer)
    replay = deal.replayed(0)
    for move in deal.moves:
        view = replay.view(replay.turn)
        yield view, bare, house
        replay.play(move)
        table.play(bare, house, as_number(move))
    yield replay.view(0), bare, house


@pytest.fixture(autouse=True)
def plain_integers(monkeypatch):
    """NumPy's integers lack `bit_length`, which the compiler supplies."""
    deal_out = table.deal_out
    monkeypatch.setattr(table, "deal_out", lambda *given: deal_out(*given).astype(object))


def choices(deals):
    for deal in deals:
        for view, bare, house in mirrored(deal):
            if len(view.legal_moves()) > 1 and not view.repeats:
                yield view, bare, house


def add_rows(sums, layer, inputs, start, rectify):
    sums += (np.maximum(inputs, 0) if rectify else inputs) @ layer[start : start + len(inputs)]


@pytest.mark.parametrize("rectify", [True, False])
@pytest.mark.parametrize("size", range(8, 12))
def test_the_unrolled_sum_is_a_matrix_product(size, rectify):
    random = np.random.default_rng(size)
    layer, inputs = random.normal(size=(15, 6)), random.normal(size=size)
    unrolled, plain = np.ones(6), np.ones(6)
    evaluating._add(unrolled, layer, inputs, 2, rectify)
    add_rows(plain, layer, inputs, 2, rectify)
    assert unrolled == pytest.approx(plain)


def test_trainings_hard_plays_the_engines_moves(monkeypatch):
    """It differs by design only where the engine counts, or plays a card off the shortlist."""
    monkeypatch.setattr(evaluating, "_add", add_rows)  # its loops are too slow uncompiled
    hard, compared, same = players.Player(players.HARD, networks.load(SHIPPED)), 0, 0
    for view, bare, house in choices(
        (*some(played_deals()[::7]), next(deals_under_the_new_rules()))
    ):
        analysis, stakes_ = analyse(view), table.stakes_of(house)
        best = analysis.best
        hand, taken = (
            (view.hand, view.taken) if len(view.hand) == 11 else (view.hand | view.top, view.top)
        )
        shortlist = [card for _, card in players.discards(hand.bits, taken.bit if taken else 0)]
        if len(view.hand) == 10 and not players.is_promising(view.hand.bits, view.top, view.limit):
            shortlist = shortlist[:3]
        thrown = (best.then or best.move).card
        if view.stock <= 4 or best.sure_to_win_game or (thrown and thrown not in shortlist):
            continue
        move = players.choose(hard, bare, house, stakes_)
        (option,) = (one for one in analysis.options if as_number(one.move) == move)
        # Rounding can swap two moves that are level, and the engine chooses a knock's melds.
        assert option.cost < (0.5 if option.knock or best.knock else 0.02) * analysis.scale
        compared, same = compared + 1, same + (option is best)
        if len(view.hand) == 11 and not best.knock and not option.knock:
            position = evaluating.look(hard.networks, bare, house, stakes_)
            equity = evaluating.ending(hard.networks, position, hand.bits, move).equity
            unit = stakes.unit(table.points_of(house))
            assert equity == pytest.approx(best.equity / unit, abs=0.01)
    assert compared > 50
    assert same > 0.95 * compared


def test_the_training_table_sees_and_scores_as_the_engine_does():
    for deal in (*played_deals(), *deals_under_the_new_rules()):
        for view, bare, house in mirrored(deal):
            if view.phase is not Phase.OVER:
                assert table.seen_by(bare, house) == seen_from(view)
        result = deal.result
        assert bare[table.SHARED, table.PHASE] == table.OVER
        assert bare[table.SHARED, table.KIND] == KINDS[result.kind]
        assert bare[table.SHARED, table.WINNER] == (-1 if result.winner is None else result.winner)
        assert bare[table.SHARED, table.MARGIN] == abs(result.knocker_count - result.defender_count)


@pytest.mark.parametrize("name", ["simple", "patient", "eager"])
def test_a_yardstick_at_the_training_table_plays_the_engines_moves(name):
    copy = players.Player(getattr(sparring, name.upper()), None)
    for view, bare, house in choices(some(played_deals()[::2])):
        move, real = players.choose(copy, bare, house, None), make_player(name).choose(view)
        if name == "simple" and real.card:  # it chooses by chance among the lowest counts
            counts = discard_counts(view.hand, view.taken)
            assert move // table.KNOCKING == as_number(real) // table.KNOCKING
            assert counts[move % table.KNOCKING] == counts[real.card]
        else:
            assert move == as_number(real)


def test_training_never_writes_over_a_file():
    app = typer.Typer()
    app.command()(train_hard.main)
    for words, cause in (([], "Missing argument"), ([SHIPPED], "new file")):
        done = CliRunner().invoke(app, words, env={"COLUMNS": "400"})
        assert done.exit_code == 2
        assert cause in done.output


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("takes", [True, False])
def test_the_other_pick_up_keeps_the_later_draws(seat, takes):
    original = table.deal_out(table.house_for(Rules()), list(range(52)), seat)
    other = original.copy()
    table.align_draws(other, takes)
    taker, drawer = (
        list(line[table.STOCK, :: 1 - 2 * seat])
        for line in (other, original)[:: 1 if takes else -1]
    )
    taker.remove(drawer.pop(0))
    assert taker == drawer


@pytest.mark.parametrize("kind", list(KINDS.values())[:-1])
def test_a_result_keeps_its_points_as_a_mixture(kind):
    points = stakes.outcome_points(0, 0, 0, 1)
    for margin in range(1, 26):
        assert table.as_chances(kind, margin, won=False) @ points == pytest.approx(-margin)


def run(layers, inputs):
    for layer in layers[:-1]:
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
    return inputs @ layers[-1][:-1] + layers[-1][-1]


def test_a_widened_network_gives_the_same_answers(tmp_path):
    random, first = np.random.default_rng(1), networks.load(SHIPPED)
    networks.save(
        first._replace(play=networks.widened(first.play, (280, 80), random)), tmp_path / "w"
    )
    wider = networks.load(tmp_path / "w").play
    inputs = random.random((5, evaluating.INPUTS)) / 4
    assert [layer.shape[1] for layer in wider] == [280, 80, stakes.OUTCOMES]
    assert run(wider, inputs) == pytest.approx(run(first.play, inputs), abs=0.05)


@pytest.mark.parametrize("gradient", [chance_gradient, outcome_gradient])
def test_the_learner_learns_what_no_straight_line_can(gradient):
    random = np.random.default_rng(1)
    inputs = random.integers(0, 2, (2048, 2)).astype(np.float32)
    differ = inputs[:, :1] != inputs[:, 1:]
    targets = np.hstack([differ, ~differ] * (3 if gradient is outcome_gradient else 1))
    layers = tuple(random.normal(0, 0.5, shape).astype(np.float32) for shape in ((3, 16), (17, 2)))
    learner = Learner(layers, gradient, 2048, random)
    learner.learn(inputs, targets.astype(np.float32), 0.05, passes=100)
    first, second = run(learner.layers, inputs).T
    assert ((first > second) == differ[:, 0]).all()
