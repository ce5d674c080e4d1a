"""Hard's move from the reader's view, and why."""

from dataclasses import dataclass

from ginrummy.analysis import analyse
from ginrummy.bots.hard import Hard
from ginrummy.cards.card import Card, Cards
from ginrummy.coach import facts
from ginrummy.knocks import discard_counts
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.melds.shapes import melders
from ginrummy.moves import Action, Move
from ginrummy.view import Phase, View
from ginrummy.words import counted, spelt

RISKIER = 0.03  # the smallest gap worth a mention, between two cards' chances of melding for them


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str  # whole sentences, which name the move
    cards: Cards  # to highlight: the card to throw, knock with or take; none for a draw or a pass


def hint(view: View) -> Hint:
    move = Hard().choose(view)
    return Hint(move, explain(view, move), cards_of(view, move))


def cards_of(view: View, move: Move) -> Cards:
    """The cards that a move handles."""
    if move.action is Action.BIG_GIN:
        return view.hand
    card = view.top if move.action is Action.TAKE else move.card
    return Cards([card] if card else [])


def explain(view: View, move: Move) -> str:
    """What speaks for a legal move."""
    if move.action is Action.BIG_GIN:
        return "Declare big gin: all eleven cards are in melds."
    if move.card:
        return (_knock if move.action is Action.KNOCK else _discard)(view, move.card)
    top = view.pile[-1]
    if move.action is Action.TAKE:
        return f"Take the {top.label}: {why_take(view, top)}."
    if view.phase is Phase.FIRST_DRAW:
        return f"Draw from the stock: you both passed the {top.label}."
    if view.repeats:
        return "Draw from the stock: the same cards are going round, and only a new one can help."
    start = "Pass" if move.action is Action.PASS else "Draw from the stock"
    return f"{start}: {why_leave(view, top)}."


def why_take(view: View, top: Card) -> str:
    before, after = deadwood(view.hand), facts.best_count(view.hand | top, top)
    if after == 0:
        return "it gives you gin"
    if view.phase is Phase.LAST_CARD:
        return f"you can knock on {after}, and otherwise the deal is dead"
    kept = (view.hand | top) - _discard_after(view, top)
    after = deadwood(kept)
    gains = []
    if meld := facts.meld_holding(top, kept):
        gains.append(f"makes {meld.label}")
    if after < before:
        knock = ", low enough to knock" if after <= view.limit < before else ""
        gains.append(f"brings your count from {before} down to {after}{knock}")
    hope = _new_hope(view, top, kept)
    if gains:
        return "it " + " and ".join(gains) + (f", and {hope}" if hope and len(gains) == 1 else "")
    if hope:
        return hope
    if view.draws_left <= 4:
        return (
            f"the stock has only {counted(view.draws_left, 'draw', spelt)} left, and this uses none"
        )
    return f"it lets you throw the {_discard_after(view, top).label} without risking a worse card"


def _new_hope(view: View, top: Card, kept: Cards) -> str | None:
    gins = facts.gin_cards(kept, view.unseen)
    if len(gins) > len(facts.gin_cards(view.hand, view.unseen)):
        return f"{facts.any_of(gins)} would then give you gin"
    if facts.meld_holding(top, kept):
        return None
    live = facts.outs_for(top, kept, view.unseen)
    return f"{facts.any_of(live)} would then meld it" if live else None


def why_leave(view: View, top: Card) -> str:
    before, after = deadwood(view.hand), facts.best_count(view.hand | top, top)
    if view.phase is Phase.LAST_CARD:
        risk = facts.how_often(analyse(view).option("take").loses_deal)
        return f"a knock on {after} would be undercut {risk}, and a dead deal costs nothing"
    live = facts.outs(view.hand, view.unseen)
    if not melders(view.hand.bits) & top.bit:
        hope = f", but {facts.any_of(live)} would" if live else ""
        return f"the {top.label} makes no meld with your cards{hope}"
    hope = f", while {facts.any_of(live)} would meld" if live else ""
    if after >= before:
        return f"the {top.label} fits a meld but would not lower your count{hope}"
    gain = f"would save {before - after} and show what you collect"
    return f"the {top.label} {gain}{hope}"


def _discard_after(view: View, top: Card) -> Card:
    then = analyse(view).option("take").then
    return (then and then.card) or top


