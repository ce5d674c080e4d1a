"""Where Hard would not play as the card says, in deals that Basic plays against Medium."""

from collections.abc import Iterator

from ginrummy import Move, Rules, deadwood
from ginrummy.analysis import analyse
from ginrummy.analysis.options import THRESHOLDS
from ginrummy.bots.basic import outs
from ginrummy.bots.levels import Medium
from ginrummy.bots.yardsticks import chance_of_meld
from ginrummy.cards.card import Card
from ginrummy.moves import ENDINGS, TAKE, Action
from ginrummy.view import View
from ginrummy_site.studies.results import Figure
from studies.deals import Reading, estimate, play


def kind_of(view: View, basic: Move, hard: Move) -> str:
    """What Hard does in place of the card's move."""
    if hard == TAKE:
        return "take-for-outs" if outs(view, view.pile[-1]) else "take-low"
    if basic == TAKE:
        return "leave"
    if basic.action in ENDINGS:
        return "other" if hard.action in ENDINGS else "wait"
    if hard.action is not Action.DISCARD:
        return "knock"
    assert basic.card
    assert hard.card
    if _melding_draws(view, hard.card) > _melding_draws(view, basic.card):
        return "keep-outs"
    if deadwood(view.hand - hard.card) < deadwood(view.hand - basic.card):
        return "throw-higher"
    seen = view.unseen.bits, view.opponent_holds.bits
    safer = chance_of_meld(hard.card, *seen) < chance_of_meld(basic.card, *seen)
    return "throw-safer" if safer else "other"


def _melding_draws(view: View, thrown: Card) -> int:
    """How many unseen cards would lower the count with no discard, by making or growing a meld."""
    kept = view.hand - thrown
    return sum(deadwood(kept | card) < deadwood(kept) for card in view.unseen)


def _readings(deck: int) -> Iterator[Reading]:
    for view, move in play(Rules(), deck, Medium())[1]:
        if len(view.legal_moves()) > 1:
            analysis = analyse(view)
            cost = analysis.option(move).cost
            yield "hard/agrees", "%", cost <= THRESHOLDS["good"]
            yield "hard/accepts", "%", cost <= THRESHOLDS["doubtful"]
            if cost > THRESHOLDS["good"]:
                kind = kind_of(view, move, analysis.best.move)
                yield f"gains/{kind}", "points", cost
                yield from ((f"departs/{each}", "%", each == kind) for each in KINDS)


KINDS = (
    *("take-for-outs", "take-low", "leave"),
    *("keep-outs", "throw-higher", "throw-safer"),
    *("wait", "knock", "other"),
)


def departures(decks: int) -> dict[str, Figure]:
    return estimate(map(_readings, range(decks)))
