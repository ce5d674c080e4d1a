"""Programs may give cards, melds and rules as text. Anything else gets one of our errors."""

import pytest

import ginrummy as gr
from ginrummy.cards.deck import shuffled

KNOCKER, DEFENDER = "9s 9h 9d 4c 5c 6c As 2d 2h 3s", "Js Jh Jd Qs Qh Qd 7c 4d 2s 8h"
GOOD = {
    gr.deadwood: {"cards": KNOCKER},
    gr.settle: {
        "knocker": KNOCKER.split(),
        "defender": DEFENDER,
        "rules": "arcade",
        "melds": "4c5c6c/9s9h9d",
        "upcard": "8s",
    },
    gr.Deal: {"rules": "arcade", "deck": [*map(str, shuffled(1))], "dealer": 0, "scores": [0, 9]},
    gr.Game: {"rules": "arcade", "seed": 1, "mode": "hand", "dealer": 0, "deck": shuffled(2)},
    gr.Scoresheet: {"rules": "modern"},
    gr.Game.replay: {"record": gr.Game("arcade").record()},
}


def test_text_stands_for_what_it_spells():
    assert gr.deadwood("9s 9h 9d") == gr.deadwood(["9s", "9h", gr.Card.parse("9d")]) == 0
    assert gr.settle(**GOOD[gr.settle]).points == 6
    assert gr.Deal(**GOOD[gr.Deal]).deck == shuffled(1)
    assert gr.Game("modern").rules == gr.Rules.load("modern")
    assert gr.Game("arcade").seed != gr.Game("arcade").seed


@pytest.mark.parametrize(
    "wrong", [1.5, "zz", [None], {"a": 1}, object()], ids=lambda wrong: type(wrong).__name__
)
def test_a_wrong_argument_of_any_type_is_refused(wrong):
    for call, arguments in GOOD.items():
        call(**arguments)
        for name in arguments:
            with pytest.raises(gr.GinRummyError):
                call(**{**arguments, name: wrong})
