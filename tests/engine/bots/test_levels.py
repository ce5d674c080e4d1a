import subprocess
import sys
from dataclasses import replace
from itertools import combinations_with_replacement
from random import Random

import pytest

from ginrummy import Cards, Deal, GinRummyError, IllegalMoveError, Rules, analyse, make_bot
from ginrummy.bots import LEVELS
from ginrummy.bots.arena import decisions
from ginrummy.bots.players import PLAYERS, make_player
from ginrummy.cards.deck import shuffled
from ginrummy.coach.decision import hint
from ginrummy.moves import DRAW
from ginrummy.rules.rules import RULE_SETS
from ginrummy.view import Phase
from support.positions import burn, played_deals, sample_views, stacked, with_hidden_cards_shuffled
from support.samples import sample, some

ODD_HOUSES = {
    "loose": Rules(knock_limit=30, gin_bonus=0, undercut_bonus=0, target=1),
    "rich": Rules(gin_bonus=1000, big_gin_bonus=1, undercut_bonus=1000, target=1000),
    "big gin": Rules(knock_limit=0, big_gin_bonus=1000, spades_double=True, target=1000),
}
ONE_FROM_GIN = "As 2s 3s 7h 7d 7c Tc Jc Qc 5d"


@pytest.mark.parametrize("name", [*RULE_SETS, *ODD_HOUSES])
def test_no_pairing_loops_or_plays_illegally(name):
    rules = (RULE_SETS | ODD_HOUSES)[name]
    for number, pairing in some(enumerate(combinations_with_replacement(PLAYERS, 2))):
        for dealer in (0, 1):
            scores = (number * 37 % rules.target, number * 53 % rules.target)
            deal = Deal(rules, shuffled(number, dealer), dealer, scores)
            for view, move, _ in decisions(deal, [make_player(who, number) for who in pairing]):
                assert replace(move, melds=None) in view.legal_moves()
            assert deal.result is not None
            assert len(deal.moves) < 150


def test_hidden_cards_change_no_move_hint_or_value():
    random = Random(1)
    changed = 0
    for finished in played_deals():
        deal = finished.replayed(random.randrange(len(finished.moves)))
        if deal.view(deal.turn).phase in (Phase.LAST_CARD, Phase.LAST_KNOCK):
            continue
        twin = with_hidden_cards_shuffled(deal, random)
        seat = deal.turn
        changed += twin.view(1 - seat).hand != deal.view(1 - seat).hand
        view, other = deal.view(seat), twin.view(seat)
        for level in LEVELS:
            assert make_bot(level, 3).choose(view) == make_bot(level, 3).choose(other)
        assert hint(view).why == hint(other).why
        assert analyse(view).options == analyse(other).options
    assert changed > 60


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_remembers_nothing_between_moves(level):
    views = sample_views()[: sample(200)]
    veteran = make_bot(level, seed=5)
    backwards = [veteran.choose(view) for view in reversed(views)]
    assert [make_bot(level, seed=5).choose(view) for view in views] == backwards[::-1]


def test_the_seed_varies_easy():
    assert any(
        make_bot("easy", 1).choose(view) != make_bot("easy", 2).choose(view)
        for view in sample_views()
    )


@pytest.mark.parametrize("player", PLAYERS)
def test_a_bot_draws_when_a_position_repeats(player):
    lap = "take, discard Kd, take, discard 9h, take, discard 3s, take, discard Kd, take, discard 9h"
    deal = stacked(
        "As 2s 7h 7d 7c Tc Jc Qc Kd 8s", "3s", theirs="9h", moves=f"{lap}, take, discard 3s"
    )
    view = deal.view(0)
    assert view.repeats
    assert make_player(player).choose(view) == DRAW
    assert str(make_bot("hard").choose(deal.replayed(0).view(0))) == "take"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_declares_gin_and_big_gin(level):
    def move(**rules):
        house = Rules(upcard_offer=False, **rules)
        deal = stacked(ONE_FROM_GIN.replace("5d", "4s"), "2h", "Kc", moves="draw", rules=house)
        return make_bot(level).choose(deal.view(0))

    assert move().action == "knock"
    assert move(big_gin_bonus=31).action == "big-gin"
    assert move(big_gin_bonus=5).action == "knock"  # plain gin pays more here


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_the_last_card_for_gin(level):
    deal = stacked(ONE_FROM_GIN, "2h", theirs="7s", moves="draw")
    deal.play(f"discard {deal.view(0).drawn}")
    burn(deal, until=4)
    deal.play("take")  # so that the last draw falls to seat 1
    spare = deal.view(1).hand - deal.view(1).taken - Cards.parse("7s")
    deal.play(f"discard {min(spare)}")
    burn(deal, until=3)
    deal.play("draw")
    deal.play("discard 7s")
    assert deal.view(0).phase is Phase.LAST_CARD
    list(decisions(deal, [make_bot(level)] * 2))
    assert (deal.result.kind, deal.result.winner) == ("gin", 0)


def test_medium_keeps_a_card_that_the_opponent_is_known_to_want():
    deal = stacked(
        "Kh Ks Kd Qc As 2s 3s 6h 6d 4c",
        "9d",
        "2h 4d 4h",
        theirs="Kc 8c 9c",
        moves="draw, discard Kh, take, discard 8c, draw, discard Ks, take, discard 9c, draw",
    )
    assert str(make_bot("medium").choose(deal.view(0))) == "discard Qc"


def test_medium_makes_a_late_knock_on_a_high_count_only_on_its_last_turn():
    view = stacked(ONE_FROM_GIN.replace("5d", "8s"), "2h", "Kh", moves="draw").view(0)
    moves = [make_bot("medium").choose(replace(view, stock=stock)) for stock in (3, 2)]
    assert [move.action for move in moves] == ["discard", "knock"]


def test_a_level_may_be_spelt_loosely_but_must_exist():
    assert type(make_bot(" Hard ")).__name__ == "Hard"
    for level in ("expert", None):
        with pytest.raises(GinRummyError, match="easy, medium or hard"):
            make_bot(level)
    with pytest.raises(GinRummyError, match="seed"):
        make_bot("easy", seed=-1)


@pytest.mark.parametrize("ask", [make_bot("easy").choose, hint, analyse])
def test_there_is_no_move_out_of_turn(ask):
    with pytest.raises(IllegalMoveError, match="turn"):
        ask(replace(sample_views()[0], turn=1 - sample_views()[0].seat))
    with pytest.raises(IllegalMoveError, match="over"):
        ask(played_deals()[0].view(0))


def test_an_easy_table_does_not_load_the_networks():
    code = "import sys, ginrummy; ginrummy.make_bot('easy'); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "ginrummy.bots.levels" in done.stdout
    assert "ginrummy.analysis.evaluator" not in done.stdout
    assert "ginrummy.analysis.network" not in done.stdout
