from dataclasses import replace

import pytest

from ginrummy import Cards, GinRummyError, IllegalMoveError, Move, Rules, analyse, coach, make_bot
from ginrummy.coach.decision import Decision
from support.blunders import BLUNDERS
from support.positions import played_deals, sample_views, stacked
from support.samples import some

ONE_FROM_GIN = "As 2s 3s 7h 7d 7c Tc Jc Qc 5d"
KNOCKER = "9s 9h 9d 4c 5c 6c As 2d 2h Kd"


def test_passing_gin_is_a_clear_mistake():
    verdict = coach.judge(stacked(ONE_FROM_GIN, "7s").view(0), "draw")
    assert (str(verdict.better), verdict.clear, verdict.cards) == ("take", True, Cards.parse("7s"))
    assert verdict.cost > 10
    assert verdict.reason == (
        "Taking the 7♠ was better: it gives you gin. "
        "Your move departs from the rule “Take to meld”."
    )


def test_breaking_a_meld_is_named():
    view = stacked("4c 5c 6c Kd Qs 9h 7d 2s 2h 8s", "Jd", "Ah", moves="draw").view(0)
    verdict = coach.judge(view, "discard 5c")
    assert verdict.clear
    assert "the 5♣ would break up 4♣ 5♣ 6♣ and leave you 59, not" in verdict.reason


def test_feeding_a_known_meld_is_named():
    deal = stacked(
        "8h 9h Th Kd As 2s 3s 6d 4c Qc",
        "Jd",
        "2h 4d 5s",
        theirs="Ks Qs",
        moves="draw, discard 8h, take, discard Ks, draw, discard 9h, take, discard Qs, draw",
    )
    assert BLUNDERS["feeding a known meld"](deal.view(0)) == [Move.parse("discard Th")]
    verdict = coach.judge(deal.view(0), "discard Th")
    assert verdict.clear
    assert "they took the 8♥ and 9♥, so the 10♥ would meld for them." in verdict.reason


def test_two_like_discards_are_within_the_noise():
    view = stacked("Ks Qh 2s 3s 4s 7h 7d 5c 6c Ad", "8c", "2d", moves="draw").view(0)
    assert not any(coach.judge(view, f"discard {card}").clear for card in ("Ks", "Qh"))


def test_hards_moves_cost_nothing():
    for view in some(sample_views()[::7]):
        verdict = coach.judge(view, make_bot("hard").choose(view))
        assert (verdict.cost, verdict.clear, verdict.grade) == (0, False, "best")


def test_every_legal_move_has_a_verdict_that_agrees_with_its_option():
    for view in (view for view in some(sample_views()[::15]) if not view.repeats):
        decision, analysis = Decision(view), analyse(view)
        for move in view.legal_moves():
            verdict, option = decision.verdict(move), analysis.option(move)
            assert (verdict.cost, verdict.points) == (option.cost, option.points)
            assert verdict.clear == (verdict.cost > coach.noise(view))
            assert verdict.clear == (verdict.grade not in ("best", "good"))
            assert verdict.reason.endswith(".")


def test_the_noise_grows_with_the_stakes():
    view = stacked(ONE_FROM_GIN, "9s").view(0)
    doubled = replace(view, rules=Rules(spades_double=True))
    assert coach.noise(doubled) == 2 * coach.noise(view)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        coach.judge(stacked(ONE_FROM_GIN, "7s").view(0), "discard 5d")


def test_decisions_can_be_replayed_and_skip_forced_moves():
    for deal in played_deals()[:12]:
        for view, move in coach.decisions(deal, 0):
            index = coach.judge(view, move).index
            assert deal.moves[index] == move
            assert deal.replayed(index).view(0) == view
            assert len(view.legal_moves()) > 1


def knocked_against(theirs):
    return stacked(KNOCKER, "Kh", "Ah", theirs=theirs, moves="draw, knock Kd")


def test_luck_is_told_apart_from_skill():
    unlucky = knocked_against("Ts Js Qs 8h 8d 8s 8c 7c Ad 3d")
    lucky = knocked_against("Ts Jd Qs 8h 6d 4s Kc Jc Ad 3d")
    assert (unlucky.result.kind, lucky.result.kind) == ("undercut", "knock")
    verdicts = [
        [coach.judge(*each) for each in coach.decisions(deal, 0)] for deal in (unlucky, lucky)
    ]
    assert verdicts[0] == verdicts[1]
    assert verdicts[0][-1].played == Move.parse("knock Kd")
    assert coach.luck(unlucky, 0) == "You knocked well; they happened to hold the 7♣ to lay off."


def test_luck_names_a_near_miss():
    deal = stacked(
        ONE_FROM_GIN,
        "Kh",
        "Kd Ks 7s",
        theirs="2h 3h 4h 9s 9h 9d 2c 3c 4c Ad",
        moves="draw, discard Kd, draw, knock Ks",
    )
    assert coach.luck(deal, 0) == "The next card in the stock was the 7♠, which was gin for you."


def test_luck_waits_for_the_end_and_copes_with_any():
    with pytest.raises(GinRummyError, match="over"):
        coach.luck(stacked(ONE_FROM_GIN, "7s"), 0)
    remarks = [coach.luck(deal, seat) for deal in played_deals() for seat in (0, 1)]
    assert any(remark and remark.startswith("The stock was") for remark in remarks)
