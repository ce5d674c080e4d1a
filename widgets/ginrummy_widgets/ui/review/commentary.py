"""What a review says."""

from collections import Counter
from collections.abc import Collection, Sequence

from ginrummy.coach import Verdict
from ginrummy.coach.grades import Grade
from ginrummy.coach.wording import did
from ginrummy.language import msg, msgn, t, tn
from ginrummy.moves import ENDINGS, Move
from ginrummy.view import Phase, View
from ginrummy.words import in_points, listed, spelt
from ginrummy_widgets.ui.board.prompts import told, turns
from ginrummy_widgets.ui.players import Player, Role

# By whether the reader has just tried the decision again, and whether the move was a clear error.
# Translators, for each: {deed} is "You threw the K♦", or after other words "you threw the K♦".
# {cost} is "about 3 points".
_PLAYED = {
    (False, False): msg("{deed}."),
    (False, True): msg("{deed}, which gave up {cost} on average."),
    (True, False): msg("In the deal {deed}."),
    (True, True): msg("In the deal {deed}, which gave up {cost} on average."),
}

# Translators, for each: One of a list: "…in 12 decisions, with one blunder and two mistakes."
_FAULTS = {
    Grade.BLUNDER: msgn("one blunder", "{n} blunders"),
    Grade.MISTAKE: msgn("one mistake", "{n} mistakes"),
    Grade.DOUBTFUL: msgn("one doubtful move", "{n} doubtful moves"),
}


def played_told(view: View, move: Move) -> str:
    return t(_PLAYED[False, False], deed=did(view, move))


def decision_told(view: View, verdict: Verdict, *, tried_again: bool = False) -> str:
    """The move and what it cost. The coach's reason names the better one."""
    if verdict.played == verdict.better and not tried_again:
        return verdict.reason
    deed, cost = did(view, verdict.played, opening=not tried_again), in_points(verdict.shown_cost)
    return f"{t(_PLAYED[tried_again, verdict.clear], deed=deed, cost=cost)} {verdict.reason}"


def asked_again(view: View, verdict: Verdict, opponent: Player) -> str:
    """What led to a decision, what the reader played, and the question."""
    ask = t("What is better?") if verdict.clear else t("What else would do?")
    if not view.history:
        return f"{played_told(view, verdict.played)} {ask}"
    # Translators: {deed} is "you threw the K♦".
    played = t("Then {deed}.", deed=did(view, verdict.played, opening=False))
    return f"{lead_up(view, opponent)} {played} {ask}"


def deal_told(verdicts: Sequence[Verdict], helped: Collection[int] = ()) -> str:
    """`helped` are the places of the moves that were made with a hint."""
    if not verdicts:
        return t("This deal ended before you had a decision to make.")
    grades = Counter(verdict.grade for verdict in verdicts)
    faults = [tn(*forms, n, n=spelt(n)) for each, forms in _FAULTS.items() if (n := grades[each])]
    hinted = sum(verdict.index in helped for verdict in verdicts)
    told = msgn(
        "Well played: the coach found no clear mistake in {n} decision.",
        "Well played: the coach found no clear mistake in {n} decisions.",
    )
    if faults:
        # Translators: {cost} is "about 3 points", and {faults} is "one blunder and two mistakes".
        told = msgn(
            "Judging only by what you could see, you gave up {cost} in {n} decision, "
            "with {faults}.",
            "Judging only by what you could see, you gave up {cost} in {n} decisions, "
            "with {faults}.",
        )
    elif hinted:
        told = msgn(
            "The coach found no clear mistake in {n} decision.",
            "The coach found no clear mistake in {n} decisions.",
        )
    uncounted = msgn(
        "Your progress does not count {n} hinted move.",
        "Your progress does not count {n} hinted moves.",
    )
    cost = in_points(sum(verdict.cost for verdict in verdicts))
    summary = tn(*told, len(verdicts), cost=cost, faults=listed(faults))
    return f"{summary} {tn(*uncounted, hinted)}" if hinted else summary


def ending_told(view: View) -> str:
    """How a deal ends, when only the reader's side of it is known."""
    if view.history and view.history[-1].action in ENDINGS:
        return t("The score is not known without their hand.")
    if view.phase is Phase.OVER:
        return t("A dead deal: nobody scores.")
    return t("The deal is given only this far.")


def lead_up(view: View, opponent: Player, theirs: View | None = None) -> str:
    """What has just happened. `theirs`, the other seat's view, names the card that they drew."""
    if not view.history:
        return t("The cards as they were dealt.")
    if view.history[-1].seat == view.seat:
        return told(turns(view)[-1], Role.YOU)
    return told(turns(theirs or view)[-1], opponent)
