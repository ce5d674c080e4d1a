"""What was wrong with a move, beside a better one."""

from ginrummy.analysis.options import Analysis, Option
from ginrummy.cards.card import Card
from ginrummy.coach import facts
from ginrummy.coach.hint import RISKIER, why_leave, why_take, why_throw, why_wait
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import Action
from ginrummy.view import View


def fault(analysis: Analysis, played: Option, better: Option) -> str:
    view = analysis.view
    action, card, other = better.move.action, played.move.card, better.move.card
    if action is Action.BIG_GIN:
        return "All eleven cards were in melds: that was big gin."
    if action is Action.TAKE:
        return f"Taking the {view.pile[-1].label} was better: {why_take(view, view.pile[-1])}."
    if other is None:
        instead = "Passing" if action is Action.PASS else "Drawing from the stock"
        return f"{instead} was better: {why_leave(view, view.pile[-1])}."
    if card is None:
        return "Under these rules, plain gin pays more than big gin."
    if action is Action.KNOCK:
        return _missed_knock(view, played, better, other)
    if played.move.action is Action.KNOCK:
        return f"It was better to throw the {other.label} and wait: {why_wait(view, other)}."
    return _poor_discard(analysis, card, other)


def _missed_knock(view: View, played: Option, knock: Option, card: Card) -> str:
    count = deadwood(view.hand - card)
    if count == 0:
        return f"Knocking with the {card.label} was gin."
    start = (
        f"A knock with the {card.label} would leave {count} "
        f"and win {facts.how_often(knock.wins_deal)}."
    )
    if played.move.action is Action.KNOCK and played.move.card:
        return f"{start} Yours left {deadwood(view.hand - played.move.card)}."
    if view.draws_left <= 1:
        return f"{start} The stock had all but run out."
    return f"{start} Playing on loses the deal {facts.how_often(played.loses_deal)}."


def _poor_discard(analysis: Analysis, card: Card, better: Card) -> str:
    view = analysis.view
    advice = f"The {better.label} was the one to throw: {why_throw(view, better)}."
    drawback = _drawback(analysis, card, better)
    return f"{drawback[0].upper()}{drawback[1:]}. {advice}" if drawback else advice


def _drawback(analysis: Analysis, card: Card, better: Card) -> str | None:
    view, wants = analysis.view, analysis.reading.wants
    count, least = deadwood(view.hand - card), deadwood(view.hand - better)
    meld = facts.meld_holding(card, view.hand)
    if meld and count > least:
        verb = "broke up" if deadwood(meld - card) else "came out of"
        return f"the {card.label} {verb} {meld.label}, and left you {count} instead of {least}"
    risk = wants[card] - wants[better]
    if risk > 0.1 and (danger := facts.known_danger(view, card)):
        return danger
    if live := facts.outs_for(card, view.hand - better, view.unseen):
        return f"the {card.label} was worth keeping: {facts.any_of(live)} would meld it"
    if risk > 0.1:
        often = facts.how_often(wants[card])
        return f"the {card.label} was risky: it would meld for your opponent {often}"
    if count > least:
        return f"throwing the {card.label} left you {count} instead of {least}"
    if risk > RISKIER:
        return f"your opponent was more likely to want the {card.label} than the {better.label}"
    return None
