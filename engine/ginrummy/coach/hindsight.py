"""Luck, told apart from skill after a deal. This alone may look at hidden cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from ginrummy.cards.card import DECK, Cards
from ginrummy.coach import counts
from ginrummy.coach.decision import Verdict, judge
from ginrummy.coach.wording import named
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError
from ginrummy.knocks import gin_cards
from ginrummy.language import msg, msgn, number, t, tn
from ginrummy.melds.deadwood import deadwood
from ginrummy.showdown import Kind, Result
from ginrummy.view import DEAD_STOCK, View
from ginrummy.words import spelt

WORTH_A_REMARK = 1.5  # more or fewer melding draws than usual
# Translators, for each: It follows "The stock was kind to you:" or "…unkind to you:". {draws} is
# "two" or more, and {usual} is a number such as 2.4.
_NONE_MELDED = msg("none of your {draws} draws melded, where {usual} would be usual")
_ALL_MELDED = msg("each of your {draws} draws melded, where {usual} would be usual")
_SOME_MELDED = msgn(
    "one of your {draws} draws melded, where {usual} would be usual",
    "{n} of your {draws} draws melded, where {usual} would be usual",
)


@dataclass(frozen=True, slots=True)
class Swing:
    index: int  # how many moves of the deal came before it
    luck: float  # all that changed since the last decision: the cards, and the other's moves
    skill: float  # what this decision gave up, so never above 0
    points: float  # expected after both


def swings(verdicts: Iterable[Verdict], deal: Deal | None, seat: int) -> list[Swing]:
    """One for each of the seat's verdicts, then one for the result if the deal is over.

    The line starts at 0, so over a whole deal luck and skill add up to what the seat scored.
    """
    steps = [(verdict.index, -verdict.cost, verdict.points) for verdict in verdicts]
    if deal and deal.result:
        steps.append((len(deal.moves), 0.0, deal.result.points_for(seat)))
    line, before = [], 0.0
    for index, skill, points in steps:
        line.append(Swing(index, points - skill - before, skill, points))
        before = points
    return line


def luck(deal: Deal, seat: int) -> str | None:
    """A remark on how the cards fell for `seat` in a finished deal, if there is one to make."""
    result = deal.result
    if result is None:
        raise GinRummyError("Luck can be told only when the deal is over.")
    view = deal.view(seat)
    remark = None
    if result.knocker == seat:
        remark = _own_knock(deal, seat, result)
    elif result.winner != seat:
        remark = _near_miss(deal, view)
    return remark or _draws(deal, seat)


def _own_knock(deal: Deal, seat: int, result: Result) -> str | None:
    if result.kind not in (Kind.KNOCK, Kind.UNDERCUT):
        return None
    verdict = judge(deal.view(seat).from_the_start()[-2], deal.moves[-1])
    if result.kind is Kind.KNOCK:
        return t("The knock won, though another move was worth more.") if verdict.clear else None
    if verdict.clear:
        return None
    if deadwood(deal.view(1 - seat).hand) > result.knocker_count:
        laid_off = named(Cards(layoff.card for layoff in result.layoffs))
        return t("You knocked well; they happened to hold {cards} to lay off.", cards=laid_off)
    return t("You knocked well; they happened to be down to {count}.", count=result.defender_count)


def _near_miss(deal: Deal, view: View) -> str | None:
    wanted = gin_cards(view.hand, view.unseen)
    if view.stock > DEAD_STOCK and (following := deal.deck[len(DECK) - view.stock]) in wanted:
        return t(
            "The next card in the stock was the {card}, which was gin for you.",
            card=following.label,
        )
    if held := wanted & deal.view(1 - view.seat).hand:
        return t(
            "You could not know it, but they held {cards}, which you needed for gin.",
            cards=named(held),
        )
    return None


def _draws(deal: Deal, seat: int) -> str | None:
    """Compare the draws that melded with how many should have, on what the seat could see."""
    draws, hits, usual = 0, 0, 0.0
    for before, after in pairwise(deal.view(seat).from_the_start()):
        if after.drawn:
            live = counts.melding(before.hand, before.unseen)
            draws += 1
            hits += after.drawn in live
            usual += len(live) / len(before.unseen)
    if abs(hits - usual) < WORTH_A_REMARK:
        return None
    places = {"draws": spelt(draws), "usual": number(usual, 1), "n": spelt(hits)}
    if hits in (0, draws):
        melded = t(_ALL_MELDED if hits else _NONE_MELDED, **places)
    else:
        melded = tn(*_SOME_MELDED, hits, **places)
    if hits > usual:
        # Translators, for each: {melded} is "two of your nine draws melded, where…".
        return t("The stock was kind to you: {melded}.", melded=melded)
    return t("The stock was unkind to you: {melded}.", melded=melded)
