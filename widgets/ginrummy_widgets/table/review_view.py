"""The review: the coach's words above both hands, or the board for another try."""

from htpy import Node, div, p, span, strong

from ginrummy.cards.card import Cards
from ginrummy.coach import Verdict
from ginrummy.deal import Deal
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import Action, Move
from ginrummy.words import counted
from ginrummy_widgets.table.match import COMPUTER, NAMES, READER
from ginrummy_widgets.table.review import Review
from ginrummy_widgets.ui.board.board import board_view
from ginrummy_widgets.ui.board.prompts import latest, prompt, told
from ginrummy_widgets.ui.cards import card_face, spread, with_cards
from ginrummy_widgets.ui.controls import action

_DEEDS = {
    Action.TAKE: "took the discard",
    Action.DRAW: "drew from the stock",
    Action.PASS: "passed",
    Action.DISCARD: "threw the {}",
    Action.KNOCK: "knocked with the {}",
    Action.BIG_GIN: "declared big gin",
}


def retry_view(review: Review, prefix: str, problem: str) -> Node:
    """The board as the reader saw it, with the other hand face down again."""
    if review.play is None:
        return None
    return board_view(
        review.position.view(READER),
        review.play,
        prefix,
        problem or coach_says(review),
        tone="problem" if problem else "hint",
        first_button=action("Show me", "show", f"{prefix}-show"),
    )


def steps_view(review: Review, prefix: str) -> tuple[Node, Node]:
    """The panel's content, and its buttons after Back."""
    deal, verdict = review.position, review.verdict
    answered = verdict is not None and review.step in review.answers
    retry = review.answers.get(review.step)
    judged = None if retry is None else "wrong" if retry.clear else "right"
    content = [
        p(".gin-coach", data_verdict=judged, aria_busy=review.costly is None and "true")[
            with_cards(coach_says(review))
        ],
        _hand(deal, COMPUTER, Cards()),
        _middle(review, deal),
        _hand(deal, READER, verdict.cards if verdict and answered else Cards()),
    ]
    following = verdict if verdict and not answered else review.untried
    label = "Try it again" if following is verdict or not review.answers else "Next one"
    buttons = [
        _stepper("←", -1, "Previous move", review.step > 0, prefix),
        _stepper("→", 1, "Next move", review.step < len(review.deal.moves), prefix),
        None
        if following is None
        else action(
            label, f"try {following.index}", f"{prefix}-try", {"data-wide": True}, primary=True
        ),
    ]
    return content, buttons


def coach_says(review: Review) -> str:
    verdict = review.verdict
    if review.costly is None:
        return "The coach is looking at your decisions…"
    if verdict is None:
        return f"{_summary(review.costly, len(review.judged))} {review.luck}".strip()
    if review.play:
        view = review.position.view(READER)
        if review.play.selected or review.play.knocking:
            return prompt(view, review.play, NAMES[COMPUTER])
        return f"{latest(view, NAMES[COMPUTER])} Then you {_deed(verdict.played)}. What is better?"
    deed = _deed(verdict.played)
    cost = f"In the deal you {deed}, which gave up about {_points(verdict)} on average."
    if review.step not in review.answers:
        return f"Next you {deed}. The coach would have played otherwise."
    retry = review.answers[review.step]
    return f"{_on_the_retry(retry, verdict) if retry else ''} {cost} {verdict.reason}".strip()


def step_told(review: Review) -> str:
    """The move that led to this step, with nothing hidden."""
    if not review.step:
        return "The cards as they were dealt."
    deal = review.position
    seat = deal.view(READER).history[-1].seat
    return told([deal.view(seat).history[-1]], NAMES[seat])


def _summary(costly: list[Verdict], decisions: int) -> str:
    if not costly:
        return f"Well played: the coach found no clear mistake in {counted(decisions, 'decision')}."
    return (
        f"Judging only by what you could see, the coach would look again at {len(costly)} "
        f"of your {counted(decisions, 'decision')}."
    )


def _on_the_retry(retry: Verdict, first: Verdict) -> str:
    if retry.played == first.played:
        return "That is the same move."
    if retry.clear:
        return f"Not that either: it gives up about {_points(retry)}."
    return "Yes, the coach's move!" if retry.played == retry.better else "Yes, that is good."


def _points(verdict: Verdict) -> str:
    return counted(round(verdict.cost), "point")


def _deed(move: Move) -> str:
    return _DEEDS[move.action].format(move.card.label if move.card else "")


def _hand(deal: Deal, seat: int, marked: Cards) -> Node:
    hand = arrange(deal.view(seat).hand)
    return div(".gin-side", data_theirs=seat == COMPUTER)[
        p(".gin-soft")[f"{NAMES[seat]}: deadwood ", strong[hand.count]], spread(hand, marked)
    ]


def _middle(review: Review, deal: Deal) -> Node:
    view = deal.view(READER)
    where = f"Move {review.step} of {len(review.deal.moves)}, with {view.stock} in the stock."
    return div(".gin-review-step")[
        span(".gin-slot")[view.top and card_face(view.top, note="on the discard pile")],
        div[p[with_cards(step_told(review))], p(".gin-soft")[where]],
    ]


def _stepper(arrow: str, by: int, name: str, possible: bool, prefix: str) -> Node:
    attributes = {
        "aria-label": name,
        "aria-disabled": None if possible else "true",
        "data-key": "ArrowRight" if by > 0 else "ArrowLeft",
    }
    return action(arrow, f"step {by}", f"{prefix}-step{by}", attributes)