def _knock(view: View, card: Card) -> str:
    count = deadwood(view.hand - card)
    if count == 0:
        return f"Go gin, with the {card.label} face down: gin cannot be undercut."
    wins = facts.how_often(analyse(view).option(Move(Action.KNOCK, card)).wins_deal)
    reason = f"Knock with the {card.label}: you are left with {count}, which should win {wins}."
    if view.draws_left <= 1 and view.phase is Phase.DISCARD:
        return reason + " The stock has all but run out."
    if view.rules.target - view.scores[view.seat] <= view.rules.multiplier(view.upcard):
        return reason + " Any win gives you the game."
    return reason


def _discard(view: View, card: Card) -> str:
    reason = f"Throw the {card.label}: {why_throw(view, card)}."
    least = facts.best_count(view.hand, view.taken)
    if least <= view.limit:
        return f"You could knock on {least}, but wait: {why_wait(view, card)}. {reason}"
    keep = _why_keep(view, card)
    return f"{reason} {keep}" if keep else reason


def why_throw(view: View, card: Card) -> str:
    safety = facts.safety(view, card)
    kept = view.hand - card
    if view.draws_left == 0:
        unless = " unless they can knock with it" if view.rules.last_card_knock else ""
        return f"nobody draws again, so the deal is dead{unless}"
    clauses: list[str | None]
    if meld := facts.meld_holding(card, view.hand):
        spare = deadwood(kept) <= deadwood(view.hand)
        start = f"{meld.label} can spare it" if spare else f"it leaves you {deadwood(kept)}"
        live = facts.outs(kept, view.unseen)
        hope = f"{facts.any_of(live)} would meld with what you keep" if live else ""
        clauses = [start, safety or hope]
    else:
        clauses = [facts.prospects(view, card), safety]
        # A low price is no reason to throw a card while a much dearer one stays.
        cheap = any(other.value > card.value + 2 for other in _dearer(view, card))
        if not (cheap and any(clauses)):
            clauses.insert(0, f"it costs {card.value}")
    *first, last = filter(None, clauses)
    return f"{', '.join(first)}, and {last}" if first else last


def why_wait(view: View, card: Card) -> str:
    """Why to throw `card` when a knock is legal."""
    if deadwood(view.hand - card) == 0 and view.rules.big_gin_bonus > view.rules.gin_bonus:
        return f"big gin pays {view.rules.big_gin_bonus}, and gin only {view.rules.gin_bonus}"
    analysis = analyse(view)
    counts = discard_counts(view.hand, view.taken)
    knock = analysis.option(Move(Action.KNOCK, min(counts, key=counts.__getitem__)))
    wait = analysis.option(Move(Action.DISCARD, card))
    clauses = []
    if knock.loses_deal >= 0.15 or view.draws_left == 0:
        clauses.append(f"a knock would be undercut {facts.how_often(knock.loses_deal)}")
    gins = facts.gin_cards(view.hand - card, view.unseen)
    if gins and view.draws_left > 1:
        clauses.append(f"{facts.any_of(gins)} would give you gin")
    if len(clauses) < 2 and wait.undercuts >= 0.15:
        clauses.append(f"playing on, you would undercut them {facts.how_often(wait.undercuts)}")
    if not clauses:
        clauses.append(f"playing on brings you gin {facts.how_often(wait.gins)}")
    return ", and ".join(clauses)


def _why_keep(view: View, card: Card) -> str | None:
    """A learner expects to throw the highest loose card, so say what keeps it when `card` goes."""
    dearer = _dearer(view, card)
    if not dearer or view.draws_left == 0:
        return None
    wants = analyse(view).reading.wants
    hopes = {
        other: facts.outs_for(other, view.hand - card, view.unseen)
        for other in dearer
        if other.value == dearer[0].value
    }
    other = min(hopes, key=lambda one: len(hopes[one]))  # the one that looks most fit to throw
    riskier = wants[other] > wants[card] + RISKIER
    if riskier and (danger := facts.known_danger(view, other)):
        return f"Keep the {other.label}: {danger}."
    if hopes[other]:
        return f"Keep the {other.label}: {facts.any_of(hopes[other])} would meld it."
    if riskier:
        return f"Keep the {other.label} for now: your opponent is more likely to want it."
    return f"The {other.label} can go later."


def _dearer(view: View, card: Card) -> list[Card]:
    """The loose cards that cost more than `card` and could go instead, the highest first."""
    loose = (other for other in arrange(view.hand).loose if other != view.taken)
    return sorted((other for other in loose if other.value > card.value), key=lambda one: -one.rank)
